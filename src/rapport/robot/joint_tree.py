"""A URDF's moving joints as a tree of axes in space, with all of them at 0."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from xml.etree.ElementTree import Element

import numpy as np

from rapport.core.vectors import Array, length, rotation
from rapport.robot.kinematics import JointLimits, Kinematics

X, Y, Z = np.eye(3)
ALONG, ACROSS = 0.85, 0.45  # cosines between two axes

_LONGEST_LINK = 0.5  # m from a link's origin to its centre; more is a mistake of units
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


@dataclass(frozen=True, eq=False)
class Hinge:
    """A moving joint, in metres from the root link. `parent` is the next one above it.

    It moves by `gain` times the joint `leader`, which is itself unless it is a mimic. `limits` are
    the leader's soft ones, and infinite where the URDF gives none. `links` are the origins of the
    links that it moves, down to the next hinges, and `ends` estimate where those links end.
    """

    name: str
    parent: str | None
    slides: bool
    at: Array
    axis: Array
    leader: str
    gain: float
    limits: JointLimits
    links: dict[str, Array] = field(default_factory=dict)
    ends: list[Array] = field(default_factory=list)
    masses: list[float] = field(default_factory=list)

    @property
    def endless(self) -> bool:
        return not self.limits.upper - self.limits.lower < 20

    def about(self, axis: Array) -> bool:
        return not self.slides and abs(float(self.axis @ axis)) > ALONG


def hinges_of(urdf: Kinematics, robot: Element | None = None) -> list[Hinge]:
    """Parents come first. Given the <robot>, they know their links' masses and ends."""
    poses, joints = urdf.link_poses({}), {joint.name: joint for _, joint in urdf.tree()}
    elements = {} if robot is None else {e.get("name"): e for e in robot.findall("link")}
    carriers: dict[str, Hinge | None] = {urdf.root: None}
    hinges = []
    for link, joint in urdf.tree():
        carrier, pose = carriers[joint.parent], poses[link]
        leader, gain, _ = joint.mimics or (joint.name, 1.0, 0.0)
        if joint.moves and leader in urdf.limits:
            parent, slides = carrier.name if carrier else None, joint.kind == "prismatic"
            axis, limits = pose[:3, :3] @ joint.axis, _usable(joints[leader].soft)
            carrier = Hinge(joint.name, parent, slides, pose[:3, 3], axis, leader, gain, limits)
            hinges.append(carrier)
        carriers[link] = carrier
        if carrier:
            carrier.links[link] = pose[:3, 3]
            if link in elements:
                mass, centre = _bulk(elements[link])
                carrier.masses.append(mass)
                carrier.ends.append(pose[:3, 3] + 2 * pose[:3, :3] @ centre)
    return hinges


def _usable(limits: JointLimits) -> JointLimits:
    """Exporters write zeros for limits that were never filled in, and people swap the ends."""
    if limits.lower == limits.upper and math.isinf(limits.speed):
        return JointLimits(-math.inf, math.inf, math.inf)
    lower, upper = sorted((limits.lower, limits.upper))
    return JointLimits(lower, upper, limits.speed)


def _bulk(link: Element) -> tuple[float, Array]:
    """Its mass, and its centre: that of the mass, or else of a plain shape."""
    mass, centre = 0.0, np.zeros(3)
    origins = link.findall("inertial/origin") + [
        origin
        for shape in link.findall("collision") + link.findall("visual")
        if shape.find("geometry/mesh") is None
        for origin in shape.findall("origin")
    ]
    with suppress(ValueError):  # they are only hints
        mass = sum(float(each.get("value", 0)) for each in link.findall("inertial/mass"))
        centres = (np.array(each.get("xyz", "0 0 0").split(), float).reshape(3) for each in origins)
        centre = next(
            (each for each in centres if 0.005 < math.hypot(*each) < _LONGEST_LINK), centre
        )
    return mass if 0 < mass < math.inf else 0.0, centre


def words_of(name: str) -> set[str]:
    """In lower case: "LShoulder_pitch2" has l, shoulder and pitch."""
    return {word.lower() for word in _WORD.findall(name)}


def named(hinges: Iterable[Hinge], words: set[str]) -> bool:
    return any(words & words_of(hinge.name) for hinge in hinges)


class JointTree:
    """`places` are the origins of all links. z is up.

    A *limb* is a chain of hinges as far as it goes without branching. Side branches of mimic
    joints, such as pistons, do not end it.
    """

    def __init__(self, hinges: Sequence[Hinge], places: Mapping[str, Array]) -> None:
        self.hinges, self.places = hinges, places
        self.by_name = {hinge.name: hinge for hinge in hinges}
        self.children: dict[str | None, list[Hinge]] = {None: []} | {h.name: [] for h in hinges}
        for hinge in hinges:
            self.children[hinge.parent].append(hinge)
        self._below: dict[str, list[Hinge]] = {}
        for hinge in reversed(hinges):
            lower = (each for child in self.children[hinge.name] for each in self.below(child))
            self._below[hinge.name] = [hinge, *lower]
        self.limbs: list[list[Hinge]] = []
        self.limb_of: dict[str, list[Hinge]] = {}
        for hinge in hinges:
            if hinge.parent is None or self._continuation(hinge.parent) is not hinge:
                self.limbs.append(limb := [])
            else:
                limb = self.limb_of[hinge.parent]
            limb.append(hinge)
            self.limb_of[hinge.name] = limb
        self.tip, self.twins = cache(self._tip), cache(self._twins)
        heights = [at[2] for at in places.values()]
        self.bottom, self.height = float(min(heights)), float(np.ptp(heights))
        self.size = max(float(np.ptp(list(places.values()), axis=0).max()), 0.01)

    def _continuation(self, parent: str) -> Hinge | None:
        children = self.children[parent]
        if len(children) > 1:
            children = [c for c in children if any(h.leader == h.name for h in self.below(c))]
        return children[0] if len(children) == 1 else None

    def moved(self, yaw: float, origin: Array) -> "JointTree":
        """As seen from a frame at `origin`, which is turned by `yaw` radians."""
        turn = rotation(-yaw)
        places = {link: turn @ (at - origin) for link, at in self.places.items()}
        hinges = [
            replace(
                hinge,
                at=turn @ (hinge.at - origin),
                axis=turn @ hinge.axis,
                links={link: places[link] for link in hinge.links},
                ends=[turn @ (end - origin) for end in hinge.ends],
            )
            for hinge in self.hinges
        ]
        return JointTree(hinges, places)

    def above(self, hinge: Hinge) -> list[Hinge]:
        """Those that carry it, from the root on."""
        chain = []
        while hinge.parent is not None:
            hinge = self.by_name[hinge.parent]
            chain.append(hinge)
        return chain[::-1]

    def below(self, hinge: Hinge) -> list[Hinge]:
        """It, and all that it carries."""
        return self._below[hinge.name]

    def points(self, hinge: Hinge) -> Array:
        """The origins of all the links that it moves, and the ends of the outermost."""
        below = self.below(hinge)
        ends = [end for each in below if not self.children[each.name] for end in each.ends]
        return np.array([at for each in below for at in each.links.values()] + ends)

    def _tip(self, hinge: Hinge) -> Array:
        """The furthest point that it moves."""
        points = self.points(hinge)
        return np.asarray(points[length(points - hinge.at).argmax()])

    def reach(self, hinge: Hinge) -> float:
        return math.dist(self.tip(hinge), hinge.at)

    def mass(self, hinge: Hinge) -> float:
        return sum(sum(each.masses) for each in self.below(hinge))

    def _twins(self, first: Hinge) -> list[Hinge]:
        """Its siblings that are built alike at the same height, as the other arm or legs are."""
        reach, count = self.reach(first), len(self.limb_of[first.name])
        return [
            other
            for other in self.children[first.parent]
            if abs(other.at[2] - first.at[2]) < 0.03 * self.size
            and other.slides == first.slides
            and math.dist(other.at, first.at) + math.dist(self.tip(other), self.tip(first)) > 0.02
            and abs(abs(other.axis[2]) - abs(first.axis[2])) < 0.1
            and abs(len(self.limb_of[other.name]) - count) <= count // 3
            and abs(self.reach(other) - reach) <= 0.35 * max(reach, self.reach(other), 0.1)
        ]
