"""Chooses the gestures and the facial expression for each line that a robot says."""

import random
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rapport.core.errors import InputError
from rapport.core.feelings import Mood
from rapport.core.motion import ChosenGesture
from rapport.core.speech import Line
from rapport.core.things import Referent
from rapport.expression.gestures import candidates, storage
from rapport.expression.gestures.bins import EXPRESSIONS, bins_file, load_bins
from rapport.expression.gestures.candidates import DENIAL, SURE, CuedLine, Proposal
from rapport.expression.gestures.cues import KindCue, LanguageCues, language_code, load_cues, places
from rapport.expression.gestures.examples import MAX_CHARACTERS, NEUTRAL
from rapport.expression.gestures.model import Guess
from rapport.expression.gestures.wording import bare, passages
from rapport.expression.markup import POINT_AT, Forced, read_line
from rapport.expression.repertoire import load_repertoire

WORDS_PER_GESTURE = 3  # at the least, but for those that markup, a mention or a kind demands

_GAP = 2  # words from one stroke to the next
_REPEAT_GAP = 8  # and to the next of the same gesture
_STALE = (0.55, 0.8, 0.9)  # what is left of a score one, two and three lines after its use
_FURTHER = 0.25  # of the corpus's threshold: speech has room for more than the surest gestures
_DOUBT = 1.6  # the power to which the score of a gesture that is not plain is raised
_SHOWN = 0.35  # the chance from which an expression shows
_MAX_MENTIONS = 16
_EVEN = Mood()


@dataclass(frozen=True)
class Choice:
    """The gestures and the facial expression for one line."""

    text: str  # without markup
    gestures: tuple[ChosenGesture, ...] = ()  # in the order of their words
    expression: str = NEUTRAL


def liveliness(mood: Mood, shyness: float) -> float:
    """1 in an even mood. It sets how many gestures there are, and how large."""
    drive = 0.4 * mood.arousal + 0.15 * mood.pleasure + 0.15 * mood.dominance
    return max(0.2, min((1 + drive) * (1 - 0.55 * shyness), 1.6))


class Chooser:
    """Chooses for line after line, and remembers the last few so as not to repeat itself.

    `model` is a folder from `rapport train gestures`. Its names are binned, and only those in
    `playable` are chosen; with `raw` they stay as its corpus has them, and cues add none.
    `language` is that of a line that gives none, by default the model's.
    """

    def __init__(
        self,
        model: Path | None = None,
        seed: int = 0,
        playable: Collection[str] | None = None,
        language: str = "",
        raw: bool = False,
    ) -> None:
        self.model = storage.load(model) if model else storage.shipped()
        self.bins = load_bins(bins_file(model))
        self._cues = load_cues()
        self._language = language or self.model.language
        self._seed = seed
        self._raw = raw
        self._bin_of = {name: self.bins.gesture(name) for name in self.model.gestures.names}
        self._playable = set(load_repertoire().gestures if playable is None else playable)
        self._names = [name if raw else self.plays(name) for name in self._bin_of]
        self._usable = set(self._names) if raw else self._playable
        self.forget()

    def plays(self, name: str) -> str:
        """The gesture that the robot makes for a corpus's name, or nothing."""
        binned = self._bin_of.get(name, name)
        return next((each for each in (name, binned) if each in self._playable), "")

    def forget(self) -> None:
        """The next line is chosen as if it were the first."""
        self._random = random.Random(self._seed)
        self._recent: deque[set[str]] = deque(maxlen=len(_STALE))
        self._urge = 0.5  # to point at what need not be pointed at

    def choose(
        self, line: Line, mood: Mood = _EVEN, shyness: float = 0.0, always: bool = False
    ) -> Choice:
        """With `always`, a line that has words gets its best guess, however poor."""
        if len(line.text) > MAX_CHARACTERS:
            raise InputError(f"a line may have {MAX_CHARACTERS} characters: split it")
        marked = read_line(line, self._playable | self._usable)
        words = marked.text.split()
        language = language_code(line.language or self._language)
        cues = self._cues.languages.get(language, LanguageCues())
        kind = self._cues.kinds.get(line.kind, KindCue())
        lively = liveliness(mood, shyness)
        guesses = self._guesses(words, always) if language == self.model.language else None
        cued = CuedLine(words, kind, cues, guesses)
        mentions = line.mentions[:_MAX_MENTIONS]
        taken = self._forced(marked.forced, mentions)
        if not marked.still:
            unshown = [m for m in mentions if all(m != each.target for each in taken)]
            found = self._pointings(cued, unshown, lively)
            never = kind.never
            if found:  # one arm cannot aim both at a thing and at nothing in particular
                never = (*never, "point_away")
            found += [each for each in self._proposals(cued) if each.name not in never]
            taken = self._selected(found, taken, len(words), lively, always)
        self._recent.appendleft({each.name for each in taken})
        sized = (replace(each, size=self._size(each, lively)) for each in taken)
        gestures = tuple(sorted(sized, key=lambda each: each.word))
        return Choice(marked.text, gestures, self._expression(cued))

    def _guesses(self, words: Sequence[str], always: bool) -> dict[int, Guess]:
        # Where a corpus gives gestures for whole lines only, a line is best compared as a whole.
        parts = passages(words, by_sentence=self.model.gestures.regressions.strokes is not None)
        return {
            part.start: self.model.guess(words[part.start : part.stop])
            for part in parts
            if always or any(bare(words[at]) for at in part)
        }

    def _forced(
        self, forced: Sequence[Forced], mentions: Sequence[Referent]
    ) -> list[ChosenGesture]:
        by_id = {each.id: each for each in mentions}
        unnamed = iter(m for m in mentions if all(m.id != each.target for each in forced if m.id))
        chosen = []
        for each in forced:
            target = None
            if each.target:
                target = by_id.get(each.target, Referent(id=each.target))
            elif each.name == POINT_AT and not (target := next(unnamed, None)):
                raise InputError("{point_at} has nothing to point at; write {point_at ID}")
            chosen.append(ChosenGesture(each.name, each.word, SURE, target=target))
        return chosen

    def _pointings(self, line: CuedLine, mentions: list[Referent], lively: float) -> list[Proposal]:
        if not mentions or POINT_AT not in self._playable:
            return []
        found = list(candidates.pointings(line, mentions))
        if line.kind.points == 1 or not found:
            return found
        self._urge += line.kind.points * lively * self._random.uniform(0.7, 1.3)
        if self._urge < 0.8:
            return []
        self._urge = min(self._urge - 1, 0.5)
        return found

    def _proposals(self, line: CuedLine) -> list[Proposal]:
        found = list(candidates.listed(line.cues, line.words)) if line.guesses is None else []
        for start, guess in (line.guesses or {}).items():
            found += candidates.learnt(guess, self._names, start)
        if not self._raw:
            if line.guesses:
                plain = self._cues.plain
                found = [o if o.name in plain else replace(o, score=o.score**_DOUBT) for o in found]
            found += list(candidates.by_kind(line, found))

        def is_literal(name: str) -> bool:
            return self._bin_of.get(name, name) in self._cues.literal

        denial = DENIAL if DENIAL in self._usable else ""
        return [
            proposal
            for proposal in candidates.without_denied(line, found, is_literal, denial)
            if proposal.name in self._usable and proposal.words
            if proposal.name != POINT_AT or self._raw
        ]

    def _selected(
        self,
        found: Sequence[Proposal],
        forced: Sequence[ChosenGesture],
        words: int,
        lively: float,
        always: bool,
    ) -> list[ChosenGesture]:
        taken = list(forced)
        room = max(1, int(words * min(lively, 1) / WORDS_PER_GESTURE))
        first, further = (float(each) for each in self.model.gestures.thresholds)
        reserve = 0.7 * max(0.0, 0.8 - lively)
        for proposal in sorted(map(self._freshened, found), key=lambda each: -each.score):
            needed = (max(first, _FURTHER * further) if taken else first) / lively + reserve
            wanted = len(taken) < room and (proposal.score >= needed or (always and not taken))
            if not wanted and proposal.score < SURE:
                continue
            gaps = (_GAP, 1) if proposal.score == SURE and not forced else (_GAP,)
            free = (
                at
                for gap in gaps
                for at in proposal.words
                if self._is_free(proposal, at, gap, taken)
            )
            if (word := next(free, None)) is not None:
                taken.append(
                    ChosenGesture(proposal.name, word, proposal.score, target=proposal.target)
                )
        return taken

    def _is_free(
        self, proposal: Proposal, word: int, gap: int, taken: Sequence[ChosenGesture]
    ) -> bool:
        def needed(other: ChosenGesture) -> int:
            if (other.name, other.target) == (proposal.name, proposal.target):
                return _REPEAT_GAP
            return (
                gap if (other.name in self._cues.head) == (proposal.name in self._cues.head) else 1
            )

        return all(abs(word - each.word) >= needed(each) for each in taken)

    def _freshened(self, proposal: Proposal) -> Proposal:
        """A gesture that was just used counts for less, and may give way to one like it."""
        if proposal.score == SURE:
            return proposal

        def freshness(name: str) -> float:
            left = 1.0
            for used, share in zip(self._recent, _STALE, strict=False):
                left *= share if name in used else 1.0
            return left

        alike = [name for name in self._cues.alike.get(proposal.name, ()) if name in self._usable]
        worth = {proposal.name: freshness(proposal.name)} | {n: 0.7 * freshness(n) for n in alike}
        name = max(worth, key=worth.__getitem__)
        return replace(proposal, name=name, score=proposal.score * worth[name])

    def _size(self, gesture: ChosenGesture, lively: float) -> float:
        """Pointing is never scaled, since it must reach its aim."""
        if gesture.name == POINT_AT:
            return 1.0
        return round((0.5 + 0.5 * lively) * self._random.uniform(0.94, 1.06), 2)

    def _expression(self, line: CuedLine) -> str:
        kind, listed = line.kind, line.cues.expressions if line.guesses is None else {}
        chances: dict[str, float] = {f: SURE for f in listed if any(places(listed[f], line.words))}
        for guess in (line.guesses or {}).values():
            likeliest = max(guess.expressions, key=guess.expressions.__getitem__, default=NEUTRAL)
            face = likeliest if self._raw else self.bins.expression(likeliest)
            if face != NEUTRAL and (self._raw or face in EXPRESSIONS):
                chances[face] = max(chances.get(face, 0), guess.expressions[likeliest])
        shown = [f for f in chances if chances[f] >= _SHOWN and f in (kind.faces or chances)]
        return max(shown, key=chances.__getitem__, default=kind.expression or NEUTRAL)
