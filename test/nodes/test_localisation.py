import math
import time

import pytest
from nav_msgs.msg import Odometry
from support.frames import odom, tf
from support.rig import Rig
from tf2_msgs.msg import TFMessage

from rapport.core.geometry import FloorPose
from rapport.core.speech import Utterance
from rapport.core.things import Knowledge, Percepts, Thing
from rapport.ros.io.localisation import Localisation
from rapport.ros.io.transforms import STATIC, transform_tree
from rapport.ros.runtime.node import RapportNode

TURNED = FloorPose(10.0, 0.0, math.pi / 2)
CUP = Thing("cup", "cup", (1.0, 0.0, 0.7))


class Follower(RapportNode):
    def __init__(self, **options):
        super().__init__("follower", **options)
        self.poses, self.shifts, self.heard = [], [], []
        self.localisation = Localisation(self, self.on_pose)
        self.localisation.on_shift.append(lambda shift: self.shifts.append(shift.kind))
        self.publish = self.output("echo", Percepts)
        self.listen("percepts", Percepts, self.heard.append)
        self.listen("utterance", Utterance, self.heard.append)
        self.listen("knowledge", Knowledge, self.heard.append)

    def on_pose(self, pose, _):
        self.poses.append((self.localisation.frame, round(pose.x, 6), round(pose.y, 6)))
        self.publish(Percepts(0.0, ()))


@pytest.fixture
def start(context):
    rigs = []

    def make(**parameters):
        inputs = {Odometry: "odom", TFMessage: "tf", Percepts: "percepts"}
        inputs |= {Utterance: "utterance", Knowledge: "knowledge"}
        rigs.append(Rig(context, Follower, inputs, {Percepts: "echo"}, parameters))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.close()


def test_it_is_in_map_from_the_first_pose_and_says_so(start):
    lab = start(lockstep=True)
    lab.turn(1.0, Percepts(1.0, (CUP,), frame="map"), tf(1.0, TURNED), odom(1.0, 2.0))
    assert lab.node.poses == [("map", 10.0, 2.0)]
    assert lab.node.heard == [Percepts(1.0, (CUP,))]
    assert lab.got["echo"][0].frame == "map" and not lab.saw("problem")
    lab.turn(2.0, odom(2.0, 2.2), tf(2.0, FloorPose(10.1, 0.0, math.pi / 2)))
    assert lab.node.poses[-1] == ("map", 10.1, 2.2) and lab.node.shifts == ["map"]


def test_a_task_after_a_long_rest_finds_the_simulators_map(start):
    lab = start(lockstep=True)
    lab.turn(1.0, tf(1.0, TURNED), odom(1.0))
    lab.turn(60.0, Utterance("now"))
    lab.node.localisation.refresh()
    assert lab.node.shifts == ["map"]


def test_inputs_follow_a_map_that_comes_late_and_ceases(start):
    lab = start(lockstep=True)
    lab.turn(1.0, odom(1.0), tf(1.0, TURNED, "world"), tf(1.0, TURNED, child="dock"))
    lab.turn(2.0, Knowledge(2.0, (CUP,), frame="odom"))
    lab.turn(3.0, Utterance("stop", direction=(1.0, 0.0, 0.0), frame="map"))
    assert lab.got["echo"][0].frame == "odom" and lab.node.heard[-1] == Utterance("stop")
    lab.turn(4.0, tf(4.0, TURNED), odom(4.0))
    assert lab.node.heard[-1].things[0].position == pytest.approx((10.0, 1.0, 0.7))
    lab.turn(20.0, odom(20.0))
    lab.turn(21.0, Percepts(21.0, (Thing("box", "box", (10.0, 3.0, 0.0)),), frame="map"))
    assert lab.node.shifts == ["map", "odom"] and lab.node.poses[-1] == ("odom", 0.0, 0.0)
    assert lab.node.heard[-1].things[0].position == pytest.approx((3.0, 0.0, 0.0))


def test_a_map_that_nothing_places_and_a_broken_transform_are_reported(start):
    lab = start(lockstep=True)
    lab.turn(1.0, odom(1.0), Percepts(1.0, (CUP,), frame="map"))
    lab.turn(4.0, Percepts(4.0, (CUP,), frame="map"), tf(4.0, FloorPose(math.nan, 0.0, 0.0)))
    lab.turn(5.0, odom(5.0))
    first, second = lab.saw("problem")
    assert "start the localiser" in first.text and "must be finite" in second.text
    assert not lab.node.heard and lab.node.localisation.frame == "odom"


def test_the_transform_is_found_in_a_flood_in_real_time(start):
    lab = start()

    def flood():
        for child in ("odom", *(f"link_{n}" for n in range(40))):
            lab.send(tf(time.time(), TURNED, "map" if child == "odom" else "base_link", child))
        lab.send(odom(time.time(), 2.0))

    lab.until(lambda: flood() or ("map", 10.0, 2.0) in lab.node.poses)
    assert lab.node.localisation.world.reading.source


def test_the_buffer_interpolates_holds_its_last_and_follows_a_clock_that_is_set_back():
    """Through tf2 where that is installed."""
    tree = transform_tree()

    def x_at(stamp):
        return dict(tree.ancestors("eye", stamp))["base"][0, 3]

    tree.add("head", "eye", None, (1, 0, 0, 0, 0, 0, 2))
    for stamp, x in ((100.0, 0), (100.2, 2)):
        tree.add("/base", "head", stamp, (x, 0, 0, 0, 0, 0, 1))
    assert [x_at(each) for each in (100.1, 105.0, None)] == pytest.approx([2, 3, 3])
    tree.add("base", "head", 1.0, (5, 0, 0, 0, 0, 0, 1))
    assert x_at(1.0) == x_at(None) == 6


def test_a_static_map_is_no_localiser_and_a_new_publisher_of_odometry_is_a_reset(context):
    lab = Rig(context, Follower, {}, {}, {"profile": "pepper"})
    lab.peer.create_publisher(TFMessage, "/tf_static", STATIC).publish(tf(0.0, TURNED))
    node = lab.node

    def switch_on(shifts):
        base = lab.peer.create_publisher(Odometry, "/odom", 1)
        lab.until(lambda: node.count_publishers("/odom") == base.get_subscription_count() == 1)
        lab.until(lambda: base.publish(odom(time.time())) or (node.poses and node.shifts == shifts))
        lab.peer.destroy_publisher(base)

    switch_on(["map"])
    heard_at = time.time()
    lab.until(lambda: time.time() > heard_at + 2.5)  # the silence of a restart
    switch_on(["map", "reset"])
    assert not node.localisation.world.localised
    lab.close()
