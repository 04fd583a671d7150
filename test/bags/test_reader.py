import sqlite3
from contextlib import closing

import pytest
from mcap.writer import IndexType
from std_msgs.msg import String
from support.bags import START, write_bag

from rapport.bags.paths import is_bag
from rapport.bags.playback import open_to_play
from rapport.bags.reader import BagReader
from rapport.core.errors import InputError

WORDS = [str(number) for number in range(60)]
ENTRIES = [(number / 10, "/words", String(data=word)) for number, word in enumerate(WORDS)]


def read(path):
    with closing(BagReader(path)) as bag:
        assert bag.start == START
        return [each.message.data for each in bag.messages(["/words"])], " ".join(bag.warnings)


@pytest.mark.parametrize("storage", ["mcap", "db3"])
@pytest.mark.parametrize("compression", ["", "file", "message"])
def test_a_split_bag_is_read_by_any_of_its_names(tmp_path, storage, compression):
    folder = write_bag(tmp_path / "what? #1 %41", ENTRIES, storage, 12, compression)
    assert read(folder) == read(folder / "metadata.yaml") == (WORDS, "")
    assert read(next(folder.glob("*_0.*"))) == (WORDS[:5], "")
    (folder / "metadata.yaml").write_text("rosbag2_bagfile_information: [")
    assert read(folder) == (WORDS, "")
    (folder / "metadata.yaml").unlink()
    assert is_bag(folder)
    assert read(folder) == (WORDS, "")


@pytest.mark.parametrize(
    "options",
    [{"use_chunking": False}, {"index_types": IndexType.CHUNK}, {"index_types": IndexType.NONE}],
)
def test_mcap_needs_no_index(tmp_path, options):
    assert read(write_bag(tmp_path / "bag", ENTRIES, **options)) == (WORDS, "")


def test_a_killed_recorders_bag_is_read_as_far_as_it_goes(tmp_path):
    folder = write_bag(tmp_path / "bag", ENTRIES, parts=2, chunk_size=100)
    (folder / "metadata.yaml").unlink()
    last = folder / "bag_1.mcap"
    last.write_bytes(last.read_bytes()[:1000])
    (folder / "bag_0.mcap.zstd").write_bytes(b"\x28\xb5\x2f\xfd")  # it was being compressed
    words, warning = read(folder)
    assert words == WORDS[: len(words)] and 30 < len(words) < 60
    assert "bag_1.mcap is cut short" in warning


def test_a_missing_part_and_a_damaged_message_are_told_and_passed_over(tmp_path):
    damaged = (0.05, "/words", ("std_msgs/msg/String", b"\0\1\0\0\xff\xff\xff\x7f"))
    folder = write_bag(tmp_path / "bag", [*ENTRIES[:59], damaged], "db3", parts=2)
    (folder / "bag_1.db3").unlink()
    words, warnings = read(folder)
    assert words == WORDS[:29]
    assert "lacks bag_1.db3" in warnings and "damaged messages on /words" in warnings


def test_messages_that_only_sqlites_log_has_are_told_of(tmp_path):
    folder = write_bag(tmp_path / "bag", ENTRIES, "db3")
    with closing(sqlite3.connect(folder / "bag_0.db3")) as recorder:
        recorder.executescript("PRAGMA journal_mode=WAL; INSERT INTO topics VALUES (2,1,1,1,'')")
        assert "pragma wal_checkpoint" in read(folder)[1]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"a.mcap": b""}, "neither MCAP nor SQLite"),
        ({"a.mcap": b"\x89MCAP0\r\n"}, "cut short"),
        ({"a.db3": b"SQLite format 3\0" + bytes(999)}, "database is damaged"),
        ({"a.db3.zstd": b"\x28\xb5\x2f\xfdxxxxxxxx"}, "neither MCAP nor SQLite"),
        ({"a.mcap": b"#ROSBAG V2.0\n"}, "rosbags-convert"),
        ({"metadata.yaml": b""}, "no .mcap or .db3 file"),
        ({"monday.mcap": b"", "friday.mcap": b""}, "name one of friday.mcap, monday.mcap"),
    ],
)
def test_what_is_no_bag(tmp_path, files, problem):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=problem):
        BagReader(tmp_path)


def test_a_bag_whose_clock_jumped_is_not_played(tmp_path):
    folder = write_bag(tmp_path / "bag", [*ENTRIES, (1e6, "/words", String())])
    with pytest.raises(InputError, match="over 24 hours"):
        open_to_play(folder, None)
