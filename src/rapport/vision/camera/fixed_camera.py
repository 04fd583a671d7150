"""A camera that is not on the robot: on a wall, or in a laptop."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rapport.core.bodies import FACE_AHEAD, VIEWPOINT, Bodies, Body, Landmark, Pointing
from rapport.core.errors import InputError
from rapport.core.geometry import Vec3, vec3
from rapport.core.vectors import Array

# Past these, a number is in another unit.
_LENGTHS = {"x": 300.0, "y": 300.0, "z": 20.0}  # m
_ANGLES = {"yaw": math.tau + 0.02, "tilt": math.pi + 0.01, "roll": math.tau + 0.02}
_SETTLING = 3.0  # s in which a step is taken back; quicker movement stays, to be read as posture


class FixedCamera:
    """A camera at a stated place in the world frame, in metres and radians.

    `pose` is the transform to the world from the optical frame. A positive tilt looks down,
    and a positive roll lowers the camera's right side.

    With `person_at`, the person in view is moved so that their eyes are there, and only their
    directions are real. That puts someone at a desk into a simulated room, however far from the
    camera they stand.
    """

    def __init__(
        self,
        position: Vec3,
        yaw: float,
        tilt: float,
        person_at: Vec3 | None = None,
        roll: float = 0.0,
    ) -> None:
        level = math.cos(tilt)
        ahead = np.array([level * math.cos(yaw), level * math.sin(yaw), -math.sin(tilt)])
        right = np.array([math.sin(yaw), -math.cos(yaw), 0.0])
        right = math.cos(roll) * right + math.sin(roll) * np.cross(ahead, right)
        self.pose: Array = np.eye(4)
        self.pose[:3] = np.column_stack([right, np.cross(ahead, right), ahead, position])
        self._person_at = person_at
        self._shift = np.zeros(3)
        self._body_id, self._stamp = "", 0.0

    @classmethod
    def parse(
        cls, pose: str, person_at: str = "", name: str = "camera_pose"
    ) -> "FixedCamera | None":
        """From "x y z yaw tilt [roll]" and "x y z", in metres and radians. None without a pose.

        `name` stands for the pose in errors.
        """
        if not pose.strip():
            return None
        form = "x y z yaw tilt" + (" roll" if len(pose.strip("[] ").split()) > 5 else "")
        x, y, z, yaw, tilt, *roll = parse_numbers(name, pose, form)
        eyes = vec3(parse_numbers("person_at", person_at, "x y z")) if person_at.strip() else None
        return cls((x, y, z), yaw, tilt, eyes, *roll)

    def place(
        self, bodies: Bodies, pointings: Sequence[Pointing]
    ) -> tuple[Bodies, tuple[Pointing, ...]]:
        """What was seen from `pose`, where it belongs. Any others keep their place by the first."""
        if self._person_at is None:
            return bodies, tuple(pointings)
        if bodies.bodies:
            self._follow(bodies.bodies[0], bodies.stamp, self._person_at)
        rays = tuple(
            replace(
                each,
                origin=self._person_at if each.body_id == self._body_id else self._at(each.origin),
            )
            for each in pointings
        )
        return replace(bodies, bodies=tuple(map(self._moved, bodies.bodies))), rays

    def _follow(self, body: Body, stamp: float, place: Vec3) -> None:
        known = body.id == self._body_id and stamp >= self._stamp
        share = 1 - math.exp((self._stamp - stamp) / _SETTLING) if known else 1.0
        self._shift += share * (np.subtract(place, body.position) - self._shift)
        self._body_id, self._stamp = body.id, stamp

    def _moved(self, body: Body) -> Body:
        marks = tuple(replace(mark, position=self._at(mark.position)) for mark in body.landmarks)
        if body.landmark(FACE_AHEAD):
            marks += (Landmark(VIEWPOINT, 0.5, 0.5, self._at(vec3(self.pose[:3, 3])), 0.0),)
        return replace(body, position=self._at(body.position), landmarks=marks)

    def _at(self, position: Vec3) -> Vec3:
        return vec3(self._shift + position)


def pose_text(pose: Array) -> str:
    """The `camera_pose` that gives this transform."""
    right, ahead = pose[:3, 0], pose[:3, 2]
    yaw, tilt = math.atan2(ahead[1], ahead[0]), -math.asin(np.clip(ahead[2], -1, 1))
    level = FixedCamera((0, 0, 0), yaw, tilt).pose
    roll = math.atan2(right @ level[:3, 1], right @ level[:3, 0])
    return " ".join(f"{round(each, 3) + 0:.3f}" for each in (*pose[:3, 3], yaw, tilt, roll))


def parse_numbers(name: str, text: str, form: str) -> list[float]:
    """As many numbers as `form` has words, in metres and radians."""
    try:
        numbers = [float(part.rstrip(",")) for part in text.strip("[] ").split()]
    except ValueError:
        numbers = []
    if len(numbers) != len(form.split()) or not all(map(math.isfinite, numbers)):
        raise InputError(f"{name} is {text[:60]!r}; give {form} in metres and radians")
    for word, number in zip(form.split(), numbers, strict=True):
        if abs(number) > _LENGTHS.get(word, math.inf):
            raise InputError(
                f"{name}: {word} is {number:g}, which seems to be in millimetres or centimetres; "
                "give it in metres"
            )
        if abs(number) > _ANGLES.get(word, math.inf):
            raise InputError(
                f"{name}: {word} is {number:g}, which seems to be in degrees; "
                f"give it in radians: {math.radians(number):.3f}"
            )
    return numbers
