"""Random things for people to say."""

import random
from collections.abc import Sequence

from rapport.core.things import Thing

_ORDERS = (
    "take {it}", "bring me {it}", "please put {it} on {place}", "go to {place}", "look at {it}",
    "find {it}", "take {it} and put it near {place}", "come here", "follow me", "turn left",
    "switch on {it}", "open {it}", "put it down", "give it to me", "take this", "put that there",
    "take the {kind}", "bring me all the {kind}s", "move back one metre", "don't touch {it}",
    "plug {it} into {place}", "take the teapot", "dance", "check {it}",
)  # fmt: skip
_CORRECTIONS = (
    "no, {it}", "the other one", "no, bring me {it} instead", "never mind", "no", "yes",
    "the {colour} one", "that one", "on {place}", "not that one",
)  # fmt: skip
_STOPS = ("stop", "stop!", "wait", "no no stop", "stop and come here")
_REMARKS = (
    "hello", "thank you", "well done", "you are useless", "sorry", "where is {it}?", "why?",
    "how do you feel?", "who am I?", "what are you holding?", "I am tired", "blorp the fnord",
    "this is my {kind}", "how many {kind}s are there?", "this is the charger", "um",
)  # fmt: skip
_ABSENT = ("key", "spanner", "banana", "wallet", "pear", "sock")


def remark(rng: random.Random, things: Sequence[Thing], asked: bool) -> tuple[str, Thing]:
    """The words, and the thing that they are about. `asked` makes an answer likely."""
    kinds = (_ORDERS, _CORRECTIONS, _STOPS, _REMARKS)
    wordings = rng.choices(kinds, (10, 25 if asked else 3, 1.5, 5))[0]
    return _filled(rng.choice(wordings), rng, things)


def claim(rng: random.Random, things: Sequence[Thing], false: bool) -> tuple[str, str]:
    """A claim, and the order that has it checked."""
    thing = rng.choice([each for each in things if not each.fixed])
    name = rng.choice(_ABSENT) if false else f"{thing.colour} {thing.type}"
    return _filled(f"there is a {name} near {{place}}", rng, things)[0], f"take the {name}"


def _filled(wording: str, rng: random.Random, things: Sequence[Thing]) -> tuple[str, Thing]:
    thing = rng.choice([each for each in things if not each.fixed])
    place = rng.choice([each for each in things if each.fixed])
    it, where = (f"the {each.colour} {each.type}" for each in (thing, place))
    return wording.format(it=it, place=where, kind=thing.type, colour=thing.colour), thing
