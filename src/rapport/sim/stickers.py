"""A thing's printed tag, as flat boxes on its four sides and its top. A texture would cost more."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from rapport.core.errors import InputError
from rapport.core.scene import ObjectEntry
from rapport.core.vectors import Array

_LAYER = 0.0006  # m
_UP = (0, 0, 1)
_FACES = (  # the normal, and which way is up on the tag
    ((1, 0, 0), _UP),
    ((-1, 0, 0), _UP),
    ((0, 1, 0), _UP),
    ((0, -1, 0), _UP),
    (_UP, (1, 0, 0)),
)


def sticker_patches(entry: ObjectEntry, size: Array) -> Iterator[dict[str, Any]]:
    """Settings of MuJoCo boxes. Faces that are too small get none, unless all of them are."""
    from rapport.vision.objects import tags  # OpenCV is slow to load, and few scenes have tags

    if (number := entry.tag or 0) >= tags.tag_count():
        drawn = f"the simulator draws {tags.FAMILY} tags, 0 to {tags.tag_count() - 1}"
        raise InputError(f"'{entry.id}' has tag {number}, but {drawn}; choose one of those")
    cells = tags.tag_cells(number)
    count, cell = len(cells), entry.tag_size / len(cells)
    room = [float(np.delete(size, np.flatnonzero(normal)).min()) for normal, _ in _FACES]
    needed = min(entry.tag_size + 2 * cell, max(room))
    for (normal, up), fits in zip(_FACES, room, strict=True):
        if fits < needed:
            continue
        axes = np.array([np.cross(up, normal), up, normal], dtype=float)
        face = axes[2] * size / 2
        yield _patch(axes, face, (0, 0, 1), ((count + 2) * cell,) * 2, 0.95)
        for row, line in enumerate(cells):
            for white, run in itertools.groupby(range(count), key=line.__getitem__):
                if not white:
                    columns = list(run)
                    x, y = float(np.mean(columns)) - (count - 1) / 2, (count - 1) / 2 - row
                    extent = len(columns) * cell, cell
                    yield _patch(axes, face, (x * cell, y * cell, 2), extent, 0.03)


def _patch(
    axes: Array, face: Array, at: tuple[float, float, int], extent: tuple[float, ...], grey: float
) -> dict[str, Any]:
    x, y, layer = at
    return {
        "pos": face + np.array([x, y, layer * _LAYER]) @ axes,
        "size": np.abs(np.array([*extent, _LAYER]) @ axes) / 2,
        "rgba": (grey, grey, grey, 1),
    }
