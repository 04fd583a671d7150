"""What the robot leaves unsaid of an order, and what it must add."""

from collections.abc import Callable, Sequence

from rapport.core.events import Event
from rapport.core.routines import is_quiet
from rapport.core.skills import skill_named
from rapport.core.speech import Line
from rapport.core.tasks import Task
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import Output
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.runner import Running


def without_quiet_lines(
    outputs: Sequence[Output],
    reports: Sequence[Output],
    agenda: Agenda,
    in_routine: Callable[[Line], bool],
) -> list[Output]:
    """A quiet order's acceptance and last report become `withheld` events.

    A request for help is still said, since its order is still open. A gesture is its own
    acceptance, and words with it would bring gestures of their own.
    """
    open_ids = {each.utterance.id for each in agenda.orders}
    performs = any(isinstance(each, Task) and each.skill == "perform" for each in outputs)
    hurt = any(isinstance(each, Event) and each.event == "hurt" for each in reports)
    kept: list[Output] = []
    for output in outputs:
        if not isinstance(output, Line):
            kept.append(output)
            continue
        id, accepts = output.utterance_id, output.kind == "accept"
        ends = output.kind == "report" and id not in open_ids and not hurt
        stalls = output.kind == "chat" and id in open_ids  # "one moment"
        if (accepts or ends or stalls) and (is_quiet(id) or in_routine(output)):
            kept.append(Event("withheld", text=output.text, kind=output.kind, utterance_id=id))
        elif not (accepts and performs):
            kept.append(output)
    return kept


class ServiceWatch:
    """Owns up to it when a task is called off whose server cannot be interrupted."""

    def __init__(self, responses: ResponseGenerator) -> None:
        self._responses = responses
        self._calling: Running | None = None

    def on_outcome(self, status: str) -> None:
        """Of the running task."""
        if status != "stopped":
            self._calling = None

    def review(self, running: Running | None) -> None:
        if self._calling and running is not self._calling:
            self._responses.volunteer("cannot_interrupt")
            self._calling = None

    def on_sent(self, outputs: Sequence[Output], running: Running | None) -> None:
        if running and running.task in outputs and skill_named(running.task.skill).service:
            self._calling = running
