"""A camera's topics, subscribed to in whatever way its driver offers them."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image

from rapport.core.errors import InputError
from rapport.core.vectors import Pixels
from rapport.ros.runtime.messages import finite
from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.throttle import steady_timer
from rapport.vision.camera import images
from rapport.vision.camera.intrinsics import Intrinsics

_SILENCE = 3.0  # s


class ImageTopic:
    """A subscription to images.

    Follows the publishers: raw images if any come raw, and reliably if all come so.

    A reliable subscriber gets nothing from a best-effort camera, and a best-effort one loses
    a whole image with any one packet. `suffix` leads to the compressed topic.
    """

    def __init__(
        self,
        node: RapportNode,
        name: str,
        suffix: str,
        handler: Callable[[Any], None],
        queue: int,
        reliable: bool,
        may_be_reliable: bool,
    ) -> None:
        self._node, self._handler, self._queue = node, handler, queue
        self._may_be_reliable = may_be_reliable
        self._kinds = {name: Image, name + suffix: CompressedImage}
        if name.endswith(suffix):
            self._kinds = {name: CompressedImage}
        self._fix = ""
        self._subscribe(name, reliable and may_be_reliable)
        if not node.lockstep:
            steady_timer(node, 1.0, self._review)

    def expect(self, fix: str) -> None:
        self._fix = fix
        self._node.expect(self.name, _SILENCE, fix)

    def _subscribe(self, name: str, reliable: bool) -> None:
        self.name, self._reliable = name, reliable
        policy = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
        qos = QoSProfile(depth=self._queue, reliability=policy)
        self._subscription = self._node.listen(
            name, self._kinds[name], self._handler, qos, unhurried=self._node.is_idle
        )

    def _review(self) -> None:
        for name in self._kinds:
            if offers := self._node.get_publishers_info_by_topic(name):
                policies = {each.qos_profile.reliability for each in offers}
                self._use(name, self._may_be_reliable and policies == {ReliabilityPolicy.RELIABLE})
                return

    def _use(self, name: str, reliable: bool) -> None:
        if (name, reliable) == (self.name, self._reliable):
            return
        before, subscription = self.name, self._subscription
        self._subscribe(name, reliable)
        self._node.destroy_subscription(subscription)
        if self._fix:
            self._node.expect(before, math.inf, self._fix)
            self.expect(self._fix)


def colour_of(image: Any) -> Pixels:
    if isinstance(image, CompressedImage):
        return images.decode_compressed(image.data)
    return images.decode_colour(image.data, image.width, image.height, image.step, image.encoding)


def depth_of(image: Any) -> NDArray[np.float32]:
    if isinstance(image, CompressedImage):
        return images.decode_compressed_depth(image.data, image.format)
    size = image.width, image.height, image.step
    return images.decode_depth(image.data, *size, image.encoding, bool(image.is_bigendian))


def lens_of(info: Any) -> Intrinsics:
    fx, _, cx, _, fy, cy, *_ = (finite(each, "k") for each in info.k)
    if min(fx, fy, info.width, info.height) <= 0:
        raise InputError("no focal length, so a usual one is assumed; calibrate the camera")
    return Intrinsics(fx, fy, cx, cy, info.width, info.height)
