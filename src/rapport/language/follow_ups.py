"""Questions that lean on the turn before, written out: "and the cafe?", "how far is that?"."""

from dataclasses import dataclass

from rapport.language.wording import MARKS, Words

_LONGEST_THING = 5  # words
_LONGEST_NOUN = 3  # words
_LONGEST_FOLLOW_UP = 10  # words


@dataclass(frozen=True)
class Rewording:
    """With `partial`, a word of the old subject may be left in it."""

    text: str
    partial: bool = False


def with_new_subject(text: str, question: str, language: str) -> list[Rewording]:
    """The last `question` about what "and the cafe?" names. None, if the text is not like that."""
    words, asked = Words(text, language), Words(question, language)
    at, end = _bounds(words)
    first = at + words.opening(words.talk.follow_ups, at)
    if first == at or not 0 < end - first <= _LONGEST_THING:
        return []
    rest = [words.tagged(each) for each in range(first, end)]
    if any(each.has("question", "copula", "person", "subject", "social") for each in rest):
        return []
    thing, last = words.between(first, end), _bounds(asked)[1]
    if not last:
        return []
    if rest[0].has("relation", "time"):  # "and on Sunday?"
        alike = [each for each in range(last) if asked.plain[each] == words.plain[first]]
        longer = Rewording(f"{asked.between(0, last)} {thing}")
        return [_replaced(asked, alike[-1], last, thing)] if alike else [longer]
    spans = _noun_phrases(asked) or _last_words(asked)
    return [_replaced(asked, *span, thing) for span in spans]


def with_last_subject(text: str, question: str, answer: str, language: str) -> list[Rewording]:
    """The text with the subject of the last turn for its "it". None, if it has no such word."""
    words, asked, told = (Words(each, language) for each in (text, question, answer))
    at, end = _bounds(words)
    if not 0 < end - at <= _LONGEST_FOLLOW_UP:
        return []
    spans = _noun_phrases(asked)
    definite = any(asked.tagged(first).value("determiner") == "definite" for first, _ in spans)
    in_answer = [span for span in _noun_phrases(told) if span[0] == 0]
    if in_answer and not definite:  # "Where can I get a coffee?" "The cafe is upstairs."
        asked, spans = told, in_answer
    subjects = [_lowered(asked.between(*span)) for span in spans]
    if words.opening(words.talk.open_ended, at) == end - at:
        return [Rewording(f"{words.between(at, end)} {each}") for each in subjects]
    for place in range(at, end):
        if words.opening(words.talk.anaphors, place) and _stands_alone(words, place):
            return [_replaced(words, place, place + 1, each) for each in subjects]
    return []


def _bounds(words: Words) -> tuple[int, int]:
    """Without marks, hesitations and politeness at either end."""

    def is_idle(at: int) -> bool:
        token = words.tagged(at)
        agrees = token.value("social") in ("yes", "thanks")
        return words.plain[at] in MARKS or agrees or token.has("hesitation", "please")

    said = [at for at in range(len(words)) if not is_idle(at)]
    return (said[0], said[-1] + 1) if said else (0, 0)


def _stands_alone(words: Words, at: int) -> bool:
    """Unlike the "that" of "that cup", and the "there" of "is there"."""
    word, before, after = (words.tagged(at + step) for step in (0, -1, 1))
    if word.has("spot"):
        return not (before.has("copula") or after.has("copula"))
    return not word.has("determiner") or bool(after.tags) or before.has("copula")


def _noun_phrases(words: Words) -> list[tuple[int, int]]:
    """Each way to read the first, the longest first: "the shop close" may end at "shop"."""
    for at in range(len(words)):
        if words.tagged(at).value("determiner") in ("definite", "indefinite"):
            end = at + 1
            while end - at <= _LONGEST_NOUN and not words.tagged(end).tags:
                end += 1
            if end > at + 1:
                return [(at, each) for each in range(end, at + 1, -1)]
    return []


def _last_words(words: Words) -> list[tuple[int, int]]:
    end = _bounds(words)[1]
    return [(end - 1, end)] if end > 1 and not words.tagged(end - 1).tags else []


def _replaced(words: Words, at: int, end: int, new: str) -> Rewording:
    """A contraction, as in "where's", is written out."""
    shared = at > 0 and words.start(at - 1) == words.start(at)
    before = words.text[: words.start(at)] + (f"{words.plain[at - 1]} " if shared else "")
    partial = not words.tagged(end).tags
    return Rewording(before + new + words.text[words.end(end) :], partial)


def _lowered(phrase: str) -> str:
    return phrase[:1].lower() + phrase[1:]
