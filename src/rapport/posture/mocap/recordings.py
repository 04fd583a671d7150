"""Recorded motion as sightings. A fault raises `InputError`, and names the file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rapport.core.errors import InputError
from rapport.core.files import read_text
from rapport.posture.mocap import bvh, joint_log
from rapport.posture.mocap.retargeting import skeletons_of
from rapport.posture.movement import SHORTEST_INTERVAL
from rapport.posture.skeleton import BodySighting, sighting_of, sighting_of_joints
from rapport.robot.profile import Profile

Recording = list[tuple[float, BodySighting | None]]


def read_bvh(path: Path) -> Recording:
    text = read_text(path, bvh.MAX_BYTES)
    with _blaming(path):
        return [(stamp, sighting_of(each)) for stamp, each in skeletons_of(bvh.parse_bvh(text))]


def read_joint_log(path: Path, profile: Profile) -> Recording:
    text = read_text(path, joint_log.MAX_BYTES)
    recording: Recording = []
    with _blaming(path):
        for stamp, angles in joint_log.parse_joint_log(text, profile.joints):
            if not recording or stamp - recording[-1][0] >= SHORTEST_INTERVAL:
                recording.append((stamp, sighting_of_joints(profile, angles)))
    return recording


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
