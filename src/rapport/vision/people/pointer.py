"""One person's pointings over time: the sure ones, and the tentative ones."""

from collections.abc import Iterator, Sequence

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.vectors import Array, length, unit
from rapport.vision.camera.views import Frame
from rapport.vision.people.dwell_filter import DwellFilter, report_still
from rapport.vision.people.landmarks import KNUCKLES, WRISTS
from rapport.vision.people.models import LandmarkModels
from rapport.vision.people.pointing_evidence import MIN_VISIBILITY, SURE, best_arm
from rapport.vision.people.pointing_ray import Aim, arm_aim, finger_aim, shows_index
from rapport.vision.people.skeleton import PlacedSkeleton

Reports = tuple[list[Pointing], list[Pointing]]  # sure, and tentative

_FINGER_FRAMES = 3  # between looks at a hand; fewer than a hold takes, so that one look is no hold
_SETTLED, _SETTLED_FRAMES = 6, 2  # frames for hands to settle, and between readings from then on
_STIR = 0.06  # m by which a hand moves, when it is not MediaPipe that does
_STILL_SURE = 0.4  # the evidence with which a hold goes on, once it has begun
_UNCONFIRMED = 0.6  # what is left of it, for a low arm that shows no finger, or a hand that is met
_MEETING = 0.15  # m between two people's hands, across the image
_BESIDE = 1.0  # m between their distances


class Pointer:
    """Reads one person's arms. Everyone shares the two series of ids, so that they differ."""

    def __init__(
        self, models: LandmarkModels, name: str, ids: Iterator[str], tentative_ids: Iterator[str]
    ) -> None:
        self._models, self._name = models, name
        self._sure, self._tentative = DwellFilter(ids), DwellFilter(tentative_ids, brief=True)
        self._holding = False
        self._latest: Aim | None = None
        self._still = 0  # frames for which both hands have stayed in the directions `_hands`
        self._hands: Array = np.full((2, 3), np.inf)
        self._finger: Aim | None = None
        self._index_shown = False
        self._look_age = _FINGER_FRAMES

    @property
    def idle(self) -> bool:
        return self._sure.idle and self._tentative.idle

    def see(
        self, skeleton: PlacedSkeleton | None, everyone: Sequence[PlacedSkeleton], frame: Frame
    ) -> Reports:
        """The next frame of a stream. `skeleton` is None if they are not in it."""
        self._still = self._still + 1 if skeleton and self._kept_still(skeleton, frame) else 0
        if self._still < _SETTLED or self._still % _SETTLED_FRAMES == 0:
            self._latest = self._aim(skeleton, everyone, frame) if skeleton else None
        aim = self._latest
        enough = aim and aim.confidence >= (_STILL_SURE if self._holding else SURE)
        where = self._name, frame.frame_name
        sure = self._sure.update(frame.stamp, aim if enough else None, *where)
        self._holding = any(each.ongoing for each in sure)
        if self._holding:
            return sure, self._tentative.end(frame.stamp)
        return sure, self._tentative.update(frame.stamp, aim and aim.tentative(), *where)

    def see_still(
        self, skeleton: PlacedSkeleton, everyone: Sequence[PlacedSkeleton], frame: Frame
    ) -> Reports:
        if not (aim := self._aim(skeleton, everyone, frame)):
            return [], []
        if aim.confidence >= SURE:
            return [report_still(frame.stamp, aim, self._name, frame.frame_name)], []
        return [], [report_still(frame.stamp, aim.tentative(), self._name, frame.frame_name)]

    def end(self, stamp: float) -> Reports:
        return self._sure.end(stamp), self._tentative.end(stamp)

    def _kept_still(self, skeleton: PlacedSkeleton, frame: Frame) -> bool:
        hands = unit(skeleton.rays[WRISTS]) @ frame.pose[:3, :3].T
        still = bool(length(hands - self._hands).max() * skeleton.distance < _STIR)
        self._hands = self._hands if still else hands
        return still

    def _aim(
        self, skeleton: PlacedSkeleton, everyone: Sequence[PlacedSkeleton], frame: Frame
    ) -> Aim | None:
        down = skeleton.down if frame.camera_pose is None else -frame.camera_pose[2, :3]
        self._look_age += 1
        due = self._look_age >= _FINGER_FRAMES
        if not (found := best_arm(skeleton, down)):
            if due:
                finger = finger_aim(self._models, frame.rgb, skeleton, down)
                self._finger = finger.in_world(frame) if finger and finger.confidence else None
                self._index_shown, self._look_age = False, 0
            return self._finger

        arm, evidence = found
        side, self._finger = arm.limb.side, None
        # A hand on a table rests, unless its finger is out to something there.
        lies = arm.limb.touches and evidence < SURE and not self._holding
        if due and (lies or (arm.needs_finger and evidence >= SURE and not self._holding)):
            self._index_shown = shows_index(self._models, frame.rgb, skeleton, side)
            self._look_age = 0
        if lies and not self._index_shown:
            return None
        met = any(_meet(skeleton, side, other) for other in everyone if other is not skeleton)
        if met or (arm.needs_finger and not self._index_shown):
            evidence *= _UNCONFIRMED
        return arm_aim(skeleton, arm, evidence).in_world(frame)


def _meet(skeleton: PlacedSkeleton, side: int, other: PlacedSkeleton) -> bool:
    """Whether that hand is at one of the other's: a handshake, or a thing handed over."""
    apart = length(other.rays[KNUCKLES] - skeleton.rays[KNUCKLES[side]]) * skeleton.distance
    seen = other.detection.visibility[KNUCKLES] > MIN_VISIBILITY
    beside = abs(other.distance - skeleton.distance) < _BESIDE
    return bool(beside and (seen & (apart < _MEETING)).any())
