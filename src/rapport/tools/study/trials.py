"""The course of one sitting: which trial runs, and how each ends."""

from dataclasses import replace
from typing import Any

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.files import suggest
from rapport.core.studies import Mark, MarkKind, StudyState
from rapport.tools.study.design import ExpectedAct, Study
from rapport.tools.study.records import Attempt, EndedBy, Participant, Status

MAX_NOTE, MAX_MARKS = 2000, 1000  # characters; marks in one attempt


class Trials:
    """A sitting's trials. Each change adds to `marks`, and `over` ends the sitting."""

    def __init__(self, study: Study, participant: Participant, condition: str) -> None:
        self._study, self._scripted = study, participant.simulated
        block = next(each for each in participant.blocks if each.condition == condition)
        self._names, self._left = block.trials, list(participant.trials_left(block))
        earlier = participant.blocks[: participant.blocks.index(block)]
        self._before = sum(len(each.trials) for each in earlier)
        total = sum(len(each.trials) for each in participant.blocks)
        self._base = StudyState(study.name, participant.id, condition, total=total)
        self._wanted: list[ExpectedAct] = []
        self.attempts: list[Attempt] = []
        self.marks: list[Mark] = []
        self.over = False

    @property
    def running(self) -> Attempt | None:
        return self.attempts[-1] if self.attempts and self.attempts[-1].end is None else None

    @property
    def state(self) -> StudyState:
        name = self.running.trial if self.running else next(iter(self._left), "")
        return replace(
            self._base,
            trial=name,
            instructions=self._study.trial(name).instructions if name else "",
            running=self.running is not None,
            number=self._before + (self._names.index(name) + 1 if name else len(self._names)),
            lines=self._study.lines,
            stamp=self.running.start if self.running else 0.0,
        )

    @property
    def deadline(self) -> float | None:
        attempt = self.running
        if attempt is None or attempt.reached_at is not None:
            return None
        limit = self._study.trial(attempt.trial).time_limit
        return limit and attempt.start + limit

    def mark(self, kind: MarkKind, trial: str, text: str, now: float) -> None:
        """The experimenter's. Raises InputError, and changes nothing, if it does not fit."""
        if len(text) > MAX_NOTE:
            raise InputError(f"the text has more than {MAX_NOTE} characters; shorten it")
        if trial and trial not in self._names:
            raise InputError(
                f"there is no trial '{trial[:60]}'; {suggest(trial[:60], self._names)}"
            )
        if self._scripted and kind not in ("note", "misunderstanding"):
            raise InputError("the script of a simulated participant begins and ends the trials")
        if self.running and (kind == "start" or trial not in ("", self.running.trial)):
            raise InputError(f"'{self.running.trial}' is running; end it first")
        if kind == "start" and not (trial or self._left):
            self.over = True
            return
        if kind == "start" or (kind == "skip" and not self.running):
            if not (trial or self._left):
                raise InputError("no trial is left to skip")
            self._start(trial or self._left[0], now, told=kind == "start")
        if not self.attempts or trial not in ("", self.attempts[-1].trial):
            raise InputError("that trial is not running; start it first")
        self._apply(kind, text, now)

    def on_event(self, event: Event) -> None:
        now = event.stamp
        self.pass_time(now, quiet=False)
        met = next((deed for deed in self._wanted if _is_met(deed, event)), None)
        if event.event == "did" and self.running and met:
            self._wanted.remove(met)
            if not self._wanted:
                self._change(reached_at=now)
        elif event.event == "marked" and self._scripted:
            edge, _, name = event.name.partition(" ")
            if edge == "start" and name in self._left:
                self._start(name, now)
            elif edge == "end" and self.running and self.running.trial == name:
                judged: Status = "failure" if self._wanted else "success"
                self._end(judged if self._study.trial(name).goal else "ended", "script", now)
        elif event.event == "finished" and self._scripted:
            self.over = True

    def pass_time(self, now: float, quiet: bool) -> None:
        """`quiet` is that the robot has said and done all that it meant to."""
        if self.deadline is not None and now >= self.deadline:
            name = self.attempts[-1].trial
            status: Status = "failure" if self._study.trial(name).goal else "ended"
            self._end(status, "time_limit", self.deadline)
        elif quiet and not self._scripted and self.running and self.running.reached_at is not None:
            self._end("success", "goal", now)

    def _apply(self, kind: MarkKind, text: str, now: float) -> None:
        attempt = self.attempts[-1]
        if len(attempt.notes) + len(attempt.misunderstandings) >= MAX_MARKS and (
            kind in ("note", "misunderstanding")
        ):
            raise InputError(f"a trial may have {MAX_MARKS} marks")
        if kind == "note" and not text.strip():
            raise InputError("the note is empty; give a text")
        if text.strip():
            self._change(notes=(*attempt.notes, text))
        if kind in _STATUS_OF:  # of a trial that is over, it mends the verdict
            end = now if attempt.end is None else attempt.end
            self._end(_STATUS_OF[kind], "experimenter", end)
        elif kind != "start":
            if kind == "misunderstanding":
                self._change(misunderstandings=(*attempt.misunderstandings, now))
            self.marks.append(Mark(kind, attempt.trial, text, now))

    def _start(self, name: str, now: float, told: bool = True) -> None:
        self._left = [each for each in self._left if each != name]
        self._wanted = list(self._study.trial(name).goal)
        self.attempts.append(Attempt(trial=name, start=now))
        if told:
            self.marks.append(Mark("start", name, "", now))

    def _end(self, status: Status, by: EndedBy, now: float) -> None:
        self._change(end=now, status=status, ended_by=by)
        self.marks.append(Mark(_MARK_OF[status], self.attempts[-1].trial, by, now))

    def _change(self, **fields: Any) -> None:
        self.attempts[-1] = self.attempts[-1].model_copy(update=fields)


_MARK_OF: dict[Status, MarkKind] = {
    "success": "success",
    "failure": "failure",
    "skipped": "skip",
    "ended": "end",
}
_STATUS_OF = {kind: status for status, kind in _MARK_OF.items()}


def _is_met(deed: ExpectedAct, did: Event) -> bool:
    parts = (deed.object, did.object), (deed.target, did.target)
    return deed.act == did.act and all(wanted in ("", done) for wanted, done in parts)
