"""The robot's mind: it takes what happens and the time, and says what to do next."""

import math
from collections import deque
from dataclasses import dataclass, replace

from rapport.core.bodies import Pointing
from rapport.core.events import Event, Goal, Intention
from rapport.core.geometry import Vec3
from rapport.core.speech import Line, Utterance
from rapport.core.statements import Context, Statement
from rapport.core.tasks import Outcome, Stop, StopFilter, Task
from rapport.core.things import Knowledge, Referent
from rapport.decision.agenda import Agenda, Order
from rapport.decision.beliefs import Beliefs
from rapport.decision.dialogue import Dialogue
from rapport.decision.goals import goal, ranked
from rapport.decision.obedience import GroundRequest, Obedience
from rapport.decision.planner import Plan, PlanStep
from rapport.decision.replies import Speaker
from rapport.decision.settings import Settings, load_settings

_MOVED = 0.6  # m that a goal may shift before the robot heads for it anew
_GROUNDING_PATIENCE = 10.0  # s
_OVERTAKEN_WITHIN = 30.0  # s: an order this much older than a stop was still on its way
_SILENT_POINTING = 2.0  # s that a pointing is held, with no words, before it counts as an answer


@dataclass(frozen=True)
class Cancel:
    """End the running task."""


@dataclass(frozen=True)
class Glance:
    at: Vec3


Effect = Line | Task | Cancel | Glance | GroundRequest | Event


@dataclass(frozen=True)
class _Running:
    goal: str
    order: Order | None
    plan: Plan

    @property
    def task(self) -> Task:
        return self.plan[0].task


class Mind:
    """Tell it what happens, then call `think` and carry out the effects that it returns.

    Each Task must be answered by `on_outcome`, and each GroundRequest by `on_grounded`.
    """

    def __init__(self, language: str = "en", seed: int = 0, settings: Settings | None = None):
        self._settings = settings or load_settings()
        self._agenda, self._beliefs = Agenda(), Beliefs()
        self._speaker = Speaker(language, seed)
        parts = self._settings, self._agenda, self._beliefs, self._speaker
        self._dialogue = Dialogue(*parts)
        self._obedience = Obedience(*parts, self._dialogue)
        self._unread: deque[Statement] = deque()
        self._effects: list[Effect] = []
        self._goals: tuple[Goal, ...] = ()
        self._running: _Running | None = None
        self._grounding: tuple[Order, float] | None = None
        self._danger: Referent | None = None
        self._leader: Referent | None = None
        self._attention: Task | None = None
        self._stops, self._last_stop = StopFilter(), Stop(-math.inf)
        self._hearing = False
        self._pointings_used: deque[str] = deque(maxlen=16)
        self._last_utterance = Utterance("")
        self._tasks_sent = 0

    @property
    def context(self) -> Context:
        return self._dialogue.context

    @property
    def intention(self) -> Intention:
        busy = self._running or self._grounding
        return Intention(
            "busy" if busy else "waiting" if self._dialogue.question else "idle",
            self._goals,
            tuple(step.task for step in self._running.plan) if self._running else (),
            self._last_utterance.id,
        )

    @property
    def wake_at(self) -> float | None:
        """When to call `think` even if nothing happens."""
        question = self._dialogue.question
        if self._grounding:
            return self._grounding[1] + _GROUNDING_PATIENCE
        return question.asked_at + self._settings.answer_within if question else None

    def on_knowledge(self, knowledge: Knowledge) -> None:
        self._beliefs.update(knowledge)

    def on_hearing(self, hearing: bool) -> None:
        """Someone has begun or ceased to speak."""
        self._hearing = hearing
        if hearing and self._beliefs.speaker and not self._beliefs.facing_speaker:
            self._effects.append(Glance(self._beliefs.speaker.position))

    def on_statement(self, statement: Statement) -> None:
        self._unread.append(statement)

    def on_pointing(self, pointing: Pointing, now: float) -> None:
        """A pointing alone answers an open question, as if with "that one"."""
        question = self._dialogue.question
        if not question or self._hearing or self._grounding or pointing.id in self._pointings_used:
            return
        if pointing.start >= question.asked_at and now - pointing.start >= _SILENT_POINTING:
            self._pointings_used.append(pointing.id)
            asked_about = question.order.reference(question.role)
            wants_place = question.role == "target" and not (asked_about and asked_about.rivals)
            words = self._speaker.word("there" if wants_place else "that_one")
            silent = replace(self._last_utterance, text=words, words=(), stamp=now, end=now)
            self._request(question.order, GroundRequest(silent, self.context), now)

    def on_stop(self, stop: Stop, now: float) -> None:
        """Needs no `think` to take effect: the body halts by itself, and nothing is resumed."""
        if not self._stops.is_new(stop):
            return
        self._last_stop = replace(stop, stamp=stop.stamp or now)
        self._agenda.drop(self._agenda.orders)
        self._grounding = self._danger = self._leader = self._attention = None
        self._effects = [effect for effect in self._effects if isinstance(effect, Event)]
        self._cancel()
        self._speaker.take_lines()
        self._speaker.address(replace(self._last_utterance, id=stop.utterance_id))
        self._speaker.say("accept", "stopped")

    def on_outcome(self, outcome: Outcome, now: float) -> None:
        running = self._running
        if running is None or outcome.task_id != running.task.id:
            return
        self._running = None
        step, order = running.plan[0], running.order
        if outcome.status == "done":
            self._achieved(running)
        elif outcome.status == "stopped":  # the stop itself may still be on its way
            self._agenda.drop(self._agenda.orders)
            self._danger = self._leader = self._attention = None
        elif outcome.status == "hurt":
            self._hurt(outcome.culprit, step.task, order)
        if order is None:
            self._forget_goal(running, outcome)
        elif order in self._agenda.orders:
            last = len(running.plan) == 1
            if request := self._obedience.on_outcome(order, step, last, outcome, now):
                self._request(order, request, now)

    def on_grounded(self, statement: Statement | None, now: float) -> None:
        """None if the request could not be answered."""
        waiting, self._grounding = self._grounding, None
        if waiting and statement and self._dialogue.question:
            self._dialogue.take_in(statement, now)
        elif waiting and statement:
            self._obedience.on_grounded(waiting[0], statement)

    def think(self, now: float) -> list[Effect]:
        self._expire(now)
        while not self._pursue_best_goal(now):
            pass
        effects, self._effects = self._effects, []
        events = [effect for effect in effects if isinstance(effect, Event)]
        others = [effect for effect in effects if not isinstance(effect, Event)]
        return [*events, *self._speaker.take_lines(), *others]

    def _expire(self, now: float) -> None:
        question = self._dialogue.question
        if self._grounding and abs(now - self._grounding[1]) >= _GROUNDING_PATIENCE:
            self._grounding = None
        if question and abs(now - question.asked_at) >= self._settings.answer_within:
            self._agenda.drop(self._agenda.with_it(question.order))
            self._speaker.say("report", "no_reply")

    def _rank_goals(self) -> tuple[Goal, ...]:
        orders, leader = self._agenda.orders, self._beliefs.located(self._leader)
        gap = math.dist(leader.position, self._leader.position) if leader and self._leader else 0
        reasons = {
            "listen": (bool(self._unread), self._unread[0].utterance.text if self._unread else ""),
            "flee": (bool(self._danger), self._danger.id if self._danger else ""),
            "obey": (
                bool(orders) and not self._dialogue.question,
                orders[0].clause.text if orders else "",
            ),
            "follow": (gap > _MOVED, leader.id if leader else ""),
            "attend": (bool(self._attention and self._beliefs.speaker), ""),
        }
        return ranked(
            goal(name, reasons[name][1], importance=weight, reason=reasons[name][0])
            for name, weight in self._settings.goals.items()
        )

    def _pursue_best_goal(self, now: float) -> bool:
        """False if it only changed the mind's own state, so that goals must be ranked again."""
        self._goals = self._rank_goals()
        best = self._goals[0].name if self._goals and self._goals[0].score > 0 else ""
        if best == "listen":
            self._listen(self._unread.popleft(), now)
            return False
        order = self._agenda.orders[0] if best == "obey" else None
        running = self._running
        if running and (running.goal, running.order) == (best, order) and self._on_course(running):
            return True
        if not best or (order and self._grounding):
            self._cancel()
            return True
        plan = self._obedience.plan(order, now) if order else self._plan_own(best)
        if plan:
            self._start(best, order, plan)
        elif self._dialogue.question:
            self._turn_to_speaker(step_back=True)
        return bool(plan)

    def _listen(self, statement: Statement, now: float) -> None:
        utterance = self._last_utterance = statement.utterance
        clauses = statement.clauses
        stops = [i for i, clause in enumerate(clauses) if clause.act == "stop"]
        if halts := [i for i in stops if not clauses[i].negated]:
            self.on_stop(Stop(utterance.stamp, utterance_id=utterance.id), now)
        if utterance.id and utterance.id == self._last_stop.utterance_id:
            # What comes after the stop stands; the rest is blanked, so that indexes hold.
            after = halts[-1] if halts else len(clauses)
            if not any(clause.kind != "social" for clause in clauses[after + 1 :]):
                return
            blank = replace(clauses[after], kind="social", act="")
            clauses = (blank,) * (after + 1) + clauses[after + 1 :]
        elif 0 < self._last_stop.stamp - utterance.end < _OVERTAKEN_WITHIN:
            return
        elif stops:  # "don't stop"
            self._speaker.address(utterance)
            self._speaker.say("accept", "wont")
            return
        before = list(self._agenda.orders)
        self._dialogue.take_in(replace(statement, clauses=clauses), now)
        if self._agenda.orders != before or any(c.topic == "never_mind" for c in clauses):
            self._leader = None
        if not self._agenda.orders and not self._attention:
            self._turn_to_speaker(step_back=False)

    def _plan_own(self, name: str) -> Plan:
        if name == "flee":
            task = Task("retreat", target=self._danger, amount=self._settings.fleeing_distance)
        elif name == "follow":
            task = Task("go", target=self._beliefs.located(self._leader))
        else:
            assert self._attention is not None
            task = replace(self._attention, target=self._beliefs.speaker)
        return (PlanStep(task),)

    def _on_course(self, running: _Running) -> bool:
        aim = running.task.target
        now_at = self._beliefs.located(aim)
        if running.task.skill != "go" or aim is None or now_at is None:
            return True
        return math.dist(aim.position, now_at.position) <= _MOVED

    def _start(self, name: str, order: Order | None, plan: Plan) -> None:
        self._tasks_sent += 1
        task = replace(plan[0].task, id=f"task-{self._tasks_sent}")
        self._running = _Running(name, order, (replace(plan[0], task=task), *plan[1:]))
        self._beliefs.began(task)
        self._effects.append(task)
        if order:
            stays = self._settings.acts[order.clause.act].stays
            self._attention = None
            if stays != "heading" and task.skill != "move":
                self._turn_to_speaker(step_back=not stays)

    def _cancel(self) -> None:
        if self._running:
            self._running = None
            self._effects.append(Cancel())

    def _turn_to_speaker(self, step_back: bool) -> None:
        if not self._beliefs.facing_speaker:
            distance = self._settings.talking_distance if step_back else None
            self._attention = Task("attend", amount=distance)

    def _achieved(self, running: _Running) -> None:
        self._beliefs.achieved(running.task)
        done, order = running.plan[0].confirms, running.order
        if done and order:
            did = Event("did", act=done.act, object=done.object, target=done.target)
            self._effects.append(replace(did, utterance_id=order.utterance.id))
            if self._settings.acts[order.clause.act].lasts:
                self._leader = running.task.target

    def _hurt(self, culprit: str, task: Task, order: Order | None) -> None:
        self._effects.append(Event("hurt", object=culprit))
        self._speaker.say("report", "hurt")
        near = task.target or task.object or Referent()
        self._danger = self._beliefs.located(Referent("object", culprit, near.position))
        if order:
            self._agenda.drop(self._agenda.with_it(order))

    def _forget_goal(self, ended: _Running, outcome: Outcome) -> None:
        """A goal of the robot's own is tried once."""
        done = outcome.status == "done"
        if ended.goal == "attend":
            self._attention = None
        elif ended.goal == "follow":
            self._leader = ended.task.target if done else None
        elif self._danger:
            if done:
                self._effects.append(Event("fled", object=self._danger.id))
            self._danger = None

    def _request(self, order: Order, request: GroundRequest, now: float) -> None:
        self._grounding = order, now
        self._effects.append(request)
