"""The simulator's person: takes cues from a script or a topic, and types, speaks and points."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from std_msgs.msg import Bool

from rapport.core.bodies import BodyAffect, BodyAffects
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.files import suggest
from rapport.core.speech import Audio, SpokenLine, Utterance
from rapport.core.things import Thing
from rapport.expression.voice import Voice
from rapport.grounding.addressing import Addressing
from rapport.hearing.recordings import read_audio
from rapport.hearing.resampling import resample
from rapport.language.cues import deictic_words
from rapport.nodes.base import LATCHED, RapportNode
from rapport.nodes.sim_topics import topic
from rapport.sim.actor import Actor, deictic_times
from rapport.sim.director import Director
from rapport.sim.scenario import PERSON_VOICE, Cue, Scenario
from rapport.sim.world import World

_MICROPHONE_RATE = 16_000


class _Listener:
    """One robot, as the person talks to it."""

    def __init__(self, node: RapportNode, name: str) -> None:
        self._intention = Intention()
        self._hearing = False
        self._unanswered = ""
        self.publish_audio = node.output(topic(name, "audio"), Audio)
        self._publish_utterance = node.output(topic(name, "utterance"), Utterance)
        node.listen(topic(name, "hearing"), Bool, self._on_hearing, LATCHED)
        node.listen(topic(name, "utterance"), Utterance, self._on_utterance)
        node.listen(topic(name, "intention"), Intention, self._on_intention, LATCHED)

    @property
    def busy(self) -> bool:
        return bool(self._hearing or self._unanswered or self._intention.activity == "busy")

    def tell(self, utterance: Utterance) -> None:
        self._unanswered = utterance.id
        self._publish_utterance(utterance)

    def _on_hearing(self, hearing: Bool) -> None:
        self._hearing = hearing.data

    def _on_utterance(self, utterance: Utterance) -> None:
        if not utterance.partial and utterance.id != self._intention.utterance_id:
            self._unanswered = utterance.id

    def _on_intention(self, intention: Intention) -> None:
        self._intention = intention
        if intention.utterance_id == self._unanswered:
            self._unanswered = ""


class SimulatedPerson:
    """`on_speech` gets what they say (text, and sound unless it is typed) as they begin."""

    def __init__(
        self,
        node: RapportNode,
        world: World,
        scenario: Scenario,
        on_speech: Callable[[float, str, Audio | None], None],
        on_change: Callable[[Thing, str], None],
    ) -> None:
        self._node, self._world = node, world
        self._on_speech, self._on_change = on_speech, on_change
        self._voice_name = node.parameter("voice", PERSON_VOICE, "The person's Piper voice.")
        self._language = node.parameter("language", "en", "The language that the person speaks.")
        self._director = None if scenario.script is None else Director(scenario.script)
        self._actor = Actor(world.person.stance)
        self._typing_in = ""
        self._last_lines: dict[str, float] = {}
        names = [robot.name for robot in world.robots]
        self._listeners = [_Listener(node, name) for name in names]
        self._addressing = Addressing("", names)
        self._faced = world.robots[0]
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
        return self._actor.is_active(now)

    def follow_script(self, now: float) -> float | None:
        """Begins the next step if it is due, and says when to look again."""
        if self._director is None:
            return None
        if cue := self._director.update(now, self._is_quiet(now)):
            self._node.guarded("script", lambda: self._begin(cue))
            return now
        return self._director.wake_at

    def move(self, now: float) -> None:
        self._world.person = self._actor.pose(now, self._faced.base)
        if self._shown != self._actor.feeling:
            self._shown = self._actor.feeling
            self._publish_affect(BodyAffects(now, (self._shown,)))

    def be_heard(self, now: float) -> None:
        if (text := self._actor.take_text(now)) is not None:
            utterance = Utterance(text, self._node.new_id(), now, now, self._typing_in)
            self._on_speech(now, text, None)
            for listener in self._listeners:
                listener.tell(utterance)
        sound, ended = self._actor.take_sound(now)
        if ended:
            self._node.report(Event("spoke"))
        if sound:
            for listener in self._listeners:
                listener.publish_audio(sound)

    @cached_property
    def _voice(self) -> Voice:
        return Voice(self._voice_name)

    def _is_quiet(self, now: float) -> bool:
        return not (any(each.busy for each in self._listeners) or self._actor.is_active(now))

    def _begin(self, cue: Cue) -> None:
        targets = [*(self._thing(name).position for name in cue.point), *cue.point_at]
        if cue.set_object:
            changed = self._thing(cue.set_object).id
            if cue.set_position:
                self._world.set_position(changed, cue.set_position)
            else:
                self._world.set_states(changed, cue.set_states, cue.set_by)
            self._on_change(self._thing(cue.set_object), cue.set_by)
        if cue.posture:
            self._actor.take_posture(cue.posture, self._node.now())
        if targets:
            self._actor.style = cue.point_style or "aimed"
        named = self._addressing.resolve(Utterance(cue.say or cue.speak)).addressee_id
        self._faced = next((r for r in self._world.robots if r.name == named), self._faced)
        if cue.say:
            self._typing_in = cue.language
            self._actor.type(cue.say, targets, self._node.now())
        elif cue.speak or cue.audio:
            sound, words = self._voice.speak(cue.speak) if cue.speak else (None, ())
            sound = resample(sound or read_audio(Path(cue.audio)), _MICROPHONE_RATE)
            cues = deictic_times(words, deictic_words(cue.language or self._language))
            start = self._actor.speak(sound, cues, targets, self._node.now())
            self._on_speech(start, cue.speak, sound)
        elif targets:
            self._actor.point(targets, self._node.now())

    def _thing(self, name: str) -> Thing:
        things = self._world.things
        if name not in things:
            raise InputError(f"the scene has no object '{name}'; {suggest(name, list(things))}")
        return things[name]

    def _on_reply(self, robot: str, line: SpokenLine) -> None:
        if self._last_lines.get(robot) == line.stamp:
            return  # more of a line that has begun
        self._last_lines[robot] = line.stamp
        self._actor.on_reply(self._node.now())
        if self._director:
            self._director.on_reply(self._node.now())
