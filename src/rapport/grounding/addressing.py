"""Whom an utterance is for, where several robots share a room."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapport.core.speech import Utterance
from rapport.core.things import PERSON, ROBOT


class Addressing:
    """Decides which of the `robots` in a room an utterance is for. `name` is this one's.

    A name at the start or the end of an utterance chooses a robot, which stays chosen until another
    is named. At first it is the first of `robots`.
    """

    def __init__(self, name: str, robots: Sequence[str]) -> None:
        self._name = name.lower()
        self._robots = [each.lower() for each in robots or [name] if each]
        self._chosen = self._robots[0] if self._robots else ""
        names = "|".join(map(re.escape, self._robots)) or r"(?!)"
        # At the end a comma is needed: "bring it to Ada" is not said to Ada.
        self._call = re.compile(
            rf"^\W*(?:(?P<before>\w+)\W+(?=(?:{names})\s*(?:[,.!:]|$)))?(?P<first>{names})\b(?!['’])\W*"  # noqa: RUF001
            rf"|,\s*(?P<last>{names})\W*$",
            re.IGNORECASE,
        )

    @property
    def name(self) -> str:
        return self._name

    def is_robot(self, speaker_id: str) -> bool:
        return speaker_id.lower() in self._robots

    def resolve(self, utterance: Utterance) -> Utterance:
        """Fills in the addressee, "self" for this robot, and takes the name out of the text."""
        if self.is_robot(utterance.speaker_id):
            return replace(utterance, addressee_id=PERSON)
        if utterance.addressee_id:
            mine = utterance.addressee_id.lower() == self._name
            return replace(utterance, addressee_id=ROBOT) if mine else utterance
        if call := self._call.search(utterance.text):
            self._chosen = (call["first"] or call["last"]).lower()
        others = (replace(each, text=self._nameless(each.text)) for each in utterance.alternatives)
        return replace(
            utterance,
            text=self._nameless(utterance.text),
            alternatives=tuple(others),
            addressee_id=ROBOT if self._chosen == self._name else self._chosen,
        )

    def _nameless(self, text: str) -> str:
        """Blanks, not a cut: the other words keep their places, which their times rely on."""
        if not (call := self._call.search(text)):
            return text
        start, end = call.span("first" if call["first"] else "last")
        return text[:start] + " " * (end - start) + text[end:]
