"""What the robot wants of the room, and how near it is to that."""

from collections.abc import Iterator, Mapping, Sequence

from rapport.core.feelings import Incident
from rapport.core.statements import Step
from rapport.core.things import Thing
from rapport.core.wants import Condition, Effect, Want


class Wishes:
    def __init__(self, wants: Sequence[Want] = (), effects: Sequence[Effect] = ()) -> None:
        self._wants, self._effects = wants, effects
        self._held: dict[tuple[str, Condition], bool] = {}

    def review(self, things: Mapping[str, Thing], agent: str) -> Iterator[Incident]:
        """What has changed since the last review. A thing's first sighting is no change."""
        for want in self._wants:
            gained = False
            for condition in (each for each in want.when if each.object in things):
                holds = condition.holds(things)
                if self._held.setdefault((want.name, condition), holds) != holds:
                    self._held[want.name, condition] = holds
                    gained |= holds
                    yield Incident(
                        "progress" if holds else "setback",
                        agent,
                        object=condition.object,
                        magnitude=want.importance,
                        goal=want.name,
                    )
            if gained and all(condition.holds(things) for condition in want.when):
                yield Incident("fulfilled", agent, magnitude=want.importance, goal=want.name)

    def states_after(self, step: Step, thing: Thing) -> tuple[str, ...]:
        """The states that a thing will have once the step is done."""
        states = thing.states
        for effect in self._effects:
            if effect.changes == thing.id and effect.follows(step.act, step.object, step.target):
                states = effect.applied_to(states)
        return states
