"""Tells a node where the base is in the world, and brings its inputs into the world frame."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from nav_msgs.msg import Odometry
from tf2_msgs.msg import TFMessage

from rapport.core.errors import InputError
from rapport.core.geometry import MAP_FRAME, ODOM_FRAME, WORLD_FRAME, FloorPose
from rapport.core.speech import Audio, Utterance
from rapport.core.things import Knowledge, Percepts
from rapport.robot.frames.rigid import IDENTITY, moved
from rapport.robot.frames.world_frame import OdometryReading, Shift, WorldFrame
from rapport.ros.io.odometry import pose_of, reading_of
from rapport.ros.io.transforms import BACKLOG, STATIC, MapToOdom, tf_topics
from rapport.ros.runtime.node import LAST_BEST_EFFORT, RapportNode

OnPose = Callable[[FloorPose, Any], object]

_SILENCE = 1.5  # s without odometry, after which its publisher may be another
_HELD = 50  # percepts in `map` that wait for its transform
_STARTING = 2.0  # s for which a simulator's percepts may be ahead of its transform
_NO_MAP = (
    f"positions are in '{MAP_FRAME}', but TF has no '{MAP_FRAME}' to '{ODOM_FRAME}'; "
    f"start the localiser and give it the robot's pose, or send them in '{ODOM_FRAME}'"
)


class Localisation:
    """For each nav_msgs/Odometry, calls `on_pose` with the base in the world and the message.

    A node has at most one. From then on, what the node hears in `odom` or `map` reaches its
    handlers in `WORLD_FRAME`, and what it publishes in `WORLD_FRAME` is stamped with `frame`.

    Each of `on_shift` is called when the world's coordinates break, before the next `on_pose`.
    `unhurried` is as for `RapportNode.listen`.
    """

    def __init__(
        self,
        node: RapportNode,
        on_pose: OnPose,
        unhurried: bool | Callable[[], bool] = True,
        qos: Any = LAST_BEST_EFFORT,
    ) -> None:
        self.world = WorldFrame()
        self.on_shift: list[Callable[[Shift], object]] = []
        self._node, self._on_pose = node, on_pose
        self._map = MapToOdom(self.world)
        self._odometry: Any = None
        self._heard_at, self._source = -math.inf, ""
        self._lives: set[str] = set()
        self._held: deque[tuple[float, Callable[[], None]]] = deque(maxlen=_HELD)
        self._knowledge: dict[Any, Callable[[], None]] = {}  # the last, to be given again
        node.world_frame, node.deliver = self.frame, self._deliver
        moving, static = tf_topics(node)
        node.listen(static, TFMessage, partial(self._on_tf, True), STATIC, raw=True)
        if node.lockstep:
            node.listen(moving, TFMessage, partial(self._on_tf, False), BACKLOG, raw=True)
        else:
            self._map.subscribe(node, moving)
        self._odom = node.listen("odom", Odometry, self._on_odometry, qos, unhurried=unhurried)

    @property
    def frame(self) -> str:
        """The world's: "map" or "odom"."""
        return self.world.frame

    def transform_from(self, frame: str) -> FloorPose | None:
        """To the world from "odom" or "map". None for a `map` that nothing has placed."""
        if frame == MAP_FRAME and self.frame != MAP_FRAME:
            self.refresh()  # the sender may have heard of it first
        transform = self.world.transform_from(frame)
        standing = not (self._node.wiring.base or self.world.reading)
        return transform or (IDENTITY if standing else None)

    def refresh(self) -> None:
        """Reads TF now, without waiting for the next odometry."""
        idle = self._node.lockstep and self._node.now() - self._heard_at >= _SILENCE
        if idle and self.frame == MAP_FRAME:
            return  # an idle simulator sends nothing, but its `map` has not ceased
        if self._update(None) and (pose := self.world.pose):
            self._on_pose(pose, self._odometry)

    def _on_odometry(self, odometry: Any) -> None:
        now, pose = self._node.now(), pose_of(odometry)
        if not self._node.lockstep and not (self._source and now - self._heard_at < _SILENCE):
            publishers = self._node.get_publishers_info_by_topic(self._odom.topic_name)
            lives = {bytes(each.endpoint_gid).hex() for each in publishers}
            # Only a new one counts, as one that was killed stays listed for a while.
            self._source, self._lives = max(lives - self._lives, default=self._source), lives
        self._odometry, self._heard_at = odometry, now
        self._map.note_odometry(odometry)
        self._update(reading_of(odometry, now, self._source))
        self._on_pose(self.world.pose or pose, odometry)

    def _on_tf(self, static: bool, serialised: bytes) -> None:
        stamp, last = self._map.note(serialised, self._node.now(), static), self._odometry
        if self._node.lockstep and last and last.header.stamp == stamp:
            self._on_odometry(last)  # it came first, in the same turn

    def _update(self, reading: OdometryReading | None) -> Shift | None:
        self._node.guarded("tf", partial(self._map.read, self._node.now()))
        if (shift := self.world.update(self._node.now(), reading)) is None:
            return None
        self._node.world_frame = self.frame
        again = list(self._knowledge.values()) if shift.kind in ("map", "odom") else []
        while self._held and self.frame == MAP_FRAME:
            again.append(self._held.popleft()[1])
        for callback in self.on_shift:
            self._node.guarded("tf", partial(callback, shift))
        for work in again:
            self._node.guarded("tf", work)
        return shift

    def _deliver(self, value: Any, handler: Callable[[Any], object]) -> None:
        frame = getattr(value, "frame", WORLD_FRAME).lstrip("/")
        frame = ODOM_FRAME if frame == self._map.odom_frame else frame
        if frame not in (MAP_FRAME, ODOM_FRAME):
            handler(value)
            return
        transform, again = self.transform_from(frame), partial(self._deliver, value, handler)
        if isinstance(value, Knowledge):
            self._knowledge[handler] = again
        if transform:
            handler(moved(transform, replace(value, frame=WORLD_FRAME)))
        elif isinstance(value, Utterance | Audio):  # a stop must not wait for a transform
            handler(replace(value, direction=None, frame=WORLD_FRAME))
        elif not isinstance(value, Knowledge):
            now = self._node.now()
            if isinstance(value, Percepts):  # a source may tell of a thing only once
                self._held.append((now, again))
                if not self._node.on_hardware and now - self._held[0][0] < _STARTING:
                    return
            raise InputError(_NO_MAP)
