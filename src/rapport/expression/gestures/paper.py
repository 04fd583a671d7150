"""The baselines of Nichols, Liu and Sondahl, "Learning to Gesticulate" (2007).

They are naive Bayes, and the random control that their user study sets against it.
"""

import random
import warnings
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from rapport.core.errors import SetupError
from rapport.core.motion import ChosenGesture
from rapport.expression.gestures.examples import Example
from rapport.expression.gestures.wording import bare, ending, passages

Combination = frozenset[str]
Chunk = tuple[tuple["Token", ...], Combination]
Token = tuple[str, str, int]  # a word, its part of speech, and its bin of valence
Chances = NDArray[np.float64]

NONE: Combination = frozenset()
PROPER_NAME = "__Proper_Name__"

# The rows of the paper's table: the weight of each classifier's probabilities.
ROWS: dict[str, dict[str, float]] = {
    "unigram": {"1": 1},
    "bigram": {"2": 1},
    "trigram": {"3": 1},
    "valence and POS": {"tags": 1},
    "0.4 unigram + 0.6 bigram + trigram": {"1": 0.4, "2": 0.6, "3": 1},
    "the same + 0.4 valence and POS": {"1": 0.4, "2": 0.6, "3": 1, "tags": 0.4},
}
USER_STUDY = {"1": 0.4, "2": 0.6}

_VALENCE_BINS = 7  # of equal width, over the lexicon's range
_VALENCE_RANGE = 4
_HELD_OUT = 5  # one line in so many sets the threshold

MISSING = (
    "the paper's classifier needs the `paper` extra: run `pip install textblob vaderSentiment`"
)


def is_installed() -> bool:
    return all(map(find_spec, ("textblob", "vaderSentiment")))


@cache
def _lexicons() -> tuple[Any, Mapping[str, float]]:
    from textblob.en import parser
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ResourceWarning)  # TextBlob leaves its files open
        parser.find_tags(["ready"])
    return parser, SentimentIntensityAnalyzer().lexicon


@lru_cache(8192)
def tokens(text: str) -> tuple[Token, ...]:
    """One for each word between spaces."""
    tagger, valences = _lexicons()
    written = text.split()
    plain = [bare(word) or word for word in written]
    found = []
    for at, (word, (_, tag)) in enumerate(zip(plain, tagger.find_tags(plain), strict=True)):
        capital = written[at].lstrip("\"'(")[:1].isupper() and not written[at].isupper()
        opens = at == 0 or ending(written[at - 1]) in (".", "!", "?", "…", ":")
        # A capital that opens a sentence marks a name only on a word unknown without it.
        known = word.partition("'")[0] in tagger.lexicon or word in tagger.lexicon
        named = capital and not word.startswith("i'") and not (opens and known)
        share = (valences.get(word, 0) + _VALENCE_RANGE) / (2 * _VALENCE_RANGE)
        valence = min(int(share * _VALENCE_BINS), _VALENCE_BINS - 1)
        found.append((PROPER_NAME, "NNP", _VALENCE_BINS // 2) if named else (word, tag, valence))
    return tuple(found)


def chunks(example: Example) -> list[Chunk]:
    """The runs of words that have the same gestures. One with no span covers the whole line."""

    def during(at: int) -> Combination:
        marks = example.gestures
        return frozenset(m.name for m in marks if not m.span or m.span[0] <= at <= m.span[1])

    runs = groupby(enumerate(tokens(example.text)), key=lambda each: during(each[0]))
    return [(tuple(token for _, token in run), names) for names, run in runs]


def _features(kind: str) -> Callable[[Sequence[Token]], list[str]]:
    def tags(found: Sequence[Token]) -> list[str]:
        return [each for _, tag, valence in found for each in (tag, f"valence {valence}")]

    def grams(found: Sequence[Token]) -> list[str]:
        words, n = [word for word, _, _ in found], int(kind)
        return [" ".join(words[at : at + n]) for at in range(len(words) - n + 1)]

    return tags if kind == "tags" else grams


def chances(
    examples: Sequence[Example], texts: Sequence[str], kinds: Sequence[str]
) -> tuple[list[Combination], dict[str, Chances]]:
    """The combinations but NONE, and each classifier's probability of them for each text."""
    pieces = [chunk for example in examples for chunk in chunks(example)]
    classes = sorted({names for _, names in pieces}, key=sorted)
    column = {names: index for index, names in enumerate(classes)}
    labels = [column[names] for _, names in pieces]
    shown = [index for index, names in enumerate(classes) if names != NONE]
    found = {}
    for kind in kinds:
        features = _features(kind)
        # The empty feature keeps the vocabulary from being empty; nothing has it.
        vocabulary = sorted({"", *(each for words, _ in pieces for each in features(words))})
        counter = CountVectorizer(analyzer=features, vocabulary=vocabulary)
        known = counter.transform([words for words, _ in pieces])
        asked = counter.transform([tokens(text) for text in texts])
        found[kind] = _naive_bayes(known, labels, asked)[:, shown]
    return [classes[index] for index in shown], found


def _naive_bayes(known: Any, labels: Sequence[int], asked: Any) -> Chances:
    """With add-one smoothing.

    Thousands of combinations by all trigrams would fill the memory. So the features that are not
    asked about become one, with their smoothing added up, which changes no probability.
    """
    used = np.asarray(asked.sum(axis=0)).ravel() > 0
    alpha = np.append(np.ones(used.sum()), (~used).sum())

    def merged(counts: Any) -> Any:
        return sparse.hstack([counts[:, used], sparse.csr_matrix(counts[:, ~used].sum(axis=1))])

    classifier = MultinomialNB(alpha=alpha)
    classifier.partial_fit(merged(known).tocsr(), labels, classes=sorted(set(labels)))
    return np.asarray(classifier.predict_proba(merged(asked).tocsr()))


def assign(
    examples: Sequence[Example], texts: Sequence[str], rows: Mapping[str, Mapping[str, float]]
) -> dict[str, list[tuple[Combination, float, bool]]]:
    """By each row, each text's likeliest combination, its probability, and whether it is made.

    The paper does not give its threshold. Here it keeps as many held-out lines still as the
    corpus does.
    """
    if not is_installed():
        raise SetupError(MISSING)
    still = sum(not each.gestures for each in examples) / len(examples)
    thresholds = dict.fromkeys(rows, 0.0)
    rest = [each for at, each in enumerate(examples) if at % _HELD_OUT]
    if still and rest:
        held_out = _best(rest, [each.text for each in examples[::_HELD_OUT]], rows)
        thresholds = {row: float(np.quantile([p for _, p in held_out[row]], still)) for row in rows}
    return {
        row: [(names, chance, bool(chance >= thresholds[row])) for names, chance in best]
        for row, best in _best(examples, texts, rows).items()
    }


def _best(
    examples: Sequence[Example], texts: Sequence[str], rows: Mapping[str, Mapping[str, float]]
) -> dict[str, list[tuple[Combination, float]]]:
    classes, found = chances(examples, texts, sorted({k for row in rows.values() for k in row}))
    if not classes:
        return {row: [(NONE, 0.0)] * len(texts) for row in rows}
    best = {}
    for row, weights in rows.items():
        summed = np.average([found[kind] for kind in weights], 0, list(weights.values()))
        best[row] = [(classes[each.argmax()], float(each.max())) for each in summed]
    return best


def frequencies(examples: Sequence[Example]) -> Counter[str]:
    return Counter(name for each in examples for name in sorted(each.names))


def at_random(counts: Counter[str], rng: random.Random) -> Combination:
    """The user study's control: a gesture drawn by how often the corpus has it."""
    return frozenset(rng.choices(list(counts), list(counts.values()))) if counts else NONE


def by_paper(examples: Sequence[Example], text: str, always: bool) -> list[ChosenGesture]:
    """Each sentence is a speech event, and its gestures come at its start."""
    words = text.split()
    parts = passages(words)
    if not parts:
        return []
    sentences = [" ".join(words[part.start : part.stop]) for part in parts]
    assigned = assign(examples, sentences, {"": USER_STUDY})[""]
    return [
        ChosenGesture(name, part.start, chance)
        for part, (names, chance, made) in zip(parts, assigned, strict=True)
        for name in sorted(names)
        if made or always
    ]


def by_frequency(examples: Sequence[Example], text: str, rng: random.Random) -> list[ChosenGesture]:
    """A gesture's score is its share of the corpus's."""
    counts = frequencies(examples)
    return [
        ChosenGesture(name, part.start, counts[name] / counts.total())
        for part in passages(text.split())
        for name in at_random(counts, rng)
    ]
