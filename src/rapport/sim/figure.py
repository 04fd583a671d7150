"""The simulated person: how they stand and point. The robot sees them only in rendered images."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import mujoco
import numpy as np

from rapport.core.geometry import FloorPose, Vec3, wrap_angle
from rapport.core.vectors import Array, cross_matrix, rotation, unit
from rapport.sim.cue import Posture, Style
from rapport.sim.figure_shapes import (
    HAND_LENGTH,
    FigureArm,
    FigurePart,
    FigureSkeleton,
    Grip,
    draw_skeleton,
)
from rapport.sim.looks import Looks
from rapport.sim.manner import EXACT, Manner

EYE_HEIGHT = 1.63

_HIP_HEIGHT = 0.93
_SEATED_HIP_HEIGHT = 0.56
_WAIST_HEIGHT = 1.0
_SHOULDER_HEIGHT = 1.43
_SHOULDER_OFFSET = 0.19
_UPPER_ARM = 0.3
_FOREARM = 0.26
_SIDESTEP = 0.55
_TURNED = 0.3  # rad towards a listener, from which the head no longer follows a pointing
_USUAL_STANCE = FloorPose(2.2, 0.0, math.pi)
_USUAL_LOOKS = Looks()
_USUAL_MANNER = Manner()
_HANGING = ((-0.03, 0.17, -1.0), (0.16, 0.08, -1.0))
_UPRIGHT: dict[str, Any] = {"lean": 0.0, "nod": 0.0, "slump": 0.0}


@dataclass(frozen=True)
class PersonPose:
    """How the simulated person stands and points, in the world frame, in metres.

    `stance.yaw` faces the robot. `raised` runs from 0, arm down, to 1, pointing at `point_at`.
    `turn` is the angle from there, to the left, at which they face someone else; the trunk goes
    `trunk_share` of the way.

    An exact pointing puts the fingertip on the line from between the eyes to the target, and an
    aimed one strays from that by its `manner`. In a relaxed one the elbow stays low and the forearm
    leads, with the manner's miss. `settled` runs from 0, in the `former` posture, to 1.
    """

    stance: FloorPose = _USUAL_STANCE
    point_at: Vec3 | None = None
    raised: float = 0.0
    posture: Posture = "standing"
    mouth_open: float = 0.0
    style: Style = "aimed"
    former: Posture = "standing"
    settled: float = 1.0
    seated: bool = False
    looks: Looks = _USUAL_LOOKS
    turn: float = 0.0
    trunk_share: float = 0.65
    manner: Manner = _USUAL_MANNER


@dataclass(frozen=True)
class Bearing:
    """A posture. An arm is the directions of its two limbs: forward, outward and up."""

    left: tuple[Vec3, Vec3] = _HANGING
    right: tuple[Vec3, Vec3] = _HANGING
    grip: Grip = "open"
    lean: float = 0.0
    nod: float = 0.0
    slump: float = 0.0  # m by which the head and the shoulders sink
    smile: float = 0.5
    frown: float = 0.0
    mouth_open: float = 0.0


_LIMP = ((0.04, 0.06, -1.0), (0.06, -0.08, -1.0))
_ALOFT = ((0.1, 0.75, 0.8), (0.1, 0.3, 1.0))
_ON_LAP = ((0.15, 0.15, -1.0), (1.0, -0.1, -0.55))
_HAILING = ((0.15, 0.8, 0.55), (0.1, 0.1, 1.0))
_GUARD = ((0.45, 0.52, -0.7), (0.6, -0.38, 0.78))
_BEARINGS: dict[Posture, Bearing] = {
    "standing": Bearing(),
    "sitting": Bearing(_ON_LAP, _ON_LAP),
    "raised_hand": Bearing(right=_HAILING),
    "dejected": Bearing(_LIMP, _LIMP, lean=0.33, nod=0.62, slump=0.06, smile=-1, frown=-1),
    "cheering": Bearing(_ALOFT, _ALOFT, "fist", -0.06, -0.2, 0, 1.3, -0.4, mouth_open=0.8),
    "threatening": Bearing(_GUARD, _GUARD, "fist", 0.18, 0.1, 0, -1, 1.3, mouth_open=0.2),
}


def draw_person(scene: mujoco.MjvScene, pose: PersonPose) -> None:
    """Adds the person to a scene that is already updated. It shows in colour and in depth."""
    draw_skeleton(scene, skeleton_of(pose))


def skeleton_of(pose: PersonPose, bearing: Bearing | None = None) -> FigureSkeleton:
    """`bearing` stands in for the pose's named posture."""
    stance = replace(pose.stance, yaw=pose.stance.yaw + pose.trunk_share * pose.turn)
    looks = pose.looks
    bearing = bearing or _blend(_BEARINGS[pose.former], _BEARINGS[pose.posture], pose.settled)
    target = np.array(pose.point_at or (math.nan,) * 3, dtype=float)
    raised = _ease(pose.raised) if np.isfinite(target).all() else 0.0
    bearing = _blend(bearing, replace(bearing, **_UPRIGHT), raised)
    floor = FigurePart(np.array([stance.x, stance.y, 0.0]), rotation(stance.yaw))
    if not raised:
        target = floor.at(1, 0, EYE_HEIGHT)

    # Someone who points behind them steps aside, so as not to hide the thing and their own arm.
    angle = _angle_to(floor, target)
    side = 1 if angle > 0 else -1
    step = 0.0 if pose.seated else _SIDESTEP * raised * _ease((abs(angle) - 2.1) / 0.7)
    floor = FigurePart(floor.at(0, -side * step, 0), floor.axes)
    angle = side * abs(_angle_to(floor, target))
    target = floor.origin + (target - floor.origin) / looks.size

    # The chest stays as open to the robot as the shoulder allows.
    twist = raised * side * max(0.12 * abs(angle), abs(angle) - 1.65)
    feet = FigurePart(floor.origin, rotation(stance.yaw + 0.7 * twist))
    hips = FigurePart(feet.at(0, 0, _SEATED_HIP_HEIGHT if pose.seated else _HIP_HEIGHT), feet.axes)
    trunk = rotation(stance.yaw + twist, bearing.lean)
    waist = FigurePart(hips.at(0, 0, _WAIST_HEIGHT - _HIP_HEIGHT), trunk)
    chest = FigurePart(waist.at(0, 0, _SHOULDER_HEIGHT - _WAIST_HEIGHT), trunk)

    # The eyes do the rest of the looking.
    eye_height = hips.origin[2] + EYE_HEIGHT - _HIP_HEIGHT
    drop = math.atan2(eye_height - target[2], math.dist(target[:2], floor.origin[:2]))
    glance = twist + 0.5 * (raised * angle - twist)
    glance += min(abs(pose.turn) / _TURNED, 1.0) * ((1 - pose.trunk_share) * pose.turn - glance)
    skull = rotation(stance.yaw + glance, bearing.nod + 0.35 * drop * raised)
    neck = FigurePart(chest.at(bearing.slump, 0, 0.12 - 0.5 * bearing.slump), skull)
    head = FigurePart(neck.at(0.09, 0, EYE_HEIGHT - _SHOULDER_HEIGHT - 0.12), skull)

    lengths = looks.arm_length * _UPPER_ARM, looks.arm_length * _FOREARM
    manner = EXACT if pose.style == "exact" else pose.manner
    aim = _missed(head.origin, target, manner)
    arms = []
    for each, posed in ((1, bearing.left), (-1, bearing.right)):
        sunk = 0.4 * bearing.slump
        shoulder = chest.at(sunk, each * (_SHOULDER_OFFSET - 0.5 * sunk), -0.5 * sunk)
        if each != side:
            goal = _posed_limbs(_HANGING, feet, each)
        elif pose.style == "relaxed":
            goal = _relaxed_limbs(shoulder, _posed_limbs(_HANGING, feet, each)[0], aim, lengths)
        else:
            goal = _aimed_limbs(shoulder, head.origin, aim, lengths, manner)
        limbs = _posed_limbs(posed, feet, each)
        limbs = np.array([unit(limb) for limb in limbs + raised * (goal - limbs)])
        grip = bearing.grip if raised < 0.4 else "point" if each == side else "open"
        arms.append(_arm(each, shoulder, limbs * np.array(lengths)[:, None], grip, chest))
    face = bearing.smile, bearing.frown, max(_ease(pose.mouth_open), bearing.mouth_open)
    return FigureSkeleton(feet, hips, chest, head, tuple(arms), *face, looks, pose.seated)


def _blend(start: Bearing, end: Bearing, progress: float) -> Bearing:
    share = _ease(progress)
    mixed: dict[str, Any] = {
        name: np.multiply(value, 1 - share) + np.multiply(getattr(end, name), share)
        for name, value in vars(start).items()
        if name != "grip"
    }
    return Bearing(grip=end.grip if share > 0.4 else start.grip, **mixed)


def _posed_limbs(arm: tuple[Vec3, Vec3], feet: FigurePart, side: int) -> Array:
    """The directions of the upper arm and the forearm, one a row."""
    return np.array([feet.axes @ unit(limb) for limb in np.multiply(arm, (1, side, 1))])


def _missed(eye: Array, target: Array, manner: Manner) -> Array:
    x, y, z = target - eye
    yaw, rise = math.atan2(y, x) + manner.left, math.atan2(z, math.hypot(x, y)) + manner.up
    return np.asarray(eye + math.hypot(x, y, z) * rotation(yaw, -rise)[:, 0])


def _aimed_limbs(
    shoulder: Array, eye: Array, target: Array, lengths: Sequence[float], manner: Manner
) -> Array:
    """Limb directions that put the fingertip on the line of aim, short of a near target."""
    start = shoulder + manner.sighting * (eye - shoulder)
    upper, lower = lengths[0], lengths[1] + HAND_LENGTH
    sight, offset = unit(target - start), shoulder - start
    along = float(offset @ sight)
    reach = manner.stretch * (upper + lower)
    full = along + math.sqrt(reach**2 - float(offset @ offset) + along**2)
    tip = start + sight * min(full, max(0.45, math.dist(target, start) - 0.08))
    line, span = unit(tip - shoulder), math.dist(tip, shoulder)
    cosine = min(1.0, (upper**2 + span**2 - lower**2) / (2 * upper * span))
    sag = unit(line * line[2] - (0, 0, 1))
    upper_arm = cosine * line + math.sqrt(max(0.0, 1 - cosine**2)) * sag
    return np.array([upper_arm, unit(tip - shoulder - upper * upper_arm)])


def _relaxed_limbs(
    shoulder: Array, hanging: Array, target: Array, lengths: Sequence[float]
) -> Array:
    """The elbow leaves the side only a little, and the forearm leads to the target."""
    level = unit((target - shoulder) * (1, 1, 0))
    rise = max(0.0, 0.6 + float(unit(target - shoulder)[2]))
    upper_arm = unit(hanging + 0.5 * rise * level)
    return np.array([upper_arm, unit(target - shoulder - lengths[0] * upper_arm)])


def _arm(side: int, shoulder: Array, limbs: Array, grip: Grip, chest: FigurePart) -> FigureArm:
    elbow, wrist = shoulder + np.cumsum(limbs, axis=0)
    fingers = unit(limbs[1])
    back = chest.axes @ (0.5, side * 0.8, 0.6)
    left = unit(cross_matrix(back) @ fingers)
    axes = np.column_stack([fingers, left, cross_matrix(fingers) @ left])
    return FigureArm(side, shoulder, elbow, FigurePart(wrist, axes), grip)


def _angle_to(part: FigurePart, target: Array) -> float:
    forward, left, _ = (target - part.origin) @ part.axes
    return wrap_angle(math.atan2(left, forward))


def _ease(share: float) -> float:
    share = min(share, 1.0) if share > 0 else 0.0
    return share * share * (3 - 2 * share)
