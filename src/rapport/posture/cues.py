"""Measures of posture and movement. Each is 0 for a neutral person, and about 1 when it is marked.

config/posture.yaml says what each one means for affect.
"""

import math

import numpy as np

from rapport.core.vectors import Array, rotation, unit
from rapport.posture.movement import Movement
from rapport.posture.skeleton import FOREARM, UPPER_ARM, BodySighting, arms_of

_MIRROR = np.array([[1.0, 1.0, 1.0], [1.0, -1.0, 1.0]])  # so that outwards is +y on either side
_USUAL_PACE = 1.0  # m/s indoors, with its starts and turns
_SLOWEST_PACE = 0.3
_FEET_TO_PACE = 0.87  # a foot's speed from the hips is the pace on average, and varies about it
_USUAL_SWING = 0.5  # m/s of the hands, at the usual pace
_SWING_SHARE = 0.7  # of a walker's speed cue: the gait tells the rest
_SLOW_HANDS, _SLOW_HEAD = 0.25, 0.1  # m/s
_USUAL_FREQUENCY = 0.7  # Hz, of a calm gesture
_WATCHING_THE_WAY = 0.08  # rad by which a neutral walker's head is lowered
_EYES_RANGE = 0.3  # rad: with the head lowered by less, one still looks ahead
_HANGING_WIDTH = 0.06  # m by which an elbow is further out than its shoulder


def ramp(value: float, start: float, end: float) -> float:
    """0 at `start` and beyond it, 1 at `end` and beyond it."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def walking(movement: Movement | None) -> float:
    """From 0 to 1."""
    return 0.0 if movement is None else ramp(_pace(movement), 0.15, 0.3)


def pointing(sighting: BodySighting) -> float:
    """How far one arm alone is held out where the head looks, which explains the head's pose."""
    pose = sighting.pose
    chest = rotation(0.0, pose.lean, -pose.tilt)
    wrists = arms_of(pose)[1] @ chest.T
    lifts = np.arccos(np.clip(-unit(wrists)[:, 2], -1, 1))
    wrist = wrists[np.argmax(lifts)]
    face = chest @ rotation(pose.head_yaw, pose.head_pitch)[:, 0]
    alone = ramp(float(np.ptp(lifts)), 0.1, 0.25)
    straight = ramp(float(np.linalg.norm(wrist)) / (UPPER_ARM + FOREARM), 0.85, 0.92)
    return alone * straight * ramp(float(unit(wrist) @ face), -0.1, 0.3)


def posture_cues(sighting: BodySighting, movement: Movement | None) -> dict[str, float]:
    pose, walks = sighting.pose, walking(movement)
    free = 1 - pointing(sighting) * (1 - walks)
    gaze = pose.lean + pose.head_pitch
    lowered = gaze - walks * _WATCHING_THE_WAY  # a raised head says less: anger raises it too
    elbows, wrists = arms_of(pose) * _MIRROR
    # One arm alone points, waves or carries. It takes both to show a feeling, so the lesser counts.
    return {
        "head_low": free * math.tanh(max(lowered, lowered / 2) / 0.5),
        "slump": free * ramp(gaze + max(pose.lean, 0.0) / 2, _EYES_RANGE, 0.8),
        "averted": free * (1 - walks) * ramp(abs(pose.head_yaw), 0.1, 0.45),
        "wide": math.tanh((elbows[:, 1].min() - _HANGING_WIDTH) / 0.12),
        "arms_up": min(ramp(wrists[:, 2].min(), 0.15, 0.35), ramp(elbows[:, 2].min(), -0.05, 0.1)),
        "guard": min(map(_guard, elbows, wrists)) * (1 - walks),
    }


def movement_cues(sighting: BodySighting, movement: Movement) -> dict[str, float]:
    """Someone who walks is compared with a neutral walker, and anyone else with stillness."""
    walks = walking(movement)
    hands, head = movement.hands, movement.head
    pace = max(_pace(movement), _SLOWEST_PACE)
    # A view that hides part of the feet's swing hides as much of the hands'.
    in_view = _FEET_TO_PACE * movement.feet.speed / pace if movement.feet else 0.5
    usual = walks * _USUAL_SWING * in_view
    of_hands = math.log((_SLOW_HANDS + hands.speed) / (_SLOW_HANDS + usual))
    of_head = math.log(1 + head.speed / _SLOW_HEAD)
    speed = (1 - walks) * (of_hands + of_head) / 2 + walks * _SWING_SHARE * of_hands
    gait = walks * math.log(pace / _USUAL_PACE)
    both = hands.speed + head.speed
    frequency = (hands.speed * hands.frequency + head.speed * head.frequency) / (both or 1.0)
    # A walker's rhythm is that of their strides, which the gait tells already.
    abruptness = (1 - walks) * ramp(both, 0.0, _SLOW_HANDS) * (frequency - _USUAL_FREQUENCY)
    return {
        "speed": math.tanh(speed / 1.5),
        "gait": math.tanh(gait / 0.7),
        "charge": ramp(sighting.pose.lean, 0.05, 0.25) * walks * ramp(speed + gait, 0.0, 1.0),
        "abruptness": math.tanh(abruptness),
    }


def _pace(movement: Movement) -> float:
    """Feet seem slow from the front, and a body travels with still feet if the camera moves."""
    if movement.feet is None:
        return movement.travel * ramp(movement.travel, 0.35, 0.5)  # slower, it may be a sway
    feet = movement.feet.speed
    return max(_FEET_TO_PACE * feet, movement.travel * ramp(feet, 0.02, 0.08))


def _guard(elbow: Array, wrist: Array) -> float:
    """A forearm raised before the chest or the face, from a low elbow."""
    forward, out, up = (wrist - elbow) / FOREARM
    raised = min(ramp(up, 0.2, 0.5), ramp(wrist[2], -0.2, -0.1), ramp(elbow[2], 0.0, -0.1))
    before = min(ramp(wrist[0], 0.1, 0.2), ramp(forward, 0.1, 0.3), ramp(out, 0.25, 0.0))
    apart = ramp(wrist[1], -0.13, -0.06)  # hands that meet clap, plead or hold something
    return min(raised, before, apart)
