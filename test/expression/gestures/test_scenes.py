import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.expression.gestures import paper
from rapport.expression.gestures.corpus import read_corpus
from rapport.expression.gestures.scenes import read_captions, read_scene

CAPTIONS = r"""// made for this test
"lang"
{
  "Language" "English"
  "Tokens"
  {
    "Mara.Warn"  "<clr:255,212,255><B>Mara:<B> Stay back, <I>Tobias<I>, that door is hot!" // a note
    "mara.both"  "She said \"run\"<cr>[sighs] so we ran" [$WIN32]
    "door.creak" "<sfx><len:2>Creaking"
  }
}
"""
SCENE = r"""// Choreo version 1
event section "pause"
{
  time 9.000000 -1.000000
  param "noaction"
}
actor "mara"
{
  channel "audio"
  {
    event speak "warn"
    {
      time 1.000000 5.000000
      param "mara.warn"
      fixedlength
      cctype "cc_master"
      cctoken ""
    }
    event speak "one" { time 6.0 7.0
      param "mara.part1"
      cctoken "Mara.Both" }
    event speak "two" { time 7.0 8.0
      param "mara.part2"
      cctype "cc_slave"
      cctoken "Mara.Both" }
    event speak "creak" { time 8.0 9.0
      param "door.creak" }
  }
  channel "gestures"
  {
    event gesture "a"
    {
      time 0.500000 3.000000
      param "G_PalmOut"
      absolutetags playback_time
      {
        "apex" 0.300000
        "accent" 0.500000
      }
      event_ramp
      {
        0.1000 1.0000 "curve_easein_to_curve_easeout"
      }
    }
    event gesture "b" { time 2.5 3.2
      param "hg_nod" }
    event gesture "NULL" { time 3.0 7.0
      param "" }
    event gesture "off" { time 1.0 5.0
      param "g_unused"
      active 0 }
    event expression "face" { time 0.0 4.0
      param "phonemes\"
      param2 "Scared" }
    event flexanimation "brow" { time 0.0 4.0
      flexanimations samples_use_time
      {
        "lid_raiser" combo
        {
          0.5 0.2
        }
        {
        }
      }
    }
  }
  channel "muted" { event gesture "c" { time 1.0 5.0
      param "g_muted" }
    active "0" }
  faceposermodel "models\mara.mdl"
}
actor "tobias" { channel "gestures" { event gesture "d" { time 1.0 5.0
  param "g_other" } } }
fps 60
snap off
"""


@pytest.fixture
def game(tmp_path):
    for folder in ("scenes/npc", "resource"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "scenes/npc/Door.VCD").write_text(SCENE, newline="\r\n")
    (tmp_path / "resource/closecaption_english.txt").write_text(CAPTIONS, encoding="utf-16")
    return tmp_path


def test_a_game_folder_gives_lines_with_their_own_actors_gestures(game):
    corpus = read_corpus([game / "scenes"])
    warning, combined = corpus.examples
    assert warning.text == "Stay back, Tobias, that door is hot!"
    marks = [(mark.name, mark.word, mark.span) for mark in warning.gestures]
    assert marks == [("g_palmout", 1, (0, 2)), ("hg_nod", 2, (2, 3))]
    assert warning.expression == ("scared",)
    assert (combined.text, combined.gestures) == ('She said "run" so we ran', ())
    assert corpus.uncaptioned == 1


def test_the_timeline_splits_a_line_into_chunks(game):
    chunks = paper.chunks(read_corpus([game / "scenes"]).examples[0])
    assert [([word for word, _, _ in tokens], set(names)) for tokens, names in chunks] == [
        (["stay", "back"], {"g_palmout"}),
        ([paper.PROPER_NAME], {"g_palmout", "hg_nod"}),
        (["that"], {"hg_nod"}),
        (["door", "is", "hot"], set()),
    ]


def test_captions_may_be_given_among_the_files_and_are_asked_for(game):
    moved = (game / "resource/closecaption_english.txt").rename(game / "words.txt")
    assert len(read_corpus([moved, game / "scenes"]).examples) == 2
    with pytest.raises(InputError, match="--captions"):
        read_corpus([game / "scenes"])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.vcd", SCENE.replace("time 2.5", "time soon"), r"a.vcd:45: 'soon' is not a time"),
        ("a.vcd", 'actor "a"\n{\n', "a.vcd:1: this block is never closed"),
        ("a.vcd", "a {" * 40, "limits"),
        ("a.jsonl", '\n{"text": "a", "gestures": [{"name": "b", "word": 1}]}', ":2: .*0 to 0"),
        ("a.jsonl", '{"text": "a"}', ":1: gestures: this is required"),
        ("a.jsonl", "[" * 5000, "not JSON"),
        ("a.jsonl", "{}\n" * 4001, "limit of 4000 lines"),
        ("a.txt", "# a note\nHello {wave", "a.txt:2: '{' at character 7"),
        ("a.txt", "", "no lines"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named_with_its_line(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        read_corpus([tmp_path / name])


DEBRIS = st.sampled_from(["", "{", "}", '"', "\n", "//", "nan", "-1", "1e9", "\\", "time", "<"])


@given(st.lists(st.tuples(st.integers(0, 999), st.booleans(), DEBRIS), max_size=6))
def test_damaged_scenes_and_captions_are_read_or_refused(damage):
    texts = [SCENE.split(" "), CAPTIONS.split(" ")]
    for at, which, debris in damage:
        texts[which][at % len(texts[which])] = debris
    try:
        examples, _ = read_scene(" ".join(texts[0]), read_captions(" ".join(texts[1])), "")
    except InputError:
        return
    for each in examples:
        assert all(0 <= m.span[0] <= m.span[1] < len(each.text.split()) for m in each.gestures)


def test_a_blank_caption_is_no_caption():
    scene = 'actor a\n{\nchannel c\n{\nevent speak s\n{\ntime 0 2\nparam "line"\n}\n}\n}'
    assert read_scene(scene, {"line": " "}, "") == ([], 1)
