"""Which of several people the robot is dealing with."""

import math
from collections.abc import Sequence

from rapport.core.bodies import Body, Pointing

_PATIENCE = 2.0  # s for which they may be hidden, or less prominent than another
_SAME_PLACE = 0.5  # m, within which a body with a new id is taken for them
_DROP = 0.4  # m by which a body is suddenly lower, if it is clutter or a pair of legs
_DOUBT = 1.5  # s for which such a body must then last
_FRESH = 1.0  # s since a pointing was last reported


class Attention:
    """Stays with one person while others pass, and turns to whoever alone points."""

    def __init__(self) -> None:
        self._body: Body | None = None
        self._favoured_at = -math.inf
        self._low: tuple[float, float] | None = None  # from when to when such a body was seen

    def choose(
        self, bodies: Sequence[Body], pointings: Sequence[Pointing], now: float
    ) -> Body | None:
        """`bodies` has the most prominent first. None means that the person is not in view."""
        pointers = {each.body_id for each in pointings if each.ongoing and now - each.end < _FRESH}
        candidates = [each for each in bodies if each.id in pointers] or self._credible(bodies, now)
        if not candidates:
            return None
        known = self._among(candidates)
        if known is candidates[0] or (known and known.id in pointers):
            self._favoured_at = now
        elif candidates[0].id in pointers or now - self._favoured_at > _PATIENCE:
            known, self._favoured_at = candidates[0], now
        self._body = known or self._body
        return known

    def _credible(self, bodies: Sequence[Body], now: float) -> Sequence[Body]:
        last = self._body
        usual = [b for b in bodies if not last or b.position[2] > last.position[2] - _DROP]
        if len(usual) == len(bodies):
            self._low = None
            return bodies
        since = self._low[0] if self._low and 0 <= now - self._low[1] < _FRESH else now
        self._low = since, now
        return bodies if now - since >= _DOUBT else usual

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
