"""Words over the robot's voice, with the real parser and mind and a voice that takes its time."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.conversation import Conversation

from rapport.core.speech import Line, SpokenLine, Utterance
from rapport.core.statements import LISTED, Clause, Statement
from rapport.decision.dialogue.backchannels import backchannel_in
from rapport.decision.dialogue.turn_taking import TurnTaking
from rapport.decision.outputs import CancelSpeech
from rapport.expression.tts.delivery import cut_short
from rapport.hearing.spoken_words import evenly_timed

TOUR = Line("The cafe is on the second floor, next to the library.", "answer")
ASKED = Statement(Utterance("where is it?", "u", 12.0, 13.0, "en"), (Clause("question"),))


def voiced(line, start, seconds=6.0):
    return SpokenLine(start, start + seconds, line, evenly_timed(line.text, start, start + seconds))


class Talk(Conversation):
    """Each `hear` takes a second."""

    def __init__(self, interpreter):
        self.outputs, self.typing = [], False
        super().__init__(interpreter)

    def voice(self, line=None):
        spoken = voiced(line or self.lines[-1], self.now + 0.25)
        self.mind.on_spoken(spoken)
        self.outputs.clear()
        return spoken

    @property
    def speech(self):
        """What it has told the voice since that last began a line."""
        told = (each for each in self.outputs if isinstance(each, Line | CancelSpeech))
        return [getattr(each, "kind", "cancel") for each in told]

    def _take_in(self, utterance):
        spoken = replace(utterance, stamp=utterance.stamp - 0.01, addressee_id="self")
        super()._take_in(utterance if self.typing else spoken)

    def _outputs(self):
        outputs = super()._outputs()
        self.outputs += outputs
        return outputs


@pytest.fixture
def talk(interpreter):
    return Talk(interpreter)


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("where is the banana?", "answer"),
        ("okay, but where is the banana", "answer"),
        ("take the banana", "accept"),
    ],
)
def test_a_question_or_an_order_ends_the_line_before_its_reply(talk, text, reply):
    talk.voice(TOUR)
    talk.hear(text)
    assert talk.speech[:2] == ["cancel", reply]


def test_a_correction_ends_the_acceptance_of_what_it_corrects(talk):
    talk.hear("take the purple clip")
    talk.voice()
    talk.hear("no, the orange one")
    assert talk.speech[0] == "cancel"
    talk.work()
    assert talk.did == ["take orange"]


@pytest.mark.parametrize("speaking", [True, False])
def test_a_backchannel_neither_interrupts_nor_gets_a_reply(talk, speaking):
    talk.voice(TOUR)
    talk.wait(0 if speaking else 6)
    for text in ("uh-huh", "Mm-hmm.", "okay", "right", "Oh, I see!", "hahaha", "got it"):
        talk.hear(text)
    assert talk.speech == talk.skills == []


def test_out_of_the_blue_a_grunt_needs_no_reply_but_a_word_gets_one(talk):
    assert talk.say("uh-huh", "hmm", "I see", "haha").speech == []
    assert talk.say("yes").speech == ["chat"]


def test_a_remark_waits_for_its_reply_and_a_doubtful_scrap_gets_none(talk):
    talk.voice(TOUR)
    talk.hear("thank you")
    talk.hear("flour", confidence=0.2)
    talk.hear("Thank you for watching.", confidence=0.08)
    assert talk.speech == ["chat"]


@pytest.mark.parametrize(("confidence", "speech"), [(0.3, "cancel"), (0.1, "answer")])
def test_a_question_that_is_barely_heard_waits(talk, confidence, speech):
    talk.voice(TOUR)
    talk.hear("where is the banana?", confidence=confidence)
    assert talk.speech[0] == speech


def test_a_question_after_the_line_cancels_nothing(talk):
    talk.voice(TOUR)
    talk.wait(6)
    talk.hear("where is the banana?")
    assert talk.speech == ["answer"]


@pytest.mark.parametrize("text", ["yeah", "okay", "yes", "uh-huh"])
def test_a_yes_counts_only_once_the_question_has_ended(talk, text):
    talk.hear("take the banana", confidence=0.2)
    talk.voice()
    talk.say(text)
    assert talk.speech == talk.skills == []
    talk.wait(5)
    assert talk.say("okay").did == ["take banana"]


def test_a_typed_yes_need_not_wait_for_the_voice(talk):
    talk.hear("take the banana", confidence=0.2)
    talk.voice()
    talk.typing = True
    assert talk.say("yes").did == ["take banana"]


def test_a_grunt_after_a_question_gets_the_question_again_which_stays_open(talk):
    talk.hear("take the banana", confidence=0.2)
    question = talk.voice().line.text
    talk.wait(6)
    talk.say("mm-hm")
    assert (talk.speech, talk.lines[-1].text, talk.skills) == (["question"], question, [])
    talk.voice()
    talk.wait(6)
    assert talk.say("yes").did == ["take banana"]


def test_a_question_that_was_cut_short_is_asked_again_before_a_yes_counts(talk):
    talk.hear("take the banana", confidence=0.2)
    talk.mind.on_spoken(cut_short(talk.voice(), talk.now + 0.9))
    talk.say("okay")
    assert (talk.speech, talk.skills) == (["question"], [])


def test_an_answer_need_not_wait_for_the_end_of_a_choice(talk):
    talk.say("go to the pole")
    assert talk.voice().line.kind == "question"
    talk.say("the red one")
    assert talk.speech[0] == "cancel" and talk.did == ["go red"]


def cancels(turns, statement=ASKED):
    assert turns.admits(statement, False, 13.5)
    return turns.take_outputs() == [CancelSpeech()]


@pytest.mark.parametrize("waits", [False, True])
@pytest.mark.parametrize(
    "line",
    [
        Line("I cannot hear, so I have stopped.", "cannot"),
        Line("That hurt.", "report"),
        Line("Please sit down.", utterance_id="wizard-say-1"),
        Line("Stopped.", "accept", utterance_id="u"),
    ],
)
def test_a_warning_or_a_wizards_line_is_not_lost(line, waits):
    turns = TurnTaking()
    turns.on_sent([TOUR, line] if waits else [line, TOUR])
    turns.on_spoken(voiced(TOUR if waits else line, 10))
    assert not cancels(turns)


def test_a_warning_that_has_been_said_spares_nothing():
    turns, warning = TurnTaking(), Line("That hurt.", "report")
    turns.on_sent([warning, TOUR])
    turns.on_spoken(voiced(warning, 9, 1))
    turns.on_spoken(voiced(TOUR, 10.3))
    assert cancels(turns)


def test_a_second_question_that_began_before_the_first_answer_leaves_it_alone():
    turns = TurnTaking()
    turns.on_spoken(voiced(TOUR, 12.8))
    assert not cancels(turns)


def test_a_yes_may_answer_any_line_that_asks():
    turns, yes = TurnTaking(), Statement(Utterance("yeah", "u", 16.2, 16.5, "en"))
    turns.on_spoken(voiced(Line("Do you like robots?"), 10))
    assert turns.admits(yes, False, 17)
    assert not turns.admits(replace(yes, utterance=replace(yes.utterance, stamp=60)), False, 61)


@pytest.mark.parametrize(
    ("language", "text", "kind"),
    [
        ("en", "Hmmm... okaaay", "assent"),
        ("en", "(laughs)", "other"),
        ("it", "Sì, sì, ho capito.", "assent"),
        ("it", "ahahah", "other"),
        ("es", "Ajá, vale.", "assent"),
        ("es", "jajaja", "other"),
        ("fr", "Ouais, d\u2019accord.", "assent"),
        ("fr", "Ah bon ?", "other"),
        ("en", "huh?", None),
        ("en", "hi", None),
        ("en", "go on", None),
        ("en", "turn right", None),
        ("en", "no, right", None),
        ("en", "I see a cup", None),
        ("en", "uh-oh, careful", None),
        ("it", "ahi", None),
        ("de", "okay", None),
        ("en", "...", None),
    ],
)
def test_what_is_a_backchannel(language, text, kind):
    assert backchannel_in(Statement(Utterance(text, language=language))) == kind


def test_the_matcher_of_topics_may_find_one_too():
    clause = Clause("social", topic=LISTED, name="backchannel")
    assert backchannel_in(Statement(Utterance("you don't say", language="en"), (clause,)))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ahmok -.", max_size=30), st.sampled_from(["stop", "where", "no"]))
def test_no_text_with_a_real_word_is_one(text, word):
    assert not backchannel_in(Statement(Utterance(f"okay {text} {word}", language="en")))
