"""Keeps the vectors of example sentences on the disk, since each takes milliseconds to make."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from rapport.core.atomic import file_lock, write_files
from rapport.language.sentence_encoder import Array

MAX_KEPT = 30_000  # vectors in a file, which is 23 MB: twice those of the largest character

_Kept = dict[int, NDArray[np.float16]]


def cached_vectors(texts: Sequence[str], encode: Callable[[str], Array], file: Path) -> Array:
    """A row for each text. Only those that `file` lacks are encoded, and the oldest make room."""
    keys = [_key(text) for text in texts]
    kept = _read(file)
    missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in kept}
    kept |= {key: encode(text).astype(np.float16) for key, text in missing.items()}
    if missing:
        with suppress(OSError), file_lock(file.with_suffix(".lock")):
            used = {key: kept[key] for key in keys}
            _write(file, used | _read(file))  # another process may have added to it meanwhile
    return np.array([kept[key] for key in keys], np.float32)


def _key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "big")


def _read(file: Path) -> _Kept:
    with suppress(OSError, SafetensorError, KeyError, ValueError):
        stored = load_file(file)
        return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    return {}


def _write(file: Path, kept: _Kept) -> None:
    keys = list(kept)[:MAX_KEPT]
    stored = {"keys": np.array(keys, np.uint64), "vectors": np.array([kept[key] for key in keys])}
    write_files({file: save(stored)})
