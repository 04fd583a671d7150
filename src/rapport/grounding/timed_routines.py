"""A routine that is asked for with a time or a condition: "give the tour in ten minutes"."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rapport.core.routines import ROUTINE, Routine
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Meaning, Statement
from rapport.core.timing import is_deferred, is_timed
from rapport.grounding.routines import RoutineReader
from rapport.language.clock import read_day, read_time
from rapport.language.time_words import Sentence

_LONGEST = 30  # words and marks
_LEADS = ("when", "if", "unless", "on_signal")


class TimedRoutines:
    """A routine's phrase need be no order, so the rest is read with a plain order in its place."""

    def __init__(self, routines: Mapping[str, Routine]) -> None:
        self._reader = RoutineReader(routines) if routines else None

    def read(
        self, statement: Statement, read: Callable[[Utterance], Statement]
    ) -> Statement | None:
        """None unless the words are a routine's phrase, and a time before or after it."""
        utterance = statement.utterance
        urgent = any(each.act == "stop" or each.topic == "help" for each in statement.clauses)
        if self._reader is None or statement.problem or urgent:
            return None
        said = Sentence(utterance.text, utterance.language or "en")
        if len(said) > _LONGEST or not any(_opens_time(said, at) for at in range(len(said))):
            return None
        if self._reader.named_by(said.text, said.language):  # the time is part of its phrase
            return None
        for size in range(1, len(said)):
            for at in (0, len(said) - size):
                phrase = said.between(at, at + size).rstrip(" .!?")
                if not (name := self._reader.named_by(phrase, said.language)):
                    continue
                text = said.text.replace(phrase, said.words.plain_order, 1)
                clauses = read(replace(utterance, text=text, words=(), alternatives=())).clauses
                rest = [each for each in clauses if each.kind not in ("condition", "social")]
                if is_timed(clauses) and len(rest) == 1 and is_deferred(old := rest[0]):
                    verb = Meaning(ROUTINE)
                    new = Clause("order", phrase, ROUTINE, "later", verb, state=name, name=old.name)
                    clauses = tuple(new if each is old else each for each in clauses)
                    return replace(statement, clauses=clauses)
        return None


def _opens_time(said: Sentence, at: int) -> bool:
    led = any(said.match(each, at) for each in _LEADS)
    return led or bool(read_time(said, at) or read_day(said, at))
