"""The gestures that a line could have, from a model, from its kind, and from what it mentions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rapport.core.things import Referent
from rapport.expression.gestures.cues import KindCue, LanguageCues, greeting, places
from rapport.expression.gestures.model import Guess
from rapport.expression.gestures.wording import (
    bare,
    ending,
    is_negation,
    is_question,
    negators,
    passages,
)
from rapport.expression.markup import POINT_AT

SURE = 1.0  # a proposal with this score is taken in any mood, however often it was made before
DENIAL = "shake_head"

_FAINT = 0.1  # a score that says nothing of where a gesture belongs
_SHORTLIST = 6  # gestures for a passage
_OWN_WORD = 0.8  # of the fit of its word's best gesture, below which a gesture counts for less
_OTHER_WORD = 0.4  # of the best word's fit, which another word needs to take the stroke


@dataclass(frozen=True)
class Proposal:
    """A gesture that could be made, and the `words` that its stroke may fall on, best first."""

    name: str
    words: tuple[int, ...]
    score: float
    target: Referent | None = None
    literal: bool = True  # it shows its word, and does not merely keep time with it


@dataclass(frozen=True)
class CuedLine:
    """A line's words, with all that is known of them."""

    words: Sequence[str]
    kind: KindCue
    cues: LanguageCues
    guesses: dict[int, Guess] | None  # by a passage's first word; None in another language


def learnt(guess: Guess, names: Sequence[str], start: int) -> Iterator[Proposal]:
    """`names` are what to call the model's gestures; those of one name pool their chances."""
    doubt: dict[str, float] = {}
    likeliest: dict[str, int] = {}
    for column in np.argsort(-guess.gestures, kind="stable")[: 8 * _SHORTLIST]:
        if name := names[column]:
            doubt[name] = doubt.get(name, 1.0) * (1 - float(guess.gestures[column]))
            likeliest.setdefault(name, int(column))
    for name in sorted(doubt, key=doubt.__getitem__)[:_SHORTLIST]:
        fits = guess.fits[:, likeliest[name]]
        order = np.argsort(-fits, kind="stable")
        words = tuple(start + int(at) for at in order if fits[at] >= _OTHER_WORD * fits.max())
        literal = bool(guess.meant[order[0], likeliest[name]])
        score = 0.99 * (1 - doubt[name])
        if guess.meant.all() and fits.max() > 0:
            # A familiar line suggests its old gesture, even if the word that had it has changed.
            score *= min(1.0, float(fits.max() / guess.fits[order[0]].max()) / _OWN_WORD) ** 2
        yield Proposal(name, words, score, literal=literal)


def listed(cues: LanguageCues, words: Sequence[str]) -> Iterator[Proposal]:
    """For a language that the model does not know: word lists, punctuation and beats."""
    for name, phrases in cues.gestures.items():
        for at in places(phrases, words):
            yield Proposal(name, (at[-1],), min(0.6 + 0.1 * len(at), 0.9))
    for passage in passages(words):
        spoken = [at for at in passage if bare(words[at])]
        if spoken and is_question([words[passage[-1]]]):
            yield Proposal("ask", (spoken[-1], spoken[0]), 0.75)
        elif len(spoken) > 2:
            longest = sorted(spoken, key=lambda at: -len(bare(words[at])))[:3]
            name = "beat_both" if ending(words[passage[-1]]) == "!" else "beat"
            yield Proposal(name, tuple(longest), 0.3)


def by_kind(line: CuedLine, others: Sequence[Proposal]) -> Iterator[Proposal]:
    """The kind's gesture goes where `others` would put it, else on a denial or the first word."""
    kind, cues, words = line.kind, line.cues, line.words
    if (hello := greeting(cues, words)) is not None:
        yield Proposal("wave", (hello,), SURE)
    spoken = [at for at, word in enumerate(words) if bare(word)]
    if kind.gesture and spoken:
        same = sorted((o for o in others if o.name == kind.gesture), key=lambda o: -o.score)
        suggested = [each.words[0] for each in same if each.score > _FAINT]
        if kind.gesture == DENIAL:
            suggested += [at for at in spoken if is_negation(words[at], cues.negations)]
        best = (*suggested, *spoken)
        on = best if kind.score == SURE else best[:1]
        yield Proposal(kind.gesture, on, kind.score, literal=False)


def pointings(line: CuedLine, mentions: Sequence[Referent]) -> Iterator[Proposal]:
    """On a mention's label, else on a word like "this", else anywhere if the kind always points."""
    cues, words, always = line.cues, line.words, line.kind.points == 1
    free = [at for at, word in enumerate(words) if bare(word)]
    for mention in mentions:
        label = mention.label.split()
        # A label's start may be joined to a preposition, and its noun may be left out.
        tails = [" ".join(label[start:]) for start in range(len(label))]
        spans = (at for at in places([*tails, *label[1:-1]], words) if set(at) <= set(free))
        span = next(spans, None) or next(
            (at for at in places(cues.pointers, words) if at[0] in free), None
        )
        if span:
            free = [at for at in free if at not in span]
            yield Proposal(POINT_AT, tuple(reversed(span)), SURE, mention)
        elif always and len(mentions) == 1 and free:
            yield Proposal(POINT_AT, tuple(reversed(free)), SURE, mention)


def without_denied(
    line: CuedLine, proposals: Sequence[Proposal], is_literal: Callable[[str], bool], denial: str
) -> Iterator[Proposal]:
    """What is "not big" is not shown as big: `denial`, if there is one, goes on the "not"."""
    denied = negators(line.words, line.cues.negations)
    for proposal in proposals:
        if not (proposal.literal and is_literal(proposal.name)):
            yield proposal
        elif proposal.words[0] not in denied:
            kept = tuple(at for at in proposal.words if at not in denied)
            yield Proposal(proposal.name, kept, proposal.score)
        elif denial:
            yield Proposal(denial, (denied[proposal.words[0]],), proposal.score)
