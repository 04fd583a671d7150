"""What the planner takes to be true of the robot and the room."""

import math
from dataclasses import dataclass, field, replace

from rapport.core.geometry import FloorPose
from rapport.core.tasks import Task
from rapport.core.things import ROBOT, SPEAKER, Knowledge, Referent, Thing
from rapport.decision.company import Company, referent_id

_ASIDE = 0.8  # m


@dataclass
class Beliefs:
    things: dict[str, Thing] = field(default_factory=dict)
    speaker: Referent | None = None
    holding: Referent | None = None
    at: Referent | None = None
    facing_speaker: bool = True
    pose: FloorPose = field(default_factory=FloorPose)
    labels: dict[str, str] = field(default_factory=dict)  # of things that have been spoken of
    company: Company = field(default_factory=Company)

    def update(self, knowledge: Knowledge) -> None:
        # A task's outcome can come before the percept of it, so only a change in memory counts.
        was_held = self._seen_held()
        self.things = {thing.id: thing for thing in knowledge.things}
        self.labels = {id: label for id, label in self.labels.items() if id in self.things}
        if self._seen_held() != was_held:
            self.look_at_hands()
        if self.company.update(knowledge.people):
            self.facing_speaker = False
        if knowledge.people:
            first = knowledge.people[0]
            self.speaker = Referent("person", referent_id(first.id), first.position)

    def person(self, id: str) -> Referent | None:
        """Where they are now. Whoever the robot deals with stands in for one it cannot place."""
        return self.company.referent(id) or self.speaker

    def look_at_hands(self) -> None:
        held = self._seen_held()
        self.holding = self.referent(self.things[held]) if held else None

    def referent(self, thing: Thing) -> Referent:
        return Referent("object", thing.id, thing.position, self.labels.get(thing.id, ""))

    def distance_to(self, thing: Thing) -> float:
        """Along the floor, to its edge."""
        radius = max(thing.size[:2]) / 2 if thing.size else 0.0
        return math.dist((self.pose.x, self.pose.y), thing.position[:2]) - radius

    def aside(self, side: str) -> Referent:
        """A spot on the floor, left or right of the robot as the speaker sees it."""
        pose, eye = self.pose, self.speaker.position if self.speaker else None
        sight = math.atan2(pose.y - eye[1], pose.x - eye[0]) if eye else pose.yaw
        step = _ASIDE if side == "left" else -_ASIDE
        return Referent(
            "spot", "", (pose.x - step * math.sin(sight), pose.y + step * math.cos(sight), 0.0)
        )

    def began(self, task: Task) -> None:
        self.facing_speaker = False
        self.at = None

    def achieved(self, task: Task) -> None:
        self.facing_speaker = task.skill == "attend"
        if task.skill == "go":
            self.at = task.target
        elif task.skill in ("take", "unplug"):
            self.holding = task.object
        elif task.skill in ("put", "give", "plug"):
            self.holding = None

    def holds(self, referent: Referent | None) -> bool:
        return bool(referent and self.holding and self.holding.id == referent.id)

    def is_at(self, referent: Referent) -> bool:
        if self.at is None or referent.kind == "spot":
            return self.at == referent
        return self.at.id == referent.id

    def located(self, referent: Referent | None) -> Referent | None:
        """The referent where it was last seen, which may have changed since it was named."""
        if referent and referent.kind == "person":
            now = self.company.referent(referent.id)
            now = now or (self.speaker if referent.id in (SPEAKER, ROBOT) else None)
            return replace(referent, position=now.position) if now else referent
        if referent and (thing := self.things.get(referent.id)):
            return replace(referent, position=thing.position)
        return referent

    def _seen_held(self) -> str:
        return next((thing.id for thing in self.things.values() if thing.held_by == ROBOT), "")
