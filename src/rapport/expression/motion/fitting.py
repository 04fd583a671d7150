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
    request: GestureRequest, repertoire: Repertoire, profile: Profile, arms_in: bool = False
) -> GestureRequest | None:
    """The request, one for the head and torso in its place, or None. `arms_in` rests the arms."""
    verb = repertoire.gestures[request.name]
    if verb.uses_arms and not arms_in and _has_arms_for(verb, request, profile):
        return replace(request, expires=request.expires + _slowness(profile))
    as_it_is = verb.aimed or request.kind == "reaction" or not verb.uses_arms
    name = request.name if as_it_is else repertoire.without_arms.get(request.name)
    if name is None:
        return None
    parts = repertoire.gestures[name].parts | ({"head"} if verb.aimed else set())
    required = parts if request.kind == "reaction" else parts & {"head"} or parts
    return replace(request, name=name, armless=True) if required & {*profile.parts} else None


def _slowness(profile: Profile) -> float:
    """Seconds of grace for slow arms, which would otherwise miss a line's first gestures."""
    joints = (joint for side in profile.pointers for joint in profile.parts[side])
    slowest = min((profile.joints[joint].speed for joint in joints), default=math.inf)
    return min(max(_RAISING / slowest - _USUAL, 0.0), _MOST_LATE)


def _has_arms_for(verb: PosePath, request: GestureRequest, profile: Profile) -> bool:
    sides = profile.pointers if verb.aimed else ARMS & {*profile.parts}
    if profile.arms.gestures is not None:
        return bool(sides) and verb.name in profile.arms.gestures
    return len(sides) >= (2 if "arms" in verb.parts and request.kind != "reaction" else 1)
