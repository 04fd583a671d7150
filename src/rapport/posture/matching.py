"""Finds the robot's own pose, and the blend weights, that come nearest to another body's pose."""

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rapport.core.feelings import Mood
from rapport.core.motion import BodyPose
from rapport.core.vectors import Array, unit
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS, STAND, Pose, PoseGraph, mood_weights
from rapport.expression.motion.pose_math import FEATURES, mirror, to_vector

# How much a difference counts. Where the head is turned says nothing, and hands are seldom seen.
_TRUNK = {"lean": 2.0, "tilt": 0.3, "rise": 0.4, "head_pitch": 1.5, "head_roll": 0.3}
_LIMBS = {"left_upper": 1.0, "left_fore": 0.6, "right_upper": 1.0, "right_fore": 0.6}
_IMPORTANCE = _TRUNK | {f"{limb}_{axis}": _LIMBS[limb] for limb in _LIMBS for axis in "xyz"}
_COLUMNS = [FEATURES.index(name) for name in _IMPORTANCE]
_SCALE = np.array(list(_IMPORTANCE.values()))
_WITHOUT_LEAD_ARM = np.where([name.startswith("right_") for name in _IMPORTANCE], 0.0, _SCALE)

# Added to the squared distance: what is rarer must fit better to be believed.
_COST_OF_GESTURE, _COST_OF_AIMING, _COST_OF_STRONG_MOOD = 0.04, 0.25, 0.005
_BLUR = 0.002  # blends that fit within this of the best are averaged, so the grid does not show
_MOODS = np.array(list(itertools.product(np.linspace(-1, 1, 11), repeat=3)))
_WEIGHTS = np.array([mood_weights(Mood(*point)) for point in _MOODS.tolist()])
_COARSE = np.isin(np.round(np.abs(_MOODS), 1), (0.0, 0.4, 0.8)).all(axis=1)
_SHORTLIST = 12  # poses that go on from the coarse grid to the fine one


@dataclass(frozen=True)
class PoseMatch:
    """The robot's own pose, and its blend weights, that come nearest to a body's.

    `distance` is what no blend explains: about 0 for an own pose, and 1 for a strange one.
    """

    pose: str
    weights: tuple[float, ...]
    distance: float


class PoseMatcher:
    """Tries every pose, led by either arm, at a grid of the blends that moods can make."""

    def __init__(self, graph: PoseGraph) -> None:
        self._poses = list(graph.poses.values())
        aiming = np.array([_aims(pose, graph) for pose in self._poses])
        standing = np.array([pose.name == STAND for pose in self._poses])
        self._scales = np.where(aiming[:, None], _WITHOUT_LEAD_ARM, _SCALE)
        self._blends = np.array(list(map(_blends, self._poses, self._scales)))
        self._costs = np.add.outer(
            np.where(aiming, _COST_OF_AIMING, np.where(standing, 0.0, _COST_OF_GESTURE)),
            _COST_OF_STRONG_MOOD * (_MOODS**2).sum(axis=1),
        )
        self._coarse = self._blends[:, _COARSE].astype(float)
        self._coarse_costs = self._costs[:, _COARSE] + (self._coarse**2).sum(axis=2)

    def match(self, body: BodyPose) -> PoseMatch:
        sides = np.array([to_vector(body), to_vector(mirror(body))])[:, _COLUMNS]
        seen = sides[:, None] * self._scales
        products = (self._coarse @ seen[..., None])[..., 0]
        rough = (self._coarse_costs - 2 * products).min(axis=2) + (seen**2).sum(axis=2)
        nearest = np.argsort(rough, axis=None, kind="stable")[:_SHORTLIST]
        side, poses = np.unravel_index(nearest, rough.shape)
        offsets = self._blends[poses] - seen[side, poses, None].astype(np.float32)
        squares = np.einsum("pmf,pmf->pm", offsets, offsets)
        costs = squares + self._costs[poses]
        best, mood = np.unravel_index(costs.argmin(), costs.shape)
        shares, pose = np.exp((costs.min() - costs[best]) / _BLUR), self._poses[poses[best]]
        weights = (shares @ _WEIGHTS / shares.sum()).tolist() if pose.blended else [1.0]
        return PoseMatch(pose.name, tuple(weights), float(squares[best, mood] ** 0.5))


def _aims(pose: Pose, graph: PoseGraph) -> bool:
    """An arm that aims may be anywhere."""
    verb = graph.verbs[pose.verb]
    return verb.aimed and pose.name == verb.keys[verb.stroke].pose


def _blends(pose: Pose, scale: Array) -> NDArray[np.float32]:
    """The pose in each mood of the grid. Limbs keep their length, as when it is played."""
    examples = np.array(list(map(to_vector, pose.examples)))[:, _COLUMNS]
    blends = _WEIGHTS @ np.broadcast_to(examples, (len(EXAMPLE_MOODS), len(_COLUMNS)))
    trunk, limbs = blends[:, : len(_TRUNK)], blends[:, len(_TRUNK) :].reshape(len(blends), -1, 3)
    return np.asarray(np.hstack([trunk, unit(limbs).reshape(len(blends), -1)]) * scale, np.float32)
