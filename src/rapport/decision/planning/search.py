"""Looking for what an order names: a thing not yet seen, or one that was only claimed."""

from dataclasses import dataclass, replace
from functools import partial

from rapport.core.feelings import Incident
from rapport.core.skills import Role
from rapport.core.statements import Reference, Statement
from rapport.core.things import Thing
from rapport.decision.dialogue.discourse import DiscourseState, Question
from rapport.decision.dialogue.regrounding import Regrounding
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.outputs import GroundRequest, Outbox
from rapport.decision.planning.planner import places_to_check, places_to_look
from rapport.decision.state.agenda import Agenda, AgendaItem
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament


@dataclass
class ObjectSearch:
    """Sends an order on detours until its words fit something. The order holds the progress."""

    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _regrounding: Regrounding

    def is_needed(self, reference: Reference) -> bool:
        return reference.fit != "sure" or self._claim_of(reference) is not None

    def advance(self, order: AgendaItem, role: Role, reference: Reference, now: float) -> None:
        """Sets the order's next detour, or else offers a substitute, or gives up."""
        beliefs, words = self._beliefs, quoted(reference.text)
        lazy = self._temperament.is_very("laziness")
        if claim := self._claim_of(reference):
            self._check_claim(order, role, reference, claim)
            return
        if order.places is None:
            order.places = [] if reference.best and lazy else places_to_look(reference, beliefs)
            if order.places:
                self._responses.say("accept", "looking", "accept", words=words)
        if order.places:
            order.detour = order.places.pop(0)
        elif order.claim and order.claim.id in beliefs.things:
            id = order.claim.id
            claimant = beliefs.things[id].claimed_by  # who may have a name by now
            self._outbox.report(Incident("claim_false", claimant, object=id, goal=id))
            self._discourse.give_up(order, "report", "claim_false", "failed", words=words)
        elif reference.best:
            slots = {"words": words, "object": self._responses.mention(reference.best)}
            use_it = partial(self._agenda.settle, order, role, replace(reference, fit="sure"))
            if lazy:
                self._responses.say("report", "substitute_lazily", **slots)
                use_it()
                order.announced = True
            else:
                self._discourse.focus_on(order.clause)
                proposal = Question(order, role, now, use_it)
                self._discourse.propose(proposal, "ask_substitute", **slots)
        else:
            self._outbox.report(Incident("failure", goal=order.id, magnitude=0.4))
            self._discourse.give_up(order, "cannot", "missing", "failed", words=words)

    def reground(self, order: AgendaItem, now: float, held_until: float = 0.0) -> None:
        """Has it read again. A pointing that was held until `held_until` counts as part of it."""
        context = self._discourse.context
        open_roles = [role for role, each in order.references.items() if each.fit != "sure"]
        utterance = order.sources.get(open_roles[0]) if open_roles else None
        utterance = utterance or order.utterance
        if held_until:
            utterance = replace(utterance, words=(), end=held_until)
        if order.claim:
            context = replace(context, excluded=(order.claim.id,))
        self._regrounding.request(order, GroundRequest(utterance, context), now)

    def on_grounded(self, order: AgendaItem, statement: Statement) -> None:
        """Takes from a new reading the references that the old one left open."""
        for each, role, new in self._agenda.rereadings(order, statement):
            if new.fit != "none":
                self._agenda.settle(each, role, new)
                if each is order and new.fit != "substitute":
                    order.detour, order.places, order.claim = (), None, None

    def _claim_of(self, reference: Reference) -> Thing | None:
        thing = self._beliefs.thing_of(reference)
        return thing if thing and thing.claimed_by else None

    def _check_claim(
        self, order: AgendaItem, role: Role, reference: Reference, claim: Thing
    ) -> None:
        words = reference.best.label if reference.best else quoted(reference.text)
        if not self._temperament.believes(claim):
            self._discourse.give_up(order, "refusal", "claim_disbelieved")
            return
        # Read again, "it" would stand for the claim; its description finds the real thing.
        if reference.determiner == "pronoun":
            order.sources[role] = replace(order.utterance, text=words, words=(), id=claim.id)
        open_again = replace(reference, fit="none", chosen=(), text=words, determiner="definite")
        self._agenda.settle(order, role, open_again)
        order.claim, order.places = claim, places_to_check(claim, self._beliefs)
        order.detour = order.places.pop(0)
        self._outbox.hope_for(claim.id, "", claim.confidence, magnitude=0.6)
        self._responses.say("accept", "checking", "accept", words=words)
