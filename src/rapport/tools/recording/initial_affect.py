"""The feelings that a robot had when a recording began."""

from rapport.affect.keeping import (
    MAX_ATTITUDES,
    MAX_RELATIONSHIPS,
    KeptAttitude,
    KeptRelationship,
    Memories,
)
from rapport.affect.rules import LONGEST_MEMORY
from rapport.core.errors import InputError
from rapport.core.feelings import AffectState


def memories_in(state: AffectState) -> Memories:
    try:
        attitudes = [
            KeptAttitude(
                kind=each.kind,
                name=each.name,
                peak=each.value,
                age=0.0,
                lasts=min(max(each.until - state.stamp, 1.0), LONGEST_MEMORY),
                cause=each.cause,
            )
            for each in state.attitudes[:MAX_ATTITUDES]
        ]
        relationships = [
            KeptRelationship(id=each.id, liking=each.liking, trust=each.trust)
            for each in state.relationships[:MAX_RELATIONSHIPS]
        ]
    except ValueError:
        raise InputError("the bag's first `affect` message has values out of range") from None
    return Memories(attitudes=tuple(attitudes), relationships=tuple(relationships))
