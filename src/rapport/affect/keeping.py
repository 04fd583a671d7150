"""The feelings that outlast a restart, and their file."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from rapport.affect.rules import LONGEST_MEMORY, Share, Signed
from rapport.core.feelings import STRANGERS_TRUST, Forget
from rapport.core.files import Schema, Text
from rapport.core.names import ids_for, stranger_number
from rapport.core.store import Store

MAX_ATTITUDES = 500
MAX_RELATIONSHIPS = 500


class KeptAttitude(Schema):
    """A stored attitude. It began at `peak`, `age` running seconds ago, and ends at `lasts`."""

    kind: Literal["object", "state"]
    name: Text
    peak: Signed
    age: float = Field(ge=0, le=LONGEST_MEMORY)
    lasts: float = Field(ge=1, le=LONGEST_MEMORY)
    cause: str = ""


class KeptRelationship(Schema):
    """A stored relationship. An apology restores a share of `lost_liking` and `lost_trust`."""

    id: Text
    liking: Signed = 0.0
    trust: Share = STRANGERS_TRUST
    lost_liking: float = Field(default=0.0, ge=0, le=2)
    lost_trust: Share = 0.0


class Memories(Schema):
    """The attitudes and relationships that are stored."""

    attitudes: tuple[KeptAttitude, ...] = Field(default=(), max_length=MAX_ATTITUDES)
    relationships: tuple[KeptRelationship, ...] = Field(default=(), max_length=MAX_RELATIONSHIPS)

    def without(self, request: Forget) -> "Memories":
        if request.everything:
            return Memories()
        gone, ids = ("object", request.person), ids_for(request.person)
        return Memories(
            attitudes=tuple(each for each in self.attitudes if (each.kind, each.name) != gone),
            relationships=tuple(each for each in self.relationships if each.id not in ids),
        )


class _FeelingsStore(Store[Memories]):
    def save(self, model: Memories) -> None:
        """Leaves out strangers: after a restart nobody can be shown to be one of them."""
        kept = tuple(each for each in model.relationships if stranger_number(each.id) is None)
        super().save(model.model_copy(update={"relationships": kept}))


def feelings_store(folder: Path) -> Store[Memories]:
    return _FeelingsStore(folder / "feelings.json", Memories)
