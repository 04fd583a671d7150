"""What the mind asks of a body, real or simulated. config/skills.yaml describes each skill."""

import math
from collections import deque
from dataclasses import dataclass
from typing import Literal

from rapport.core.things import Referent

Status = Literal[
    "done",
    "cancelled",
    "stopped",
    "not_found",
    "no_path",
    "out_of_reach",
    "too_heavy",
    "hands_full",
    "not_held",
    "hurt",
    "unsupported",
    "failed",
    "blocked",
    "rejected",
    "aborted",
    "timed_out",
    "no_server",
    "no_feedback",
    "unstoppable",
]

# By a task's `direction`, in radians to the left: which way `move` goes, and how far `turn` turns.
HEADINGS = {"forward": 0.0, "left": math.pi / 2, "backward": math.pi, "right": -math.pi / 2}
TURNS = {"left": math.pi / 2, "right": -math.pi / 2, "around": math.pi, "backward": math.pi}

# The `relation` of a `look`, `attend` or `scan` that must not move the base. It is `done` when the
# head has turned as far as it can.
HEAD_ONLY = "head_only"
# The `state` of a `scan` for people alone, who show at the height of its eyes.
FOR_PEOPLE = "people"
# The `state` of a second `take`, which tells a hand that cannot feel how the first one went.
HELD, EMPTY = "held", "empty"
# The `culprit` of a task that is `blocked` because no sensor covers the way.
UNSEEN = "unseen"


@dataclass(frozen=True)
class Abilities:
    """Hands that can only `hold` have things put into them, and taken out.

    A hand that `feels` can tell whether it holds something. A robot that `roams` may drive unasked.
    One that is `forbidden_to_drive` has a base, which its owner has not enabled.
    """

    drives: bool = True
    hands: Literal["grasp", "hold", "none"] = "grasp"
    feels: bool = True
    roams: bool = True
    forbidden_to_drive: bool = False
    radius: float = 0.24  # m, of a circle round its base

    @property
    def drives_unasked(self) -> bool:
        return self.drives and self.roams


@dataclass(frozen=True)
class Task:
    skill: str
    id: str = ""
    object: Referent | None = None
    target: Referent | None = None
    relation: str = ""
    state: str = ""
    direction: str = ""
    amount: float | None = None
    avoid: tuple[Referent, ...] = ()


@dataclass(frozen=True)
class Outcome:
    """How a task ended. `culprit` is the id of what hurt the robot or was in its way."""

    status: Status
    task_id: str = ""
    culprit: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Stop:
    """Halt now. Stops that share an `utterance_id` are one stop."""

    stamp: float = 0.0
    source: str = ""
    utterance_id: str = ""


class StopFilter:
    """Several nodes may pass on one spoken stop. It must not also end what was said after it."""

    def __init__(self) -> None:
        self._seen: deque[str] = deque(maxlen=16)

    def is_new(self, stop: Stop) -> bool:
        if stop.utterance_id and stop.utterance_id in self._seen:
            return False
        self._seen.append(stop.utterance_id)
        return True
