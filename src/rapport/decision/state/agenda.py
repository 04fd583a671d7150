"""The orders that the robot has been given and has not finished."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from rapport.core.skills import ROLES, Role, skill_named
from rapport.core.speech import ReplyKind, Utterance
from rapport.core.statements import Clause, Reference, Statement, Step
from rapport.core.tasks import Outcome, Task
from rapport.core.things import PERSON, Referent, Thing

MAX_ORDERS = 100


@dataclass(frozen=True)
class PlanStep:
    """A task, and the ordered step that has been done once the task is.

    An `unasked` step is the robot's own idea, though it belongs to an order.
    """

    task: Task
    confirms: Step | None = None
    unasked: bool = False


Plan = tuple[PlanStep, ...]


@dataclass(eq=False)
class AgendaItem:
    """One order. Its clause changes by its methods; `planning` alone writes its progress."""

    clause: Clause
    utterance: Utterance
    index: int = 0  # the clause's place in its utterance
    speaker_seen: bool = True
    asker: Referent | None = None  # who gave it, and where they stood
    sources: dict[Role, Utterance] = field(default_factory=dict)  # the reply that gave a role
    accepted: bool = False
    announced: bool = False
    is_part: bool = False  # of an order about several things, which was split
    failures: int = 0
    places: list[Plan] | None = None  # still to be searched; None before a search
    detour: Plan = ()  # a search step under way; the utterance is grounded again after it
    is_fallback: bool = False  # the detour is all that the robot can do of the order
    claim: Thing | None = None  # the claimed thing that the search is about
    searched: bool = False  # a detour has been carried through
    hindrance: Outcome | None = None  # of the last detour that was blocked
    sought: str = ""  # the id of the thing that it looks round for, whose place is unconfirmed
    lost: Role | None = None  # the role that this thing had, once it has not been found
    grasps: int = 0  # how often a hand that cannot feel has closed for it
    approached: str = ""  # the id of the last person whom it has gone up to, and looked at
    asked: set[str] = field(default_factory=set)  # the ids of those who are not the one sought
    left_out: list[str] = field(default_factory=list)  # the labels of things that it could not get
    report: tuple[ReplyKind, str] | None = None  # it is the way back to the asker, to say this

    @property
    def id(self) -> str:
        return f"{self.utterance.id}/{self.index}"

    @property
    def speaker(self) -> str:
        return self.utterance.speaker_id or PERSON

    @property
    def references(self) -> dict[Role, Reference]:
        """The roles that it fills."""
        return {role: each for role in ROLES if (each := self.reference(role))}

    def reference(self, role: Role) -> Reference | None:
        return self.clause.object if role == "object" else self.clause.target

    def best(self, role: Role) -> Referent | None:
        reference = self.reference(role)
        return reference.best if reference else None

    def amend(self, **fields: Any) -> None:
        self.clause = replace(self.clause, **fields)

    def assign(self, role: Role, reference: Reference | None) -> None:
        self.amend(**{role: reference})

    def reread(self, role: Role, statement: Statement) -> Reference | None:
        """What a new reading makes of a role. None if it is a reading of other words."""
        if self.sources.get(role, self.utterance).id != statement.utterance.id:
            return None
        if role in self.sources:
            fragments = (c for c in statement.clauses if c.kind == "fragment")
            return next((c.object or c.target for c in fragments), None)
        clause = statement.clauses[self.index] if self.index < len(statement.clauses) else None
        if clause is None or clause.act != self.clause.act:
            return None
        return clause.object if role == "object" else clause.target


class Agenda:
    """The queue of unfinished orders."""

    def __init__(self) -> None:
        self.orders: list[AgendaItem] = []
        self.latest: list[AgendaItem] = []  # of the last utterance with any, done or not
        self.interrupted = False  # the latest orders were called off before their end
        self.last_done: AgendaItem | None = None

    @property
    def goal_ids(self) -> set[str]:
        """The ids of the orders, and of the claims that they check."""
        return {o.id for o in self.orders} | {o.claim.id for o in self.orders if o.claim}

    def call_off(self, orders: list[AgendaItem]) -> None:
        self.interrupted |= any(each in orders for each in self.left_of_latest())
        self.drop(orders)

    def clear(self) -> None:
        """Drops every order for good: no later fragment can correct one back to life."""
        self.orders, self.latest, self.interrupted = [], [], False

    def left_of_latest(self) -> list[AgendaItem]:
        """What is still to be done of the latest orders, with the parts of one that was split."""
        latest = {(id(each.utterance), each.index) for each in self.latest}
        return [each for each in self.orders if (id(each.utterance), each.index) in latest]

    def add(self, orders: list[AgendaItem]) -> None:
        for order, following in pairwise(orders):
            if _hands_on(order.clause, following.clause):
                order.amend(act="take", target=None, relation="")
        self.orders += orders
        self.latest, self.interrupted = orders, False

    def start_again(self, order: AgendaItem) -> AgendaItem:
        """Repeats the latest orders from this one on. Returns the one that takes its place."""
        rest = (each for each in self.latest if each.index >= order.index)
        again = [AgendaItem(o.clause, o.utterance, o.index, asker=o.asker) for o in rest]
        self.drop([each for each in self.given_with(order) if each.index >= order.index])
        self.add(again)
        return again[0]

    def given_with(self, order: AgendaItem) -> list[AgendaItem]:
        """The unfinished orders of the same utterance, itself included."""
        return [each for each in self.orders if each.utterance.id == order.utterance.id]

    def drop(self, orders: list[AgendaItem]) -> None:
        self.orders = [each for each in self.orders if each not in orders]

    def complete(self, order: AgendaItem) -> None:
        self.drop([order])
        self.last_done = order

    def others_of(self, order: AgendaItem) -> list[AgendaItem]:
        """The other unfinished parts of an order that was split."""
        return [o for o in self.given_with(order) if o.index == order.index and o is not order]

    def leave_out(self, order: AgendaItem, label: str) -> None:
        """Drops one part of an order that was split. The rest goes on."""
        self.drop([order])
        for each in self.given_with(order):
            each.left_out = [*each.left_out, label]

    def insert_after(self, ended: AgendaItem, order: AgendaItem) -> None:
        """After what is left of the orders that were given with one that has ended."""
        at = max((self.orders.index(each) + 1 for each in self.given_with(ended)), default=0)
        self.orders.insert(at, order)

    def abandon(self, order: AgendaItem) -> None:
        """Drops it and those that were given with it."""
        self.drop(self.given_with(order))

    def rereadings(
        self, order: AgendaItem, statement: Statement
    ) -> Iterator[tuple[AgendaItem, Role, Reference]]:
        """What a new reading of its utterance offers for each role that is not yet sure."""
        for each in self.given_with(order):
            for role in ROLES:
                old, new = each.reference(role), each.reread(role, statement)
                if old and new and old.fit != "sure":
                    yield each, role, new

    def settle(self, order: AgendaItem, role: Role, reference: Reference) -> None:
        """Gives a role its referent, and the same to each later "it" that stood for the old one."""
        old = order.reference(role)
        order.assign(role, reference)
        for later in self.given_with(order):
            for each, it in later.references.items():
                if later.index > order.index and old and _stands_for(it, old):
                    later.assign(each, replace(reference, text=it.text, determiner="pronoun"))

    def split(self, order: AgendaItem, role: Role, first: Referent | None = None) -> None:
        """Turns an order about several things into one for each, beginning with `first`."""
        things = order.reference(role)
        assert things is not None
        in_turn = sorted(things.chosen, key=lambda thing: not (first and thing.id == first.id))
        ones = [replace(things, chosen=(thing,), count=1) for thing in in_turn]
        copies = [replace(order, asked=set(), is_part=True) for _ in ones]
        for copy, one in zip(copies, ones, strict=True):
            copy.assign(role, one)
        at = self.orders.index(order)
        self.orders[at : at + 1] = copies


def _hands_on(first: Clause, then: Clause) -> bool:
    """In "fetch a cup and give it to Kim", the cup does not come to the speaker first."""
    unsaid = skill_named(first.act).default_target and not (first.target and first.target.text)
    carried = "holding" in skill_named(then.act).needs and then.target
    return bool(unsaid and carried and then.object and then.object.determiner == "pronoun")


def _stands_for(pronoun: Reference, antecedent: Reference) -> bool:
    same = [each.id for each in pronoun.chosen] == [each.id for each in antecedent.chosen]
    return same and pronoun.determiner == "pronoun"
