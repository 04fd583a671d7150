import math

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from rapport.core.geometry import unit3
from rapport.core.vectors import (
    cross_matrix,
    length,
    median,
    pose_matrix,
    rotation,
    rotation_about,
    unit,
)


@pytest.mark.parametrize("shape", [(3,), (2,), (5, 3), (4, 2, 3)])
def test_lengths_and_units_are_numpys_for_any_shape(shape):
    vectors = np.random.default_rng(0).normal(size=shape)
    norms = np.linalg.norm(vectors, axis=-1)
    assert length(vectors) == pytest.approx(norms)
    assert unit(vectors) == pytest.approx(vectors / norms[..., None])
    assert median(vectors) == pytest.approx(np.median(vectors, axis=0))


def test_a_zero_vector_has_no_direction():
    assert not unit(np.zeros(3)).any()
    assert not unit(np.zeros((2, 3))).any()
    assert unit3((0, 0, 0)) is unit3((math.inf, 0, 0)) is unit3((math.nan, 1, 0)) is None
    assert unit3((0, 3, 4)) == pytest.approx((0, 0.6, 0.8))


def test_the_matrices_follow_the_usual_conventions():
    angles = np.array([0.3, -0.7, 1.1])
    assert rotation(*angles) == pytest.approx(Rotation.from_euler("ZYX", angles).as_matrix())
    assert cross_matrix(angles) @ (1, 2, 3) == pytest.approx(np.cross(angles, (1, 2, 3)))
    assert rotation_about(angles) == pytest.approx(Rotation.from_rotvec(angles).as_matrix())
    pose = pose_matrix((1, 2, 3, 0.2, -0.4, 0.6, 2.0))
    assert pose[:3, :3] == pytest.approx(Rotation.from_quat((0.2, -0.4, 0.6, 2.0)).as_matrix())
    assert pose[:, 3].tolist() == [1, 2, 3, 1]
    assert (pose_matrix([0] * 7) == np.eye(4)).all()
