import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.scene import load_scene

SCENE = """\
objects:
  - id: mug
    type: café cup
    colour: red
    states: [on]
    position: [1, 0.5, 0.7]
"""


def read(tmp_path, content):
    path = tmp_path / "scene.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_scene(path)


def test_a_scene_reads_as_written(tmp_path):
    (mug,) = read(tmp_path, SCENE).things()
    assert (mug.type, mug.colour, mug.states) == ("café cup", "red", ("on",))
    assert mug.position == (1.0, 0.5, 0.7)


@pytest.mark.parametrize(
    "saved",
    [
        SCENE.encode("utf-8-sig"),
        SCENE.encode("utf-16"),
        SCENE.encode("cp1252"),
        SCENE.replace("\n", "\r\n"),
        SCENE.replace("é", "e\u0301"),
        SCENE.replace("colour: red", "Color: Red"),
        SCENE.replace("[on]", "on"),
        SCENE + "    size:\n",
        SCENE.removeprefix("objects:\n"),
        '{\n\t"objects": [{"id": "mug", "type": "café cup", "colour": "red",\n'
        '\t\t"states": ["on"], "position": [1, 5e-1, 0.7]}]}',
    ],
)
def test_a_scene_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert read(tmp_path, saved) == read(tmp_path, SCENE)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (SCENE.replace("colour", "colur"), r"scene.yaml:4: .*'colur'; did you mean 'colour'"),
        (SCENE.replace("0.5", "0,5"), r"scene.yaml:6: .*three numbers"),
        (SCENE.replace("0.5", ".nan"), r"scene.yaml:6: .*position"),
        (SCENE.replace("red", "[300, 0, 0]"), r"scene.yaml:4: .*0 to 255"),
        (SCENE.replace("    type: café cup\n", ""), r"scene.yaml:2: .*type: this is required"),
        (SCENE + "    colour: blue\n", r"scene.yaml:7: 'colour' is given twice"),
        (SCENE + SCENE.removeprefix("objects:\n"), r"scene.yaml:7: .*'mug' is used twice"),
        (SCENE.replace("    colour", "\tcolour"), r"scene.yaml:4: .*not tabs"),
        (SCENE + "version: 2\n", r"scene.yaml:7: .*version"),
        ("objects: !!python/object:os.system {}", r"scene.yaml:1: .*constructor"),
        ("[" * 100, "levels of nesting"),
        (" " * 9_000_000, "larger than the limit"),
    ],
    ids=range(12),
)
def test_a_fault_is_named_with_its_line(tmp_path, content, expected):
    with pytest.raises(InputError, match=expected):
        read(tmp_path, content)


def test_an_alias_bomb_is_refused(tmp_path):
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 20)]
    with pytest.raises(InputError, match="past the limits"):
        read(tmp_path, "\n".join(["l0: &l0 [x]", *levels]))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(
    st.integers(0, len(SCENE)), st.integers(0, 20), st.text("[]{}:,-&*!?|>#'\" \n\t0a", max_size=6)
)
def test_any_damage_gives_a_scene_or_an_error_that_names_the_file(tmp_path, at, cut, inserted):
    try:
        scene = read(tmp_path, SCENE[:at] + inserted + SCENE[at + cut :])
    except InputError as error:
        assert "scene.yaml" in str(error)
    else:
        assert len(scene.objects) <= 1


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("position: [80, 60, 70]", "lengths are in metres"),
        ("position: [1, 0, 0], size: [800, 600, 750]", "this size is 750 m high"),
        ("position: [1, 0, 1], yaw: 90", "in degrees, write 1.57"),
    ],
)
def test_the_wrong_unit_is_refused(tmp_path, keys, message):
    (path := tmp_path / "room.yaml").write_text(f"objects:\n  - {{id: a, type: cup, {keys}}}")
    with pytest.raises(InputError, match=f"room.yaml:2: .*{message}"):
        load_scene(path)


@pytest.mark.parametrize(
    ("states", "more", "warning"),
    [
        ("electrifed", "", "did you mean 'electrified'"),
        ("[Smoking, on, closed]", "", ""),
        ("dirty", "wants: [{name: tidiness, when: [{object: a, lacks: dirty}]}]", ""),
    ],
)
def test_a_state_that_nothing_knows_gets_a_warning(tmp_path, caplog, states, more, warning):
    entry = f"{{id: a, type: cup, position: [1, 0, 1], yaw: 6.28, states: {states}}}"
    (path := tmp_path / "room.yaml").write_text(f"objects: [{entry}]\n{more}")
    assert load_scene(path).objects
    assert warning in caplog.text and bool(warning) == bool(caplog.text)


def test_an_empty_scene_gets_a_warning(tmp_path, caplog):
    (path := tmp_path / "room.yaml").write_text("# nothing yet\n")
    assert not load_scene(path).objects
    assert "room.yaml: the scene has no objects" in caplog.text
