import json

import av
import pytest
from support.commands import thorough
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.core.errors import InputError


def run(*arguments, given=None, status=0):
    result = CliRunner().invoke(app, [*map(str, arguments)], given, catch_exceptions=False)
    assert result.exit_code == status
    return result.stdout


def records(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).splitlines()]


def test_a_batch_answers_each_line_alone_and_goes_on_after_a_bad_one():
    given = '{"text": "Which one?"}\nnonsense\n\n{"text": "Which one?"}\n{"text": ""}\n'
    first, bad, again, empty = records("gesture", "-", given=given, status=1)
    assert first == again and first["gestures"][0]["name"] == "ask"
    assert "not JSON" in bad["error"]
    assert empty == {"gestures": [], "expression": "neutral"}


def test_options():
    assert "bow  score 1.00" in run("gesture", "--markup", "{bow} Hello")
    bored, keen = (records("gesture", "Hello", "--mood", m)[0] for m in ("Bored", "1,1,0"))
    assert bored["gestures"][0]["size"] < keen["gestures"][0]["size"]
    assert {"nod", "point_at"} <= set(run("gesture", "--list").split())
    for method in ("paper", "random"):
        (record,) = records("gesture", "I am here. Are you?", "--method", method, "--always")
        assert {each["word"] for each in record["gestures"]} == {0, 3}
    with pytest.raises(InputError, match="did you mean 'bored'"):
        run("gesture", "Hello", "--mood", "bord")


def test_training_prints_the_table_and_its_model_answers_in_raw_names(tmp_path):
    lines = [
        {"text": f"{text} {n}", "gestures": [{"name": f"{name}{n % 2}"}], "expression": face}
        for text, name, face in (("No idea about", "G_shrug", "sad"), ("Hello to", "x", "happy"))
        for n in range(6)
    ]
    corpus, model = tmp_path / "lines.jsonl", tmp_path / "model"
    corpus.write_text("\r\n".join(map(json.dumps, lines)), encoding="utf-8-sig")
    summary, *rows = records("train", "gestures", corpus, "--out", model, "--folds", 3)
    assert (summary["lines"], sorted(summary["unbinned"])) == (12, ["x0", "x1"])
    figures = {(row["labels"], row["names"], row["method"]): row["subset"] for row in rows}
    assert len(figures) == 2 * 2 * 9
    assert figures["gestures", "binned", "default"] > figures["gestures", "raw", "default"]
    assert figures["expressions", "raw", "default"] == 1
    (record,) = records("gesture", "--model", model, "--always", "No idea")
    (best,) = record["gestures"]
    assert best["name"].startswith("G_shrug") and best["plays"] == "shrug"
    assert "(in no bin)" in run("gesture", "--model", model, "--list")


@thorough("it renders a preview again, after sim/test_following.py")
def test_a_video_has_pictures_and_sound(tmp_path):
    run("gesture", "Hi!", "--video", tmp_path / "hi.mp4")
    with av.open(str(tmp_path / "hi.mp4")) as video:
        assert video.streams.video[0].frames > 10 and video.streams.audio
