"""Finds what would go wrong in a character's routines, before anyone asks for one."""

from collections.abc import Iterator, Sequence

from rapport.core.character import Character
from rapport.core.routines import ROUTINE
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Statement, lacks_answer
from rapport.core.things import Thing
from rapport.core.wordings import ANY_LANGUAGE
from rapport.decision.settings import load_settings
from rapport.grounding.alarms import heeded, sounds_alarming
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.routines import RoutineReader
from rapport.world.memory import Memory


def routine_faults(
    character: Character, interpreter: Interpreter, language: str, things: Sequence[Thing] | None
) -> Iterator[str]:
    """Without `things`, it is not checked that what an order names is there."""
    memory, reader = Memory(things or ()), RoutineReader(character.routines)
    acts = set(load_settings().acts) - {ROUTINE}

    def read(text: str, code: str) -> Statement:
        said = Utterance(text, language=language if code == ANY_LANGUAGE else code)
        return interpreter.interpret(said, memory)

    for name, routine in character.routines.items():
        for code, phrase in ((c, each) for c, texts in routine.asked_as.items() for each in texts):
            heard = heeded(read(phrase, code), "still")
            stops = sounds_alarming(phrase, heard.utterance.language, "still")
            started = None if stops else reader.read(heard)
            if not (started and started.clauses[0].state == name):
                why = "it has no words, or is a stop, a call for help or another routine's"
                yield f"{name}: '{phrase}' would not start it: {why}; reword it"
        for number, step in enumerate(routine.steps, 1):
            for code, (text,) in step.order.items():
                statement = read(text, code)
                meant = [each for each in statement.clauses if each.kind != "social"]
                faults = (_fault(each, acts, things is not None) for each in meant)
                fault = next(filter(None, faults), "") if meant else "is not understood; reword it"
                if fault and (other := reader.named_by(text, statement.utterance.language)):
                    fault = f"starts no routine from here; write `routine: {other}`"
                if fault:
                    yield f"{name}, step {number}: '{text}' {fault}"


def _fault(clause: Clause, acts: set[str], in_scene: bool) -> str:
    if clause.kind == "question" and not (in_scene and lacks_answer(clause)):
        return "is a question that it cannot answer; use `say`" * (clause.topic == "other")
    if clause.kind == "condition" or clause.reservation == "later":
        return "has a time or a condition; use a `wait` step"
    if clause.kind != "order":
        return "is no order; reword it, or use `say`"
    if clause.act not in acts or clause.negated:
        return "is nothing that the robot can do; see `rapport understand`"
    if clause.reservation:
        return "would be questioned or not understood; see `rapport understand`"
    for named in (each for each in (clause.object, clause.target) if each and each.noun.word):
        if in_scene and named.fit != "sure":
            how = "fits several things" if named.fit == "ambiguous" else "is not in the scene"
            return f"names '{named.text}', which {how}"
    return ""
