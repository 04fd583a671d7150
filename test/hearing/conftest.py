import pytest

from rapport.expression.voice import Voice
from rapport.hearing.whisper.engine import Whisper


@pytest.fixture(scope="session")
def person():
    return Voice("en_US-john-medium")


@pytest.fixture(scope="session")
def tiny_whisper():
    """The quickest model, for tests that are not about accuracy."""
    return Whisper("openai/whisper-tiny", threads=1)


@pytest.fixture(scope="session")
def whisper():
    return Whisper(threads=1)


@pytest.fixture(scope="session")
def transcribe(whisper):
    def transcribe(samples, language, vocabulary):
        recognition = whisper.begin(language, vocabulary)
        recognition.add(samples)
        return recognition.result()

    return transcribe
