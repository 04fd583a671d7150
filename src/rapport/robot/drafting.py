"""Drafts a robot's profile from its URDF. What a URDF cannot tell is marked CHECK."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from rapport.core.errors import InputError
from rapport.core.vectors import Array, rotation
from rapport.robot.anatomy import Anatomy, Arm, Drive
from rapport.robot.kinematics import Hinge, Kinematics

MAX_LINKS = 1000

_SPEED, _SLIDING_SPEED = 1.0, 0.05  # where the URDF gives none
_NEARLY_LEVEL = math.cos(math.radians(10))
_YAML_WORDS = ("yes", "no", "on", "off", "true", "false", "null", "y", "n")


def draft_profile(urdf_text: str, facing: float = 0.0) -> str:
    """A profile's text. `facing` is in radians, from the root link's x to the robot's front."""
    urdf = Kinematics(urdf_text)
    if len(urdf.links) > MAX_LINKS:
        raise InputError(f"the URDF has {len(urdf.links)} links; the limit is {MAX_LINKS}")
    return "\n".join(_Draft(urdf, facing).lines()) + "\n"


class _Draft:
    def __init__(self, urdf: Kinematics, facing: float) -> None:
        hinges = [_turned(hinge, rotation(-facing)) for hinge in urdf.hinges()]
        heights = {link: urdf.link_pose(link, {})[2, 3] for link in urdf.links}
        self._base = next((n for n in heights if n.endswith("footprint")), None)
        self._floor = heights[self._base] if self._base else min(heights.values())
        self._base = self._base or min(heights, key=lambda link: round(heights[link], 3))
        self._body = body = Anatomy(hinges, self._floor)
        self._arms = {side: arm for side, arm in sorted(body.arms.items()) if arm.drives}
        if not body.head and not self._arms:
            raise InputError(
                "the URDF has no head that pans, and no arm jointed like a person's; if"
                " its root link's x is not forward give --facing, or else write the profile by hand"
            )
        self._drives = body.trunk_drives | {
            f"{side}_{movement}": drive
            for side, arm in self._arms.items()
            for movement, drive in arm.drives.items()
        }
        shoulders = [arm.joints[0] for arm in self._arms.values()]
        lifts = {"eyes": body.head[:1], "shoulders": shoulders[:1]}
        self._lifts = {n: lift for n, at in lifts.items() if at and (lift := body.lift_of(at[0]))}
        torso = dict.fromkeys([*body.torso, *(h for each in shoulders for h in body.above(each))])
        limbs = {"head": body.head} | {f"arm_{s}": arm.joints for s, arm in self._arms.items()}
        groups = {"torso": [h for h in torso if not any(h in limb for limb in limbs.values())]}
        groups |= {name: [*limb] for name, limb in limbs.items()}
        self._groups = {name: joints for name, joints in groups.items() if joints}

    def lines(self) -> Iterator[str]:
        yield "# Drafted from a URDF by `rapport robot new`. For the keys: docs/reference/files.md"
        yield "# Settle each CHECK, run `rapport robot check` on it, and start with `slow:=true`."
        yield "version: 1"
        for section in (self._heights, self._joints, self._movements, self._wiring, self._shape):
            yield ""
            yield from section()

    def _heights(self) -> Iterator[str]:
        head, camera = self._body.head, self._camera()
        top = head[-1] if head else next(iter(self._arms.values())).joints[0]
        eyes = camera[1] if camera else self._body.points(top).max(axis=0)
        note = "the camera" if camera else "CHECK: no camera was found on the head"
        height = _number(max(eyes[2] - self._floor, 0.05))
        yield f"eye_height: {height}  # m above the floor; {note}"
        if head:
            yield f"eye_forward: {_number(head[0].at[0])}"
        if self._arms:
            at = np.abs([self._of(arm, "shoulder_roll").at for arm in self._arms.values()])
            first = self._of(next(iter(self._arms.values())), "shoulder_roll").at
            yield f"shoulder_height: {_number(max(first[2] - self._floor, 0.05))}"
            yield f"shoulder_forward: {_number(first[0])}"
            yield f"shoulder_width: {_number(2 * at[:, 1].mean())}"
        if self._lifts:
            yield f"lifts: {{{', '.join(f'{n}: {_name(h.name)}' for n, h in self._lifts.items())}}}"

    def _joints(self) -> Iterator[str]:
        yield "joints:  # CHECK: that each `rest` is a safe pose, and the speeds are real"
        drives = {drive.joint: drive for drive in self._drives.values()}
        for hinge in (hinge for joints in self._groups.values() for hinge in joints):
            limits, drive = hinge.limits, drives.get(hinge.name, Drive(hinge.name, 1))
            lower = math.ceil(1000 * (limits.lower if limits.lower > -10 else -math.pi)) / 1000
            upper = math.floor(1000 * (limits.upper if limits.upper < 10 else math.pi)) / 1000
            upper, guess = max(lower, upper), _SLIDING_SPEED if hinge.slides else _SPEED
            speed = limits.speed if 0.001 <= limits.speed < 50 else guess
            rest = min(max(drive.rest, lower), upper)
            values = {"speed": speed, "rest": rest, "zero": drive.zero}
            given = ", ".join(f"{k}: {_number(v)}" for k, v in values.items() if round(v, 3))
            guessed = speed != limits.speed or not 0 < limits.upper - limits.lower < 20
            note = "  # CHECK: the URDF gives no true limit" if guessed else ""
            yield f"  {_name(hinge.name)}: {{range: {_list((lower, upper))}, {given}}}{note}"

    def _movements(self) -> Iterator[str]:
        yield "body:"
        for movement, drive in self._drives.items():
            note = "  # CHECK: at its `zero`, the palm of a hanging arm faces in"
            note = note if movement.endswith("wrist") else ""
            note = "  # CHECK: keep it only if it cannot topple" if "_" not in movement else note
            yield f"  {movement}: {{{_name(drive.joint)}: {drive.gain}}}{note}"
        for side, arm in self._body.arms.items():
            if not arm.drives:
                yield f"  # CHECK: the arm from {_name(arm.joints[0].name)} on is left still: it"
                yield "  # is not jointed like a person's. tiago.yaml shows how to map such an arm."
            elif (level := abs(self._of(arm, "shoulder_pitch").axis[1])) < _NEARLY_LEVEL:
                slant = math.degrees(math.acos(level))
                yield f"  # CHECK: the {side} shoulder, and its aim, slant {slant:.0f} degrees"
        if "lean" not in self._drives:
            yield from ("", "instead:", "  lean: {head_pitch: 1}")

    def _wiring(self) -> Iterator[str]:
        yield "wiring:  # CHECK: all is a guess; compare `ros2 action list` and docs/robots.md"
        yield "  controllers:  # each with all of its joints"
        for name, joints in self._groups.items():
            yield "    - kind: action"
            yield f"      name: {name}_controller/follow_joint_trajectory"
            yield f"      joints: [{', '.join(_name(hinge.name) for hinge in joints)}]"
        yield "  # base: {topic: cmd_vel, nav2: navigate_to_pose, radius: 0.3}"
        yield "  # topics: {camera/image_raw: /eye/image_raw, camera/camera_info: /eye/camera_info}"
        camera = f", camera: {_name(found[0])}" if (found := self._camera()) else ""
        yield f"  frames: {{base: {_name(self._base or '')}{camera}}}"

    def _shape(self) -> Iterator[str]:
        if not self._arms:
            return
        yield "shape:  # CHECK: the axes are the URDF's, but every radius is a guess; measure them"
        yield "  axes:"
        for hinge in (hinge for joints in self._groups.values() for hinge in joints):
            parent = f"parent: {_name(hinge.parent)}, " if hinge.parent else ""
            at = "" if hinge.slides else f", at: {_list(hinge.at)}"
            yield f"    {_name(hinge.name)}: {{{parent}axis: {_list(hinge.axis)}{at}}}"
        arm = next(iter(self._arms.values()))
        shoulder = self._of(arm, "shoulder_roll").at
        girth = max(0.6 * abs(shoulder[1]), 0.01)
        chest, length = shoulder * (1, 0, 1), math.dist(arm.tip, shoulder)
        yield "  trunk:"
        ends = [np.subtract(chest, (0, 0, down)) for down in (girth / 2, length)]
        yield _capsule("chest", arm.joints[0].parent, ends, girth)
        for neck in self._body.head[-1:]:
            yield _capsule("head", neck.name, [np.add(neck.at, (0, 0, 0.7 * girth))], girth)
        for side, arm in self._arms.items():
            elbow = self._of(arm, "elbow")
            upper = math.dist(elbow.at, self._of(arm, "shoulder_roll").at)
            way = arm.tip - elbow.at
            tip = elbow.at + way * max(1.2 * upper / max(math.hypot(*way), 0.01), 1.0)
            yield f"  {side}:"
            yield _capsule("forearm", elbow.name, (elbow.at, tip), 0.4 * girth)

    def _camera(self) -> tuple[str, Array] | None:
        """The colour camera's frame, if ROS's custom names one on the head."""
        links = [each for hinge in self._body.head[-1:] for each in hinge.links.items()]
        optical = [each for each in links if "optical" in each[0].lower()]
        liked = "rgb|color|top"
        return max(optical, key=lambda each: bool(re.search(liked, each[0].lower())), default=None)

    def _of(self, arm: Arm, movement: str) -> Hinge:
        return next(hinge for hinge in arm.joints if hinge.name == arm.drives[movement].joint)


def _turned(hinge: Hinge, turn: Array) -> Hinge:
    links = {link: turn @ at for link, at in hinge.links.items()}
    return replace(hinge, at=turn @ hinge.at, axis=turn @ hinge.axis, links=links)


def _capsule(name: str, joint: str | None, ends: Sequence[Array], radius: float) -> str:
    fields = [f"joint: {_name(joint)}"] if joint else []
    fields += [f"{key}: {_list(end)}" for key, end in zip(("start", "end"), ends, strict=False)]
    return f"    {name}: {{{', '.join(fields)}, radius: {_number(radius)}}}"


def _name(name: str) -> str:
    plain = re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) and name.lower() not in _YAML_WORDS
    return name if plain else json.dumps(name)


def _number(value: float) -> str:
    return f"{round(float(value), 3) + 0.0:g}"


def _list(values: Iterable[float]) -> str:
    return f"[{', '.join(map(_number, values))}]"
