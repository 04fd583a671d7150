"""A directed graph of poses. A verb is a way through it, and the mood is its adverb."""

import heapq
import itertools
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from rapport.affect.mood import mood_of
from rapport.core.errors import InputError
from rapport.core.feelings import Mood
from rapport.core.files import suggest
from rapport.core.geometry import ORIGIN, vec3
from rapport.core.motion import BodyPose
from rapport.core.vectors import Array
from rapport.expression.motion import pose_math
from rapport.expression.motion.pose_math import Side

STAND = "stand"
READY = "ready"  # hands before the body, as between two gestures
SMALLEST, LARGEST = 0.3, 1.3  # sizes of a gesture

_CORNERS = tuple(vec3(signs) for signs in itertools.product((-1, 1), repeat=3))
# The centre has an example of its own, so that no mood is a plain pose and not a mean of extremes.
EXAMPLE_MOODS: tuple[Mood, ...] = tuple(mood_of(point) for point in (*_CORNERS, ORIGIN))


def mood_weights(mood: Mood) -> tuple[float, ...]:
    """The weights of EXAMPLE_MOODS that add up to the mood.

    They are multilinear over the corners where the mood's direction leaves the cube, and give
    way to the centre as the mood weakens.
    """
    axes = (mood.pleasure, mood.arousal, mood.dominance)
    point = [min(max(value, -1.0), 1.0) if math.isfinite(value) else 0.0 for value in axes]
    strength = max(map(abs, point))
    p, a, d = (value / strength if strength else 0.0 for value in point)
    corners = (strength * (1 + x * p) * (1 + y * a) * (1 + z * d) / 8 for x, y, z in _CORNERS)
    return (*corners, 1 - strength)


@dataclass(frozen=True)
class Pose:
    """A node of the graph, with an example for each of EXAMPLE_MOODS if blended, else just one."""

    name: str
    verb: str
    examples: tuple[BodyPose, ...]

    @property
    def blended(self) -> bool:
        return len(self.examples) > 1

    def weights(self, mood: Mood) -> tuple[float, ...]:
        return mood_weights(mood) if self.blended else (1.0,)

    def at(self, mood: Mood) -> BodyPose:
        return pose_math.from_vector(np.array(self.weights(mood)) @ self._vectors)

    @cached_property
    def _vectors(self) -> Array:
        return np.array([pose_math.to_vector(example) for example in self.examples])


@dataclass(frozen=True)
class Key:
    """A keyframe: `seconds` to reach the pose from the one before, and `hold` to stay in it."""

    pose: str
    seconds: float
    hold: float = 0.0


@dataclass(frozen=True)
class PosePath:
    """A verb: the keyframes of a gesture or a posture.

    `parts` holds some of "head", "torso", "arm" (either one) and "arms" (both).
    """

    name: str
    kind: Literal["posture", "gesture"]
    meaning: str
    parts: frozenset[str]
    keys: tuple[Key, ...]
    stroke: int = 0
    recovery: float = 0.5  # seconds from the last key back to standing
    exact: bool = False  # its arms keep their place at any size, as when hands meet
    aimed: bool = False  # from the stroke on, its arm follows a direction

    @property
    def loops(self) -> bool:
        return self.kind == "posture"

    @property
    def uses_arms(self) -> bool:
        return bool(self.parts & {"arm", "arms"})

    def parts_on(self, side: Side) -> frozenset[str]:
        """Some of "head", "torso", "left" and "right", when that side leads."""
        arms = {"arm": (side,), "arms": ("left", "right")}
        return frozenset(each for part in self.parts for each in arms.get(part, (part,)))


@dataclass(frozen=True)
class PoseFrame:
    """A key as it is played in one mood."""

    pose: str
    body: BodyPose
    seconds: float
    hold: float
    weights: tuple[float, ...]


class PoseGraph:
    """All poses, and the verbs that lead through them.

    `edges[a][b]` is the seconds from pose a to pose b. `tempos` follow EXAMPLE_MOODS.
    """

    def __init__(
        self, poses: Iterable[Pose], verbs: Iterable[PosePath], tempos: Sequence[float]
    ) -> None:
        self.poses: Mapping[str, Pose] = {pose.name: pose for pose in poses}
        self.verbs: Mapping[str, PosePath] = {verb.name: verb for verb in verbs}
        self._tempos = tuple(tempos)
        edges: dict[str, dict[str, float]] = {name: {} for name in self.poses}
        for verb in self.verbs.values():
            for start, end, seconds in _edges_of(verb):
                if start != end:
                    edges[start][end] = seconds
        self.edges: Mapping[str, Mapping[str, float]] = edges

    def stand(self, mood: Mood) -> BodyPose:
        return self.poses[STAND].at(mood)

    def tempo(self, mood: Mood) -> float:
        """1 in a neutral mood, and more when it moves faster."""
        return float(np.dot(mood_weights(mood), self._tempos))

    def path(self, from_pose: str, to_pose: str) -> tuple[str, ...]:
        """The poses on the quickest way, without the first."""
        for name in (from_pose, to_pose):
            require_known(name, self.poses, "pose")
        frontier: list[tuple[float, str, tuple[str, ...]]] = [(0.0, from_pose, ())]
        reached = set()
        while True:  # every verb leaves from standing and returns there, so there is a way
            seconds, pose, way = heapq.heappop(frontier)
            if pose == to_pose:
                return way
            if pose not in reached:
                reached.add(pose)
                for after, more in self.edges[pose].items():
                    heapq.heappush(frontier, (seconds + more, after, (*way, after)))

    def frames(
        self, verb: str, mood: Mood, size: float = 1.0, side: Side = "right"
    ) -> tuple[PoseFrame, ...]:
        """Its keys as whole poses, at the mood's tempo. The parts that it does not use stand.

        `side` is the arm that leads.
        """
        require_known(verb, self.verbs, "gesture or posture")
        played, stand, tempo = self.verbs[verb], self.stand(mood), self.tempo(mood)
        size = min(max(size, SMALLEST), LARGEST) if math.isfinite(size) else 1.0
        smallest = stand if played.loops else self.poses[READY].at(mood)
        frames = []
        for key in played.keys:
            pose = self.poses[key.pose]
            body = pose.at(mood)
            if size != 1:
                sized = pose_math.blend((smallest, body), (1 - size, size))
                body = pose_math.with_parts(sized, body, ("left", "right") if played.exact else ())
            if side == "left":
                body = pose_math.mirror(body)
            body = pose_math.with_parts(stand, body, played.parts_on(side))
            timing = key.seconds / tempo, key.hold / tempo
            frames.append(PoseFrame(key.pose, body, *timing, pose.weights(mood)))
        return tuple(frames)


def _edges_of(verb: PosePath) -> Iterable[tuple[str, str, float]]:
    first, last = verb.keys[0], verb.keys[-1]
    yield STAND, first.pose, first.seconds
    for before, key in itertools.pairwise(verb.keys):
        yield before.pose, key.pose, before.hold + key.seconds
    yield last.pose, STAND, last.hold + verb.recovery
    if verb.loops:
        yield last.pose, first.pose, last.hold + first.seconds
    elif verb.uses_arms:
        # From one gesture to the next, the hands need not drop: the way is about half as long.
        yield READY, first.pose, first.seconds / 2
        yield last.pose, READY, last.hold + verb.recovery / 2


def require_known(name: str, known: Collection[str], kind: str, where: str = "") -> None:
    if name not in known:
        fix = suggest(name[:60], list(known))
        raise InputError(f"{where}there is no {kind} '{name[:60]}'; {fix}")
