"""Plays gestures on a robot that follows every trajectory exactly, to check its profile."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from rapport.core.events import Event
from rapport.core.feelings import Mood
from rapport.core.geometry import Vec3
from rapport.core.motion import Motion
from rapport.core.things import Referent
from rapport.core.vectors import Array
from rapport.expression.animator import Animator, Switches
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS
from rapport.expression.motion.scheduling import GestureRequest, fitted
from rapport.expression.repertoire import Repertoire
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Trajectory

_TARGET = (2.0, -0.8, 0.9)
_AT_REST = 0.02  # rad


@dataclass(frozen=True, eq=False)
class DryRun:
    """A gesture as played, with its joints at the `stroke`, and as they should be `settled`."""

    trajectory: Trajectory | None
    stroke: Mapping[str, float] | None
    settled: Mapping[str, float]


def dry_run(
    profile: Profile,
    repertoire: Repertoire,
    gesture: str,
    mood: Mood,
    target: Vec3 = _TARGET,
    start: Mapping[str, float] | None = None,
) -> DryRun:
    """From the way it stands in that mood. Raises InputError if it has no parts for the gesture."""
    animator = Animator(profile, repertoire, Switches(restless=0.0))
    joints = {**profile.rest, **(start or {})}
    animator.on_joints(joints, 0.0, 0.0)
    animator.on_motion(Motion(posture="stand", mood=mood), 0.0)
    now = 1.0
    for standing in (each for each in animator.update(now) if isinstance(each, Trajectory)):
        now, joints = standing.end, standing.at(standing.end)
    animator.on_joints(joints, now, now)
    animator.on_motion(Motion(gesture, "stand", Referent("spot", "", target), mood), now)
    made = next((each for each in animator.update(now) if isinstance(each, Trajectory)), None)
    later = animator.update(made.end) if made else []
    lands = next((each.stamp for each in later if isinstance(each, Event)), None)
    return DryRun(made, made.at(lands) if made and lands else None, joints)


def faults(profile: Profile, run: DryRun) -> Iterator[str]:
    if run.trajectory is None:
        return
    names, curve = run.trajectory.names, run.trajectory.curve
    lower, upper, speeds = profile.limits
    rates = np.diff(curve.positions, axis=0) / np.diff(curve.times)[:, None]
    rates = np.abs(np.vstack([rates, curve.velocities]))
    outside: Array = np.maximum(lower - curve.positions, curve.positions - upper).max(axis=0)
    yield from (f"{names[n]} leaves its range" for n in np.flatnonzero(outside > 1e-9))
    yield from (f"{names[n]} is too fast" for n in np.flatnonzero(rates.max(0) > speeds + 1e-6))
    if touch := profile.shape.fault(names, curve.positions):
        yield touch
    if np.abs(curve.positions[-1] - [run.settled[name] for name in names]).max() > _AT_REST:
        _, one, other = profile.shape.nearest(run.trajectory.at(run.trajectory.end))
        yield f"it stops short, with the {one} at the {other}"


@dataclass
class Review:
    """What a robot makes of each gesture. `replaced` ones are shown by head and torso alone."""

    made: list[str] = field(default_factory=list)
    replaced: dict[str, str] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def review(profile: Profile, repertoire: Repertoire) -> Review:
    """Every gesture in every mood, and the ways to the gripper's poses."""
    found = Review()
    for name, verb in repertoire.gestures.items():
        request = fitted(GestureRequest(name, 0.0), repertoire, profile)
        if request is None:
            found.left_out.append(name)
            continue
        if request.armless and verb.uses_arms:
            found.replaced[name] = request.name
        else:
            found.made.append(name)
        for mood in EXAMPLE_MOODS if request.name == name else ():
            run = dry_run(profile, repertoire, name, mood)
            found.faults += [f"{name}, {mood.octant}: {each}" for each in faults(profile, run)]
    if gripper := profile.wiring.gripper:
        poses = {"rest": {}, "offer": gripper.offer, "carry": gripper.carry}
        for start, end in combinations(poses, 2):
            way = [list((profile.rest | poses[each]).values()) for each in (start, end)]
            if touch := profile.shape.fault(list(profile.rest), way):
                found.faults.append(f"from {start} to {end}: {touch}")
    return found
