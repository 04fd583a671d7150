"""MP3 that comes as a stream of frames, with no header and no known length."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress

import soundfile

from rapport.core.errors import InputError
from rapport.core.speech import Audio

_BLOCK_FRAMES = 4096


def decode_mp3(chunks: Iterable[bytes]) -> Iterator[Audio]:
    """Stamped from zero. Raises `InputError` at damage that the decoder cannot pass."""
    # Given a file, libsndfile guesses the length from the first frame's bit rate, and stops there.
    outlet, inlet = os.pipe()

    def feed() -> None:
        with suppress(BrokenPipeError), os.fdopen(inlet, "wb") as pipe:
            pipe.writelines(chunks)

    feeder = threading.Thread(target=feed, daemon=True)
    feeder.start()
    try:
        # libsndfile closes the pipe, even where it fails to open the sound.
        with soundfile.SoundFile(outlet) as sound:
            rate, count = sound.samplerate, 0
            while len(block := sound.read(_BLOCK_FRAMES, "float32")):
                yield Audio(count / rate, rate, block.ravel(), sound.channels)
                count += len(block)
    except soundfile.SoundFileError:
        raise InputError("some of its MP3 is damaged, and is left out") from None
    finally:
        feeder.join()
