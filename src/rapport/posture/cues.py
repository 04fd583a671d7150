"""Measures of posture and movement. Each is 0 for a neutral person, and about 1 when it is marked.

config/posture.yaml says what each one means for affect.
"""

import math

import numpy as np

from rapport.posture.movement import Movement
from rapport.posture.skeleton import FOREARM, UPPER_ARM, Array, Sighting, arms_of, turned, unit

_MIRROR = np.array([[1.0, 1.0, 1.0], [1.0, -1.0, 1.0]])  # so that outwards is +y on either side
_USUAL_PACE = 1.1  # m/s indoors, with its starts and turns
_FEET_TO_PACE = 0.87  # a foot's speed from the hips is the pace on average, and varies about it
_USUAL_SWING = 0.55  # m/s of hands and head together, at the usual pace
_BARELY_MOVING = 0.15  # m/s
_USUAL_FREQUENCY = 0.7  # Hz, of a calm gesture; a stride adds to it
_EYES_RANGE = 0.25  # rad: with the head lowered by less, one still looks ahead
_HANGING_WIDTH = 0.085  # m by which an elbow is further out than its shoulder


def ramp(value: float, start: float, end: float) -> float:
    """0 at `start` and beyond it, 1 at `end` and beyond it."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def walking(movement: Movement | None) -> float:
    """From 0 to 1."""
    return 0.0 if movement is None else ramp(_pace(movement), 0.2, 0.4)


def pointing(sighting: Sighting) -> float:
    """How far one arm alone is held out where the head looks, which explains the head's pose."""
    pose, wrists = sighting.pose, arms_of(sighting.pose)[1]
    wrist = wrists[np.argmax(wrists[:, 2])]
    face = turned(pose.head_yaw, pose.head_pitch)[:, 0]
    alone = ramp(float(np.linalg.norm(np.diff(wrists * _MIRROR, axis=0))), 0.06, 0.16)
    straight = ramp(float(np.linalg.norm(wrist)) / (UPPER_ARM + FOREARM), 0.75, 0.88)
    return alone * straight * ramp(float(unit(wrist) @ face), 0.1, 0.45)


def posture_cues(sighting: Sighting, movement: Movement | None) -> dict[str, float]:
    pose, walks = sighting.pose, walking(movement)
    free = 1 - pointing(sighting) * (1 - walks)
    gaze = pose.lean + pose.head_pitch
    elbows, wrists = arms_of(pose) * _MIRROR
    cues = {
        "head_low": free * math.tanh(gaze / 0.5),
        "slump": free * ramp(max(gaze, (gaze + 2 * pose.lean) / 2), _EYES_RANGE, 0.7),
        "averted": free * (1 - walks) * ramp(abs(pose.head_yaw), 0.1, 0.5),
    }
    if any(sighting.arms_seen):
        # One arm alone points, waves or carries. It takes both to show a feeling.
        seen = list(sighting.arms_seen)
        width = (elbows[seen, 1].min() - _HANGING_WIDTH) / 0.15
        cues["wide"] = math.tanh(width) * (1.0 if all(seen) else 0.0)
        cues["arms_up"] = ramp(wrists[:, 2].min(), 0.12, 0.35)
        cues["guard"] = min(map(_guard, elbows, wrists)) * (1 - walks)
    return cues


def movement_cues(sighting: Sighting, movement: Movement) -> dict[str, float]:
    walks = walking(movement)
    hands, head = movement.hands, movement.head
    upper = math.hypot(hands.speed, head.speed)
    speed = math.log((_BARELY_MOVING + upper) / (_BARELY_MOVING + walks * _USUAL_SWING))
    gait = walks * math.log(max(_pace(movement), 0.3) / _USUAL_PACE)
    frequency = (hands.speed * hands.frequency + head.speed * head.frequency) / (
        hands.speed + head.speed or 1.0
    )
    abruptness = ramp(upper, 0.0, _BARELY_MOVING) * (frequency - _USUAL_FREQUENCY - 0.4 * walks)
    return {
        "speed": math.tanh(speed / 1.5),
        "gait": math.tanh(gait / 0.7),
        "charge": ramp(sighting.pose.lean, 0.05, 0.25) * walks * ramp(speed + gait, 0.0, 1.0),
        "abruptness": math.tanh(abruptness),
    }


def _pace(movement: Movement) -> float:
    """Feet seem slow from the front, and a body travels with still feet if the camera moves."""
    feet = movement.feet.speed
    return max(_FEET_TO_PACE * feet, movement.travel * ramp(feet, 0.05, 0.2))


def _guard(elbow: Array, wrist: Array) -> float:
    """A forearm raised before the chest or the face, from a low elbow."""
    rises = ramp((wrist[2] - elbow[2]) / FOREARM, 0.2, 0.5)
    return rises * ramp(wrist[0], 0.08, 0.18) * ramp(wrist[2], -0.2, -0.1) * ramp(elbow[2], 0, -0.1)
