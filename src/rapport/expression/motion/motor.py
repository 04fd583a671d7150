"""The motor system: it is told what to show, and keeps a trajectory from the measured pose."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import numpy as np

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.motion import BodyPose, MotorState
from rapport.core.vectors import Array
from rapport.expression.motion.base_layers import BaseLayers
from rapport.expression.motion.choreography import Choreography, MotorGoal, Report, State
from rapport.expression.motion.clearance import Clearance
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.pose_graph import PoseGraph
from rapport.expression.motion.scheduling import Choreographer, GestureRequest, ScheduledGesture
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Trajectory

MAX_REQUESTS = 500

_REAIM = 0.1  # s between plans while it points from a moving base
_AT_REST, _SETTLED = 0.2, 0.1  # rad or m off, for a slow move to begin and to go on
_SKEW = 0.5  # s: a reading whose stamp is further from now is taken to be of now


class Motor:
    """Queues gesture requests, and plans trajectories from where the joints are."""

    def __init__(self, profile: Profile, graph: PoseGraph, gaze: Gaze) -> None:
        self._profile, self._graph, self._gaze = profile, graph, gaze
        self._names = tuple(profile.joints)
        self._measured = np.full(len(self._names), math.nan)
        self._error = np.zeros(len(self._names))  # measured less commanded
        self._trajectory: Trajectory | None = None
        self._layers: BaseLayers | None = None
        self._requests: list[GestureRequest] = []
        self._gestures: list[ScheduledGesture] = []
        self._reports: list[Report] = []
        self._state: MotorState | None = None
        self._outgrown = False  # the base layers were made for other surroundings
        self._slow: set[str] = set()  # the parts that are going slowly to rest
        self._waking: dict[str, float] = {}  # until when each makes its first move, and no gesture
        self.clearance = Clearance(profile)
        self.goal: MotorGoal | None = None
        self.renew_at = -math.inf

    @property
    def unmeasured(self) -> list[str]:
        """It moves nothing until it knows where these joints are."""
        return [n for n, at in zip(self._names, self._measured, strict=True) if math.isnan(at)]

    @property
    def wake_at(self) -> float:
        return min([self.renew_at, *(report.stamp for report in self._reports[:1])])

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

    def request(self, request: GestureRequest) -> None:
        if len(self._requests) >= MAX_REQUESTS:
            raise InputError(f"{MAX_REQUESTS} gestures are waiting already; ask for fewer")
        self._requests.append(request)
        self.renew()

    def scheduled(self, request: GestureRequest) -> ScheduledGesture | None:
        return next((each for each in self._gestures if each.request is request), None)

    def is_waiting(self, request: GestureRequest) -> bool:
        return request in self._requests

    def forget(self, unwanted: Callable[[GestureRequest], bool], now: float) -> None:
        """Gives up gestures that have not begun."""
        self._catch_up(now)
        self._requests = [request for request in self._requests if not unwanted(request)]

    def release(self, parts: Collection[str], now: float, aiming: bool = False) -> None:
        """Takes parts from the gestures under way, or only from those that aim."""
        self._catch_up(now)
        self._gestures = [
            gesture if aiming and not gesture.request.target else _without(gesture, parts)
            for gesture in self._gestures
        ]

    def halt(self, now: float) -> frozenset[str]:
        """Gives up everything, and returns the parts that were gesturing."""
        self._catch_up(now)
        parts = frozenset(part for gesture in self._gestures for part in gesture.parts)
        self._requests, self._gestures = [], []
        self._slow |= parts
        return parts

    def set_back(self, now: float) -> None:
        """On a clock that was set back, only the readings tell where the joints are."""
        self.halt(now)
        self._waking = {}
        if self._trajectory:
            self._error = self._measured - self._trajectory.state(now)[0]

    def renew(self) -> None:
        self.renew_at = -math.inf

    def reaim(self) -> None:
        """The base has moved."""
        if self._trajectory and any(gesture.request.target for gesture in self._gestures):
            self.renew_at = min(self.renew_at, self._trajectory.start + _REAIM)

    def make_room(self, now: float) -> None:
        """Plans anew if someone has come too near for what is planned, or has left again."""
        if not self.clearance.look_round(self._gaze.base) or (layers := self._layers) is None:
            return
        choreographer = Choreographer(self._graph, layers, self._gaze, (), False)
        if not layers.fits() or any(
            now < gesture.end and choreographer.cramped(gesture) for gesture in self._gestures
        ):
            self._outgrown = True
            self.renew()

    def due(self, now: float) -> list[Report]:
        """The strokes that have landed and the poses that were entered, since the last call."""
        due: list[Report] = []
        while self._reports and self._reports[0].stamp <= now:
            report = self._reports.pop(0)
            if isinstance(report, Event):
                due.append(report)
            elif (state := replace(report, stamp=0.0)) != self._state:
                self._state = state
                due.append(report)
        return due

    def plan(self, goal: MotorGoal, now: float) -> Trajectory | None:
        """None if all is at rest, and is to stay so. Take what is `due` first."""
        self._catch_up(now)
        layers = self._layers
        if layers is None or layers.style != goal.style or self._outgrown:
            phase = layers.phase_at(now) if layers else 0.0
            layers = BaseLayers(self._profile, self._graph, goal.style, now, phase, self.clearance)
            self._layers, self._outgrown = layers, False
        state = self._estimate(now)
        if self.goal is None:  # nobody knows how the robot was left
            self._slow = self._away_from(np.array(list(self._profile.rest.values())), state[0])
        self._slow &= self._away_from(layers.joints, state[0], _SETTLED)
        choreography = Choreography(self._profile, layers, goal, now, state, self._slow)
        if self.goal is None:
            self._waking = {part: choreography.rests_at(part) for part in self._slow & goal.owned}
        self._waking = {part: until for part, until in self._waking.items() if now < until}
        free = (goal.owned | {"head"} if goal.borrowed else goal.owned) & {*self._profile.parts}
        free = free.difference(self._waking)
        choreographer = Choreographer(self._graph, layers, self._gaze, free, goal.looks)
        for gesture in self._gestures:
            lost = gesture.parts - (free if gesture.required == {"head"} else goal.owned)
            rest = _without(choreographer.reaimed(gesture), lost)
            if (rest := _without(rest, choreographer.cramped(rest))).parts & rest.required:
                choreography.add(rest)
        choreography.schedule(self._requests, choreographer)
        trajectory, before = choreography.trajectory(), self._trajectory
        self._gestures, self._reports = choreography.gestures, choreography.reports()
        self._trajectory, self._error = trajectory, np.zeros_like(self._error)
        self.goal, self.renew_at = goal, min([choreography.renew_at, *self._waking.values()])
        under_way = before is not None and now < before.end and before.moved
        return trajectory if trajectory.moved or under_way else None

    def _away_from(self, pose: Array, joints: Array, by: float = _AT_REST) -> set[str]:
        away = {self._names[n] for n in np.flatnonzero(np.abs(joints - pose) > by)}
        return {part for part, names in self._profile.parts.items() if away.intersection(names)}

    def _estimate(self, now: float) -> State:
        """The last reading, carried on to now by what was commanded since."""
        if self._trajectory is None:
            return self._measured.copy(), np.zeros_like(self._measured)
        positions, rates = self._trajectory.state(now)
        return positions + self._error, rates

    def _catch_up(self, now: float) -> None:
        """Keeps the gestures that are under way. The others' requests wait for the next plan."""
        begun = [gesture for gesture in self._gestures if gesture.start <= now]
        granted = [gesture.request for gesture in begun]
        waiting = (w for w in self._requests if w not in granted and w.instead not in granted)
        self._requests = [request for request in waiting if request.expires >= now]
        self._slow -= {part for gesture in begun for part in gesture.parts}
        cut = (
            _without(gesture, {part for later in begun[n + 1 :] for part in later.parts})
            for n, gesture in enumerate(begun)
        )
        self._gestures = [gesture for gesture in cut if now < gesture.end and gesture.parts]
        self.renew()


def _without(gesture: ScheduledGesture, parts: Collection[str]) -> ScheduledGesture:
    return replace(gesture, parts=gesture.parts.difference(parts))
