import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.views import Frame, registered, upright

COLOUR = Intrinsics(274.0, 275.0, 141.0, 106.0, 320, 240)


@pytest.mark.parametrize("size", [(320, 240), (1280, 720)])
def test_a_hand_before_a_wall_lands_where_the_colour_camera_sees_it(size):
    lens = Intrinsics.assumed(*size)
    move = np.eye(4)
    move[:3, 3] = -0.039, 0.044, -0.035  # between Pepper's two cameras
    hand = np.array([0.2, -0.1, 1.0])
    rays = lens.rays(np.stack(np.meshgrid(*map(np.arange, size)), axis=-1))
    depth = np.where(np.abs(rays - hand).max(axis=-1) < 0.04, 1.0, 3.0).astype(np.float32)

    seen = registered(depth, lens, COLOUR, move)
    view = COLOUR.resized(*seen.shape[::-1])
    rows, columns = np.nonzero(seen < 2)
    middle = view.rays([columns.mean(), rows.mean()]) * seen[rows, columns].mean()
    assert middle == pytest.approx(hand + move[:3, 3], abs=0.005)
    assert len(rows) == (np.ptp(rows) + 1) * (np.ptp(columns) + 1)  # the wall never shows through


@pytest.mark.parametrize("roll", [0, 30, 90, -90, 180])
def test_a_camera_on_its_side_gives_an_upright_image_of_the_same_world(roll):
    pose = FixedCamera((0, 0, 1.3), 0.4, 0.5).pose
    pose[:3, :3] = pose[:3, :3] @ Rotation.from_euler("z", roll, degrees=True).as_matrix()
    rgb = np.zeros((240, 320, 3), np.uint8)
    rgb[30, 250] = 255
    turned = upright(Frame(0.0, rgb, rgb[..., 0].astype(np.float32), COLOUR, pose, "eye"))

    ((row, column),) = np.argwhere(turned.rgb[..., 0])
    ray = turned.camera_pose[:3, :3] @ turned.intrinsics.rays([column, row])
    assert ray == pytest.approx(pose[:3, :3] @ COLOUR.rays([250, 30]))
    assert turned.depth[row, column] and turned.camera_pose[2, 1] < -0.7
