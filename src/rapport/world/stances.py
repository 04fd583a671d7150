"""Reads from a body's landmarks whether someone stands, sits, lies or has a hand up."""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.bodies import Body
from rapport.core.errands import Stance
from rapport.core.vectors import Array, length

_SEEN = 0.5  # the least visibility of a landmark that is used
_SIDES = ("left", "right")

# Lengths are in trunks, from the hips to the shoulders, so that they hold for a child too.
_UPRIGHT, _FLAT = 0.7, 0.45  # the trunk's rise
_SEATED_THIGH, _STANDING_THIGH = 0.45, 0.58  # the drop from hip to knee
_SEAT = 1.25  # from the floor to the hips, at most; those of someone who stands are at 1.6
_ABOVE_SHOULDER = 0.08  # of a raised hand; people wave at the height of their chin
_CLEAR_OF_HEAD = 0.42  # from the eyes to a hand that holds nothing to it
_UPRIGHT_FOREARM = 0.75  # the sine of its elevation
_TRUNK_IN_SHOULDERS = 1.45  # where the hips are not seen

_HELD = 0.4  # s that a new reading must last
_RISEN = 0.25  # m by which the eyes move when someone sits down or gets up


@dataclass(frozen=True)
class StanceReading:
    """Of one picture. None is that it cannot be told."""

    posture: Stance | None = None
    raised_hand: bool | None = None


def read_stance(body: Body) -> StanceReading:
    """The landmarks must be in a frame whose z is the height above the floor."""
    seen = {
        each.name: np.array(each.position)
        for each in body.landmarks
        if each.visibility >= _SEEN and math.isfinite(sum(each.position))
    }
    shoulders, hips = _both(seen, "shoulder"), _both(seen, "hip")
    if shoulders is None:
        return StanceReading()
    width = float(length(seen["left_shoulder"] - seen["right_shoulder"]))
    trunk = _TRUNK_IN_SHOULDERS * width if hips is None else float(length(shoulders - hips))
    if trunk < 1e-3:
        return StanceReading()
    posture = None if hips is None else _posture(seen, shoulders, hips, trunk)
    hands = [_is_raised(seen, side, np.array(body.position), trunk) for side in _SIDES]
    return StanceReading(posture, True if any(hands) else None if None in hands else False)


def _both(seen: dict[str, Array], part: str) -> Array | None:
    pair = [seen[name] for side in _SIDES if (name := f"{side}_{part}") in seen]
    return (pair[0] + pair[1]) / 2 if len(pair) == 2 else None


def _posture(seen: dict[str, Array], shoulders: Array, hips: Array, trunk: float) -> Stance | None:
    """By heights, which a camera measures far better than depths."""
    knees = [seen[name] for side in _SIDES if (name := f"{side}_knee") in seen]
    rise = float(shoulders[2] - hips[2])
    # From the front, thighs are foreshortened, and the model often takes shins for them.
    if rise > _UPRIGHT * trunk and 0 < hips[2] < _SEAT * rise:
        return "sitting"
    if not knees:
        return None
    drop = max(float(hips[2] - knee[2]) for knee in knees)  # of the leg that bears them
    if rise < _FLAT * trunk:
        return "lying" if drop < _FLAT * trunk / 2 else None  # or they stoop
    if rise < _UPRIGHT * trunk:
        return None
    if drop > _STANDING_THIGH * rise:
        return "standing"
    return "sitting" if drop < _SEATED_THIGH * rise else None


def _is_raised(seen: dict[str, Array], side: str, eyes: Array, trunk: float) -> bool | None:
    shoulder, elbow, wrist = (seen.get(f"{side}_{p}") for p in ("shoulder", "elbow", "wrist"))
    if shoulder is None or elbow is None:
        return None
    if wrist is None:  # above the picture, perhaps
        return False if elbow[2] < shoulder[2] else None
    hand = seen.get(f"{side}_index", wrist)
    across = seen["left_shoulder"] - seen["right_shoulder"]
    across = across * (1, 1, 0) / max(float(length(across[:2])), 1e-6)
    # In the plane of the chest, since the depth of a hand is little more than a guess.
    plane = np.array([across, (0, 0, 1)])
    forearm = plane @ (wrist - elbow)
    return bool(
        hand[2] - shoulder[2] > _ABOVE_SHOULDER * trunk
        and forearm[1] > _UPRIGHT_FOREARM * length(forearm)
        and min(length(plane @ (each - eyes)) for each in (wrist, hand)) > _CLEAR_OF_HEAD * trunk
    )


class _Debounced:
    """A stance, or none, that changes once another has been read for a while."""

    def __init__(self) -> None:
        self.value: Stance | None = None
        self._rival: tuple[Stance | None, float] | None = None  # and since when

    def update(self, value: Stance | None, stamp: float, held: float) -> None:
        if value == self.value:
            self._rival = None
        elif self._rival is None or self._rival[0] != value or stamp < self._rival[1]:
            self._rival = value, stamp
        elif stamp - self._rival[1] >= held:
            self.value, self._rival = value, None


class StanceFilter:
    """One person's stances, steady over frames. What goes out of the picture stays as it was."""

    def __init__(self) -> None:
        self._posture, self._hand = _Debounced(), _Debounced()
        self._eye_height = math.nan  # when the posture last showed

    def update(self, body: Body, stamp: float, pointing: bool) -> frozenset[Stance]:
        reading, posture = read_stance(body), self._posture
        if reading.posture:
            posture.update(reading.posture, stamp, _HELD if posture.value else 0.0)
            self._eye_height = body.position[2]
        elif abs(body.position[2] - self._eye_height) > _RISEN:
            posture.update(None, stamp, _HELD)
        if reading.raised_hand is not None:
            self._hand.update("raised_hand" if reading.raised_hand else None, stamp, _HELD)
        arm: Stance | None = self._hand.value or ("pointing" if pointing else None)
        return frozenset(each for each in (posture.value, arm) if each)
