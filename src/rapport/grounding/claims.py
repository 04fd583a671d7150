"""Grounds a claim: what someone says is there, where that is, and which things fit the words."""

import math
from collections.abc import Sequence

from rapport.core.errands import means_person
from rapport.core.geometry import Vec3
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Reference
from rapport.core.things import Thing
from rapport.grounding.interpreter import Interpreter
from rapport.language.lexicon import css_colour
from rapport.world.memory import Memory

_LEEWAY = 1.2  # m beyond a landmark's edge that still counts as "near" it
_BESIDE = 0.5  # m from the edge, where a thing beside a landmark is expected
_ANYWHERE = 20.0  # m
_TURNS = {"behind": 0.0, "left_of": math.pi / 2, "right_of": -math.pi / 2}  # from the line of sight


def claim_in(clause: Clause, language: str, memory: Memory) -> Thing | None:
    """The thing that "there is a cup on the table" tells of. It has no id yet."""
    said = clause.object
    if clause.act != "tell" or clause.topic not in ("exists", "located") or clause.negated:
        return None
    if said is None or not said.noun.word or said.determiner in ("pronoun", "deictic"):
        return None
    if means_person(said):
        return None
    if said.determiner == "definite" and said.fit in ("sure", "ambiguous"):
        return None  # about a thing that it knows, and its own eyes come first
    position, error = _place(clause, memory)
    colours = [p.concept for p in said.predicates if css_colour(p.concept) and not p.negated]
    kind = _english_type(said, language)
    return Thing("", kind, position, colour=colours[0] if colours else "", position_error=error)


def described(interpreter: Interpreter, claim: Thing, things: Sequence[Thing]) -> list[Thing]:
    """Those that the claim's words would be taken to mean."""
    asking = Utterance(f"find all the {claim.colour} {claim.type}", language="en")
    clauses = interpreter.interpret(asking, Memory(things)).clauses
    found = clauses[0].object if clauses else None
    ids = {each.id for each in found.chosen} if found and found.fit == "sure" else set()
    return [thing for thing in things if thing.id in ids]


def _place(clause: Clause, memory: Memory) -> tuple[Vec3, float]:
    """Where to expect the thing, and how far from there it may be."""
    robot, person = memory.robot, memory.person
    landmark = clause.target.best if clause.target and clause.target.fit == "sure" else None
    known = memory.things.get(landmark.id) if landmark else None
    if landmark is None or (known and known.unconfirmed):
        return (robot.x, robot.y, 0.7), _ANYWHERE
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


def _english_type(said: Reference, language: str) -> str:
    """The word as said, in the singular; for another language, its first sense's English word."""
    word = said.noun.word.lower()
    lemmas = [sense.rsplit(".", 2)[0].replace("_", " ") for sense in said.noun.senses]
    if language == "en" or not lemmas:
        return next((lemma for lemma in lemmas if word.startswith(lemma[:-1])), word)
    return lemmas[0]
