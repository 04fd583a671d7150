"""The meaning of a sentence as a vector, alike in every language with Latin letters.

The publisher's weights are converted once, without PyTorch, to an ONNX graph with 8-bit matrices.
"""

import json
import re
import threading
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rapport.core.downloads import fetch_all
from rapport.core.networks import convert_once, loading, open_session
from rapport.core.paths import cache_dir
from rapport.language.bert_graph import MAX_PIECES, write_bert

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

Array = NDArray[np.float32]

_VERSION = 2  # of the conversion: a new one converts again
_LONGEST_PIECE = 16  # characters
_MARKS = 4  # the first pieces: start, padding, end and unknown
_UNKNOWN = 3
_LATIN = re.compile("[\0-\u024f\u1e00-\u1eff\u2581]+")  # U+2581 starts a word


class SentenceEncoder:
    """Turns text into a vector with the converted model in `folder`."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._lock = threading.Lock()
        self._pieces, self._scores = (np.load(folder / f"{n}.npy") for n in ("pieces", "scores"))
        # Mapped anew for each text: a mapping that stayed would grow to 85 MB with use.
        table = np.load(folder / "vectors.npy", mmap_mode="r")
        file = (folder / "vectors.npy").open("rb")
        self._vectors = partial(np.memmap, file, table.dtype, "r", table.offset, table.shape)
        self._session = open_session(folder / "network.onnx")

    def encode(self, text: str) -> Array:
        """The text's meaning, as a vector of length 1."""
        rows = self._vectors()[self._piece_ids(text)].astype(np.float32)
        inputs = {"pieces": rows[None], "positions": np.arange(len(rows), dtype=np.int64)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _piece_ids(self, text: str) -> list[int]:
        """The tokeniser gets only the pieces that are in the text: all would take it 100 MB."""
        from tokenizers.models import Unigram

        tokenizer, listed = self._tokenizer, self._pieces[_MARKS:]
        words = tokenizer.pre_tokenizer.pre_tokenize_str(tokenizer.normalizer.normalize_str(text))
        parts = {
            word[start:end].encode()
            for word, _ in words
            for start in range(len(word))
            for end in range(start + 1, min(start + _LONGEST_PIECE, len(word)) + 1)
        }
        # Each part's place in the sorted pieces is its own or a neighbour's, which does no harm.
        places = listed.searchsorted(np.array(list(parts), listed.dtype)).clip(max=len(listed) - 1)
        ids = [*range(_MARKS), *np.unique(places) + _MARKS]
        vocabulary = [(self._pieces[id].decode(), float(self._scores[id])) for id in ids]
        with self._lock:
            tokenizer.model = Unigram(vocabulary, _UNKNOWN)
            return [ids[each] for each in tokenizer.encode(text).ids]


def encode(text: str) -> Array:
    """The text's meaning, as a vector of length 1."""
    return load_encoder().encode(text)


@cache
def load_encoder() -> SentenceEncoder:
    folder = encoder_folder()
    with loading(f"cannot load {MODEL}", f"delete {folder}"):
        return SentenceEncoder(folder)


def encoder_folder() -> Path:
    """The converted model, which is there whole or not at all. The first call downloads it."""
    folder = cache_dir() / "sentences" / f"{MODEL.partition('/')[2]}-onnx-{_VERSION}"
    if folder.is_dir():
        return folder
    weights, tokenizer = fetch_all(MODEL, ("model.safetensors", "tokenizer.json"))
    convert = partial(_convert, weights, tokenizer)
    return convert_once(folder, convert, f"{MODEL} is damaged", f"delete {weights.parents[2]}")


def _convert(weights: Path, tokenizer: Path, folder: Path) -> None:
    from safetensors import safe_open

    # The other scripts are half of the vocabulary, and so of the memory and the time to load.
    settings = json.loads(tokenizer.read_bytes())
    vocabulary = settings["model"]["vocab"]
    kept = [at for at, (piece, _) in enumerate(vocabulary) if _LATIN.fullmatch(piece)]
    kept[_MARKS:] = sorted(kept[_MARKS:], key=lambda at: vocabulary[at][0].encode())
    scores = np.array([vocabulary[at][1] for at in kept])
    scores[_UNKNOWN] = scores.min()  # the tokeniser prices an unknown letter by the rarest piece
    np.save(folder / "pieces.npy", [vocabulary[at][0].encode() for at in kept])
    np.save(folder / "scores.npy", scores)
    settings["model"]["vocab"], settings["added_tokens"] = vocabulary[:_MARKS], []
    (folder / "tokenizer.json").write_text(json.dumps(settings))
    with safe_open(weights, framework="numpy") as tensors:
        table = tensors.get_tensor("embeddings.word_embeddings.weight")
        np.save(folder / "vectors.npy", table.astype(np.float16)[kept])
        write_bert(tensors.get_tensor, folder / "network.onnx")
