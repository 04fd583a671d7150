"""The motor system: it is told what to show, and keeps a trajectory from the measured pose."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.motion import BodyPose, MotorState
from rapport.expression.motion.base_layers import BaseLayers, MotionStyle
from rapport.expression.motion.choreography import Choreography, Mark, Outset
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.pose_graph import PoseGraph
from rapport.expression.motion.scheduling import Choreographer, GestureRequest, ScheduledGesture
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Array, Trajectory

MAX_WISHES = 500

_REAIM = 0.1  # s between plans while it points from a moving base
_SKEW = 0.5  # s: a reading whose stamp is further from now is taken to be of now


@dataclass(frozen=True)
class Brief:
    """What a plan is made for. Outset describes the fields; `looks` is at what it points at."""

    manner: MotionStyle
    owned: frozenset[str]
    borrowed: bool
    restless_until: float
    looks: bool
    postured: bool


class Motor:
    def __init__(self, profile: Profile, graph: PoseGraph, gaze: Gaze) -> None:
        self._profile, self._graph, self._gaze = profile, graph, gaze
        self._names = tuple(profile.joints)
        self._measured = np.full(len(self._names), math.nan)
        self._error = np.zeros(len(self._names))  # measured less commanded
        self._trajectory: Trajectory | None = None
        self._bearing: BaseLayers | None = None
        self._wishes: list[GestureRequest] = []
        self._plays: list[ScheduledGesture] = []
        self._marks: list[Mark] = []
        self._state: MotorState | None = None
        self.brief: Brief | None = None
        self.renew_at = -math.inf

    @property
    def unmeasured(self) -> list[str]:
        """It moves nothing until it knows where these joints are."""
        return [n for n, at in zip(self._names, self._measured, strict=True) if math.isnan(at)]

    @property
    def wake_at(self) -> float:
        return min([self.renew_at, *(mark.stamp for mark in self._marks[:1])])

    def measure(self, joints: Mapping[str, float], stamp: float, now: float) -> None:
        known = np.array([name in joints for name in self._names])
        self._measured[known] = [joints[name] for name in self._names if name in joints]
        if trajectory := self._trajectory:
            stamp = min(stamp, now) if abs(stamp - now) < _SKEW else now
            if stamp < trajectory.start:  # the trajectory knows better where its own joints are
                known &= [name not in trajectory.moved for name in self._names]
            self._error[known] = (self._measured - trajectory.state(stamp)[0])[known]

    def pose(self, now: float) -> BodyPose:
        joints = self._estimate(now)[0].tolist()
        return self._profile.to_body(dict(zip(self._names, joints, strict=True)))

    def wish(self, wish: GestureRequest) -> None:
        if len(self._wishes) >= MAX_WISHES:
            raise InputError(f"{MAX_WISHES} gestures are waiting already; ask for fewer")
        self._wishes.append(wish)
        self.renew()

    def forget(self, unwanted: Callable[[GestureRequest], bool], now: float) -> None:
        """Gives up gestures that have not begun."""
        self._catch_up(now)
        self._wishes = [wish for wish in self._wishes if not unwanted(wish)]

    def release(self, parts: Collection[str], now: float, aiming: bool = False) -> None:
        """Takes parts from the gestures under way, or only from those that aim."""
        self._catch_up(now)
        self._plays = [
            play if aiming and not play.wish.target else _without(play, parts)
            for play in self._plays
        ]

    def halt(self, now: float) -> frozenset[str]:
        """Gives up everything, and returns the parts that were gesturing."""
        self._catch_up(now)
        parts = frozenset(part for play in self._plays for part in play.parts)
        self._wishes, self._plays = [], []
        return parts

    def set_back(self, now: float) -> None:
        """On a clock that was set back, only the readings tell where the joints are."""
        self.halt(now)
        if self._trajectory:
            self._error = self._measured - self._trajectory.state(now)[0]

    def renew(self) -> None:
        self.renew_at = -math.inf

    def reaim(self) -> None:
        """The base has moved."""
        if self._trajectory and any(play.wish.target for play in self._plays):
            self.renew_at = min(self.renew_at, self._trajectory.start + _REAIM)

    def due(self, now: float) -> list[Mark]:
        """The strokes that have landed and the poses that were entered, since the last call."""
        due: list[Mark] = []
        while self._marks and self._marks[0].stamp <= now:
            mark = self._marks.pop(0)
            if isinstance(mark, Event):
                due.append(mark)
            elif (state := replace(mark, stamp=0.0)) != self._state:
                self._state = state
                due.append(mark)
        return due

    def plan(self, brief: Brief, now: float) -> Trajectory | None:
        """None if all is at rest, and is to stay so. Take what is `due` first."""
        self._catch_up(now)
        bearing = self._bearing
        if bearing is None or bearing.manner != brief.manner:
            phase = bearing.phase_at(now) if bearing else 0.0
            self._bearing = bearing = BaseLayers(
                self._profile, self._graph, brief.manner, now, phase
            )
        joints, rates = self._estimate(now)
        outset = Outset(now, joints, rates, brief.owned, brief.borrowed, brief.restless_until)
        free = (brief.owned | {"head"} if brief.borrowed else brief.owned) & {*self._profile.parts}
        choreographer = Choreographer(self._graph, bearing, self._gaze, free, brief.looks)
        choreography = Choreography(self._profile, bearing, outset)
        for play in self._plays:
            lost = play.parts - (free if play.vital == {"head"} else brief.owned)
            if (rest := _without(play, lost)).parts & rest.vital:
                choreography.lay(choreographer.reaimed(rest))
        choreography.grant(self._wishes, choreographer)
        trajectory, before = choreography.trajectory(), self._trajectory
        self._plays, self._marks = choreography.plays, choreography.marks(brief.postured)
        self._trajectory, self._error = trajectory, np.zeros_like(joints)
        self.brief, self.renew_at = brief, choreography.renew_at
        under_way = before is not None and now < before.end and before.moved
        return trajectory if trajectory.moved or under_way else None

    def _estimate(self, now: float) -> tuple[Array, Array]:
        """The last reading, carried on to now by what was commanded since."""
        if self._trajectory is None:
            return self._measured.copy(), np.zeros_like(self._measured)
        positions, rates = self._trajectory.state(now)
        return positions + self._error, rates

    def _catch_up(self, now: float) -> None:
        """Keeps the plays that are under way. The others' wishes wait for the next plan."""
        begun = [play for play in self._plays if play.start <= now]
        granted = [play.wish for play in begun]
        self._wishes = [w for w in self._wishes if w not in granted and w.expires >= now]
        cut = (
            _without(play, {part for later in begun[n + 1 :] for part in later.parts})
            for n, play in enumerate(begun)
        )
        self._plays = [play for play in cut if now < play.end and play.parts]
        self.renew()


def _without(play: ScheduledGesture, parts: Collection[str]) -> ScheduledGesture:
    return replace(play, parts=play.parts.difference(parts))
