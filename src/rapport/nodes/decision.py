"""The `decision` node: statements in, tasks for the body and lines for the voice out."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from geometry_msgs.msg import PointStamped
from rapport_ros.action import Perform, Say
from rapport_ros.srv import Ground
from std_msgs.msg import Bool

from rapport.core.bodies import Pointing
from rapport.core.events import Event, Intention
from rapport.core.geometry import WORLD_FRAME
from rapport.core.speech import Line
from rapport.core.statements import Context, Statement
from rapport.core.tasks import Outcome, Stop, Task
from rapport.core.things import Knowledge
from rapport.decision.mind import Cancel, Effect, Glance, Mind
from rapport.decision.settings import load_settings
from rapport.nodes.base import LATCHED, RapportNode, run_node
from rapport.nodes.calls import ActionCaller, ServiceCaller
from rapport.nodes.messages import from_message, to_message, to_time

_SERVER_CHECK = 1.0  # s


class DecisionNode(RapportNode):
    def __init__(self) -> None:
        super().__init__("decision")
        language = self.parameter("language", "en", "For replies, until someone has spoken.")
        seed = self.parameter("seed", 0, "Seeds the choice of wording.")
        settings = self.parameter("settings", "", "Your own decision.yaml, or empty.")
        self._mind = mind = Mind(
            language, seed, load_settings(Path(settings) if settings else None)
        )
        self._context: Context | None = None
        self._intention: Intention | None = None
        self._body = ActionCaller(self, "perform", Perform)
        self._voice = ActionCaller(self, "say", Say)
        self._grounding = ServiceCaller(self, "ground", Ground)
        self._publish_context = self.output("context", Context, LATCHED)
        self._publish_intention = self.output("intention", Intention, LATCHED)
        self._publish_glance = self.output("glance", PointStamped)
        self._publish_stop = self.output("stop", Stop)
        self.listen("stop", Stop, lambda stop: mind.on_stop(stop, self.now()))
        self.listen("knowledge", Knowledge, mind.on_knowledge, LATCHED)
        self.listen("statement", Statement, mind.on_statement)
        self.listen("pointing", Pointing, lambda pointing: mind.on_pointing(pointing, self.now()))
        self.listen("hearing", Bool, lambda hearing: mind.on_hearing(hearing.data), LATCHED)

    def tick(self, now: float) -> float | None:
        if not self.lockstep:
            self._body.check_server()
            self._voice.check_server()
        while effects := self._mind.think(now):  # a call with no server fails on the spot
            for effect in effects:
                self._carry_out(effect)
        self._publish_state(now)
        if not self.lockstep and (self._body.busy or self._voice.busy):
            return now + _SERVER_CHECK
        return self._mind.wake_at

    def close(self) -> None:
        if self._body.busy:
            self._publish_stop(Stop(self.now(), self.get_name()))

    def _carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Event):
            self.report(effect)
        elif isinstance(effect, Line):
            self._voice.send(Say.Goal(line=to_message(effect)), lambda _: None)
        elif isinstance(effect, Task):
            self._body.send(Perform.Goal(task=to_message(effect)), partial(self._on_result, effect))
        elif isinstance(effect, Cancel):
            self._body.cancel()
        elif isinstance(effect, Glance):
            glance = PointStamped()
            glance.header.stamp, glance.header.frame_id = to_time(self.now()), WORLD_FRAME
            glance.point.x, glance.point.y, glance.point.z = effect.at
            self._publish_glance(glance)
        else:
            utterance, context = to_message(effect.utterance), to_message(effect.context)
            self._grounding.call(
                Ground.Request(utterance=utterance, context=context), self._on_read
            )

    def _on_result(self, task: Task, result: Any | None) -> None:
        outcome = result and self.guarded("perform", lambda: from_message(result.outcome, Outcome))
        self._mind.on_outcome(replace(outcome or Outcome("failed"), task_id=task.id), self.now())

    def _on_read(self, response: Any | None) -> None:
        statement = from_message(response.statement, Statement) if response else None
        self._mind.on_grounded(statement, self.now())

    def _publish_state(self, now: float) -> None:
        if self._context != self._mind.context:
            self._context = self._mind.context
            self._publish_context(self._context)
        intention = self._mind.intention
        if self._voice.busy:
            intention = replace(intention, activity="busy")
        if self._intention != intention:
            self._intention = intention
            self._publish_intention(replace(intention, stamp=now))


def main() -> None:
    run_node(DecisionNode)
