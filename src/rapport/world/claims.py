"""Things that the robot has only been told of, until it sees them or finds them missing."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from rapport.core.feelings import Incident
from rapport.core.geometry import Vec3
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Reference, Statement
from rapport.core.things import Percepts, Thing
from rapport.grounding.interpreter import Interpreter
from rapport.language.lexicon import css_colour
from rapport.world.memory import Memory

MAX_CLAIMS = 100

_LASTS = 3600.0  # s for which a claim that nobody follows up is kept
_LEEWAY = 1.2  # m beyond a landmark's edge that still counts as "near" it
_BESIDE = 0.5  # m from the edge, where a thing beside a landmark is expected
_ANYWHERE = 20.0  # m
_TURNS = {"behind": 0.0, "left_of": math.pi / 2, "right_of": -math.pi / 2}  # from the line of sight


class Claims:
    """A claim is a Thing in the memory, with `claimed_by` set and trust for its confidence."""

    def __init__(self, memory: Memory, interpreter: Interpreter) -> None:
        self._memory, self._interpreter = memory, interpreter

    def note(self, statement: Statement, claimant: str, trust: float) -> bool:
        """Takes in "there is a cup on the table". True if the memory changed."""
        changed = False
        for clause in statement.clauses:
            claim = self._imagined(clause, statement.utterance.language)
            if claim is None:
                continue
            same = self._matches(claim, self._memory.things.values())
            if any(not thing.claimed_by for thing in same):
                continue
            for stale in [*same, *self._open()[: -MAX_CLAIMS + 1]]:
                self._memory.forget(stale.id)
            names = (f"claimed_{claim.type}_{number}".replace(" ", "_") for number in count(1))
            name = next(each for each in names if each not in self._memory.things)
            claim = replace(claim, id=name, claimed_by=claimant, confidence=trust)
            changed |= self._memory.perceive(Percepts(statement.stamp, (claim,)))
        return changed

    def confirm(self, newly_seen: Iterable[Thing]) -> Iterator[Incident]:
        """Replaces each claim that one of these things bears out."""
        seen = [thing for thing in newly_seen if not thing.claimed_by]
        for claim in self._open() if seen else ():
            if found := self._matches(claim, seen):
                self._memory.forget(claim.id)
                yield Incident("claim_true", claim.claimed_by, object=found[0].id, goal=claim.id)

    def expire(self, now: float) -> bool:
        """True if any has lapsed. One from before a restart has no time, and stays."""
        stale = [claim for claim in self._open() if 0 < claim.last_seen < now - _LASTS]
        return sum(self._memory.forget(claim.id) for claim in stale) > 0

    def reassign(self, former: str, person: str) -> None:
        """Someone has given their name: what they claimed, or called theirs, goes with them."""
        self._memory.reassign(former, person)
        theirs = (replace(c, claimed_by=person) for c in self._open() if c.claimed_by == former)
        self._memory.perceive(Percepts(0.0, tuple(theirs)))

    def _open(self) -> list[Thing]:
        return [thing for thing in self._memory.things.values() if thing.claimed_by]

    def _imagined(self, clause: Clause, language: str) -> Thing | None:
        said = clause.object
        if clause.act != "tell" or clause.topic not in ("exists", "located") or clause.negated:
            return None
        if said is None or not said.noun.word or said.determiner in ("pronoun", "deictic"):
            return None
        if said.determiner == "definite" and said.fit in ("sure", "ambiguous"):
            return None  # about a thing that it knows, and its own eyes come first
        position, error = self._place(clause)
        colours = [p.concept for p in said.predicates if css_colour(p.concept) and not p.negated]
        kind = _english_type(said, language)
        return Thing("", kind, position, colour=colours[0] if colours else "", position_error=error)

    def _place(self, clause: Clause) -> tuple[Vec3, float]:
        """Where to expect the thing, and how far from there it may be."""
        robot, person = self._memory.robot, self._memory.person
        landmark = clause.target.best if clause.target and clause.target.fit == "sure" else None
        if landmark is None:
            return (robot.x, robot.y, 0.7), _ANYWHERE
        known = self._memory.things.get(landmark.id)
        width, depth, height = known.size if known and known.size else (0.0, 0.0, 0.0)
        radius, (x, y, z) = max(width, depth) / 2, landmark.position
        if clause.relation in ("on", "in", "under") or landmark.kind == "spot":
            rise = {"on": height / 2, "under": -height / 2}.get(clause.relation, 0.0)
            return (x, y, z + rise), radius + _LEEWAY
        eye = person.position[:2] if person else (robot.x, robot.y)
        angle = math.atan2(y - eye[1], x - eye[0]) + _TURNS.get(clause.relation, math.pi)
        reach = radius + _BESIDE
        beside = (x + reach * math.cos(angle), y + reach * math.sin(angle), z)
        return beside, reach + radius + _LEEWAY

    def _matches(self, claim: Thing, things: Iterable[Thing]) -> list[Thing]:
        """Those in the claimed place that the claim's words would be taken to mean."""
        near = [
            thing
            for thing in things
            if math.dist(thing.position[:2], claim.position[:2]) <= claim.position_error
        ]
        asking = Utterance(f"find all the {claim.colour} {claim.type}", language="en")
        clauses = self._interpreter.interpret(asking, Memory(near)).clauses if near else ()
        found = clauses[0].object if clauses else None
        ids = {each.id for each in found.chosen} if found and found.fit == "sure" else set()
        return [thing for thing in near if thing.id in ids]


def _english_type(said: Reference, language: str) -> str:
    """The word as said, in the singular; for another language, its first sense's English word."""
    word = said.noun.word.lower()
    lemmas = [sense.rsplit(".", 2)[0].replace("_", " ") for sense in said.noun.senses]
    if language == "en" or not lemmas:
        return next((lemma for lemma in lemmas if word.startswith(lemma[:-1])), word)
    return lemmas[0]
