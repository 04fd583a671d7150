"""The orders that take more than a list of tasks, each with the procedure that carries it out."""

from collections.abc import Callable
from typing import Protocol

from rapport.core.statements import Clause
from rapport.core.tasks import Abilities, Task
from rapport.decision.dialogue.answers import Answers
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.regrounding import Regrounding
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import Outbox
from rapport.decision.planning.errands.guiding import Guide
from rapport.decision.planning.errands.messages import Messenger
from rapport.decision.planning.errands.person_search import PersonSearch
from rapport.decision.planning.errands.reporting import Reporter
from rapport.decision.planning.errands.surveys import Survey
from rapport.decision.settings import DecisionSettings
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan
from rapport.decision.state.beliefs import Beliefs


class Procedure(Protocol):
    """Takes over an order once its words are settled and the robot is willing."""

    def plan(self, order: AgendaItem, now: float) -> Plan:
        """Empty if the order has ended, or waits for an answer."""

    def on_done(self, order: AgendaItem, task: Task, now: float) -> None:
        """The plan's first task has succeeded."""


class Errands:
    """Builds the parts of this package. `procedures` has them by their act."""

    def __init__(
        self,
        settings: DecisionSettings,
        abilities: Abilities,
        agenda: Agenda,
        beliefs: Beliefs,
        responses: ResponseGenerator,
        outbox: Outbox,
        discourse: DiscourseState,
        regrounding: Regrounding,
        answers: Answers,
        tell_topic: Callable[[Clause, str, float], None],
    ) -> None:
        self._beliefs, self._responses = beliefs, responses
        parts = agenda, beliefs, responses, outbox, discourse
        self.reporter = reporter = Reporter(abilities, agenda, beliefs, responses)
        self.search = PersonSearch(settings, *parts, reporter)
        self.guide = Guide(*parts)
        self.survey = Survey(abilities, *parts, regrounding, answers, reporter)
        self.procedures: dict[str, Procedure] = {
            "guide": self.guide,
            "say": Messenger(abilities, *parts, reporter, tell_topic),
            "ask": self.survey,
        }

    def introduce(self, order: AgendaItem, task: Task) -> None:
        """Someone who did not ask for a thing is told why it is held out to them."""
        person, beliefs = task.target, self._beliefs
        if not (task.object and person and person.kind == "person"):
            return
        if not beliefs.is_same(person, order.speaker):
            sender, to = self._responses.name_of(order.speaker), beliefs.id_of(person)
            keys = "delivery", "delivery_unnamed", "delivery_plain"
            self._responses.volunteer(*keys, to=to, sender=sender, object=task.object.label)
