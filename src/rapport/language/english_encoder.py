"""The meaning of an English sentence as a vector, from the small model that gestures use too.

It tells English questions apart better than the multilingual one.
"""

from functools import cache

import numpy as np

from rapport.core.downloads import fetch_all
from rapport.core.networks import loading, open_session
from rapport.language.sentence_encoder import Array

MODEL = "Xenova/all-MiniLM-L6-v2"

_MAX_PIECES = 128


class EnglishEncoder:
    def __init__(self) -> None:
        from tokenizers import Tokenizer

        network, vocabulary = fetch_all(MODEL, ("onnx/model_quantized.onnx", "tokenizer.json"))
        with loading(f"cannot load {MODEL}", f"delete {network}"):
            self._tokenizer = Tokenizer.from_file(str(vocabulary))
            self._session = open_session(network)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_PIECES)

    def encode(self, text: str) -> Array:
        """The text's meaning, as a vector of length 1."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


@cache
def load_english_encoder() -> EnglishEncoder:
    return EnglishEncoder()
