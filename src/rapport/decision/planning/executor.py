"""Carrying out orders: making sure what is meant, whether it can and will, and how it went."""

from dataclasses import dataclass, replace
from functools import partial

from rapport.core.errands import means_person
from rapport.core.events import Goal
from rapport.core.feelings import Incident
from rapport.core.rooms import is_room
from rapport.core.skills import Role, Skill, skill_named
from rapport.core.statements import Reference
from rapport.core.tasks import EMPTY, HELD, Abilities, Outcome, Task
from rapport.core.things import ROBOT, Referent
from rapport.decision.dialogue.discourse import DiscourseState, Question
from rapport.decision.dialogue.responses import ResponseGenerator, excuses_for, quoted
from rapport.decision.goals.autonomous import goal
from rapport.decision.hold import Hold
from rapport.decision.outputs import IMPORTANCE, Outbox
from rapport.decision.planning import planner
from rapport.decision.planning.acceptance import Acceptance, is_protective, roles_in_use
from rapport.decision.planning.errands.procedures import Errands
from rapport.decision.planning.grip import GripCheck
from rapport.decision.planning.places import SCAN
from rapport.decision.planning.search import ObjectSearch
from rapport.decision.settings import DecisionSettings
from rapport.decision.skills.conditions import unmet_condition
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament

_RETRIES = 2
_RETRIED = ("not_found", "hands_full", "not_held")  # outcomes that a second try may mend
_LEFT_OUT = ("not_found", "no_path", "out_of_reach", "too_heavy")
_FAULTS = ("rejected", "aborted", "timed_out", "no_server", "no_feedback")


@dataclass
class CommandExecutor:
    """Checks an order, plans its next tasks, and reports on it. The order holds the progress."""

    _settings: DecisionSettings
    _abilities: Abilities
    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _hold: Hold
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _search: ObjectSearch
    _grip: GripCheck
    _acceptance: Acceptance
    _errands: Errands

    def goal(self, order: AgendaItem) -> Goal:
        """Neither tiredness nor a grudge puts off an order that protects someone."""
        weights = self._settings.goals
        if is_protective(order.clause):
            return goal("obey", order.clause.text, importance=weights.get("listen", 1.0))
        willing = self._temperament.willingness(order.speaker)
        axes = {"importance": weights.get("obey", 1.0), "willingness": 0.6 + 0.4 * willing}
        return goal("obey", order.clause.text, **axes)

    def plan(self, order: AgendaItem, now: float) -> Plan:
        """Empty if the order changed instead: it was dropped, split, or led to a question."""
        self._responses.address(order.utterance)
        if order.detour:
            return order.detour
        if order.report:
            return self._errands.reporter.plan(order)
        act = self._act_of(order)
        if not self._may_begin(order, act, now):
            return ()
        if (first := self._grip.plan(order, act, is_protective(order.clause), now)) is not None:
            return self._with_help(first)
        self._fill_in(order, act)
        if objection := self._errands.objection(order):
            self._discourse.give_up(order, "cannot", objection[0], "failed", words=objection[1])
            return ()
        if unclear := self._unclear(order):
            self._clarify(order, *unclear, now)
            return order.detour
        if self._searches(order, act, now):
            return order.detour
        asks = order.clause.kind == "question"
        if not asks and (
            self._offers_less(order, act, now) or not self._is_feasible(order, act, now)
        ):
            return ()
        if not self._acceptance.is_tolerable(order, act):
            return ()
        if unmet := unmet_condition(order.clause, act, self._beliefs, self._responses):
            self._agenda.abandon(order)
            self._responses.say_text("cannot", unmet)
            return ()
        plan = planner.plan_order(order, act, self._beliefs)
        if fallback := planner.fallback_for(plan, self._abilities):
            self._fall_back(order, fallback)
            return order.detour
        self._acceptance.accept(order, act)
        if self._errands.search.makes_sure(order, act):
            return order.detour
        if procedure := self._errands.procedures.get(order.clause.act):
            return procedure.plan(order, now)
        plan = planner.fit_to(plan, self._abilities)
        self._errands.introduce(order, plan[0].task)
        return self._with_help(plan)

    def is_on_course(self, task: Task) -> bool:
        """False if an order's task is to be cut short, and the order planned again."""
        return not self._errands.guide.ends_leg(task)

    def on_outcome(self, order: AgendaItem, plan: Plan, outcome: Outcome, now: float) -> None:
        """The first task of the plan has ended."""
        task = plan[0].task
        self._responses.address(order.utterance)
        if outcome.status in _FAULTS:  # no other place, and no second try, would go better
            order.detour, order.is_fallback = (), False
        if order.report:
            self._errands.reporter.on_outcome(order, task, outcome.status == "done")
        elif order.is_fallback:
            order.detour = order.detour[1:]
            if not order.detour:
                self._agenda.abandon(order)
        elif order.detour:
            self._search.on_outcome(order, plan[0], outcome, now)
        elif outcome.status == "done":
            if procedure := self._errands.procedures.get(order.clause.act):
                procedure.on_done(order, task, now)
            elif self._beliefs.is_unfelt(task):
                order.grasps += 1
            elif len(plan) == 1 and (step := plan[0].confirms) and step.act == order.clause.act:
                self._finish(order)
        elif outcome.status in _RETRIED and order.failures < _RETRIES:
            order.failures += 1
            self._beliefs.refresh_holding()
            if outcome.status == "not_found":
                order.detour = SCAN
        else:
            self._fail(order, task, outcome)

    def _fail(self, order: AgendaItem, task: Task, outcome: Outcome) -> None:
        """Of several things, one that it cannot get is left where it is."""
        about = task.target or task.object or Referent()
        keys = *excuses_for(outcome), f"{outcome.status}_unnamed", "failed"
        self._outbox.report(Incident("failure", ROBOT, goal=order.id, magnitude=IMPORTANCE))
        thing = order.best("object")
        its_own = thing and thing.id == about.id and not self._beliefs.holds(thing)
        if its_own and outcome.status in _LEFT_OUT and self._agenda.others_of(order):
            self._agenda.leave_out(order, about.label)
            self._responses.say("cannot", *keys, object=about.label)
        else:
            self._discourse.give_up(order, "cannot", *keys, object=about.label)

    def _searches(self, order: AgendaItem, act: Skill, now: float) -> bool:
        """Begins or goes on with the search for what the order names, if any is needed."""
        people, travels = self._errands.search, self._search.may_travel(act)
        for role in roles_in_use(order, act):
            if (reference := order.reference(role)) is None:
                continue
            if means_person(reference):
                if people.is_needed(order, reference) and not self._errands.guide.leads(order):
                    people.advance(order, role, reference, travels, now)
                    return True
            elif self._search.is_needed(order, reference):
                self._search.advance(order, act, role, reference, now)
                return True
        return False

    def _with_help(self, plan: Plan) -> Plan:
        """Asks for the help that its first task needs, if any."""
        for task in (step.task for step in plan[:1] if step.task.state not in (HELD, EMPTY)):
            if self._abilities.hands == "hold" and skill_named(task.skill).assisted:
                request, label = f"help_{task.skill}", (task.object or Referent()).label
                self._responses.say("report", request, f"{request}_unnamed", object=label)
        return plan

    def _act_of(self, order: AgendaItem) -> Skill:
        return self._settings.act(order.clause.act)

    def _may_begin(self, order: AgendaItem, act: Skill, now: float) -> bool:
        clause = order.clause
        if order.accepted:
            return True
        if not (is_protective(clause) or self._temperament.obeys(order.speaker)):
            self._acceptance.refuse(order, "refuse_person")
        elif planner.contradicts_skill(clause, act):
            self._discourse.give_up(order, "cannot", "failed")
        elif self._hold.ears == "down" and not (act.hand == "releases" and is_protective(clause)):
            self._discourse.give_up(order, "cannot", "cannot_hear")
        elif self._hold.needs_confirmation(order.utterance):
            proposal = Question(order, None, now, self._hold.confirm)
            words = quoted(order.utterance.text).strip(" .,!?¡¿")
            self._discourse.propose(proposal, "ask_resume", "ask_resume_unnamed", words=words)
        else:
            return True
        return False

    def _clarify(self, order: AgendaItem, unclear: AgendaItem, role: Role, now: float) -> None:
        """Looks whether the speaker points, or else asks."""
        reference = unclear.reference(role) or Reference()
        speaker = self._beliefs.person(order.speaker)
        if speaker and not order.speaker_seen and reference.determiner == "deictic":
            order.detour = planner.watch_speaker(speaker, self._temperament.talking_distance)
            return
        if reference.rivals:  # the order is whole, and it must turn to see a pointing
            self._hold.end()
        self._discourse.ask(unclear, role, now)

    def _offers_less(self, order: AgendaItem, act: Skill, now: float) -> bool:
        """Asks first where it would leave out an amount, or some of the things."""
        things = order.clause.object
        if planner.ignores_amount(order.clause, act):
            unmeasured = partial(order.amend, amount=None)
            self._discourse.propose(Question(order, None, now, unmeasured), "ask_unmeasured")
        elif things and 0 < len(things.chosen) < things.count:
            fewer = partial(order.assign, "object", replace(things, count=len(things.chosen)))
            slots = {"found": str(len(things.chosen)), "count": str(things.count)}
            self._discourse.propose(Question(order, None, now, fewer), "ask_fewer", **slots)
        else:
            return False
        return True

    def _fill_in(self, order: AgendaItem, act: Skill) -> None:
        """Supplies what goes without saying: "put down" what is held, "bring" to the speaker."""
        clause, beliefs = order.clause, self._beliefs
        if clause.object is None and "holding" in act.needs and beliefs.holding:
            order.assign("object", Reference(fit="sure", chosen=(beliefs.holding,)))
        speaker, things = beliefs.person(order.speaker), order.clause.object
        one = things.best if things and things.fit == "sure" and len(things.chosen) == 1 else None
        if clause.relation == planner.BACK and one and (origin := beliefs.origins.get(one.id)):
            spot = Reference(fit="sure", chosen=(Referent("spot", position=origin),))
            order.amend(target=clause.target or spot)
        if clause.target is None and act.default_target and speaker:
            order.assign("target", Reference(fit="sure", chosen=(speaker,)))
        if clause.target is None and "at_target" in act.needs and clause.direction in planner.SIDES:
            order.assign("target", Reference(fit="sure", chosen=(beliefs.aside(clause.direction),)))
        if act.by_direction and len(act.roles) == 1:  # an aim may be given as either role
            role, given = act.roles[0], order.clause
            order.assign(role, order.reference(role) or given.object or given.target)

    def _unclear(self, order: AgendaItem) -> tuple[AgendaItem, Role] | None:
        """The first thing to ask about. Later orders count too, while the speaker is at hand."""
        for each in (order, *self._agenda.given_with(order)):
            for role in roles_in_use(each, self._act_of(each)):
                reference = each.reference(role)
                lacking = reference is None or (_names_nothing(reference) and not each.claim)
                if (lacking and each is order) or (reference and reference.fit == "ambiguous"):
                    return each, role
        return None

    def _is_feasible(self, order: AgendaItem, act: Skill, now: float) -> bool:
        things, target = order.clause.object, order.clause.target
        if target and len(target.chosen) > 1 and order.clause.act == "say":
            self._acceptance.announce(order)
            self._agenda.split(order, "target")
            return False
        if things is None or things.best is None:
            return True
        thing, known = things.best, self._beliefs.thing_of(things)
        keeps_hold = "free_hand" in act.needs
        if len(things.chosen) > 1 and not keeps_hold:
            self._acceptance.announce(order)
            self._agenda.split(order, "object", first=self._beliefs.holding)
        elif len(things.chosen) > 1:
            if self._agenda.given_with(order) == [order]:
                self._responses.say("report", "one_at_a_time")
            order.assign("object", replace(things, chosen=(thing,), count=1))
        elif act.lifts and (thing.kind != "object" or (known and (known.fixed or is_room(known)))):
            self._discourse.give_up(order, "cannot", "too_heavy", "failed", object=thing.label)
        elif thing.id == ROBOT or (act.lifts and target and target.chosen[:1] == (thing,)):
            self._discourse.give_up(order, "cannot", "failed")
        elif order.clause.relation == planner.BACK and not target:
            self._discourse.ask(order, "target", now, "ask_origin", object=thing.label)
        elif "holding" in act.needs and not (target or self._beliefs.holds(thing)):
            self._discourse.give_up(order, "cannot", "not_held", "failed", object=thing.label)
        elif keeps_hold and self._beliefs.holds(thing):
            self._agenda.drop([order])
            self._discourse.focus_on(order.clause)
            self._responses.say("report", "have_it", object=thing.label)
        else:
            return True
        return False

    def _fall_back(self, order: AgendaItem, fallback: planner.FallbackPlan) -> None:
        """It says what it lacks, and does what it can."""
        self._discourse.focus_on(order.clause)
        label = self._responses.mention(fallback.about) if fallback.about else ""
        keys = fallback.excuse, f"{fallback.excuse}_unnamed", "failed"
        if fallback.plan:
            order.detour, order.is_fallback = fallback.plan, True
            self._responses.say("cannot", *keys, object=label)
        else:
            self._discourse.give_up(order, "cannot", *keys, object=label)

    def _finish(self, order: AgendaItem) -> None:
        thing = order.best("object") or Referent("spot")
        self._agenda.complete(order)
        self._outbox.report_success(order.id, thing.id if thing.kind == "object" else "")
        self._errands.reporter.on_success(order, self._act_of(order))


def _names_nothing(reference: Reference) -> bool:
    """A bare "it", "this" or "there" with nothing to stand for: no search could settle it."""
    if means_person(reference):
        return False
    described = reference.noun.word or reference.predicates
    return reference.fit == "none" and not (described and reference.determiner != "pronoun")
