"""A gesture model's folder. Models that are trained here unasked are kept in the cache."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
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
from rapport.expression.gestures.examples import Example, check_corpus, read_marked_lines
from rapport.expression.gestures.model import GestureModel, LabelModel, LineKernel, Regressions

VERSION = 2  # a change to the learner that gives its numbers another meaning needs a new one
DESCRIPTION, NUMBERS = "model.json", "model.safetensors"

_MAX_BYTES = 2**29
_LEARNER = ("encoder", "model", "storage", "training", "wording")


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


@cache
def shipped() -> GestureModel:
    return _cached(_bytes(shipped_corpus()), lambda: read_marked_lines(shipped_corpus()), "en")


def save(model: GestureModel, folder: Path, bins: Path | None = None) -> None:
    """`bins` is a file to copy into the folder, for its user to edit."""
    ngrams = np.frombuffer(json.dumps([*model.kernel.columns]).encode(), np.uint8)
    parts = {"kernel": vars(model.kernel) | {"columns": ngrams}}
    for name, labels in (("gestures", model.gestures), ("faces", model.faces)):
        parts[name] = vars(labels) | vars(labels.regressions) if labels else {}
    numbers = tensors.save(
        {
            f"{part}.{name}": np.ascontiguousarray(value)
            for part, fields in parts.items()
            for name, value in fields.items()
            if isinstance(value, np.ndarray)
        }
    )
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
    """A model of version 1 is trained again from the lines that it holds, into the cache."""
    described, numbers = _bytes(folder / DESCRIPTION), _bytes(folder / NUMBERS)
    try:
        data = json.loads(described)
        if data["version"] not in (1, VERSION) or data["encoder"] != ENCODER:
            found = f"{data['version']!r:.20}"
            raise InputError(f"it is of version {found}, and this reads 1 to {VERSION}")
        description = validate(data, _Description)
        if hashlib.sha256(numbers).hexdigest() != description.sha256:
            raise InputError(f"{NUMBERS} is not the one that {DESCRIPTION} was written with")
        check_corpus(description.examples)
        if description.version == 1:
            return _cached(described, lambda: description.examples, description.language)
        return _model(description, tensors.load(numbers))
    except InputError as error:
        raise InputError(f"{folder}: cannot use this model: {error}; train it again") from None
    except (ValueError, LookupError, TypeError, RecursionError, SafetensorError):
        raise InputError(f"{folder}: the model is damaged; train it again") from None


def _cached(key: bytes, examples: Callable[[], Sequence[Example]], language: str) -> GestureModel:
    """Of several processes, one trains and the rest wait. Without a usable cache, each trains."""
    sources = (_bytes(Path(__file__).with_name(f"{name}.py")) for name in _LEARNER)
    folder = cache_dir() / "gestures" / hashlib.sha256(key + b"".join(sources)).hexdigest()[:16]
    with suppress(InputError):
        return load(folder)
    from rapport.expression.gestures.training import train  # only this needs scikit-learn

    with ExitStack() as held:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(file_lock(folder / "lock"))
        with suppress(InputError):
            return load(folder)
        model = train(examples(), language)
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


def _model(description: _Description, arrays: dict[str, Any]) -> GestureModel:
    """Raises ValueError, LookupError or TypeError if the numbers do not fit together."""

    def part(prefix: str) -> dict[str, Any]:
        return {k.removeprefix(prefix): v for k, v in arrays.items() if k.startswith(prefix)}

    def labels(prefix: str, names: tuple[str, ...]) -> LabelModel:
        fields = part(prefix)
        logistic, thresholds = fields.pop("logistic"), fields.pop("thresholds").reshape(2)
        if fields["dual"].shape != (len(description.examples), len(names)):
            raise ValueError
        return LabelModel(names, Regressions(**fields), logistic, thresholds)

    if not all(np.isfinite(each).all() for each in arrays.values()):
        raise ValueError
    ngrams = json.loads(arrays.pop("kernel.columns").tobytes())
    model = GestureModel(
        description.examples,
        LineKernel({ngram: n for n, ngram in enumerate(ngrams)}, **part("kernel.")),
        labels("gestures.", description.gestures),
        labels("faces.", description.expressions) if description.expressions else None,
        description.language,
    )
    with np.errstate(all="ignore"):
        model.guess(["Hello", "there!"])
    return model
