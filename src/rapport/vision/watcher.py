"""Camera frames in; the people in view and their pointings out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from rapport.core.bodies import Bodies, Pointing
from rapport.core.errors import InputError
from rapport.core.vectors import Array
from rapport.vision.camera.images import MAX_SIDE
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.views import Frame
from rapport.vision.people.dwell_filter import pointing_ids
from rapport.vision.people.face_direction import FaceReader, with_face
from rapport.vision.people.landmarks import PoseDetection
from rapport.vision.people.models import load_models
from rapport.vision.people.pointer import Pointer, Reports
from rapport.vision.people.skeleton import PlacedSkeleton, body_of, skeletons_in
from rapport.vision.people.tracker import Identities, PersonTracker, appearance_of, everyone

__all__ = ["Frame", "Intrinsics", "Watcher"]

_LOWEST_EYES = 0.55  # m: of a child who sits on the floor
_LOW_EYES = 1.05  # m; a lower body must be borne out by the depth image, if there is one
_SMALLEST = 0.55  # of an adult
_STAYING_FIRST = 0.85  # another must be this much nearer to become the most prominent


@dataclass
class _Person:
    pointer: Pointer
    face: FaceReader = field(default_factory=FaceReader)


class Watcher:
    """Watches up to six people. The same frames always give the same results."""

    def __init__(self) -> None:
        self._models = load_models()
        self._identities = Identities()
        self._pointing_ids = pointing_ids()
        self._candidate_ids = pointing_ids("tentative_")
        self._candidates: tuple[Pointing, ...] = ()
        self._tracker: PersonTracker | None = None
        self._previous: Frame | None = None
        self._in_view: dict[str, PlacedSkeleton] = {}
        self._people: dict[str, _Person] = {}

    @property
    def candidates(self) -> tuple[Pointing, ...]:
        """The last frame's tentative pointings, which count only with a word such as "this".

        Each is someone's arm that could be a pointing, but is too brief or too doubtful to be
        sure. They are reported as holds are. One ends when its owner's sure pointing begins.
        """
        return self._candidates

    def see(self, frame: Frame) -> tuple[Bodies, tuple[Pointing, ...]]:
        """Who is in the next frame of a stream, the nearest first, and everyone's pointings.

        A hold is reported on every frame once the arm has been still for 0.3 seconds,
        and once more, with `ongoing` false, when two frames in a row lack it. A stamp that goes
        back, or ahead by over two seconds, ends it too. A malformed frame raises `InputError`.
        """
        _check(frame)
        reports = []
        previous = self._previous or frame
        if (previous.frame_name, previous.rgb.shape) != (frame.frame_name, frame.rgb.shape):
            reports = [each.pointer.end(frame.stamp) for each in self._people.values()]
            self.reset()
        self._previous = frame
        self._follow(frame, np.linalg.solve(frame.pose, previous.pose))

        for name in self._in_view:
            self._people.setdefault(name, self._newcomer(name))
        for name, person in list(self._people.items()):
            skeleton = self._in_view.get(name)
            reports.append(person.pointer.see(skeleton, list(self._in_view.values()), frame))
            if not skeleton and person.pointer.idle:
                del self._people[name]
        return self._bodies(self._in_view, frame), self._gather(reports)

    def see_still(self, frame: Frame) -> tuple[Bodies, tuple[Pointing, ...]]:
        """The same for a photograph, in which an arm held out counts at once. Resets the stream."""
        _check(frame)
        self.reset()
        skeletons = _locate(everyone(self._models, frame.rgb), frame)
        skeletons.sort(key=lambda each: math.hypot(*each.eye))
        named = {f"body_{number}": each for number, each in enumerate(skeletons, 1)}
        reports = [
            self._newcomer(name).pointer.see_still(skeleton, skeletons, frame)
            for name, skeleton in named.items()
        ]
        return self._bodies(named, frame), self._gather(reports)

    def reset(self) -> None:
        """Forgets all earlier frames, without reporting the end of a hold. Ids are not reused."""
        self._identities.forget()
        self._tracker, self._previous, self._in_view, self._people = None, None, {}, {}
        self._candidates = ()

    def close(self) -> None:
        self._models.close()

    def _newcomer(self, name: str) -> _Person:
        return _Person(Pointer(self._models, name, self._pointing_ids, self._candidate_ids))

    def _gather(self, reports: Sequence[Reports]) -> tuple[Pointing, ...]:
        self._candidates = tuple(each for _, tentative in reports for each in tentative)
        return tuple(each for sure, _ in reports for each in sure)

    def _follow(self, frame: Frame, motion: Array) -> None:
        self._tracker = self._tracker or PersonTracker(self._models, frame.rgb.shape[1::-1])
        before, missing = list(self._in_view.values()), self._identities.anyone_missing
        found = self._tracker.follow(frame.rgb, frame.stamp, before, motion, missing)
        skeletons = _locate(found, frame)
        looks = [appearance_of(each, frame) for each in skeletons]
        names = self._identities.name(looks, frame.stamp)
        first = next(iter(self._in_view), None)

        def remoteness(pair: tuple[str, PlacedSkeleton]) -> float:
            return math.hypot(*pair[1].eye) * (_STAYING_FIRST if pair[0] == first else 1.0)

        self._in_view = dict(sorted(zip(names, skeletons, strict=True), key=remoteness))

    def _bodies(self, named: Mapping[str, PlacedSkeleton], frame: Frame) -> Bodies:
        bodies = []
        for name, skeleton in named.items():
            reader = self._people[name].face if name in self._people else FaceReader()
            face = reader.yaw(self._models, frame.rgb, skeleton.detection, frame.stamp)
            bodies.append(with_face(body_of(name, skeleton, frame), skeleton, frame, *face))
        return Bodies(frame.stamp, tuple(bodies), frame.frame_name)


def _locate(detections: Sequence[PoseDetection], frame: Frame) -> list[PlacedSkeleton]:
    return [each for each in skeletons_in(frame, detections) if _is_credible(each, frame)]


def _is_credible(skeleton: PlacedSkeleton, frame: Frame) -> bool:
    """MediaPipe finds small, low bodies in clutter, when the camera looks down at it."""
    if frame.camera_pose is None:
        return True
    height = frame.in_world(skeleton.eye)[2]
    if frame.depth is None or height > _LOW_EYES:
        return bool(height > _LOWEST_EYES)
    return bool(height > _LOWEST_EYES and skeleton.depth and skeleton.size > _SMALLEST)


def _check(frame: Frame) -> None:
    rgb, depth, pose = frame.rgb, frame.depth, frame.camera_pose
    if not math.isfinite(frame.stamp):
        raise InputError(f"a frame's stamp must be a time in seconds, not {frame.stamp}")
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3:
        raise InputError(f"an image must be uint8, height x width x 3, not {rgb.dtype} {rgb.shape}")
    if not rgb.size or max(rgb.shape) > MAX_SIDE:
        raise InputError(f"an image of {rgb.shape[:2]}: each side must be from 1 to {MAX_SIDE}")
    if depth is not None and not (
        depth.ndim == 2
        and depth.size
        and math.isclose(depth.shape[0] / depth.shape[1], rgb.shape[0] / rgb.shape[1], rel_tol=0.02)
    ):
        raise InputError(
            f"the depth image {depth.shape} does not show the colour image's view {rgb.shape[:2]}: "
            "use the camera's depth aligned to colour"
        )
    if pose is not None and not (
        pose.shape == (4, 4)
        and (np.abs(pose) < 1e9).all()
        and np.abs(pose[:3, :3] @ pose[:3, :3].T - np.eye(3)).max() < 1e-3
        and np.abs(pose[3] - (0, 0, 0, 1)).max() < 1e-3
    ):
        raise InputError("the camera's pose must be a finite, rigid 4x4 transform")
