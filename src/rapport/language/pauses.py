"""Tells "go there, wait two minutes and come back" from the "wait" that is a stop. No WordNet."""

from rapport.language.clock import read_duration
from rapport.language.time_words import Sentence


def is_between_orders(said: Sentence, at: int, end: int) -> bool:
    """Whether those words follow others, and are joined to what is before or after by "and"."""
    follows = any(not said.is_mark(each) for each in range(at))
    after = end + (said.word(end) == ",")
    return follows and (said.before("and", at) < at or said.past("and", after) > after)


def without_pauses(text: str, language: str) -> str:
    """The text, with blanks for each "wait" that is a later step of an errand."""
    said = Sentence(text, language)
    for at in range(1, len(said)):
        if (after := said.past("wait", at)) == at:
            continue
        duration = read_duration(said, said.past("lasting", after))
        if duration and is_between_orders(said, at, duration[1]):
            start, end = said.place(at, duration[1])
            text = text[:start] + " " * (end - start) + text[end:]
    return text
