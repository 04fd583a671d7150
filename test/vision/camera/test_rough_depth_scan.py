"""Scans from depth as rough as a stereo camera's."""

import numpy as np
import pytest
from support.studio import LENS, camera_pose

from rapport.robot.wiring import Base
from rapport.sim.stereo_depth import as_stereo_depth
from rapport.vision.camera.depth_scan import scan_of
from rapport.vision.camera.views import Frame

CAMERA = camera_pose(tilt=0.4)
RAYS = (LENS.rays(np.stack(np.meshgrid(range(640), range(480)), -1)) @ CAMERA[:3, :3].T).T
GREY = np.full((480, 640, 3), 128, np.uint8)
FLOOR = (-50, -50, -1), (50, 50, 0)


def ranges(*boxes, limbs=()):
    depth = np.full((640, 480), np.inf)
    for corners in (FLOOR, *boxes):
        sides = (corners - CAMERA[:3, 3])[..., None, None] / RAYS
        enters, leaves = sides.min(axis=0).max(axis=0), sides.max(axis=0).min(axis=0)
        depth = np.where((enters > 0) & (enters < leaves), np.minimum(depth, enters), depth)
    frame = Frame(0, GREY, as_stereo_depth(depth.T.astype(np.float32)), LENS)
    base = Base(topic="cmd_vel", radius=0.3)
    return scan_of(frame, CAMERA, base, 1.2, lambda: np.reshape(limbs, (-1, 3))).ranges


@pytest.mark.parametrize(("start", "height"), [(0.3, 0.9), (0.1, 1.05)])
def test_the_smeared_outline_of_its_own_arm_is_no_obstacle(start, height):
    arm = (start, -0.15, height - 0.04), (start + 0.35, -0.07, height + 0.04)
    found = ranges(arm, limbs=np.linspace((start, -0.11, height), (start + 0.3, -0.11, height), 4))
    assert not np.isfinite(found[found > 0]).any()
    assert np.isposinf(found).mean() > 0.5


def test_a_thin_leg_is_seen_where_it_is():
    assert ranges(((1.0, -0.012, 0), (1.02, 0.012, 0.7))).min() == pytest.approx(1.0, abs=0.05)


def test_a_pole_that_is_partly_too_near_to_be_read_is_no_clear_way():
    found = ranges(((0.25, -0.05, 0), (0.3, 0.05, 2)))
    assert (found[len(found) // 2 - 3 : len(found) // 2 + 3] < 0.4).all()
