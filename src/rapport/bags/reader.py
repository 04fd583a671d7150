"""A bag as a stream of messages, whatever files it is kept in."""

from collections import Counter
from collections.abc import Collection, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rapport.bags.definitions import deserialise
from rapport.bags.options import BagOptions
from rapport.bags.paths import storage_files
from rapport.bags.storage import StorageFile
from rapport.core.errors import InputError

MAX_FILES = 900  # each stays open, and a process may usually have 1024

_LISTED = 30  # topics in an error
_RECORD = {
    "image": "a camera's Image or CompressedImage",
    "depth": "a depth camera's Image or compressedDepth",
    "audio": "a microphone of audio_common_msgs, NAOqi or Rapport",
}


@dataclass(frozen=True)
class Recorded:
    """A message, with the time in seconds at which the recorder got it."""

    topic: str
    time: float
    message: Any

    @property
    def stamp(self) -> float:
        """That of its header, on its sender's clock. Zero if it has none."""
        header = getattr(self.message, "header", None)
        return header.stamp.sec + header.stamp.nanosec / 1e9 if header else 0.0


class BagReader:
    """An open bag. `types` and `counts` are by topic, and `start` and `end` are in seconds.

    Whoever reads from it notes in `used` which topic serves for what, and tells `warn` what the
    user should know. Only one stream of `messages` may be read at a time.
    """

    def __init__(self, path: Path, options: BagOptions | None = None) -> None:
        self.path, self.options = path, options or BagOptions()
        self.used: dict[str, str] = {}
        self._others = ""
        self.warnings: list[str] = []
        self._files: list[StorageFile] = []
        try:
            self._open()
        except (InputError, OSError) as error:
            self.close()
            raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
        self.counts = sum((file.counts for file in self._files), Counter[str]())
        types = {topic: kind for file in self._files for topic, kind in file.types.items()}
        self.types = {topic: types[topic] for topic in sorted(self.counts)}
        self.start = min(file.start for file in self._files) / 1e9
        self.end = max(file.end for file in self._files) / 1e9

    def __str__(self) -> str:
        return str(self.path)

    def messages(
        self, topics: Collection[str], until: float | None = None
    ) -> Generator[Recorded, None, None]:
        """In the order of recording, up to the time `until`. Damaged ones are left out."""
        stop = None if until is None else round(until * 1e9)
        for file in self._files:
            for topic, time, data in file.messages(topics, stop):
                if (message := deserialise(data, file.types[topic])) is None:
                    self.warn(f"damaged messages on {shown(topic)} are left out")
                else:
                    yield Recorded(topic, time / 1e9, message)
            self._note_damage(file)

    def first(self, topic: str) -> Any:
        """A topic's first whole message, or None."""
        with closing(self.messages([topic])) as messages:
            return next((each.message for each in messages), None)

    def topics_of(self, types: Collection[str]) -> list[str]:
        return [topic for topic, kind in self.types.items() if kind in types]

    def choose(self, role: str, named: str, candidates: Sequence[str]) -> str:
        """The `named` topic, or else the first candidate. `role` is image, depth or audio."""
        if not candidates:
            every = [f"{topic} ({kind.rpartition('/')[2]})" for topic, kind in self.types.items()]
            raise InputError(
                f"has no {role} topic; record {_RECORD[role]}. It holds {listed(every)}"
            )
        matches = (each for each in candidates if each.strip("/") == named.strip("/ "))
        if (topic := next(matches, None) if named else candidates[0]) is None:
            raise InputError(f"has no {role} topic {shown(named)}; use one of {listed(candidates)}")
        self.used[role] = shown(topic)
        if not named and role != "depth" and candidates[1:]:
            self._others = f"; also there: {listed(candidates[1:])}"
        return topic

    def describe(self) -> str:
        """Which topics are read, and which others could be."""
        return ", ".join(f"{role} {name}" for role, name in self.used.items()) + self._others

    def warn(self, doubt: str) -> None:
        if doubt not in self.warnings and len(self.warnings) < _LISTED:
            self.warnings.append(doubt)

    def close(self) -> None:
        for file in self._files:
            file.close()

    def _open(self) -> None:
        paths, missing = storage_files(self.path)
        if len(paths) > MAX_FILES:
            raise InputError(f"has over {MAX_FILES} files; join them with `ros2 bag convert`")
        if missing:
            self.warn(f"lacks {listed(missing)}, which metadata.yaml lists; the rest is read")
        for path in paths:
            log = path.with_name(f"{path.name}-wal")
            if log.is_file() and log.stat().st_size:
                self.warn(
                    f"the last messages are in {log.name}, and are left out; "
                    f"run `sqlite3 {path.name} 'pragma wal_checkpoint'` to move them"
                )
            try:
                self._files.append(StorageFile(path))
                self._note_damage(self._files[-1])
            except InputError as error:
                self.warn(f"{path.name}: {error}" if len(paths) > 1 else str(error))
        if not any(file.counts.total() for file in self._files):
            raise InputError("; ".join(self.warnings[:3]) or "holds no messages; record it again")

    def _note_damage(self, file: StorageFile) -> None:
        if file.cut_short:
            self.warn(f"{file.name} is cut short or damaged; only what comes before that is read")


def shown(text: str) -> str:
    """A name from a bag, fit for one line."""
    return "".join(c if c.isprintable() else "\ufffd" for c in text[:150])


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return ", ".join(map(shown, names[:_LISTED])) + more
