"""ROS 2 bags in MCAP: a folder with metadata.yaml and one or more .mcap files."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml
from mcap import records
from mcap.stream_reader import StreamReader
from mcap.writer import Writer

from rapport.bags.paths import in_order
from rapport.core.atomic import private
from rapport.core.errors import InputError, SetupError
from rapport.core.paths import install_prefixes
from rapport.tools.disk import writing
from rapport.tools.recording.request import refuse_if_taken

MAX_RECORD_BYTES = 256 * 2**20
MAX_READ_BYTES = 2 * 2**30  # of the messages that are wanted

_MAGIC = b"\x89MCAP"
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)  # the one in C is ten times as fast
_NOTES = "rapport"
_LAYOUT = 5  # of metadata.yaml: the newest that Humble reads, and later releases do too
_FOREVER = {"sec": 9223372036, "nsec": 854775807}
_NESTED = re.compile(r"^\s*(?:(\w+)/)?([A-Z]\w*)(?:\[[^\]]*\])?\s", re.MULTILINE)


class BagWriter:
    """Writes a bag. All that was added before the last `flush` survives a kill."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.counts: Counter[str] = Counter()
        self._topics: dict[str, dict[str, str]] = {}
        self._channels: dict[str, int] = {}
        self._schemas: dict[str, int] = {}
        self._span: tuple[int, int] | None = None
        self._name = f"{folder.absolute().name}_0.mcap"
        with writing(self.folder):
            refuse_if_taken(folder)
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds what people said
            # An empty folder that was there already may be open to all.
            self._file = open(folder / self._name, "xb", opener=private)  # noqa: SIM115
            self._writer = Writer(self._file)
            self._writer.start("ros2", "rapport")
        self.flush()

    def add(self, topic: str, type_name: str, latched: bool, data: bytes, time: float) -> None:
        nanoseconds = round(time * 1e9)
        with writing(self.folder):
            if topic not in self._channels:
                self._register(topic, type_name, latched)
            self._writer.add_message(self._channels[topic], nanoseconds, data, nanoseconds)
        first, last = self._span or (nanoseconds, nanoseconds)
        self._span = min(first, nanoseconds), max(last, nanoseconds)
        self.counts[topic] += 1

    def note(self, key: str, text: str) -> None:
        """Keeps a text beside the messages."""
        with writing(self.folder):
            self._writer.add_metadata(_NOTES, {key: text})

    def flush(self) -> None:
        with writing(self.folder):
            self._writer.flush()
            draft = self.folder / "metadata.yaml.new"
            text = yaml.dump(self._metadata(), Dumper=_Dumper, sort_keys=False)
            draft.write_text(text, encoding="utf-8")
            draft.replace(self.folder / "metadata.yaml")

    def close(self) -> None:
        with writing(self.folder), self._file:
            self.flush()
            self._writer.finish()

    def _register(self, topic: str, type_name: str, latched: bool) -> None:
        if type_name not in self._schemas:
            definition = full_definition(type_name).encode()
            self._schemas[type_name] = self._writer.register_schema(
                type_name, "ros2msg", definition
            )
        qos = {"offered_qos_profiles": _qos(latched)}
        self._channels[topic] = self._writer.register_channel(
            topic, "cdr", self._schemas[type_name], qos
        )
        about = {"name": topic, "type": type_name, "serialization_format": "cdr"}
        self._topics[topic] = about | qos

    def _metadata(self) -> dict[str, object]:
        first, last = self._span or (0, 0)

        def extent() -> dict[str, object]:
            return {
                "starting_time": {"nanoseconds_since_epoch": first},
                "duration": {"nanoseconds": last - first},
                "message_count": self.counts.total(),
            }

        topics = [
            {"topic_metadata": about, "message_count": self.counts[topic]}
            for topic, about in self._topics.items()
        ]
        information = {
            "version": _LAYOUT,
            "storage_identifier": "mcap",
            **extent(),
            "topics_with_message_count": topics,
            "compression_format": "",
            "compression_mode": "",
            "relative_file_paths": [self._name],
            "files": [{"path": self._name, **extent()}],
        }
        return {"rosbag2_bagfile_information": information}


def full_definition(type_name: str) -> str:
    """The text of a type such as `std_msgs/msg/Bool` and of all it holds, as MCAP's ros2msg."""
    package, _, name = type_name.split("/")
    parts: list[str] = []
    seen = [(package, name)]
    for package, name in seen:
        text = _definition(package, name)
        parts.append(f"{'=' * 80}\nMSG: {package}/{name}\n{text}" if parts else text)
        nested = [(each[1] or package, each[2]) for each in _NESTED.finditer(text)]
        seen += [each for each in dict.fromkeys(nested) if each not in seen]
    return "\n".join(parts)


@cache
def _definition(package: str, name: str) -> str:
    for prefix in install_prefixes():
        if (path := prefix / "share" / package / "msg" / f"{name}.msg").is_file():
            return path.read_text(encoding="utf-8")
    raise SetupError(f"cannot find {package}/msg/{name}.msg; source the ROS workspace")


def _qos(latched: bool) -> str:
    """In the numbers of rmw: keep last, reliable, and transient local or volatile."""
    profile = {"history": 1, "depth": 10, "reliability": 1, "durability": 1 if latched else 2}
    lasting = {key: dict(_FOREVER) for key in ("deadline", "lifespan", "liveliness_lease_duration")}
    rest = {"liveliness": 1, "avoid_ros_namespace_conventions": False}
    return yaml.safe_dump([profile | lasting | rest], sort_keys=False)


@dataclass(frozen=True, slots=True)
class RawMessage:
    """A serialised message, with the time in seconds at which it was recorded."""

    time: float
    topic: str
    type_name: str
    data: bytes


@dataclass
class Bag:
    """What was read of a bag. `start` and `end` are those of all its messages, wanted or not."""

    messages: list[RawMessage] = field(default_factory=list)
    topics: set[str] = field(default_factory=set)
    notes: dict[str, str] = field(default_factory=dict)
    start: float = math.inf
    end: float = -math.inf
    cut_short: bool = False
    size: int = 0


def read_bag(path: Path, wanted: Callable[[str], bool]) -> Bag:
    """A bag's folder or one .mcap file, up to any damage. Keeps the `wanted` topics, by time."""
    files = sorted(path.glob("*.mcap"), key=in_order) if path.is_dir() else [path]
    if not files:
        convert = ": convert it with `ros2 bag convert`" if any(path.glob("*.db3")) else ""
        raise InputError(f"{path} holds no .mcap file{convert}")
    bag = Bag()
    for file in files:
        _read_file(file, wanted, bag)
    if not bag.topics:
        raise InputError(f"{path} holds no messages")
    bag.messages.sort(key=lambda message: message.time)
    return bag


def _read_file(path: Path, wanted: Callable[[str], bool], bag: Bag) -> None:
    types: dict[int, str] = {}
    channels: dict[int, tuple[str, str]] = {}
    for record in _records(path, bag):
        if isinstance(record, records.Schema):
            types[record.id] = record.name
        elif isinstance(record, records.Channel):
            channels[record.id] = record.topic, types.get(record.schema_id, "")
        elif isinstance(record, records.Metadata) and record.name == _NOTES:
            bag.notes |= record.metadata
        elif isinstance(record, records.Message) and record.channel_id in channels:
            time, (topic, type_name) = record.log_time / 1e9, channels[record.channel_id]
            bag.start, bag.end = min(bag.start, time), max(bag.end, time)
            bag.topics.add(topic)
            if wanted(topic):
                bag.messages.append(RawMessage(time, topic, type_name, record.data))
                bag.size += len(record.data)
                if bag.size > MAX_READ_BYTES:
                    limit = f"{MAX_READ_BYTES // 2**30} GiB without sound and images"
                    raise InputError(f"{path}: more than {limit}; split it with `ros2 bag convert`")


def _records(path: Path, bag: Bag) -> Iterator[records.McapRecord]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    with file:
        if file.read(len(_MAGIC)) != _MAGIC:
            raise InputError(f"{path}: not an MCAP file; give the folder that was recorded")
        file.seek(0)
        try:
            yield from StreamReader(
                file, validate_crcs=True, record_size_limit=MAX_RECORD_BYTES
            ).records
        except Exception:  # the reader and its decompressors each have errors of their own
            bag.cut_short = True
