from dataclasses import replace

import pytest

from rapport.core.events import Event
from rapport.core.speech import Line, Utterance
from rapport.core.tasks import Outcome, Stop, Task
from rapport.core.things import Percepts, Person, Thing
from rapport.decision.mind import Cancel, Mind
from rapport.decision.search import GroundRequest
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.memory import Memory

ROOM = (
    Thing("orange", "clip", (0.8, 0.6, 0.7), colour="orange"),
    Thing("purple", "clip", (1.5, -2.5, 0.7), colour="purple"),
    Thing("banana", "banana", (1.0, -0.5, 0.7)),
    Thing("lamp", "lamp", (-1.0, 1.5, 0.7), states=("off",)),
    Thing("red", "pole", (2.9, 1.5, 0.7), colour="red", fixed=True),
    Thing("blue", "pole", (2.9, -1.5, 0.7), colour="blue", fixed=True),
    Thing("table", "table", (-3.0, 0.0, 0.35), size=(1.0, 1.0, 0.7), fixed=True),
)


class Conversation:
    """The real mind and interpreter, with a body that does each task when told to."""

    def __init__(self, interpreter, things=ROOM, seed=0):
        self.interpreter, self.memory, self.mind = interpreter, Memory(things), Mind(seed=seed)
        self.now, self.task = 1.0, None
        self.lines, self.tasks, self.events = [], [], []
        self.perceive()

    @property
    def did(self):
        deeds = [event for event in self.events if event.event == "did"]
        return [" ".join(filter(None, (e.act, e.object, e.target))) for e in deeds]

    @property
    def kinds(self):
        return [line.kind for line in self.lines]

    def perceive(self, *things):
        self.memory.perceive(Percepts(self.now, things))
        people = (Person("person", (2.2, 0.0, 1.6)),)
        self.mind.on_knowledge(replace(self.memory.snapshot(self.now), people=people), self.now)

    def hear(self, text, language="en"):
        self.now += 1
        utterance = Utterance(text, f"u{self.now}", self.now, self.now, language)
        statement = self.interpreter.interpret(utterance, self.memory, self.mind.context)
        self.interpreter.learn(statement, self.memory)
        self.mind.on_statement(statement)
        self.think()

    def say(self, *texts):
        for text in texts:
            self.hear(text)
            self.work()
        return self

    def stop(self):
        self.now += 1
        self.mind.on_stop(Stop(self.now), self.now)
        self.think()

    def finish(self, status="done", culprit=""):
        task, self.task = self.task, None
        self.now += 1
        if status == "done" and task.skill in ("take", "unplug", "put", "give", "plug"):
            things = self.memory.snapshot(self.now).things
            (thing,) = [each for each in things if each.id == task.object.id]
            self.perceive(replace(thing, held_by="self" * (task.skill in ("take", "unplug"))))
        self.mind.on_outcome(Outcome(status, task.id, culprit), self.now)
        self.think()

    def work(self):
        for _ in range(1000):
            if self.task is None:
                return
            self.finish()
        pytest.fail("the robot never finishes")

    def think(self):
        while effects := self.mind.think(self.now):
            for effect in effects:
                if isinstance(effect, GroundRequest):
                    read = self.interpreter.interpret(effect.utterance, self.memory, effect.context)
                    self.mind.on_grounded(read, self.now)
                elif isinstance(effect, Task):
                    self.task = effect
                    self.tasks.append(effect)
                elif isinstance(effect, Cancel):
                    self.task = None
                elif isinstance(effect, Line):
                    self.lines.append(effect)
                elif isinstance(effect, Event):
                    self.events.append(effect)


@pytest.fixture(scope="session")
def new_talk():
    interpreter = Interpreter()
    return lambda **options: Conversation(interpreter, **options)


@pytest.fixture
def talk(new_talk):
    return new_talk()
