"""A character in front of the launched nodes, and the commands for its owner."""

import json

import yaml
from support.commands import events_of, run, thorough

from rapport.core.character import load_character
from rapport.world.memory import Memory
from rapport.world.storage import Keeper

SHEET = "Question;Answer\nIs there parking?;At the back.\nWhere can I park?;At the back.\n"


def replies(folder, *script):
    (folder / "faq.csv").write_text(SHEET)
    story = {"name": "Robbie", "answers": "faq.csv", "script": [{"say": each} for each in script]}
    (folder / "story.yaml").write_text(yaml.safe_dump(story))
    events = events_of(run("play", "--json", "--memory", folder / "memory", folder / "story.yaml"))
    assert not [each for each in events if each["event"] in ("did", "problem")]
    return [each["text"] for each in events if each["event"] == "said"]


@thorough("it starts the nodes twice")
def test_it_answers_and_remembers_on_another_day_until_it_is_told_to_forget(tmp_path):
    asked = ["what's your name?", "can I leave my car somewhere?", "who built this place?"]
    name, parking, *_ = replies(tmp_path, *asked, "I'm Sam, and I live in Turin")
    assert "Robbie" in name and parking == "At the back."
    listed = run("character", "unanswered", "--memory", tmp_path / "memory").stdout
    assert listed.split() == ["1", "who", "built", "this", "place"]

    before, _, after = replies(tmp_path, "where do I live?", "I am Sam", "where do I live?")
    assert "Turin" not in before and "Turin" in after
    assert run("forget", "Sam", "--memory", tmp_path / "memory").returncode == 0
    assert not any(b"Turin" in path.read_bytes() for path in (tmp_path / "memory").iterdir())


def test_a_spreadsheet_is_imported_and_overwrites_nothing(tmp_path):
    (sheet := tmp_path / "faq.csv").write_text(SHEET)
    command = "character", "import", sheet, "--out", tmp_path / "mine.yaml", "--name", "Robbie"
    assert run(*command).returncode == 0
    character = load_character(tmp_path / "mine.yaml")
    assert (character.name, character.answers) == ("Robbie", load_character(sheet).answers)
    assert "exists" in run(*command).stderr


def test_questions_that_have_since_been_answered_are_no_longer_listed(tmp_path):
    memory = Memory()
    for question in ("who built this", "where do cars park", "who built this?"):
        memory.unanswered.add(question)
    keeper = Keeper(tmp_path, memory)  # as a running robot holds it
    keeper.save(0.0)
    (sheet := tmp_path / "faq.csv").write_text(SHEET)
    listed = run("character", "unanswered", sheet, "--memory", tmp_path, "--json")
    keeper.release()
    assert json.loads(listed.stdout) == {"question": "who built this", "times": 2}
