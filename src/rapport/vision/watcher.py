"""Camera frames in; the people in view and their pointings out."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport.core.bodies import Bodies, Body, Landmark, Pointing
from rapport.core.errors import InputError
from rapport.core.geometry import WORLD_FRAME, vec3
from rapport.core.vectors import Array, Pixels, middle, unit
from rapport.vision.camera.images import MAX_SIDE, Intrinsics
from rapport.vision.people.depth import DepthImage
from rapport.vision.people.dwell_filter import DwellFilter, report_still
from rapport.vision.people.fingers import finger_aim
from rapport.vision.people.identities import Appearance, Identities, colours_of
from rapport.vision.people.landmarks import EYES, NAMES, SHOULDERS, PoseDetection
from rapport.vision.people.models import Models
from rapport.vision.people.pointing_ray import Aim, find_aim
from rapport.vision.people.search import everyone
from rapport.vision.people.skeleton import PlacedSkeleton, place
from rapport.vision.people.tracker import PersonTracker

OPTICAL_FRAME = "camera_optical"  # x right, y down, z forward

_FINGER_FRAMES = 3  # between looks at a hand; fewer than a hold takes, so that one look is no hold
_LOWEST_EYES = 0.55  # m: of a child who sits on the floor
_LOW_EYES = 1.05  # m; a lower body must be borne out by the depth image, if there is one
_SMALLEST = 0.55  # of an adult
_STAYING_FIRST = 0.85  # another must be this much nearer to become the most prominent


@dataclass(frozen=True, eq=False)
class Frame:
    """One capture.

    `rgb` is height by width by 3. `depth` is in metres along the optical axis and shows the same
    view, at any resolution; zero and NaN mean no reading. Without `intrinsics` an ordinary lens
    is assumed. `camera_pose` is the 4 by 4 transform to the world, whose z is up from the floor,
    from the optical frame; without it, results stay in the optical frame.
    """

    stamp: float
    rgb: Pixels
    depth: NDArray[np.float32] | None = None
    intrinsics: Intrinsics | None = None
    camera_pose: Array | None = None


@dataclass
class _Person:
    holds: DwellFilter
    finger: Aim | None = None
    finger_age: int = _FINGER_FRAMES


class Watcher:
    """Watches up to six people. The same frames always give the same results."""

    def __init__(self) -> None:
        self._models = Models()
        self._identities = Identities()
        self._serials = itertools.count(1)
        self._crowd: PersonTracker | None = None
        self._previous: Frame | None = None
        self._in_view: dict[str, PlacedSkeleton] = {}
        self._people: dict[str, _Person] = {}

    def see(self, frame: Frame) -> tuple[Bodies, tuple[Pointing, ...]]:
        """Who is in the next frame of a stream, the nearest first, and everyone's pointings.

        A hold is reported on every frame once the arm has been still for 0.3 seconds,
        and once more, with `ongoing` false, when two frames in a row lack it. A stamp that goes
        back, or ahead by over two seconds, ends it too. A malformed frame raises `InputError`.
        """
        _check(frame)
        pointings = []
        previous = self._previous or frame
        if (_frame_name(previous), previous.rgb.shape) != (_frame_name(frame), frame.rgb.shape):
            pointings = [p for each in self._people.values() for p in each.holds.end(frame.stamp)]
            self.reset()
        self._previous = frame
        self._follow(frame, np.linalg.solve(_pose(frame), _pose(previous)))

        for name in self._in_view:
            self._people.setdefault(name, _Person(DwellFilter(self._serials)))
        for name, person in list(self._people.items()):
            skeleton = self._in_view.get(name)
            aim = self._aim(skeleton, frame, person) if skeleton else None
            pointings += person.holds.update(frame.stamp, aim, name, _frame_name(frame))
            if not skeleton and person.holds.idle:
                del self._people[name]
        return _bodies(self._in_view, frame), tuple(pointings)

    def see_still(self, frame: Frame) -> tuple[Bodies, tuple[Pointing, ...]]:
        """The same for a photograph, in which an arm held out counts at once. Resets the stream."""
        _check(frame)
        self.reset()
        skeletons = _locate(everyone(self._models, frame.rgb), frame)
        skeletons.sort(key=lambda each: math.hypot(*each.eye))
        named = {f"body_{number}": each for number, each in enumerate(skeletons, 1)}
        pointings = tuple(
            report_still(frame.stamp, aim, name, _frame_name(frame))
            for name, skeleton in named.items()
            if (aim := self._aim(skeleton, frame, _Person(DwellFilter())))
        )
        return _bodies(named, frame), pointings

    def reset(self) -> None:
        """Forgets all earlier frames, without reporting the end of a hold. Ids are not reused."""
        self._identities.forget()
        self._crowd, self._previous, self._in_view, self._people = None, None, {}, {}

    def close(self) -> None:
        self._models.close()

    def _follow(self, frame: Frame, motion: Array) -> None:
        self._crowd = self._crowd or PersonTracker(self._models, frame.rgb.shape[1::-1])
        before, missing = list(self._in_view.values()), self._identities.anyone_missing
        found = self._crowd.follow(frame.rgb, frame.stamp, before, motion, missing)
        skeletons = _locate(found, frame)
        names = self._identities.name([_sighting(each, frame) for each in skeletons], frame.stamp)
        first = next(iter(self._in_view), None)

        def remoteness(pair: tuple[str, PlacedSkeleton]) -> float:
            return math.hypot(*pair[1].eye) * (_STAYING_FIRST if pair[0] == first else 1.0)

        self._in_view = dict(sorted(zip(names, skeletons, strict=True), key=remoteness))

    def _aim(self, skeleton: PlacedSkeleton, frame: Frame, person: _Person) -> Aim | None:
        down = skeleton.down if frame.camera_pose is None else -frame.camera_pose[2, :3]
        if aim := find_aim(skeleton, down):
            person.finger = None
            return _in_world(aim, frame)
        person.finger_age += 1
        if person.finger_age >= _FINGER_FRAMES:
            finger = finger_aim(self._models, frame.rgb, skeleton, down)
            person.finger, person.finger_age = finger and _in_world(finger, frame), 0
        return person.finger


def _locate(detections: Sequence[PoseDetection], frame: Frame) -> list[PlacedSkeleton]:
    height, width = frame.rgb.shape[:2]
    camera = (frame.intrinsics or Intrinsics.assumed(width, height)).resized(width, height)
    depth = None
    if detections and frame.depth is not None:
        metres = np.asarray(frame.depth, dtype=np.float32)
        if metres.shape != (height, width):
            metres = cv2.resize(metres, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
        depth = DepthImage(metres, camera)
    placed = (place(each, camera, depth, frame.camera_pose) for each in detections)
    return [each for each in placed if _is_credible(each, frame)]


def _is_credible(skeleton: PlacedSkeleton, frame: Frame) -> bool:
    """MediaPipe finds small, low bodies in clutter, when the camera looks down at it."""
    if frame.camera_pose is None:
        return True
    rotation, shift = _placement(frame)
    height = (rotation @ skeleton.eye + shift)[2]
    if frame.depth is None or height > _LOW_EYES:
        return bool(height > _LOWEST_EYES)
    return bool(height > _LOWEST_EYES and skeleton.depth and skeleton.size > _SMALLEST)


def _sighting(skeleton: PlacedSkeleton, frame: Frame) -> Appearance:
    rotation, shift = _placement(frame)
    chest = rotation @ middle(skeleton.points, SHOULDERS)
    return Appearance(chest + shift, unit(chest), colours_of(frame.rgb, skeleton.detection))


def _bodies(named: Mapping[str, PlacedSkeleton], frame: Frame) -> Bodies:
    bodies = tuple(_body(name, skeleton, frame) for name, skeleton in named.items())
    return Bodies(frame.stamp, bodies, _frame_name(frame))


def _body(body_id: str, skeleton: PlacedSkeleton, frame: Frame) -> Body:
    rotation, shift = _placement(frame)
    visibility = skeleton.detection.visibility
    shares = (skeleton.detection.pixels + 0.5) / frame.rgb.shape[1::-1]
    positions = skeleton.points @ rotation.T + shift
    rows = zip(NAMES, np.column_stack([shares, positions, visibility]).tolist(), strict=True)
    return Body(
        id=body_id,
        position=vec3(rotation @ skeleton.eye + shift),
        facing=vec3(rotation @ skeleton.facing),
        confidence=float(visibility[EYES + SHOULDERS].mean()),
        landmarks=tuple(
            Landmark(name, u, v, (x, y, z), seen) for name, (u, v, x, y, z, seen) in rows
        ),
    )


def _in_world(aim: Aim, frame: Frame) -> Aim:
    rotation, shift = _placement(frame)
    return replace(
        aim,
        origin=rotation @ aim.origin + shift,
        direction=rotation @ aim.direction,
        covariance=rotation @ aim.covariance @ rotation.T,
    )


def _pose(frame: Frame) -> Array:
    return np.eye(4) if frame.camera_pose is None else frame.camera_pose


def _placement(frame: Frame) -> tuple[Array, Array]:
    pose = _pose(frame)
    return pose[:3, :3], pose[:3, 3]


def _frame_name(frame: Frame) -> str:
    return OPTICAL_FRAME if frame.camera_pose is None else WORLD_FRAME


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
