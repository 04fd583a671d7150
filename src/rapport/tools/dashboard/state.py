"""All that the panels show, in bounded memory. `wall` is a steady clock of real seconds."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rapport.core.bodies import Bodies, Body, BodyAffect, BodyAffects, Pointing
from rapport.core.events import Event, Intention
from rapport.core.feelings import AXES, AffectState, Mood
from rapport.core.geometry import FloorPose
from rapport.core.health import Health
from rapport.core.motion import MotorState
from rapport.core.speech import Utterance
from rapport.core.statements import Statement
from rapport.core.studies import Oversight, StudyState
from rapport.core.tasks import Outcome, Task
from rapport.core.things import Knowledge, Referent
from rapport.tools.dashboard.journal import Exchange, Journal
from rapport.tools.dashboard.pictures import CameraPicture
from rapport.tools.dashboard.strips import Strip

SILENT_AFTER = 5.0  # s
MAX_NODES = 64

_MAX_TASKS = 30
_MAX_PICTURES = 12
_SAME_IMAGE = 0.05  # s
_WORTH_WAITING = 1.0  # s by which an image with its skeletons may lag the newest
_SET_BACK = 5.0  # s: a fresh message that seems older than this has a clock that was set back
_POINTING_SHOWN = 4.0  # s after it ends
_KEPT_AS = {  # topics of which only the last value counts, and the attribute for each
    "intention": "intention",
    "odom": "robot",
    "body_affect": "read_affects",
    "person/affect": "true_affects",
    "traits": "traits",
    "simulated": "simulated",
    "oversight": "oversight",
    "studying": "studying",
    "mark": "mark_problem",
}


@dataclass(frozen=True)
class Report:
    """A node's latest health."""

    health: Health
    wall: float  # when it came


class State:
    """What the panels show. `changes` counts each topic's messages, to tell when to redraw."""

    def __init__(self) -> None:
        self.changes: Counter[str] = Counter()
        self.journal = Journal()
        self.mood, self.attitudes, self.relationships = Strip(), Strip(start=0.0), Strip()
        self.shown_mood, self.own_reading = Strip(), Strip()
        self.intention = Intention()
        self.tasks: deque[tuple[Task, Outcome | None]] = deque(maxlen=_MAX_TASKS)
        self.partial = ""  # of what is being said
        self.pictures: deque[CameraPicture] = deque(maxlen=_MAX_PICTURES)
        self.robot: FloorPose | None = None
        self.bodies = Bodies(0.0, ())
        self.read_affects = self.true_affects = BodyAffects(0.0, ())
        self.own_affect: BodyAffect | None = None
        self.motor: MotorState | None = None
        self.traits: Mapping[str, float] = {}
        self.simulated = False  # a simulated person takes cues
        self.oversight, self.study = Oversight(), StudyState()
        self.studying = False  # a study takes marks
        self.mark_problem = ""
        self.reports: dict[str, Report] = {}
        self.targets: tuple[Referent, ...] = ()  # to point at with the next typed words
        self.pinned = 0  # the number of the exchange on show; 0 follows the newest
        self.wall = 0.0
        self._pointing: Pointing | None = None
        self._early_outcomes: deque[Outcome] = deque(maxlen=8)
        self._stamp = self._stamp_wall = 0.0

    @property
    def now(self) -> float:
        """On the robot's clock, whichever that is: its newest stamp, and the time since."""
        return self._stamp + self.wall - self._stamp_wall

    @property
    def exchange(self) -> Exchange | None:
        exchanges = self.journal.exchanges
        return self.journal.exchange(self.pinned) or (exchanges[-1] if exchanges else None)

    @property
    def pointing(self) -> Pointing | None:
        """The present one, or one that has only just ended."""
        last = self._pointing
        return last if last and abs(self._stamp - last.stamp) < _POINTING_SHOWN else None

    @property
    def view(self) -> tuple[CameraPicture | None, tuple[Body, ...]]:
        """The image that the bodies were found in, with them; or else the newest, alone."""
        if not self.pictures:
            return None, ()
        newest, stamp = self.pictures[-1], self.bodies.stamp
        nearest = min(reversed(self.pictures), key=lambda each: abs(each.stamp - stamp))
        if abs(nearest.stamp - stamp) <= _SAME_IMAGE and abs(newest.stamp - stamp) < _WORTH_WAITING:
            return nearest, self.bodies.bodies
        return newest, ()

    def update(self, wall: float, news: Iterable[tuple[str, Any]] = ()) -> None:
        """`news` are topics with their values, in the order of arrival."""
        self.wall = wall
        for topic, value in news:
            if topic in _KEPT_AS:
                setattr(self, _KEPT_AS[topic], value)
            else:
                self._take(value)
            self.changes[topic] += 1

    def pin(self, number: int) -> None:
        self.pinned = number
        self.changes["exchange"] += 1

    def aim(self, targets: tuple[Referent, ...]) -> None:
        self.targets = targets
        self.changes["targets"] += 1

    def _see_time(self, stamp: float, fresh: bool) -> None:
        """A latched message may be old, so only a fresh one can set the clock back."""
        if stamp > self._stamp or (fresh and 0 < stamp < self._stamp - _SET_BACK):
            self._stamp, self._stamp_wall = stamp, self.wall

    def _take(self, value: object) -> None:
        match value:
            case Event():
                self._see_time(value.stamp, fresh=True)
                self.journal.on_event(value)
                if value.event in ("heard", "overheard", "addressed"):
                    self.partial = ""
                if value.utterance_id:
                    self.changes["exchange"] += 1
            case Utterance():
                self.partial = value.text if value.partial else ""
            case Statement():
                self.journal.on_statement(value)
                self.changes["exchange"] += 1
            case AffectState():
                self._on_affect(value)
            case Knowledge():
                self.changes["exchange"] += self.journal.on_knowledge(value)
            case Task():
                self._on_task(value)
            case Outcome():
                self._on_outcome(value)
            case CameraPicture():
                self.pictures.append(value)
            case Bodies():
                self.bodies = value
            case Pointing():
                self._pointing = replace(value, stamp=value.stamp or self._stamp)
            case BodyAffects():  # of the robot itself
                self.own_affect = next(iter(value.bodies), None)
                self.own_reading.add(value.stamp, _axes(self.own_affect or BodyAffect()))
            case MotorState():
                self.motor = value
                self.shown_mood.add(value.stamp, _axes(value.mood))
            case StudyState():
                self.study, self.mark_problem = value, ""
            case list():
                self._on_healths(value)
        if isinstance(value, AffectState | Bodies | BodyAffects | MotorState | StudyState):
            self._see_time(value.stamp, fresh=False)  # latched, or a capture time, which may lag

    def _on_affect(self, affect: AffectState) -> None:
        self.changes["exchange"] += self.journal.on_affect(affect)
        self.mood.add(affect.stamp, _axes(affect.mood))
        attitudes = {
            (each.name if each.kind == "object" else f"anything {each.name}"): each.value
            for each in affect.attitudes
        }
        self.attitudes.add(affect.stamp, attitudes)
        standing = {
            f"{aspect} ({each.id})": getattr(each, aspect)
            for each in affect.relationships
            for aspect in ("liking", "trust")
        }
        self.relationships.add(affect.stamp, standing)

    def _on_task(self, task: Task) -> None:
        outcome = next((o for o in self._early_outcomes if o.task_id == task.id), None)
        if outcome:
            self._early_outcomes.remove(outcome)
        self.tasks.appendleft((task, outcome))

    def _on_outcome(self, outcome: Outcome) -> None:
        for index, (task, ended) in enumerate(self.tasks):
            if task.id == outcome.task_id and ended is None:
                self.tasks[index] = task, outcome
                return
        self._early_outcomes.append(outcome)

    def _on_healths(self, healths: Iterable[Health]) -> None:
        for health in healths:
            self.reports[health.node] = Report(health, self.wall)
            if len(self.reports) > MAX_NODES:
                del self.reports[min(self.reports, key=lambda node: self.reports[node].wall)]


def _axes(feeling: Mood | BodyAffect) -> dict[str, float | None]:
    return {axis: getattr(feeling, axis) for axis in AXES}
