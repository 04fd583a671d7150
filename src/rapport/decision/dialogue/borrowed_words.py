"""What the robot says in others' words, and so must not take for a person's if it hears it.

The speech node filters out the robot's voice. A recogniser of the user's own may not.
"""

import re
from collections import deque

from rapidfuzz import fuzz

from rapport.core.speech import SpokenLine, Utterance

_LATE = 2.0  # s by which a recogniser without times may stamp an echo
_ALIKE = 85  # of 100
_REMEMBERED = 16  # lines


class BorrowedWords:
    """Follows such lines through the voice."""

    def __init__(self) -> None:
        self._texts: deque[str] = deque(maxlen=_REMEMBERED)
        self._waiting: list[str] = []
        self._spoken: dict[float, SpokenLine] = {}

    def add(self, text: str) -> None:
        self._texts.append(text)
        self._waiting = [*self._waiting, text][-_REMEMBERED:]

    def on_spoken(self, spoken: SpokenLine) -> None:
        text = spoken.line.text
        if text in self._waiting and spoken.stamp not in self._spoken:
            self._waiting.remove(text)
        if any(each in text for each in self._texts):  # also when it is asked to say that again
            self._spoken = dict([*self._spoken.items(), (spoken.stamp, spoken)][-_REMEMBERED:])

    def cut_off(self, now: float) -> bool:
        """Gives up those that wait. Returns whether the voice had any left to say."""
        waiting, self._waiting = self._waiting, []
        return bool(waiting) or self.is_sounding(now)

    def is_sounding(self, at: float) -> bool:
        return any(line.stamp - _LATE < at < line.end for line in self._spoken.values())

    def may_be_echo(self, utterance: Utterance) -> bool:
        lines = self._spoken.values()
        near = (s for s in lines if s.stamp < utterance.end and utterance.stamp < s.end + _LATE)
        said, heard = _words(" ".join(s.line.text for s in near)), _words(utterance.text)
        if not said.strip() or len(heard) > 1.3 * len(said):
            return False
        return fuzz.partial_ratio(heard, said) >= _ALIKE


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
