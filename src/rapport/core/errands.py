"""How a clause speaks of a person, and of words that are to be passed on."""

from dataclasses import dataclass
from typing import Literal, get_args

from rapport.core.statements import Clause, Meaning, Reference

# The concept of a noun that stands for anybody, and of one that is somebody's name.
SOMEONE, NAME = "person", "name"

Stance = Literal["standing", "sitting", "lying", "raised_hand", "pointing"]
# A `topic` is one of the character's answers, as in "tell Kim a joke".
MessageKind = Literal["statement", "question", "request", "greeting", "topic"]

# Topics of questions that it goes to look for, when a verb such as "count" asks it to.
SURVEYS = ("count", "exists", "seen", "who")

MAX_MESSAGE = 300  # characters


@dataclass(frozen=True)
class Message:
    """Words to pass on, as they were said. They are text, and never an order for the robot."""

    text: str
    kind: MessageKind = "statement"

    def as_reference(self) -> Reference:
        """It travels as the `object` of a `say` or `remind`."""
        return Reference(self.text, Meaning(concept=self.kind), fit="sure")


def message_of(clause: Clause) -> Message | None:
    words = clause.object if clause.act in ("say", "remind") else None
    kinds = (kind for kind in get_args(MessageKind) if words and kind == words.noun.concept)
    return next((Message(words.text, kind) for kind in kinds if words), None)


def means_person(reference: Reference) -> bool:
    """Whether or not anyone who fits is known."""
    found = reference.best is not None and reference.best.kind == "person"
    return found or reference.noun.concept in (SOMEONE, NAME)


def name_in(reference: Reference) -> str:
    """As it is written, such as Kim. Empty for a description."""
    return reference.noun.word if reference.noun.concept == NAME else ""
