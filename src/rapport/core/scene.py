"""Scene files: the objects in a room."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from rapport.core.files import PlacedError, Schema, Text, Texts, beside_file, load, suggest, warn
from rapport.core.rooms import is_room
from rapport.core.skills import skill_table
from rapport.core.things import ELECTRIFIED, ROBOT, SMOKING, SPEAKER, Thing
from rapport.core.wants import Effect, Want

MAX_OBJECTS = 20_000
MAX_COORDINATE = 10_000.0
MAX_HEIGHT = 20.0  # m: a greater height is one in centimetres or millimetres
TAG_SIZE = 0.07  # m: the side of a printed tag's black square, unless a file gives another

_MOST_WARNINGS = 10


def _three_numbers(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 3:
        raise ValueError("give three numbers in brackets, with decimal points: [1.2, 0.4, 0.7]")
    return value


_Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Extent = Annotated[float, Field(ge=0, le=MAX_COORDINATE)]
Position = Annotated[tuple[_Coordinate, _Coordinate, _Coordinate], BeforeValidator(_three_numbers)]
Size = Annotated[tuple[_Extent, _Extent, _Extent], BeforeValidator(_three_numbers)]
TagNumber = Annotated[int, Field(ge=0, lt=10_000)]
_Channel = Annotated[float, Field(ge=0, le=255)]


def _in_metres(side: float) -> float:
    if not 0.01 <= side <= 1:
        raise ValueError("give the side of the black square in metres, from 0.01 to 1")
    return side


def _in_radians(angle: float) -> float:
    if abs(angle) > 6.3:
        radians = math.radians(angle)
        raise ValueError(f"angles are in radians; if {angle:g} is in degrees, write {radians:.3g}")
    return angle


def _word_or_rgb(value: Any) -> Any:
    if isinstance(value, str):
        return value.lower()
    numbers = isinstance(value, list | tuple) and all(isinstance(v, int | float) for v in value)
    if not numbers or len(value) != 3 or not all(0 <= v <= 255 for v in value):
        raise ValueError("give a colour word, or [r, g, b] from 0 to 255")
    return value


Angle = Annotated[float, AfterValidator(_in_radians)]
TagSize = Annotated[float, AfterValidator(_in_metres)]
Colour = Annotated[str | tuple[float, float, float], BeforeValidator(_word_or_rgb)]


class ObjectEntry(Schema):
    id: Text  # unique; not `self` or `speaker`
    type: Text  # any English noun. A room, such as a `kitchen`, is a region that can be entered
    position: Position  # its centre, m. A scene need not list what holds it up
    names: Texts = ()  # other names that people use for it
    colour: Colour = ""  # a colour word, or [r, g, b] from 0 to 255
    size: Size | None = None  # extents along x, y and z, m
    yaw: Angle | None = None  # where its front faces, rad from +x
    states: Texts = ()  # what shows, such as `open`, `on`, `electrified` or `smoking`
    fixed: bool = False  # it cannot be picked up
    known: bool = True  # false: the robot has not seen it yet
    tag: TagNumber | None = None  # the number of the printed tag that it bears
    tag_size: TagSize = TAG_SIZE  # the side of the tag's black square, m
    # What `rapport watch --objects` adds.
    rgb: tuple[_Channel, _Channel, _Channel] | None = None
    confidence: float = Field(default=1.0, gt=0, le=1)  # as measured, likewise
    position_error: _Extent = 0.0  # m, likewise
    box: tuple[float, float, float, float] | None = None  # in the picture, likewise

    @model_validator(mode="after")
    def _in_metres(self) -> "ObjectEntry":
        for key, numbers in (("position", self.position), ("size", self.size)):
            if numbers and abs(numbers[2]) > MAX_HEIGHT and not self.box:  # a camera's z is depth
                fix = "divide centimetres by 100, and millimetres by 1000"
                why = f"lengths are in metres, and this {key} is {numbers[2]:g} m high; {fix}"
                raise PlacedError(why, key)
        return self

    def thing(self) -> Thing:
        thing = Thing(
            id=self.id,
            type=self.type,
            position=self.position,
            names=self.names,
            colour=self.colour if isinstance(self.colour, str) else "",
            rgb=self.rgb if isinstance(self.colour, str) else self.colour,
            size=self.size,
            yaw=self.yaw,
            states=tuple(state.lower() for state in self.states),
            fixed=self.fixed,
            confidence=self.confidence,
            position_error=self.position_error,
        )
        return replace(thing, fixed=True) if is_room(thing) else thing


def check_ids(objects: Sequence[ObjectEntry]) -> None:
    seen: set[str] = set()
    tags: set[int | None] = set()
    for index, entry in enumerate(objects):
        if entry.id in seen or entry.id in (ROBOT, SPEAKER):
            why = "used twice" if entry.id in seen else "reserved"
            raise PlacedError(f"the id '{entry.id}' is {why}; choose another", "objects", index)
        if entry.tag is not None and entry.tag in tags:
            raise PlacedError(f"tag {entry.tag} is used twice; choose another", "objects", index)
        seen.add(entry.id)
        tags.add(entry.tag)


class Scene(Schema):
    version: Literal[1] = 1
    objects: tuple[ObjectEntry, ...] = Field(default=(), max_length=MAX_OBJECTS)
    wants: tuple[Want, ...] = Field(default=(), max_length=100)
    effects: tuple[Effect, ...] = Field(default=(), max_length=1000)

    @model_validator(mode="after")
    def _consistent_ids(self) -> "Scene":
        check_ids(self.objects)
        ids = [entry.id for entry in self.objects]
        for place, names in self._mentions():
            for name in set(names).difference(ids, [""]):
                raise PlacedError(f"the scene has no object '{name}'; {suggest(name, ids)}", *place)
        return self

    def _mentions(self) -> Iterator[tuple[tuple[str | int, ...], tuple[str, ...]]]:
        for index, effect in enumerate(self.effects):
            yield ("effects", index), (effect.object, effect.target, effect.changes)
        for index, want in enumerate(self.wants):
            for part, condition in enumerate(want.when):
                yield ("wants", index, "when", part), (condition.object, condition.attached_to)

    def unknown_states(self, more: Iterable[str] = ()) -> list[str]:
        """A warning for each state, of its objects or of `more`, that nothing reacts to."""
        known = [ELECTRIFIED, SMOKING]
        for skill in skill_table().values():
            known += filter(None, (skill.state, *skill.state_verbs))
            known += (*skill.adds, *skill.removes, *skill.has, *skill.lacks)
        for effect in self.effects:
            known += (*effect.adds, *effect.removes)
        for condition in (each for want in self.wants for each in want.when):
            known += (*condition.has, *condition.lacks)
        known = list(dict.fromkeys(map(str.lower, known)))
        used = (*(state for entry in self.objects for state in entry.states), *more)
        unknown = [state for state in dict.fromkeys(map(str.lower, used)) if state not in known]
        return [
            f"no skill, effect, want or hazard knows the state {state!r}, "
            f"so it only describes a thing; {suggest(state, known)}"
            for state in unknown[:_MOST_WARNINGS]
        ]

    def things(self) -> tuple[Thing, ...]:
        return tuple(entry.thing() for entry in self.objects)


class HasScene(Schema):
    """Base for files with a `scene`, given in place or as a path beside the file."""

    scene: Scene = Scene()  # in place, or the path of a scene file

    @field_validator("scene", mode="before")
    @classmethod
    def _from_its_own_file(cls, scene: Any, info: ValidationInfo) -> Any:
        if not isinstance(scene, str):
            return scene
        path = beside_file(Path(scene), info)
        if not path.is_file():
            raise ValueError(f"there is no file {path}")
        if (info.context or {}).get("included"):
            raise ValueError("this file is itself named as a scene; give the objects here")
        return load(path, _SceneFile, {"included": True}).scene


class _SceneFile(HasScene):
    @model_validator(mode="wrap")
    @classmethod
    def _any_shape(cls, data: Any, handler: Any) -> Any:
        if isinstance(data, list):
            data = {"objects": data}
        elif isinstance(data, dict):
            parts = {str(key).lower(): value for key, value in data.items()}
            if {"pointing", "objects"} <= set(parts):  # a line of `rapport watch --objects`
                data = {"objects": parts["objects"]}
            data = parts.get("scene", {} if "script" in parts else data)
        return handler({"scene": data})


def load_scene(path: Path) -> Scene:
    """A scene file, a bare list of objects, or the scene of a scenario."""
    scene = load(path, _SceneFile).scene
    empty = ["the scene has no objects; list them under `objects`"] if not scene.objects else []
    warn(path, [*empty, *scene.unknown_states()])
    return scene
