"""Carrying out orders: making sure what is meant, looking for it, and telling how it went."""

from dataclasses import dataclass, replace

from rapport.core.speech import Utterance
from rapport.core.statements import Context, Reference, Statement
from rapport.core.tasks import Outcome
from rapport.core.things import ROBOT
from rapport.decision.agenda import Agenda, Order
from rapport.decision.answers import describe_states
from rapport.decision.beliefs import Beliefs
from rapport.decision.dialogue import Dialogue
from rapport.decision.planner import Plan, PlanStep, places_to_look, plan_order, watch_speaker
from rapport.decision.replies import Speaker, quoted
from rapport.decision.settings import ROLES, Recipe, Role, Settings

_RETRIES = 2


@dataclass(frozen=True)
class GroundRequest:
    """Asks for an utterance to be read again, against the memory as it is now."""

    utterance: Utterance
    context: Context


class Obedience:
    def __init__(
        self,
        settings: Settings,
        agenda: Agenda,
        beliefs: Beliefs,
        speaker: Speaker,
        dialogue: Dialogue,
    ) -> None:
        self._settings, self._agenda, self._beliefs = settings, agenda, beliefs
        self._speaker, self._dialogue = speaker, dialogue

    def plan(self, order: Order, now: float) -> Plan:
        """Empty if the order changed instead: it was dropped, split, or led to a question."""
        self._speaker.address(order.utterance)
        if order.detour:
            return order.detour
        recipe = self._settings.acts[order.clause.act]
        self._fill_in(order, recipe)
        if unclear := self._unclear(order):
            if not order.seen and self._beliefs.speaker and _may_have_pointed(*unclear):
                order.detour = watch_speaker(self._beliefs.speaker, self._settings.talking_distance)
            else:
                self._dialogue.ask(*unclear, now)
            return order.detour
        for role in _roles_in_use(order, recipe):
            reference = order.reference(role)
            if reference and reference.fit != "sure":
                self._look_for(order, role, reference)
                return order.detour
        if not self._is_feasible(order, recipe):
            return ()
        self._accept(order)
        return plan_order(order.clause, recipe, self._beliefs)

    def on_outcome(
        self, order: Order, step: PlanStep, last: bool, outcome: Outcome, now: float
    ) -> GroundRequest | None:
        self._speaker.address(order.utterance)
        if order.detour:  # a place that cannot be reached is passed over
            order.detour = order.detour[1:] if outcome.status == "done" else ()
            return None if order.detour else self._ground_again(order, step, now)
        if outcome.status == "done":
            if last:
                self._finish(order)
        elif (
            outcome.status in ("not_found", "hands_full", "not_held") and order.failures < _RETRIES
        ):
            order.failures += 1
            self._beliefs.look_at_hands()
            if outcome.status == "not_found":
                order.detour = places_to_look(Reference(), self._beliefs)[0]
        else:
            about = step.task.target if step.task.skill != "take" else None
            about = about or step.task.object
            self._give_up(order, outcome.status, "failed", object=about.label if about else "")
        return None

    def on_grounded(self, order: Order, statement: Statement) -> None:
        """Takes from a new reading the references that the old one left open."""
        for each in self._agenda.with_it(order):
            for role in ROLES:
                old, new = each.reference(role), _reread(each, role, statement)
                if old and new and old.fit != "sure" and new.fit != "none":
                    self._agenda.settle(each, role, new)

    def _fill_in(self, order: Order, recipe: Recipe) -> None:
        """Supplies what goes without saying: "put down" what is held, "bring" to the speaker."""
        clause, beliefs = order.clause, self._beliefs
        if clause.object is None and "holding" in recipe.needs and beliefs.holding:
            order.assign("object", Reference(fit="sure", chosen=(beliefs.holding,)))
        if clause.target is None and recipe.default_target and beliefs.speaker:
            order.assign("target", Reference(fit="sure", chosen=(beliefs.speaker,)))
        if not clause.direction and recipe.by_direction and len(recipe.roles) == 1:
            order.assign(recipe.roles[0], order.reference(recipe.roles[0]) or _other(order, recipe))

    def _unclear(self, order: Order) -> tuple[Order, Role] | None:
        """The first thing to ask about. Later orders count too, while the speaker is at hand."""
        recipe = self._settings.acts[order.clause.act]
        for role in _roles_in_use(order, recipe):
            reference = order.reference(role)
            if reference is None or reference.fit == "ambiguous" or _names_nothing(reference):
                return order, role
        for later in self._agenda.with_it(order):
            for role in _roles_in_use(later, self._settings.acts[later.clause.act]):
                reference = later.reference(role)
                if reference and reference.fit == "ambiguous":
                    return later, role
        return None

    def _look_for(self, order: Order, role: Role, reference: Reference) -> None:
        words = quoted(reference.text)
        if order.places is None:
            order.places = places_to_look(reference, self._beliefs)
            self._speaker.say("accept", "looking", "accept", words=words)
        if order.places:
            order.detour = order.places.pop(0)
        elif reference.best:
            self._speaker.say("report", "substitute", words=words, object=reference.best.label)
            self._agenda.settle(order, role, replace(reference, fit="sure"))
            order.accepted = True
        else:
            self._give_up(order, "missing", "failed", words=words)

    def _is_feasible(self, order: Order, recipe: Recipe) -> bool:
        things, target = order.clause.object, order.clause.target
        if things is None or things.best is None:
            return True
        thing, known = things.best, self._beliefs.things.get(things.best.id)
        keeps_hold = "free_hand" in recipe.needs
        if len(things.chosen) > 1 and not keeps_hold:
            self._accept(order)
            self._agenda.split(order)
        elif len(things.chosen) > 1:
            if self._agenda.with_it(order) == [order]:
                self._speaker.say("report", "one_at_a_time")
            order.assign("object", replace(things, chosen=(thing,), count=1))
        elif recipe.lifts and (thing.kind != "object" or (known and known.fixed)):
            self._give_up(order, "too_heavy", "failed", object=thing.label)
        elif thing.id == ROBOT or (target and target.best and target.best.id == thing.id != ""):
            self._give_up(order, "failed")
        elif keeps_hold and self._beliefs.holds(thing):
            self._agenda.drop([order])
            self._dialogue.attend_to(order.clause)
            self._speaker.say("report", "have_it", object=thing.label)
        else:
            return True
        return False

    def _accept(self, order: Order) -> None:
        if not order.accepted:
            order.accepted = True
            clause = order.clause
            self._dialogue.attend_to(clause)
            labels = {r: ref.best for r in ROLES if (ref := order.reference(r)) and ref.best}
            slots = {r: best.label for r, best in labels.items() if best.kind == "object"}
            if clause.object and len(clause.object.chosen) > 1:
                slots.pop("object", "")
            self._speaker.say("accept", f"accept_{clause.act}", "accept", **slots)

    def _finish(self, order: Order) -> None:
        self._agenda.drop([order])
        recipe = self._settings.acts[order.clause.act]
        thing = order.clause.object.best if order.clause.object else None
        if thing and recipe.report == "states":
            self._speaker.say_text("report", describe_states(thing, self._beliefs, self._speaker))
        elif thing and recipe.report == "found":
            slots = {"object": thing.label, "place": thing.whereabouts}
            self._speaker.say("report", "whereabouts", "seen", "done", **slots)
        elif not self._agenda.with_it(order):
            self._speaker.say("report", f"done_{order.clause.act}", "done")

    def _give_up(self, order: Order, *keys: str, **slots: str) -> None:
        self._agenda.drop(self._agenda.with_it(order))
        self._speaker.say("cannot", *keys, **slots)

    def _ground_again(self, order: Order, step: PlanStep, now: float) -> GroundRequest:
        open_roles = [r for r in ROLES if (ref := order.reference(r)) and ref.fit != "sure"]
        utterance = order.sources.get(open_roles[0]) if open_roles else None
        utterance = utterance or order.utterance
        if step.task.skill != "scan" and not order.seen:  # a pointing that is still held counts
            order.seen = True
            utterance = replace(utterance, words=(), end=now)
        return GroundRequest(utterance, self._dialogue.context)


def _roles_in_use(order: Order, recipe: Recipe) -> list[Role]:
    """Those that the act requires, and a destination where it has use for one."""
    if order.clause.direction and recipe.by_direction:
        return [role for role in recipe.roles if order.reference(role)]
    optional: list[Role] = ["target"] if order.clause.target and "at_target" in recipe.needs else []
    return list(dict.fromkeys([*recipe.roles, *optional]))


def _other(order: Order, recipe: Recipe) -> Reference | None:
    return order.reference("target" if recipe.roles[0] == "object" else "object")


def _names_nothing(reference: Reference) -> bool:
    """ "It", "this" or "there" with nothing to stand for: no search could settle it."""
    described = reference.noun.word or reference.predicates
    return reference.fit == "none" and not (described and reference.determiner != "pronoun")


def _may_have_pointed(order: Order, role: Role) -> bool:
    reference = order.reference(role)
    return reference is not None and reference.determiner == "deictic"


def _reread(order: Order, role: Role, statement: Statement) -> Reference | None:
    if order.sources.get(role, order.utterance).id != statement.utterance.id:
        return None
    if role in order.sources:
        fragments = (c for c in statement.clauses if c.kind == "fragment")
        return next((c.object or c.target for c in fragments), None)
    clause = statement.clauses[order.index] if order.index < len(statement.clauses) else None
    if clause is None or clause.act != order.clause.act:
        return None
    return clause.object if role == "object" else clause.target
