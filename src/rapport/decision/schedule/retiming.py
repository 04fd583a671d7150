"""Words that are only a time: the answer to "when?", or a correction."""

from dataclasses import replace

from rapport.core.speech import Utterance
from rapport.core.timing import Condition
from rapport.decision.schedule.entries import Entry
from rapport.language.clock import read_duration, read_moment, read_time
from rapport.language.time_words import Sentence


def new_time(utterance: Utterance, entry: Entry) -> Condition | None:
    """As in "ten minutes", or "no, make it nine". A bare hour keeps the entry's day."""
    said = Sentence(utterance.text, utterance.language)
    if said.whole("now"):
        return Condition(kind="delay")
    at = _past_padding(said, 0)
    found = read_time(said, at)
    if not found and (duration := read_duration(said, at)):
        found = Condition(seconds=duration[0]), duration[1]
    found = found or read_moment(said, at, led=True)
    if not found or _past_padding(said, found[1]) < len(said):
        return None
    time, end = found
    if time.kind != "clock":
        return replace(time, kind="delay")
    if entry.trigger.kind == "day":  # "this evening", and then "seven"
        both = Sentence(f"{entry.trigger_words} {said.between(at, end)}", entry.language)
        if (whole := read_moment(both, 0, led=True)) and whole[1] == len(both):
            return whole[0]
    return replace(time, day=time.day or entry.trigger.day)


def _past_padding(said: Sentence, at: int) -> int:
    while at < len(said):
        after = max(at + said.is_mark(at), said.past("idle", at), said.past("retime", at))
        if after == at:
            break
        at = after
    return at
