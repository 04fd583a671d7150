"""Telling the outcome of an order to the person who gave it, where they can hear it."""

from dataclasses import dataclass

from rapport.core.skills import Skill
from rapport.core.speech import ReplyKind
from rapport.core.statements import Clause, Reference
from rapport.core.tasks import Abilities, Task
from rapport.core.things import Referent
from rapport.decision.dialogue.answers import describe_states
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament


@dataclass
class Reporter:
    """Says a result at once, or else adds the way back to the agenda, with the result."""

    _abilities: Abilities
    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator

    def on_success(self, order: AgendaItem, act: Skill) -> None:
        """The order has been carried out, and has left the agenda."""
        responses, thing = self._responses, order.best("object") or Referent("spot")
        last, other = not self._agenda.given_with(order), self._beliefs.third_party(order)
        if act.report != "done" and other and act.needs:
            if last:
                self._tell_of_person(order, other)
        elif act.report == "states":
            self.tell(order, "report", describe_states(thing, self._beliefs, responses))
        elif act.report == "found":
            slots = {"object": responses.mention(thing), "place": thing.whereabouts}
            text = responses.wording("whereabouts", "seen", "done", **slots)
            if last and act.needs:
                self.tell(order, "report", text)
            else:
                responses.say_text("report", text)
        elif last and order.left_out:
            responses.say("report", "done_except", "done", words=responses.listing(order.left_out))
        elif last and other and "holding" in act.needs:
            text = responses.wording("delivered", "done", object=thing.label, target=other.label)
            self.tell(order, "report", text)
        elif last and not (self._temperament.is_very("shyness") or (other and act.lasts)):
            responses.say("report", f"done_{order.clause.act}", "done")

    def _tell_of_person(self, order: AgendaItem, person: Referent) -> None:
        responses, room = self._responses, self._beliefs.room
        if self._is_far_from(order):
            sender, to = responses.name_of(order.speaker), self._beliefs.id_of(person)
            responses.volunteer("sought", "sought_unnamed", to=to, sender=sender)
        slots = {"object": person.label, "room": room.type.replace("_", " ") if room else ""}
        self.tell(order, "report", responses.wording("found_in", "found", "done", **slots))

    def tell(self, order: AgendaItem, kind: ReplyKind, text: str) -> None:
        """The order has ended. Those that were given with it come before the way back."""
        if not self._is_far_from(order):
            self._responses.say_text(kind, text)
            return
        asker = self._beliefs.located(order.asker) or Referent()
        target = Reference(fit="sure", chosen=(asker,))
        clause = Clause("order", order.clause.text, "go", target=target)
        back = AgendaItem(clause, order.utterance, order.index, asker=asker, report=(kind, text))
        self._agenda.insert_after(order, back)

    def _is_far_from(self, order: AgendaItem) -> bool:
        asker = self._beliefs.located(order.asker)
        return bool(asker and self._abilities.drives and not self._beliefs.in_earshot(asker))

    def plan(self, back: AgendaItem) -> Plan:
        beliefs, asker = self._beliefs, self._beliefs.located(back.asker) or Referent()
        skills = (
            ("attend",) if beliefs.is_beside(asker) or beliefs.is_at(asker) else ("go", "attend")
        )
        return tuple(PlanStep(Task(skill, target=asker)) for skill in skills)

    def on_outcome(self, back: AgendaItem, task: Task, done: bool) -> None:
        """It speaks also where the way back has failed, since someone may hear it."""
        if back.report and (task.skill == "attend" or not done):
            self._agenda.drop([back])
            self._responses.say_text(*back.report)
