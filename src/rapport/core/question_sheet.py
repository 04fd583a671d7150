"""A spreadsheet of questions and answers, as the `answers` of a character file."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rapport.core.errors import InputError
from rapport.core.files import MAX_FILE_BYTES, read_text, warn

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")

_MAX_ROWS = 20_000
_MAX_UNPACKED = 8 * MAX_FILE_BYTES
_TOPIC_WORDS = 6
_HEADINGS = {
    "question": r"q|questions?|asked[ _]as|examples?|domand[ae]|preguntas?",
    "answer": r"a|answers?|say|repl(y|ies)|responses?|rispost[ae]|respuestas?|r[eé]ponses?",
    "topic": r"topic|argomento|tema|sujet",
}


def answers_in_sheet(path: Path) -> list[dict[str, Any]]:
    """Rows with one topic, or else with one answer, become one entry.

    Without headings, the first column has the questions and the second the answers.
    """
    rows = [(n, row) for n, row in enumerate(_rows(path), 1) if any(row)]
    roles = ["question", "answer"]
    for at, (_, row) in enumerate(rows[:5]):  # a title may stand above them
        if {"question", "answer"} <= set(headings := list(map(_role, row))):
            roles, rows = headings, rows[at + 1 :]
            break
    else:
        headed = any(_role(cell) for _, row in rows[:1] for cell in row)
        if headed or any(any(row[2:]) for _, row in rows):
            raise InputError(f"{path}: head its columns `question` and `answer`")
    entries: dict[str, dict[str, Any]] = {}
    for number, row in rows:
        cells = {
            role: [c for r, c in zip(roles, row, strict=False) if r == role and c]
            for role in _HEADINGS
        }
        asked = [
            line.strip() for cell in cells["question"] for line in cell.split("\n") if line.strip()
        ]
        said = [" ".join(cell.split()) for cell in cells["answer"]]
        topic = "".join(cells["topic"][:1])
        new = {"topic": topic, "asked_as": [], "say": [], "row": number}
        entry = entries.setdefault(topic.casefold() or " ".join(said) or f"\n{number}", new)
        entry["asked_as"] += [each for each in asked if each not in entry["asked_as"]]
        entry["say"] += [each for each in said if each not in entry["say"]]
    whole = [each for each in entries.values() if each["asked_as"] and each["say"]]
    if not whole:
        raise InputError(f"{path}: no row has both a question and an answer; fill in two columns")
    if partial := [
        str(each["row"]) for each in entries.values() if not (each["asked_as"] and each["say"])
    ]:
        warn(
            path, [f"left out, for want of a question or an answer: row {', '.join(partial[:20])}"]
        )
    return list(_named(whole))


def _role(heading: str) -> str:
    plain = heading.casefold().strip(" :0123456789")
    return next((role for role, words in _HEADINGS.items() if re.fullmatch(words, plain)), "")


def _named(entries: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """One without a topic is called after its first question."""
    taken = {each["topic"] for each in entries}
    for each in entries:
        topic = each["topic"]
        if not topic:
            topic = "_".join(re.findall(r"\w+", each["asked_as"][0].lower())[:_TOPIC_WORDS])[:50]
            # A single word might be the name of a shipped topic.
            topic += f"_{each['row']}" if topic in taken or "_" not in topic else ""
            taken.add(topic)
        yield {"topic": topic, "asked_as": each["asked_as"], "say": each["say"]}


def _rows(path: Path) -> list[list[str]]:
    rows = _text_rows(path) if path.suffix.lower() in (".csv", ".tsv") else _workbook_rows(path)
    if len(rows) > _MAX_ROWS:
        raise InputError(f"{path}: past the limit of {_MAX_ROWS} rows")
    return [[_as_text(cell) for cell in row] for row in rows]


def _text_rows(path: Path) -> list[list[Any]]:
    """The delimiter is the one that gives the most rows a second cell, and commas lose a tie."""
    text = re.sub(r"\Asep=.\n", "\n", read_text(path))
    try:
        readings = [
            list(csv.reader(io.StringIO(text), delimiter=d, skipinitialspace=True)) for d in "\t;,"
        ]
    except csv.Error as error:
        raise InputError(f"{path}: {error}; save it again as CSV") from None
    return max(readings, key=lambda rows: sum(len(row) > 1 for row in rows))


def _workbook_rows(path: Path) -> list[list[Any]]:
    """Of its first sheet."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        size = path.stat().st_size
        if size <= MAX_FILE_BYTES and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as packed:
                size = sum(each.file_size for each in packed.infolist())
        if size > _MAX_UNPACKED:
            raise InputError(f"{path}: larger than the limit of {_MAX_UNPACKED // 2**20} MiB")
        sheet = CalamineWorkbook.from_path(path).get_sheet_by_index(0)
        return sheet.to_python(skip_empty_area=False, nrows=_MAX_ROWS + 1)
    except (CalamineError, OSError, zipfile.BadZipFile) as error:
        raise InputError(f"{path}: cannot be read ({error}); save it again, or as CSV") from None


def _as_text(cell: Any) -> str:
    """A room number comes as 12.0, and an opening time with its seconds."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = cell if isinstance(cell, str) else re.sub(r"(:\d\d):00$", r"\1", str(cell))
    return text.replace("\N{NO-BREAK SPACE}", " ").strip()
