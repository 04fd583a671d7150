"""Renders the simulated person for a camera, in a plain room. For tests and benchmarks."""

import math
import os

os.environ.setdefault("MUJOCO_GL", "egl")

import mujoco
import numpy as np

from rapport.sim.figure import PersonPose, skeleton_of
from rapport.sim.figure_shapes import draw_skeleton
from rapport.sim.stereo_depth import as_stereo_depth
from rapport.vision.camera.intrinsics import Intrinsics

WIDTH, HEIGHT, FIELD_OF_VIEW = 640, 480, 60
FOCAL = HEIGHT / 2 / math.tan(math.radians(FIELD_OF_VIEW / 2))
LENS = Intrinsics(FOCAL, FOCAL, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, WIDTH, HEIGHT)
ROOM = f"""
<mujoco>
  <visual>
    <global fovy="{FIELD_OF_VIEW}"/>
    <quality offsamples="0" shadowsize="0" numslices="16" numstacks="10"/>
    <headlight ambient=".4 .4 .4" diffuse=".35 .35 .35" specular="0 0 0"/>
  </visual>
  <statistic extent="5"/>
  <worldbody>
    <light directional="true" dir=".3 .2 -1" diffuse=".4 .4 .4" castshadow="false"/>
    <geom type="plane" size="8 8 1" rgba=".78 .74 .68 1"/>
    <geom type="box" pos="7 0 3" size=".1 8 4" rgba=".92 .92 .9 1"/>
    <geom type="box" pos="-4 0 3" size=".1 8 4" rgba=".92 .92 .9 1"/>
    <geom type="box" pos="0 5 3" size="8 .1 4" rgba=".88 .9 .92 1"/>
    <geom type="box" pos="0 -5 3" size="8 .1 4" rgba=".88 .9 .92 1"/>
    <camera name="eye" fovy="{FIELD_OF_VIEW}"/>
  </worldbody>
</mujoco>
"""


def camera_pose(x=0.0, y=0.0, yaw=0.0, height=1.2, tilt=0.0):
    """World from optical; a positive `tilt` looks down."""
    ahead = np.array([math.cos(yaw), math.sin(yaw), -math.tan(tilt)]) * math.cos(tilt)
    right = np.array([math.sin(yaw), -math.cos(yaw), 0.0])
    pose = np.eye(4)
    pose[:3] = np.column_stack([right, np.cross(ahead, right), ahead, (x, y, height)])
    return pose


class Studio:
    def __init__(self):
        self._model = mujoco.MjModel.from_xml_string(ROOM)
        self._data = mujoco.MjData(self._model)
        mujoco.mj_forward(self._model, self._data)
        self._renderer = mujoco.Renderer(self._model, HEIGHT, WIDTH)

    def render(self, people, camera=None, exact=False, seed=0):
        """Colour and depth, of None, a `PersonPose`, a `Skeleton`, or a list of them.

        Unless `exact`, the depth is a stereo camera's, with the errors of that `seed`.
        """
        camera = camera_pose() if camera is None else camera
        self._data.cam_xpos[0] = camera[:3, 3]
        self._data.cam_xmat[0] = (camera[:3, :3] * (1, -1, -1)).flatten()
        self._renderer.update_scene(self._data, "eye")
        for each in people if isinstance(people, list) else [people] * bool(people):
            skeleton = skeleton_of(each) if isinstance(each, PersonPose) else each
            draw_skeleton(self._renderer.scene, skeleton)
        rgb = self._renderer.render()
        self._renderer.enable_depth_rendering()
        depth = self._renderer.render()
        self._renderer.disable_depth_rendering()
        return rgb, depth if exact else as_stereo_depth(depth, seed)

    def close(self):
        self._renderer.close()


def error_degrees(origin, direction, target):
    wanted = np.subtract(target, origin)
    return math.degrees(math.acos(min(1, wanted @ direction / np.linalg.norm(wanted))))


def in_cone(pointing, target):
    """Whether the target is in the 90% cone (chi-squared, two degrees of freedom)."""
    wanted = np.subtract(target, pointing.origin)
    across = wanted - (wanted @ pointing.direction) * np.array(pointing.direction)
    angle = math.radians(error_degrees(pointing.origin, pointing.direction, target))
    miss = angle * across / np.linalg.norm(across)
    return miss @ np.linalg.pinv(np.reshape(pointing.covariance, (3, 3)), 1e-6) @ miss < 4.605
