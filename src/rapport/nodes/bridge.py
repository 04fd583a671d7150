"""The `bridge` node: what a robot's profile needs between its own interfaces and ours."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Protocol

from rapport.core.errors import SetupError
from rapport.nodes.base import RapportNode, run_node
from rapport.nodes.deadman import Deadman
from rapport.robot.wiring import Wiring


class Part(Protocol):
    def tick(self, now: float) -> float | None: ...

    def close(self) -> None: ...


class BridgeNode(RapportNode):
    """A part that lacks a package is reported, and the others work without it."""

    def __init__(self, **options: Any) -> None:
        super().__init__("bridge", **options)
        self._parts: list[Part] = []
        self._lacks: list[str] = []
        deaf = self.parameter("own_microphone", False, "Ignore the robot's sound; another hears.")
        for make in _parts_for(self.wiring, deaf):
            try:
                self._parts.append(make(self))
            except SetupError as error:
                self._lacks.append(str(error))

    def start(self) -> None:
        for number, lack in enumerate(self._lacks, 1):
            self.complain(f"missing part {number}", lack)

    def tick(self, now: float) -> float | None:
        wakes = [self.guarded("tick", partial(part.tick, now)) for part in self._parts]
        return min((wake for wake in wakes if wake is not None), default=None)

    def close(self) -> None:
        for part in self._parts:
            self.guarded("close", part.close)


def _parts_for(wiring: Wiring, deaf: bool) -> Iterator[Callable[[RapportNode], Part]]:
    yield Deadman
    if wiring.bridge == "reachy_mini":
        from rapport.nodes.reachy_mini import ReachyMini

        yield ReachyMini
    if wiring.bridge == "naoqi":
        from rapport.nodes.naoqi_leds import NaoqiLeds
        from rapport.nodes.naoqi_senses import NaoqiLanguage, NaoqiSenses

        yield from (partial(NaoqiSenses, deaf=deaf), NaoqiLanguage, NaoqiLeds)
    elif "robot_audio" in wiring.topics and not deaf:
        from rapport.nodes.bridge_audio import CommonAudio

        yield CommonAudio


def main() -> None:
    run_node(BridgeNode)
