"""Matches the sounds of a spoken line to its written words."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def word_of_each_sound(spoken: Sequence[str], words: Sequence[Sequence[str]]) -> list[int]:
    """For each spoken sound, the index of its word, given how each word sounds alone.

    The indices never fall. A sound that no word accounts for goes to the word before it.
    """
    expected = [sound for word in words for sound in word]
    word_of = [index for index, word in enumerate(words) for _ in word] or [0]
    cost = _edit_costs(spoken, expected)
    found: list[int] = []
    i, j = len(spoken), len(expected)
    while i:
        paired = j and cost[i, j] == cost[i - 1, j - 1] + (spoken[i - 1] != expected[j - 1])
        if paired or cost[i, j] == cost[i - 1, j] + 1:
            found.append(word_of[max(j - 1, 0)])
            i, j = i - 1, j - bool(paired)
        else:
            j -= 1
    return found[::-1]


def _edit_costs(first: Sequence[str], second: Sequence[str]) -> NDArray[np.int32]:
    """The Levenshtein distance between every prefix of `first` and every prefix of `second`."""
    symbols = np.array(second, dtype=str)
    steps = np.arange(len(second) + 1, dtype=np.int32)
    cost = np.empty((len(first) + 1, len(steps)), np.int32)
    cost[0] = steps
    for i, symbol in enumerate(first, 1):
        row = cost[i - 1] + 1
        row[1:] = np.minimum(row[1:], cost[i - 1, :-1] + (symbols != symbol))
        cost[i] = np.minimum.accumulate(row - steps) + steps
    return cost
