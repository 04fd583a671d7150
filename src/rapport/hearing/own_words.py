"""Tells the robot's own words from a person's, by what they are and when they came."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rapport.core.speech import Word
from rapport.hearing.audio.echo import EARLIEST_ECHO, LATEST_ECHO
from rapport.hearing.spoken_words import likeness, says_stop, sound_likeness, text_of

_ALIKE = 0.72
_LOOSELY_ALIKE = 0.55  # for a whole line, garbled
_SLACK = 0.35  # seconds by which a recogniser may misplace a word
_CONVINCING = 3  # words

Match = tuple[int, int, float]  # a heard word, the said word that it is like, and how much later


@dataclass
class OwnLine:
    """A line of the robot's, and what has been heard of it."""

    stamp: float
    end: float
    words: tuple[Word, ...]
    silenced: float = math.inf  # when it was told to stop, which it may not have done
    delay: float | None = None  # as its words have shown

    def after_cancelling(self, heard: Sequence[Word], delay: float, language: str) -> list[Word]:
        """The person's words, where the echo was taken out of the sound and little is left."""
        matches = [
            (at, said, late)
            for at, said, late in _near(self._matches(heard), delay)
            # A stop gets the benefit of the doubt: "stopped" may be its source, but not "top".
            if not says_stop(heard[at].text, language)
            or _initial(heard[at]) == _initial(self.words[said])
        ]
        own = {at for at, _, _ in matches}
        if own and 2 * len(own) >= len(self._drowned(heard, matches, delay)):
            return self._beyond_echo(heard, matches, delay, language)  # it got through after all
        # One shared word in a longer utterance is chance, and may be a "not".
        if len(own) == 1:
            own = {at for at in own if says_stop(heard[at].text, language)}
        return [word for at, word in enumerate(heard) if at not in own]

    def by_words_alone(self, heard: Sequence[Word], language: str, likely: bool) -> list[Word]:
        """The person's words, where the whole echo may be among those heard.

        An echo is not `likely` if one was looked for in the sound and not found.
        """
        matches = self._matches(heard)
        delay = self.delay if self.delay is not None else self._find_delay(heard, matches, likely)
        if delay is None:
            return list(heard)
        matches = _near(matches, delay)
        if len({at for at, _, _ in matches}) >= _CONVINCING:
            self.delay = delay
        return self._beyond_echo(heard, matches, delay, language)

    def _beyond_echo(
        self, heard: Sequence[Word], matches: list[Match], delay: float, language: str
    ) -> list[Word]:
        """Nobody is understood through an uncancelled echo, except when they say "stop"."""
        own = {at for at, _, _ in matches}
        drowned = self._drowned(heard, matches, delay)
        return [
            word
            for at, word in enumerate(heard)
            if at not in own and (at not in drowned or says_stop(word.text, language))
        ]

    def _find_delay(
        self, heard: Sequence[Word], matches: list[Match], likely: bool
    ) -> float | None:
        best = max((_near(matches, late) for _, _, late in matches), key=_support, default=[])
        if best:
            delay = sorted(late for _, _, late in best)[len(best) // 2]
            count = len({at for at, _, _ in best})
            # A person who answers with the line's last words has left out its first.
            in_step = heard[best[0][0]].start < self.end or best[0][1] == 0
            enough = count >= _CONVINCING or (likely and count > 0)
            share = count / max(len(self._drowned(heard, best, delay)), 1)
            if in_step and enough and share >= (0.3 if count >= _CONVINCING else 0.5):
                return delay
        return self._delay_by_outline(heard) if likely else None

    def _delay_by_outline(self, heard: Sequence[Word]) -> float | None:
        """A garbled echo still begins and ends in step with the line."""
        delay = heard[0].start - self.words[0].start
        fits = abs(heard[-1].end - self.words[-1].end - delay) < _SLACK
        alike = sound_likeness(text_of(heard), text_of(self.words)) >= _LOOSELY_ALIKE
        return delay if fits and alike and EARLIEST_ECHO <= delay <= LATEST_ECHO else None

    def _drowned(self, heard: Sequence[Word], matches: list[Match], delay: float) -> set[int]:
        last = max((at for at, said, _ in matches if said == len(self.words) - 1), default=math.inf)
        first, end = self.words[0].start + delay, min(self.words[-1].end, self.silenced) + delay
        return {
            at
            for at, word in enumerate(heard)
            if at <= last and first - _SLACK / 2 < _middle(word) < end + _SLACK / 2
        }

    def _matches(self, heard: Sequence[Word]) -> list[Match]:
        return [
            (at, index, late)
            for at, word in enumerate(heard)
            for index, said in enumerate(self.words)
            if -_SLACK < (late := _middle(word) - _middle(said)) < LATEST_ECHO + _SLACK / 2
            and likeness(word.text, said.text) >= _ALIKE
        ]


def _near(matches: list[Match], delay: float) -> list[Match]:
    return [match for match in matches if abs(match[2] - delay) <= _SLACK]


def _support(matches: list[Match]) -> tuple[int, float]:
    """Of two hearings of the same words, the earlier is the echo."""
    return len({at for at, _, _ in matches}), -min(late for _, _, late in matches)


def _middle(word: Word) -> float:
    return (word.start + word.end) / 2


def _initial(word: Word) -> str:
    return next(filter(str.isalnum, word.text.lower()), "")
