"""Pictures of the world: from a robot's head, and from the side for people to watch."""

import math
from typing import Any

import cv2
import mujoco
import numpy as np

from rapport.core.rooms import is_room, is_wall
from rapport.core.vectors import Array, Pixels, length, rotation
from rapport.robot.control.boxes import Box
from rapport.sim import decorations
from rapport.sim.figure import draw_person, skeleton_of
from rapport.sim.figure_shapes import FLESH, draw_skeleton
from rapport.sim.frustum import Frustum
from rapport.sim.model import (
    CARRIED,
    FAR,
    FIELD_OF_VIEW,
    FLOOR_AND_BODY,
    HEAD,
    NEAR,
    SKY,
    THINGS,
    UNSEEN,
)
from rapport.sim.opengl import Depths, Renderer
from rapport.sim.robot import SimulatedRobot
from rapport.sim.world import World

WIDTH, HEIGHT = 640, 480
FOCAL_LENGTH = HEIGHT / 2 / math.tan(FIELD_OF_VIEW / 2)  # pixels

_OVERVIEW_WIDTH, _OVERVIEW_HEIGHT = 960, 540
_OVERVIEW_FIELD = math.radians(30)
_AZIMUTH, _ELEVATION = math.radians(113), math.radians(-18)
_FRAMED_WITHIN = 4.0  # things this near to the robot or the person are kept in the picture
_PAN_SECONDS = 1.2
_LOOKING_DOWN = 0.35
_DECORATIONS = 6000
_CUT_WALL = 0.25  # m of a wall that the overview shows, so that it hides nobody


class Cameras:
    """Renders the world. Use it from one thread. Raises SetupError if nothing can render."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._model = world.model.model
        largest = _OVERVIEW_WIDTH, _OVERVIEW_HEIGHT
        self._renderer = Renderer(self._model, world.model.data, *largest, _DECORATIONS)
        self._scene = self._renderer.scene
        self._scene.flags[mujoco.mjtRndFlag.mjRND_FOG] = True
        things, owners = world.room.things, world.model.thing_of_geom.items()
        self._walls = {geom for geom, id in owners if id in things and is_wall(things[id])}
        self._sky = np.full((HEIGHT, WIDTH, 3), np.multiply(SKY, 255).astype(np.uint8))
        self._shot: Array | None = None
        self._shot_time = 0.0

    def head(self, robot: SimulatedRobot) -> tuple[Pixels, Depths]:
        """Colour, and metres along the camera's axis: NaN where there is nothing in range."""
        camera = mujoco.MjvCamera()
        camera.type = mujoco.mjtCamera.mjCAMERA_FIXED
        camera.fixedcamid = self._model.camera(f"{robot.name}/head").id
        room = self._world.room
        # What it carries shows only while it looks down at its work, and so never hides a person.
        bowed = robot.body.description.profile.to_body(robot.joints).head_pitch > _LOOKING_DOWN
        carried = (CARRIED,) if bowed else ()
        self._world.model.update(robot.body)
        self._compose_in_view(camera, (FLOOR_AND_BODY, THINGS, *carried))
        decorations.draw_stands(self._scene, room)
        # Sparks and smoke stand still here, so that an unchanged world gives an unchanged picture.
        decorations.draw_states(self._scene, room, 0.0, skipped=room.with_riders(robot.body.held))
        buffer = np.empty((HEIGHT, WIDTH), dtype=np.float32)
        rgb = self._renderer.render(WIDTH, HEIGHT, samples=0, depth=buffer)
        depth = buffer[::-1] * np.float32(FAR - NEAR)
        sky = depth == 0
        depth += np.float32(NEAR)
        np.divide(np.float32(NEAR * FAR), depth, out=depth)
        np.copyto(depth, np.nan, where=sky)
        cv2.copyTo(self._sky, sky.view(np.uint8), rgb)
        return rgb, depth

    def overview(self) -> Pixels:
        """The robots, the person and the things around them. It pans smoothly as they move."""
        self._model.vis.global_.fovy = math.degrees(_OVERVIEW_FIELD)
        first = self._world.robots[0]
        self._world.model.update(first.body)
        self._renderer.aim(self._overview_camera(), (FLOOR_AND_BODY, HEAD, THINGS, CARRIED))
        for person in self._world.room.people.values():
            draw_person(self._scene, person)
        decorations.draw_stands(self._scene, self._world.room)
        self._cut_walls()
        decorations.draw_rooms(self._scene, self._world.room)
        decorations.draw_tiles(self._scene, first.base)
        decorations.draw_shadows(self._scene, self._world.room)
        decorations.draw_states(self._scene, self._world.room, self._world.time, skipped=[])
        return self._renderer.render(_OVERVIEW_WIDTH, _OVERVIEW_HEIGHT, samples=4)

    def close(self) -> None:
        self._renderer.close()

    def _compose_in_view(self, camera: Any, groups: tuple[int, ...]) -> None:
        model, data = self._model, self._world.model.data
        eye, axes = data.cam_xpos[camera.fixedcamid], data.cam_xmat[camera.fixedcamid]
        frustum = Frustum(eye, axes.reshape(3, 3), FIELD_OF_VIEW, WIDTH / HEIGHT)
        radii, usual = model.geom_rbound, model.geom_group.copy()  # a plane's radius is 0
        model.geom_group[(radii > 0) & frustum.excludes_each(data.geom_xpos, radii)] = UNSEEN
        self._renderer.aim(camera, groups)
        model.geom_group[:] = usual
        for skeleton in map(skeleton_of, self._world.room.people.values()):
            if not frustum.excludes_all(skeleton.extremities(), FLESH * skeleton.looks.size):
                draw_skeleton(self._scene, skeleton)

    def _cut_walls(self) -> None:
        for geom in self._scene.geoms[: self._scene.ngeom] if self._walls else ():
            if geom.objtype == mujoco.mjtObj.mjOBJ_GEOM and geom.objid in self._walls:
                cut = max(geom.size[2] - _CUT_WALL / 2, 0.0)
                geom.size[2] -= cut
                geom.pos[2] -= cut

    def _overview_camera(self) -> Any:
        wanted, time = _shot_of(self._subjects()), self._world.time
        caught_up = 1 - math.exp(-max(time - self._shot_time, 0.0) / _PAN_SECONDS)
        last = wanted if self._shot is None else self._shot
        self._shot, self._shot_time = last + caught_up * (wanted - last), time
        camera = mujoco.MjvCamera()
        camera.lookat, camera.distance = self._shot[:3], self._shot[3]
        camera.azimuth, camera.elevation = math.degrees(_AZIMUTH), math.degrees(_ELEVATION)
        return camera

    def _subjects(self) -> list[Box]:
        room, actors = self._world.room, []
        for body in room.bodies.values():
            height = body.description.height + 0.04
            actors.append(Box.around((*body.position, height / 2), (0.9, 0.9, height)))
        actors += [box.shrunk(-0.1) for box in room.people_boxes]
        near = (
            box
            for id, box in room.boxes.items()
            if not (is_room(room.things[id]) or is_wall(room.things[id]))
            and min(length(box.centre - actor.centre) for actor in actors) < _FRAMED_WITHIN
        )
        return actors + [box for box in near if box.size.max() < _FRAMED_WITHIN]


def _shot_of(boxes: list[Box]) -> Array:
    """The point to look at and the distance from it that just fit the boxes, above the captions."""
    ahead, left, up = rotation(_AZIMUTH, -_ELEVATION).T
    axes = np.array([-left, up, ahead])
    corners = np.array([[(b.centre[0], b.centre[1], 0), b.low, b.high] for b in boxes])
    x, y, z = axes @ corners.reshape(-1, 3).T
    slope = math.tan(_OVERVIEW_FIELD / 2)
    wide = 0.88 * slope * _OVERVIEW_WIDTH / _OVERVIEW_HEIGHT
    eye_x, back_x = _fit(x, z, wide, wide)
    eye_y, back_y = _fit(y, z, 0.84 * slope, 0.98 * slope)
    middle = float(z.mean())
    return np.append(np.array([eye_x, eye_y, middle]) @ axes, middle - min(back_x, back_y))


def _fit(across: Array, depth: Array, below: float, above: float) -> tuple[float, float]:
    """The nearest eye, as across and depth, that has every point between two slopes."""
    upper, lower = float((across - above * depth).max()), float((across + below * depth).min())
    eye_depth = (lower - upper) / (above + below)
    return upper + above * eye_depth, eye_depth
