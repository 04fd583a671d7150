"""Tag files: which thing or person each printed tag stands for."""

import re
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from rapport.core.files import PlacedError, Schema, Text, Texts, load, suggest, validate
from rapport.core.geometry import Vec3
from rapport.core.scene import TAG_SIZE, Colour, Scene, Size, TagNumber, TagSize
from rapport.core.things import PERSON, ROBOT, SPEAKER
from rapport.vision.objects.kinds import UNNAMED
from rapport.vision.objects.tags import FAMILIES, FAMILY, tag_count

_LARGEST = 6.0  # m along a side of a tagged thing


class TagEntry(Schema):
    """What one tag stands for: a thing or, with `person`, a name badge. Sizes are in metres."""

    tag: TagNumber  # its number
    type: Text = UNNAMED  # an English noun
    person: str = Field(default="", max_length=60)  # the wearer's name
    id: str = Field(default="", max_length=200)  # by default `tag_1` for tag 1
    names: Texts = ()  # other names that people use for it
    colour: Colour = ""  # measured, if left out
    size: Size | None = None  # extents in m; measured, if left out
    fixed: bool = False  # it cannot be picked up
    tag_size: TagSize | None = None  # m, if not the file's

    @field_validator("size")
    @classmethod
    def _in_metres(cls, size: Vec3 | None) -> Vec3 | None:
        if size and max(size) > _LARGEST:
            raise ValueError(
                f"{max(size):g} seems to be in millimetres or centimetres; give the size in metres"
            )
        return size

    @model_validator(mode="after")
    def _thing_or_person(self) -> "TagEntry":
        if self.person and self.model_fields_set - {"tag", "person", "tag_size"}:
            raise ValueError("a badge has only 'tag', 'person' and 'tag_size'; remove the rest")
        return self

    @property
    def thing_id(self) -> str:
        return self.id or f"tag_{self.tag}"

    @property
    def caption(self) -> str:
        return self.person or next(iter(self.names), "" if self.type == UNNAMED else self.type)


class TagFile(Schema):
    """A tag file. `tag_size` is the side of the black square, in metres."""

    version: Literal[1] = 1
    family: str = FAMILY  # of the tags' patterns
    tag_size: TagSize = TAG_SIZE  # the side of a tag's black square, m
    tags: tuple[TagEntry, ...] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _or_a_list(cls, data: Any, handler: Any) -> Any:
        return handler({"tags": data} if isinstance(data, list) else data)

    @field_validator("family")
    @classmethod
    def _known_family(cls, family: str) -> str:
        name = re.sub(r"^(dict_)?(apriltag_|aruco_|tag)?|_\d+$", "", family.lower())
        if name not in FAMILIES:
            raise ValueError(f"no family '{family}'; {suggest(name, list(FAMILIES))}")
        return name

    @model_validator(mode="after")
    def _each_once(self) -> "TagFile":
        numbers, ids, count = set(), {ROBOT, SPEAKER, PERSON}, tag_count(self.family)
        for index, entry in enumerate(self.tags):
            if entry.tag >= count:
                why = f"there is no tag {entry.tag}; {self.family} has 0 to {count - 1}"
            elif entry.tag in numbers:
                why = f"tag {entry.tag} is used twice; choose another"
            elif entry.thing_id in ids:
                why = f"the id '{entry.thing_id}' is taken; choose another"
            else:
                numbers.add(entry.tag)
                ids.add(entry.thing_id)
                continue
            raise PlacedError(why, "tags", index)
        return self

    def entry(self, number: int) -> TagEntry | None:
        return next((each for each in self.tags if each.tag == number), None)

    def side_of(self, entry: TagEntry) -> float:
        return entry.tag_size or self.tag_size


def load_tags(path: Path | None, scene: Scene | None = None) -> TagFile:
    """A scene adds what its tagged things are. Their places, sizes and colours are measured."""
    listed = load(path, TagFile) if path else TagFile()
    kept = {"tag", "id", "type", "names", "fixed", "tag_size"}
    more = [
        TagEntry(**each.model_dump(include=kept, exclude_unset=True))
        for each in (scene.objects if scene else ())
        if each.tag is not None and listed.entry(each.tag) is None
    ]
    return validate(dict(listed) | {"tags": (*listed.tags, *more)}, TagFile) if more else listed
