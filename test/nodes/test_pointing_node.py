"""The real pointing node, fed by a camera over ROS."""

import sys
import time
from contextlib import closing

import pytest
from sensor_msgs.msg import Image
from support.rig import Rig
from support.studio import PersonPose, Studio

from rapport.core.bodies import Bodies, Pointing
from rapport.core.errors import SetupError
from rapport.nodes.pointing import PointingNode
from rapport.ros.runtime.messages import to_time


class Lab(Rig):
    def __init__(self, context, parameters):
        outputs = {Bodies: "bodies", Pointing: "pointing"}
        super().__init__(context, PointingNode, {Image: "camera/image_raw"}, outputs, parameters)
        ours = (s for s in self.peer.subscriptions if s.topic_name.startswith(self.space))
        for subscription in ours:
            self.until_published(subscription)

    def show(self, rgb, stamp, encoding="rgb8"):
        height, width, _ = rgb.shape
        image = Image(height=height, width=width, step=3 * width, encoding=encoding)
        image.header.stamp, image.header.frame_id = to_time(stamp), "eye"
        image.data.frombytes(rgb.tobytes())
        self.send(image)

    def show_until_seen(self, rgb, stamp):
        """A best-effort link may lose an image."""

        def seen():
            if any(each.stamp == stamp for each in self.got["bodies"]):
                return True
            self.show(rgb, stamp)
            return False

        self.until(seen)


@pytest.fixture(scope="module")
def picture():
    with closing(Studio()) as studio:
        return studio.render(PersonPose(point_at=(1.8, 1.3, 0.7), raised=1.0))[0][::2, ::2]


@pytest.mark.parametrize("reliable", [False, True])
def test_images_that_come_while_it_is_busy_are_dropped_but_for_the_newest(start, picture, reliable):
    lab = start(reliable_images=reliable, best_effort_images=not reliable)
    lab.show_until_seen(picture, 1.0)
    for index in range(20):  # the node does not run meanwhile, as if it were on a slow frame
        lab.show(picture, 10.0 + index)
        time.sleep(0.01)
    time.sleep(0.2)
    lab.until(lambda: lab.got["bodies"][-1].stamp >= 10)
    lab.show_until_seen(picture, 100.0)
    (stamp,) = (each.stamp for each in lab.got["bodies"] if 10 <= each.stamp < 100)
    assert stamp > 25


def test_a_bad_image_is_reported_and_a_pointing_still_follows(start, picture):
    lab = start(reliable_images=True)
    lab.collect(Pointing, "pointing/tentative")
    lab.until_published(list(lab.peer.subscriptions)[-1])
    lab.show(picture, 0.5, encoding="bayer_rggb8")
    assert "bayer_rggb8" in lab.until(lambda: lab.saw("problem"))[0].text
    for stamp in (1.0, 1.25, 1.5):
        lab.show_until_seen(picture, stamp)
    pointing = lab.until(lambda: lab.got["pointing"])[0]
    assert (pointing.body_id, pointing.frame) == (lab.got["bodies"][-1].bodies[0].id, "eye")
    assert pointing.ongoing and pointing.direction[0] < -0.6
    tentative = lab.until(lambda: lab.got["pointing/tentative"])[0]
    assert tentative.stamp < pointing.stamp and tentative.confidence < pointing.confidence


def test_a_mediapipe_without_its_graphs_is_one_line_that_names_the_version(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "mediapipe.python.solution_base", None)
    with pytest.raises(SetupError, match=r"^MediaPipe.*install mediapipe==0\.10\.21$"):
        start()
