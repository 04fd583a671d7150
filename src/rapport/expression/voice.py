"""Text to speech with Piper, and when each word sounds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from piper import SynthesisConfig
from piper.const import BOS, EOS, PAD

from rapport.core.errors import InputError
from rapport.core.speech import Audio, Word
from rapport.expression.prosody import SENTENCE_PAUSE, split_line
from rapport.expression.tts.alignment import owners
from rapport.expression.tts.voice_files import load_voice

DEFAULT_VOICE = "en_US-ljspeech-medium"
MAX_CHARACTERS = 2_000
MAX_PHONEMES = 4_000
MIN_PACE = 0.25
MAX_PACE = 4.0

_BREATH_PHONEMES = 400  # the model's memory grows with the square of what it says at once
_PEAK = 0.9


@dataclass(frozen=True)
class _Phone:
    """A phoneme as it was voiced, in samples."""

    symbol: str
    start: int
    end: int


class Voice:
    """A Piper voice, by its name (`en_US-john-medium`) or the path of its .onnx file."""

    def __init__(self, name: str = DEFAULT_VOICE) -> None:
        self._piper = load_voice(name)
        self._rate: int = self._piper.config.sample_rate

    def speak(
        self, text: str, start: float = 0.0, pace: float = 1.0
    ) -> tuple[Audio, tuple[Word, ...]]:
        """The sound, and one `Word` for each of `text.split()`. A pace above 1 is faster.

        The same text and pace always give the same samples. A word with no sound takes no time.
        """
        if not math.isfinite(start):
            raise InputError(f"a line cannot start at {start}: give a time in seconds")
        written = text.split()
        sentences = self._checked_phonemes(text, pace)
        samples, phones = self._voiced(sentences, pace)
        words = tuple(
            Word(word, start + first / self._rate, start + last / self._rate)
            for word, (first, last) in zip(written, self._spans(written, phones), strict=True)
        )
        return Audio(start, self._rate, samples), words

    def parts(self, text: str, pace: float = 1.0) -> list[str]:
        """The text in parts that can be spoken one by one. Refuses what `speak` would refuse."""
        self._checked_phonemes(text, pace)
        return split_line(text, lambda pair: len(self._phonemes(pair)) > 1)

    def _checked_phonemes(self, text: str, pace: float) -> list[list[str]]:
        check_length(text)
        if not MIN_PACE <= pace <= MAX_PACE:
            raise InputError(f"a pace of {pace}: use {MIN_PACE} to {MAX_PACE}")
        sentences = self._phonemes(" ".join(text.split()))
        if sum(map(len, sentences)) > MAX_PHONEMES:
            raise InputError(f"a line may have {MAX_PHONEMES} speech sounds: split it")
        return sentences

    def _phonemes(self, text: str) -> list[list[str]]:
        """By sentence. Brackets would be read as phonemes, and control characters as commands."""
        plain = "".join(c if c.isprintable() and c not in "[]" else " " for c in text)
        known = self._piper.config.phoneme_id_map
        sentences = [
            [symbol for symbol in sentence if symbol in known]
            for sentence in self._piper.phonemize(plain)
        ]
        return [sentence for sentence in sentences if any(map(_is_sound, sentence))]

    def _voiced(
        self, sentences: Sequence[list[str]], pace: float
    ) -> tuple[NDArray[np.float32], list[_Phone]]:
        config = self._piper.config
        settings = SynthesisConfig(length_scale=config.length_scale / pace)
        pause = np.zeros(round(SENTENCE_PAUSE / pace * self._rate), np.float32)
        pieces: list[NDArray[np.float32]] = []
        phones: list[_Phone] = []
        for breath in (breath for sentence in sentences for breath in _breaths(sentence)):
            pieces += [pause] if pieces else []
            symbols = [BOS, *breath, EOS]
            groups = [[*config.phoneme_id_map[s], *config.phoneme_id_map[PAD]] for s in symbols]
            groups[-1] = list(config.phoneme_id_map[EOS])
            ids = [one for group in groups for one in group]
            sound, lengths = self._piper.phoneme_ids_to_audio(ids, settings, True)
            id_edges = np.cumsum([sum(map(len, pieces)), *np.asarray(lengths)])
            edges = id_edges[np.cumsum([0, *map(len, groups)])].tolist()
            phones += map(_Phone, symbols, edges, edges[1:])
            pieces.append(sound * np.float32(_PEAK / max(float(np.abs(sound).max()), 0.01)))
        return np.concatenate([pause[:0], *pieces]), phones

    def _spans(self, written: Sequence[str], phones: Sequence[_Phone]) -> list[tuple[int, int]]:
        """Each word's first and last sample.

        The phonemiser joins some words ("in the") and splits others ("42"), so its spaces say
        little. Each word is phonemised alone instead, and matched to what was voiced.
        """
        sounds = [phone for phone in phones if _is_sound(phone.symbol)]
        alone = [
            [symbol for part in self._phonemes(word) for symbol in part if _is_sound(symbol)]
            for word in written
        ]
        owned: list[list[_Phone]] = [[] for _ in written]
        for phone, owner in zip(sounds, owners([s.symbol for s in sounds], alone), strict=True):
            owned[owner].append(phone)
        spans, reached = [], 0
        for own in owned:
            first, reached = (own[0].start, own[-1].end) if own else (reached, reached)
            spans.append((first, reached))
        return spans


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"a line may have {MAX_CHARACTERS} characters, not {len(text)}: split it")


def _is_sound(symbol: str) -> bool:
    """Letters of the phonetic alphabet, with its stress and length marks: no pauses."""
    return any(map(str.isalpha, symbol))


def _breaths(sentence: list[str]) -> Iterator[list[str]]:
    """An overlong sentence in pieces, cut between words where there are any."""
    while len(sentence) > _BREATH_PHONEMES:
        spaces = (i for i in range(_BREATH_PHONEMES, 0, -1) if sentence[i] == " ")
        cut = next(spaces, _BREATH_PHONEMES)
        yield sentence[:cut]
        sentence = sentence[cut:]
    yield sentence
