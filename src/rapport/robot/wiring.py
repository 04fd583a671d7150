"""How a robot's own drivers are reached: the `wiring` part of its profile.

Every node reads this, so it imports nothing heavy.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic
from pydantic import AfterValidator, Field

from rapport.core.errors import InputError
from rapport.core.files import Schema, Text, Texts, load, suggest, validate
from rapport.core.paths import config_path
from rapport.core.tasks import Abilities

AS_PROFILE = "profile"
SIM_JOINTS, SIM_VELOCITY, SIM_GRASPING = "sim/joint_trajectory", "sim/cmd_vel", "sim/grasp"
OLDER_DISTROS = ("foxy", "galactic", "humble")  # the newer ones must keep out of their domain
NEWER_DISTROS = ("iron", "jazzy", "kilted", "lyrical", "rolling")

_BASES = ("nav2", "nav2_stamped", "twist", "twist_stamped", "none")


def _ros_name(name: str) -> str:
    if not re.fullmatch(r"/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*", name, re.ASCII):
        raise ValueError(f"{name!r} is no ROS name; use letters, digits, _ and /")
    return name


def _distro(name: str) -> str:
    if name.lower() not in (known := (*OLDER_DISTROS, *NEWER_DISTROS)):
        raise ValueError(f"{name[:60]!r} is no ROS 2 distribution; {suggest(name, known)}")
    return name.lower()


RosName = Annotated[Text, AfterValidator(_ros_name)]
# The robot's inputs to the mind, by the names that the nodes know them by.
Input = Literal[
    "joint_states",
    "odom",
    "robot_description",
    "battery_state",
    "scan",
    "bumper",
    "camera/image_raw",
    "camera/camera_info",
    "camera/depth/image_raw",
    "camera/depth/camera_info",
    "robot_audio",
]


class Controller(Schema):
    """One of the robot's joint controllers."""

    # Ros2_control's `action` and `topic` take whole trajectories. `naoqi` takes up to 20
    # set-points a second. `waypoints` is an action that heeds no times, and gets one point a goal.
    kind: Literal["action", "topic", "naoqi", "waypoints"]
    name: RosName  # of the action or the topic
    joints: Texts = Field(min_length=1)  # all of its joints
    # Factors for `waypoints`, where it takes a joint's velocity as that of the motor behind it.
    gearing: dict[Text, Annotated[float, Field(gt=0, le=1000)]] = Field(default_factory=dict)


class Laser(Schema):
    """The base's laser, as the simulator imitates it. A real one tells of itself."""

    at: tuple[float, float] = (0.0, 0.0)  # m ahead of the base's frame, and to its left
    # The directions that it covers: pairs of from and to, in rad to the left of the base's heading.
    sectors: tuple[tuple[float, float], ...] = ((-1.9, 1.9),)
    step: float = Field(default=0.02, ge=0.002, le=0.5)  # rad between beams
    range: float = Field(default=5.0, gt=0, le=100)  # m


class Base(Schema):
    """The mobile base."""

    topic: RosName = "cmd_vel"  # takes velocities. With `nav2` it only turns and reverses
    stamped: bool = False  # the topic takes TwistStamped, not Twist
    nav2: RosName | None = None  # the name of Nav2's NavigateToPose action, which then drives
    speed_limit: RosName | None = None  # Nav2's `speed_limit_topic`; else the one beside its action
    radius: float = Field(gt=0, le=2)  # m, of a circle round the robot
    speed: float = Field(0.3, gt=0, le=2)  # m/s
    turn_speed: float = Field(0.6, gt=0, le=4)  # rad/s
    # Seconds after which the base halts by itself when velocities cease. Without it, the robot
    # drives only if it is launched with `drive_without_timeout:=true`.
    timeout: float | None = Field(default=None, gt=0, le=2)
    rate: float = Field(default=20.0, ge=2, le=20)  # velocities a second, at most
    # Seconds that its scans and odometry may be apart, if that is more than the parameter
    # `patience`. The older they are, the slower it drives.
    patience: float = Field(default=0.0, ge=0, le=5)
    clearance: float = Field(default=0.1, ge=0.04, le=1)  # m that routes keep from things, at least
    # Corners of its outline at the laser's height, [x, y] in m. Echoes inside it are of the robot
    # itself. Without it, the robot is round.
    footprint: tuple[tuple[float, float], ...] | None = Field(
        default=None, min_length=3, max_length=32
    )
    laser: Laser | None = None
    before: RosName | None = None  # a Trigger service that switches the robot to driving
    after: RosName | None = None  # a Trigger service that switches it back


class Gripper(Schema):
    """A hand that holds what it is given. Each pose has joint positions."""

    open: dict[Text, float] = Field(min_length=1)
    closed: dict[Text, float] = Field(min_length=1)
    offer: dict[Text, float] = Field(default_factory=dict)  # held out to a person
    carry: dict[Text, float] = Field(default_factory=dict)  # kept in
    feels: bool = False  # a thing in it keeps the measured fingers from closing
    # How far past their measured position the fingers are sent, at most, in m or rad. Give less
    # than the controller's goal tolerance: one that aborts holds still, and so lets go.
    squeeze: float | None = Field(default=None, gt=0, le=10)


class Frames(Schema):
    """Links of the URDF."""

    base: Text | None = None  # on the floor, where odometry says that the robot is
    camera: Text | None = None  # the optical link, for images whose own frame is not in the URDF


class Wiring(Schema):
    """How the robot's own drivers are reached."""

    # The ROS 2 that its drivers run, such as humble. A newer one will not join it over a network.
    ros_distro: Annotated[Text, AfterValidator(_distro)] | None = None
    controllers: tuple[Controller, ...] = ()
    base: Base | None = None  # without one, the robot never drives
    gripper: Gripper | None = None
    manipulation: RosName | None = None  # the name of a Perform action that grasps
    reach: float = Field(
        default=0.75, gt=0, le=3
    )  # m from the base's centre within which it grasps
    prepare: tuple[RosName, ...] = ()  # Trigger services to call before the first move
    # The adapter for the maker's own interfaces.
    bridge: Literal["naoqi", "reachy_mini"] | None = None
    speech_action: RosName | None = None  # PAL's tts_msgs/TTS action, which then says the lines
    topics: dict[Input, RosName] = Field(default_factory=dict)  # the robot's names for our inputs
    other_depth: RosName | None = None  # depth images to use while nobody publishes the usual ones
    frames: Frames = Frames()

    @property
    def is_simulated(self) -> bool:
        return any(each.name == SIM_JOINTS for each in self.controllers)

    @property
    def abilities(self) -> Abilities:
        """A body with no controllers serves `perform` itself."""
        if not self.controllers:
            return Abilities()
        hands = "grasp" if self.manipulation else "hold" if self.gripper else "none"
        feels = hands != "hold" or bool(self.gripper and self.gripper.feels)
        return Abilities(self.base is not None, hands, feels)  # type: ignore[arg-type]

    def simulated(self, joints: Iterable[str]) -> "Wiring":
        """How the simulator offers this robot: under names that no real robot heeds.

        `joints` are the profile's, which all move if it has no controllers yet.
        """
        controlled = [name for each in self.controllers for name in each.joints] or [*joints]
        controller = Controller(kind="topic", name=SIM_JOINTS, joints=tuple(controlled))
        plain = {"topic": SIM_VELOCITY, "stamped": False, "timeout": 0.5}
        plain |= dict.fromkeys(("nav2", "before", "after"))
        return Wiring(
            controllers=(controller,),
            base=self.base and self.base.model_copy(update=plain),
            gripper=self.gripper,
            manipulation=self.manipulation and SIM_GRASPING,
            reach=self.reach,
            topics={"scan": "scan"} if self.base and self.base.laser else {},
        )

    def chosen(self, base: str = AS_PROFILE, manipulation: str = AS_PROFILE) -> "Wiring":
        """A copy with the launch arguments `base` and `manipulation` applied."""
        base, manipulation = ("" if each == AS_PROFILE else each for each in (base, manipulation))
        changes: dict[str, object] = {}
        if base not in ("", *_BASES):
            raise InputError(f"base is {base[:60]!r}; {suggest(base, _BASES)}")
        if base == "none":
            changes["base"] = None
        elif base and self.base is None:
            raise InputError(f"base is {base!r}, but the profile has no base; leave it out")
        elif base and self.base:
            nav2 = (self.base.nav2 or "navigate_to_pose") if base.startswith("nav2") else None
            stamped = self.base.stamped if base == "nav2" else base.endswith("_stamped")
            changes["base"] = self.base.model_copy(update={"nav2": nav2, "stamped": stamped})
        if manipulation:
            named = {} if manipulation == "none" else {"manipulation": manipulation}
            changes["manipulation"] = validate(named, Wiring).manipulation
        return self.model_copy(update=changes)

    def topic(self, ours: str) -> str:
        """The robot's name for one of our topics. Ours give way to a driver's of that name."""
        names: dict[str, str] = {}
        if self.bridge == "naoqi":
            names = {"robot_audio": "/audio", "audio": "bridge/audio", "bumper": "bridge/bumper"}
        elif self.topics.get("robot_audio") in ("audio", "/audio"):
            names = {"audio": "bridge/audio"}
        return (names | {str(name): theirs for name, theirs in self.topics.items()}).get(ours, ours)


class _WiredFile(Schema):
    model_config = pydantic.ConfigDict(extra="ignore")

    wiring: Wiring = Wiring()
    joints: dict[Text, Any] = Field(default_factory=dict)


def profile_names() -> list[str]:
    """Those of the shipped profiles."""
    return sorted(path.stem for path in config_path("robots").glob("*.yaml"))


def profile_path(name_or_path: str | Path) -> Path:
    """A shipped profile by its name, in any letter case, or a user's file."""
    text = str(name_or_path).strip()
    name = re.sub(r"[\s-]+", "_", text.lower())
    if isinstance(name_or_path, str) and name in profile_names():
        return config_path("robots", f"{name}.yaml")
    path = Path(text).expanduser()
    if isinstance(name_or_path, str) and not path.suffix and len(path.parts) <= 1:
        fix = suggest(name, profile_names())
        raise InputError(f"there is no robot '{text[:60]}'; {fix} (or give a profile's path)")
    return path


def load_wiring(name_or_path: str | Path, simulated: bool = False) -> Wiring:
    """That of the real robot, or of the same robot in the simulator."""
    file = load(profile_path(name_or_path), _WiredFile)
    return file.wiring.simulated(file.joints) if simulated else file.wiring
