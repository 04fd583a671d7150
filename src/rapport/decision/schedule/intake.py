"""Makes entries of what is asked for later, asks what is unclear in them, and says them back."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from rapport.core.errands import means_person, message_of, name_in
from rapport.core.names import person_id
from rapport.core.routines import ROUTINE
from rapport.core.skills import ROLES, Role
from rapport.core.statements import Clause, Reference, Statement, passed_over
from rapport.core.things import PERSON, SPEAKER
from rapport.core.timing import (
    REMIND,
    Stage,
    condition_of,
    is_deferred,
    is_timed,
    stages_of,
)
from rapport.decision.dialogue.confirmation import agrees
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.schedule.entries import (
    MAX_AHEAD,
    MAX_WAITING,
    Entry,
    Meant,
    Reminder,
    Slot,
    Timetable,
)
from rapport.decision.schedule.questions import OpenQuestion, Questions
from rapport.decision.schedule.retiming import new_time
from rapport.decision.schedule.truth import due_of
from rapport.decision.schedule.wording import ScheduleWording
from rapport.decision.settings import DecisionSettings
from rapport.language.time_words import Sentence


@dataclass
class Intake:
    _settings: DecisionSettings
    _table: Timetable
    _responses: ResponseGenerator
    _discourse: DiscourseState
    _wording: ScheduleWording
    _questions: Questions

    def __post_init__(self) -> None:
        self.latest: list[Entry] = []  # what it has just spoken of, which "that" then means
        self.latest_at = 0.0

    def take(self, statement: Statement, first: int, now: float) -> Statement:
        """Returns what is left of it for now."""
        clauses = statement.clauses
        if not (is_timed(clauses) or any(each.act == REMIND for each in clauses)):
            return statement
        stages = [s for s in stages_of(clauses) if min(_places(s)) >= first]
        prompt = [at for at, c in enumerate(clauses) if at >= first and _is_for_now(c)]
        self._responses.address(statement.utterance)
        entries = self._entries(statement, Stage("", prompt), stages, now)
        added = [each for each in entries if each.progress.phase != "running"]
        if fits := self._fits(added, now):
            self._table.entries += entries
            self.latest, self.latest_at = added, now
            for clause in (c for c in clauses if c.kind == "order" and c.act != REMIND):
                self._discourse.focus_on(clause)
            self._say_back(entries, now)
        rest = (
            passed_over(c) if _is_for_later(c) or (_is_for_now(c) and not fits) else c
            for c in clauses
        )
        return replace(statement, clauses=tuple(rest))

    def ask(self, entry: Entry, now: float) -> None:
        """About an entry that is unclear."""
        responses, give_up = self._responses, partial(self._give_up, entry)
        responses.address(entry.utterance)
        if (slot := self._unclear(entry)) is None:
            words = quoted(entry.trigger_words)
            responses.say("question", "ask_hour" if entry.trigger.kind else "ask_when", words=words)
            self._questions.ask(
                OpenQuestion(entry, now, give_up, answer=partial(self.retime, entry))
            )
            return
        clause = entry.progress.clauses[slot[0]]
        asked = getattr(clause, slot[1]) or Reference()
        if _is_unknown(asked):
            responses.say("question", "ask_unknown", words=quoted(asked.text))
            self._questions.ask(OpenQuestion(entry, now, give_up, partial(self._allow, entry)))
            return
        if asked.question:
            for rival in asked.rivals:
                responses.mention(rival)
            responses.say_text("question", asked.question)
        else:
            responses.say("question", f"ask_{slot[1]}_{clause.act}", f"ask_{slot[1]}")
        answer = partial(self._fill, entry, slot)
        self._questions.ask(OpenQuestion(entry, now, give_up, answer=answer, among=asked.rivals))

    def retime(self, entry: Entry, statement: Statement, now: float) -> bool:
        """True if the words are only a time, which it then has."""
        if (trigger := new_time(statement.utterance, entry)) is None:
            return False
        changed = entry.model_copy(update={"trigger": trigger, "due": due_of(trigger, now)})
        if self._is_in_reach(changed, now):
            entry.trigger, entry.due, entry.trigger_at = trigger, changed.due, None
            self._settle(entry, now)
        elif entry.progress.phase != "unclear":
            self._table.drop(entry)  # the old time is not wanted either
        return True

    def _entries(
        self, statement: Statement, prompt: Stage, stages: list[Stage], now: float
    ) -> list[Entry]:
        entries = [self._entry(statement, each, now) for each in (prompt, *stages) if _places(each)]
        if prompt.orders:
            entries[0].enter("running", now)
        moving = [each for each in entries if not each.reminder]
        for before, entry in pairwise(moving):
            if entry.trigger.mode != "when" or entry.trigger.kind in ("", "pause"):
                entry.after = before.number
        for entry in entries:
            kind = entry.trigger.kind
            if kind in ("clock", "delay") or (kind == "pause" and entry.after is None):
                entry.due = due_of(entry.trigger, now)
            if entry.progress.phase != "running" and self._needs_asking(entry):
                entry.enter("unclear", now)
        return entries

    def _entry(self, statement: Statement, stage: Stage, now: float) -> Entry:
        utterance, clauses = statement.utterance, statement.clauses
        speaker = utterance.speaker_id or PERSON
        entry = Entry(
            number=self._table.next_number(),
            text=utterance.text,
            language=utterance.language,
            speaker=speaker,
            speaker_name=self._responses.name_of(speaker),
            given_at=max(now, 0.0),
        )
        for at in stage.orders:
            if clauses[at].act == REMIND:
                entry.reminder = _reminder(clauses[at], speaker)
            else:
                entry.orders[at] = clauses[at].act
        if stage.trigger is not None:
            entry.trigger, entry.trigger_at = condition_of(clauses[stage.trigger]), stage.trigger
            entry.trigger_words = clauses[stage.trigger].text
        if stage.guard is not None:
            entry.otherwise = condition_of(clauses[stage.guard]).mode == "otherwise"
            entry.guard_at = None if entry.otherwise else stage.guard
            entry.guard_words = clauses[stage.guard].text
        orders = [clauses[at] for at in entry.orders]
        entry.routine = next((each.state for each in orders if each.act == ROUTINE), "")
        # The time may stand within an order: "tell Kim at eight that ...".
        within = f" {entry.trigger_words} " if entry.trigger_words else " "
        entry.what = self._responses.listing([c.text.replace(within, " ", 1) for c in orders])
        progress = entry.progress
        progress.utterance, progress.context = utterance, self._discourse.context
        progress.clauses = {at: clauses[at] for at in _places(stage) if clauses[at].act != REMIND}
        progress.prompt, progress.since = _is_prompt(entry), now
        progress.reading = statement if progress.prompt else None
        for at, clause in progress.clauses.items():
            for role in ROLES:
                _note(entry, (at, role), getattr(clause, role))
        return entry

    def _fits(self, added: list[Entry], now: float) -> bool:
        if len(self._table.waiting) + len(added) > MAX_WAITING:
            self._responses.say("cannot", "too_many_waiting", count=str(MAX_WAITING))
            return False
        return all(self._is_in_reach(each, now) for each in added)

    def _is_in_reach(self, entry: Entry, now: float) -> bool:
        if entry.trigger.kind == "clock" and entry.due is None:
            self._responses.say("cannot", "time_passed")
        elif entry.trigger.kind != "clock" and entry.trigger.seconds > MAX_AHEAD:
            self._responses.say("cannot", "too_far_ahead", count=f"{MAX_AHEAD / 86400:.0f}")
        else:
            return True
        return False

    def _say_back(self, entries: list[Entry], now: float) -> None:
        """A condition that is judged at once is answered by its verdict."""
        told = [each for each in entries if each.progress.phase != "unclear"]
        if all(map(_is_prompt, told)):
            return
        words = ""
        for entry in told:
            joint = " " if entry.trigger.mode == "until" else "; "
            words += (joint if words else "") + self._wording.describe(entry, now)
        self._responses.say("accept", "scheduled", words=words)
        texts = (Sentence(e.text, e.language) for e in told if e.reminder)
        if any(said.match("repeating", at) for said in texts for at in range(len(said))):
            self._responses.say("report", "only_once")

    def _needs_asking(self, entry: Entry) -> bool:
        untimed = entry.trigger.kind == "day" or bool(entry.reminder and not entry.trigger.kind)
        return untimed or self._unclear(entry) is not None

    def _unclear(self, entry: Entry) -> Slot | None:
        for at, clause in sorted(entry.progress.clauses.items()):
            skill = self._settings.acts.get(clause.act)
            for role in ROLES:
                reference: Reference | None = getattr(clause, role)
                if reference is None:
                    needed = skill and role in skill.roles and "holding" not in skill.needs
                    given = clause.object or clause.target or clause.direction
                    if needed and not given:
                        return at, role
                elif clause.topic in ("exists", "count", "who") or (
                    means_person(reference) and not reference.rivals
                ):
                    continue
                elif reference.fit == "ambiguous" or (skill and _is_lacking(reference, entry)):
                    return at, role
        return None

    def _fill(self, entry: Entry, slot: Slot, statement: Statement, now: float) -> bool:
        said = [each for each in statement.clauses if each.kind != "social"]
        old: Reference | None = getattr(entry.progress.clauses[slot[0]], slot[1])
        if old and old.confirmed and not said and agrees(statement.clauses):
            meant = old.confirmed
        elif len(said) == 1 and said[0].kind == "fragment" and not said[0].reservation:
            meant = said[0].object or said[0].target or Reference()
        else:
            return False
        if meant.fit != "sure":
            return True  # and the question is asked again
        for each in (e for e in self._table.waiting if e.given_at == entry.given_at):
            for at, clause in each.progress.clauses.items():
                for role in ROLES:
                    it: Reference | None = getattr(clause, role)
                    same = it and old and it.determiner == "pronoun" and it.chosen == old.chosen
                    if (at, role) == slot or (same and at > slot[0]):
                        _assign(each, (at, role), meant)
        if old and old.text and meant.best:
            entry.what = entry.what.replace(old.text, meant.best.label or meant.text, 1)
        self._settle(entry, now)
        return True

    def _allow(self, entry: Entry, now: float) -> None:
        entry.progress.approved = True
        self._settle(entry, now)

    def _settle(self, entry: Entry, now: float) -> None:
        if not self._needs_asking(entry):
            entry.progress.approved = False
            entry.enter("waiting", now)
            self.latest, self.latest_at = [entry], now
            self._say_back([entry], now)

    def _give_up(self, entry: Entry) -> None:
        self._table.drop(entry)
        self._wording.tell(entry, "report", "not_scheduled", words=self._wording.what(entry))


def _places(stage: Stage) -> list[int]:
    return [at for at in (*stage.orders, stage.trigger, stage.guard) if at is not None]


def _is_for_later(clause: Clause) -> bool:
    return clause.kind == "condition" or is_deferred(clause)


def _is_for_now(clause: Clause) -> bool:
    ordered = clause.kind == "order" and clause.act != "stop" and not clause.negated
    return ordered and not _is_for_later(clause)


def _is_prompt(entry: Entry) -> bool:
    """Whether it waits for nothing but the orders before it."""
    return not (entry.trigger.kind or entry.reminder) and entry.trigger.mode != "wait"


def _is_unknown(reference: Reference) -> bool:
    described = reference.noun.word or reference.predicates
    lacking = reference.fit in ("none", "substitute")
    return lacking and bool(described) and reference.determiner != "pronoun"


def _is_lacking(reference: Reference, entry: Entry) -> bool:
    """What it has never seen may be no thing at all, so a search that is for later needs a yes."""
    if _is_unknown(reference):
        return not (entry.progress.approved or _is_prompt(entry))
    return reference.fit == "none" and not (reference.noun.word or reference.predicates)


def _reminder(clause: Clause, speaker: str) -> Reminder:
    message, target = message_of(clause), clause.target or Reference()
    own = target.best and target.best.id == SPEAKER and not target.text
    name = "" if own else name_in(target) or target.text
    name = "" if person_id(name) == speaker else name[:1].upper() + name[1:]
    return Reminder(text=message.text if message else "", link=clause.state, name=name)


def _assign(entry: Entry, slot: Slot, reference: Reference) -> None:
    at, role = slot
    entry.progress.clauses[at] = with_role(entry.progress.clauses[at], role, reference)
    _note(entry, slot, reference, answered=True)


def _note(entry: Entry, slot: Slot, reference: Reference | None, answered: bool = False) -> None:
    if reference is None or reference.fit != "sure":
        return
    pinned = answered or reference.determiner in ("pronoun", "deictic")
    if ids := tuple(each.id for each in reference.chosen if each.kind == "object"):
        entry.meant = [each for each in entry.meant if (each.at, each.role) != slot]
        entry.meant.append(Meant(at=slot[0], role=slot[1], ids=ids, pinned=pinned))


def with_role(clause: Clause, role: Role, reference: Reference) -> Clause:
    return (
        replace(clause, object=reference) if role == "object" else replace(clause, target=reference)
    )
