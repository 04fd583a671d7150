"""How likely each label is for a line, learnt from few lines with many labels.

Several weak voters look at the likeness of the line to those of the corpus. Each is linear in the
corpus's labels, so what it would say of a line that it had not seen has a closed form. A logistic
regression on those left-out votes finds how far to trust each voter on this corpus.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from rapport.expression.gestures.encoder import Array, unit
from rapport.expression.gestures.likeness import Grams, Likeness, letter_grams

Spectrum = tuple[Array, Array]

_PENALTIES = (0.25, 0.5, 1.0, 2.0, 4.0)
_NEXT_LINES = 3  # on either side in the corpus, which may be of the same scene
_PULL = 1.0  # of the weights towards those that are assumed
_RIVALS = 12  # a line's likeliest labels, which are all fitted; the rest are sampled
_SAMPLE = 10

# What is assumed of each vote before the corpus is seen; a tiny corpus changes little of it.
_ASSUMED = {"bias": -4.0, "ridge 0": 2.0, "root ridge 0": 2.0, "near 2": 1.5, "nearest": 2.0}
_SIGNED = ("bias", "frequency", "length")  # no other vote may count against a label


@dataclass(frozen=True, eq=False)
class Votes:
    marks: Array  # 1 where a line of the corpus has a label
    ridges: Array  # each kernel's dual coefficients
    spreads: Array  # each line's labels by association, with their total weight as a last column
    trust: Array
    thresholds: Array  # for a line's first label, and for further ones

    def chances(self, likeness: Likeness, lengths: Sequence[int], others: Sequence[Array]) -> Array:
        """`others` are further votes, in the order that `learn_votes` had them."""
        ridges = [k @ ridge for k, ridge in zip(_kernels(likeness), self.ridges, strict=True)]
        near = _neighbours(likeness)
        votes = _named(
            ridges,
            [weights @ self.marks for weights in near],
            [near[1] @ spread for spread in self.spreads],
            _nearest(_blend(likeness), self._holders),
            self.marks.sum(axis=0, keepdims=True),
            lengths,
            others,
        )
        return np.asarray(special.expit(_stacked(votes) @ self.trust), np.float32)

    @cached_property
    def _holders(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return _holders(self.marks)


def spectra(likeness: Likeness) -> list[Spectrum]:
    """The slow part of learning, which any labels for the same lines can share."""
    return [(np.maximum(v, 0), basis) for v, basis in map(np.linalg.eigh, _kernels(likeness))]


def learn_votes(
    likeness: Likeness,
    decomposed: Sequence[Spectrum],
    marks: Array,
    names: Sequence[str],
    lengths: Sequence[int],
    others: Sequence[Array],
) -> Votes:
    """`likeness` is of the corpus to itself. `others` must not have seen a line's own labels."""
    apart = 1 - np.eye(len(marks), dtype=np.float32)
    ridges = [_ridge(spectrum, marks) for spectrum in decomposed]
    near = _neighbours(likeness, apart)
    counted = np.hstack([marks, np.ones((len(marks), 1), np.float32)])
    places = np.arange(len(marks))
    links = [
        unit(marks) @ unit(marks).T * apart,  # lines that share labels, as one character's do
        (np.abs(places[:, None] - places) <= _NEXT_LINES) * apart,
    ]
    spreads = [link @ counted for link in links]
    spread_votes = [
        near[1] @ spread - (near[1] * link).sum(axis=1, keepdims=True) * counted
        for link, spread in zip(links, spreads, strict=True)
    ]
    kin = Grams(names, letter_grams).cosines(names) * (1 - np.eye(len(names), dtype=np.float32))
    spreads.append(np.hstack([marks @ (kin / (kin.sum(axis=0) + 1)), counted[:, -1:]]))
    counts = marks.sum(axis=0) - marks
    votes = _named(
        [unseen for _, unseen in ridges],
        [weights @ marks for weights in near],
        [*spread_votes, near[1] @ spreads[-1]],
        _nearest(_blend(likeness) * apart, _holders(marks)),
        counts,
        lengths,
        others,
    )
    stacked = _stacked(votes)
    trust = _trust(list(votes), stacked, marks, counts > 0)
    chances = special.expit(stacked @ trust) * (counts > 0)
    duals = np.array([dual for dual, _ in ridges])
    return Votes(marks, duals, np.array(spreads), trust, _thresholds(chances, marks))


def _kernels(likeness: Likeness) -> list[Array]:
    meaning = np.exp(2.5 * (likeness.meaning - 1))
    text = 0.4 * likeness.letters + 0.2 * likeness.words + 0.4 * meaning
    mixed = text * (0.6 + 0.4 * likeness.shape) + 0.05 * likeness.shape
    return [kernel + 0.02 for kernel in (mixed, likeness.letters, likeness.words, meaning)]


def _blend(likeness: Likeness) -> Array:
    blend = 0.5 * likeness.letters + 0.15 * likeness.words + 0.35 * np.maximum(likeness.meaning, 0)
    return np.asarray(blend * (0.85 + 0.15 * likeness.shape), np.float32)


def _neighbours(likeness: Likeness, usable: Array | float = 1.0) -> list[Array]:
    """From broad to sharp. Where no line is near, the weights add up to less than 1."""
    blend = _blend(likeness)
    cubed = blend * blend * blend
    weighed = ((likeness.letters**2, 0.05), (cubed, 0.02), (cubed * cubed, 0.001))
    return [w * usable / ((w * usable).sum(axis=1, keepdims=True) + doubt) for w, doubt in weighed]


def _ridge(spectrum: Spectrum, marks: Array) -> tuple[Array, Array]:
    """The dual coefficients and left-out predictions, for the penalty whose are best."""
    values, basis = spectrum
    turned, squares = basis.T @ marks, basis**2
    fits = []
    for penalty in _PENALTIES:
        dual = basis @ (turned / (values + penalty)[:, None])
        fits.append((dual, marks - dual / (squares @ (1 / (values + penalty)))[:, None]))
    return min(fits, key=lambda fit: float(((fit[1] - marks) ** 2).sum()))


def _holders(marks: Array) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    labels, lines = np.nonzero(marks.T)
    return lines, np.unique(labels, return_index=True)[1]


def _nearest(blend: Array, holders: tuple[NDArray[np.intp], NDArray[np.intp]]) -> Array:
    lines, starts = holders
    return np.asarray(np.maximum.reduceat(blend[:, lines], starts, axis=1), np.float32)


def _named(
    ridges: Sequence[Array],
    near: Sequence[Array],
    spreads: Sequence[Array],
    nearest: Array,
    counts: Array,
    lengths: Sequence[int],
    others: Sequence[Array],
) -> dict[str, Array]:
    votes = {
        "bias": np.ones_like(nearest),
        "frequency": np.log1p(counts),
        "length": np.log1p(np.array(lengths, np.float32))[:, None],
        "nearest": nearest,
        "duplicate": nearest**4,
    }
    for n, vote in enumerate(ridges):
        votes |= {f"ridge {n}": vote, f"root ridge {n}": _root(vote)}
    for n, vote in enumerate(near):
        votes |= {f"near {n}": _root(vote), f"log near {n}": np.log(vote + 0.002) / 4}
    for n, vote in enumerate(spreads):
        votes[f"spread {n}"] = _root(vote[:, :-1] / (vote[:, -1:] + 0.01))
    return votes | {f"other {n}": vote for n, vote in enumerate(others)}


def _root(vote: Array) -> Array:
    return np.asarray(np.sqrt(np.maximum(vote, 0)), np.float32)


def _stacked(votes: dict[str, Array]) -> Array:
    stacked = np.empty((*votes["bias"].shape, len(votes)), np.float32)
    for voter, vote in enumerate(votes.values()):
        stacked[..., voter] = vote
    return stacked


def _trust(voters: Sequence[str], stacked: Array, marks: Array, known: NDArray[np.bool_]) -> Array:
    assumed = np.array([_ASSUMED.get(voter, 0.0) for voter in voters])
    ranks = np.argsort(np.argsort(-(stacked @ assumed.astype(np.float32)), axis=1), axis=1)
    whole = (ranks < _RIVALS) | (marks > 0)
    sampled = np.random.default_rng(0).integers(_SAMPLE, size=marks.shape) == 0
    used = known & (whole | sampled)
    rows, truth = stacked[used].astype(float), marks[used]
    weights = np.where(whole, 1.0, _SAMPLE)[used]
    centre = rows.mean(axis=0) * (np.array(voters) != "bias") if len(rows) else 0 * assumed
    rows -= centre  # which only speeds the search

    def cost(trust: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logits, away = rows @ trust, trust - start
        loss = weights @ (np.logaddexp(0, logits) - truth * logits) + _PULL * away @ away / 2
        return float(loss), (weights * (special.expit(logits) - truth)) @ rows + _PULL * away

    bias = np.array(voters) == "bias"
    start = assumed + bias * (centre @ assumed)
    bounds = [(None if v in _SIGNED else _ASSUMED.get(v, 0.0) / 4, None) for v in voters]
    trust = optimize.minimize(cost, start, jac=True, bounds=bounds, tol=1e-6).x
    return np.asarray(trust - bias * (centre @ trust), np.float32)


def _thresholds(chances: Array, marks: Array) -> Array:
    """Such that unseen lines get none, one and several labels as often as the corpus's do."""
    ordered = np.sort(chances, axis=1)
    marked = marks.any(axis=1)
    first = np.quantile(ordered[:, -1], 1 - marked.mean()) if not marked.all() else 0.0
    further = np.sort(ordered[:, :-1], axis=None)[::-1]
    wanted = int(marks.sum() - marked.sum())
    return np.minimum([first, further[wanted] if 0 < wanted < len(further) else 1], 0.5).astype(
        np.float32
    )
