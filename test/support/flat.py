"""A robot in the shipped flat, with simulated people and, if wanted, its camera and memory."""

import math
from functools import cache

from support.simulated_robot import Robot

from rapport.core.events import Intention
from rapport.core.geometry import FloorPose
from rapport.core.paths import config_path
from rapport.core.things import Percepts, Referent
from rapport.sim.actor import Actor
from rapport.sim.cameras import FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.company import looks_of
from rapport.sim.reactions import Reactions
from rapport.sim.scenario import load_scenario
from rapport.sim.sight import view_cone
from rapport.sim.stereo_depth import as_stereo_depth
from rapport.vision.watcher import Frame, Intrinsics
from rapport.world.memory import Memory

LENS = Intrinsics(FOCAL_LENGTH, FOCAL_LENGTH, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, WIDTH, HEIGHT)
PICTURE_EVERY = 0.25  # s


@cache
def flat():
    return load_scenario(config_path("scenes", "flat.yaml")).scene


class Flat(Robot):
    """`people` has a place for each name, and after it a posture if they do not just stand."""

    def __init__(self, robot="sim", at=(0.0, 0.0, 0.0), **people):
        super().__init__(scene=flat(), robot=robot)
        self.room, self.actors = self.world.room, {}
        self.own.body.base = self.own.body.odometry = FloorPose(*at)
        for index, (name, (x, y, *postures)) in enumerate(people.items()):
            self.actors[name] = actor = Actor(FloorPose(x, y), looks_of(index))
            for posture in postures:
                actor.take_posture(posture, -math.inf)
        self.room.cast_people({n: a.pose(0.0, self.own.base) for n, a in self.actors.items()})
        self.reactions = Reactions(self.room, self.own, self.actors)
        self.memory = Memory(flat().things())
        self._watcher, self._pictured_at = None, -math.inf

    def open_eyes(self, watcher):
        watcher.reset()
        self._watcher, self.cameras = watcher, Cameras(self.world)

    def someone(self, name):
        return Referent("person", name, (*self.room.places[name], 1.6))

    def start(self, *task, **fields):
        super().start(*task, **fields)
        self._intend(Intention("busy", plan=(self.own.hardware.asked,)))

    def _intend(self, intention):
        self.reactions.on_intention(intention, self.now)
        self.memory.people.follow_intention(intention)

    def rest(self, seconds):
        self._intend(Intention())
        for _ in range(round(10 * seconds)):
            self.step()

    def advance(self, now):
        outcome = super().advance(now)
        self.reactions.move(now)
        for name, actor in self.actors.items():
            self.room.place_person(actor.pose(now, self.own.base), name)
        if self._watcher and now >= self._pictured_at + PICTURE_EVERY:
            self._look(now)
        return outcome

    def gaps(self):
        return {id: gap for id, gap in super().gaps().items() if id != "person"}

    def _look(self, now):
        body, self._pictured_at = self.own.body, now
        picture, depth = self.cameras.head(self.own)
        pose = body.pose_of(body.description.camera)
        frame = Frame(now, picture, as_stereo_depth(depth, round(10 * now)), LENS, camera_pose=pose)
        bodies, pointings = self._watcher.see(frame)
        self.memory.move(body.base, now)
        self.memory.perceive(Percepts(now, (), "pointing", view_cone(body)))
        for pointing in pointings:
            self.memory.note_pointing(pointing)
        self.memory.see(bodies)
