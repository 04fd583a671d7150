"""The serialised messages in one MCAP or SQLite file, whole or not."""

import math
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import zstandard
from mcap import records
from mcap.stream_reader import StreamReader
from rosbags.rosbag2 import Reader

from rapport.core.errors import InputError

MAX_MESSAGE_BYTES = 256 * 2**20

Stored = tuple[str, int, bytes]  # the topic, nanoseconds at which it was recorded, and the data

_ZSTD = b"\x28\xb5\x2f\xfd"
_SUFFIXES = {b"\x89MCAP": ".mcap", b"SQLit": ".db3"}
_BLOCK = 2**22
_SPARE_DISK = 2**28  # bytes that unpacking leaves free


class StorageFile:
    """One file of a bag. `types` and `counts` are by topic; `start` and `end` in nanoseconds.

    rosbags reads it, unless it is an MCAP file without a full index, which is scanned.
    """

    def __init__(self, path: Path) -> None:
        self.name, self.cut_short = path.name, False
        self.types: dict[str, str] = {}
        self.counts: Counter[str] = Counter()
        self.start, self.end = math.inf, -math.inf
        self._reader: Reader | None = None
        self._unindexed: BinaryIO | None = None
        # Removed as soon as the file is open, so that a kill leaves no copy behind.
        with TemporaryDirectory(prefix="rapport-bag-") as scratch:
            self._open(_plain_file(path, Path(scratch)))

    def messages(self, topics: Collection[str], stop: int | None) -> Iterator[Stored]:
        """Up to `stop`, or up to any damage, which sets `cut_short`."""
        if not any(self.counts[topic] for topic in topics):
            return
        try:
            for topic, time, data in self._indexed(topics, stop) if self._reader else self._scan():
                if stop is not None and time >= stop:
                    return
                if topic in topics:
                    yield topic, time, data
        except Exception:  # the readers and their decompressors each have errors of their own
            self.cut_short = True

    def close(self) -> None:
        if opened := self._reader or self._unindexed:
            opened.close()
        self._reader = self._unindexed = None

    def _open(self, path: Path) -> None:
        try:
            reader = Reader(path)
            reader.open()
            self._reader = reader
        except Exception as error:
            if path.suffix == ".db3":
                raise InputError(
                    "its database is damaged, or is no bag's; copy it again, "
                    "or try `.recover` in sqlite3"
                ) from error
        if self._reader and (path.suffix == ".db3" or _has_index(self._reader.storage)):
            self.start, self.end = reader.start_time, reader.end_time
            for each in reader.connections:  # a damaged database has any type in any column
                self.types[str(each.topic)] = str(each.msgtype)
                self.counts[str(each.topic)] += each.msgcount
            return
        self.close()
        self._unindexed = path.open("rb")
        try:
            for topic, time, _ in self._scan():
                self.counts[topic] += 1
                self.start, self.end = min(self.start, time), max(self.end, time)
        except Exception:
            self.cut_short = True

    def _indexed(self, topics: Collection[str], stop: int | None) -> Iterator[Stored]:
        assert self._reader
        wanted = [each for each in self._reader.connections if each.topic in topics]
        for connection, time, data in self._reader.messages(wanted, stop=stop):
            yield connection.topic, int(time), data

    def _scan(self) -> Iterator[Stored]:
        file: Any = self._unindexed
        file.seek(0)
        schemas, topics = {}, {}
        for record in StreamReader(file, record_size_limit=MAX_MESSAGE_BYTES).records:
            if isinstance(record, records.Schema):
                schemas[record.id] = record.name
            elif isinstance(record, records.Channel):
                topics[record.id] = record.topic
                self.types[record.topic] = schemas.get(record.schema_id, "")
            elif isinstance(record, records.Message):
                yield topics[record.channel_id], record.log_time, record.data


def unpacked(data: bytes) -> bytes:
    """A message's CDR, which `--compression-mode message` has packed."""
    if data[:4] != _ZSTD:
        return data
    return zstandard.ZstdDecompressor().stream_reader(data).read(MAX_MESSAGE_BYTES)


def _has_index(mcap: Any) -> bool:
    """rosbags passes over a chunk whose messages have no index, and says nothing."""
    return bool(mcap.chunks) and all(chunk.message_index_offsets for chunk in mcap.chunks)


def _plain_file(path: Path, scratch: Path) -> Path:
    """The file or its unpacked copy, named for its content and with no ? or # to upset SQLite."""
    plain = scratch / "bag"
    if _magic(path).startswith(_ZSTD):
        _unpack(path, plain)
    else:
        plain.symlink_to(path.absolute())
    magic = _magic(plain)
    if magic == b"#ROSB":
        raise InputError("a ROS 1 bag; convert it with `rosbags-convert --src FILE --dst FOLDER`")
    if magic not in _SUFFIXES:
        raise InputError("neither MCAP nor SQLite; copy it again, or name the recorded folder")
    return plain.rename(plain.with_suffix(_SUFFIXES[magic]))


def _magic(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(5)


def _unpack(packed: Path, plain: Path) -> None:
    with (
        zstandard.open(packed, "rb") as source,
        plain.open("wb") as copy,
        suppress(zstandard.ZstdError),  # what came before the damage is read
    ):
        while block := source.read(_BLOCK):
            if shutil.disk_usage(plain).free < _SPARE_DISK:
                raise InputError("there is no room to unpack it; set TMPDIR to a larger disk")
            copy.write(block)
