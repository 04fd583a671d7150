"""The axes that need no landmark: type, colour, state, facing, size and place in the scene."""

from collections.abc import Mapping, Sequence

import numpy as np

from rapport.core.shapes import catalogue, shape_of
from rapport.core.statements import Meaning
from rapport.grounding.people import who_fits
from rapport.grounding.qualifiers import hinted, with_shades
from rapport.grounding.scores import UNPLACED, Scored, Tools
from rapport.grounding.space import Layout, Viewpoint, facing_scores, graded, top_of
from rapport.language import wordnet
from rapport.language.concepts import Predicate
from rapport.language.syntax import Phrase, Quality
from rapport.world.table import Floats, Rows, ThingTable, plain

_GUESS_FLOOR = 0.75  # above `rival_ratio`, so that a guess ranks things but settles nothing
_LEVEL = 0.05  # location scores within this tell no things apart
_MANY_DETAILS = 2  # with these, a noun that fits nothing may be a slip
_SAME_PLACE = 0.9  # of the best location score


class Attributes:
    """Scores a table's things on what is said of themselves."""

    def __init__(
        self, tools: Tools, table: ThingTable, view: Viewpoint, weights: Mapping[str, float]
    ) -> None:
        self.tools, self.table, self.view, self.weights = tools, table, view, weights
        self.floors = tools.settings.floors

    def score(self, phrase: Phrase, spoken_of: Sequence[int], heard: bool) -> Scored:
        """The details that hold of a thing whatever else is there."""
        table, tools = self.table, self.tools
        if phrase.human:
            fits = who_fits(phrase, table)
            return Scored({"type": np.ceil(fits), "state": fits}, self.weights)
        phrase = with_shades(phrase, tools, table, spoken_of)
        details = len(phrase.facings) + sum(bool(each.meaning.concept) for each in phrase.qualities)
        types = tools.kinds.scores(phrase.nouns, table, heard or details >= _MANY_DETAILS)
        if not phrase.nouns:  # "that", "the big one" and "everything" are no rooms or walls
            no_things = table.rooms | table.walls | (who_fits(Phrase(), table) > 0)
            types = np.where(no_things & ~np.isin(np.arange(len(table)), spoken_of), 0.0, types)
        scored = Scored({"type": types}, self.weights)
        scored.scale("wording", tools.kinds.precedence(scored.axes["type"]))
        colours = [q.meaning for q in phrase.qualities if tools.colours.is_colour(q.meaning)]
        if wanted := [self._colour(each) for each in colours if not each.negated]:
            scored.scale("colour", np.max(wanted, axis=0), self.floors.colour)
        for denied in (each for each in colours if each.negated):
            fits = self._colour(denied)
            scored.scale(
                "colour", 1 - (fits / max(fits.max(initial=0), 0.6)) ** 2, self.floors.colour
            )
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

    def _colour(self, meaning: Meaning) -> Floats:
        basics = self.tools.lexicon.colours_of(meaning.word)
        return self.tools.colours.scores(meaning, self.table, basics)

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

    def compare(self, phrase: Phrase, scored: Scored) -> None:
        """The details that hold only in comparison: a big cup is big among the cups."""
        qualities = [] if phrase.human else phrase.qualities
        gradable = [(q, p) for q in qualities if (p := self._predicate(q)) and p.scale]
        for quality, predicate in (pair for pair in gradable if not pair[0].utmost):
            self._grade(quality, predicate, scored)
        if phrase.places:
            peers, values = self._peers(scored), UNPLACED * self.table.unconfirmed
            peers = peers[~self.table.unconfirmed[peers]]
            contenders = np.flatnonzero(np.isin(peers, self._counted(phrase, scored)))
            layout = Layout(self.view.local(self.table.positions[peers]))
            values[peers] = layout.scores(phrase.places, contenders)
            scored.scale("location", values, self.floors.location / len(phrase.places))
        for quality, predicate in (pair for pair in gradable if pair[0].utmost):
            self._grade(quality, predicate, scored, any_kind=not phrase.nouns)

    def guess(self, phrase: Phrase, scored: Scored) -> None:
        """Ranks things by what the words only hint at. That never saves a question."""
        if phrase.human or len(rows := scored.contenders()) < 2:
            return
        placed = "location" in scored.axes and np.ptp(scored.axes["location"][rows]) > _LEVEL
        hint = hinted(phrase, self.tools, self.table, bool(placed))
        if hint.qualities or hint.facings:
            fits = self.score(hint, (), False)
            self.compare(hint, fits)
            if (total := fits.total(("type", "wording"))).any():
                scored.scale("guess", total / total.max(), _GUESS_FLOOR)

    @staticmethod
    def _counted(phrase: Phrase, scored: Scored) -> Rows:
        """A desk does not count for "the second table", if there are two tables."""
        rows = scored.contenders()
        named = rows[scored.axes["wording"][rows] == 1] if "wording" in scored.axes else rows
        return named if 0 < max(abs(each.rank) for each in phrase.places) <= len(named) else rows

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
