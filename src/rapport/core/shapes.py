"""The usual sizes and shapes of things, from config/shapes.yaml."""

import re
from functools import cache, lru_cache
from itertools import takewhile
from typing import Annotated, Literal

from pydantic import Field, model_validator

from rapport.core.config import load_config
from rapport.core.files import PlacedError, Schema, Text, Texts
from rapport.core.things import Thing

_Positive = Annotated[float, Field(gt=0)]
_Extents = tuple[_Positive, _Positive, _Positive]
_Coordinate = Annotated[float, Field(ge=-1e4, le=1e4)]
_Point = tuple[_Coordinate, _Coordinate, _Coordinate]
_Channel = Annotated[float, Field(ge=0, le=255)]
_FORMS = ("box", "ball", "lathe", "hull", "tube")
_NARROWEST_ROOM = 0.8  # m


class ShapePart(Schema):
    """One solid, in a cube from -0.5 to 0.5 that is stretched to the thing's size."""

    box: _Extents | None = None  # extents
    ball: _Extents | None = None  # extents
    # Pairs of radius and height from the bottom up, turned about the vertical.
    lathe: Annotated[tuple[tuple[float, float], ...], Field(min_length=3)] | None = None
    hull: Annotated[tuple[_Point, ...], Field(min_length=4)] | None = None  # points to wrap
    # Points to join by a tube of `radius`.
    tube: Annotated[tuple[_Point, ...], Field(min_length=2)] | None = None
    radius: _Positive = 0.05
    at: _Point = (0.0, 0.0, 0.0)  # its centre
    copies: Literal[1, 2, 4] = 1  # spaced evenly about the vertical
    colour: str = ""  # a name under `colours`; by default the object's
    when: str = ""  # a state that shows the part
    unless: str = ""  # a state that hides it
    glows: bool = False

    @model_validator(mode="after")
    def _one_form(self) -> "ShapePart":
        if sum(getattr(self, form) is not None for form in _FORMS) != 1:
            raise ValueError(f"give exactly one of: {', '.join(_FORMS)}")
        return self


class ThingShape(Schema):
    """How one type of thing is drawn, and where things rest on it."""

    size: _Extents  # the default extents, m
    parts: tuple[ShapePart, ...] = Field(min_length=1)
    also: Texts = ()  # other types with this shape
    colour: Text = "tan"  # the default
    # The share of its height at which things rest on or in it.
    surface: float = Field(default=1.0, ge=0, le=1)
    hollow: bool = False  # it is open at the top
    legs: bool = False  # there is free space below its surface
    charges: bool = False  # the `charge` skill works at it
    room: bool = False  # it is a region that the robot may enter, and that things are in
    wall: bool = False  # it parts rooms: nothing is reached across it, and it is no landmark


class _Catalogue(Schema):
    version: Literal[1]
    # Red, green and blue; any CSS colour word works too.
    colours: dict[Text, tuple[_Channel, _Channel, _Channel]]
    plain: ThingShape  # for any other type
    shapes: dict[Text, ThingShape]  # by type. The longest listed ending of a type wins
    solids: Texts = ()  # further types that are no rooms, however large
    links: Texts = ()  # words such as `of`, before which a type's main word stands

    @model_validator(mode="after")
    def _known_colours(self) -> "_Catalogue":
        for name, shape in self.shapes.items():
            for colour in (shape.colour, *(part.colour for part in shape.parts)):
                if colour and colour.lower() not in self.colours:
                    raise PlacedError(f"no colour '{colour}'; add it to colours", "shapes", name)
        return self


@cache
def catalogue() -> _Catalogue:
    return load_config("shapes", _Catalogue)


@cache
def _shapes_by_name() -> dict[str, ThingShape]:
    shapes = catalogue().shapes
    others = {other: shape for shape in shapes.values() for other in shape.also}
    return dict.fromkeys(catalogue().solids, catalogue().plain) | others | shapes


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def shape_of(thing: Thing) -> ThingShape:
    """By the longest ending of its type that has a shape: a "coffee cup" is a cup.

    A "kitchen" that is too small to enter, or that someone holds, is a plain thing.
    """
    shape = _shape_named(thing.type) or catalogue().plain
    if shape.room and (thing.held_by or min((thing.size or shape.size)[:2]) < _NARROWEST_ROOM):
        return catalogue().plain
    return shape


def is_known_solid(kind: str) -> bool:
    """Whether the type is one that is no room, however large."""
    shape = _shape_named(kind)
    return shape is not None and not shape.room


@lru_cache(50_000)
def _shape_named(kind: str) -> ThingShape | None:
    words, shapes = words_of(kind), _shapes_by_name()
    while len(words) > 1 and (len(words[-1]) == 1 or not words[-1].isalpha()):  # "room 2b"
        words.pop()
    head = list(takewhile(lambda word: word not in catalogue().links, words))
    for part in (words, head):
        for start in range(len(part)):
            name = " ".join(part[start:])
            shape = shapes.get(name) or shapes.get(name.removesuffix("s"))
            if shape and not (shape.room and start >= len(head)):  # "table de cuisine"
                return shape
    return None
