import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.languages import needs_words

from rapport.core.bodies import Bodies
from rapport.core.character import Character
from rapport.core.feelings import Forget
from rapport.language.disclosures import asked_of_self, disclosures_in, reflected, tells_of
from rapport.language.follow_ups import with_last_subject, with_new_subject
from rapport.language.grammar import available_languages, grammar_of
from rapport.world.storage import Keeper, forget

TOLD = "my favourite colour is mauve"
ASKED = "what's my favourite colour?"


def last(talk, *texts):
    return talk.say(*texts).lines[-1].text


def saved(talk, folder):
    keeper = Keeper(folder, talk.memory)
    keeper.save(talk.now)
    keeper.release()
    return (folder / "things.json").read_text()


@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        (TOLD, "which color do I like best", "your favourite colour is mauve"),
        ("I'm Sam and I live in Turin", "do you remember where I live?", "you live in Turin"),
        ("well, I'm twelve", "how old am I", "you're twelve"),
        ("I have a dog called Rex", "what's my dog's name?", "a dog called Rex"),
        ("I work as a nurse", "what do I do for a living?", "you work as a nurse"),
        ("remember that I take my tea black", "how do I take my tea?", "you take your tea black"),
        ("I like cats, dogs and birds", "what do I like?", "cats, dogs and birds"),
        ("I'm allergic to nuts, where is the banana?", "am I allergic to anything?", "to nuts."),
        (
            "I like jazz. I'm from Spain.",
            "what do you know about me?",
            "jazz and you're from Spain",
        ),
    ],
)
def test_it_remembers_what_people_tell_of_themselves(talk, told, asked, answer):
    assert answer in last(talk, told, "hello", asked).replace(", Sam", "")
    assert talk.skills == []


@pytest.mark.parametrize(
    "words",
    [
        "I like you",
        "I like that one",
        "I'm a bit lost",
        "I have a question",
        "if I live in Turin it is far",
        "he thinks I like football",
        "do I like football?",
        "I'd like the banana",
        "my cup is on the table",
        "my password is hunter2",
        "I am going home",
    ],
)
def test_other_words_are_not_kept(talk, words):
    assert talk.say(words).memory.biographies.told == {}
    assert "hunter" not in talk.said


def test_it_answers_only_what_was_told_and_the_latest(talk):
    assert "mauve" not in last(talk, TOLD, "what's my favourite food?")
    assert "mauve" not in last(talk, "what's your favourite colour?")
    assert "mauve" not in (answer := last(talk, "my favourite colour is green", ASKED))
    assert "green" in answer
    assert "that you like" not in last(talk, "I like jazz", "I hate jazz", "do I like jazz?")


def test_an_order_beside_it_is_carried_out(talk):
    assert talk.say("I love bananas, bring me the banana").did[-1] == "bring banana speaker"
    assert last(talk, "what do I love?").endswith("you love bananas.")


def test_it_is_kept_for_another_day_under_a_name_until_forgotten(new_talk, tmp_path):
    saved(new_talk().say(TOLD, "my name is Sam"), tmp_path)
    later = new_talk()
    Keeper(tmp_path, later.memory).release()
    assert "mauve" not in last(later, ASKED)
    assert "mauve" in last(later, "I am Sam", ASKED)
    forget(later.memory, Forget("Sam"))
    assert "mauve" not in saved(later, tmp_path / "after")


def test_a_person_can_have_it_forgotten(talk, tmp_path):
    talk.say("I am Sam", TOLD, "forget what I told you about me")
    assert "mauve" not in last(talk, ASKED) + saved(talk, tmp_path)


def test_nobody_is_told_anothers_affairs(talk):
    talk.hear(TOLD, "sam")
    for words in ("say that again", ASKED, "what do you know about me?"):
        talk.hear(words, "kim")
        assert "mauve" not in talk.lines[-1].text


@pytest.mark.parametrize("end", ["goodbye", "silence", "greeting", "leaving"])
def test_an_unnamed_visitor_leaves_nothing_behind(talk, tmp_path, end):
    assert "mauve" not in saved(talk.say(TOLD), tmp_path)
    talk.memory.see(Bodies(talk.now + 0.5, ()))
    if end == "leaving":
        talk.grounding.talk.on_left("person")
    talk.wait({"silence": 200, "greeting": 40}.get(end, 1))
    talk.say(*{"goodbye": ["goodbye"], "greeting": ["hello"]}.get(end, []), "I am Kim")
    assert "mauve" not in last(talk, ASKED) + saved(talk, tmp_path / "after")


@pytest.mark.parametrize("visitors", [True, False])
@pytest.mark.parametrize("end", ["goodbye", "silence"])
def test_with_no_camera_the_next_visitor_is_not_the_one_who_gave_a_name(new_talk, visitors, end):
    talk = new_talk(character=Character(visitors=visitors))
    talk.memory.people.forget_all()
    talk.memory.people.several = visitors
    talk.say("I am Sam", TOLD, *["goodbye"] * (end == "goodbye"))
    talk.wait(200 if end == "silence" else 1)
    assert ("mauve" in last(talk, ASKED)) != visitors
    assert "mauve" in last(talk, "I am Sam", ASKED)


def test_someone_who_stays_in_view_is_not_forgotten(talk):
    talk.say(TOLD).wait(200)
    assert "mauve" in last(talk, ASKED)


def test_misses_are_listed_without_anything_personal(talk, tmp_path):
    asked = ["Who built this place", "who built this place?", "Does Kim Jones work here?"]
    talk.say(*asked, "when is my appointment?", "whose number is 555 0123?", "what time is it?")
    listed = json.loads(saved(talk, tmp_path))["content"]["unanswered"]
    assert listed == {asked[0]: 2, asked[2]: 1}
    forget(talk.memory, Forget("Kim"))
    assert list(talk.memory.unanswered.counts) == asked[:1]


@pytest.mark.parametrize(
    ("language", "told", "asked", "other"),
    [
        ("it", "Abito a Torino", "dove abito?", "dove abiti?"),
        ("it", "il mio colore preferito è il viola", "qual è il mio colore preferito?", "chi sei?"),
        ("es", "Tengo doce años", "¿cuántos años tengo?", "¿cuántos años tienes?"),
        ("es", "mi perro se llama Rex", "¿cómo se llama mi perro?", "¿cómo se llama mi gato?"),
        ("fr", "J'habite à Lyon", "où est-ce que j'habite ?", "où habites-tu ?"),
        ("fr", "ma couleur préférée, c'est le bleu", "quelle est ma couleur préférée ?", "quoi ?"),
    ],
)
def test_in_other_languages(language, told, asked, other):
    (found,) = disclosures_in(told, needs_words(language))
    assert found.disclosure.text == reflected(told, language) == told
    assert tells_of(found.disclosure, asked_of_self(asked, language), language)
    words = asked_of_self(other, language)
    assert not (words and tells_of(found.disclosure, words, language))


@given(data=st.data(), language=st.sampled_from(available_languages()))
def test_any_words_give_pieces_of_themselves(data, language):
    talk = grammar_of(language).talk
    patterns = [p for facet in talk.facets.values() for p in facet.told_as]
    parts = [*patterns, *talk.lead_ins, *talk.remember, *talk.follow_ups, *talk.anaphors, *",.?İ"]
    phrases = st.lists(st.sampled_from(parts), max_size=6)
    text, before = (" ".join(data.draw(phrases)).replace("*", "the x") for _ in range(2))
    for told in disclosures_in(text, language):
        assert told.disclosure.text in text[told.start : told.end]
        assert reflected(told.disclosure.text, language)
    rewordings = with_new_subject(text, before, language)
    rewordings += with_last_subject(text, before, before, language)
    assert all(0 < len(each.text) <= len(text + before) + 12 for each in rewordings)
