"""The orders that the robot has been given and has not finished."""

from dataclasses import dataclass, field, replace

from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Reference
from rapport.core.things import Referent, Thing
from rapport.decision.planning.planner import Plan
from rapport.decision.settings import ROLES, Role

MAX_ORDERS = 100


@dataclass(eq=False)
class AgendaItem:
    """`index` is the clause's place in its utterance; `seen` that the speaker was in view."""

    clause: Clause
    utterance: Utterance
    index: int = 0
    seen: bool = True
    accepted: bool = False
    announced: bool = False
    failures: int = 0
    places: list[Plan] | None = None  # still to be searched; None before a search
    detour: Plan = ()  # a search step under way; the utterance is grounded again after it
    makeshift: bool = False  # the detour is all that the robot can do of the order
    sources: dict[Role, Utterance] = field(default_factory=dict)  # roles given by a later reply
    claim: Thing | None = None  # the claimed thing that the search is about

    @property
    def id(self) -> str:
        return f"{self.utterance.id}/{self.index}"

    def reference(self, role: Role) -> Reference | None:
        return self.clause.object if role == "object" else self.clause.target

    def assign(self, role: Role, reference: Reference | None) -> None:
        if role == "object":
            self.clause = replace(self.clause, object=reference)
        else:
            self.clause = replace(self.clause, target=reference)


@dataclass
class Agenda:
    """`latest` are the orders of the last utterance that had any, done or not, for corrections."""

    orders: list[AgendaItem] = field(default_factory=list)
    latest: list[AgendaItem] = field(default_factory=list)

    interrupted: bool = False  # the latest orders were called off before their end

    def call_off(self, orders: list[AgendaItem]) -> None:
        self.interrupted |= any(each in orders for each in self.left_of_latest())
        self.drop(orders)

    def clear(self) -> None:
        """Drops every order for good: no later fragment can correct one back to life."""
        self.orders, self.latest, self.interrupted = [], [], False

    def left_of_latest(self) -> list[AgendaItem]:
        """What is still to be done of the latest orders, with the parts of one that was split."""
        return [
            each
            for each in self.orders
            if any(each.utterance is o.utterance and each.index == o.index for o in self.latest)
        ]

    def renew(self, orders: list[AgendaItem]) -> None:
        self.orders += orders
        self.latest, self.interrupted = orders, False

    def start_again(self, order: AgendaItem) -> AgendaItem:
        """Renews the latest orders from this one on. Returns the one that takes its place."""
        again = [
            AgendaItem(o.clause, o.utterance, o.index)
            for o in self.latest
            if o.index >= order.index
        ]
        self.drop([each for each in self.with_it(order) if each.index >= order.index])
        self.renew(again)
        return again[0]

    def with_it(self, order: AgendaItem) -> list[AgendaItem]:
        """The unfinished orders that were given in the same breath, itself included."""
        return [each for each in self.orders if each.utterance.id == order.utterance.id]

    def drop(self, orders: list[AgendaItem]) -> None:
        self.orders = [each for each in self.orders if each not in orders]

    def settle(self, order: AgendaItem, role: Role, reference: Reference) -> None:
        """Gives a role its referent, and the same to each later "it" that stood for the old one."""
        old = order.reference(role)
        order.assign(role, reference)
        if old is None:
            return
        for later in self.with_it(order):
            for each in ROLES:
                it = later.reference(each)
                if later.index > order.index and it and _stands_for(it, old):
                    later.assign(each, replace(reference, text=it.text, determiner="pronoun"))

    def split(self, order: AgendaItem, first: Referent | None) -> None:
        """Turns an order about several things into one for each, beginning with `first`."""
        things = order.clause.object
        assert things is not None
        in_turn = sorted(things.chosen, key=lambda thing: not (first and thing.id == first.id))
        ones = [replace(things, chosen=(thing,), count=1) for thing in in_turn]
        copies = [replace(order, clause=replace(order.clause, object=one)) for one in ones]
        at = self.orders.index(order)
        self.orders[at : at + 1] = copies


def _stands_for(pronoun: Reference, antecedent: Reference) -> bool:
    if pronoun.determiner != "pronoun":
        return False
    return [each.id for each in pronoun.chosen] == [each.id for each in antecedent.chosen]
