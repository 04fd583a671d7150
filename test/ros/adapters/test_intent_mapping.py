"""ROS4HRI's intents, through the real grounding and the real mind."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.speech import Utterance
from rapport.core.statements import Context, Statement
from rapport.core.things import Knowledge
from rapport.ros.adapters.ros4hri.intent_mapping import intents_of, meaning_of, roles_in


@pytest.mark.parametrize(
    ("intent", "roles", "did"),
    [
        ("grab_object", {"object": "purple"}, ["take purple"]),
        ("grab_object", {"object": "orange clip"}, ["take orange"]),
        ("move_to", {"goal": "table_1"}, ["go table"]),
        ("move_to", {"goal": "red"}, ["go red"]),
        ("bring_object", {"object": "purple", "recipient": "p7"}, ["bring purple speaker"]),
        ("bring_object", {"object": "a banana", "recipient": "p7"}, ["bring banana speaker"]),
        ("place_object", {"object": "orange", "recipient": "table"}, ["put orange table"]),
    ],
)
def test_an_intent_by_id_or_by_words_is_carried_out(new_talk, intent, roles, did):
    robot = new_talk()
    known, blank = robot.memory.snapshot(1.0), Utterance("", "i", 1.0, 1.0, "en")
    meaning = meaning_of(f"__intent_{intent}__", roles, known, blank)
    if isinstance(meaning, Statement):
        robot.mind.on_statement(meaning)
        robot.think()
        robot.work()
    else:
        robot.say(meaning.text)
    assert robot.did[-1:] == did


def test_only_orders_that_need_no_question_become_intents(new_talk):
    def intents(text):
        return list(intents_of(robot.grounding.read(Utterance(text, language="en"), Context(), 1)))

    robot = new_talk()
    assert intents("bring me the banana and switch on the lamp") == [
        ("__intent_bring_object__", {"object": "banana", "recipient": "speaker"}),
        ("switch", {"object": "lamp", "state": "on"}),
    ]
    assert intents("don't take the banana") == intents("go to the pole") == []
    assert intents("take the banana if it is ripe") == intents("take the apple") == []
    assert intents("stop, and take the banana later") == [("__intent_stop_activity__", {})]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(["move_to", "bring_object", "place_object", "say", "guide", ""]),
    st.text('{}[]":, a1')
    | st.text(" _a{", max_size=4).map('{{"goal": "{0}", "object": "{0}"}}'.format),
)
def test_any_intent_has_a_meaning_or_is_refused(intent, data):
    with contextlib.suppress(InputError):
        meaning = meaning_of(intent, roles_in(data), Knowledge(), Utterance(""))
        assert meaning.text.strip()
