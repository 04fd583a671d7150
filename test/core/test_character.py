import zipfile

import pytest

from rapport.core.character import load_character
from rapport.core.errors import InputError
from rapport.core.paths import config_path

WIFI = "{topic: wifi, asked_as: is there wifi, say: Yes.}"
SHEET = [
    ["Question", "Notes", "Answer"],
    ["Where is the café?", "", "Upstairs, on the left; follow the signs."],
    ["Where can I eat?", "new", "Upstairs, on the left; follow the signs."],
    ["Which room is the talk in?", "", 12],
]


@pytest.fixture
def read(tmp_path):
    def read(text, name="character.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return load_character(tmp_path / name)

    return read


def gist(character):
    return [(each.examples, each.say["any"]) for each in character.answers]


def write_ods(path, rows):
    def cell(value):
        kind = "string" if isinstance(value, str) else f'float" office:value="{value}'
        text = f"<text:p>{value}</text:p>"
        return f'<table:table-cell office:value-type="{kind}">{text}</table:table-cell>'

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path, "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        packed.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        packed.writestr("content.xml", f'<table:table table:name="a">{table}</table:table>')


def test_a_scenario_adds_a_name_and_answers_to_its_character(read):
    character = config_path("characters", "reception.yaml")
    read(f"[{WIFI}]", "more.yaml")
    whole = read(f"character: {character}\nname: Ada\nanswers: more.yaml\nscript: []")
    assert (whole.name, whole.visitors) == ("Ada", True) and len(whole.answers) > 5
    assert [each.say for each in whole.answers if each.topic == "wifi"] == [{"any": ("Yes.",)}]


@pytest.mark.parametrize("scene", ["objects: []", "- {id: a, type: cup, position: [0, 0, 0]}"])
def test_a_scene_has_the_shipped_character(read, scene):
    assert read(scene).answers == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nmae: Robbie", ":1: .*did you mean 'name'"),
        (f"answers:\n- {WIFI}\n- {WIFI}", ":3: .*given twice"),
        ("answers:\n- {topic: wifi, asked_as: wifi}", ":2: .*add 'say'"),
        ("answers:\n- {topic: wifi, asked_as: [], say: x}", ":2: .*asked_as"),
        ("answers:\n- {topic: a, asked_as: a, say: {english: x}}", "two or three letters"),
        ("answers: character.yaml", "give them here"),
        ("answers: lost.csv", "there is no file"),
    ],
)
def test_a_slip_is_named_with_its_line(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_spreadsheet_reads_alike_however_it_was_saved(read, tmp_path, delimiter, encoding):
    text = "\r\n".join(delimiter.join(f'"{cell}"' for cell in row) for row in SHEET)
    expected = [((SHEET[1][0], SHEET[2][0]), (SHEET[1][2],)), ((SHEET[3][0],), ("12",))]
    assert gist(read(text, "faq.csv", encoding)) == expected
    write_ods(tmp_path / "faq.ods", SHEET)
    assert gist(read("answers: faq.ods")) == expected


def test_a_question_without_an_answer_is_not_given_its_neighbours(read, caplog):
    character = read("is there wifi,Yes.\nis there parking,\n", "faq.csv")
    assert gist(character) == [(("is there wifi",), ("Yes.",))] and "row 2" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("a.csv", "", "no row"), ("a.csv", "1,b,c", "head its columns"), ("a.xlsx", "b", "as CSV")],
)
def test_an_unusable_spreadsheet_says_why(read, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, name)
