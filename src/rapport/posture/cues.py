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
_LEAST_IN_VIEW = 0.6  # of that swing, from the front
_SWING_SHARE = 0.7  # of a walker's speed cue: the gait tells the rest
_JITTER = 0.12  # m/s that a camera finds in a still body
_SLOW_HANDS, _SLOW_HEAD = 0.25, 0.1  # m/s
_RESTING_HANDS = 0.25, 0.5  # m/s: from hands that are held to hands that gesture
_USUAL_FREQUENCY = 0.7  # Hz, of a calm gesture
_WATCHING_THE_WAY = 0.08  # rad by which a neutral walker's head is lowered
_AT_EASE_SEATED = 0.2  # and that of someone who sits
_EYES_RANGE = 0.3  # rad: with the head lowered by less, one still looks ahead
_ONE_HAND = 0.8  # of the doubt that two busy hands cast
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


def lowered_head(sighting: BodySighting, movement: Movement | None) -> float:
    """Radians by which the face is lower than that of people in general, who stand or move so."""
    seated = ramp(sighting.thigh_drop, 0.85, 0.7)
    usual = max(walking(movement) * _WATCHING_THE_WAY, seated * _AT_EASE_SEATED)
    return sighting.pose.lean + sighting.pose.head_pitch - usual


def at_a_task(sighting: BodySighting, movement: Movement | None) -> float:
    """From 0 to 1: how far the head follows the hands, as in pointing or stooping."""
    stoops = ramp(sighting.pose.lean, 0.5, 0.65) * (not sighting.exact)
    return max(pointing(sighting), stoops) * (1 - walking(movement))


def doubt(sighting: BodySighting, movement: Movement | None) -> float:
    """From 0 to 1: how far the head is bowed for what may be no feeling.

    That is with a task, a smile, or hands that hold something, work, or cannot be seen.
    A robot says when it works, so its hands explain nothing.
    """
    if sighting.exact:
        return 0.0
    pose = sighting.pose
    elbows, wrists = arms_of(pose) @ rotation(0.0, pose.lean, -pose.tilt).T
    fewer, more = sorted(map(_handling, elbows, wrists))
    busy = (1 - _ONE_HAND) * fewer + _ONE_HAND * more
    # Hands that move may work as well as gesture, but a walker's only swing.
    idle = _gesturing(movement) * max(walking(movement), 0.25)
    busy *= 1 - max(idle, _squared_up(sighting, movement))
    reasons = busy, sighting.smile, not sighting.hands_seen, at_a_task(sighting, movement)
    return max(reasons) * ramp(lowered_head(sighting, movement), 0.05, _EYES_RANGE)


def posture_cues(
    sighting: BodySighting, movement: Movement | None, usually_lowered: float = 0.0
) -> dict[str, float]:
    pose, free = sighting.pose, 1 - at_a_task(sighting, movement)
    lowered = lowered_head(sighting, movement) - usually_lowered
    elbows, wrists = arms_of(pose) * _MIRROR
    # One arm alone points, waves or carries. It takes both to show a feeling, so the lesser counts.
    wide = math.tanh((elbows[:, 1].min() - _HANGING_WIDTH) / 0.12)
    bowed, braced = lowered + max(pose.lean, 0.0) / 2, ramp(wide, 0.35, 0.7)
    return {
        "head_low": free * math.tanh(max(lowered, lowered / 2) / 0.5),  # anger raises it too
        "slump": free * ramp(bowed, _EYES_RANGE, 0.7) * (1 - braced),  # a hunch is no collapse
        # A person who looks aside is only looking at something else.
        "averted": free * ramp(abs(pose.head_yaw), 0.1, 0.45) * sighting.exact,
        "wide": wide,
        "arms_up": min(ramp(wrists[:, 2].min(), 0.15, 0.35), ramp(elbows[:, 2].min(), -0.05, 0.1)),
        "guard": _squared_up(sighting, movement),
    }


def movement_cues(sighting: BodySighting, movement: Movement, slump: float) -> dict[str, float]:
    """Someone who walks is compared with a neutral walker, and anyone else with stillness.

    Speed shows no vigour in a body that is slumped: an errand may hurry the weariest.
    """
    walks = walking(movement)
    hands, head = movement.hands, movement.head
    pace = max(_pace(movement), _SLOWEST_PACE)
    # A view that hides part of the feet's swing hides as much of the hands'.
    in_view = _FEET_TO_PACE * movement.feet.speed / pace if movement.feet else 0.0
    usual = walks * _USUAL_SWING * max(in_view, _LEAST_IN_VIEW)
    of_hands = math.log((_SLOW_HANDS + hands.speed) / (_SLOW_HANDS + usual))
    of_head = math.log(1 + head.speed / _SLOW_HEAD)
    speed = (1 - walks) * (of_hands + of_head) / 2 + walks * _SWING_SHARE * of_hands
    gait = walks * math.log(pace / _USUAL_PACE)
    gait = max(gait, gait * ramp(of_hands, 0.9, 0.4))  # who jumps or dances on the spot is not slow
    both = hands.speed + head.speed
    frequency = (hands.speed * hands.frequency + head.speed * head.frequency) / (both or 1.0)
    # A walker's rhythm is that of their strides, which the gait tells already.
    moves = ramp(both, 0.0 if sighting.exact else _JITTER, _SLOW_HANDS)
    abruptness = (1 - walks) * moves * (frequency - _USUAL_FREQUENCY)
    shown = {
        "speed": math.tanh(speed / 1.5),
        "gait": math.tanh(gait / 0.7),
        "charge": ramp(sighting.pose.lean, 0.05, 0.25) * walks * ramp(speed + gait, 0.0, 1.0),
        "abruptness": math.tanh(abruptness),
    }
    return {cue: min(value, value * (1 - slump)) for cue, value in shown.items()}


def _gesturing(movement: Movement | None) -> float:
    return 0.0 if movement is None else ramp(movement.hands.speed, *_RESTING_HANDS)


def _pace(movement: Movement) -> float:
    """Feet seem slow from the front, and a body travels with still feet if the camera moves."""
    if movement.feet is None:
        return movement.travel * ramp(movement.travel, 0.35, 0.5)  # slower, it may be a sway
    feet, travel = movement.feet.speed, movement.travel
    stepping = max(feet, movement.stepping * ramp(travel, 0.2, 0.35))
    return max(_FEET_TO_PACE * feet, travel * ramp(stepping, 0.02, 0.08))


def _handling(elbow: Array, wrist: Array) -> float:
    """A hand before the body, on a forearm that does not hang."""
    return min(ramp((wrist - elbow)[2] / FOREARM, -0.85, -0.65), ramp(wrist[0], 0.08, 0.16))


def _squared_up(sighting: BodySighting, movement: Movement | None) -> float:
    """Both arms on guard. Signing and talking raise them too, but do not keep them still."""
    otherwise = max(walking(movement), _gesturing(movement), sighting.smile)
    staring = ramp(lowered_head(sighting, movement), 0.75, 0.55)
    return min(map(_guard, *arms_of(sighting.pose) * _MIRROR)) * staring * (1 - otherwise)


def _guard(elbow: Array, wrist: Array) -> float:
    """A forearm raised before the chest or the face, from a low elbow."""
    forward, out, up = (wrist - elbow) / FOREARM
    raised = min(ramp(up, 0.25, 0.45), ramp(wrist[2], -0.2, -0.1), ramp(elbow[2], 0.0, -0.1))
    before = min(ramp(wrist[0], 0.1, 0.2), ramp(forward, 0.1, 0.3), ramp(out, 0.25, 0.0))
    apart = ramp(wrist[1], -0.13, -0.06)  # hands that meet clap, plead or hold something
    flared = ramp(elbow[1], 0.08, 0.12)  # whoever holds up a camera tucks the elbows in
    return min(raised, before, apart, flared)
