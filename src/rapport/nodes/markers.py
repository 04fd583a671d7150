"""The `markers` node: what the robot believes and feels, for RViz; and clicks as pointing."""

import math
from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import PointStamped
from tf2_msgs.msg import TFMessage
from visualization_msgs.msg import MarkerArray

from rapport.core.bodies import Bodies, BodyAffects, Pointing
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.feelings import AffectState
from rapport.core.geometry import MAP_FRAME, ODOM_FRAME, WORLD_FRAME, WORLD_FRAMES, FloorPose
from rapport.core.speech import SpokenLine, Utterance
from rapport.core.statements import Statement
from rapport.core.things import Knowledge, Percepts
from rapport.robot.frames.rigid import IDENTITY, moved_point
from rapport.ros.io.localisation import Localisation
from rapport.ros.runtime.messages import position_of
from rapport.ros.runtime.node import LATCHED, SENSOR, RapportNode, run_node
from rapport.ros.runtime.scheduler import earliest
from rapport.tools.rviz.clicks import Clicks
from rapport.tools.rviz.layers import LAYERS, MarkerLayers
from rapport.tools.rviz.marker_messages import marker_array, transform_of


class MarkersNode(RapportNode):
    """Publishes a layer of markers whenever it changes."""

    def __init__(self, **options: Any) -> None:
        super().__init__("markers", **options)
        rate = self.parameter("rate", 10.0, "The most redrawings in a second.", (0.1, 60))
        wants_tf = self.parameter("odom_tf", False, "Publish odometry on `tf` too.")
        self._publish_tf = self.output("tf", TFMessage) if wants_tf else None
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
        self._localisation = Localisation(self, self._on_pose, unhurried=False, qos=SENSOR)
        self._localisation.on_shift.append(lambda _: drawing.start_afresh())
        self.listen("percepts", Percepts, self._placed(drawing.on_percepts), SENSOR)
        self.listen("bodies", Bodies, self._placed(drawing.on_bodies), SENSOR)
        self.listen("body_affect", BodyAffects, self._placed(drawing.on_body_affect), SENSOR)
        self.listen("pointing", Pointing, self._placed(drawing.on_pointing))
        self.listen("utterance", Utterance, self._placed(drawing.on_utterance))
        self.listen("statement", Statement, self._placed(self._on_statement))
        self.listen("voice/line", SpokenLine, self._placed(drawing.on_line))
        self.listen("events", Event, self._placed(drawing.on_event))
        self.listen("intention", Intention, self._on_intention, LATCHED)
        self.listen("clicked_point", PointStamped, self._on_click)

    def tick(self, now: float) -> float | None:
        for pointing in self._clicks.reports(now):
            self._publish_pointing(pointing)
        if not 0 <= now - self._drawn_at < self._interval:
            for name, shapes in self._drawing.changes(now).items():
                self._drawn_at = now
                self._layers[name](marker_array(shapes, self.world_frame))
        due = self._drawing.due(now)
        redraw_at = None if due is None else max(due, self._drawn_at + self._interval)
        return earliest(self._clicks.due, redraw_at)

    def close(self) -> None:
        for publish in self._layers.values():
            publish(marker_array((), self.world_frame))

    def _placed(self, handle: Callable[[Any, float], None]) -> Callable[[Any], None]:
        """Gives a handler the time, and spares it what is in another frame."""

        def listener(value: Any) -> None:
            if (frame := getattr(value, "frame", WORLD_FRAME)) != WORLD_FRAME:
                raise InputError(f"not drawn, as it is in '{frame}', not in '{self.world_frame}'")
            handle(value, self.now())

        return listener

    def _on_pose(self, pose: FloorPose, odometry: Any) -> None:
        self._drawing.on_pose(pose)
        if self._publish_tf:
            self._publish_tf(TFMessage(transforms=[transform_of(odometry)]))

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
        frame, way = click.header.frame_id.lstrip("/"), self._localisation.transform_from
        transform = way(frame) if frame in (MAP_FRAME, ODOM_FRAME) else IDENTITY
        if transform is None or frame not in WORLD_FRAMES:
            fix = f"set RViz's Fixed Frame to {self.world_frame}"
            raise InputError(f"the click is in '{frame}'; {fix}")
        at = moved_point(transform, position_of(click.point))
        thing = self._clicks.click(at, self._drawing.knowledge.things, self.new_id(), self.now())
        self.report(Event("pointed", text="with a click", object=thing.id if thing else ""))


def main() -> None:
    run_node(MarkersNode)
