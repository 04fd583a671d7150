"""What a speaker's face is turned to: the robot, the matter in hand, or someone else."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rapport.core.geometry import Vec3, bearing, wrap_angle
from rapport.world.tracks import FaceSample

# How often a speaker faces each, beside a person or a thing at 1.
_ROBOT, _NOTHING, _UNPLACED = 3.5, 0.12, 0.024
_WANDER, _WANDER_ALONE = 0.15, 0.24  # rad by which a head strays from what it attends to
# The least share of the way that a head turns; the eyes do the rest.
_TO_PERSON, _TO_THING, _TO_POINTED = 0.75, 0.6, 0.3
_BACK_TURNED = 2.0  # rad


@dataclass(frozen=True)
class Matter:
    """What the words are about, in the world frame."""

    things: Sequence[Vec3] = ()
    pointed: Sequence[Vec3] = ()  # directions
    unplaced: bool = False  # they name something that the robot cannot place
    leads: bool = False  # they ask it to come along


def shares_of_gaze(face: FaceSample, others: Sequence[Vec3], matter: Matter) -> tuple[float, float]:
    """The chances that it is turned to the robot or the matter, and to one of the `others`."""
    spread = math.hypot(face.error, _WANDER if others else _WANDER_ALONE)

    def fit(yaws: Sequence[float], least: float) -> float:
        turns = (wrap_angle(yaw - face.to_robot) for yaw in yaws)
        misses = (
            max(
                abs(wrap_angle(face.away - turn * (1 + least) / 2)) - abs(turn) * (1 - least) / 2, 0
            )
            for turn in turns
        )
        return math.exp(-((min(misses, default=math.inf) / spread) ** 2) / 2)

    things = fit([bearing(face.position, at) for at in matter.things], _TO_THING)
    pointed = fit([math.atan2(y, x) for x, y, _ in matter.pointed], _TO_POINTED)
    ours = _ROBOT * fit([face.to_robot], 1.0) + max(things, pointed)
    if matter.leads and abs(face.away) > _BACK_TURNED:
        ours += _NOTHING
    elif matter.unplaced or matter.leads:
        ours += _UNPLACED
    theirs = fit([bearing(face.position, at) for at in others], _TO_PERSON)
    total = ours + theirs + _NOTHING
    return ours / total, theirs / total
