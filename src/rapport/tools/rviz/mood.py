"""The mood, as a point in the cube of pleasure (x), arousal (y) and dominance (z)."""

import math
from collections import deque
from collections.abc import Iterator

from rapport.core.feelings import AffectState
from rapport.core.geometry import Vec3, vec3
from rapport.tools.rviz.colours import GOLD, GREY, WHITE, tinted, within
from rapport.tools.rviz.shapes import (
    TEXT_HEIGHT,
    Shape,
    above,
    ball,
    box_edges,
    caption,
    joined,
    lines,
)

SIDE = 0.8  # m
TRAIL_POINTS = 120

_TRAIL_STEP = 0.02  # the least move of the mood that adds a point
_TRAIL_SHADES = 4
_EMOTIONS_SHOWN = 3
_AXES: dict[str, Vec3] = {"pleasure": (1, 0, 0), "arousal": (0, 1, 0), "dominance": (0, 0, 1)}


class MoodCube:
    """Draws the mood in the space of pleasure, arousal and dominance."""

    def __init__(self) -> None:
        self.affect = AffectState()
        self._trail: deque[Vec3] = deque(maxlen=TRAIL_POINTS)

    def feel(self, affect: AffectState) -> None:
        self.affect = affect
        if not affect.enabled:
            self._trail.clear()
        elif not self._trail or math.dist(self._trail[-1], self._mood) >= _TRAIL_STEP:
            self._trail.append(self._mood)

    def draw(self, centre: Vec3) -> Iterator[Shape]:
        """Nothing, for a robot without affect."""
        if not self.affect.enabled:
            return

        def place(point: Vec3, reach: float = 1.0) -> Vec3:
            return vec3(c + reach * p * SIDE / 2 for c, p in zip(centre, point, strict=True))

        yield lines("cube", box_edges(centre, (SIDE,) * 3), 0.005, GREY, 0.7)
        for name, way in _AXES.items():
            yield lines("cube", (place(way, -1), place(way)), 0.003, GREY, 0.5)
            foot = above(place(way, 1.25), -TEXT_HEIGHT / 2)
            yield caption("cube", foot, [name], GREY, height=0.075)
        trail = [place(point) for point in (*self._trail, self._mood)]
        stride = math.ceil(len(trail) / _TRAIL_SHADES)
        for age, end in enumerate(range(len(trail), 1, -stride)):
            part = trail[max(end - stride - 1, 0) : end]
            yield lines("trail", joined(part), 0.012, GOLD, 1 - age / _TRAIL_SHADES)
        mood, colour = self._mood, tinted(WHITE, self._mood[0])
        yield lines("mood", (place(mood), place((mood[0], mood[1], -1))), 0.004, colour, 0.7)
        yield ball("mood", place(mood), 0.07, colour)
        strongest = sorted(self.affect.emotions, key=lambda each: -each.intensity)
        rows = [f"{each.name} {each.intensity:.2f}" for each in strongest[:_EMOTIONS_SHOWN]]
        foot = above(centre, SIDE / 2 + 0.25)
        yield caption("mood", foot, [f"mood: {self.affect.mood.octant}", *rows], colour)

    @property
    def _mood(self) -> Vec3:
        mood = self.affect.mood
        return vec3(within(v, -1.0) for v in (mood.pleasure, mood.arousal, mood.dominance))
