"""Lays gestures over the robot's bearing, and makes one trajectory of it all."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rapport.core.events import Event
from rapport.core.motion import MotorState
from rapport.expression.motion.base_layers import BaseLayers
from rapport.expression.motion.scheduling import (
    Choreographer,
    GestureRequest,
    GestureStep,
    ScheduledGesture,
    timed,
)
from rapport.expression.motion.tracks import KeyframeTrack, LimbPose
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Array, Curve, Trajectory, curve_through, within_limits

HORIZON = 5.0  # s: gestures and idle motion further ahead are left to the next trajectory

_STEP = 0.05  # s between a trajectory's points
_OVERLAP = 1.5  # s before the horizon at which the next trajectory takes over
_RECOVERY = {"head": 0.4}  # s
_USUAL_RECOVERY = 0.8
_NOTICEABLE = 0.04  # rad
_LATE = 0.08  # s after its word by which a gesture that follows another must land

Mark = MotorState | Event


@dataclass(frozen=True, eq=False)
class Outset:
    """Where the body is, and what of it may move.

    `owned` parts keep the bearing. A `borrowed` head is a task's, and may only nod or shake.
    Breathing and idle motion go on until `restless_until`.
    """

    now: float
    joints: Array
    rates: Array
    owned: Collection[str]
    borrowed: bool
    restless_until: float


class Choreography:
    """One plan. It holds until `renew_at`, unless something happens first."""

    def __init__(self, profile: Profile, bearing: BaseLayers, outset: Outset) -> None:
        self._profile, self._bearing, self._outset = profile, bearing, outset
        self._names = tuple(profile.joints)
        self._lower, self._upper, self._speeds = profile.limits
        self._columns = {
            part: np.array([self._names.index(name) for name in names])
            for part, names in profile.parts.items()
        }
        self._commanded = np.zeros(len(self._names), dtype=bool)
        self._tracks: dict[str, KeyframeTrack] = {}
        for part, columns in self._columns.items():
            if part in outset.owned or (part == "head" and outset.borrowed):
                self._commanded[columns] = part in outset.owned
                rest = self._resting if part in outset.owned else self._as_it_is
                limb = LimbPose(columns, self._speeds[columns], rest)
                recovery = _RECOVERY.get(part, _USUAL_RECOVERY) / bearing.tempo
                self._tracks[part] = KeyframeTrack(
                    limb, outset.now, outset.joints, outset.rates, recovery
                )
        self.plays: list[ScheduledGesture] = []
        self.renew_at = math.inf
        if outset.restless_until > outset.now + HORIZON and outset.owned:
            self._renew_by(outset.now + HORIZON - _OVERLAP)

    def lay(self, play: ScheduledGesture) -> None:
        """It takes its parts from earlier plays, from its start on."""
        for part in play.parts:
            track = self._tracks[part]
            track.leave(play.start, play.times[0], play.steps[0].joints)
            for time, step in zip(play.times, play.steps, strict=True):
                track.add(time, step.joints)
            track.busy_until = max(play.legible_at, self._outset.now)
            track.recovery = play.recovery
        if self._borrows(play):
            head = self._columns["head"]
            rows = [step.joints[head] for step in play.steps]
            self._commanded[head] |= np.ptp([*rows, play.resting[head]], axis=0) > _NOTICEABLE
            self._renew_by(play.end)
        self.plays.append(play)

    def grant(self, wishes: Iterable[GestureRequest], choreographer: Choreographer) -> None:
        """Lays those that there is time and a limb for."""
        now = self._outset.now
        for wish in sorted(wishes, key=lambda wish: wish.word[0] if wish.word else -math.inf):
            if wish.word and wish.word[0] > now + HORIZON:
                self._renew_by(now + HORIZON - _OVERLAP)
                return
            if (play := self._best_play(wish, choreographer)) is None:
                continue
            if play.start > now + HORIZON:
                self._renew_by(now + HORIZON - _OVERLAP)
            elif self._borrows(play) and play.start > now + 2 * _STEP:
                self._renew_by(play.start - _STEP)  # the task keeps the head until then
            else:
                self.lay(play)

    def trajectory(self) -> Trajectory:
        """Every joint, from where it is until all are at rest. Call it once."""
        outset, curves = self._outset, {}
        until = min(outset.restless_until, outset.now + HORIZON)
        for part, track in self._tracks.items():
            if part in outset.owned:
                track.rest_until(until)
            track.settle(self._bearing.settled if part in outset.owned else outset.joints)
            curves[part] = track.curve()
        end = max((curve.times[-1] for curve in curves.values()), default=outset.now)
        times = _STEP * np.arange(math.ceil((end - outset.now) / _STEP) + 2)
        positions = np.tile(outset.joints, (len(times), 1))
        velocities = np.zeros_like(positions)
        for part, curve in curves.items():
            columns = self._columns[part]
            positions[:, columns], velocities[:, columns] = curve.sample(outset.now + times)
        lawful = self._lawful(Curve(times, positions, velocities))
        positions = np.where(self._commanded, lawful.positions, outset.joints)
        curve = Curve(times, positions, lawful.velocities * self._commanded + 0.0)
        return Trajectory(outset.now, self._names, curve)

    def marks(self, postured: bool) -> list[Mark]:
        """What is to be told after now, by its stamp: the poses entered, and the strokes."""
        now, bearing = self._outset.now, self._bearing
        plays = [play for play in self.plays if play.wish.kind != "sign"]
        marks = [mark for n, play in enumerate(plays) for mark in self._marks(play, plays[n + 1 :])]
        marks = [mark for mark in marks if mark.stamp > now]
        if postured:
            until = min(max(self._outset.restless_until, now), now + HORIZON)
            for time in (now, *(play.end for play in plays), *bearing.arrivals(now, until)):
                if not any(play.start <= time < play.end for play in plays):
                    marks.append(bearing.state(time))
        return sorted(marks, key=lambda mark: mark.stamp)

    def _lawful(self, curve: Curve) -> Curve:
        """Within the limits, and round the robot's own body. With no way round, it stops short."""
        limits, shape = (self._lower, self._upper, self._speeds), self._profile.shape
        curve = within_limits(curve, *limits)
        if not shape:
            return curve
        rows = np.where(self._commanded, curve.positions, self._outset.joints)
        clear = np.vstack([rows[:1], self._profile.cleared(rows[1:], self._outset.owned)])
        if (bent := (clear != rows).any(axis=0)).any():
            flowing = curve_through(curve.times, clear, curve.velocities[0]).velocities
            curve = Curve(curve.times, clear, np.where(bent, flowing, curve.velocities))
            curve = within_limits(curve, *limits)
            rows = np.where(self._commanded, curve.positions, self._outset.joints)
        if touch := shape.first_touch(rows):
            last = touch[0] - 1
            curve.positions[last:], curve.velocities[last:] = rows[last], 0.0
        return curve

    def _marks(self, play: ScheduledGesture, later: Sequence[ScheduledGesture]) -> Iterable[Mark]:
        def lost_at(part: str) -> float:
            return min((each.start for each in later if part in each.parts), default=math.inf)

        wish, cut_at = play.wish, max(map(lost_at, play.parts & play.vital)) + 1e-6
        for time, step in zip(play.times, play.steps, strict=True):
            if step.frame and time <= cut_at:
                yield MotorState(wish.name, step.frame.pose, step.frame.weights, play.mood, time)
        if play.lands <= cut_at:
            kind, aim = (
                "reaction" * (wish.kind == "reaction"),
                wish.target.id if wish.target else "",
            )
            yield Event("gestured", play.lands, name=wish.name, object=aim, kind=kind)

    def _best_play(
        self, wish: GestureRequest, choreographer: Choreographer
    ) -> ScheduledGesture | None:
        """With the other arm, if the first is not free in time."""
        best = None
        for side in choreographer.sides(wish):
            if (draft := choreographer.draft(wish, side)) is None:
                continue
            play = timed(self._on_borrowed_head(draft), self._tracks)
            if best is None or play.lands < best.lands - _STEP:
                best = play
            if not wish.word or best.lands <= wish.word[0] + _STEP:
                break
        if best is None or best.lands > wish.expires:
            return None
        queued = any(
            play.wish.word and play.parts & best.parts and play.legible_at >= best.start - _STEP
            for play in self.plays
        )
        missed = wish.word and best.lands > wish.word[1] + _LATE
        return None if queued and missed and not wish.insistent else best

    def _on_borrowed_head(self, play: ScheduledGesture) -> ScheduledGesture:
        """Only a gesture of the head itself takes it from a task, and from where it then is."""
        if not self._borrows(play):
            return play
        if play.vital - {"head"} and play.parts - {"head"}:
            return replace(play, parts=play.parts - {"head"})
        shift = self._outset.joints - play.resting
        shift[np.setdiff1d(np.arange(len(shift)), self._columns["head"])] = 0.0
        steps = (
            GestureStep(
                (step.joints + shift).clip(self._lower, self._upper), step.seconds, step.frame
            )
            for step in play.steps
        )
        return replace(play, steps=tuple(steps), resting=play.resting + shift)

    def _borrows(self, play: ScheduledGesture) -> bool:
        return "head" in play.parts and "head" not in self._outset.owned

    def _renew_by(self, time: float) -> None:
        self.renew_at = min(self.renew_at, max(time, self._outset.now + _STEP))

    def _resting(self, times: Array) -> Array:
        restless = (times <= self._outset.restless_until)[:, None]
        return np.where(restless, self._bearing.at(times), self._bearing.settled)

    def _as_it_is(self, times: Array) -> Array:
        return np.tile(self._outset.joints, (len(times), 1))
