"""Which phrase of an utterance goes with which of the speaker's pointings."""

import math
from collections.abc import Sequence

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.speech import Utterance
from rapport.grounding.kinds import SURE
from rapport.grounding.people import phrases_in
from rapport.grounding.pointing import likelihoods, spot_of, tie
from rapport.grounding.scoring import Scorer
from rapport.language.syntax import Parsed, Phrase
from rapport.world.memory import Memory

_SPARE_HIT = 0.02  # the likelihood from which a pointing with no word of its own is at a thing
_TENTATIVE_HIT = 0.1
_RAISED_FOR_IT = 4.0  # s before the words; an arm that has been up for longer is busy otherwise
_VAGUEST_SPOT = 0.75  # m, the standard deviation of a place that a tentative pointing may give


def tie_pointings(
    clauses: Sequence[Parsed], utterance: Utterance, memory: Memory, scorer: Scorer
) -> None:
    """Fills `scorer.pointings`. A tentative pointing goes only with a word that has no other."""
    pointings, tentative = memory.pointings_for(utterance), memory.tentative_for(utterance)
    if not (pointings or tentative):
        return
    roots = (root for clause in clauses for root in (clause.object, clause.target))
    phrases = list(dict.fromkeys(phrase for root in roots for phrase in phrases_in(root)))
    for pointing in _tie_to_words(phrases, pointings, utterance, scorer)[::-1]:
        free = [p for p in phrases if p not in scorer.pointings and not (p.person or p.spot)]
        fits = [_hit(p, pointing, scorer) * (0.1 if p.determiner == "pronoun" else 1) for p in free]
        if fits and max(fits) > _SPARE_HIT:
            scorer.pointings[free[int(np.argmax(fits))]] = pointing

    wanting = [each for each in phrases if _wants_pointing(each, scorer)]
    useful = [
        each
        for each in tentative
        if each.start >= utterance.stamp - _RAISED_FOR_IT
        and not any(_is_part_of(each, sure) for sure in scorer.pointings.values())
        and any(_tells(each, phrase, scorer) for phrase in wanting)
    ]
    _tie_to_words(wanting, useful, utterance, scorer)
    for phrase in wanting:
        if phrase in scorer.pointings and not _tells(scorer.pointings[phrase], phrase, scorer):
            del scorer.pointings[phrase]


def _tie_to_words(
    phrases: Sequence[Phrase], pointings: Sequence[Pointing], utterance: Utterance, scorer: Scorer
) -> list[Pointing]:
    """Returns the pointings that were made with no "this" or "there"."""
    spoken = sorted(((p.deictic, p) for p in phrases if p.deictic), key=lambda pair: pair[0].start)
    # With too few pointings, a bare "this" can do without one if the robot holds something.
    preference = [
        float(bool(phrase.nouns or phrase.spot)) if scorer.table.held.any() else -at / len(spoken)
        for at, (_, phrase) in enumerate(spoken)
    ]
    words = [word for word, _ in spoken]
    tied, spare = tie(words, utterance, pointings, scorer.tools.settings.pointing, preference)
    scorer.pointings |= {spoken[at][1]: pointing for at, pointing in tied.items()}
    return spare


def _hit(phrase: Phrase, pointing: Pointing, scorer: Scorer) -> float:
    """How well the ray fits the best thing of the kind that is named."""
    tools, table = scorer.tools, scorer.table
    named = tools.kinds.scores(phrase.nouns, table) >= SURE
    return float((likelihoods(pointing, table, tools.settings.pointing) * named).max(initial=0))


def _wants_pointing(phrase: Phrase, scorer: Scorer) -> bool:
    """People beckon as they say "here", and a bare "that" is likeliest what the robot holds."""
    if not phrase.deictic or phrase in scorer.pointings or phrase.spot == "here":
        return False
    return bool(phrase.spot or phrase.describes or not scorer.table.held.any())


def _is_part_of(tentative: Pointing, sure: Pointing) -> bool:
    """An arm is tentative on its way to a pointing, and on its way back."""
    return tentative.start <= sure.end + 0.3 and sure.start <= tentative.end + 0.3


def _tells(pointing: Pointing, phrase: Phrase, scorer: Scorer) -> bool:
    if not phrase.spot:
        return _hit(phrase, pointing, scorer) >= _TENTATIVE_HIT
    # The flatter the ray, the further along the ground an error moves its end.
    descent = -pointing.direction[2] / math.hypot(*pointing.direction)
    reach = math.dist(pointing.origin, spot_of(pointing, scorer.table))
    cone = math.sqrt(max(sum(pointing.covariance[::4]), 0) / 2)
    return (cone or scorer.tools.settings.pointing.cone) * reach < _VAGUEST_SPOT * descent
