"""Lays gestures over the base layers, and makes one trajectory of it all."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rapport.core.events import Event
from rapport.core.motion import MotorState
from rapport.core.vectors import Array
from rapport.expression.motion.base_layers import BaseLayers, MotionStyle
from rapport.expression.motion.scheduling import (
    Choreographer,
    GestureRequest,
    ScheduledGesture,
    timed,
)
from rapport.expression.motion.tracks import KeyframeTrack
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Curve, Trajectory, curve_through, within_limits

HORIZON = 5.0  # s: gestures and idle motion further ahead are left to the next trajectory

_STEP = 0.05  # s between a trajectory's points
_OVERLAP = 1.5  # s before the horizon at which the next trajectory takes over
_RECOVERY = {"head": 0.4}  # s
_USUAL_RECOVERY = 0.8
_SMALLER = (0.7, 0.4, 0.15)  # shares of the arms' move to try, if it has no room
_NOTICEABLE = 0.04  # rad
_TOO_LATE = 0.8  # s after its word, past which the head stands in for an arm
_LATE = 0.08  # s after its word by which a gesture that follows another must land

Report = MotorState | Event
State = tuple[Array, Array]


@dataclass(frozen=True)
class MotorGoal:
    """What a plan is made for, and what of the body may move."""

    style: MotionStyle
    owned: frozenset[str]  # the parts that follow the base layers
    borrowed: bool  # after a stop the head keeps its aim, and may only nod or shake
    restless_until: float  # when breathing and idle motion end
    looks: bool  # at what it points at
    postured: bool  # it reports the poses of its posture


class Choreography:
    """One plan for the whole body, from the `state` of its joints now: positions and rates.

    It holds until `renew_at`, unless something happens first. The `slow` parts go slowly on
    their way to rest.
    """

    def __init__(
        self,
        profile: Profile,
        layers: BaseLayers,
        goal: MotorGoal,
        now: float,
        state: State,
        slow: Collection[str] = (),
    ) -> None:
        self._profile, self._layers, self._goal, self._now = profile, layers, goal, now
        self._joints, rates = state
        self._names = tuple(profile.joints)
        self._lower, self._upper, self._speeds = profile.limits
        self._columns = {
            part: np.array([self._names.index(name) for name in names])
            for part, names in profile.parts.items()
        }
        self._commanded = np.zeros(len(self._names), dtype=bool)
        self._tracks: dict[str, KeyframeTrack] = {}
        for part, columns in self._columns.items():
            if part in goal.owned or (part == "head" and goal.borrowed):
                self._commanded[columns] = part in goal.owned
                rest = self._resting if part in goal.owned else self._as_it_is
                speeds, first = self._speeds[columns], self._joints[columns]
                recovery = _RECOVERY.get(part, _USUAL_RECOVERY) / layers.tempo
                self._tracks[part] = KeyframeTrack(
                    columns,
                    speeds,
                    rest,
                    rates[columns],
                    [now],
                    [first],
                    now,
                    recovery,
                    part in slow,
                )
        self.gestures: list[ScheduledGesture] = []
        self.renew_at = math.inf
        if goal.restless_until > now + HORIZON and goal.owned:
            self._renew_by(now + HORIZON - _OVERLAP)

    def rests_at(self, part: str) -> float:
        """When the part can be in its posture."""
        return self._tracks[part].back_at(self._layers.joints)

    def add(self, gesture: ScheduledGesture) -> None:
        """It takes its parts from earlier gestures, from its start on."""
        for part in gesture.parts:
            track = self._tracks[part]
            track.slow = False
            track.leave(gesture.start, gesture.times[0], gesture.steps[0].joints)
            for time, step in zip(gesture.times, gesture.steps, strict=True):
                track.add(time, step.joints)
            track.busy_until = max(gesture.legible_at, self._now)
            track.recovery = gesture.recovery
        if self._borrows(gesture):
            head = self._columns["head"]
            rows = [step.joints[head] for step in gesture.steps]
            self._commanded[head] |= np.ptp([*rows, gesture.resting[head]], axis=0) > _NOTICEABLE
            self._renew_by(gesture.end)
        self.gestures.append(gesture)

    def schedule(self, requests: Iterable[GestureRequest], choreographer: Choreographer) -> None:
        """Adds those that there is time and a limb for."""
        now = self._now
        for request in sorted(requests, key=lambda each: each.word[0] if each.word else -math.inf):
            if request.word and request.word[0] > now + HORIZON:
                self._renew_by(now + HORIZON - _OVERLAP)
                return
            if (gesture := self._best_timing(request, choreographer)) is None:
                continue
            if gesture.start > now + HORIZON:
                self._renew_by(now + HORIZON - _OVERLAP)
            elif self._borrows(gesture) and gesture.start > now + 2 * _STEP:
                self._renew_by(gesture.start - _STEP)  # the task keeps the head until then
            else:
                self.add(gesture)

    def trajectory(self) -> Trajectory:
        """Every joint, from where it is until all are at rest. Call it once."""
        goal, now, curves = self._goal, self._now, {}
        until = min(goal.restless_until, now + HORIZON)
        for part, track in self._tracks.items():
            if part in goal.owned:
                track.rest_until(until)
            track.settle(self._layers.settled if part in goal.owned else self._joints)
            curves[part] = track.curve()
        end = max((curve.times[-1] for curve in curves.values()), default=now)
        times = _STEP * np.arange(math.ceil((end - now) / _STEP) + 2)
        positions = np.tile(self._joints, (len(times), 1))
        velocities = np.zeros_like(positions)
        for part, curve in curves.items():
            columns = self._columns[part]
            positions[:, columns], velocities[:, columns] = curve.sample(now + times)
        limited = self._limited(Curve(times, positions, velocities))
        positions = np.where(self._commanded, limited.positions, self._joints)
        curve = Curve(times, positions, np.where(self._commanded, limited.velocities, 0.0))
        return Trajectory(now, self._names, curve)

    def reports(self) -> list[Report]:
        """What is to be told after now, by its stamp: the poses entered, and the strokes."""
        now, layers = self._now, self._layers
        gestures = [gesture for gesture in self.gestures if gesture.request.kind != "sign"]
        reports = [
            report
            for n, gesture in enumerate(gestures)
            for report in self._reports(gesture, gestures[n + 1 :])
        ]
        reports = [report for report in reports if report.stamp > now]
        if self._goal.postured:
            until = min(max(self._goal.restless_until, now), now + HORIZON)
            for time in (now, *(gesture.end for gesture in gestures), *layers.arrivals(now, until)):
                if not any(gesture.start <= time < gesture.end for gesture in gestures):
                    reports.append(layers.state(time))
        return sorted(reports, key=lambda report: report.stamp)

    def _limited(self, curve: Curve) -> Curve:
        """Within the limits, and round the robot's own body.

        With no way round, the arms move less. If that does not help either, it stops short.
        """
        curve = within_limits(curve, self._lower, self._upper, self._speeds)
        shape = self._profile.shape
        if not shape:
            return curve
        whole, rows = self._round_the_body(curve)
        if not (touch := shape.first_touch(rows)):
            return whole
        for share in _SMALLER:
            smaller, way = self._round_the_body(self._with_arms_at(share, curve))
            if not shape.first_touch(way):
                return smaller
        last = touch[0] - 1
        whole.positions[last:], whole.velocities[last:] = rows[last], 0.0
        return whole

    def _round_the_body(self, curve: Curve) -> tuple[Curve, Array]:
        """The curve with each point pushed clear, and its rows as the robot would follow it."""
        rows = np.where(self._commanded, curve.positions, self._joints)
        clear = np.vstack([rows[:1], self._profile.cleared(rows[1:], self._goal.owned)])
        if (bent := (clear != rows).any(axis=0)).any():
            flowing = curve_through(curve.times, clear, curve.velocities[0]).velocities
            curve = Curve(curve.times, clear, np.where(bent, flowing, curve.velocities))
            curve = within_limits(curve, self._lower, self._upper, self._speeds)
            rows = np.where(self._commanded, curve.positions, self._joints)
        return curve, rows

    def _with_arms_at(self, share: float, curve: Curve) -> Curve:
        """The arms stray only by that share from the straight way to where they end."""
        ends = curve_through(curve.times[[0, -1]], curve.positions[[0, -1]])
        straight, rates = ends.sample(curve.times)
        shares = np.ones(len(self._names))
        for side in self._profile.pointers:
            shares[self._columns[side]] = share
        positions = straight + shares * (curve.positions - straight)
        return Curve(curve.times, positions, rates + shares * (curve.velocities - rates))

    def _reports(
        self, gesture: ScheduledGesture, later: Sequence[ScheduledGesture]
    ) -> Iterable[Report]:
        def lost_at(part: str) -> float:
            return min((each.start for each in later if part in each.parts), default=math.inf)

        request = gesture.request
        cut_at = max(map(lost_at, gesture.parts & gesture.required)) + 1e-6
        for time, step in zip(gesture.times, gesture.steps, strict=True):
            if step.frame and time <= cut_at:
                yield MotorState(
                    request.name, step.frame.pose, step.frame.weights, gesture.mood, time
                )
        if gesture.lands <= cut_at:
            kind = "reaction" if request.kind == "reaction" else ""
            aim = request.target.id if request.target else ""
            yield Event("gestured", gesture.lands, name=request.name, object=aim, kind=kind)

    def _best_timing(
        self, request: GestureRequest, choreographer: Choreographer
    ) -> ScheduledGesture | None:
        """With the other arm, if the first is not free in time or has no room, or else without."""
        best = None
        for side in choreographer.sides(request):
            if (draft := choreographer.draft(request, side)) is None:
                continue
            gesture = timed(self._on_borrowed_head(draft), self._tracks)
            if best is None or gesture.lands < best.lands - _STEP:
                best = gesture
            if request.target or not request.word or best.lands <= request.word[0] + _STEP:
                break
        late = best.lands - request.word[1] if best and request.word else 0.0
        # Only a pointing, or what was asked for by name, is worth the wait for a slow arm.
        wanted = request.target or request.forced
        slow = best and (best.lands > request.expires or (late > _TOO_LATE and not wanted))
        if request.instead and choreographer.has_arm and (best is None or slow):
            return self._best_timing(request.instead, choreographer)
        if best is None or best.lands > request.expires:
            return None
        queued = any(
            gesture.request.word
            and gesture.parts & best.parts
            and gesture.legible_at >= best.start - _STEP
            for gesture in self.gestures
        )
        return None if queued and late > _LATE and not request.forced else best

    def _on_borrowed_head(self, gesture: ScheduledGesture) -> ScheduledGesture:
        """Only a gesture of the head itself takes it from a task, and from where it then is."""
        if not self._borrows(gesture):
            return gesture
        if gesture.required - {"head"} and gesture.parts - {"head"}:
            return replace(gesture, parts=gesture.parts - {"head"})
        shift = self._joints - gesture.resting
        shift[np.setdiff1d(np.arange(len(shift)), self._columns["head"])] = 0.0
        steps = (
            replace(step, joints=(step.joints + shift).clip(self._lower, self._upper))
            for step in gesture.steps
        )
        return replace(gesture, steps=tuple(steps), resting=gesture.resting + shift)

    def _borrows(self, gesture: ScheduledGesture) -> bool:
        return "head" in gesture.parts and "head" not in self._goal.owned

    def _renew_by(self, time: float) -> None:
        self.renew_at = min(self.renew_at, max(time, self._now + _STEP))

    def _resting(self, times: Array) -> Array:
        restless = (times <= self._goal.restless_until)[:, None]
        return np.where(restless, self._layers.at(times), self._layers.settled)

    def _as_it_is(self, times: Array) -> Array:
        return np.tile(self._joints, (len(times), 1))
