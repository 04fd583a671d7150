"""Scenario files: a scene, and a script for the simulated people."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from rapport.core.character import HasCharacter
from rapport.core.errors import InputError
from rapport.core.files import PlacedError, Schema, Text, Texts, beside_file, load, suggest, warn
from rapport.core.scene import HasScene, Position
from rapport.core.things import ROBOT
from rapport.hearing.audio.recordings import read_audio
from rapport.sim.body import Start
from rapport.sim.cast import (
    SIM,
    Charge,
    PersonalityText,
    Place,
    ProfileText,
    RobotEntry,
    UrdfPath,
    check_robots,
    profile_argument,
    robots_named,
    with_defaults,
)
from rapport.sim.company import Attendance, PersonEntry, Who, check_people
from rapport.sim.cue import Cue, Posture, Style
from rapport.sim.description import describe

PERSON_VOICE = "en_US-john-medium"
MAX_STEPS = 10_000
MAX_WAIT = 7 * 24 * 3600.0

_Seconds = Annotated[float, Field(ge=0, le=MAX_WAIT)]
_Words = Annotated[str, Field(min_length=1, max_length=2000)]
_ACTIONS = ("say", "speak", "audio", "set", "posture", "wait", "walk", "enter", "leave", "mark")


class Change(Schema):
    """A change to an object: its states, or its position."""

    object: Text  # its id
    states: Texts = ()  # all of its states from now on. `electrified` and `smoking` hurt the robot
    position: Position | None = None  # its centre from now on, m
    by: Who = ""  # who is seen to do it: a name, or `person`

    @model_validator(mode="after")
    def _one_change(self) -> "Change":
        if self.states and self.position:
            raise ValueError("both 'states' and 'position'; change them in two steps")
        return self


class ScriptStep(Schema):
    """One thing for a person to do.

    It starts when the robot is idle or waits for an answer, and the run ends likewise. Give one
    of the keys from `say` to `mark`, or only `point` or `spot`. Pointing and posture reach the
    robot only as camera images.
    """

    say: _Words | None = None  # typed words
    speak: _Words | None = None  # words that are synthesised, and heard by the speech node
    audio: Path | None = None  # a recording, heard likewise
    set: Change | None = None  # changes an object
    # The person takes it, and keeps it. Someone `sitting` sits until they walk or are `standing`.
    posture: Posture | None = None
    wait: _Seconds | None = None  # s
    # [x, y] in m: they glide there at their `pace`, and round things if the scene has walls.
    walk: Place | None = None
    enter: Who | None = None  # this person appears, at their own place
    leave: Who | None = None  # this person vanishes; what they were given stays behind
    mark: Text | None = None  # only reports a `marked` event of this name
    who: Who = ""  # who does it; by default, whoever acted last
    to: Who = ""  # the words are said to this person, whom the speaker turns to; else to the robot
    point: Texts = Field(default=(), max_length=10)  # ids, each in time with a "this" or "there"
    spot: Position | None = None  # a position to point at, m
    style: Style | None = None  # of pointing: `aimed` by default, `relaxed` (low arm) or `exact`
    # Starts this many seconds after the robot's first reply to the step before.
    after: _Seconds | None = None
    lang: str = ""  # the language of the words; by default the robot's

    @field_validator("audio")
    @classmethod
    def _beside_the_scenario(cls, path: Path, info: ValidationInfo) -> Path:
        path = beside_file(path, info)
        try:
            read_audio(path)
        except InputError as error:
            raise ValueError(str(error)) from None
        return path

    @model_validator(mode="after")
    def _one_action(self) -> "ScriptStep":
        actions = [name for name in _ACTIONS if getattr(self, name) is not None]
        if len(actions) > 1:
            raise ValueError(f"both '{actions[0]}' and '{actions[1]}'; start each step with a dash")
        if not (actions or self.point or self.spot):
            raise ValueError(f"nothing to do; give one of: {', '.join(_ACTIONS)}, point")
        if self.style and not (self.point or self.spot):
            raise ValueError("'style' is that of a pointing; give 'point' or 'spot' too")
        if self.to and not (self.say or self.speak or self.audio):
            raise ValueError("'to' is whom words are said to; give 'say', 'speak' or 'audio' too")
        return self

    def cue(self) -> Cue:
        return Cue(
            say=self.say or "",
            speak=self.speak or "",
            audio=str(self.audio or ""),
            point=self.point,
            point_at=(self.spot,) if self.spot else (),
            point_style=self.style or "",
            language=self.lang,
            set_object=self.set.object if self.set else "",
            set_states=tuple(state.lower() for state in self.set.states) if self.set else (),
            set_position=self.set.position if self.set else None,
            set_by=self.set.by if self.set else "",
            posture=self.posture or "",
            who=self.enter or self.leave or self.who,
            walk_to=self.walk,
            enter=self.enter is not None,
            leave=self.leave is not None,
        )


class Scenario(HasScene, HasCharacter):
    """A scene, its robots and people, and a script."""

    version: Literal[1] = 1
    robot: ProfileText = SIM  # which robot stands in the room: a profile's name or path
    urdf: UrdfPath | None = None  # draws it from this URDF and its meshes, not from its profile
    personality: PersonalityText = ""  # traits as a mapping, a preset's name, or a file
    battery: Charge = 1.0  # the charge at the start
    percepts: bool = True  # false: the robot knows things only through its camera
    # Hz of the sensors while anything moves. A long script plays sooner with fewer readings.
    sensor_rate: Annotated[float, Field(ge=4, le=20)] = 10.0
    robots: tuple[RobotEntry, ...] = ()  # by default one, without a name
    people: tuple[PersonEntry, ...] = ()  # by default one person, at (2.2, 0)
    # Without one, as in a plain scene file, nothing is played and the run never ends.
    script: tuple[ScriptStep, ...] | None = Field(default=None, max_length=MAX_STEPS)

    @model_validator(mode="wrap")
    @classmethod
    def _or_a_scene(cls, data: Any, handler: Any) -> Any:
        keys = {str(key).lower() for key in data} if isinstance(data, dict) else set()
        is_scene = isinstance(data, list) or ("objects" in keys and "script" not in keys)
        if isinstance(data, list):
            data = {"objects": data}
        return handler({"scene": data} if is_scene else data)

    @model_validator(mode="after")
    def _known_objects(self) -> "Scenario":
        ids = [entry.id for entry in self.scene.objects]
        check_robots(self.robots, ids)
        known = set(ids)
        pointable = known | {robot.name for robot in self.robots if len(self.robots) > 1}
        for index, step in enumerate(self.script or ()):
            changed = [("set", step.set.object)] if step.set else []
            for key, name in [*(("point", name) for name in step.point), *changed]:
                if name not in (pointable if key == "point" else known):
                    why = f"the scene has no object '{name}'; {suggest(name, ids)}"
                    raise PlacedError(why, "script", index, key)
        return self

    @model_validator(mode="after")
    def _known_people(self) -> "Scenario":
        check_people(self.people, self.cast())
        attendance = Attendance(self.people)
        for index, step in enumerate(self.script or ()):
            try:
                attendance.follow(step.cue(), step.to)
            except InputError as error:
                raise PlacedError(str(error), "script", index) from None
        return self

    def cast(self, names: Sequence[str] = ()) -> list[RobotEntry]:
        """Every robot, with its defaults filled in. `names` serve if the file lists none."""
        robots = self.robots or robots_named(names, [entry.id for entry in self.scene.objects])
        shared = ("robot", "urdf", "personality", "battery")
        return with_defaults(robots, {key: getattr(self, key) for key in shared})

    def starts(
        self, namespaces: Sequence[str], profiles: Sequence[str], urdf: str = ""
    ) -> list[Start]:
        """The robots as they were launched: two `namespaces` or none, and a profile for each.

        Any profile but the launch files' default overrides the scenario's, and so does `urdf`.
        """
        cast = self.cast(namespaces)
        names = [each.name for each in cast] if len(cast) > 1 else []
        left_out = (
            profile == SIM != each.robot for each, profile in zip(cast, profiles, strict=False)
        )
        if [*namespaces] != names or any(left_out):
            launch = "two_robots.launch.xml first:={} second:={}" if names else "sim.launch.xml"
            keys = ("first_robot", "second_robot") if names else ("robot",)
            bodies = (f"{k}:={e.robot}" for k, e in zip(keys, cast, strict=True) if e.robot != SIM)
            how = " ".join([launch.format(*names), *bodies])
            raise InputError(f"the scenario's robots are not those that were launched; use {how}")
        starts = []
        for each, profile in zip(cast, profiles, strict=True):
            own = each.urdf if profile_argument(profile) == each.robot else None
            name, description = each.name if names else ROBOT, describe(profile, urdf or own)
            starts.append(Start(name, each.pose, each.battery, description))
        return starts


def load_scenario(path: Path) -> Scenario:
    """Paths inside it are relative to its folder."""
    scenario = load(path, Scenario)
    given = (state for step in scenario.script or () if step.set for state in step.set.states)
    warn(path, scenario.scene.unknown_states(given))
    return scenario
