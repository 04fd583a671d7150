"""A point in the room, given by a click or a script, as a pointing that grounding can use."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.errors import InputError
from rapport.core.feelings import AffectState
from rapport.core.geometry import Vec3, vec3
from rapport.core.scene import MAX_COORDINATE
from rapport.core.things import Thing
from rapport.core.vectors import unit
from rapport.grounding.pointing import likelihoods
from rapport.grounding.settings import load_settings
from rapport.tools.rviz.shapes import circle
from rapport.tools.rviz.things import label_of, nearest, size_of
from rapport.world.table import ThingTable

HOLD = 30.0  # s that a click waits for its words

_REPEAT = 0.5  # s between reports of a held click
_NEAR = 0.03  # m beside a thing, within which a point is on it
_NEAR_LABEL = 0.2  # m
_RAY_LENGTH = 0.4  # m
_SHARP = tuple(float(each) for each in np.eye(3).ravel() * 0.03**2)


def thing_at(point: Vec3, things: Sequence[Thing]) -> Thing | None:
    """The one that the point is in, or else just beside; of several, the smallest."""

    def gap(thing: Thing) -> float:
        offsets = zip(point, thing.position, size_of(thing), strict=True)
        return max(
            0.0, *(round(abs(at - centre) - extent / 2, 2) for at, centre, extent in offsets)
        )

    near = (thing for thing in things if gap(thing) <= _NEAR)
    return min(near, key=lambda thing: (gap(thing), math.prod(size_of(thing))), default=None)


def aim(point: Vec3, things: Sequence[Thing], meant: Thing | None) -> Pointing:
    """A short ray through a point, from the side that best tells `meant` from its neighbours."""
    if not all(abs(each) <= MAX_COORDINATE for each in point):
        raise InputError(f"cannot point at {point}; keep within {MAX_COORDINATE:.0f} m")
    ways: list[Vec3] = [(0.0, 0.0, -1.0)]
    if meant is None:
        return _ray(point, ways[0])
    ways += [(cos, sin, -0.7) for cos, sin in circle()[:-1:4]]
    if math.dist(point, meant.position) > _NEAR:
        ways.append(vec3(np.subtract(meant.position, point)))
    table = ThingTable([meant, *(each for each in nearest(things, point) if each.id != meant.id)])
    settings = load_settings().pointing

    def lead(pointing: Pointing) -> float:
        fits = likelihoods(pointing, table, settings)
        return round(float(fits[0] - fits[1:].max(initial=0.0)), 2)

    return max((_ray(point, way) for way in ways), key=lead)


def _ray(through: Vec3, way: Vec3) -> Pointing:
    direction = unit(np.array(way))
    return Pointing(vec3(through - _RAY_LENGTH * direction), vec3(direction), _SHARP)


class Clicks:
    """Holds the last click like a pointing arm, until someone has spoken or `HOLD` is over."""

    def __init__(self) -> None:
        self._held: Pointing | None = None
        self._news: list[Pointing] = []

    @property
    def due(self) -> float | None:
        return self._held.stamp + _REPEAT if self._held else None

    def click(self, point: Vec3, things: Sequence[Thing], id: str, now: float) -> Thing | None:
        """Returns the thing that was hit. Its label counts as part of it."""
        things = nearest(things, point)
        meant = thing_at(point, things)
        if meant is None and (meant := _labelled_at(point, things)):
            point = meant.position
        ray = aim(point, things, meant)
        self._release(now, now)
        self._held = replace(ray, id=id, stamp=now, start=now, end=now, ongoing=True)
        self._news.append(self._held)
        return meant

    def on_words(self, ended: float, now: float) -> None:
        """An utterance has been grounded. A click made after its end is for the next."""
        if self._held and self._held.start <= ended:
            self._release(min(ended, now), now)

    def reports(self, now: float) -> list[Pointing]:
        held = self._held
        if held and not 0 <= now - held.start < HOLD:
            self._release(held.end, now)
        elif held and now >= held.stamp + _REPEAT:
            self._held = replace(held, stamp=now, end=now)
            self._news.append(self._held)
        news, self._news = self._news, []
        return news

    def _release(self, end: float, now: float) -> None:
        if self._held:
            self._news.append(replace(self._held, stamp=now, end=end, ongoing=False))
            self._held = None


def _labelled_at(point: Vec3, things: Sequence[Thing]) -> Thing | None:
    gaps = [math.dist(point, label_of(thing, AffectState()).position) for thing in things]
    on_floor = point[2] < _NEAR
    if on_floor or min(gaps, default=math.inf) > _NEAR_LABEL:
        return None
    return things[gaps.index(min(gaps))]
