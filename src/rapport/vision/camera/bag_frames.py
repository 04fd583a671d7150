"""The captures of a camera in a bag, with their lens and depth."""

import math
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rapport.bags.reader import BagReader, shown
from rapport.bags.transforms import between, opening_transforms
from rapport.core.errors import InputError
from rapport.core.timeline import Timeline
from rapport.core.vectors import Array
from rapport.robot.frames.clocks import Clocks
from rapport.robot.frames.placement import TransformTree
from rapport.vision.camera.distortion import Distortion
from rapport.vision.camera.images import info_topic
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.messages import colour_of, depth_of, distortion_of, is_rectified, lens_of
from rapport.vision.camera.views import UNSYNCHRONISED, Depth, Frame, aligned, upright

_IMAGES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")
_PATIENCE = 1.0  # s of the bag for which an image waits for its depth
_DEPTHS_KEPT = 32
_DEEP = re.compile(r"16UC1|32FC1|mono16|.*compressedDepth")  # of an encoding or a format
_LIKELY = re.compile(r"head|front|colou?r|rgb")
_UNLIKELY = re.compile(
    r"(?<![a-z])(ir|infra|mono|debug|annotated|overlay|mask|detections?|confidence|bottom|rear|back"
    r"|fisheye|wrist|hand|gripper|torso|nav|navigation|right)(?![a-z])"
)


@dataclass(frozen=True)
class _Stream:
    """An image topic. `move` takes a depth camera's points into the colour camera's frame."""

    topic: str
    frame_id: str
    lens: Intrinsics | None
    distortion: Distortion | None
    move: Array | None = None


class BagCamera:
    """Chooses a bag's colour and depth topics. Raises `InputError` if there is no image."""

    def __init__(self, bag: BagReader) -> None:
        self._bag = bag
        firsts = {topic: bag.first(topic) for topic in bag.topics_of(_IMAGES)}
        self._firsts = {topic: image for topic, image in firsts.items() if image}
        depths = [t for t, image in self._firsts.items() if _DEEP.match(_encoding(image))]
        colours = sorted((t for t in self._firsts if t not in depths), key=self._rank)
        self._colour = self._stream(bag.choose("image", bag.options.image_topic, colours))
        tree = TransformTree()
        opening_transforms(bag, "tf_static", tree)
        self._depth = self._choose_depth(depths, tree)  # never across a joint that moves
        opening_transforms(bag, "tf", tree)
        # The root of a robot's frames has z up, which tells if its camera lies on its side.
        *_, (_, self._pose) = tree.ancestors(self._colour.frame_id.lstrip("/"), None)

    def frames(self, interval: float) -> Iterator[Frame]:
        """At least `interval` apart, upright and undistorted, in seconds from the bag's start."""
        failure, found = "", False
        for stamp, image, depth in self._pairs(interval):
            try:
                frame = self._capture(stamp - self._bag.start, image, depth)
            except InputError as error:
                if not failure:
                    self._bag.warn(f"images on {shown(self._colour.topic)} are left out: {error}")
                failure = str(error)
                continue
            found = True
            yield frame
        if not found:
            raise InputError(f"{shown(self._colour.topic)}: {failure or 'no image is whole'}")

    def _rank(self, topic: str) -> tuple[Any, ...]:
        """Least for the camera that most likely faces people."""
        image, name = self._firsts[topic], topic.lower()
        try:
            rgb = colour_of(image)
        except InputError:
            return (True,)
        grey = _encoding(image).startswith(("mono8", "8UC1"))
        doubts = len(_UNLIKELY.findall(name)) + 2 * grey
        calibrated = info_topic(topic) in self._bag.types
        merits = bool(_LIKELY.search(name)), calibrated, round(math.log2(self._bag.counts[topic]))
        return False, doubts, *(-merit for merit in merits), -rgb.size

    def _stream(self, topic: str) -> _Stream:
        bag, rectified = self._bag, is_rectified(topic)
        lens = distortion = None
        if (name := info_topic(topic)) in bag.topics_of(["sensor_msgs/msg/CameraInfo"]):
            try:
                if info := bag.first(name):
                    lens = lens_of(info, rectified)
                    distortion = None if rectified else distortion_of(info)
            except InputError as error:
                bag.warn(f"{shown(name)}: {error}")
        return _Stream(topic, self._firsts[topic].header.frame_id, lens, distortion)

    def _choose_depth(self, topics: list[str], tree: TransformTree) -> _Stream | None:
        """One in the colour image's frame, or else one that its lens and TF can bring there."""
        bag, colour, named = self._bag, self._colour, self._bag.options.depth_topic
        if named == "none":
            return None
        if named:
            topics = [bag.choose("depth", named, topics)]
        else:  # infrared and confidence images have the same encodings
            topics = [t for t in topics if "depth" in t.lower() and not _is_intensity(t)]

        def remoteness(topic: str) -> tuple[bool, int]:
            elsewhere = self._firsts[topic].header.frame_id != colour.frame_id
            return elsewhere, -len(set(topic.split("/")) & set(colour.topic.split("/")))

        for topic in sorted(topics, key=remoteness):
            depth = self._stream(topic)
            move = np.eye(4) if depth.frame_id in ("", colour.frame_id) else None
            if move is None and depth.lens and colour.lens:
                move = between(tree, depth.frame_id, colour.frame_id)
            if move is not None:
                bag.used["depth"] = shown(topic)
                return replace(depth, move=move)
        if topics:
            bag.used.pop("depth", None)
            bag.warn(
                f"{shown(topics[0])} is not registered to the colour image, and is left out; "
                "record the depth aligned to colour, or both camera_info topics and /tf_static"
            )
        return None

    def _pairs(self, interval: float) -> Iterator[tuple[float, Any, Any]]:
        """Each image's capture time on the recorder's clock, the image, and its depth or None."""
        colour, depth = self._colour.topic, self._depth.topic if self._depth else ""
        clocks, depths, taken = Clocks(mending=True), Timeline[Any](_DEPTHS_KEPT), -math.inf
        waiting: deque[tuple[float, float, Any]] = deque()  # its own stamp, a deadline, the image

        def on_depth_clock() -> float:
            return waiting[0][0] + clocks.offset(colour) - clocks.offset(depth)

        def paired() -> tuple[float, Any, Any]:
            nearest = depths.nearest(on_depth_clock(), UNSYNCHRONISED)
            stamp, _, image = waiting.popleft()
            return stamp + clocks.offset(colour), image, nearest

        for each in self._bag.messages([colour, depth] if depth else [colour]):
            stamp = clocks.note(each.topic, each.stamp, each.time)
            if each.topic == depth:
                depths.add(stamp, each.message)
            elif not 0 <= stamp - taken < interval:
                taken = stamp
                waiting.append((stamp, each.time + (_PATIENCE if depth else 0), each.message))
            while waiting and (
                each.time >= waiting[0][1]
                or len(waiting) > _DEPTHS_KEPT
                or (depths.latest or -math.inf) >= on_depth_clock()
            ):
                yield paired()
        while waiting:
            yield paired()

    def _capture(self, stamp: float, image: Any, depth: Any) -> Frame:
        colour, rgb = self._colour, colour_of(image)
        if colour.distortion:
            rgb = colour.distortion.undistort_image(rgb)
        frame = Frame(stamp, rgb, None, colour.lens, self._pose)
        if self._depth and depth:
            frame = replace(frame, depth=self._aligned(self._depth, depth, frame.lens))
        return replace(upright(frame), camera_pose=None)

    def _aligned(self, stream: _Stream, image: Any, view: Intrinsics) -> Depth | None:
        try:
            depth = depth_of(image)
            if distortion := (stream if stream.lens else self._colour).distortion:
                depth = distortion.undistort_image(depth)
            return aligned(depth, stream.lens, view, stream.move)
        except InputError as error:
            self._bag.warn(f"{shown(stream.topic)}: {error}")
            return None


def _encoding(image: Any) -> str:
    return str(image.format if hasattr(image, "format") else image.encoding)


def _is_intensity(topic: str) -> bool:
    return bool(re.search(r"confidence|disparity|infra|(?<![a-z])ir(?![a-z])", topic.lower()))
