import json
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from mcap.reader import make_reader

from rapport.core.errors import InputError
from rapport.core.paths import config_path
from rapport.core.scene import Scene, load_scene
from rapport.tools.recording.bag import BagWriter, full_definition, read_bag
from rapport.tools.recording.settings import capture, restore

BOOL = "std_msgs/msg/Bool"


def written(folder, seconds=10):
    writer = BagWriter(folder)
    writer.note("/decision", "{}")
    for second in range(seconds):
        writer.add("/hearing", BOOL, True, bytes([0, 1, 0, 0, second]), second)
        writer.add("/other", BOOL, False, b"\0\1\0\0\0", second + 0.5)
        writer.flush()
    return writer


def everything(topic):
    return True


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bags") / "run"
    written(folder).close()
    return folder


def test_a_bag_is_private_in_a_folder_that_is_not(tmp_path):
    tmp_path.chmod(0o755)
    written(tmp_path).close()
    assert [path.stat().st_mode & 0o077 for path in tmp_path.glob("*.mcap")] == [0]


def test_a_bag_is_indexed_mcap_with_the_metadata_that_ros_expects(whole):
    about = yaml.safe_load((whole / "metadata.yaml").read_text())["rosbag2_bagfile_information"]
    assert (about["storage_identifier"], about["message_count"]) == ("mcap", 20)
    assert about["duration"] == {"nanoseconds": 9_500_000_000}
    with (whole / about["relative_file_paths"][0]).open("rb") as file:
        reader = make_reader(file)
        assert reader.get_header().profile == "ros2"
        assert reader.get_summary().statistics.message_count == 20
    bag = read_bag(whole, lambda topic: topic == "/hearing")
    assert [(m.time, m.data[-1]) for m in bag.messages] == [(n, n) for n in range(10)]
    assert (bag.notes, bag.end, bag.cut_short) == ({"/decision": "{}"}, 9.5, False)


def test_a_definition_holds_each_nested_type_once():
    text = full_definition("rapport_ros/msg/Statement")
    for name in ("rapport_ros/Score", "geometry_msgs/Point", "builtin_interfaces/Time"):
        assert text.count(f"MSG: {name}\n") == 1


def test_what_was_flushed_needs_no_ending(tmp_path):
    writer = written(tmp_path / "run")
    bag = read_bag(tmp_path / "run", everything)
    assert bag.cut_short and len(bag.messages) == 20
    writer.close()


@given(st.floats(0, 1), st.binary(max_size=40))
def test_a_bag_damaged_anywhere_gives_its_beginning_or_a_clear_error(whole, share, junk):
    raw = (whole / "run_0.mcap").read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cut.mcap")
        path.write_bytes(raw[: int(share * len(raw))] + junk)
        try:
            messages = read_bag(path, everything).messages
        except InputError:
            assert share < 0.25
        else:
            assert messages == read_bag(whole, everything).messages[: len(messages)]


def test_a_bag_is_never_overwritten(whole):
    with pytest.raises(InputError, match="never overwritten"):
        BagWriter(whole)


@pytest.mark.parametrize(
    ("name", "fault"), [("a.db3", "ros2 bag convert"), ("a.mcap", "not an MCAP"), ("a", "no .mcap")]
)
def test_what_is_no_bag_is_named(tmp_path, name, fault):
    (tmp_path / name).write_text("hello")
    with pytest.raises(InputError, match=fault):
        read_bag(tmp_path, everything)


def test_settings_carry_their_files_with_them(tmp_path):
    scenario = config_path("scenarios", "rocket_repair.yaml")
    settings, problems = capture({"seed": 3, "scene": str(scenario), "settings": "/no/such.yaml"})
    values = restore("decision", settings.model_dump_json(), tmp_path)
    assert values.keys() == {"seed", "scene"} and "lack 'settings'" in problems[0]
    original, geometry = load_scene(scenario), {"objects": {"__all__": {"position", "size", "yaw"}}}
    assert Scene.model_validate_json(settings.files["scene"]) == original
    replayed = load_scene(Path(values["scene"]))  # a mind takes no geometry from it
    assert replayed.model_dump(exclude=geometry) == original.model_dump(exclude=geometry)


def test_a_bag_names_no_file_and_no_other_parameter(tmp_path):
    values = {"memory": "/tmp/x", "appraisal": "/etc/x", "personality": "../x.yaml", "shyness": 0.5}
    note = json.dumps({"values": values, "files": {"../x": "", "memory": ""}})
    assert restore("emotion", note, tmp_path) == {"shyness": 0.5}
    assert not list(tmp_path.iterdir())
    with pytest.raises(InputError, match="newer Rapport"):
        restore("emotion", '{"version": 2}', tmp_path)
