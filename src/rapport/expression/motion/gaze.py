"""Where the robot looks, and which way an arm must go to point at a place."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rapport.core.geometry import ORIGIN, FloorPose, Vec3, unit3
from rapport.core.motion import DOWN, ArmPose, BodyPose
from rapport.core.things import Person
from rapport.expression.motion.pose_math import Side, aim_arm
from rapport.robot.arm import flipped
from rapport.robot.gaze import GazeAngles
from rapport.robot.profile import Profile

_RAISED_HANDS = 0.55  # m above someone's eyes
_HALF_VIEW = 0.5  # rad from the middle of a head camera's picture to its top
_STILL_THERE = 2.0  # s for which someone unseen keeps the robot's attention from someone seen
_BEHIND = math.radians(120)
_ABEAM = math.radians(95)
_ACROSS = math.radians(-45)
_OVER_THE_SHOULDER = ArmPose((0.85, 0.4, 0.34), (-0.65, 0.26, 0.71), None, 0.9)
_GROUP = 1.1  # rad across which people fit in one picture


class Gaze:
    """Chooses where the robot looks. Places are metres in the world frame.

    It rests on the speaker, or where the last task left it. A glance takes it for a while.
    """

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.base = FloorPose()
        self._joints = dict(profile.rest)
        self.resting: GazeAngles | None = None  # None for the speaker
        self._speaker: Person | None = None
        self._people: Sequence[Person] = ()
        self._talks_with = False  # whether the speaker was addressed, or is only the last seen
        self._glance: tuple[Vec3 | None, float] = None, -math.inf

    @property
    def changes_at(self) -> float:
        return self._glance[1]

    def measure(self, joints: Mapping[str, float]) -> None:
        """A lift may have raised the eyes or the arms."""
        self._joints |= {name: joints[name] for name in self._joints if name in joints}

    def out_of_aim(self, point: Vec3) -> bool:
        """A forearm alone cannot show what is behind, and a long arm might hit what is near."""
        if math.hypot(*self._from_base(point)[:2]) < (self._profile.arms.reach or 0.0):
            return True
        stiff = all(map(self._profile.points_from_elbow, self._profile.pointers))
        return stiff and abs(self.towards(point).yaw) > _ABEAM

    def see(self, people: Sequence[Person]) -> None:
        self._people = people
        before, talked = self._speaker.id if self._speaker else "", self._talks_with
        self.address(before, _STILL_THERE)
        self._talks_with = talked and any(each.id == before for each in people)

    def address(self, person: str, unseen_for: float = math.inf) -> None:
        """Makes that person the speaker, or else whoever was seen last."""
        latest = max(self._people, key=lambda each: each.last_seen, default=None)
        named = next((each for each in self._people if each.id == person), None)
        there = named and latest and latest.last_seen - named.last_seen <= unseen_for
        self._speaker, self._talks_with = named if there else latest, True

    def glance(self, at: Vec3 | None, until: float) -> None:
        """Looks at a place, or with None at the speaker, until that time."""
        self._glance = at, until

    def view(self, now: float) -> GazeAngles:
        point, until = self._glance
        speaker = self._speaker.position if self._speaker else None
        if now < until and point is not None and not (speaker and math.dist(point, speaker) < 0.3):
            return self.towards(point)
        if speaker and (now < until or self.resting is None):
            return self._with_company(self._whole_view_of(speaker))
        return self.resting or GazeAngles()

    def towards(self, point: Vec3) -> GazeAngles:
        x, y, z = self._from_base(point, self._profile.eyes(self._joints))
        pitch = math.atan2(-z, math.hypot(x, y))
        return GazeAngles(math.atan2(y, x), pitch, fixed=True)

    def pointing(self, pose: BodyPose, side: Side, point: Vec3) -> BodyPose:
        """Aims an arm from its shoulder. What is behind is shown over the shoulder."""
        sign = 1 if side == "left" else -1
        x, y, z = self._from_base(point, self._profile.shoulder(side, self._joints))
        if self._profile.makes("lean"):
            x, z = _turned(x, z, pose.lean)
        if self._profile.makes("tilt"):
            y, z = _turned(y, z, pose.tilt)
        outwards = math.atan2(sign * y, x)
        if self._profile.points_from_elbow(side):
            arm = ArmPose(DOWN, unit3((x, sign * y, z)) or DOWN, None, 1.0)
        elif abs(outwards) > _BEHIND:
            arm = _OVER_THE_SHOULDER
        elif outwards < _ACROSS:  # the forearm alone points, across the chest
            fore = unit3((max(x, 0.2 * abs(y)), sign * y, max(z, -0.4 * abs(y))))
            arm = ArmPose((0.9, 0.05, -0.43), fore or _OVER_THE_SHOULDER.fore, None, 1.0)
        else:
            return aim_arm(pose, (x, y, z), side)
        return replace(pose, left=arm) if side == "left" else replace(pose, right=flipped(arm))

    def _whole_view_of(self, eyes: Vec3) -> GazeAngles:
        """Level, or just high enough for raised hands: the camera must see more than a face."""
        face = self.towards(eyes)
        hands = self.towards((eyes[0], eyes[1], eyes[2] + _RAISED_HANDS))
        return GazeAngles(face.yaw, max(face.pitch, min(hands.pitch + _HALF_VIEW, 0.0)))

    def _with_company(self, view: GazeAngles) -> GazeAngles:
        """Until it talks with one of a group, it keeps all their faces in view."""
        yaws = [self.towards(each.position).yaw for each in self._people]
        near = [each for each in yaws if abs(each - view.yaw) < _GROUP]
        if self._talks_with or len(near) < 2 or max(near) - min(near) > _GROUP:
            return view
        return replace(view, yaw=(min(near) + max(near)) / 2)

    def _from_base(self, point: Vec3, origin: Vec3 = ORIGIN) -> Vec3:
        x, y = _turned(point[0] - self.base.x, point[1] - self.base.y, -self.base.yaw)
        return x - origin[0], y - origin[1], point[2] - origin[2]


def _turned(a: float, b: float, angle: float) -> tuple[float, float]:
    cos, sin = math.cos(angle), math.sin(angle)
    return cos * a - sin * b, sin * a + cos * b
