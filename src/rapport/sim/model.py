"""The MuJoCo model of the robots and the things. It is posed from the outside, never stepped."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

import mujoco
import numpy as np
from numpy.typing import ArrayLike

from rapport.core.geometry import Vec3
from rapport.core.motion import Face
from rapport.core.rooms import is_room
from rapport.core.scene import Scene
from rapport.core.shapes import ShapePart, shape_of
from rapport.core.things import Thing
from rapport.core.vectors import Array, Mask, length
from rapport.robot.control.boxes import turned
from rapport.sim.body import SimulatedBody
from rapport.sim.colours import colour_of
from rapport.sim.company import MAX_PEOPLE
from rapport.sim.description import RobotDescription
from rapport.sim.drawing.spec import spec_of
from rapport.sim.drawing.visuals import ACCENT
from rapport.sim.face import add_face, show_face
from rapport.sim.room import Room
from rapport.sim.stickers import sticker_patches

FIELD_OF_VIEW = math.radians(60)  # vertical
NEAR, FAR = 0.05, 80.0  # m

# Geom groups, by which each camera and the rays choose what to see.
FLOOR_AND_BODY, HEAD, THINGS, CARRIED, BULK, UNSEEN = range(6)

SKY = (0.89, 0.93, 0.97)
ACCENTS = (ACCENT, (0.6, 0.25, 0.75))  # of each robot
_LATHE_SIDES = 20
_HOUSING = 0.13  # m from the camera, within which a shape is taken to be part of the head
_OUT_OF_SIGHT = (0.0, 0.0, -10.0)
_GEOM = mujoco.mjtGeom
_STICKER = ShapePart(box=(1, 1, 1))


class MujocoModel:
    """Mirrors a Room, for cameras and rays. `thing_of_geom` names each geom's thing, if any."""

    def __init__(self, room: Room, scene: Scene) -> None:
        self._room = room
        spec = mujoco.MjSpec()
        spec.compiler.boundmass, spec.compiler.boundinertia = 0.01, 0.0001
        for (name, robot), accent in zip(room.bodies.items(), ACCENTS, strict=False):
            drawn = robot_spec(robot.description, accent)
            spec.attach(drawn, prefix=f"{name}/", frame=spec.worldbody.add_frame())
        _add_scenery(spec)
        builder = _ThingBuilder(spec)
        solid = {id: size for id, size in room.own_sizes.items() if not is_room(room.things[id])}
        built = {id: builder.add(room.things[id], size) for id, size in solid.items()}
        for entry in scene.objects:
            if entry.tag is not None and entry.id in built:
                body, size = built[entry.id][0][0].parent, room.own_sizes[entry.id]
                built[entry.id] += [
                    (_add_geom(body, _GEOM.mjGEOM_BOX, material="lit", **patch), _STICKER)
                    for patch in sticker_patches(entry, size)
                ]
        self.model = spec.compile()
        self.data = mujoco.MjData(self.model)
        self._parts = {id: [(g.id, part) for g, part in geoms] for id, geoms in built.items()}
        self._mocaps = {
            id: int(self.model.body_mocapid[self.model.geom_bodyid[parts[0][0]]])
            for id, parts in self._parts.items()
        }
        self.thing_of_geom = {geom: id for id, parts in self._parts.items() for geom, _ in parts}
        self.thing_of_geom |= {self.model.geom(f"{name}/bulk").id: name for name in room.bodies}
        self._heads = {name: self._head_of(body) for name, body in room.bodies.items()}
        self._shown: dict[str, tuple[Thing, float, bool]] = {}
        self._faces: dict[str, Face] = {}

    def update(self, viewer: SimulatedBody) -> None:
        """Only the viewer's own head and load go into the groups HEAD and CARRIED."""
        for name, body in self._room.bodies.items():
            pose_joints(self.data, f"{name}/", body.description, body.joints)
            if body.description.has_face and self._faces.get(name) != body.face:
                self._faces[name] = body.face
                show_face(self.model, f"{name}/", body.face)
            mocap = self.model.body(f"{name}/base_link").mocapid[0]
            self._place(mocap, (body.base.x, body.base.y, 0), body.base.yaw)
            self.model.geom_group[self._heads[name]] = HEAD if body is viewer else FLOOR_AND_BODY
            self.model.geom(f"{name}/bulk").group = UNSEEN if body is viewer else BULK
        places = [(x, y, 0.0) for x, y in self._room.places.values()]
        for index, place in enumerate([*places, *[_OUT_OF_SIGHT] * MAX_PEOPLE][:MAX_PEOPLE]):
            self._place(self.model.body(f"person{index}").mocapid[0], place, 0.0)
        carried = self._room.with_riders(viewer.held)
        for id in self._parts:
            state = self._room.things[id], self._room.spins[id], id in carried
            if self._shown.get(id) != state:
                self._shown[id] = state
                self._show(*state)
        mujoco.mj_fwdKinematics(self.model, self.data)

    def _head_of(self, body: SimulatedBody) -> Mask:
        """The geoms that move with its camera or lie round it, and so would blind it."""
        model, data, prefix = self.model, self.data, f"{body.name}/"
        pose_joints(data, prefix, body.description, body.description.profile.rest)
        mujoco.mj_fwdKinematics(model, data)
        camera = model.camera(f"{prefix}head")
        link, carriers = camera.bodyid[0], model.body_weldid[model.geom_bodyid]
        own = model.body_rootid[model.geom_bodyid] == model.body_rootid[link]
        own[model.geom(f"{prefix}bulk").id] = False
        near = length(data.geom_xpos - data.cam_xpos[camera.id]) < _HOUSING
        return np.asarray(own & (near | (carriers == model.body_weldid[link])))

    def _show(self, thing: Thing, spin: float, carried: bool) -> None:
        self._place(self._mocaps[thing.id], thing.position, (thing.yaw or 0.0) + spin)
        for geom, part in self._parts[thing.id]:
            shown = part.unless not in thing.states and part.when in ("", *thing.states)
            self.model.geom_group[geom] = (CARRIED if carried else THINGS) if shown else UNSEEN

    def _place(self, mocap: int, position: ArrayLike, yaw: float) -> None:
        self.data.mocap_pos[mocap] = position
        self.data.mocap_quat[mocap] = math.cos(yaw / 2), 0.0, 0.0, math.sin(yaw / 2)


def pose_joints(
    data: Any, prefix: str, robot: RobotDescription, joints: Mapping[str, float]
) -> None:
    """It shows after the next mj_kinematics."""
    for joint, position in robot.kinematics.with_mimics(joints).items():
        data.joint(prefix + joint).qpos = position


def robot_spec(robot: RobotDescription, accent: Vec3) -> Any:
    spec = spec_of(robot, accent)
    if robot.has_face:
        add_face(spec)
    girth = min(0.14, 0.6 * robot.radius, 0.4 * robot.height)
    bulk = {"size": (girth, 0, 0), "fromto": (0, 0, girth, 0, 0, robot.height - girth)}
    _add_geom(spec.body("base_link"), _GEOM.mjGEOM_CAPSULE, name="bulk", group=UNSEEN, **bulk)
    # MuJoCo's cameras look along -z with y up; an optical frame looks along +z with y down.
    fovy = math.degrees(FIELD_OF_VIEW)
    spec.body(robot.camera).add_camera(name="head", quat=(0, 1, 0, 0), fovy=fovy)
    return spec


def add_lighting(spec: Any, sunlight: Vec3) -> None:
    spec.stat.extent = 1.0  # the unit of the clipping planes
    spec.visual.map.znear, spec.visual.map.zfar = NEAR, FAR
    spec.visual.quality.offsamples = spec.visual.quality.shadowsize = 0
    spec.visual.quality.numslices, spec.visual.quality.numstacks = 18, 10
    spec.visual.quality.numquads = 1
    spec.visual.headlight.ambient = (0.46, 0.46, 0.47)
    spec.visual.headlight.diffuse = (0.32, 0.32, 0.32)
    spec.visual.headlight.specular = (0.1, 0.1, 0.1)
    spec.worldbody.add_light(
        type=mujoco.mjtLightType.mjLIGHT_DIRECTIONAL,
        dir=sunlight,
        diffuse=(0.38, 0.37, 0.35),
        specular=(0.3, 0.3, 0.3),
        castshadow=False,
    )


def _add_scenery(spec: Any) -> None:
    add_lighting(spec, (0.3, 0.25, -1))
    # The floor fades into a plain sky. A texture would double the cost of a picture.
    spec.visual.rgba.fog = (*SKY, 1)
    spec.visual.map.fogstart, spec.visual.map.fogend = 9.0, 22.0
    spec.add_material(name="floor", rgba=(0.86, 0.9, 0.95, 1), specular=0.0)
    _add_geom(spec.worldbody, _GEOM.mjGEOM_PLANE, size=(0, 0, 4), material="floor")
    for index in range(MAX_PEOPLE):
        person = spec.worldbody.add_body(name=f"person{index}", mocap=True)
        for radius, bottom, top in ((0.17, 0.17, 1.0), (0.21, 1.0, 1.3), (0.1, 1.5, 1.65)):
            span = (0, 0, bottom, 0, 0, top)
            _add_geom(person, _GEOM.mjGEOM_CAPSULE, size=(radius, 0, 0), fromto=span, group=BULK)


def _add_geom(body: Any, kind: Any, **settings: Any) -> Any:
    return body.add_geom(type=kind, contype=0, conaffinity=0, **settings)


class _ThingBuilder:
    def __init__(self, spec: Any) -> None:
        self._spec = spec
        self._meshes: dict[bytes, str] = {}
        spec.add_material(name="matt", specular=0.2, shininess=0.4, emission=0.08)
        spec.add_material(name="lit", specular=0.0, emission=0.55)

    def add(self, thing: Thing, size: Array) -> list[tuple[Any, ShapePart]]:
        body = self._spec.worldbody.add_body(mocap=True)
        geoms = []
        for part in shape_of(thing).parts:
            material = "lit" if part.glows else "matt"
            look = {"rgba": (*colour_of(thing, part), 1), "material": material}
            for copy in range(part.copies):
                for kind, form in self._forms(part, math.tau * copy / part.copies, size):
                    geoms.append((_add_geom(body, kind, **form, **look), part))
        return geoms

    def _forms(
        self, part: ShapePart, yaw: float, size: Array
    ) -> Iterator[tuple[Any, dict[str, Any]]]:
        def placed(points: Sequence[Vec3] | Array) -> Array:
            return np.asarray(turned(np.add(points, part.at).T, yaw).T * size)

        if extents := part.box or part.ball:
            kind = _GEOM.mjGEOM_BOX if part.box else _GEOM.mjGEOM_ELLIPSOID
            half = np.abs(turned(extents, yaw)) * size / 2
            yield kind, {"size": half, "pos": placed([(0, 0, 0)])[0]}
        elif part.tube:
            radius = part.radius * float(np.median(size))
            for start, end in pairwise(placed(part.tube)):
                if length(end - start) > 1e-5:
                    yield _GEOM.mjGEOM_CAPSULE, {"size": (radius, 0, 0), "fromto": (*start, *end)}
        elif part.hull:
            yield _GEOM.mjGEOM_MESH, {"meshname": self._mesh(placed(part.hull), [])}
        elif part.lathe:
            vertices, faces = _lathe(part.lathe)
            yield _GEOM.mjGEOM_MESH, {"meshname": self._mesh(placed(vertices), faces)}

    def _mesh(self, vertices: Array, faces: list[int]) -> str:
        key = vertices.tobytes()
        if key not in self._meshes:
            self._meshes[key] = name = f"mesh{len(self._meshes)}"
            mesh = self._spec.add_mesh(name=name, uservert=vertices.ravel(), userface=faces)
            mesh.inertia = mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL
        return self._meshes[key]


def _lathe(profile: Sequence[tuple[float, float]]) -> tuple[Array, list[int]]:
    """A profile of radius and height, from the bottom up, turned about the vertical."""
    sides = _LATHE_SIDES
    angles = np.linspace(0, math.tau, sides, endpoint=False)
    vertices = [(r * math.cos(a), r * math.sin(a), z) for r, z in profile for a in angles]
    faces = []
    for ring, ((lower, _), (upper, _)) in enumerate(pairwise(profile)):
        for side in range(sides):
            here, beside = ring * sides + side, ring * sides + (side + 1) % sides
            faces += [here, beside, beside + sides] if lower else []
            faces += [here, beside + sides, here + sides] if upper else []
    return np.array(vertices), faces
