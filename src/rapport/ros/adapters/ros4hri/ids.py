"""ROS4HRI's lists of ids, and the topics that come and go with each id."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rapport.core.errors import InputError
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import SENSOR, RapportNode
from rapport.ros.runtime.optional import interface

OURS = "rapport"  # marks what we send, so that it is never taken in again
THEIRS = "hri_"  # begins the id of what we took in, so that it is never sent out again
MAX_IDS = 16


def hri(name: str) -> Any:
    return interface(f"hri_msgs/msg/{name}", "ROS4HRI")


def marked(message: Any, stamp: float) -> Any:
    message.header.stamp, message.header.frame_id = to_time(stamp), OURS
    return message


def is_token(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]\w{0,63}", name, re.ASCII))


class Followed:
    """Holds a subscription to `/humans/<group>/<id>/<leaf>` while others track that id."""

    def __init__(
        self,
        node: RapportNode,
        group: str,
        leaf: str,
        kind: Any,
        qos: Any,
        on_message: Callable[[str, Any], None],
        on_gone: Callable[[str], None],
    ) -> None:
        self._node, self._topic = node, f"/humans/{group}/{{}}/{leaf}"
        self._kind, self._qos, self._on_message, self._on_gone = kind, qos, on_message, on_gone
        self.subscriptions: dict[str, Any] = {}
        self.listed_at: float | None = None
        node.listen(f"/humans/{group}/tracked", hri("IdsList"), self._on_list, SENSOR)

    def _on_list(self, tracked: Any) -> None:
        if tracked.header.frame_id == OURS:
            return
        self.listed_at = self._node.now()
        ids = [name for name in tracked.ids[:MAX_IDS] if is_token(name)]
        for name in [name for name in self.subscriptions if name not in ids]:
            self._node.destroy_subscription(self.subscriptions.pop(name))
            self._on_gone(name)
        for name in ids:
            if name not in self.subscriptions:
                handler = partial(self._on_message, name)
                topic = self._topic.format(name)
                self.subscriptions[name] = self._node.listen(topic, self._kind, handler, self._qos)
        if len(ids) < len(tracked.ids):
            raise InputError(
                f"some ids are left out; list at most {MAX_IDS}, each a letter and then letters, "
                "digits or _"
            )
