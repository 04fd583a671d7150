"""bench/soak.py plays the whole day."""

import pytest
from support.soaking.day import Day

from rapport.grounding.interpreter import Interpreter


@pytest.mark.parametrize(("utterances", "things", "people"), [(200, 20, 3), (30, 200, 30)])
def test_every_utterance_is_answered_and_no_plan_sticks(utterances, things, people):
    day = Day(Interpreter(), 1, things, people)
    while len(day.record.replies) < utterances:
        day.step()
    day.settle()
    assert day.record.faults == []
    assert day.record.counts["tasks"] > utterances / 4
    assert len(day.mind.memory.snapshot(day.now).people) <= len(day.room.here) + 1
