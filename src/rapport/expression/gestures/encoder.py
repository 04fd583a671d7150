"""The meaning of words and lines as vectors, from a small sentence encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rapport.core.downloads import fetch
from rapport.core.errors import SetupError
from rapport.expression.gestures.wording import bare

ENCODER = "Xenova/all-MiniLM-L6-v2"
WIDTH = 384

Array = NDArray[np.float32]

_MAX_PIECES = 256
_TABLE = "embeddings.word_embeddings.weight"


@dataclass(frozen=True, eq=False)
class Encoding:
    """Every vector has a length of 1, or 0 for a word that the encoder could not read."""

    words: tuple[str, ...]
    whole: Array
    in_context: Array  # a row for each word
    alone: Array  # likewise, whatever words are around it


def unit(vectors: Array) -> Array:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def encoder_files() -> tuple[Path, Path]:
    return fetch(ENCODER, "onnx/model_quantized.onnx"), fetch(ENCODER, "tokenizer.json")


class _Encoder:
    def __init__(self) -> None:
        import onnx
        import onnxruntime
        from tokenizers import Tokenizer

        network, vocabulary = encoder_files()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._tokenizer = Tokenizer.from_file(str(vocabulary))
            self._session = onnxruntime.InferenceSession(
                str(network), options, providers=["CPUExecutionProvider"]
            )
            weights = {each.name: each for each in onnx.load(network).graph.initializer}
            self._table = onnx.numpy_helper.to_array(weights[f"{_TABLE}_quantized"])
            self._zero = float(onnx.numpy_helper.to_array(weights[f"{_TABLE}_zero_point"]))
        except Exception as error:  # the three libraries' errors share no narrower base
            cause = " ".join(str(error).split())[:100]
            raise SetupError(f"cannot load {ENCODER} ({cause}); delete {network}") from None
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_PIECES)

    def read(self, words: Sequence[str]) -> Encoding:
        # One line a run: a quantised network's answer depends on what else is in its batch.
        texts = [word.encode(errors="replace").decode() for word in words]
        pieces = self._tokenizer.encode(texts, is_pretokenized=True)
        ids = np.array([pieces.ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": 1 + 0 * ids, "token_type_ids": 0 * ids}
        states = self._session.run(None, inputs)[0][0]
        owners = np.zeros((len(words), len(states)), np.float32)
        for index, (word, piece) in enumerate(zip(pieces.word_ids, pieces.tokens, strict=True)):
            if word is not None and bare(piece):
                owners[word, index] = 1
        alone = self._table[ids[0]].astype(np.float32) - self._zero
        whole = unit(states.mean(axis=0))
        return Encoding(tuple(words), whole, unit(owners @ states), unit(owners @ alone))


@cache
def _encoder() -> _Encoder:
    return _Encoder()


def read(words: Sequence[str]) -> Encoding:
    return _encoder().read(words)
