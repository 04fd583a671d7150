"""The colour axis. Words and measured values meet in CIELAB, where distance is as people see it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from rapport.core.cielab import to_lab
from rapport.core.geometry import Vec3
from rapport.core.statements import Meaning
from rapport.core.vectors import Array
from rapport.language import wordnet
from rapport.language.concepts import Concepts, match
from rapport.language.lexicon import css_colour
from rapport.world.table import ThingTable, plain

UNKNOWN = 0.5  # the score of a thing whose colour is not known
_NEAR = 0.3
_LESS_LIKELY = 0.8  # near enough to the first colour to be asked about
_ANY_SHADE = 0.65
_SHIFTS = {"light": 70, "pale": 70, "dark": -60}  # of red, green and blue
_BLUR = 12.0  # CIELAB units over which one colour's name gives way to the next


class Colours:
    """Names the colours of things, and scores them against a colour word."""

    def __init__(self, concepts: Concepts) -> None:
        self._concepts = concepts.colours
        shades = [(name, rgb) for name, each in concepts.colours.items() for rgb in each.shades]
        self._names = np.array([name for name, _ in shades])
        self._shades = to_lab([rgb for _, rgb in shades])
        self._read = lru_cache(wordnet.CACHED_WORDS)(self._read_word)
        self._last: tuple[ThingTable, Array, list[str]] | None = None

    def is_colour(self, meaning: Meaning) -> bool:
        return meaning.concept in self._concepts or css_colour(meaning.concept) is not None

    def _read_word(self, word: str) -> tuple[str, Vec3 | None]:
        """An English colour word's basic colour, and its value."""
        last = plain(word).rpartition(" ")[2]
        rgb = None if word in self._concepts else css_colour(word)
        senses = dict.fromkeys(wordnet.senses(last, "a") + wordnet.senses(last, "n"), 1.0)
        basic = last if last in self._concepts else match(last, senses, self._concepts).concept
        rgb = rgb or (None if basic else css_colour(last))
        if rgb is not None and not basic:
            basic = str(self._names[self._distances(to_lab([rgb])).argmin()])
        if rgb is None and basic and self._concepts[basic].shades:
            shift = next((by for start, by in _SHIFTS.items() if word.startswith(start)), 0)
            red, green, blue = (value + shift for value in self._concepts[basic].shades[0])
            rgb = red, green, blue
        return basic, rgb

    def _distances(self, lab: Array) -> Array:
        return np.asarray(np.linalg.norm(lab[:, None] - self._shades[None], axis=-1))

    def _of(self, table: ThingTable) -> tuple[Array, list[str]]:
        """Each distinct colour's value (NaN if unknown) and its basic name."""
        if self._last is None or self._last[0] is not table:
            words = [self._read(word) if word else ("", None) for word, _ in table.colours.distinct]
            values = [
                measured or rgb or (np.nan,) * 3
                for (_, measured), (_, rgb) in zip(table.colours.distinct, words, strict=True)
            ]
            lab = to_lab(np.array(values, dtype=float).reshape(-1, 3))
            nearest = self._names[np.nan_to_num(self._distances(lab)).argmin(axis=1)]
            names = [
                basic or ("" if np.isnan(value[0]) else str(guess))
                for (basic, _), guess, value in zip(words, nearest, values, strict=True)
            ]
            self._last = table, lab, names
        return self._last[1:]

    def name_of(self, table: ThingTable, row: int) -> str:
        return self._of(table)[1][int(table.colours.codes[row])]

    def lightness(self, table: ThingTable) -> Array:
        return np.asarray(self._of(table)[0][table.colours.codes, 0])

    def scores(self, meaning: Meaning, table: ThingTable, basics: Sequence[str] = ()) -> Array:
        """`basics` are the colours that a shade such as teal may stand for, likeliest first."""
        lab, names = self._of(table)
        basic = meaning.concept if meaning.concept in self._concepts else ""
        first, *others = basics or (basic or self._read(meaning.concept)[0],)
        scores = self._basic_scores(first, table)
        for other in others:
            scores = np.maximum(scores, _LESS_LIKELY * self._basic_scores(other, table))
        shade = css_colour(meaning.word) if meaning.word not in self._concepts else None
        if shade is not None and len(lab):
            apart = np.linalg.norm(lab - to_lab(shade), axis=1)
            likeness = np.nan_to_num(np.exp(-apart / 40))
            # A thing that is only known to be "blue" may be of any blue.
            vague = np.array([word in self._concepts for word, _ in table.colours.distinct])
            scores = np.where(
                vague & bool(basics),
                np.maximum(_ANY_SHADE * scores, _NEAR * likeness),
                np.maximum(scores * (0.55 + 0.45 * likeness), likeness),
            )
        unknown = np.array([not name for name in names], dtype=bool)
        return np.where(unknown, UNKNOWN, scores)[table.colours.codes]

    def _basic_scores(self, basic: str, table: ThingTable) -> Array:
        lab, names = self._of(table)
        near = self._concepts[basic].near
        scores = np.array([1.0 if n == basic else _NEAR if n in near else 0.0 for n in names])
        measured = np.array([not word for word, _ in table.colours.distinct], dtype=bool)
        if (own := self._names == basic).any():
            distances = self._distances(lab)
            blurred = np.exp((distances.min(axis=1) - distances[:, own].min(axis=1)) / _BLUR)
            scores = np.where(measured, np.fmax(scores, 0.8 * blurred), scores)
        return scores
