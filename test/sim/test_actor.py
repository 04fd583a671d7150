import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.geometry import FloorPose
from rapport.core.speech import Audio
from rapport.sim.actor import Actor

LEFT, RIGHT = (1.8, 1.3, 0.7), (1.8, -1.3, 0.7)
SPEECH = Audio(0.0, 16_000, np.full(48_000, 0.1, np.float32))


def pointed_at(actor, now):
    pose = actor.pose(now, FloorPose())
    return pose.point_at if pose.raised == 1 else None


def test_each_pointing_falls_on_its_word():
    actor = Actor(FloorPose(2.2, 0))
    start = actor.speak(SPEECH, [0.3, 2.0], [LEFT, RIGHT], now=5.0)
    assert pointed_at(actor, 5.0) is None
    assert pointed_at(actor, start + 0.3) == LEFT
    assert pointed_at(actor, start + 2.05) == RIGHT


def test_typed_text_goes_while_the_pointing_is_held_and_the_arm_drops_on_a_reply():
    actor = Actor(FloorPose(2.2, 0))
    actor.type("that one", [LEFT], now=0.0)
    sent = next(n / 10 for n in range(50) if actor.take_text(n / 10))
    assert pointed_at(actor, sent) == pointed_at(actor, sent + 2) == LEFT
    actor.on_reply(sent + 2)
    assert not actor.is_active(sent + 3)


@given(st.floats(0.01, 2.0))
def test_the_microphone_gets_every_sample_once_at_any_rate(interval):
    actor = Actor(FloorPose(2.2, 0))
    actor.speak(SPEECH, [], [], now=0.0)
    taken = [actor.take_sound(n * interval) for n in range(int(7 / interval))]
    samples = np.concatenate([sound.samples for sound, _ in taken if sound])
    assert np.array_equal(samples[:48_000], SPEECH.samples)
    assert not samples[48_000:].any()
    assert sum(ended for _, ended in taken) == 1


def test_a_posture_is_taken_up_gradually_and_shown_for_a_while():
    actor = Actor(FloorPose(2.2, 0))
    assert actor.feeling.pleasure == 0 and not actor.is_active(10.0)
    actor.take_posture("dejected", now=10.0)
    assert 0 < actor.pose(10.3, FloorPose()).settled < 1
    assert actor.pose(11.0, FloorPose()) == actor.pose(12.0, FloorPose())
    assert actor.is_active(14.9) and not actor.is_active(15.1)
    assert actor.feeling.body_id == "person" and actor.feeling.pleasure < 0


def test_each_pointing_misses_in_its_own_way_and_sways_but_a_run_repeats():
    def manners():
        actor = Actor(FloorPose(2.2, 0))
        for start in (0.0, 20.0):
            actor.point([LEFT], start)
            yield from (actor.pose(start + held, FloorPose()).manner for held in (1.0, 1.5))

    first, swayed, second, _ = manners()
    assert list(manners())[:3] == [first, swayed, second]
    assert first.sighting == swayed.sighting != second.sighting
    assert 0 < abs(first.left - swayed.left) < 0.025
