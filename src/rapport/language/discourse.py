"""How a clause bears on those before it in one utterance: restarts, corrections and remarks."""

from copy import deepcopy

from rapport.language.concepts import Concepts
from rapport.language.mentions import with_people_linked
from rapport.language.syntax import Link, Parsed, Phrase


class Discourse:
    """Joins the clauses of one utterance."""

    def __init__(self, text: str, concepts: Concepts) -> None:
        self.text = text
        self.verbs = concepts.verbs
        self.clauses: list[Parsed] = []

    def joined(self, clauses: list[Parsed]) -> list[Parsed]:
        """The clauses that are left once each has been brought to bear on those before it."""
        for clause in clauses:
            last = self.clauses[-1] if self.clauses else None
            if last and last.kind == clause.kind == "social" and last.topic == clause.topic:
                last.end = clause.end
                continue
            if last and clause.correction and last.topic == "no":
                self.clauses.pop()
            earlier = next((each for each in self.clauses[::-1] if not _is_aside(each)), None)
            if earlier is None or clause.kind == "social" or not self._continues(earlier, clause):
                self.clauses.append(clause)
        return with_people_linked(_without_idle_wishes(self.clauses))

    def _continues(self, earlier: Parsed, clause: Parsed) -> bool:
        """Folds restarts and remarks into the clause before. True if nothing is left to add."""
        bare = earlier.kind == "order" and not (
            earlier.object or earlier.direction or earlier.message or earlier.act == "perform"
        )
        bare = bare and (not earlier.target or earlier.target.start == earlier.target.end)
        if clause.kind == "order":
            same = clause.act == earlier.act
            adjoins = not self.text[earlier.end : clause.start].strip()
            undone = clause.correction or (clause.negated and _same_thing(earlier, clause))
            unmeasured = earlier.amount is None and not (earlier.object or earlier.target)
            again = clause.amount and unmeasured and earlier.direction == clause.direction
            idle = bare and earlier.act == "go" and adjoins
            shares = clause.object is not None and not clause.negated  # "find and bring me X"
            idle |= bare and earlier.act in ("find", "take") and shares and not earlier.negated
            # `again` is "turn left, turn left ninety degrees".
            if idle or (same and (bare or again or (undone and earlier.kind == "order"))):
                self.clauses.remove(earlier)
                clause.correction = earlier.correction
                clause.negated |= earlier.negated and bare
                if earlier.topic != "amount" and (same or earlier.act != "find"):
                    clause.topic = clause.topic or earlier.topic
                    clause.name = clause.name or earlier.name
            return False
        if earlier.kind not in ("order", "fragment") or clause.kind == "question":
            return False
        if clause.kind == "statement" and clause.object and clause.object.is_someone:
            return False
        remark = description_of(clause)
        verb = self.verbs.get(earlier.verb.concept)
        moves = verb is not None and verb.takes == "target"
        if remark and bare and verb and not moves:
            earlier.object, earlier.end = remark, clause.end
            return True
        if clause.kind == "fragment" and clause.target:
            return self._continue_with_place(earlier, clause, moves)
        described = earlier.target if moves else earlier.object
        if remark is None or described is None or described.person:
            return False
        if clause.correction:
            remark.nouns = remark.nouns or described.nouns
            remark.links = remark.links or described.links
            vars(described).update(vars(remark))
        elif clause.kind == "fragment" or self._is_about(clause, described):
            if earlier.splits and remark.links:
                return False
            for link in remark.links:
                link.describing = True
            described.absorb(remark)
        else:
            return False
        earlier.end = clause.end if clause.kind == "fragment" else earlier.end
        return clause.kind == "fragment" or clause.topic != "located" or earlier.kind == "fragment"

    def _continue_with_place(self, earlier: Parsed, clause: Parsed, moves: bool) -> bool:
        assert clause.target is not None
        if clause.correction and earlier.kind == "order":
            if earlier.object and earlier.splits:
                del earlier.object.links[earlier.splits[0] :]
            earlier.target, earlier.relation, earlier.splits = clause.target, clause.relation, []
        elif moves:
            clause.kind, clause.act, clause.verb = "order", earlier.act, earlier.verb
            return False
        elif earlier.object:
            earlier.object.links.append(Link(clause.relation, clause.target, describing=True))
        earlier.end = clause.end
        return True

    def _is_about(self, statement: Parsed, described: Phrase) -> bool:
        subject = statement.object
        if subject is None or statement.topic in ("exists", "other"):
            return False
        same_noun = {noun.word for noun in subject.nouns} & {noun.word for noun in described.nouns}
        return subject.determiner == "pronoun" or (bool(same_noun) and not subject.other)


def _same_thing(earlier: Parsed, later: Parsed) -> bool:
    """Whether the later order names nothing that the earlier one did not."""

    def nouns(clause: Parsed) -> list[object]:
        phrase = clause.object or clause.target or Phrase()
        return [*phrase.nouns, *phrase.qualities, *phrase.places]

    return all(each in nouns(earlier) for each in nouns(later))


def _is_aside(clause: Parsed) -> bool:
    """Whether a remark may reach past it, as past "there are two" or "thanks"."""
    vague = clause.kind == "statement" and not (clause.object and clause.object.nouns)
    return clause.kind == "social" or vague


def description_of(clause: Parsed) -> Phrase | None:
    """All that a fragment or a statement says of its thing, as one phrase."""
    if clause.object is None:
        if clause.kind != "fragment" or clause.target is None:
            return None
        links = [Link(clause.relation, clause.target, clause.start)]
        return Phrase(clause.start, clause.end, generic=True, links=links)
    phrase = deepcopy(clause.object)
    if phrase.determiner == "pronoun" and clause.kind == "statement":
        phrase.determiner = "definite"
    if clause.remark is not None:
        said = deepcopy(clause.remark)
        if clause.negated:
            phrase.unlike.append(said)
        else:
            phrase.absorb(said)
    return phrase


def _without_idle_wishes(clauses: list[Parsed]) -> list[Parsed]:
    """In "I need my watch, find it" the wish only says what "it" is."""
    for at, clause in enumerate(clauses):
        later = [each for each in clauses[at + 1 :] if each.kind == "order" and not each.wished]
        later = [each for each in later if each.act and not each.negated]
        if clause.wished and later:
            clauses[at] = Parsed("statement", clause.start, clause.end, act="tell", topic="other")
            clauses[at].object = clause.object or clause.target
    return clauses
