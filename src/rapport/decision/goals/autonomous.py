"""The goals that the robot has of its own accord, beside its orders."""

import math
from collections import deque
from dataclasses import replace

from rapport.core.events import Event, Goal
from rapport.core.feelings import Incident
from rapport.core.tasks import Task
from rapport.core.things import PERSON, Referent, Thing
from rapport.decision.blackboard import Blackboard
from rapport.decision.goals.needs import Needs
from rapport.decision.goals.utility import goal
from rapport.decision.planning.planner import MOVED, Plan, PlanStep

_TOO_NEAR = 0.9  # m from the robot's centre to something that it shuns
_NEEDS_CHECK = 20.0  # s
_BETWEEN_FAULTS = 300.0  # s: saying one brings a gesture, which may fail in the same way


class AutonomousGoals:
    def __init__(self, faculties: Blackboard) -> None:
        self._mind = faculties
        self.needs = Needs(faculties.settings.needs)
        self.danger: Referent | None = None
        self.leader: Referent | None = None
        self._attention: Task | None = None
        self._novelties: deque[str] = deque(maxlen=10)
        self._backed_away: set[str] = set()
        self._voiced: set[str] = set()
        self._charger_failed = False
        self._charging_called_off = False  # until the next order
        self._faults: dict[str, float] = {}  # when each was last told

    @property
    def halted(self) -> bool:
        return self._mind.hold.active

    def report_fault(self, status: str, now: float) -> None:
        if abs(now - self._faults.get(status, -math.inf)) >= _BETWEEN_FAULTS:
            self._faults[status] = now
            self._mind.speaker.volunteer(status, "aborted")

    def notice(self, new_things: list[Thing]) -> None:
        self._novelties.extend(thing.id for thing in new_things if not thing.claimed_by)

    def spoken_to(self) -> None:
        self._satisfy("company")
        self.needs.in_company()
        self._charger_failed = False

    def halt(self) -> None:
        self.danger = self.leader = self._attention = None
        self._novelties.clear()

    def call_off(self, name: str) -> None:
        """Someone has forbidden the goal that runs, so it must not come back at once."""
        if self.danger:
            self._backed_away.add(self.danger.id)
        self._charging_called_off |= name == "charge"
        self.danger = self._attention = None
        self._novelties.clear()

    def obeying(self) -> None:
        """The robot acts on an order, which ends a stop."""
        self._mind.hold.end()
        self._charging_called_off = False

    def turn_to_speaker(self, step_back: bool) -> None:
        """Once nothing else is to be done. Stepping back gives the camera a whole view."""
        if not self._mind.beliefs.facing_speaker and (step_back or not self._attention):
            distance = self._mind.talking_distance if step_back else None
            self._attention = Task("attend", amount=distance)

    def back_away_from_speaker(self) -> None:
        speaker, pose = self._mind.beliefs.speaker, self._mind.beliefs.pose
        if speaker and not (self.halted or self.danger):
            gap = math.dist((pose.x, pose.y), speaker.position[:2])
            if gap < self._mind.settings.wary_distance:
                self.danger = speaker

    def keep_heading(self) -> None:
        self._attention = None

    def wake_at(self, now: float) -> float | None:
        waiting = self._mind.temperament.affect.enabled and self.needs.company < 1
        return now + _NEEDS_CHECK if waiting or self.needs.resting else None

    def goals(self, working: bool) -> list[Goal]:
        """`working` is that a task is under way, which tiredness does not interrupt."""
        mind, needs, weights = self._mind, self.needs, self._mind.settings.goals
        trait, feeling = mind.temperament.trait, mind.temperament.affect.enabled
        self._watch_needs()
        if not (self.danger or self.halted or mind.agenda.orders):
            self.danger = self._too_near()
        leader, novelty, charger = (
            mind.beliefs.located(self.leader),
            self._novelty(),
            self._charger(),
        )
        gap = math.dist(leader.position, self.leader.position) if leader and self.leader else 0.0
        lonely = feeling and "company" not in self._voiced
        about = {"flee": self.danger, "follow": leader, "inspect": novelty, "charge": charger}
        axes: dict[str, dict[str, float]] = {
            "flee": {"danger": bool(self.danger)},
            "charge": {"need": needs.charge, "charger": bool(charger)},
            "rest": {"need": needs.rest * feeling, "between_tasks": not working},
            "follow": {"left_behind": gap > MOVED},
            "company": {"need": needs.company * lonely, "boldness": 1 - trait("shyness")},
            "attend": {"turned_away": bool(self._attention and mind.beliefs.speaker)},
            "inspect": {"novelty": bool(novelty), "curiosity": trait("curiosity")},
        }
        return [
            goal(
                name,
                each.id if (each := about.get(name)) else "",
                importance=weight,
                **axes[name],
                allowed=not self.halted,
            )
            for name, weight in weights.items()
            if name in axes
        ]

    def plan(self, name: str) -> Plan:
        """Empty for a goal that needs no motion."""
        mind, beliefs = self._mind, self._mind.beliefs
        tasks: list[Task] = []
        if name == "flee" and self.danger and self.danger.kind == "person":
            tasks = [Task("retreat", target=self.danger, amount=mind.settings.wary_distance)]
        elif name == "flee":
            people = (beliefs.speaker,) if beliefs.speaker else ()
            distance = mind.settings.fleeing_distance
            tasks = [Task("retreat", target=self.danger, amount=distance, avoid=people)]
        elif name == "follow":
            tasks = [Task("go", target=beliefs.located(self.leader))]
        elif name == "attend" and self._attention:
            tasks = [replace(self._attention, target=beliefs.speaker)]
        elif name == "inspect":
            tasks = [Task("go", target=self._novelty()), Task("look", target=self._novelty())]
        elif name == "charge":
            self._voice("charge")
            tasks = [Task("go", target=self._charger()), Task("charge", target=self._charger())]
        elif name == "company":
            self._voice("company")
            self.turn_to_speaker(step_back=False)
        elif name == "rest" and mind.agenda.orders:
            self._voice("rest")
            self.needs.resting = True
        return tuple(PlanStep(task) for task in tasks)

    def ended(self, name: str, task: Task, done: bool) -> None:
        """A goal's plan has run to its end, or failed. Each is tried once."""
        if name == "attend":
            self._attention = None
            return
        if name == "follow":
            self.leader = task.target if done else None
        elif name == "flee" and self.danger:
            self._backed_away.add(self.danger.id)
            if done:
                danger = PERSON if self.danger.kind == "person" else self.danger.id
                self._mind.news.append(Event("fled", object=danger))
            self.danger = None
        elif name == "inspect" and task.target and task.target.id in self._novelties:
            self._novelties.remove(task.target.id)
            if done:
                self._mind.news.append(Event("inspected", object=task.target.id))
        elif name == "charge":
            self._charger_failed = not done
            if done:
                self.needs.battery = 1.0  # the next reading may come later than the outcome
            else:
                self._mind.speaker.say("report", "need_charger")
        self.turn_to_speaker(step_back=name != "follow")

    def _watch_needs(self) -> None:
        if not self.needs.resting:
            self._satisfy("rest")
        if self.needs.charge == 0:
            self._satisfy("charge")
        elif self.needs.charge > 0.5 and (
            self._mind.hold.kind != "none" or self._charging_called_off
        ):
            self._voice("charge", "need_charge_held")
        elif self.needs.charge > 0.5 and not self._charger():
            self._voice("charge", "need_charger")

    def _voice(self, need: str, reply: str = "") -> None:
        if need not in self._voiced:
            self._voiced.add(need)
            self._mind.news.append(Incident("need", goal=need, magnitude=getattr(self.needs, need)))
            self._mind.speaker.volunteer(reply or f"need_{need}")

    def _satisfy(self, need: str) -> None:
        if need in self._voiced:
            self._voiced.remove(need)
            self._mind.news.append(Incident("need_met", goal=need))

    def _too_near(self) -> Referent | None:
        beliefs = self._mind.beliefs
        near = [t for t in self._mind.shunned() if beliefs.distance_to(t) < _TOO_NEAR]
        self._backed_away &= {thing.id for thing in near}  # where it could get no further
        fresh = [thing for thing in near if thing.id not in self._backed_away]
        return beliefs.referent(fresh[0]) if fresh else None

    def _novelty(self) -> Referent | None:
        beliefs = self._mind.beliefs
        things = (beliefs.things[id] for id in self._novelties if id in beliefs.things)
        safe = (t for t in things if not (t.held_by or self._mind.temperament.aversion(t)))
        return next(map(beliefs.referent, safe), None)

    def _charger(self) -> Referent | None:
        if self._charger_failed or self._charging_called_off or self.needs.charge == 0:
            return None
        beliefs, types = self._mind.beliefs, self._mind.settings.needs.chargers
        chargers = [
            thing
            for thing in beliefs.things.values()
            if thing.type.lower().replace("_", " ") in types and not thing.claimed_by
        ]
        return beliefs.referent(min(chargers, key=beliefs.distance_to)) if chargers else None
