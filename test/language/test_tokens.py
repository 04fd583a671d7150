import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.language.tokens import normalised


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


def test_wide_letters_and_loose_accents_become_the_plain_form():
    assert normalised(full_width("Don't go 1.5 m!")) == "Don't go 1.5 m!"
    assert normalised(unicodedata.normalize("NFD", "più in là")) == "più in là"


@pytest.mark.parametrize("text", ["1½", "2²", "½5", "3③", "²²"])
def test_two_numbers_do_not_run_into_one(text):
    assert len(normalised(text).split()) == 2


@given(st.text())
def test_normalising_twice_changes_nothing(text):
    assert normalised(normalised(text)) == normalised(text)
