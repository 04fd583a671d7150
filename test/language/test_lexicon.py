import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.language.concepts import load_concepts
from rapport.language.grammar import available_languages, grammar_of
from rapport.language.lexicon import Lexicon, object_senses
from rapport.language.spelling import one_slip_apart


def test_words_reach_concepts_through_their_senses():
    lexicon = Lexicon("en", load_concepts())
    verbs = {"pick up": "take", "snatch": "take", "stroll": "go", "shut": "close", "eat": ""}
    assert {word: lexicon.verb(word).concept for word in verbs} == verbs
    adjectives = {"enormous": "big", "giant": "big", "scarlet": "red", "gray": "grey", "shy": ""}
    assert {word: lexicon.adjective(word).concept for word in adjectives} == adjectives


@pytest.mark.parametrize("language", available_languages())
def test_language_files_name_real_senses(language):
    meanings = [each for meant in grammar_of(language).means.values() for each in meant]
    assert [each for each in meanings if "." in each and not object_senses(each)] == []


def test_a_wrong_sense_is_placed(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("version: 1\nverbs:\n  dance:\n    senses: [dance.v.99]\n")
    with pytest.raises(InputError, match=r"mine.yaml:4: .*no sense 'dance.v.99'"):
        load_concepts([path])


@given(st.text("abc", min_size=1, max_size=6), st.data())
def test_a_dropped_letter_is_one_slip(word, data):
    at = data.draw(st.integers(0, len(word) - 1))
    shorter = word[:at] + word[at + 1 :]
    assert one_slip_apart(word, shorter)
    assert one_slip_apart(shorter, word)
    assert not one_slip_apart(word, word + "xy")
