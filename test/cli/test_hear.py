import json

import numpy as np
import pytest
import soundfile
import typer
from typer.testing import CliRunner

from rapport.cli.hear import hear
from rapport.core.errors import InputError
from rapport.expression.voice import Voice


def run(*arguments):
    app = typer.Typer()
    app.command()(hear)
    options = ["--threads", "1"]
    return CliRunner().invoke(app, [*options, *map(str, arguments)], catch_exceptions=False)


def test_one_line_for_each_file_and_a_bad_one_stops_nothing(tmp_path):
    audio, _ = Voice().speak("Take the orange clip.")
    soundfile.write(tmp_path / "order.flac", audio.samples, audio.rate)
    soundfile.write(tmp_path / "quiet.wav", np.zeros(8000), 8000)
    (tmp_path / "names.txt").write_text("orange clip\r\n\r\nnozzle", encoding="utf-16")
    files = [tmp_path / name for name in ("absent.wav", "order.flac", "quiet.wav")]
    result = run("--json", "--vocabulary", tmp_path / "names.txt", *files)
    absent, order, quiet = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert "absent.wav" in absent["error"]
    assert order["text"].lower().strip(".") == "take the orange clip"
    assert 0.5 < order["confidence"] <= 1
    assert len(order["words"]) == 4
    assert quiet["text"] == ""


def test_an_overlong_phrase_is_refused_with_its_line(tmp_path):
    (tmp_path / "names.txt").write_text("cup\n" + "plate, " * 50)
    with pytest.raises(InputError, match=r"names\.txt:2: .*one phrase a line"):
        run("--vocabulary", tmp_path / "names.txt", "any.wav")
