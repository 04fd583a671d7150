"""The goals that the robot has of its own accord, beside its orders."""

import math
from collections import deque
from dataclasses import dataclass, replace

from rapport.core.events import Event, Goal
from rapport.core.feelings import Incident
from rapport.core.statements import Score
from rapport.core.tasks import Abilities, Task
from rapport.core.things import PERSON, Referent, Thing
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.goals.needs import Needs
from rapport.decision.hold import Hold
from rapport.decision.outputs import Outbox
from rapport.decision.settings import DecisionSettings
from rapport.decision.state.agenda import Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs, is_solid
from rapport.decision.state.runner import REPLAN_DISTANCE
from rapport.decision.state.temperament import Temperament

_TOO_NEAR = 0.66  # m from the edge of its base to something that it shuns
_BETWEEN_FEARS = 300.0  # s before a robot that cannot flee says again that it is afraid
_NEEDS_CHECK = 20.0  # s


def goal(name: str, about: str, **axes: float) -> Goal:
    """A goal whose utility is the product of its axes."""
    # Rounded, so that a slowly growing need does not make every ranking news.
    scores = tuple(Score(axis, round(float(value), 2)) for axis, value in axes.items())
    return Goal(name, math.prod(score.value for score in scores), about, scores)


@dataclass
class AutonomousGoals:
    """Scores and plans fleeing, charging, resting, following, attending and inspecting.

    A robot that may not drive unasked looks instead, and says what it needs.
    """

    _settings: DecisionSettings
    _abilities: Abilities
    _beliefs: Beliefs
    _temperament: Temperament
    _hold: Hold
    _needs: Needs
    _responses: ResponseGenerator
    _outbox: Outbox

    def __post_init__(self) -> None:
        self.danger: Referent | None = None
        self.leader: Referent | None = None
        self._attention: Task | None = None
        self._novelties: deque[str] = deque(maxlen=10)
        self._backed_away: set[str] = set()
        self._announced: set[str] = set()
        self._roams = self._abilities.drives_unasked
        self._afraid_at = -math.inf
        self._charger_failed = False
        self._charging_called_off = False  # until the next order

    @property
    def wake_at(self) -> float | None:
        needs = self._needs
        growing = self._temperament.affect.enabled and needs.company < 1
        return (needs.updated_at or 0.0) + _NEEDS_CHECK if growing or needs.resting else None

    def flee_from(self, thing_id: str) -> None:
        thing = self._beliefs.things.get(thing_id)
        if thing and is_solid(thing) and not self._hold.active:
            self.danger = self._beliefs.located(Referent("object", thing_id))

    def notice(self, new_things: list[Thing]) -> None:
        self._novelties.extend(t.id for t in new_things if is_solid(t) and not t.claimed_by)

    def spoken_to(self) -> None:
        self._satisfy("company")
        self._needs.in_company()
        self._charger_failed = False

    def halt(self) -> None:
        self.danger = self.leader = self._attention = None
        self._novelties.clear()

    def lose(self, person_id: str) -> bool:
        """Someone has left. True if it followed them, which it says that it no longer does."""
        leader = self.leader
        if not (leader and person_id in (leader.id, self._beliefs.id_of(leader))):
            return False
        self.leader = None
        speaker = self._beliefs.speaker
        label = "" if speaker and speaker.id == person_id else leader.label
        self._responses.volunteer("lost_them", "lost_you", object=label)
        return True

    def call_off(self, name: str) -> None:
        """Someone has forbidden the goal that runs, so it must not come back at once."""
        if self.danger:
            self._backed_away.add(self.danger.id)
        self._charging_called_off |= name == "charge"
        self.danger = self._attention = None
        self._novelties.clear()

    def order_begun(self) -> None:
        self._charging_called_off, self._attention = False, None

    def turn_to_speaker(self, step_back: bool) -> None:
        """Once nothing else is to be done. Stepping back gives the camera a whole view."""
        if not self._beliefs.facing_speaker and (step_back or not self._attention):
            distance = self._temperament.talking_distance if step_back else None
            self._attention = Task("attend", amount=distance)

    def back_away_from_speaker(self) -> None:
        speaker, wary = self._beliefs.speaker, self._settings.wary_distance
        free = self._roams and not (self._hold.active or self.danger)
        if speaker and free and self._beliefs.distance_from(speaker.position) < wary:
            self.danger = speaker

    def keep_heading(self) -> None:
        self._attention = None

    def goals(self, working: bool, has_orders: bool) -> list[Goal]:
        """`working` is that a task is under way, which tiredness does not interrupt."""
        needs, trait = self._needs, self._temperament.trait
        feeling, allowed = self._temperament.affect.enabled, not self._hold.active
        self._watch_needs()
        if allowed and not (self.danger or has_orders):
            self.danger = self._too_near()
        leader = self._beliefs.located(self.leader)
        novelty, charger = None if has_orders else self._novelty(), self._charger()
        gap = math.dist(leader.position, self.leader.position) if leader and self.leader else 0.0
        loneliness = needs.company if feeling and "company" not in self._announced else 0.0
        about = {"flee": self.danger, "follow": leader, "inspect": novelty, "charge": charger}
        axes: dict[str, dict[str, float]] = {
            "flee": {"danger": bool(self.danger)},
            "charge": {"need": needs.charge, "charger": bool(charger)},
            "rest": {"need": needs.rest if feeling else 0.0, "between_tasks": not working},
            "follow": {"left_behind": gap > REPLAN_DISTANCE},
            "company": {"need": loneliness, "boldness": 1 - trait("shyness")},
            "attend": {"turned_away": bool(self._attention and self._beliefs.speaker)},
            "inspect": {"novelty": bool(novelty), "curiosity": trait("curiosity")},
        }
        ids = {name: each.id for name, each in about.items() if each}
        return [
            goal(name, ids.get(name, ""), importance=weight, **axes[name], allowed=allowed)
            for name, weight in self._settings.goals.items()
            if name in axes
        ]

    def plan(self, name: str, has_orders: bool) -> Plan:
        """Empty for a goal that needs no motion."""
        beliefs = self._beliefs
        tasks: list[Task] = []
        if name == "flee" and self.danger and not self._roams:
            self._admit_fear(self.danger)
            tasks = [Task("look", target=self.danger)]
        elif name == "flee" and self.danger and self.danger.kind == "person":
            tasks = [Task("retreat", target=self.danger, amount=self._settings.wary_distance)]
        elif name == "flee":
            people = (beliefs.speaker,) if beliefs.speaker else ()
            distance = self._settings.fleeing_distance
            tasks = [Task("retreat", target=self.danger, amount=distance, avoid=people)]
        elif name == "follow":
            tasks = [Task("go", target=beliefs.located(self.leader))]
        elif name == "attend" and self._attention:
            tasks = [replace(self._attention, target=beliefs.speaker)]
        elif name == "inspect":
            skills = ("go", "look") if self._roams else ("look",)
            tasks = [Task(skill, target=self._novelty()) for skill in skills]
        elif name == "charge":
            self._announce("charge")
            tasks = [Task("go", target=self._charger()), Task("charge", target=self._charger())]
        elif name == "company":
            self._announce("company")
            self.turn_to_speaker(step_back=False)
        elif name == "rest" and has_orders:
            self._announce("rest")
            self._needs.resting = True
        return tuple(PlanStep(task) for task in tasks)

    def ended(self, name: str, task: Task, done: bool) -> None:
        """A goal's plan has run to its end, or failed. Each is tried once."""
        if name == "attend":
            self._attention = None
            return
        if name == "follow":
            self.leader = task.target if done and self.leader else None
        elif name == "flee" and self.danger:
            self._backed_away.add(self.danger.id)
            if done and self._roams:
                danger = PERSON if self.danger.kind == "person" else self.danger.id
                self._outbox.report(Event("fled", object=danger))
            self.danger = None
        elif name == "inspect" and task.target and task.target.id in self._novelties:
            self._novelties.remove(task.target.id)
            if done:
                self._outbox.report(Event("inspected", object=task.target.id))
        elif name == "charge":
            self._charger_failed = not done
            if done:
                self._needs.battery = 1.0  # the next reading may come later than the outcome
            else:
                self._responses.say("report", "need_charger")
        self.turn_to_speaker(step_back=name != "follow")

    def _watch_needs(self) -> None:
        if not self._needs.resting:
            self._satisfy("rest")
        if self._needs.charge == 0:
            self._satisfy("charge")
        elif self._needs.charge > 0.5 and not self._roams:
            self._announce("charge", "need_taking_to_charger")
        elif self._needs.charge > 0.5 and (self._hold.kind != "none" or self._charging_called_off):
            self._announce("charge", "need_charge_held")
        elif self._needs.charge > 0.5 and not self._charger():
            self._announce("charge", "need_charger")

    def _admit_fear(self, danger: Referent) -> None:
        now, temperament = self._needs.updated_at or 0.0, self._temperament
        tells = temperament.affect.enabled and not temperament.hides_feelings
        if tells and abs(now - self._afraid_at) >= _BETWEEN_FEARS:
            self._afraid_at, label = now, self._beliefs.labels.get(danger.id, "")
            self._responses.volunteer("afraid", "afraid_unnamed", object=label)

    def _announce(self, need: str, reply: str = "") -> None:
        if need not in self._announced:
            self._announced.add(need)
            self._outbox.report(Incident("need", goal=need, magnitude=getattr(self._needs, need)))
            self._responses.volunteer(reply or f"need_{need}")

    def _satisfy(self, need: str) -> None:
        if need in self._announced:
            self._announced.remove(need)
            self._outbox.report(Incident("need_met", goal=need))

    def _too_near(self) -> Referent | None:
        beliefs = self._beliefs
        shunned = self._temperament.shunned(beliefs.things.values())
        near = [t for t in shunned if beliefs.distance_to(t) < self._abilities.radius + _TOO_NEAR]
        self._backed_away &= {thing.id for thing in near}  # where it could get no further
        fresh = [thing for thing in near if thing.id not in self._backed_away]
        return beliefs.referent(fresh[0]) if fresh else None

    def _novelty(self) -> Referent | None:
        beliefs = self._beliefs
        things = (beliefs.things[id] for id in self._novelties if id in beliefs.things)
        safe = (
            t for t in things if not (t.held_by or t.unconfirmed or self._temperament.aversion(t))
        )
        return next(map(beliefs.referent, safe), None)

    def _charger(self) -> Referent | None:
        given_up = self._charger_failed or self._charging_called_off
        if given_up or not self._roams or self._needs.charge == 0:
            return None
        beliefs, types = self._beliefs, self._settings.needs.chargers
        seen = (t for t in beliefs.things.values() if not (t.claimed_by or t.unconfirmed))
        chargers = [thing for thing in seen if thing.type.lower().replace("_", " ") in types]
        return beliefs.referent(min(chargers, key=beliefs.distance_to)) if chargers else None
