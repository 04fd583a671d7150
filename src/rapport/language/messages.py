"""Orders to pass words on to someone. The words become one token, and so are never read as orders.

`read_person` and `read_message` serve any order that has a person and a message.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rapport.core.errands import MAX_MESSAGE, Message, MessageKind
from rapport.core.statements import Meaning
from rapport.language.grammar import unaccented
from rapport.language.people import as_person, is_human, name_at
from rapport.language.phrases import read_phrase
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.tokens import Token, is_stop_at

_WHEREABOUTS = ("in", "near", "on", "behind", "in_front_of", "from", "nearest", "with")
_QUOTES = {'"': '"', "\u201c": "\u201d", "\u00ab": "\u00bb", "\u2018": "\u2019"}
_AROUND = " ,:;'" + "".join([*_QUOTES, *_QUOTES.values()])
_FINITE = ("copula", "subject", "want", "wish", "exists", "request", "not", "pronoun", "social")
_LONGEST_TIME = 8  # tokens between a person and the "that" of their message


def read_saying(cursor: Cursor, text: str, after_person: bool) -> Parsed | None:
    """ "Tell Kim that ...", "say ... to Kim" and "greet Kim".

    `after_person`: an earlier order has named someone or a place, as in "find Kim and say hello".
    """
    start, verbs = cursor.at, cursor.lexicon.grammar.errands
    forms = (
        (verbs.greet, _read_greeting),
        (verbs.ask, _read_asking),
        (verbs.tell + verbs.let, _read_telling),
        (verbs.say, _read_addressing),
    )
    for phrases, read in forms:
        if not (length := cursor.match(phrases)):
            continue
        verb = Meaning(cursor.peek().word, concept="say")
        clause = Parsed("order", act="say", verb=verb, verb_at=start, relation="to")
        if after_person:
            clause.target = Phrase(cursor.peek().start, cursor.peek().start, person="other")
        cursor.at += length
        if read(cursor, text, clause):
            _fold(cursor, start, length)  # or it would count as reported speech
            return clause
        cursor.at = start
    return None


def _fold(cursor: Cursor, start: int, length: int) -> None:
    for at in range(start, start + length):
        cursor.tokens[at] = replace(cursor.tokens[at], word="", tags={"folded": ""})


def _read_greeting(cursor: Cursor, text: str, clause: Parsed) -> bool:
    said = text[cursor.tokens[clause.verb_at].start : cursor.offset]
    clause.message = Message(said, "greeting")
    person = read_person(cursor)
    implied = clause.target if cursor.peek().has("end", "and", "comma", "please") else None
    clause.target = person or implied
    return clause.target is not None and clause.target.person != "speaker"


def _read_asking(cursor: Cursor, text: str, clause: Parsed) -> bool:
    return _read_telling(cursor, text, clause, asks=True)


def _read_telling(cursor: Cursor, text: str, clause: Parsed, asks: bool = False) -> bool:
    start = cursor.at
    person = read_person(cursor)
    if person and person.person != "speaker":
        errands, end = cursor.lexicon.grammar.errands, cursor.at
        know = cursor.match(errands.know)
        cursor.at += know
        if (know or clause.verb.word not in errands.let) and (
            said := read_message(cursor, text, asks)
        ):
            clause.target, clause.message = person, said
            _fold(cursor, end, know)
            return True
    cursor.at = start
    return False


def _read_addressing(cursor: Cursor, text: str, clause: Parsed) -> bool:
    """The message comes first, and the person last or not at all."""
    start, errands = cursor.at, cursor.lexicon.grammar.errands
    asks = unaccented(clause.verb.word) in errands.ask
    if cursor.peek().value("person") == "speaker":
        return False
    if cursor.peek().value("relation") == "to":  # "say to Kim that ..."
        return _read_telling(cursor, text, clause, asks)
    closed = _closing_quote(cursor, text)
    while not cursor.peek().has("end") or cursor.peek().start < closed:
        at, token = cursor.at, cursor.peek()
        leads = token.value("relation") in ("to", "for") and token.start >= closed
        if leads and (person := read_person(cursor, past=1)):
            after, cursor.at = cursor.at, start
            told = clause.verb.word in errands.tell and not cursor.lexicon.dictionary
            said = cursor.tokens[start + 1 : at]  # "tell my bank that I am going to Chad"
            if person.person == "speaker" or (told and any(t.word in errands.that for t in said)):
                return False
            clause.target, clause.message = person, _folded(cursor, text, at, asks)
            cursor.at += after - at
            return clause.message is not None
        if token.has("and") and token.start >= closed and cursor.is_verb(1, opening=True):
            break
        cursor.take()
    cursor.at = start
    clause.message = read_message(cursor, text, asks) if clause.target else None
    return clause.message is not None


def read_person(cursor: Cursor, past: int = 0) -> Phrase | None:
    """A person and where they are said to be, and no word more. It leaves the cursor if none."""
    first = past + (cursor.peek(past).value("relation") == "to" and not past)
    if not (end := _past_head(cursor, first)):
        return None
    while (further := _past_detail(cursor, end)) > end:
        end = further
    tokens = cursor.tokens[cursor.at + first : cursor.at + end]
    phrase = read_phrase(Cursor(tokens, cursor.lexicon, cursor.names))
    if not as_person(phrase, cursor):
        return None
    cursor.at += end
    return phrase


def _past_head(cursor: Cursor, at: int) -> int:
    token = cursor.peek(at)
    possessive = token.has("determiner") and is_human(cursor.peek(at + 1).word, cursor, True)
    if token.value("person") in ("anyone", "everyone", "other", "speaker") and not possessive:
        return at + 1
    if token.has("pronoun") and (token.value("pronoun") == "many" or token.has("person")):
        return at + 1
    if name_at(cursor, at, expected=True):
        listed = cursor.peek(at + 1).has("and") and name_at(cursor, at + 2)
        return at + (3 if listed else 1)
    at = cursor.past(at, "determiner", "stance", "place", "utmost", "ordinal")
    for ahead in (at, at + 1):  # there may be an adjective
        token = cursor.peek(ahead)
        if token.has("generic") and cursor.peek(ahead + 1).has("relative", "stance"):
            return ahead + 1
        if token.tags:
            break
        if is_human(token.word, cursor, True) and not is_human(cursor.peek(ahead + 1).word, cursor):
            return ahead + 1
    return 0


def _past_detail(cursor: Cursor, start: int) -> int:
    """Past "who is waving" or "at the sink", or else `start`."""
    at = start + cursor.peek(start).has("comma")
    if cursor.peek(at).has("relative") and cursor.peek(at + 1).has("copula", "stance"):
        at += 1
    related = cursor.peek(at - 1).has("relative")
    while cursor.peek(at).has("aside", *["copula"] * related) and not cursor.peek(at).has("stance"):
        at += 1
    token = cursor.peek(at)
    if token.has("stance"):
        return at + 1
    if token.has("naming") and name_at(cursor, at + 1, expected=True):
        return at + 2
    if token.has("spot") and not cursor.peek(at + 1).has("copula"):
        return at + 1
    if token.value("relation") not in _WHEREABOUTS:
        return start
    end = cursor.past(at + 1, "determiner", "place")
    if cursor.peek(end).has("person") or (cursor.peek(end - 1).has("place") and end > at + 1):
        return end + (cursor.peek(end).has("person") or cursor.in_scene(cursor.peek(end)))
    coloured = bool(cursor.lexicon.adjective(cursor.peek(end).word).concept)
    for ahead in range(end + coloured, end - 1, -1):
        landmark = cursor.peek(ahead)
        physical = not landmark.tags and cursor.lexicon.is_physical(landmark.word)
        if cursor.in_scene(landmark) or (physical and not cursor.lexicon.is_time(landmark.word)):
            return ahead + 1 + (cursor.peek(ahead + 1).has("scene", "side"))
    return end + 1 if coloured else start


def read_message(cursor: Cursor, text: str, asks: bool = False) -> Message | None:
    """The words from here to the message's end. A time before its "that" is left to be read."""
    start = cursor.at
    cursor.skip("comma", "please")
    if _sets_time(cursor):
        marks = cursor.lexicon.grammar.errands.that + cursor.lexicon.grammar.errands.to
        ahead = next((at for at in range(1, _LONGEST_TIME) if cursor.match(marks, at)), 0)
        cursor.at += ahead
    message = _folded(cursor, text, _end_of(cursor, text), asks)
    if message is None:
        cursor.at = start
    return message


def _sets_time(cursor: Cursor) -> bool:
    ahead = cursor.past(0, "relation", "determiner", "number")
    token = cursor.peek(ahead)
    if cursor.peek().has("relation") and cursor.peek().value("relation") != "to":
        return cursor.peek(1).has("number") or cursor.lexicon.is_time(token.word)
    return cursor.peek().has("time")


def _closing_quote(cursor: Cursor, text: str) -> int:
    """The offset at which words in quotation marks end, or 0 if none begin here."""
    start = cursor.peek(cursor.match(cursor.lexicon.grammar.errands.that)).start
    mark = _QUOTES.get(text[:start].rstrip()[-1:]) or _QUOTES.get(text[: cursor.peek().start][-1:])
    return max(text.find(mark, start), 0) if mark else 0


def _end_of(cursor: Cursor, text: str) -> int:
    """A message runs to the end of its sentence, unless more is surely said to the robot."""
    tokens, start = cursor.tokens, cursor.at
    if closed := _closing_quote(cursor, text):
        return next(
            (at for at in range(start, len(tokens)) if tokens[at].start > closed), len(tokens)
        )
    ahead = 0
    while not cursor.peek(ahead).has("end") and not (ahead and _turns_to_robot(cursor, ahead)):
        ahead += 1
    while ahead and cursor.peek(ahead - 1).has("comma", "please", "address", "and"):
        ahead -= 1
    return start + ahead


def _turns_to_robot(cursor: Cursor, ahead: int) -> bool:
    errands, joint = cursor.lexicon.grammar.errands, cursor.peek(ahead)
    said = cursor.tokens[cursor.at : cursor.at + ahead]
    verb = cursor.past(ahead, "and", "comma", "please", "restart")
    conditional = any(token.has("when") for token in said[1:])
    if joint.has("comma", "restart") and not conditional:
        taken_back = cursor.peek(verb).value("social") == "never_mind"
        if taken_back or is_stop_at(cursor.tokens, cursor.at + verb):
            return True
    if _is_about(cursor, verb) and (verb > ahead or _kind_of(cursor, ahead, False) == "topic"):
        return True
    if verb == ahead:
        return False
    if cursor.peek(verb).has("request") and not cursor.peek(verb).has("advice", "urging"):
        return joint.has("and") and _kind_of(cursor, ahead, False) != "request"
    if cursor.match(errands.report_back, verb):
        return True
    passes_on = cursor.match(errands.tell + errands.let + errands.ask + errands.greet, verb)
    if not (passes_on or cursor.is_verb(verb, opening=True)):
        return False
    kind = _kind_of(cursor, ahead, False)
    if kind in ("topic", "greeting"):
        return True
    if cursor.peek(verb + max(passes_on, 1)).value("person") == "other":  # "and guide her out"
        return kind != "request" or bool(passes_on)
    then = any(cursor.match(errands.then, at) for at in range(ahead, verb))
    planned = any(each.has("want", "request") or each.value("relation") == "to" for each in said)
    acts = passes_on or cursor.lexicon.verb(cursor.peek(verb).word).concept
    return then and bool(acts) and not (planned or conditional or kind == "request")


def _is_about(cursor: Cursor, ahead: int) -> bool:
    """ "Tell Kim a joke, she is at the sink" says where to find her."""
    token = cursor.peek(ahead)
    third = token.has("third") or token.value("person") == "other"
    placed = cursor.peek(cursor.past(ahead + 2, "aside")).has("relation")
    marked = cursor.match(cursor.lexicon.grammar.errands.that, ahead - 1)
    return third and cursor.peek(ahead + 1).has("copula") and placed and not marked


def _kind_of(cursor: Cursor, length: int, asks: bool) -> MessageKind:
    errands, first = cursor.lexicon.grammar.errands, cursor.peek()
    if cursor.match(errands.to, int(first.has("not"))) or (asks and cursor.match(errands.that)):
        return "request"
    if asks:
        return "request" if first.value("relation") == "for" else "question"
    if (length == 1 and first.value("social") == "greeting") or cursor.match(
        errands.anything
    ) == length:
        return "greeting"
    if cursor.match(errands.that) and not (length > 1 and cursor.peek(1).has("copula")):
        return "statement"
    if first.has("question") or cursor.match(errands.about):
        return "topic"
    thing = first.has("determiner") or (length == 1 and bool(cursor.lexicon.all_senses(first.word)))
    whole = _has_verb(cursor, cursor.tokens[cursor.at : cursor.at + length])
    return "topic" if (thing or not first.tags) and not whole else "statement"


def _has_verb(cursor: Cursor, said: Sequence[Token]) -> bool:
    """Whether they are a sentence, as "the bus left" is and "the day of the week" is not."""
    for before, token in pairwise(said):
        if token.word == "s" and token is not said[-1]:
            continue
        if token.has("question", "relative"):
            return False
        lexicon = cursor.lexicon
        inflected = lexicon.verb(token.word).senses and not lexicon.is_command_form(token.word)
        if token.has(*_FINITE) or (inflected and not before.has("determiner", "of", "relation")):
            return True
    return False


def _folded(cursor: Cursor, text: str, stop: int, asks: bool) -> Message | None:
    """Takes the tokens up to the index `stop` as a message."""
    start, errands = cursor.at, cursor.lexicon.grammar.errands
    if stop <= start:
        return None
    kind = _kind_of(cursor, stop - start, asks)
    mark = cursor.match(errands.that) if kind == "statement" else 0
    if start + max(mark, cursor.match(errands.to)) >= stop:
        return None  # "tell Kim that"
    if kind != "question" and cursor.peek().has("when"):
        return None  # "tell Kim when you are done" is a condition
    # From the end of the word before, since the tokens lack fillers such as "maybe".
    begin = min(cursor.peek(mark - 1).end, cursor.peek(mark).start)
    after = cursor.peek(stop - start)
    end = max(after.start, cursor.tokens[stop - 1].end) if after.word else len(text)
    said = " ".join(text[begin:end].split()).strip(_AROUND)
    if not said or len(said) > MAX_MESSAGE:
        return None
    cursor.tokens[start:stop] = [Token("", cursor.peek().start, end, {"folded": ""})]
    cursor.take()
    return Message(said, kind)
