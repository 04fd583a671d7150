"""Carrying out orders: making sure what is meant, whether it can and will, and how it went."""

from dataclasses import replace
from functools import partial

from rapport.core.events import Goal
from rapport.core.feelings import Incident
from rapport.core.statements import Clause, Reference, Step
from rapport.core.tasks import Outcome
from rapport.core.things import ROBOT, Referent, Thing
from rapport.decision.blackboard import Blackboard
from rapport.decision.dialogue.answers import describe_states
from rapport.decision.dialogue.manager import Dialogue, Question
from rapport.decision.dialogue.responses import quoted
from rapport.decision.goals.agenda import AgendaItem
from rapport.decision.goals.temperament import speaker_of
from rapport.decision.goals.utility import goal
from rapport.decision.planning.fallback import FallbackPlan, fitted, makeshift_for, request_for
from rapport.decision.planning.planner import (
    SIDES,
    Plan,
    PlanStep,
    ignores_amount,
    misses_the_point,
    places_to_look,
    plan_order,
    watch_speaker,
)
from rapport.decision.planning.search import GroundRequest, ObjectSearch
from rapport.decision.settings import ROLES, Recipe, Role

_RETRIES = 2
_MISBELIEFS = ("not_found", "hands_full", "not_held")  # outcomes that a second try may mend
_FAULTS = ("rejected", "aborted", "timed_out", "no_server", "no_feedback")
_STAKE = 0.3  # how much an ordinary order matters to the robot, from 0 to 1
_UNEASE = 0.15  # the aversion from which an order frightens


class CommandExecutor:
    def __init__(self, faculties: Blackboard, dialogue: Dialogue, search: ObjectSearch) -> None:
        self._mind, self._dialogue, self._search = faculties, dialogue, search

    def goal(self, order: AgendaItem) -> Goal:
        """Neither tiredness nor a grudge puts off an order that protects someone."""
        weights = self._mind.settings.goals
        if protects(order.clause):
            return goal("obey", order.clause.text, importance=weights.get("listen", 1.0))
        willing = self._mind.temperament.willingness(speaker_of(order.utterance))
        axes = {"importance": weights.get("obey", 1.0), "willingness": 0.6 + 0.4 * willing}
        return goal("obey", order.clause.text, **axes)

    def plan(self, order: AgendaItem, now: float) -> Plan:
        """Empty if the order changed instead: it was dropped, split, or led to a question."""
        mind = self._mind
        mind.speaker.address(order.utterance)
        if order.detour:
            return order.detour
        recipe = self._recipe(order)
        if not self._may_begin(order, recipe, now):
            return ()
        self._fill_in(order, recipe)
        if unclear := self._unclear(order):
            speaker = mind.beliefs.person(speaker_of(order.utterance))
            if not order.seen and speaker and _may_have_pointed(*unclear):
                order.detour = watch_speaker(speaker, mind.talking_distance)
            else:
                self._ask(*unclear, now)
            return order.detour
        for role in _roles_in_use(order, recipe):
            reference = order.reference(role)
            if reference and self._search.is_needed(reference):
                self._search.go_on(order, role, reference, now)
                return order.detour
        if self._offers_less(order, recipe, now):
            return ()
        if not (self._is_feasible(order, recipe) and self._dares(order, recipe)):
            return ()
        plan = plan_order(order.clause, recipe, mind.beliefs)
        if makeshift := makeshift_for(plan, mind.abilities):
            self._make_do(order, makeshift)
            return order.detour
        self._accept(order)
        plan = fitted(plan, mind.abilities)
        task = plan[0].task
        if request := request_for(task, mind.abilities):
            label = (task.object or Referent()).label
            mind.speaker.say("report", request, f"{request}_unnamed", object=label)
        return plan

    def on_outcome(
        self, order: AgendaItem, step: PlanStep, last: bool, outcome: Outcome, now: float
    ) -> GroundRequest | None:
        mind, task = self._mind, step.task
        mind.speaker.address(order.utterance)
        if outcome.status in _FAULTS:  # no other place, and no second try, would go better
            order.detour, order.makeshift = (), False
        if order.makeshift:
            order.detour = order.detour[1:]
            if not order.detour:
                mind.agenda.drop(mind.agenda.with_it(order))
            return None
        if order.detour:  # a place that cannot be reached is passed over
            order.detour = order.detour[1:] if outcome.status == "done" else ()
            if order.detour:
                return None
            watched = task.skill in ("attend", "look")
            order.seen |= watched
            return self._search.request(order, self._dialogue.context, now if watched else 0.0)
        if outcome.status == "done":
            if last:
                self._finish(order)
        elif outcome.status in _MISBELIEFS and order.failures < _RETRIES:
            order.failures += 1
            mind.beliefs.look_at_hands()
            if outcome.status == "not_found":
                order.detour = places_to_look(Reference(), mind.beliefs)[0]
        else:
            about = task.target or task.object or Referent()
            mind.news.append(Incident("failure", ROBOT, goal=order.id, magnitude=_STAKE))
            mind.give_up(order, "cannot", outcome.status, "failed", object=about.label)
        return None

    def _recipe(self, order: AgendaItem) -> Recipe:
        return self._mind.settings.acts[order.clause.act]

    def _may_begin(self, order: AgendaItem, recipe: Recipe, now: float) -> bool:
        mind, clause = self._mind, order.clause
        if order.accepted:
            return True
        if not (protects(clause) or mind.temperament.obeys(speaker_of(order.utterance))):
            self._refuse(order, "refuse_person")
        elif misses_the_point(clause, recipe):
            mind.give_up(order, "cannot", "failed")
        elif mind.hold.ears == "down" and not (clause.act == "put" and protects(clause)):
            mind.give_up(order, "cannot", "cannot_hear")
        elif mind.hold.needs_confirmation(order.utterance):
            proposal = Question(order, None, now, mind.hold.confirm)
            words = quoted(order.utterance.text).strip(" .,!?¡¿")
            self._dialogue.propose(proposal, "ask_resume", "ask_resume_unnamed", words=words)
        else:
            return True
        return False

    def _ask(self, order: AgendaItem, role: Role, now: float) -> None:
        reference = order.reference(role)
        if reference and reference.rivals:  # the order is whole, and it must turn to see a pointing
            self._mind.hold.end()
        self._dialogue.ask(order, role, now)

    def _offers_less(self, order: AgendaItem, recipe: Recipe, now: float) -> bool:
        """Asks first where it would leave out an amount, or some of the things."""
        things = order.clause.object

        def without_amount() -> None:
            order.clause = replace(order.clause, amount=None)

        if ignores_amount(order.clause, recipe):
            self._dialogue.propose(Question(order, None, now, without_amount), "ask_unmeasured")
        elif things and 0 < len(things.chosen) < things.count:
            fewer = partial(order.assign, "object", replace(things, count=len(things.chosen)))
            slots = {"found": str(len(things.chosen)), "count": str(things.count)}
            self._dialogue.propose(Question(order, None, now, fewer), "ask_fewer", **slots)
        else:
            return False
        return True

    def _fill_in(self, order: AgendaItem, recipe: Recipe) -> None:
        """Supplies what goes without saying: "put down" what is held, "bring" to the speaker."""
        clause, beliefs = order.clause, self._mind.beliefs
        if clause.object is None and "holding" in recipe.needs and beliefs.holding:
            order.assign("object", Reference(fit="sure", chosen=(beliefs.holding,)))
        speaker = beliefs.person(speaker_of(order.utterance))
        if clause.target is None and recipe.default_target and speaker:
            order.assign("target", Reference(fit="sure", chosen=(speaker,)))
        if clause.target is None and "at_target" in recipe.needs and clause.direction in SIDES:
            order.assign("target", Reference(fit="sure", chosen=(beliefs.aside(clause.direction),)))
        if recipe.by_direction and len(recipe.roles) == 1:  # an aim may be given as either role
            order.assign(recipe.roles[0], order.reference(recipe.roles[0]) or _other(order, recipe))

    def _unclear(self, order: AgendaItem) -> tuple[AgendaItem, Role] | None:
        """The first thing to ask about. Later orders count too, while the speaker is at hand."""
        for role in _roles_in_use(order, self._recipe(order)):
            reference = order.reference(role)
            lacking = reference is None or (_names_nothing(reference) and not order.claim)
            if lacking or (reference and reference.fit == "ambiguous"):
                return order, role
        for later in self._mind.agenda.with_it(order):
            for role in _roles_in_use(later, self._recipe(later)):
                reference = later.reference(role)
                if reference and reference.fit == "ambiguous":
                    return later, role
        return None

    def _is_feasible(self, order: AgendaItem, recipe: Recipe) -> bool:
        mind, things, target = self._mind, order.clause.object, order.clause.target
        if things is None or things.best is None:
            return True
        thing, known = things.best, mind.beliefs.things.get(things.best.id)
        keeps_hold = "free_hand" in recipe.needs
        if len(things.chosen) > 1 and not keeps_hold:
            self._announce(order)
            mind.agenda.split(order, first=mind.beliefs.holding)
        elif len(things.chosen) > 1:
            if mind.agenda.with_it(order) == [order]:
                mind.speaker.say("report", "one_at_a_time")
            order.assign("object", replace(things, chosen=(thing,), count=1))
        elif recipe.lifts and (thing.kind != "object" or (known and known.fixed)):
            mind.give_up(order, "cannot", "too_heavy", "failed", object=thing.label)
        elif thing.id == ROBOT or (recipe.lifts and target and target.chosen[:1] == (thing,)):
            mind.give_up(order, "cannot", "failed")
        elif "holding" in recipe.needs and not (target or mind.beliefs.holds(thing)):
            mind.give_up(order, "cannot", "not_held", "failed", object=thing.label)
        elif keeps_hold and mind.beliefs.holds(thing):
            mind.agenda.drop([order])
            self._dialogue.attend_to(order.clause)
            mind.speaker.say("report", "have_it", object=thing.label)
        else:
            return True
        return False

    def _dares(self, order: AgendaItem, recipe: Recipe) -> bool:
        """It keeps away from what it shuns, unless the order would put an end to the cause."""
        mind = self._mind
        if not recipe.approaches or order.clause.relation == "away_from":
            return True
        step = Step(order.clause.act, _best(order, "object").id, _best(order, "target").id)
        for referent, thing in self._things_of(order):
            afterwards = replace(thing, states=mind.wishes.states_after(step, thing))
            remedied = thing.id != step.object and not mind.temperament.shuns(afterwards)
            feared = mind.temperament.feared_states(thing)
            needed = protects(order.clause) and not feared  # an old grievance, and no danger now
            excused = remedied or needed or mind.beliefs.holds(referent)
            if mind.temperament.shuns(thing) and not excused:
                states = mind.speaker.listing([mind.speaker.word(state) for state in feared])
                mind.news.append(Incident("sight", object=thing.id, states=thing.states))
                label = mind.speaker.mention(referent)
                self._refuse(order, "refuse_state", "refuse_thing", object=label, states=states)
                return False
        return True

    def _make_do(self, order: AgendaItem, makeshift: FallbackPlan) -> None:
        """It says what it lacks, and does what it can."""
        mind = self._mind
        self._dialogue.attend_to(order.clause)
        label = mind.speaker.mention(makeshift.about) if makeshift.about else ""
        keys = makeshift.excuse, f"{makeshift.excuse}_unnamed", "failed"
        if makeshift.plan:
            order.detour, order.makeshift = makeshift.plan, True
            mind.speaker.say("cannot", *keys, object=label)
        else:
            mind.give_up(order, "cannot", *keys, object=label)

    def _refuse(self, order: AgendaItem, *keys: str, **slots: str) -> None:
        hiding = self._mind.temperament.hides_feelings
        self._dialogue.attend_to(order.clause)
        agenda = self._mind.agenda
        agenda.drop([o for o in agenda.with_it(order) if o is order or not protects(o.clause)])
        self._mind.speaker.say("refusal", *(("refuse_excuse",) if hiding else keys), **slots)
        self._dialogue.grounds = self._mind.speaker.last_text

    def _things_of(self, order: AgendaItem) -> list[tuple[Referent, Thing]]:
        things = self._mind.beliefs.things
        referents = [_best(order, role) for role in _roles_in_use(order, self._recipe(order))]
        return [(each, things[each.id]) for each in referents if each.id in things]

    def _accept(self, order: AgendaItem) -> None:
        if order.accepted:
            return
        mind, things = self._mind, [thing for _, thing in self._things_of(order)]
        order.accepted = True
        mind.news.extend(Incident("sight", object=each.id, states=each.states) for each in things)
        mind.hope_for(order.id, things[0].id if things else "", 0.7, _STAKE)
        untouched = [thing for thing in things if thing.held_by != ROBOT]
        worst = max(untouched, key=mind.temperament.aversion, default=None)
        dread = mind.temperament.aversion(worst) if worst else 0.0
        if worst and dread >= _UNEASE:
            mind.news.append(
                Incident("threat", object=worst.id, magnitude=dread, goal=order.id, likelihood=0.6)
            )
        self._announce(order, reluctant=dread >= _UNEASE and not mind.temperament.hides_feelings)

    def _announce(self, order: AgendaItem, reluctant: bool = False) -> None:
        clause, speaker = order.clause, self._mind.speaker
        self._dialogue.attend_to(clause)
        if order.announced:
            return
        order.announced = True
        things = {role: _best(order, role) for role in ROLES}
        slots: dict[str, str] = {
            role: thing.label if self._mind.beliefs.holds(thing) else speaker.mention(thing)
            for role, thing in things.items()
            if thing.kind == "object"
        }
        if clause.object and len(clause.object.chosen) > 1:
            slots.pop("object", "")
        if clause.relation == "away_from":  # not "I'm going to the stove"
            slots.pop("target", "")
        keys = ("accept_reluctantly",) * reluctant + (f"accept_{clause.act}", "accept")
        speaker.say("accept", *keys, **slots)

    def _finish(self, order: AgendaItem) -> None:
        mind, recipe, thing = self._mind, self._recipe(order), _best(order, "object")
        mind.agenda.drop([order])
        handled = thing.id if thing.kind == "object" else ""
        mind.news.append(
            Incident("success", ROBOT, object=handled, magnitude=_STAKE, goal=order.id)
        )
        if recipe.report == "states":
            mind.speaker.say_text("report", describe_states(thing, mind))
        elif recipe.report == "found":
            slots = {"object": mind.speaker.mention(thing), "place": thing.whereabouts}
            mind.speaker.say("report", "whereabouts", "seen", "done", **slots)
        elif not (mind.agenda.with_it(order) or mind.temperament.is_very("shyness")):
            mind.speaker.say("report", f"done_{order.clause.act}", "done")


def protects(order: Clause) -> bool:
    """Whether it is an order to back off, to let go, or to switch something off."""
    if order.act == "go":
        return order.relation == "away_from" or (order.direction == "backward" and not order.target)
    if order.act == "put":
        return order.target is None
    return order.act == "unplug" or (order.act == "switch" and order.state == "off")


def _best(order: AgendaItem, role: Role) -> Referent:
    reference = order.reference(role)
    return (reference.best if reference else None) or Referent("spot")


def _roles_in_use(order: AgendaItem, recipe: Recipe) -> list[Role]:
    """Those that the act requires, and a destination where it has use for one."""
    if order.clause.direction and recipe.by_direction:
        return [role for role in recipe.roles if order.reference(role)]
    optional: list[Role] = ["target"] if order.clause.target and "at_target" in recipe.needs else []
    return list(dict.fromkeys([*recipe.roles, *optional]))


def _other(order: AgendaItem, recipe: Recipe) -> Reference | None:
    return order.reference("target" if recipe.roles[0] == "object" else "object")


def _names_nothing(reference: Reference) -> bool:
    """A bare "it", "this" or "there" with nothing to stand for: no search could settle it."""
    described = reference.noun.word or reference.predicates
    return reference.fit == "none" and not (described and reference.determiner != "pronoun")


def _may_have_pointed(order: AgendaItem, role: Role) -> bool:
    reference = order.reference(role)
    return reference is not None and reference.determiner == "deictic"
