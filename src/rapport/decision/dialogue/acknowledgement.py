"""Replies that fall due with time: to a name, and to an order that has to wait."""

from rapport.core.speech import ReplyKind, Utterance
from rapport.core.statements import Clause
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.beliefs import Interlocutors

_PROMPTLY = 3.0  # s
_REPLIES = {"new": "met", "known": "met_again", "taken": "name_taken"}
_SPOKEN_WITHIN = 1.0  # s: a name in memory is ahead of the words that gave it


class AcknowledgementTimer:
    """Says "one moment" where an order waits, unanswered, for a look, a rest or a charge."""

    def __init__(self, agenda: Agenda, responses: ResponseGenerator) -> None:
        self._agenda, self._responses = agenda, responses
        self._owed: tuple[Utterance, float] | None = None

    @property
    def wake_at(self) -> float | None:
        if self._owed is None or self._responses.has_answered(self._owed[0]):
            return None
        return self._owed[1]

    def owe_reply(self, now: float) -> None:
        """To the utterance that is addressed. Saying more does not put the reply off."""
        self._owed = self._responses.addressed, self.wake_at or now + _PROMPTLY

    def advance(self, now: float) -> None:
        due = self.wake_at
        if self._owed and due is not None and not 0 < due - now <= _PROMPTLY + 1e-6:
            (utterance, _), self._owed = self._owed, None
            if self._agenda.orders:
                self._responses.address(utterance)
                self._responses.say("chat", "one_moment", "noted")


class Greetings:
    """Greets each person once, whether their name is said or read from a badge."""

    def __init__(self, interlocutors: Interlocutors, responses: ResponseGenerator) -> None:
        self._interlocutors, self._responses = interlocutors, responses
        self._due: dict[str, float | None] = {}  # for each named person here; None once greeted
        self._said = "", ""  # the id and name of who last said theirs, and may never be seen
        self._introduced = ""  # who last said their name, until memory shows it

    @property
    def wake_at(self) -> float | None:
        return min((at for at in self._due.values() if at is not None), default=None)

    def name_of(self, id: str) -> str:
        """Empty if it is not known."""
        person = self._interlocutors.find(id)
        return quoted(person.name) if person else self._said[1] * (id == self._said[0])

    def on_introduction(self, clause: Clause, person: str) -> None:
        kind: ReplyKind = "question" if clause.state == "taken" else "chat"
        key = _REPLIES.get(clause.state, "greet_by_name")
        self._responses.say(kind, key, "noted", name=quoted(clause.name))
        self._introduced = person
        if clause.state != "taken":
            self._said = person, quoted(clause.name)

    def advance(self, now: float) -> None:
        """Greets those who have got a name without a word."""
        named = {each.id: each.name for each in self._interlocutors.people if each.name}
        self._due = {id: self._due.get(id, now + _SPOKEN_WITHIN) for id in named}
        if self._introduced in self._due:
            self._due[self._introduced], self._introduced = None, ""
        for id, at in self._due.items():
            if at is not None and not 0 < at - now <= _SPOKEN_WITHIN + 1e-6:
                self._due[id] = None
                self._responses.volunteer("greet_by_name", to=id, name=quoted(named[id]))
