"""An English question as a vector, from a model that was trained for search.

It errs otherwise than the gestures' model does, so the two together choose an answer better.
"""

import shutil
from functools import cache, partial
from pathlib import Path

import numpy as np

from rapport.core.downloads import fetch_all
from rapport.core.networks import convert_once, loading, open_session
from rapport.core.paths import cache_dir
from rapport.language.bert_graph import MAX_PIECES, Array, write_bert

MODEL = "intfloat/e5-small-v2"

_VERSION = 1  # of the conversion: a new one converts again


class QueryEncoder:
    """All its vectors lie close together, so subtract a mean before comparing them."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        self._session = open_session(folder / "network.onnx")

    def encode(self, text: str) -> Array:
        """The text's meaning, as a vector of length 1."""
        rows = self._vectors[self._tokenizer.encode(f"query: {text}").ids].astype(np.float32)
        inputs = {"pieces": rows[None], "positions": np.arange(len(rows), dtype=np.int64)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


@cache
def load_query_encoder() -> QueryEncoder:
    """The first call downloads the model, and converts it."""
    folder = cache_dir() / "sentences" / f"{MODEL.partition('/')[2]}-onnx-{_VERSION}"
    if not folder.is_dir():
        weights, tokenizer = fetch_all(MODEL, ("model.safetensors", "tokenizer.json"))
        convert = partial(_convert, weights, tokenizer)
        convert_once(folder, convert, f"{MODEL} is damaged", f"delete {weights.parents[2]}")
    with loading(f"cannot load {MODEL}", f"delete {folder}"):
        return QueryEncoder(folder)


def _convert(weights: Path, tokenizer: Path, folder: Path) -> None:
    from safetensors import safe_open

    shutil.copyfile(tokenizer, folder / "tokenizer.json")
    with safe_open(weights, framework="numpy") as tensors:
        table = tensors.get_tensor("embeddings.word_embeddings.weight")
        np.save(folder / "vectors.npy", table.astype(np.float16))
        write_bert(tensors.get_tensor, folder / "network.onnx")
