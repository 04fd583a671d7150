"""`rapport study erase`, with exports that have been through a spreadsheet."""

import csv

import pytest
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.core.files import validate
from rapport.tools.study.design import Study
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.records import Attempt, Sitting

TRIALS = [{"name": "fetch", "script": []}, {"name": "chat", "script": []}]
STUDY = validate({"name": "s", "conditions": {"a": {}}, "trials": TRIALS}, Study)
SITTING = Sitting(
    folder="sitting-1",
    condition="a",
    settings={"personality": "shy"},
    began="",
    software="",
    digest="1",
    attempts=(Attempt(trial="fetch", start=0),),
)


def study(data, *arguments, stdin=""):
    return CliRunner().invoke(app, ["study", *map(str, arguments), "--data", str(data)], stdin)


def exported(data, *ids, began=True):
    folder = DataFolder(data)
    for id in ids:
        participant = folder.enrol(STUDY, id, False, None)
        folder.save(participant.with_sitting(SITTING) if began else participant)
    assert study(data, "export").exit_code == 0
    return data / "trials.csv"


def rows_in(path, delimiter=","):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=delimiter))


def resave(path, cells, delimiter=","):
    rows = [[cells.get(cell, cell) for cell in row] for row in rows_in(path)]
    path.write_text("\r\n".join(map(delimiter.join, rows)), "cp1252")


@pytest.mark.parametrize("began", [True, False])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(("id", "cell"), [("007", "7"), ("1e3", "1.00E+03"), ("1-2", "02-Jan")])
def test_their_rows_go_whatever_a_spreadsheet_made_of_the_id(tmp_path, id, cell, delimiter, began):
    resave(table := exported(tmp_path, id, "70", began=began), {id: cell}, delimiter)
    before = rows_in(table, delimiter)
    assert study(tmp_path, "erase", id, "--yes").exit_code == 0
    assert rows_in(table, delimiter) == [before[0], *before[3:]]


@pytest.mark.parametrize("began", [True, False])
@pytest.mark.parametrize(("id", "slot_left"), [("007", "2"), ("7", "1")])
def test_ids_that_became_the_same_are_told_apart(tmp_path, id, slot_left, began):
    resave(table := exported(tmp_path, "007", "7", began=began), {"007": "7"})
    study(tmp_path, "erase", id, "--yes")
    assert [row[3] for row in rows_in(table)[1:]] == [slot_left] * 2


@pytest.mark.parametrize(
    ("text", "cause"), [("participant\n7\n", "those of 007 or of 7"), ("id\n7\n", "laid out")]
)
def test_in_doubt_nothing_is_erased(tmp_path, text, cause):
    (table := exported(tmp_path, "007", "7")).write_text(text)
    assert cause in str(study(tmp_path, "erase", "007", "--yes").exception)
    assert table.read_text() == text and (tmp_path / "007").exists()


def test_every_export_is_reached_and_no_other_table(tmp_path):
    table = exported(data := tmp_path / "data", "p1", "p2")
    out, old, moved, other = (tmp_path / f"{name}.csv" for name in "abcd")
    for path in (out, old, other):
        study(data, "export", "--out", path)
    old.rename(moved)
    resave(other, {"s": "another_study"})
    (copy := data / "copy.csv").write_bytes(table.read_bytes())
    (ages := data / "ages.csv").write_text("participant,age\np1,30\n")
    assert f"{old} is gone" in study(data, "erase", "p1", stdin="n\n").output
    assert len(rows_in(out)) == 5
    assert study(data, "erase", "P1", "--export", moved, "--yes").exit_code == 0
    for path in (table, out, moved, copy):
        assert [row[1] for row in rows_in(path)[1:]] == ["p2", "p2"]
        assert path.stat().st_mode & 0o077 == 0
    assert (len(rows_in(other)), len(rows_in(ages))) == (5, 2)
