"""The dashboard's sentences. They only retell what the messages hold."""

import math
import time
from dataclasses import dataclass
from typing import Literal

from rapport.core.events import Event
from rapport.core.feelings import Attitude, Emotion, Incident
from rapport.core.statements import Candidate, Clause, Meaning, Reference
from rapport.core.studies import WIZARD, Oversight, is_wizards
from rapport.core.tasks import Task
from rapport.core.things import PERSON, ROBOT, Referent
from rapport.sim.notes import change_note
from rapport.tools.dashboard.journal import Exchange, Feelings
from rapport.tools.event_words import addressee_words, study_note

Tone = Literal["plain", "faint", "person", "robot", "good", "bad", "wizard"]

_LONGEST = 500  # characters
_REAL_TIME = 1e9  # s: a simulated clock never gets this far
_MOST_SENSES = 3
_MOST_EMOTIONS = 4
_NOTABLE = 0.25  # intensity
_DECISIVE = 1.1  # the ratio from which an axis is said to tell two things apart
_WHO = {ROBOT: "itself", PERSON: "the person"}


@dataclass(frozen=True)
class Note:
    """A labelled paragraph."""

    label: str
    text: str
    tone: Tone = "plain"


def plain(text: str) -> str:
    """One line of bounded length, without control characters."""
    line = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text[:_LONGEST])
    return f"{line}…" if len(text) > _LONGEST else line


def clock(stamp: float) -> str:
    if stamp >= _REAL_TIME:
        return time.strftime("%H:%M:%S", time.localtime(stamp))
    return "{}:{:02}".format(*divmod(int(stamp), 60))


def name_of(referent: Referent) -> str:
    if referent.kind == "spot":
        return "({:.1f}, {:.1f})".format(*referent.position)
    return referent.id or referent.label


def task_words(task: Task) -> str:
    thing, target = (name_of(each) if each else "" for each in (task.object, task.target))
    amount = "" if task.amount is None else f"{task.amount:.1f}"
    link = task.relation or ("→" if target else "")
    return _joined(task.skill, thing, task.state, task.direction, amount, link, target)


def event_note(event: Event) -> Note | None:
    """A line of the conversation, or None for an event that other panels show."""
    match event.event:
        case "heard" if is_wizards(event.utterance_id):
            return Note("Wizard", event.text, "wizard")
        case "wizard" | "withheld" | "trial":
            return Note("", study_note(event), "wizard")
        case "wizard_refused":
            return Note("", study_note(event), "bad")
        case "heard":
            return Note((event.about or PERSON).replace("_", " ").title(), event.text, "person")
        case "addressed" if event.text:
            who = (event.about or PERSON).replace("_", " ").title()
            return Note(who, f"({event.text}) {addressee_words(event)}", "faint")
        case "addressed":
            return Note("", addressee_words(event), "faint")
        case "departed":
            return Note("", f"{event.about.replace('_', ' ')} has left", "faint")
        case "said":
            return Note("Robot", event.text, "bad" if event.kind == "refusal" else "robot")
        case "did":
            return Note("", _deed(event), "good")
        case "felt" if event.values and event.values[0].value >= _NOTABLE:
            return Note("", f"feels {_emotion(event.name, event.about)}", "faint")
        case "changed":
            return Note("", change_note(event), "faint")
        case "hurt":
            return Note("", f"hurt by {event.object or 'something'}", "bad")
        case "alert":
            return Note("", f"call for help: {event.text}", "bad")
        case "problem":
            return Note("", f"{event.source}: {event.text}", "bad")
        case "overheard" | "stopped" | "fled" | "inspected" | "ready":
            return Note("", _joined(event.event, event.object, event.text), "faint")
    return None


def concerns_wizard(event: Event) -> bool:
    """Only these nodes' problems can come of a line or a gesture of the wizard's."""
    failed = event.event == "problem" and event.source in ("voice", "gesture")
    return failed or event.event in (WIZARD, "wizard_refused", "withheld")


def act_words(oversight: Oversight) -> list[str]:
    """The act that waits: what it would do, what it would say, and why."""
    parts = {
        "Do": ", then ".join(map(task_words, oversight.plan)),
        "Say": " ".join(line.text for line in oversight.lines),
        "After": oversight.cause,
    }
    return [plain(f"{name}:  {text}") for name, text in parts.items() if text]


def parse_rows(clause: Clause) -> list[tuple[str, str, str, str]]:
    """Each part of a clause: its role, its words, what it was taken for, and its senses."""
    correction = "(a correction)" if clause.correction else ""
    manner = _joined(clause.state, clause.direction, clause.name, correction)
    taken = _joined("not" if clause.negated else "", clause.act, clause.topic, manner)
    rows: list[tuple[str, str, str, str]] = [
        (clause.kind, clause.verb.word or clause.text, taken, _senses(clause.verb))
    ]
    for role, phrase in (("object", clause.object), (clause.relation or "target", clause.target)):
        if phrase:
            meant = ", ".join(map(name_of, phrase.chosen)) or "nothing known"
            if phrase.fit == "ambiguous" and phrase.rivals:
                meant = " or ".join(map(name_of, phrase.rivals))
            rows.append((role, phrase.text, meant, _senses(phrase.noun)))
            for each in phrase.predicates:
                concept = _joined("not" if each.negated else "", each.concept)
                rows.append(("  quality", each.word, concept, _senses(each)))
            for place in phrase.locations:
                said = _joined("not" if place.negated else "", place.relation, place.text)
                rows.append(("  place", said, ", ".join(map(name_of, place.landmarks)), ""))
    return rows


def choice_words(reference: Reference) -> str:
    """Why the best candidate won: the axes on which it beat the next."""
    if reference.fit == "none" or not reference.best:
        return "Nothing that it knows fits."
    if reference.fit == "ambiguous":
        return f"Too close to call. {reference.question}"
    verb = "Knows only something similar:" if reference.fit == "substitute" else "Chose"
    opening = f"{verb} {', '.join(map(name_of, reference.chosen))}"
    if not reference.candidates:
        known = reference.determiner == "pronoun" and reference.best.kind == "object"
        return f"{opening}, from the conversation alone." if known else f"{opening}."
    chosen = {each.id for each in reference.chosen}
    best = next((c for c in reference.candidates if c.referent.id in chosen), None)
    rival = next((c for c in reference.candidates if c.referent.id not in chosen), None)
    if not (best and rival):
        return f"{opening}; nothing else fits."
    reasons = " and ".join(_advantages(best, rival)[:2]) or "a small margin"
    return f"{opening} over {name_of(rival.referent)} by {reasons}."


def _advantages(best: Candidate, rival: Candidate) -> list[str]:
    theirs = {axis.name: axis.value for axis in rival.axes}
    gains = []
    for axis in best.axes:
        other = theirs.get(axis.name, 1.0)
        gain = axis.weight * math.log(max(axis.value, 1e-6) / max(other, 1e-6))
        if gain >= math.log(_DECISIVE):
            gains.append((gain, f"{axis.name} ({axis.value:.2f} against {other:.2f})"))
    return [words for _, words in sorted(gains, reverse=True)]


def reasons(exchange: Exchange) -> list[Note]:
    """The replies, and the attitudes, emotions and relationship behind them."""
    exchange = exchange.answers or exchange
    notes = [Note("Heard", exchange.text, "person")]
    for event in exchange.events:
        if event.event == "heard":
            notes.append(Note("Heard", event.text, "person"))
        elif event.event == "did":
            notes.append(Note("Did", _deed(event).removeprefix("did: "), "good"))
        elif event.kind == "refusal":
            notes.append(Note("Refused", event.text, "bad"))
        else:
            notes.append(Note("Said", event.text, "robot"))
    feelings, affect = exchange.feelings, exchange.feelings.affect
    if not affect.enabled:
        return notes
    by_origin: dict[str, list[str]] = {}
    for thing in exchange.things:
        for attitude in affect.attitudes_to(thing.id, thing.states):
            origin = _origin_words(attitude, feelings)
            by_origin.setdefault(origin, []).append(_attitude_words(attitude))
    for origin, attitudes in by_origin.items():
        notes.append(Note("Attitude", " and ".join(dict.fromkeys(attitudes)) + origin))
    ids = {thing.id for thing in exchange.things}
    felt = [e for e in affect.emotions if ids & {e.about, e.cause.object}][:_MOST_EMOTIONS]
    for cause in dict.fromkeys(cause_words(emotion.cause) for emotion in felt):
        alike = (_felt(each) for each in felt if cause_words(each.cause) == cause)
        notes.append(Note("Emotion", f"{', '.join(alike)}; after {cause}"))
    speaker = (exchange.statement and exchange.statement.utterance.speaker_id) or PERSON
    standing = affect.relationship(speaker)
    towards = f"liking {standing.liking:+.2f} and trust {standing.trust:.2f} for {_who(speaker)}"
    return [*notes, Note("Mood", f"{affect.mood.octant}; {towards}", "faint")]


def _attitude_words(attitude: Attitude) -> str:
    subject = attitude.name if attitude.kind == "object" else f"anything {attitude.name}"
    return f"{'likes' if attitude.value > 0 else 'dislikes'} {subject} ({attitude.value:+.2f})"


def _origin_words(attitude: Attitude, feelings: Feelings) -> str:
    origin = feelings.origins.get((attitude.kind, attitude.name))
    cause = cause_words(origin.incident) if origin and origin.incident else attitude.cause
    when = f", at {clock(origin.stamp)}" if origin else ""
    return f"; after {cause}{when}" if cause else ""


def cause_words(cause: Incident) -> str:
    thing = _joined(cause.object, f"({', '.join(cause.states)})" if cause.states else "")
    patient = f"({_who(cause.patient)})" if cause.patient not in ("", ROBOT) else ""
    link = "from" if cause.kind == "harm" else "of" if cause.kind == "sight" else "with"
    words = _joined(cause.kind.replace("_", " "), patient, thing and f"{link} {thing}")
    return f"{words}, by {_who(cause.agent)}" if cause.agent else words


def _felt(emotion: Emotion) -> str:
    at = f" at {_who(emotion.about)}" if emotion.about not in (ROBOT, emotion.cause.object) else ""
    return f"{emotion.name.replace('_', ' ')} {emotion.intensity:.2f}{at}"


def _emotion(name: str, about: str) -> str:
    return _joined(name.replace("_", " "), f"({_who(about)})" if about not in ("", ROBOT) else "")


def _deed(event: Event) -> str:
    return _joined("did:", event.act, event.object, event.target and f"→ {event.target}")


def _senses(meaning: Meaning) -> str:
    more = len(meaning.senses) - _MOST_SENSES
    return _joined(*meaning.senses[:_MOST_SENSES], f"+{more}" if more > 0 else "")


def _who(name: str) -> str:
    return _WHO.get(name, name)


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))
