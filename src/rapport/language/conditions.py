"""Finds the times and conditions that the robot can watch, each as a span of words."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from rapport.core.files import Phrases
from rapport.core.statements import Meaning
from rapport.core.timing import ANYONE, RETURNS, Condition, Mode, changeable_states
from rapport.language.clock import read_day, read_duration, read_moment, read_time
from rapport.language.introductions import is_likely_name
from rapport.language.lexicon import Lexicon
from rapport.language.pauses import is_between_orders
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.time_words import Sentence
from rapport.language.tokens import Token

# Reads the words at some places of the text as one phrase: about a person, if it is told so.
PhraseReader = Callable[[list[tuple[int, int]], bool], Phrase | None]

_LONGEST_CONDITION, _LONGEST_SIGNAL = 14, 3  # words
_LEADS: tuple[tuple[str, Mode], ...] = (("unless", "if"), ("if", "if"), ("when", "when"))


@dataclass(eq=False)
class Span:
    """Words from `at` to `end`. With no condition they only say that orders come in turn."""

    at: int
    end: int
    condition: Condition | None
    thing: Phrase | None = None
    sequence: str = ""  # `before` or `after`, where an order follows that

    def clause(self, said: Sentence) -> Parsed:
        condition = self.condition or Condition("last")
        return Parsed(
            "condition",
            *said.place(self.at, self.end),
            topic=condition.kind,
            verb=Meaning(concept=condition.mode),
            object=self.thing,
            state=condition.value,
            direction=condition.day,
            amount=condition.seconds or None,
            negated=condition.negated,
        )


@dataclass
class ConditionReader:
    """`names` are those of things, and `people` the ids of those whose names are known."""

    said: Sentence
    lexicon: Lexicon
    names: Collection[str]
    people: Collection[str]
    read_phrase: PhraseReader
    closers: tuple[str, ...] = ()  # further lists of words before which a condition may end

    def read(self, at: int) -> Span | None:
        said = self.said
        if (end := said.past("when_done", at)) > at:
            return Span(at, end, None)
        if (end := said.past("on_signal", at)) > at:
            return Span(at, end, Condition("when", "signal"))
        if span := self._wait(at) or self._limit(at, at, "until") or self._led(at):
            return span
        if time := read_time(said, at) or read_day(said, at):
            return Span(at, time[1], time[0])
        if (end := said.past("otherwise", at)) > at:
            return Span(at, end, Condition("otherwise"))
        for sequence in ("before", "after"):
            end = said.past(f"{sequence}_order", at)
            if end > at and self.lexicon.verb(said.between(end, min(end + 1, len(said)))).concept:
                return Span(at, end, None, sequence=sequence)
        return None

    def is_name(self, at: int) -> bool:
        word = self.said.between(at, at + 1).lower()
        if word in self.lexicon.grammar.function_words:
            return False
        return is_likely_name(word, self.people) or not self.lexicon.knows(word)

    def _wait(self, at: int) -> Span | None:
        said = self.said
        if (after := said.past("wait", at)) == at:
            return None
        duration = read_duration(said, after)
        span = duration and Span(at, duration[1], Condition("wait", "pause", duration[0]))
        span = span or self._limit(at, after, "wait")
        if not span and (end := said.past("for_signal", after)) > after:
            span = Span(at, end, Condition("wait", "signal"))
        if not span and (who := said.match("wait_for", after)):
            name = who.slots["name"].start
            if said.match("me", name):
                span = Span(at, who.end, Condition("wait"))
            elif self.is_name(name):
                value = said.between(name, name + 1)
                span = Span(at, who.end, Condition("wait", "arrival", value=value))
        span = span or Span(at, after, Condition("wait"))
        assert span.condition is not None
        joined = said.before("and", at) < at and is_between_orders(said, at, span.end)
        if not span.condition.kind:  # "go to the door and wait there"
            return span if joined and said.word(span.end) in ".!" else None
        hesitates = said.match("hesitation", after, span.end)
        if span.condition.kind == "pause" and (at or hesitates):
            opens = all(said.is_mark(each) or said.match("idle", each) for each in range(at))
            return (
                span if is_between_orders(said, at, span.end) or (opens and not hesitates) else None
            )
        return span

    def _limit(self, start: int, at: int, mode: Mode) -> Span | None:
        """ "For two minutes", "until eight", "until I come back"."""
        said = self.said
        if (after := said.past("lasting", at)) > at and (duration := read_duration(said, after)):
            return Span(start, duration[1], Condition(mode, "pause", duration[0]))
        if (after := said.past("until", at)) == at:
            return None
        if moment := read_moment(said, after, led=True):
            return Span(start, moment[1], replace(moment[0], mode=mode))
        return self._body(start, after, mode)

    def _led(self, at: int) -> Span | None:
        for lead, mode in _LEADS:
            after = self.said.past(lead, at)
            if after == at or (mode == "if" and self._is_asked(at)):
                continue
            if (span := self._body(at, after, mode)) and (condition := span.condition):
                here = condition.kind == "arrival" and self._is_about_now(span)
                if condition.kind in ("signal", "arrival") and not here:  # "if I say go"
                    if lead == "unless":
                        return None
                    condition = replace(condition, mode="when")
                span.condition = replace(condition, negated=condition.negated != (lead == "unless"))
                return span
        return None

    def _is_about_now(self, span: Span) -> bool:
        """ "If Kim is here", unlike "if Kim comes"."""
        table = self.lexicon.grammar.function_words
        returns = span.condition is not None and span.condition.value == RETURNS
        words = self.said.plain[span.at : span.end]
        return not returns and any("copula" in table.get(word, ()) for word in words)

    def _is_asked(self, at: int) -> bool:
        """The "if" of "check if it is on" sets no condition."""
        while not self.said.is_mark(at := at - 1) and not self.said.match("and", at):
            if self.said.match("asking", at):
                return self.said.word(at + 1) not in self.said.words.phrases.get("at", ())
        return False

    def _body(self, start: int, at: int, mode: Mode) -> Span | None:
        for end in self._ends(at):
            if event := self._event(at, end):
                return Span(start, end, replace(event[0], mode=mode), event[1])
            if fact := self._fact(at, end):
                return Span(start, end, replace(fact[0], mode=mode), fact[1])
        return None

    def _ends(self, at: int) -> Iterator[int]:
        """Where a condition may end: at a mark, at "then", or where an order or a time begins."""
        said, table = self.said, self.lexicon.grammar.function_words
        for end in range(at + 1, min(at + _LONGEST_CONDITION, len(said)) + 1):
            if said.is_mark(end) or said.match("and", end):
                yield end
                return
            if "determiner" in table.get(said.word(end - 1), ()) and end > at + 1:
                continue  # a noun that is also a verb: "la porta"
            word = said.between(end, end + 1).lower()
            verb = Cursor([Token(word), Token("")], self.lexicon, self.names).is_verb(opening=True)
            # "Close" is also a preposition, but not after a state: "if it is open close it".
            stated = said.value(said.words.states, end - 1) is not None
            starts = verb and (stated or word not in table) and self.lexicon.verb(word).concept
            errands = self.lexicon.grammar.errands
            others: tuple[str | Phrases, ...] = ("idle", "remind", "otherwise", *self.closers)
            others += (errands.tell, errands.ask, errands.greet)
            listed = any(said.match(each, end) for each in others)
            if starts or listed or read_time(said, end):
                yield end

    def _event(self, at: int, end: int) -> tuple[Condition, Phrase | None] | None:
        said = self.said
        if said.match("any_signal", at, end):
            return Condition(kind="signal"), None
        if said.match("speaker_returns", at, end):
            return Condition(kind="arrival", value=RETURNS), None
        if found := said.match("signal", at, end):
            words = said.plain[found.slots["words"].start : end]
            stops = any("stop" in self.lexicon.grammar.function_words.get(w, ()) for w in words)
            if len(words) <= _LONGEST_SIGNAL and not stops:
                return Condition(kind="signal", value=" ".join(words)), None
        for found in said.matches("arrives", at, end):
            name = found.slots["name"].start
            if said.match("anyone", name):
                return Condition(kind="arrival", value=ANYONE), None
            if self.is_name(name):
                who = self.read_phrase([said.place(name, name + 1)], True)
                return Condition(kind="arrival", value=said.between(name, name + 1)), who
        return None

    def _fact(self, at: int, end: int) -> tuple[Condition, Phrase] | None:
        said = self.said
        for name in ("not_state", "state", "change", "not_exists", "exists"):
            for found in said.matches(name, at, end):
                slots, condition = dict(found.slots), Condition(kind="exists")
                if span := slots.pop("state", None) or slots.pop("verb", None):
                    table = said.words.changes if name == "change" else said.words.states
                    state = said.value(table, span.start)
                    if not state and (word := said.word(span.start)) in changeable_states():
                        state = word, span.start + 1
                    if not state or state[1] != span.stop:
                        continue
                    condition = Condition(kind="state", value=state[0])
                thing = self.read_phrase(
                    [said.place(s.start, s.stop) for s in slots.values()], False
                )
                if thing and not thing.person and (thing.links or "place" not in slots):
                    return replace(condition, negated=name.startswith("not_")), thing
        return None
