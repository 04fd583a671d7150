"""Where sound and pictures come from: a device, or a file that is played in its place."""

from typing import Protocol, TypeVar

T = TypeVar("T")

RETRY = 1.0  # s between attempts to open a device that has gone


class Source(Protocol[T]):
    """A device that fails is opened again for as long as it takes. A file begins at the first read.

    `name` is that of the device while it delivers, and `problem` is the cause and the fix while
    it does not. Both are empty at first. Only a file is ever `finished`.
    """

    name: str
    problem: str
    finished: bool

    def read(self, now: float) -> list[T]:
        """What has come since the last call. Never waits."""
        ...

    def close(self) -> None: ...
