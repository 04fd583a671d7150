"""The `markers` node: what the robot believes and feels, for RViz; and clicks as pointing."""

import math
from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import PointStamped
from nav_msgs.msg import Odometry
from visualization_msgs.msg import MarkerArray

from rapport.core.bodies import Bodies, BodyAffects, Pointing
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.feelings import AffectState
from rapport.core.geometry import WORLD_FRAME
from rapport.core.speech import SpokenLine, Utterance
from rapport.core.statements import Statement
from rapport.core.things import Knowledge, Percepts
from rapport.ros.io.odometry import pose_of
from rapport.ros.runtime.messages import position_of
from rapport.ros.runtime.node import LATCHED, SENSOR, RapportNode, run_node
from rapport.ros.runtime.scheduler import earliest
from rapport.tools.rviz.clicks import Clicks
from rapport.tools.rviz.layers import LAYERS, MarkerLayers
from rapport.tools.rviz.marker_messages import marker_array, transform_of

_NO_TF = (
    "tf2_msgs is not installed, so RViz cannot place the robot's model; "
    "it is not on PyPI: install ros-jazzy-tf2-msgs, and build with colcon"
)


class MarkersNode(RapportNode):
    """Publishes a layer of markers whenever it changes."""

    def __init__(self, **options: Any) -> None:
        super().__init__("markers", **options)
        rate = self.parameter("rate", 10.0, "The most redrawings in a second.", (0.1, 60))
        wants_tf = self.parameter("odom_tf", False, "Publish odometry on `tf` too.")
        self._publish_tf = self._tf_output() if wants_tf else None
        self._interval, self._drawn_at = 1 / rate, -math.inf
        self._drawing = drawing = MarkerLayers()
        self._clicks = Clicks()
        self._asking = False
        self._layers = {
            name: self.output(f"markers/{name}", MarkerArray, LATCHED) for name in LAYERS
        }
        self._publish_pointing = self.output("pointing", Pointing)
        self.listen("knowledge", Knowledge, drawing.on_knowledge, LATCHED)
        self.listen("affect", AffectState, drawing.on_affect, LATCHED)
        self.listen("odom", Odometry, self._on_odometry, SENSOR)
        self.listen("percepts", Percepts, self._placed(drawing.on_percepts), SENSOR)
        self.listen("bodies", Bodies, self._placed(drawing.on_bodies), SENSOR)
        self.listen("body_affect", BodyAffects, self._placed(drawing.on_body_affect), SENSOR)
        self.listen("pointing", Pointing, self._placed(drawing.on_pointing))
        self.listen("utterance", Utterance, self._placed(drawing.on_utterance))
        self.listen("statement", Statement, self._placed(self._on_statement))
        self.listen("voice/line", SpokenLine, self._placed(drawing.on_line))
        self.listen("intention", Intention, self._on_intention, LATCHED)
        self.listen("clicked_point", PointStamped, self._on_click)

    def tick(self, now: float) -> float | None:
        for pointing in self._clicks.reports(now):
            self._publish_pointing(pointing)
        if not 0 <= now - self._drawn_at < self._interval:
            for name, shapes in self._drawing.changes(now).items():
                self._drawn_at = now
                self._layers[name](marker_array(shapes))
        due = self._drawing.due(now)
        redraw_at = None if due is None else max(due, self._drawn_at + self._interval)
        return earliest(self._clicks.due, redraw_at)

    def close(self) -> None:
        for publish in self._layers.values():
            publish(marker_array(()))

    def _placed(self, handle: Callable[[Any, float], None]) -> Callable[[Any], None]:
        """Gives a handler the time, and spares it what is in another frame."""

        def listener(value: Any) -> None:
            if (frame := getattr(value, "frame", WORLD_FRAME)) != WORLD_FRAME:
                raise InputError(f"not drawn, as it is in '{frame}' and not in '{WORLD_FRAME}'")
            handle(value, self.now())

        return listener

    def _tf_output(self) -> Callable[[Any], None] | None:
        try:
            from tf2_msgs.msg import TFMessage
        except ImportError:
            self.setup_problems["tf"] = _NO_TF
            return None
        publish = self.output("tf", TFMessage)
        return lambda transform: publish(TFMessage(transforms=[transform]))

    def _on_odometry(self, odometry: Any) -> None:
        self._drawing.on_pose(pose_of(odometry))
        if self._publish_tf:
            self._publish_tf(transform_of(odometry))

    def _on_statement(self, statement: Statement, now: float) -> None:
        self._drawing.on_statement(statement, now)
        self._clicks.on_words(statement.utterance.end, now)

    def _on_intention(self, intention: Intention) -> None:
        """A click alone may have answered the robot's question."""
        if self._asking and any(goal.name == "obey" for goal in intention.goals):
            self._asking = False
            self._clicks.on_words(self.now(), self.now())
        elif intention.activity != "busy":
            self._asking = intention.activity == "waiting"

    def _on_click(self, click: Any) -> None:
        if (frame := click.header.frame_id.lstrip("/")) not in ("", WORLD_FRAME):
            raise InputError(f"the click is in '{frame}'; set RViz's Fixed Frame to {WORLD_FRAME}")
        at = position_of(click.point)
        thing = self._clicks.click(at, self._drawing.knowledge.things, self.new_id(), self.now())
        self.report(Event("pointed", text="with a click", object=thing.id if thing else ""))


def main() -> None:
    run_node(MarkersNode)
