"""The orders that take more than a list of tasks, each with the procedure that carries it out."""

from collections.abc import Callable
from typing import Protocol

from rapport.core.statements import Clause
from rapport.core.tasks import Abilities, Task
from rapport.decision.dialogue.answers import Answers
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.regrounding import Regrounding
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.outputs import Outbox
from rapport.decision.planning.errands.guiding import Guide
from rapport.decision.planning.errands.messages import Messenger, lacks_words
from rapport.decision.planning.errands.person_search import PersonSearch
from rapport.decision.planning.errands.reporting import Reporter
from rapport.decision.planning.errands.surveys import Survey
from rapport.decision.record.record import Record
from rapport.decision.settings import DecisionSettings
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament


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
        temperament: Temperament,
        record: Record,
        responses: ResponseGenerator,
        outbox: Outbox,
        discourse: DiscourseState,
        regrounding: Regrounding,
        answers: Answers,
        tell_topic: Callable[[Clause, str, float], None],
    ) -> None:
        self._beliefs, self._responses = beliefs, responses
        parts = agenda, beliefs, responses, outbox, discourse
        self.reporter = reporter = Reporter(abilities, agenda, beliefs, temperament, responses)
        self.search = PersonSearch(settings, *parts, reporter, record)
        self.guide = Guide(*parts, reporter)
        self.survey = Survey(abilities, *parts, regrounding, answers, reporter)
        self.procedures: dict[str, Procedure] = {
            "guide": self.guide,
            "say": Messenger(abilities, *parts, reporter, tell_topic),
            "ask": self.survey,
        }

    def objection(self, order: AgendaItem) -> tuple[str, str] | None:
        """A reply's key and its words, for an errand on which there is no use in setting off."""
        meant = order.clause.object
        if meant and lacks_words(order):
            return "nothing_to_tell", quoted(meant.text)
        if meant and order.clause.act == "clear" and meant.fit == "none" and not meant.noun.word:
            return ("nothing_to_clear", quoted(meant.text)) if meant.locations else None
        return None

    def introduce(self, order: AgendaItem, task: Task) -> None:
        """Someone who did not ask for a thing is told why it is held out to them."""
        person, beliefs = task.target, self._beliefs
        if not (task.object and person and person.kind == "person"):
            return
        if not beliefs.is_same(person, order.speaker):
            sender, to = self._responses.name_of(order.speaker), beliefs.id_of(person)
            keys = "delivery", "delivery_unnamed", "delivery_plain"
            self._responses.volunteer(*keys, to=to, sender=sender, object=task.object.label)
