"""The one place that decides whether words may move the robot, and what it says if they may not."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rapport.core.statements import Clause, Reference, Statement, passed_over
from rapport.core.things import Referent
from rapport.core.timing import REMIND, is_deferred, is_timed
from rapport.decision.dialogue.responses import ResponseGenerator, quoted


@dataclass(frozen=True)
class Objection:
    """Why no order of an utterance is carried out: one may depend on another."""

    clause: Clause
    wanted: tuple[Clause, ...]

    @property
    def may_be_lifted(self) -> bool:
        """By a yes, or by the amount."""
        return self.clause.reservation != "unread" and bool(self.wanted) and not self._is_remark

    @property
    def _is_remark(self) -> bool:
        """A time beside no order: "the bus leaves in five minutes"."""
        timed = self.clause.reservation == "later"
        return timed and all(each.kind == "fragment" for each in self.wanted)

    def say(self, responses: ResponseGenerator) -> None:
        clause, words = self.clause, quoted(self.clause.name)
        texts = [each.text for each in self.wanted if each.text]
        order = quoted(", ".join(t for t in texts if not any(t in u and t != u for u in texts)))
        if clause.reservation == "unread":
            responses.say("not_understood", "unread", "not_understood", words=words)
        elif clause.reservation == "amount":
            responses.say("question", f"ask_amount_{clause.act}", "ask_amount")
        elif self.wanted and self._is_remark:
            responses.say("chat", "unfollowed")
        elif clause.reservation == "later" and self.wanted:
            responses.say("question", "offer_now", words=words, order=order)
        elif clause.reservation == "unsure" and self.wanted:
            responses.say("question", "offer_despite", "offer", words=words, order=order)
        else:
            responses.say("cannot", "no_skill")
            if self.wanted:
                responses.say("question", "offer", order=order)


def objection_to(clauses: Sequence[Clause], acts: Collection[str]) -> Objection | None:
    """`acts` are those that the robot has a recipe for."""
    moving = [each for each in clauses if _moves(each)]
    if is_timed(clauses):
        return _objection_to_timed(clauses, moving, acts)
    wanted = tuple(each for each in moving if each.kind == "fragment" or each.act in acts)
    # "Find the bottle and water the plant": what it cannot do afterwards changes nothing before.
    while moving and moving[-1] not in wanted and moving[-1].object and moving[-1].object.noun.word:
        moving.pop()
    doubtful = [each for each in moving if each.reservation or each not in wanted]
    if not doubtful or not (wanted or any(each.reservation == "unread" for each in moving)):
        return None
    severity = ("unread", "amount", "later", None, "unsure")
    unskilled = [replace(c, topic="") for c in doubtful if c not in wanted and c.verb.word]
    ranked = [each for each in doubtful if each in wanted or not each.verb.word] + unskilled
    return Objection(min(ranked, key=lambda each: severity.index(each.reservation)), wanted)


def _objection_to_timed(
    clauses: Sequence[Clause], moving: Sequence[Clause], acts: Collection[str]
) -> Objection | None:
    """Their time can be watched, so they need only be as sure as orders for now."""
    if unskilled := [each for each in moving if each.act not in acts]:
        return Objection(replace(unskilled[0], topic=""), ())
    doubts = [each for each in clauses if each.reservation not in (None, "later")]
    if unread := [each for each in doubts if each.reservation != "unsure"]:
        return Objection(
            replace(unread[0], topic="unread", name=unread[0].name or unread[0].text), ()
        )
    asked = [each for each in clauses if each in moving or is_deferred(each)]
    if not (asked and doubts):
        return None
    return Objection(doubts[0], tuple(c for c in clauses if c in asked or c.kind == "condition"))


def lifted(statement: Statement, objection: Objection, amount: Clause | None = None) -> Statement:
    """The statement as it stands once the speaker has said yes, or has given the `amount`."""

    def settled(clause: Clause) -> Clause:
        if is_timed(objection.wanted) and clause.reservation != "unsure":
            answered = clause.kind in ("social", "question") and not is_deferred(clause)
            return passed_over(clause) if answered else clause
        if clause not in objection.wanted:
            return passed_over(clause)
        if clause.reservation != "amount":
            return replace(clause, topic="", name="")
        if amount and clause == objection.clause and (amount.topic == "go") == (clause.act == "go"):
            return replace(clause, topic="", amount=amount.amount)
        return clause

    return replace(statement, clauses=tuple(map(settled, statement.clauses)), polite=False)


def without_motion(statement: Statement) -> Statement:
    """What counts whatever the answer will be: a prohibition, a remark, a call for help."""
    kept = (
        each if each.forbids or each.topic in ("help", "never_mind") else passed_over(each)
        for each in statement.clauses
    )
    return replace(statement, clauses=tuple(kept))


def _moves(clause: Clause) -> bool:
    harmless = clause.negated or clause.act in ("stop", REMIND)
    return clause.kind in ("order", "fragment") and not harmless


def forbids(prohibition: Clause, order: Clause) -> bool:
    """A ban on taking a cup also rules out bringing it. One that names nothing rules out all."""
    # Not "that" and "there", which are about what the robot is doing.
    named = [r for r in _references(prohibition) if r.noun.word or r.predicates or _is_person(r)]
    if not named:
        return True
    used = _references(order)
    # By the noun too, for a thing that the robot is still looking for.
    sought = {each.noun.word for each in used if each.fit != "sure"} - {""}
    return any(each.noun.word in sought for each in named) or any(
        is_banned(prohibition, thing) for each in used for thing in each.chosen
    )


def is_banned(prohibition: Clause, thing: Referent | None) -> bool:
    """Whether the prohibition names that thing or person."""
    banned = {each.id for r in _references(prohibition) for each in (*r.chosen, *r.rivals)}
    return bool(thing and thing.id and thing.id in banned)


def _references(clause: Clause) -> list[Reference]:
    return [each for each in (clause.object, clause.target) if each]


def _is_person(reference: Reference) -> bool:
    return bool(reference.text and reference.best and reference.best.kind == "person")
