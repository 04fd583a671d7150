""" "Remind me at eight to take my pills". What is to be said is text, and never an order."""

from dataclasses import dataclass, replace

from rapport.core.errands import MAX_MESSAGE, Message
from rapport.core.statements import Meaning
from rapport.core.timing import REMIND, Condition
from rapport.language.clock import read_duration, read_moment
from rapport.language.conditions import ConditionReader, Span
from rapport.language.grammar import grammar_of
from rapport.language.syntax import Parsed, Phrase
from rapport.language.time_words import Sentence

_LINKS = ("to", "that", "about", "of")
_ALARMS = ("delay", "pause", "clock", "day")
_LONGEST_DATE = 8  # words


@dataclass
class Reminder:
    """Its words run from `at` to `end`. The clause's `state` is the kind of link to its text."""

    at: int
    end: int
    clause: Parsed
    time: Span | None


def read_reminder(reader: ConditionReader, at: int, timed: bool) -> Reminder | None:
    """`timed` is that a time stands before it."""
    said = reader.said
    plain = said.match("remind", at)
    if (found := plain or said.match("alarm", at)) is None or not _is_asked(said, at, timed):
        return None
    target, name = Phrase(person="speaker"), found.slots.get("name")
    if name and not said.match("me", name.start):
        if not reader.is_name(name.start):
            return None
        place = said.place(name.start, name.stop)
        if (named := reader.read_phrase([place], True)) is None:
            return None
        target = named
    start, end = _past_idle(said, found.end), _end_of(said, found.end)
    start = said.past("repeating", start)
    time = None if timed else _time_at(reader, start, led=True)
    start = _past_idle(said, said.past("repeating", time.end)) if time else start
    after = _past_date(said, start, end) if plain and not timed else start
    if dated := after > start:
        time, start = None, after
    link = next((each for each in _LINKS if said.match(f"reminder_{each}", start)), "")
    start = said.past(f"reminder_{link}", start)
    stop = _before_idle(said, start, end)
    # In "that lunch is at eight" the time is part of the news.
    if not plain and not (_suits_alarm(time, timed) and (link in _LINKS[:2] or start == stop)):
        return None  # "in a minute, tell me where it is"
    if not (time or timed or dated or link == "that"):
        spans = (_time_at(reader, each) for each in range(start + 1, stop))
        time = next((each for each in spans if each and each.end >= stop), None)
        if time and any(said.match("dates", each) for each in range(time.at - 3, time.at)):
            time = None  # "to eat next week at eight" is not for today
        stop = _before_idle(said, start, time.at) if time else stop
    text = said.between(start, stop)
    if text and said.place(start, stop)[0] == said.place(start - 1, stop)[0]:
        text = text.replace("\u2019", "'").partition("'")[2] or text  # "d'appeler"
    if not (time or timed) and (link in ("", "of") or not text):
        return None  # "remind me where it is", "remind me of your name"
    message = Message(text[:MAX_MESSAGE], "request" if link == "to" else "statement")
    verb = Meaning(said.word(at), concept=REMIND)
    clause = Parsed("order", *said.place(at, end), act=REMIND, verb=verb, target=target, state=link)
    clause.message = message
    return Reminder(at, end, clause, time)


def _suits_alarm(time: Span | None, timed: bool) -> bool:
    """ "Tell me when the shop is open" is a question."""
    return timed or bool(time and time.condition and time.condition.kind in _ALARMS)


def _past_date(said: Sentence, at: int, end: int) -> int:
    """A time that cannot be read, as in "remind me on the 5th of May to pay". It is asked for."""
    for link in range(at, min(at + _LONGEST_DATE, end)):
        if any(said.match(f"reminder_{each}", link) for each in _LINKS[:3]):
            words = range(at, link)
            dated = any(said.word(each)[0].isdigit() or said.match("dates", each) for each in words)
            table = grammar_of(said.language).function_words
            return link if dated and "question" not in table.get(said.word(at), ()) else at
    return at


def _time_at(reader: ConditionReader, at: int, led: bool = False) -> Span | None:
    """`led` is that "remind me" stands just before it."""
    said = reader.said
    after = said.past("remind_at", at)
    if led and after > at and (duration := read_duration(said, after)):  # "a timer for an hour"
        return Span(at, duration[1], Condition("when", "delay", duration[0]))
    if after > at and (moment := read_moment(said, after, led=True)):
        return Span(at, moment[1], moment[0])
    span = replace(reader, closers=("reminder_to", "reminder_that") if led else ()).read(at)
    return span if span and span.condition and span.condition.mode == "when" else None


def _is_asked(said: Sentence, at: int, timed: bool) -> bool:
    """Not "you remind me of him", nor "did you remind Kim?"."""
    while said.before("and", at) == at and (start := said.before("idle", at)) < at:
        at = start
    return timed or said.is_mark(at - 1) or said.before("and", at) < at


def _past_idle(said: Sentence, at: int) -> int:
    while at < len(said):
        if (after := at + 1 if said.word(at) in (",", ":") else said.past("please", at)) == at:
            break
        at = after
    return at


def _before_idle(said: Sentence, start: int, end: int) -> int:
    """Without the marks at the end, or a "please" there."""
    while end > start:
        if (before := end - 1 if said.is_mark(end - 1) else said.before("please", end)) == end:
            break
        end = before
    return max(start, end)


def _end_of(said: Sentence, at: int) -> int:
    """That of the sentence, which the dots of "Dr. Smith" and "p.m." do not end."""
    for end in range(at, len(said)):
        short = len(said.word(end - 1)) == 1 and said.word(end - 1).isalpha()
        dotted = said.word(end) == "." and (short or said.match("abbreviations", end - 1))
        if said.word(end) in ".!?;" and not dotted:
            return end
    return len(said)
