"""The `emotion` node: incidents in, the robot's feelings out."""

import math
from collections import Counter
from typing import Any

from rcl_interfaces.msg import FloatingPointRange, ParameterDescriptor, SetParametersResult
from rclpy.exceptions import InvalidParameterValueException
from rclpy.parameter import Parameter

from rapport.affect.engine import Affect
from rapport.affect.keeping import Memories, feelings_store
from rapport.affect.mood import mood_of
from rapport.affect.personality import BIG_FIVE, TRAITS, Personality, personality_from
from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.feelings import AXES, AffectState, Forget, Incident, Mood
from rapport.core.statements import Score
from rapport.core.store import memory_dir
from rapport.core.studies import Intervention
from rapport.core.things import Introduction, Knowledge
from rapport.ros.io.character import character_file
from rapport.ros.runtime.node import LATCHED, RapportNode, run_node
from rapport.ros.runtime.scheduler import earliest

MAX_INCIDENTS_A_SECOND = 200  # of each kind, so that a chattering sensor cannot crowd out a harm

_STRONG = 0.3
_STRONG_INTERVAL, _FADING_INTERVAL, _DRIFTING_INTERVAL = 1 / 3, 3.0, 15.0
_FLOOD, _FLOOD_INTERVAL = 20, 0.1  # past this many incidents in a second, they share a message
_CROWD, _CROWD_INTERVAL = 100, 1.0  # a message with more entries than this is slow to build
_SAVE_INTERVAL, _RETRY_INTERVAL = 1.0, 5.0
_CLOCK_JUMP = 60.0  # waking this late means that the clock was set, or the computer slept
_NOTICEABLE, _PAST_THE_BORDER = 0.25, 0.05  # of the mood's movement since it was last reported
_TRAITS = TRAITS + BIG_FIVE


class EmotionNode(RapportNode):
    """Runs the affect engine, publishes its state, and keeps its memories."""

    def __init__(self, **options: Any) -> None:
        super().__init__("emotion", **options)
        folder = memory_dir(
            self.parameter("memory", "", "Where memories are kept: a folder, `default`, or empty.")
        )
        appraisal = self.parameter("appraisal", "", "A file of appraisal rules to add.")
        emotions = self.parameter("emotions", "", "A file of changes to emotions.yaml.")
        self._personality = _LivePersonality(self)
        self._store = feelings_store(folder) if folder else None
        self._saved = Memories()
        if self._store:
            self._store.claim()
            self._saved = self._store.load() or Memories()
            self.setup_problems["memory"] = self._store.problem
        self._affect = Affect(
            self._personality.value, memories=self._saved, appraisal=appraisal, emotions=emotions
        )
        self._changed = True
        self._least_gap = 0.0
        self._published_at = self._saved_at = -math.inf
        self._publish_at: float | None = None
        self._save_at: float | None = None
        self._reported_mood: Mood | None = None
        self._second = 0
        self._counts: Counter[str] = Counter()
        self._publish = self.output("affect", AffectState, LATCHED)
        self.listen("incident", Incident, self._on_incident)
        self.listen("incident/own", Incident, self._on_incident)
        self.listen("knowledge", Knowledge, self._on_knowledge, LATCHED)
        self.listen("forget", Forget, self._on_forget)
        self.listen("introduction", Introduction, self._on_introduction)
        self.listen("wizard", Intervention, self._on_intervention)

    def tick(self, now: float) -> float | None:
        self._catch_up(now)
        if self._changed:
            flooded = self._second == int(now) and self._counts.total() > _FLOOD
            gap = max(self._least_gap, _FLOOD_INTERVAL if flooded else 0.0)
            self._publish_at = max(now, self._published_at + gap)
        if self._publish_at is not None and now >= self._publish_at:
            self._announce(self._affect.state(now))
        if self._save_at is not None and now >= self._save_at:
            self.guarded("memory", lambda: self._save(now))
        return earliest(self._publish_at, self._save_at)

    def close(self) -> None:
        if self._store:
            self.guarded("memory", lambda: self._save(self._catch_up(self.now())))
            self._store.release()

    def _on_incident(self, incident: Incident) -> None:
        now = self._catch_up(self.now())
        self._count(incident.kind.strip().lower(), now)
        for emotion in self._affect.feel(incident, now):
            self.report(
                Event(
                    "felt",
                    name=emotion.name,
                    about=emotion.about,
                    kind=emotion.cause.kind,
                    values=(Score("intensity", emotion.intensity),),
                )
            )
        self._changed = True

    def _on_knowledge(self, knowledge: Knowledge) -> None:
        self._affect.observe(knowledge.things, self._catch_up(self.now()))
        self._affect.meet(knowledge.people)

    def _on_introduction(self, introduction: Introduction) -> None:
        self._affect.introduce(introduction)
        self._changed = True

    def _on_intervention(self, intervention: Intervention) -> None:
        if intervention.kind == "mood" and intervention.mood:
            self._affect.set_mood(intervention.mood, self._catch_up(self.now()))
            self._changed = True

    def _on_forget(self, request: Forget) -> None:
        if not (request.person or request.everything):
            raise InputError("give a person's id, or set everything")
        now = self._catch_up(self.now())
        self._affect.forget(request, now)
        self._changed = True
        if self._store and request.everything:
            self._store.erase()
            self._saved = Memories()
        self._save(now)
        if self._store:
            self._store.redact_copies(request.person)

    def _catch_up(self, now: float) -> float:
        """Allows for a clock that was set and a personality that was changed. Returns `now`."""
        overdue = self._publish_at is not None and now > self._publish_at + _CLOCK_JUMP
        if overdue or now < self._published_at:
            self._affect.skip_to(now)
            self._published_at = self._saved_at = -math.inf
            self._publish_at = now
        if self._affect.personality != self._personality.value:
            self._affect.become(self._personality.value, now)
            self._changed = True
        return now

    def _count(self, kind: str, now: float) -> None:
        if self._second != int(now):
            self._second, self._counts = int(now), Counter()
        if kind in self._affect.kinds:
            self._counts[kind] += 1
            if self._counts[kind] > MAX_INCIDENTS_A_SECOND:
                raise InputError(
                    f"more than {MAX_INCIDENTS_A_SECOND} of kind {kind} in a second; "
                    "the rest are dropped, so send fewer"
                )

    def _announce(self, state: AffectState) -> None:
        self._publish(state)
        self._report_mood(state)
        interval = _interval(state, self._affect.personality)
        self._changed, self._published_at = False, state.stamp
        entries = len(state.emotions) + len(state.attitudes) + len(state.relationships)
        self._least_gap = _CROWD_INTERVAL if entries > _CROWD else 0.0
        self._publish_at = state.stamp + max(interval, self._least_gap) if interval else None
        if self._store and state.enabled:
            self._save_at = max(state.stamp, self._saved_at + _SAVE_INTERVAL)

    def _report_mood(self, state: AffectState) -> None:
        mood, last = state.mood, self._reported_mood
        point = [getattr(mood, axis) for axis in AXES]
        if last is None:
            worth_telling = state.enabled
        else:
            moved = math.dist(point, [getattr(last, axis) for axis in AXES])
            # A mood that hovers at the border of two octants is not announced at each crossing.
            crossed = moved >= _PAST_THE_BORDER or not state.emotions
            worth_telling = moved >= _NOTICEABLE or (mood.octant != last.octant and crossed)
        if worth_telling:
            self._reported_mood = mood
            self.report(Event("mood", name=mood.octant, values=tuple(map(Score, AXES, point))))

    def _save(self, now: float) -> None:
        self._save_at, self._saved_at = now + _RETRY_INTERVAL, now  # in case the disk is full
        memories = self._affect.memories(now)
        if self._store and memories != self._saved:
            self._store.save(memories)
            self._saved = memories
        self._save_at = None


def _interval(state: AffectState, personality: Personality) -> float | None:
    """How soon the state is worth publishing again, if nothing happens. None when at rest."""
    if state.emotions:
        return _STRONG_INTERVAL if state.emotions[0].intensity >= _STRONG else _FADING_INTERVAL
    away = state.enabled and state.mood != mood_of(personality.default_mood)
    return _DRIFTING_INTERVAL if away or state.attitudes else None


class _LivePersonality:
    """The `personality` parameter and one for each trait. A new personality resets the traits."""

    def __init__(self, node: RapportNode) -> None:
        self._node = node
        described = ParameterDescriptor(
            description="A preset, a YAML file, or traits such as laziness=0.9,curiosity=1.",
            dynamic_typing=True,
        )
        self._spec = node.declare_parameter("personality", "", described).value
        self._usual = character_file(node).traits
        self.value = _personality_named(self._spec or self._usual)
        for name in _TRAITS:
            self.value = _with_trait(self.value, name, self._declare(name))
        # Humble has no callback for after a change, so a guard condition stands in for one.
        self._accepted = node.create_guard_condition(self._after_change)
        node.add_on_set_parameters_callback(self._check)

    def _declare(self, name: str) -> object:
        described = ParameterDescriptor(
            description=f"The robot's {name}. Its personality gives the default.",
            dynamic_typing=True,
            floating_point_range=[FloatingPointRange(from_value=0.0, to_value=1.0)],
        )
        try:
            return self._node.declare_parameter(name, getattr(self.value, name), described).value
        except InvalidParameterValueException:
            raise InputError(f"parameter '{name}' is out of range; give 0 to 1") from None

    def _check(self, parameters: list[Any]) -> Any:
        given = {parameter.name: parameter.value for parameter in parameters}
        spec = given.get("personality", self._spec)
        try:
            value = self.value if spec == self._spec else _personality_named(spec or self._usual)
            for name in given.keys() & _TRAITS:
                value = _with_trait(value, name, given[name])
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self._spec, self.value = spec, value
        self._accepted.trigger()
        return SetParametersResult(successful=True)

    def _after_change(self) -> None:
        traits = {name: getattr(self.value, name) for name in _TRAITS}
        stale = [name for name in traits if self._node.get_parameter(name).value != traits[name]]
        self._node.set_parameters([Parameter(name, value=traits[name]) for name in stale])
        self._node.pace.arrive("parameters", lambda: None)


def _personality_named(spec: object) -> Personality:
    if not isinstance(spec, str):
        raise InputError(f"parameter 'personality' is {spec!r}; give text, such as shy")
    return personality_from(spec)


def _with_trait(personality: Personality, name: str, value: object) -> Personality:
    if type(value) not in (int, float):
        raise InputError(f"parameter '{name}' is {value!r}; give a number from 0 to 1")
    return personality.with_traits({name: value})


def main() -> None:
    run_node(EmotionNode)
