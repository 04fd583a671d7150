"""Bodies whose affect is known, for bench/posture_fit.py. All labels are model-labelled.

A clip's label has pleasure, arousal and dominance, with NaN for an axis that it does not tell of.
"""

import math
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.actors import Actor
from support.pointing_cases import random_view
from support.studio import LENS, Studio, camera_pose

from rapport.core.bodies import Body
from rapport.core.feelings import Mood
from rapport.core.geometry import FloorPose
from rapport.expression.repertoire import load_repertoire
from rapport.posture.mocap.recordings import Recording
from rapport.posture.skeleton import PARTS, Skeleton, sighting_of, skeleton_of
from rapport.sim import figure
from rapport.sim.figure import Bearing
from rapport.vision.people.landmarks import native_logs_hidden
from rapport.vision.watcher import Frame, Watcher

NEUTRAL = (0.0, 0.0, 0.0)
POSTURES = {
    "dejected": (-0.7, -0.5, -0.6),
    "cheering": (0.8, 0.7, 0.4),
    "threatening": (-0.7, 0.6, 0.6),
}
_PHONE, _BOX = ((0.1, 0.1, -1), (1, -0.45, 0.35)), ((0.2, 0.2, -1), (1, 0, 0))
_WORK, _LAP = ((0.5, 0.15, -1), (1, -0.2, -0.4)), ((0.15, 0.15, -1), (1, -0.1, -0.55))
_DANGLING = ((1, 0.1, -0.7), (1, 0, -0.6))
EVERYDAY = {
    "standing": Bearing(smile=0),
    "sitting": Bearing(_LAP, _LAP, nod=0.15, smile=0),
    "sitting to read": Bearing(_BOX, _BOX, lean=0.2, nod=0.55, smile=0),
    "glancing down": Bearing(nod=0.35, smile=0),
    "texting": Bearing(_PHONE, _PHONE, lean=0.05, nod=0.6, smile=0),
    "texting with one hand": Bearing(right=_PHONE, lean=0.05, nod=0.6, smile=0),
    "carrying": Bearing(_BOX, _BOX, lean=-0.05, nod=0.3, smile=0),
    "working": Bearing(_WORK, _WORK, lean=0.3, nod=0.65, smile=0),
    "stooping": Bearing(_DANGLING, _DANGLING, lean=0.95, nod=1.1, smile=0),
}
_STAMPS = np.arange(20) / 10


@dataclass(frozen=True)
class Clip:
    """Those of one `group` are never on both sides of a split."""

    name: str
    group: str
    label: tuple[float, ...]
    frames: Recording


def photographed(people: int = 12) -> Iterator[tuple[str, int, Body | None]]:
    """Rendered people in every pose, from 1.2 to 4 m, as seen by MediaPipe."""
    random = np.random.default_rng(0)
    with native_logs_hidden(), closing(Watcher()) as watcher, closing(Studio()) as studio:
        for who in range(people):
            looks = random_view(random)[0].looks
            for name in [*POSTURES, *POSTURES, *EVERYDAY]:
                person = replace(random_view(random)[0], looks=looks, seated="sitting" in name)
                if name in POSTURES:
                    person = replace(person, posture=name)
                else:
                    person = replace(person, stance=FloorPose(0, 0, random.normal(0, 0.6)))
                camera = camera_pose(x=random.uniform(1.2, 4.0), yaw=math.pi)
                pictures = studio.render(figure.skeleton_of(person, EVERYDAY.get(name)), camera)
                bodies, _ = watcher.see_still(Frame(0.0, *pictures, LENS, camera))
                yield name, who, next(iter(bodies.bodies), None)


def held(name: str, who: int, body: Body | None) -> Clip:
    """Of someone who stays as they were photographed."""
    skeleton = body and skeleton_of(body, optical=False)
    frames = [(stamp, skeleton and sighting_of(skeleton)) for stamp in _STAMPS[:7]]
    return Clip(name, f"rendered {who}", POSTURES.get(name, NEUTRAL), frames)


def walkers(count: int = 40) -> Iterator[Clip]:
    """Jointed people who walk at the robot's tempo in a mood, each at a usual pace of their own.

    They tell only of arousal, and keep upright: the robot's bearing would teach nothing new.
    """
    random, graph = np.random.default_rng(0), load_repertoire().graph
    for index in range(count):
        mood = Mood(*random.uniform(-1, 1, 3))
        actor = Actor(graph.tempo(mood) ** 2 * random.normal(1.0, 0.1))  # in cadence and in stride
        frames = [(stamp, sighting_of(_skeleton(actor, stamp))) for stamp in _STAMPS]
        yield Clip("walking", f"walker {index}", (math.nan, mood.arousal, math.nan), frames)


def _skeleton(actor: Actor, stamp: float) -> Skeleton:
    at = actor.points(stamp)
    points = [[at[f"{side}_{part}"] for side in ("left", "right")] for part in PARTS]
    return Skeleton(np.array(points), actor.turns(stamp)["head"].as_matrix())
