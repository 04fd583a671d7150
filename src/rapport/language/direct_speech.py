"""Words that are passed on, as their sender would say them to the listener's face."""

import re

from rapport.core.errands import Message

_REQUEST = re.compile(r"(not to|to not|to) (.+)", re.IGNORECASE)
_OPENING = r"(?:if|whether|(?P<what>(?:wh\w+|how)(?: \w+){0,2}?))"
_QUESTION = re.compile(
    rf"{_OPENING} (?P<who>s?he)"
    r"(?P<how> (?:\w+ly|still|already|also|ever|just))?(?P<verb>['\u2019]\w+| \w+)(?P<rest>.*)",
    re.IGNORECASE,
)
_OF_OTHERS = re.compile(
    rf"{_OPENING} (?P<who>I|we|it|they|there|(?:the|my|our) \w+)"
    r" (?P<verb>am|is|are|was|were|can|could|will|would|should|may)\b(?!')(?P<rest>.*)"
)
_AUXILIARIES = {"is": "are", "was": "were", "has": "have", "'ll": "will", "'d": "would"} | {
    each: each for each in ("can", "could", "will", "would", "should", "may", "might", "must")
}
_NOUN_FOLLOWS = re.compile(r" (?:a|an|any|the|my|some|enough|time|to)\b")
_OWN = {"he": r"\bhis\b", "she": r"\bher\b(?= (?!to\b|an?\b|the\b)\w)"}


def direct_speech(message: Message, language: str) -> str:
    """ "If she has seen my keys" becomes "have you seen my keys".

    Only English is reworded, and only where the listener is surely meant. In a statement, "she"
    may be anybody.
    """
    words = message.text.rstrip(" .?!")
    if language != "en":
        return words
    if message.kind == "request" and (found := _REQUEST.fullmatch(words)):
        return f"please {found[2]}" if found[1].lower() == "to" else f"please don't {found[2]}"
    if message.kind != "question":
        return words
    if found := _QUESTION.fullmatch(words):
        return _inverted(found)
    if found := _OF_OTHERS.fullmatch(words):
        return found.expand(r"\g<what> \g<verb> \g<who>\g<rest>").strip()
    return re.sub(r"^(?:(what|where|who|how) )?(?:his|her)\b", r"\1 your", words).strip()


def _inverted(question: re.Match[str]) -> str:
    verb, how = question["verb"].strip().lower().replace("\u2019", "'"), question["how"] or ""
    rest = re.sub(_OWN[question["who"].lower()], "your", question["rest"])
    if verb == "'s":
        verb = "has" if re.match(r" (?:been|got|\w+[^p]e[dn])\b", rest) else "is"
    if verb == "has" and (not rest or _NOUN_FOLLOWS.match(rest)):
        middle = f"do you{how} have"
    elif verb in _AUXILIARIES:
        middle = f"{_AUXILIARIES[verb]} you{how}"
    elif verb.endswith("s") and not verb.endswith("ss"):
        base = re.sub(r"(?<=\w[^aeiou])ies$", "ys", verb)
        middle = f"do you{how} {re.sub(r'((?<=[sc]h)e|(?<=ss)e|(?<=[xo])e)?s$', '', base)}"
    else:  # a past tense, which can be asked in the order of a statement
        middle = f"you{how} {verb}"
    return f"{question['what'] or ''} {middle}{rest}".strip()
