"""Pairs sightings with tracks, one to one, at the least total cost."""

from rapport.core.vectors import Array


def assign(costs: Array, limit: float) -> dict[int, int]:
    """The column of each row that gets one. A pair that costs `limit` or more is none."""
    best = {row: int(each.argmin()) for row, each in enumerate(costs) if (each < limit).any()}
    if len(set(best.values())) == len(best):
        return best
    from scipy.optimize import linear_sum_assignment  # 20 MB, and only rivals need it

    pairs = zip(*linear_sum_assignment(costs.clip(max=limit)), strict=True)
    return {int(row): int(column) for row, column in pairs if costs[row, column] < limit}
