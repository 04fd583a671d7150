import math
from dataclasses import replace

import pytest

from rapport.affect.engine import Affect
from rapport.core.bodies import FACE_AHEAD, Bodies, Body, Landmark
from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.geometry import bearing
from rapport.core.speech import Line, Utterance
from rapport.core.statements import Statement
from rapport.core.tasks import HELD, Abilities, Outcome, Stop, Task
from rapport.core.things import Introduction, Percepts, Thing
from rapport.decision.mind import Mind
from rapport.decision.outputs import CancelTask, GroundRequest
from rapport.grounding.addressing import Addressing
from rapport.grounding.alarms import motion_of
from rapport.grounding.pipeline import Understanding

ROOM = (
    Thing("orange", "clip", (0.8, 0.6, 0.7), colour="orange"),
    Thing("purple", "clip", (1.5, -2.5, 0.7), colour="purple"),
    Thing("banana", "banana", (1.0, -0.5, 0.7)),
    Thing("lamp", "lamp", (-1.0, 1.5, 0.7), states=("off",)),
    Thing("red", "pole", (2.9, 1.5, 0.7), colour="red", fixed=True),
    Thing("blue", "pole", (2.9, -1.5, 0.7), colour="blue", fixed=True),
    Thing("table", "table", (-3.0, 0.0, 0.35), size=(1.0, 1.0, 0.7), fixed=True),
)


def someone(id, at, facing=(0.0, 0.0)):
    """A body at (x, y), whose face is turned to a place."""
    yaw = bearing(at, facing)
    ahead = Landmark(FACE_AHEAD, 0, 0, (at[0] + math.cos(yaw), at[1] + math.sin(yaw), 1.6), 0.9)
    return Body(id, (*at, 1.6), landmarks=(ahead,))


class Conversation:
    """The real libraries wired as the nodes wire them, with a body that acts when told to."""

    def __init__(self, interpreter, personality="", name="", robots=(), **scene):
        self.grounding = Understanding(
            interpreter, Addressing(name, robots), scene.get("character")
        )
        self.memory, self.affect, self.mind = (
            self.grounding.memory,
            Affect(personality),
            Mind(**scene),
        )
        self.feels = (scene.get("abilities") or Abilities()).feels
        self.now, self.task = 1.0, None
        self.lines, self.tasks, self.events, self.emotions = [], [], [], []
        self.addressed, self.engagements = [], []
        self.memory.see(Bodies(self.now, (Body("b", (2.2, 0.0, 1.6)),)))
        self.perceive(*ROOM)

    @property
    def did(self):
        deeds = [event for event in self.events if event.event == "did"]
        return [" ".join(filter(None, (e.act, e.object, e.target))) for e in deeds]

    @property
    def kinds(self):
        return [line.kind for line in self.lines]

    @property
    def said(self):
        return " ".join(line.text for line in self.lines)

    @property
    def skills(self):
        """With the state of each task that has one, and without its turns to the speaker."""
        return [f"{t.skill} {t.state}".strip() for t in self.tasks if t.skill != "attend"]

    @property
    def felt(self):
        return {e.name for e in self.emotions} | {f"{e.name} {e.about}" for e in self.emotions}

    def perceive(self, *things):
        for incident in self.grounding.perceive(Percepts(self.now, things)):
            self.report(incident)
        self.think()

    def change(self, thing, *states, by=""):
        self.report(Incident("state", by, object=thing, states=states))
        self.think()

    def report(self, incident):
        self.grounding.on_incident(incident)
        self.mind.on_incident(incident)
        self.emotions += self.affect.feel(incident, self.now)

    def hear(self, text, speaker="", confidence=1.0, sender="u"):
        self.now += 1
        utterance = Utterance(text, f"{sender}{self.now}", self.now, self.now, "en", speaker)
        self._take_in(replace(utterance, confidence=confidence))

    def see(self, *bodies, seconds=1.0):
        for _ in range(round(5 * seconds)):
            self.now += 0.2
            self.memory.see(Bodies(self.now, bodies))
            self.think()

    def speak(self, text, at=None, **fields):
        """Aloud, over the last second, from a place that the microphones can tell or not."""
        direction = at and (at[0] - self.memory.robot.x, at[1] - self.memory.robot.y, 0.0)
        said = Utterance(text, f"s{self.now}", self.now - 0.9, self.now, "en", direction=direction)
        self._take_in(replace(said, **fields))
        self.now += 0.1

    def _take_in(self, utterance):
        for result in self.grounding.hear(utterance, self.now):
            if isinstance(result, Statement):
                self.mind.on_statement(result)
            elif isinstance(result, Introduction):
                self.affect.introduce(result)
            elif isinstance(result, Stop):
                self.mind.on_stop(result, self.now)
            elif result.event == "addressed":
                self.addressed.append(result)
            elif result.event == "alert":
                self.events.append(result)
        self.think()

    def say(self, *texts):
        for text in texts:
            self.hear(text)
            self.work()
        return self

    def stop(self, source=""):
        self.now += 1
        self.mind.on_stop(Stop(self.now, source), self.now)
        self.think()

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(self.mind.wake_at or end, end)
            self.think()

    def finish(self, status="done", culprit="", seconds=1):
        task, self.task = self.task, None
        self.now += seconds
        handles = task.skill in ("take", "unplug", "put", "give", "plug")
        unfelt = task.skill == "take" and not self.feels and task.state != HELD
        if status == "done" and handles and not unfelt:
            thing = self.memory.things[task.object.id]
            if "electrified" in thing.states:
                status, culprit = "hurt", thing.id
                self.report(Incident("harm", object=thing.id, states=thing.states))
            else:
                holder = "self" * (task.skill in ("take", "unplug"))
                host = task.target.id if task.skill == "plug" else ""
                self.memory.perceive(
                    Percepts(self.now, (replace(thing, held_by=holder, attached_to=host),))
                )
                self.mind.on_knowledge(self.memory.snapshot(self.now), self.now)
        self.mind.on_outcome(Outcome(status, task.id, culprit), self.now)
        self.think()

    def work(self):
        for _ in range(1000):
            if self.task is None:
                return
            self.finish()
        pytest.fail("the robot never finishes")

    def think(self):
        while outputs := self._outputs():
            for output in outputs:
                if isinstance(output, GroundRequest):
                    read = self.grounding.read(output.utterance, output.context, self.now)
                    self.mind.on_grounded(read, self.now)
                elif isinstance(output, Task):
                    self.task = output
                    self.tasks.append(output)
                elif isinstance(output, CancelTask):
                    self.task = None
                elif isinstance(output, Line):
                    self.lines.append(output)
                elif isinstance(output, Event):
                    self.events.append(output)
                elif isinstance(output, Incident):
                    self.report(output)

    def _outputs(self):
        self.grounding.affect = self.affect.state(self.now)
        self.mind.on_affect(self.grounding.affect)
        self.mind.on_knowledge(self.memory.snapshot(self.now), self.now)
        for news in self.grounding.follow_engagement(self.now):
            if isinstance(news, Event):
                self.events.append(news)
            else:
                self.engagements.append(news)
                self.mind.on_engagement(news, self.now)
        outputs = self.mind.think(self.now)
        self.grounding.addressee.waiting = self.mind.intention.activity == "waiting"
        self.grounding.context = self.mind.context
        self.grounding.motion = motion_of(self.mind.intention)
        return outputs
