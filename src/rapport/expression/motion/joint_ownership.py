"""Which parts of the body are not free to gesture, for a task or for what a hand holds."""

from collections.abc import Iterable

from rapport.core.skills import skill_named
from rapport.core.tasks import Task
from rapport.core.things import ROBOT, Thing
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.scheduling import ARMS


class JointOwnership:
    """A skill that it does not know may need any limb."""

    def __init__(self, gripping_side: str | None = None) -> None:
        self._gripping_side = gripping_side
        self.task: Task | None = None
        self._hands: dict[str, str] = {}  # by the id of what they hold

    @property
    def taken(self) -> frozenset[str]:
        laden = frozenset(self._hands.values())
        if self.task is None:
            return laden
        skill = skill_named(self.task.skill)
        spares_an_arm = skill.uses != "hand" or (skill.hand == "releases" and laden)
        trunk = {"head"} if skill.uses == "wheels" else {"head", "torso"}
        return (laden if spares_an_arm else ARMS) | trunk

    @property
    def lends_head(self) -> bool:
        """Whether the task can spare the head for a nod. A scan would miss something."""
        return self.task is not None and self.task.skill != "scan"

    @property
    def ends_facing_someone(self) -> bool:
        task = self.task
        if task is None or task.skill == "attend":
            return task is not None
        to_person = task.target is not None and task.target.kind == "person"
        return to_person and bool(skill_named(task.skill).stays)

    def see(self, things: Iterable[Thing], gaze: Gaze) -> None:
        """A thing is in the hand on whose side it is once it has been picked up."""
        settling = self.task is not None and skill_named(self.task.skill).hand == "grasps"
        known, self._hands = {} if settling else self._hands, {}
        for thing in things:
            if thing.held_by == ROBOT:
                side = "left" if gaze.towards(thing.position).yaw > 0 else "right"
                self._hands[thing.id] = self._gripping_side or known.get(thing.id, side)
