"""Mood: a point in pleasure, arousal and dominance, pulled by emotions and drawn back home."""

import math
from collections.abc import Sequence

from rapport.affect.emotions import Episode
from rapport.affect.rules import EmotionsFile
from rapport.core.feelings import Mood
from rapport.core.geometry import ORIGIN, Vec3, vec3

_OCTANTS = {
    "+++": "exuberant",
    "++-": "dependent",
    "+-+": "relaxed",
    "+--": "docile",
    "-++": "hostile",
    "-+-": "anxious",
    "--+": "disdainful",
    "---": "bored",
}
_NEUTRAL_RADIUS = 0.2  # nearer the origin than this, the signs say little
_HOME_RADIUS = 0.005
_STEP_SECONDS = 0.5


def mood_of(point: Vec3) -> Mood:
    """The point with the name of its octant. Zero counts as positive."""
    signs = "".join("-" if value < 0 else "+" for value in point)
    return Mood(*point, "neutral" if math.hypot(*point) < _NEUTRAL_RADIUS else _OCTANTS[signs])


class MoodIntegrator:
    """Integrates the mood over time.

    It solves  dm/dt = pull * sum(intensity * (target - m)) + (home - m) * ln 2 / half_life.

    The steps are counted from the last `anchor`, not from the last reading, so how often the mood
    is read has no bearing on it. Each step is a weighted mean of points in the cube, so it stays
    inside.
    """

    def __init__(self, dynamics: EmotionsFile, home: Vec3, time: float) -> None:
        self.home = home
        self._settings = dynamics.mood
        self._targets = {name: _on_surface(each.pad) for name, each in dynamics.emotions.items()}
        self._point, self._time = home, time

    def at(self, time: float, episodes: Sequence[Episode]) -> Vec3:
        calm_from = max((episode.until for episode in episodes), default=-math.inf)
        while self._time < calm_from and self._time + _STEP_SECONDS <= time:
            self._point = self._step(self._time + _STEP_SECONDS, episodes)
            self._time += _STEP_SECONDS
        point = self._step(time, episodes)
        arrived = time > calm_from and math.dist(point, self.home) < _HOME_RADIUS
        return self.home if arrived else point

    def anchor(self, time: float, episodes: Sequence[Episode]) -> Vec3:
        """Call this before the emotions or the home change."""
        self._point, self._time = self.at(time, episodes), time
        return self._point

    def move_to(self, point: Vec3, time: float) -> None:
        self._point, self._time = point, time

    def _step(self, end: float, episodes: Sequence[Episode]) -> Vec3:
        pulls = [(math.log(2) * (end - self._time) / self._settings.half_life, self.home)]
        pulls += [
            (self._settings.pull * each.dose(self._time, end), self._targets[each.emotion.name])
            for each in episodes
            if each.until > self._time
        ]
        total = sum(weight for weight, _ in pulls)
        if total <= 0:
            return self._point
        share = -math.expm1(-total)
        centre = (sum(weight * to[axis] for weight, to in pulls) / total for axis in range(3))
        moved = (at + share * (to - at) for at, to in zip(self._point, centre, strict=True))
        return vec3(max(-1.0, min(value, 1.0)) for value in moved)


def _on_surface(pad: Vec3) -> Vec3:
    """Where the emotion's direction leaves the cube: joy must not sober a mood that is past it."""
    longest = max(abs(value) for value in pad)
    return vec3(value / longest for value in pad) if longest else ORIGIN
