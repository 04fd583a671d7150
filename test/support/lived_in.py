"""A flat of four rooms in which things have happened, for questions about the room and the past."""

import math
from dataclasses import replace

from support.conversation import Conversation

from rapport.core.bodies import Bodies, Body
from rapport.core.feelings import Forget
from rapport.core.geometry import FloorPose
from rapport.core.speech import Utterance
from rapport.core.things import Thing
from rapport.world.storage import forget


def _fixed(id, kind, x, y, size, **more):
    return Thing(id, kind, (x, y, size[2] / 2), size=size, fixed=True, **more)


def _loose(id, kind, position, size, colour=""):
    return Thing(id, kind, position, size=(size, size, size), colour=colour)


# The living room has the hall to its north, and the kitchen and the bathroom open off that.
ROOMS = (
    _fixed("living", "living room", 0, 0, (6, 6, 2.4)),
    _fixed("hall", "hall", 0, 4, (6, 2, 2.4)),
    _fixed("kitchen", "kitchen", 5, 3, (4, 4, 2.4)),
    _fixed("bathroom", "bathroom", -4.5, 4, (3, 2, 2.4)),
)
WALLS = (
    _fixed("w1", "wall", -1.75, 3, (2.5, 0.1, 2.4)),
    _fixed("w2", "wall", 1.75, 3, (2.5, 0.1, 2.4)),
    _fixed("w3", "wall", 3, 0.25, (0.1, 6.5, 2.4)),
    _fixed("w4", "wall", 3, 4.75, (0.1, 0.5, 2.4)),
    _fixed("w5", "wall", -3, 4, (0.1, 2, 2.4)),
    _fixed("door", "door", -3, 4, (0.1, 0.9, 2.0)),
)
THINGS = (
    _fixed("table", "table", 1, -2, (1.2, 0.8, 0.7)),
    _fixed("shelf", "shelf", -2.6, -1, (0.4, 1, 1)),
    _fixed("sofa", "sofa", -1, 2, (1.6, 0.8, 0.5)),
    _fixed("bed", "bed", -1.8, -2.4, (1.2, 0.9, 0.5)),
    _fixed("fridge", "fridge", 6.5, 4.5, (0.6, 0.6, 1.8)),
    _fixed("sink", "sink", 6.5, 1.6, (0.6, 0.8, 0.9)),
    _loose("box", "box", (1.3, -2, 0.85), 0.3),
    _loose("pen", "pen", (1.0, -1.8, 0.72), 0.03),
    _loose("red", "cup", (0.6, -2, 0.75), 0.1, "red"),
    _loose("blue", "cup", (0.8, -2.2, 0.75), 0.1, "blue"),
    _loose("keys", "keys", (-2.6, -1, 1.03), 0.06),
    _loose("book", "book", (-2.6, -0.7, 1.05), 0.1),
    _loose("vase", "vase", (2.5, 2.5, 2.2), 0.2),
    _loose("milk", "milk", (6.5, 4.5, 1.0), 0.1),
    _loose("apple", "apple", (6.5, 1.6, 0.95), 0.08, "green"),
)
ASKER = Body("asker", (2.0, 0.0, 1.6))
KIM, SAM = Body("kim", (5.8, 1.8, 1.6)), Body("sam", (0.0, 4.0, 1.6))


class LivedIn(Conversation):
    """The asker stands 2 m ahead of the robot, and faces it."""

    def __init__(self, interpreter, things=(*ROOMS, *WALLS, *THINGS), **options):
        self._scene = things
        super().__init__(interpreter, **options)

    def perceive(self, *things):
        first, self._scene = self._scene, None
        super().perceive(*(things if first is None else first))

    def move(self, id, position, **changes):
        thing = replace(self.memory.things[id], position=position, last_seen=0.0, **changes)
        self.perceive(thing)

    def drive(self, x, y, yaw=0.0):
        self.memory.robot = pose = FloorPose(x, y, yaw)
        self.mind.on_pose(pose)
        self.think()

    def introduce(self, name, body, *others):
        """They give their name, and then the asker speaks again."""
        self.see(body, *others)
        self.speak(f"I am {name}", body.position)
        self.work()

    def ask(self, text, language="en"):
        """All that it says in reply."""
        self.now += 1
        count = len(self.lines)
        tracks = [t for t in self.memory.people.tracks if t.position]
        asker = min(tracks, key=lambda t: math.dist(t.position, ASKER.position), default=None)
        said = Utterance(text, f"q{self.now}", self.now, self.now, language)
        self._take_in(replace(said, speaker_id=asker.id if asker else ""))
        return " ".join(line.text for line in self.lines[count:])

    def order(self, text, position=None):
        """With a `position`, the thing comes to rest there as the hand lets go."""
        self.ask(text)
        while self.task:
            if position and self.task.skill == "put":
                held = self.memory.things[self.task.object.id]
                self.move(held.id, position)
                self.memory.things[held.id] = replace(self.memory.things[held.id], last_seen=0.0)
            self.finish()

    def forget(self, person="", everything=False):
        forget(self.memory, request := Forget(person, everything))
        self.mind.on_forget(self.now, request)
        self.think()


def lived_in(interpreter, **options):
    """Sam has left, the keys were moved unseen, one order has failed, and one was just done."""
    flat = LivedIn(interpreter, **options)
    flat.introduce("Sam", SAM, ASKER)
    flat.memory.people.dismiss(flat.memory.people.find("sam"))
    flat.wait(600)
    flat.move("keys", (-1, 2, 0.53))
    flat.memory.see(Bodies(flat.now, (ASKER,)))
    flat.introduce("Kim", KIM, ASKER)
    flat.ask("take the vase")
    while flat.task:
        flat.finish("out_of_reach" if flat.task.skill == "take" else "done")
    flat.order("put the book on the bed", (-1.8, -2.4, 0.55))
    return flat
