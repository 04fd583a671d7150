"""What the parts of the mind share."""

from dataclasses import dataclass, field, replace

from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.speech import ReplyKind
from rapport.core.tasks import Abilities, Task
from rapport.core.things import Thing
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.goals.agenda import Agenda, AgendaItem
from rapport.decision.goals.desires import Wishes
from rapport.decision.goals.temperament import Temperament
from rapport.decision.hold import Hold
from rapport.decision.planning.beliefs import Beliefs
from rapport.decision.settings import DecisionSettings


@dataclass(frozen=True)
class Blackboard:
    """`news` collects what the rest of the robot should hear of."""

    settings: DecisionSettings
    speaker: ResponseGenerator
    temperament: Temperament
    wishes: Wishes
    abilities: Abilities = field(default_factory=Abilities)
    agenda: Agenda = field(default_factory=Agenda)
    beliefs: Beliefs = field(default_factory=Beliefs)
    hold: Hold = field(default_factory=Hold)
    news: list[Event | Incident] = field(default_factory=list)
    _hopes: set[str] = field(default_factory=set)

    def shunned(self) -> list[Thing]:
        """The things that it keeps away from."""
        if not self.temperament.affect.attitudes:
            return []
        things = self.beliefs.things.values()
        return [thing for thing in things if not thing.held_by and self.temperament.shuns(thing)]

    def avoiding_shunned(self, task: Task) -> Task:
        """The task, routed round what it shuns on the way."""
        own = {each.id for each in (task.object, task.target) if each}
        avoid = [self.beliefs.referent(t) for t in self.shunned() if t.id not in own]
        return replace(task, avoid=(*task.avoid, *avoid))

    def review_wishes(self, agent: str) -> None:
        """Tells of the wants that have come nearer or moved off, by that agent's doing."""
        for change in self.wishes.review(self.beliefs.things, agent):
            self.news.append(change)
            if change.kind == "fulfilled":
                self.speaker.say("chat", "fulfilled", goal=change.goal)

    def give_up(self, order: AgendaItem, kind: ReplyKind, *keys: str, **slots: str) -> None:
        """Drops an order and those that were given with it, and says why."""
        self.agenda.drop(self.agenda.with_it(order))
        self.speaker.say(kind, *keys, **slots)

    def hope_for(self, goal: str, thing: str, likelihood: float, magnitude: float) -> None:
        """`goal` is the id of an order or of its claim. The hope lasts no longer than they do."""
        self._hopes.add(goal)
        self.news.append(
            Incident(
                "prospect", object=thing, magnitude=magnitude, goal=goal, likelihood=likelihood
            )
        )

    def take_news(self) -> list[Event | Incident]:
        orders = self.agenda.orders
        alive = {order.id for order in orders} | {o.claim.id for o in orders if o.claim}
        ended = sorted(self._hopes - alive)
        self._hopes.difference_update(ended)
        news = [*self.news, *(Incident("abandoned", goal=goal) for goal in ended)]
        self.news.clear()
        return news

    @property
    def talking_distance(self) -> float:
        return self.settings.talking_distance * (1 + self.temperament.trait("shyness") ** 2 / 2)
