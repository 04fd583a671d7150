"""Finds the likeliest texts in a `TokenTree`, and when their words were said."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

import numpy as np

from rapport.core.speech import Word
from rapport.hearing.vocabulary import wording
from rapport.hearing.whisper.model import STATE_SECONDS, Floats, Tokens, TokenTree, WhisperModel

_BEAMS = 5
_WIDTH = 5.0  # a text with this much less log probability than the best is given up
_HASTE = 2.0  # log probability lost for each token too few


def beam_search(
    model: WhisperModel, tree: TokenTree, fewest: float, most: int
) -> dict[Tokens, float]:
    """Texts and their log probabilities. Those of `most` tokens did not end by themselves.

    Ending before `fewest` tokens is penalised, or leaving words out would be the safest bet.
    """
    beams: dict[Tokens, float] = {(): 0.0}
    ended: dict[Tokens, float] = {}
    for _ in range(most):
        tree.grow(beams)
        longer = {}
        for text, score in beams.items():
            following = tree[text].following
            for token in _likeliest(following):
                if token != model.end:
                    longer[(*text, token)] = score + float(following[token])
                elif text:
                    haste = _HASTE * max(fewest - len(text), 0)
                    ended[text] = score + float(following[token]) - haste
        floor = max([*longer.values(), *ended.values()], default=0.0) - _WIDTH
        ranked = _merged(model, longer.items())
        beams = {text: score for text, score in ranked[:_BEAMS] if score >= floor}
        if not beams:
            break
    return dict(_merged(model, (ended | beams).items()))


def timed_words(model: WhisperModel, tree: TokenTree, written: Sequence[str]) -> tuple[Word, ...]:
    """The words with their times, which follow from where the decoder listens for each token."""
    pieces = [model.tokens(f" {word}") for word in written]
    text = tuple(token for piece in pieces for token in piece)
    tree.grow([text])
    logs = tree.log_probabilities(text)
    attention = np.stack([tree[text[:at]].attention for at in range(len(text) + 1)], axis=1)
    starts = _starts(attention)
    edges = pairwise(accumulate(map(len, pieces), initial=0))
    return tuple(
        Word(word, starts[first], starts[end], math.exp(sum(logs[first:end]) / (end - first)))
        for word, (first, end) in zip(written, edges, strict=True)
    )


def _likeliest(following: Floats) -> list[int]:
    near = np.flatnonzero(following >= following.max() - _WIDTH)
    return [int(token) for token in near[np.argsort(-following[near])[: 2 * _BEAMS]]]


def _merged(
    model: WhisperModel, texts: Iterable[tuple[Tokens, float]]
) -> list[tuple[Tokens, float]]:
    """Likeliest first. Texts that differ only in capitals and punctuation count as one."""
    merged: dict[str, tuple[Tokens, float]] = {}
    for text, score in sorted(texts, key=lambda entry: -entry[1]):
        written = model.text(text)
        # Half of a letter's bytes cannot be compared yet.
        key = repr(text) if written.endswith("\ufffd") else wording(written)
        best, total = merged.get(key, (text, -math.inf))
        merged[key] = best, float(np.logaddexp(total, score))
    return sorted(merged.values(), key=lambda entry: -entry[1])


def _starts(attention: Floats) -> list[float]:
    """Shares the sound out among the tokens, in order, so that each gets what it attends to."""
    shares = attention / (attention.sum(axis=2, keepdims=True) + 1e-9)
    standard = (shares - shares.mean(axis=1, keepdims=True)) / (shares.std(1, keepdims=True) + 1e-9)
    gathered = np.pad(standard.mean(axis=0).cumsum(axis=1), ((0, 0), (1, 0)))
    best, choices = gathered[0], []
    for row in gathered[1:]:
        choices.append(best - row)  # the worth of each state as this token's first
        best = np.maximum.accumulate(choices[-1]) + row
    states = [len(best) - 1]
    for worth in reversed(choices):
        states.append(int(np.argmax(worth[: states[-1] + 1])))
    return [state * STATE_SECONDS for state in (0, *states[:0:-1])]
