"""Our reader of WordNet's files. The expected values are those of NLTK's reader."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.language import wordnet


@pytest.mark.parametrize(
    ("word", "pos", "forms"),
    [
        ("glasses", "n", ("glasses", "glass")),
        ("mice", "n", ("mouse",)),
        ("alarm clocks", "n", ("alarm clock",)),
        ("brought", "v", ("bring",)),
        ("biggest", "a", ("big",)),
        ("'hood", "n", ("'hood",)),  # the first line of the index
        ("zyrian", "n", ("zyrian",)),  # and the last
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


@pytest.mark.parametrize("key", ["07739126-n", "99999999-n", "00000000-v", "x", ""])
def test_a_key_that_does_not_exist(key):
    assert wordnet.sense_at(key) is None


@given(st.text("abcdeinost '.-é\n", max_size=5), st.sampled_from("nvar"))
def test_every_sense_that_is_found_is_found_again_by_name_and_by_key(word, pos):
    for sense in wordnet.senses(word, pos):
        assert wordnet.canonical(sense) == wordnet.sense_at(wordnet.key_of(sense)) == sense
