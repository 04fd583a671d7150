"""What becomes of a gesture on a robot that lacks the arms for it."""

import math
from dataclasses import replace

from rapport.expression.motion.pose_graph import PosePath
from rapport.expression.motion.scheduling import ARMS, GestureRequest
from rapport.expression.repertoire import Repertoire
from rapport.robot.profile import Profile

_RAISING = 2.5  # s that it takes to raise an arm whose joints make 1 rad/s
_USUAL, _MOST_LATE = 0.7, 3.0  # s


def fitted(
    wish: GestureRequest, repertoire: Repertoire, profile: Profile, arms_in: bool = False
) -> GestureRequest | None:
    """The wish, one for the head and torso in its place, or None. `arms_in` keeps them at rest."""
    verb = repertoire.gestures[wish.name]
    if verb.uses_arms and not arms_in and _has_arms_for(verb, wish, profile):
        return replace(wish, expires=wish.expires + _slowness(profile))
    as_it_is = verb.aimed or wish.kind == "reaction" or not verb.uses_arms
    name = wish.name if as_it_is else repertoire.without_arms.get(wish.name)
    if name is None:
        return None
    parts = repertoire.gestures[name].parts | ({"head"} if verb.aimed else set())
    vital = parts if wish.kind == "reaction" else parts & {"head"} or parts
    return replace(wish, name=name, armless=True) if vital & {*profile.parts} else None


def _slowness(profile: Profile) -> float:
    """Seconds of grace for slow arms, which would otherwise miss a line's first gestures."""
    joints = (joint for side in profile.pointers for joint in profile.parts[side])
    slowest = min((profile.joints[joint].speed for joint in joints), default=math.inf)
    return min(max(_RAISING / slowest - _USUAL, 0.0), _MOST_LATE)


def _has_arms_for(verb: PosePath, wish: GestureRequest, profile: Profile) -> bool:
    sides = profile.pointers if verb.aimed else ARMS & {*profile.parts}
    if profile.arms.gestures is not None:
        return bool(sides) and verb.name in profile.arms.gestures
    return len(sides) >= (2 if "arms" in verb.parts and wish.kind != "reaction" else 1)
