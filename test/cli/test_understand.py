import json
import zipfile

import pytest
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.language import omw, wordnet

CUPS = [
    {"id": "a", "type": "cup", "colour": "red", "position": [1, 1, 0]},
    {"id": "b", "type": "cup", "colour": "blue", "position": [1, -1, 0]},
]


def run(*arguments, lines=()):
    text = "".join((each if isinstance(each, str) else json.dumps(each)) + "\n" for each in lines)
    return CliRunner().invoke(app, list(arguments), input=text)


def answers(*lines):
    result = run("understand", "--json", "-", lines=lines)
    return [json.loads(line) for line in result.stdout.splitlines()], result.exit_code


def test_one_answer_for_each_line():
    ray = {"origin": [0, 0, 1], "direction": [1, -1, -1]}
    (asked, described, pointed, spot), status = answers(
        {"text": "take the cup", "objects": CUPS},
        {"text": "the cup. It is the blue one", "objects": CUPS},
        {"text": "take this", "objects": CUPS, "pointing": ray},
        {"text": "go there", "pointing": ray},
    )
    assert asked["question"] == "The red cup, or the blue one?"
    taken = {"steps": [{"act": "take", "object": "b", "target": None}], "question": None}
    assert (described, pointed) == (taken | {"moves": False}, taken | {"moves": True})
    assert not asked["moves"]
    assert spot["steps"][0]["spot"] == pytest.approx([1, -1, 0])
    assert status == 0


def test_it_says_whether_the_robot_would_move_and_why_not():
    kim = {"id": "kim", "type": "person", "names": ["Kim"], "position": [2, 0, 1.6]}
    texts = ("take the red cup at noon", "Kim, take the red cup", "find the umbrella")
    (later, to_kim, search), _ = answers(*({"text": t, "objects": [*CUPS, kim]} for t in texts))
    assert [each["moves"] for each in (later, to_kim, search)] == [False, False, True]
    assert later["steps"][0].items() >= {"act": "take", "object": "a", "when": "at noon"}.items()
    assert [step["act"] for step in to_kim["steps"]] == ["tell"]
    assert 'a time or a condition: "tomorrow"' in run("understand", "turn left tomorrow").stdout


def test_a_cry_is_a_stop_only_while_the_robot_moves():
    cases = ({"text": "get away from me", "moving": moving} for moving in (True, False))
    (moving, idle), _ = answers(*cases)
    assert ([step["act"] for step in moving["steps"]], moving["moves"]) == (["stop"], False)
    assert ([step["act"] for step in idle["steps"]], idle["moves"]) == (["go"], True)


def test_bad_lines_do_not_stop_the_rest():
    bad = [
        "{",
        "[]",
        {"text": "a" * 2000},
        {"text": "go", "lang": "xx"},
        {"text": "", "objects": [{}]},
    ]
    results, status = answers(*bad, {"text": "stop"})
    assert ["error" in each for each in results] == [True] * len(bad) + [False]
    assert status == 1


def test_readable_output_shows_the_axes(tmp_path):
    scene = tmp_path / "scene.json"
    scene.write_text(json.dumps(CUPS))
    output = run("understand", "fetch the navy cup", "--scene", str(scene)).stdout
    assert "object: b (the blue cup), sure" in output
    assert "colour" in output


def test_a_language_is_installed_and_then_understood(tmp_path, monkeypatch):
    senses = {"tazzina": "cup.n.01", "acchiappare": "catch.v.04", "turchino": "blue.s.01"}
    rows = [f"{wordnet.key_of(sense)}\tita:lemma\t{word}\n" for word, sense in senses.items()]
    with zipfile.ZipFile(package := tmp_path / "omw-1.4.zip", "w") as archive:
        archive.writestr(
            "omw-1.4/ita/wn-data-ita.tab", "# A tiny Italian wordnet\n" + "".join(rows)
        )
    monkeypatch.delenv("NLTK_DATA", raising=False)
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(omw, "_usual_folders", list)
    case = {"text": "acchiappa la tazzina turchina", "lang": "it", "objects": CUPS}
    assert omw.locate("it") is None
    assert "run `rapport language it`" in answers(case)[0][0]["error"]
    assert "get it with `rapport language it`" in run("language").stdout
    assert run("language", "es", "--from", str(package)).exit_code == 1
    assert "ready" in run("language", "it", "--from", str(package)).stdout
    assert answers(case)[0][0]["steps"] == [{"act": "take", "object": "b", "target": None}]


def test_a_question_gets_the_topic_of_its_answer(tmp_path):
    file = tmp_path / "answers.yaml"
    file.write_text("answers: [{topic: wifi, asked_as: what's the wifi password, say: Openday.}]")
    texts = ("the wireless password", "a bit louder", "when does the pool open")
    lines = ({"text": text} for text in texts)
    result = run("understand", "--json", "--answers", str(file), "-", lines=lines)
    steps = [step for line in result.stdout.splitlines() for step in json.loads(line)["steps"]]
    assert [(each["act"], each["topic"], each.get("state")) for each in steps] == [
        ("ask", "wifi", None),
        ("ask", "volume", "up"),
        ("ask", "other", None),
    ]
    assert "topics: wifi 0." in run("understand", "--character", str(file), texts[0]).stdout
