"""Words about what waits: its signal, and to list, cancel or resume it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from rapport.core.names import person_id
from rapport.core.statements import Clause, Statement
from rapport.core.things import PERSON
from rapport.core.timing import CANCEL, LIST, RETURNS
from rapport.decision.dialogue.confirmation import remarks_in
from rapport.decision.dialogue.reservations import forbids
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.schedule.entries import Entry, Timetable
from rapport.decision.schedule.intake import Intake
from rapport.decision.schedule.questions import OpenQuestion, Questions, is_sure
from rapport.decision.schedule.wording import ScheduleWording
from rapport.decision.settings import DecisionSettings
from rapport.language.grammar import grammar_of
from rapport.language.time_words import Sentence

_MOST_LISTED = 5


@dataclass
class Requests:
    _settings: DecisionSettings
    _table: Timetable
    _responses: ResponseGenerator
    _wording: ScheduleWording
    _questions: Questions
    _intake: Intake

    def hears(self, statement: Statement, asked: bool, working: bool, now: float) -> bool:
        """True if nothing more is to be done about the words.

        `asked` is that the dialogue awaits an answer, and `working` that orders are under way.
        """
        utterance, intake = statement.utterance, self._intake
        speaker, clauses = utterance.speaker_id or PERSON, statement.clauses
        recent = abs(now - intake.latest_at) < self._settings.answer_within
        latest = [each for each in intake.latest if recent and each in self._table.waiting]
        if not all(each.topic in ("thanks", "yes") or each.name == "repeat" for each in clauses):
            intake.latest = []
        for clause in (each for each in clauses if each.kind == "condition"):
            if clause.topic == LIST:
                return self._list(speaker, now)
            if clause.topic == CANCEL:
                return self._cancel(clause, statement, now)
        if not self._table.waiting:
            return False
        said = Sentence(utterance.text, utterance.language)
        self._heed_bans(clauses, now)
        if latest and self._corrects(latest, statement, said, now):
            return not (working or any(each.kind == "order" for each in clauses))
        if asked:  # a yes or a description is the answer, even if it is also a signal
            answers = any(each.kind in ("social", "fragment") for each in clauses)
            return not answers and self._signals(statement, said, now)
        if said.whole("cancel_that") and not working:
            return self._cancel(Clause("condition", state="any"), statement, now)
        if found := said.whole("cancel_named"):  # but not "cancel my booking"
            words = said.between(found.slots["words"].start, found.slots["words"].stop)
            if self._named(self._own(speaker), words, utterance.language, now):
                return self._cancel(Clause("condition", state="any", name=words), statement, now)
        return self._signals(statement, said, now) or self._resumes(statement, said, now)

    def _own(self, speaker: str) -> list[Entry]:
        """Another's reminders are their own affair. Its motions are everybody's."""
        return [
            each
            for each in self._table.waiting
            if not each.reminder or speaker in (each.speaker, person_id(each.reminder.name))
        ]

    def _described(self, entries: Sequence[Entry], now: float) -> str:
        words = [self._wording.describe(each, now) for each in entries[:_MOST_LISTED]]
        if more := len(entries) - len(words):
            words.append(self._responses.wording("waiting_more", count=str(more)))
        return "; ".join(words)

    def _list(self, speaker: str, now: float) -> bool:
        own, wording = self._own(speaker), self._responses.wording
        parts = [wording("waiting", "waiting_nothing", words=self._described(own, now))]
        if others := len(self._table.waiting) - len(own):
            parts.append(wording("waiting_others", count=str(others)))
        if any(each.suspended for each in own):
            parts.append(wording("suspended"))
        self._responses.say_text("answer", " ".join(parts))
        self._intake.latest, self._intake.latest_at = own if len(own) == 1 else [], now
        return True

    def _cancel(self, clause: Clause, statement: Statement, now: float) -> bool:
        utterance = statement.utterance
        kinds = {"reminder": (True,), "reminders": (True,), "order": (False,)}
        own = self._own(utterance.speaker_id or PERSON)
        own = [e for e in own if bool(e.reminder) in kinds.get(clause.state, (True, False))]
        every = clause.state in ("all", "reminders")
        own = [e for e in own if every or not any(e.after == each.number for each in own)]
        meant = self._named(own, clause.name, utterance.language, now) if clause.name else own
        if not own:
            if clause.state not in ("all", "order"):
                self._responses.say("answer", "nothing_to_cancel")
        elif not is_sure(statement, self._settings) and any(each.reminder for each in own):
            self._responses.say("question", "say_again")
        elif every or len(meant) == 1:
            self._drop(meant, now)
        else:
            self._ask_which(meant or own, now)
        # "Cancel everything" also ends what is under way.
        return clause.state != "all" and (bool(own) or clause.state != "order")

    def _ask_which(self, entries: list[Entry], now: float) -> None:
        def keep() -> None:
            self._responses.say("report", "nothing_cancelled")

        self._responses.say("question", "ask_cancel_which", words=self._described(entries, now))
        only = (lambda at: self._drop(entries, at)) if len(entries) == 1 else None
        answer = partial(self._choose, entries)
        self._questions.ask(OpenQuestion(entries[0], now, keep, only, answer, keep))

    def _choose(self, entries: list[Entry], statement: Statement, now: float) -> bool:
        text, language = statement.utterance.text, statement.utterance.language
        every = Sentence(text, language).whole("all")
        meant = entries if every else self._named(entries, text, language, now)
        if not every and (len(meant) != 1 or statement.utterance.text.rstrip().endswith("?")):
            return False
        self._drop(meant, now)
        return True

    def _named(self, entries: list[Entry], text: str, language: str, now: float) -> list[Entry]:
        """By their place in the list, or else those that share most words with the text."""
        table, said = grammar_of(language).function_words, Sentence(text, language)
        for word in text.lower().replace(".", " ").split():
            rank = int(table.get(word, {}).get("ordinal", 0))
            if rank and abs(rank) <= len(entries):
                return [entries[rank - 1 if rank > 0 else rank]]
        words = {w for w in said.plain if w.isdigit() or (w.isalpha() and w not in table)}

        def shared(entry: Entry) -> int:
            own = f"{entry.text} {self._wording.describe(entry, now)}".replace(":", " ")
            return len(words & set(Sentence(own, entry.language).plain))

        most = max(map(shared, entries), default=0)
        return [each for each in entries if most and shared(each) == most]

    def _drop(self, entries: Sequence[Entry], now: float) -> None:
        self._responses.say("accept", "cancelled", words=self._described(entries, now))
        for entry in entries:
            self._table.drop(entry)

    def _heed_bans(self, clauses: Sequence[Clause], now: float) -> None:
        """ "Don't take the cup" also holds for later. From before a restart it would ask anyway."""
        bans = [each for each in clauses if each.forbids and each.act != "stop"]
        banned = [
            entry
            for entry in self._table.waiting
            for orders in [[c for c in entry.progress.clauses.values() if c.kind == "order"]]
            if any(forbids(ban, order) for ban in bans for order in orders)
        ]
        if banned:
            self._drop(banned, now)

    def _corrects(
        self, latest: list[Entry], statement: Statement, said: Sentence, now: float
    ) -> bool:
        """ "No", "never mind" or "no, at nine", just after it has said what it will do."""
        remarks = set(remarks_in(statement.clauses))
        corrects = remarks & {"no", "never_mind"} or any(c.correction for c in statement.clauses)
        corrects = corrects or any(said.match("retime", at) for at in range(len(said)))
        if not corrects or "introduction" in remarks:
            return False
        timed = len(latest) == 1 and latest[0].trigger.kind in ("clock", "delay")
        sure = is_sure(statement, self._settings)
        retimed = timed and sure and self._intake.retime(latest[0], statement, now)
        if not retimed and (alive := [each for each in latest if each in self._table.entries]):
            self._drop(alive, now)
        return True

    def _signals(self, statement: Statement, said: Sentence, now: float) -> bool:
        """Only the word of whoever asked, and only by itself."""
        speaker = statement.utterance.speaker_id or PERSON
        meant = [
            each
            for each in self._table.waiting
            if (each.speaker, each.after, each.progress.phase) == (speaker, None, "waiting")
            and _is_signal(each, said)
        ]
        if not meant:
            return False
        if all(each.suspended for each in meant):
            self._responses.say("report", "suspended")
            return True
        doubted = any(each.reservation == "unsure" for each in statement.clauses)
        for entry in (each for each in meant if not each.suspended):
            entry.enter("ripe", now)
            entry.progress.prompt = True
            entry.ask_first |= doubted or not is_sure(statement, self._settings)
            self._responses.follow_up(entry.utterance, statement.utterance)
        return True

    def _resumes(self, statement: Statement, said: Sentence, now: float) -> bool:
        held = [each for each in self._table.waiting if each.suspended]
        if not (held and said.whole("resume")):
            return False
        if not is_sure(statement, self._settings) or any(
            each.reservation == "unsure" and each.act for each in statement.clauses
        ):
            self._responses.say("question", "say_again")
            return True
        for entry in held:
            entry.suspended, entry.progress.told_at = False, None
        own = [e for e in self._own(statement.utterance.speaker_id or PERSON) if e in held]
        ahead = [each for each in own if each.due is None or each.due > now]
        self._responses.say("accept", "resumed", "resumed_bare", words=self._described(ahead, now))
        return True


def _is_signal(entry: Entry, said: Sentence) -> bool:
    trigger = entry.trigger
    if trigger.kind == "arrival":
        return trigger.value == RETURNS and said.whole("is_back") is not None
    if trigger.kind != "signal":
        return False
    words = " ".join(word for word in trigger.value.split() if word.isalnum())
    return said.whole((words,) if words else "go_words") is not None
