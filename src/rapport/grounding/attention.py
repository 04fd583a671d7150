"""Which of several people the robot is dealing with."""

import math
from collections.abc import Sequence

from rapport.core.bodies import Body, Pointing

_PATIENCE = 2.0  # s for which they may be hidden, or less prominent than another
_SAME_PLACE = 0.5  # m, within which a body with a new id is taken for them
_FRESH = 1.0  # s since a pointing was last reported


class Attention:
    """Stays with one person while others pass, and turns to whoever alone points."""

    def __init__(self) -> None:
        self._body: Body | None = None
        self._favoured_at = -math.inf

    def choose(
        self, bodies: Sequence[Body], pointings: Sequence[Pointing], now: float
    ) -> Body | None:
        """`bodies` has the most prominent first. None means that the person is not in view."""
        pointers = {each.body_id for each in pointings if each.ongoing and now - each.end < _FRESH}
        candidates = [each for each in bodies if each.id in pointers] or bodies
        if not candidates:
            return None
        known = self._among(candidates)
        if known is candidates[0] or (known and known.id in pointers):
            self._favoured_at = now
        elif candidates[0].id in pointers or now - self._favoured_at > _PATIENCE:
            known, self._favoured_at = candidates[0], now
        self._body = known or self._body
        return known

    def _among(self, bodies: Sequence[Body]) -> Body | None:
        if (last := self._body) is None:
            return None
        same = (each for each in bodies if each.id == last.id)
        near = (each for each in bodies if math.dist(each.position, last.position) < _SAME_PLACE)
        return next(same, None) or next(near, None)


def without_bystanders(pointings: Sequence[Pointing], body_id: str) -> tuple[Pointing, ...]:
    """Leaves out other bodies' pointings that overlap one of this body's in time."""
    own = [each for each in pointings if body_id and each.body_id == body_id]
    return tuple(
        each
        for each in pointings
        if each.body_id in ("", body_id)
        or not any(each.start <= mine.end and mine.start <= each.end for mine in own)
    )
