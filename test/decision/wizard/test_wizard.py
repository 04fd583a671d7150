"""A wizard's interventions, with the real language, grounding and decision libraries."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.feelings import Mood
from rapport.core.motion import Motion
from rapport.core.speech import Utterance, Word
from rapport.core.statements import Statement
from rapport.core.studies import Intervention
from rapport.core.tasks import Stop
from rapport.decision.outputs import CancelSpeech
from rapport.decision.wizard.oversight import MAX_HELD


class Booth:
    """A conversation, and the wizard's side of it. Their words are heard as the nodes have it."""

    def __init__(self, talk):
        self.talk, self.mind, self.outputs, self.in_flight = talk, talk.mind, [], []
        think = talk.mind.think

        def watched(now):
            outputs = think(now)
            self.outputs += outputs
            self.in_flight += [each for each in outputs if isinstance(each, Utterance)]
            return outputs

        talk.mind.think = watched

    @property
    def waiting(self):
        return self.mind.oversight

    @property
    def log(self):
        events = self.talk.events
        return [f"{e.event} {e.kind}" for e in events if e.event.startswith("wizard")]

    def do(self, kind, text="", deliver=True, **fields):
        self.talk.now += 0.1
        self.mind.on_intervention(Intervention(kind, text, **fields), self.talk.now)
        self.talk.think()
        if deliver:
            self.deliver()

    def deliver(self):
        while self.in_flight:
            utterance = replace(self.in_flight.pop(0), language="en")
            for result in self.talk.grounding.hear(utterance, self.talk.now):
                if isinstance(result, Statement):
                    self.mind.on_statement(result)
                elif isinstance(result, Stop):
                    self.mind.on_stop(result, self.talk.now)
            self.talk.think()


@pytest.fixture
def booth(talk):
    return Booth(talk)


@pytest.fixture
def holding(booth):
    booth.do("hold")
    return booth


def test_a_held_act_waits_and_one_approval_covers_its_plan_and_report(holding, talk):
    talk.hear("take the banana")
    assert not (talk.tasks or talk.lines or talk.mind.intention.plan)
    assert [task.skill for task in holding.waiting.plan] == ["go", "take"]
    assert holding.waiting.cause == "take the banana"
    holding.do("approve", act_id=holding.waiting.act_id)
    talk.work()
    assert (talk.did, talk.kinds) == (["take banana"], ["accept", "report"])
    assert not holding.waiting.act_id
    assert holding.log == ["wizard hold", "wizard approve"]


def test_each_order_of_a_sentence_needs_its_own_approval(holding, talk):
    talk.hear("take the banana and then go to the red pole")
    holding.do("approve")
    talk.work()
    assert talk.did == ["take banana"]
    assert holding.waiting.plan[-1].target.id == "red"


def test_a_veto_drops_the_act_and_the_rest_of_its_sentence_without_a_word(holding, talk):
    talk.hear("take the banana and then go to the red pole")
    holding.do("veto")
    holding.do("hand_back")
    talk.wait(100)
    assert not (talk.tasks or talk.lines)
    veto = next(event for event in talk.events if event.kind == "veto")
    assert (veto.event, veto.act, veto.object) == ("wizard", "take", "banana")
    assert talk.say("take the banana").did == ["take banana"]


def test_a_vetoed_question_is_not_waited_on(holding, talk):
    talk.hear("take the clip")
    assert holding.waiting.lines[0].kind == "question"
    holding.do("veto")
    assert talk.mind.intention.activity == "idle"


def test_a_veto_with_nothing_held_breaks_off_what_is_under_way(booth, talk):
    talk.hear("take the banana")
    booth.do("veto")
    assert talk.task is None and CancelSpeech() in booth.outputs
    assert talk.mind.intention.activity == "idle"


def test_an_approval_of_an_act_that_has_lapsed_is_not_taken_for_the_next(holding, talk):
    talk.hear("take the banana")
    shown = holding.waiting.act_id
    talk.hear("no, take the orange clip")
    holding.do("approve", act_id=shown)
    assert holding.log[-1] == "wizard_refused approve" and not talk.tasks
    assert holding.waiting.plan[-1].object.id == "orange"


def test_a_held_correction_halts_the_task_that_it_replaces(booth, talk):
    talk.hear("take the banana")
    booth.do("hold")
    talk.hear("no, take the orange clip")
    assert talk.task is None and holding_for(booth) == "orange"


def holding_for(booth):
    return booth.waiting.plan[-1].object.id


def test_handing_back_lets_what_waits_go_ahead(holding, talk):
    talk.hear("take the banana")
    holding.do("hand_back")
    talk.work()
    assert talk.did == ["take banana"]


@pytest.mark.parametrize("stop", [lambda talk: talk.stop(), lambda talk: talk.hear("stop")])
def test_a_stop_is_answered_at_once_and_nothing_from_before_it_can_run(holding, talk, stop):
    talk.hear("take the banana")
    shown, heard, sent_at = holding.waiting.act_id, f"u{talk.now}", talk.now + 0.5
    holding.do("order", "go to the lamp", deliver=False)
    stop(talk)
    holding.deliver()
    holding.do("approve", act_id=shown)
    holding.do("approve")
    holding.do("referent", object="orange")
    holding.do("transcript", "take the lamp", utterance_id=heard)
    holding.do("transcript", "take the lamp")
    holding.do("order", "go to the lamp", stamp=sent_at)
    holding.do("hand_back")
    assert not talk.tasks and talk.kinds == ["accept"]
    assert sum(entry.startswith("wizard_refused") for entry in holding.log) == 6


def test_a_corrected_transcript_replaces_the_misheard_order(booth, talk):
    talk.hear("take the banana")
    booth.do("transcript", "take the orange clip")
    talk.work()
    assert talk.did == ["take orange"]


def test_a_corrected_transcript_keeps_the_times_of_its_words(booth, talk):
    words = (Word("bake", 1.0, 1.2), Word("this", 1.3, 1.5))
    talk.mind.on_statement(Statement(Utterance("bake this", "u", 1.0, 1.5, words=words)))
    talk.think()
    booth.do("transcript", "take this", deliver=False)
    assert booth.in_flight[0].words == (Word("take", 1.0, 1.2), Word("this", 1.3, 1.5))


def test_a_transcript_that_is_corrected_to_stop_stops(booth, talk):
    talk.hear("take the banana")
    talk.hear("flop")
    booth.do("transcript", "stop")
    assert talk.task is None and talk.mind.intention.activity == "idle"


@pytest.mark.parametrize(
    ("order", "fields", "did"),
    [
        ("take the clip", {}, ["take purple"]),  # in place of an answer
        ("take the orange clip", {}, ["take purple"]),
        ("take the banana and put it on the table", {}, ["take purple", "put purple table"]),
        ("put the banana on the table", {"wrong": "table"}, ["take banana", "put banana purple"]),
    ],
)
def test_a_corrected_referent_redirects_the_order(booth, talk, order, fields, did):
    talk.hear(order)
    booth.do("referent", object="purple", **fields)
    talk.work()
    assert talk.did == did


def test_taken_over_it_heeds_only_the_wizard_until_it_is_handed_back(booth, talk):
    talk.hear("take the banana")
    booth.do("take_over")
    assert talk.task is None
    talk.lines.clear()
    talk.say("take the orange clip", "you idiot").wait(2000)
    assert talk.task is None and not talk.lines and "anger" not in talk.felt
    booth.do("say", "{wave} Hello")
    booth.do("gesture", "point_at", object="lamp")
    booth.do("order", "take the purple clip")
    talk.work()
    assert [(line.text, line.markup) for line in talk.lines] == [("{wave} Hello", True)]
    assert [each.target.id for each in booth.outputs if isinstance(each, Motion)] == ["lamp"]
    assert talk.did == ["take purple"]
    assert "withheld" in [event.event for event in talk.events]
    booth.do("hand_back")
    assert talk.say("go to the lamp").did[-1] == "go lamp"


def test_it_flees_without_waiting_for_approval(holding, talk):
    talk.change("banana", "electrified")
    talk.hear("take the banana")
    holding.do("approve")
    talk.finish()
    talk.finish()
    assert talk.task.skill == "retreat"


@pytest.mark.parametrize(
    ("kind", "fields", "advice"),
    [
        ("say", {"text": " "}, "empty"),
        ("say", {"text": "a {b"}, "no partner"),
        ("say", {"text": "a" * 2001}, "2000 characters"),
        ("referent", {"object": "bananna"}, "did you mean 'banana'"),
        ("referent", {"object": "banana"}, "only the last order"),
        ("mood", {"mood": Mood(2.0)}, "-1 to 1"),
        ("approve", {}, "no act waits"),
    ],
)
def test_what_cannot_be_done_is_logged_with_the_reason(booth, talk, kind, fields, advice):
    booth.do(kind, **fields)
    assert booth.log == [f"wizard_refused {kind}"] and advice in talk.events[-1].text


def test_a_mood_that_is_set_drifts_home(talk):
    talk.affect.set_mood(Mood(-0.8, 0.6, 0.5), talk.now)
    assert talk.affect.state(talk.now).mood == Mood(-0.8, 0.6, 0.5, "hostile")
    assert talk.affect.state(talk.now + 3600).mood.octant == "relaxed"


def test_acts_that_nobody_judges_do_not_pile_up(holding, talk):
    for _ in range(MAX_HELD + 5):
        talk.hear("hello")
    holding.do("hand_back")
    assert len(talk.lines) == MAX_HELD


SAID = ("take the banana", "take the clip", "the orange one", "no, go to the lamp", "never mind")
STEPS = (*SAID, "approve", "veto", "transcript", "referent", "stop", "finish")


@settings(max_examples=40)
@given(st.lists(st.sampled_from(STEPS), max_size=12))
def test_while_holding_only_what_was_approved_since_the_last_stop_runs(new_talk, steps):
    booth, approved = Booth(talk := new_talk(oversight="holding")), set()

    def gist(task):
        return task.skill, *(each and each.id for each in (task.object, task.target))

    for step in steps:
        sent = len(talk.tasks)
        if step == "approve":
            approved |= set(map(gist, booth.waiting.plan))
        if step in SAID:
            talk.hear(step)
        elif step == "stop":
            talk.stop()
            approved.clear()
        elif step != "finish":
            booth.do(step, "go to the table" * (step == "transcript"), object="purple")
        elif talk.task:
            talk.finish()
        assert {gist(t) for t in talk.tasks[sent:] if t.skill != "attend"} <= approved
        if talk.task:  # the body never goes on with what the mind has given up
            assert talk.task.id == talk.mind.intention.plan[0].id
