"""The formats of config/motion/poses.yaml and of gesture files. See docs/expression.md."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rapport.core.files import PlacedError, Schema, Text, suggest
from rapport.core.geometry import Vec3, unit3
from rapport.core.wordings import ByLanguage
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS

MAX_GESTURES = 300
MAX_KEYS = 16
MOOD_NAMES = tuple(mood.octant for mood in EXAMPLE_MOODS)

_WORDS = {
    "forward": (1, 0, 0),
    "back": (-1, 0, 0),
    "out": (0, 1, 0),
    "in": (0, -1, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}


def _spelt_out(value: Any) -> Any:
    """Words add up: "forward up" is halfway between the two."""
    if not isinstance(value, str):
        return value
    words = value.lower().split()
    for word in words:
        if word not in _WORDS:
            raise ValueError(f"'{word[:30]}' is no direction; {suggest(word[:30], list(_WORDS))}")
    return tuple(sum(_WORDS[word][axis] for word in words) for axis in range(3))


def _of_unit_length(direction: Vec3) -> Vec3:
    if found := unit3(direction):
        return found
    raise ValueError("this points nowhere; give [forward, out, up], or words such as `forward up`")


def _plain_name(written: object) -> str:
    return re.sub(r"[\s-]+", "_", str(written).strip().lower())


def _plain_names(entries: Any) -> Any:
    if not isinstance(entries, dict):
        return entries
    named = {}
    for written, entry in entries.items():
        name = _plain_name(written)
        if not re.fullmatch(r"\w{1,40}", name):
            raise PlacedError(f"'{name[:60]}': use up to 40 letters, digits and _", str(written))
        if name in named:
            raise PlacedError(f"'{written}' is given twice; keep one", str(written))
        named[name] = entry
    return named


def _of_known_moods(entries: Any) -> Any:
    for name in entries:
        if name not in MOOD_NAMES:
            raise PlacedError(f"there is no mood '{name}'; {suggest(name, MOOD_NAMES)}", name)
    return entries


Named = BeforeValidator(_plain_names)
ByMood = AfterValidator(_of_known_moods)
_Direction = Annotated[Vec3, BeforeValidator(_spelt_out), AfterValidator(_of_unit_length)]


class ArmEntry(Schema):
    """An arm's pose. Directions are [forward, out, up], so that they serve for either arm."""

    upper: _Direction | None = None  # where the upper arm points; or words, as `forward up`
    fore: _Direction | None = None  # where the forearm points; also `back`, `in`, `out` and `down`
    palm: _Direction | None = None  # where the palm faces
    open: float | None = Field(None, ge=0, le=1)  # 0 is a fist, 1 a flat hand
    swing: float | None = Field(None, ge=-90, le=90)  # degrees forward, of the whole arm


class PoseEntry(Schema):
    """A body's pose. Angles are in degrees, from the way it stands."""

    lean: float | None = Field(None, ge=-30, le=60)  # degrees forward
    tilt: float | None = Field(None, ge=-30, le=30)  # degrees to its left
    rise: float | None = Field(None, ge=-1, le=1)  # of the shoulders
    head_yaw: float | None = Field(None, ge=-90, le=90)  # degrees to its left
    head_pitch: float | None = Field(None, ge=-45, le=45)  # degrees down
    head_roll: float | None = Field(None, ge=-30, le=30)  # degrees to its left shoulder
    arms: ArmEntry | None = None  # both
    arm: ArmEntry | None = None  # the one that leads; written as for the right
    other_arm: ArmEntry | None = None

    @property
    def parts(self) -> set[str]:
        fields = {
            "torso": (self.lean, self.tilt, self.rise),
            "head": (self.head_yaw, self.head_pitch, self.head_roll),
            "arm": (self.arm,),
            "arms": (self.arms, self.other_arm),
        }
        return {part for part, values in fields.items() if any(v is not None for v in values)}


class KeyEntry(PoseEntry):
    """A keyframe. What it leaves out stays as in the key before."""

    seconds: float = Field(ge=0.05, le=10)  # to get there, in a neutral mood
    hold: float = Field(0.0, ge=0, le=10)  # seconds to stay
    stroke: bool = False  # this key falls on the word; by default the first does
    # Changes to this key in single moods, before their manner is applied.
    moods: Annotated[dict[str, PoseEntry], Named, ByMood] = Field(default_factory=dict)


class VerbEntry(Schema):
    """A gesture or a posture."""

    meaning: Text  # what it conveys, in words
    keys: tuple[KeyEntry, ...] = Field(min_length=1, max_length=MAX_KEYS)  # its poses, in order
    # Words that ask for it, beside its name: a list, or one under each language's code.
    asked_as: ByLanguage = Field(default_factory=dict)
    recovery: float = Field(0.55, ge=0.1, le=10)  # seconds back to standing
    blended: bool = True  # false: the same poses in every mood
    exact: bool = False  # neither mood nor size moves the arms: for hands that meet
    aimed: bool = False  # from the stroke on, the arm points at the gesture's target

    @property
    def parts(self) -> frozenset[str]:
        entries = (entry for key in self.keys for entry in (key, *key.moods.values()))
        parts = {part for entry in entries for part in entry.parts}
        return frozenset(parts - {"arm"} if "arms" in parts else parts)

    @model_validator(mode="after")
    def _can_be_played(self) -> "VerbEntry":
        strokes = [index for index, key in enumerate(self.keys) if key.stroke]
        if len(strokes) > 1:
            raise PlacedError("two keys are the stroke; keep one", "keys", strokes[1])
        if not self.parts:
            raise PlacedError("nothing moves; give a key `arm`, `head_pitch` or the like", "keys")
        if self.aimed and "arm" not in self.parts:
            raise PlacedError("only one arm can be aimed; give its keys `arm` alone", "aimed")
        if not self.blended and any(key.moods for key in self.keys):
            raise PlacedError("it has `moods`, so it must be blended; remove one", "blended")
        return self


class MannerEntry(Schema):
    """How one mood stands, and what it does to every gesture."""

    stand: PoseEntry
    tempo: float = Field(1.0, ge=0.3, le=3)  # a factor
    size: float = Field(1.0, ge=0.3, le=1.5)  # a factor
    spread: float = Field(0.0, ge=-1, le=1)  # takes the elbows out
    lift: float = Field(0.0, ge=-1, le=1)  # raises the forearms
    open: float = Field(0.0, ge=-1, le=1)  # opens the hands


class Reaction(Schema):
    """The gesture that an emotion sets off, from an intensity of `above`."""

    gesture: Annotated[Text, AfterValidator(_plain_name)]  # the one to play
    above: float = Field(ge=0, le=1)  # the emotion's intensity from which it does


class PosesFile(Schema):
    """How each mood stands, and the postures."""

    version: Literal[1]
    moods: Annotated[dict[str, MannerEntry], Named, ByMood] = Field(min_length=len(MOOD_NAMES))
    ready: PoseEntry
    postures: Annotated[dict[str, VerbEntry], Named]


class GesturesFile(Schema):
    """The shipped gestures, or a user's."""

    version: Literal[1]
    gestures: Annotated[dict[str, VerbEntry], Named] = Field(
        default_factory=dict, max_length=MAX_GESTURES
    )
    reactions: Annotated[dict[str, Reaction], Named] = Field(default_factory=dict)  # by emotion
    # For a gesture, the one to show on a robot whose arms cannot make it.
    without_arms: Annotated[dict[str, Text], Named] = Field(default_factory=dict)
