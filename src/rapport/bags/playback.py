"""Plays a file's or a bag's pictures or sound at the pace at which they were recorded."""

import math
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from rapport.bags.options import BagOptions
from rapport.bags.paths import is_bag
from rapport.bags.reader import BagReader
from rapport.core.errors import InputError

MAX_HOURS = 24

T = TypeVar("T")


def open_to_play(path: Path, options: BagOptions | None) -> BagReader | None:
    """None if the path names no bag."""
    if not is_bag(path):
        return None
    bag = BagReader(path, options)
    if bag.end - bag.start > MAX_HOURS * 3600:
        bag.close()
        raise InputError(f"{path}: spans over {MAX_HOURS} hours, or its clock jumped; cut it")
    return bag


class Playback(Generic[T]):
    """A `Source` of dataclasses that have a `stamp`, which is moved to the clock.

    The first read is at the stamp `origin`. An item is due `delay` seconds after its stamp.
    """

    most_at_once = math.inf  # items of one read

    def __init__(
        self,
        items: Generator[T, None, None],
        bag: BagReader | None,
        origin: float = 0.0,
        delay: float = 0.0,
    ) -> None:
        self._items, self._bag, self._origin, self._delay = items, bag, origin, delay
        self._coming: Any = next(items)
        self._began: float | None = None
        self.name = f"{bag}, {bag.describe()}" if bag else ""
        self.problem, self.finished = "", False

    def read(self, now: float) -> list[T]:
        began = self._began = now if self._began is None else self._began
        due: list[T] = []
        while self._coming and len(due) < self.most_at_once:
            stamp = began + (self._coming.stamp - self._origin)
            if stamp + self._delay > now:
                break
            due.append(replace(self._coming, stamp=stamp))
            try:
                self._coming = next(self._items, None)
            except InputError as error:
                self._coming, self.problem = None, str(error)
                self.finished = True
                return due
        if self._bag and self._bag.warnings:
            self.problem = f"{self._bag}: {'; '.join(self._bag.warnings)}"
        self.finished = self._coming is None
        return due

    def close(self) -> None:
        self._coming, self.finished = None, True
        self._items.close()
        if self._bag:
            self._bag.close()
