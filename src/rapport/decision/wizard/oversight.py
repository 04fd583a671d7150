"""Which of the mind's lines and tasks go out, and which wait for a wizard's approval."""

from dataclasses import dataclass, field

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.speech import Line
from rapport.core.studies import WIZARD, Mode, Oversight, is_wizards_order
from rapport.core.tasks import Task
from rapport.decision.outputs import CancelTask, Glance, Output
from rapport.decision.state.agenda import Agenda, AgendaItem
from rapport.decision.state.runner import Running

MAX_HELD = 20

_REFLEXES = ("attend", "flee")  # goals that need no approval


@dataclass(eq=False)
class HeldAct:
    """What the mind has decided at one moment. `asks` is the order that its question is about."""

    id: str
    cause: str
    lines: list[Line] = field(default_factory=list)
    running: Running | None = None
    asks: AgendaItem | None = None

    @property
    def verdict(self) -> Event:
        """The event that reports its approval or veto."""
        act, thing, target = _signature(self.running.tasks[-1] if self.running else Task(""))
        text = " ".join(line.text for line in self.lines)
        return Event(WIZARD, text=text, name=self.id, act=act, object=thing, target=target)


class ApprovalGate:
    """Holds acts for approval. The mind thinks on, so an act may lapse before it is judged."""

    def __init__(self, agenda: Agenda, mode: Mode) -> None:
        self.mode = mode
        self.held: list[HeldAct] = []
        self._agenda = agenda
        self._approved: Running | None = None  # the rest of its plan needs no more approval
        self._moving = False  # the body has the mind's last task
        self._serial = 0

    @property
    def state(self) -> Oversight:
        if not self.held:
            return Oversight(self.mode)
        act = self.held[0]
        plan = act.running.tasks if act.running else ()
        return Oversight(self.mode, act.id, act.cause, tuple(act.lines), plan)

    def take(self, act_id: str) -> HeldAct:
        """The first act that waits, if it is the one that the wizard was shown."""
        if not self.held or act_id not in ("", self.held[0].id):
            raise InputError("that act no longer waits" if act_id else "no act waits")
        return self.held.pop(0)

    def release(self, act: HeldAct) -> list[Output]:
        if act.running is None:
            return [*act.lines]
        self._approved, self._moving = act.running, True
        return [*act.lines, act.running.task]

    def withdraw(self, utterance_id: str) -> None:
        """Drops the replies to something that was not said, or not meant."""
        for act in self.held:
            act.lines = [line for line in act.lines if line.utterance_id != utterance_id]
        self.held = [act for act in self.held if act.lines or act.running]  # a task lapses itself

    def halt(self) -> None:
        self.held, self._approved = [], None

    def screen(
        self, outputs: list[Output], running: Running | None, asks: AgendaItem | None, cause: str
    ) -> list[Output]:
        """`asks` is the order of the open question, and `cause` what was last heard."""
        begun = running if running and running.task in outputs else None
        waits = begun if begun and self._needs_approval(begun) else None
        lines = self._review(running, asks, waits)
        passed: list[Output] = []
        for output in outputs:
            if isinstance(output, Line):
                if self.mode == "manual" or is_wizards_order(output.utterance_id):
                    passed.append(_withheld(output))
                elif self.mode == "auto" or self._reports_approved(output):
                    passed.append(output)
                else:
                    lines.append(output)
            elif isinstance(output, Task):
                # One that the mind has already replaced was never shown to the wizard.
                if self.mode == "auto" or (begun and not waits and output == begun.task):
                    passed.append(output)
            elif not (isinstance(output, Glance) and self.mode == "manual"):
                passed.append(output)
        if waits and self._moving:  # the new task would have ended the old one
            passed.append(CancelTask())
        self._moving = not waits and bool(begun or (running and self._moving))
        if lines or waits:
            self._hold(lines, waits, asks, cause)
        return passed

    def _review(
        self, running: Running | None, asks: AgendaItem | None, new: Running | None
    ) -> list[Line]:
        """Drops the acts that have lapsed. Returns their lines that hold for the `new` task."""
        kept, lines = [], []
        for act in self.held:
            if act.running in (None, running) and act.asks in (None, asks):
                kept.append(act)
            elif new and new.order and act.running and act.running.order is new.order:
                lines += act.lines
        self.held = kept
        return lines

    def _hold(
        self, lines: list[Line], waits: Running | None, asks: AgendaItem | None, cause: str
    ) -> None:
        if waits:
            cause = waits.order.utterance.text if waits.order else waits.goal
        elif not any(line.utterance_id for line in lines):
            cause = ""
        self._serial += 1
        asks = asks if any(line.kind == "question" for line in lines) else None
        self.held.append(HeldAct(f"act-{self._serial}", cause, lines, waits, asks))
        if len(self.held) > MAX_HELD:
            self.held.remove(next(act for act in self.held if not act.running))

    def _needs_approval(self, running: Running) -> bool:
        order, approved = running.order, self._approved
        if self.mode != "holding" or running.goal in _REFLEXES:
            return False
        if order and is_wizards_order(order.utterance.id):
            return False
        if approved is None or (approved.goal, approved.order) != (running.goal, order):
            return True
        return _signature(running.task) not in map(_signature, approved.tasks)

    def _reports_approved(self, line: Line) -> bool:
        """How an approved order has ended is part of it."""
        order = self._approved.order if self._approved else None
        if order is None or order in self._agenda.orders:
            return False
        return line.kind == "report" and line.utterance_id == order.utterance.id


def _withheld(line: Line) -> Event:
    return Event("withheld", text=line.text, kind=line.kind, utterance_id=line.utterance_id)


def _signature(task: Task) -> tuple[str, ...]:
    return task.skill, *(each.id if each else "" for each in (task.object, task.target))
