"""Telling the outcome of an errand to the person who asked, where they can hear it."""

from dataclasses import dataclass

from rapport.core.speech import ReplyKind
from rapport.core.statements import Clause, Reference
from rapport.core.tasks import Abilities, Task
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs


@dataclass
class Reporter:
    """Says a result at once, or else adds the way back to the agenda, with the result."""

    _abilities: Abilities
    _agenda: Agenda
    _beliefs: Beliefs
    _responses: ResponseGenerator

    def tell(self, order: AgendaItem, kind: ReplyKind, text: str) -> None:
        """The order has ended. Those that were given with it come before the way back."""
        asker = self._beliefs.located(order.asker)
        if asker is None or not self._abilities.drives or self._beliefs.in_earshot(asker):
            self._responses.say_text(kind, text)
            return
        target = Reference(fit="sure", chosen=(asker,))
        clause = Clause("order", order.clause.text, "go", target=target)
        back = AgendaItem(clause, order.utterance, order.index, asker=asker, report=(kind, text))
        self._agenda.insert_after(order, back)

    def plan(self, back: AgendaItem) -> Plan:
        asker = self._beliefs.located(back.asker)
        if asker and not self._beliefs.is_beside(asker):
            return (PlanStep(Task("go", target=asker)),)
        self.deliver(back)
        return ()

    def deliver(self, back: AgendaItem) -> None:
        """Also where the way back has failed: someone may hear it."""
        assert back.report
        self._agenda.drop([back])
        self._responses.say_text(*back.report)
