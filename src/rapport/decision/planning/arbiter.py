"""Which goal has the body, and what follows when its task ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapport.core.events import Event, Goal
from rapport.core.statements import Clause, Statement
from rapport.core.tasks import Outcome
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.regrounding import Regrounding
from rapport.decision.dialogue.reservations import forbids, is_banned
from rapport.decision.dialogue.responses import ResponseGenerator, excuses_for
from rapport.decision.goals.autonomous import AutonomousGoals, goal
from rapport.decision.hold import Hold
from rapport.decision.outputs import Outbox
from rapport.decision.planning.acceptance import is_protective
from rapport.decision.planning.executor import CommandExecutor
from rapport.decision.settings import DecisionSettings
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.runner import Running, TaskRunner


@dataclass
class GoalArbiter:
    """Ranks listening, the first order and the robot's own goals, and pursues the best."""

    _settings: DecisionSettings
    _agenda: Agenda
    _beliefs: Beliefs
    _hold: Hold
    _responses: ResponseGenerator
    _outbox: Outbox
    _runner: TaskRunner
    _discourse: DiscourseState
    _regrounding: Regrounding
    _autonomy: AutonomousGoals
    _executor: CommandExecutor

    def __post_init__(self) -> None:
        self.goals: tuple[Goal, ...] = ()  # best first

    def rank(self, unread: Sequence[Statement], autonomous: bool) -> str:
        """Returns the best goal's name. Empty if none is worth pursuing."""
        orders, settings = self._agenda.orders, self._settings
        own = self._autonomy.goals(self._runner.running is not None, bool(orders))
        goals = own if autonomous else []
        if unread:
            weight = settings.goals.get("listen", 1.0)
            goals.append(goal("listen", unread[0].utterance.text, importance=weight))
        if orders and not (self._discourse.question or self._hold.ears == "starting"):
            goals.append(self._executor.goal(orders[0]))
        self.goals = tuple(sorted(goals, key=lambda each: -each.score))
        return self.goals[0].name if goals and self.goals[0].score >= settings.least_score else ""

    def pursue(self, name: str, now: float) -> bool:
        """False if it only changed the mind's own state, so that goals must be ranked again."""
        running, orders = self._runner.running, self._agenda.orders
        order = orders[0] if name == "obey" else None
        urgent = name == "flee" or (order and is_protective(order.clause))
        if running and running.goal == "charge" and not urgent:  # the need falls as it charges
            return True
        same = running and (running.goal, running.order) == (name, order)
        on_course = running and self._executor.is_on_course(running.task)
        if running and same and on_course and running.is_on_course(self._beliefs):
            return True
        if not name or (order and self._regrounding.pending):
            self._runner.cancel()
            return True
        plan = self._executor.plan(order, now) if order else self._autonomy.plan(name, bool(orders))
        if plan:
            self._runner.start(name, order, plan)
            if order:
                self._order_begun(order, plan)
        elif self._discourse.question and self._discourse.question.stays:
            self._autonomy.keep_heading()
        elif self._discourse.question:
            self._autonomy.turn_to_speaker(step_back=True)
        return bool(plan) or name == "rest"

    def on_outcome(self, ended: Running, outcome: Outcome, now: float) -> None:
        order, step, done = ended.order, ended.plan[0].confirms, outcome.status == "done"
        if done and order and step:
            did = Event("did", act=step.act, object=step.object, target=step.target)
            self._outbox.report(replace(did, utterance_id=order.utterance.id))
            if self._settings.act(order.clause.act).lasts:
                self._autonomy.leader = ended.task.target
        if outcome.status == "hurt":
            self.on_harm(outcome.culprit, ended)
        elif order is None and done and len(ended.plan) > 1:
            self._runner.start(ended.goal, None, ended.plan[1:])
        elif order is None:
            if ended.goal == "follow" and outcome.status == "blocked":
                self._responses.volunteer(*excuses_for(outcome))
            elif ended.goal == "follow" and outcome.status == "not_found" and ended.task.target:
                self._autonomy.lose(ended.task.target.id)
            self._autonomy.ended(ended.goal, ended.task, done)
        elif order in self._agenda.orders:
            self._executor.on_outcome(order, ended.plan, outcome, now)
            question = self._discourse.question
            if order.report or (question and question.enquiry) or self._follows_another(order):
                self._autonomy.keep_heading()  # whoever spoke last may be elsewhere

    def _follows_another(self, order: AgendaItem) -> bool:
        return bool(self._autonomy.leader and self._beliefs.third_party(order))

    def on_harm(self, culprit: str, ended: Running | None = None) -> None:
        """The body may tell of one harm twice: as an incident, and as its task's outcome."""
        running, danger = ended or self._runner.running, self._autonomy.danger
        if danger and danger.id == culprit:
            if ended and ended.goal == "flee":
                self._autonomy.ended("flee", ended.task, done=False)
            return
        self._outbox.report(Event("hurt", object=culprit))
        self._responses.say("report", "hurt")
        if running and running.order:
            self._agenda.abandon(running.order)
        elif running:
            self._autonomy.ended(running.goal, running.task, done=False)
        self._runner.cancel()
        self._autonomy.flee_from(culprit)

    def on_heard(self, clauses: Sequence[Clause], new_orders: bool) -> None:
        """Ends a motion that "don't", "cancel" or "no" rules out. The dialogue drops the orders."""
        bans = [c for c in clauses if c.forbids and c.act != "stop"]
        topics = {clause.topic for clause in clauses}
        cancels = "never_mind" in topics or topics == {"no"}
        bans_going = any(c.act in ("go", "follow") or forbids(c, Clause("order")) for c in bans)
        unfollows = cancels or bans_going
        if unfollows or new_orders:
            self._autonomy.leader = None
        running = self._runner.running
        if running and running.order:
            if any(is_banned(ban, running.task.target) for ban in bans):  # a place on the way
                self._agenda.abandon(running.order)
            ends = running.order not in self._agenda.orders
        else:
            ends = unfollows or bool(bans and running and running.goal != "follow")
        if running and ends:
            self._autonomy.call_off(running.goal)
            self._runner.cancel()
        elif not self._agenda.orders:
            self._autonomy.turn_to_speaker(step_back=False)

    def _order_begun(self, order: AgendaItem, plan: Plan) -> None:
        """Acting on an order ends a stop."""
        stays = self._settings.act(order.clause.act).stays
        self._hold.end()
        self._autonomy.order_begun()
        if order.detour or (stays != "heading" and plan[0].task.skill != "move"):
            self._autonomy.turn_to_speaker(step_back=not stays)
