"""The wake name: the robot attends when it is called, and for a little while after."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rapport.core.errors import InputError
from rapport.core.speech import Transcript, Utterance, Word
from rapport.core.things import ROBOT
from rapport.hearing.spoken_words import (
    evenly_timed,
    narrowed,
    says_stop,
    similarity,
    text_of,
    words_of,
)
from rapport.hearing.vocabulary import plain_words
from rapport.language.grammar import available_languages, grammar_of
from rapport.language.tokens import Token, split_words, tag

FOLLOW_UP = 8.0  # seconds
MAX_NAME_CHARACTERS = 50

_LONGEST_OPENER = 2  # words before the name, as in "good morning Robbie"
_ALIKE = 0.82


class WakeName:
    """Passes calls by name, stops, and what follows closely on a call or the robot's line."""

    def __init__(self, name: str, language: str) -> None:
        if not plain_words(name) or len(name) > MAX_NAME_CHARACTERS:
            raise InputError(
                f"the wake name '{name[:MAX_NAME_CHARACTERS]}' cannot be said; "
                f"give a word or two, of up to {MAX_NAME_CHARACTERS} characters"
            )
        self._name, self._language = name, language
        self._called = self._spoke = (math.inf, -math.inf)

    def on_spoke(self, start: float, end: float) -> None:
        """The robot's latest line. One that follows closely on another extends its window."""
        joined = self._spoke[0] <= start <= self._spoke[1] + FOLLOW_UP
        self._spoke = (self._spoke[0] if joined else start), end

    def admit(self, utterance: Utterance) -> Utterance | None:
        """The utterance without the name, if it is for the robot. The name alone gives None."""
        words = words_of(utterance)
        rest = self._without_name(words)
        if len(rest) == len(words):
            awake = any(
                start <= utterance.end and utterance.stamp <= end + FOLLOW_UP
                for start, end in (self._called, self._spoke)
            )
            return utterance if awake or says_stop(utterance.text, self._language) else None
        if not utterance.partial:
            self._called = utterance.stamp, utterance.end
        if not (called := narrowed(utterance, rest)):
            return None
        others = tuple(map(self._transcript_without_name, utterance.alternatives))
        return replace(called, addressee_id=ROBOT, alternatives=tuple(t for t in others if t.text))

    def _transcript_without_name(self, other: Transcript) -> Transcript:
        rest = self._without_name(other.words or evenly_timed(other.text, 0, 1))
        return replace(other, text=text_of(rest), words=rest if other.words else ())

    def _without_name(self, words: tuple[Word, ...]) -> tuple[Word, ...]:
        lengths = range(1, min(len(self._name.split()) + 1, len(words)) + 1)
        starts = [at for at in range(_LONGEST_OPENER + 1) if self._is_opener(words[:at])]
        spans = [(at, at + n) for n in lengths for at in starts]
        spans += [(len(words) - n, len(words)) for n in lengths if self._may_close(words, n)]
        best, first, end = max(
            ((similarity(text_of(words[at:end]), self._name), at, end) for at, end in spans),
            key=lambda found: found[0],
            default=(0.0, 0, 0),
        )
        return words[:first] + words[end:] if best >= _ALIKE else words

    def _is_opener(self, words: Sequence[Word]) -> bool:
        tokens = self._tokens(words)
        return all(token.has("filler", "social", "please", "comma", "end") for token in tokens)

    def _may_close(self, words: Sequence[Word], count: int) -> bool:
        """To a robot called Pepper, "take the pepper" and "take some paper" are not calls."""
        before, last = words[-count - 1 : -count], words[-count:]
        if not before or not before[0].text.strip()[-1:].isalnum():
            return True
        needs_noun = any(
            token.has("determiner") or (token.has("relation") and not token.has("particle"))
            for token in self._tokens(before)
        )
        return plain_words(text_of(last)) == plain_words(self._name) and not needs_noun

    def _tokens(self, words: Sequence[Word]) -> Sequence[Token]:
        if self._language not in available_languages():
            return [Token(word.text) for word in words]
        grammar = grammar_of(self._language)
        return tag(split_words(text_of(words), grammar), grammar)
