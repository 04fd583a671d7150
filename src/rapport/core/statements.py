"""What an utterance was taken to mean, with every score that led there.

The files in msg/ describe each field.
"""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from rapport.core.geometry import WORLD_FRAME, Vec3
from rapport.core.room_topics import NEEDING_A_THING
from rapport.core.speech import Utterance
from rapport.core.things import Referent

REPEATED = "repeated"  # the topic that stands in for a clause that has been heard already
LISTED = "listed"  # the topic of a clause that asks for the character's answer of its `name`

ClauseKind = Literal["order", "statement", "question", "fragment", "social", "condition"]
Determiner = Literal["definite", "indefinite", "deictic", "pronoun", "all"]
Fit = Literal["sure", "ambiguous", "substitute", "none"]
# Why an order may not be carried out at once: it has a time or a condition; it may be no order, or
# not for the robot; some of its words were not read; its amount was not.
Reservation = Literal["later", "unsure", "unread", "amount"]


@dataclass(frozen=True)
class Score:
    """One axis of a utility: its value from 0 to 1, and how much it counts."""

    name: str
    value: float = 0.0
    weight: float = 1.0


@dataclass(frozen=True)
class Meaning:
    """A word as a set of WordNet senses, and the authored concept that is nearest to them."""

    word: str = ""
    senses: tuple[str, ...] = ()
    concept: str = ""
    scores: tuple[Score, ...] = ()
    negated: bool = False


@dataclass(frozen=True)
class Location:
    """Where a phrase says that its thing is: "on" "the table"."""

    relation: str
    text: str = ""
    landmarks: tuple[Referent, ...] = ()
    negated: bool = False


@dataclass(frozen=True)
class Candidate:
    referent: Referent
    score: float
    axes: tuple[Score, ...] = ()


@dataclass(frozen=True)
class Reference:
    """A noun phrase, and what in memory it may stand for."""

    text: str = ""
    noun: Meaning = Meaning()
    predicates: tuple[Meaning, ...] = ()
    locations: tuple[Location, ...] = ()
    determiner: Determiner = "definite"
    count: int = 1
    fit: Fit = "none"
    chosen: tuple[Referent, ...] = ()
    rivals: tuple[Referent, ...] = ()
    question: str = ""
    candidates: tuple[Candidate, ...] = ()

    @property
    def best(self) -> Referent | None:
        return self.chosen[0] if self.chosen else None

    @property
    def confirmed(self) -> "Reference | None":
        """What a yes makes of it, if its question is about one thing: "do you mean the cup?"."""
        return replace(self, fit="sure", rivals=(), question="") if len(self.rivals) == 1 else None


@dataclass(frozen=True)
class Clause:
    """One order, statement, question, bare description or social remark."""

    kind: ClauseKind
    text: str = ""
    act: str = ""
    topic: str = ""
    verb: Meaning = Meaning()
    object: Reference | None = None
    target: Reference | None = None
    relation: str = ""
    state: str = ""
    direction: str = ""
    amount: float | None = None
    name: str = ""
    negated: bool = False
    correction: bool = False

    @property
    def forbids(self) -> bool:
        return self.kind == "order" and self.negated

    @property
    def reservation(self) -> Reservation | None:
        """An order carries it as its `topic`, with the words in question as its `name`."""
        return next((each for each in get_args(Reservation) if each == self.topic), None)


@dataclass(frozen=True)
class Statement:
    """An understood utterance. No clauses means that nothing in it could be read."""

    utterance: Utterance
    clauses: tuple[Clause, ...] = ()
    stamp: float = 0.0
    problem: str = ""
    polite: bool = False
    frame: str = WORLD_FRAME


@dataclass(frozen=True)
class Context:
    """What the conversation so far lends to the next utterance."""

    focus: tuple[Referent, ...] = ()
    place: Referent | None = None
    among: tuple[Referent, ...] = ()
    excluded: tuple[str, ...] = ()
    weights: tuple[Score, ...] = ()


@dataclass(frozen=True)
class Step:
    """A clause in short: what was asked, not the plan for it."""

    act: str
    object: str = ""
    target: str = ""
    spot: Vec3 | None = None
    state: str = ""
    direction: str = ""
    count: int = 1
    negated: bool = False


def passed_over(clause: Clause) -> Clause:
    """What stands in for a clause that is not to be taken in, so that others keep their places."""
    return Clause("social", clause.text, topic=REPEATED)


def tells_of_a_thing(clause: Clause) -> bool:
    """Whether it says that a thing exists or where it is, as "it is dark in here" does not."""
    named = clause.object is not None and bool(clause.object.noun.word or clause.object.best)
    return clause.kind == "statement" and clause.topic in ("exists", "located") and named


def lacks_answer(clause: Clause) -> bool:
    """Whether it is a question that neither the character nor the memory can answer."""
    if clause.kind != "question":
        return False
    found = clause.object is not None and clause.object.fit in ("sure", "ambiguous")
    about_a_thing = clause.topic in (
        "where",
        "exists",
        "what",
        "state",
        "distance",
        *NEEDING_A_THING,
    )
    return clause.topic == "other" or (about_a_thing and not found)


def steps_of(statement: Statement) -> tuple[Step, ...]:
    """One step for each order, statement and question that has an act, in spoken order."""
    return tuple(_step(clause) for clause in statement.clauses if clause.act)


def question_of(statement: Statement) -> str | None:
    """What the robot would ask before it acts, if anything."""
    for clause in statement.clauses:
        for reference in (clause.object, clause.target):
            if reference and reference.question:
                return reference.question
    return None


def _step(clause: Clause) -> Step:
    thing = clause.object.best if clause.object else None
    target = clause.target.best if clause.target else None
    spots = [each.position for each in (target, thing) if each and each.kind == "spot"]
    return Step(
        act=clause.act,
        object=thing.id if thing else "",
        target=target.id if target else "",
        spot=spots[0] if spots else None,
        state=clause.state,
        direction=clause.direction,
        count=clause.object.count if clause.object else 1,
        negated=clause.negated,
    )
