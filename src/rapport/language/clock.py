"""Durations and clock times, as people say them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rapport.core.timing import Condition
from rapport.language.grammar import grammar_of
from rapport.language.time_words import Sentence

Reading = tuple[Condition, int]  # with the end of its words

_AMOUNT = re.compile(r"\d{1,6}([.,]\d{1,2})?")
_DIGITAL = re.compile(r"([01]?\d|2[0-4])[:.]([0-5]\d)")
_BESIDE_A_DAY = ("idle", "and", "remind", "reminder_to", "reminder_that")
_HOUR, _LONGEST_CLOCK = 3600, 6  # s, words


def read_duration(said: Sentence, at: int) -> tuple[float, int] | None:
    """The seconds of "an hour and ten minutes", and the end of its words."""
    total, end, larger = 0.0, at, float("inf")
    at = said.past("about", at)
    while amount := _amount(said, at):
        count, after = amount
        unit = said.value(said.words.units, unit_at := said.past("and_a_half", after))
        if unit is None or unit[0] >= larger:
            break
        larger, end = unit[0], said.past("and_a_half", unit[1])
        total += (count + 0.5 * (unit_at > after or end > unit[1])) * larger
        at = said.past("and", end)
    return (total, end) if total else None


def _amount(said: Sentence, at: int) -> tuple[float, int] | None:
    if listed := said.value(said.words.amounts, at):
        return listed
    word = said.word(at)
    return (float(word.replace(",", ".")), at + 1) if _AMOUNT.fullmatch(word) else None


def read_time(said: Sentence, at: int) -> Reading | None:
    """ "In ten minutes", "two minutes later", "tomorrow at 7:30"."""
    for kind in ("delay", "pause"):
        after = said.past(kind, at)
        if duration := read_duration(said, after):
            end = said.past(f"{kind}_end", duration[1])
            if after > at or (end > duration[1] and said.word(duration[1]) != "or"):
                return Condition("when", kind, duration[0]), end
    return read_moment(said, at)


def read_day(said: Sentence, at: int) -> Reading | None:
    """ "Tomorrow" or "this evening" with no hour, unlike that of "the Sunday paper"."""
    day, end = said.value(said.words.days, at) or ("", at)
    end = said.past("part_of_day", end)
    if day and (half := said.value(said.words.halves, end)):
        end = half[1]
    opens = said.is_mark(at - 1) or any(said.before(each, at) < at for each in _BESIDE_A_DAY)
    closes = said.is_mark(end) or any(said.match(each, end) for each in _BESIDE_A_DAY)
    if end == at or not (opens or closes) or said.before("not_a_day", at) < at:
        return None
    return Condition("when", "day", day=day), end


def read_moment(said: Sentence, at: int, led: bool = False) -> Reading | None:
    """A clock time, with its day and the part of the day in any order. `led`: it needs no "at"."""
    day, half, clock, end = "", None, None, at
    while True:
        part, named = said.value(said.words.halves, end), said.value(said.words.days, end)
        if half is None and part:
            half, end = part
        elif not day and named:
            day, end = named
        elif clock is None and (found := _read_clock(said, end, led or bool(day))):
            clock, end = found
        else:
            break
    if clock is None:
        return None
    if half is not None:
        seconds = clock.seconds % (12 * _HOUR)
        small_hours = half >= 17 and seconds < 5 * _HOUR  # "at two at night"
        if clock.value:
            clock = replace(clock, seconds=seconds + 12 * _HOUR * (half >= 12 and not small_hours))
        clock = replace(clock, value="")
    return replace(clock, day=day), end


def _read_clock(said: Sentence, at: int, led: bool) -> Reading | None:
    start = said.past("at", at)
    if start == at and not led:
        return None
    start = said.past("about", start)
    readings = [(*each, said.past("on_the_hour", each[2])) for each in _clocks(said, start)]
    if not readings:
        return None
    minutes, exact, bare_end, end = max(readings, key=lambda each: each[3])
    bare = end == bare_end == start + 1 and said.word(start).isalnum() and not exact
    if bare and not _ends_time(said, at, end):
        return None
    return Condition("when", "clock", minutes % 1440 * 60.0, "" if exact else "either"), end


def _ends_time(said: Sentence, at: int, end: int) -> bool:
    """Whether a bare number is an hour, unlike in "look at one" and "at two metres"."""
    half, day = said.value(said.words.halves, end), said.value(said.words.days, end)
    if half or day:
        return True
    classes = grammar_of(said.language).function_words.get(said.word(end), {})
    if said.before("aiming", at) < at or {"unit", "of", "generic"} & set(classes):
        return False
    return not said.value(said.words.units, end) and not said.word(end)[0].isdigit()


def _clocks(said: Sentence, at: int) -> Iterator[tuple[int, bool, int]]:
    """Minutes from midnight, whether they cannot mean twelve hours later, and the words' end."""
    if digital := _DIGITAL.fullmatch(said.word(at)):
        hour = int(digital[1])
        yield 60 * hour + int(digital[2]), hour > 12 or digital[1][0] == "0", at + 1
    for end in range(at + 1, min(at + _LONGEST_CLOCK, len(said)) + 1):
        if whole := _hour(said, range(at, end)):
            yield 60 * whole[0], whole[1], end
        for found in said.matches("clock", at, end):
            slots = found.slots
            named = _hour(said, slots.get("hour") or slots["hour30"])
            part = slots.get("minute") or slots.get("short")
            minute = _minute(said, part) if part else 30
            if named and minute is not None:
                yield 60 * named[0] + (-minute if "short" in slots else minute), named[1], end


def _hour(said: Sentence, span: range) -> tuple[int, bool] | None:
    for table, exact in ((said.words.fixed_hours, True), (said.words.hours, False)):
        if (listed := said.value(table, span.start)) and listed[1] == span.stop:
            return listed[0], exact
    hour = _whole(said, span, 24)
    return None if hour is None else (hour, hour > 12 or hour == 0)


def _minute(said: Sentence, span: range) -> int | None:
    listed = said.value(said.words.minutes, span.start)
    return listed[0] if listed and listed[1] == span.stop else _whole(said, span, 59)


def _whole(said: Sentence, span: range, most: int) -> int | None:
    word = said.word(span.start)
    fits = len(span) == 1 and re.fullmatch("[0-9]{1,2}", word) and int(word) <= most
    return int(word) if fits else None
