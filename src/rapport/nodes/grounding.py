"""The `grounding` node: utterances in, statements about remembered things out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from nav_msgs.msg import Odometry
from rapport_ros.srv import Ground

from rapport.core.bodies import Bodies, Pointing
from rapport.core.errors import InputError, RapportError
from rapport.core.events import Event
from rapport.core.geometry import WORLD_FRAME
from rapport.core.speech import Utterance
from rapport.core.statements import Context, Statement, steps_of
from rapport.core.tasks import Stop
from rapport.core.things import Knowledge, Percepts
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.memory import Memory
from rapport.language.cues import is_stop
from rapport.nodes.base import LATCHED, SENSOR, RapportNode, run_node
from rapport.nodes.messages import from_message, to_message
from rapport.nodes.odometry import pose_of

_LONGEST_ECHO = 2000  # characters of an utterance that are repeated in events and statements


class GroundingNode(RapportNode):
    def __init__(self) -> None:
        super().__init__("grounding")
        self._language = self.parameter("language", "en", "For utterances that name none.")
        concepts = self.parameter("concepts", "", "A file of your own concepts, or empty.")
        self._interpreter = Interpreter(self._language, [Path(concepts)] if concepts else [])
        self._memory = Memory()
        self._context = Context()
        self._changed = True
        self._publish_statement = self.output("statement", Statement)
        self._publish_knowledge = self.output("knowledge", Knowledge, LATCHED)
        self._publish_stop = self.output("stop", Stop)
        self.listen("percepts", Percepts, self._remembering(self._memory.perceive))
        self.listen("bodies", Bodies, self._remembering(self._memory.see))
        self.listen("pointing", Pointing, self._remembering(self._note_pointing))
        self.listen("odom", Odometry, self._on_odometry, SENSOR)
        self.listen("context", Context, self._on_context, LATCHED)
        self.listen("utterance", Utterance, self._on_utterance)
        self.create_service(Ground, "ground", self._on_ground)

    def tick(self, now: float) -> None:
        if self._changed:
            self._changed = False
            self._publish_knowledge(self._memory.snapshot(now))

    def _remembering(self, remember: Callable[[Any], bool]) -> Callable[[Any], None]:
        def handle(seen: Percepts | Bodies | Pointing) -> None:
            if seen.frame != WORLD_FRAME:
                raise InputError(f"positions are in '{seen.frame}'; send them in '{WORLD_FRAME}'")
            self._changed |= remember(seen)

        return handle

    def _note_pointing(self, pointing: Pointing) -> bool:
        stamp = pointing.stamp or self.now()
        start, end, name = pointing.start or stamp, pointing.end or stamp, pointing.id
        timed = replace(pointing, stamp=stamp, start=start, end=end, id=name or self.new_id())
        self._memory.note_pointing(timed)
        return False

    def _on_odometry(self, odometry: Any) -> None:
        self._memory.robot = pose_of(odometry)

    def _on_context(self, context: Context) -> None:
        self._context = context

    def _on_utterance(self, utterance: Utterance) -> None:
        if utterance.partial:
            return
        utterance = self._completed(utterance)
        text = utterance.text[:_LONGEST_ECHO]
        self.report(Event("heard", text=text, utterance_id=utterance.id))
        stop = Stop(utterance.stamp, self.get_name(), utterance.id)
        stopped = self.guarded("utterance", lambda: is_stop(text, utterance.language))
        if stopped:  # before the parse, which takes longer
            self._publish_stop(stop)
        statement = self._interpret(utterance, self._context)
        steps = steps_of(statement)
        if not stopped and any(step.act == "stop" and not step.negated for step in steps):
            self._publish_stop(stop)
        self._changed |= self._interpreter.learn(statement, self._memory)
        self.tick(self.now())  # so that whoever acts on the statement knows what it refers to
        self.report(Event("understood", steps=steps, utterance_id=utterance.id))
        self._publish_statement(statement)

    def _on_ground(self, request: Any, response: Any) -> Any:
        try:
            utterance = self._completed(from_message(request.utterance, Utterance))
            statement = self._interpret(utterance, from_message(request.context, Context))
        except InputError as error:
            statement = Statement(Utterance(""), problem=str(error))
        response.statement = to_message(statement)
        return response

    def _completed(self, utterance: Utterance) -> Utterance:
        stamp = utterance.stamp or self.now()
        return replace(
            utterance,
            id=utterance.id or self.new_id(),
            stamp=stamp,
            end=max(utterance.end, stamp),
            language=utterance.language or self._language,
        )

    def _interpret(self, utterance: Utterance, context: Context) -> Statement:
        """Always gives a statement, so that every utterance gets an answer."""
        try:
            statement = self._interpreter.interpret(utterance, self._memory, context)
        except Exception as error:
            problem = str(error) if isinstance(error, RapportError) else f"internal: {error!r}"
            self.get_logger().warning(f"utterance: {problem}")
            statement = Statement(utterance, problem=problem)
        short = replace(statement.utterance, text=utterance.text[:_LONGEST_ECHO])
        return replace(statement, utterance=short, stamp=self.now())


def main() -> None:
    run_node(GroundingNode)
