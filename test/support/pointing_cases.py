"""Random people, views, pointings and other poses. For tests and benchmarks."""

import math
from dataclasses import dataclass, replace

import numpy as np
from support.studio import LENS, camera_pose

from rapport.core.geometry import FloorPose
from rapport.sim.figure import Bearing, PersonPose, skeleton_of
from rapport.sim.figure_shapes import HAND_LENGTH, FigurePart, FigureSkeleton
from rapport.sim.looks import Looks
from rapport.sim.manner import random_manner

SKINS = [(0.94, 0.76, 0.66), (0.87, 0.64, 0.5), (0.68, 0.48, 0.33), (0.42, 0.28, 0.2)]
HAIRS = [(0.23, 0.14, 0.09), (0.07, 0.06, 0.06), (0.72, 0.58, 0.3), (0.6, 0.6, 0.6)]
POSTURES = ("standing", "dejected", "cheering", "threatening")
_OUT, _UP = ((0.05, 1, 0), (0.1, 1, 0.05)), ((0, 0.2, 1), (0, 0, 1))
_SHRUG, _AKIMBO = ((0, 0.3, -1), (0.7, 0.7, 0.1)), ((-0.2, 0.7, -0.7), (0.2, -0.6, -0.7))
_FORWARD = ((0.15, 0.1, -1), (1, -0.1, 0))
_ON_KNEE = ((0.0, 0.0, -1), (1, -0.2, -0.6))
OTHER_POSES = {
    "waving": Bearing(right=((0.3, 0.8, -0.4), (0.1, 0.25, 1))),
    "hand up": Bearing(left=_UP),
    "stretching": Bearing(_UP, _UP),
    "two arms out": Bearing(_OUT, _OUT),
    "shrugging": Bearing(_SHRUG, _SHRUG),
    "hand on hip": Bearing(left=_AKIMBO),
    "hand on chest": Bearing(right=((0.25, 0.15, -1), (0.35, -0.85, 0.45))),
    "arms crossed": Bearing(*(((0.35, 0.1, -1), (0.3, -1, rise)) for rise in (0.1, 0.3))),
    "carrying": Bearing(_FORWARD, _FORWARD),
}


@dataclass(frozen=True, eq=False)
class Case:
    """`kind` is a style of pointing, or the name of another pose, which has no `target`."""

    kind: str
    skeleton: FigureSkeleton
    camera: np.ndarray
    target: tuple | None = None


def random_looks(random):
    return Looks(
        size=random.uniform(0.87, 1.1),
        girth=random.uniform(0.9, 1.3),
        arm_length=random.normal(0.97, 0.03),
        skin=SKINS[random.integers(4)],
        hair=HAIRS[random.integers(4)],
        shirt=tuple(random.uniform(0.05, 0.85, 3)),
        trousers=tuple(random.uniform(0.05, 0.4, 3)),
        long_sleeves=random.random() < 0.5,
    )


def random_view(random):
    """A person at the origin who faces roughly along x, where the camera is. One in seven sits."""
    stance, seated = FloorPose(0, 0, random.normal(0, 0.25)), random.random() < 1 / 7
    yaw, tilt = math.pi + random.normal(0, 0.1), random.normal(0, 0.04)
    camera = camera_pose(x=random.uniform(1.2, 4.0), yaw=yaw, tilt=tilt)
    return PersonPose(stance, seated=seated, looks=random_looks(random)), camera


def random_pointing(random, style):
    """At the floor, a table or a shelf, all round but mostly in front, with the hand in frame."""
    while True:
        person, camera = random_view(random)
        bearing, distance = random.vonmises(0, 1), random.uniform(1, 3)
        height = float(random.choice([0, 0.7, 0.7, 1.5]))
        target = distance * math.cos(bearing), distance * math.sin(bearing), height
        person = replace(person, point_at=target, raised=1.0, style=style)
        skeleton = skeleton_of(replace(person, manner=random_manner(random)))
        (arm,) = (arm for arm in skeleton.arms if arm.grip == "point")
        x, y, z = (skeleton.in_world(arm.hand.at(HAND_LENGTH, 0, 0)) - camera[:3, 3]) @ camera[
            :3, :3
        ]
        if abs(x / z) < LENS.cx / LENS.fx and abs(y / z) < LENS.cy / LENS.fy:
            return Case(style, skeleton, camera, target)


def random_cases(random, pointings, others):
    for index in range(pointings):
        yield random_pointing(random, ("aimed", "relaxed")[index % 2])
    kinds = [*POSTURES, *OTHER_POSES]
    for index in range(others):
        kind, (person, camera) = kinds[index % len(kinds)], random_view(random)
        person = replace(person, posture=kind if kind in POSTURES else "standing")
        yield Case(kind, skeleton_of(person, OTHER_POSES.get(kind)), camera)


def crossing(random, frames=30):
    """Two people walk past each other at about 0.9 m/s, while the camera turns to and fro."""
    near, way = random.uniform(2.2, 2.8), random.choice([-1, 1])
    lanes = [(near, way, random_looks(random)), (near + 0.7, -way, random_looks(random))]
    for index in range(frames):
        y = 0.09 * max(index - 4, 0) - 0.045 * (frames - 5)
        people = [
            PersonPose(FloorPose(x, sign * y, math.pi - 0.5 * sign), looks=looks)
            for x, sign, looks in lanes
        ]
        yield people, camera_pose(yaw=0.12 * math.sin(index / 3))


def over_the_knees(bearing, lift=0.87):
    """Someone seated, whose left hand lies on their knee. The straight right arm points low.

    `bearing` is to their left. With None, that hand lies on its knee too.
    """
    person = PersonPose(FloorPose(2.3, 0, math.pi), seated=True)
    right = _ON_KNEE
    if bearing is not None:
        way = math.sin(lift) * math.cos(bearing), -math.sin(lift) * math.sin(bearing)
        right = ((*way, -math.cos(lift) - 0.1), (*way, -math.cos(lift) + 0.05))
    return skeleton_of(person, Bearing(_ON_KNEE, right, lean=0.25))


def folded_arm(grip):
    """Someone near with a hand before their chest, and the way that its fingers face."""
    folded = Bearing(right=((0.3, 0.35, -0.9), (0.3, 0.15, 1)))
    person = skeleton_of(PersonPose(FloorPose(1.2, 0, math.pi)), folded)
    left, right = person.arms
    finger, back = np.array([0, 0.94, 0.34]), np.array([1.0, 0, 0])
    hand = FigurePart(right.hand.origin, np.column_stack([finger, np.cross(back, finger), back]))
    return replace(person, arms=(left, replace(right, hand=hand, grip=grip))), finger
