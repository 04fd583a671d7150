"""Moves the base: through Nav2, or by velocities and odometry under the guard's eye."""

import math
from collections.abc import Callable, Generator

import numpy as np

from rapport.core.geometry import FloorPose, wrap_angle
from rapport.core.vectors import Array
from rapport.robot.control.commands import CancelGoal, Navigate, Trigger, Velocity
from rapport.robot.control.context import SkillContext
from rapport.robot.control.tasks import (
    TaskError,
    Ticks,
)

NAV2_TOLERANCE = 0.5  # m from its goal at which Nav2 may say that it has arrived

_NAV2_THERE = 0.3  # m: its controller's usual tolerance, and a little more
_DRIFT = 0.1  # of the way, between the odometry and Nav2's map
_SPEEDING_UP = 0.4, 1.2  # m/s² and rad/s²
_CREEP = 0.04, 0.12  # m/s and rad/s, below which wheels may not turn at all
_REVERSING = 0.1  # m/s: few robots see behind them
_BACKING_OFF = 0.15  # m with a bumper pressed, which may be the one behind
_THERE = 0.04, 0.04  # m and rad
_OFF_COURSE = 0.5  # rad
_WAITS_FOR_WAY = 8.0  # s
_LONGEST_TICK = 0.2  # s


class Wheels:
    """Drives the base for one skill. Places are x and y in the odometry's frame, in metres."""

    def __init__(self, body: SkillContext) -> None:
        if (base := body.wiring.base) is None:
            raise TaskError("unsupported", "it has no wheels")
        self._body, self._base = body, base
        self.nav2 = base.nav2 or ""  # its action's name, if the robot has it
        self._speed, self._turn_speed = body.limits.speeds.of_base(base)
        self._sent, self._sent_at = Velocity(), body.now

    @property
    def here(self) -> Array:
        return np.array([self._body.pose.x, self._body.pose.y])

    def start_driving(self) -> Ticks:
        """With the arms in: a laser does not see what they would hit."""
        body, profile = self._body, self._body.profile
        self._check_senses()
        arms = {name for side in ("left", "right") for name in profile.parts.get(side, ())}
        yield from body.move({name: profile.rest[name] for name in arms - body.joints.laden})
        if self._base.before:
            body.outbox += body.joints.halt(body.now)
            body.wheel_mode = True
            yield from body.request(Trigger(self._base.before))

    def arrive(self) -> Ticks:
        if self._base.after:
            yield from self._body.request(Trigger(self._base.after))
        self._body.wheel_mode = False

    def turn(self, angle: float) -> Ticks:
        """On the spot, by radians to the left."""
        body, last = self._body, self._body.pose.yaw
        deadline = self._deadline(abs(angle) / self._turn_speed)
        sense = math.copysign(1, angle)
        while sense * angle > _THERE[1]:
            deadline += yield from self._pause_for_voice()
            self._check(deadline)
            if body.guard.bumped:
                raise TaskError("blocked", "a bumper is pressed")
            self._command(0.0, sense * _approach(abs(angle), self._turn_speed, _CREEP[1]))
            yield
            angle, last = angle - wrap_angle(body.pose.yaw - last), body.pose.yaw
        self._rest()

    def face(self, yaw: float) -> Ticks:
        yield from self.turn(wrap_angle(yaw - self._body.pose.yaw))

    def drive(self, goal: Array, backwards: bool = False) -> Ticks:
        body, sign = self._body, -1 if backwards else 1
        top = min(self._speed, _REVERSING) if backwards else self._speed
        deadline = self._deadline(math.dist(self.here, goal) / top + math.pi / self._turn_speed)
        under_way, start, freeing = False, self.here, backwards and body.guard.bumped
        while (distance := math.dist(self.here, goal)) > _THERE[0]:
            deadline += yield from self._pause_for_voice()
            freeing = freeing and body.guard.bumped and math.dist(start, self.here) < _BACKING_OFF
            dx, dy = sign * (goal - self.here)
            error = wrap_angle(math.atan2(dy, dx) - body.pose.yaw)
            speed = sign * _approach(distance, top, _CREEP[0])
            self._check(deadline)
            if under_way and abs(error) > _OFF_COURSE and distance < 4 * _THERE[0]:
                break  # it has just passed the goal, and would circle it
            if abs(error) > (_OFF_COURSE if under_way else 2 * _THERE[1]):
                yield from self.turn(error)
            elif body.guard.bumped and not freeing:
                raise TaskError("blocked", "a bumper is pressed")
            elif self._barred(speed):
                began = body.now
                for _ in self._wait_for_way(self._barred, speed):
                    self._rest()  # again and again, in case one is lost
                    yield
                deadline += body.now - began
            else:
                under_way = True
                self._command(speed, min(max(1.5 * error, -self._turn_speed), self._turn_speed))
            yield
        self._rest()

    def navigate(self, goal: FloorPose) -> Ticks:
        """Nav2 avoids obstacles, but takes a person for any other."""
        body, channel = self._body, self.nav2
        yield from body.wait_for_quiet()
        body.ask(Navigate(channel, goal))
        last, end = self.here, (goal.x, goal.y)
        way = math.dist(last, end)
        leeway = min(NAV2_TOLERANCE + _DRIFT * way, max(way / 2, _NAV2_THERE))
        while not body.answered(channel):
            if body.guard.bumped:
                raise TaskError("blocked", "a bumper is pressed")
            self._check_sense("odometry", body.located_at)  # or it could not tell who is near
            if body.guard.deafened(body.now):
                body.outbox.append(CancelGoal(channel))
                yield from body.wait_for_quiet()
                body.ask(Navigate(channel, goal))
            moved = self.here - last
            if math.hypot(*moved) > _THERE[0]:
                heading = math.cos(body.pose.yaw), math.sin(body.pose.yaw)
                last, ahead = self.here, float(moved @ heading)
                if self._crowds(ahead):
                    body.outbox.append(CancelGoal(channel))
                    yield from self._wait_for_way(self._crowds, ahead)
                    yield from body.wait_for_quiet()
                    body.ask(Navigate(channel, goal))
            yield
        # Its planner settles for the nearest free place, and it then reports success.
        if (short := math.dist(self.here, end)) > leeway:
            raise TaskError("aborted", f"Nav2 ended {short:.1f} m from the goal")

    def _pause_for_voice(self) -> Generator[None, None, float]:
        """Stands while a stop would be drowned. Returns the seconds that this took."""
        began = self._body.now
        for _ in self._body.wait_for_quiet():
            self._rest()
            yield
        return self._body.now - began

    def _crowds(self, speed: float) -> bool:
        return self._body.guard.person(self._body.pose, speed, self._body.now)

    def _barred(self, speed: float) -> bool:
        return self._crowds(speed) or self._body.guard.obstacle(speed)

    def _wait_for_way(self, barred: Callable[[float], bool], speed: float) -> Ticks:
        body = self._body
        until, phase, body.phase = body.now + _WAITS_FOR_WAY, body.phase, "waiting"
        while barred(speed):
            if body.now > until:
                who = "someone" if self._crowds(speed) else "something that the laser sees"
                raise TaskError("blocked", f"{who} is in the way")
            yield
        body.phase = phase

    def _deadline(self, seconds: float) -> float:
        return self._body.now + 2 * seconds + 8 * self._body.limits.patience

    def _check(self, deadline: float) -> None:
        self._check_senses()
        if self._body.now > deadline:
            fix = f"see that the base takes this type of message on {self._base.topic}"
            raise TaskError("timed_out", f"the base did not get there; {fix}")

    def _check_senses(self) -> None:
        """A laser that the profile names, or that has been heard from, must keep talking."""
        body, scanned_at = self._body, self._body.guard.scanned_at
        if scanned_at is None:
            scanned_at = -math.inf if "scan" in body.wiring.topics else body.now
        self._check_sense("odometry", body.located_at)
        self._check_sense("the laser", scanned_at)

    def _check_sense(self, sense: str, heard_at: float) -> None:
        if abs(self._body.now - heard_at) > self._body.limits.patience:
            raise TaskError("no_feedback", f"{sense} is silent; start its driver")

    def _command(self, forward: float, turn: float) -> None:
        """It speeds up gently, and slows down at once."""
        body, last = self._body, self._sent
        seconds = min(body.now - self._sent_at, _LONGEST_TICK)
        most = abs(last.forward) + _SPEEDING_UP[0] * seconds
        most_turn = abs(last.turn) + _SPEEDING_UP[1] * seconds
        self._sent = Velocity(min(max(forward, -most), most), min(max(turn, -most_turn), most_turn))
        self._sent_at = body.now
        body.outbox.append(self._sent)

    def _rest(self) -> None:
        self._command(0.0, 0.0)


def _approach(way: float, top: float, creep: float) -> float:
    return min(max(1.2 * way, creep), top)
