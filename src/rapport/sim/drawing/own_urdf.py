"""Fits the owner's URDF to the simulator: on the floor, facing +x, with the profile's joints."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from rapport.core.errors import InputError
from rapport.core.files import suggest
from rapport.core.vectors import Array, floor_matrix
from rapport.robot.joint_tree import hinges_of
from rapport.robot.kinematics import Kinematics, parse_urdf
from rapport.robot.profile import Profile
from rapport.robot.profile_file import ProfileFile
from rapport.robot.urdf_file import read_urdf
from rapport.sim.drawing.bodywork import stand
from rapport.sim.drawing.meshes import NOT_FOUND, Meshes, coarsened
from rapport.sim.drawing.skeleton import Skeleton, Z
from rapport.sim.drawing.visuals import (
    GREY,
    Visual,
    colour_in,
    numbers,
    origin_of,
    points_of,
    primitives,
    text_of,
)
from rapport.sim.drawing.writing import (
    ROOT,
    add_hulls,
    add_joint,
    add_link,
    let_move,
    link_of,
    pose_at,
)

MAX_LINKS, MAX_SHAPES = 500, 2000

_LARGEST = 5.0  # m from a link to the far end of its mesh
_BELOW_THE_EYES = 0.15  # m: a robot whose top is further below them stands on something


@dataclass(frozen=True)
class UrdfSource:
    """A URDF, or a xacro file with its `arguments`. With `as_rods`, one whose meshes are all
    missing is still drawn, and is never `shapeless`.
    """

    path: Path
    arguments: Sequence[str] = ()
    as_rods: bool = False


class OwnUrdf:
    """Raises InputError if the file is no URDF, or is not of the profile's robot.

    `shapeless` is that it has meshes, none of which can be drawn.
    """

    def __init__(
        self, source: UrdfSource, profile: Profile, file: ProfileFile, skeleton: Skeleton
    ) -> None:
        self._profile, self._file, self._skeleton = profile, file, skeleton
        self.warnings: list[str] = []
        path, self._as_rods = source.path, source.as_rods
        text = read_urdf(path, source.arguments)
        try:
            self._robot, self._tree = parse_urdf(text), Kinematics(text)
            self._check()
            self._floor = file.wiring.frames.base
            self._camera = file.wiring.frames.camera
            if self._floor == ROOT:
                self._floor = f"urdf_{ROOT}"
            self._rename(ROOT, f"urdf_{ROOT}")
            self.visuals = self._read_shapes(Meshes(path.parent))
            self._put_on_the_floor()
            self._add_lacking_joints()
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    @property
    def text(self) -> str:
        return tostring(self._robot, "unicode")

    def add_camera(self, name: str, turn: Array) -> str:
        """An upright optical link, where the profile's own is or else at the eyes."""
        named = self._camera in self._tree.links
        at = self._pose(self._camera or "")[:3, 3] if named else self._skeleton.eyes
        return self._add_frame(name, self._link_of(self._skeleton.head), pose_at(at, turn))

    def add_grasp(self, name: str, bone: str | None, at: Array) -> str:
        """At the far end of what that bone moves; `at` serves if that is nothing."""
        link = self._link_of(bone)
        if link != ROOT and link != self._link_of(self._skeleton.chest):
            wrist, below = self._pose(link)[:3, 3], [link]
            below += (child for child, joint in self._tree.tree() if joint.parent in below)
            at = max((self._pose(each)[:3, 3] for each in below), key=lambda p: math.dist(p, wrist))
        return self._add_frame(name, link, pose_at(at))

    def points(self) -> Array:
        """The origins of its links and the outlines of its shapes, at rest."""
        poses = {link: self._pose(link) for link in self._tree.links}
        outlines = [points_of(each, poses[each.link]) for each in self.visuals]
        return np.vstack([[pose[:3, 3] for pose in poses.values()], *outlines])

    def _check(self) -> None:
        joints = [joint.name for _, joint in self._tree.tree()]
        shapes = self._robot.findall("link/visual") + self._robot.findall("link/collision")
        if len(self._tree.links) > MAX_LINKS or len(shapes) > MAX_SHAPES:
            raise InputError(f"the simulator takes {MAX_LINKS} links and {MAX_SHAPES} shapes")
        for kind, names in (("link", self._tree.links), ("joint", joints)):
            if len({*names} - {""}) < len(names):
                raise InputError(f"two {kind}s have the same name, or one has none; rename it")
        for movement, gains in self._file.body.items():
            for joint in () if movement.endswith(("hand", "antenna")) else gains:
                if joint not in self._tree.limits:
                    raise InputError(
                        f"it has no moving joint '{joint}', which the profile "
                        f"'{self._profile.name}' needs; {suggest(joint, list(self._tree.limits))}"
                        " (or leave out the URDF, to draw the robot from its profile)"
                    )

    def _changed(self) -> None:
        self._tree = Kinematics(self.text)

    def _pose(self, link: str) -> Array:
        return self._tree.link_pose(link, self._profile.rest)

    def _link_of(self, bone: str | None) -> str:
        """The link that moves as that bone does."""
        links = {joint.name: link for link, joint in self._tree.tree()}
        bones = ((self._skeleton.bones[b].follows or b) for b in self._skeleton.above(bone))
        joints = (joint for joint in bones if links[joint] != link_of(joint))
        return next((links[joint] for joint in joints), ROOT)

    def _add_frame(self, name: str, link: str, pose: Array) -> str:
        name = f"simulated_{name}"
        add_link(self._robot, name, link, np.linalg.inv(self._pose(link)) @ pose)
        return name

    def _rename(self, old: str, new: str) -> None:
        for where, key in (("link", "name"), ("joint/parent", "link"), ("joint/child", "link")):
            for element in self._robot.findall(f"{where}[@{key}='{old}']"):
                element.set(key, new)
        self._changed()

    def _read_shapes(self, meshes: Meshes) -> list[Visual]:
        visuals: list[Visual] = []
        faults: list[str] = []
        for link in self._robot.findall("link"):
            try:
                own, before = list(primitives(link, self._robot)), len(faults)
                for visual in link.findall("visual"):
                    own += self._read_meshes(link.get("name", ""), visual, meshes, faults)
                visuals += own + (list(self._plain(link)) if len(faults) > before else [])
            except InputError as error:
                raise InputError(f"link '{link.get('name')}': {error}") from None
        self.shapeless = not visuals or bool(faults and all(v.faces is None for v in visuals))
        if self.shapeless and self._as_rods:
            visuals = [rod for link in self._tree.links for rod in self._rods(link)]
            self.shapeless = False
        instead = "the robot is drawn from its profile" if self.shapeless else "plain shapes serve"
        if faults:
            more = f" ({len(faults) - 1} more are missing or unfit)" if faults[1:] else ""
            fix = "; keep the URDF in its package, or source the meshes' workspace"
            fix = fix if faults[0].endswith(NOT_FOUND) else ""
            self.warnings.append(f"the mesh {faults[0]}{more}, so {instead}{fix}")
        elif self.shapeless:
            self.warnings.append(f"it has no <visual>, so {instead}")
        return coarsened(visuals)

    def _read_meshes(
        self, link: str, visual: Element, meshes: Meshes, faults: list[str]
    ) -> Iterator[Visual]:
        for mesh in visual.findall("geometry/mesh"):
            address, pose = mesh.get("filename", ""), origin_of(visual)
            scale, colour = numbers(mesh, "scale", "1 1 1"), colour_in(visual, self._robot)
            try:
                pieces = meshes.read(path := meshes.find(address))
                if (size := max(np.abs(each.size * scale).max() for each in pieces)) > _LARGEST:
                    raise InputError(f"reaches {size:.0f} m, and so lacks its `scale`")
            except InputError as error:
                faults.append(f"{address[-120:]!r} {error}")
                continue
            mesh.set("filename", f"file://{path.resolve()}")  # so that RViz finds it too
            for each in pieces:
                corners = each.size.reshape(-1, 3, 3)[:, :: 1 if scale.prod() > 0 else -1]
                size = corners.reshape(-1, 3) * scale
                yield replace(
                    each, link=link, pose=pose, size=size, colour=each.colour or colour or ()
                )

    def _plain(self, link: Element) -> Iterator[Visual]:
        """Its collision shapes, or else rods to the joints that it carries."""
        name = link.get("name", "")
        yield from list(primitives(link, self._robot, "collision")) or self._rods(name)

    def _rods(self, name: str) -> Iterator[Visual]:
        radius = 0.025 * self._skeleton.size
        joints = (joint for _, joint in self._tree.tree() if joint.parent == name)
        ends = [joint.origin[:3, 3] for joint in joints if joint.moves or self._as_rods]
        for end in ends or [np.zeros(3)]:
            yield Visual(
                name, "hull", np.eye(4), np.array([(0, 0, 0, radius), (*end, radius)]), GREY
            )

    def _put_on_the_floor(self) -> None:
        tree, facing = self._tree, floor_matrix(0, 0, -self._heading())
        footprints = [link for link in tree.links if link.endswith("footprint")]
        named = next((link for link in (self._floor, *footprints) if link in tree.links), None)
        floor = named or tree.root
        pose = facing @ self._pose(floor)
        pose[0, 3] = 0.0  # it keeps its y, as one of two feet should
        pose[2, 3] = 0.0 if named else -self.points()[:, 2].min()
        short = self._profile.eye_height - pose[2, 3] + self._pose(floor)[2, 3]
        short -= self.points()[:, 2].max()
        SubElement(self._robot, "link", name=ROOT)
        if short > _BELOW_THE_EYES and not self.shapeless:
            pose[2, 3] += (desk := short + 0.05)
            self._add_stand(desk)
        self._hang_from(floor)
        add_joint(self._robot, "simulated_floor", ROOT, floor, pose)
        self._changed()

    def _add_stand(self, height: float) -> None:
        parts = stand(None, height * Z, 0.2)
        hulls = [Visual(ROOT, "hull", np.eye(4), part.balls, part.colour) for part in parts]
        add_hulls(self._robot, hulls)
        self.visuals += hulls

    def _heading(self) -> float:
        """Of the robot's front, from its root's x: by the profile's axes, or by its camera."""
        axes, turn = self._file.shape.axes, 0j
        for hinge in hinges_of(self._tree):
            if hinge.name in axes:
                turn += complex(*hinge.axis[:2]) * complex(*axes[hinge.name].axis[:2]).conjugate()
        if abs(turn) < 0.5 and self._camera and self._camera in self._tree.links:
            turn = complex(*self._tree.link_pose(self._camera, {})[:2, 2])
        quarters = round(np.angle(turn) / (math.pi / 2)) if abs(turn) >= 0.5 else 0
        return quarters * math.pi / 2

    def _hang_from(self, link: str) -> None:
        """Turns over the joints from there up to the root, so that a torso sways over its base."""
        above = dict(self._tree.tree())
        elements = {each.get("name"): each for each in self._robot.findall("joint")}
        while joint := above.get(link):
            element, between = elements[joint.name], f"{link}_turned_over"
            for old in [
                each for each in element if each.tag in ("parent", "child", "origin", "axis")
            ]:
                element.remove(old)
            SubElement(element, "parent", link=link)
            SubElement(element, "child", link=between)
            SubElement(element, "axis", xyz=text_of(-joint.axis))
            SubElement(self._robot, "link", name=between)
            add_joint(self._robot, between, between, joint.parent, np.linalg.inv(joint.origin))
            link = joint.parent

    def _add_lacking_joints(self) -> None:
        """One that slides shares its travel among the URDF's own, as Stretch's telescope does."""
        elements = {each.get("name"): each for each in self._robot.findall("joint")}
        sliding = (h for h in hinges_of(self._tree) if h.slides and h.leader == h.name)
        spare = [hinge for hinge in sliding if hinge.name not in self._profile.joints]
        idle = []
        for name, limits in self._profile.joints.items():
            if name in self._tree.limits:
                continue
            if name in elements:  # it is fixed, or follows another
                elements[name].set("name", f"urdf_{name}")
            bone = self._skeleton.bones[name]
            joint = add_link(self._robot, link_of(name), ROOT, np.eye(4), name)
            let_move(joint, bone.axis, bone.slides, limits)
            tubes = [hinge for hinge in spare if bone.slides and abs(hinge.axis @ bone.axis) > 0.99]
            for tube in tubes:
                share = text_of([np.sign(tube.axis @ bone.axis) / len(tubes)])
                SubElement(elements[tube.name], "mimic", joint=name, multiplier=share)
            idle += [] if tubes else [name]
        if idle and not self.shapeless:
            self.warnings.append(
                f"it has no moving joint {', '.join(idle[:5])}: nothing shows that"
            )
        self._changed()
