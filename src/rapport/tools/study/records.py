"""What is kept of a participant, in `participant.json`."""

from typing import Literal

from rapport.core.files import Schema
from rapport.tools.study.order import Block

Status = Literal["interrupted", "success", "failure", "ended", "skipped"]
EndedBy = Literal["", "experimenter", "goal", "time_limit", "script"]


class Attempt(Schema):
    """One go at a trial. It is `interrupted` until it ends. Times are on its bag's clock."""

    trial: str
    start: float
    end: float | None = None
    status: Status = "interrupted"
    ended_by: EndedBy = ""
    reached_at: float | None = None  # its goal
    misunderstandings: tuple[float, ...] = ()  # when the experimenter marked one
    notes: tuple[str, ...] = ()


class Sitting(Schema):
    """One life of the robot's nodes, in one condition. `folder` is beside the record."""

    folder: str
    condition: str
    settings: dict[str, int | str]  # of the condition, as the export shows them
    began: str  # in ISO 8601
    software: str
    digest: str  # of all in the study that bears on the robot and the trials
    attempts: tuple[Attempt, ...] = ()


class Participant(Schema):
    """A participant's order of conditions, and their sittings so far."""

    version: Literal[1] = 1
    id: str
    study: str
    simulated: bool
    slot: int  # in the counterbalancing, from 0
    seed: int
    blocks: tuple[Block, ...]
    sittings: tuple[Sitting, ...] = ()

    def attempts(self, condition: str, trial: str) -> list[tuple[Sitting, Attempt]]:
        sittings = (each for each in self.sittings if each.condition == condition)
        return [(s, attempt) for s in sittings for attempt in s.attempts if attempt.trial == trial]

    def trials_left(self, block: Block) -> tuple[str, ...]:
        """A script needs the room and the mood that its earlier trials left, so it runs whole."""
        left = tuple(
            trial
            for trial in block.trials
            if not (tried := self.attempts(block.condition, trial)) or tried[-1][1].end is None
        )
        return block.trials if left and self.simulated else left

    @property
    def finished(self) -> bool:
        return not any(map(self.trials_left, self.blocks))

    def with_sitting(self, sitting: Sitting) -> "Participant":
        """In place of the one that has its folder, if there is one."""
        others = (each for each in self.sittings if each.folder != sitting.folder)
        return self.model_copy(update={"sittings": (*others, sitting)})
