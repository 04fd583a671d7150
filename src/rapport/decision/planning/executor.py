"""Carrying out orders: making sure what is meant, whether it can and will, and how it went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from rapport.core.events import Goal
from rapport.core.feelings import Incident
from rapport.core.rooms import is_room
from rapport.core.skills import ROLES, Role, Skill, skill_named
from rapport.core.statements import Clause, Reference, Step
from rapport.core.tasks import EMPTY, HELD, Abilities, Outcome
from rapport.core.things import ROBOT, Referent, Thing
from rapport.core.wants import Effect
from rapport.decision.dialogue.answers import describe_states
from rapport.decision.dialogue.discourse import DiscourseState, Question
from rapport.decision.dialogue.responses import ResponseGenerator, excuses_for, quoted
from rapport.decision.goals.autonomous import goal
from rapport.decision.hold import Hold
from rapport.decision.outputs import Outbox
from rapport.decision.planning import planner
from rapport.decision.planning.grip import GripCheck
from rapport.decision.planning.search import ObjectSearch
from rapport.decision.settings import DecisionSettings
from rapport.decision.skills.conditions import unmet_condition
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament

_RETRIES = 2
_RETRIED = ("not_found", "hands_full", "not_held")  # outcomes that a second try may mend
_FAULTS = ("rejected", "aborted", "timed_out", "no_server", "no_feedback")
_IMPORTANCE = 0.3  # how much an ordinary order matters to the robot, from 0 to 1
_FRIGHTENING = 0.15  # the aversion from which an order frightens


@dataclass
class CommandExecutor:
    """Checks an order, plans its next tasks, and reports on it. The order holds the progress."""

    _settings: DecisionSettings
    _abilities: Abilities
    _effects: Sequence[Effect]
    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _hold: Hold
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _search: ObjectSearch
    _grip: GripCheck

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
        act = self._act_of(order)
        if not self._may_begin(order, act, now):
            return ()
        if (first := self._grip.plan(order, act, is_protective(order.clause), now)) is not None:
            return self._with_help(first)
        self._fill_in(order, act)
        if unclear := self._unclear(order):
            self._clarify(order, *unclear, now)
            return order.detour
        for role in _roles_in_use(order, act):
            reference = order.reference(role)
            if reference and self._search.is_needed(order, reference):
                self._search.advance(order, act, role, reference, now)
                return order.detour
        if self._offers_less(order, act, now):
            return ()
        if not (self._is_feasible(order, act) and self._is_tolerable(order, act)):
            return ()
        if excuse := unmet_condition(order.clause, act, self._beliefs, self._responses):
            self._agenda.abandon(order)
            self._responses.say_text("cannot", excuse)
            return ()
        plan = planner.plan_order(order.clause, act, self._beliefs)
        if fallback := planner.fallback_for(plan, self._abilities):
            self._fall_back(order, fallback)
            return order.detour
        self._accept(order)
        return self._with_help(planner.fit_to(plan, self._abilities))

    def on_outcome(self, order: AgendaItem, plan: Plan, outcome: Outcome, now: float) -> None:
        """The first task of the plan has ended."""
        task = plan[0].task
        self._responses.address(order.utterance)
        if outcome.status in _FAULTS:  # no other place, and no second try, would go better
            order.detour, order.is_fallback = (), False
        if order.is_fallback:
            order.detour = order.detour[1:]
            if not order.detour:
                self._agenda.abandon(order)
        elif order.detour:
            self._search.on_outcome(order, plan[0], outcome, now)
        elif outcome.status == "done":
            if self._beliefs.is_unfelt(task):
                order.grasps += 1
            elif len(plan) == 1 and (step := plan[0].confirms) and step.act == order.clause.act:
                self._finish(order)
        elif outcome.status in _RETRIED and order.failures < _RETRIES:
            order.failures += 1
            self._beliefs.refresh_holding()
            if outcome.status == "not_found":
                order.detour = planner.SCAN
        else:
            about = task.target or task.object or Referent()
            self._outbox.report(Incident("failure", ROBOT, goal=order.id, magnitude=_IMPORTANCE))
            keys = *excuses_for(outcome), "failed"
            self._discourse.give_up(order, "cannot", *keys, object=about.label)

    def _with_help(self, plan: Plan) -> Plan:
        """Asks for the help that its first task needs, if any."""
        for task in (step.task for step in plan[:1] if step.task.state not in (HELD, EMPTY)):
            if self._abilities.hands == "hold" and skill_named(task.skill).assisted:
                request, label = f"help_{task.skill}", (task.object or Referent()).label
                self._responses.say("report", request, f"{request}_unnamed", object=label)
        return plan

    def _act_of(self, order: AgendaItem) -> Skill:
        return self._settings.acts[order.clause.act]

    def _may_begin(self, order: AgendaItem, act: Skill, now: float) -> bool:
        clause = order.clause
        if order.accepted:
            return True
        if not (is_protective(clause) or self._temperament.obeys(order.speaker)):
            self._refuse(order, "refuse_person")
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
        speaker = beliefs.person(order.speaker)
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
            for role in _roles_in_use(each, self._act_of(each)):
                reference = each.reference(role)
                lacking = reference is None or (_names_nothing(reference) and not each.claim)
                if (lacking and each is order) or (reference and reference.fit == "ambiguous"):
                    return each, role
        return None

    def _is_feasible(self, order: AgendaItem, act: Skill) -> bool:
        things, target = order.clause.object, order.clause.target
        if things is None or things.best is None:
            return True
        thing, known = things.best, self._beliefs.thing_of(things)
        keeps_hold = "free_hand" in act.needs
        if len(things.chosen) > 1 and not keeps_hold:
            self._announce(order)
            self._agenda.split(order, first=self._beliefs.holding)
        elif len(things.chosen) > 1:
            if self._agenda.given_with(order) == [order]:
                self._responses.say("report", "one_at_a_time")
            order.assign("object", replace(things, chosen=(thing,), count=1))
        elif act.lifts and (thing.kind != "object" or (known and (known.fixed or is_room(known)))):
            self._discourse.give_up(order, "cannot", "too_heavy", "failed", object=thing.label)
        elif thing.id == ROBOT or (act.lifts and target and target.chosen[:1] == (thing,)):
            self._discourse.give_up(order, "cannot", "failed")
        elif "holding" in act.needs and not (target or self._beliefs.holds(thing)):
            self._discourse.give_up(order, "cannot", "not_held", "failed", object=thing.label)
        elif keeps_hold and self._beliefs.holds(thing):
            self._agenda.drop([order])
            self._discourse.focus_on(order.clause)
            self._responses.say("report", "have_it", object=thing.label)
        else:
            return True
        return False

    def _is_tolerable(self, order: AgendaItem, act: Skill) -> bool:
        """It keeps away from what it shuns, unless the order would put an end to the cause."""
        if not act.approaches or order.clause.relation == "away_from":
            return True
        step = Step(order.clause.act, _best(order, "object").id, _best(order, "target").id)
        for referent, thing in self._things_of(order):
            afterwards = _after(step, thing, self._effects)
            remedied = thing.id != step.object and not self._temperament.shuns(afterwards)
            feared = self._temperament.feared_states(thing)
            needed = is_protective(order.clause) and not feared  # a grievance, but no danger now
            excused = remedied or needed or self._beliefs.holds(referent)
            if self._temperament.shuns(thing) and not excused:
                states = self._responses.listing([self._responses.word(state) for state in feared])
                self._outbox.report(Incident("sight", object=thing.id, states=thing.states))
                label = self._responses.mention(referent)
                self._refuse(order, "refuse_state", "refuse_thing", object=label, states=states)
                return False
        return True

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

    def _refuse(self, order: AgendaItem, *keys: str, **slots: str) -> None:
        self._discourse.focus_on(order.clause)
        given = self._agenda.given_with(order)
        self._agenda.drop([o for o in given if o is order or not is_protective(o.clause)])
        keys = ("refuse_excuse",) if self._temperament.hides_feelings else keys
        self._responses.say("refusal", *keys, **slots)
        self._discourse.reason = self._responses.last_text

    def _things_of(self, order: AgendaItem) -> list[tuple[Referent, Thing]]:
        things = self._beliefs.things
        referents = [_best(order, role) for role in _roles_in_use(order, self._act_of(order))]
        return [(each, things[each.id]) for each in referents if each.id in things]

    def _accept(self, order: AgendaItem) -> None:
        if order.accepted:
            return
        things = [thing for _, thing in self._things_of(order)]
        order.accepted = True
        self._outbox.report(*(Incident("sight", object=t.id, states=t.states) for t in things))
        self._outbox.hope_for(order.id, things[0].id if things else "", 0.7, _IMPORTANCE)
        untouched = [thing for thing in things if thing.held_by != ROBOT]
        worst = max(untouched, key=self._temperament.aversion, default=None)
        aversion = self._temperament.aversion(worst) if worst else 0.0
        afraid = aversion >= _FRIGHTENING
        if worst and afraid:
            threat = Incident("threat", object=worst.id, goal=order.id, likelihood=0.6)
            self._outbox.report(replace(threat, magnitude=aversion))
        self._announce(order, reluctant=afraid and not self._temperament.hides_feelings)

    def _announce(self, order: AgendaItem, reluctant: bool = False) -> None:
        clause, responses = order.clause, self._responses
        self._discourse.focus_on(clause)
        if order.announced:
            return
        order.announced = True
        things = {role: _best(order, role) for role in ROLES}
        slots: dict[str, str] = {
            role: thing.label if self._beliefs.holds(thing) else responses.mention(thing)
            for role, thing in things.items()
            if thing.kind == "object"
        }
        if clause.object and len(clause.object.chosen) > 1:
            slots.pop("object", "")
        if clause.relation == "away_from":  # not "I'm going to the stove"
            slots.pop("target", "")
        keys = ("accept_reluctantly",) if reluctant else ()
        responses.say("accept", *keys, f"accept_{clause.act}", "accept", **slots)

    def _finish(self, order: AgendaItem) -> None:
        act, thing = self._act_of(order), _best(order, "object")
        self._agenda.drop([order])
        handled = thing.id if thing.kind == "object" else ""
        success = Incident("success", ROBOT, object=handled, magnitude=_IMPORTANCE, goal=order.id)
        self._outbox.report(success)
        if act.report == "states":
            states = describe_states(thing, self._beliefs, self._responses)
            self._responses.say_text("report", states)
        elif act.report == "found":
            slots = {"object": self._responses.mention(thing), "place": thing.whereabouts}
            self._responses.say("report", "whereabouts", "seen", "done", **slots)
        elif not (self._agenda.given_with(order) or self._temperament.is_very("shyness")):
            self._responses.say("report", f"done_{order.clause.act}", "done")


def is_protective(order: Clause) -> bool:
    """Whether it is an order to back off, to let go, or to switch something off."""
    backs = order.direction == "backward" and not order.target
    return {
        "always": True,
        "backing_off": backs or order.relation == "away_from",
        "without_target": order.target is None,
        "switching_off": order.state == "off",
    }.get(skill_named(order.act).protective, False)


def _after(step: Step, thing: Thing, effects: Sequence[Effect]) -> Thing:
    """The thing as it will be once the step is done."""
    for effect in effects:
        if effect.changes == thing.id and effect.follows(step.act, step.object, step.target):
            thing = replace(thing, states=effect.applied_to(thing.states))
    return thing


def _best(order: AgendaItem, role: Role) -> Referent:
    return (order.reference(role) or Reference()).best or Referent("spot")


def _roles_in_use(order: AgendaItem, act: Skill) -> list[Role]:
    """Those that the act requires, and a destination where it has use for one."""
    if order.clause.direction and act.by_direction:
        return [role for role in act.roles if order.reference(role)]
    optional: list[Role] = ["target"] if order.clause.target and "at_target" in act.needs else []
    return list(dict.fromkeys([*act.roles, *optional]))


def _names_nothing(reference: Reference) -> bool:
    """A bare "it", "this" or "there" with nothing to stand for: no search could settle it."""
    described = reference.noun.word or reference.predicates
    return reference.fit == "none" and not (described and reference.determiner != "pronoun")
