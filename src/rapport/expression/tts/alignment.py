"""Matches the sounds of a spoken line to its written words."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein


def word_of_each_sound(spoken: Sequence[str], words: Sequence[Sequence[str]]) -> list[int]:
    """For each spoken sound, the index of its word, given how each word sounds alone.

    The indices never fall. A sound that no word accounts for goes to the word before it.
    """
    expected = [sound for word in words for sound in word]
    word_of = [index for index, word in enumerate(words) for _ in word] or [0]
    found: list[int] = []
    for edit in Levenshtein.opcodes(spoken, expected):
        if edit.tag == "delete":
            found += [word_of[max(edit.dest_start - 1, 0)]] * (edit.src_end - edit.src_start)
        elif edit.tag != "insert":
            found += word_of[edit.dest_start : edit.dest_end]
    return found
