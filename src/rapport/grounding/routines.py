"""Finds the routine that an utterance asks for. Its phrase must be all that was said."""

from collections.abc import Mapping
from dataclasses import replace

from rapport.core.routines import ROUTINE, Routine
from rapport.core.statements import Clause, Meaning, Statement
from rapport.language.grammar import Grammar, grammar_of, unaccented
from rapport.language.tokens import Token, split_words, tag

_AROUND = ("please", "address", "request", "filler", "comma", "end", "and")
_POLITE = ("greeting", "thanks", "attention", "yes")


class RoutineReader:
    """Phrases are matched word for word, since a routine may drive: "the tour" is no guess."""

    def __init__(self, routines: Mapping[str, Routine]) -> None:
        self._routines = routines
        self._phrases: dict[str, dict[tuple[str, ...], str]] = {}  # by language

    def read(self, statement: Statement) -> Statement | None:
        """The statement as an order to start a routine. None if it is not one."""
        utterance = statement.utterance
        stops = any(each.act == "stop" or each.topic == "help" for each in statement.clauses)
        if not self._routines or statement.problem or stops:
            return None
        if not (name := self.named_by(utterance.text, utterance.language or "en")):
            return None
        order = Clause("order", utterance.text.strip(), ROUTINE, "", Meaning(ROUTINE), state=name)
        return replace(statement, clauses=(order,))

    def named_by(self, text: str, language: str) -> str:
        grammar = grammar_of(language)
        if language not in self._phrases:
            self._phrases[language] = {
                _words(split_words(phrase, grammar), grammar): name
                for name, routine in self._routines.items()
                for phrase in routine.phrases
            }
        split = split_words(text, grammar)
        tokens = tag(split, grammar)
        content = [each for each in tokens if not _is_around(each)]
        first, last = (content[0].start, content[-1].end) if content else (len(text), 0)
        starts = {each.start for each in tokens if each.start <= first}
        ends = {each.end for each in tokens if each.end >= last}
        phrases = self._phrases[language]
        longest = max(map(len, phrases), default=0)
        found = []
        for at in (at for at, word in enumerate(split) if word.start in starts):
            for stop in range(at + 1, min(at + 2 * longest, len(split)) + 1):
                words = _words(split[at:stop], grammar) if split[stop - 1].end in ends else ()
                found += [words] if words and words in phrases else []
        return phrases[max(found, key=len)] if found else ""


def _is_around(token: Token) -> bool:
    return not token.has("not") and (token.has(*_AROUND) or token.value("social") in _POLITE)


def _words(tokens: list[Token], grammar: Grammar) -> tuple[str, ...]:
    """Without marks and hesitations."""
    spoken = (each.word for each in tokens if each.word[:1].isalnum())
    table = grammar.function_words
    return tuple(unaccented(word) for word in spoken if "hesitation" not in table.get(word, ()))
