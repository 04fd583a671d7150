"""Text that a prompted recogniser writes though nobody said it."""

from rapport.hearing.vocabulary import plain_words

_RECITED_PHRASES = 4


def recites(text: str, prompt: str) -> bool:
    """Whether the text lists several phrases of the prompt in their order, or one over and over.

    People do repeat a single word: "stop, stop, stop".
    """
    listed = ",".join(["", *_phrases(prompt), ""])
    said = _phrases(text)
    if any(" " in each and f",{each}," in listed and said.count(each) > 1 for each in said):
        return True
    runs = (said[i : i + _RECITED_PHRASES] for i in range(len(said) - _RECITED_PHRASES + 1))
    return any(f",{','.join(run)}," in listed for run in runs)


def without_loop(text: str) -> str:
    """Text that never ended, up to the first turn of its loop; empty if it is in no loop.

    So a "stop, stop, stop" that the decoder could not leave is still a stop.
    """
    written = text.split()[:-1]  # the last word may be cut short
    words = [plain_words(word) for word in written]
    for period in range(1, len(words) // 2 + 1):
        end = len(words)
        while end > period and words[end - 1] == words[end - 1 - period]:
            end -= 1
        if len(words) - end >= max(period, 2):
            return " ".join(written[:end])
    return ""


def _phrases(text: str) -> list[str]:
    parts = text.replace(".", ",").split(",")
    return [" ".join(words) for part in parts if (words := plain_words(part))]
