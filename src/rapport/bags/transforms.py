"""Where a bag's frames are, by the TF at its beginning."""

from contextlib import suppress

import numpy as np

from rapport.bags.reader import BagReader
from rapport.core.errors import InputError
from rapport.robot.frames.placement import Pose, TransformTree

_OPENING = 10.0  # s in which the recorder has found every publisher


def opening_transforms(bag: BagReader, name: str, tree: TransformTree) -> None:
    """Adds to `tree` the transforms of `tf` or `tf_static`, in any namespace."""
    topics = [t for t in bag.topics_of(["tf2_msgs/msg/TFMessage"]) if t.split("/")[-1] == name]
    for recorded in bag.messages(topics, bag.start + _OPENING):
        for each in recorded.message.transforms:
            at, turn = each.transform.translation, each.transform.rotation
            numbers = at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w
            with suppress(InputError):
                tree.add(each.header.frame_id, each.child_frame_id, None, numbers)


def between(tree: TransformTree, source: str, target: str) -> Pose | None:
    """The transform that takes points from one frame to another, if anything joins them."""
    above = dict(tree.ancestors(source.lstrip("/"), None))
    for name, pose in tree.ancestors(target.lstrip("/"), None):
        if name in above:
            return np.linalg.solve(pose, above[name])
    return None
