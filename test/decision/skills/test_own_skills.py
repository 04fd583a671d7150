"""A lab's own skills in the mind: their verbs, their conditions and their entries' faults."""

from dataclasses import replace

import pytest
from support.conversation import ROOM, Conversation

from rapport.core.config import CONFIG_VARIABLE
from rapport.core.errors import InputError
from rapport.core.paths import share_dir
from rapport.core.scene import load_scene
from rapport.core.servers import filled
from rapport.core.skills import skill_table
from rapport.core.tasks import Abilities, Task
from rapport.core.things import Referent, Thing
from rapport.grounding.interpreter import Interpreter

LAB = """
skills:
  water:
    verb: water, top up
    roles: object
    needs: at_object
    service: pump
    tool: watering can
    has: dry
    lacks: electrified
    adds: watered
    removes: dry
  dance: {verb: "boogaloo, do the robot, bow, halt", action: dance}
"""
PLANT = Thing("fern", "plant", (2.0, 2.0, 0.5), states=("dry",))
CAN = Thing("can", "watering can", (0.0, 2.0, 0.5))


@pytest.fixture
def configure(tmp_path, monkeypatch, talk):  # `talk` has loaded the shipped words, which are cached
    def write(text):
        (path := tmp_path / "lab.yaml").write_text(text)
        monkeypatch.setenv(CONFIG_VARIABLE, str(path))

    return write


def lab_with(*things, **options):
    talk = Conversation(Interpreter(), **options)
    talk.perceive(*things)
    return talk


def test_it_fetches_the_tool_and_goes_to_the_object(configure):
    configure(LAB)
    talk = lab_with(PLANT, CAN).say("I watered the plant", "don't water the plant")
    assert not talk.skills
    assert talk.say("could you top up the plant?").skills == ["go", "take", "go", "water"]
    assert talk.did == ["take can", "water fern"] and talk.tasks[3].object.id == "fern"
    assert skill_table()["water"].applied_to(("dry", "green")) == ("green", "watered")


def test_the_manuals_example_is_short_and_plans_its_call(configure):
    """test/client/test_skills.py runs its script."""
    files = [share_dir() / "examples" / each for each in ("water.yaml", "water.py", "plant.yaml")]
    texts, manual = [each.read_text() for each in files], share_dir() / "docs" / "extending.md"
    assert sum(len(each.splitlines()) for each in texts) < 20
    assert all(each in manual.read_text() for each in texts[:2])
    configure(texts[0])
    assert lab_with(*load_scene(files[2]).things()).say("water the plant").did == ["water fern"]


def test_a_phrase_is_known_with_any_article(configure):
    configure("skills: {brew: {verb: make coffee, service: brew}}")
    talk = lab_with().say("make me a coffee", "make some coffee", "make me coffee cold")
    assert talk.did == ["brew", "brew"]


def test_an_unmet_condition_is_told_before_it_moves(configure):
    configure(LAB)
    talk = lab_with(PLANT)
    assert "I need the watering can" in talk.say("water the plant").said
    talk.perceive(CAN)
    assert f"the {ROOM[2].type} isn't dry" in talk.say("water the banana").said
    talk.perceive(replace(PLANT, states=("dry", "electrified"), last_seen=talk.now + 1))
    assert talk.say("water the plant").kinds[-1] in ("cannot", "refusal") and not talk.skills


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("water me", "not to people"),
        ("boogaloo floor", "by floor"),
        ("boogaloo to the clip", "clip"),
    ],
)
def test_its_server_is_sent_no_guess(configure, text, why):
    configure(LAB)
    talk = lab_with(PLANT, CAN).say(text)
    assert why in talk.said and not talk.skills


def test_a_robot_without_limbs_lists_and_does_what_needs_none(configure):
    configure(LAB)
    talk = lab_with(abilities=Abilities(drives=False, hands="none"))
    assert talk.say("what can you do?").said.endswith("make gestures and boogaloo.")
    assert talk.say("please boogaloo", "do the robot").did == ["dance", "dance"]
    assert talk.say("bow", "halt").did == ["dance"] * 3  # before a gesture, but never a stop


@pytest.mark.parametrize("word", ["stop", "cancel"])
def test_it_says_that_a_service_cannot_be_interrupted(configure, word):
    configure(LAB)
    talk = lab_with(PLANT, CAN)
    talk.hear("water the plant and go to the lamp")
    while talk.task.skill != "water":
        talk.finish()
    talk.say(word)
    assert talk.said.count("can't interrupt") == 1 and talk.did == ["take can"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("action: a, service: b", "keep one"),
        ("action: 'a b'", "give a ROS name"),
        ("service: a, type: os.system", "give a full name"),
        ("service: a, type: pkg/action/Do", "needs a type with /srv/"),
        ("action: a, goal: {x: 1}", "give the `type`"),
        ("action: a, type: p/action/Do, goal: {x: '{object.__class__}'}", "no slot"),
        ("roles: [object], adds: wet", "need an `action`"),
        ("function: f, adds: wet", "give it roles"),
        ("function: f, skill: set", "keep one"),
    ],
)
def test_an_entry_that_could_not_work_is_refused(configure, keys, message):
    configure(f"skills:\n  water: {{verb: water, {keys}}}")
    with pytest.raises(InputError, match=f"lab.yaml:2: .*{message}"):
        skill_table()


def test_a_things_name_stays_text():
    task = Task("water", object=Referent("object", "a", (1, 2, 3), "{skill} {nope}"))
    template = {"text": "for {object.label}!", "at": ["{object.position}", "{object.z}"], "n": 2}
    wanted = {"text": "for {skill} {nope}!", "at": [{"x": 1, "y": 2, "z": 3}, 3.0], "n": 2}
    assert filled(template, task) == wanted
