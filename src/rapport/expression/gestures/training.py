"""Fits a gesture model with scikit-learn.

`KernelRidge` scores each label for a whole line, and `Ridge` for each word. `LogisticRegression`,
on lines that those two have not seen, finds how far to trust them on this corpus.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold
from threadpoolctl import threadpool_limits

from rapport.core.vectors import unit
from rapport.expression.gestures import encoder
from rapport.expression.gestures.encoder import Encoder, Encoding, Floats
from rapport.expression.gestures.examples import NEUTRAL, Example, check_corpus
from rapport.expression.gestures.model import (
    GestureModel,
    LabelModel,
    LineKernel,
    Regressions,
    character_ngrams,
    shape_of,
    word_features,
)
from rapport.expression.gestures.wording import name_as_words

_LINE_ALPHA, _WORD_ALPHA, _LOGISTIC_C = 1.0, 1.5, 10.0
_FOLDS = 5
_RECALLED = 10  # lines that the logistic regression also sees as the full regressions score them
_MAX_PAIRS = 500_000  # of a line and a label, for the logistic regression


def train(
    examples: Sequence[Example], language: str = "en", encode: Encoder = encoder.encode
) -> GestureModel:
    check_corpus(examples)
    with threadpool_limits(1):  # on a busy machine, threads that wait for each other are slower
        lines = [encode(tuple(each.text.split())) for each in examples]
        kernel, gram = fit_kernel(lines)
        gestured = [each for each in examples if each.gestures]
        placed = examples if 2 * sum(map(_is_placed, gestured)) >= len(gestured) else ()
        gestures = _fit_labels(lines, gram, [each.names for each in examples], encode, placed)
        faces = None
        if any(each.expression for each in examples):
            labels = [frozenset(each.expression or [NEUTRAL]) for each in examples]
            faces = _fit_labels(lines, gram, labels, encode)
    return GestureModel(tuple(examples), kernel, gestures, faces, language)


def fit_kernel(lines: Sequence[Encoding]) -> tuple[LineKernel, Floats]:
    """The kernel, and its matrix for these lines."""
    vectorizer = TfidfVectorizer(analyzer=character_ngrams, sublinear_tf=True, dtype=np.float32)
    ngrams = vectorizer.fit_transform([line.words for line in lines]).tocsc()
    columns = {ngram: n for n, ngram in enumerate(vectorizer.get_feature_names_out())}
    meanings = np.array([line.whole for line in lines])
    shapes = np.array([shape_of(line) for line in lines])
    matrix = ngrams.indptr, ngrams.indices, ngrams.data
    kernel = LineKernel(columns, vectorizer.idf_, *matrix, meanings, shapes)
    return kernel, np.array([*map(kernel.combined, lines, (ngrams @ ngrams.T).toarray())])


def _fit_labels(
    lines: Sequence[Encoding],
    gram: Floats,
    labels: Sequence[frozenset[str]],
    encode: Encoder,
    placed: Sequence[Example] = (),
) -> LabelModel:
    """`placed` are the lines' examples, if it is to learn which words the gestures fall on."""
    names = tuple(sorted(frozenset().union(*labels)))
    truth = np.array([[name in each for name in names] for each in labels], np.float32)
    said = [encode(tuple(name_as_words(name).split())) for name in names]
    as_lines = np.array([each.whole for each in said]).T
    as_words = unit(np.array([each.alone.sum(axis=0) for each in said])).T

    def fit(rows: NDArray[np.intp]) -> Regressions:
        shares, dual = truth[rows].mean(axis=0), np.zeros_like(truth)
        ridge = KernelRidge(alpha=_LINE_ALPHA, kernel="precomputed")
        dual[rows] = ridge.fit(gram[np.ix_(rows, rows)], truth[rows] - shares).dual_coef_
        strokes = _fit_strokes([(lines[n], placed[n]) for n in rows], names) if placed else None
        return Regressions(dual, shares, as_lines, as_words, strokes)

    def scores(regressions: Regressions, rows: NDArray[np.intp]) -> Floats:
        return np.array([regressions.scores(lines[n], gram[n]) for n in rows])

    everything = np.arange(len(lines))
    whole = fit(everything)
    recalled = everything[:: max(len(lines) // _RECALLED, 1)]
    seen = scores(whole, recalled)
    unseen = np.zeros((*truth.shape, seen.shape[2]), np.float32)
    known = np.zeros(truth.shape, bool)  # a label that a fold never saw says nothing of the scores
    if len(lines) > 1:
        folds = KFold(min(_FOLDS, len(lines)), shuffle=True, random_state=0)
        for kept, left_out in folds.split(everything):
            unseen[left_out], known[left_out] = scores(fit(kept), left_out), truth[kept].any(axis=0)
    used = known & (everything[:, None] % (1 + truth.size // _MAX_PAIRS) == 0)
    # The recalled lines matter only in a tiny corpus, whose folds have too little to go by.
    logistic = _fit_logistic(
        np.vstack([unseen[used], *seen]), np.concatenate([truth[used], *truth[recalled]])
    )
    chances = np.where(known, expit(unseen @ logistic[:-1] + logistic[-1]), 0)
    return LabelModel(names, whole, logistic, _thresholds(chances, truth))


def _is_placed(example: Example) -> bool:
    """A line whose gestures are on unknown words teaches nothing of strokes."""
    return not example.gestures or any(mark.word is not None for mark in example.gestures)


def _fit_strokes(pairs: Sequence[tuple[Encoding, Example]], names: Sequence[str]) -> Floats:
    features, targets = [], []
    for line, example in pairs:
        if _is_placed(example):
            features.append(word_features(line))
            targets.append(np.zeros((len(line.words), len(names)), bool))
            for mark in example.gestures:
                if mark.word is not None:
                    targets[-1][mark.word, names.index(mark.name)] = True
    if not features:
        return np.zeros((word_features(pairs[0][0]).shape[1], len(names)), np.float32)
    ridge = Ridge(_WORD_ALPHA, fit_intercept=False, copy_X=False)
    ridge.fit(np.vstack(features), np.vstack(targets, dtype=np.float32))
    return np.asarray(ridge.coef_.reshape(len(names), -1).T)


def _fit_logistic(scores: Floats, truth: Floats) -> Floats:
    # With no evidence, no label: this row also gives a corpus with one label its second class.
    scores, truth = np.vstack([scores, np.zeros_like(scores[0])]), np.append(truth, 0)
    fitted = LogisticRegression(C=_LOGISTIC_C, max_iter=1000).fit(scores, truth)
    return np.append(fitted.coef_, fitted.intercept_).astype(np.float32)


def _thresholds(chances: Floats, truth: Floats) -> Floats:
    """Such that unseen lines get none, one and several labels as often as the corpus's do."""
    ordered = np.sort(chances, axis=1)
    marked = truth.any(axis=1)
    first = 0.0 if marked.all() else np.quantile(ordered[:, -1], 1 - marked.mean())
    others = np.sort(ordered[:, :-1], axis=None)[::-1]
    wanted = int(truth.sum() - marked.sum())
    further = others[wanted] if 0 < wanted < len(others) else 1
    return np.minimum([first, further], 0.5).astype(np.float32)
