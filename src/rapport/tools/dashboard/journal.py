"""What was said, and all that is needed to explain each command afterwards."""

import itertools
from collections import deque
from dataclasses import dataclass, field

from rapport.core.events import Event
from rapport.core.feelings import AffectState, Attitude, Incident
from rapport.core.statements import Reference, Statement
from rapport.core.things import Knowledge, Thing
from rapport.core.timeline import Timeline

MAX_EXCHANGES = 1000
MAX_ENTRIES = 3000

_MAX_EVENTS = 12  # of one exchange
_SETTLING = 0.5  # s after a reply in which the feelings that go with it arrive
_RECENT = 32  # messages by which one topic may run ahead of another
_STRENGTHENED = 0.02
_FINALITY = {"refusal": 0, "question": 2}


@dataclass(frozen=True)
class Origin:
    """When an attitude last grew, and by which incident, where an emotion still told of it."""

    stamp: float
    incident: Incident | None


@dataclass(frozen=True)
class Feelings:
    """An affect state, with the origin of each attitude by its kind and name."""

    affect: AffectState = field(default_factory=AffectState)
    origins: dict[tuple[str, str], Origin] = field(default_factory=dict)

    def then(self, affect: AffectState) -> "Feelings":
        before = {(each.kind, each.name): abs(each.value) for each in self.affect.attitudes}
        origins: dict[tuple[str, str], Origin] = {}
        for attitude in affect.attitudes:
            key = attitude.kind, attitude.name
            causes = (e.cause for e in affect.emotions if _explains(e.cause, attitude))
            incident = max(causes, key=lambda cause: cause.stamp, default=None)
            if abs(attitude.value) <= before.get(key, -1.0) + _STRENGTHENED:
                origin = self.origins.get(key)
            elif incident or self.affect.enabled:
                origin = Origin((incident and incident.stamp) or affect.stamp, incident)
            else:
                origin = None  # it was there before anyone watched
            if origin:
                origins[key] = origin
        return Feelings(affect, origins)


def _explains(incident: Incident, attitude: Attitude) -> bool:
    named = (incident.object,) if attitude.kind == "object" else incident.states
    return incident.kind == attitude.cause and attitude.name in named


@dataclass(eq=False)
class Exchange:
    """One utterance, and what came of it. `feelings` and `things` are as at the verdict."""

    number: int
    stamp: float
    text: str
    heard: bool = False
    statement: Statement | None = None
    events: list[Event] = field(default_factory=list)
    feelings: Feelings = field(default_factory=Feelings)
    things: tuple[Thing, ...] = ()
    answers: "Exchange | None" = None  # the order whose question this settled

    @property
    def references(self) -> list[Reference]:
        clauses = self.statement.clauses if self.statement else ()
        return [each for clause in clauses for each in (clause.object, clause.target) if each]

    @property
    def verdict(self) -> Event | None:
        """The refusal, or else the first reply that is not a question, if there is one."""
        replies = [event for event in self.events if event.event == "said"]
        return min(replies, key=lambda reply: _FINALITY.get(reply.kind, 1), default=None)


@dataclass(frozen=True)
class JournalEntry:
    """A numbered event."""

    number: int
    event: Event
    exchange: int  # its number, or 0 for none


class Journal:
    """Groups events and statements into exchanges. Topics may come in any order."""

    def __init__(self) -> None:
        self.entries: deque[JournalEntry] = deque(maxlen=MAX_ENTRIES)
        self.exchanges: deque[Exchange] = deque(maxlen=MAX_EXCHANGES)
        self._by_id: dict[str, Exchange] = {}
        self._entry_numbers, self._exchange_numbers = itertools.count(1), itertools.count(1)
        self.feelings, self.knowledge = Feelings(), Knowledge()  # the newest
        self._feelings, self._knowledge = Timeline[Feelings](_RECENT), Timeline[Knowledge](_RECENT)
        self._feelings.add(0.0, self.feelings)
        self._knowledge.add(0.0, self.knowledge)
        self._unsettled: deque[Exchange] = deque(maxlen=4)

    def exchange(self, number: int) -> Exchange | None:
        index = number - self.exchanges[0].number if self.exchanges else -1
        return self.exchanges[index] if 0 <= index < len(self.exchanges) else None

    def on_event(self, event: Event) -> None:
        exchange = self._by_id.get(event.utterance_id)
        if event.event == "heard":
            if exchange is None or exchange.heard:  # each simulated run has the same ids
                exchange = self._open(event.utterance_id, event.stamp, event.text)
            exchange.heard = True
        elif exchange and event.event in ("said", "did") and len(exchange.events) < _MAX_EVENTS:
            self._link_answer(exchange)
            exchange.events.append(event)
            if exchange.verdict is event:
                self._unsettled.append(exchange)
                self._settle(exchange)
        number = exchange.number if exchange else 0
        self.entries.append(JournalEntry(next(self._entry_numbers), event, number))

    def on_statement(self, statement: Statement) -> None:
        utterance = statement.utterance
        exchange = self._by_id.get(utterance.id)
        if exchange is None or exchange.statement:
            exchange = self._open(utterance.id, statement.stamp, utterance.text)
        exchange.statement = statement
        self._settle(exchange)

    def on_affect(self, affect: AffectState) -> bool:
        """Returns whether that changed an exchange, as does `on_knowledge`."""
        if affect.stamp < self.feelings.affect.stamp - _SETTLING:
            self._unsettled.clear()  # they belong to a run that is over
        self.feelings = self.feelings.then(affect)
        self._feelings.add(affect.stamp, self.feelings)
        return self._settle_around(affect.stamp)

    def on_knowledge(self, knowledge: Knowledge) -> bool:
        if knowledge.stamp < self.knowledge.stamp - _SETTLING:
            self._unsettled.clear()
        self.knowledge = knowledge
        self._knowledge.add(knowledge.stamp, knowledge)
        return self._settle_around(knowledge.stamp)

    def _open(self, utterance_id: str, stamp: float, text: str) -> Exchange:
        exchange = Exchange(next(self._exchange_numbers), stamp, text)
        self.exchanges.append(exchange)
        self._by_id.pop(utterance_id, None)
        if utterance_id:
            self._by_id[utterance_id] = exchange
        if len(self._by_id) > MAX_EXCHANGES:
            del self._by_id[next(iter(self._by_id))]
        return exchange

    def _link_answer(self, order: Exchange) -> None:
        """What follows an answer is reported under the order that was asked about."""
        newest, asked = self.exchanges[-1], order.events and order.events[-1].kind == "question"
        if asked and newest is not order and not newest.events and not order.answers:
            newest.answers = order
            order.events.append(Event("heard", newest.stamp, text=newest.text))

    def _settle_around(self, stamp: float) -> bool:
        due = [
            exchange
            for exchange in self._unsettled
            if exchange.verdict and stamp <= exchange.verdict.stamp + _SETTLING
        ]
        for exchange in due:
            self._settle(exchange)
        return bool(due)

    def _settle(self, exchange: Exchange) -> None:
        if verdict := exchange.verdict:
            meant = {r.id for each in exchange.references for r in (*each.chosen, *each.rivals)}
            things = (self._knowledge.held(verdict.stamp) or self.knowledge).things
            exchange.things = tuple(thing for thing in things if thing.id in meant)
            exchange.feelings = self._feelings.held(verdict.stamp + _SETTLING) or self.feelings
