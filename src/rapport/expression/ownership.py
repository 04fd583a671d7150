"""Which parts of the body a task has, so that no gesture moves them."""

from collections.abc import Iterable

from rapport.core.skills import skill_named
from rapport.core.tasks import Task
from rapport.core.things import ROBOT, Thing
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.scheduling import ARMS


class JointOwnership:
    """The parts that are not free to gesture, for a task or for what a hand holds.

    A skill that it does not know may need any limb.
    """

    def __init__(self, gripping_side: str | None = None) -> None:
        self._gripping_side = gripping_side
        self.task: Task | None = None
        self.performing = False  # a gesture has been asked for, and has not ended
        self._hands: dict[str, str] = {}  # by the id of what they hold

    @property
    def lends(self) -> bool:
        """Whether the task leaves the body to a gesture that is asked for, as by its own server."""
        skill = self.task.skill if self.task else "perform"
        return skill == "perform" or bool(skill_named(skill).server)

    @property
    def laden(self) -> frozenset[str]:
        return frozenset(self._hands.values())

    @property
    def taken(self) -> frozenset[str]:
        if self.task is None or (self.performing and self.lends):
            return self.laden
        if self.task.skill in ("look", "attend", "point"):
            return self.laden | {"head", "torso"}
        return ARMS | {"head", "torso"}  # the driver keeps them in while the base may move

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
