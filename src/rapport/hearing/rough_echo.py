"""Keeps the robot from hearing a voice of its own whose sound and true times are unknown."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rapport.core.speech import SpokenLine, Utterance, Word
from rapport.hearing.spoken_words import likeness, narrowed, says_stop, words_of
from rapport.hearing.vocabulary import plain_words

_ALIKE = 0.72
_EARLY, _LATE = 0.3, 0.6  # s by which the voice may start before its estimate, and after
_FASTEST, _SLOWEST = 0.6, 1.5  # its length, as a share of the estimate
_UNHEARD_SLOWNESS = 0.25  # the share of a line that is waited besides, if none of it is recognised
_SLACK = 0.4  # s by which a recogniser may misplace a word
_MOSTLY = 0.7
_MOST_WORDS = 1_000


@dataclass
class _Line:
    spoken: SpokenLine
    over: float  # when it is thought to fall silent
    heard_out: bool = False


class RoughEcho:
    """Nobody is understood while the robot speaks, except when they say "stop".

    The robot's words, as they are heard, tell when that truly ends.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        self._lines: deque[_Line] = deque(maxlen=32)

    def takes(self, spoken: SpokenLine) -> bool:
        """Notes a line whose times are estimates, or an update of one."""
        known = next((line for line in self._lines if line.spoken.stamp == spoken.stamp), None)
        if known:
            self._lines.remove(known)
        elif not any(word.confidence < 1 for word in spoken.words):
            return False
        over = spoken.end + _LATE + _UNHEARD_SLOWNESS * (spoken.end - spoken.stamp)
        if spoken.words:
            self._lines.append(_Line(spoken, over))
        return True

    def admit(self, utterance: Utterance) -> Utterance | None:
        words: Sequence[Word] = words_of(utterance)
        for line in self._lines:
            if words and words[0].start < line.over and utterance.end > line.spoken.stamp - _EARLY:
                words = self._without(line, words)
        return narrowed(utterance, words)

    def _without(self, line: _Line, heard: Sequence[Word]) -> list[Word]:
        said = line.spoken.words[:_MOST_WORDS]
        if pairs := _aligned(heard, said, line.spoken.stamp):
            last, its_source = pairs[-1]
            left = said[-1].end - said[its_source].end
            if its_source == len(said) - 1 or not left:
                line.over, line.heard_out = heard[last].end, True
            elif not line.heard_out:
                line.over = max(line.spoken.end, heard[last].end + _SLOWEST * left + _SLACK)
        own = {at for at, _ in pairs}
        return [
            word
            for at, word in enumerate(heard)
            if not line.spoken.stamp - _EARLY < (word.start + word.end) / 2 <= line.over
            or (at not in own and says_stop(word.text, self._language))
        ]


def repeats(utterance: Utterance, spoken: SpokenLine) -> bool:
    """Whether speech whose times are only guessed began within a line, and is mostly its words."""
    heard, said = plain_words(utterance.text), plain_words(spoken.line.text)[:_MOST_WORDS]
    if not (utterance.stamp < spoken.end - _EARLY and utterance.end > spoken.stamp):
        return False
    shared = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
    return sum(block.size for block in shared) >= max(_MOSTLY * len(heard), 2)


def _aligned(heard: Sequence[Word], said: Sequence[Word], start: float) -> list[tuple[int, int]]:
    """The longest run of heard words that are said ones, in order. Of two, the earlier."""
    runs: list[list[tuple[int, int]]] = []
    for at, word in enumerate(heard):
        since = word.start - start
        found = []
        for index, source in enumerate(said):
            due = source.start - start
            timely = _FASTEST * due - _EARLY - _SLACK < since < _SLOWEST * due + _LATE + _SLACK
            if timely and likeness(word.text, source.text) >= _ALIKE:
                before = max((run for run in runs if run[-1][1] < index), key=len, default=[])
                found.append([*before, (at, index)])
        runs += found
    return max(runs, key=len, default=[])
