import json
from dataclasses import replace

import pytest

from rapport.core.errors import SetupError
from rapport.core.feelings import Forget
from rapport.core.store import InUseError
from rapport.core.things import Percepts, Thing
from rapport.world.memory import Memory, TaughtName
from rapport.world.storage import Keeper, forget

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


def test_a_running_robot_forgets_a_person_in_its_file_and_the_copies(folder):
    (copy := folder / "things.json.aside-1").write_text('{"people": ["Ada", "Bo"')
    keeper = Keeper(folder, memory := Memory())
    memory.name("m", "Ada's mug")
    for request in (Forget("person"), Forget("Ada")):
        forget(memory, request)
        keeper.forgotten(request, 0.0)
    keeper.release()
    assert list(restored(folder)[0].things.values()) == [replace(MUG, names=("cup", "Herbert"))]
    assert copy.read_text() == '{"people": ["forgotten", "Bo"'


def test_a_file_of_version_2_opens_whole_and_its_names_stay_everybodys(tmp_path):
    mug = {"id": "m", "type": "cup", "position": [1, 0.5, 0.7], "names": [], "claimed_by": ""}
    content = {"things": [mug], "taught": {"m": ["Rex", "my mug"]}, "retyped": {"m": "mug"}}
    content |= {"people": ["Sam"], "several_people": True}
    (tmp_path / "things.json").write_text(json.dumps({"version": 2, "content": content}))
    memory, problem = restored(tmp_path)
    assert (memory.things["m"].type, memory.people.names, problem) == ("mug", {"sam": "Sam"}, "")
    assert memory.taught == {"m": (TaughtName("Rex"), TaughtName("my mug"))}


def test_owners_outlast_a_restart_but_no_stranger_inherits(tmp_path):
    memory = Memory([replace(MUG, id=id) for id in "abc"])
    for id, owner in zip("abc", ("anna", "stranger_1", "stranger_2"), strict=True):
        memory.name(id, "my mug", owner)
    keeper = Keeper(tmp_path, memory)
    keeper.save(0.0)
    keeper.release()
    owners = [names[0].owner for names in restored(tmp_path)[0].taught.values()]
    assert owners == ["anna", "stranger_0", "stranger_0"]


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
