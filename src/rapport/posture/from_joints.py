"""A robot's joint angles as a sighting."""

import math
from collections.abc import Mapping

from rapport.posture.skeleton import BodySighting
from rapport.robot.profile import Profile


def sighting_of_joints(profile: Profile, joints: Mapping[str, float]) -> BodySighting | None:
    """A part counts as seen if any of its joints is given. None if no part is."""
    given = {name for name, angle in joints.items() if math.isfinite(angle)}
    seen = {part for part, names in profile.parts.items() if given.intersection(names)}
    if not seen:
        return None
    arms_seen = "left" in seen, "right" in seen
    return BodySighting(profile.to_body(joints), arms_seen, "head" in seen, exact=True)
