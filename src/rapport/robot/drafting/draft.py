"""Writes the text of a drafted profile. What a URDF cannot tell is marked CHECK."""

import math
import textwrap
from collections.abc import Iterator

import numpy as np

from rapport.core.errors import InputError
from rapport.robot.drafting.anatomy import Anatomy
from rapport.robot.drafting.arms import ELBOW, PITCH, Drive
from rapport.robot.drafting.capsules import shape_lines
from rapport.robot.drafting.facing import Facing, find_facing
from rapport.robot.drafting.head import cameras_on
from rapport.robot.drafting.yaml_text import flow, name_of, number, numbers
from rapport.robot.joint_tree import Hinge, JointTree, hinges_of, words_of
from rapport.robot.kinematics import Kinematics, parse_urdf

MAX_LINKS, MAX_JOINTS = 1000, 250
MAX_SIZE = 5.0  # m

_SPEED, _SLIDING_SPEED = 1.0, 0.05  # where the URDF gives none
_TOP_SPEED = 3.0  # rad/s; a URDF often has what a motor does without a load
_ARM_TRAVEL, _OTHER_TRAVEL = 1.6, 0.6  # rad either way from rest, where it gives no range


def read_tree(urdf_text: str) -> tuple[Kinematics, JointTree]:
    """Raises InputError for a URDF that is past the limits."""
    urdf = Kinematics(urdf_text)
    if len(urdf.links) > MAX_LINKS:
        raise InputError(f"the URDF has {len(urdf.links)} links; the limit is {MAX_LINKS}")
    moving = [joint.name for _, joint in urdf.tree() if joint.moves]
    if len(moving) > MAX_JOINTS:
        raise InputError(f"the URDF has {len(moving)} moving joints; the limit is {MAX_JOINTS}")
    if len({*moving} - {""}) < len(moving):
        raise InputError("two of the URDF's joints have the same name, or one has none; rename it")
    places = {link: pose[:3, 3] for link, pose in urdf.link_poses({}).items()}
    if not (size := np.ptp(list(places.values()), axis=0).max()) <= MAX_SIZE:
        raise InputError(f"the robot spans {size:.3g} m, past {MAX_SIZE:g}; give lengths in metres")
    return urdf, JointTree(hinges_of(urdf, parse_urdf(urdf_text)), places)


class Draft:
    """A profile for a URDF. `facing` is in radians from the root link's x to the robot's front,
    and is found if it is not given. Raises InputError if there is nothing to gesture with.
    """

    def __init__(self, urdf_text: str, facing: float | None = None) -> None:
        self._urdf, tree = read_tree(urdf_text)
        self._poses = poses = self._urdf.link_poses({})
        self.facing = find_facing(tree, poses) if facing is None else Facing(facing, ("--facing",))
        footprints = (link for link in poses if link.endswith("footprint"))
        footprint = next((n for n in footprints if poses[n][2, 3] < tree.bottom + 0.1), None)
        self._base = footprint or min(poses, key=lambda link: round(poses[link][2, 3], 3))
        self._origin = poses[self._base][:3, 3] * (1 if footprint else (0, 0, 1))
        self.body = body = Anatomy(tree.moved(self.facing.yaw, self._origin))
        if not body.neck and not body.arms:
            raise InputError(
                f"it has no head that pans or nods, and no arm that swings like a person's"
                f" ({self._seen()}); if it has, its root link's z must point up, and otherwise"
                " write the profile by hand (docs/robots.md)"
            )
        listed = {*(h for group in body.groups.values() for h in group)}
        listed |= {lift.joint for lift in body.lifts.values()}
        self._joints = [hinge for hinge in body.tree.hinges if hinge in listed]
        self._joints.sort(key=lambda h: [h not in group for group in body.groups.values()])
        self._drives = {d.joint: d for drives in body.drives.values() for d in drives}
        self._on_a_table = self._stands_on_a_table()

    @property
    def text(self) -> str:
        lines = [
            "# Drafted from a URDF by `rapport robot new`. For the keys: docs/reference/files.md",
            "# Settle each CHECK, run `rapport robot check` on it, and try it in `rapport chat`.",
            f"# {self.facing_line}",
            "version: 1",
        ]
        rest = {hinge.name: self._placed(hinge)[2] for hinge in self._joints}
        shape = shape_lines(self.body, rest, self._on_a_table)
        for section in (self._heights(), self._limits(), self._movements(), self._wiring(), shape):
            lines += ["", *section]
        if left_out := self.left_out:
            lines += ["", "# Joints that no gesture moves:"]
            for reason, joints in left_out.items():
                line = f"{', '.join(joints)}: {reason}"
                lines += textwrap.wrap(line, 100, initial_indent="# - ", subsequent_indent="#   ")
        return "\n".join(lines) + "\n"

    @property
    def facing_line(self) -> str:
        degrees = round(math.degrees(math.remainder(self.facing.yaw, math.tau)))
        way = (
            f"{abs(degrees)} degrees {'left' if degrees > 0 else 'right'} of"
            if degrees
            else "along"
        )
        way += " its root link's x"
        line = f"It faces {way}, going by {', '.join(self.facing.signs) or 'its joints'}."
        return line if self.facing.sure else f"CHECK: {line} If that is wrong, give --facing."

    @property
    def left_out(self) -> dict[str, list[str]]:
        """By the reason: the joints that can move, and that no movement drives."""
        found: dict[str, list[str]] = {}
        for _, joint in self._urdf.tree():
            reason = self.body.reasons.get(joint.name)
            if joint.kind != "fixed" and joint.name not in self.body.tree.by_name:
                reason = "it follows no joint that can be commanded" if joint.moves else "it floats"
            elif joint.mimics and reason:
                reason = "a mimic, which follows another joint"
            if reason:
                found.setdefault(reason, []).append(name_of(joint.name))
        return found

    def _seen(self) -> str:
        parts = [f"{reason.split(';')[0]}: {_some(j)}" for reason, j in self.left_out.items()]
        return "; ".join(parts[:3]) or "no joint moves"

    def _stands_on_a_table(self) -> bool:
        """Whether hanging hands would strike what its lowest link stands on."""
        return any(
            math.dist(arm.shoulder.at, arm.elbow.at) + 0.15 * arm.span
            < arm.shoulder.at[2]
            < 1.05 * arm.span
            and ELBOW in arm.drives
            and self._base not in {n for h in self.body.tree.below(arm.shoulder) for n in h.links}
            for arm in self.body.arms.values()
        )

    def _heights(self) -> Iterator[str]:
        body, camera = self.body, self._camera()
        top = body.neck[-1] if body.neck else next(iter(body.arms.values())).shoulder
        highest = max(at[2] for hinge in body.tree.below(top) for at in hinge.links.values())
        eyes = body.tree.places[camera][2] if camera else highest + 0.04 * body.tree.size
        note = "the camera" if camera else "CHECK: no camera was found on the head"
        if not self._base.endswith("footprint"):
            yield f"# CHECK: heights count from {name_of(self._base)}; add any desk or stand"
        yield f"eye_height: {number(max(eyes + self._lifted('eyes'), 0.05))}  # m; {note}"
        if body.neck:
            yield f"eye_forward: {number(body.neck[0].at[0])}"
        if body.arms:
            at = np.array([arm.shoulder.at for arm in body.arms.values()])
            arm = next(iter(body.arms.values()))
            drop = 0.0 if PITCH in arm.drives else math.dist(arm.shoulder.at, arm.elbow.at)
            height = at[0, 2] - drop + self._lifted("shoulders")
            yield f"shoulder_height: {number(max(height, 0.05))}"
            yield f"shoulder_forward: {number(at[0, 0])}"
            yield f"shoulder_width: {number(np.ptp(at[:, 1]) or 2 * abs(at[0, 1]))}"
        if body.lifts:
            lifts = {name: name_of(lift.joint.name) for name, lift in body.lifts.items()}
            if gains := {n: number(lift.gain) for n, lift in body.lifts.items() if lift.gain != 1}:
                lifts["gains"] = flow(gains)
            yield f"lifts: {flow(lifts)}  # in no controller, so that it is never moved"

    def _lifted(self, part: str) -> float:
        lift = self.body.lifts.get(part)
        return lift.gain * self._placed(lift.joint)[2] if lift else 0.0

    def _placed(self, hinge: Hinge) -> tuple[float, float, float]:
        """Its lower and upper end, rounded inwards, and its rest."""
        drive = self._drives.get(hinge, Drive(hinge, 1))
        rest, lower, upper = drive.rest, hinge.limits.lower, hinge.limits.upper
        arms = self.body.arms.values()
        if self._on_a_table and any(hinge is arm.elbow for arm in arms):
            rest = drive.zero + math.pi / 2 / drive.gain
        if hinge.endless:
            wide = any(hinge in arm.joints for arm in arms) or abs(hinge.axis[2]) > 0.5
            travel = _ARM_TRAVEL if wide else _OTHER_TRAVEL
            lower, upper = max(lower, rest - travel), min(upper, rest + travel)
        if drive.allowed:
            ends = (min(max(drive.zero + end / drive.gain, lower), upper) for end in drive.allowed)
            lower, upper = sorted(ends)
        lower, upper = math.ceil(1000 * lower) / 1000, math.floor(1000 * upper) / 1000
        upper = max(lower, upper)
        return lower, upper, round(min(max(rest, lower), upper), 3)

    def _limits(self) -> Iterator[str]:
        yield "joints:  # CHECK: that each `rest` is a safe pose, and the speeds are real"
        for hinge in self._joints:
            *ends, rest = self._placed(hinge)
            speed, given = hinge.limits.speed, self._urdf.limits[hinge.name]
            if not 0.001 <= speed < 50:
                speed = _SLIDING_SPEED if hinge.slides else _SPEED
            zero = self._drives[hinge].zero if hinge in self._drives else 0.0
            values = {"speed": min(speed, _TOP_SPEED), "rest": rest, "zero": zero}
            entry = {"range": numbers(ends)} | {
                k: number(v) for k, v in values.items() if round(v, 3)
            }
            guessed = speed != given.speed or hinge.endless or given.lower >= given.upper
            note = "  # CHECK: the URDF gives no true limit" if guessed else ""
            if hinge in self._drives and self._drives[hinge].allowed:
                note = f"{note or '  # CHECK'}; narrowed, to keep the hand from the chest"
            yield f"  {name_of(hinge.name)}: {flow(entry)}{note}"

    def _movements(self) -> Iterator[str]:
        body = self.body
        yield "body:"
        for movement, drives in body.drives.items():
            note = "  # CHECK: at its `zero`, the palm of a hanging arm faces in"
            note = note if movement.endswith("wrist") else ""
            note = "  # CHECK: keep it only if it cannot topple" if "_" not in movement else note
            gains = {name_of(drive.joint.name): number(drive.gain) for drive in drives}
            yield f"  {movement}: {flow(gains)}{note}"
        arms = body.arms.items()
        if fixed := {f"{s}_{n}": number(at) for s, arm in arms for n, at in arm.fixed.items()}:
            yield f"fixed: {flow(fixed)}"
        if body.mixed:
            yield f"mixed: [{', '.join(body.mixed)}]  # the neck's axes lie askew"
        if spills := [n for n, drives in body.drives.items() if drives[1:] and n not in body.mixed]:
            yield f"spills: [{', '.join(spills)}]"
        if "lean" not in body.drives and "head_pitch" in body.drives:
            yield from ("instead:", "  lean: {head_pitch: 1}")
        slants = {side: numbers(arm.slant) for side, arm in arms if arm.slant is not None}
        if slants or self._on_a_table:
            yield "arms:"
        if slants:
            yield f"  slant: {flow(slants)}"
        if self._on_a_table:
            yield "  tucked: true  # hanging, its hands would strike what it stands on"

    def _wiring(self) -> Iterator[str]:
        yield "wiring:  # CHECK: all is a guess; compare `ros2 action list` and docs/robots.md"
        yield "  controllers:  # each with all of its joints"
        for name, joints in self.body.groups.items():
            yield "    - kind: action"
            yield f"      name: {name}_controller/follow_joint_trajectory"
            yield f"      joints: [{', '.join(name_of(hinge.name) for hinge in joints)}]"
        yield "  # base: {topic: cmd_vel, nav2: navigate_to_pose, radius: 0.3}"
        yield "  # topics: {camera/image_raw: /eye/image_raw, camera/camera_info: /eye/camera_info}"
        frames = {"base": name_of(self._base)}
        if (camera := self._camera()) and "optical" in words_of(camera):
            frames["camera"] = name_of(camera)
        ahead, pose = (
            (math.cos(self.facing.yaw), math.sin(self.facing.yaw), 0),
            self._poses[self._base],
        )
        if (
            min(pose[:3, 0] @ ahead, pose[2, 2]) < 0.99
            or math.dist(pose[:3, 3], self._origin) > 0.1
        ):
            yield "  # CHECK: cameras are placed from `base`, which is not under the robot with x"
            yield "  # forward and z up. Add a link base_footprint that is, and draft again."
        yield f"  frames: {flow(frames)}"

    def _camera(self) -> str | None:
        cameras = cameras_on(self.body.tree, self.body.neck[0]) if self.body.neck else []
        return next(iter(cameras), None)


def _some(names: list[str]) -> str:
    return ", ".join(names[:2]) + (f" and {len(names) - 2} more" if names[2:] else "")
