"""What a picture says of a thing that was not found in it."""

import itertools
import math
from enum import Enum

import numpy as np

from rapport.core.absence import Occluders
from rapport.core.things import Thing
from rapport.vision.objects.kinds import extent_of, usual_size
from rapport.vision.objects.view import PosedImage

_CORNERS = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))
_FLAT = 0.05  # m: anything lower is lost in its support, to a depth camera
_LOOSEST = 0.35  # m of error, past which no place is the thing's own
_SMALLEST = 10  # pixels


class PlaceEvidence(Enum):
    """What a picture shows at the place where a thing was."""

    UNSEEN = "out of the picture, hidden, or too far away"
    EMPTY = "the depth image shows that nothing is there"
    FILLED = "the depth image shows something there"
    SHOWN = "in the picture, and the depth image does not tell"


def place_of(
    thing: Thing, view: PosedImage, slip: float = 0.0, people: Occluders | None = None
) -> PlaceEvidence:
    """`slip` is how far odometry may have drifted, in m. `people` count only without depth."""
    size = np.array(extent_of(thing))
    pixels, depths = view.project(thing.position + _CORNERS * size)
    (left, top), (right, bottom) = pixels.min(axis=0), pixels.max(axis=0)
    if depths.min() < 0.15 or view.cuts((left, top, right, bottom), 0.02 * view.lens.width):
        return PlaceEvidence.UNSEEN
    if max(right - left, bottom - top) < _SMALLEST:
        return PlaceEvidence.UNSEEN
    if (cloud := view.cloud) is None:
        hidden = people and people.hide(thing, view.eye)
        return PlaceEvidence.UNSEEN if hidden else PlaceEvidence.SHOWN
    leeway = min(thing.position_error, _LOOSEST) + slip + 0.02 * float(depths.mean())
    shown = cloud.within([(left, top), (right, top), (right, bottom), (left, bottom)])
    readings = cloud.depth[shown & cloud.valid]
    if (readings < depths.min() - leeway - size.max() / 2).sum() > 0.25 * shown.sum():
        return PlaceEvidence.UNSEEN
    sized = thing.size or usual_size(thing.type)
    if not sized or size[2] < _FLAT or thing.position_error > _LOOSEST:
        return PlaceEvidence.SHOWN
    # Its foot is left out: there its support may show, which is not always known as one.
    low = thing.position - size / 2 - (leeway, leeway, -0.3 * size[2])
    high = thing.position + size / 2 + leeway
    near = np.abs(cloud.depth - depths.mean()) < math.dist(low, high)
    points = cloud.points[near & cloud.solid if size.max() < 0.45 else near]
    if ((points > low) & (points < high)).all(axis=1).sum() > 0.08 * shown.sum():
        return PlaceEvidence.FILLED
    return PlaceEvidence.EMPTY if len(readings) > 0.7 * shown.sum() else PlaceEvidence.SHOWN
