"""Turns how others seem to feel into incidents that the robot can have feelings about."""

from dataclasses import dataclass
from typing import Literal

from rapport.core.bodies import BodyAffect
from rapport.core.feelings import Incident

_Attitude = Literal["", "elation", "dejection", "menace"]

_MARKED, _FADED = 0.4, 0.2  # the size of pleasure at which an attitude begins, and ends
_AGITATED = 0.15  # arousal and dominance from which displeasure is a threat
_LEAST_CONFIDENCE = 0.25
_HELD = 0.8  # s: a passing pose is no attitude
_LONGEST_GAP = 0.7  # s between readings, after which it must be held anew
_RENEWED = 30.0  # s after which an attitude that lasts is felt anew
_MOST_SUBJECTS = 64


@dataclass
class _Subject:
    shown: _Attitude = ""
    since: float = 0.0
    seen_at: float = 0.0
    reported: _Attitude = ""
    reported_at: float = 0.0


class Empathy:
    """Reports an incident once someone's posture has shown elation, dejection or menace."""

    def __init__(self) -> None:
        self._subjects: dict[str, _Subject] = {}

    def notice(self, who: str, affect: BodyAffect, now: float) -> list[Incident]:
        """An unclear reading changes nothing: a threat does not end by looking away."""
        subject = self._subjects[who] = self._subjects.pop(who, _Subject())
        if len(self._subjects) > _MOST_SUBJECTS:
            del self._subjects[next(iter(self._subjects))]
        if affect.pleasure is None or affect.confidence < _LEAST_CONFIDENCE:
            subject.since = now
            return []
        unbroken, subject.seen_at = 0 <= now - subject.seen_at <= _LONGEST_GAP, now
        attitude = _attitude(affect, subject.shown if unbroken else subject.reported)
        if attitude != subject.shown or not unbroken:
            subject.shown, subject.since = attitude, now
        fresh = attitude == subject.reported and abs(now - subject.reported_at) < _RENEWED
        if fresh or now - subject.since < _HELD:
            return []
        incidents, threat = [], f"menace/{who}"
        if subject.reported == "menace" and attitude != "menace":
            incidents.append(Incident("menace_over", who, goal=threat, stamp=now))
        magnitude = min(0.3 + abs(affect.pleasure), 1.0)
        if attitude == "menace":
            incidents.append(Incident(attitude, who, magnitude=magnitude, goal=threat, stamp=now))
        elif attitude:
            incidents.append(Incident(attitude, patient=who, magnitude=magnitude, stamp=now))
        subject.reported, subject.reported_at = attitude, now
        return incidents


def _attitude(affect: BodyAffect, before: _Attitude) -> _Attitude:
    pleasure, arousal, dominance = (
        axis or 0.0 for axis in (affect.pleasure, affect.arousal, affect.dominance)
    )
    attitude: _Attitude
    if pleasure > 0:
        attitude = "elation" if arousal > 0 else ""
    elif min(arousal, dominance) > (0.0 if before == "menace" else _AGITATED):
        attitude = "menace"
    else:
        attitude = "dejection" if dominance <= 0 else ""
    return attitude if abs(pleasure) >= (_FADED if attitude == before else _MARKED) else ""
