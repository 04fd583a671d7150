"""One tidy table of a study: a row for each trial of each participant."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from rapport.core.atomic import OWNER_ONLY, write_files
from rapport.tools.disk import writing
from rapport.tools.recording.table import as_csv, as_text
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.measures import Figures, Log, measure
from rapport.tools.study.records import Attempt, Participant
from rapport.tools.study.sitting import BAG, SWITCHES

COLUMNS = (
    *("study", "participant", "simulated", "slot", "condition", "condition_position"),
    *("personality", *SWITCHES, "wizard"),
    *("trial", "trial_position", "attempts", "status", "ended_by", "success"),
    *measure(Log(), Attempt(trial="", start=0.0, end=0.0)),  # the figures' names
    *("notes", "began", "seed", "software", "study_digest", "bag", "format"),
)
FORMAT = 1

_SUCCESS = {"success": 1, "failure": 0}


def rows_of(
    data: DataFolder, participant: Participant, read: Callable[[Path], Log | None]
) -> Iterator[Figures]:
    """Of each trial's last attempt. `read` gives a bag's log, or None if it cannot."""
    read = cache(read)  # ids and names go in as they are, since none can begin a formula
    for place, block in enumerate(participant.blocks, 1):
        for position, trial in enumerate(block.trials, 1):
            attempts = participant.attempts(block.condition, trial)
            row: Figures = {
                "study": participant.study,
                "participant": participant.id,
                "simulated": int(participant.simulated),
                "slot": participant.slot + 1,
                "condition": block.condition,
                "condition_position": place,
                "trial": trial,
                "trial_position": position,
                "attempts": len(attempts),
                "status": "not_run",
                "seed": participant.seed,
                "format": FORMAT,
            }
            if attempts:
                sitting, attempt = attempts[-1]
                bag = data.folder_of(participant, sitting) / BAG
                row |= sitting.settings | {
                    "personality": as_text(str(sitting.settings["personality"])),
                    "status": attempt.status,
                    "ended_by": attempt.ended_by,
                    "success": _SUCCESS.get(attempt.status),
                    "notes": as_text(" | ".join(n for _, each in attempts for n in each.notes)),
                    "began": sitting.began,
                    "software": sitting.software,
                    "study_digest": f"sha-{sitting.digest}",  # else 12e3... is read as a number
                    "bag": str(bag.relative_to(data.path)),
                }
                if attempt.status not in ("interrupted", "skipped") and (log := read(bag)):
                    row |= measure(log, attempt)
            yield {name: _rounded(value) for name, value in row.items()}


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    """Whole or not at all. It is about people, so only its owner may read it."""
    write_tables({path: as_csv([columns, *([row.get(name) for name in columns] for row in rows)])})


def write_tables(contents: Mapping[Path, bytes]) -> None:
    """Replaces all of these files, or none."""
    with writing("the table"):
        write_files(contents, OWNER_ONLY)


def _rounded(value: float | str | None) -> float | str | None:
    return round(value, 3) + 0.0 if isinstance(value, float) else value
