"""The roles of orders that are about a person, and of those that imply a place."""

from rapport.language.grammar import unaccented
from rapport.language.people import as_person
from rapport.language.syntax import Cursor, Link, Noun, Parsed, Phrase

_MOVES_SOMEONE = ("guide", "bring", "take", "go", "turn")


def assign_person(cursor: Cursor, clause: Parsed, phrases: list[Phrase], loose: Phrase) -> bool:
    """For an order whose object is a person: "take me to the door". False if it is another."""
    act, errands = clause.verb.concept, cursor.lexicon.grammar.errands
    said = [each for each in phrases if not each.spot and each.person != "self"]
    personal = [link for link in loose.links[:1] if _is_personal_object(cursor, act, link)]
    if not said and personal:  # "sigue a Kim"
        said, loose = [personal[0].landmark], Phrase(links=loose.links[1:])
    meets = _has_verb(cursor, clause, errands.meet)
    clause.topic = "unsure" if meets else ""  # unless it is a person: "meet the deadline"
    if (meets or act in ("guide", "follow")) and len(said) == 1:
        as_person(said[0], cursor)
    if act == "guide" and not (said or phrases) and any(link.goal for link in loose.links):
        clause.act = act  # "meet Kim and escort to the door"
        clause.relation, clause.target, _ = _destination(loose.links, Phrase(), False)
        return True
    if not said or not all(each.is_someone for each in said):
        return False
    person, spots = said[-1], [each for each in phrases if each.spot]
    links = [*person.links, *loose.links]
    relation, target, own = _destination(
        links, person, act != "follow" and bool(cursor.lexicon.dictionary)
    )
    target = target or next(iter([*said[:-1], *spots]), None)
    if act in _MOVES_SOMEONE and target:
        act = "guide"
    elif person.person == "speaker":
        if act != "guide":
            return False
    elif act in ("bring", "take") and _has_verb(cursor, clause, errands.fetch):
        act, relation, target = "guide", "to", Phrase(person="speaker")
    elif act == "take":  # where "give Kim" lacks its thing
        act = "guide"
    elif act not in ("guide", "follow", "find"):
        return False
    if act == "guide" and not target and _has_verb(cursor, clause, errands.accompany):
        act = "follow"
    if act == "find":
        relation, target, own = "", None, links
        clause.topic = "meet" if meets else ""
    person.links = own
    if target and target.start > person.start:
        ends = (link.landmark.end for link in own if link.start < target.start)
        person.end = max(ends, default=_head_end(cursor, person, links))
    clause.act, clause.object = act, person
    clause.target, clause.relation = target, (relation or "to") if target else ""
    return True


def _is_personal_object(cursor: Cursor, act: str, link: Link) -> bool:
    personal = cursor.lexicon.grammar.errands.personal_to and link.relation == "to"
    return personal and act in ("guide", "follow", "find", "bring") and link.landmark.human


def _has_verb(cursor: Cursor, clause: Parsed, verbs: tuple[str, ...]) -> bool:
    return unaccented(clause.verb.word) in cursor.lexicon.grammar.spelt(verbs)


def _head_end(cursor: Cursor, person: Phrase, links: list[Link]) -> int:
    start = links[0].start if links else person.end
    return max((t.end for t in cursor.tokens if t.end <= start), default=person.end)


def _destination(
    links: list[Link], person: Phrase, goes_in: bool
) -> tuple[str, Phrase | None, list[Link]]:
    """The relation, the place, and the links that say where the person is.

    With `goes_in`, the language says "in" for "into", as in "accompagna Kim in cucina".
    """
    at = next((at for at, link in enumerate(links) if link.goal), None)
    if at is None:
        ends = [link for link in links if link.relation == "in" and not link.describing]
        if not (ends and (goes_in or person.person == "speaker")):
            return "", None, links
        at = links.index(ends[-1])
    later = links[at + 1 :]
    start = next((i for i, link in enumerate(later) if link.relation == "from"), len(later))
    links[at].landmark.links += [each for each in later[:start] if each.relation != "via"]
    return links[at].relation, links[at].landmark, links[:at] + later[start:]


def is_for_someone(cursor: Cursor, clause: Parsed, thing: Phrase | None) -> bool:
    """As in "get a fork for Kim"."""
    links = thing.links if thing else []
    named = any(link.relation == "for" and _is_another(link.landmark) for link in links)
    return named and _has_verb(cursor, clause, cursor.lexicon.grammar.errands.fetch)


def _is_another(phrase: Phrase) -> bool:
    return phrase.human or phrase.person == "other"


def _is_for_speaker(cursor: Cursor, clause: Parsed) -> bool:
    errands = cursor.lexicon.grammar.errands
    said = cursor.tokens[clause.verb_at : cursor.at]
    wished = any(token.has("wish") for token in cursor.tokens[: clause.verb_at])
    anaphoric = clause.object is not None and not clause.object.nouns  # "I need a cup, get one"
    asked = (wished and anaphoric) or any(token.word in errands.for_me for token in said)
    return asked and _has_verb(cursor, clause, errands.fetch)


def imply_place(cursor: Cursor, clause: Parsed) -> None:
    """ "Throw it away" goes to a bin, "put it back" to where it was, "get it for me" to me."""
    if clause.target or clause.direction:
        return
    errands, last = cursor.lexicon.grammar.errands, clause.object
    goal = last is not None and any(link.goal or link.relation == "in" for link in last.links)
    words = {
        word for token in cursor.tokens[clause.verb_at : cursor.at] for word in token.word.split()
    }
    if _has_verb(cursor, clause, errands.discard):
        if last and not goal:
            noun = Noun(errands.bin.rpartition(" ")[2])
            bin_ = Phrase(determiner="indefinite", nouns=[noun], text=errands.bin)
            clause.act, clause.target, clause.relation, clause.splits = "put", bin_, "in", []
    elif clause.act == "take" and last and _is_for_speaker(cursor, clause):
        clause.act, clause.target, clause.relation = "bring", Phrase(person="speaker"), "to"
    elif clause.act == "put" and not clause.splits and words.intersection(errands.back):
        clause.relation = "back"
        if last:
            last.places = [each for each in last.places if each.side != "back"]
