"""Nodes that are made of independent parts."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, Protocol, TypeVar

from rapport.core.errors import SetupError
from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.scheduler import earliest


class Part(Protocol):
    """Some of a node's work. It subscribes and publishes through the node."""

    def tick(self, now: float) -> float | None:
        """As `RapportNode.tick`."""
        return None


P = TypeVar("P", bound=Part)


class CompositeNode(RapportNode, Generic[P]):
    """A node that ticks its parts. One that lacks a package is reported, and the others work."""

    def make_parts(self, makers: Iterable[Callable[[RapportNode], P]]) -> None:
        self.parts: list[P] = []
        self._lacks: list[str] = []
        for make in makers:
            try:
                self.parts.append(make(self))
            except SetupError as error:
                self._lacks.append(str(error))

    def start(self) -> None:
        for number, lack in enumerate(self._lacks, 1):
            self.complain(f"missing part {number}", lack)

    def tick(self, now: float) -> float | None:
        return earliest(*(self.guarded("tick", partial(part.tick, now)) for part in self.parts))
