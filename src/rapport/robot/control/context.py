"""What a skill works with. A skill is a generator, which yields until the next tick."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose, Vec3, wrap_angle
from rapport.core.motion import Motion
from rapport.core.tasks import Outcome
from rapport.core.things import Knowledge, Percepts
from rapport.robot.control.collision_guard import CollisionGuard
from rapport.robot.control.commands import Command, Delegate, Navigate, Trigger
from rapport.robot.control.joints import Joints
from rapport.robot.control.speed_limits import Speeds
from rapport.robot.control.tasks import TaskError, Ticks
from rapport.robot.gaze import looking, view_of
from rapport.robot.profile import Profile
from rapport.robot.wiring import Wiring

_ARRIVED = 0.12  # rad, or a tenth of a joint's range if that is less
_OVERDUE = 3.0  # s after a move should have ended
_RANGES = {"personal_space": (0.1, 5), "patience": (0.1, 60), "task_timeout": (1, 86400)}


@dataclass(frozen=True)
class Limits:
    """The driver's safety limits, in metres and seconds.

    `patience` is the longest silence of a sensor. The mind may be silent for twice as long.
    """

    speeds: Speeds = field(default_factory=Speeds)
    personal_space: float = 0.6
    patience: float = 1.0
    task_timeout: float = 300.0

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            if not least <= (value := getattr(self, name)) <= most:
                raise InputError(f"parameter '{name}' is {value}; give {least} to {most}")


@dataclass
class SkillContext:
    """The robot as the driver knows it, and the commands that wait to be sent to it."""

    profile: Profile
    wiring: Wiring
    limits: Limits
    joints: Joints
    guard: CollisionGuard
    now: float = 0.0
    pose: FloorPose = field(default_factory=FloorPose)
    located_at: float = -math.inf
    known: Knowledge = field(default_factory=Knowledge)
    held: str = ""  # a thing's id
    touched_at: float = -math.inf
    phase: str = ""
    squeezing: bool = False  # a controller may then abort, short of its goal
    wheel_mode: bool = False  # of a robot whose joints then take no commands
    outbox: list[Command | Motion | Percepts] = field(default_factory=list)
    awaited: dict[str, Outcome | None] = field(default_factory=dict)  # by channel

    def wait(self, seconds: float) -> Ticks:
        until = self.now + seconds
        while self.now < until:
            yield

    def wait_for_quiet(self) -> Ticks:
        """Until the robot could hear a stop again."""
        phase, self.phase = self.phase, "waiting"
        while self.guard.deafened(self.now):
            yield
        self.phase = phase

    def ask(self, command: Navigate | Delegate | Trigger) -> None:
        self.awaited[command.channel] = None
        self.outbox.append(command)

    def answered(self, channel: str) -> bool:
        """Raises TaskError if the answer is a failure."""
        outcome = self.awaited.get(channel)
        if outcome is None:
            return False
        del self.awaited[channel]
        if outcome.status != "done":
            raise TaskError(outcome.status, outcome.detail, outcome.culprit)
        return True

    def request(self, command: Delegate | Trigger) -> Ticks:
        self.ask(command)
        while not self.answered(command.channel):
            yield

    def move(self, goal: Mapping[str, float], pace: float = 1.0, arrive: bool = True) -> Ticks:
        """Without `arrive`, the joints may be kept from the goal, as fingers are by a thing."""
        limited = self.joints.move(goal, self.now, pace)
        end = max((group.end for group in self.joints.groups_of(limited)), default=self.now)
        self.squeezing = not arrive
        yield from self.wait(end - self.now)
        while arrive and (late := [n for n, at in limited.items() if not self.is_at(n, at)]):
            if self.now > end + _OVERDUE + self.limits.patience:
                fix = "see that its motor is on, and that nothing else commands it"
                raise TaskError("timed_out", f"{late[0]} did not get there; {fix}")
            yield

    def is_at(self, joint: str, position: float) -> bool:
        limits = self.profile.joints[joint]
        leeway = min(_ARRIVED, (limits.upper - limits.lower) / 10)
        return abs(self.joints.at[joint] - position) <= leeway

    def head_for(self, yaw: float, pitch: float) -> dict[str, float]:
        """The head's joints for a view in the base's frame: radians to the left, and down."""
        at = self.joints.at
        joints = self.profile.to_joints(looking(self.profile.to_body(at), yaw, pitch), at)
        return {name: joints[name] for name in self.profile.parts.get("head", ())}

    def head_miss(self, yaw: float) -> float:
        """The radians by which the head alone falls short of that bearing from the base."""
        pose = self.profile.to_body(self.joints.at | self.head_for(yaw, 0.0))
        return abs(wrap_angle(yaw - view_of(pose).yaw))

    def view_to(self, point: Vec3) -> tuple[float, float]:
        """Yaw to the left of the base's heading, and pitch down from the eyes, in radians."""
        dx, dy = point[0] - self.pose.x, point[1] - self.pose.y
        ahead, _, height = self.profile.eyes(self.joints.at)
        pitch = math.atan2(height - point[2], max(math.hypot(dx, dy) - ahead, 0.05))
        return wrap_angle(math.atan2(dy, dx) - self.pose.yaw), pitch
