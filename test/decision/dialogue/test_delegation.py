"""What a language model or a script is asked, and what becomes of its answer."""

from dataclasses import replace

import pytest
from support.chatting import Chatting

from rapport.core.character import Answer, Character
from rapport.core.conversation import Engagement, Exchange
from rapport.core.speech import Line, SpokenLine, Utterance
from rapport.core.statements import LISTED, Clause, Meaning, Score, Statement
from rapport.core.studies import Intervention
from rapport.core.tasks import Abilities

OPEN = "who painted the Mona Lisa?"  # which no rule answers
OFFER = "Shall I bring you the banana?"


@pytest.fixture
def chat(interpreter):
    return Chatting(interpreter)


@pytest.fixture
def offered(chat):
    return chat.say(OPEN).reply("Here is an idea.", "bring me the banana")


def tell(chat, *clauses):
    chat.now += 1
    utterance = Utterance("some words", f"u{chat.now}", chat.now, chat.now, "en", "person")
    chat.mind.on_statement(Statement(utterance, clauses))
    chat.think()


def intervene(chat, kind):
    chat.mind.on_intervention(Intervention(kind=kind), chat.now)
    chat.think()


def leave(chat):
    chat.mind.on_engagement(Engagement(chat.now, "person", axes=(Score("left", 1.0),)), chat.now)


def script(chat, timeout=3.0):
    chat.mind.on_script(timeout, chat.now)
    return chat


def test_the_model_gets_only_what_the_rules_do_not_answer(chat, interpreter):
    chat.say("hello", "where is the banana?", "take the banana", "stop", "I am Sam")
    assert not chat.requests
    assert not Chatting(interpreter, model_timeout=0.0).say(OPEN).requests
    chat.hear_out().lines.clear()
    chat.say(OPEN).reply("It was Leonardo.", last=False)
    assert (chat.said, chat.mind.intention.activity) == ("It was Leonardo.", "busy")
    chat.reply("{wave} In Florence.")
    assert (len(chat.lines), chat.mind.intention.activity) == (2, "idle")
    assert not any(line.markup for line in chat.lines)


def test_the_briefing(interpreter):
    answers = [Answer(topic=f"t{n}", asked_as=f"ask {n}", say=f"say {n}") for n in range(9)]
    character = Character(name="Ada", about="You work at a museum.", answers=answers)
    chat = Chatting(interpreter, character=character)
    chat.hear("hello, I am Kim", "kim")
    chat.hear_out().hear("I am Sam", "person")
    scores = tuple(Score(f"t{n}", n / 20) for n in range(9))
    tell(chat.hear_out(), Clause("question", topic="other", verb=Meaning(scores=scores)))
    assert [n for n in range(9) if f"say {n}" in chat.prompts[0].briefing] == [5, 6, 7, 8]
    chat.hear(OPEN, "sam")
    for fact in ("Ada", "museum", "you feel", "lamp (off)", "bring", "with Sam, in English"):
        assert fact in chat.prompts[-1].briefing
    assert "Kim" not in repr(chat.prompts[-1])


@pytest.mark.parametrize("failure", ["fails", "is silent", "proposes nonsense"])
def test_without_an_answer_the_rules_give_theirs(chat, interpreter, failure):
    chat.say(OPEN)
    if failure == "is silent":
        chat.wait(9.0)
        assert "moment" in chat.lines.pop(0).text
    else:
        chat.reply(order="" if failure == "fails" else "none")
    assert chat.kinds == Chatting(interpreter, model_timeout=0.0).say(OPEN).kinds
    chat.reply("Too late.", "take the banana")
    assert (len(chat.lines), chat.mind.intention.activity) == (1, "idle")


@pytest.mark.parametrize("words", ["stop", "take the banana", "where is the lamp?"])
def test_a_stop_or_newer_words_end_the_reply_at_once(chat, words):
    chat.say(OPEN).reply("It is a very long story, which begins a long time ago.", last=False)
    chat.hear(words)
    assert chat.lines[-1].utterance_id != chat.lines[0].utterance_id
    assert chat.cancels or words == "stop"  # which the voice hears itself
    assert not chat.requests[-1].prompt.utterance.text
    assert "Late" not in chat.reply("Late.", "switch on the lamp").said
    assert "Shall" not in chat.said


def test_the_answer_to_the_models_own_question_goes_back_to_it(chat):
    chat.say(OPEN).reply("Shall I take the banana, yes or no?").hear_out().say("yes")
    assert ([p.utterance.text for p in chat.prompts], chat.skills) == ([OPEN, "yes"], [])
    assert len(chat.reply("Good.").hear_out().say("yes").prompts) == 2


def test_say_that_again_repeats_the_reply_and_keeps_the_offer(offered):
    tell(offered.hear_out(), Clause("question", topic=LISTED, name="repeat"))
    assert [line.text for line in offered.lines] == ["Here is an idea.", OFFER] * 2
    assert offered.hear_out().say("yes").skills


def test_a_reply_is_bounded(chat):
    chat.say(OPEN)
    for _ in range(50):
        chat.reply("word " * 100, last=False)
    assert len(chat.said) < 2100


def test_a_yes_starts_what_was_offered(offered):
    assert (offered.lines[-1].text, offered.kinds[-1]) == (OFFER, "question")
    assert (offered.skills, offered.mind.intention.activity) == ([], "waiting")
    assert offered.hear_out().say("yes please").did == ["take banana", "bring banana speaker"]


@pytest.mark.parametrize(
    ("order", "question"),
    [
        ("fetch me the fruit", OFFER),
        ("turn the lamp on", "Shall I switch on the lamp?"),
        ("carry the banana to the table", "Shall I take the banana to the table?"),
        ("go to the red pole", "Shall I go to the red pole?"),
        ("come to me", "Shall I come to you?"),
        ("follow me", "Shall I follow you?"),
    ],
)
def test_the_question_names_what_would_be_done(chat, order, question):
    chat.say(OPEN).reply(order=order)
    assert chat.said == question


NO_OFFERS = [
    "stop",
    "yes",
    "don't take the banana",
    "take the clip",
    "bring me water",
    "take the table",
    "take all the clips",
    "take the banana and go to the table",
    "take the banana in ten minutes",
    "go away from the lamp",
    "move forward 2 meters",
    "the banana is called Fred",
    "my name is Bob",
    "there is a knife on the table",
    "help!",
    "{wave}" * 500,
]


@pytest.mark.parametrize("order", NO_OFFERS)
def test_nothing_else_that_it_proposes_has_any_effect(chat, order):
    things = dict(chat.memory.things)
    chat.say(OPEN).reply("Certainly.", order).hear_out()
    assert "question" not in chat.kinds
    chat.say("yes")
    assert (chat.skills, chat.events, chat.mind.hold) == ([], [], "none")
    assert (dict(chat.memory.things), chat.memory.people.names) == (things, {})


def test_it_offers_nothing_that_its_body_cannot_do(interpreter):
    chat = Chatting(interpreter, abilities=Abilities(drives=False, hands="none"))
    chat.say(OPEN).reply("I'll get it.", "bring me the banana")
    assert chat.kinds[-1] == "cannot"
    assert "bring" not in chat.prompts[0].briefing


NOT_ITS_YES = {
    "no": lambda chat: chat.say("no thanks", "yes"),
    "yes and no": lambda chat: chat.say("yes but not now"),
    "about something else": lambda chat: chat.say("yes, the weather is nice"),
    "after other words": lambda chat: chat.say("where is the lamp?").hear_out().say("yes"),
    "from another": lambda chat: chat.hear("yes", "kim"),
    "badly heard": lambda chat: chat.hear("yes", confidence=0.3),
    "to a later line": lambda chat: (
        chat.mind.on_spoken(SpokenLine(chat.now, chat.now + 1, Line("Are you well?"))),
        chat.wait(1),
        chat.say("yes"),
    ),
    "late": lambda chat: (chat.wait(31), chat.say("yes")),
    "after a stop": lambda chat: (chat.stop(), chat.hear_out().say("yes")),
    "from the next visitor": lambda chat: (leave(chat), chat.say("yes")),
}


@pytest.mark.parametrize("case", NOT_ITS_YES)
def test_only_that_persons_clear_yes_counts(offered, case):
    NOT_ITS_YES[case](offered.hear_out())
    assert not offered.skills


def test_a_yes_before_the_question_has_been_heard_out_is_asked_again(offered):
    assert not offered.say("yes").skills
    assert offered.hear_out().say("yes").skills


def test_its_own_voice_neither_orders_nor_agrees(chat):
    chat.say(OPEN).reply("Go to the table. Yes, yes. Go to the table.", "take the banana")
    chat.say("go to the table", "yes", "go to the table", "yes")
    assert not chat.skills
    chat.wait(40)
    chat.say(OPEN).reply("Go to the table.").hear_out().say("go to the table")  # stamped late
    assert (chat.skills, chat.kinds[-1]) == ([], "question")
    assert chat.hear_out().say("yes").did == ["go table"]


def test_nobody_else_is_asked_while_the_robot_waits_for_an_answer(chat):
    script(chat).say("take the clip").hear_out()
    script(chat).say("the orange one")
    assert (chat.requests, chat.did) == ([], ["take orange"])
    chat.hear("go to the table")
    script(chat).hear("no")
    chat.work()
    assert (chat.requests, chat.did) == ([], ["take orange"])


def test_a_wizard_holds_the_reply_and_may_veto_it(chat):
    intervene(chat, "hold")
    chat.say(OPEN).reply("One.", last=False)
    assert not chat.lines
    intervene(chat, "approve")
    chat.reply("Two.", "take the banana")
    intervene(chat, "veto")
    intervene(chat, "hand_back")
    assert chat.said == "One."
    assert not chat.hear_out().say("yes").skills
    chat.hear_out().say(OPEN)
    assert chat.prompts[-1].history[0] == Exchange(OPEN, "One.")
    intervene(chat, "take_over")
    chat.reply("Three.").say(OPEN)
    assert (len(chat.prompts), "Three" in chat.said) == (2, False)


def test_the_history_is_of_this_person_alone(chat):
    for speaker in ("kim", "sam", "kim"):
        chat.hear(OPEN, speaker)
        chat.reply(f"Ask again, {speaker}.").hear_out()
    assert [p.history for p in chat.prompts] == [(), (), (Exchange(OPEN, "Ask again, kim."),)]


def vanish(chat):
    chat.mind.on_knowledge(replace(chat.memory.snapshot(chat.now), people=()), chat.now)


PARTINGS = {
    "farewell": lambda chat: chat.say("goodbye"),
    "leaving": leave,
    "a new hello": lambda chat: (chat.wait(40), chat.say("hello")),
    "vanishing": vanish,
    "silence": lambda chat: chat.wait(200),
    "forget": lambda chat: chat.mind.on_forget(chat.now),
    "forget me": lambda chat: tell(script(chat), Clause("social", topic=LISTED, name="forget_me")),
    "none": lambda chat: chat.say("I am Sam"),
}


@pytest.mark.parametrize("parting", PARTINGS)
def test_the_next_visitor_inherits_nothing(chat, parting):
    chat.say(OPEN).reply("A secret.").hear_out()
    PARTINGS[parting](chat)
    script(chat, 0.0).hear_out().say(OPEN)
    assert chat.asked == ["model", "model"]
    assert ("secret" in repr(chat.prompts[-1])) == (parting == "none")


def test_a_script_is_asked_first_for_talk_and_for_nothing_else(chat):
    script(chat).say("thank you").reply("Any time.", by="script")
    assert (chat.said, chat.prompts[0].briefing) == ("Any time.", "")
    assert chat.emotions  # it still feels the thanks
    script(chat.hear_out()).say(OPEN).reply(by="script").reply("Leonardo.")
    assert (chat.asked, chat.lines[-1].text) == (["script", "script", "model"], "Leonardo.")
    script(chat.hear_out()).hear("hello")
    chat.say("take the banana")
    script(chat).say("stop")
    assert (len(chat.asked), chat.did, chat.mind.hold) == (4, ["take banana"], "spoken")


def test_a_slow_or_vanished_script_leaves_it_to_the_robot(chat):
    script(chat).say("hello").wait(4.0)
    chat.reply("Late.", by="script").hear_out().say("thank you")
    assert (chat.asked, chat.kinds) == (["script"], ["chat", "chat"])
    assert "Late" not in chat.said
