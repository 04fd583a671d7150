import math
import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from support.simulated_robot import Robot, thing

from rapport.core.files import read_text
from rapport.core.paths import config_path
from rapport.sim.cameras import FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.frustum import Frustum


def head_view(robot):
    with closing(Cameras(robot.world)) as cameras:
        return cameras.head(robot.own)


def test_a_pixel_and_its_depth_lead_back_to_the_thing():
    robot = Robot(thing("block", (0.5, -1.5, 0.6), colour=[255, 0, 255], size=(0.05, 0.05, 0.05)))
    robot.succeed("look", target=(0.9, -1.5, 0.9))
    rgb, depth = head_view(robot)
    assert (rgb.shape, rgb.dtype, depth.dtype) == ((HEIGHT, WIDTH, 3), np.uint8, np.float32)
    rows, columns = np.nonzero((rgb[..., 0] > 100) & (rgb[..., 1] < 50) & (rgb[..., 2] > 100))
    ray = np.array([columns.mean() - WIDTH / 2, rows.mean() - HEIGHT / 2, FOCAL_LENGTH])
    point = ray / FOCAL_LENGTH * depth[rows, columns].mean()
    camera = robot.kinematics.link_pose(
        robot.own.body.description.camera, robot.own.joints, robot.own.base
    )
    assert math.dist(camera[:3, :3] @ point + camera[:3, 3], (0.5, -1.5, 0.6)) < 0.04


def test_what_it_carries_does_not_hide_the_person():
    robot = Robot(thing("crate", (-1.0, 0.5, 0.5), size=(0.4, 0.4, 1.0)))
    robot.succeed("take", "crate")
    robot.succeed("attend", target="person", amount=2.0)
    _, depth = head_view(robot)
    assert np.nanmin(depth) > 1.5
    assert depth[HEIGHT // 2, WIDTH // 2] == pytest.approx(robot.distance_to(2.2, 0) - 0.2, abs=0.1)


def test_the_view_key_changes_with_the_picture():
    robot = Robot(thing("lamp", (1.5, 0.6, 0.9)), thing("can", (1.5, -0.6, 0.9), states="smoking"))
    world = robot.world
    changes = [
        (lambda: world.advance(5.0), False),
        (lambda: world.set_states("lamp", ["on"]), True),
        (lambda: world.set_states("can", ["electrified"]), True),
        (lambda: world.room.place_person(replace(world.person, posture="cheering")), True),
    ]
    with closing(Cameras(world)) as cameras:
        for change, shows in changes:
            key, picture = robot.own.view_key(), cameras.head(robot.own)[0]
            cameras.overview()
            change()
            assert (
                (robot.own.view_key() != key)
                == (cameras.head(robot.own)[0] != picture).any()
                == shows
            )


def test_every_shape_can_be_drawn_at_any_size():
    lines = read_text(config_path("shapes.yaml")).partition("\nshapes:")[2].splitlines()
    types = [line.strip(" :") for line in lines if line.endswith(":") and line[2] != " "]
    sizes = [None, (0, 0, 0), (3, 0, 0.1)]
    objects = [
        thing(f"{type}{size}", (n % 6, n // 6 + 1, 0.5), type, size=size, states=["on", "open"])
        for n, type in enumerate(types)
        for size in sizes
    ]
    assert "rocket" in types
    with closing(Cameras(Robot(*objects).world)) as cameras:
        assert cameras.overview().shape == (540, 960, 3)


def test_a_missing_renderer_names_the_packages():
    script = "from rapport.sim.opengl import open_context; open_context(8, 8)"
    no_drivers = {"MUJOCO_GL": "egl", "__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull}
    run = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | no_drivers, capture_output=True, text=True
    )
    assert "SetupError" in run.stderr and "apt install" in run.stderr


def test_leaving_out_what_is_out_of_view_changes_no_pixel(monkeypatch):
    robot = Robot(thing("table", (0.3, 1.5, 0.35), size=(2.0, 0.7, 0.7)))
    world = robot.world
    world.room.place_person(replace(world.person, point_at=(2.0, 3.0, 1.2), raised=1.0))

    def pictures(cameras):
        for yaw in (-0.9, -0.7, 0.7, 0.85, 1.0, 2.7):  # the person and the table leave the picture
            robot.own.body.base = replace(robot.own.base, yaw=yaw)
            yield cameras.head(robot.own)[0]

    with closing(Cameras(world)) as cameras:
        culled = list(pictures(cameras))
        monkeypatch.setattr(Frustum, "excludes_all", lambda *_: False)
        monkeypatch.setattr(Frustum, "excludes_each", lambda *_: False)
        assert np.array_equal(culled, list(pictures(cameras)))
