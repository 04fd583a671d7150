"""A model's folder, and the shipped model, which is trained once and kept in the cache."""

import hashlib
import json
from contextlib import ExitStack, suppress
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors import numpy as tensors

from rapport.core.atomic import file_lock, write_files
from rapport.core.errors import InputError
from rapport.core.files import Schema, validate
from rapport.core.paths import cache_dir, config_path
from rapport.expression.gestures.bins import BINS
from rapport.expression.gestures.encoder import ENCODER
from rapport.expression.gestures.examples import Example, read_marked_lines
from rapport.expression.gestures.likeness import Index
from rapport.expression.gestures.model import GestureModel, Head, check_corpus, train
from rapport.expression.gestures.strokes import Strokes
from rapport.expression.gestures.votes import Votes

VERSION = 1  # a change to the learner that gives its numbers another meaning needs a new one
DESCRIPTION, NUMBERS = "model.json", "model.safetensors"

_MAX_BYTES = 2**29
_LEARNER = ("encoder", "storage", "likeness", "model", "strokes", "votes", "wording")


class _Description(Schema):
    version: int
    encoder: str
    language: str
    sha256: str  # of the numbers, which ties the two files together
    gestures: tuple[str, ...]
    expressions: tuple[str, ...]
    examples: tuple[Example, ...]


def shipped_corpus() -> Path:
    return config_path("gestures", "corpus.txt")


def save(model: GestureModel, folder: Path, bins: Path | None = None) -> None:
    """`bins` is a file to copy into the folder, for its user to edit."""
    arrays = {"meanings": model.index.meanings} | _arrays("gestures", model.gestures)
    arrays |= _arrays("faces", model.faces) if model.faces else {}
    numbers = tensors.save({name: np.ascontiguousarray(each) for name, each in arrays.items()})
    description = _Description(
        version=VERSION,
        encoder=ENCODER,
        language=model.language,
        sha256=hashlib.sha256(numbers).hexdigest(),
        gestures=model.gestures.names,
        expressions=model.faces.names if model.faces else (),
        examples=model.examples,
    )
    described = json.dumps(description.model_dump(exclude_defaults=True)).encode()
    contents = {NUMBERS: numbers, DESCRIPTION: described} | ({BINS: _bytes(bins)} if bins else {})
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_files({folder / name: content for name, content in contents.items()})
    except OSError as error:
        raise InputError(f"cannot write {folder}: {error.strerror}; give another folder") from None


def load(folder: Path) -> GestureModel:
    described, numbers = _bytes(folder / DESCRIPTION), _bytes(folder / NUMBERS)
    try:
        data = json.loads(described)
        if data["version"] != VERSION or data["encoder"] != ENCODER:
            raise InputError(f"it is of version {data['version']!r:.20}, and this reads {VERSION}")
        model = _model(validate(data, _Description), numbers)
        with np.errstate(all="ignore"):
            trial = model.guess(["Hello", "there!"])
        if trial.gestures.shape != (len(model.gestures.names),):
            raise ValueError
    except InputError as error:
        raise InputError(f"{folder}: cannot use this model: {error}; train it again") from None
    except (ValueError, LookupError, TypeError, RecursionError, SafetensorError):
        raise InputError(f"{folder}: the model is damaged; train it again") from None
    return model


@cache
def shipped() -> GestureModel:
    """Of several processes, one trains and the rest wait. Without a usable cache, each trains."""
    sources = [shipped_corpus(), *(Path(__file__).with_name(f"{name}.py") for name in _LEARNER)]
    digest = hashlib.sha256(b"".join(map(_bytes, sources))).hexdigest()
    folder = cache_dir() / "gestures" / digest[:16]
    with suppress(InputError):
        return load(folder)
    with ExitStack() as held:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(file_lock(folder / "lock"))
        with suppress(InputError):
            return load(folder)
        model = train(read_marked_lines(shipped_corpus()))
        with suppress(InputError):
            save(model, folder)
        return model


def _bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {_MAX_BYTES // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"{path}: {error.strerror}; give a folder that `rapport train gestures` wrote"
        ) from None


def _arrays(prefix: str, head: Head) -> dict[str, Any]:
    parts: list[Votes | Strokes] = [head.votes, *([head.strokes] if head.strokes else [])]
    named = {field.name: getattr(part, field.name) for part in parts for field in fields(part)}
    return {f"{prefix}.{name}": each for name, each in (named | {"senses": head.senses}).items()}


def _model(description: _Description, numbers: bytes) -> GestureModel:
    if hashlib.sha256(numbers).hexdigest() != description.sha256:
        raise InputError(f"{NUMBERS} is not the one that {DESCRIPTION} was written with")
    check_corpus(description.examples)
    arrays = tensors.load(numbers)
    if not all(np.isfinite(each).all() for each in arrays.values()):
        raise ValueError

    def head(prefix: str, names: tuple[str, ...]) -> Head:
        def part(kind: Any) -> Any:
            return kind(*(arrays[f"{prefix}.{field.name}"] for field in fields(kind)))

        strokes = part(Strokes) if f"{prefix}.weights" in arrays else None
        return Head(names, arrays[f"{prefix}.senses"], part(Votes), strokes)

    texts = [" ".join(each.text.split()) for each in description.examples]
    return GestureModel(
        description.examples,
        Index(texts, arrays["meanings"]),
        head("gestures", description.gestures),
        head("faces", description.expressions) if description.expressions else None,
        description.language,
    )
