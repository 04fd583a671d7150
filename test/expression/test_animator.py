"""The animator, judged by what the simulated robot's joints then do."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rapport.affect.mood import mood_of
from rapport.core.errors import InputError
from rapport.core.events import Intention
from rapport.core.feelings import AffectState, Emotion, Incident, Mood
from rapport.core.geometry import FloorPose
from rapport.core.motion import ChosenGesture, Motion
from rapport.core.scene import Scene
from rapport.core.speech import Word
from rapport.core.tasks import Stop, Task
from rapport.core.things import Knowledge, Person, Referent
from rapport.expression.animator import Switches
from rapport.expression.repertoire import load_repertoire
from rapport.robot.profile import load_profile
from rapport.sim.rehearsal import Rehearsal
from rapport.sim.sight import view_cone

PROFILE = load_profile("sim")
SAD = mood_of((-0.9, -0.9, -0.9))
CUP = Referent("object", "cup", (0.6, -0.3, 0.8))
WORDS = [Word("la", 0.4 * n, 0.4 * n + 0.35) for n in range(40)]


class Stage(Rehearsal):
    def __init__(self, **switches):
        scene = Scene.model_validate(
            {"objects": [{"id": "cup", "type": "cup", "position": CUP.position}]}
        )
        super().__init__(scene, Switches(**switches))
        self.speaker = Person("p", (2.2, 0.0, 1.6))
        self.know()

    def know(self):
        things = tuple(self.world.things.values())
        self.animator.on_knowledge(Knowledge(things=things, people=(self.speaker,)))

    def feel(self, mood, *emotions):
        felt = tuple(Emotion(name, 0.9, 8.0, "cup", Incident("harm")) for name in emotions)
        self.animator.on_affect(AffectState(enabled=True, mood=mood, emotions=felt), self.now)

    def speak(self, count=6, **words):
        chosen = [ChosenGesture(name, word, 0.5) for name, word in words.items()]
        return self.say(WORDS[:count], chosen)

    def begin(self, task):
        self.robot.start(task)
        self.animator.on_intention(Intention("busy", plan=(task,)), self.now)

    def finish(self):
        while not (outcome := self.robot.take_outcome()):
            assert self.now < 60
            self.run(0.1)
            self.know()
        self.animator.on_intention(Intention(), self.now)
        return outcome.status

    def track(self, joint, since=0.0):
        return np.array([joints[joint] for time, joints in self.history if time >= since])

    def view(self):
        x, y, z = view_cone(self.robot.body).direction
        return math.atan2(y, x), -math.asin(z)

    @property
    def played(self):
        return [event.name for event in self.events]


def test_a_stroke_lands_as_its_word_begins():
    stage = Stage()
    word = stage.speak(nod=3).words[3]
    stage.run(4)
    lowest = stage.history[stage.track("HeadPitch").argmax()][0]
    assert lowest == pytest.approx(word.start, abs=0.05)
    (event,) = stage.events
    assert (event.name, event.stamp) == ("nod", pytest.approx(word.start))
    assert [state.pose for state in stage.states if state.verb == "nod"][:2] == ["nod.0", "nod.1"]


def test_a_gesture_on_the_first_word_is_hurried_but_not_lost():
    stage = Stage()
    word = stage.speak(1, wave=0).words[0]
    stage.run(2)
    assert word.start <= stage.events[0].stamp <= word.end + 0.1


def test_a_long_line_is_gestured_to_its_end_as_its_words_come():
    stage = Stage(restless=1.0)
    chosen = [ChosenGesture("beat", 1), ChosenGesture("shrug", 38)]
    first = stage.say(WORDS[:4], chosen)
    stage.run(1)
    later = tuple(replace(w, start=w.start + first.stamp, end=w.end + first.stamp) for w in WORDS)
    stage.animator.on_line(replace(first, words=later, end=later[-1].end), chosen, "", stage.now)
    stage.run(19)
    assert stage.played == ["beat", "shrug"]
    assert stage.events[1].stamp == pytest.approx(later[38].start)
    assert stage.animator.wake_at is None and not stage.robot.following


def test_a_line_that_is_cut_short_or_replaced_loses_the_gestures_still_to_come():
    stage = Stage()
    spoken = stage.speak(10, wave=8)
    stage.run(0.5)
    stage.animator.on_line(
        replace(spoken, end=stage.now, words=spoken.words[:1]), [], "", stage.now
    )
    stage.run(4)
    stage.speak(10, shrug=8)
    stage.run(0.5)
    stage.speak(nod=1)
    stage.run(4)
    assert stage.played == ["nod"]


HAPPENINGS = st.one_of(
    st.tuples(st.just("say"), st.sampled_from(sorted(load_repertoire().gestures))),
    st.tuples(st.just("feel"), st.tuples(*[st.floats(-1, 1)] * 3)),
    st.tuples(st.sampled_from(["hear", "stop", "glance", "turn"]), st.floats(-3, 3)),
)


@settings(max_examples=12, derandomize=True, deadline=None, phases=[Phase.generate])
@given(st.lists(st.tuples(HAPPENINGS, st.floats(0.05, 1.0)), min_size=4, max_size=8))
def test_whatever_happens_trajectories_are_lawful(story):
    stage = Stage(restless=1.0)
    for (what, how), pause in story:
        if what == "say":
            stage.say(WORDS[:4], [ChosenGesture(how, n, target=CUP) for n in (0, 2)])
        elif what == "feel":
            stage.feel(mood_of(how), "fear")
        elif what == "hear":
            stage.animator.on_hearing(how > 0, stage.now)
        elif what == "stop":
            stage.robot.halt()
            stage.animator.on_stop(Stop(), stage.now)
        elif what == "glance":
            stage.animator.on_glance((math.cos(how), math.sin(how), 1.0), stage.now)
        else:
            stage.begin(Task("turn", f"t{stage.now}", direction="left", amount=how))
        stage.run(pause)
    lower, upper, speeds = np.array(
        [(j.lower, j.upper, j.speed) for j in PROFILE.joints.values()]
    ).T
    measured = dict(stage.history)
    for trajectory in stage.trajectories:
        curve, joints = trajectory.curve, measured[trajectory.start]
        assert trajectory.names == tuple(PROFILE.joints)
        assert curve.positions[0] == pytest.approx([joints[name] for name in PROFILE.joints])
        assert (np.diff(curve.times) > 0).all() and not curve.velocities[-1].any()
        assert (curve.positions >= lower - 1e-9).all() and (curve.positions <= upper + 1e-9).all()
        rates = np.diff(curve.positions, axis=0) / np.diff(curve.times)[:, None]
        assert (np.abs(rates) <= speeds + 1e-6).all()
        assert np.abs(np.diff(rates, axis=0)).max(initial=0) / 0.05 < 110  # rad/s²


def test_a_stop_halts_a_gesture_and_then_only_that_limb_sinks():
    stage = Stage()
    stage.speak(10, wave=1, shrug=8)
    stage.run(0.8)
    stage.robot.halt()
    stage.animator.on_stop(Stop(), stage.now)
    stopped, raised = stage.now, stage.robot.joints
    stage.speak(nod=0)  # "Stopped."
    stage.run(0.7)
    assert stage.robot.joints == raised and raised["RShoulderPitch"] < 0.8
    stage.run(7)
    assert stage.robot.joints["RShoulderPitch"] > 1.3 and stage.played == ["wave"]
    assert np.ptp(stage.track("LShoulderPitch", stopped)) == 0 and not stage.robot.following
    stage.speak(nod=0)
    stage.run(1)
    assert stage.played == ["wave", "nod"]


def test_a_task_takes_its_limbs_from_a_gesture_and_a_laden_arm_keeps_still():
    stage = Stage()
    stage.feel(SAD)
    stage.speak(10, big=1, wave=7)
    stage.run(0.8)
    stage.begin(Task("take", "t", CUP))
    assert stage.finish() == "done" and stage.played == ["big"]
    stage.run(1.5)
    since = stage.now
    stage.speak(10, wave=1, shrug=7)
    stage.run(4)
    assert stage.played == ["big", "wave", "shrug"]
    assert np.ptp(stage.track("RShoulderPitch", since)) == 0
    assert np.ptp(stage.track("LShoulderPitch", since)) > 0.5


def test_it_reports_no_nod_that_a_task_keeps_it_from_and_keeps_the_view_afterwards():
    stage = Stage()
    stage.begin(Task("look", "t", direction="left"))
    stage.speak(nod=0)
    assert stage.finish() == "done" and not stage.played
    stage.feel(SAD)
    stage.run(6)
    assert stage.view() == pytest.approx((1.0, 0.0), abs=0.08)


@pytest.mark.parametrize("restless", [math.inf, 2.0])
def test_a_task_that_it_is_not_told_of_still_gets_the_head(restless):
    stage = Stage(restless=restless)
    stage.speak(wave=0)
    stage.run(1)
    stage.robot.start(Task("look", "t", direction="left"))
    assert stage.finish() == "done" and stage.now < 7
    assert stage.view()[0] == pytest.approx(1.0, abs=0.05)


def test_a_scan_keeps_the_head_and_the_arms():
    stage = Stage()
    stage.begin(Task("scan", "t"))
    stage.speak(nod=0, wave=3)
    stage.run(3)
    assert not stage.played


@pytest.mark.parametrize("place", [(2, -1, 0.2), (1.5, 2.5, 1.6), (0.9, 0.6, 0.7), (1, 0.4, 0.1)])
def test_the_arm_points_at_the_thing_from_where_the_robot_stands(place):
    stage = Stage()
    stage.robot.body.base = FloorPose(0.2, -0.3, 0.4)
    stage.feel(SAD)
    stage.run(1)
    stage.animator.on_motion(Motion("point_at", target=Referent("spot", "x", place)), stage.now)
    while not stage.events:
        stage.run(0.05)
    stage.run(0.2)
    body, errors = stage.robot.body, []
    for side in ("left", "right"):
        elbow, hand = (body.pose_of(f"{side}_{link}")[:3, 3] for link in ("elbow", "grasp"))
        arm, way = hand - elbow, place - elbow
        errors.append(math.acos(arm @ way / np.linalg.norm(arm) / np.linalg.norm(way)))
    assert min(errors) < math.radians(6) and stage.events[0].object == "x"
    assert stage.view()[0] == pytest.approx(math.atan2(place[1] + 0.3, place[0] - 0.2), abs=0.15)


def test_what_is_behind_is_shown_over_the_shoulder():
    stage = Stage()
    stage.say(WORDS[:4], [ChosenGesture("point_at", 2, target=Referent(position=(-3, -0.5, 1)))])
    stage.run(1.2)
    elbow, hand = (stage.robot.body.pose_of(f"right_{n}")[:3, 3] for n in ("elbow", "grasp"))
    assert hand[0] < elbow[0] - 0.1 and stage.view()[0] < -1.5


def test_hearing_shows_within_a_fifth_of_a_second_and_is_no_gesture():
    stage = Stage()
    stage.run(1)
    for hearing in (True, False):
        before = stage.view()[1]
        stage.animator.on_hearing(hearing, stage.now)
        stage.run(0.15)
        assert abs(stage.view()[1] - before) > 0.04
        stage.run(1.5)
    assert not stage.events


def test_it_looks_between_two_people_and_does_not_nod_along_with_their_talk():
    stage = Stage()
    pair = Person("a", (2.0, 0.0, 1.6)), Person("b", (2.0, 1.0, 1.6))
    stage.animator.on_knowledge(Knowledge(people=pair))
    stage.run(2)
    before = stage.view()
    assert 0.1 < before[0] < 0.4
    for hearing in (True, False):
        stage.animator.on_hearing(hearing, stage.now)
        stage.run(0.15)
        assert stage.view() == pytest.approx(before, abs=0.03)
        stage.run(1.5)


def test_the_gaze_follows_the_speaker_and_returns_from_a_glance():
    stage = Stage()
    stage.speaker = Person("p", (2.0, 1.0, 1.6))
    stage.know()
    stage.animator.on_glance((0.0, -2.0, 1.2), stage.now)
    stage.run(1)
    assert stage.view()[0] == pytest.approx(-math.pi / 2, abs=0.05)
    stage.run(3)
    assert stage.view()[0] == pytest.approx(math.atan2(1, 2), abs=0.05)


def test_a_mood_shows_in_body_and_face_but_the_camera_stays_on_the_person():
    stage = Stage()
    stage.feel(SAD)
    for _ in range(16):
        stage.run(0.5)
        assert stage.view() == pytest.approx((0, 0), abs=0.12)
    assert stage.robot.joints["HipPitch"] < -0.15 and stage.robot.body.face.smile < -0.3
    assert {state.mood for state in stage.states} == {SAD}
    assert {state.pose for state in stage.states} == {"idle.0", "idle.1"}
    stage.animator.on_affect(AffectState(mood=SAD), stage.now)  # no affect
    stage.run(2)
    assert abs(stage.robot.joints["HipPitch"]) < 0.03 and stage.states[-1].mood == Mood()


def test_it_breathes_on_and_on_unless_told_to_rest():
    for restless, breathes in ((math.inf, True), (2.0, False)):
        stage = Stage(restless=restless)
        stage.animator.on_motion(Motion(posture="stand"), stage.now)
        stage.run(12)
        assert (np.ptp(stage.track("ShoulderLift", 8.0)) > 0.005) == breathes
        assert (stage.animator.wake_at is not None) == breathes


def test_it_rests_in_an_empty_room_until_someone_comes():
    stage = Stage(alone=2.0)
    stage.animator.on_knowledge(Knowledge())
    stage.run(12)
    assert np.ptp(stage.track("ShoulderLift", 8.0)) < 1e-3 and stage.animator.wake_at is None
    stage.know()
    stage.run(8)
    assert np.ptp(stage.track("ShoulderLift", 16.0)) > 0.005


def test_an_emotion_sets_off_one_reaction_which_yields_the_head_to_speech():
    stage = Stage()
    stage.feel(Mood(), "distress")
    stage.speak(shake_head=0)
    for _ in range(6):
        stage.run(1)
        stage.feel(Mood(), "distress")
    assert [(e.name, e.kind) for e in stage.events] == [("shake_head", ""), ("slump", "reaction")]
    assert stage.track("HipPitch").min() < -0.25 and np.ptp(stage.track("HeadYaw")) > 0.5


def test_motions_are_played_whole_one_after_another():
    stage = Stage()
    for name in ("wave", "big", "bow"):
        stage.animator.on_motion(Motion(name), stage.now)
    stage.run(7)
    assert stage.played == ["wave", "big", "bow"]
    waved = [state.pose for state in stage.states if state.verb == "wave"]
    assert waved == [key.pose for key in load_repertoire().gestures["wave"].keys]


@pytest.mark.parametrize(
    ("motion", "problem"),
    [
        (Motion("wvae"), "did you mean 'wave'"),
        (Motion(posture="wave"), "no posture 'wave'"),
        (Motion("point_at", target=Referent(id="ghost")), "needs a target"),
    ],
)
def test_a_motion_that_cannot_be_shown_is_refused(motion, problem):
    with pytest.raises(InputError, match=problem):
        Stage().animator.on_motion(motion, 0.0)


@pytest.mark.parametrize(("gestures", "gaze"), [(True, False), (False, True), (False, False)])
def test_gestures_and_gaze_have_a_switch_each(gestures, gaze):
    stage = Stage(gestures=gestures, gaze=gaze)
    stage.speaker = Person("p", (2.0, 1.0, 1.6))
    stage.know()
    stage.speak(wave=1)
    stage.run(2)
    assert (np.ptp(stage.track("RShoulderPitch")) > 0) == bool(stage.events) == gestures
    assert (stage.view()[0] > 0.3) == gaze


def test_after_the_clock_is_set_back_it_goes_on_from_where_it_is():
    stage = Stage()
    stage.now = 3600.0
    stage.world.advance(stage.now)
    stage.feel(Mood(), "joy")
    stage.animator.on_motion(Motion("wave"), stage.now)
    stage.run(1.0)
    joints, glad = stage.robot.joints, stage.robot.body.face
    stage.now = 5.0
    stage.update()
    assert stage.trajectories[-1].start == 5.0
    outset = stage.trajectories[-1].at(5.0)
    assert outset == pytest.approx({name: joints[name] for name in outset})
    assert stage.robot.body.face.expression != glad.expression
    stage.events.clear()
    stage.feel(Mood(), "fear")
    for stage.now in (5.0, 8.0):
        stage.update()
    assert [event.kind for event in stage.events] == ["reaction"]
