"""Which orders each time or condition governs."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise

from rapport.core.skills import skill_named
from rapport.core.statements import Meaning
from rapport.core.timing import Condition
from rapport.language.conditions import Span
from rapport.language.syntax import Parsed
from rapport.language.time_words import Sentence
from rapport.language.topic_words import topic_words

_ENDS = (".", "!", "?", ";")
_LIMITS = ("wait", "until")


class UnwatchableError(Exception):
    """The words have a time or a condition, but it is not plain what it governs."""


@dataclass
class _Group:
    """Spans that govern the same orders: those from the offset `start` to the next group's."""

    start: int
    spans: list[Span] = field(default_factory=list)


def governed(clauses: list[Parsed], spans: Sequence[Span], said: Sentence) -> list[Parsed]:
    """The clauses, which were read without the spans, with a condition for each of those."""
    for before, clause in pairwise(clauses):  # "go there and tell me how many there are"
        if before.kind == "order" and (clause.kind, clause.topic) == ("question", "count"):
            clause.kind, clause.act, clause.topic = "order", "count", ""
    orders = [each for each in clauses if each.kind == "order"]
    if not all(each.asks_to_act and each.act for each in orders):
        raise UnwatchableError
    if any(each.kind not in ("order", "social", "statement") for each in clauses):
        raise UnwatchableError
    nouns = {noun.word for each in orders if each.object for noun in each.object.nouns}
    if not nouns.isdisjoint(topic_words(said.language).voice):
        raise UnwatchableError  # the "at four" of its volume is a level
    added: list[Parsed] = []
    if len(spans) == 1 and spans[0].sequence:
        return _sorted([*clauses, *_in_turn(spans[0], orders, said)])
    for previous, span in zip((None, *spans), spans, strict=False):
        if span.sequence:  # only that of "wait a minute before opening it"
            waits = previous and previous.condition and previous.condition.mode == "wait"
            if not (previous and waits and span.sequence == "before" and previous.end == span.at):
                raise UnwatchableError
            _led_by(span, orders, said)
    if any(each.topic and (each.topic != "unsure" or each.name) for each in orders):
        raise UnwatchableError  # the words that are left over may be part of the condition
    groups = _groups([each for each in spans if each.condition], clauses, said)
    doubted = any(each.topic for each in orders)
    for group, after in zip(groups, [*groups[1:], _Group(len(said.text) + 1)], strict=False):
        own = [each for each in orders if group.start <= each.start < after.start]
        added += _govern(group, own, [o for o in orders if o.start < group.start], said)
    if not (orders or added):
        raise UnwatchableError
    if (
        added
        and added[0].verb.concept == "wait"
        and not any(o.start < added[0].start for o in orders)
    ):
        stop = Meaning(said.word(spans[0].at), concept="stop")
        added.insert(0, Parsed("order", added[0].start, added[0].start, act="stop", verb=stop))
    marks = [Parsed("condition", topic="unsure")] if doubted and added else []
    return [*_sorted([*added, *clauses]), *marks]


def _sorted(clauses: list[Parsed]) -> list[Parsed]:
    return sorted(clauses, key=lambda each: each.start)


def _govern(group: _Group, own: list[Parsed], before: list[Parsed], said: Sentence) -> list[Parsed]:
    modes = [each.condition.mode for each in group.spans if each.condition]
    guards = sum(mode in ("if", "otherwise") for mode in modes)
    lasts = bool(before) and skill_named(before[-1].act).lasts
    if guards > 1 or len(modes) - guards > 1 or ("until" in modes and not lasts):
        raise UnwatchableError
    if (not own and modes[0] not in _LIMITS) or ("otherwise" in modes and not before):
        raise UnwatchableError
    name = " ".join(said.between(each.at, each.end) for each in group.spans)
    conditions = [each.clause(said) for each in group.spans]
    for clause in (*own, *conditions):
        clause.name = name
    who = next((s.thing for s in group.spans if s.thing and s.thing.human), None)
    for order in own:
        _defer(order)
        if who and order.object and order.object.person == "other":  # "when Kim comes, greet her"
            order.object = deepcopy(who)
        if who and order.target and order.target.person == "other":
            order.target = deepcopy(who)
    return conditions


def _defer(order: Parsed) -> None:
    order.topic = "later"
    if order.act == "count":
        order.kind, order.act, order.topic = "question", "ask", order.asks or "count"


def _groups(spans: Sequence[Span], clauses: Sequence[Parsed], said: Sentence) -> list[_Group]:
    groups: list[_Group] = []
    for span in spans:
        start = _start_of(span, spans, clauses, said)
        last = groups[-1] if groups else None
        between = last and any(last.start <= c.start < start for c in clauses if c.kind == "order")
        mode = (span.condition or Condition()).mode
        if last and not between and mode not in _LIMITS:
            last.spans.append(span)
        else:
            groups.append(_Group(start, [span]))
    return groups


def _start_of(span: Span, spans: Sequence[Span], clauses: Sequence[Parsed], said: Sentence) -> int:
    """The offset from which it governs. One that follows orders governs all of its sentence."""
    start, end = said.place(span.at, span.end)
    first, stop = _sentence_of(span, spans, said)
    near = [c for c in clauses if first <= c.start < stop and c.kind != "social"]
    before, after = [c for c in near if c.start < start], [c for c in near if c.start >= end]
    condition = span.condition or Condition()
    if any(each.kind != "order" for each in (*before[-1:], *after[:1])):
        # "I leave in ten minutes, bring my coat", "if it is on and the door is open"
        leads = after and after[0].kind == "order" and said.word(span.at - 1) == ","
        if not leads or condition.kind not in ("delay", "clock", "day") or said.is_mark(span.end):
            raise UnwatchableError
    at = span.at - (said.word(span.at - 1) == ",")
    joined = said.before("and", at) < at
    if (
        not before
        or joined
        or condition.mode in (*_LIMITS, "otherwise")
        or before[-1].kind != "order"
    ):
        return start
    if any(each.kind != "order" for each in after):
        raise UnwatchableError
    orders = [each for each in before if each.kind == "order"]
    marks = [each for each in spans if first <= said.place(each.at, each.end)[0] < start]
    for at in range(span.at - 1, -1, -1):
        offset = said.place(at, at + 1)[0]
        if offset < orders[0].start:
            break
        if said.match("now", at) and not any(each.at <= at < each.end for each in spans):
            raise UnwatchableError  # "take the cup now and the plate at eight"
        # "Go there and come back in ten minutes", "go at eight and switch it off at nine".
        parted = any(each.end == at + 1 for each in marks) or said.match("then", at)
        own = next((each.start for each in orders if each.start >= offset), None)
        if own is not None and (parted or said.match("returning", at, span.at)):
            return own
    return orders[0].start


def _sentence_of(span: Span, spans: Sequence[Span], said: Sentence) -> tuple[int, int]:
    """As offsets. The dots of "p.m." end none."""
    within = {at for each in spans for at in range(each.at, each.end)}
    ends = [at for at in range(len(said)) if said.word(at) in _ENDS and at not in within]
    first = max((said.place(at, at + 1)[1] for at in ends if at < span.at), default=0)
    later = (said.place(at, at + 1)[0] for at in ends if at >= span.end)
    return first, min(later, default=len(said.text))


def _led_by(span: Span, orders: list[Parsed], said: Sentence) -> Parsed:
    """The order that follows a "before" or an "after"."""
    end = said.place(span.at, span.end)[1]
    first = next((each for each in orders if each.start >= end), None)
    if not first or said.text[end : first.start].strip() or not (first.object or first.target):
        raise UnwatchableError  # "before you go" is no order to go anywhere
    if first.topic == "unsure" and not first.name:  # as "taking" is, without its "before"
        first.topic = ""
    return first


def _in_turn(span: Span, orders: list[Parsed], said: Sentence) -> list[Parsed]:
    """ "Before you A, B" and "A after you B" are B and then A."""
    start, first = said.place(span.at, span.end)[0], _led_by(span, orders, said)
    earlier = [each for each in orders if each.start < start]
    if len(orders) != 2 or any(each.topic for each in orders):
        raise UnwatchableError
    if (span.sequence == "before") == bool(earlier):
        return []
    condition, last = span.clause(said), orders[0]
    _defer(last)
    last.name = condition.name = said.text[start : first.end]
    return [condition]
