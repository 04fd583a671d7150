"""The simulator's people: they take cues from a script or a topic, and type, speak and point."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from std_msgs.msg import Bool

from rapport.core.bodies import BodyAffect, BodyAffects
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.files import suggest
from rapport.core.geometry import FloorPose
from rapport.core.speech import Audio, SpokenLine, Utterance
from rapport.core.things import PERSON, Knowledge, Person, Thing
from rapport.expression.voice import Voice
from rapport.grounding.addressing import Addressing
from rapport.hearing.audio.recordings import read_audio
from rapport.hearing.audio.resampling import resample
from rapport.language.cues import deictic_words
from rapport.robot.control.tasks import usable
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.simulation.topics import topic
from rapport.sim.actor import Actor, deictic_times
from rapport.sim.company import Attendance, PersonEntry, looks_of
from rapport.sim.cue import Cue
from rapport.sim.director import Director
from rapport.sim.reactions import Reactions
from rapport.sim.robot import SimulatedRobot
from rapport.sim.scenario import PERSON_VOICE, Scenario
from rapport.sim.walking import way_to
from rapport.sim.world import World

_MICROPHONE_RATE = 16_000
_BASE_FRAME = "base_link"
_SAME_PLACE = 0.8  # m

_Heard = TypeVar("_Heard", Audio, Utterance)


class _Listener:
    """One robot, as people talk to it. With `several`, it hears which way each of them is."""

    def __init__(
        self, node: RapportNode, robot: SimulatedRobot, several: bool, reactions: Reactions
    ) -> None:
        name = robot.name
        self.reactions, self._now = reactions, node.now
        self.robot, self._several = robot, several
        self._known: tuple[Person, ...] = ()
        self._intention = Intention()
        self._hearing = False
        self._unanswered = ""
        self._publish_audio = node.output(topic(name, "audio"), Audio)
        self._publish_utterance = node.output(topic(name, "utterance"), Utterance)
        node.listen(topic(name, "hearing"), Bool, self._on_hearing, LATCHED)
        node.listen(topic(name, "utterance"), Utterance, self._on_utterance)
        node.listen(topic(name, "intention"), Intention, self._on_intention, LATCHED)
        if several:
            node.listen(topic(name, "knowledge"), Knowledge, self._on_knowledge, LATCHED)

    @property
    def busy(self) -> bool:
        return bool(self._hearing or self._unanswered or self._intention.activity == "busy")

    def tell(self, utterance: Utterance, speaker: FloorPose) -> None:
        self._unanswered = utterance.id
        self._publish_utterance(self._from(speaker, utterance))

    def sound(self, sound: Audio, speaker: FloorPose) -> None:
        self._publish_audio(self._from(speaker, sound))

    def id_of(self, person: FloorPose) -> str:
        """What the robot calls whoever stands there. Empty if it has not noticed them."""
        gaps = ((math.dist(p.position[:2], (person.x, person.y)), p.id) for p in self._known)
        gap, id = min(gaps, default=(math.inf, ""))
        return id if gap < _SAME_PLACE else ""

    def _from(self, speaker: FloorPose, heard: _Heard) -> _Heard:
        if not self._several:
            return heard
        base = self.robot.base
        angle = math.atan2(speaker.y - base.y, speaker.x - base.x) - base.yaw
        return replace(heard, direction=(math.cos(angle), math.sin(angle), 0.0), frame=_BASE_FRAME)

    def _on_knowledge(self, knowledge: Knowledge) -> None:
        self._known = knowledge.people

    def _on_hearing(self, hearing: Bool) -> None:
        self._hearing = hearing.data

    def _on_utterance(self, utterance: Utterance) -> None:
        if not utterance.partial and utterance.id != self._intention.utterance_id:
            self._unanswered = utterance.id

    def _on_intention(self, intention: Intention) -> None:
        self._intention = intention
        self.reactions.on_intention(intention, self._now())
        if intention.utterance_id == self._unanswered:
            self._unanswered = ""


class SimulatedPerson:
    """Plays the people of a scenario.

    `on_speech` gets what someone begins to say: text, sound unless typed, and their name.
    """

    def __init__(
        self,
        node: RapportNode,
        world: World,
        scenario: Scenario,
        on_speech: Callable[[float, str, Audio | None, str], None],
        on_change: Callable[[Thing, str], None],
    ) -> None:
        self._node, self._world = node, world
        self._on_speech, self._on_change = on_speech, on_change
        self._voice_name = node.parameter("voice", PERSON_VOICE, "The person's Piper voice.")
        self._language = node.parameter("language", "en", "The language that the person speaks.")
        self._director = None if scenario.script is None else Director(scenario.script)
        self._named = bool(scenario.people)
        self._attendance = Attendance(scenario.people)
        self._actors = {
            each.name: _actor_of(each, index) for index, each in enumerate(scenario.people)
        } or {PERSON: Actor(world.person.stance)}
        self._actor = next(iter(self._actors.values()))  # who acted last
        self._typing_in = ""
        self._last_lines: dict[str, float] = {}
        names = [robot.name for robot in world.robots]
        self._listeners = [
            _Listener(node, robot, self._named, Reactions(world.room, robot, self._actors))
            for robot in world.robots
        ]
        self._addressing = Addressing("", names)
        self._faced = world.robots[0]
        if self._named:
            base = self._faced.base
            world.room.cast_people({n: a.pose(node.now(), base) for n, a in self._actors.items()})
            self._place_people(node.now())
        self._publish_affect = node.output("person/affect", BodyAffects, LATCHED)
        self._shown: BodyAffect | None = None
        node.listen("cue", Cue, self._begin)
        for name in names:
            node.listen(topic(name, "voice/line"), SpokenLine, partial(self._on_reply, name))
        if any(step.speak for step in scenario.script or ()):
            self._voice.speak("")  # loads it now, so that a missing voice is found at the start

    @property
    def finished(self) -> bool:
        """The script has run to its end."""
        return bool(self._director and self._director.finished)

    def is_active(self, now: float) -> bool:
        return any(actor.is_active(now) for actor in self._actors.values())

    def follow_script(self, now: float) -> float | None:
        """Begins the next step if it is due, and says when to look again."""
        if self._director is None:
            return None
        if cue := self._director.update(now, self._is_quiet(now)):
            while self._director.marks:
                self._node.report(Event("marked", name=self._director.marks.pop()))
            self._node.guarded("script", partial(self._begin, cue, self._director.to))
            return now
        return self._director.wake_at

    def move(self, now: float) -> None:
        for listener in self._listeners:
            listener.reactions.move(now)
        self._place_people(now)
        if self._shown != self._actor.feeling:
            self._shown = self._actor.feeling
            self._publish_affect(BodyAffects(now, (self._shown,)))

    def be_heard(self, now: float) -> None:
        for name in self._world.room.people:
            self._hear(name, now)

    def _place_people(self, now: float) -> None:
        room = self._world.room
        for name, actor in self._actors.items():
            if actor.present:
                room.place_person(actor.pose(now, self._faced.base), name)
            elif name in room.people:
                room.remove_person(name)

    def _hear(self, name: str, now: float) -> None:
        actor, stance = self._actors[name], self._world.room.people[name].stance
        if (text := actor.take_text(now)) is not None:
            utterance = Utterance(text, self._node.new_id(), now, now, self._typing_in)
            self._on_speech(now, text, None, name if self._named else "")
            for listener in self._listeners:
                listener.tell(utterance, stance)
        sound, ended = actor.take_sound(now)
        if ended:
            self._node.report(Event("spoke"))
        if sound:
            for listener in self._listeners:
                listener.sound(sound, stance)

    @cached_property
    def _voice(self) -> Voice:
        return Voice(self._voice_name)

    def _is_quiet(self, now: float) -> bool:
        return not (any(each.busy for each in self._listeners) or self.is_active(now))

    def _begin(self, cue: Cue, to: str = "") -> None:
        targets = [*(self._thing(name).position for name in cue.point), *cue.point_at]
        if cue.walk_to and not usable(cue.walk_to):
            raise InputError(f"nobody can walk to {cue.walk_to}; give a place in the room")
        name = self._attendance.follow(cue, to)
        self._actor = self._actors[name]
        if cue.set_object:
            self._change(cue, name)
        if cue.enter or cue.leave:
            self._actor.come_or_go(cue.enter, self._node.now())
            self._node.report(Event("entered" if cue.enter else "left", name=name))
        for listener in self._listeners if cue.walk_to or cue.leave else ():
            listener.reactions.cue(name)
        if cue.walk_to:
            self._place_people(self._node.now())
            way = way_to(self._world.room, name, np.array(cue.walk_to[:2]))
            self._actor.walk(way, self._node.now())
        if cue.say or cue.speak or cue.audio:
            self._world.room.last_speaker = name
        if cue.posture:
            self._actor.take_posture(cue.posture, self._node.now())
        if targets:
            self._actor.style = cue.point_style or "aimed"
        named = self._addressing.resolve(Utterance(cue.say or cue.speak)).addressee_id
        self._faced = next((r for r in self._world.robots if r.name == named), self._faced)
        now = self._node.now()
        if cue.say or cue.speak or cue.audio or cue.posture or cue.walk_to or targets:
            now = self._actor.face(self._actors.get(to), now)
        if cue.say:
            self._typing_in = cue.language
            self._actor.type(cue.say, targets, now)
        elif cue.speak or cue.audio:
            sound, words = self._voice.speak(cue.speak) if cue.speak else (None, ())
            sound = resample(sound or read_audio(Path(cue.audio)), _MICROPHONE_RATE)
            cues = deictic_times(words, deictic_words(cue.language or self._language))
            start = self._actor.speak(sound, cues, targets, now)
            self._on_speech(start, cue.speak, sound, name if self._named else "")
        elif targets:
            self._actor.point(targets, now)

    def _change(self, cue: Cue, acting: str) -> None:
        changed, by = self._thing(cue.set_object).id, cue.set_by.strip().lower()
        by = acting if by == PERSON else by
        if cue.set_position:
            self._world.set_position(changed, cue.set_position)
        elif self._named and (pose := self._world.room.people.get(by)):
            ids = {each.robot.name: each.id_of(pose.stance) for each in self._listeners}
            self._world.set_states(changed, cue.set_states, ids)
        else:
            self._world.set_states(changed, cue.set_states, by)
        self._on_change(self._thing(changed), by)

    def _thing(self, name: str) -> Thing:
        things = self._world.things
        if name not in things:
            raise InputError(f"the scene has no object '{name}'; {suggest(name, list(things))}")
        return things[name]

    def _on_reply(self, robot: str, line: SpokenLine) -> None:
        if self._last_lines.get(robot) == line.stamp:
            return  # more of a line that has begun
        self._last_lines[robot] = line.stamp
        for actor in self._actors.values():
            actor.on_reply(self._node.now())
        for listener in self._listeners:
            if listener.robot.name == robot:
                listener.reactions.on_line(self._node.now())
        if self._director:
            self._director.on_reply(self._node.now())


def _actor_of(entry: PersonEntry, index: int) -> Actor:
    actor = Actor(FloorPose(*entry.position[:2]), looks_of(index), entry.present)
    actor.pace = entry.pace
    actor.take_posture(entry.posture, -math.inf)
    return actor
