"""Place and facing, from the speaker's point of view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rapport.core.geometry import Vec3, bearing
from rapport.core.things import Person
from rapport.core.vectors import floor_matrix
from rapport.language.syntax import Place
from rapport.world.memory import Memory
from rapport.world.table import Floats, Rows

_LEAST_SPREAD = 0.03  # m; things closer together than this are level with each other
_FACINGS = {"away": 0.0, "left": math.pi / 2, "towards": math.pi, "right": -math.pi / 2}


@dataclass(frozen=True)
class Viewpoint:
    """Where the speaker stands in the world frame (m), and which way they face (rad)."""

    position: Vec3
    yaw: float

    @property
    def rotation(self) -> Floats:
        """Rows of world vectors times this are (ahead, left, up)."""
        return floor_matrix(0.0, 0.0, self.yaw)[:3, :3]

    def local(self, positions: Floats) -> Floats:
        return (positions - (*self.position[:2], 0.0)) @ self.rotation


def viewpoint_of(memory: Memory, speaker: Person | None = None) -> Viewpoint:
    robot, person = memory.robot, speaker or memory.person
    if person is None:
        return Viewpoint((robot.x, robot.y, 0.0), robot.yaw)
    to_robot = bearing(person.position, (robot.x, robot.y))
    return Viewpoint(person.position, to_robot if person.yaw is None else person.yaw)


def graded(values: Floats, among: Floats, least_spread: float) -> Floats | None:
    """Where each value lies from the lowest (0) to the highest (1) of `among`, if those differ."""
    among = among[np.isfinite(among)]
    if not len(among) or (spread := float(np.ptp(among))) < least_spread:
        return None
    return np.asarray(np.nan_to_num(np.clip((values - among.min()) / spread, 0, 1), nan=0.5))


def _levels(values: Floats, among: Floats, tolerance: float) -> Floats:
    """For each value, 1 plus how many distinct levels of `among` are above it."""
    ordered = np.sort(among)
    tops = ordered[np.append(np.diff(ordered) > tolerance, True)] if len(ordered) else ordered
    return np.asarray(len(tops) - np.searchsorted(tops, values + tolerance) + 1.0)


def top_of(values: Floats, among: Floats, tolerance: float) -> Floats:
    """1 for the highest of `among`, and much less for each level below."""
    return np.asarray(0.3 ** (_levels(np.nan_to_num(values), among, tolerance) - 1).clip(max=9))


def _centred(values: Floats, among: Floats) -> Floats:
    along = graded(values, among, _LEAST_SPREAD)
    return np.ones(len(values)) if along is None else 1 - np.abs(2 * along - 1)


class Layout:
    """The scene as the speaker sees it."""

    def __init__(self, local: Floats) -> None:
        ahead, left, up = local.T
        spreads = np.ptp(local, axis=0) if len(local) else np.zeros(3)
        # On a table top, "top" is the far side; on a wall of shelves, it is up.
        upright = spreads[2] >= max(_LEAST_SPREAD, 0.1 * spreads[0])
        self.upward = up if upright else ahead
        self._distance = np.hypot(ahead, left)
        distance = self._distance if (ahead < 0).any() else ahead
        self._towards = {
            "left": left, "right": -left, "top": self.upward, "bottom": -self.upward,
            "back": ahead, "front": -distance,
        }  # fmt: skip
        self._rows_run_back = not upright

    def scores(self, places: Sequence[Place], contenders: Rows) -> Floats:
        """`contenders` fit the rest of the phrase: "the left cup" is left among the cups."""
        total = np.ones(len(self.upward))
        in_turn = sorted(places, key=lambda each: each.utmost or bool(each.rank and not each.line))
        for place in in_turn:
            score = self._score(place, places, contenders)
            total *= 1 - 0.9 * score if place.negated else score.clip(min=0.02)
            if place.line and len(contenders):
                contenders = contenders[total[contenders] >= 0.6 * total[contenders].max()]
        return total

    def _score(self, place: Place, places: Sequence[Place], contenders: Rows) -> Floats:
        if place.rank:
            return self._ranked(place, contenders)
        if place.side == "middle":
            return self._middle(place, places, contenders)
        if place.side == "corner":
            edges = [_centred(axis, axis) for axis in (self._towards["left"], self.upward)]
            return np.asarray((1 - edges[0]) * (1 - edges[1]))
        values = self._towards[place.side]
        if place.utmost and place.side in ("front", "back"):
            values = self._distance if place.side == "back" else -self._distance
        overall = graded(values, values, _LEAST_SPREAD)
        if overall is None:
            return np.ones(len(values))
        tolerance = max(_LEAST_SPREAD / 3, 0.02 * float(np.ptp(values)))
        if place.utmost:
            return top_of(values, values[contenders], tolerance) * (0.6 + 0.4 * overall)
        relative = graded(values, values[contenders], 2 * tolerance)
        if relative is None or place.line:
            return overall**2
        return np.asarray(0.5 * relative**2 + 0.5 * overall**2)

    def _middle(self, place: Place, places: Sequence[Place], contenders: Rows) -> Floats:
        others = [each for each in places if each is not place]
        across = any(each.side in ("left", "right") or each.line == "column" for each in others)
        down = any(each.side in ("top", "bottom") or each.line == "row" for each in others)

        def central(values: Floats) -> Floats:
            overall = _centred(values, values) ** 1.5
            if place.line or len(contenders) <= 2 or not np.ptp(values[contenders]) > 0.03:
                return overall
            return np.maximum(overall, 0.9 * _centred(values, values[contenders]) ** 0.5)

        sideways, upward = central(self._towards["left"]), central(self.upward)
        if place.line:
            return np.asarray(upward if place.line == "row" else sideways)
        if across != down:
            return np.asarray(upward if across else sideways)
        return np.asarray(0.45 * sideways + 0.2 * upward + 0.35 * sideways * upward)

    def _ranked(self, place: Place, contenders: Rows) -> Floats:
        side = place.side or ("top" if place.line == "row" else "left")
        if place.line == "row" and side in ("left", "right"):  # "second row from the left"
            place = Place(side, rank=place.rank, line="column")
        values = self._towards[side] * (1 if place.rank > 0 else -1)
        rank = abs(place.rank)
        tolerance = max(_LEAST_SPREAD / 3, 0.04 * float(np.ptp(values))) if len(values) else 0.0
        readings = [(1.0 if place.line else 0.8, _levels(values, values, tolerance))]
        if not place.line:
            fine = _LEAST_SPREAD / 3
            readings.append((1.0, _levels(values, values[contenders], fine)))
            if side in ("left", "right") and len(values) < 200:
                level = np.abs(self.upward[:, None] - self.upward) < _LEAST_SPREAD
                before = level & (values > values[:, None] + fine)
                readings.append((0.6, 1.0 + before.sum(axis=1)))
        elif place.line == "row" and not place.side and self._rows_run_back:
            readings.append((0.6, _levels(-values, -values, tolerance)))
        scores = [trust * 0.2 ** np.abs(ranks - rank).clip(max=9) for trust, ranks in readings]
        return np.asarray(np.max(scores, axis=0))


def facing_scores(way: str, yaws: Floats, view: Viewpoint) -> Floats:
    """How well each thing faces towards the speaker, away, left, right or to either side."""
    turned = yaws - view.yaw
    if way == "side":
        scores = np.sin(turned) ** 2
    else:
        scores = np.cos(turned - _FACINGS[way]).clip(min=0) ** 2
        # People mix up their own left and the thing's, and see some of its front from the side.
        scores = np.maximum(scores, 0.12 * np.sin(turned) ** 2)
    return np.asarray(np.nan_to_num(scores, nan=0.4))
