"""Two minds and one simulator, launched as a user launches them."""

import json
import subprocess

import pytest
from support.commands import RAPPORT, without_images

STORY = """\
robots: [{name: Ada}, {name: Bob, position: [0.3, 1.7]}]
scene:
  objects:
    - {id: table, type: table, position: [1.3, -1.5, 0.35], size: [0.7, 0.6, 0.7], fixed: true}
    - {id: cup, type: cup, position: [1.3, -1.4, 0.75], known: false}
    - {id: clip, type: clip, position: [0.8, 1.7, 0.75], states: [electrified]}
script:
  - say: Bob, where is the cup?
  - say: Take the clip.
  - say: Ada, turn around.
  - {say: "Bob, stop!", after: 0.3}
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two")
    (folder / "story.yaml").write_text(STORY)
    command = [RAPPORT, "play", "--json", *without_images(folder), "story.yaml"]
    result = subprocess.run(
        [*command, "--memory", "kept"], cwd=folder, capture_output=True, text=True, timeout=600
    )
    assert result.returncode == 0, result.stderr
    return folder, [json.loads(line) for line in result.stdout.splitlines()]


def told(events, name, *fields):
    return [tuple(e.get(key) for key in ("robot", *fields)) for e in events if e["event"] == name]


def test_the_run_begins_and_ends_once(run):
    _, events = run
    assert told(events, "ready") == told(events, "finished") == [(None,)]
    assert not told(events, "problem", "text")


def test_a_robot_stays_addressed_until_the_other_is_named(run):
    assert told(run[1], "heard") == [("bob",), ("bob",), ("ada",), ("bob",)]


def test_one_overhears_the_other_and_pities_it(run):
    _, events = run
    assert told(events, "overheard", "about") == [("ada", "bob")]
    assert told(events, "hurt", "object") == [("bob", "clip")]
    assert told(events, "felt", "emotion", "about").count(("ada", "pity", "bob")) == 1


def test_a_stop_halts_both(run):
    _, events = run
    assert sorted(told(events, "stopped")) == [("ada",), ("bob",)]
    assert not told(events, "did")


def test_each_keeps_its_own_memory(run):
    folder, _ = run
    assert {path.parent.name for path in folder.glob("kept/*/*")} == {"ada", "bob"}
