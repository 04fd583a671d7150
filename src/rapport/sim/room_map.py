"""The simulated room in text, for someone who takes the simulated person's place in it."""

import math
from collections.abc import Sequence

from rapport.core.geometry import ORIGIN, FloorPose, Vec3, unit3, wrap_angle
from rapport.core.things import Thing
from rapport.sim.figure import EYE_HEIGHT, PersonPose

_STANCE = PersonPose().stance
EYES: Vec3 = (_STANCE.x, _STANCE.y, EYE_HEIGHT)

_COLUMNS, _ROWS = 27, 13
_MARKS = "123456789abcdefghijk"
_BEHIND = math.radians(105)


def towards(position: Vec3) -> Vec3:
    """The unit vector from the eyes."""
    return unit3(to - at for to, at in zip(position, EYES, strict=True)) or ORIGIN


def bearing(direction: Vec3) -> str:
    """Such as "30° left, 25° down"."""
    turn, rise = _turn(direction), math.atan2(direction[2], math.hypot(*direction[:2]))
    across = _angle(turn, "left", "right") or "ahead"
    behind = " (behind you)" if abs(turn) > _BEHIND else ""
    return f"{across}, {_angle(rise, 'up', 'down') or 'level'}{behind}"


def room_map(things: Sequence[Thing], robot: FloorPose) -> str:
    """A plan from above with the screen at the top, and the way to each of the nearest things."""
    shown = sorted(things, key=lambda thing: math.dist(thing.position, EYES))[: len(_MARKS)]
    shown.sort(key=lambda thing: -_turn(towards(thing.position)))
    marked = list(zip(_MARKS, shown, strict=False))
    places = {mark: thing.position for mark, thing in marked}
    plan = _plan(places | {"Robot": (robot.x, robot.y, 0.0), "You": EYES})
    width = max((len(thing.id) for thing in shown), default=0)
    key = [f"{m}  {each.id:{width}}  {bearing(towards(each.position))}" for m, each in marked]
    if len(things) > len(shown):
        key.append(f"and {len(things) - len(shown)} more")
    plan += [" " * len(plan[0])] * (len(key) - len(plan))
    key = ["", *key, *[""] * len(plan)] if len(key) < len(plan) else key
    return "\n".join(f"{row}  {entry}".rstrip() for row, entry in zip(plan, key, strict=False))


def _plan(places: dict[str, Vec3]) -> list[str]:
    cos, sin = math.cos(_STANCE.yaw), math.sin(_STANCE.yaw)
    turned = {m: (x * sin - y * cos, -x * cos - y * sin) for m, (x, y, _) in places.items()}
    rights, backs = zip(*turned.values(), strict=True)
    left, top = min(rights), min(backs)
    # A character is twice as high as it is wide. The margins leave room for the longest label.
    metres = max((max(rights) - left) / (_COLUMNS - 7), (max(backs) - top) / 2 / (_ROWS - 1), 0.1)
    rows = [[" "] * _COLUMNS for _ in range(round((max(backs) - top) / 2 / metres) + 1)]
    for mark, (right, back) in reversed(turned.items()):
        row = rows[round((back - top) / 2 / metres)]
        wanted = 3 + round((right - left) / metres) - len(mark) // 2
        starts = range(_COLUMNS - len(mark) + 1)
        free = [at for at in starts if set(row[at : at + len(mark)]) == {" "}]
        start = min(free, key=lambda at: abs(at - wanted), default=wanted)
        row[start : start + len(mark)] = mark
    edges = [f"+{label.center(_COLUMNS, '-')}+" for label in (" your screen ", "")]
    return [edges[0], *(f"|{''.join(row)}|" for row in rows), edges[1]]


def _turn(direction: Vec3) -> float:
    return wrap_angle(math.atan2(direction[1], direction[0]) - _STANCE.yaw)


def _angle(radians: float, positive: str, negative: str) -> str:
    degrees = 5 * round(math.degrees(radians) / 5)
    return f"{abs(degrees)}° {positive if degrees > 0 else negative}" if degrees else ""
