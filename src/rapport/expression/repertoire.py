"""Everything the body can show: the pose graph, built from config/motion/ and a user's files."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from rapport.affect.rules import load_dynamics
from rapport.core.errors import InputError
from rapport.core.files import load
from rapport.core.geometry import Vec3, unit3
from rapport.core.motion import DOWN, ArmPose, BodyPose
from rapport.core.paths import config_path
from rapport.expression.motion.files import (
    MOOD_NAMES,
    GesturesFile,
    MannerEntry,
    PoseEntry,
    PosesFile,
    Reaction,
    VerbEntry,
)
from rapport.expression.motion.pose_graph import (
    READY,
    STAND,
    Key,
    Pose,
    PoseGraph,
    PosePath,
    require_known,
)
from rapport.robot.arm import flipped

_ANGLES = ("lean", "tilt", "head_yaw", "head_pitch", "head_roll")


@dataclass(frozen=True)
class Repertoire:
    """The gestures that can be played, those that emotions set off, and their armless forms."""

    graph: PoseGraph
    gestures: Mapping[str, PosePath]
    reactions: Mapping[str, Reaction]
    without_arms: Mapping[str, str] = field(default_factory=dict)

    def reaction(self, emotion_name: str, intensity: float) -> str | None:
        """The gesture that an emotion sets off as it arises, if it is strong enough."""
        reaction = self.reactions.get(emotion_name)
        return reaction.gesture if reaction and intensity >= reaction.above else None


def load_repertoire(*user_gesture_files: Path) -> Repertoire:
    """A gesture or reaction in a user's file replaces an earlier one of the same name."""
    return _build(*user_gesture_files) if user_gesture_files else _shipped()


def _build(*user_files: Path) -> Repertoire:
    basis = load(config_path("motion", "poses.yaml"), PosesFile)
    gestures: dict[str, VerbEntry] = {}
    reactions: dict[str, Reaction] = {}
    without_arms: dict[str, str] = {}
    for path in (config_path("motion", "gestures.yaml"), *user_files):
        file = load(path, GesturesFile)
        gestures |= file.gestures
        reactions |= file.reactions
        without_arms |= file.without_arms
        _check_names(path, file, list(gestures), {STAND, READY, *basis.postures})
    builder = _PoseBuilder(basis)
    for name, entry in basis.postures.items():
        builder.add(name, "posture", entry)
    for name, entry in gestures.items():
        builder.add(name, "gesture", entry)
    graph = PoseGraph(
        builder.poses, builder.verbs, [basis.moods[name].tempo for name in MOOD_NAMES]
    )
    return Repertoire(
        graph, {name: graph.verbs[name] for name in gestures}, reactions, without_arms
    )


_shipped = cache(_build)


def _check_names(path: Path, file: GesturesFile, gestures: list[str], postures: set[str]) -> None:
    if taken := sorted(postures & set(file.gestures)):
        raise InputError(f"{path}: '{taken[0]}' is a posture; give the gesture another name")
    for name in (*file.without_arms, *file.without_arms.values()):
        require_known(name, gestures, "gesture", f"{path}: without_arms: ")
    for emotion, reaction in file.reactions.items():
        require_known(emotion, load_dynamics().emotions, "emotion", f"{path}: ")
        require_known(reaction.gesture, gestures, "gesture", f"{path}: {emotion}: ")


@dataclass(frozen=True)
class _Sketch:
    """What the keys so far have said. Both arms are written as left ones."""

    trunk: Mapping[str, float]
    lead: Mapping[str, Any]
    other: Mapping[str, Any]

    def then(self, entry: PoseEntry | None) -> "_Sketch":
        given = {name: value for name, value in entry or () if value is not None}
        both, lead, other = (
            {name: value for name, value in given.get(arm, ()) if value is not None}
            for arm in ("arms", "arm", "other_arm")
        )
        trunk = {name: given[name] for name in (*_ANGLES, "rise") if name in given}
        return _Sketch(
            {**self.trunk, **trunk}, {**self.lead, **both, **lead}, {**self.other, **both, **other}
        )

    def over(self, stand: BodyPose, size: float = 1.0) -> BodyPose:
        moved = {
            name: getattr(stand, name) + size * (math.radians(value) if name in _ANGLES else value)
            for name, value in self.trunk.items()
        }
        moved["rise"] = min(max(moved.get("rise", stand.rise), -1.0), 1.0)
        left = _arm_over(stand.left, self.other, size)
        right = flipped(_arm_over(flipped(stand.right), self.lead, size))
        return replace(stand, left=left, right=right, **moved)


_BLANK = _Sketch({}, {}, {})


def _arm_over(arm: ArmPose, given: Mapping[str, Any], size: float) -> ArmPose:
    swing = size * math.radians(given.get("swing", 0.0))
    cos, sin = math.cos(swing), math.sin(swing)

    def swung(direction: Vec3) -> Vec3:
        x, y, z = direction
        return cos * x - sin * z, y, sin * x + cos * z

    palm = given.get("palm", arm.palm)
    limbs = swung(given.get("upper", arm.upper)), swung(given.get("fore", arm.fore))
    return ArmPose(*limbs, palm and swung(palm), given.get("open", arm.openness))


def _styled(arm: ArmPose, ready: ArmPose, manner: MannerEntry) -> ArmPose:
    """A left arm's gesture as a mood makes it: larger or smaller, wider or narrower, and so on."""

    def moved(direction: Vec3, about: Vec3, by: Vec3) -> Vec3:
        parts = zip(direction, about, by, strict=True)
        return (
            unit3(start + manner.size * (end - start) + more for end, start, more in parts) or DOWN
        )

    upper = moved(arm.upper, ready.upper, (0.0, manner.spread, 0.0))
    fore = moved(arm.fore, ready.fore, (0.0, 0.0, manner.lift))
    return ArmPose(upper, fore, arm.palm, min(max(arm.openness + manner.open, 0.0), 1.0))


class _PoseBuilder:
    """Derives the examples of each pose from its key and the manner of each mood."""

    def __init__(self, basis: PosesFile) -> None:
        self._manners = basis.moods
        plain = _BLANK.then(basis.moods["neutral"].stand)
        self._stands = {
            mood: plain.then(basis.moods[mood].stand).over(BodyPose()) for mood in MOOD_NAMES
        }
        ready = _BLANK.then(basis.ready)
        self._ready = ready.over(self._stands["neutral"]).left
        self.poses = [
            Pose(STAND, STAND, tuple(self._stands.values())),
            Pose(READY, READY, tuple(self._example(ready, mood, True) for mood in MOOD_NAMES)),
        ]
        whole = frozenset({"head", "torso", "arms"})
        self.verbs = [
            PosePath(STAND, "posture", "Stands still.", whole, (Key(STAND, 0.6),)),
            PosePath(
                READY, "posture", "Holds its hands ready.", frozenset({"arms"}), (Key(READY, 0.5),)
            ),
        ]

    def add(self, name: str, kind: Literal["posture", "gesture"], entry: VerbEntry) -> None:
        styled = kind == "gesture" and not entry.exact
        moods = MOOD_NAMES if entry.blended else ("neutral",)
        columns = (list(self._examples(entry, mood, styled)) for mood in moods)
        keys = tuple(Key(f"{name}.{n}", key.seconds, key.hold) for n, key in enumerate(entry.keys))
        for key, examples in zip(keys, zip(*columns, strict=True), strict=True):
            self.poses.append(Pose(key.pose, name, examples))
        stroke = next((n for n, key in enumerate(entry.keys) if key.stroke), 0)
        manner = entry.recovery, entry.exact, entry.aimed
        self.verbs.append(PosePath(name, kind, entry.meaning, entry.parts, keys, stroke, *manner))

    def _examples(self, entry: VerbEntry, mood: str, styled: bool) -> Iterator[BodyPose]:
        sketch = _BLANK
        for key in entry.keys:
            sketch = sketch.then(key).then(key.moods.get(mood))
            yield self._example(sketch, mood, styled)

    def _example(self, sketch: _Sketch, mood: str, styled: bool) -> BodyPose:
        manner = self._manners[mood]
        pose = sketch.over(self._stands[mood], manner.size)
        if styled and "fore" in sketch.other:
            pose = replace(pose, left=_styled(pose.left, self._ready, manner))
        if styled and "fore" in sketch.lead:
            pose = replace(pose, right=flipped(_styled(flipped(pose.right), self._ready, manner)))
        return pose
