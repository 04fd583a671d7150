"""People across the clauses of one utterance: whom "her" stands for, and where she is said to be."""

from dataclasses import replace

from rapport.language.syntax import Link, Parsed, Phrase

_TO_PEOPLE = ("bring", "put")


def with_people_linked(clauses: list[Parsed]) -> list[Parsed]:
    """Each mention of a person gets all that the utterance says of where to find them."""
    ordered = any(each.asks_to_act for each in clauses)
    last: Phrase | None = None
    place: Phrase | None = None
    kept: list[Parsed] = []
    for clause in clauses:
        if clause.act == "count" and clause.object and place and not clause.object.links:
            clause.object.links.append(_at(place))
        for phrase in _people_of(clause, last):
            if last and _is_same(phrase, last):
                _refer(phrase, last)
            elif place and not phrase.links and clause.kind == "order":
                _find_at(phrase, place)
            last = phrase
        if ordered and last and _places(clause, last):
            _note_place(clause, last, kept)
            continue
        if clause.act in ("go", "guide") and clause.target and not clause.negated:
            place = None if clause.target.is_someone or clause.target.spot else clause.target
        kept.append(clause)
    for clause, after in zip(kept, kept[1:], strict=False):
        if clause.asks_to_act and after.asks_to_act:
            _only_fetch(clause, after)
    return kept


def _only_fetch(clause: Parsed, after: Parsed) -> None:
    """ "Fetch a cup and give it to Kim" brings nothing to the speaker, nor "get Kim and lead her"."""
    implied = clause.target is not None and clause.target.person and not clause.target.end
    if not (implied and after.object):
        return
    if clause.act == "guide" and after.object.again and after.act in ("guide", "follow"):
        clause.act, clause.target, clause.relation = "find", None, ""
    elif clause.act == "bring" and after.object.determiner == "pronoun" and after.act in _TO_PEOPLE:
        goal = after.object.links[after.splits[0]].landmark if after.splits else after.target
        if goal and goal.person != "speaker":
            clause.act, clause.target, clause.relation = "take", None, ""


def _people_of(clause: Parsed, last: Phrase | None) -> list[Phrase]:
    links = clause.object.links if clause.object else []
    recipients = [links[at].landmark for at in clause.splits if at < len(links)]
    for phrase in (*recipients, clause.target):
        many = phrase is not None and phrase.determiner == "pronoun" and phrase.plural
        if phrase and many and last and clause.act in _TO_PEOPLE:  # "give it to them"
            phrase.determiner, phrase.person = None, "other"
    if clause.splits and recipients[0].is_someone and clause.kind == "order":
        at = clause.splits[0]
        recipients[0].links += links[at + 1 :]
        del links[at + 1 :]
        clause.splits = [at]
    phrases = (clause.object, *recipients[:1], clause.target)
    return [each for each in phrases if each and (each.human or each.person == "other")]


def _is_same(phrase: Phrase, earlier: Phrase) -> bool:
    if phrase.name:
        return phrase.name == earlier.name
    bare = not (phrase.links or phrase.stances or phrase.other or phrase.places)
    return phrase.person == "other" or (bare and phrase.determiner in ("definite", "deictic"))


def _refer(phrase: Phrase, earlier: Phrase) -> None:
    own = {"start": phrase.start, "end": phrase.end, "links": phrase.links or list(earlier.links)}
    vars(phrase).update(vars(earlier) | own | {"again": True})


def _find_at(phrase: Phrase, place: Phrase) -> None:
    """In "go to the kitchen and greet someone", that is someone in the kitchen."""
    if phrase.person == "other":
        phrase.person, phrase.human, phrase.determiner = "", True, "indefinite"
    phrase.links.append(_at(place))


def _at(place: Phrase) -> Link:
    return Link("from", replace(place, links=list(place.links)), describing=True)


def _places(clause: Parsed, person: Phrase) -> bool:
    told = clause.kind == "statement" and clause.object is person and not clause.negated
    return told and (
        clause.topic == "exists" or (clause.topic == "located" and bool(clause.target))
    )


def _note_place(statement: Parsed, person: Phrase, earlier: list[Parsed]) -> None:
    if statement.topic == "exists" or statement.target is None:
        return
    link = Link(statement.relation, statement.target, statement.start, describing=True)
    person.links, person.again = [link], False
    for clause in earlier:
        for phrase in _people_of(clause, None):
            if (phrase.name, phrase.nouns) == (person.name, person.nouns) and not phrase.links:
                phrase.links.append(link)
