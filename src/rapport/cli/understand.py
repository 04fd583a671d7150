"""`rapport understand`: what a sentence means in a scene, with the scores that led there."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ConfigDict, field_validator

from rapport.cli.support.json_lines import input_lines, read_case
from rapport.cli.support.output import JsonFlag, Record, run_batch, step_record, tell
from rapport.core.bodies import Pointing
from rapport.core.character import Character, load_character
from rapport.core.errands import message_of
from rapport.core.errors import InputError, SetupError
from rapport.core.files import Schema, validate
from rapport.core.geometry import Vec3
from rapport.core.scene import Position, Scene, load_scene
from rapport.core.speech import Utterance
from rapport.core.statements import (
    LISTED,
    Clause,
    Reference,
    Statement,
    Step,
    question_of,
    steps_of,
)
from rapport.core.timing import REMIND, is_deferred

_SHOWN_CANDIDATES = 5
_EXAMPLE = '{"text": "...", "objects": [...]}'
_REASONS = {
    "later": "it has a time or a condition",
    "unsure": "it may be no order for the robot",
    "unread": "some words were not understood",
    "amount": "the amount was not understood",
}


class _Ray(Schema):
    origin: Position  # m
    direction: Position

    @field_validator("direction")
    @classmethod
    def _has_length(cls, direction: Vec3) -> Vec3:
        if not any(direction):
            raise ValueError("give a direction that is not all zeros")
        return direction


class _Case(Schema):
    model_config = ConfigDict(extra="ignore")

    text: str  # what was said
    lang: str = ""  # its language; by default that of --lang
    objects: Any = None  # as in a scene; by default those of --scene
    pointing: _Ray | None = None  # the speaker stands at the origin, and looks along +x
    moving: bool = False  # the robot is driving as it hears this


def understand(
    text: Annotated[str, typer.Argument(help="What was said, or - to read JSON Lines.")],
    scene: Annotated[Path | None, typer.Option(help="A scene or scenario file.")] = None,
    lang: Annotated[str, typer.Option(help="The language; `rapport language` lists them.")] = "en",
    concepts: Annotated[
        list[Path] | None, typer.Option(help="A concept file to add to the shipped one.")
    ] = None,
    answers: Annotated[
        Path | None,
        typer.Option(
            "--answers",
            "--character",
            help="A character or a list of answers; by default that of --scene.",
        ),
    ] = None,
    gestures: Annotated[Path | None, typer.Option(help="A file of your own gestures.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what a sentence means in a scene, and why."""
    from rapport.decision.outlook import begins_motion
    from rapport.grounding.alarms import Motion, heeded
    from rapport.grounding.interpreter import Interpreter
    from rapport.grounding.timed_routines import TimedRoutines
    from rapport.grounding.topics import TopicReader
    from rapport.world.memory import Memory

    things = load_scene(scene).things() if scene else ()
    described = answers or scene
    character = load_character(described) if described else Character()
    topics, routines = TopicReader(character), TimedRoutines(character.routines)
    if not (described or text == "-"):
        tell("warning: without a scene it knows of no things; give one with --scene FILE")
    interpreter = Interpreter(lang, concepts or (), gestures)

    def work(item: _Case | bytes) -> tuple[Record, str]:
        case = item if isinstance(item, _Case) else read_case(item, _Case, _EXAMPLE)
        own = None if case.objects is None else validate({"objects": case.objects}, Scene)
        memory = Memory(things if own is None else own.things())
        if case.pointing:
            memory.note_pointing(Pointing(case.pointing.origin, case.pointing.direction))
        try:
            utterance = Utterance(case.text, language=case.lang)
            motion: Motion = "moving" if case.moving else "still"
            parsed = heeded(interpreter.interpret(utterance, memory), motion)
            routine = routines.read(parsed, lambda words: interpreter.interpret(words, memory))
            statement = heard = routine or topics.read(parsed)
            if not any(
                each.kind in ("order", "condition") or _is_matched(each) for each in heard.clauses
            ):
                taken = interpreter.interpret(utterance, memory, description_act="take")
                if any(each.kind == "order" for each in taken.clauses):
                    statement = heeded(taken, "still")
        except SetupError as error:  # other lines may be in a language that is installed
            raise InputError(str(error)) from None
        if statement.problem:
            raise InputError(statement.problem)
        moves = begins_motion(heard, memory.snapshot(0.0))
        return _record(statement) | {"moves": moves}, "" if as_json else _readable(statement, moves)

    items: Iterable[_Case | bytes] = (
        input_lines() if text == "-" else [_Case.model_construct(text=text)]
    )
    run_batch(items, work, as_json)


def _is_matched(clause: Clause) -> bool:
    """Whether its topic was found by meaning."""
    return clause.kind in ("question", "social") and bool(clause.verb.concept)


def _topic(clause: Clause) -> str:
    return clause.name if clause.topic == LISTED else clause.topic


def _record(statement: Statement) -> Record:
    clauses = [clause for clause in statement.clauses if clause.act]
    steps = [_step(*pair) for pair in zip(steps_of(statement), clauses, strict=True)]
    return {"steps": steps, "question": question_of(statement)}


def _step(step: Step, clause: Clause) -> Record:
    record = step_record(step)
    if clause.object and len(clause.object.chosen) > 1:
        record["objects"] = [each.id for each in clause.object.chosen]
    further = {"topic": _topic(clause), "relation": clause.relation, "amount": clause.amount}
    if message := message_of(clause):
        further["text"] = message.text
    if clause.act in ("perform", "routine"):
        further["name"] = record.pop("state", "")
    if clause.reservation:
        words = "when" if clause.reservation == "later" else "unread"
        further |= {"topic": "", "reservation": clause.reservation, words: clause.name}
    elif is_deferred(clause):
        further |= {"reservation": "later", "when": clause.name}
    if clause.act == REMIND:
        record.pop("state", None)
    if any(each and each.fit == "substitute" for each in (clause.object, clause.target)):
        record["substitute"] = True
    return record | {key: value for key, value in further.items() if value}


def _readable(statement: Statement, moves: bool) -> str:
    lines = []
    for clause in statement.clauses:
        amount = "" if clause.amount is None else f"{clause.amount:.3g}"
        topic, name = ("", "") if clause.reservation else (clause.topic, clause.name)
        details = ("" if topic == LISTED else topic, clause.state, clause.direction, amount, name)
        act = clause.act or (
            f"no act for '{clause.verb.word}'" if clause.verb.word else clause.kind
        )
        heading = " ".join(filter(None, ("do not" * clause.negated, act, *details)))
        lines.append(f'{heading}   "{clause.text}"')
        if clause.kind in ("question", "social") and clause.verb.scores:
            scores = ", ".join(f"{each.name} {each.value:.2f}" for each in clause.verb.scores)
            lines.append(
                f"  {'topics' if _is_matched(clause) else 'no answer fits; nearest'}: {scores}"
            )
        lines += _explained("object", clause.object)
        lines += _explained(f"target ({clause.relation})", clause.target)
        if clause.reservation:
            words = f': "{clause.name}"' if clause.name else ""
            lines.append(f"  not at once, since {_REASONS[clause.reservation]}{words}")
    if question := question_of(statement):
        lines.append(f"would ask: {question}")
    return "\n".join([*(lines or ["not understood"]), "would move" if moves else "would not move"])


def _explained(role: str, reference: Reference | None) -> list[str]:
    if reference is None:
        return []
    chosen = ", ".join(
        f"{each.id or [round(value, 2) for value in each.position]} ({each.label})"
        for each in reference.chosen
    )
    lines = [f"  {role}: {chosen}, {reference.fit}" if chosen else f"  {role}: nothing known fits"]
    if candidates := reference.candidates[:_SHOWN_CANDIDATES]:
        width = max(len(each.referent.id) for each in candidates)
        names = [axis.name for axis in candidates[0].axes if axis.weight]
        lines.append(f"    {'':{width}}  score  {'  '.join(names)}")
        for each in candidates:
            cells = [f"{axis.value:{len(axis.name)}.2f}" for axis in each.axes if axis.weight]
            lines.append(f"    {each.referent.id:{width}}  {each.score:5.2f}  {'  '.join(cells)}")
    return lines
