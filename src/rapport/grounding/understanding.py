"""All that the `grounding` node does with words and percepts, as a plain library."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rapport.core.errors import RapportError
from rapport.core.events import Event
from rapport.core.feelings import AffectState, Incident
from rapport.core.speech import Utterance
from rapport.core.statements import Context, Statement, steps_of
from rapport.core.tasks import Stop
from rapport.core.things import PERSON, ROBOT, Percepts
from rapport.grounding.addressing import Addressing
from rapport.grounding.claims import Claims
from rapport.grounding.hypotheses import likeliest_reading
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.memory import Memory
from rapport.language.cues import is_polite, is_stop

_LONGEST_ECHO = 2000  # characters of an utterance that are repeated in events and statements


class Understanding:
    """Set `context` and `affect` as they change. `changed` is raised whenever the memory does."""

    def __init__(self, interpreter: Interpreter, addressing: Addressing) -> None:
        self.memory = Memory()
        self.context = Context()
        self.affect = AffectState()
        self.changed = True
        self._interpreter, self._addressing = interpreter, addressing
        self._claims = Claims(self.memory, interpreter)
        self._last = Statement(Utterance(""))

    def hear(self, heard: Utterance, now: float) -> Iterator[Event | Stop | Statement]:
        """Yields a stop as soon as it is known, which is mostly before the parse.

        The utterance must have its id, times and language. Its statement comes last.
        """
        utterance = self._addressing.resolve(heard)
        mine, text = utterance.addressee_id == ROBOT, heard.text[:_LONGEST_ECHO]
        context = self.context if mine else Context()
        # A person's stop is for every robot, whichever is named. A robot's words stop none.
        may_stop = not self._addressing.is_robot(utterance.speaker_id)
        stop = Stop(utterance.stamp, "grounding", utterance.id)
        if may_stop and _sounds_like_stop(utterance):
            if mine:
                yield Event("heard", text=text, utterance_id=utterance.id)
            yield stop
            statement = self.read(utterance, context, now)
        else:
            read = partial(self.read, context=context, now=now)
            statement = likeliest_reading(utterance, read, answering=bool(context.among))
            if statement.utterance.text != utterance.text[:_LONGEST_ECHO]:
                text = statement.utterance.text
            if mine:
                yield Event("heard", text=text, utterance_id=utterance.id)
            if may_stop and any(s.act == "stop" and not s.negated for s in steps_of(statement)):
                yield stop
        claimant = utterance.speaker_id or PERSON
        claimed = self._claims.note(statement, claimant, self.affect.relationship(claimant).trust)
        if claimed and mine:  # an "it" in the same breath can now stand for what was claimed
            statement = self.read(statement.utterance, self.context, now)
        statement = self._in_place_of_its_beginning(statement)
        self.changed |= self._interpreter.learn(statement, self.memory) or claimed
        if mine:
            yield Event("understood", steps=steps_of(statement), utterance_id=utterance.id)
        elif claimed:
            yield Event("overheard", text=text, about=claimant, utterance_id=utterance.id)
        yield statement

    def read(self, utterance: Utterance, context: Context, now: float) -> Statement:
        """Changes nothing. It never raises, so that every utterance gets an answer."""
        try:
            statement = self._interpreter.interpret(utterance, self.memory, context)
            polite = bool(statement.clauses) and is_polite(utterance.text, utterance.language)
        except Exception as error:
            problem = str(error) if isinstance(error, RapportError) else f"internal: {error!r}"
            statement, polite = Statement(utterance, problem=problem), False
        short = replace(statement.utterance, text=utterance.text[:_LONGEST_ECHO])
        return replace(statement, utterance=short, stamp=now, polite=polite)

    def _in_place_of_its_beginning(self, statement: Statement) -> Statement:
        """Speech that went on after it seemed over comes again whole, and corrects the orders."""
        last, self._last = self._last, statement
        before, after = last.utterance, statement.utterance
        goes_on = before.speaker_id == after.speaker_id and after.stamp < before.end < after.end
        if not (goes_on and before.words and any(c.kind == "order" for c in last.clauses)):
            return statement
        clauses = (
            replace(c, correction=True) if c.kind == "order" else c for c in statement.clauses
        )
        return replace(statement, clauses=tuple(clauses))

    def perceive(self, percepts: Percepts) -> list[Incident]:
        """Returns the claims that these percepts prove true."""
        new = [thing.id for thing in percepts.things if thing.id not in self.memory.things]
        self.changed |= self.memory.perceive(percepts)
        things = self.memory.things
        return list(self._claims.confirm([things[id] for id in new if id in things]))

    def on_incident(self, incident: Incident) -> None:
        thing = self.memory.things.get(incident.object)
        if thing and incident.kind == "claim_false" and thing.claimed_by:
            self.changed |= self.memory.forget(thing.id)
        elif thing and (incident.kind == "state" or (incident.kind == "harm" and incident.states)):
            known = replace(thing, states=incident.states)
            self.changed |= self.memory.perceive(Percepts(thing.last_seen, (known,)))


def _sounds_like_stop(utterance: Utterance) -> bool:
    try:
        return is_stop(utterance.text[:_LONGEST_ECHO], utterance.language)
    except RapportError:  # an unknown language, which the statement will report
        return False
