"""The `bridge` node: what a robot's profile needs between its own interfaces and ours."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Protocol

from rapport.core.errors import SetupError
from rapport.robot.wiring import Wiring
from rapport.ros.io.deadman import Deadman
from rapport.ros.runtime.node import RapportNode, run_node


class BridgePart(Protocol):
    def tick(self, now: float) -> float | None: ...

    def close(self) -> None: ...


class BridgeNode(RapportNode):
    """A part that lacks a package is reported, and the others work without it."""

    def __init__(self, **options: Any) -> None:
        super().__init__("bridge", **options)
        self._parts: list[BridgePart] = []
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


def _parts_for(wiring: Wiring, deaf: bool) -> Iterator[Callable[[RapportNode], BridgePart]]:
    yield Deadman
    if wiring.bridge == "reachy_mini":
        from rapport.ros.adapters.reachy_mini.bridge import ReachyMini

        yield ReachyMini
    if wiring.bridge == "naoqi":
        from rapport.ros.adapters.naoqi.leds import NaoqiLeds
        from rapport.ros.adapters.naoqi.senses import NaoqiLanguage, NaoqiSenses

        yield from (partial(NaoqiSenses, deaf=deaf), NaoqiLanguage, NaoqiLeds)
    elif "robot_audio" in wiring.topics and not deaf:
        from rapport.ros.adapters.audio_common import CommonAudio

        yield CommonAudio


def main() -> None:
    run_node(BridgeNode)
