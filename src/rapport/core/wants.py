"""What a scene says that the robot wants, and what acts change."""

from collections.abc import Mapping

from pydantic import Field, model_validator

from rapport.core.files import Schema, Text, Texts
from rapport.core.things import Thing


class Condition(Schema):
    """Of one object: it `has` and `lacks` these states, and is plugged into `attached_to`."""

    object: Text
    has: Texts = ()
    lacks: Texts = ()
    attached_to: str = ""

    @model_validator(mode="after")
    def _says_something(self) -> "Condition":
        if not (self.has or self.lacks or self.attached_to):
            raise ValueError("give at least one of: has, lacks, attached_to")
        return self

    def holds(self, things: Mapping[str, Thing]) -> bool:
        thing = things.get(self.object)
        if thing is None or self.attached_to not in ("", thing.attached_to):
            return False
        return set(self.has) <= set(thing.states) and not set(self.lacks) & set(thing.states)


class Want(Schema):
    name: Text
    when: tuple[Condition, ...] = Field(min_length=1, max_length=100)
    importance: float = Field(default=0.8, ge=0, le=1)


class Effect(Schema):
    """Doing `act` with `object` (and `target`) changes the states of `changes`."""

    act: Text
    object: Text
    target: str = ""
    changes: Text
    adds: Texts = ()
    removes: Texts = ()

    def follows(self, act: str, thing: str, target: str) -> bool:
        return (self.act, self.object) == (act, thing) and self.target in ("", target)

    def applied_to(self, states: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(s for s in (*states, *self.adds) if s not in self.removes))
