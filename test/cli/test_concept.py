import json

import pytest
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.core.errors import InputError


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_senses_are_listed_with_glosses():
    first = json.loads(run("concept", "big", "--json").splitlines()[0])
    assert (first["sense"], first["concept"]) == ("large.a.01", "big")
    assert "above average" in first["gloss"]


def test_picked_senses_teach_a_verb_and_a_noun(tmp_path):
    concepts, scene = tmp_path / "mine.yaml", tmp_path / "scene.yaml"
    scene.write_text("- {id: g, type: gizmo_x, position: [1, 0, 0]}")
    run("concept", "wipe", "--pick", "1", "--name", "clean", "--out", concepts)
    run("concept", "kazoo", "--pick", "1", "--name", "gizmo x", "--out", concepts)
    said = ("understand", "please sponge the kazoo", "--scene", scene, "--json")
    assert json.loads(run(*said))["steps"] == []
    (step,) = json.loads(run(*said, "--concepts", concepts))["steps"]
    assert (step["act"], step["object"]) == ("clean", "g")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["zzyzx"], "no noun, verb or adjective"), (["wipe", "--pick", "99"], "numbers from 1 to")],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run("concept", *arguments)
