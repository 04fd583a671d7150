"""People across the clauses of one utterance: whom "her" stands for, and where she is."""

from dataclasses import replace
from itertools import pairwise

from rapport.language.syntax import Link, Parsed, Phrase

_HANDING = ("bring", "put")
_OF_PEOPLE = ("guide", "follow")


def with_people_linked(clauses: list[Parsed]) -> list[Parsed]:
    """Each mention of a person gets all that the utterance says of where to find them."""
    ordered = any(each.asks_to_act for each in clauses)
    mentions = _Mentions()
    kept = [each for each in clauses if mentions.take_in(each) or not ordered]
    for clause, after in pairwise(kept):
        if clause.asks_to_act and after.asks_to_act:
            _only_fetch(clause, after)
    for clause in kept:
        if clause.act == "guide" and clause.target and clause.object is None:
            clause.object = Phrase(person="speaker")  # "lead the way to the door"
        elif clause.act == "guide" and not (clause.object and clause.object.is_someone):
            clause.act = ""  # "lead the way"
        elif clause.act == "find" and clause.topic == "meet":
            placed = len(kept) > 1 or (clause.object and clause.object.links)
            clause.topic = "" if placed else "unsure"  # "meet my friend Kim" introduces her
    return kept


class _Mentions:
    """What the clauses so far have said of people."""

    def __init__(self) -> None:
        self._people: list[Phrase] = []
        self._latest = False  # whether a person was spoken of after any thing
        self._place: Phrase | None = None  # where the robot has been sent
        self._need: Parsed | None = None
        self._told: Phrase | None = None  # where someone was said to be
        self._met = False  # whether the last order sent the robot to someone
        self._thing = False  # whether a thing has been spoken of that could be carried

    def take_in(self, clause: Parsed) -> bool:
        """Completes the clause. False if it only says where someone is, or what they need."""
        if clause.kind == "order":
            self._complete(clause)
        if clause.topic == "count" or clause.act == "count":
            if clause.object and self._place and not clause.object.links:
                clause.object.links.append(_at(self._place))
            return True
        for phrase in _people_of(clause):
            earlier = next((each for each in self._people[::-1] if _is_same(phrase, each)), None)
            if earlier:
                own = {"start": phrase.start, "end": phrase.end, "again": True}
                links = phrase.links or list(earlier.links)
                vars(phrase).update(vars(earlier) | own | {"links": links})
            elif self._place and not phrase.links and clause.kind == "order":
                _find_at(phrase, self._place)
            self._people.append(phrase)
        if clause.object:
            self._thing |= bool(clause.object.nouns) and not clause.object.human
            self._latest = clause.object.human or clause.object.person == "other"
        if clause.act in ("go", "guide") and clause.target and not clause.negated:
            self._place = clause.target if clause.target.nouns and not clause.target.human else None
            self._latest |= clause.target.human
        if clause.kind == "order":
            self._met = clause.act in ("go", "find") and bool(_people_of(clause))
        told = clause.kind == "statement" and self._latest and not clause.negated
        return not (told and clause.object and self._note(clause, clause.object))

    def _note(self, statement: Parsed, person: Phrase) -> bool:
        if statement.topic == "other" and statement.target:
            self._need, self._latest = statement, statement.relation == "to"
        elif statement.topic == "located" and statement.target:
            link = Link(statement.relation, statement.target, statement.start, describing=True)
            self._told = statement.target
            for each in self._people:
                if (each.name, each.nouns) == (person.name, person.nouns) and not each.links:
                    each.links.append(link)
        else:
            return statement.topic == "exists"
        return True

    def _complete(self, order: Parsed) -> None:
        """Fills in whom "them" and a bare "follow" mean, and what Kim was said to need."""
        thing, need = order.object, self._need
        links = thing.links if thing else []
        recipient = links[order.splits[0]].landmark if order.splits else order.target
        if self._people and order.act in _HANDING and recipient and _is_them(recipient):
            recipient.determiner, recipient.person = None, "other"
        if order.act == "go" and order.target and order.target.spot == "there" and self._told:
            order.target = self._told
        if order.act == "bring":
            self._complete_handing(order)
        if self._people and order.act in _OF_PEOPLE and order.object is None:
            order.object = Phrase(order.start, order.start, person="other")
        elif self._latest and thing and _is_them(thing) and order.act in ("bring", "find"):
            thing.determiner, thing.person = None, "other"
            order.act = "guide" if order.act == "bring" else order.act
        if not (need and need.target and order.object):
            return
        if need.relation == "to" and order.act == "guide":
            if order.target is None or order.target.spot == "there":
                order.target, order.relation = need.target, "to"
        elif not need.relation and thing and not (thing.describes or thing.is_someone):
            own = {"start": thing.start, "end": thing.end, "links": thing.links}
            vars(thing).update(vars(need.target) | own)

    def _complete_handing(self, order: Parsed) -> None:
        """ "Find the pen and bring to me", and "take the pen, find Kim and hand it over"."""
        implied = order.target is not None and order.target.person and not order.target.end
        needs = self._need is not None and not self._need.relation
        if order.object is None and (self._thing or needs) and not implied:
            order.object = Phrase(order.start, order.start, "pronoun")
        elif order.object is None and self._latest and not implied:
            order.act = "guide"
        elif order.object is None and self._thing and not self._people:
            order.object = Phrase(order.start, order.start, "pronoun")
        elif implied and self._thing and self._met:
            order.target = Phrase(order.end, order.end, person="other")


def _is_them(phrase: Phrase) -> bool:
    return phrase.determiner == "pronoun" and phrase.plural


def _only_fetch(clause: Parsed, after: Parsed) -> None:
    """ "Fetch a cup and give it to Kim" brings nothing to the speaker."""
    implied = clause.target is None or (clause.target.person and not clause.target.end)
    if not (implied and after.object):
        return
    if clause.act in _OF_PEOPLE and after.object.again and after.act in _OF_PEOPLE:
        clause.act, clause.target, clause.relation = "find", None, ""
    elif clause.act == "bring" and after.object.determiner == "pronoun" and after.act in _HANDING:
        goal = after.object.links[after.splits[0]].landmark if after.splits else after.target
        if (
            goal
            and not clause.splits
            and (goal.person != "speaker" or clause.verb.concept == "take")
        ):
            clause.act, clause.target, clause.relation = "take", None, ""


def _people_of(clause: Parsed) -> list[Phrase]:
    """A recipient takes the links that follow it: "to Kim at the sink"."""
    phrases = [clause.object, clause.target]
    if clause.object and clause.splits and clause.kind == "order":
        links = clause.object.links
        at = next((at for at in clause.splits if links[at].landmark.is_someone), None)
        if at is not None and (links[at].goal or links[at].relation == "for"):
            links[at].landmark.links += links[at + 1 :]
            del links[at + 1 :]
            clause.splits = [at]
            phrases.append(links[at].landmark)
    return [each for each in phrases if each and (each.human or each.person == "other")]


def _is_same(phrase: Phrase, earlier: Phrase) -> bool:
    if phrase.name:
        return phrase.name == earlier.name
    bare = not (phrase.links or phrase.stances or phrase.other or phrase.places)
    return phrase.person == "other" or (bare and phrase.determiner in ("definite", "deictic"))


def _find_at(phrase: Phrase, place: Phrase) -> None:
    """In "go to the kitchen and greet someone", that is someone in the kitchen."""
    if phrase.person == "other":
        phrase.person, phrase.human, phrase.determiner = "", True, "indefinite"
    phrase.links.append(_at(place))


def _at(place: Phrase) -> Link:
    return Link("from", replace(place, links=list(place.links)), describing=True)
