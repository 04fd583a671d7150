"""Judges whether words were said to the robot."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from rapport.core.speech import SpokenLine
from rapport.core.statements import Clause, Meaning, Score, Statement
from rapport.core.timing import is_timed
from rapport.grounding.gaze_targets import Matter, shares_of_gaze
from rapport.grounding.settings import AddresseeWords, load_addressee_settings
from rapport.grounding.vocatives import call_in, has_phrase
from rapport.world.memory import Memory
from rapport.world.tracks import PersonTrack

_SILENT = 0.5  # a cue that says nothing
_WORDS = {"other": 0.0, "about": 0.25}
_COMPANY = 120.0  # s for which someone out of view is still taken to be listening
_SIDE_TALK = 10.0  # s
_SHORT_ANSWER = 3  # words
_FAR = 3.5, 7.0  # m: from where distance counts, and where it counts in full
_FOR_THE_LIKELIEST = 0.7  # with no bearing, the share of whoever faces the robot best


@dataclass(frozen=True)
class Verdict:
    """`values` are the score, named "score", and then its cues."""

    kind: Literal["robot", "doubtful", "aside"]
    values: tuple[Score, ...] = ()


class AddresseeJudge:
    """Scores each utterance. `name` is the robot's; set `waiting` while it awaits an answer."""

    def __init__(self, name: str, memory: Memory) -> None:
        self.settings = load_addressee_settings()
        self.waiting = False
        self._name, self._memory = name, memory
        self._partner: PersonTrack | None = None  # whom it last talked with
        self._talked_at = self._asked_at = -math.inf
        self._aside: tuple[PersonTrack | None, float] = None, -math.inf

    def on_spoken(self, spoken: SpokenLine) -> None:
        """The robot has begun a line."""
        line = spoken.line
        self._partner = self._memory.people.find(line.addressee_id) or self._partner
        self._talked_at = spoken.end
        asks = line.kind == "question" or line.text.rstrip().endswith("?")
        self._asked_at = spoken.end if asks else -math.inf

    def note(self, verdict: Verdict, speaker: PersonTrack, now: float) -> None:
        if verdict.kind == "aside":
            self._aside = speaker, now
        else:
            self._partner, self._talked_at = speaker, now
            self._aside, self._asked_at = (None, -math.inf), -math.inf

    def judge(self, text: str, statement: Statement, speaker: PersonTrack, placed: bool) -> Verdict:
        """`text` still has the robot's name. `placed` is that the voice had a bearing."""
        settings, utterance, people = self.settings, statement.utterance, self._memory.people
        words = settings.words_of(utterance.language)
        call = call_in(text, self._name, people.names, words)
        seen = [t for t in people.present if t.face_during(utterance.stamp, utterance.end)]
        face, listener = self._gaze(speaker, statement, words)
        if not placed and len(seen) > 1:  # any of them may have spoken
            gazes = [self._gaze(each, statement, words) for each in seen]
            share = _FOR_THE_LIKELIEST
            face, listener = (
                share * best + (1 - share) * worst
                for best, worst in zip(max(gazes), min(gazes), strict=True)
            )
        cues = {
            "name": 1.0 if call == "robot" else _SILENT,
            "words": _WORDS.get(call, _SILENT),
            "face": face,
            "listener": listener,
            "question": self._question(statement, speaker),
            "exchange": self._exchange(speaker, utterance.stamp),
            "alone": 1.0 if seen and not self._others(speaker) else _SILENT,
            "distance": self._nearness(speaker) if speaker in seen else _SILENT,
            "voice": 0.25 if placed and seen and speaker not in seen else _SILENT,
        }
        weights = settings.weights.model_dump()
        odds = settings.prior + sum(weights[name] * (2 * cue - 1) for name, cue in cues.items())
        score = (1 + math.tanh(odds / 2)) / 2
        axes = (Score(name, round(cue, 3), weights[name]) for name, cue in cues.items())
        values = Score("score", round(score, 3)), *axes
        if score >= settings.sure:
            return Verdict("robot", values)
        # "I didn't understand" is not worth the risk of butting in.
        worth_asking = score >= settings.aside and bool(statement.clauses)
        return Verdict("doubtful" if worth_asking else "aside", values)

    def _others(self, speaker: PersonTrack) -> list[PersonTrack]:
        people = self._memory.people
        return [
            each
            for each in people.present
            if people.are_apart(speaker, each) and not each.has_left(people.latest)
            if each.position and people.latest - each.known_at < _COMPANY
        ]

    def _gaze(
        self, speaker: PersonTrack, statement: Statement, words: AddresseeWords
    ) -> tuple[float, float]:
        """The cues `face` and `listener`."""
        utterance = statement.utterance
        if (face := speaker.face_during(utterance.stamp, utterance.end)) is None:
            return _SILENT, _SILENT
        meant = [r for c in statement.clauses for r in (c.object, c.target) if r and r.text]
        things = [each for r in meant for each in (*r.chosen, *r.rivals) if each.kind != "person"]
        rays = self._memory.pointings_for(replace(utterance, speaker_id=speaker.id))
        matter = Matter(
            [each.position for each in things],
            [p.direction for p in rays if p.start <= utterance.end and p.end > utterance.stamp - 1],
            any(r.fit != "sure" for r in meant) and any(c.act for c in statement.clauses),
            any(c.act == "follow" for c in statement.clauses)
            or has_phrase(utterance.text, words.this_way),
        )
        others = [each.position for each in self._others(speaker) if each.position]
        ours, theirs = shares_of_gaze(face, others, matter)
        return ours, _SILENT * (1 - theirs)

    def _question(self, statement: Statement, speaker: PersonTrack) -> float:
        utterance = statement.utterance
        if not (self.waiting or abs(utterance.stamp - self._asked_at) < self.settings.exchange):
            return _SILENT
        short = len(utterance.text.split()) <= _SHORT_ANSWER
        orders = any(each.kind == "order" for each in statement.clauses)
        if not (any(map(_answers, statement.clauses)) or (short and not orders)):
            return 0.6
        return 1.0 if self._partner in (speaker, None) else 0.7

    def _exchange(self, speaker: PersonTrack, now: float) -> float:
        who, when = self._aside
        if who is speaker and abs(now - when) < _SIDE_TALK:
            return 0.0
        running = speaker is self._partner and abs(now - self._talked_at) < self.settings.exchange
        return 1.0 if running else _SILENT

    def _nearness(self, speaker: PersonTrack) -> float:
        robot, (near, far) = self._memory.robot, _FAR
        gap = speaker.distance_from(robot)
        return _SILENT * min(max((far - gap) / (far - near), 0.0), 1.0)


def doubted(statement: Statement) -> Statement:
    """So that nothing in it moves the robot before the speaker has been asked."""
    clauses = tuple(map(_doubted, statement.clauses))
    if is_timed(clauses):  # orders for later keep their topic
        clauses += (Clause("condition", topic="unsure"),)
    utterance = statement.utterance
    if any(c.topic == "yes" or (c.kind == "fragment" and c.amount is not None) for c in clauses):
        utterance = replace(utterance, confidence=0.0)  # it would settle an open question
    return replace(statement, utterance=utterance, clauses=clauses)


def _doubted(clause: Clause) -> Clause:
    if clause.kind == "question" and not clause.verb.concept:  # a topic's verb has a concept
        return replace(clause, verb=Meaning())  # it is answered from memory, with no drive to look
    moves = clause.kind in ("order", "fragment") and not clause.negated and clause.act != "stop"
    return replace(clause, topic=clause.topic or "unsure") if moves else clause


def _answers(clause: Clause) -> bool:
    return clause.kind == "fragment" or clause.topic in ("yes", "no", "never_mind", "introduction")
