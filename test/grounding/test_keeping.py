import json

import pytest

from rapport.core.errors import SetupError
from rapport.core.feelings import Forget
from rapport.core.store import InUseError
from rapport.core.things import Percepts, Thing
from rapport.grounding.keeping import Keeper, forget_in
from rapport.grounding.memory import Memory

MUG = Thing("m", "mug", (1.0, 0.5, 0.7), ("cup",), "red", size=(0.1, 0.1, 0.1), states=("hot",))
CLAIM = Thing("c", "key", (2.0, 0.0, 0.7), confidence=0.7, claimed_by="person")


def restored(folder):
    memory = Memory()
    keeper = Keeper(folder, memory)
    keeper.release()
    return memory, keeper.problem


@pytest.fixture
def folder(tmp_path):
    memory = Memory()
    keeper = Keeper(tmp_path, memory)
    memory.perceive(Percepts(1.8e9, (MUG, CLAIM)))
    memory.name("m", "Herbert")
    keeper.save(0.0)
    keeper.release()
    return tmp_path


def test_things_and_names_outlast_a_restart_on_another_clock(folder):
    memory, _ = restored(folder)
    assert memory.things["c"] == CLAIM
    assert memory.things["m"].states == ("hot",)
    memory.perceive(Percepts(1.0, (Thing("m", "mug", (0.0, 0.0, 0.0)),)))
    assert (memory.things["m"].position, memory.things["m"].names) == ((0, 0, 0), ("Herbert",))


def test_a_file_of_version_1_opens(tmp_path):
    mug = {"id": "m", "type": "mug", "position": [1, 0.5, 0.7], "colour": "red", "yaw": None}
    content = {"things": [mug], "taught": {"m": ["Herbert"]}}
    (tmp_path / "things.json").write_text(json.dumps({"version": 1, "content": content}))
    memory, problem = restored(tmp_path)
    assert (memory.things["m"].names, problem) == (("Herbert",), "")


def test_a_damaged_file_is_set_aside_and_reported(folder):
    half = (folder / "things.json").read_text()[:100]
    (folder / "things.json").write_text(half)
    memory, problem = restored(folder)
    assert not memory.things
    assert "damaged" in problem
    assert (folder / "things.json.aside-1").read_text() == half


def test_a_person_is_forgotten_with_their_claims(folder):
    forget_in(folder, Forget("person"))
    assert list(restored(folder)[0].things) == ["m"]
    forget_in(folder, Forget(everything=True))
    assert not restored(folder)[0].things


def test_a_folder_has_one_keeper(folder):
    keeper = Keeper(folder, Memory())
    with pytest.raises(InUseError):
        Keeper(folder, Memory())
    keeper.release()


def test_a_save_that_fails_is_tried_again_whatever_the_clock_does(tmp_path):
    keeper = Keeper(tmp_path, Memory([MUG]))
    keeper.save(0.0)
    (tmp_path / "things.json.new").mkdir()
    with pytest.raises(SetupError):
        keeper.save(1000.0)
    assert [keeper.is_due(now) for now in (1001.0, 1005.0, 10.0)] == [False, True, True]
    keeper.release()
