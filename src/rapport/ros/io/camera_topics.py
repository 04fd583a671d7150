"""A camera's topics, subscribed to in whatever way its driver offers them."""

import math
from collections.abc import Callable
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image

from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.throttle import steady_timer

_SILENCE = 3.0  # s


class ImageTopic:
    """A subscription to images.

    Follows the publishers: raw images if any come raw, and reliably if all come so.

    A reliable subscriber gets nothing from a best-effort camera, and a best-effort one loses
    a whole image with any one packet. `suffix` leads to the compressed topic. The `other` topic is
    used while nobody publishes the first.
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
        other: str | None = None,
    ) -> None:
        self._node, self._handler, self._queue = node, handler, queue
        self._may_be_reliable = may_be_reliable
        self._kinds = {name: Image, name + suffix: CompressedImage}
        if name.endswith(suffix):
            self._kinds = {name: CompressedImage}
        if other:
            self._kinds |= {other: Image, other + suffix: CompressedImage}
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
