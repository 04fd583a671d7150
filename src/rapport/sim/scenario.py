"""Scenario files: a scene, and a script for the simulated people."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from rapport.core.errors import InputError
from rapport.core.files import PlacedError, Schema, Text, Texts, beside_file, load, suggest
from rapport.core.scene import HasScene, Position
from rapport.hearing.audio.recordings import read_audio
from rapport.sim.cast import (
    Charge,
    PersonalityText,
    RobotEntry,
    check_robots,
    robots_named,
    with_defaults,
)
from rapport.sim.company import Attendance, PersonEntry, Place, Who, check_people
from rapport.sim.cue import Cue as Cue
from rapport.sim.cue import Posture, Style

PERSON_VOICE = "en_US-john-medium"
MAX_STEPS = 10_000
MAX_WAIT = 7 * 24 * 3600.0

_Seconds = Annotated[float, Field(ge=0, le=MAX_WAIT)]
_Words = Annotated[str, Field(min_length=1, max_length=2000)]
_DEEDS = ("say", "speak", "audio", "set", "posture", "wait", "walk", "enter", "leave", "mark")


class Change(Schema):
    object: Text
    states: Texts = ()
    position: Position | None = None
    by: Who = ""

    @model_validator(mode="after")
    def _one_change(self) -> "Change":
        if self.states and self.position:
            raise ValueError("both 'states' and 'position'; change them in two steps")
        return self


class ScriptStep(Schema):
    say: _Words | None = None
    speak: _Words | None = None
    audio: Path | None = None
    set: Change | None = None
    posture: Posture | None = None
    wait: _Seconds | None = None
    walk: Place | None = None
    enter: Who | None = None
    leave: Who | None = None
    mark: Text | None = None
    who: Who = ""
    point: Texts = Field(default=(), max_length=10)
    spot: Position | None = None
    style: Style | None = None
    after: _Seconds | None = None
    lang: str = ""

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
    def _one_deed(self) -> "ScriptStep":
        deeds = [name for name in _DEEDS if getattr(self, name) is not None]
        if len(deeds) > 1:
            raise ValueError(f"both '{deeds[0]}' and '{deeds[1]}'; start each step with a dash")
        if not (deeds or self.point or self.spot):
            raise ValueError(f"nothing to do; give one of: {', '.join(_DEEDS)}, point")
        if self.style and not (self.point or self.spot):
            raise ValueError("'style' is that of a pointing; give 'point' or 'spot' too")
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


class Scenario(HasScene):
    """`script` is None in a plain scene file, which plays nothing and never ends."""

    version: Literal[1] = 1
    personality: PersonalityText = ""
    battery: Charge = 1.0
    percepts: bool = True
    robots: tuple[RobotEntry, ...] = ()
    people: tuple[PersonEntry, ...] = ()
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
        company = Attendance(self.people)
        for index, step in enumerate(self.script or ()):
            try:
                company.follow(step.cue())
            except InputError as error:
                raise PlacedError(str(error), "script", index) from None
        return self

    def cast(self, names: Sequence[str] = ()) -> list[RobotEntry]:
        """Every robot, with its defaults filled in. `names` serve if the file lists none."""
        robots = self.robots or robots_named(names, [entry.id for entry in self.scene.objects])
        return with_defaults(robots, self.personality, self.battery)


def load_scenario(path: Path) -> Scenario:
    """Paths inside it are relative to its folder."""
    return load(path, Scenario)
