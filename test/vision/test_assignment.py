import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from rapport.vision.assignment import assign


@pytest.mark.parametrize("shape", [(0, 0), (2, 0), (0, 2), (1, 3), (3, 1), (2, 4), (4, 3)])
def test_the_short_cut_gives_the_best_pairs(shape):
    for costs in np.random.default_rng(0).uniform(0, 2, (50, *shape)):
        best = zip(*linear_sum_assignment(costs.clip(max=1)), strict=True)
        assert assign(costs, 1) == {row: column for row, column in best if costs[row, column] < 1}
