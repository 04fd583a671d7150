"""The things in a photograph, a video or a bag, as a scene."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from rapport.bags.reader import BagReader
from rapport.core.things import Thing
from rapport.core.vectors import Array
from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.camera.picture_files import pictures_in
from rapport.vision.objects.detector import Detector
from rapport.vision.objects.perception import ObjectPerception
from rapport.vision.objects.tag_file import TagFile
from rapport.vision.objects.view import Box, PosedImage

_HAND_HELD = FixedCamera((0.0, 0.0, 1.2), 0.0, 0.35)
_INTERVAL = 2.0  # s between the pictures of a video that are looked at


@dataclass(frozen=True)
class SceneFindings:
    """What a file shows. `boxes` are by id, in shares of the picture's width and height."""

    things: list[Thing]
    boxes: dict[str, Box]
    badges: list[str]


def find_things(
    path: Path | BagReader, tags: TagFile, detector: Detector | None, pose: Array | None
) -> SceneFindings:
    """Without the camera's `pose`, distances come from the things' sizes alone."""
    perception, boxes, names = ObjectPerception(tags), {}, []
    for view in _views(path, pose):
        found, badges = perception.read_tags(view)
        if detector:
            detections = detector.detect(view.rgb)
            found += perception.take_detections(view, detections, detector.labels, pose is not None)
        names += [badge.name for badge in badges]
        height, width = view.rgb.shape[:2]
        for track, (left, top, right, bottom) in found:
            boxes[track.thing.id] = left / width, top / height, right / width, bottom / height
    things = sorted(perception.tracker.things, key=lambda thing: boxes[thing.id][0])
    return SceneFindings(things, boxes, list(dict.fromkeys(names)))


def _views(path: Path | BagReader, pose: Array | None) -> Iterator[PosedImage]:
    last = -math.inf
    with closing(pictures_in(path)) as pictures:
        for picture in pictures:
            if picture.stamp - last >= _INTERVAL:
                last = picture.stamp
                if pose is None:  # depth is cut at the floor, and so needs the true pose
                    yield PosedImage(last, picture.rgb, picture.lens, _HAND_HELD.pose)
                else:
                    yield PosedImage(last, picture.rgb, picture.lens, pose, picture.depth)
