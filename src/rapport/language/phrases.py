"""Noun phrases with their chains of links, and the details that are added as afterthoughts."""

from dataclasses import replace

from rapport.language.nominals import NominalReader, is_gesture, opens_errand
from rapport.language.people import name_at
from rapport.language.places import relation_at
from rapport.language.syntax import Cursor, Link, Phrase
from rapport.language.tokens import END, Token

_MAX_LINKS = 12
_GOALS = {"to": "to", "onto": "on", "into": "in"}
_JOINERS = ("comma", "and", "or", "relative", "copula", "aside")


def read_phrase(cursor: Cursor, statement: bool = False) -> Phrase:
    """A phrase with its chain of links. In a `statement` it ends at the verb "to be"."""
    phrase = NominalReader(cursor, statement).read()
    read_links(cursor, phrase, statement)
    return phrase


def read_links(cursor: Cursor, phrase: Phrase, statement: bool = False) -> None:
    """Adds whatever else is said of the phrase: links, and details that come after them."""
    while len(phrase.links) < _MAX_LINKS:
        ahead, describing, negated = _past_joiners(cursor, statement)
        start = cursor.at
        if not negated and _read_stance(cursor, phrase, ahead):
            phrase.end = cursor.offset
            continue
        cursor.at += ahead
        if link := _read_link(cursor, statement):
            link.negated, link.describing = negated, describing
            phrase.links.append(link)
        elif not _read_afterthought(cursor, phrase, start, negated, statement):
            cursor.at = start
            break
        phrase.end = cursor.offset


def _read_stance(cursor: Cursor, phrase: Phrase, joiners: int) -> bool:
    """Reads "who is waving" into the person last spoken of."""
    at = next((at for at in range(joiners) if cursor.peek(at).has("stance")), None)
    if at is None:
        return False
    chain = [phrase, *(link.landmark for link in phrase.links)]
    who = cursor.match(cursor.lexicon.grammar.errands.who)
    chain[-1].human |= chain[-1].generic and bool(who or is_gesture(cursor.peek(at)))
    person = next((each for each in chain[::-1] if each.human), None)
    if person:
        person.stances.append(cursor.peek(at).value("stance"))
        cursor.at += at + 1
    return person is not None


def _past_joiners(cursor: Cursor, statement: bool) -> tuple[int, bool, bool]:
    """How many tokens only lead to the next detail; whether with "that is"; whether with "not"."""
    ahead, describing, negated = 0, False, False
    while (token := cursor.peek(ahead)).has(*_JOINERS, "not", "please"):
        after = cursor.peek(ahead + 1)
        if token.has("comma") and after.value("question") == "where":
            if cursor.peek(ahead + 2).has("copula"):  # "I am new here, where is the lift"
                break
        elif token.has("relative") and token.has("determiner"):
            if not after.has("copula", "aside", "facing"):
                break
        elif token.has("copula") and statement and not describing:
            break
        describing |= token.has("relative", "copula") or (token.has("aside") and bool(ahead))
        negated |= token.has("not") or (token.has("contrast") and after.has("determiner"))
        ahead += 1
    return ahead, describing, negated


def _read_link(cursor: Cursor, statement: bool) -> Link | None:
    start, first = cursor.at, cursor.peek()
    relation, length = relation_at(cursor)
    if not relation:
        return None
    cursor.at += length
    if first.word in cursor.lexicon.grammar.errands.to and _is_purpose(cursor):
        cursor.at = start
        return None
    landmark = NominalReader(cursor, statement, landmark=True).read()
    if landmark.empty:
        cursor.at = start
        return None
    if relation == "between" and cursor.peek().has("and"):
        cursor.take()
        landmark.also.append(NominalReader(cursor, statement, landmark=True).read())
    return Link(_GOALS.get(relation, relation), landmark, first.start, goal=relation in _GOALS)


def _is_purpose(cursor: Cursor) -> bool:
    """ "... to meet Kim" names no place."""
    errands, after = cursor.lexicon.grammar.errands, cursor.peek(1)
    acts = cursor.lexicon.verb(cursor.peek().word).concept or cursor.match(
        errands.tell + errands.say
    )
    takes = after.has("determiner", "person", "pronoun") or name_at(cursor, 1)
    return bool(acts and takes) and not cursor.in_scene(cursor.peek())


def _read_afterthought(
    cursor: Cursor, phrase: Phrase, joined_at: int, negated: bool, statement: bool
) -> bool:
    joiners = {name for token in cursor.tokens[joined_at : cursor.at] for name in token.tags}
    first = cursor.peek()
    if first is END or phrase.person or cursor.is_verb(opening=bool(joiners)):
        return False
    if first.has("request", "wish", "subject", "exists", "pronoun", "person", "question"):
        return False
    if opens_errand(cursor):
        return False
    if negated and "request" in joiners:
        return False
    more = NominalReader(cursor, statement).read()
    if not (more.describes or more.spot or (negated and not more.empty)):
        return False
    if more.nouns and not any(_is_noun(cursor, noun.word) for noun in more.nouns):
        return not joiners
    listed = "and" in joiners and "copula" not in joiners
    last = phrase.links[-1].landmark if phrase.links else phrase
    if more.human and cursor.peek().has("copula", "needs"):
        return False
    if more.name and last.human and not last.name and not listed:  # "my friend Kim"
        last.name, last.nouns = more.name, more.nouns
        return True
    if more.nouns and more.human != last.human and not negated and (more.human or not phrase.links):
        return False  # "give Kim coke"
    if "or" in joiners and phrase.nouns and more.nouns and more.determiner and not negated:
        last.either.append(more)
        return True
    if not joiners and more.determiner and more.nouns and (phrase.nouns or phrase.links):
        return False  # a phrase of its own: "give the man the cup"
    if negated:
        _negate(phrase, more)
    elif more.spot:
        if joiners or not phrase.nouns or phrase.determiner != "deictic":
            return False
        phrase.deictic = more.deictic  # "that cup over there"
    elif listed and phrase.nouns and (more.nouns or (more.generic and more.determiner)):
        if cursor.peek().has("copula"):
            return False  # "... and the plate is on the table"
        (phrase.unlike if phrase.unlike and phrase.determiner == "all" else last.also).append(more)
    else:
        phrase.absorb(more)
    return True


def _is_noun(cursor: Cursor, word: str) -> bool:
    return cursor.in_scene(Token(word)) or bool(cursor.lexicon.noun(word))


def _negate(phrase: Phrase, denied: Phrase) -> None:
    details = len(denied.qualities) + len(denied.places) + len(denied.facings)
    if details != 1 or denied.nouns or denied.deictic:
        phrase.unlike.append(denied)
        return
    phrase.qualities += [
        replace(each, meaning=replace(each.meaning, negated=True)) for each in denied.qualities
    ]
    phrase.places += [replace(place, negated=True) for place in denied.places]
    phrase.facings += [(way, True) for way, _ in denied.facings]
