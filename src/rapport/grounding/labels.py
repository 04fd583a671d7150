"""How the robot calls things, says where they are, and asks which one was meant."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rapport.core.rooms import contains, is_wall, room_of
from rapport.core.shapes import shape_of
from rapport.core.things import Referent
from rapport.grounding.scoring import Scorer
from rapport.language.prepositions import related
from rapport.language.tokens import split_words, tag
from rapport.world.table import plain

_NEXT_TO = 0.6  # m between two things' sides
_MOST_LISTED = 3  # choices in one question
_SIZE_RATIO = 1.2
_APART = 0.05  # m
_MOST_NAMED = 200  # things in a gazetteer


class Labeller:
    """Generates referring expressions and "which one?" questions, for one utterance."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._table = scorer.table
        self._lexicon = scorer.tools.lexicon
        self._naming = self._lexicon.grammar.naming
        self._said: dict[str, str] = {}
        self._rooms = [self._table.things[row] for row in np.flatnonzero(self._table.rooms)]
        self._rooms = [room for room in self._rooms if not room.unconfirmed]

    def prefer(self, word: str, row: int) -> None:
        """Uses the speaker's own word for this kind of thing, where it is a translation of it."""
        kind = self._kind(row)
        translated = self._lexicon.dictionary is not None and not self._lexicon.is_plural(word)
        if translated and self._scorer.tools.kinds.is_named(word, kind):
            self._said[kind] = word

    def referent(self, row: int, among: Sequence[int] = (), placed: bool = True) -> Referent:
        """The thing in this row, labelled to tell it from `among`, or from others of its type."""
        thing = self._table.things[row]
        label = (
            self._label(row, among or self._same_kind(row)) if placed else self._plain_label(row)
        )
        where = self._location(row, label) if placed else ""
        return Referent("object", thing.id, thing.position, label, where)

    def question(self, rows: Sequence[int]) -> str:
        """The question that asks which of the things in these rows was meant."""
        same_kind = len({self._kind(row) for row in rows}) == 1
        labels = [self._label(row, rows) for row in rows[: _MOST_LISTED + 1]]
        if len(rows) > _MOST_LISTED or len(set(labels)) < len(labels):
            noun = self._noun(rows[0]) if same_kind else self._naming.anything
            return self._gendered(self._naming.which, noun).format(noun)
        if len(rows) == 1:
            return self._naming.meant.format(labels[0])
        if same_kind:
            labels[1:] = [self._label(row, rows, nounless=True) for row in rows[1:]]
        text = self._naming.either.format(", ".join(labels[:-1]), labels[-1])
        return re.sub(r"\w", lambda first: first[0].upper(), text, count=1)

    def gazetteer(self) -> tuple[Referent, ...]:
        """Rooms, furniture and then what was seen last. A room's whereabouts say "in" it."""
        table = self._table
        ages = [-thing.last_seen for thing in table.things]
        rows = np.lexsort((ages, ~table.fixed, ~table.rooms))[:_MOST_NAMED].tolist()
        named = [self.referent(row, placed=False) for row in rows]
        return tuple(
            replace(each, whereabouts=self._in_room(row)) if table.rooms[row] else each
            for row, each in zip(rows, named, strict=True)
        )

    def colour_of(self, id: str) -> str:
        """In agreement with its noun. Empty if it is not known."""
        if (row := self._table.row_of.get(id)) is None:
            return ""
        colour = self._colour(row)
        return self._gendered(self._naming.adjectives.get(colour, (colour,)), self._noun(row))

    def _kind(self, row: int) -> str:
        return self._table.kinds.distinct[int(self._table.kinds.codes[row])][0]

    def _same_kind(self, row: int) -> list[int]:
        kind, kinds = self._kind(row), self._table.kinds
        same = kinds.spread([each == kind for each, _ in kinds.distinct])
        return [int(each) for each in np.flatnonzero(same)[:50]]

    def _noun(self, row: int) -> str:
        kind, dictionary = self._kind(row), self._lexicon.dictionary
        if dictionary is None or kind in self._said:
            return self._said.get(kind, kind)
        for word, meanings in self._lexicon.grammar.means.items():
            if kind == meanings[0]:
                return word
        for english in (kind, kind.rpartition(" ")[2]):
            for sense in list(self._lexicon.kind(english))[:2]:
                if words := dictionary.words(sense):
                    # The commonest word tends to have the most senses.
                    return max(words, key=lambda word: len(dictionary.senses(word)))
        return kind

    def _gendered(self, forms: Sequence[str], noun: str) -> str:
        head = noun.partition(" ")[0]
        feminine = head.endswith(self._naming.feminine_endings) != (
            head in self._naming.other_gender
        )
        return forms[-1] if feminine else forms[0]

    def _plain_label(self, row: int) -> str:
        return self._given_name(row) or self._phrase(row, self._colour(row), "", nounless=False)

    def _given_name(self, row: int) -> str:
        """What its owner calls it, if that is the name of nothing else.

        The speaker's own word for it comes first, but a proper name outranks its kind.
        """
        thing, scorer = self._table.things[row], self._scorer
        if thing.id in scorer.retyped:  # its names then hold the label that was wrong
            return ""
        grammar, kind = self._lexicon.grammar, self._kind(row)
        names = [name for name in thing.names if plain(name) not in ("", kind)]
        said = f" {plain(scorer.text)} "
        for name in sorted(names, key=lambda name: f" {plain(name)} " not in said):
            opening = tag(split_words(name, grammar), grammar)[0]
            if self._table.bearers[plain(name)] > 1 or opening.has("mine", "yours"):
                continue
            if name[0].isupper() or opening.has("determiner"):
                return name
            if f" {plain(name)} " in said or f" {kind} " not in said:
                return self._with_article(name, name)
        return ""

    def _with_article(self, text: str, noun: str) -> str:
        naming = self._naming
        if naming.elided_article and text[:1] in "aeiouhéè":
            return naming.elided_article + text
        return f"{self._gendered(naming.article, noun)} {text}"

    def _colour(self, row: int) -> str:
        written = plain(self._table.things[row].colour)
        if self._lexicon.dictionary is None and written.replace(" ", "").isalpha():
            return written
        return self._scorer.tools.colours.name_of(self._table, row)

    def _label(self, row: int, among: Sequence[int], nounless: bool = False) -> str:
        if name := self._given_name(row):
            return name
        rivals = [each for each in among if each != row and self._kind(each) == self._kind(row)]
        colour = self._colour(row)
        alike = [each for each in rivals if self._colour(each) == colour]
        if not rivals or (colour and not alike):
            return self._phrase(row, colour, "", nounless and bool(colour))
        colour = colour if len(alike) < len(rivals) else ""
        rivals = alike if colour else rivals
        room = self._room(row)
        if room is not None and room not in map(self._room, rivals):
            return self._phrase(row, colour, self._in_room(room), nounless)
        if size := self._size(row, rivals):
            return self._phrase(row, size, "", nounless, also=colour)
        return self._phrase(row, colour, self._place(row, rivals), nounless)

    def _phrase(self, row: int, adjective: str, place: str, nounless: bool, also: str = "") -> str:
        naming, noun = self._naming, self._noun(row)
        words = [
            self._gendered(naming.adjectives.get(a, (a,)), noun) for a in (adjective, also) if a
        ]
        if nounless and words:
            text = self._gendered(naming.nounless, noun).format(adjective=" ".join(words))
        else:
            before = 1 if adjective in naming.before_noun else 0  # adjectives before the noun
            if words and self._lexicon.grammar.head == "last":
                before = len(words)
            text = " ".join([*words[:before], noun, *words[before:][::-1]])
            text = self._with_article(text, noun)
        if nounless and place and not words:
            return place
        return f"{text} {place}".strip()

    def _size(self, row: int, rivals: Sequence[int]) -> str:
        if not self._table.sized[[row, *rivals]].all():
            return ""
        own, *others = self._table.sizes[[row, *rivals]].prod(axis=1) ** (1 / 3)
        if own > _SIZE_RATIO * max(others):
            return "big"
        return "small" if own * _SIZE_RATIO < min(others) else ""

    def _place(self, row: int, rivals: Sequence[int]) -> str:
        if self._table.unconfirmed[[row, *rivals]].any():
            return self._location(row)
        centres = self._scorer.boxes.centres[[row, *rivals]]
        centres[:, 0] = np.hypot(centres[:, 0], centres[:, 1])  # far behind one is not "nearest"
        offsets = centres[0] - centres[1:]
        ends = {1: ("left", "right"), 0: ("back", "front"), 2: ("top", "bottom")}
        spreads = np.ptp(centres, axis=0) * (1, 2, 1)
        axis = int(spreads.argmax())
        if (offsets[:, axis] > _APART).all():
            return self._naming.places[ends[axis][0]]
        if (offsets[:, axis] < -_APART).all():
            return self._naming.places[ends[axis][1]]
        if len(rivals) == 2 and (np.abs(offsets[:, axis]) > _APART).all():
            return self._naming.places["middle"]
        return self._location(row)

    def _location(self, row: int, label: str = "") -> str:
        """It does not repeat a room that the thing's `label` names."""
        table, places, speaker = self._table, self._naming.places, self._scorer.view.position
        if table.held[row]:
            return places["held"]
        if table.unconfirmed[row]:
            return ""
        if table.rooms[row]:
            inside = contains(table.things[row], speaker) and "here" in places
            return places["here"] if inside else self._direction(row)
        nearby, room = self._by_landmark(row), self._room(row)
        with_speaker = room is not None and contains(table.things[room], speaker)
        obvious = with_speaker and len(self._rooms) == 1
        if room is None or obvious or label.endswith(self._in_room(room)):
            return nearby or self._direction(row)
        nearby = nearby or (self._direction(row) if with_speaker else "")
        return f"{nearby} {self._in_room(room)}".strip()

    def _room(self, row: int) -> int | None:
        table = self._table
        if table.rooms[row] or table.unconfirmed[row]:
            return None
        room = room_of(table.things[row].position, self._rooms)
        return table.row_of[room.id] if room else None

    def _in_room(self, room: int) -> str:
        if len(alike := self._same_kind(room)) > 1:
            return self._related("in", self._label(room, alike))
        idiom = self._naming.in_rooms.get(self._noun(room))
        return idiom or self._related("in", self._plain_label(room))

    def _by_landmark(self, row: int) -> str:
        table = self._table
        if table.hosts[row] >= 0:
            return self._related("in", self._plain_label(int(table.hosts[row])))
        if (nearest := self._landmark(row)) is not None:
            offset, half = table.positions[row] - table.positions[nearest], table.sizes[nearest] / 2
            over = (np.abs(offset[:2]) <= half[:2]).all() and offset[2] > 0.8 * half[2]
            inside = (np.abs(offset) < half).all() and (table.sizes[row] < 2 * half).all()
            shape = shape_of(table.things[nearest])
            over |= inside and shape.surface < 1 and not shape.hollow  # a sofa's seat, a shelf
            relation = "on" if over else "in" if inside else "near"
            return self._related(relation, self._plain_label(nearest))
        return ""

    def _direction(self, row: int) -> str:
        naming = self._naming
        ahead, left, _ = self._scorer.boxes.centres[row]
        if abs(left) > 0.5 * abs(ahead):
            return naming.places["left" if left > 0 else "right"]
        return naming.places["ahead" if ahead >= 0 else "behind"]

    def _landmark(self, row: int) -> int | None:
        """The thing of another type that best shows where this one is."""
        table = self._table
        own, (x, _, _) = table.sizes[row], table.positions[row]
        reach = _NEXT_TO + (table.sizes[:, 0] + own[0]) / 2
        rows = np.flatnonzero((np.abs(table.positions[:, 0] - x) <= reach) & ~table.held)
        rows = rows[table.kinds.codes[rows] != table.kinds.codes[row]]
        rows = rows[~(table.rooms | table.unconfirmed)[rows]]
        if (room := self._room(row)) is not None:  # nothing is next to it through a wall
            rows = rows[table.within(rows, np.full((len(rows), 1), room))[:, 0]]
        apart = np.abs(table.positions[rows] - table.positions[row]) - (table.sizes[rows] + own) / 2
        gaps = np.linalg.norm(apart.clip(min=0), axis=1)
        rows, gaps = rows[gaps <= _NEXT_TO], gaps[gaps <= _NEXT_TO]
        # A wall runs along a whole room, and furniture is not found by what lies in or on it.
        useful = np.array([not is_wall(table.things[each]) for each in rows], dtype=bool)
        if table.fixed[row]:
            useful &= table.fixed[rows] | (gaps > 0)
        rows, gaps = rows[useful], gaps[useful]
        if not len(rows):
            return None
        # A large thing makes a better landmark than a small one a little nearer.
        return int(rows[(gaps - 0.2 * table.sizes[rows].max(axis=1).clip(max=1)).argmin()])

    def _related(self, relation: str, landmark: str) -> str:
        return related(self._naming, relation, landmark)
