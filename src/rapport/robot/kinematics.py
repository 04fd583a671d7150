"""Where a robot's links are, from its URDF."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np

from rapport.core.errors import InputError
from rapport.core.files import suggest
from rapport.core.geometry import ORIGIN, FloorPose, Vec3
from rapport.core.vectors import Array, cross_matrix, floor_matrix, rotation, unit

MAX_URDF_CHARACTERS = 8 * 2**20

_AT_ORIGIN = FloorPose()
_MOVING = ("revolute", "continuous", "prismatic")
_RIGID = ("fixed", "floating", "planar")  # joint states carry no single number for the last two
_GAZEBO = re.compile(r"<!--.*?(?:-->|\Z)|<gazebo(?:\s[^<>]*)?(?<!/)>.*?(?:</gazebo\s*>|\Z)", re.S)
_POSTURE_WEIGHT = 0.02  # m of miss that is worth one whole range of a joint


@dataclass(frozen=True)
class JointLimits:
    """A joint's range and speed, in rad and rad/s, or m and m/s. Infinite if the URDF has none."""

    lower: float
    upper: float
    speed: float


@dataclass(frozen=True, eq=False)
class Joint:
    """A joint as the URDF has it: `origin` is its 4x4 pose in the link `parent`."""

    name: str
    kind: str
    parent: str
    origin: Array
    twist: Array  # the motion's generator, 4x4
    limits: JointLimits
    mimics: tuple[str, float, float] | None  # joint, multiplier, offset
    soft: JointLimits  # narrowed to those of its safety controller

    @property
    def moves(self) -> bool:
        return self.kind in _MOVING

    @property
    def axis(self) -> Array:
        """In its own frame."""
        return self.twist[:3, 3] if self.kind == "prismatic" else self.twist[[2, 0, 1], [1, 2, 0]]

    def position(self, joints: Mapping[str, float]) -> float:
        if self.mimics and self.name not in joints:
            leader, multiplier, offset = self.mimics
            return multiplier * _finite(joints.get(leader, 0.0)) + offset
        return _finite(joints.get(self.name, 0.0))

    def transform(self, joints: Mapping[str, float]) -> Array:
        if self.kind in _RIGID:
            return self.origin
        position, turned = self.position(joints), self.origin @ self.twist
        if self.kind == "prismatic":
            return self.origin + position * turned
        second_order = (1 - math.cos(position)) * turned @ self.twist
        return self.origin + math.sin(position) * turned + second_order


class Kinematics:
    """The tree of a URDF. `limits` holds the joints that can be commanded, in the file's order."""

    def __init__(self, urdf_text: str) -> None:
        robot = parse_urdf(urdf_text)
        self.links = [link.get("name", "") for link in robot.findall("link")]
        self._joint_above, self._from_root = _read_tree(robot, self.links)
        self.root = self._from_root[0]
        self.parents = {link: joint.parent for link, joint in self._joint_above.items()}
        self.limits: Mapping[str, JointLimits] = {
            joint.name: joint.limits
            for joint in self._joint_above.values()
            if joint.kind in _MOVING and not joint.mimics
        }

    def tree(self) -> list[tuple[str, Joint]]:
        """Each link but the root, with the joint that holds it. Parents come first."""
        return [(link, self._joint_above[link]) for link in self._from_root[1:]]

    def link_pose(
        self, link: str, joints: Mapping[str, float], base: FloorPose = _AT_ORIGIN
    ) -> Array:
        """The link's 4x4 pose in the world, with the root link at `base`.

        A joint that is missing, or is not a finite number, counts as 0.
        """
        if link not in self._joint_above and link not in self.links:
            raise InputError(f"the URDF has no link '{link}'; {suggest(link, self.links)}")
        pose = np.eye(4)
        while joint := self._joint_above.get(link):
            pose, link = joint.transform(joints) @ pose, joint.parent
        return floor_matrix(base.x, base.y, _finite(base.yaw)) @ pose

    def link_poses(self, joints: Mapping[str, float]) -> dict[str, Array]:
        """Every link's 4x4 pose from the root link."""
        poses = {self.root: np.eye(4)}
        for link, joint in self.tree():
            poses[link] = poses[joint.parent] @ joint.transform(joints)
        return poses

    def with_mimics(self, joints: Mapping[str, float]) -> dict[str, float]:
        """The position of every moving joint, those that follow another included."""
        moving = (joint for joint in self._joint_above.values() if joint.kind in _MOVING)
        return {joint.name: joint.position(joints) for joint in moving}

    def reach(
        self, link: str, point: Vec3, posture: Mapping[str, float], base: FloorPose = _AT_ORIGIN
    ) -> dict[str, float]:
        """Positions for the joints in `posture`, near it and within their limits, that bring
        `link` as close to `point` as it gets. Other joints count as 0.
        """
        from scipy.optimize import least_squares  # 20 MB, and only the simulator reaches

        names = list(posture)
        lower = np.array([max(self.limits[name].lower, -math.tau) for name in names])
        upper = np.array([min(self.limits[name].upper, math.tau) for name in names])
        upper = np.maximum(upper, lower + 1e-9)
        preferred = np.clip(list(posture.values()), lower, upper)

        def errors(positions: Array) -> Array:
            pose = self.link_pose(link, dict(zip(names, positions, strict=True)), base)
            strain = _POSTURE_WEIGHT * (positions - preferred) / (upper - lower)
            return np.concatenate([pose[:3, 3] - point, strain])

        best = least_squares(errors, preferred, bounds=(lower, upper), ftol=1e-3, max_nfev=40)
        return dict(zip(names, best.x.tolist(), strict=True))


def twist_of(axis: Sequence[float], at: Sequence[float] | None) -> Array:
    """The 4x4 generator of a turn about the axis through `at`, or with None, a slide along it."""
    twist = np.zeros((4, 4))
    direction = unit(np.array(axis, dtype=float))
    if at is None:
        twist[:3, 3] = direction
    else:
        twist[:3, :3] = cross_matrix(direction)
        twist[:3, 3] -= twist[:3, :3] @ at
    return twist


def _finite(value: float) -> float:
    return value if math.isfinite(value) else 0.0


def without_gazebo(text: str) -> str:
    """With blank lines for each <gazebo>, which often holds what no XML parser takes."""
    return _GAZEBO.sub(lambda found: "\n" * found[0].count("\n"), text)


def parse_urdf(text: str) -> ElementTree.Element:
    """The <robot>. Raises InputError for any other text."""
    if len(text) > MAX_URDF_CHARACTERS:
        raise InputError(f"the URDF is past the limit of {MAX_URDF_CHARACTERS // 2**20} MiB")
    try:
        robot = ElementTree.fromstring(without_gazebo(text).lstrip("\ufeff \t\r\n"))
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"the URDF is not valid XML ({error}); give the file's text") from None
    if robot.tag != "robot" or robot.find("link") is None:
        raise InputError("the URDF needs a <robot> with a <link>; expand a xacro file first")
    return robot


def _read_tree(robot: ElementTree.Element, links: list[str]) -> tuple[dict[str, Joint], list[str]]:
    """Each joint by its child link, and the links with parents first."""
    known = set(links)
    joint_above: dict[str, Joint] = {}
    children: dict[str, list[str]] = {}
    for element in robot.findall("joint"):
        joint, child = _read_joint(element), _attribute(element, "child", "link", "")
        for link in (joint.parent, child):
            if link not in known:
                raise InputError(f"URDF joint '{joint.name}': no link '{link}'; add or rename it")
        if child in joint_above:
            raise InputError(f"URDF link '{child}' is the child of two joints; keep one")
        joint_above[child] = joint
        children.setdefault(joint.parent, []).append(child)
    reached = [link for link in links if link not in joint_above][:1]
    for link in reached:
        reached.extend(children.get(link, ()))
    if stray := sorted(known - set(reached)):
        raise InputError(f"URDF link '{stray[0]}' is not joined to the root; make them one tree")
    return joint_above, reached


def _read_joint(element: ElementTree.Element) -> Joint:
    name, kind = element.get("name", ""), element.get("type", "")
    if kind not in _MOVING + _RIGID:
        raise InputError(f"URDF joint '{name}': type '{kind}'; {suggest(kind, _MOVING + _RIGID)}")
    origin = np.eye(4)
    roll, pitch, yaw = _numbers(element, "origin", "rpy", "0 0 0")
    origin[:3, :3] = rotation(yaw, pitch, roll)
    origin[:3, 3] = _numbers(element, "origin", "xyz", "0 0 0")
    leader = _attribute(element, "mimic", "joint", "")
    (multiplier,) = _numbers(element, "mimic", "multiplier", "1")
    (offset,) = _numbers(element, "mimic", "offset", "0")
    mimics = (leader, multiplier, offset) if leader else None
    parent, twist = _attribute(element, "parent", "link", ""), _read_twist(element)
    limits = _read_limits(element)
    lower = max(limits.lower, _soft_limit(element, "lower", -math.inf))
    upper = min(limits.upper, _soft_limit(element, "upper", math.inf))
    soft = JointLimits(lower, upper, limits.speed) if lower < upper else limits
    return Joint(name, kind, parent, origin, twist, limits, mimics, soft)


def _read_twist(joint: ElementTree.Element) -> Array:
    if joint.get("type") in _RIGID:
        return np.zeros((4, 4))
    axis = _numbers(joint, "axis", "xyz", "1 0 0")
    if not any(axis):
        raise InputError(f"URDF joint '{joint.get('name')}': its axis is zero; give a direction")
    return twist_of(axis, None if joint.get("type") == "prismatic" else ORIGIN)


def _read_limits(joint: ElementTree.Element) -> JointLimits:
    speed = _numbers(joint, "limit", "velocity", "0")[0] or math.inf
    if joint.get("type") == "continuous" or joint.find("limit") is None:
        return JointLimits(-math.inf, math.inf, speed)
    lower, upper = (_numbers(joint, "limit", end, "0")[0] for end in ("lower", "upper"))
    return JointLimits(lower, upper, speed)


def _soft_limit(joint: ElementTree.Element, end: str, default: float) -> float:
    try:
        return float(_attribute(joint, "safety_controller", f"soft_{end}_limit", ""))
    except ValueError:
        return default


def _attribute(joint: ElementTree.Element, tag: str, key: str, default: str) -> str:
    element = joint.find(tag)
    return default if element is None else element.get(key, default)


def _numbers(joint: ElementTree.Element, tag: str, key: str, default: str) -> list[float]:
    """As many numbers as `default` has."""
    text, count = _attribute(joint, tag, key, default), len(default.split())
    try:
        numbers = [float(word) for word in text.split()]
    except ValueError:
        numbers = []
    if len(numbers) != count or not all(map(math.isfinite, numbers)):
        fix = "expand the xacro file first" if "$" in text else f"give {count} finite number(s)"
        raise InputError(f"URDF joint '{joint.get('name')}': {tag} {key} is {text[:60]!r}; {fix}")
    return numbers
