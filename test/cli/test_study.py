"""`rapport study`, as an experimenter uses it, with the real nodes."""

import csv
import json
import subprocess

import av
import pytest
import yaml
from support.commands import RAPPORT, THOROUGH, events_of, run, story_of, without_images
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.core.paths import config_path
from rapport.tools.recording.topics import read_run
from rapport.tools.study import videos

GRUDGE = [{"say": "You idiot."}]
NAMING = [{"say": "Call the purple clip Bertha."}]
P2_SITTINGS = 2 if THOROUGH else 1


def here(*arguments, stdin=""):
    """For the commands that start no nodes: in this process, which has their libraries already."""
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin)


def exported(data):
    return list(csv.DictReader((data / "trials.csv").read_text("utf-8-sig").splitlines()))


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """The shipped study's first condition. p1 is rude and shocks it.

    With RAPPORT_THOROUGH=1, p2's first run is killed.
    """
    folder = tmp_path_factory.mktemp("study")
    study = yaml.safe_load(config_path("studies", "affect.yaml").read_text())
    study["conditions"] = {"affect_on": {"gesture": False, "gaze": False}}
    study["params"], study["launch"] = str(without_images(folder)[1]), {"perception": False}
    fetch, repair = study["trials"]
    fetch["scripts"]["p1"] = NAMING + GRUDGE + fetch["script"]
    repair["scripts"] = {"p1": repair["script"][:2], "p2": repair["script"][:1]}
    (path := folder / "study.yaml").write_text(yaml.safe_dump(study))
    data = folder / "data"
    command = ["study", "run", str(path), "--data", str(data), "--json", "--participant"]
    first = events_of(run(*command, "p1"))
    if THOROUGH:
        with subprocess.Popen([RAPPORT, *command, "p2"], stdout=subprocess.PIPE) as killed:
            assert any(json.loads(line)["event"] == "trial" for line in killed.stdout)
            killed.kill()
    second = events_of(run(*command, "p2"))
    assert here("study", "export", "--data", data).exit_code == 0
    return data, command, first, second, exported(data)


def test_the_second_participant_meets_a_robot_with_no_trace_of_the_first(lab):
    data, _, first, second, _ = lab
    before = read_run(data / "p1/sitting-1/bag", ("affect", "knowledge"), None)
    after = read_run(data / f"p2/sitting-{P2_SITTINGS}/bag", ("affect", "knowledge"), None)
    fresh, left, met = (
        r.values("affect")[i][1] for r, i in ((before, 0), (before, -1), (after, 0))
    )
    assert left.attitudes and left.relationships[0].liking < 0 and left.mood != fresh.mood
    assert met == fresh and not (met.attitudes or met.relationships or met.emotions)
    assert "bertha" in str(before.values("knowledge")).lower()
    assert "bertha" not in str(after.values("knowledge")).lower()
    assert story_of(first, "said", "hurt")[-1] == "said refusal"
    assert story_of(second, "said", "hurt")[-2] == "hurt cable"  # it has to learn that anew


def test_the_export_holds_what_happened(lab):
    _, _, first, _, rows = lab
    columns = (
        "participant trial attempts success utterances questions_asked misunderstandings refusals"
    )
    assert [" ".join(map(row.get, columns.split())) for row in rows] == [
        "p1 fetch 1 1 4 1 0 0",
        "p1 repair 1 0 2 0 0 1",
        f"p2 fetch {P2_SITTINGS} 1 2 0 1 0",
        "p2 repair 1 0 1 0 0 0",
    ]
    began, took = (next(e["t"] for e in first if e["event"] == name) for name in ("trial", "did"))
    assert float(rows[0]["task_time"]) == pytest.approx(took - began, abs=0.002)
    assert {row["reply_time_mean"] for row in rows} == {"0.25"}  # the voice's lead
    assert float(rows[0]["mood_pleasure"]) < float(rows[2]["mood_pleasure"])


def test_the_switches_and_the_seed_reach_the_nodes_and_are_kept(lab):
    data, _, first, _, rows = lab
    kept = json.loads((data / "p1/sitting-1/configuration.json").read_text())
    notes = read_run(data / "p1/sitting-1/bag", ("affect",), None).bag.notes
    assert not story_of(first, "gestured")
    assert json.loads(notes["/decision"])["values"]["seed"] == int(rows[0]["seed"]) != 0
    assert kept["rapport"] == rows[0]["software"] and "numpy" in kept["packages"]
    assert kept["parameters"]["gesture"][-1]["gaze"] is False


def test_nobody_is_overwritten_and_erasing_asks_and_leaves_nothing(lab):
    data, command, *_ = lab
    assert "never overwritten" in str(here(*command, "P1").exception)
    declined = here("study", "erase", "p2", "--data", data, stdin="n\n")
    assert declined.exit_code == 1 and "p2/sitting-1/bag/bag_0.mcap" in declined.stdout
    assert (data / "p2").exists() and "p2/sitting-1/memory/past.json" in declined.stdout
    assert here("study", "erase", "p2", "--data", data, stdin="y\n").exit_code == 0
    assert sorted(path.name for path in data.iterdir()) == [".lock", "p1", "trials.csv"]
    assert [row["participant"] for row in exported(data)] == ["p1", "p1"]


def test_only_their_content_tells_the_videos_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(videos, "_AROUND", 1.4)  # frames are most of the cost
    (path := tmp_path / "study.yaml").write_text(
        "name: s\nconditions: {lively: , still: {gesture: off, emotion: off}}\n"
        "videos: {lines: [{text: Hello!, mood: [1, 1, 1]}]}"
    )
    assert here("study", "videos", path, "--out", tmp_path / "v").exit_code == 0
    takes, traits, middles = sorted((tmp_path / "v").iterdir()), set(), set()
    for video in takes:
        with av.open(str(video)) as file:
            frames = list(file.decode(video=0))
            about = file.duration, len(frames), str(file.metadata)
        traits.add((*about, video.stat().st_size, video.stat().st_mtime))
        middles.add(frames[10].to_ndarray().tobytes())
        assert b"lively" not in video.read_bytes() and b"still" not in video.read_bytes()
    assert [video.name for video in takes] == ["line01-A.mp4", "line01-B.mp4"]
    assert (len(traits), len(middles)) == (1, 2)
    key = (tmp_path / "v-key.csv").read_text(encoding="utf-8-sig").splitlines()
    assert sorted(row.split(",")[2] for row in key[1:]) == ["lively", "still"]
