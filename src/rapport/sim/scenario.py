"""Scenario files: a scene, and a script for the simulated person."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from rapport.core.errors import InputError
from rapport.core.files import PlacedError, Schema, Text, Texts, beside_file, load, suggest
from rapport.core.geometry import Vec3
from rapport.core.scene import HasScene, Position
from rapport.hearing.recordings import read_audio
from rapport.sim.cast import (
    Charge,
    PersonalityText,
    RobotEntry,
    check_robots,
    robots_named,
    with_defaults,
)

PERSON_VOICE = "en_US-john-medium"
MAX_STEPS = 10_000
MAX_WAIT = 7 * 24 * 3600.0

PostureName = Literal["standing", "dejected", "cheering", "threatening"]
_Seconds = Annotated[float, Field(ge=0, le=MAX_WAIT)]
_Words = Annotated[str, Field(min_length=1, max_length=2000)]
_DEEDS = ("say", "speak", "audio", "set", "posture", "wait")


@dataclass(frozen=True)
class Cue:
    """One thing for the person to do. msg/Cue.msg describes the fields."""

    say: str = ""
    speak: str = ""
    audio: str = ""
    point: tuple[str, ...] = ()
    point_at: tuple[Vec3, ...] = ()
    point_style: Literal["", "aimed", "relaxed"] = ""
    language: str = ""
    set_object: str = ""
    set_states: tuple[str, ...] = ()
    set_position: Vec3 | None = None
    set_by: str = ""
    posture: Literal["", "standing", "dejected", "cheering", "threatening"] = ""
    who: str = ""
    walk_to: Vec3 | None = None
    enter: bool = False
    leave: bool = False


class Change(Schema):
    object: Text
    states: Texts = ()
    position: Position | None = None
    by: Literal["", "person"] = ""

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
    posture: PostureName | None = None
    wait: _Seconds | None = None
    point: Texts = Field(default=(), max_length=10)
    spot: Position | None = None
    style: Literal["aimed", "relaxed"] | None = None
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
        )


class Scenario(HasScene):
    """`script` is None in a plain scene file, which plays nothing and never ends."""

    version: Literal[1] = 1
    personality: PersonalityText = ""
    battery: Charge = 1.0
    percepts: bool = True
    robots: tuple[RobotEntry, ...] = ()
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

    def cast(self, names: Sequence[str] = ()) -> list[RobotEntry]:
        """Every robot, with its defaults filled in. `names` serve if the file lists none."""
        robots = self.robots or robots_named(names, [entry.id for entry in self.scene.objects])
        return with_defaults(robots, self.personality, self.battery)


def load_scenario(path: Path) -> Scenario:
    """Paths inside it are relative to its folder."""
    return load(path, Scenario)
