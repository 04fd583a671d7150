"""Words that are neither orders nor about the room: topics, follow-ups, and what people tell."""

import re
from collections.abc import Callable
from dataclasses import replace

from rapport.core.character import Character, in_language
from rapport.core.names import is_nameless
from rapport.core.speech import Utterance
from rapport.core.statements import LISTED, Clause, Statement, lacks_answer
from rapport.grounding.disclosing import with_disclosures, with_recollections
from rapport.grounding.timed_routines import TimedRoutines
from rapport.grounding.topics import TopicReader
from rapport.language.follow_ups import Rewording, with_last_subject, with_new_subject
from rapport.language.wording import Words
from rapport.world.memory import Memory

Reader = Callable[[Utterance], Statement]

_FOLLOWS_WITHIN = 120.0  # s
# Seconds of silence after which someone who has been out of sight may be someone else.
_NEW_VISIT, _NEW_VISIT_AT_A_GREETING = 180.0, 30.0
_LEAST_HEARD = 0.5
_LONG_NUMBER = re.compile(r"\d(?:\W?\d){4}")  # of a telephone or a card


class Talk:
    """Reads a statement in the light of the character, the last turn and who is speaking."""

    def __init__(self, character: Character, memory: Memory) -> None:
        self.topics = TopicReader(character)
        self._timed_routines = TimedRoutines(character.routines)
        self._own = {each.topic: each for each in character.answers}
        self._memory, self._visitors = memory, character.visitors
        self._parted = ""  # who has just said goodbye
        self._last: tuple[Clause, Statement] | None = None  # question, and where it stood
        self._spoke_at: dict[str, float] = {}  # of those without a name

    def see_off(self, now: float) -> None:
        """Call it before a speaker is chosen. With no camera, only this tells visitors apart."""
        people, parted, self._parted = self._memory.people, self._parted, ""
        for track in [each for each in people.tracks if self._visitors and not each.sightings]:
            if track.id == parted or abs(now - track.known_at) > _NEW_VISIT:
                people.dismiss(track)

    def read(self, statement: Statement, read: Reader, asked: bool = False) -> Statement:
        """With its topic. `read` grounds other words in the same context."""
        if statement.problem:
            return statement
        self._end_stale_visit(statement)
        if routine := self._timed_routines.read(statement, read):
            return routine
        as_said = self.topics.read(statement, asked)
        return self._followed_up(as_said, read) or as_said

    def take_in(self, statement: Statement, now: float) -> tuple[Statement, bool]:
        """For words that were said to the robot. True if its memory has changed."""
        if statement.problem:
            return statement, False
        memory, utterance = self._memory, statement.utterance
        before = memory.biographies.told.get(utterance.speaker_id)
        listed = {each.name for each in statement.clauses if each.topic == LISTED}
        if "forget_me" in listed:
            memory.biographies.forget(utterance.speaker_id)
        elif listed.isdisjoint((*self._own, "bad_news")):
            if utterance.confidence >= _LEAST_HEARD:
                statement = with_disclosures(statement, memory.biographies)
            statement = with_recollections(statement, memory.biographies)
        missed = [each.text for each in statement.clauses if _is_worth_listing(each, utterance)]
        for question in missed:
            memory.unanswered.add(question)
        self._note_turn(statement, now)
        told = before != memory.biographies.told.get(utterance.speaker_id)
        return statement, told or bool(missed)

    def on_left(self, person: str) -> None:
        """The next one without a name may get the same id, and must inherit nothing."""
        if is_nameless(person):
            self._memory.biographies.forget(person)
            self._spoke_at.pop(person, None)
        if self._last and self._last[1].utterance.speaker_id == person:
            self._last = None

    def _note_turn(self, statement: Statement, now: float) -> None:
        person, clauses = statement.utterance.speaker_id, statement.clauses
        if is_nameless(person):
            self._spoke_at[person] = now
        questions = [each for each in clauses if each.kind == "question"]
        if any(each.topic == "farewell" for each in clauses):
            self.on_left(person)
            self._parted = person
        elif questions and questions[-1].name not in ("repeat", "volume", "pace"):
            self._last = questions[-1], statement
        elif not questions and any(each.kind != "social" for each in clauses):
            self._last = None

    def _end_stale_visit(self, statement: Statement) -> None:
        greets = any(each.topic == "greeting" for each in statement.clauses)
        for person, spoke_at in list(self._spoke_at.items()):
            track = self._memory.people.find(person)
            watched = track and track.sightings and all(e < spoke_at for _, e in track.lost_spans)
            patience = _NEW_VISIT_AT_A_GREETING if greets else _NEW_VISIT
            if not track or (not watched and abs(statement.stamp - spoke_at) > patience):
                self.on_left(person)

    def _followed_up(self, statement: Statement, read: Reader) -> Statement | None:
        """None if the words stand by themselves."""
        utterance = statement.utterance
        if self._last is None or abs(statement.stamp - self._last[1].stamp) > _FOLLOWS_WITHIN:
            return None
        question, earlier = self._last
        said = [each for each in statement.clauses if each.kind != "social"]
        if earlier.utterance.language != utterance.language or any(map(_is_settled, said)):
            return None
        own = self._own.get(question.name) if question.topic == LISTED else None
        text, language = utterance.text, utterance.language
        rewordings = with_new_subject(text, question.text, language)
        # The memory's own answers leave their subject in the context, and a pointing outranks both.
        if not rewordings and (own or lacks_answer(question)) and self._may_refer_back(statement):
            answer = next(iter(in_language(own.say, language)), "") if own else ""
            rewordings = with_last_subject(text, question.text, answer, language)
        readings = [self._reading(each, question, utterance, read) for each in rewordings]
        if not (clauses := [each for each in readings if each]):
            return None
        return replace(statement, clauses=(max(clauses, key=_sureness),))

    def _may_refer_back(self, statement: Statement) -> bool:
        """Not the "it" of "what time is it"."""
        shipped = any(c.topic == LISTED and c.name not in self._own for c in statement.clauses)
        asks = any(each.kind == "question" for each in statement.clauses) or not statement.clauses
        return asks and not shipped and not self._memory.pointings_for(statement.utterance)

    def _reading(
        self, rewording: Rewording, last: Clause, utterance: Utterance, read: Reader
    ) -> Clause | None:
        reworded = replace(utterance, text=rewording.text, words=(), alternatives=())
        clauses = self.topics.read(read(reworded)).clauses
        said = [each for each in clauses if each.kind != "social"]
        if len(said) != 1 or said[0].kind != "question":
            return None
        if rewording.partial and said[0].topic == LISTED and said[0].name == last.name:
            return None  # "the toilet shop", made of "the gift shop"
        return replace(said[0], text=rewording.text)


def _is_settled(clause: Clause) -> bool:
    return clause.kind == "order" and bool(clause.act)


def _sureness(question: Clause) -> float:
    if question.topic == LISTED:
        return max((each.value for each in question.verb.scores), default=0.0)
    return -1.0 if lacks_answer(question) else 1.0


def _is_worth_listing(clause: Clause, utterance: Utterance) -> bool:
    """Nothing that is about the asker's own affairs is stored."""
    if not lacks_answer(clause) or utterance.confidence < _LEAST_HEARD:
        return False
    words = Words(clause.text, utterance.language)
    private = any(words.tagged(at).has("mine") for at in range(len(words)))
    return len(clause.text.split()) > 1 and not (private or _LONG_NUMBER.search(clause.text))
