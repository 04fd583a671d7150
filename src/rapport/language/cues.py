"""What can be told from a language's file alone, with no WordNet and no scene."""

from rapport.language.grammar import available_languages, grammar_of
from rapport.language.tokens import MAX_TEXT, is_stop_at, split_words, tag

__all__ = [
    "available_languages",
    "command_phrases",
    "deictic_words",
    "is_complete",
    "is_polite",
    "is_stop",
]

# Classes of words that promise more, and those that make such a word a fit ending after all.
_OPENERS = (
    *("and", "or", "not", "of", "determiner", "relation", "copula", "relative", "request", "wish"),
    *("want", "subject", "exists", "whether", "naming", "correction", "restart", "more", "most"),
    "filler",
)
_CLOSERS = ("social", "stop", "spot", "direction")


def is_stop(text: str, language: str) -> bool:
    """Whether the text tells the robot to stop now.

    True for "no no stop!" and "stop and come here"; not for "don't stop", "stop the tap",
    "go to the bus stop" or "go to the door and stop".
    """
    grammar = grammar_of(language)
    tokens = tag(split_words(text[:MAX_TEXT], grammar), grammar)
    opening, negated, ordered = True, False, False
    for at, token in enumerate(tokens):
        if opening and not negated and is_stop_at(tokens, at):
            return True
        if token.has("end", "comma", "social", "restart"):
            opening, negated = True, False
        elif token.has("not"):
            negated = True
        elif token.has("and"):
            opening = not ordered
        elif not token.has("filler", "please", "address", "request", "aside", "correction"):
            # A first word may be the robot's name.
            opening, ordered = at == 0 and not token.tags, True
    return False


def is_complete(text: str, language: str) -> bool:
    """Whether the text could be all that the speaker has to say to a robot.

    True for "take the clip", "where is it?" and "yes"; not for "take", "take the clip and",
    "put it on" or a bare "the red clip".
    """
    grammar = grammar_of(language)
    tokens = tag(split_words(text[:MAX_TEXT], grammar), grammar)
    # Before a full stop a filler is "now" or "quickly"; without one it may be "um".
    idle = ("end", "comma", "please", *(("filler",) if tokens and tokens[-1].has("end") else ()))
    tokens = [token for token in tokens if token.has(*_CLOSERS) or not token.has(*idle)]
    if not tokens or text.rstrip().endswith(("...", "\u2026", "-")):
        return False
    last = tokens[-1]
    if last.has(*_OPENERS) and not last.has(*_CLOSERS):
        return False
    if any(token.has("stop", "question") for token in tokens) or last.has("social"):
        return True
    verbs = {split_words(phrase, grammar)[0].word for phrase in grammar.commands}
    return any(token.has("request", "wish") or token.word in verbs for token in tokens[:-1])


def is_polite(text: str, language: str) -> bool:
    """Whether the text has a "please", or the like."""
    grammar = grammar_of(language)
    return any(token.has("please") for token in tag(split_words(text[:MAX_TEXT], grammar), grammar))


def command_phrases(language: str) -> tuple[str, ...]:
    """The robot's own command words, to prompt a recogniser with."""
    return grammar_of(language).commands


def deictic_words(language: str) -> frozenset[str]:
    """The words that a pointing may go with: this, that, here, there."""
    values = grammar_of(language).values
    spots = [word for words in values.get("spot", {}).values() for word in words]
    words = (*values.get("determiner", {}).get("deictic", ()), *spots)
    return frozenset(word for word in words if " " not in word)
