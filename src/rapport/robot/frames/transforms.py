"""The tree of frames that TF describes."""

import math
from collections.abc import Iterator

import numpy as np

from rapport.core.errors import InputError
from rapport.core.timeline import Numbers, Timeline, lerp
from rapport.core.vectors import Array, pose_matrix

Pose = Array  # a 4x4 rigid transform

MAX_FRAMES = 2_000  # beyond which the longest silent are forgotten


class TransformTree:
    """Each frame's parent and recent transforms, in metres."""

    def __init__(self) -> None:
        self._above: dict[str, tuple[str, Timeline[Numbers], bool]] = {}

    def add(self, parent: str, child: str, stamp: float | None, numbers: Numbers) -> None:
        """`numbers` are x y z and a quaternion's x y z w. One without a stamp holds for ever."""
        parent, child = parent.lstrip("/"), child.lstrip("/")
        if not (all(abs(each) < 1e9 for each in numbers) and math.hypot(*numbers[3:]) > 1e-3):
            raise InputError(f"the transform to '{child[:60]}' must be finite, with a quaternion")
        known = self._above.pop(child, None)
        readings = known[1] if known and known[0] == parent else Timeline[Numbers]()
        readings.add(stamp or 0.0, numbers)
        self._above[child] = parent, readings, stamp is None
        if len(self._above) > MAX_FRAMES:
            moving = (name for name, (_, _, fixed) in self._above.items() if not fixed)
            del self._above[next(moving, child)]

    def ancestors(self, frame: str, stamp: float) -> Iterator[tuple[str, Pose]]:
        """The frame itself and each above it, with the frame's pose in that one."""
        pose, passed = np.eye(4), set()
        while frame not in passed:
            yield frame, pose
            passed.add(frame)
            if frame in self._above:
                frame, readings, _ = self._above[frame]
                pose = pose_matrix(readings.interpolated(stamp, _blend) or ()) @ pose


def _blend(before: Numbers, after: Numbers, share: float) -> Numbers:
    if np.dot(before[3:], after[3:]) < 0:  # the same rotation, the short way round
        after = [*after[:3], *(-each for each in after[3:])]
    return lerp(before, after, share)
