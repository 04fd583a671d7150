"""Watches the robot itself, the people in view and other robots, and says how those others feel."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from rapport.core.bodies import Bodies, Body, BodyAffect, BodyAffects
from rapport.core.feelings import AffectState, Incident
from rapport.core.motion import MotorState
from rapport.core.things import PERSON, Knowledge
from rapport.core.vectors import Array
from rapport.posture.bearing import UsualBearing
from rapport.posture.reader import BodyReader
from rapport.posture.self_model import SelfModel
from rapport.robot.profile import Profile

MAX_BODIES = 12  # in one message

_TICK = 0.1  # s
_LONGEST_STAY = 10.0  # s in one pose that count, so that an idle night outweighs nothing
_OUT_OF_VIEW = 5.0  # s after which a body is forgotten
_SAME_PERSON = 0.8  # m

_Attitude = Literal["", "elation", "dejection", "menace"]

_MARKED, _FADED = 0.4, 0.2  # the size of pleasure at which an attitude begins, and ends
_AGITATED = 0.15  # arousal and dominance from which displeasure is a threat
_LEAST_CONFIDENCE = 0.25
_UNMISTAKABLE = 0.5
# Seconds that an unmistakable attitude must last, and then any other, or a walker's.
_HELD: dict[_Attitude, float] = {"": 0.8, "elation": 1.0, "menace": 1.2, "dejection": 3.0}
_LONG_HELD = 10.0
_SURE_OF_MENACE = 0.65  # the confidence, which only arms that are seen to keep still can give
_ON_GUARD = 0.4  # no sum of lesser cues makes a person a menace, from which the robot would flee
_LONGEST_GAP = 0.7  # s between readings, after which it must be held anew
_RENEWED = 30.0  # s after which an attitude that lasts is felt anew
_MOST_SUBJECTS = 64


@dataclass
class _Subject:
    shown: _Attitude = ""
    held: float = 0.0  # the share of the time that it must last
    seen_at: float = 0.0
    reported: _Attitude = ""
    reported_at: float = 0.0


class Empathy:
    """Reports an incident once someone's posture has shown elation, dejection or menace."""

    def __init__(self) -> None:
        self._subjects: dict[str, _Subject] = {}

    def notice(
        self,
        who: str,
        affect: BodyAffect,
        now: float,
        walking: bool = False,
        harmless: bool = False,
    ) -> list[Incident]:
        """An unclear reading changes nothing: a threat does not end by looking away.

        Whoever is `harmless` is no menace, whatever the reading.
        """
        subject = self._subjects[who] = self._subjects.pop(who, _Subject())
        if len(self._subjects) > _MOST_SUBJECTS:
            del self._subjects[next(iter(self._subjects))]
        if affect.pleasure is None or affect.confidence < _LEAST_CONFIDENCE:
            subject.held = 0.0
            return []
        elapsed, subject.seen_at = now - subject.seen_at, now
        unbroken = 0 <= elapsed <= _LONGEST_GAP
        attitude = _attitude(affect, subject.shown if unbroken else subject.reported)
        if attitude == "menace" and harmless:
            attitude = ""
        if attitude != subject.shown or not unbroken:
            subject.shown, subject.held = attitude, 0.0
        elif attitude != "menace" or affect.confidence >= _SURE_OF_MENACE:
            plain = not attitude or (abs(affect.pleasure) >= _UNMISTAKABLE and not walking)
            subject.held += elapsed / (_HELD[attitude] if plain else _LONG_HELD)
        fresh = attitude == subject.reported and abs(now - subject.reported_at) < _RENEWED
        if fresh or subject.held < 1:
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


class AffectObserver:
    """Reads people in view, and the `robots` whose joints it is told of. Trains the self-model."""

    def __init__(self, model: SelfModel, robots: Mapping[str, Profile] | None = None) -> None:
        self.affect = AffectState()
        self.knowledge = Knowledge(0.0)
        self._model, self._profiles = model, robots or {}
        self._empathy = Empathy()
        self._incidents: list[Incident] = []
        self._own: tuple[MotorState, Array] | None = None
        self._readers: dict[str, tuple[BodyReader, float]] = {}
        self._usual: dict[str, UsualBearing] = {}  # by person, as a body's id ends with its track
        self._people: tuple[BodyAffect, ...] = ()
        self._robot_readers = {name: BodyReader(model, name) for name in self._profiles}
        self._robots: dict[str, tuple[BodyAffect, float]] = {}

    def watch_self(self, state: MotorState) -> None:
        """A state stands for every tick until the next one. Without affect nothing is learnt."""
        last, self._own = self._own, None
        if last and (stay := min(state.stamp - last[0].stamp, _LONGEST_STAY)) > 0:
            self._model.observe(last[0].pose, last[0].weights, last[1], stay / _TICK)
        if self.affect.enabled:
            self._own = state, self._model.felt_in(state.pose, state.mood, self.affect.emotions)

    def see(self, bodies: Bodies) -> BodyAffects:
        now = bodies.stamp
        self._readers = {
            id: each for id, each in self._readers.items() if abs(now - each[1]) < _OUT_OF_VIEW
        }
        readings = []
        for index, body in enumerate(bodies.bodies[:MAX_BODIES]):
            known = self._readers.get(body.id)
            reader = known[0] if known else BodyReader(self._model, body.id)
            self._readers[body.id] = reader, now
            who = self._person_of(body, first=index == 0)
            reader.usual = self._usual.pop(who, None) or reader.usual or UsualBearing()
            readings.append(reading := reader.see_body(body, now, bodies.frame))
            if who:
                self._usual[who] = reader.usual
                harmless = all(c.name != "guard" or c.value < _ON_GUARD for c in reading.cues)
                self._incidents += self._empathy.notice(who, reading, now, reader.walking, harmless)
        self._usual = dict(list(self._usual.items())[-_MOST_SUBJECTS:])
        self._people = tuple(readings)
        return self._all(now)

    def forget(self, person: str = "") -> None:
        """The usual bearing of that person, or by default of everyone."""
        self._usual = {who: each for who, each in self._usual.items() if person not in ("", who)}
        self._readers.clear()

    def take_for_kin(self, robot: str) -> None:
        """That robot runs Rapport too, so its poses mean what this one's do."""
        self._robot_readers[robot].kindred = True

    def joints_of(self, robot: str) -> Collection[str]:
        return self._profiles[robot].joints

    def see_robot(self, name: str, joints: Mapping[str, float], now: float) -> BodyAffects:
        reading = self._robot_readers[name].see_joints(self._profiles[name], joints, now)
        self._robots[name] = replace(reading, body_id=name), now
        self._incidents += self._empathy.notice(name, reading, now)
        return self._all(now)

    def take_incidents(self) -> list[Incident]:
        incidents, self._incidents = self._incidents, []
        return incidents

    def _person_of(self, body: Body, first: bool) -> str:
        """Empty for a bystander, about whom the robot has no feelings."""
        if not self.knowledge.people:
            return PERSON if first else ""
        for person in self.knowledge.people:
            near = math.dist(person.position[:2], body.position[:2]) < _SAME_PERSON
            if person.body_id == body.id or (first and near):
                return person.id
        return ""

    def _all(self, now: float) -> BodyAffects:
        robots = (each for each, at in self._robots.values() if abs(now - at) < _OUT_OF_VIEW)
        return BodyAffects(now, (*self._people, *robots))
