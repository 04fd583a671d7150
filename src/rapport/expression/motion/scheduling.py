"""From the wish for a gesture to its keys: which arm makes it, what it aims at, and when."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Literal

from rapport.core.feelings import Mood
from rapport.core.motion import BodyPose
from rapport.core.things import Referent
from rapport.expression.motion.base_layers import TALKING, BaseLayers
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.pose_graph import Key, PoseFrame, PoseGraph, PosePath
from rapport.expression.motion.pose_math import Side, add, with_parts
from rapport.expression.motion.tracks import SHORTEST, KeyframeTrack
from rapport.robot.gaze import looking
from rapport.robot.trajectory import Array

ARMS = frozenset({"left", "right"})

# Signs that the robot hears, too slight to count as gestures: rad by which the head goes down.
PERK_UP, SMALL_NOD = "perk up", "small nod"
_SIGNS = {PERK_UP: -0.06, SMALL_NOD: 0.12}
_SIGN = PosePath("", "gesture", "", frozenset({"head"}), (Key("", 0.16, 0.08),), recovery=0.35)

_QUICKEST = 0.1  # s for any move, however small
_ON_TIME = 0.08  # s
_LOOK = 0.55  # s for which it looks at what it points at, before it looks back


@dataclass(frozen=True, eq=False)
class GestureRequest:
    """It is given up if its stroke cannot land by `expires`.

    `word` is the start and end of the word for its stroke. Without one, it comes when it can.
    An `armless` one is made by the head and torso alone.
    """

    name: str
    expires: float
    kind: Literal["gesture", "reaction", "sign"] = "gesture"
    word: tuple[float, float] | None = None
    size: float = 1.0
    target: Referent | None = None
    insistent: bool = False
    armless: bool = False


@dataclass(frozen=True, eq=False)
class GestureStep:
    """`seconds` are those to reach it at ease. A step that only holds a pose has no `frame`."""

    joints: Array
    seconds: float
    frame: PoseFrame | None = None


@dataclass(frozen=True, eq=False)
class ScheduledGesture:
    """A gesture as it is to be made. Without any of its `vital` parts, it is not made."""

    wish: GestureRequest
    side: Side
    parts: frozenset[str]
    vital: frozenset[str]
    steps: tuple[GestureStep, ...]
    stroke: int
    recovery: float
    resting: Array  # the joints that it was made to start from
    mood: Mood
    start: float = 0.0
    times: tuple[float, ...] = ()

    @property
    def lands(self) -> float:
        return self.times[self.stroke]

    @property
    def end(self) -> float:
        return self.times[-1] + self.recovery

    @property
    def legible_at(self) -> float:
        """When enough of it has been seen for the next gesture to cut it short."""
        if self.wish.kind == "sign":
            return self.start
        if self.wish.kind == "reaction":  # a slow one yields to speech
            return self.lands + 0.15 if self.lands - self.start < 0.45 else self.start
        if self.wish.word is None:
            return self.times[-1]
        if self.wish.target:
            return self.lands + 0.7
        later = zip(self.times[self.stroke + 1 :], self.steps[self.stroke + 1 :], strict=True)
        swings = [time for time, step in later if step.frame]
        return swings[0] if swings else self.lands + 0.12


class Choreographer:
    """Makes plays for one moment's bearing. `free` are the parts that may gesture."""

    def __init__(
        self, graph: PoseGraph, bearing: BaseLayers, gaze: Gaze, free: Collection[str], looks: bool
    ) -> None:
        self._graph, self._bearing, self._gaze = graph, bearing, gaze
        self._free, self._looks = frozenset(free), looks

    def sides(self, wish: GestureRequest) -> list[Side]:
        """The arms that may lead it, best first."""
        verb = self._verb(wish)
        on_the_left = wish.target and self._gaze.towards(wish.target.position).yaw > 0.1
        sides: list[Side] = ["left", "right"] if on_the_left else ["right", "left"]
        free = [side for side in sides if side in self._free]
        if not free or not verb.uses_arms:
            return sides[:1]
        return free if "arm" in verb.parts and not wish.target else free[:1]

    def draft(self, wish: GestureRequest, side: Side) -> ScheduledGesture | None:
        """Without times. None if the parts that it needs are not free."""
        verb = self._verb(wish)
        parts = verb.parts_on(side)
        if wish.armless:
            parts = parts - ARMS | ({"head"} if wish.target else set())
        vital = parts if wish.kind == "reaction" else parts & ARMS or parts & {"head"} or parts
        if wish.target and self._looks:
            parts |= {"head"}
        if not vital & self._free:
            return None
        steps: list[GestureStep] = []
        stroke, near = 0, self._bearing.joints
        for index, frame in enumerate(self._frames(wish, side)):
            near = self._bearing.row(frame.body, near)
            stroke = len(steps) if index == verb.stroke else stroke
            steps.append(GestureStep(near, frame.seconds, frame))
            if frame.hold >= SHORTEST:
                steps.append(GestureStep(near, frame.hold))
        recovery = verb.recovery / self._bearing.tempo
        over = self._bearing.joints, self._bearing.manner.mood
        return ScheduledGesture(
            wish, side, parts & self._free, vital, tuple(steps), stroke, recovery, *over
        )

    def reaimed(self, play: ScheduledGesture) -> ScheduledGesture:
        """For where the robot stands now."""
        fresh = self.draft(play.wish, play.side) if play.wish.target else None
        if fresh is None or len(fresh.steps) < len(play.steps):
            return play
        return replace(play, steps=fresh.steps[-len(play.steps) :])

    def _verb(self, wish: GestureRequest) -> PosePath:
        return _SIGN if wish.kind == "sign" else self._graph.verbs[wish.name]

    def _frames(self, wish: GestureRequest, side: Side) -> list[PoseFrame]:
        bearing = self._bearing
        if wish.kind == "sign":
            nodded = replace(bearing.pose, head_pitch=bearing.pose.head_pitch + _SIGNS[wish.name])
            return [PoseFrame("", nodded, _SIGN.keys[0].seconds, _SIGN.keys[0].hold, ())]
        frames = self._graph.frames(wish.name, bearing.manner.mood, wish.size, side)
        layered = [replace(frame, body=self._layered(frame.body, wish)) for frame in frames]
        return self._aimed(layered, wish, side) if wish.target else layered

    def _layered(self, pose: BodyPose, wish: GestureRequest) -> BodyPose:
        bearing = self._bearing
        if wish.kind == "reaction":  # it may come just as someone points
            return TALKING.limit(pose, bearing.manner.view)
        return with_parts(pose, add(bearing.pose, pose, bearing.stand), {"head", "torso"})

    def _aimed(self, frames: list[PoseFrame], wish: GestureRequest, side: Side) -> list[PoseFrame]:
        assert wish.target
        point, stroke = wish.target.position, self._verb(wish).stroke
        for index, frame in enumerate(frames[stroke:], stroke):
            frames[index] = replace(frame, body=self._gaze.pointing(frame.body, side, point))
        view, pointed = self._gaze.towards(point), frames[stroke]
        seen = replace(pointed, body=looking(pointed.body, view.yaw, view.pitch), hold=_LOOK)
        back = replace(pointed, seconds=max(pointed.hold - _LOOK, 0.4), hold=0.0)
        return [*frames[:stroke], seen, back, *frames[stroke + 1 :]]


def timed(play: ScheduledGesture, tracks: Mapping[str, KeyframeTrack]) -> ScheduledGesture:
    """The stroke lands as its word begins, or as soon after as the joints allow.

    The wind-up is hurried for that, and left out if the stroke would still miss the word. A
    gesture that swings on after its stroke can spare it sooner. Last, a part that is not vital
    is left to the gesture before.
    """
    fitted = _fitted(play, tracks)
    if (word := play.wish.word) is None:
        return fitted
    swings_on = any(step.frame for step in play.steps[play.stroke + 1 :])
    if play.stroke and fitted.lands > (word[0] + _ON_TIME if swings_on else word[1]):
        play = replace(play, steps=play.steps[play.stroke :], stroke=0)
        fitted = _fitted(play, tracks)
    if fitted.lands > word[1] and play.parts - play.vital:
        bare = _fitted(replace(play, parts=play.parts & play.vital), tracks)
        return bare if bare.lands < fitted.lands - _ON_TIME else fitted
    return fitted


def _fitted(play: ScheduledGesture, by_part: Mapping[str, KeyframeTrack]) -> ScheduledGesture:
    tracks = [by_part[part] for part in sorted(play.parts)]
    steps, stroke, word = play.steps, play.stroke, play.wish.word
    ways = pairwise([play.resting, *(step.joints for step in steps)])
    least = [max(_QUICKEST, *(track.travel(a, b) for track in tracks)) for a, b in ways]
    least = [
        seconds if step.frame else SHORTEST for seconds, step in zip(least, steps, strict=True)
    ]
    easy = [max(step.seconds, seconds) for step, seconds in zip(steps, least, strict=True)]
    wanted = word[0] - sum(easy[: stroke + 1]) if word else -math.inf
    wanted = max(wanted, *(track.busy_until for track in tracks))
    departures = [track.departure(wanted, steps[0].joints) for track in tracks]
    free_at = max(time for time, _ in departures)
    least[0] = max(_QUICKEST, *(seconds for _, seconds in departures))
    easy[0] = max(easy[0], least[0])
    hurried, at_ease = sum(least[: stroke + 1]), sum(easy[: stroke + 1])
    lands = max(word[0], free_at + hurried) if word else free_at + at_ease
    share = min((lands - free_at - hurried) / max(at_ease - hurried, 1e-9), 1.0)
    spans = [a + share * (b - a) for a, b in zip(least[: stroke + 1], easy, strict=False)]
    start, *times = accumulate([*spans, *easy[stroke + 1 :]], initial=lands - sum(spans))
    return replace(play, start=start, times=tuple(times))
