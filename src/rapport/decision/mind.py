"""The robot's mind: it takes what happens and the time, and says what to do next."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from rapport.core.bodies import Pointing
from rapport.core.events import Event, Goal, Intention
from rapport.core.feelings import AffectState, Incident
from rapport.core.geometry import FloorPose
from rapport.core.speech import Utterance
from rapport.core.statements import Context, Statement
from rapport.core.studies import WIZARD, Intervention, Mode, Oversight
from rapport.core.tasks import Abilities, Outcome, Stop, StopFilter
from rapport.core.things import ROBOT, Knowledge, Referent
from rapport.core.wants import Effect as ActEffect
from rapport.core.wants import Want
from rapport.decision.blackboard import Blackboard
from rapport.decision.dialogue.cancellation import call_off
from rapport.decision.dialogue.confirmation import Confirmation
from rapport.decision.dialogue.late_pointing import LatePointing
from rapport.decision.dialogue.manager import Dialogue
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.goals.agenda import AgendaItem
from rapport.decision.goals.autonomous import AutonomousGoals
from rapport.decision.goals.desires import Wishes
from rapport.decision.goals.sympathy import Sympathy
from rapport.decision.goals.temperament import Temperament
from rapport.decision.goals.utility import goal, ranked
from rapport.decision.hold import Ears, HoldKind, kind_of
from rapport.decision.outputs import CancelTask, Glance, Output, Running
from rapport.decision.planning.executor import CommandExecutor, protects
from rapport.decision.planning.planner import Plan
from rapport.decision.planning.search import GroundRequest, ObjectSearch
from rapport.decision.settings import DecisionSettings, load_settings
from rapport.decision.wizard.interventions import WizardControl
from rapport.decision.wizard.oversight import ApprovalGate

_GROUNDING_PATIENCE = 10.0  # s
_OVERTAKEN_WITHIN = 30.0  # s: an order this much older than a stop was still on its way


class Mind:
    """Tell it what happens, then call `think` and carry out what that returns.

    Each Task must be answered by `on_outcome`, and each GroundRequest by `on_grounded`.
    """

    def __init__(
        self,
        language: str = "en",
        seed: int = 0,
        settings: DecisionSettings | None = None,
        wants: Sequence[Want] = (),
        effects: Sequence[ActEffect] = (),
        abilities: Abilities | None = None,
        oversight: Mode = "auto",
    ) -> None:
        settings = settings or load_settings()
        temperament = Temperament(settings.temperament)
        speaker, wishes = ResponseGenerator(language, seed), Wishes(wants, effects)
        self._mind = Blackboard(settings, speaker, temperament, wishes, abilities or Abilities())
        self._agenda, self._beliefs = self._mind.agenda, self._mind.beliefs
        self._dialogue = Dialogue(self._mind)
        self._search = ObjectSearch(self._mind, self._dialogue)
        self._obedience = CommandExecutor(self._mind, self._dialogue, self._search)
        self._urges, self._late = AutonomousGoals(self._mind), LatePointing(self._agenda)
        self._doubts, self._sympathy = Confirmation(self._mind), Sympathy(self._mind, self._urges)
        self._gate = ApprovalGate(self._mind, oversight)
        parts = self._dialogue, self._doubts, self._urges
        self._wizard = WizardControl(self._mind, self._gate, parts, self._cancel)
        self._unread: deque[Statement] = deque()
        self._requests: list[Output] = []
        self._goals: tuple[Goal, ...] = ()
        self._running: Running | None = None
        self._grounding: tuple[AgendaItem, float] | None = None
        self._reading_again = False  # that request is for a late pointing
        self._stops, self._last_stop = StopFilter(), Stop(-math.inf)
        self._hearing = False
        self._last_utterance = Utterance("")  # that was said to this robot
        self._last_heard = ""  # the id of the last that was said to anyone
        self._tasks_sent = 0
        self._now = 0.0

    @property
    def context(self) -> Context:
        return self._dialogue.context

    @property
    def intention(self) -> Intention:
        asking = self._dialogue.question is not None
        busy = self._running or self._grounding or (self._agenda.orders and not asking)
        waiting = asking or self._doubts.wake_at is not None
        held = any(act.running for act in self._gate.held)  # or the body would get ready for it
        return Intention(
            "busy" if busy or self._gate.held else "waiting" if waiting else "idle",
            self._goals,
            tuple(step.task for step in self._running.plan) if self._running and not held else (),
            self._last_heard,
        )

    @property
    def hold(self) -> HoldKind:
        return self._mind.hold.kind

    @property
    def oversight(self) -> Oversight:
        return self._gate.state

    @property
    def wake_at(self) -> float | None:
        """When to call `think` even if nothing happens."""
        grounding = self._grounding[1] + _GROUNDING_PATIENCE if self._grounding else None
        questions = self._dialogue.wake_at, self._doubts.wake_at
        times = (grounding, *questions, self._urges.wake_at(self._now))
        return min((time for time in times if time is not None), default=None)

    def on_knowledge(self, knowledge: Knowledge, now: float) -> None:
        before = self._beliefs.things
        self._beliefs.update(knowledge)
        new = [thing for thing in knowledge.things if thing.id not in before]
        order = self._running.order if self._running else None
        if order and order.places is not None and new and not self._grounding:
            self._request(order, self._search.request(order, self.context), now)  # found, perhaps
        elif before:
            self._urges.notice(new)
        self._mind.review_wishes(ROBOT if order else "")

    def on_affect(self, affect: AffectState) -> None:
        self._mind.temperament.affect = affect
        self._mind.speaker.tone = self._mind.temperament.tone
        self._sympathy.on_affect(self._mind.temperament.affect)

    def on_pose(self, pose: FloorPose) -> None:
        self._beliefs.pose = pose

    def on_battery(self, charge: float) -> None:
        """From 0 to 1."""
        self._urges.needs.battery = charge

    def on_incident(self, incident: Incident) -> None:
        if incident.kind == "harm" and incident.patient == ROBOT:
            self._hurt(incident.object)
        elif incident.kind == "touch":
            self._urges.needs.in_company()

    def on_fault(self, fault: Outcome, now: float) -> None:
        """The body has failed outside any task, as in a gesture."""
        self._urges.report_fault(fault.status, now)

    def on_hearing(self, hearing: bool) -> None:
        """Someone has begun or ceased to speak."""
        self._hearing = hearing
        turned_away = not (self._beliefs.facing_speaker or self._urges.halted)
        if hearing and turned_away and self._beliefs.speaker:
            self._requests.append(Glance(self._beliefs.speaker.position))

    def on_statement(self, statement: Statement) -> None:
        self._unread.append(statement)

    def on_pointing(self, pointing: Pointing, now: float) -> None:
        question = self._dialogue.question
        busy = self._hearing or self._grounding or self._gate.mode == "manual"
        if not question or question.on_yes or busy:
            return
        if words := self._dialogue.words_for(pointing, now):
            silent = replace(self._last_utterance, text=words, words=(), stamp=now, end=now)
            self._request(question.order, GroundRequest(silent, self.context), now)
        elif request := self._late.request_for(pointing):
            self._request(question.order, request, now, again=True)

    def on_intervention(self, intervention: Intervention, now: float) -> None:
        """Call `think` before and after it, so that it meets the mind as the wizard saw it."""
        self._wizard.intervene(intervention, now)

    def on_stop(self, stop: Stop, now: float) -> None:
        """Needs no `think` to take effect: the body halts by itself, and nothing is resumed."""
        if self._stops.is_new(stop):
            self._last_stop = replace(stop, stamp=stop.stamp or now)
            self._requests.clear()
            self._halt(kind_of(stop), now)
            self._cancel()
            if stop.source == WIZARD:
                self._mind.news.append(Event(WIZARD, kind="stop"))
            self._mind.speaker.take_lines()
            self._mind.speaker.address(replace(self._last_utterance, id=stop.utterance_id))
            self._mind.speaker.say("accept", "stopped")
            self._wizard.let_through(self._mind.speaker.take_lines())

    def on_earlier_stop(self, kind: HoldKind, now: float) -> None:
        """A stop from before this mind was started is still in force."""
        self._halt(kind, now)
        self._cancel()

    def on_ears(self, ears: Ears, now: float) -> None:
        """Whether a spoken stop would reach it. One may have been missed, so nothing is resumed."""
        hold, running = self._mind.hold, self._running
        if not self._mind.abilities.drives or ears == hold.ears:
            return
        hold.ears = ears
        if ears == "down" and (self._urges.leader or (running and running.task.skill != "charge")):
            self.on_earlier_stop("spoken", now)
            self._mind.speaker.say("cannot", "cannot_hear")

    def on_outcome(self, outcome: Outcome, now: float) -> None:
        running = self._running
        if running is None or outcome.task_id != running.task.id:
            return
        self._pass_time(now)
        self._running = None
        order, done, last = running.order, outcome.status == "done", len(running.plan) == 1
        if done:
            self._achieved(running)
        if outcome.status == "stopped":  # the stop itself may still be on its way
            self._halt("spoken", now)
        elif outcome.status == "hurt":
            self._hurt(outcome.culprit, running)
        elif order is None and done and not last:
            self._start(running.goal, None, running.plan[1:])
        elif order is None:
            self._urges.ended(running.goal, running.task, done)
        elif order in self._agenda.orders and (
            request := self._obedience.on_outcome(order, running.plan[0], last, outcome, now)
        ):
            self._request(order, request, now)

    def on_grounded(self, statement: Statement | None, now: float) -> None:
        """None if the request could not be answered."""
        waiting, self._grounding = self._grounding, None
        if not (waiting and statement):
            return
        question = self._dialogue.question
        if self._reading_again:
            role = question.role if question else None
            if question and role and self._late.settles(question.order, role, statement):
                self._dialogue.withdraw(question)
        elif question:
            self._dialogue.take_in(statement, now)
        else:
            order = waiting[0]
            self._search.on_grounded(order, statement)
            if self._running and self._running.order is order and not order.detour:
                self._cancel()

    def think(self, now: float) -> list[Output]:
        self._pass_time(now)
        while not self._pursue_best_goal(now):
            pass
        requests, self._requests = self._requests, []
        question, own = self._dialogue.question, [*self._mind.speaker.take_lines(), *requests]
        asks, cause = question.order if question else None, self._last_utterance.text
        passed = self._gate.screen(own, self._running, asks, cause)
        return [*self._mind.take_news(), *self._wizard.take_outputs(), *passed]

    def _pass_time(self, now: float) -> None:
        self._now = now
        working = self._running is not None and self._running.task.skill != "charge"
        self._urges.needs.advance(now, working, self._mind.temperament.trait("laziness"))
        self._dialogue.expire(now)
        self._doubts.expire(now)
        if self._grounding and abs(now - self._grounding[1]) >= _GROUNDING_PATIENCE:
            self._grounding = None

    def _rank_goals(self) -> tuple[Goal, ...]:
        weights, goals = self._mind.settings.goals, self._urges.goals(self._running is not None)
        if self._gate.mode == "manual":
            goals = []
        if self._unread:
            text = self._unread[0].utterance.text
            goals.append(goal("listen", text, importance=weights.get("listen", 1.0)))
        if self._agenda.orders and not (
            self._dialogue.question or self._mind.hold.ears == "starting"
        ):
            goals.append(self._obedience.goal(self._agenda.orders[0]))
        return ranked(goals)

    def _pursue_best_goal(self, now: float) -> bool:
        """False if it only changed the mind's own state, so that goals must be ranked again."""
        self._goals = self._rank_goals()
        worthy = self._goals and self._goals[0].score >= self._mind.settings.least_score
        best, running = self._goals[0].name if worthy else "", self._running
        if best == "listen":
            self._listen(self._unread.popleft(), now)
            return False
        order = self._agenda.orders[0] if best == "obey" else None
        urgent = best == "flee" or (order and protects(order.clause))
        if running and running.goal == "charge" and not urgent:  # the need falls as it charges
            return True
        same = running and (running.goal, running.order) == (best, order)
        if running and same and running.is_on_course(self._beliefs):
            return True
        if not best or (order and self._grounding):
            self._cancel()
            return True
        plan = self._obedience.plan(order, now) if order else self._urges.plan(best)
        if plan:
            self._start(best, order, plan)
        elif self._dialogue.question:
            self._urges.turn_to_speaker(step_back=True)
        return bool(plan) or best == "rest"

    def _listen(self, statement: Statement, now: float) -> None:
        utterance = statement.utterance
        self._last_heard = utterance.id
        clauses = statement.clauses
        halts = [i for i, each in enumerate(clauses) if each.act == "stop" and not each.negated]
        if utterance.addressee_id not in ("", ROBOT) or not self._wizard.admits(utterance):
            return
        self._last_utterance = utterance
        if halts:
            self.on_stop(Stop(utterance.stamp, "grounding", utterance.id), now)
        first = 0
        if utterance.id and utterance.id == self._last_stop.utterance_id:
            first = halts[-1] + 1 if halts else len(clauses)  # what follows the stop stands
            if all(c.kind in ("social", "fragment") and c.topic != "help" for c in clauses[first:]):
                return
        elif 0 < self._last_stop.stamp - utterance.end < _OVERTAKEN_WITHIN:
            return
        before = list(self._agenda.orders)
        self._urges.spoken_to()
        if sure := self._doubts.screen(statement, first, now, bool(self._dialogue.question)):
            self._late.remember(sure[0], self.context)
            self._dialogue.take_in(sure[0], now, sure[1])
        if any(order not in before for order in self._agenda.orders):
            self._urges.leader = None
        if call_off(clauses[first:], self._running, self._agenda, self._urges):
            self._cancel()
        elif not self._agenda.orders:
            self._urges.turn_to_speaker(step_back=False)

    def _start(self, name: str, order: AgendaItem | None, plan: Plan) -> None:
        self._tasks_sent += 1
        task = replace(self._mind.avoiding_shunned(plan[0].task), id=f"task-{self._tasks_sent}")
        self._running = Running(name, order, (replace(plan[0], task=task), *plan[1:]))
        self._beliefs.began(task)
        self._requests.append(task)
        if order:
            stays = self._mind.settings.acts[order.clause.act].stays
            self._urges.obeying()
            self._urges.keep_heading()
            if order.detour or (stays != "heading" and task.skill != "move"):
                self._urges.turn_to_speaker(step_back=not stays)

    def _cancel(self) -> Running | None:
        running, self._running = self._running, None
        if running:
            self._requests.append(CancelTask())
        return running

    def _halt(self, kind: HoldKind, now: float) -> None:
        self._mind.hold.begin(kind)
        self._wizard.halt(now, self._last_stop.utterance_id)
        self._agenda.clear()
        self._urges.halt()
        self._doubts.drop()
        self._grounding = None

    def _achieved(self, running: Running) -> None:
        self._beliefs.achieved(running.task)
        done, order = running.plan[0].confirms, running.order
        if done and order:
            did = Event("did", act=done.act, object=done.object, target=done.target)
            self._mind.news.append(replace(did, utterance_id=order.utterance.id))
            if self._mind.settings.acts[order.clause.act].lasts:
                self._urges.leader = running.task.target

    def _hurt(self, culprit: str, running: Running | None = None) -> None:
        """The body may tell of one harm twice: as an incident, and as its task's outcome."""
        running, danger = running or self._running, self._urges.danger
        if danger and danger.id == culprit:
            if running and running.goal == "flee" and running is not self._running:
                self._urges.ended("flee", running.task, done=False)
            return
        self._mind.news.append(Event("hurt", object=culprit))
        self._mind.speaker.say("report", "hurt")
        if running and running.order:
            self._agenda.drop(self._agenda.with_it(running.order))
        elif running:
            self._urges.ended(running.goal, running.task, done=False)
        self._cancel()
        if culprit in self._beliefs.things and not self._urges.halted:
            self._urges.danger = self._beliefs.located(Referent("object", culprit))

    def _request(
        self, order: AgendaItem, request: GroundRequest, now: float, again: bool = False
    ) -> None:
        self._grounding, self._reading_again = (order, now), again
        self._requests.append(request)
