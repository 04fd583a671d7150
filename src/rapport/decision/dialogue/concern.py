"""Asking how someone is, since a posture proves nothing, and taking their answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from rapport.core.statements import LISTED, Statement
from rapport.core.things import PERSON
from rapport.decision.dialogue.confirmation import remarks_in
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.dialogue.small_talk import is_talk
from rapport.language.grammar import unaccented

_OPEN_FOR = 20.0  # s
_AFTER_SILENCE, _AFTER_ANSWER = 300.0, 1800.0  # s before the same person is asked the same again
_KINDS = ("unwell", "well", "no", "yes", "aside")  # of the phrases, as `answer_...` in the words


@dataclass(frozen=True)
class _Asked:
    key: str
    person: str
    text: str
    at: float


@dataclass
class Concern:
    """Holds one question. The replies to its answer have its key, with `_yes` or `_no` after it.

    While the robot `is_occupied` with an order or another question, a yes or a no is about that.
    """

    _responses: ResponseGenerator
    _is_occupied: Callable[[], bool]

    def __post_init__(self) -> None:
        self._asked: _Asked | None = None
        self._quiet: dict[tuple[str, str], tuple[float, float]] = {}  # since when, and how long

    def ask(self, key: str, person: str, now: float) -> None:
        self._quiet = {k: q for k, q in self._quiet.items() if abs(now - q[0]) < q[1]}
        if (key, person) not in self._quiet and not self._is_occupied():
            self._quiet[key, person] = now, _AFTER_SILENCE
            self._responses.volunteer(key, to=person)
            self._asked = _Asked(key, person, self._responses.last_text, now)

    def takes(self, statement: Statement, now: float) -> bool:
        """True if the words were the answer and nothing more, and it has replied."""
        asked, utterance = self._asked, statement.utterance
        if asked is None or (utterance.speaker_id or PERSON) not in (asked.person, PERSON):
            return False
        self._asked = None
        stale = abs(now - asked.at) > _OPEN_FOR
        if stale or self._responses.last_text != asked.text or self._is_occupied():
            return False
        self._quiet[asked.key, asked.person] = now, _AFTER_ANSWER
        self._responses.address(utterance)
        said, whole = self._phrases_in(utterance.text)
        remarks = remarks_in(statement.clauses)
        tells = bool({*said, *remarks} & set(_KINDS[:4]))
        if not (whole or _is_only_an_answer(statement, tells)):
            return False
        # "No, I'm fine" and "yes, but not great" mean what follows the no or the yes.
        kind = next((each for each in _KINDS[:4] if each in {*said, *remarks}), "")
        ending = {"well": "yes", "unwell": "no"}.get(kind, kind)
        self._responses.say("chat", f"{asked.key}_{ending}", "concern_heard")
        return True

    def _phrases_in(self, text: str) -> tuple[set[str], bool]:
        """The kinds of those that it begins with, and whether nothing else was said."""
        pattern, kinds = _phrases(tuple(self._responses.word(f"answer_{k}") for k in _KINDS))
        text, found = _spelt(text), set()
        while (match := pattern.match(text)) and match[1]:
            found.add(kinds[match[1]])
            text = text[match.end() :]
        return (found - {"no"}, False) if text else (found, bool(found))  # as in "I'm not hurt"


def _is_only_an_answer(statement: Statement, tells: bool) -> bool:
    """Orders, questions, and news that has a reply of its own, go on to the rules."""
    clauses = statement.clauses
    asks = any(each.kind == "question" for each in clauses)
    social = {each.topic for each in clauses if each.kind == "social"}
    return is_talk(statement) and not asks and LISTED not in social and (tells or not social)


@cache
def _phrases(lists: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    """The longest is tried first, so that "no estoy bien" is not "no" and "estoy bien"."""
    listed = zip(_KINDS, lists, strict=True)
    kinds = {_spelt(phrase): kind for kind, each in listed for phrase in each.split(",")}
    longest = sorted(filter(None, kinds), key=len, reverse=True)
    return re.compile(rf"\W*({'|'.join(map(re.escape, longest))})\b\W*"), kinds


def _spelt(text: str) -> str:
    return " ".join(re.sub("['\u2019-]", " ", unaccented(text.lower())).split())
