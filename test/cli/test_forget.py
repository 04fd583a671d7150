import pytest
import typer
from typer.testing import CliRunner

from rapport.affect.engine import Affect
from rapport.affect.keeping import feelings_store
from rapport.cli.forget import forget
from rapport.core.errors import InputError, SetupError
from rapport.core.feelings import Incident
from rapport.core.things import Percepts, Thing
from rapport.grounding.keeping import Keeper
from rapport.grounding.memory import Memory


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    folder = tmp_path / "rapport" / "memory"
    affect, memory = Affect(), Memory()
    for person in ("ada", "bo"):
        affect.feel(Incident("harm", person, object="wire"), 0)
    feelings_store(folder).save(affect.memories(0))
    things = Thing("wire", "cable", (1, 0, 0)), Thing("key", "key", (2, 0, 0), claimed_by="ada")
    memory.perceive(Percepts(0.0, things))
    keeper = Keeper(folder, memory)
    keeper.save(0)
    keeper.release()
    return folder


def run(*arguments, answer=None):
    app = typer.Typer()
    app.command()(forget)
    return CliRunner().invoke(app, [str(each) for each in arguments], answer, None, False)


def written(folder):
    return "".join(path.read_text() for path in sorted(folder.iterdir()))


def test_a_person_goes_from_both_files_and_the_rest_stays(folder):
    assert written(folder).count('"ada"') == 2
    assert run("ada").output == "Forgot ada.\n"
    assert '"ada"' not in written(folder)
    assert '"bo"' in written(folder)
    assert '"cable"' in written(folder)


def test_a_misspelt_person_is_not_reported_as_forgotten(folder):
    with pytest.raises(InputError, match="feelings about: ada, bo"):
        run("adda")


def test_everything_asks_first_and_takes_the_copies_too(folder):
    (folder / "things.json.aside-1").write_text("ada")
    (folder / "notes.txt").write_text("mine")
    before = written(folder)
    assert run("--everything", answer="n\n").exit_code == 1
    assert written(folder) == before
    assert run("--everything", "--yes", "--memory", folder).exit_code == 0
    assert written(folder) == "mine"


def test_a_copy_that_may_name_the_person_is_pointed_out(folder):
    (folder / "feelings.json").write_text('{"ada')
    assert "feelings.json.aside-1 was set aside, and may still name them" in run("ada").output


@pytest.mark.parametrize("arguments", [("ada",), ("--everything", "--yes")])
def test_a_running_robots_files_are_left_alone(folder, arguments):
    before, keeper = written(folder), Keeper(folder, Memory())
    with pytest.raises(SetupError, match="`forget` topic"):
        run(*arguments)
    keeper.release()
    assert written(folder) == before


@pytest.mark.parametrize("arguments", [(), ("ada", "--everything"), ("ada", "--memory", "absent")])
def test_an_unclear_request_is_refused(folder, arguments):
    with pytest.raises(InputError):
        run(*arguments)


def test_a_robot_that_never_ran_has_nothing_to_forget(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert "nothing to forget" in run("--everything").output
    assert not list(tmp_path.iterdir())


def test_a_name_is_forgotten_however_it_is_typed(folder):
    memory = Memory()
    keeper = Keeper(folder, memory)
    memory.people.names |= {"ada": "Ada", "jose_maria": "José María"}
    keeper.save(0)
    keeper.release()
    run("ADA")
    assert run("jose maría").output == "Forgot jose maría.\n"
    assert not any(name in written(folder).lower() for name in ('"ada"', "jos"))
