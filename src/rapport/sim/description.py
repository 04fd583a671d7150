"""A robot as the simulator needs it: its profile, and its links as a URDF."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from rapport.core.files import load, read_text
from rapport.core.paths import config_path
from rapport.core.vectors import Array, length
from rapport.robot.kinematics import Kinematics
from rapport.robot.profile import Profile, load_profile
from rapport.robot.profile_file import ProfileFile
from rapport.robot.wiring import profile_path
from rapport.sim.drawing.bodywork import Bodywork
from rapport.sim.drawing.own_urdf import OwnUrdf, UrdfSource
from rapport.sim.drawing.skeleton import Skeleton
from rapport.sim.drawing.visuals import Visual, primitives
from rapport.sim.drawing.writing import add_hulls, add_link, link_of, pose_at, urdf_of

CAMERA = "camera_optical_frame"

_OPTICAL = np.array([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])  # z ahead, x to the right, y down


@dataclass(frozen=True, eq=False)
class RobotDescription:
    """The URDF has every joint of the profile. Its root, "base_link", is on the floor, facing +x.

    `camera` is the head camera's optical link, and `hands` are the links that grasp, by "left"
    and "right", for those that it has. `radius` and `height` are those of a cylinder round the
    robot, in metres. `warnings` tell its owner what could not be drawn as it was given.
    """

    profile: Profile
    urdf: str
    kinematics: Kinematics
    camera: str
    hands: Mapping[str, str]
    radius: float
    height: float
    visuals: tuple[Visual, ...] = ()
    has_face: bool = False  # one that moves
    warnings: tuple[str, ...] = ()


def describe(
    robot: str | Path = "sim", urdf: str | Path | UrdfSource | None = None
) -> RobotDescription:
    """`robot` is a profile's name or path. It is drawn from that, or from the file `urdf`."""
    path = profile_path(robot)
    if urdf:
        source = urdf if isinstance(urdf, UrdfSource) else UrdfSource(Path(urdf).expanduser())
        return _from_urdf(path, source)
    return _shipped(path) if path.parent == config_path("robots") else _from_profile(path)


@cache
def _shipped(path: Path) -> RobotDescription:
    if path.stem != "sim":
        return _from_profile(path)
    urdf = read_text(path.with_suffix(".urdf"))
    robot = ElementTree.fromstring(urdf)
    links = (link for link in robot.findall("link") if link.get("name") != "face")
    visuals = tuple(visual for link in links for visual in primitives(link, robot))
    hands = {"left": "left_grasp", "right": "right_grasp"}
    return RobotDescription(
        load_profile(path), urdf, Kinematics(urdf), CAMERA, hands, 0.24, 1.36, visuals, True
    )


def _from_profile(path: Path) -> RobotDescription:
    profile, _, skeleton, bodywork = _built(path)
    robot = urdf_of(skeleton, profile)

    def seen_from(bone: str | None, point: Array) -> Array:
        return point - skeleton.bones[bone].at if bone else point

    eyes = pose_at(seen_from(skeleton.head, skeleton.eyes), bodywork.facing @ _OPTICAL)
    add_link(robot, CAMERA, link_of(skeleton.head), eyes)
    hands = {}
    for side, (bone, point) in _grasps(profile, skeleton).items():
        hands[side] = f"{side}_grasp"
        add_link(robot, hands[side], link_of(bone), pose_at(seen_from(bone, point)))
    visuals = tuple(
        Visual(link_of(p.bone), "hull", pose_at(seen_from(p.bone, np.zeros(3))), p.balls, p.colour)
        for p in bodywork.parts
    )
    add_hulls(robot, visuals)
    urdf = ElementTree.tostring(robot, "unicode")
    balls = np.vstack([part.balls for part in bodywork.parts])
    size = _size(profile, balls[:, :3], balls[:, 3])
    return RobotDescription(profile, urdf, Kinematics(urdf), CAMERA, hands, *size, visuals)


def _from_urdf(path: Path, urdf: UrdfSource) -> RobotDescription:
    profile, file, skeleton, bodywork = _built(path)
    own = OwnUrdf(urdf, profile, file, skeleton)
    warnings = tuple(own.warnings)
    if own.shapeless:
        return replace(describe(path), warnings=warnings)
    camera = own.add_camera(CAMERA, bodywork.facing @ _OPTICAL)
    grasps = _grasps(profile, skeleton).items()
    hands = {side: own.add_grasp(f"{side}_grasp", *grasp) for side, grasp in grasps}
    size, text = _size(profile, own.points(), 0.0), own.text
    return RobotDescription(
        profile, text, Kinematics(text), camera, hands, *size, tuple(own.visuals), False, warnings
    )


def _built(path: Path) -> tuple[Profile, ProfileFile, Skeleton, Bodywork]:
    profile, file = load_profile(path), load(path, ProfileFile)
    skeleton = Skeleton(profile, file)
    return profile, file, skeleton, Bodywork(skeleton, profile, file)


def _grasps(profile: Profile, skeleton: Skeleton) -> dict[str, tuple[str | None, Array]]:
    """By side: the bone that holds a thing, and where. A gripper needs no arm that gestures."""
    if not skeleton.hands and (profile.wiring.gripper or profile.wiring.manipulation):
        return {"right": (skeleton.chest, np.array([0.25, 0.0, 0.6 * profile.eye_height]))}
    return {
        side: (hand.bones[-1] if hand.bones else None, (hand.wrist + 3 * hand.tip) / 4)
        for side, hand in skeleton.hands.items()
    }


def _size(profile: Profile, points: Array, radii: Array | float) -> tuple[float, float]:
    """The radius and the height of a cylinder round those balls. A base gives its own radius."""
    base, widest = profile.wiring.base, float((length(points[:, :2]) + radii).max())
    height = max(float((points[:, 2] + radii).max()), 0.05)
    return base.radius if base else max(widest, 0.02), height
