"""Which things the head can see: inside its cone and range, and not hidden."""

import math

import mujoco
import numpy as np

from rapport.core.geometry import vec3
from rapport.core.shapes import shape_of
from rapport.core.things import ViewCone
from rapport.core.vectors import Array, length, unit
from rapport.robot.control.boxes import Box
from rapport.robot.control.surroundings import walled_off
from rapport.sim.body import SimulatedBody
from rapport.sim.model import BULK, FIELD_OF_VIEW, THINGS, MujocoModel
from rapport.sim.room import Room

HALF_ANGLE = math.atan(4 / 3 * math.tan(FIELD_OF_VIEW / 2))  # as wide as the camera's picture
RANGE = 8.0

_CORNER = math.atan(5 / 3 * math.tan(FIELD_OF_VIEW / 2))
_ROBOT_RADIUS = 1.1  # about its middle, with an arm stretched out
_SAMPLES = 0.45 * np.vstack([np.zeros(3), np.eye(3)[::-1], -np.eye(3)])
_OPAQUE = np.isin(np.arange(6), (THINGS, BULK)).astype(np.uint8)


def view_cone(body: SimulatedBody) -> ViewCone:
    camera = body.pose_of(body.description.camera)
    return ViewCone(vec3(camera[:3, 3]), vec3(camera[:3, 2]), HALF_ANGLE, RANGE)


def may_show(other: SimulatedBody, viewer: SimulatedBody) -> bool:
    """False only if no part of the other robot can be in the viewer's picture."""
    camera = viewer.pose_of(viewer.description.camera)
    offset = np.append(other.position, other.size[2] / 2) - camera[:3, 3]
    if (distance := float(length(offset))) <= _ROBOT_RADIUS:
        return True
    widest = _CORNER + math.asin(_ROBOT_RADIUS / distance)
    return bool(offset @ camera[:3, 2] > distance * math.cos(widest))


def visible(model: MujocoModel, room: Room, viewer: SimulatedBody, view: ViewCone) -> set[str]:
    """The ids of the things of which some part shows."""
    model.update(viewer)
    eye = np.array(view.origin)
    lows, highs = np.reshape([(b.low, b.high) for b in room.boxes.values()], (-1, 2, 3)).swapaxes(
        0, 1
    )
    gaps = length(np.clip(eye, lows, highs) - eye)
    ahead = np.clip(eye + gaps[:, None] * view.direction, lows, highs)
    samples = (lows + highs)[:, None] / 2 + _SAMPLES * (highs - lows)[:, None]
    points = np.concatenate([samples, ahead[:, None]], axis=1)
    distances = length(points - eye)
    in_cone = (points - eye) @ view.direction >= distances * math.cos(view.half_angle)
    in_cone &= distances <= view.range
    for wall in room.walls:  # most of a flat is behind one, and rays cost far more than this
        outside = wall.distance((lows + highs) / 2) > 0
        asked = in_cone & outside[:, None]
        in_cone[asked] = ~wall.crossed(eye, points[asked])
    return {
        id
        for id, own, inside in zip(room.boxes, points, in_cone, strict=True)
        if any(_shows(model, room, id, eye, point) for point in own[inside])
    }


def shows_anyone(room: Room, view: ViewCone) -> bool:
    """Whether a person may be in the picture, or about to be."""
    places, eye = np.reshape(list(room.places.values()), (-1, 2)), np.array(view.origin[:2])
    ahead = unit(places - eye) @ unit(np.array(view.direction[:2])) > math.cos(_CORNER)
    return bool((ahead & ~walled_off(room.walls, places, eye)).any())


def _shows(model: MujocoModel, room: Room, id: str, eye: Array, point: Array) -> bool:
    geom = np.zeros(1, dtype=np.int32)
    if length(point - eye) < 1e-6:
        return True
    share = mujoco.mj_ray(model.model, model.data, eye, point - eye, _OPAQUE, True, -1, geom)
    hit = model.thing_of_geom.get(int(geom[0]))
    if not 0 <= share < 1 or hit == id:
        return True
    return hit is not None and _lies_open_in(room, hit, room.boxes[id])


def _lies_open_in(room: Room, host: str, box: Box) -> bool:
    """Scenes put things in shelves and in one another; only a closed thing hides its contents."""
    thing = room.things[host]
    if "closed" in thing.states or (
        shape_of(thing).legs and box.high[2] < room.surface(host) - 0.1
    ):
        return False
    return bool(room.boxes[host].distance(box.centre) == 0)
