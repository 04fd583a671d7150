"""A day of random talk, played to the real mind, with a record of all that went wrong."""

import math
import random
import time
from collections import Counter
from dataclasses import dataclass, field

from support.soaking import talk
from support.soaking.room import Room, Visitor
from support.soaking.wiring import WholeMind

from rapport.core.bodies import Pointing
from rapport.core.feelings import Incident
from rapport.core.geometry import Vec3, vec3
from rapport.core.speech import Line, Utterance
from rapport.core.tasks import Task
from rapport.decision.dialogue.backchannels import backchannel_in
from rapport.grounding.interpreter import Interpreter

GAP = 86_400 / 5000  # s between utterances, on average

_PATIENCE = 3.5  # s after which an utterance with no reply counts as unanswered
_LONGEST_BUSY = 3600.0  # s with nothing said, after which a plan counts as stuck


@dataclass
class Record:
    """`replies` has each utterance's time, and the CPU seconds from it to the mind's rest."""

    replies: list[tuple[float, float]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


class Day:
    def __init__(self, interpreter: Interpreter, seed: int, things: int, people: int) -> None:
        self._rng = rng = random.Random(seed)
        self.room, self.mind = Room(rng, things, people), WholeMind(interpreter, seed)
        self.mind.memory.people.several = True
        self.now, self.record = 1.0, Record()
        self._task: tuple[Task, float] | None = None
        self._unanswered: dict[str, tuple[str, float]] = {}
        self._asked = False
        self._people = people
        self.mind.perceive(self.room.percepts(self.now, everything=True))
        for _ in range(people):
            self.room.enter()
        self._watch(1.0)

    def step(self) -> None:
        """Someone says something, and time passes."""
        rng, room = self._rng, self.room
        if rng.random() < 0.12:
            for _ in range(1 + self._people // 10):
                rng.choice((room.enter, room.leave))()
            self._watch(20.0)
        things, visitor = list(room.things.values()), rng.choice(room.here)
        if rng.random() < 0.05:
            self._meddle(rng.choice(things).id)
        self._watch(0.3)
        if not visitor.introduced and rng.random() < 0.5:
            visitor.introduced = True
            self._say(visitor, f"{rng.choice(('I am', 'my name is', 'call me'))} {visitor.name}")
        elif rng.random() < 0.07:
            self.record.counts["lies"] += visitor.lies
            for text in talk.claim(rng, things, false=visitor.lies):
                self._say(visitor, text)
        else:
            text, thing = talk.remark(rng, things, self._asked)
            if "th" in text and rng.random() < 0.5:
                self._point(visitor, thing.position)
            self._say(visitor, text)
        self._wait(rng.choice((1.0, 3.0, rng.expovariate(1 / (3 * GAP - 12)))))

    def settle(self) -> None:
        """With nobody speaking, the robot must come to rest."""
        self._say(self.room.here[0], "hello")
        began = self.now
        while self.mind.decision.intention.activity != "idle":
            if self.now - began > _LONGEST_BUSY:
                self._fault(f"stuck in {self.mind.decision.intention}")
                return
            self._wait(10.0)

    def _meddle(self, id: str) -> None:
        if self._rng.random() < 0.6:
            self.room.shift(id)
            return
        states = ("electrified",) * (self._rng.random() < 0.25)
        self.room.set_states(id, states)
        self.mind.report(Incident("state", "person", object=id, states=states), self.now)

    def _watch(self, seconds: float) -> None:
        """A few frames stand for all of them."""
        for _ in range(4):
            self._wait(seconds / 4)
            self.mind.grounding.changed |= self.mind.memory.see(self.room.bodies(self.now))

    def _point(self, visitor: Visitor, at: Vec3) -> None:
        aim = vec3(b - a for a, b in zip(visitor.place, at, strict=True))
        times = {"stamp": self.now, "start": self.now - 1, "end": self.now}
        pointing = Pointing(visitor.place, aim, id=str(self.now), body_id=visitor.body_id, **times)
        self.mind.memory.note_pointing(pointing)

    def _say(self, visitor: Visitor, text: str) -> None:
        robot, id = self.room.robot, f"u{len(self.record.replies)}"
        way = math.atan2(visitor.place[1] - robot.y, visitor.place[0] - robot.x)
        heard = 0.4 if self._rng.random() < 0.03 else 1.0
        towards = math.cos(way), math.sin(way), 0.0
        utterance = Utterance(text, id, self.now, self.now, "en", "", "", heard, direction=towards)
        self._unanswered[id], self._asked = (text, self.now), False
        began = time.process_time()
        statement = self.mind.hear(utterance, self.now)
        self._think()
        self.record.replies.append((self.now, time.process_time() - began))
        if backchannel_in(statement):  # which needs no reply
            self._unanswered.pop(id, None)
        if statement.problem:
            self._fault(f"{text!r}: {statement.problem}")
        speaker = self.mind.memory.speaker_of(statement.utterance)
        self.record.counts["taken for another"] += not speaker or speaker.body_id != visitor.body_id
        self._wait(0.5)

    def _wait(self, seconds: float) -> None:
        end = self.now + seconds
        while self.now < end:
            due = min((at + _PATIENCE for _, at in self._unanswered.values()), default=None)
            times = (end, due, self.mind.decision.wake_at, self._task and self._task[1])
            self.now = max(min(at for at in times if at is not None), self.now + 1e-3)
            if self._task and self._task[1] <= self.now:
                self._finish(self._task[0])
            self._think()
            for id, (text, at) in list(self._unanswered.items()):
                if self.now - at > _PATIENCE:
                    del self._unanswered[id]
                    goal = self.mind.decision.intention.goals[0]
                    self._fault(f"no reply to {text!r}; the goal is {goal.name} {goal.about!r}")

    def _finish(self, task: Task) -> None:
        room, mind, self._task = self.room, self.mind, None
        outcome = room.perform(task)
        self.record.counts["tasks"] += 1
        mind.memory.move(room.robot, self.now)
        mind.decision.on_pose(room.robot)
        mind.perceive(room.percepts(self.now))
        if outcome.status == "hurt":
            states = room.things[outcome.culprit].states
            mind.report(Incident("harm", object=outcome.culprit, states=states), self.now)
        self._task = task, math.inf  # the percepts come first, and may cancel it
        self._think()
        if self._task and self._task[0] is task:
            self._task = None
            mind.decision.on_outcome(outcome, self.now)

    def _think(self) -> None:
        for output in self.mind.think(self.now):
            if isinstance(output, Line):
                while output.utterance_id in self._unanswered:  # with what it has overtaken
                    del self._unanswered[next(iter(self._unanswered))]
                self._asked |= output.kind == "question"
                self.record.counts[output.kind] += 1
            elif isinstance(output, Task):
                self._task = output, self.now + self.room.seconds_for(output)
            else:
                self._task = None

    def _fault(self, what: str) -> None:
        self.record.faults.append(f"at {self.now:.0f} s: {what}")
