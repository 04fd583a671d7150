"""A user's configuration file, through the command, whose process reads it afresh."""

import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.commands import run

import rapport
from rapport.core.config import (
    CONFIG_VARIABLE,
    UserConfig,
    load_config,
    standalone_text,
    use_config,
)
from rapport.core.errors import InputError
from rapport.core.paths import config_path
from rapport.core.skills import SkillTable
from rapport.decision.settings import DecisionSettings, load_settings
from rapport.language.grammar import Grammar

ROOM = [{"id": "cup", "type": "cup", "position": [1, 0, 0.7]}]


@pytest.fixture
def own(tmp_path, monkeypatch):
    def write(text, name="lab.yaml"):
        (path := tmp_path / name).write_text(text)
        if name == "lab.yaml":
            monkeypatch.setenv(CONFIG_VARIABLE, str(path))
        return path

    return write


def understood(*texts, lang="en"):
    lines = (json.dumps({"text": text, "lang": lang, "objects": ROOM}) for text in texts)
    result = run("understand", "--json", "-", stdin="\n".join(lines))
    assert result.returncode == 0, result.stderr + result.stdout
    return [[step["act"] for step in json.loads(x)["steps"]] for x in result.stdout.splitlines()]


def test_a_setting_changes_alone(own):
    before = load_settings()
    own("Decision: {Temperament: {tolerance: 0.1}, needs: {low battery: [0.5, 0.2]}}")
    after = load_settings()
    assert (after.temperament.tolerance, after.needs.low_battery) == (0.1, (0.5, 0.2))
    assert (after.goals, after.acts) == (before.goals, before.acts)
    assert after.temperament.mood_sway == before.temperament.mood_sway


def test_a_nodes_settings_file_comes_last_and_may_add_or_disable_an_act(own):
    own("decision: {least_heard: 0.6, answer_within: 5}")
    file = own("least_heard: 0.7\nacts: {plug: {enabled: false}, pat: {skill: look}}", "node.yaml")
    settings = load_settings(file)
    assert (settings.least_heard, settings.answer_within) == (0.7, 5)
    assert {"pat", "take"} <= set(settings.acts) and "plug" not in settings.acts


def test_an_act_deleted_from_a_whole_copy_of_the_settings_stays_forbidden(own):
    whole = config_path("decision.yaml").read_text() + "acts: {take: {skill: take}}\n"
    acts = load_settings(own(whole, "copy.yaml")).acts
    assert list(acts) == ["take"] and acts["take"].needs


def test_words_are_added_and_none_of_ours_is_lost(own):
    own("languages: {en: {words: {stop: avast}, means: {snaffle: take.v.04}}}")
    assert understood("avast", "stop", "snaffle the cup") == [["stop"], ["stop"], ["take"]]


def test_a_reply_is_replaced(own):
    own("languages: {en: replies.yaml}")
    own("replies: {lines: {on_greeting: [Ahoy!]}}", "replies.yaml")
    lines = load_config("languages/en", Grammar).replies["lines"]
    assert lines["on_greeting"] == ["Ahoy!"] and lines["on_thanks"]


def test_concepts_are_added(own):
    own("concepts: {verbs: {take: {senses: impound.v.01}}}")
    assert understood("impound the cup", "take the cup") == [["take"], ["take"]]


def test_a_new_language_needs_only_its_own_words(own):
    own("""
    languages:
      sco:
        version: 1
        name: Scots
        wordnet: eng
        head: last
        commands: tak
        means: {tak: take.v.04, tassie: cup.n.01}
        words: {stop: haud on}
        values: {determiner: {definite: the}}
        naming: {article: the, nounless: "the {adjective} ane", adjectives: {},
          places: {left: left, right: richt, middle: mids, front: fore, back: ahint, top: tap,
            bottom: fit, ahead: afore ye, behind: ahint ye, held: in ma haun},
          relations: {on: "on {}", in: "in {}", near: "aside {}"}, either: "{}, or {}?",
          which: ["Whilk {}?"], anything: ane, speaker: ye, robot: me, spot: yon bit}
        replies: {lines: {accept: [Aye.]}}
    """)
    assert understood("tak the tassie", "haud on", lang="sco") == [["take"], ["stop"]]
    assert "Scots" in run("language").stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ndecison: {}", "lab.yaml:2: .*did you mean 'decision'"),
        ("decision:\n  goals: {}\n  least_herd: 1", "lab.yaml:3: .*did you mean 'least_heard'"),
        ("decision:\n  least_heard: 7", "lab.yaml:2: least_heard: .*less than or equal to 1"),
        ("decision: absent.yaml", "lab.yaml:1: .*there is no file"),
        ("decision: [1]", "lab.yaml:1: .*give keys with values"),
        ("languages: {../en: {}}", "lab.yaml:1: .*its code"),
        ("version: 2", "lab.yaml:1: version"),
    ],
)
def test_a_fault_is_told_with_its_line(own, text, message):
    own(text)
    with pytest.raises(InputError, match=message):
        load_settings()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{verb: water.v.01, skill: sett}", "did you mean 'set'"),
        ("{roles: [object], skill: set}", "give it a verb"),
        ("{verb: water.v.01, needs: [at_object]}", "give it roles"),
        ("{verb: water.v.01, languages: {en: {acept: Yes}}}", "did you mean 'accept'"),
    ],
)
def test_a_skill_that_could_not_work_is_refused(own, entry, message):
    own(f"skills:\n  water: {entry}")
    with pytest.raises(InputError, match=f"lab.yaml:2: .*{message}"):
        load_config("skills", SkillTable)


def test_a_language_is_told_which_words_it_lacks(own):
    lacking = config_path("languages", "it.yaml").read_text().replace("held:", "hold:")
    own(lacking, "pt.yaml")
    own("languages: {pt: pt.yaml}")
    with pytest.raises(InputError, match=r"pt.yaml:\d+: .*lacks words for: held"):
        load_config("languages/pt", Grammar)


def test_every_section_is_read():
    source = "".join(path.read_text() for path in Path(rapport.__file__).parent.rglob("*.py"))
    read = set(re.findall(r'config\w*\(f?"(\w+)', source))
    assert set(UserConfig.model_fields) - {"version"} <= read


def test_a_missing_file_is_refused_before_it_is_used(tmp_path):
    with pytest.raises(InputError, match=r"absent\.yaml: No such file"):
        use_config(tmp_path / "absent.yaml")
    assert CONFIG_VARIABLE not in os.environ


def test_it_can_stand_alone_in_a_recording(own):
    own("least_heard: 0.9", "mine.yaml")
    text = standalone_text(own("decision: mine.yaml\nlanguages: {en: {name: Ours}}"))
    assert json.loads(text) == {
        "decision": {"least_heard": 0.9},
        "languages": {"en": {"name": "Ours"}},
    }


_KEYS = st.sampled_from(["goals", "needs", "chargers", "acts", "take", "roles", "obey", "x", 1])
_DATA = st.recursive(
    st.none() | st.integers(0, 2) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_KEYS, inner, max_size=3),
)


@given(_DATA)
def test_any_file_gives_settings_or_a_clear_error(tmp_path_factory, data):
    (path := tmp_path_factory.mktemp("any") / "settings.yaml").write_text(json.dumps(data))
    try:
        assert isinstance(load_settings(path), DecisionSettings)
    except InputError as error:
        assert str(error).startswith(f"{path}:")
