"""Moves the base: through Nav2, or by velocities and odometry under the guard's eye."""

import math
from collections.abc import Callable, Generator

import numpy as np

from rapport.core.geometry import FloorPose, wrap_angle
from rapport.core.vectors import Array
from rapport.robot.control.commands import CancelGoal, Navigate, Trigger, Velocity
from rapport.robot.control.context import SkillContext
from rapport.robot.control.tasks import TaskError, Ticks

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


class MobileBase:
    """Drives the base for one skill. Places are x and y in the odometry's frame, in metres."""

    def __init__(self, context: SkillContext) -> None:
        if (base := context.wiring.base) is None:
            raise TaskError("unsupported", "it has no wheels")
        self._context, self._base = context, base
        self.nav2 = base.nav2 or ""  # its action's name, if the robot has it
        self._speed, self._turn_speed = context.limits.speeds.of_base(base)
        self._sent, self._sent_at = Velocity(), context.now

    @property
    def here(self) -> Array:
        return np.array([self._context.pose.x, self._context.pose.y])

    def start_driving(self) -> Ticks:
        """With the arms in: a laser does not see what they would hit."""
        context, profile = self._context, self._context.profile
        self._check_senses()
        arms = {name for side in ("left", "right") for name in profile.parts.get(side, ())}
        yield from context.move({name: profile.rest[name] for name in arms - context.joints.laden})
        if self._base.before:
            context.outbox += context.joints.halt(context.now)
            context.wheel_mode = True
            yield from context.request(Trigger(self._base.before))

    def arrive(self) -> Ticks:
        if self._base.after:
            yield from self._context.request(Trigger(self._base.after))
        self._context.wheel_mode = False

    def turn(self, angle: float) -> Ticks:
        """On the spot, by radians to the left."""
        context, last = self._context, self._context.pose.yaw
        deadline = self._deadline(abs(angle) / self._turn_speed)
        sense = math.copysign(1, angle)
        while sense * angle > _THERE[1]:
            deadline += yield from self._pause_for_voice()
            self._check(deadline)
            if context.guard.bumped:
                raise TaskError("blocked", "a bumper is pressed")
            self._command(0.0, sense * _approach(abs(angle), self._turn_speed, _CREEP[1]))
            yield
            angle, last = angle - wrap_angle(context.pose.yaw - last), context.pose.yaw
        self._rest()

    def face(self, yaw: float) -> Ticks:
        yield from self.turn(wrap_angle(yaw - self._context.pose.yaw))

    def drive(self, goal: Array, backwards: bool = False) -> Ticks:
        context, sign = self._context, -1 if backwards else 1
        top = min(self._speed, _REVERSING) if backwards else self._speed
        deadline = self._deadline(math.dist(self.here, goal) / top + math.pi / self._turn_speed)
        under_way, start, freeing = False, self.here, backwards and context.guard.bumped
        while (distance := math.dist(self.here, goal)) > _THERE[0]:
            deadline += yield from self._pause_for_voice()
            freeing &= context.guard.bumped and math.dist(start, self.here) < _BACKING_OFF
            dx, dy = sign * (goal - self.here)
            error = wrap_angle(math.atan2(dy, dx) - context.pose.yaw)
            speed = sign * _approach(distance, top, _CREEP[0])
            self._check(deadline)
            if under_way and abs(error) > _OFF_COURSE and distance < 4 * _THERE[0]:
                break  # it has just passed the goal, and would circle it
            if abs(error) > (_OFF_COURSE if under_way else 2 * _THERE[1]):
                yield from self.turn(error)
            elif context.guard.bumped and not freeing:
                raise TaskError("blocked", "a bumper is pressed")
            elif self._blocked(speed):
                began = context.now
                for _ in self._wait_for_way(self._blocked, speed):
                    self._rest()  # again and again, in case one is lost
                    yield
                deadline += context.now - began
            else:
                under_way = True
                self._command(speed, min(max(1.5 * error, -self._turn_speed), self._turn_speed))
            yield
        self._rest()

    def navigate(self, goal: FloorPose) -> Ticks:
        """Nav2 avoids obstacles, but takes a person for any other."""
        context, channel = self._context, self.nav2
        yield from context.wait_for_quiet()
        context.ask(Navigate(channel, goal))
        last, end = self.here, (goal.x, goal.y)
        way = math.dist(last, end)
        leeway = min(NAV2_TOLERANCE + _DRIFT * way, max(way / 2, _NAV2_THERE))
        while not context.answered(channel):
            if context.guard.bumped:
                raise TaskError("blocked", "a bumper is pressed")
            self._check_sense("odometry", context.located_at)  # or it could not tell who is near
            if context.guard.deafened(context.now):
                context.outbox.append(CancelGoal(channel))
                yield from context.wait_for_quiet()
                context.ask(Navigate(channel, goal))
            moved = self.here - last
            if math.hypot(*moved) > _THERE[0]:
                heading = math.cos(context.pose.yaw), math.sin(context.pose.yaw)
                last, ahead = self.here, float(moved @ heading)
                if self._nears_person(ahead):
                    context.outbox.append(CancelGoal(channel))
                    yield from self._wait_for_way(self._nears_person, ahead)
                    yield from context.wait_for_quiet()
                    context.ask(Navigate(channel, goal))
            yield
        # Its planner settles for the nearest free place, and it then reports success.
        if (short := math.dist(self.here, end)) > leeway:
            raise TaskError("aborted", f"Nav2 ended {short:.1f} m from the goal")

    def _pause_for_voice(self) -> Generator[None, None, float]:
        """Stands while a stop would be drowned. Returns the seconds that this took."""
        began = self._context.now
        for _ in self._context.wait_for_quiet():
            self._rest()
            yield
        return self._context.now - began

    def _nears_person(self, speed: float) -> bool:
        return self._context.guard.person(self._context.pose, speed, self._context.now)

    def _blocked(self, speed: float) -> bool:
        return self._nears_person(speed) or self._context.guard.obstacle(speed)

    def _wait_for_way(self, blocked: Callable[[float], bool], speed: float) -> Ticks:
        context = self._context
        until, phase, context.phase = context.now + _WAITS_FOR_WAY, context.phase, "waiting"
        while blocked(speed):
            if context.now > until:
                who = "someone" if self._nears_person(speed) else "something that the laser sees"
                raise TaskError("blocked", f"{who} is in the way")
            yield
        context.phase = phase

    def _deadline(self, seconds: float) -> float:
        return self._context.now + 2 * seconds + 8 * self._context.limits.patience

    def _check(self, deadline: float) -> None:
        self._check_senses()
        if self._context.now > deadline:
            fix = f"see that the base takes this type of message on {self._base.topic}"
            raise TaskError("timed_out", f"the base did not get there; {fix}")

    def _check_senses(self) -> None:
        """A laser that the profile names, or that has been heard from, must keep talking."""
        context, scanned_at = self._context, self._context.guard.scanned_at
        if scanned_at is None:
            scanned_at = -math.inf if "scan" in context.wiring.topics else context.now
        self._check_sense("odometry", context.located_at)
        self._check_sense("the laser", scanned_at)

    def _check_sense(self, sense: str, heard_at: float) -> None:
        if abs(self._context.now - heard_at) > self._context.limits.patience:
            raise TaskError("no_feedback", f"{sense} is silent; start its driver")

    def _command(self, forward: float, turn: float) -> None:
        """It speeds up gently, and slows down at once."""
        context, last = self._context, self._sent
        seconds = min(context.now - self._sent_at, _LONGEST_TICK)
        most = abs(last.forward) + _SPEEDING_UP[0] * seconds
        most_turn = abs(last.turn) + _SPEEDING_UP[1] * seconds
        self._sent = Velocity(min(max(forward, -most), most), min(max(turn, -most_turn), most_turn))
        self._sent_at = context.now
        context.outbox.append(self._sent)

    def _rest(self) -> None:
        self._command(0.0, 0.0)


def _approach(way: float, top: float, creep: float) -> float:
    return min(max(1.2 * way, creep), top)
