"""The driver of every robot, real or simulated: told what happens, it says what to send."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rapport.core.errors import InputError
from rapport.core.feelings import Incident
from rapport.core.geometry import ODOM_FRAME, FloorPose
from rapport.core.motion import Motion
from rapport.core.skills import skill_named
from rapport.core.tasks import Outcome, Status, Task
from rapport.core.things import ROBOT, Knowledge, Percepts
from rapport.robot.control.collision_guard import CollisionGuard
from rapport.robot.control.commands import (
    CancelGoal,
    Command,
    Follow,
    Navigate,
    SetPoint,
    Trigger,
    Velocity,
)
from rapport.robot.control.context import Limits, SkillContext
from rapport.robot.control.joints import Joints
from rapport.robot.control.looking import attend, look, point, scan, turn
from rapport.robot.control.manipulation import handle, hold, release, report_load
from rapport.robot.control.navigation import charge, go, move, retreat
from rapport.robot.control.serving import SKILL_CHANNEL, perform, serve
from rapport.robot.control.tasks import Route, TaskError, Ticks, check_numbers
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Trajectory
from rapport.robot.wiring import Wiring

TICK = 0.05  # s
ANNOUNCEMENT = "announcement"  # the channel of a Trigger that asks to say that it is about to move

_SKILLS = {
    skill.__name__: skill
    for skill in (go, move, retreat, charge, turn, look, point, attend, scan, perform)
}
_ZEROS = 3  # velocities of zero that end a drive, in case one is lost
_ODOMETRY_JUMP = 1.0  # m between two readings
_FIRST_MOVE = 8.0  # s for which the joints are slow
_WATCH = 0.2  # s between looks at the sensors and the mind, while a gesture plays


@dataclass(frozen=True)
class Fault:
    """A failure that no task's outcome tells of."""

    outcome: Outcome


Output = Command | Motion | Percepts | Route | Outcome | Fault


@dataclass
class _Running:
    task: Task
    ticks: Ticks


class Driver:
    """Turns tasks and gestures into commands for a robot's controllers.

    Tell it what happens, then call `update`, and again at `wake_at`.
    Each task gets one Outcome. It halts by itself when joint states or the mind fall silent.
    """

    def __init__(
        self, profile: Profile, limits: Limits | None = None, wiring: Wiring | None = None
    ) -> None:
        limits, self._wiring = limits or Limits(), wiring or profile.wiring
        guard = CollisionGuard(self._wiring.base, 2 * limits.silence)
        speeds = replace(limits.speeds, slow=True) if limits.wary else limits.speeds
        joints = Joints(profile, self._wiring.controllers, speeds)
        self.context = SkillContext(profile, self._wiring, limits, joints, guard)
        self._running: _Running | None = None
        self._results: list[Output] = []
        self._unprepared = [*([ANNOUNCEMENT] if limits.wary else []), *self._wiring.prepare]
        self._slow_until = math.inf
        self._preparing = ""
        self._mind_at: float | None = None
        self._minds_life = ""
        self._stopped_at = self._ticked_at = -math.inf
        self._zeros = 0
        self._remembered: str | None = None  # what the memory last said that it holds
        self._navigated = False  # in this task
        self.driving = self.closed = False
        self.wake_at: float | None = None

    @property
    def performing(self) -> bool:
        return self._running is not None

    @property
    def under_way(self) -> bool:
        """Whether something moves that would go on without the driver: the base, or a server."""
        servers = self._wiring.base and self._wiring.base.nav2, self._wiring.manipulation
        awaited = self.context.awaited
        return self.driving or any(c in servers or c.startswith(SKILL_CHANNEL) for c in awaited)

    def on_joints(self, joints: Mapping[str, float], now: float) -> None:
        self.context.joints.measure(joints, now)

    def on_odometry(self, pose: FloorPose, now: float, frame: str = ODOM_FRAME) -> None:
        """`pose` is in that frame, as are all places that it is given."""
        last, base = self.context.pose, self._wiring.base
        # Also while it waits: its goal is a place in this frame.
        steers = self.driving or (base and not base.nav2 and self.context.located_at > -math.inf)
        if steers and math.dist((last.x, last.y), (pose.x, pose.y)) > _ODOMETRY_JUMP:
            self._end("no_feedback", "the odometry has jumped", now)
        self.context.pose, self.context.located_at, self.context.frame = pose, now, frame

    def on_shift(self, now: float) -> None:
        """The world's coordinates have broken, and a task's places with them."""
        if self._running and self.context.wiring.manipulation not in self.context.awaited:
            self._end("no_feedback", "the robot's place in the world has jumped", now)
        self.context.guard.forget_places()

    def on_knowledge(self, known: Knowledge) -> None:
        """A driver that is started again learns from the memory what it holds.

        So does one whose manipulation server was stopped halfway.
        """
        context, before = self.context, self._remembered
        held = next((thing.id for thing in known.things if thing.held_by == ROBOT), "")
        context.known, self._remembered = known, held
        if held != before and (before is None or self._wiring.manipulation):
            if held:
                hold(context, held)
            elif before:
                release(context)

    def on_incident(self, incident: Incident, now: float) -> None:
        """A thing that hurts it ends the task, unless that is to flee, or a server's to end."""
        if incident.kind == "touch":
            self.context.touched_at = now
        hurt = incident.kind == "harm" and incident.patient == ROBOT and incident.object
        handled = self._wiring.manipulation in self.context.awaited
        if hurt and not handled and self._running and self._running.task.skill != "retreat":
            self._end("hurt", "something has hurt it", now, incident.object)

    def on_heartbeat(self, life: str, now: float) -> None:
        if self._mind_at is not None and life != self._minds_life:
            self._end("cancelled", "the mind has been started again", now)
        self._mind_at, self._minds_life = now, life

    def on_gesture(self, trajectory: Trajectory, now: float) -> None:
        overtaken = trajectory.start < self._stopped_at <= now  # planned before the stop
        if not (overtaken or self.closed or self.context.wheel_mode or self._unmeasured(now)):
            joints = self.context.joints
            joints.gesture(trajectory.from_here(joints.at, now), now)

    def start(self, task: Task, now: float) -> None:
        self._end("cancelled", "a newer goal took over", now)
        if self.closed:
            self._results.append(Outcome("stopped", task.id))
            return
        context = self.context
        context.phase, context.progress = task.skill, 0.0
        context.deadline = now + context.limits.task_timeout
        context.guard.expect_voice(now)
        self._running = _Running(task, _perform(context, task))
        self._ticked_at = -math.inf

    def cancel(self, now: float) -> None:
        self._end("cancelled", "", now)

    def abandon(self, now: float) -> None:
        """After an error in `update`: the robot must halt all the same."""
        self._end("failed", "internal error", now)
        self._halt(now)

    def stop(self, now: float) -> None:
        """Also halts what others have set going: a base with no timeout drives on by itself."""
        self._end("stopped", "", now)
        self._halt(now)
        self._stopped_at, self._ticked_at = now, -math.inf
        self._zeros = _ZEROS if self._wiring.base else 0

    def on_reply(self, channel: str, outcome: Outcome, now: float) -> None:
        context, failed = self.context, outcome.status != "done"
        if channel in context.awaited:
            context.awaited[channel] = outcome
            return
        group = next((g for g in context.joints.groups if g.controller.name == channel), None)
        failing = [group] if group else []
        if channel == self._preparing:
            self._preparing, failing = "", context.joints.groups
            if not failed:
                self._unprepared.remove(channel)
            if channel == ANNOUNCEMENT:
                self._slow_until = now + _FIRST_MOVE
        if not failed or (context.squeezing and outcome.status == "aborted"):
            return
        for each in failing:
            each.forget()
        if self._running and (group is None or context.joints.claimed & {*group.names}):
            self._end(outcome.status, outcome.detail, now)
        else:
            self._results.append(Fault(outcome))

    def update(self, now: float) -> list[Output]:
        context = self.context
        context.now = now
        if now > self._slow_until and not self._running:
            self._slow_until = math.inf
            context.joints.set_speeds(context.limits.speeds)
        self._watch(now)
        if (self._running or self._zeros) and abs(now - self._ticked_at) >= TICK - 1e-3:
            self._ticked_at = now
            self._advance(now)
        self._move_joints(now)
        outputs = [*context.outbox, *self._results]
        context.outbox, self._results = [], []
        for output in outputs:
            if isinstance(output, Velocity):
                self.driving = output != Velocity()
            self._navigated |= isinstance(output, Navigate)
        wakes = [group.wake_at for group in context.joints.groups if self._joints_are_free]
        if self._running or self._zeros:
            wakes.append(self._ticked_at + TICK)
        if context.joints.moving(now) and not context.limits.punctual:
            wakes.append(now + _WATCH)
        self.wake_at = min((time for time in wakes if time is not None), default=None)
        return outputs

    @property
    def _joints_are_free(self) -> bool:
        return not (self._unprepared or self.context.wheel_mode)

    def _unmeasured(self, now: float) -> list[str]:
        return self.context.joints.unmeasured(now, self.context.limits.silence)

    def _watch(self, now: float) -> None:
        patience, moving = self.context.limits.patience, self.context.joints.moving(now)
        if self._mind_at is not None and abs(now - self._mind_at) > 2 * patience:
            self._mind_at = None  # until it is back, others may give tasks
            self._end("cancelled", "the mind has fallen silent", now)
            self._halt(now)
        elif (self._running or moving) and (missing := self._unmeasured(now)):
            fix = "start the robot's driver, or mend the profile"
            detail = f"joint states lack {missing[0]}; {fix}"
            if not self._running:
                self._results.append(Fault(Outcome("no_feedback", detail=detail)))
            self._end("no_feedback", detail, now)
            self._halt(now)

    def _advance(self, now: float) -> None:
        if self._zeros:
            self._zeros -= 1
            self.context.outbox.append(Velocity())
        elif running := self._running:
            try:
                if now > self.context.deadline:
                    name = running.task.skill
                    limit = "its `timeout`" if skill_named(name).server else "`task_timeout`"
                    raise TaskError("timed_out", f"{name[:40]} is past {limit}")
                if self._unprepared:
                    self._prepare()
                else:
                    next(running.ticks)
            except StopIteration:
                self._end("done", "", now)
            except TaskError as error:
                self._end(error.status, error.detail, now, error.culprit)
            except InputError as error:
                self._end("failed", str(error), now)

    def _move_joints(self, now: float) -> None:
        joints = self.context.joints
        if self._joints_are_free:
            for group in joints.groups:
                self.context.outbox += group.commands(joints.at, now)
        elif self._unprepared and joints.moving(now):
            self._prepare()

    def _prepare(self) -> None:
        if not self._preparing:
            self._preparing = self._unprepared[0]
            self.context.outbox.append(Trigger(self._preparing))

    def _end(self, status: Status, detail: str, now: float, culprit: str = "") -> None:
        running, self._running, context = self._running, None, self.context
        if running is None:
            return
        if status != "done":
            self._halt(now)
        context.joints.claimed.clear()
        context.has_driven |= context.progress > 0 or self._navigated
        context.squeezing = self._navigated = False
        report_load(context)
        self._results.append(Outcome(status, running.task.id, culprit, detail))

    def _halt(self, now: float) -> None:
        context, base = self.context, self._wiring.base
        # Joint commands that wait here are the holds of an earlier halt, and are made only once.
        kept = (Percepts, CancelGoal, Follow, SetPoint)
        context.outbox = [each for each in context.outbox if isinstance(each, kept)]
        if self.driving or self._navigated:  # a Nav2 that has died sends no zero
            context.outbox.append(Velocity())
            self._zeros = _ZEROS - 1
        context.outbox += map(CancelGoal, context.awaited)
        context.awaited.clear()
        context.outbox += context.joints.halt(now, measured=not self._unmeasured(now))
        if context.wheel_mode and base and base.after:
            self._unprepared.append(base.after)
        context.wheel_mode = False


def _perform(context: SkillContext, task: Task) -> Ticks:
    check_numbers(task)
    skill = serve if skill_named(task.skill).server else _SKILLS.get(task.skill, handle)
    yield from skill(context, task)
