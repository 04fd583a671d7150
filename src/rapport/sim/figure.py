"""The simulated person: how they stand and point. The robot sees them only in rendered images."""

import math
from dataclasses import dataclass
from typing import Literal

import mujoco
import numpy as np

from rapport.core.geometry import FloorPose, Vec3, wrap_angle
from rapport.sim.figure_shapes import HAND_LENGTH, Arm, Array, Grip, Part, Skeleton, draw_skeleton

Posture = Literal["standing", "dejected", "cheering", "threatening"]

EYE_HEIGHT = 1.63

_WAIST_HEIGHT = 1.0
_SHOULDER_HEIGHT = 1.43
_SHOULDER_OFFSET = 0.19
_UPPER_ARM = 0.3
_FOREARM = 0.26
_REACH = 0.99 * (_UPPER_ARM + _FOREARM + HAND_LENGTH)
_SIDESTEP = 0.55
_USUAL_STANCE = FloorPose(2.2, 0.0, math.pi)


@dataclass(frozen=True)
class PersonPose:
    """`stance.yaw` faces the robot. `raised` runs from 0, arm down, to 1, pointing at `point_at`.

    At 1 the fingertip is on the line from between the eyes to the target.
    """

    stance: FloorPose = _USUAL_STANCE
    point_at: Vec3 | None = None
    raised: float = 0.0
    posture: Posture = "standing"
    mouth_open: float = 0.0


@dataclass(frozen=True)
class _Bearing:
    """A posture. Directions are the left arm's, as forward, outward and up from the feet."""

    upper_arm: Vec3 = (-0.03, 0.17, -1.0)
    forearm: Vec3 = (0.16, 0.08, -1.0)
    grip: Grip = "open"
    lean: float = 0.0
    nod: float = 0.0
    smile: float = 1.0
    frown: float = 0.0


_BEARINGS: dict[Posture, _Bearing] = {
    "standing": _Bearing(),
    "dejected": _Bearing((0.02, 0.08, -1), (0.05, -0.04, -1), "open", 0.28, 0.65, -1, -1),
    "cheering": _Bearing((0.1, 0.75, 0.8), (0.1, 0.25, 1), "fist", -0.06, -0.2, 1.3, -0.4),
    "threatening": _Bearing((0.35, 0.6, -0.7), (0.6, -0.2, 0.8), "fist", 0.16, 0.1, -0.7, 1),
}


def draw_person(scene: mujoco.MjvScene, pose: PersonPose) -> None:
    """Adds the person to a scene that is already updated. It shows in colour and in depth."""
    draw_skeleton(scene, skeleton_of(pose))


def skeleton_of(pose: PersonPose) -> Skeleton:
    stance, bearing = pose.stance, _BEARINGS[pose.posture]
    target = np.array(pose.point_at or (math.nan,) * 3, dtype=float)
    raised = _ease(pose.raised) if np.isfinite(target).all() else 0.0
    floor = Part(np.array([stance.x, stance.y, 0.0]), _turned(stance.yaw))
    if not raised:
        target = floor.at(1, 0, EYE_HEIGHT)

    # Someone who points behind them steps aside, so as not to hide the thing and their own arm.
    angle = _angle_to(floor, target)
    side = 1 if angle > 0 else -1
    step = _SIDESTEP * raised * _ease((abs(angle) - 2.1) / 0.7)
    floor = Part(floor.at(0, -side * step, 0), floor.axes)
    angle = side * abs(_angle_to(floor, target))

    # The chest stays as open to the robot as the shoulder allows.
    twist = raised * side * max(0.12 * abs(angle), abs(angle) - 1.65)
    feet = Part(floor.origin, _turned(stance.yaw + 0.7 * twist))
    trunk = _turned(stance.yaw + twist, bearing.lean * (1 - raised))
    waist = Part(feet.at(0, 0, _WAIST_HEIGHT), trunk)
    chest = Part(waist.at(0, 0, _SHOULDER_HEIGHT - _WAIST_HEIGHT), trunk)

    # The eyes do the rest of the looking.
    drop = math.atan2(EYE_HEIGHT - target[2], math.dist(target[:2], floor.origin[:2]))
    glance = twist + 0.5 * (raised * angle - twist)
    skull = _turned(stance.yaw + glance, bearing.nod * (1 - raised) + 0.35 * drop * raised)
    neck = Part(chest.at(0, 0, 0.12), skull)
    head = Part(neck.at(0.09, 0, EYE_HEIGHT - _SHOULDER_HEIGHT - 0.12), skull)

    resting = _BEARINGS["standing"]
    arms = []
    for each in (1, -1):
        shoulder = chest.at(0, each * _SHOULDER_OFFSET, 0)
        limbs = _posed_limbs(bearing, feet, each)
        if each == side:
            goal = _aimed_limbs(shoulder, head.origin, target)
        else:
            goal = _posed_limbs(resting, feet, each)
        grip = bearing.grip if raised < 0.4 else "point" if each == side else "open"
        arms.append(_arm(each, shoulder, limbs + raised * (goal - limbs), grip, chest))
    mouth_open = max(_ease(pose.mouth_open), 0.8 * (pose.posture == "cheering"))
    return Skeleton(feet, chest, head, tuple(arms), bearing.smile, bearing.frown, mouth_open)


def _posed_limbs(bearing: _Bearing, feet: Part, side: int) -> Array:
    """The directions of the upper arm, the forearm and the hand, one a row."""
    limbs = np.array([bearing.upper_arm, bearing.forearm, bearing.forearm]) * (1, side, 1)
    return np.array([feet.axes @ _unit(limb) for limb in limbs])


def _aimed_limbs(shoulder: Array, eye: Array, target: Array) -> Array:
    """Limb directions that put the fingertip on the line of sight, short of a near target."""
    sight, offset = _unit(target - eye), shoulder - eye
    along = float(offset @ sight)
    full = along + math.sqrt(_REACH**2 - float(offset @ offset) + along**2)
    tip = eye + sight * min(full, max(0.45, math.dist(target, eye) - 0.08))
    line, span = _unit(tip - shoulder), math.dist(tip, shoulder)
    lower = _FOREARM + HAND_LENGTH
    cosine = min(1.0, (_UPPER_ARM**2 + span**2 - lower**2) / (2 * _UPPER_ARM * span))
    sag = _unit(line * line[2] - (0, 0, 1))
    upper_arm = cosine * line + math.sqrt(max(0.0, 1 - cosine**2)) * sag
    forearm = _unit(tip - shoulder - _UPPER_ARM * upper_arm)
    return np.array([upper_arm, forearm, forearm])


def _arm(side: int, shoulder: Array, limbs: Array, grip: Grip, chest: Part) -> Arm:
    upper_arm, forearm, fingers = (_unit(limb) for limb in limbs)
    elbow = shoulder + _UPPER_ARM * upper_arm
    back = chest.axes @ (0.5, side * 0.8, 0.6)
    left = _unit(np.cross(back, fingers))
    axes = np.column_stack([fingers, left, np.cross(fingers, left)])
    return Arm(side, shoulder, elbow, Part(elbow + _FOREARM * forearm, axes), grip)


def _angle_to(part: Part, target: Array) -> float:
    forward, left, _ = (target - part.origin) @ part.axes
    return wrap_angle(math.atan2(left, forward))


def _turned(yaw: float, nod: float = 0.0) -> Array:
    """Axes turned left by `yaw`, then tipped forward by `nod`."""
    cy, sy, cn, sn = math.cos(yaw), math.sin(yaw), math.cos(nod), math.sin(nod)
    return np.array([[cy * cn, -sy, cy * sn], [sy * cn, cy, sy * sn], [-sn, 0.0, cn]])


def _ease(share: float) -> float:
    share = min(share, 1.0) if share > 0 else 0.0
    return share * share * (3 - 2 * share)


def _unit(vector: Array) -> Array:
    length = float(np.linalg.norm(vector))
    return vector / length if length > 1e-9 else np.array([1.0, 0.0, 0.0])
