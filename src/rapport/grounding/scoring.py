"""Every remembered thing against one phrase, axis by axis."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.shapes import catalogue, shape_of
from rapport.core.speech import Utterance
from rapport.core.statements import Meaning, Score
from rapport.grounding import relations
from rapport.grounding.colours import Colours
from rapport.grounding.kinds import SIMILAR, SURE, Kinds
from rapport.grounding.ownership import Ownership
from rapport.grounding.people import table_with_people, who_fits
from rapport.grounding.pointing import likelihoods, spot_of
from rapport.grounding.relations import Boxes, Pairs
from rapport.grounding.settings import GroundingSettings
from rapport.grounding.space import Layout, facing_scores, graded, top_of, viewpoint_of
from rapport.language import wordnet
from rapport.language.concepts import Predicate
from rapport.language.lexicon import Lexicon
from rapport.language.syntax import Link, Phrase, Quality
from rapport.world.memory import Memory
from rapport.world.pointings import TentativePointing
from rapport.world.table import Floats, Rows, plain

_AXES = ("type", "size", "colour", "location", "closeness", "confidence", "pointing")
_CONTENDING = 0.45  # share of the best score from which a thing is compared with the others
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
_SAME_PLACE = 0.9  # of the best location score
_ELSEWHERE = 0.55  # of the location's score
_UNPLACED = 0.3  # the location's score of a thing that may be anywhere
_TOUCHING = 0.1  # m
_BESIDE = 0.8  # m


@dataclass(frozen=True)
class Tools:
    """What scoring needs of one language."""

    lexicon: Lexicon
    kinds: Kinds
    colours: Colours
    settings: GroundingSettings


@dataclass
class Scored:
    """Each thing's score on each axis. `landmarks` has the rows of each link's, best first."""

    axes: dict[str, Floats]
    weights: Mapping[str, float]
    landmarks: dict[Link, Rows] = field(default_factory=dict)
    pointed: bool = False

    def total(self, without: Sequence[str] = ()) -> Floats:
        total = np.ones(len(self.axes["type"]))
        for name, values in self.axes.items():
            if name not in without:
                total *= values ** self.weights.get(name, 1.0)
        return np.where(self.axes["type"] >= SIMILAR, total, 0.0)

    def of(self, row: int) -> tuple[Score, ...]:
        """One thing's scores. A usual axis that did not count has no weight."""
        scores = {name: Score(name, 1.0, 0.0) for name in _AXES}
        for name, values in self.axes.items():
            scores[name] = Score(name, float(values[row]), self.weights.get(name, 1.0))
        return tuple(scores.values())

    def contenders(self) -> Rows:
        total = self.total()
        return np.flatnonzero((total >= _CONTENDING * total.max(initial=0)) & (total > 0))

    def scale(self, name: str, values: Floats, floor: float = 0.0) -> None:
        self.axes[name] = self.axes.get(name, 1.0) * (floor + (1 - floor) * values)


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
        self.weights = weights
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
        scored = self._plain_details(phrase)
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
        self._compare(phrase, scored)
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
        return bool((touching & pairs.distinct & (landmarks[1][pairs.which] > _CONTENDING)).any())

    def rows_of(self, landmark: Phrase) -> Rows:
        """The things that a landmark may well be."""
        boxes, fits = self._landmarks(landmark) or (self.boxes.take(self.focus[:0]), np.ones(0))
        return np.asarray(boxes.rows[(fits >= _CONTENDING) & (boxes.rows >= 0)])

    def is_in_another_room(self, row: int, scored: Scored) -> bool:
        """Whether the phrase puts it in a room of known size, and it is outside that."""
        table = self.table
        return not table.unconfirmed[row] and any(
            table.rooms[room] and table.sized[room] and scored.axes["location"][row] < _ELSEWHERE
            for link, rows in scored.landmarks.items()
            for room in rows
            if link.relation in _IN_A_ROOM and not table.within(np.array([row]), room[None]).any()
        )

    def _plain_details(self, phrase: Phrase) -> Scored:
        """The details that hold of a thing whatever else is there."""
        table, tools = self.table, self.tools
        if phrase.human:
            fits = who_fits(phrase, table)
            return Scored({"type": np.ceil(fits), "state": fits}, self.weights)
        types = tools.kinds.scores(phrase.nouns, table, self.heard)
        if not phrase.nouns:  # "that", "the big one" and "everything" are no rooms or walls
            spoken_of = (*self.offered, *(self.focus if phrase.other else ()))
            no_things = table.rooms | table.walls | (who_fits(Phrase(), table) > 0)
            types = np.where(no_things & ~np.isin(self.boxes.rows, spoken_of), 0.0, types)
        scored = Scored({"type": types}, self.weights)
        scored.scale("wording", tools.kinds.precedence(scored.axes["type"]))
        colours = [q.meaning for q in phrase.qualities if tools.colours.is_colour(q.meaning)]
        if wanted := [tools.colours.scores(each, table) for each in colours if not each.negated]:
            scored.scale("colour", np.max(wanted, axis=0), self.floors.colour)
        for denied in (each for each in colours if each.negated):
            scored.scale("colour", 1 - tools.colours.scores(denied, table) ** 2, self.floors.colour)
        for quality in phrase.qualities:
            predicate = self._predicate(quality)
            if quality.meaning not in colours and not (predicate and predicate.scale):
                self._state(quality.meaning, predicate.state if predicate else "", scored)
        for noun in phrase.nouns[1:]:
            self._state(Meaning(noun.word), "", scored)
        for way, negated in phrase.facings:
            values = facing_scores(way, table.yaws, self.view)
            scored.scale("facing", 1 - values if negated else values, self.floors.facing)
        return scored

    def _predicate(self, quality: Quality) -> Predicate | None:
        return self.tools.lexicon.concepts.predicates.get(quality.meaning.concept)

    def _state(self, meaning: Meaning, state: str, scored: Scored) -> None:
        """An adjective counts as a state only if something is in it: "wooden" says nothing here."""

        def matches(name: str) -> bool:
            synonym = any(sense in meaning.senses for sense in wordnet.senses(name, "a"))
            return synonym or name in (state, meaning.word)

        matching = [any(matches(plain(each)) for each in of) for of in self.table.states.distinct]
        if any(matching):
            values = self.table.states.spread(matching)
            scored.scale("state", 1 - values if meaning.negated else values, self.floors.state)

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

    def _compare(self, phrase: Phrase, scored: Scored) -> None:
        """The details that hold only in comparison: a big cup is big among the cups."""
        qualities = [] if phrase.human else phrase.qualities
        gradable = [(q, p) for q in qualities if (p := self._predicate(q)) and p.scale]
        for quality, predicate in (pair for pair in gradable if not pair[0].utmost):
            self._grade(quality, predicate, scored)
        if phrase.places:
            peers, values = self._peers(scored), _UNPLACED * self.table.unconfirmed
            peers = peers[~self.table.unconfirmed[peers]]
            contenders = np.flatnonzero(np.isin(peers, scored.contenders()))
            values[peers] = Layout(self.boxes.centres[peers]).scores(phrase.places, contenders)
            scored.scale("location", values, self.floors.location / len(phrase.places))
        for quality, predicate in (pair for pair in gradable if pair[0].utmost):
            self._grade(quality, predicate, scored, any_kind=not phrase.nouns)

    def _peers(self, scored: Scored) -> Rows:
        """What sets the scale of a comparison: rooms for a room, and else all but the rooms."""
        rooms = self.table.rooms[scored.contenders()]
        return np.flatnonzero(self.table.rooms == (len(rooms) > 0 and rooms.all()))

    def _grade(
        self, quality: Quality, predicate: Predicate, scored: Scored, any_kind: bool = False
    ) -> None:
        values = self._measure(predicate.scale, any_kind)
        if (predicate.end == "low") != quality.reversed:
            values = -values
        contenders = scored.contenders()
        elsewhere = np.zeros(len(values), bool)
        if (
            quality.utmost
            and len(contenders)
            and (placed := scored.axes.get("location")) is not None
        ):
            # "The biggest on the table" is not compared with what is on a desk, though that is one.
            elsewhere = placed < _SAME_PLACE * placed[contenders].max()
            contenders = contenders[~elsewhere[contenders]]
        kin = scored.axes["type"] >= 0.9 * scored.axes["type"].max(initial=0)
        groups = contenders, kin, self._peers(scored)
        near, of_kind, overall = (graded(values, values[at], 0.1) for at in groups)
        wider = overall if of_kind is None else of_kind
        found = [each for each in (near, wider) if each is not None]
        if not found:
            return
        score: Floats = np.mean([each**2 for each in found], axis=0)
        if predicate.end == "middle":
            score = 1 - np.abs(2 * found[0] - 1)
        elif quality.utmost and near is not None:
            known = values[contenders][np.isfinite(values[contenders])]
            score = top_of(values, known, 0.03) * (0.5 + 0.5 * score) * np.isfinite(values)
            score[elsewhere] = 0.0
        axis = "colour" if predicate.scale == "lightness" else "size"
        floor = self.floors.size if axis == "size" else 0.45
        scored.scale(axis, 1 - score if quality.meaning.negated else score, floor)

    def _measure(self, scale: str, any_kind: bool) -> Floats:
        """On a scale where 0.1 is about the least difference that people remark on.

        Among things of `any_kind`, the usual size of its kind stands in for one that is not known.
        """
        if scale == "lightness":
            return self.tools.colours.lightness(self.table) / 60
        logs = np.where(self.table.sized[:, None], np.log(self.table.sizes), np.nan)
        for row in np.flatnonzero(~self.table.sized) if any_kind else ():
            if (shape := shape_of(self.table.things[row])) is not catalogue().plain:
                logs[row] = np.log(shape.size)
        if scale == "size":
            return np.asarray(logs.mean(axis=1))
        if scale == "width":
            return np.asarray(logs[:, :2].mean(axis=1))
        return np.asarray(logs[:, 2] if scale == "height" else logs.max(axis=1))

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
            later[rows] += (1 - floor) * np.where(self.table.unconfirmed[rows], _UNPLACED, values)
            best = np.argsort(-nested, kind="stable")[: 2 if link.relation == "between" else 1]
            scored.landmarks[link] = boxes.rows[best][boxes.rows[best] >= 0]
        scored.scale("location", later)

    def _holds(
        self, link: Link, rows: Rows, trust: Floats, landmarks: Boxes, fits: Sequence[Floats]
    ) -> list[Floats]:
        """The relation's score for each row, under each weighting of the landmarks."""
        subjects = self.boxes.take(rows)
        likeliest = landmarks.take(np.flatnonzero(fits[0] >= _CONTENDING * fits[0].max()))
        if link.relation == "away_from":
            return [relations.far_from(subjects, likeliest, trust)] * 2
        if link.relation == "between":
            other = next(filter(None, map(self._landmarks, link.landmark.also)), None)
            second = other[0].take(np.flatnonzero(other[1] >= _CONTENDING)) if other else likeliest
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
            rows = np.flatnonzero(fits >= _CONTENDING * fits.max())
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
