"""Taking one participant's rows out of exports, also ones that a spreadsheet has saved."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rapport.core.errors import InputError
from rapport.core.files import number_in, read_text
from rapport.tools.recording.table import as_csv
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.records import Participant

_MAX_BYTES = 256 * 2**20
_DELIMITERS = ",;\t"
_ID, _ONLY_IN_EXPORTS = "participant", "study_digest"  # columns

_Row = Mapping[str, str]


@dataclass(frozen=True)
class PurgedExport:
    """An export's new `content`, which lacks `rows` of its rows."""

    path: Path
    rows: int
    content: bytes


def purged_exports(folder: DataFolder, id: str, files: Iterable[Path]) -> Iterator[PurgedExport]:
    """Each of `files`, and each export in the folder, that has rows of theirs. Writes nothing.

    Raises `InputError` if a file is no export any more, or if a row may be another's.
    """
    record = None
    with suppress(InputError):  # a damaged record must not stand in the way
        record = folder.load(id)
    others = [each for each in folder.ids() if each != id]
    found = (path for path in sorted(folder.path.glob("*.[cC][sS][vV]")) if _is_export(path))
    for path in dict.fromkeys(each.resolve() for each in (*files, *found)):
        delimiter, lines, rows = _read(path)
        try:
            theirs = _rows_of(id, record, others, rows)
        except InputError as error:
            raise InputError(f"{path}: {error}; delete the file, and export again") from None
        if theirs:
            kept = (line for number, line in enumerate(lines) if number not in theirs)
            yield PurgedExport(path, len(theirs), as_csv(kept, delimiter))


def _is_export(path: Path) -> bool:
    with suppress(InputError):
        return any(_ONLY_IN_EXPORTS in row for row in _read(path)[2].values())
    return False


def _read(path: Path) -> tuple[str, list[list[str]], Mapping[int, _Row]]:
    """The delimiter, all lines, and those below the header by their index, in lower case."""
    text = read_text(path, _MAX_BYTES)
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            lines = list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
            cells = [[cell.strip().lower() for cell in line] for line in lines]
            for at, header in enumerate(cells):
                if _ID in header:
                    below = enumerate(cells[at + 1 :], at + 1)
                    rows = {n: dict(zip(header, row, strict=False)) for n, row in below}
                    return delimiter, lines, rows
    raise InputError(f"{path} is no longer laid out as an export; delete it, and export again")


def _rows_of(
    id: str, record: Participant | None, others: Sequence[str], rows: Mapping[int, _Row]
) -> set[int]:
    """A spreadsheet makes 7 of 007 and a date of 1-2, but leaves the path of a bag as it is."""
    if record:
        study = record.study.lower()
        rows = {n: row for n, row in rows.items() if _alike(row.get("study") or study, study)}
    by_bag = {_label(row): _home_of(row) for row in rows.values() if _home_of(row)}
    theirs = set()
    for number, row in rows.items():
        if home := _home_of(row) or by_bag.get(_label(row)):
            match = home == id.lower()
        else:
            match = _is_theirs(row, id, record, others)
        if match:
            theirs.add(number)
    return theirs


def _is_theirs(row: _Row, id: str, record: Participant | None, others: Sequence[str]) -> bool:
    """For a participant of whom the table names no bag."""
    cell, slot, simulated = _label(row)
    rivals = [each for each in others if _alike(cell, each.lower())]
    in_slot = None
    if record and slot and simulated:
        in_slot = _alike(slot, str(record.slot + 1)) and _alike(simulated, f"{record.simulated:d}")
    if not _alike(cell, id.lower()):
        return bool(in_slot) and not rivals  # an id that has become a date
    if rivals and in_slot is None:
        raise InputError(f"the rows of '{cell}' may be those of {id} or of {rivals[0]}")
    return not rivals or bool(in_slot)


def _label(row: _Row) -> tuple[str, str, str]:
    return row.get(_ID, ""), row.get("slot", ""), row.get("simulated", "")


def _home_of(row: _Row) -> str:
    return row.get("bag", "").partition("/sitting-")[0] if "/" in row.get("bag", "") else ""


def _alike(cell: str, written: str) -> bool:
    """Whether a spreadsheet may have saved what was `written` as this cell."""
    number = number_in(cell := cell.lstrip("'"))
    return cell == written or (math.isfinite(number) and number == number_in(written))
