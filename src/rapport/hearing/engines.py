"""The speech engines, by name."""

import logging
from collections.abc import Callable

from rapport.core.errors import InputError
from rapport.hearing.recogniser import Recogniser

ENGINES = ("whisper", "vosk")
DEFAULT_ENGINE = ENGINES[0]

_log = logging.getLogger(__name__)


def open_engine(
    name: str = DEFAULT_ENGINE,
    model: str = "",
    threads: int = 2,
    language: str = "en",
    warn: Callable[[str], None] = _log.warning,
) -> Recogniser:
    """Loads an engine, and only that one's library. An empty `model` means its default."""
    if name == "whisper":
        from rapport.hearing.whisper.engine import DEFAULT_MODEL, Whisper

        return Whisper(model or DEFAULT_MODEL, threads)
    if name == "vosk":
        from rapport.hearing.vosk.engine import Vosk

        return Vosk(model, language, warn)
    raise InputError(f"no speech engine '{name}': use {' or '.join(ENGINES)}")
