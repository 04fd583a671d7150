"""The simulated person's behaviour over time: words, and pointings in time with them."""

import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rapport.core.bodies import BodyAffect
from rapport.core.geometry import FloorPose, Vec3, vec3, wrap_angle
from rapport.core.speech import Audio, Word
from rapport.core.things import PERSON
from rapport.core.vectors import Array, unit
from rapport.robot.control.path_planner import distances_along
from rapport.sim.cue import PACE, Posture, Style
from rapport.sim.figure import EYE_HEIGHT, PersonPose
from rapport.sim.looks import Looks
from rapport.sim.manner import Manner, random_manner
from rapport.sim.walking import place_along

_SWING = 0.4  # s to raise, move or lower the arm
_HOLD = 0.8  # s that a pointing is held at least
_SILENT_HOLD = 3.0  # s, when the pointing is all that they do
_PATIENCE = 8.0  # s that the last pointing is held for a robot that has not answered
_SILENCE = 1.0  # s that the microphone goes on after the last sound
_SETTLING = 0.6  # s to take up a posture
_SHOWING, _EMOTING = 2.5, 5.0  # s for which a new posture is worth watching, and a feeling
_TURNING, _TURNED = 0.6, 0.6  # s to turn to a listener, and from then until the first word
_NOTICED_IN = 3.0  # s in which a camera can tell that someone has come or gone

_FEELINGS: dict[Posture, Vec3] = {  # pleasure, arousal and dominance
    "standing": (0.0, 0.0, 0.0),
    "sitting": (0.0, 0.0, 0.0),
    "raised_hand": (0.0, 0.0, 0.0),
    "dejected": (-0.6, -0.4, -0.5),
    "cheering": (0.8, 0.7, 0.4),
    "threatening": (-0.6, 0.6, 0.6),
}


@dataclass(frozen=True)
class _Hold:
    target: Vec3
    start: float
    end: float
    manner: Manner


class Actor:
    """Plays one person. Each of `type`, `speak` and `point` replaces what they were doing."""

    def __init__(self, stance: FloorPose, looks: Looks | None = None, present: bool = True) -> None:
        self.present = present
        self._looks = looks or Looks()
        self.pace = PACE  # m/s; with 0 they follow no robot, and walk only when told to
        self._walk = np.empty((0, 2)), -math.inf, -math.inf  # the way, from when, and until when
        self._seated = False
        self._came_or_went_at = -math.inf
        self.style: Style = "aimed"
        self._posture: Posture = "standing"
        self._former: Posture = "standing"
        self._posed_at = -math.inf
        self._stance = stance
        self._holds: list[_Hold] = []
        self._pointings = 0
        self._may_lower_at = 0.0
        self._text: tuple[str, float] | None = None
        self._sound: Audio | None = None
        self._sound_ends: float | None = None
        self._samples_sent = 0
        self._listeners: tuple[Actor | None, Actor | None] = None, None  # before, and now
        self._turned_at = -math.inf

    @property
    def feeling(self) -> BodyAffect:
        """What the posture is meant to show."""
        return BodyAffect(PERSON, *_FEELINGS[self._posture], confidence=1.0, pose=self._posture)

    def take_posture(self, posture: Posture, now: float) -> None:
        self._former, self._posture, self._posed_at = self._posture, posture, now
        self._seated = posture == "sitting" or (self._seated and posture != "standing")

    def face(self, listener: "Actor | None", now: float) -> float:
        """Turns to another person, or with None to the robot. Returns when they can begin."""
        if listener is None and self._listeners[1] is None:
            return now
        self._listeners, self._turned_at = (self._listeners[1], listener), now
        return now + _TURNING + _TURNED

    def walk(self, way: Array, now: float) -> None:
        """Along points of the floor plan, of which the first is where they are."""
        self._stance, self._seated = FloorPose(*way[-1].tolist()), False
        self._walk = way, now, now + float(distances_along(way)[-1]) / (self.pace or PACE)
        if self._posture == "sitting":
            self.take_posture("standing", now)

    def step_to(self, place: Array, now: float) -> None:
        """One step of a walk whose end is not known yet."""
        self.walk(place[None], now)

    def come_or_go(self, present: bool, now: float) -> None:
        """They appear where they last stood, or vanish, at once."""
        self.present, self._came_or_went_at = present, now
        self._listeners = None, None
        self._holds, self._text, self._sound, self._sound_ends = [], None, None, None

    def point(self, targets: Sequence[Vec3], now: float) -> None:
        self._hold_in_turn(targets, [now + _SWING], last_for=_SILENT_HOLD)

    def type(self, text: str, targets: Sequence[Vec3], now: float) -> None:
        """The text is sent while the last target is pointed at."""
        self._hold_in_turn(targets, [now + _SWING])
        self._text = text, self._may_lower_at if targets else now

    def speak(
        self, sound: Audio, cues: Sequence[float], targets: Sequence[Vec3], now: float
    ) -> float:
        """`cues` are the times within `sound` of "this" and "that". Returns when it begins."""
        first = cues[0] if cues else 0.0
        # The arm leads the voice, and is in place for a moment before its word.
        start = now + (max(0.0, _SWING + _HOLD - 0.2 - first) if targets else 0.0)
        self._hold_in_turn(targets, [start + first - _HOLD + 0.2, *(start + c for c in cues[1:])])
        silence = np.zeros(int(_SILENCE * sound.rate), np.float32)
        self._sound = Audio(start, sound.rate, np.concatenate([sound.samples, silence]))
        self._sound_ends, self._samples_sent = start + sound.duration, 0
        return start

    def on_reply(self, now: float) -> None:
        """The robot has answered, so the arm may come down."""
        if self._holds and self._text is None and self._sound_ends is None:
            last = self._holds[-1]
            self._holds[-1] = replace(last, end=min(last.end, max(now, self._may_lower_at)))

    def is_active(self, now: float) -> bool:
        arm_up = bool(self._holds) and now < self._holds[-1].end + _SWING
        posing = now < self._posed_at + (_EMOTING if any(_FEELINGS[self._posture]) else _SHOWING)
        moving = now < max(self._walk[2] + _SETTLING, self._came_or_went_at + _NOTICED_IN)
        moving |= now < self._turned_at + _TURNING + _TURNED
        return arm_up or posing or moving or self._text is not None or self._sound is not None

    def take_text(self, now: float) -> str | None:
        if self._text is None or now < self._text[1]:
            return None
        (text, _), self._text = self._text, None
        return text

    def take_sound(self, now: float) -> tuple[Audio | None, bool]:
        """What the microphone caught since the last call, and whether the speech ended in it."""
        sound, begin = self._sound, self._samples_sent
        if sound is None:
            return None, False
        end = min(int((now - sound.stamp) * sound.rate), len(sound.samples))
        if end <= begin:
            return None, False
        self._samples_sent = end
        ended = self._sound_ends is not None and now >= self._sound_ends
        if ended:
            self._sound_ends = None
        if end == len(sound.samples):
            self._sound = None
        return Audio(sound.stamp + begin / sound.rate, sound.rate, sound.samples[begin:end]), ended

    def pose(self, now: float, robot: FloorPose) -> PersonPose:
        place = self._stance_at(now)
        stance = replace(place, yaw=math.atan2(robot.y - place.y, robot.x - place.x))
        target, raised, manner = self._arm(now, stance)
        loudness, looks = self._loudness(now), self._looks
        pose = PersonPose(stance, target, raised, self._posture, loudness, self.style, looks=looks)
        pose = replace(pose, turn=self._turn(stance, now), seated=self._seated, manner=manner)
        settled = (now - self._posed_at) / _SETTLING
        return replace(pose, former=self._former, settled=settled) if settled < 1 else pose

    def _turn(self, stance: FloorPose, now: float) -> float:
        def towards(listener: Actor | None) -> float:
            if listener is None or not listener.present:
                return 0.0
            at = listener._stance_at(now)
            return wrap_angle(math.atan2(at.y - stance.y, at.x - stance.x) - stance.yaw)

        before, after = map(towards, self._listeners)
        return before + (after - before) * min(max((now - self._turned_at) / _TURNING, 0.0), 1.0)

    def _stance_at(self, now: float) -> FloorPose:
        way, began, arrives = self._walk
        if now >= arrives or arrives <= began:
            return self._stance
        return FloorPose(*place_along(way, (now - began) * (self.pace or PACE)).tolist())

    def _hold_in_turn(
        self, targets: Sequence[Vec3], starts: Sequence[float], last_for: float = _HOLD
    ) -> None:
        begins: list[float] = []
        for index in range(len(targets)):
            earliest = begins[-1] + _HOLD + _SWING if begins else -math.inf
            begins.append(max(earliest, starts[index] if index < len(starts) else -math.inf))
        ends = [begin - _SWING for begin in begins[1:]] + [b + _PATIENCE for b in begins[-1:]]
        manners = map(self._next_manner, targets)
        self._holds = [_Hold(*each) for each in zip(targets, begins, ends, manners, strict=True)]
        self._may_lower_at = begins[-1] + last_for if begins else 0.0

    def _next_manner(self, target: Vec3) -> Manner:
        """Seeded, so that a run repeats, and by the target too, so that scenes differ."""
        self._pointings += 1
        place = zlib.crc32(" ".join(f"{each:.1f}" for each in target).encode())
        return random_manner(np.random.default_rng([self._pointings, place]))

    def _arm(self, now: float, stance: FloorPose) -> tuple[Vec3 | None, float, Manner]:
        if not self._holds:
            return None, 0.0, Manner()
        first, last = self._holds[0], self._holds[-1]
        raised = min(1.0, 1 + (now - first.start) / _SWING, 1 + (last.end - now) / _SWING)
        if raised <= 0:
            return None, 0.0, Manner()
        for hold, following in zip(self._holds, self._holds[1:], strict=False):
            if now < following.start:
                share = (now - hold.end) / _SWING
                manner = hold.manner.towards(following.manner, max(share, 0.0)).swayed(now)
                if share > 0 and _is_left(stance, hold) != _is_left(stance, following):
                    # One arm comes down and the other goes up: none swings round the back.
                    return (following if share > 0.5 else hold).target, abs(2 * share - 1), manner
                return self._between(hold.target, following.target, share), raised, manner
        return last.target, raised, last.manner.swayed(now)

    def _between(self, a: Vec3, b: Vec3, share: float) -> Vec3:
        if share <= 0:
            return a
        eyes = np.array([self._stance.x, self._stance.y, EYE_HEIGHT])
        start, end = unit(a - eyes), unit(b - eyes)
        return vec3(eyes + 2 * (start + share * (end - start)))

    def _loudness(self, now: float) -> float:
        sound = self._sound
        if sound is None or now < sound.stamp:
            return 0.0
        at = int((now - sound.stamp) * sound.rate)
        piece = sound.samples[at : at + sound.rate // 20]
        return round(min(1.0, 6 * float(np.std(piece))), 1) if len(piece) else 0.0


def _is_left(stance: FloorPose, hold: _Hold) -> bool:
    x, y, _ = hold.target
    return wrap_angle(math.atan2(y - stance.y, x - stance.x) - stance.yaw) > 0


def deictic_times(words: Sequence[Word], deictics: frozenset[str]) -> list[float]:
    return [word.start for word in words if re.sub(r"\W", "", word.text.lower()) in deictics]
