"""Every remembered thing against one phrase, axis by axis."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.speech import Utterance
from rapport.grounding import relations
from rapport.grounding.attributes import Attributes
from rapport.grounding.kinds import SURE
from rapport.grounding.ownership import Ownership
from rapport.grounding.people import table_with_people
from rapport.grounding.pointing import likelihoods, spot_of
from rapport.grounding.relations import Boxes, Pairs
from rapport.grounding.scores import CONTENDING, UNPLACED, Scored, Tools
from rapport.grounding.space import viewpoint_of
from rapport.language.syntax import Link, Phrase
from rapport.world.memory import Memory
from rapport.world.pointings import TentativePointing
from rapport.world.table import Floats, Rows

_MISSED = 0.004  # a pointing's likelihood, about four standard deviations out
_LIFTED = 0.9  # a link describes the phrase just before it more often than an earlier one
_SPARE_POINTING_FLOOR = 0.35
_TENTATIVE = 0.5  # the weight of such a pointing; a sure one has 1
_POINTED_OWNER_FLOOR = 0.4  # a pointing at another's cup is as telling as the word "my"
_LOOSE_RELATIONS = ("with", "of")  # "with the black handle" may say nothing about place
_IN_A_ROOM = ("in", "on", "from")
_PERSON_HALF_SIZE = 0.2
_AROUND_A_PERSON = {"in_front_of": 0, "left_of": np.pi / 2, "behind": np.pi, "right_of": -np.pi / 2}
_LANDMARK_TYPE = 0.55  # a landmark that is not known must not be mistaken for one that is
_DOUBTFUL_FLOOR = 0.5
_ELSEWHERE = 0.55  # of the location's score
_TOUCHING = 0.1  # m
_BESIDE = 0.8  # m


class Scorer:
    """Scores things against the phrases of one utterance, from its speaker's point of view."""

    def __init__(
        self,
        tools: Tools,
        memory: Memory,
        weights: Mapping[str, float],
        utterance: Utterance,
        with_people: bool = False,
    ) -> None:
        self.heard = bool(utterance.words)
        self.text, self.retyped = utterance.text, memory.retyped
        self.tools = tools
        self.table = table = table_with_people(memory) if with_people else memory.table
        self.speaker = memory.speaker_id(utterance)
        self._ownership = Ownership(memory, len(table), utterance, tools.settings)
        self.view = view = viewpoint_of(memory, memory.speaker_of(utterance))
        self.robot = memory.robot
        self._attributes = Attributes(tools, table, view, weights)
        self.floors = tools.settings.floors
        self.pointings: dict[Phrase, Pointing] = {}
        self.focus: Rows = table.rows(())
        self.offered: Rows = table.rows(())  # the choices of an open question
        self.boxes = Boxes(
            np.arange(len(table)),
            view.local(table.positions),
            table.sizes / 2 @ np.abs(view.rotation),
            table.yaws - view.yaw,
        )

    def score(self, phrase: Phrase, given: Mapping[str, Floats] | None = None) -> Scored:
        """`given` are axes that the clause and the conversation supply."""
        spoken_of = (*self.offered, *(self.focus if phrase.other else ()))
        scored = self._attributes.score(phrase, spoken_of, self.heard)
        for name, values in (given or {}).items():
            scored.scale(name, values)
        self._point(phrase, scored)
        if (owned := self._ownership.scores(phrase)) is not None:
            scored.scale("owner", owned, _POINTED_OWNER_FLOOR if scored.pointed else 0.0)
        for denied in phrase.unlike:
            like = self.score(replace(denied, nouns=denied.nouns or phrase.nouns)).total()
            if denied.determiner in ("pronoun", "deictic") and denied not in self.pointings:
                like = like if denied.describes else like * np.isin(self.boxes.rows, self.focus)
            elif denied in self.pointings:
                like = self.score(denied).total()
            if like.max(initial=0) > 0.2:
                scored.scale("context", 1 - (like / like.max()) ** 2, self.floors.colour)
        self._relate(phrase.links, scored)
        self._attributes.compare(phrase, scored)
        self._attributes.guess(phrase, scored)
        return scored

    def is_already(self, phrase: Phrase, link: Link) -> bool:
        """Whether something that the phrase names is right at the link's landmark."""
        landmarks, rows = self._landmarks(link.landmark), self.score(phrase).contenders()
        if landmarks is None or not len(rows) or phrase.determiner == "pronoun":
            return False
        pairs = Pairs(self.boxes.take(rows), landmarks[0])
        reach = _TOUCHING if link.relation in ("on", "in") else _BESIDE
        touching = np.linalg.norm(pairs.apart, axis=-1) < reach
        if link.relation in _IN_A_ROOM:
            touching = self._in_rooms(rows, landmarks[0].rows[pairs.which], touching * 1.0) > 0
        touching &= ~(self.table.held | self.table.unconfirmed)[rows, None]
        return bool((touching & pairs.distinct & (landmarks[1][pairs.which] > CONTENDING)).any())

    def rows_of(self, landmark: Phrase) -> Rows:
        """The things that a landmark may well be."""
        boxes, fits = self._landmarks(landmark) or (self.boxes.take(self.focus[:0]), np.ones(0))
        return np.asarray(boxes.rows[(fits >= CONTENDING) & (boxes.rows >= 0)])

    def is_in_another_room(self, row: int, scored: Scored) -> bool:
        """Whether the phrase puts it in a room of known size, and it is outside that."""
        table = self.table
        return not table.unconfirmed[row] and any(
            table.rooms[room] and table.sized[room] and scored.axes["location"][row] < _ELSEWHERE
            for link, rows in scored.landmarks.items()
            for room in rows
            if link.relation in _IN_A_ROOM and not table.within(np.array([row]), room[None]).any()
        )

    def _point(self, phrase: Phrase, scored: Scored) -> None:
        if (pointing := self.pointings.get(phrase)) is None:
            return
        values = likelihoods(pointing, self.table, self.tools.settings.pointing)
        best = values[scored.contenders() if phrase.describes else ~self.table.rooms].max(initial=0)
        if best >= _MISSED:
            floor = self.floors.pointing if phrase.deictic else _SPARE_POINTING_FLOOR
            trust = min(max(pointing.confidence, 0.0), 1.0)
            weight = _TENTATIVE if isinstance(pointing, TentativePointing) else 0.5 + trust / 2
            scored.scale("pointing", (values / best).clip(max=1) ** weight, floor)
            scored.pointed = True

    def _relate(self, links: Sequence[Link], scored: Scored) -> None:
        """Works back along the chain. Each link may describe the landmark before it or, failing
        that, an earlier phrase; the reading that the scene bears out best is kept."""
        found = [
            (link, landmark)
            for link in links
            if link.relation in relations.SPATIAL
            and (landmark := self._landmarks(link.landmark, link.relation in _LOOSE_RELATIONS))
        ]
        own = scored.total()
        if not found or not own.any():
            for link, (boxes, fits) in found:  # where to search for a thing that is not known
                scored.landmarks[link] = boxes.rows[(fits == fits.max()) & (boxes.rows >= 0)][:1]
            return
        # Only the phrase's own candidates and the landmarks need a score.
        trusted = [own / own.max()]
        for _, (boxes, fits) in found[:-1]:
            spread = np.zeros(len(own))
            spread[boxes.rows[boxes.rows >= 0]] = fits[boxes.rows >= 0]
            trusted.append(np.maximum(trusted[-1], spread))
        sure = [link for link, (known, _) in zip(links, found, strict=False) if link is known]
        later = np.ones(len(own))
        for (link, (boxes, fits)), trust in zip(found[::-1], trusted[::-1], strict=True):
            rows = np.flatnonzero(trust)
            nested = fits * np.where(boxes.rows >= 0, later[boxes.rows], 1.0)
            holds = self._holds(link, rows, trust[rows], boxes, (nested, fits))
            # After a landmark that is not known, a link may well describe that one.
            doubtful = link.relation in _LOOSE_RELATIONS or link not in sure
            floor = _DOUBTFUL_FLOOR if doubtful else self.floors.location
            values = np.maximum(holds[0], _LIFTED * holds[1] * later[rows])
            later = np.full(len(own), floor)
            values = 1 - values if link.negated else values
            later[rows] += (1 - floor) * np.where(self.table.unconfirmed[rows], UNPLACED, values)
            best = np.argsort(-nested, kind="stable")[: 2 if link.relation == "between" else 1]
            scored.landmarks[link] = boxes.rows[best][boxes.rows[best] >= 0]
        scored.scale("location", later)

    def _holds(
        self, link: Link, rows: Rows, trust: Floats, landmarks: Boxes, fits: Sequence[Floats]
    ) -> list[Floats]:
        """The relation's score for each row, under each weighting of the landmarks."""
        subjects = self.boxes.take(rows)
        likeliest = landmarks.take(np.flatnonzero(fits[0] >= CONTENDING * fits[0].max()))
        if link.relation == "away_from":
            return [relations.far_from(subjects, likeliest, trust)] * 2
        if link.relation == "between":
            other = next(filter(None, map(self._landmarks, link.landmark.also)), None)
            second = other[0].take(np.flatnonzero(other[1] >= CONTENDING)) if other else likeliest
            return [relations.between(subjects, likeliest, second)] * 2
        pairs = Pairs(subjects, landmarks)
        scores = pairs.scores(link.relation, trust[:, None] * fits[1][pairs.which])
        if link.landmark.person and link.relation in _AROUND_A_PERSON:
            # A person has a front of their own, unlike a box.
            yaw = self.robot.yaw - self.view.yaw if link.landmark.person == "self" else 0.0
            bearing = np.arctan2(pairs.offset[..., 1], pairs.offset[..., 0])
            bearing -= np.nan_to_num(yaw, posinf=0, neginf=0)
            cosine = np.cos(bearing - _AROUND_A_PERSON[link.relation])
            scores = 0.65 + 0.35 * cosine - np.where(cosine < -0.5, 0.3, 0.0)
        if link.relation in ("in", "on", "from", "to"):
            hosts = self.table.hosts[rows]
            plugged = (hosts[:, None] == landmarks.rows[pairs.which]) & (hosts[:, None] >= 0)
            scores = np.maximum(scores, plugged)
        if link.relation in _IN_A_ROOM:
            scores = self._in_rooms(rows, landmarks.rows[pairs.which], scores)
        elif link.relation == "with" and (rooms := self.table.rooms[rows]).any():
            inside = self.table.within(landmarks.rows, rows[None]).T & (landmarks.rows >= 0)
            scores = np.where(rooms[:, None], np.take_along_axis(inside, pairs.which, 1), scores)
        return [(scores * each[pairs.which]).max(axis=1) for each in fits]

    def _in_rooms(self, rows: Rows, landmarks: Rows, scores: Floats) -> Floats:
        """Corrects the scores of subjects by landmarks: a thing is in a room by the floor plan,
        and a room is in or on no thing. One of unknown size may reach further than is usual."""
        table = self.table
        rooms = table.rooms[landmarks] & (landmarks >= 0)
        outside = np.where(table.sized[landmarks], 0.0, scores)
        inside = table.within(rows, landmarks) & (landmarks != rows[:, None])
        solid = np.where(table.rooms[rows, None], 0.0, scores)
        return np.where(rooms, np.where(inside, 1.0, outside), solid)

    def _landmarks(self, phrase: Phrase, strict: bool = False) -> tuple[Boxes, Floats] | None:
        """What a landmark may be, each with a fit from 0 to 1. None if nothing known fits."""
        if phrase.person or phrase.spot:
            return self._point_landmark(phrase)
        if phrase.determiner == "pronoun":
            focus = self.focus[~self.table.unconfirmed[self.focus]]
            return (self.boxes.take(focus), np.ones(len(focus))) if len(focus) else None
        scored = self.score(phrase)
        fits = scored.total()
        if len(fits) and self.table.unconfirmed[fits.argmax()]:
            return None
        fits = np.where(self.table.unconfirmed, 0.0, fits)
        least = SURE if strict else _LANDMARK_TYPE
        if scored.axes["type"].max(initial=0) < least or not fits.any():
            return None
        rows = np.flatnonzero(fits >= 0.04 * fits.max())
        if len(rows) > 100:  # else poor fits would crowd good ones out of a thing's neighbours
            rows = np.flatnonzero(fits >= CONTENDING * fits.max())
        return self.boxes.take(rows), fits[rows] / fits.max()

    def _point_landmark(self, phrase: Phrase) -> tuple[Boxes, Floats] | None:
        position = self.view.position
        if phrase.person == "self" and math.isfinite(self.robot.x + self.robot.y):
            position = (self.robot.x, self.robot.y, 0.0)
        elif phrase in self.pointings:
            position = spot_of(self.pointings[phrase], self.table)
        elif phrase.person == "other" or phrase.spot == "there":
            return None
        centre = self.view.local(np.array([position]))
        if not phrase.spot and len(self.table):
            centre[0, 2] = np.median(self.boxes.centres[:, 2])
        halves = np.full((1, 3), _PERSON_HALF_SIZE)
        return Boxes(np.array([-1]), centre, halves, np.zeros(1)), np.ones(1)
