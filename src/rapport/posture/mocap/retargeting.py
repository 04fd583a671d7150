"""Motion capture as skeletons, whatever the rig's joint names, axes and rest pose."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

from rapport.core.vectors import Array, length, rotation_about, unit
from rapport.posture.mocap.bvh import MotionCapture
from rapport.posture.mocap.rig import Rig, find_rig
from rapport.posture.skeleton import (
    ANKLES,
    ELBOWS,
    HIPS,
    KNEES,
    SHOULDERS,
    WRISTS,
    Skeleton,
    axes_of,
    chest_axes,
)

_AXES = np.vstack([np.eye(3), -np.eye(3)])
_LEAP = 0.5  # of an arm's length: no hand moves so far in one frame

# CMU's skeleton, as fitted to its markers, is off in two ways. Both are measured on the ordinary
# walks of 13 people: the arms hang 8 degrees closer than the standard adult's, and the head nods.
_CMU_SHOULDER = 0.14  # of the upper arm, by which the shoulder is outside the true joint
_CMU_NOD = 0.21  # rad of the head for a level gaze, if the neck rests upright
_CMU_NOD_GAIN = 2.0  # more, for each rad by which it rests tipped back
_CMU_KINK = 0.37  # rad by which the fit then bends the neck's middle


def skeletons_of(capture: MotionCapture) -> list[tuple[float, Skeleton]]:
    """Each frame with its time, except for a pose that only calibrates. Raises `InputError`.

    That pose, or else the rig's rest pose if it stands upright, says what a level head and an
    upright trunk are in this rig.
    """
    rig = find_rig(capture)
    joints = np.hstack([np.transpose(rig.arms).ravel(), np.transpose(rig.legs).ravel()])
    points = capture.positions[:, joints.reshape(6, 2)]
    rest = capture.rest()[joints.reshape(6, 2)]
    first = _calibration_frames(points)
    heads = None if rig.head is None else capture.rotations[:, rig.head]

    head_then: Array | None
    neck = _cmu_neck(capture, rig) if _stands(rest) else []
    if neck:
        points = _narrowed(points)
        upright, head_then = rest, _cmu_level_head(capture, neck, _level_axes(rest[None]))
    elif first and _stands(points[0]):
        upright, head_then = points[0], None if heads is None else heads[0]
    else:
        upright, head_then = rest, np.eye(3)
    if _stands(upright):
        level = _level_axes(upright[None])
        points = _straightened(points, chest_axes(upright).T @ level)
    if heads is not None and head_then is not None:
        face = _face_by_bone(capture, rig, heads[first:], chest_axes(points[first:]))
        # Some rigs rest upright with a head whose axes mean something else.
        if _stands(upright) and np.trace(face.T @ head_then.T @ level) > 2:
            face = head_then.T @ level
        heads = heads @ face

    world = _level_axes(points[first:])
    return [
        (float(stamp), Skeleton(points[at] @ world, None if heads is None else world.T @ heads[at]))
        for at, stamp in enumerate(capture.stamps[first:], first)
    ]


def _cmu_neck(capture: MotionCapture, rig: Rig) -> list[int]:
    """Two neck joints and the head, if neck and collar bones start at one point as CMU's do."""
    left, right = (arm[0] for arm in rig.arms)
    neck, _ = capture.apart(rig.head or 0, left)
    if len(neck) != 3:
        return []
    rest = capture.rest()
    starts = rest[[neck[0], *(line[0] for line in capture.apart(left, right))]]
    return neck if np.ptp(starts, axis=0).max() < length(rest[left] - rest[right]) / 99 else []


def _cmu_level_head(capture: MotionCapture, neck: list[int], level: Array) -> Array:
    """The head's turn for a level gaze. Motion brought from another rig has no kink, and no nod."""
    base, _, head = capture.rest()[neck]
    ahead, _, up = (head - base) @ level
    nod = max(0.0, _CMU_NOD - _CMU_NOD_GAIN * math.atan2(ahead, up))
    lower, upper = (capture.rotations[:, joint] for joint in neck[:2])
    kinks = Rotation.from_matrix(lower.transpose(0, 2, 1) @ upper).as_rotvec() @ level[:, 1]
    return rotation_about(level[:, 1] * nod * np.clip(np.median(kinks) / _CMU_KINK, 0, 1))


def _narrowed(points: Array) -> Array:
    """Moves the shoulders in to the true joints. The elbows stay where they were measured."""
    shoulders, moved = points[:, SHOULDERS], points.copy()
    inset = _CMU_SHOULDER * length(points[:, ELBOWS] - shoulders).mean()
    moved[:, SHOULDERS] += inset * unit(shoulders[:, ::-1] - shoulders)
    return moved


def _calibration_frames(points: Array) -> int:
    """How many frames at the start hold one pose, from which the body then leaps."""
    arms = (points[:, WRISTS] - points[:, SHOULDERS])[:30]
    steps = np.linalg.norm(np.diff(arms, axis=0), axis=-1).max(axis=-1, initial=0)
    reach = np.linalg.norm(arms[0], axis=-1).max()
    moves = np.flatnonzero(steps > reach / 1000)
    if not moves.size:
        return 0
    leap, after = steps[moves[0]], steps[moves[0] + 1 :][:1].sum()
    return int(moves[0]) + 1 if leap > max(_LEAP * reach, 3 * after) else 0


def _stands(points: Array) -> bool:
    """Whether a pose has straight legs under an upright trunk, and its left on one side."""
    up = chest_axes(points)[:, 2]
    bones = unit(points[[HIPS, KNEES]] - points[[KNEES, ANKLES]])
    shoulders, hips = unit(points[[SHOULDERS, HIPS], 0] - points[[SHOULDERS, HIPS], 1])
    return bool((bones @ up).min() > 0.85 and shoulders @ hips > 0.95)


def _level_axes(points: Array) -> Array:
    """Axes whose up is the file's own axis that the body is most along."""
    up = _nearest_axis((points[:, SHOULDERS] - points[:, ANKLES]).sum(axis=(0, 1)))
    left = points[0, SHOULDERS, 0] - points[0, SHOULDERS, 1]
    return axes_of(left if np.cross(left, up).any() else np.roll(up, 1), up)


def _straightened(points: Array, correction: Array) -> Array:
    """Moves the upper body as if its shoulders, at rest, were straight above its hips."""
    trunk = (points[:, SHOULDERS] - points[:, HIPS]).mean(axis=1)
    wanted = chest_axes(points) @ correction[:, 2] * np.linalg.norm(trunk, axis=-1, keepdims=True)
    moved = points.copy()
    moved[:, :HIPS] += (wanted - trunk)[:, None, None]
    return moved


def _face_by_bone(capture: MotionCapture, rig: Rig, heads: Array, chests: Array) -> Array:
    """The face's axes on the head joint's: up is along its bone, and left is mostly the chest's."""
    usual = (heads.transpose(0, 2, 1) @ chests).mean(axis=0)
    head = rig.head or 0
    bones = [np.array(capture.joints[j].offset) for j in [*capture.children(head), head]]
    up = _nearest_axis(next((b for b in bones if unit(b) @ usual[:, 2] > 0.3), usual[:, 2]))
    return axes_of(_nearest_axis(usual[:, 1], square_to=up), up)


def _nearest_axis(vector: Array, square_to: Array | None = None) -> Array:
    axes = _AXES if square_to is None else _AXES[_AXES @ square_to == 0]
    return np.asarray(axes[np.argmax(axes @ vector)])
