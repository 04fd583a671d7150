import math
from dataclasses import replace

from support.conversation import Conversation, someone

from rapport.core.bodies import Bodies
from rapport.core.geometry import FloorPose, bearing
from rapport.core.rooms import room_of
from rapport.core.things import Percepts, Thing, ViewCone

ROOMS = tuple(
    Thing(name.replace(" ", "_"), name, (x, y, 1.2), size=(8.0, 6.0, 2.4), fixed=True)
    for name, x, y in [("living room", 0, 0), ("kitchen", 0, 6), ("bedroom", 8, 6)]
)
FURNITURE = (
    Thing("sink", "sink", (-3.0, 8.0, 0.45), size=(0.8, 0.6, 0.9), fixed=True),
    Thing("cup", "cup", (-3.0, 8.0, 0.95)),
    Thing("plate", "plate", (-3.2, 0.2, 0.72)),
    Thing("vase", "vase", (-2.8, -0.2, 0.8)),
    Thing("book", "book", (-2.8, 0.3, 0.72)),
)


class Household(Conversation):
    """Three rooms. The body drives in straight lines, and sees who is in the room that it is in.

    Sam stands at (2.2, 0), and has said so. `people` has each body's place.
    """

    def __init__(self, interpreter, **options):
        self.people, self.followers, self.hidden = {"b": (2.2, 0.0)}, set(), []
        super().__init__(interpreter, **options)
        self.perceive(*ROOMS, *FURNITURE)
        self.look_round()
        self.tell("I am Sam")
        self.lines.clear()

    @property
    def room(self):
        return self._room_at((self.memory.robot.x, self.memory.robot.y))

    def meet(self, body, at, name=""):
        """They stand before the robot, give their name if any, and stay."""
        self.people[body] = at
        self.look_round()
        if name:
            self.tell(f"I am {name}", body)
        self.lines.clear()

    def tell(self, text, body="b"):
        self.speak(text, self.people[body], addressee_id="self")
        self.work()
        return self

    def said_to(self, person):
        return " ".join(line.text for line in self.lines if line.addressee_id == person)

    def look_round(self):
        robot = self.memory.robot
        near = {id for id, at in self.people.items() if math.dist(at, (robot.x, robot.y)) < 2}
        here = {
            i: at for i, at in self.people.items() if i in near or self._room_at(at) == self.room
        }
        for _ in range(8):
            self.now += 0.2
            bodies = (someone(id, at, (robot.x, robot.y)) for id, at in here.items())
            self.memory.see(Bodies(self.now, tuple(bodies)))
        self.perceive(*(each for each in self.hidden if self._room_at(each.position) == self.room))

    def finish(self, status="done", culprit="", seconds=1):
        task = self.task
        if status == "done" and task.skill == "go":
            self._drive(task)
        elif status == "done" and task.skill == "put" and task.target:
            thing = self.memory.things[task.object.id]
            self.perceive(replace(thing, position=task.target.position))
        if self.task is task and task.skill in ("scan", "look", "attend"):
            if task.target:
                self._aim(task.target.position)
            self.look_round()
        if self.task is task:
            super().finish(status, culprit, seconds)

    def _drive(self, task):
        goal = task.target.position
        while self.task is task:
            robot = self.memory.robot
            if math.dist((robot.x, robot.y), goal[:2]) <= 1.5:
                return
            yaw = bearing((robot.x, robot.y), goal)
            pose = FloorPose(robot.x + 0.25 * math.cos(yaw), robot.y + 0.25 * math.sin(yaw), yaw)
            for body in self.followers if task.object else ():
                self.people[body] = pose.x - 1.3 * math.cos(yaw), pose.y - 1.3 * math.sin(yaw)
            self.now += 0.5
            self.memory.move(pose, self.now)
            self.mind.on_pose(pose)
            self._aim((pose.x + math.cos(yaw), pose.y + math.sin(yaw), 0.0))
            self.memory.see(Bodies(self.now, ()))
            self.think()

    def _aim(self, at):
        eyes = self.memory.robot.x, self.memory.robot.y, 1.6
        direction = tuple((b - a) / math.dist(eyes, at) for a, b in zip(eyes, at, strict=True))
        self.memory.perceive(
            Percepts(self.now, (), "pointing", ViewCone(eyes, direction, 0.5, 6.0))
        )

    def _outputs(self):
        self.memory.people.follow_intention(self.mind.intention)
        return super()._outputs()

    def _room_at(self, place):
        room = room_of(place, ROOMS)
        return room and room.id
