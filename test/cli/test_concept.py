import json

import pytest
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.core.errors import InputError
from rapport.core.files import load
from rapport.language.concepts import ConceptFile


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


MINE = """\
# Words of our lab.
version: 1

Verbs:
  # What Kim says.
  take:
    senses: [impound.v.01]  # as in customs
  "on":
    senses: switch_on.v.01

# Our own things.
nouns:
  same:
    - widget, gadget  # Bo's word
# The end.
"""


@pytest.mark.parametrize(
    ("word", "name", "after", "added"),
    [
        ("wipe", "take", "[impound.v.01", ", wipe.v.01"),
        ("wipe", "on", "switch_on.v.01", ", wipe.v.01"),
        ("wipe", "clean", "switch_on.v.01\n", "  clean:\n    senses: [wipe.v.01]\n"),
        ("kazoo", "gizmo", "Bo's word\n", "    - [gizmo, kazoo.n.01]\n"),
        ("confiscate", "take", "", ""),
    ],
)
def test_picking_adds_to_a_file_and_keeps_all_else(tmp_path, word, name, after, added):
    (file := tmp_path / "mine.yaml").write_text(MINE)
    file.chmod(0o640)
    (link := tmp_path / "link.yaml").symlink_to(file)
    run("concept", word, "--pick", "1", "--name", name, "--out", link)
    expected = MINE.replace(after, after + added, 1)
    assert file.read_text().replace("]  #", "] #") == expected.replace("]  #", "] #")
    assert file.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "text", ["# Mine.", "verbs:  # Mine.\n", "{verbs: {}}  # Mine.\n", "# Mine.\n---\nversion: 1"]
)
def test_a_file_with_little_but_a_comment_keeps_it(tmp_path, text):
    (file := tmp_path / "mine.yaml").write_text(text)
    run("concept", "wipe", "--pick", "1", "--out", file)
    assert "# Mine." in file.read_text()
    assert load(file, ConceptFile).verbs["wipe"].senses == ("wipe.v.01",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("verbs: {wipe: {senses: [\n  rub.v.01,  # one\n  grab.v.01]}}", "comment inside brackets"),
        ("verbs: {take: &same {senses: [grab.v.01]}, wipe: *same}", "has an anchor"),
    ],
)
def test_a_file_that_would_suffer_is_left_alone(tmp_path, text, cause):
    (file := tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        run("concept", "wipe", "--pick", "1", "--out", file)
    assert file.read_text() == text


def test_json_stays_json(tmp_path):
    (file := tmp_path / "mine.json").write_text('{"version": 1}')
    run("concept", "wipe", "--pick", "1", "--out", file)
    assert json.loads(file.read_text())["verbs"] == {"wipe": {"senses": ["wipe.v.01"]}}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["zzyzx"], "no noun, verb or adjective"), (["wipe", "--pick", "99"], "numbers from 1 to")],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run("concept", *arguments)
