import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import clip_story

from rapport.core.bodies import Bodies, Body, Landmark, Pointing
from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.feelings import AffectState
from rapport.core.health import Health
from rapport.core.statements import Reference
from rapport.core.tasks import Outcome, Task
from rapport.core.things import Referent
from rapport.tools.dashboard import journal, strips, words
from rapport.tools.dashboard.pictures import CameraPicture, ray_in_image
from rapport.tools.dashboard.state import MAX_NODES, State
from rapport.tools.dashboard.strips import Strip


def state_after(*news):
    state = State()
    for each in news:
        state.update(0.0, each)
    return state


def why(exchange):
    return [(note.label, note.text) for note in words.reasons(exchange)]


def test_a_choice_is_explained_by_the_axis_that_decided_it():
    (reference,) = state_after(clip_story.choosing()).exchange.references
    assert words.choice_words(reference) == (
        "Chose orange_clip over purple_clip by pointing (0.90 against 0.02)."
    )
    unsure = replace(reference, fit="ambiguous", question="Which one?")
    assert words.choice_words(unsure) == "Too close to call. Which one?"
    it = Reference("it", determiner="pronoun", fit="sure", chosen=(Referent(id="cup"),))
    assert words.choice_words(it) == "Chose cup, from the conversation alone."


@given(st.permutations(clip_story.refusing()))
def test_a_refusal_is_explained_whatever_the_order_of_the_topics(news):
    events = iter(each for each in clip_story.refusing() if each[0] == "events")
    news = [next(events) if topic == "events" else (topic, value) for topic, value in news]
    forgotten = [("affect", AffectState(900.0, True)), ("knowledge", clip_story.knowledge(900.0))]
    state = state_after(clip_story.choosing(), news, forgotten)
    harm = "after harm from orange_clip (electrified), by the person"
    assert len(state.journal.exchanges) == 2
    assert set(why(state.exchange)) >= {
        ("Refused", clip_story.REFUSAL),
        ("Attitude", f"dislikes anything electrified (-0.80); {harm}, at 0:10"),
        ("Emotion", "hate 0.90; after sight of orange_clip (electrified)"),
        ("Emotion", f"anger 0.60 at the person; {harm}"),
    }
    assert "Attitude" not in dict(why(state.journal.exchanges[0]))


def test_an_answer_shows_what_came_of_the_order_that_was_asked_about():
    order = clip_story.order(15.0, "order", "Take the clip.", "Which one?", "question")
    answer = [
        ("knowledge", clip_story.knowledge(19.0, ("electrified",))),
        ("events", Event("heard", 20.0, text="The orange one.", utterance_id="answer")),
        ("events", Event("said", 20.0, text="No.", kind="refusal", utterance_id="order")),
    ]
    notes = why(state_after(clip_story.choosing(), order, answer).exchange)
    assert [text for _, text in notes[:4]] == [
        *("Take the clip.", "Which one?", "The orange one.", "No.")
    ]
    assert notes[4][1].startswith("dislikes anything electrified")


def test_an_attitude_from_before_the_watching_gets_no_time():
    remembered = replace(clip_story.hurt(20.0, 0.0), emotions=())
    state = state_after([("affect", remembered)], clip_story.refusing()[:-1])
    assert ("Attitude", "dislikes anything electrified (-0.80); after harm") in why(state.exchange)


def test_a_simulation_that_starts_again_is_a_new_story():
    state = state_after(clip_story.choosing(), clip_story.refusing(), clip_story.choosing())
    assert [len(each.events) for each in state.journal.exchanges] == [1, 1, 1]
    assert "Attitude" not in dict(why(state.exchange))
    assert "Attitude" in dict(why(state.journal.exchanges[1]))
    assert state.now == 10.0
    assert max(state.mood.lines["pleasure"][0]) == 10.0


def test_a_skeleton_is_drawn_only_on_the_image_that_it_was_found_in():
    first, second, much_later = (CameraPicture(t, b"", 0, 0, 0, "rgb8") for t in (1.0, 1.2, 5.0))
    bodies = Bodies(1.0, (Body("b", (0, 0, 0)),))
    images = [("camera/image_raw", first), ("camera/image_raw", second)]
    assert state_after(images, [("bodies", bodies)]).view == (first, bodies.bodies)
    later = [("bodies", bodies), ("camera/image_raw", much_later)]
    assert state_after(images, later).view == (much_later, ())


def test_a_jump_in_time_leaves_the_old_value_standing_until_then():
    strip = Strip()
    strip.add(0.0, {"liking": 0.5})
    strip.add(1200.0, {"liking": -0.5})
    times, values = strip.curve("liking", 1210.0, 60.0)
    assert (list(times), list(values)) == ([-60, -10, -10, 0], [0.5, 0.5, -0.5, -0.5])


@given(
    st.lists(
        st.tuples(
            st.floats(-3, 50),
            st.dictionaries(st.sampled_from("abcdefghijkl"), st.none() | st.floats(-1, 1)),
        )
    )
)
def test_a_strip_stays_in_order_and_ends_on_the_newest_values(samples):
    strip, now = Strip(), 0.0
    for step, values in samples:
        now += step
        strip.add(now, values)
        assert len(strip.lines) <= strips.MAX_LINES
        for name in strip.lines:
            times, _ = strip.curve(name, now, 60.0)
            assert (np.diff(times) >= 0).all()
            assert math.isnan(strip.latest(name)) or strip.latest(name) == values[name]


def test_a_long_strip_is_bounded_and_keeps_its_peaks():
    strip = Strip()
    for step in range(20_000):
        strip.add(step / 4, {"arousal": float(step == 12_345)})
    times, values = strip.curve("arousal", 5000.0, 3600.0)
    assert len(strip.lines["arousal"][0]) <= strips.MAX_POINTS
    assert (times[0], values.max()) == (-3600, 1.0)
    assert len(times) <= 600


def test_the_oldest_commands_and_nodes_give_way():
    state = State()
    state.pin(1)
    for n in range(journal.MAX_ENTRIES + 10):
        heard = Event("heard", n, text=str(n), utterance_id=str(n))
        state.update(n, [("events", heard), ("diagnostics", [Health(f"/node{n}")])])
    assert len(state.journal.entries) == journal.MAX_ENTRIES
    assert len(state.journal.exchanges) == journal.MAX_EXCHANGES
    assert len(state.reports) == MAX_NODES
    assert state.exchange.text == str(n)


def test_an_outcome_finds_its_task_even_if_it_comes_first():
    go, take = Task("go", "1"), Task("take", "2")
    done, hurt = Outcome("done", "1"), Outcome("hurt", "2")
    state = state_after([("task", go), ("outcome", hurt), ("outcome", done), ("task", take)])
    assert list(state.tasks) == [(take, hurt), (go, done)]


def test_images_are_decoded_or_refused():
    padded = CameraPicture(0.0, bytes([1, 2, 3, 0, 4, 5, 6, 0]), 1, 2, 4, "bgr8")
    assert padded.rgb().tolist() == [[[3, 2, 1]], [[6, 5, 4]]]
    assert replace(padded, encoding="mono8").rgb().tolist() == [[[1, 1, 1]], [[4, 4, 4]]]
    for fault in ({"encoding": "bayer"}, {"height": 3}, {"height": 0}, {"width": 2}):
        with pytest.raises(InputError):
            replace(padded, **fault).rgb()


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("8UC1", [10, 200]),
        ("8UC3", [10, 10, 10, 200, 200, 200]),
        ("yuyv", [10, 128, 200, 128]),
        ("uyvy", [128, 10, 128, 200]),
    ],
)
def test_the_other_encodings_that_the_robot_reads_are_shown_too(encoding, row):
    shown = CameraPicture(0.0, bytes(row), 2, 1, len(row), encoding).rgb()
    assert shown.tolist() == [[[10] * 3, [200] * 3]]


def test_the_ray_is_drawn_where_the_camera_would_see_it():
    def seen(x, y, z):  # from 1.2 m above the origin, along x
        return 0.5 - 0.8 * y / x, 0.5 - (z - 1.2) / x

    places = np.random.default_rng(0).uniform((2.0, -0.3, 0.0), (2.3, 0.3, 1.7), (33, 3))
    body = Body("b", (0, 0, 0), landmarks=tuple(Landmark("", *seen(*p), p, 1.0) for p in places))
    sideways = ray_in_image(body, Pointing((2.0, 0.0, 1.6), (0.0, 1.0, 0.0)))
    assert np.allclose(sideways, [seen(2, 0, 1.6), seen(2, 3, 1.6)])
    past_the_camera = ray_in_image(body, Pointing((2.0, 0.1, 1.2), (-1.0, 0.0, 0.0)))
    assert past_the_camera[1][0] < past_the_camera[0][0] < 0.5
    blank = replace(body, landmarks=(Landmark("", 0.0, 0.0, (0.0, 0.0, 0.0), 0.0),) * 33)
    assert ray_in_image(blank, Pointing((2.0, 0.0, 1.6), (0.0, 1.0, 0.0))) is None
