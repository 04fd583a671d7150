"""The simulated person's looks: skin, hair and clothes, as primitives around a skeleton."""

from dataclasses import dataclass
from typing import Any, Literal

import mujoco
import numpy as np
from numpy.typing import ArrayLike

from rapport.core.geometry import Vec3
from rapport.core.vectors import Array
from rapport.sim.looks import Colour, Looks

Grip = Literal["open", "fist", "point"]

HAND_LENGTH = 0.18  # from the wrist to the tip of the index finger
FLESH = 0.3  # m by which a figure may reach beyond its extremities

_LAP = 0.39  # m from the hips to the knees of someone who sits
_UPRIGHT = np.eye(3)
_BROWS = (0.2, 0.12, 0.08)
_LIPS = (0.66, 0.31, 0.29)
_MOUTH = (0.25, 0.06, 0.07)
_WHITE = (0.96, 0.96, 0.94)
_IRIS = (0.12, 0.09, 0.07)
_SHOES = (0.36, 0.22, 0.13)
_WOOD = (0.55, 0.42, 0.28)


@dataclass(frozen=True, eq=False)
class FigurePart:
    """A rigid part's frame. The columns of `axes` are its forward, left and up."""

    origin: Array
    axes: Array

    def at(self, forward: float, left: float, up: float) -> Array:
        return self.origin + self.axes @ (forward, left, up)


@dataclass(frozen=True, eq=False)
class FigureArm:
    """An arm in the world. `hand` is at the wrist, with the fingers forward and its back up."""

    side: int  # 1 is left, -1 is right
    shoulder: Array
    elbow: Array
    hand: FigurePart
    grip: Grip


@dataclass(frozen=True, eq=False)
class FigureSkeleton:
    """A posed figure, ready to draw.

    `feet` is on the floor, `chest` between the shoulders and `head` between the eyes.

    It has the standard size, and is drawn scaled about `feet` by `looks.size`.
    """

    feet: FigurePart
    hips: FigurePart
    chest: FigurePart
    head: FigurePart
    arms: tuple[FigureArm, ...]
    smile: float  # -1 to 1
    frown: float  # -1 is worried, 1 is angry
    mouth_open: float
    looks: Looks
    seated: bool
    legs: tuple[tuple[Array, Array], ...] = ()  # knee and ankle, left first; none for still legs

    def in_world(self, point: Array) -> Array:
        return self.feet.origin + self.looks.size * (point - self.feet.origin)

    def extremities(self) -> Array:
        """In the world, for a figure with still legs."""
        points = [part.origin for part in (self.feet, self.hips, self.head)]
        points += [self.feet.at(_LAP * self.seated, 0, up) for up in (0, 0.5)]
        points += [at for arm in self.arms for at in (arm.shoulder, arm.elbow, arm.hand.origin)]
        return self.in_world(np.array(points))


class _Brush:
    """Appends geoms to a scene, while it has room for them."""

    def __init__(self, scene: mujoco.MjvScene, skeleton: FigureSkeleton) -> None:
        self._scene, self._placed = scene, skeleton.in_world
        self.looks = skeleton.looks

    def blob(self, part: FigurePart, at: Vec3, radii: Vec3, colour: Colour) -> None:
        size, centre = np.multiply(radii, self.looks.size), self._placed(part.at(*at))
        self._add(mujoco.mjtGeom.mjGEOM_ELLIPSOID, size, centre, part.axes, colour)

    def rod(self, start: Array, end: Array, radius: float, colour: Colour) -> None:
        capsule = mujoco.mjtGeom.mjGEOM_CAPSULE
        if geom := self._add(capsule, np.zeros(3), start, _UPRIGHT, colour):
            ends = self._placed(start), self._placed(end)
            mujoco.mjv_connector(geom, capsule, radius * self.looks.size, *ends)

    def _add(self, kind: int, size: Array, centre: Array, axes: Array, colour: Colour) -> Any:
        if geom := add_geom(self._scene, kind, size, centre, (*colour, 1.0), axes=axes):
            geom.specular, geom.emission = 0.05, 0.2  # matt, and never black on the unlit side
            geom.segid = self._scene.ngeom - 1  # depth is rendered by segment, and needs one
        return geom


def add_geom(
    scene: mujoco.MjvScene,
    kind: int,
    size: ArrayLike,
    centre: ArrayLike,
    rgba: tuple[float, float, float, float],
    glow: float = 0.0,
    axes: Array = _UPRIGHT,
) -> mujoco.MjvGeom | None:
    """`size` is as in a MuJoCo model. A full scene leaves the geom out."""
    if scene.ngeom >= scene.maxgeom:
        return None
    geom = scene.geoms[scene.ngeom]
    scene.ngeom += 1
    size, centre = np.asarray(size, dtype=float), np.asarray(centre, dtype=float)
    mujoco.mjv_initGeom(geom, kind, size, centre, axes.flatten(), np.array(rgba, dtype=np.float32))
    geom.emission, geom.specular = glow, 0.0
    geom.objtype = 0  # mjv_initGeom leaves that of the slot's last geom, which alters the drawing
    return geom


def draw_skeleton(scene: mujoco.MjvScene, skeleton: FigureSkeleton) -> None:
    brush = _Brush(scene, skeleton)
    _draw_legs(brush, skeleton)
    _draw_trunk(brush, skeleton)
    _draw_head(brush, skeleton.head)
    _draw_face(brush, skeleton)
    for arm in skeleton.arms:
        _draw_arm(brush, arm)
        _draw_hand(brush, arm)


def _draw_legs(brush: _Brush, skeleton: FigureSkeleton) -> None:
    feet, hips = skeleton.feet, skeleton.hips
    girth, trousers = brush.looks.girth, brush.looks.trousers
    ahead = _LAP if skeleton.seated else 0.0
    brush.blob(hips, (0, 0, 0), (0.11 * girth, 0.17 * girth, 0.13), trousers)
    for side in (1, -1):
        knee = feet.at(ahead + 0.015, side * 0.105, 0.5)
        ankle = feet.at(ahead - 0.01, side * 0.12, 0.13)
        if skeleton.legs:
            knee, ankle = skeleton.legs[side < 0]
        brush.rod(hips.at(0, side * 0.088, -0.04), knee, 0.075 * girth, trousers)
        brush.rod(knee, ankle, 0.06, trousers)
        shoe = FigurePart(ankle, feet.axes)
        brush.blob(shoe, (0.055, side * 0.005, -0.09), (0.135, 0.055, 0.048), _SHOES)
    if skeleton.seated:
        brush.blob(feet, (0, 0, 0.42), (0.22, 0.22, 0.03), _WOOD)
        brush.rod(feet.origin, feet.at(0, 0, 0.4), 0.04, _WOOD)


def _draw_trunk(brush: _Brush, skeleton: FigureSkeleton) -> None:
    chest, hips = skeleton.chest, skeleton.hips
    girth, shirt = brush.looks.girth, brush.looks.shirt
    brush.blob(chest, (0.005, 0, -0.15), (0.118 * girth, 0.175, 0.21), shirt)
    brush.rod(chest.at(0, 0, -0.15), hips.at(0, 0, 0.12), 0.108 * girth, shirt)
    for arm in skeleton.arms:
        flank = chest.at(0, arm.side * 0.07, -0.1), hips.at(0, arm.side * 0.066, 0.1)
        brush.rod(*flank, 0.1 * girth, shirt)
        yoke = chest.at(-0.01, arm.side * 0.04, 0.025)
        brush.rod(yoke, 0.87 * arm.shoulder + 0.13 * yoke, 0.052, shirt)
    brush.blob(chest, (0.002, 0, 0.058), (0.068, 0.072, 0.028), _WHITE)
    brush.rod(chest.at(0, 0, 0.05), skeleton.head.at(-0.095, 0, -0.05), 0.047, brush.looks.skin)


def _draw_head(brush: _Brush, head: FigurePart) -> None:
    skin, hair = brush.looks.skin, brush.looks.hair
    brush.blob(head, (-0.085, 0, 0), (0.095, 0.08, 0.108), skin)
    brush.blob(head, (-0.06, 0, -0.05), (0.066, 0.063, 0.07), skin)
    brush.blob(head, (-0.102, 0, 0.04), (0.1, 0.088, 0.088), hair)
    brush.blob(head, (-0.125, 0, -0.005), (0.07, 0.074, 0.08), hair)
    brush.blob(head, (-0.045, 0.012, 0.082), (0.052, 0.062, 0.036), hair)
    brush.blob(head, (0.008, 0, -0.024), (0.017, 0.013, 0.022), skin)
    for side in (1, -1):
        brush.blob(head, (-0.085, side * 0.081, -0.012), (0.015, 0.009, 0.027), skin)


def _draw_face(brush: _Brush, skeleton: FigureSkeleton) -> None:
    head = skeleton.head
    for side in (1, -1):
        brush.blob(head, (-0.003, side * 0.032, 0), (0.009, 0.017, 0.011), _WHITE)
        brush.blob(head, (0.003, side * 0.032, 0), (0.005, 0.009, 0.009), _IRIS)
        inner = head.at(0.007, side * 0.017, 0.025 - 0.008 * skeleton.frown)
        brush.rod(inner, head.at(-0.009, side * 0.048, 0.024), 0.0038, _BROWS)
        corner = head.at(-0.003, side * 0.026, -0.066 + 0.008 * skeleton.smile)
        brush.rod(head.at(0.005, side * 0.006, -0.067), corner, 0.0045, _LIPS)
    if skeleton.mouth_open > 0:
        gap = 0.005 + 0.01 * skeleton.mouth_open
        brush.blob(head, (0.001, 0, -0.063 - gap / 2), (0.01, 0.02, gap), _MOUTH)


def _draw_arm(brush: _Brush, arm: FigureArm) -> None:
    looks = brush.looks
    upper, lower = arm.elbow - arm.shoulder, arm.hand.origin - arm.elbow
    sleeve, girth = looks.shirt if looks.long_sleeves else looks.skin, looks.girth**0.5
    brush.rod(arm.shoulder, arm.shoulder + 0.45 * upper, 0.053 * girth, looks.shirt)
    brush.rod(arm.shoulder + 0.5 * upper, arm.elbow, 0.041 * girth, sleeve)
    brush.rod(arm.elbow, arm.elbow + 0.4 * lower, 0.038 * girth, sleeve)
    brush.rod(arm.elbow + 0.4 * lower, arm.elbow + 0.75 * lower, 0.032, sleeve)
    brush.rod(arm.elbow + 0.75 * lower, arm.hand.origin, 0.026, looks.skin)


def _draw_hand(brush: _Brush, arm: FigureArm) -> None:
    hand, inward, skin = arm.hand, -arm.side, brush.looks.skin
    thickness = 0.02 if arm.grip == "open" else 0.03
    brush.blob(hand, (0.055, -inward * 0.012, -0.004), (0.055, 0.043, thickness), skin)
    for finger in range(4):
        across = inward * (0.014 - 0.019 * finger)
        if arm.grip == "point" and finger == 0:
            tip = hand.at(HAND_LENGTH - 0.01, 0, 0)
        elif arm.grip == "open":
            tip = hand.at(0.165 - 0.01 * abs(finger - 1), 1.2 * across, -0.02)
        else:
            tip = hand.at(0.098, across, -0.036)
        brush.rod(hand.at(0.092, across, 0.002), tip, 0.0105, skin)
    spread = 0.055 if arm.grip == "open" else 0.03
    thumb = hand.at(0.09, inward * spread, -0.028)
    brush.rod(hand.at(0.03, inward * 0.022, -0.008), thumb, 0.012, skin)
