"""Grounding, decision and emotion, wired as their nodes are."""

from collections.abc import Iterator
from dataclasses import replace

from rapport.affect.engine import Affect
from rapport.core.feelings import Incident
from rapport.core.speech import Line, Utterance
from rapport.core.statements import Statement
from rapport.core.tasks import Stop, Task
from rapport.core.things import Introduction, Percepts
from rapport.decision.mind import Mind
from rapport.decision.outputs import CancelTask, GroundRequest
from rapport.grounding.addressing import Addressing
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.pipeline import Understanding

_MOST_ROUNDS = 200


class WholeMind:
    def __init__(self, interpreter: Interpreter, seed: int = 0) -> None:
        self.grounding = Understanding(interpreter, Addressing("", ()))
        self.memory, self.affect, self.decision = self.grounding.memory, Affect(), Mind(seed=seed)

    def hear(self, utterance: Utterance, now: float) -> Statement:
        for result in self.grounding.hear(utterance, now):
            if isinstance(result, Stop):
                self.decision.on_stop(result, now)
            elif isinstance(result, Introduction):
                self.affect.introduce(result)
        assert isinstance(result, Statement)
        self.decision.on_statement(result)
        return result

    def perceive(self, percepts: Percepts) -> None:
        for incident in self.grounding.perceive(percepts):
            self._feel(incident, percepts.stamp)

    def report(self, incident: Incident, now: float) -> None:
        """One from the body."""
        self.decision.on_incident(incident)
        self._feel(incident, now)

    def think(self, now: float) -> Iterator[Line | Task | CancelTask]:
        for _ in range(_MOST_ROUNDS):
            self._share(now)
            outputs = self.decision.think(now)
            self.grounding.context = self.decision.context
            if not outputs:
                return
            for output in outputs:
                if isinstance(output, GroundRequest):
                    read = self.grounding.read(output.utterance, output.context, now)
                    self.decision.on_grounded(read, now)
                elif isinstance(output, Incident):
                    self._feel(replace(output, stamp=now), now)
                elif isinstance(output, Line | Task | CancelTask):
                    yield output
        raise AssertionError(f"the mind never stops thinking: {outputs}")

    def _feel(self, incident: Incident, now: float) -> None:
        self.grounding.on_incident(incident)
        self.affect.feel(incident, now)

    def _share(self, now: float) -> None:
        if self.grounding.changed:
            self.grounding.changed = False
            knowledge = self.memory.snapshot(now)
            self.decision.on_knowledge(knowledge, now)
            self.affect.observe(knowledge.things, now)
            self.affect.meet(knowledge.people)
        self.grounding.affect = state = self.affect.state(now)
        self.decision.on_affect(state)
