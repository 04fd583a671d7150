"""The interface to the landmark models, and the choice of its back end."""

from collections.abc import Sequence
from typing import Protocol

from rapport.core.errors import SetupError
from rapport.core.vectors import Array, Pixels
from rapport.vision.people.graph_backend import GraphBackend
from rapport.vision.people.landmarks import PoseDetection, Region
from rapport.vision.people.mediapipe_release import INSTALL, installed_release
from rapport.vision.people.task_bundles import find_bundles, find_face_bundle, uses_tasks
from rapport.vision.people.tasks_backend import TasksBackend


class LandmarkModels(Protocol):
    """Finds bodies, hands and faces. It keeps nothing between calls, so it serves many people."""

    description: str
    runs: int  # the calls so far, by which the tracker rations its search

    def people(
        self, rgb: Pixels, within: Region, hidden: Sequence[Region] = ()
    ) -> list[tuple[Region, float]]:
        """Where there seem to be bodies, and how likely each is, best first. It goes by faces."""

    def body(self, rgb: Pixels, within: Region) -> PoseDetection | None:
        """The body that `within` frames."""

    def hand(self, rgb: Pixels, within: Region) -> tuple[Array, Array] | None:
        """21 landmarks in pixels, and in metres from the wrist on optical axes.

        The wrist comes first, then four for each finger from the thumb on.
        """

    def face(self, rgb: Pixels, within: Region) -> Array | None:
        """The face mesh, with its depths in pixels too. None also if there is no model for it."""

    def close(self) -> None: ...


def load_models() -> LandmarkModels:
    """The back end that suits the installed MediaPipe and the named files, or a `SetupError`."""
    release = installed_release()
    if release is None:
        raise SetupError(f"MediaPipe is missing; {INSTALL}")
    release.check_consent()
    name = f"MediaPipe {release.version}"
    if not uses_tasks(release):
        return GraphBackend(f"the graphs of {name}, with its own models")
    pose, hand = find_bundles()
    metrics = "; it sends usage metrics to Google" if release.sends_metrics else ""
    face = find_face_bundle()
    files = f"{pose}, {hand} and {face or 'no face landmarker'}"
    return TasksBackend(f"the Tasks API of {name}, with {files}{metrics}", pose, hand, face)
