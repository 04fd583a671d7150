"""Scenes and shorthands for the tests of grounding."""

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.things import Thing

SHOULDER = (0.0, 0.0, 1.4)


def thing(id, type, x=1.0, y=0.0, z=0.7, side=0.08, **details):
    return Thing(id, type, (x, y, z), **{"size": (side,) * 3} | details)


def pointing_at(target, start=0.0, end=0.0, miss=(0, 0, 0), **details):
    direction = np.subtract(getattr(target, "position", target), SHOULDER) + miss
    return Pointing(SHOULDER, tuple(direction), start=start, end=end, stamp=end, **details)


WORKSHOP = (
    thing("canister", "canister", 1.5, 1.0, 0.5, 0.3, colour="white"),
    thing("nozzle", "nozzle", 1.0, 0.4),
    thing("left_hole", "hole", 2.5, 0.6, fixed=True),
    thing("right_hole", "hole", 2.5, -1.5, fixed=True),
    thing("orange", "clip", 0.8, 0.6, colour="orange"),
    thing("purple", "clip", 1.5, -2.5, colour="purple"),
    thing("red_pole", "pole", 2.0, -2.0, 0.5, colour="red", fixed=True),
    thing("blue_pole", "pole", 2.0, 2.0, 0.5, colour="blue", fixed=True),
    thing("rocket", "rocket", 3.0, -2.4, 1.0, size=(1, 1, 2), fixed=True),
    thing("table", "table", 1.0, -0.8, 0.33, size=(0.8, 0.8, 0.66), fixed=True),
    thing("banana", "banana", 1.0, -0.6),
    thing("mug", "coffee_cup", 1.2, -1.0, rgb=(200, 20, 30)),
    thing("lamp", "lamp", 0.0, 3.0, 1.0, states=("on",)),
    thing("box", "box", 0.0, -3.0, 0.2, 0.4, states=("open",)),
)
