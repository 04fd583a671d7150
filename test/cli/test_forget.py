import pytest
import typer
from typer.testing import CliRunner

from rapport.affect.engine import Affect
from rapport.affect.keeping import feelings_store
from rapport.cli.forget import forget
from rapport.core.errors import InputError, SetupError
from rapport.core.feelings import Incident
from rapport.core.names import person_id
from rapport.core.things import Percepts, Thing
from rapport.world.memory import Memory
from rapport.world.storage import Keeper, things_store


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


def teach(folder, *names, people=()):
    keeper = Keeper(folder, memory := Memory())
    for name, owner in names:
        memory.name("wire", name, owner)
    memory.people.names |= {person_id(name): name for name in people}
    keeper.save(0)
    keeper.release()


def test_names_that_are_theirs_or_name_them_go_and_no_others(folder):
    theirs = ("my cable", "ada"), ("ADA\N{RIGHT SINGLE QUOTATION MARK}s lead", ""), ("Ada", "")
    others = ("my cable", "bo"), ("the adapter", ""), ("Ada Lin's cable", "")
    teach(folder, *theirs, *others, people=["Ada Lin"])
    run("Ada")
    kept = things_store(folder).read()
    assert [(each.name, each.owner) for each in kept.taught["wire"]] == list(others)
    assert kept.things[0].names == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("file", ["things.json.aside-1", "feelings.json"])
def test_an_unusable_file_loses_the_name_and_keeps_the_rest(folder, file, encoding):
    text = r'{"jose_maria": ["Jos\u00e9 Mar\u00eda\u2019s cup", "José Marías", "Bo'
    (folder / file).write_text(text, encoding)
    assert file in run("José María").output
    left = (folder / file).read_text().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    assert left == """{"forgotten": ["forgotten's cup", "José Marías", "Bo"""
    assert (folder / file).stat().st_mode & 0o077 == 0


def test_what_a_crash_left_goes_too(folder):
    (folder / "things.json.new").write_text('"bo"')
    run("bo")
    assert '"bo"' not in written(folder)


@pytest.mark.parametrize("file", ["things.json", "feelings.json"])
def test_a_newer_file_stops_it_and_nothing_changes(folder, file):
    (folder / file).write_text('{"version": 99, "content": {}}')
    (folder / "things.json.aside-1").write_text("ada")
    before = written(folder)
    with pytest.raises(InputError, match="newer Rapport, so nothing was forgotten"):
        run("ada")
    assert written(folder) == before
    assert [path.name for path in folder.glob("*aside*")] == ["things.json.aside-1"]


def test_no_file_changes_if_one_cannot_be_written(folder):
    before = written(folder)
    (folder / "things.json.new").mkdir()
    with pytest.raises(SetupError, match=r"cannot save .*things\.json"):
        run("ada")
    (folder / "things.json.new").rmdir()
    assert written(folder) == before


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
