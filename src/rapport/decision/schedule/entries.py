"""What waits: one entry for each reminder, and for each run of orders that share a time."""

from collections import deque
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from rapport.core.errands import MAX_MESSAGE
from rapport.core.feelings import Forget
from rapport.core.names import ids_for, mentions
from rapport.core.skills import Role
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Context, Statement
from rapport.core.timing import Condition
from rapport.language.tokens import MAX_TEXT

MAX_WAITING = 20
MAX_AHEAD = 8 * 86400.0  # s, so that each weekday is within it

# `unclear` until its questions are answered; `ripe` once its time has come; `reading` while its
# words are grounded again; `announced` while a stop may yet come; `running` once on the agenda.
Phase = Literal["unclear", "waiting", "ripe", "reading", "announced", "running"]
Slot = tuple[int, Role]  # a clause's place in its utterance, and one of its roles

_Text = Annotated[str, Field(max_length=2 * MAX_TEXT)]
_Time = Annotated[float, Field(ge=0, lt=4e9)]  # s


class Reminder(BaseModel):
    text: str = Field(max_length=MAX_MESSAGE)
    link: _Text = ""  # to, that, about or of
    name: _Text = ""  # of whom to remind; empty for the speaker


class Meant(BaseModel):
    """The things that a phrase stood for. `pinned`: its words alone would not find them again."""

    at: int
    role: Role
    ids: tuple[_Text, ...]
    pinned: bool = False


@dataclass
class Progress:
    """What an entry does not keep over a restart."""

    phase: Phase = "waiting"
    since: float = 0.0  # when that phase began
    utterance: Utterance | None = None
    context: Context = field(default_factory=Context)
    clauses: dict[int, Clause] = field(default_factory=dict)  # as they were given, by place
    reading: Statement | None = None  # the latest grounding of its words
    room: int | None = None  # a hash of the things at that grounding
    present: set[str] | None = None  # who was in sight at the last look
    prompt: bool = False  # someone has just asked for it, so it needs no warning
    approved: bool = False  # they have said yes, whatever its condition
    judged: bool = False  # it has said that its condition holds
    told_at: float | None = None  # when a reminder was called out, or said to be on hold


class Entry(BaseModel):
    """All numbers but its own are places of clauses in the utterance `text`."""

    model_config = ConfigDict(allow_inf_nan=False)

    number: int
    text: _Text
    language: _Text
    speaker: _Text
    speaker_name: _Text = ""
    given_at: _Time = 0.0
    what: _Text = ""  # the words of its orders
    orders: dict[int, _Text] = Field(default_factory=dict)  # each with its act
    meant: list[Meant] = Field(default_factory=list)
    routine: _Text = ""  # the one that `what` asks for
    reminder: Reminder | None = None
    trigger: Condition = Condition()
    trigger_at: int | None = None
    trigger_words: _Text = ""
    due: _Time | None = None
    guard_at: int | None = None
    guard_words: _Text = ""
    otherwise: bool = False
    after: int | None = None  # the number of the entry that must be done first
    suspended: bool = False
    ask_first: bool = False  # it makes no motion without a yes
    _progress: Progress = PrivateAttr(default_factory=Progress)

    @property
    def progress(self) -> Progress:
        return self._progress

    @property
    def utterance(self) -> Utterance:
        kept = Utterance(self.text, f"kept-{self.number}", language=self.language)
        return self._progress.utterance or kept

    def enter(self, phase: Phase, now: float) -> None:
        self._progress.phase, self._progress.since = phase, now

    def concerns(self, request: Forget) -> bool:
        """Whether it was given by that person, or speaks of them."""
        person = request.person
        named = self.speaker in ids_for(person) or mentions(
            f"{self.speaker_name}. {self.text}", person
        )
        return request.everything or named


class Timetable:
    """The entries, oldest first."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.clock_at: float | None = None  # the time when they were last looked at
        self.forgotten: deque[Forget] = deque(maxlen=MAX_WAITING)  # until the files have followed
        self._serial = 0

    @property
    def waiting(self) -> list[Entry]:
        return [each for each in self.entries if each.progress.phase != "running"]

    def next_number(self) -> int:
        self._serial = max([self._serial, *(each.number for each in self.entries)]) + 1
        return self._serial

    def successors(self, entry: Entry) -> list[Entry]:
        return [each for each in self.entries if each.after == entry.number]

    def remove(self, entry: Entry) -> None:
        self.entries = [each for each in self.entries if each is not entry]

    def drop(self, entry: Entry) -> None:
        """With all that was to follow it."""
        self.remove(entry)
        for each in self.successors(entry):
            self.drop(each)

    def forget(self, request: Forget) -> None:
        self.forgotten.append(request)
        for entry in [each for each in self.entries if each.concerns(request)]:
            self.drop(entry)
