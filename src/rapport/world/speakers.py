"""Which of the people present has spoken."""

import math
from collections.abc import Collection, Sequence

from rapport.core.errors import InputError
from rapport.core.geometry import WORLD_FRAME, FloorPose, bearing, wrap_angle
from rapport.core.speech import Utterance
from rapport.world.tracks import PersonTrack

BASE_FRAMES = ("base_link", "base_footprint")

_WIDEST_MISS = 0.5  # rad between a sound and the one who made it
_BEARING_ERROR = 0.1  # rad; the standard deviation of a microphone array
_RECENT = 60.0  # s
_TALKING = 20.0  # s


def heading_of(utterance: Utterance, robot: FloorPose) -> float | None:
    """Of the sound, in the world. Raises InputError for a frame that cannot be placed."""
    x, y, _ = utterance.direction or (0.0, 0.0, 0.0)
    if not (math.isfinite(x + y) and math.hypot(x, y) > 1e-3):
        return None
    frame = utterance.frame.rpartition("/")[2]
    if frame == WORLD_FRAME:
        return math.atan2(y, x)
    if frame in BASE_FRAMES:
        return wrap_angle(robot.yaw + math.atan2(y, x))
    raise InputError(
        f"the sound's direction is in '{utterance.frame[:60]}', and is ignored; "
        f"send it in '{BASE_FRAMES[0]}' or '{WORLD_FRAME}'"
    )


def along(
    tracks: Sequence[PersonTrack], robot: FloorPose, heading: float
) -> dict[PersonTrack, float]:
    """Those who may have made a sound from that way, each with its likelihood."""
    misses = [
        (abs(wrap_angle(bearing((robot.x, robot.y), each.position) - heading)), each)
        for each in tracks
        if each.position
    ]
    return {
        each: math.exp(-((miss / _BEARING_ERROR) ** 2) / 2)
        for miss, each in misses
        if miss <= _WIDEST_MISS
    }


def engagement(
    track: PersonTrack, robot: FloorPose, pointers: Collection[PersonTrack], now: float
) -> float:
    """Higher for someone who is near and faces the robot."""
    if track.position is None:
        return 0.0
    facing = 0.6
    if track.yaw is not None:
        away = track.yaw - bearing(track.position, (robot.x, robot.y))
        facing = max(((1 + math.cos(away)) / 2) ** 2, 0.05)
    if track in pointers:  # who turn their chest to do so
        facing = 1.15 * max(facing, 0.6)
    talking = bool(track.spoke) and now - track.spoke[-1][1] < _TALKING
    nearness = 1 / (1 + math.dist((robot.x, robot.y), track.position[:2]))
    presence = 1.0 if now - track.known_at < _RECENT else 0.5
    return facing * nearness * (1.05 if talking else 1.0) * presence
