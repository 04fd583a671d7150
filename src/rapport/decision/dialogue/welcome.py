"""Greeting those who walk up, and noticing them leave."""

import math
from dataclasses import dataclass
from typing import TypeVar

from rapport.core.conversation import Engagement
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.hold import Hold
from rapport.decision.outputs import Glance, Outbox
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.beliefs import Beliefs

_PAUSE = 0.5  # s in which they may speak first
_UNDERSTOOD_IN = 2.0  # s from the end of a sound until its words are known
_TOO_LATE = 8.0  # s after they came
_EXCHANGE = 15.0  # s after someone's words, in which a remark to another would cut in
_STILL_TALKING = 120.0  # s after their words, in which a goodbye still belongs to the talk
_AGAIN = 60.0  # s before the same person is greeted again
_REMEMBERED = 100  # people

_T = TypeVar("_T")


@dataclass
class Welcome:
    """Says hello and goodbye unasked, but only while the robot has nothing else in hand."""

    _agenda: Agenda
    _beliefs: Beliefs
    _hold: Hold
    _responses: ResponseGenerator
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._due: dict[str, tuple[float, float]] = {}  # when they came, and when to greet them
        self._greeted: dict[str, float] = {}  # from when it may be done again
        self._names: dict[str, str] = {}
        self._spoken_to = "", -math.inf
        self._hearing = False

    @property
    def wake_at(self) -> float | None:
        return min((at for _, at in self._due.values()), default=None)

    def advance(self, now: float) -> None:
        for each in self._beliefs.interlocutors.people:
            if each.name and each.id not in self._names:  # `Greetings` answers a new name
                self._names = _with(self._names, each.id, each.name)
                self._greeted = _with(self._greeted, each.id, now + _AGAIN)
        for person, (came_at, at) in list(self._due.items()):
            if not 0 <= now - came_at < _TOO_LATE:
                del self._due[person]
            elif self._hearing:
                self._due[person] = came_at, now + _UNDERSTOOD_IN
            elif now >= at - 1e-6:
                del self._due[person]
                self._greet(person, now)

    def on_engagement(self, engagement: Engagement, now: float) -> None:
        person, cues = engagement.person_id, {axis.name for axis in engagement.axes if axis.value}
        self._due.pop(person, None)
        if "left" in cues:
            self._see_off(person, now, "talked" in cues and "parted" not in cues)
        elif "forgotten" in cues:
            self._names.pop(person, None)
        elif "arrived" in cues and "talked" not in cues and len(self._due) < _REMEMBERED:
            self._due[person] = now, now + _PAUSE

    def on_hearing(self, hearing: bool) -> None:
        self._hearing = hearing

    def spoken_to(self, person: str, now: float) -> None:
        self._spoken_to = person, now

    def _greet(self, person: str, now: float) -> None:
        there = self._beliefs.interlocutors.find(person)
        talking = abs(now - self._spoken_to[1]) < _EXCHANGE
        if there is None or talking or self._is_busy() or now < self._greeted.get(person, now):
            return
        # One hello serves those who come together.
        for each in (person, *self._due):
            self._greeted = _with(self._greeted, each, math.inf)
        self._outbox.request(Glance(there.position))
        self._responses.volunteer("on_approach", "on_greeting", to=person, name=quoted(there.name))

    def _see_off(self, person: str, now: float, owed: bool) -> None:
        if person in self._greeted:
            self._greeted[person] = now + _AGAIN
        (last, at), name = self._spoken_to, quoted(self._names.get(person, ""))
        with_another = last != person and abs(now - at) < _EXCHANGE
        if owed and abs(now - at) < _STILL_TALKING and not (with_another or self._is_busy()):
            self._responses.volunteer("on_leaving", "on_farewell", to=person, name=name)

    def _is_busy(self) -> bool:
        return bool(self._agenda.orders or self._hold.active)


def _with(known: dict[str, _T], person: str, value: _T) -> dict[str, _T]:
    return dict([*known.items(), (person, value)][-_REMEMBERED:])
