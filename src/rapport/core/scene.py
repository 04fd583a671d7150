"""Scene files: the objects in a room."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from rapport.core.files import PlacedError, Schema, load
from rapport.core.things import ROBOT, SPEAKER, Thing

MAX_OBJECTS = 20_000
MAX_COORDINATE = 10_000.0


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _three_numbers(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 3:
        raise ValueError("give three numbers in brackets, with decimal points: [1.2, 0.4, 0.7]")
    return value


Text = Annotated[str, Field(min_length=1, max_length=200)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
_Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Extent = Annotated[float, Field(ge=0, le=MAX_COORDINATE)]
Position = Annotated[tuple[_Coordinate, _Coordinate, _Coordinate], BeforeValidator(_three_numbers)]
Size = Annotated[tuple[_Extent, _Extent, _Extent], BeforeValidator(_three_numbers)]


class ObjectEntry(Schema):
    id: Text
    type: Text
    position: Position
    names: Texts = ()
    colour: str | tuple[float, float, float] = ""
    size: Size | None = None
    yaw: float | None = None
    states: Texts = ()
    fixed: bool = False
    known: bool = True

    @field_validator("colour", mode="before")
    @classmethod
    def _word_or_rgb(cls, value: Any) -> Any:
        if isinstance(value, str):
            return value.lower()
        numbers = isinstance(value, list | tuple) and all(isinstance(v, int | float) for v in value)
        if not numbers or len(value) != 3 or not all(0 <= v <= 255 for v in value):
            raise ValueError("give a colour word, or [r, g, b] from 0 to 255")
        return value

    def thing(self) -> Thing:
        return Thing(
            id=self.id,
            type=self.type,
            position=self.position,
            names=self.names,
            colour=self.colour if isinstance(self.colour, str) else "",
            rgb=None if isinstance(self.colour, str) else self.colour,
            size=self.size,
            yaw=self.yaw,
            states=tuple(state.lower() for state in self.states),
            fixed=self.fixed,
        )


def check_ids(objects: Sequence[ObjectEntry]) -> None:
    seen: set[str] = set()
    for index, entry in enumerate(objects):
        if entry.id in seen or entry.id in (ROBOT, SPEAKER):
            why = "used twice" if entry.id in seen else "reserved"
            raise PlacedError(f"the id '{entry.id}' is {why}; choose another", "objects", index)
        seen.add(entry.id)


class Scene(Schema):
    version: Literal[1] = 1
    objects: tuple[ObjectEntry, ...] = Field(default=(), max_length=MAX_OBJECTS)

    @model_validator(mode="after")
    def _distinct_ids(self) -> "Scene":
        check_ids(self.objects)
        return self

    def things(self) -> tuple[Thing, ...]:
        return tuple(entry.thing() for entry in self.objects)


class _SceneFile(Schema):
    scene: Scene

    @model_validator(mode="wrap")
    @classmethod
    def _any_shape(cls, data: Any, handler: Any) -> Any:
        if isinstance(data, list):
            data = {"objects": data}
        elif isinstance(data, dict):
            data = next((v for k, v in data.items() if str(k).lower() == "scene"), data)
        return handler({"scene": data})


def load_scene(path: Path) -> Scene:
    """A scene file, a bare list of objects, or the scene of a scenario."""
    return load(path, _SceneFile).scene
