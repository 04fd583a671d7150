"""Leading a person to a place: it drives a leg, looks back, and waits if they are behind."""

import math
from collections import deque
from dataclasses import dataclass, field

from rapport.core.events import Event
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.tasks import Task
from rapport.core.things import Referent
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import Outbox
from rapport.decision.planning.errands.reporting import Reporter
from rapport.decision.planning.planner import step_id
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs

_LEG = 4.0  # m between looks back
_BEHIND = 1.6  # m along its track, where it expects whoever follows
_WITH_IT = 2.8  # m
_PATIENCE = 60.0  # s that it waits


@dataclass
class _Walk:
    order: AgendaItem
    bystanders: set[str]  # the ids of those who were there at the start
    track: deque[Vec3] = field(default_factory=lambda: deque(maxlen=400))
    driven: float = 0.0  # m since they were last with it
    arrived: bool = False
    looked: bool = False  # back, since it halted
    waits_since: float | None = None


@dataclass
class Guide:
    """The procedure for `guide`."""

    _agenda: Agenda
    _beliefs: Beliefs
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _reporter: Reporter

    def __post_init__(self) -> None:
        self._walk: _Walk | None = None

    def on_pose(self, pose: FloorPose) -> None:
        if walk := self._walk:
            here = pose.x, pose.y, 0.0
            step = math.dist(walk.track[-1], here) if walk.track else 0.0
            if step >= 0.1 or not walk.track:
                walk.track.append(here)
                walk.driven += step

    def ends_leg(self, task: Task) -> bool:
        walk = self._walk
        leads = task.skill == "go" and task.object is not None
        return bool(walk and leads and walk.driven >= _LEG and self._can_see(walk))

    def plan(self, order: AgendaItem, now: float) -> Plan:
        beliefs, person = self._beliefs, self._beliefs.located(order.best("object")) or Referent()
        if self._walk is None or self._walk.order is not order:
            if not (beliefs.is_beside(person) or beliefs.is_at(person)):
                return (PlanStep(Task("go", target=person)),)
            self._set_off(order, person)
        walk = self._walk
        assert walk
        if (walk.arrived or walk.driven >= _LEG) and self._can_see(walk):
            if not (walk.looked and self._is_followed(walk)):
                return self._look_back(walk, person, now)
            walk.driven, walk.looked, walk.waits_since = 0.0, False, None
        destination = beliefs.located(order.best("target")) or Referent()
        if not walk.arrived:
            return (PlanStep(Task("go", object=person, target=destination)),)
        self._arrive(order, person, destination)
        return ()

    def _arrive(self, order: AgendaItem, person: Referent, destination: Referent) -> None:
        self._walk, beliefs, responses = None, self._beliefs, self._responses
        who, where = (step_id(each, order, beliefs) for each in (person, destination))
        did = Event("did", act="guide", object=who, target=where, utterance_id=order.utterance.id)
        self._outbox.report(did)
        self._outbox.report_success(order.id)
        self._agenda.complete(order)
        label = responses.mention(destination) if destination.kind == "object" else ""
        if beliefs.is_same(person, order.speaker):
            responses.say("report", "arrived", "arrived_unnamed", target=label)
            return
        responses.volunteer("arrived", "arrived_unnamed", to=beliefs.id_of(person), target=label)
        if not self._agenda.given_with(order):
            text = responses.wording("guided", "done", object=person.label, target=label)
            self._reporter.tell(order, "report", text)

    def on_done(self, order: AgendaItem, task: Task, now: float) -> None:
        if walk := self._walk if self.leads(order) else None:
            walk.arrived |= task.skill == "go"
            walk.looked = task.skill == "look"

    def leads(self, order: AgendaItem) -> bool:
        """Whether they have set off. From then on, someone who is not seen is waited for."""
        return self._walk is not None and self._walk.order is order

    def _set_off(self, order: AgendaItem, person: Referent) -> None:
        beliefs, responses = self._beliefs, self._responses
        self._walk = _Walk(order, {each.id for each in beliefs.interlocutors.people})
        self.on_pose(beliefs.pose)
        if not beliefs.is_same(person, order.speaker):
            place, sender = order.best("target") or Referent(), responses.name_of(order.speaker)
            summoned = place.kind == "person" and beliefs.is_same(place, order.speaker)
            keys = ("summoned",) if summoned else ("come_along", "come_along_unnamed")
            to = beliefs.id_of(person)
            responses.volunteer(*keys, "follow_me", to=to, sender=sender, target=place.label)

    def _can_see(self, walk: _Walk) -> bool:
        """Someone whom no camera has shown cannot be watched, and is taken to follow."""
        person = self._beliefs.interlocutors.find((walk.order.best("object") or Referent()).id)
        return bool(person.body_id) if person else bool(walk.bystanders)

    def _is_followed(self, walk: _Walk) -> bool:
        """If it has lost their track, someone new who is right behind it will be they."""
        people = self._beliefs.interlocutors
        own = people.find((walk.order.best("object") or Referent()).id)
        new = [each for each in people.people if each.id not in walk.bystanders and not each.name]
        gaps = (self._beliefs.distance_from(each.position) for each in ([own] if own else new))
        return min(gaps, default=math.inf) <= _WITH_IT

    def _look_back(self, walk: _Walk, person: Referent, now: float) -> Plan:
        to = self._beliefs.id_of(person)
        if walk.looked and walk.waits_since is None:
            walk.waits_since = now
            self._responses.volunteer("waiting_for_you", to=to)
        elif walk.waits_since is not None and abs(now - walk.waits_since) >= _PATIENCE:
            self._walk = None
            label = "" if self._beliefs.is_same(person, walk.order.speaker) else person.label
            text = self._discourse.abandon(walk.order, "lost_them", "lost_you", object=label)
            if label:
                self._reporter.tell(walk.order, "cannot", text)
            else:
                self._responses.say_text("cannot", text)
            return ()
        far = (at for at in reversed(walk.track) if self._beliefs.distance_from(at) >= _BEHIND)
        x, y, _ = next(far, person.position)
        behind = Referent("spot", position=(x, y, person.position[2]))
        skill = "look" if self._beliefs.facing_speaker or walk.looked else "attend"
        return (PlanStep(Task(skill, target=behind)),)
