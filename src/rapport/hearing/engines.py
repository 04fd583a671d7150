"""The speech engines by name: ours, and those of other installed packages."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rapport.core.errors import InputError, RapportError, SetupError
from rapport.core.plugins import load_plugin, plugin_names
from rapport.core.speech import Transcript
from rapport.hearing.recogniser import Recogniser, RecogniserFactory, Recognition, Samples

ENTRY_POINTS = "rapport.recognisers"
DEFAULT_ENGINE = "whisper"

_log = logging.getLogger(__name__)


def engine_names() -> list[str]:
    """Ours come first, and no plugin can take their names."""
    return list(dict.fromkeys([DEFAULT_ENGINE, "vosk", *plugin_names(ENTRY_POINTS)]))


def open_engine(
    name: str = DEFAULT_ENGINE,
    model: str = "",
    threads: int = 2,
    language: str = "en",
    warn: Callable[[str], None] = _log.warning,
) -> Recogniser:
    """Loads an engine, and only that one's library. An empty `model` means its default."""
    if name.lower() == "whisper":
        from rapport.hearing.whisper.engine import DEFAULT_MODEL, Whisper

        return Whisper(model or DEFAULT_MODEL, threads)
    if name.lower() == "vosk":
        from rapport.hearing.vosk.engine import Vosk

        return Vosk(model, language, warn)
    factory: RecogniserFactory | None = load_plugin(ENTRY_POINTS, name)
    if factory is None:
        raise InputError(f"no speech engine '{name}': use {' or '.join(engine_names())}")
    with _blaming(name):
        recogniser = factory(model=model, threads=threads, language=language, warn=warn)
        if not callable(getattr(recogniser, "begin", None)):
            raise TypeError("it has no method `begin`")
    return _Guarded(name, recogniser)


@dataclass(frozen=True)
class _Guarded:
    """A plugin's recogniser or recognition, whose faults become errors that name it."""

    name: str
    inner: Any

    def begin(self, language: str, vocabulary: Sequence[str]) -> Recognition:
        with _blaming(self.name):
            return _Guarded(self.name, self.inner.begin(language, vocabulary))

    def add(self, samples: Samples) -> str:
        with _blaming(self.name):
            return (self.inner.add(samples) or "").strip()

    def result(self) -> Sequence[Transcript]:
        with _blaming(self.name):
            return [each for each in self.inner.result() if each.text.strip()]


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except RapportError:
        raise
    except Exception as error:  # another package's code may raise anything
        raise SetupError(
            f"the speech engine '{name}' failed: {error!r}; mend its package, or use another engine"
        ) from error
