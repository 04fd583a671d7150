"""A wizard's interventions, and a study's trials. The files in msg/ describe each field."""

from dataclasses import dataclass
from typing import Literal, get_args

from rapport.core.feelings import Mood
from rapport.core.speech import Line
from rapport.core.tasks import Task

WIZARD = "wizard"

InterventionKind = Literal[
    "hold",
    "take_over",
    "hand_back",
    "approve",
    "veto",
    "transcript",
    "referent",
    "order",
    "say",
    "gesture",
    "mood",
]
Mode = Literal["auto", "holding", "manual"]
MODES: tuple[Mode, ...] = get_args(Mode)
MarkKind = Literal["start", "success", "failure", "skip", "end", "misunderstanding", "note"]
MARK_KINDS: tuple[MarkKind, ...] = get_args(MarkKind)


def is_wizards(utterance_id: str) -> bool:
    """Whether the words are the wizard's: a corrected transcript, an order or a line."""
    return utterance_id.startswith(f"{WIZARD}-")


def is_wizards_order(utterance_id: str) -> bool:
    return utterance_id.startswith(f"{WIZARD}-order-")


@dataclass(frozen=True)
class Intervention:
    kind: InterventionKind
    text: str = ""
    act_id: str = ""
    utterance_id: str = ""
    wrong: str = ""
    object: str = ""
    mood: Mood | None = None
    stamp: float = 0.0


@dataclass(frozen=True)
class Oversight:
    mode: Mode = "auto"
    act_id: str = ""
    cause: str = ""
    lines: tuple[Line, ...] = ()
    plan: tuple[Task, ...] = ()
    stamp: float = 0.0


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    trial: str = ""
    text: str = ""
    stamp: float = 0.0


@dataclass(frozen=True)
class StudyState:
    study: str = ""
    participant: str = ""
    condition: str = ""
    trial: str = ""
    instructions: str = ""
    running: bool = False
    number: int = 0
    total: int = 0
    lines: tuple[str, ...] = ()
    stamp: float = 0.0
