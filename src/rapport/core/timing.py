"""How a statement says when its orders are to be carried out.

A clause of kind `condition` has its mode as its verb's concept, and its kind as its `topic`. The
orders that it governs have the topic `later`, and the same `name` as it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rapport.core.skills import skill_table
from rapport.core.statements import Clause

# `wait` is `when` with the robot standing still, and `until` is `when` with an end to following.
# `last` puts orders behind the others of their utterance, as "before you ..." does.
Mode = Literal["when", "wait", "until", "if", "otherwise", "last"]
# A `delay` counts from the words, and a `pause` from the end of the orders before it.
# A `day` is a clock time that still lacks its hour: "tomorrow", "this evening".
Kind = Literal["", "delay", "pause", "clock", "day", "signal", "arrival", "state", "exists"]

REMIND = "remind"
LIST, CANCEL = "waiting", "cancel"  # topics of conditions that speak of what already waits
RETURNS, ANYONE = "speaker", ""  # whose arrival it is, where no name is said


@dataclass(frozen=True)
class Condition:
    """`value` is the word of a signal, the name of who arrives, or a thing's state.

    For a clock, `seconds` count from midnight, and `value` is "either" if it may be 12 h later.
    """

    mode: Mode = "when"
    kind: Kind = ""
    seconds: float = 0.0
    value: str = ""
    day: str = ""  # today, tomorrow or a weekday
    negated: bool = False


@dataclass
class Stage:
    """Orders that share a time. All numbers are places of clauses in the statement."""

    name: str
    orders: list[int] = field(default_factory=list)
    trigger: int | None = None
    guard: int | None = None  # an "if", which is judged once the trigger has come


def changeable_states() -> set[str]:
    """Those that some skill adds or removes, so that a thing has them only if it is known to."""
    return {state for skill in skill_table().values() for state in (*skill.adds, *skill.removes)}


def condition_of(clause: Clause) -> Condition:
    mode, kind, seconds = clause.verb.concept, clause.topic, clause.amount or 0.0
    return Condition(mode, kind, seconds, clause.state, clause.direction, clause.negated)  # type: ignore[arg-type]


def is_timed(clauses: Sequence[Clause]) -> bool:
    """Whether they have times or conditions, all of which the robot can watch."""
    return any(each.kind == "condition" and each.verb.concept for each in clauses)


def is_deferred(clause: Clause) -> bool:
    """Whether it is for later. A count is a question, whose topic is taken, so its name tells."""
    if clause.kind == "question":
        return clause.topic in ("count", "who") and bool(clause.name)
    return clause.kind == "order" and clause.reservation == "later"


def stages_of(clauses: Sequence[Clause]) -> list[Stage]:
    """Those that are not for now, in the order in which they are to happen."""
    stages: list[Stage] = []
    for at, clause in enumerate(clauses):
        governs = clause.kind == "condition" and bool(clause.verb.concept)
        if not (governs or is_deferred(clause)):
            continue
        role = "guard" if clause.verb.concept in ("if", "otherwise") else "trigger"
        taken = governs and stages and getattr(stages[-1], role) is not None
        if not stages or stages[-1].name != clause.name or taken:
            stages.append(Stage(clause.name))
        if governs:
            setattr(stages[-1], role, at)
        else:
            stages[-1].orders.append(at)
    return stages
