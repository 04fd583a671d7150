"""What was seen of a robot while listening to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rapport.core.health import Health

Names = Mapping[str, frozenset[str]]  # full names, and the types that each has


@dataclass(frozen=True)
class Stream:
    """A topic as received. `skew` is the seconds by which its stamps lag, if too many."""

    name: str
    count: int = 0
    rate: float = 0.0
    skew: float = 0.0
    frame: str = ""
    problem: str = ""  # why its last message cannot be used


@dataclass(frozen=True)
class Survey:
    """The graph's names, and what came on the needed streams."""

    domain: int = 0
    seconds: float = 0.0
    published: Names = field(default_factory=dict)
    subscribed: Names = field(default_factory=dict)
    actions: Names = field(default_factory=dict)
    services: Names = field(default_factory=dict)
    streams: Mapping[str, Stream] = field(default_factory=dict)  # by the key of their need
    clashes: Mapping[str, str] = field(default_factory=dict)  # why a topic's QoS does not match
    travel: Mapping[str, float] = field(default_factory=dict)  # each joint's highest less lowest
    urdf: str = ""
    stiffness: float | None = None  # of a NAOqi robot's slackest joint, hands aside
    healths: tuple[Health, ...] = ()  # of Rapport's own nodes

    @property
    def empty(self) -> bool:
        return not (self.published or self.subscribed or self.actions or self.services)
