"""What is measured of one trial. docs/tools.md defines each figure."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from rapport.core.bodies import BodyAffects
from rapport.core.events import Event
from rapport.core.feelings import AXES, AffectState
from rapport.core.speech import SpokenLine
from rapport.core.statements import Statement
from rapport.core.studies import WIZARD, is_wizards
from rapport.core.things import ROBOT
from rapport.tools.study.records import Attempt

T = TypeVar("T")
Timed = list[tuple[float, T]]
Figures = dict[str, float | str | None]


@dataclass(frozen=True)
class Log:
    """A sitting's messages, each with the time at which it was recorded."""

    events: Timed[Event] = field(default_factory=list)
    statements: Timed[Statement] = field(default_factory=list)
    lines: Timed[SpokenLine] = field(default_factory=list)
    affects: Timed[AffectState] = field(default_factory=list)
    readings: Timed[BodyAffects] = field(default_factory=list)


def measure(log: Log, attempt: Attempt) -> Figures:
    """Of an attempt that has ended. It always gives every figure, in the export's order."""
    start, end = attempt.start, attempt.end
    assert end is not None

    def within(values: Timed[T]) -> list[T]:
        return [value for time, value in values if start <= time <= end]

    events, heard = within(log.events), _whole_utterances(within(log.statements))
    said = [event for event in events if event.event == "said"]
    wizardry = [event for event in events if event.event == WIZARD]
    waits = _reply_times(heard, within(log.lines))
    reached = attempt.reached_at if attempt.status == "success" else None
    figures: Figures = {
        "task_time": (end if reached is None else reached) - start,
        "duration": end - start,
        "utterances": len(heard),
        "questions_asked": sum(each.kind == "question" for each in said),
        "participant_questions": sum(any(c.kind == "question" for c in s.clauses) for s in heard),
        "misunderstandings": len(_misunderstood(heard, events, attempt.misunderstandings)),
        "refusals": sum(each.kind == "refusal" for each in said),
        "replies": len(waits),
        "reply_time_mean": _mean(waits),
        "reply_time_median": statistics.median(waits) if waits else None,
        "reply_time_max": max(waits, default=None),
        "interventions": len(wizardry),
        "vetoes": sum(each.kind == "veto" for each in wizardry),
        **_mood(log.affects, start, end),
    }
    bodies = [reading.bodies[0] for reading in within(log.readings) if reading.bodies]
    for axis in AXES:
        known = [value for body in bodies if (value := getattr(body, axis)) is not None]
        figures[f"read_{axis}"] = _mean(known)
    return figures


def _whole_utterances(statements: Sequence[Statement]) -> list[Statement]:
    """The participant's. Speech that went on after it seemed over comes twice, and counts once."""
    whole: list[Statement] = []
    for statement in statements:
        utterance = statement.utterance
        if is_wizards(utterance.id) or utterance.addressee_id not in ("", ROBOT):
            continue
        if whole and utterance.stamp < whole[-1].utterance.end < utterance.end:
            first = whole.pop()
            statement = Statement(utterance, first.clauses)
        whole.append(statement)
    return whole


def _reply_times(heard: Sequence[Statement], lines: Sequence[SpokenLine]) -> list[float]:
    """From the end of each utterance to the first sound of a reply, if one precedes the next."""
    ends = [statement.utterance.end for statement in heard]
    waits = []
    for statement, end, next_end in zip(heard, ends, [*ends[1:], math.inf], strict=False):
        starts = (
            spoken.stamp
            for spoken in lines
            if end <= spoken.stamp < next_end and _may_answer(spoken, statement.utterance.id)
        )
        if (first := min(starts, default=None)) is not None:
            waits.append(first - end)
    return waits


def _may_answer(spoken: SpokenLine, utterance_id: str) -> bool:
    """An answer is acknowledged under its order's id, and the wizard's lines have their own."""
    line = spoken.line
    return line.utterance_id == utterance_id or bool(line.utterance_id and line.kind != "report")


def _misunderstood(
    heard: Sequence[Statement], events: Sequence[Event], marked_at: Sequence[float]
) -> set[str]:
    """Utterances' ids, so that one that shows in several ways counts once."""
    ids = {
        event.utterance_id
        for event in events
        if (event.event, event.kind)
        in (("said", "not_understood"), (WIZARD, "transcript"), (WIZARD, "referent"))
    }
    last_order = ""
    for statement in heard:
        if last_order and any(clause.correction for clause in statement.clauses):
            ids.add(last_order)
        if any(clause.kind in ("order", "fragment") for clause in statement.clauses):
            last_order = statement.utterance.id
    for time in marked_at:
        earlier = [each.utterance.id for each in heard if each.utterance.end <= time]
        ids.add(earlier[-1] if earlier else f"at {time}")
    return {each for each in ids if not is_wizards(each)}  # their originals are counted


def _mood(affects: Timed[AffectState], start: float, end: float) -> Figures:
    """Each state holds until the next, since a mood at rest is not published again."""
    untils = [time for time, _ in affects[1:]] + [math.inf]
    spans = [
        (min(until, end) - max(time, start), state.mood)
        for (time, state), until in zip(affects, untils, strict=False)
        if state.enabled and time <= end and until > start
    ]
    if (total := sum(seconds for seconds, _ in spans)) <= 0:
        return dict.fromkeys(f"mood_{name}" for name in (*AXES, "at_end"))
    means: Figures = {
        f"mood_{axis}": sum(seconds * getattr(mood, axis) for seconds, mood in spans) / total
        for axis in AXES
    }
    return means | {"mood_at_end": spans[-1][1].octant}


def _mean(values: Sequence[float]) -> float | None:
    return statistics.fmean(values) if values else None
