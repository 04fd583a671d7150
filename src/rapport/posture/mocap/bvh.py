"""Biovision hierarchy (BVH) files: a tree of joints, and where each one is in each frame."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

from rapport.core.errors import InputError
from rapport.core.files import number_in
from rapport.core.vectors import Array

MAX_BYTES = 128 * 2**20
MAX_JOINTS = 512
MAX_DEPTH = 64
MAX_DURATION = 3600.0  # s
MAX_JOINT_FRAMES = 3_000_000  # joints times frames that are kept
END_SITE = "End Site"

_MAX_HEADER = 2**20  # characters
_MAX_VALUE = 1e9
_KEPT_RATE = 30.0  # Hz; frames of a faster file are skipped
_CHANNEL = re.compile(r"[xyz](position|rotation|scale)")
_ROW = re.compile(r"\S.*")
_MOTION = re.compile(
    r"(?<![^\s}])motion\s+frames\s*(?::\s*)?(\S+)\s+frame\s*time\s*(?::\s*)?(\S+)", re.I
)


@dataclass
class BvhJoint:
    """A joint of a BVH file. `parent` is the index of an earlier joint, or -1."""

    name: str
    parent: int
    offset: tuple[float, ...] = (0.0, 0.0, 0.0)
    channels: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class MotionCapture:
    """A BVH recording, in its own units and axes. Arrays are by frame, then by joint."""

    joints: list[BvhJoint]
    stamps: Array
    positions: Array
    rotations: Array  # 3 by 3, from each joint's axes to the world's

    def children(self, joint: int) -> list[int]:
        return [index for index, each in enumerate(self.joints) if each.parent == joint]

    def lineage(self, joint: int) -> list[int]:
        """From the root down to the joint itself."""
        line = [joint]
        while (parent := self.joints[line[-1]].parent) >= 0:
            line.append(parent)
        return line[::-1]

    def apart(self, one: int, other: int) -> tuple[list[int], list[int]]:
        """The joints that lead to each, from where their ways part."""
        ones, others = self.lineage(one), self.lineage(other)
        return [j for j in ones if j not in others], [j for j in others if j not in ones]

    def rest(self) -> Array:
        """The positions when nothing is rotated."""
        offsets = np.array([joint.offset for joint in self.joints])
        return np.array([offsets[self.lineage(j)].sum(axis=0) for j in range(len(offsets))])


def parse_bvh(text: str) -> MotionCapture:
    """Raises `InputError`. A recording that was cut short is read as far as it goes."""
    if not re.match(r"\s*(#.*\n\s*){0,100}hierarchy\s", text[:_MAX_HEADER], re.I):
        raise InputError("not a BVH file: it must start with HIERARCHY")
    motion = _MOTION.search(text, 0, _MAX_HEADER)
    if motion is None:
        raise InputError("lacks the lines MOTION, Frames: and Frame Time: after its joints")
    joints = _hierarchy(re.sub(r"(?m)^[ \t]*#.*", "", text[: motion.start()]))
    interval = _number(motion[2])
    if not 1e-4 <= interval <= 10:
        raise InputError(f"Frame Time is {motion[2][:20]}: it must be from 0.0001 to 10 seconds")

    rows = _ROW.findall(text, motion.end())
    if len(rows) * interval > MAX_DURATION:
        raise InputError(f"lasts over {MAX_DURATION / 60:.0f} minutes: cut it into parts")
    width = sum(len(joint.channels) for joint in joints)
    if len(rows) > 1 and len(rows[-1].split()) < width:
        rows.pop()
    kept = range(0, len(rows), max(1, round(1 / (_KEPT_RATE * interval))))
    if not kept:
        raise InputError("holds no frames")
    if len(kept) * len(joints) > MAX_JOINT_FRAMES:
        raise InputError(f"has too many frames for its {len(joints)} joints: cut it into parts")
    values = np.array([_frame(rows[index], index + 1, width) for index in kept])
    return MotionCapture(joints, np.array(kept) * interval, *_posed(joints, values))


def _hierarchy(text: str) -> list[BvhJoint]:
    words = iter(re.findall(r"[{}]|[^\s{}]+", text)[1:])
    joints: list[BvhJoint] = []
    inside: list[int] = []
    for word in words:
        keyword = word.lower()
        if keyword in ("root", "joint", "end"):
            name = " ".join(iter(lambda: next(words, "{"), "{"))  # names may hold spaces
            joints.append(BvhJoint(END_SITE if keyword == "end" else name, [-1, *inside][-1]))
            inside.append(len(joints) - 1)
            if len(joints) > MAX_JOINTS or len(inside) > MAX_DEPTH:
                raise InputError(
                    f"is past the limits of {MAX_JOINTS} joints and {MAX_DEPTH} levels of nesting"
                )
        elif inside and keyword == "offset":
            joints[inside[-1]].offset = tuple(_number(next(words, "")) for _ in range(3))
        elif inside and keyword == "channels":
            joints[inside[-1]].channels = _channels(words)
        elif inside and keyword == "}":
            inside.pop()
        else:
            raise InputError(f"'{word[:40]}' is out of place among its joints")
    if inside or not joints:
        raise InputError("its joints lack a closing }" if inside else "has no joints")
    return joints


def _channels(words: Iterator[str]) -> list[str]:
    count = _number(next(words, ""))
    if count not in range(10):
        raise InputError(f"a joint has {count:g} channels: it may have up to 9")
    channels = [next(words, "").lower() for _ in range(int(count))]
    for channel in channels:
        if not _CHANNEL.fullmatch(channel):
            raise InputError(f"'{channel[:40]}' is not a channel, such as Xposition or Zrotation")
    return channels


def _number(word: str) -> float:
    value = number_in(word)
    if not abs(value) < _MAX_VALUE:
        raise InputError(f"'{word[:40]}' stands where a number should")
    return value


def _frame(row: str, number: int, width: int) -> Array:
    words = row.split(maxsplit=width)
    try:
        if len(words) != width:
            raise InputError(f"it must have {width} values on one line, one for each channel")
        return np.array([_number(word) for word in words])
    except InputError as error:
        raise InputError(f"frame {number}: {error}") from None


def _posed(joints: list[BvhJoint], values: Array) -> tuple[Array, Array]:
    frames = len(values)
    positions = np.zeros((frames, len(joints), 3))
    rotations = np.zeros((frames, len(joints), 3, 3))
    columns = iter(values.T)
    for index, joint in enumerate(joints):
        shift = np.tile(joint.offset, (frames, 1))
        turn = np.tile(np.eye(3), (frames, 1, 1))
        for channel, column in zip(joint.channels, columns, strict=False):
            axis = "xyz".index(channel[0])
            if channel.endswith("rotation"):
                about = np.outer(np.radians(column), np.eye(3)[axis])
                turn = turn @ Rotation.from_rotvec(about).as_matrix()
            elif channel.endswith("position"):
                shift[:, axis] = column
        # Most exporters put the whole offset in position channels; some, only the change in it.
        if 2 * np.linalg.norm(np.median(shift, axis=0)) < np.linalg.norm(joint.offset):
            shift += joint.offset
        if joint.parent >= 0:
            above = rotations[:, joint.parent]
            shift = positions[:, joint.parent] + np.einsum("fij,fj->fi", above, shift)
            turn = above @ turn
        positions[:, index], rotations[:, index] = shift, turn
    return positions, rotations
