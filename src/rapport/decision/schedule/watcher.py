"""Takes each entry from waiting, through its checks, to the agenda."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from rapport.core.names import person_id
from rapport.core.statements import Statement
from rapport.core.timing import ANYONE, RETURNS
from rapport.decision.goals.autonomous import AutonomousGoals
from rapport.decision.hold import Hold
from rapport.decision.outputs import GroundRequest, Outbox
from rapport.decision.schedule.entries import Entry, Timetable
from rapport.decision.schedule.questions import OpenQuestion, Questions
from rapport.decision.schedule.release import for_now, reread
from rapport.decision.schedule.reminding import Reminding
from rapport.decision.schedule.truth import Presence, due_of, truth_of
from rapport.decision.schedule.wording import ScheduleWording
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.beliefs import Beliefs
from rapport.language.time_words import time_words

WARNING = 8.0  # s from announcing a motion to beginning it, of which the words take about three

_OVERDUE = 30.0  # s after its time from which a motion would be a surprise
_STALE = 86400.0  # s after which that is so of one that waits for a word or a condition
_GROUNDING = 10.0  # s
_REREAD = 2.0  # s between two groundings of a condition
_REQUEST = "/due-"  # in the id of such a grounding


@dataclass
class Watcher:
    _table: Timetable
    _agenda: Agenda
    _beliefs: Beliefs
    _hold: Hold
    _outbox: Outbox
    _autonomy: AutonomousGoals
    _presence: Presence
    _wording: ScheduleWording
    _questions: Questions
    _release: Callable[[Statement, float], None]
    _warns: bool

    def __post_init__(self) -> None:
        self._reminding = Reminding(self._table, self._presence, self._wording)
        self._asked: dict[str, tuple[Entry, str]] = {}  # by request: the entry, and its phase then
        self._serial = 0

    def wake_at(self, entry: Entry) -> float | None:
        progress = entry.progress
        if progress.phase == "waiting" and entry.trigger.kind in ("state", "exists"):
            return progress.since + _REREAD if progress.room != self._room() else None
        waits = {"reading": _GROUNDING, "announced": WARNING}.get(progress.phase)
        return entry.due if waits is None else progress.since + waits

    def on_grounded(self, statement: Statement) -> bool:
        """False if it is no reading of an entry."""
        entry, phase = self._asked.pop(statement.utterance.id, (None, ""))
        if entry and entry.progress.phase == phase:
            entry.progress.reading = statement
        return _REQUEST in statement.utterance.id

    def advance(self, entry: Entry, free: bool, now: float) -> None:
        """`free` is that no question is open."""
        progress = entry.progress
        entry.speaker = self._presence.id_of(entry.speaker)
        arrived = self._arrivals(entry)
        if progress.phase == "running":
            self._follow_up(entry, now)
        if entry.after is not None or (entry.suspended and not entry.reminder):
            return
        if (
            entry.trigger.mode == "until"
            and progress.phase == "waiting"
            and not self._autonomy.leader
        ):
            self._give_up(entry)  # something else has ended what it was to end
            return
        if progress.phase == "waiting" and self._has_come(entry, arrived, now):
            self._ripen(entry, now)
        if entry.reminder:
            if progress.phase == "ripe":
                self._reminding.deliver(entry, arrived, now)
            return
        if progress.phase == "ripe" and entry.trigger.mode == "until":
            self._autonomy.leader = None
        if progress.phase == "ripe" and not entry.orders:
            if entry.trigger.kind:
                self._wording.tell(entry, "report", f"{entry.trigger.mode}_over")
            self._finish(entry, now)
        elif progress.phase in ("ripe", "reading", "announced"):
            if free and (progress.prompt or not self._agenda.orders):
                self._begin(entry, now)
            elif progress.phase != "ripe":
                entry.enter("ripe", now)
                progress.reading = None

    def _arrivals(self, entry: Entry) -> set[str]:
        before, entry.progress.present = entry.progress.present, self._presence.in_sight
        if before is None:
            return set()
        return self._presence.in_sight - set(map(self._presence.id_of, before))

    def _has_come(self, entry: Entry, arrived: set[str], now: float) -> bool:
        trigger, progress = entry.trigger, entry.progress
        if entry.due is not None:
            return now >= entry.due - 1e-6
        if trigger.kind == "arrival" and trigger.value == RETURNS:
            return entry.speaker in arrived
        if trigger.kind == "arrival" and trigger.value == ANYONE:
            return bool(arrived)
        if trigger.kind == "arrival":
            id = person_id(trigger.value)
            return id in arrived or self._presence.is_listening(id, now)
        if trigger.kind in ("state", "exists") and entry.trigger_at is not None:
            condition = reread(entry, entry.trigger_at, self._beliefs)
            progress.reading = None
            if condition and truth_of(condition, self._beliefs):
                return True
            rested = progress.room is None or abs(now - progress.since) >= _REREAD - 1e-6
            if rested and progress.room != self._room():
                progress.room, progress.since = self._room(), now
                self._ground(entry)
        return not trigger.kind

    def _ripen(self, entry: Entry, now: float) -> None:
        late = now - entry.given_at > _STALE if entry.due is None else now - entry.due > _OVERDUE
        entry.ask_first |= late
        entry.enter("ripe", now)

    def _begin(self, entry: Entry, now: float) -> None:
        progress, tell = entry.progress, partial(self._wording.tell, entry)
        if progress.phase == "announced":
            if now < progress.since + WARNING - 1e-6:
                return
            entry.enter("ripe", now)
            progress.prompt, progress.reading = True, None
        if progress.reading is None:
            if progress.phase == "ripe":
                entry.enter("reading", now)
                self._ground(entry)
            elif now >= progress.since + _GROUNDING - 1e-6:
                self._suspend(entry)
            return
        words = self._wording.what(entry)
        if (statement := for_now(entry, self._beliefs)) is None:
            self._give_up(entry)
        elif not self._passes_guard(entry, now):
            return
        elif entry.ask_first:
            tell("question", "ask_overdue", words=words)
            self._ask(entry, partial(self._suspend, entry), now)
        elif self._warns and not progress.prompt:
            tell("report", "about_to", words=words)
            entry.enter("announced", now)
        else:
            entry.enter("running", now)
            self._release(statement, now)

    def _passes_guard(self, entry: Entry, now: float) -> bool:
        """Says whether its "if" holds, does not, or cannot be told."""
        if entry.guard_at is None:
            return True
        condition, truth = reread(entry, entry.guard_at, self._beliefs), None
        if condition and condition.topic == "arrival":
            truth = self._presence.is_here(condition.state, entry.speaker)
            truth = None if truth is None else truth != condition.negated
        elif condition:
            truth = truth_of(condition, self._beliefs)
        (fact, unless), tell = self._wording.fact(entry), partial(self._wording.reply, entry)
        if truth is None and not entry.progress.approved:
            tell("question", "condition_unknown", fact=fact, words=self._wording.what(entry))
            self._ask(entry, partial(self._give_up, entry), now)
            return False
        if truth is not None and not (truth and entry.progress.judged):
            tell("report", "condition_true" if truth != unless else "condition_false", fact=fact)
        entry.progress.judged = True
        if truth is not False:
            return True
        for later in self._table.successors(entry):
            if later.otherwise or later.guard_at is not None:
                later.otherwise = False
                self._start(later, entry, now)
        tell("report", "condition_unmet", words=self._wording.what(entry))
        self._table.drop(entry)
        return False

    def _ask(self, entry: Entry, on_silence: Callable[[], None], now: float) -> None:
        def approve(at: float) -> None:
            entry.ask_first = False
            entry.progress.approved = entry.progress.prompt = True
            responses = self._wording.responses
            responses.follow_up(entry.utterance, responses.addressed)

        entry.enter("ripe", now)
        entry.progress.reading = None
        self._questions.ask(OpenQuestion(entry, now, on_silence, approve))

    def _follow_up(self, entry: Entry, now: float) -> None:
        """What follows orders begins once they are done, and never if they were not."""
        id = entry.utterance.id
        if any(o.utterance.id == id and o.index in entry.orders for o in self._agenda.orders):
            return
        if f"{id}/{max(entry.orders)}" in self._outbox.achieved:
            self._finish(entry, now)
            return
        for later in self._table.successors(entry):
            self._give_up(later)
        self._table.remove(entry)

    def _finish(self, entry: Entry, now: float) -> None:
        self._table.remove(entry)
        for later in self._table.successors(entry):
            if later.otherwise:
                self._finish(later, now)
            else:
                later.progress.reading = None
                self._start(later, entry, now)

    def _start(self, entry: Entry, before: Entry, now: float) -> None:
        entry.after, entry.progress.since = None, now
        entry.ask_first |= before.ask_first
        # What follows at once needs a warning only if nothing before it had one.
        entry.progress.prompt = before.progress.prompt or before.progress.phase == "running"
        entry.progress.prompt &= not entry.trigger.kind
        if entry.trigger.kind == "pause":
            entry.due = due_of(entry.trigger, now)
        if entry.trigger.mode == "wait":
            self._hold.begin("spoken")
            self._autonomy.halt()

    def _ground(self, entry: Entry) -> None:
        self._serial += 1
        id = f"{entry.utterance.id}{_REQUEST}{self._serial}"
        self._asked = {key: each for key, each in self._asked.items() if each[0] is not entry}
        self._asked = {k: each for k, each in self._asked.items() if each[0] in self._table.entries}
        self._asked[id] = entry, entry.progress.phase
        utterance = replace(entry.utterance, id=id, speaker_id=entry.speaker, alternatives=())
        if entry.routine:  # whose phrase need be no order that the parser knows
            plain = time_words(entry.language).plain_order
            utterance = replace(utterance, text=entry.text.replace(entry.what, plain, 1))
        self._outbox.request(GroundRequest(utterance, entry.progress.context))

    def _suspend(self, entry: Entry) -> None:
        entry.suspended = entry.ask_first = True
        entry.progress.phase = "ripe"
        self._wording.tell(entry, "report", "kept_on_hold", words=self._wording.what(entry))

    def _give_up(self, entry: Entry) -> None:
        self._table.drop(entry)
        if entry.orders and not entry.otherwise:
            self._wording.tell(entry, "report", "not_scheduled", words=self._wording.what(entry))

    def _room(self) -> int:
        """Changes with whatever a condition could be about, but not with a detector's jitter."""
        things = self._beliefs.things.values()
        places = (
            (t.id, t.states, t.claimed_by, *(round(x, 1) for x in t.position)) for t in things
        )
        people = self._beliefs.interlocutors.people
        return hash((*places, *((p.id, *map(round, p.position)) for p in people)))
