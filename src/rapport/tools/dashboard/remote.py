"""What the panels can ask of a robot and its simulator."""

from collections.abc import Sequence
from typing import Any, Protocol

from rapport.core.geometry import Vec3
from rapport.core.motion import Motion
from rapport.core.studies import Intervention, MarkKind
from rapport.core.things import Referent


class Remote(Protocol):
    """The panels' connection to a robot."""

    namespace: str

    def news(self) -> list[tuple[str, Any]]:
        """What has come since the last call, for `State.update`."""

    def want(self, topics: frozenset[str]) -> None:
        """Topics that are costly come only while they are wanted."""

    def say(self, text: str, targets: Sequence[Referent] = ()) -> None:
        """With targets, the simulated person points at them in turn; the text may be empty."""

    def stop(self, source: str = "") -> None: ...

    def intervene(self, intervention: Intervention) -> None: ...

    def mark(self, kind: MarkKind, text: str = "") -> None:
        """The answer comes as the news `mark`: why it was refused, or empty."""

    def show(self, motion: Motion) -> None: ...

    def set_trait(self, name: str, value: float) -> None: ...

    def set_states(self, thing: str, states: Sequence[str], by: str) -> None: ...

    def set_position(self, thing: str, position: Vec3) -> None: ...

    def set_posture(self, posture: str) -> None: ...
