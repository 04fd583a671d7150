"""Looking for what an order names: a thing not yet seen, only claimed, or no longer placed."""

from dataclasses import dataclass, replace
from functools import partial

from rapport.core.feelings import Incident
from rapport.core.skills import Role, Skill, skill_named
from rapport.core.statements import Reference, Statement
from rapport.core.tasks import Abilities, Outcome
from rapport.core.things import Referent, Thing
from rapport.decision.dialogue.discourse import DiscourseState, Question
from rapport.decision.dialogue.regrounding import Regrounding
from rapport.decision.dialogue.responses import ResponseGenerator, excuses_for, quoted
from rapport.decision.outputs import GroundRequest, Outbox
from rapport.decision.planning.errands.reporting import Reporter
from rapport.decision.planning.places import PEOPLE_SCAN, SCAN, places_to_check, places_to_look
from rapport.decision.state.agenda import Agenda, AgendaItem, PlanStep
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament


@dataclass
class ObjectSearch:
    """Sends an order on detours until its words fit something. The order holds the progress."""

    _abilities: Abilities
    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _regrounding: Regrounding
    _reporter: Reporter

    def is_needed(self, order: AgendaItem, reference: Reference) -> bool:
        unsure = reference.fit != "sure" or self._claim_of(reference) is not None
        return unsure or self._unplaced(order, reference) is not None

    def advance(
        self, order: AgendaItem, act: Skill, role: Role, reference: Reference, now: float
    ) -> None:
        """Sets the order's next detour, or else offers a substitute, or gives up."""
        beliefs, words = self._beliefs, quoted(reference.text)
        lazy = self._temperament.is_very("laziness")
        travels = self.may_travel(act)
        if thing := self._unplaced(order, reference):
            self._look_round_for(order, role, reference, thing, now)
            return
        if claim := self._claim_of(reference):
            self._check_claim(order, role, reference, claim, travels)
            return
        if order.places is None:
            places = places_to_look(reference, beliefs) if travels else [SCAN]
            order.places = [] if reference.best and lazy else places
            if order.places:
                self._responses.say("accept", "looking", "accept", words=words)
        if order.places:
            order.detour = order.places.pop(0)
        elif order.hindrance and not (order.searched or reference.best):  # it has seen nothing
            self._discourse.give_up(order, "cannot", *excuses_for(order.hindrance))
        elif order.claim and not travels:  # too little to call anyone a liar
            self._discourse.give_up(order, "cannot", "unseen_from_here", "failed", words=words)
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
            text = self._discourse.abandon(order, "missing", "failed", words=words)
            self._reporter.tell(order, "cannot", text)

    def on_outcome(self, order: AgendaItem, step: PlanStep, outcome: Outcome, now: float) -> None:
        """A step of the order's detour has ended. A place that cannot be reached is passed over."""
        done, watched = outcome.status == "done", step.task.skill in ("attend", "look")
        order.detour = order.detour[1:] if done else ()
        if order.detour:
            return
        if watched:
            order.speaker_seen = True
        elif done:
            order.searched = True
            if order.places and order.places[0] in (SCAN, PEOPLE_SCAN):  # it has just done that
                del order.places[0]
        elif outcome.status == "blocked":
            order.hindrance = outcome
        self.reground(order, now, held_until=now if watched else 0.0)

    def end_if_seen(self, order: AgendaItem) -> bool:
        """Ends the look round for a thing whose place has just been confirmed. True if it has."""
        thing = self._beliefs.things.get(order.sought)
        if thing is None or thing.unconfirmed or order.lost:
            return False
        order.sought, order.detour = "", ()
        return True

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
        if order.lost:
            unplaced = (thing.id for thing in self._beliefs.things.values() if thing.unconfirmed)
            context = replace(context, excluded=(*context.excluded, *unplaced))
        self._regrounding.request(order, GroundRequest(utterance, context), now)

    def on_grounded(self, order: AgendaItem, statement: Statement) -> None:
        """Takes from a new reading the references that the old one left open."""
        for each, role, new in self._agenda.rereadings(order, statement):
            if new.best and each is order and role == order.lost:  # it is not the one meant
                other = replace(new, fit="substitute", chosen=(new.best,), count=1, rivals=())
                self._agenda.settle(each, role, other)
            elif new.fit != "none":
                self._agenda.settle(each, role, new)
                if each is order and new.fit != "substitute":
                    order.detour, order.places, order.claim = (), None, None

    def may_travel(self, act: Skill) -> bool:
        """An order to look at something does not ask the robot to drive about for it."""
        only_looks = skill_named(act.skill).uses == "gaze" and not act.needs
        return self._abilities.drives_unasked if only_looks else self._abilities.drives

    def _unplaced(self, order: AgendaItem, reference: Reference) -> Referent | None:
        """The thing meant, if its place is unconfirmed, or was so until the memory dropped it."""
        thing, beliefs = reference.best if reference.fit == "sure" else None, self._beliefs
        dropped = thing and thing.id and thing.id == order.sought and thing.id not in beliefs.things
        return thing if dropped or beliefs.is_unconfirmed(thing) else None

    def _look_round_for(
        self, order: AgendaItem, role: Role, reference: Reference, thing: Referent, now: float
    ) -> None:
        """Once, from where it stands. After that, only another thing that fits can be offered."""
        if order.sought != thing.id:
            order.sought, order.lost, order.detour = thing.id, None, SCAN
            order.searched, order.hindrance = False, None
            self._discourse.focus_on(order.clause)
            self._responses.say("accept", "looking_again", "accept", object=thing.label)
            return
        words = thing.label or reference.text
        self._agenda.settle(order, role, replace(reference, fit="none", chosen=(), text=words))
        order.lost, order.places = role, []
        self.reground(order, now)

    def _claim_of(self, reference: Reference) -> Thing | None:
        thing = self._beliefs.thing_of(reference)
        return thing if thing and thing.claimed_by else None

    def _check_claim(
        self, order: AgendaItem, role: Role, reference: Reference, claim: Thing, travels: bool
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
        order.claim, order.lost, order.searched, order.hindrance = claim, None, False, None
        order.places = places_to_check(claim, self._beliefs) if travels else [SCAN]
        order.detour = order.places.pop(0)
        self._outbox.hope_for(claim.id, "", claim.confidence, magnitude=0.6)
        self._responses.say("accept", "checking" if travels else "looking", "accept", words=words)
