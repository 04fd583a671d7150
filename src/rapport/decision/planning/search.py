"""Looking for what an order names: a thing not yet seen, or one that was only claimed."""

from dataclasses import dataclass, replace
from functools import partial

from rapport.core.feelings import Incident
from rapport.core.speech import Utterance
from rapport.core.statements import Context, Reference, Statement
from rapport.core.things import Thing
from rapport.decision.blackboard import Blackboard
from rapport.decision.dialogue.manager import Dialogue, Question
from rapport.decision.dialogue.responses import quoted
from rapport.decision.goals.agenda import AgendaItem
from rapport.decision.planning.planner import places_to_check, places_to_look
from rapport.decision.settings import ROLES, Role


@dataclass(frozen=True)
class GroundRequest:
    """Asks for an utterance to be read again, against the memory as it is now."""

    utterance: Utterance
    context: Context


class ObjectSearch:
    def __init__(self, faculties: Blackboard, dialogue: Dialogue) -> None:
        self._mind, self._dialogue = faculties, dialogue

    def is_needed(self, reference: Reference) -> bool:
        return reference.fit != "sure" or self._claim_of(reference) is not None

    def go_on(self, order: AgendaItem, role: Role, reference: Reference, now: float) -> None:
        """Sets the order's next detour, or else offers a substitute, or gives up."""
        mind, words = self._mind, quoted(reference.text)
        if claim := self._claim_of(reference):
            self._begin_check(order, role, reference, claim)
            return
        if order.places is None:
            content = reference.best and mind.temperament.is_very("laziness")
            order.places = [] if content else places_to_look(reference, mind.beliefs)
            if order.places:
                mind.speaker.say("accept", "looking", "accept", words=words)
        if order.places:
            order.detour = order.places.pop(0)
        elif order.claim and order.claim.id in mind.beliefs.things:
            claim = mind.beliefs.things[order.claim.id]  # its claimant may have a name by now
            mind.news.append(
                Incident("claim_false", claim.claimed_by, object=claim.id, goal=claim.id)
            )
            mind.give_up(order, "report", "claim_false", "failed", words=words)
        elif reference.best:
            slots = {"words": words, "object": mind.speaker.mention(reference.best)}
            use_it = partial(mind.agenda.settle, order, role, replace(reference, fit="sure"))
            if mind.temperament.is_very("laziness"):
                mind.speaker.say("report", "substitute_lazily", **slots)
                use_it()
                order.announced = True
            else:
                self._dialogue.attend_to(order.clause)
                self._dialogue.propose(
                    Question(order, role, now, use_it), "ask_substitute", **slots
                )
        else:
            mind.news.append(Incident("failure", goal=order.id, magnitude=0.4))
            mind.give_up(order, "cannot", "missing", "failed", words=words)

    def request(
        self, order: AgendaItem, context: Context, held_until: float = 0.0
    ) -> GroundRequest:
        """With `held_until`, a pointing that was held until then counts as part of the order."""
        open_roles = [r for r in ROLES if (ref := order.reference(r)) and ref.fit != "sure"]
        utterance = order.sources.get(open_roles[0]) if open_roles else None
        utterance = utterance or order.utterance
        if held_until:
            utterance = replace(utterance, words=(), end=held_until)
        if order.claim:
            context = replace(context, excluded=(order.claim.id,))
        return GroundRequest(utterance, context)

    def on_grounded(self, order: AgendaItem, statement: Statement) -> None:
        """Takes from a new reading the references that the old one left open."""
        for each in self._mind.agenda.with_it(order):
            for role in ROLES:
                old, new = each.reference(role), reread(each, role, statement)
                if old and new and old.fit != "sure" and new.fit != "none":
                    self._mind.agenda.settle(each, role, new)
                    if each is order and new.fit != "substitute":
                        order.detour, order.places, order.claim = (), None, None

    def _claim_of(self, reference: Reference) -> Thing | None:
        thing = self._mind.beliefs.things.get(reference.best.id) if reference.best else None
        return thing if thing and thing.claimed_by else None

    def _begin_check(
        self, order: AgendaItem, role: Role, reference: Reference, claim: Thing
    ) -> None:
        mind = self._mind
        words = reference.best.label if reference.best else quoted(reference.text)
        if not mind.temperament.credits(claim):
            mind.give_up(order, "refusal", "claim_disbelieved")
            return
        # Read again, "it" would stand for the claim; its description finds the real thing.
        if reference.determiner == "pronoun":
            order.sources[role] = replace(order.utterance, text=words, words=(), id=claim.id)
        open_again = replace(reference, fit="none", chosen=(), text=words, determiner="definite")
        mind.agenda.settle(order, role, open_again)
        order.claim, order.places = claim, places_to_check(claim, mind.beliefs)
        order.detour = order.places.pop(0)
        mind.hope_for(claim.id, "", claim.confidence, magnitude=0.6)
        mind.speaker.say("accept", "checking", "accept", words=words)


def reread(order: AgendaItem, role: Role, statement: Statement) -> Reference | None:
    """What a new reading makes of an order's role. None if it is a reading of other words."""
    if order.sources.get(role, order.utterance).id != statement.utterance.id:
        return None
    if role in order.sources:
        fragments = (c for c in statement.clauses if c.kind == "fragment")
        return next((c.object or c.target for c in fragments), None)
    clause = statement.clauses[order.index] if order.index < len(statement.clauses) else None
    if clause is None or clause.act != order.clause.act:
        return None
    return clause.object if role == "object" else clause.target
