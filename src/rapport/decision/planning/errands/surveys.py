"""Questions that are answered by going to look: "count the people in the kitchen"."""

from dataclasses import dataclass, replace

from rapport.core.rooms import contains
from rapport.core.statements import Clause, Location, Statement
from rapport.core.tasks import Abilities, Task
from rapport.decision.dialogue.answers import Answers
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.regrounding import Regrounding
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import GroundRequest, Outbox
from rapport.decision.planning.errands.reporting import Reporter
from rapport.decision.planning.places import place_to_survey
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan
from rapport.decision.state.beliefs import Beliefs


@dataclass
class Survey:
    """The procedure for a question on the agenda: it looks, has it read again, and answers."""

    _abilities: Abilities
    _agenda: Agenda
    _beliefs: Beliefs
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _regrounding: Regrounding
    _answers: Answers
    _reporter: Reporter

    def plan(self, order: AgendaItem, now: float) -> Plan:
        if not order.searched:
            return place_to_survey(order.clause, self._beliefs, self._abilities.drives)
        text = self._answers.answer(self._of_this_room(order), order.speaker)
        self._discourse.focus_on(order.clause)
        self._agenda.complete(order)
        self._outbox.report_success(order.id)
        self._reporter.tell(order, "answer", text)
        return ()

    def on_done(self, order: AgendaItem, task: Task, now: float) -> None:
        if task.skill != "go":
            order.searched = True
            request = GroundRequest(order.utterance, self._discourse.context)
            self._regrounding.request(order, request, now)

    def on_grounded(self, order: AgendaItem, statement: Statement) -> None:
        for again in statement.clauses[order.index : order.index + 1]:
            if again.kind == "question":
                order.amend(object=again.object, target=again.target)

    def _of_this_room(self, order: AgendaItem) -> Clause:
        """In "go to the kitchen and count the cups", those elsewhere are not meant."""
        clause, beliefs = order.clause, self._beliefs
        room = beliefs.room
        meant = clause.object
        if not (room and meant and clause.topic in ("count", "exists", "seen")) or meant.locations:
            return clause
        here = tuple(each for each in meant.chosen if contains(room, each.position))
        place = beliefs.referent(room)
        narrowed = replace(
            meant,
            chosen=here,
            count=len(here),
            rivals=(),
            fit=meant.fit if here else "none",
            locations=(Location("in", place.label, (place,)),),
        )
        return replace(clause, object=narrowed)
