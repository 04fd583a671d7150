"""Words can overtake a slow camera, so that the robot asks about what was being pointed at."""

from rapport.core.bodies import Pointing
from rapport.core.statements import Context, Statement
from rapport.decision.goals.agenda import Agenda, AgendaItem
from rapport.decision.planning.search import GroundRequest, reread
from rapport.decision.settings import ROLES, Role

_BEGUN_WITHIN = 2.0  # s after the words; whether it goes with them is for grounding to say


class LatePointing:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._last: GroundRequest | None = None
        self._tried: set[str] = set()

    def remember(self, statement: Statement, context: Context) -> None:
        """With the context that it was read in, so that the robot's guess sways no new reading."""
        self._last, self._tried = GroundRequest(statement.utterance, context), set()

    def request_for(self, pointing: Pointing) -> GroundRequest | None:
        """The last words again, once for each pointing that may have gone with them."""
        last = self._last
        if last is None or pointing.id in self._tried:
            return None
        if pointing.start > last.utterance.end + _BEGUN_WITHIN:
            return None
        self._tried.add(pointing.id)
        return last

    def settles(self, order: AgendaItem, asked: Role, statement: Statement) -> bool:
        """Takes what the new reading is sure of. True if that answers the question."""
        before = order.reference(asked)
        for each in self._agenda.with_it(order):
            for role in ROLES:
                old, new = each.reference(role), reread(each, role, statement)
                if old and new and old.fit != "sure" and new.fit == "sure":
                    self._agenda.settle(each, role, new)
        return order.reference(asked) is not before
