import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import RapportError, SetupError
from rapport.language import omw, wordnet


@pytest.mark.parametrize(
    ("word", "pos", "forms"),
    [
        ("glasses", "n", ("glasses", "glass")),
        ("mice", "n", ("mouse",)),
        ("alarm clocks", "n", ("alarm clock",)),
        ("brought", "v", ("bring",)),
        ("biggest", "a", ("big",)),
        ("leaves", "n", ("leaf", "leave")),
        ("", "n", ()),
    ],
)
def test_dictionary_forms(word, pos, forms):
    assert wordnet.base_forms(word, pos) == forms


def test_a_sense_has_its_name_key_gloss_and_ancestors():
    assert wordnet.senses("Apples", "n") == ("apple.n.01", "apple.n.02")
    assert wordnet.canonical("auto.n.01") == "car.n.01"
    assert wordnet.key_of("apple.n.01") == "07739125-n"
    assert wordnet.field("apple.n.01") == "noun.food"
    assert wordnet.gloss("car.n.01").endswith("internal combustion engine")
    assert wordnet.ancestors("apple.n.01")["edible_fruit.n.01"] == 1
    assert wordnet.ancestors("enormous.s.01") == {"enormous.s.01": 0, "large.a.01": 1}
    assert wordnet.is_individual("paris.n.01")
    assert "galore" in wordnet.synonyms(wordnet.senses("galore", "a")[0])


@pytest.mark.parametrize("name", ["apple.n.00", "apple.n.03", "apple.x.01", "apple", ".n.01"])
def test_a_sense_that_does_not_exist(name):
    assert wordnet.canonical(name) is None


def test_the_shorter_of_two_ways_up_counts():
    assert wordnet.ancestors("dog.n.01")["animal.n.01"] == 2


@given(st.text("abcdeinost '.-é\n", max_size=5), st.sampled_from("nvar"))
def test_every_sense_that_is_found_is_found_again_by_name(word, pos):
    for sense in wordnet.senses(word, pos):
        assert wordnet.canonical(sense) == sense


def test_wordnet_may_be_prepared_by_several_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path))
    with ThreadPoolExecutor(3) as pool:
        (folder,) = set(pool.map(lambda _: wordnet.prepare(), range(3)))
    assert folder.is_relative_to(tmp_path)
    assert (folder / "data.noun").is_file()


def test_a_damaged_copy_names_the_fix(tmp_path, monkeypatch):
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path))
    (wordnet.prepare() / "index.adj").write_text("cut sh")
    with pytest.raises(SetupError, match=f"delete {tmp_path}"):
        wordnet.reader.__wrapped__()


def test_scipy_can_be_imported_after_nltk():
    script = "from rapport.language import wordnet; wordnet.import_nltk(); import scipy"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_another_language_is_looked_up_without_accents_and_in_a_fixed_order():
    rows = [
        (wordnet.key_of("coffee.n.01"), "caffè"),
        (wordnet.key_of("cafe.n.01"), "Caffe"),
        (wordnet.key_of("blue.s.01"), "blu d'oltremare"),
        ("07739126-n", "niente"),  # the middle of a line
    ]
    data = "".join(f"{key}\tita:lemma\t{word}\n" for key, word in rows).encode()
    dictionary = omw.Dictionary("ita", data)
    assert dictionary.senses("caffe") == ("cafe.n.01", "coffee.n.01")
    assert dictionary.senses("blu d oltremare") == ("blue.s.01",)
    assert dictionary.words("blue.s.01") == ("blu d'oltremare",)
    assert dictionary.senses("niente") == dictionary.words("apple.n.01") == ()


@pytest.mark.parametrize("data", [b"", b"\xff\0", b"a\tita:lemma\tb", b"1-x\tita:lemma\tb"])
def test_a_damaged_dictionary_is_not_installed(data, tmp_path, monkeypatch):
    wordnet.reader()
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path))
    (file := tmp_path / "wn-data-ita.tab").write_bytes(data)
    with pytest.raises(RapportError, match=r"wn-data-ita\.tab"):
        omw.install("it", file)
    assert not list(wordnet.data_dir().rglob("*.tab"))
