"""What the robot wants of the room, and how near it is to that."""

from collections.abc import Mapping, Sequence
from functools import partial

from rapport.core.feelings import Incident
from rapport.core.things import Thing
from rapport.core.wants import Condition, Want
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import Outbox


class Desires:
    """Reports the wants that have come nearer, moved off or been fulfilled."""

    def __init__(self, wants: Sequence[Want], responses: ResponseGenerator, outbox: Outbox) -> None:
        self._wants, self._responses, self._outbox = wants, responses, outbox
        self._held: dict[tuple[str, Condition], bool] = {}

    def review(self, things: Mapping[str, Thing], agent: str) -> None:
        """Puts each change down to the `agent`. A thing's first sighting is no change."""
        for want in self._wants:
            gained = False
            incident = partial(Incident, agent=agent, magnitude=want.importance, goal=want.name)
            for condition in (each for each in want.when if each.object in things):
                holds = condition.holds(things)
                if self._held.setdefault((want.name, condition), holds) != holds:
                    self._held[want.name, condition] = holds
                    gained |= holds
                    change = incident("progress" if holds else "setback", object=condition.object)
                    self._outbox.report(change)
            if gained and all(condition.holds(things) for condition in want.when):
                self._outbox.report(incident("fulfilled"))
                self._responses.say("chat", "fulfilled", goal=want.name)
