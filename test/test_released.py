"""What the manual of release 5725162 shows still works, and what that release stored still opens.

The examples stand here as they were printed, imports included. Do not adapt them to the code.
"""

import inspect
import json
import os
import shutil
from contextlib import closing
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest
from support.commands import events_of, run, thorough, without_images


def test_the_affect_example():
    from rapport.affect.engine import Affect
    from rapport.core.feelings import Incident

    robot = Affect("friendly")
    robot.feel(Incident("state", agent="ada", object="clip", states=("electrified",)), now=0)
    felt = robot.feel(Incident("harm", object="clip"), now=5)
    named = [(emotion.name, emotion.about) for emotion in felt]
    assert named == [("distress", "clip"), ("reproach", "ada"), ("anger", "ada")]

    state = robot.state(now=35)
    assert (state.mood.octant, round(state.relationship("ada").liking, 2)) == ("hostile", -0.25)
    attitudes = [(a.name, round(a.value, 1)) for a in state.attitudes_to("cable", ("electrified",))]
    assert attitudes == [("electrified", -0.8)]


def test_the_other_calls_of_affect(tmp_path):
    from rapport.affect.engine import Affect
    from rapport.affect.keeping import feelings_store
    from rapport.core.feelings import Forget, Incident
    from rapport.core.paths import config_path
    from rapport.core.things import Thing

    robot = Affect(appraisal=config_path("appraisal.yaml"), emotions=config_path("emotions.yaml"))
    robot.observe(things=[Thing("clip", "clip", (1, 0, 1), states=("electrified",))], now=0)
    robot.feel(incident=Incident("harm", agent="ada", object="clip"), now=1)
    robot.become(personality="lazy", now=2)
    robot.skip_to(now=1e6)
    feelings_store(tmp_path).save(robot.memories(now=1e6))

    again = Affect(personality="friendly", memories=feelings_store(folder=tmp_path).load())
    assert again.state(now=0).attitudes_to("cable", ("electrified",))
    assert again.state(now=0).relationships
    again.forget(request=Forget(person="ada"), now=0)
    assert not again.state(now=0).relationships


def test_the_motion_example():
    from rapport.core.feelings import Mood
    from rapport.expression.faces import load_faces
    from rapport.expression.repertoire import load_repertoire
    from rapport.robot.profile import load_profile
    from rapport.sim.portrait import Portrait

    mood = Mood(pleasure=0.6, arousal=0.5, dominance=0.2)
    frames = load_repertoire().graph.frames("wave", mood, side="left")
    path = load_profile("pepper").to_joint_path(frame.body for frame in frames)
    with Portrait() as portrait:
        rgb = portrait.render(path[0], load_faces().of_mood(mood))
    assert rgb.shape[2] == 3 and rgb.std() > 0

    graph = load_repertoire().graph
    first, *_, last = graph.poses
    assert type(graph).__name__ == "PoseGraph" and graph.path(first, last)[-1] == last


def test_the_simulator_example():
    from rapport.core.paths import config_path
    from rapport.core.scene import load_scene
    from rapport.core.tasks import Task
    from rapport.core.things import Referent
    from rapport.sim.world import World

    world = World(load_scene(config_path("scenes", "rocket.yaml")))
    nozzle = world.things["nozzle"]
    (robot,) = world.robots
    robot.start(Task("take", object=Referent("object", nozzle.id, nozzle.position)))
    world.advance(now=20.0)
    assert (robot.take_outcome().status, world.things["nozzle"].held_by) == ("done", "self")


@pytest.fixture(scope="module")
def views():
    """The simulated robot's colour and depth images of its person, and the overview."""
    from rapport.core.scene import Scene
    from rapport.sim.cameras import Cameras
    from rapport.sim.world import World

    world = World(Scene())
    with closing(Cameras(world)) as cameras:
        return *cameras.head(world.robots[0]), cameras.overview()


def test_the_pointing_and_posture_examples(views):
    from rapport.posture.reader import BodyReader
    from rapport.posture.self_model import SelfModel
    from rapport.robot.profile import load_profile
    from rapport.vision.watcher import Frame, Intrinsics, Watcher

    stamp, (rgb, depth, _) = 1.0, views
    height, width = depth.shape
    intrinsics = Intrinsics(0.7 * width, 0.7 * width, width / 2, height / 2, width, height)
    camera_pose = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 1.2], [0, 0, 0, 1]])

    watcher = Watcher()
    bodies, pointings = watcher.see(Frame(stamp, rgb, depth, intrinsics, camera_pose))
    still, _ = watcher.see_still(Frame(stamp=stamp, rgb=rgb))
    watcher.close()
    (body,) = bodies.bodies
    assert len(still.bodies) == 1 and not pointings

    reader = BodyReader(SelfModel.practised())
    affect = reader.see_body(body, bodies.stamp, bodies.frame)
    overall = reader.summary()
    assert -1 <= affect.pleasure <= 1 and -1 <= overall.pleasure <= 1

    profile, angles = load_profile("pepper"), {"HeadPitch": 0.4, "HipPitch": -0.3}
    affect = BodyReader(SelfModel.practised()).see_joints(profile, angles, stamp)
    assert type(affect) is type(overall)


def test_a_video_of_the_cameras(views, tmp_path):
    import av

    from rapport.core.speech import Audio
    from rapport.sim.video import VideoRecorder

    head, _, overview = views
    recorder = VideoRecorder(tmp_path / "run.mp4")
    recorder.caption(0.0, "person", "take the clip")
    recorder.add_frame(0.0, overview, head)
    recorder.add_sound(0.0, Audio(0.0, 16_000, np.zeros(1600, np.float32)))
    recorder.close()
    with av.open(str(tmp_path / "run.mp4")) as video:
        assert {stream.codec_context.name for stream in video.streams} == {"h264", "aac"}


def test_a_person_is_drawn_into_a_mujoco_scene():
    import mujoco

    from rapport.sim.figure import PersonPose, draw_person

    scene = mujoco.MjvScene(mujoco.MjModel.from_xml_string("<mujoco/>"), maxgeom=1000)
    draw_person(scene, PersonPose(point_at=(1, 1, 1), raised=1, posture="cheering", seated=True))
    assert scene.ngeom > 10


def test_a_rehearsal_joins_the_animator_to_the_simulated_robot():
    from rapport.core.motion import ChosenGesture
    from rapport.core.speech import Word
    from rapport.expression.animator import Animator
    from rapport.sim.rehearsal import Rehearsal

    rehearsal = Rehearsal()
    rehearsal.say([Word("hello", 0.5, 1.0)], [ChosenGesture("wave", 0)])
    rehearsal.run(2.0)
    assert isinstance(rehearsal.animator, Animator)
    assert [event.name for event in rehearsal.events] == ["wave"]


def test_the_speech_and_voice_examples():
    from rapport.core.feelings import Mood
    from rapport.expression.prosody import pace_of
    from rapport.expression.voice import Voice
    from rapport.hearing.engines import open_engine
    from rapport.hearing.listener import Listener

    audio, words = Voice("en_US-john-medium").speak("On my way.", pace=pace_of(Mood(arousal=0.8)))
    assert len(words) == 3

    audio, words = Voice("en_US-john-medium").speak("take the orange clip")
    listener = Listener(open_engine("whisper"))
    listener.expect(["orange clip", "red pole"])
    assert "orange clip" in listener.hear_recording(audio)[0].text.lower()

    streamed = listener.feed(audio, partials=True)
    streamed += listener.flush(now=listener.wake_at or 0.0)
    assert "orange clip" in streamed[-1].text.lower()


def test_an_engine_of_your_own_needs_three_methods():
    from rapport.core.speech import Transcript
    from rapport.expression.voice import Voice
    from rapport.hearing.listener import Listener
    from rapport.hearing.recogniser import Recogniser, Recognition

    class OneSentence(Recogniser, Recognition):
        def begin(self, language, vocabulary):
            return self

        def add(self, samples):
            return ""

        def result(self):
            return [Transcript("take the clip")]

    audio, _ = Voice("en_US-john-medium").speak("take the clip")
    assert Listener(OneSentence()).hear_recording(audio)[0].text == "take the clip"


@pytest.mark.parametrize(
    "call",
    [
        'Robot(namespace="", timeout=20)',
        "Robot.simulated(scene=None)",
        'Robot.say(text, markup=False, language="", wait=True)',
        'Robot.order(text, point=(), language="", timeout=120)',
        "Robot.answer(text, point=(), timeout=120)",
        'Robot.begin(text, point=(), language="")',
        "Robot.stop(timeout=5)",
        "Robot.subscribe(callback, *names)",
        "Robot.close()",
        "Order.wait(timeout)",
    ],
)
def test_a_call_of_the_script_facade_keeps_its_arguments_and_defaults(call):
    import rapport

    name, _, arguments = call.partition("(")
    shown = inspect.signature(eval(f"lambda {arguments[:-1]}: None")).parameters
    actual = dict(inspect.signature(attrgetter(name)(rapport)).parameters)
    actual.pop("self", None)
    assert list(actual)[: len(shown)] == list(shown)
    for key, parameter in shown.items():
        assert parameter.default in (parameter.empty, actual[key].default), key


def test_the_other_names_of_the_script_facade():
    from rapport import InputError, Order, Result, Robot, RobotError

    options = {"personality", "language", "memory", "params", "namespace", "verbose", "timeout"}
    assert {*options, "join"} <= set(inspect.signature(Robot.simulated).parameters)
    assert {"mood", "feelings", "things"} <= set(dir(Robot)) and "finished" in dir(Order)
    fields = {"status", "reply", "understood", "did", "events"}
    assert fields <= {*inspect.signature(Result).parameters, *dir(Result)}
    assert issubclass(InputError, Exception) and issubclass(RobotError, Exception)


@thorough("a robot fetches a clip in real time")
def test_the_script_example(tmp_path, monkeypatch):
    from rapport import Robot
    from rapport.core.paths import config_path

    monkeypatch.setenv("ROS_LOG_DIR", str(tmp_path))
    # Fast DDS reads its profile once, and the other tests of this process need this one.
    monkeypatch.setenv("FASTRTPS_DEFAULT_PROFILES_FILE", str(config_path("local_only.xml")))
    with Robot.simulated() as robot:
        robot.say("{wave} Hello!", markup=True)
        result = robot.order("bring me the clip")
        if result.status == "question":
            result = robot.answer("the orange one")
        assert result.status == "done" and result.reply and robot.mood.octant


@pytest.fixture
def stored():
    """The folder in which the release stored `memory/`, `bag/` and `gestures/`."""
    folder = os.environ.get("RAPPORT_RELEASED", "")
    if not (folder and Path(folder).is_dir()):
        pytest.skip("needs RAPPORT_RELEASED: a folder with a release's memory/, bag/ and gestures/")
    return Path(folder)


def test_a_stored_memory_is_recalled(stored, tmp_path):
    memory = shutil.copytree(stored / "memory", tmp_path / "memory", copy_function=shutil.copyfile)
    memory.chmod(0o700)
    scenario = tmp_path / "again.yaml"
    scenario.write_text("""
        scene:
          objects:
            - {id: clip, type: clip, colour: orange, position: [0.8, 0.6, 0.7], states: electrified}
            - {id: mug, type: mug, colour: blue, position: [1.0, -0.8, 0.75]}
        script: [say: look at Rex, say: take the clip]
        """)
    options = "--json", "--memory", memory, *without_images(tmp_path)
    events = events_of(run("play", *options, scenario))
    assert [(e["act"], e["object"]) for e in events if e["event"] == "did"] == [("look", "mug")]
    assert "refusal" in [e["kind"] for e in events if e["event"] == "said"]
    visible = {path.name for path in memory.iterdir() if path.suffix != ".lock"}
    assert visible == {"feelings.json", "past.json", "poses.json", "things.json"}  # none set aside
    assert run("forget", "Sam", "--memory", memory).stdout == "Forgot Sam.\n"


def test_a_stored_bag_is_reported(stored, tmp_path):
    result = run("report", stored / "bag", "--out", tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "understood" in (tmp_path / "bag-events.csv").read_text()
    assert (tmp_path / "bag-timeline.png").read_bytes().startswith(b"\x89PNG")


def test_a_stored_bag_is_replayed_to_the_same_decisions(stored):
    *events, comparison = events_of(run("replay", "--json", stored / "bag"))
    assert comparison["event"] == "compared" and not comparison["differences"]
    assert {"understood", "said", "felt"} <= {event["event"] for event in events}


def test_a_stored_gesture_model_chooses(stored):
    result = run("gesture", "--json", "--model", stored / "gestures", "This dinosaur was enormous.")
    assert result.returncode == 0, result.stderr
    assert ("big", 3) in [(g["name"], g["word"]) for g in json.loads(result.stdout)["gestures"]]
