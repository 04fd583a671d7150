import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.names import person_id
from rapport.core.speech import Utterance
from rapport.language import omw
from rapport.world.memory import Memory

NAMED = {
    "en": {
        "I am Sam": "Sam",
        "hi i'm mark take the cup": "Mark",
        "Hello, I am Priya from the lab.": "Priya",
        "my name is will": "Will",
        "My name is Jean-Luc Picard": "Jean-Luc Picard",
        "you can call me captain": "Captain",
        **dict.fromkeys(["I am tired", "I am French", "i am going home", "I am a student"], ""),
        **dict.fromkeys(["I am Sam's friend", "I am not Sam", "don't call me Sam"], ""),
        **dict.fromkeys(["call me a taxi", "call me later", "i am gonna go", "my name is"], ""),
    },
    "it": {"sono giulia": "Giulia", "mi chiamo ugo": "Ugo", "chiamami Gigi": "Gigi"}
    | dict.fromkeys(["sono stanco", "le tazze sono rosse", "chiamami domani"], ""),
    "es": {"Soy José": "José", "me llamo íñigo": "Íñigo", "llámame Paco": "Paco"}
    | dict.fromkeys(["soy feliz", "soy médico", "llámame mañana"], ""),
    "fr": {"je suis marie": "Marie", "je m'appelle Noé": "Noé", "appelle-moi Jo": "Jo"}
    | dict.fromkeys(["je suis fatigué", "je suis dans la cuisine", "appelle-moi demain"], ""),
}
WHO = {"en": "what's my name?", "it": "chi sono?", "es": "¿quién soy?", "fr": "qui suis-je ?"}


def clauses_of(interpreter, text, language="en"):
    return interpreter.interpret(Utterance(text, language=language), Memory()).clauses


@pytest.mark.parametrize("language", NAMED)
def test_a_name_is_told_from_what_else_people_say_of_themselves(interpreter, language):
    if language != "en" and not omw.locate(language):
        pytest.skip(f"needs the dictionary of `rapport language {language}`")
    found = {
        text: "".join(c.name for c in clauses_of(interpreter, text, language) if c.kind == "social")
        for text in NAMED[language]
    }
    assert found == NAMED[language]
    assert clauses_of(interpreter, WHO[language], language)[0].topic == "own_name"


@given(st.sampled_from(["I am ", "my name is ", "call me "]), st.text(max_size=60))
def test_whatever_is_taken_for_a_name_makes_a_plain_id(interpreter, cue, rest):
    for clause in clauses_of(interpreter, cue + rest):
        if clause.topic == "introduction":
            assert clause.name.isprintable()
            assert person_id(clause.name).replace("_", "").isalnum()
