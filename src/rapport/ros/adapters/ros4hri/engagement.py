"""Each person's engagement, as REP-155's `engagement_status`."""

from typing import Any

from rapport.core.conversation import Engagement
from rapport.ros.adapters.ros4hri.ids import MAX_IDS, OURS, hri, is_token, marked
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.runtime.parts import Part

_LINGER = 2.0  # s for which the topic outlasts its person, so that the last level arrives


class EngagementOut(Part):
    """Publishes the levels, latched since they seldom change, and lists those who have one."""

    def __init__(self, node: RapportNode) -> None:
        self._node, self._kind = node, hri("EngagementLevel")
        self._publishers: dict[str, Any] = {}
        self._gone_at: dict[str, float] = {}
        self._publish_ids = node.output("/humans/persons/tracked", hri("IdsList"), LATCHED)
        node.listen("engagement", Engagement, self._on_engagement)

    def tick(self, now: float) -> float | None:
        for name in [name for name, at in self._gone_at.items() if abs(now - at) >= _LINGER]:
            del self._gone_at[name]
            self._node.destroy_publisher(self._publishers.pop(name))
        return min((at + _LINGER for at in self._gone_at.values()), default=None)

    def _on_engagement(self, engagement: Engagement) -> None:
        name, gone = _hri_id(engagement.person_id), engagement.level == "unknown"
        if name not in self._publishers:
            if gone or len(self._publishers) >= MAX_IDS:
                return
            topic = f"/humans/persons/{name}/engagement_status"
            self._publishers[name] = self._node.create_publisher(self._kind, topic, LATCHED)
        self._gone_at.pop(name, None)
        if gone:
            self._gone_at[name] = self._node.now()
        here = [each for each in self._publishers if each not in self._gone_at]
        self._publish_ids(marked(hri("IdsList")(ids=here), engagement.stamp))
        level = getattr(self._kind, engagement.level.upper())
        self._publishers[name].publish(marked(self._kind(level=level), engagement.stamp))


def _hri_id(person: str) -> str:
    """A topic's name holds only ASCII, which a person's need not."""
    name = f"{OURS}_{person}"
    return name if is_token(name) else f"{OURS}_{person.encode().hex()[:48]}"
