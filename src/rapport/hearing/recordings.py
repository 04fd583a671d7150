"""Sound files."""

from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from rapport.core.errors import InputError
from rapport.core.speech import Audio
from rapport.hearing.resampling import check_format, mono

MAX_MINUTES = 30
MAX_SAMPLES = MAX_MINUTES * 60 * 48_000  # of one channel: higher rates get fewer minutes

_BLOCK_FRAMES = 2**16


def read_audio(path: Path | str) -> Audio:
    """A WAV, FLAC, Ogg or MP3 file, in mono at its own rate, with a stamp of zero."""
    path = Path(path)
    try:
        if path.exists() and not path.is_file():
            raise InputError("not a file; name a recording")
        with path.open("rb") as file:
            return _decode(file)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except soundfile.SoundFileError:
        raise InputError(f"{path}: not readable sound; save it as WAV, FLAC, Ogg or MP3") from None
    except (InputError, ValueError) as error:
        raise InputError(f"{path}: {error}") from None


def _decode(file: BinaryIO) -> Audio:
    # By descriptor, so that the format is told from the content and never from the name.
    with soundfile.SoundFile(file.fileno(), closefd=False) as sound:
        rate, channels = sound.samplerate, sound.channels
        check_format(rate, channels)
        limit = min(MAX_MINUTES * 60 * rate, MAX_SAMPLES)
        blocks, count = [np.zeros(0, np.float32)], 0
        # The header's length is not trusted: a recorder that was cut off leaves it wrong.
        while len(block := sound.read(_BLOCK_FRAMES, "float32")):
            count += len(block)
            if count > limit:
                raise InputError(
                    f"longer than the limit of {limit / rate / 60:g} minutes; split it"
                )
            blocks.append(mono(Audio(0.0, rate, block.ravel(), channels)))
    return Audio(0.0, rate, np.concatenate(blocks))
