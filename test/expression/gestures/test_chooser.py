from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.feelings import Mood
from rapport.core.speech import Line
from rapport.core.things import Referent
from rapport.expression.gestures.bins import EXPRESSIONS
from rapport.expression.gestures.chooser import Chooser
from rapport.expression.gestures.cues import load_cues
from rapport.expression.repertoire import load_repertoire

CLIP = Referent(id="far", position=(1.0, 2.0, 0.7), label="the purple clip")
STORY = (
    "Hello, I am your guide. You will see a huge engine over there, and a tiny clock upstairs. "
    "Please follow me, and do not touch anything. Is everyone ready?"
)


@pytest.fixture
def chooser():
    return Chooser()


def shown(chooser, text, **fields):
    choice = chooser.choose(Line(text, **fields))
    return {each.name: choice.text.split()[each.word] for each in choice.gestures}


def test_every_name_in_the_data_can_be_played(chooser):
    cues = load_cues()
    names = {*chooser.model.gestures.names, *chooser.bins.gestures, *cues.literal, *cues.plain}
    names |= {name for each in cues.languages.values() for name in each.gestures}
    names |= {name for each in cues.alike.values() for name in each}
    names |= {n for each in cues.kinds.values() for n in (each.gesture, *each.never) if n}
    assert names <= set(load_repertoire().gestures)
    assert set(chooser.model.faces.names) == set(EXPRESSIONS)


@pytest.mark.parametrize(
    ("text", "name", "word"),
    [
        ("Where did the cat go?", "ask", "Where"),
        ("I collect stamps.", "point_self", "I"),
        ("The whale was gigantic.", "big", "gigantic."),
        ("I have absolutely no clue.", "shrug", "clue."),
        ("The giraffe is tall and the mouse is small.", "small", "small."),
        ("Good night, all.", "wave", "Good"),
    ],
)
def test_unseen_lines_get_their_gesture_on_its_word(chooser, text, name, word):
    assert shown(chooser, text)[name] == word


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The crate in the hall is not big.", "en"),
        ("I don't think it is very large.", "en"),
        ("La scatola sul tavolo non è molto grande.", "it"),
    ],
)
def test_what_is_denied_is_not_shown(chooser, text, language):
    names = shown(chooser, text, language=language)
    assert "big" not in names and "shake_head" in names


def test_a_denial_ends_with_its_clause(chooser):
    assert "big" in shown(chooser, "It is not heavy, but it is really enormous.")


@pytest.mark.parametrize(
    ("text", "kind", "language", "word"),
    [
        ("The purple clip is next to the rocket.", "answer", "en", "clip"),
        ("Do you mean this one?", "question", "en", "this"),
        ("Intendi questa qui?", "question", "it", "questa"),
        ("Dort drüben.", "answer", "de", "drüben."),
    ],
)
def test_answers_and_questions_always_point(chooser, text, kind, language, word):
    for _ in range(3):
        line = Line(text, kind, language=language, mentions=(CLIP,))
        gestures = chooser.choose(line, Mood(-1, -1, -1), shyness=1).gestures
        assert [(text.split()[g.word], g.target) for g in gestures if g.target] == [(word, CLIP)]


def test_each_choice_of_a_question_is_pointed_at(chooser):
    other = Referent(id="near", label="the orange clip")
    line = Line("The purple clip or the orange one?", "question", mentions=(CLIP, other))
    pointed = [(g.word, g.target.id) for g in chooser.choose(line).gestures if g.target]
    assert pointed == [(2, "far"), (5, "near")]


def test_acknowledgements_point_only_now_and_then(chooser):
    line = Line("I'll take the purple clip.", "accept", mentions=(CLIP,))
    pointed = sum(any(g.target for g in chooser.choose(line).gestures) for _ in range(10))
    assert 3 <= pointed <= 6


@pytest.mark.parametrize(
    ("text", "language"),
    [("Something has come up.", "en"), ("J'ai à faire.", "fr"), ("Nein.", "de")],
)
def test_a_refusal_always_shakes_the_head(chooser, text, language):
    for _ in range(3):
        assert "shake_head" in shown(chooser, text, kind="refusal", language=language)


def test_markup_forces_and_silences(chooser):
    assert shown(chooser, "{none} Hello, how are {bow} you?", markup=True) == {"bow": "you?"}
    assert "bow" not in shown(chooser, "Hello, how are {flat} you?")
    line = Line("{point_at} this and {point_at cup} that", markup=True, mentions=(CLIP,))
    assert [g.target for g in chooser.choose(line).gestures] == [CLIP, Referent(id="cup")]
    with pytest.raises(InputError, match="nothing to point at"):
        chooser.choose(Line("{point_at} that", markup=True))


def test_mood_and_shyness_set_rate_and_size(chooser):
    def taken(mood, shyness):
        chooser.forget()
        gestures = chooser.choose(Line(STORY), mood, shyness).gestures
        return len(gestures), max(each.size for each in gestures)

    lively, even = taken(Mood(0.7, 0.7, 0.7), 0), taken(Mood(), 0)
    for subdued in (taken(Mood(-0.7, -0.7, -0.7), 0), taken(Mood(), 1)):
        assert subdued[0] < even[0] <= lively[0]
        assert subdued[1] < even[1] < lively[1]


def test_a_repeated_line_varies_but_replays_exactly(chooser):
    def run():
        chooser.forget()
        return [chooser.choose(Line("Which one?", "question")).gestures for _ in range(4)]

    first = run()
    assert first == run()
    assert len({gestures[0].name for gestures in first}) > 1


def test_only_what_the_robot_can_play_is_chosen():
    assert set(shown(Chooser(playable={"nod", "big"}), STORY)) == {"big"}


@pytest.mark.parametrize(
    ("text", "face"),
    [
        ("Brilliant, we won the cup!", "happy"),
        ("That stinks.", "disgusted"),
        ("It's 3.", "neutral"),
    ],
)
def test_expressions(chooser, text, face):
    assert chooser.choose(Line(text)).expression == face


@given(st.text(max_size=60), st.sampled_from(["", "it", "zz"]), st.booleans())
def test_any_text_gives_a_sound_choice(text, language, markup):
    with suppress(InputError):
        choice = Chooser().choose(Line(text, "answer", language=language, markup=markup))
        words = len(choice.text.split())
        assert all(0 <= g.word < words and 0 < g.score <= 1 for g in choice.gestures)
        assert markup or len(choice.gestures) <= max(1, words // 3)
        assert choice.expression in EXPRESSIONS
