"""The `bridge` node: what a robot's profile needs between its own interfaces and ours."""

from functools import partial
from typing import Any, Protocol

from rapport.nodes.base import RapportNode, run_node


class Part(Protocol):
    def tick(self, now: float) -> float | None: ...

    def close(self) -> None: ...


class BridgeNode(RapportNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("bridge", **options)
        self._parts: list[Part] = []
        if self.wiring.bridge == "reachy_mini":
            from rapport.nodes.reachy_mini import ReachyMini

            self._parts.append(ReachyMini(self))

    def tick(self, now: float) -> float | None:
        wakes = [self.guarded("tick", partial(part.tick, now)) for part in self._parts]
        return min((wake for wake in wakes if wake is not None), default=None)

    def close(self) -> None:
        for part in self._parts:
            self.guarded("close", part.close)


def main() -> None:
    run_node(BridgeNode)
