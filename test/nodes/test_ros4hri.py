"""The real ros4hri node with both directions on, and upstream's real messages."""

import json
import time

import hri_msgs.msg as hri
import pytest
import rclpy
from geometry_msgs.msg import TransformStamped
from hri_actions_msgs.msg import Intent
from sensor_msgs.msg import CameraInfo
from std_msgs.msg import Bool
from support.rig import Rig
from support.stick_figure import EYES, LENS, in_image, stick_figure
from tf2_msgs.msg import TFMessage

from rapport.core.bodies import Bodies, Body, Landmark, Pointing
from rapport.core.conversation import Engagement
from rapport.core.errors import SetupError
from rapport.core.motion import Face, Motion
from rapport.core.speech import Line, SpokenLine, Utterance
from rapport.core.statements import Clause, Reference, Statement
from rapport.core.tasks import Stop
from rapport.core.things import Referent
from rapport.hearing.spoken_words import evenly_timed
from rapport.nodes.ros4hri import Ros4hriNode
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import LATCHED
from rapport.vision.people.keypoints import LINKS

OURS = {Utterance: "utterance", Bodies: "bodies", Statement: "statement"}


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs = OURS | {SpokenLine: "voice/line", Face: "face", CameraInfo: "camera/camera_info"}
        inputs |= {Engagement: "engagement"}
        outputs = OURS | {Pointing: "pointing", Stop: "stop", Motion: "motion"}
        every = {"hri_inputs": "speech, bodies, intents, expression", "camera_pose": "0 0 1 0 0"}
        super().__init__(context, Ros4hriNode, inputs, outputs, every | parameters)
        for subscription in self.peer.subscriptions:
            if subscription.topic_name.startswith(self.space):
                self.until_published(subscription)

    def watch(self, kind, topic):
        got = []
        self.until_published(self.peer.create_subscription(kind, topic, got.append, 100))
        self.settle()
        return got

    def offer(self, kind, topic):
        publisher = self.peer.create_publisher(kind, topic, 100)
        return publisher.publish

    def repeat(self, act, condition):
        return self.until(lambda: (act(), self.settle(0.05), condition())[-1])

    def settle(self, seconds=0.3):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.executor.spin_once(0.02)

    def complained(self, words):
        return [event for event in self.saw("problem") if words in event.text]

    def follows(self, name):
        return any(f"/{name}/" in each.topic_name for each in self.node.subscriptions)


def test_it_explains_that_its_messages_are_missing(context, uninstall):
    uninstall("hri_msgs")
    with pytest.raises(SetupError, match="hri-msgs"):
        Ros4hriNode(context=context)


def test_engagement_goes_out_for_each_person_and_to_a_late_subscriber(start):
    lab, levels = start(), []
    listed = lab.watch(hri.IdsList, "/humans/persons/tracked")
    lab.send(Engagement(1.0, "sam", "engaged"))
    lab.send(Engagement(1.0, "\u660e", "engaging"))
    topic = "/humans/persons/rapport_sam/engagement_status"
    lab.until(lambda: listed and len(listed[-1].ids) == 2)
    lab.peer.create_subscription(hri.EngagementLevel, topic, levels.append, LATCHED)
    lab.until(lambda: levels)
    lab.send(Engagement(2.0, "sam", "unknown"))
    lab.until(lambda: len(levels) == 2 and "rapport_sam" not in listed[-1].ids)
    assert [each.level for each in levels] == [levels[0].ENGAGED, levels[0].UNKNOWN]


def test_a_labs_recogniser_is_heard_but_not_when_it_hears_the_robot(start):
    lab = start()
    sent_on = lab.watch(hri.LiveSpeech, "/humans/voices/rapport_voice/speech")
    speaking = lab.watch(Bool, "/robot_speaking")
    track = lab.offer(hri.IdsList, "/humans/voices/tracked")
    say = lab.offer(hri.LiveSpeech, "/humans/voices/anonymous_speaker/speech")
    lab.repeat(
        lambda: track(hri.IdsList(ids=["anonymous_speaker", "1 bad"])),
        lambda: lab.complained("left out"),
    )
    heard = lab.got["utterance"]
    lab.repeat(lambda: say(hri.LiveSpeech(incremental="stop")), lambda: lab.got["stop"])
    say(hri.LiveSpeech(final="stop now", confidence=0.8))
    lab.until(lambda: heard and not heard[-1].partial)
    assert (heard[-1].text, heard[-1].confidence, len(heard[-1].words)) == ("stop now", 0.8, 2)
    assert heard[-1].id == lab.got["stop"][-1].utterance_id

    now, count = time.time(), len(heard)
    lab.send(SpokenLine(now - 2.5, now + 0.5, Line("I will go to the red box now")))
    lab.until(lambda: speaking)
    say(hri.LiveSpeech(final="i will go to the red box"))
    lab.until(lambda: len(speaking) == 2)
    lab.send(Utterance("hello", "ours", words=evenly_timed("hello", 1, 2), language="fr"))
    lab.until(lambda: sent_on and len(heard) > count)
    assert [each.text for each in heard[count:]] == ["hello"]
    assert [each.final for each in sent_on] == ["hello"]
    assert [each.data for each in speaking] == [True, False]
    lab.repeat(lambda: track(hri.IdsList()), lambda: not lab.follows("anonymous_speaker"))


def test_a_labs_skeleton_becomes_a_body_that_points_and_leaves(start):
    lab = start()
    lists = lab.watch(hri.IdsList, "/humans/bodies/tracked")
    track = lab.offer(hri.IdsList, "/humans/bodies/tracked")
    publish = lab.offer(hri.Skeleton2D, "/humans/bodies/abc/skeleton2d")
    info = CameraInfo(width=LENS.width, height=LENS.height)
    info.k[[0, 4, 2, 5]] = LENS.fx, LENS.fy, LENS.cx, LENS.cy
    rows = in_image(stick_figure(pointing=True)).tolist()
    points = [hri.NormalizedPointOfInterest2D(x=x, y=y, c=c) for x, y, c in rows]

    def show():
        lab.send(info)
        track(hri.IdsList(ids=["abc"]))
        publish(hri.Skeleton2D(skeleton=points))

    pointing = lab.repeat(show, lambda: lab.got["pointing"])[0]
    assert pointing.body_id == "hri_abc" and pointing.direction[1] > 0.8
    (body,) = lab.until(lambda: lab.got["bodies"][-1].bodies)
    assert body.position == pytest.approx(EYES, abs=0.15)
    lab.repeat(lambda: track(hri.IdsList()), lambda: not lab.got["bodies"][-1].bodies)
    lab.until(lambda: not lab.got["pointing"][-1].ongoing and not lab.follows("abc"))
    assert not [each for each in lists if each.header.frame_id == "rapport"]


def test_a_skeleton_that_is_only_in_tf_points_too(start):
    lab = start()
    track = lab.offer(hri.IdsList, "/humans/bodies/tracked")
    publish, points, frames = lab.offer(TFMessage, "tf"), stick_figure(pointing=True), []
    for link, mark in LINKS.items():
        frames.append(frame := TransformStamped(child_frame_id=f"{link}_xyz"))
        frame.header.frame_id, frame.header.stamp = "odom", to_time(time.time())
        shift = frame.transform.translation
        shift.x, shift.y, shift.z = points[mark]

    def show():
        track(hri.IdsList(ids=["xyz"]))
        publish(TFMessage(transforms=frames))

    assert lab.repeat(show, lambda: lab.got["pointing"])[0].direction[1] > 0.8


def test_our_bodies_go_out_as_one_connected_tree_each_and_vanish(start):
    lab, points = start(), stick_figure()
    lists, trees = lab.watch(hri.IdsList, "/humans/bodies/tracked"), lab.watch(TFMessage, "tf")
    marks = tuple(Landmark(name, 0.4, 1.2, tuple(at), 0.9) for name, at in points.items())
    bodies = [Body(f"body_{n}", tuple(EYES), (-1, 0, 0), landmarks=marks) for n in (1, 2)]
    skeletons = []
    topic = "/humans/bodies/rapport_body_2/skeleton2d"
    lab.peer.create_subscription(hri.Skeleton2D, topic, skeletons.append, 1)
    for count in (1, 2):
        show = lambda count=count: lab.send(Bodies(5.0, tuple(bodies[:count])))  # noqa: E731
        lab.repeat(show, lambda count=count: trees and len(trees[-1].transforms) == 14 * count)
    wrist = lab.repeat(show, lambda: skeletons)[0].skeleton[hri.Skeleton2D.LEFT_WRIST]
    assert (wrist.x, wrist.y, wrist.c) == pytest.approx((0.4, 1.0, 0.9))
    parents = {each.child_frame_id: each.header.frame_id for each in trees[-1].transforms}
    assert set(parents.values()) - set(parents) == {"odom"}
    (wrist,) = (t for t in trees[-1].transforms if t.child_frame_id == "l_wrist_rapport_body_1")
    assert wrist.transform.translation.y == pytest.approx(0.21)  # to the person's own left
    assert ["rapport_body_1", "rapport_body_2"] in [sorted(each.ids) for each in lists]
    assert not lab.follows("rapport_body_1")
    lab.until(lambda: not lists[-1].ids)
    assert not [each for each in lab.node.publishers if "rapport_body" in each.topic_name]


def test_intents_and_expressions_go_both_ways_and_never_come_back(start):
    lab, kind = start(), Intent
    intents, want = lab.watch(kind, "/intents"), lab.offer(kind, "/intents")
    faces = lab.watch(hri.Expression, "/robot_face/expression")
    show = lab.offer(hri.Expression, "/robot_face/expression")
    cup = Reference("it", fit="sure", chosen=(Referent("object", "cup_3"),))
    lab.send(Statement(Utterance("take it", "u"), (Clause("order", act="take", object=cup),)))
    lab.send(Face("afraid"))
    lab.until(lambda: intents and faces)
    assert (intents[0].intent, json.loads(intents[0].data)["object"]) == (kind.GRAB_OBJECT, "cup_3")
    assert faces[0].expression == hri.Expression.SCARED

    lab.repeat(lambda: want(kind(intent=kind.STOP_ACTIVITY, data="{")), lambda: lab.got["stop"])
    want(kind(intent=kind.GREET))
    want(kind(intent=kind.MOVE_TO, data='{"goal": "kitchen_1"}'))
    want(kind(intent=kind.GRAB_OBJECT))
    lab.repeat(lambda: show(hri.Expression(expression="sad")), lambda: lab.got["motion"])
    lab.until(lambda: lab.complained("needs data such as"))
    lab.until(lambda: lab.got["utterance"] and len(lab.got["statement"]) == 2)
    lab.settle()
    assert [each.text for each in lab.got["utterance"]] == ["go to the kitchen"]
    assert all(each.mood.arousal < 0 for each in lab.got["motion"])
    assert sum("via" in each.data for each in intents) == 1


def test_ids_that_were_announced_once_before_it_began_are_followed_but_not_its_own(context, start):
    earlier = rclpy.create_node("earlier", context=context)
    try:
        for name in ("volatile", "rapport_voice"):
            earlier.create_publisher(hri.LiveSpeech, f"/humans/voices/{name}/speech", 10)
        voices = earlier.create_publisher(hri.IdsList, "/humans/voices/tracked", 1)
        voices.publish(hri.IdsList(ids=["volatile"]))
        for group in ("voices", "bodies"):
            latched = earlier.create_publisher(hri.IdsList, f"/humans/{group}/tracked", LATCHED)
            latched.publish(hri.IdsList(ids=[f"latched_{group}", "rapport_body_1"]))
        lab = start()
        lab.until(lambda: all(map(lab.follows, ("volatile", "latched_voices", "latched_bodies"))))
        assert not lab.follows("rapport_voice") and not lab.follows("rapport_body_1")
    finally:
        earlier.destroy_node()


def test_it_says_once_that_it_follows_nothing(start, monkeypatch):
    monkeypatch.setattr("rapport.ros.adapters.ros4hri.ids._LOOK", 0.05)
    lab = start()
    lab.until(lambda: lab.complained("nothing is followed on /humans/voices/*/speech"))
    lab.until(lambda: lab.complained("nothing is followed on /humans/bodies/*/skeleton2d"))
    lab.settle()
    assert len(lab.saw("problem")) == 2
