"""What a scene says that the robot wants, and what acts change."""

from collections.abc import Mapping

from pydantic import Field, model_validator

from rapport.core.files import Schema, Text, Texts
from rapport.core.things import Thing


class Condition(Schema):
    """Something that holds of one object. Give at least one of `has`, `lacks` and `attached_to`."""

    object: Text  # its id
    has: Texts = ()  # states that it must have
    lacks: Texts = ()  # states that it must not have
    attached_to: str = ""  # the id of what it must be plugged into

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
    """A state of the world that pleases the robot. It does not work on one unasked."""

    name: Text  # in words, as "a repaired rocket"
    # Each one that comes true brings joy, and each that is undone brings distress.
    when: tuple[Condition, ...] = Field(min_length=1, max_length=100)
    importance: float = Field(default=0.8, ge=0, le=1)  # scales those feelings


class Effect(Schema):
    """What an act changes."""

    act: Text  # such as `plug`
    object: Text  # the id of what the act is done with
    target: str = ""  # the id of its target; by default any
    changes: Text  # the id of the object whose states change
    adds: Texts = ()  # states that it gains
    removes: Texts = ()  # states that it loses

    def follows(self, act: str, thing: str, target: str) -> bool:
        return (self.act, self.object) == (act, thing) and self.target in ("", target)

    def applied_to(self, states: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(s for s in (*states, *self.adds) if s not in self.removes))
