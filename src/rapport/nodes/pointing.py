"""The `pointing` node: camera images in, bodies, pointing rays and a scan of the way out."""

import math
from dataclasses import replace
from typing import Any

from rapport.core.bodies import Bodies, Pointing
from rapport.core.geometry import vec3
from rapport.core.things import Percepts, ViewCone
from rapport.ros.io.camera import CameraFeed
from rapport.ros.io.camera_scan import PERIOD, CameraScan
from rapport.ros.runtime.node import RapportNode, run_node
from rapport.vision.camera.depth_scan import has_blind_side
from rapport.vision.camera.views import Frame
from rapport.vision.people.landmarks import native_logs_hidden
from rapport.vision.watcher import Watcher

_TURNED = 0.15  # rad or m by which the view changes before it is told again
_RANGE = 8.0  # m


class PointingNode(RapportNode):
    """Runs a `Watcher` on a camera's newest images."""

    def __init__(self, **options: Any) -> None:
        super().__init__("pointing", **options)
        self._camera = CameraFeed(self)
        with native_logs_hidden():
            self._watcher = Watcher()
        self._anyone_there = False
        self._view: ViewCone | None = None
        self._publish_view = self.output("percepts", Percepts)
        self._publish_bodies = self.output("bodies", Bodies)
        self._publish_pointing = self.output("pointing", Pointing)
        self._publish_tentative = self.output("pointing/tentative", Pointing)
        self._scan: CameraScan | None = None
        if (base := self.wiring.base) and has_blind_side(base) and not self._camera.fixed:
            self._scan = CameraScan(self, self._camera.frames, base)

    def rest(self) -> float:
        return PERIOD if self._scan and self._scan.moving else super().rest()

    def is_idle(self) -> bool:
        return not self._anyone_there

    def tick(self, now: float) -> float | None:
        if capture := self._camera.take(now):
            self.guarded("camera/image_raw", lambda: self._watch(capture))
        wakes = self._camera.due(), self._scan.send(now) if self._scan else None
        return min((wake for wake in wakes if wake is not None), default=None)

    def close(self) -> None:
        self._watcher.close()

    def _tell_view(self, seen: Frame) -> None:
        """Only then can grounding tell someone who has left from someone who is out of view."""
        if (pose := seen.camera_pose) is None:
            return
        lens = seen.lens
        half_angle, last = math.atan(lens.width / 2 / lens.fx), self._view
        view = ViewCone(vec3(pose[:3, 3]), vec3(pose[:3, 2]), half_angle, _RANGE)
        now = view.origin + view.direction
        if last is None or math.dist(now, last.origin + last.direction) > _TURNED:
            self._view = view
            self._publish_view(Percepts(seen.stamp, (), self.get_name(), view))

    def _watch(self, seen: Frame) -> None:
        self._tell_view(seen)
        bodies, sure = self._watcher.see(seen)
        pointings = sure + self._watcher.candidates
        self._anyone_there = bool(bodies.bodies or pointings)
        if self._camera.fixed:
            bodies, pointings = self._camera.fixed.place(bodies, pointings)
        name = seen.frame_id if seen.camera_pose is None else bodies.frame
        self._publish_bodies(replace(bodies, frame=name))
        for index, pointing in enumerate(pointings):
            publish = self._publish_pointing if index < len(sure) else self._publish_tentative
            publish(replace(pointing, frame=name))
        if self._scan:  # last, since a scan also vouches that people were looked for
            self._scan.offer(seen)


def main() -> None:
    run_node(PointingNode)
