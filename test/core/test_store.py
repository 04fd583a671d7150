import json
import resource
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import SetupError
from rapport.core.files import Schema
from rapport.core.store import Store, default_memory_dir


class Notes(Schema):
    words: tuple[str, ...] = ()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "memory" / "notes.json"


def test_what_is_saved_is_loaded_by_the_next_process(path):
    assert Store(path, Notes).load() is None
    Store(path, Notes).save(Notes(words=("café", "点")))
    assert Store(path, Notes).load() == Notes(words=("café", "点"))
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "damaged"),
        (b'{"version": 1, "content": {"wor', "damaged"),
        (b"\xff\xfe\x00", "damaged"),
        (b"[]", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"version": 0, "content": {}}', "damaged"),
        (b'{"version": 1, "content": {"words": 3}}', "words"),
        (b'{"version": 2, "content": {}}', "newer"),
    ],
    ids=range(8),
)
def test_an_unusable_file_is_set_aside_and_never_overwritten(path, raw, cause):
    path.parent.mkdir()
    store = Store(path, Notes)
    for _ in range(2):
        path.write_bytes(raw)
        assert store.load() is None
        assert cause in store.problem
        assert store.copies()[-1].name in store.problem
        store.save(Notes())
    assert [copy.read_bytes() for copy in store.copies()] == [raw, raw]
    assert (store.load(), store.problem) == (Notes(), "")


def test_saving_without_loading_keeps_a_damaged_file_too(path):
    path.parent.mkdir()
    path.write_text("{")
    store = Store(path, Notes)
    store.save(Notes())
    assert [copy.read_text() for copy in store.copies()] == ["{"]
    store.erase()
    assert (store.copies(), path.exists()) == ([], False)


@given(
    st.recursive(
        st.none() | st.integers(0, 2) | st.text(max_size=3),
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.sampled_from(["version", "content"]), inner)
        ),
        max_leaves=5,
    )
)
def test_any_json_is_either_loaded_or_reported(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("store") / "notes.json"
    path.write_text(json.dumps(data))
    store = Store(path, Notes)
    assert (store.load() is None) == bool(store.problem)


def test_an_older_file_is_migrated_step_by_step(path):
    path.parent.mkdir()
    path.write_text('{"version": 1, "content": {"text": "a b"}}')
    steps = [lambda old: {"list": old["text"].split()}, lambda old: {"words": old["list"]}]
    store = Store(path, Notes, migrations=steps)
    store.save(store.load())
    assert json.loads(path.read_text()) == {"version": 3, "content": {"words": ["a", "b"]}}


def test_there_is_one_writer(path):
    other = Store(path, Notes)
    with Store(path, Notes):
        for attempt in (other.claim, other.erase, lambda: other.save(Notes())):
            with pytest.raises(SetupError, match="in use"):
                attempt()
    other.save(Notes())


def test_a_write_that_runs_out_of_room_keeps_the_last_one(path):
    store = Store(path, Notes)
    store.save(Notes(words=("kept",)))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(SetupError, match="free space"):
            store.save(Notes(words=("long" * 1000,)))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert store.load() == Notes(words=("kept",))


# The kernel ends this process at the thousandth byte of its write.
_KILLED_IN_MID_WRITE = """
import pathlib, resource, signal, sys
from rapport.core.files import Schema
from rapport.core.store import Store
class Notes(Schema):
    words: tuple[str, ...]
store = Store(pathlib.Path(sys.argv[1]), Notes)
store.claim()
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
store.save(Notes(words=("long" * 1000,)))
"""


def test_a_kill_in_mid_write_loses_nothing_and_frees_the_lock(path):
    Store(path, Notes).save(Notes(words=("kept",)))
    ended = subprocess.run([sys.executable, "-c", _KILLED_IN_MID_WRITE, path], check=False)
    assert ended.returncode == -signal.SIGXFSZ
    with Store(path, Notes) as store:
        assert (store.load(), store.problem) == (Notes(words=("kept",)), "")
        store.save(Notes())


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="cannot keep memory in"):
        Store(tmp_path / "file" / "notes.json", Notes).claim()


def test_the_default_folder_follows_xdg(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert default_memory_dir() == tmp_path / "rapport" / "memory"
