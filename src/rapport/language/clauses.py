"""Finds the clauses in an utterance's tokens. Each kind has its own reader."""

from dataclasses import replace
from itertools import pairwise

from rapport.core.statements import Meaning
from rapport.language.assertions import (
    read_naming,
    read_predication,
    read_question,
    read_yes_no_question,
    statement_of,
)
from rapport.language.counting import read_survey
from rapport.language.messages import read_saying
from rapport.language.motions import read_measured_motion
from rapport.language.nominals import starts_phrase
from rapport.language.orders import read_order
from rapport.language.performances import read_performance
from rapport.language.phrases import read_phrase
from rapport.language.room_questions import read_room_question
from rapport.language.setting import read_need, with_setting
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.tokens import Token, is_stop_at
from rapport.language.waiting import read_waiting

# Each reads one family of clauses by its own words, and else leaves the cursor where it is.
_READERS = (read_survey, read_waiting, read_room_question, read_performance)


class ClauseReader:
    """Reads whatever clauses it can find. Which of them count is settled afterwards."""

    def __init__(self, cursor: Cursor, text: str) -> None:
        self.cursor = cursor
        self.text = text
        self.clauses: list[Parsed] = []
        self._forget_lead_in()

    def _forget_lead_in(self) -> None:
        self.negated = self.correction = self.requested = self.garbled = False
        self.pronouns: list[Phrase] = []

    def read(self) -> list[Parsed]:
        cursor = self.cursor
        while not cursor.done:
            start, first = cursor.at, cursor.peek()
            if clause := self._read_clause():
                clause.start, clause.end = first.start, cursor.offset
                clause.span = range(start, min(cursor.at, len(cursor.tokens)))
                self._add(clause)
            elif cursor.at == start:
                self._pass_over(cursor.take())
        return with_setting(self.clauses, cursor)

    def _pass_over(self, token: Token) -> None:
        if token.has("end"):
            self._forget_lead_in()
        self.garbled = not token.tags or (self.garbled and not token.has("comma", "and"))
        self.negated |= token.has("not")
        self.requested |= token.has("request")
        self.correction |= token.has("correction")

    def _add(self, clause: Parsed) -> None:
        self.clauses.append(clause)
        if clause.kind == "social":
            self.correction |= clause.topic == "no"
            return
        clause.correction |= self.correction and clause.kind in ("order", "fragment")
        clause.negated |= self.negated and clause.act == "stop"
        self._forget_lead_in()

    def _is_lone_no(self) -> bool:
        """ "Please don't", and the end of "take it. Actually, don't"."""
        cursor = self.cursor
        opens = cursor.peek(-1).has("end", "comma", "and", "please", "correction", "social")
        alone = cursor.peek(cursor.past(1, "please", "address")).has("end", "comma")
        return cursor.peek().has("not") and opens and alone

    def _read_clause(self) -> Parsed | None:
        cursor, token = self.cursor, self.cursor.peek()
        if clause := read_saying(cursor, self.text, self._has_someone()):
            return clause
        for read in _READERS:
            if clause := read(cursor, self.text):
                return clause
        if is_stop_at(cursor.tokens, cursor.at) and self._may_stop():
            return self._read_stop()
        if not token.has("request") and (motion := read_measured_motion(cursor)):
            return motion
        if token.has("idiom"):
            cursor.take()
            return statement_of(Phrase(), "other")
        if self._is_lone_no():
            cursor.take()
            return Parsed("social", topic="no")
        if token.has("social") and not self._is_detail(token):
            if token.has("urging") and (cursor.is_verb(1, True) or not cursor.peek(1).tags):
                return None  # "help me find it"
            if token.has("not") and cursor.is_verb(cursor.past(1, "pronoun", "person"), True):
                return None
            return Parsed("social", topic=cursor.take().value("social"))
        if token.has("request") and (not token.has("question") or cursor.is_verb(1, opening=True)):
            return None
        if token.has("filler") and cursor.is_verb(cursor.past(1, "comma"), opening=True):
            return None  # "first take the cup"
        if token.has("wish"):
            return self._read_wish()
        if token.has("third") and cursor.peek(1).has("copula") and self._is_placed(2):
            cursor.take()
            return read_predication(
                cursor, self.text, Phrase(token.start, token.end, person="other")
            )
        if token.has("third") and cursor.peek(1).has("needs"):
            return read_need(cursor, Phrase(token.start, cursor.take().end, person="other"))
        if token.has("needs") and self.clauses and (last := self.clauses[-1]).kind == "statement":
            again = Phrase(token.start, token.start, person="other")  # "... and needs a fork"
            return read_need(cursor, again) if last.object and last.object.is_someone else None
        if token.has("want", "subject"):
            return self._read_about_speaker()
        if token.has("relative") and token.has("question") and self._is_mid_sentence():
            while not cursor.done and not cursor.peek().has("end", "comma", "request", "please"):
                cursor.take()
            return None
        if token.has("question") and not (token.has("exists") and "?" not in self.text):
            return read_question(cursor)
        if token.has("exists"):
            cursor.take()
            return statement_of(read_phrase(cursor), "exists")
        if self._is_naming():
            return read_naming(cursor, self.text)
        if self._read_leading_pronoun():
            return None
        asked = self.requested and not token.tags and cursor.lexicon.verb(token.word).senses
        if (asked or cursor.is_verb(opening=True)) and not self._is_vocative():
            return read_order(cursor, self.pronouns)
        inverted = not (self.clauses or cursor.peek(-1).has("person"))
        if token.has("copula") and starts_phrase(cursor, 1) and inverted:
            return read_yes_no_question(cursor)
        if token.has("and", "comma", "end", "please", "address", "correction", "copula", "not"):
            return None
        if self._is_vocative() or token.value("person") == "self":
            cursor.take()
            return None
        return self._read_description()

    def _has_someone(self) -> bool:
        """Whether an earlier clause gives "say hello" someone to say it to, or a place for them."""
        for clause in (each for each in self.clauses if each.kind != "question"):
            phrases = [each for each in (clause.object, clause.target) if each]
            if any(each.human or (clause.act in ("go", "") and each.nouns) for each in phrases):
                return True
        return False

    def _is_placed(self, ahead: int) -> bool:
        return self.cursor.peek(self.cursor.past(ahead, "aside")).has("relation")

    def _is_naming(self) -> bool:
        """ "Call the police" gives no name, where "call this Rex" does."""
        verb, first, second, third = (self.cursor.peek(ahead) for ahead in range(4))
        if not (verb.has("naming") and first.has("determiner", "pronoun") and second.word):
            return False
        article = first.value("determiner") in ("definite", "indefinite")
        return third.word.isalpha() or first.has("pronoun") or not article

    def _may_stop(self) -> bool:
        """Not in "the bus will stop", nor the "para" that means "for"."""
        cursor = self.cursor
        opens = cursor.peek(-1).has("end", "comma", "and", "social", "please", "address", "request")
        if cursor.peek().has("homonym"):
            return opens
        return not (self.garbled and cursor.at > 1)

    def _is_mid_sentence(self) -> bool:
        joined = not self.cursor.peek(-1).has("end", "comma", "and", "social")
        return joined and bool(self.clauses) and self.clauses[-1].kind == "statement"

    def _is_detail(self, token: Token) -> bool:
        """ "Great" praises, but not in "great big box"."""
        after = self.cursor.peek(1)
        adjective = token.value("social") == "praise" and " " not in token.word
        return adjective and not after.tags and not self.cursor.is_verb(1, opening=True)

    def _is_vocative(self) -> bool:
        """A word before an order's own start is taken for the robot's name."""
        cursor, token = self.cursor, self.cursor.peek()
        if token.tags or cursor.in_scene(token) or cursor.lexicon.verb(token.word).concept:
            return False
        if cursor.lexicon.adjective(token.word).concept:
            return False
        ahead = cursor.past(1, "comma", "please")
        acts = cursor.is_verb(ahead, True) and cursor.lexicon.verb(cursor.peek(ahead).word).concept
        return bool(acts) or cursor.peek(ahead).has("request")

    def _read_stop(self) -> Parsed:
        cursor = self.cursor
        verb = Meaning(cursor.take().word, concept="stop")
        while not cursor.done and not cursor.peek().has("and", "comma", "end", "social", "stop"):
            if cursor.is_verb() and cursor.lexicon.is_command_form(cursor.peek().word):
                break
            cursor.take()
        cursor.skip("stop")
        return Parsed("order", act="stop", verb=verb)

    def _read_leading_pronoun(self) -> bool:
        """Romance languages put "me" and "it" before the verb."""
        cursor, token = self.cursor, self.cursor.peek()
        if token.word not in cursor.lexicon.grammar.clitics or not token.has("pronoun", "person"):
            return False
        ahead = cursor.past(1, "pronoun", "person", "request")
        verb = cursor.peek(ahead)
        if verb.tags or not cursor.lexicon.verb(verb.word).concept:
            return False
        if token.has("determiner") and ahead == 1 and cursor.lexicon.is_physical(verb.word):
            return False
        person = token.value("person")
        determiner = None if person else "pronoun"
        self.pronouns.append(Phrase(token.start, token.end, determiner, person=person))  # type: ignore[arg-type]
        cursor.take()
        return True

    def _read_wish(self) -> Parsed | None:
        cursor = self.cursor
        token = cursor.take()
        if cursor.is_verb(opening=True):
            return self._read_own_plan()
        cursor.skip("of")
        wanted = read_phrase(cursor)
        if wanted.empty:
            return None
        if wanted.person:  # "I need you in the kitchen"
            return statement_of(wanted.links[0].landmark if wanted.links else wanted, "other")
        verb = Meaning(token.word, concept="bring")
        clause = Parsed("order", act="bring", verb=verb, object=wanted, relation="to", wished=True)
        clause.target = Phrase(person="speaker")
        return clause

    def _read_own_plan(self) -> Parsed:
        """What the speaker means to do is no order, but "I need to find my keys" invites help."""
        plan = read_order(self.cursor, [])
        if plan.act == "find":
            plan.wished, plan.planned, plan.topic = True, True, "unsure"
            return plan
        remark = statement_of(plan.object or plan.target or Phrase(), "other")
        remark.planned, remark.splits = True, []
        return remark

    def _read_about_speaker(self) -> Parsed | None:
        cursor = self.cursor
        if cursor.take().has("want") and cursor.is_verb(opening=True):
            return self._read_own_plan()
        if cursor.peek().has("social", "request", "correction") or cursor.done:
            return None
        cursor.skip("copula", "aside", "not", "request")
        if not cursor.peek().tags:
            cursor.take()
        return statement_of(Phrase() if cursor.is_verb() else read_phrase(cursor), "other")

    def _read_description(self) -> Parsed | None:
        """A statement about a thing, or a bare description or place."""
        cursor = self.cursor
        start = cursor.at
        phrase = read_phrase(cursor, statement=True)
        if cursor.at == start or phrase.empty:
            return None
        if cursor.peek().has("copula"):
            return read_predication(cursor, self.text, phrase)
        if cursor.peek().has("needs") and phrase.human:
            return read_need(cursor, phrase)
        if phrase.human and self._does_something(start):
            return statement_of(Phrase(), "other")
        if self.garbled or phrase.person or not self._is_readable(phrase):
            self.garbled = not phrase.person
            return None
        if cursor.peek().has("correction"):
            self.correction = cursor.take().has("correction")
        if self.negated:
            phrase = Phrase(phrase.start, phrase.end, generic=True, unlike=[phrase])
            self.correction = True
        if phrase.spot:
            return Parsed("fragment", target=phrase, relation="to")
        if phrase.links and replace(phrase, links=[]).empty:
            link, *rest = phrase.links
            link.landmark.links += rest
            return Parsed("fragment", target=link.landmark, relation=link.relation)
        return Parsed("fragment", object=phrase)

    def _does_something(self, start: int) -> bool:
        """Whether a verb follows the person here, as in "someone moved my keys"."""
        lexicon = self.cursor.lexicon
        said = self.cursor.tokens[start + 1 : self.cursor.at + 2]
        return any(
            lexicon.verb(verb.word).senses and not lexicon.is_command_form(verb.word)
            for verb, after in pairwise(said)
            if not verb.tags and after.has("determiner", "pronoun", "person")
        )

    def _is_readable(self, phrase: Phrase) -> bool:
        cursor, words = self.cursor, [noun.word for noun in phrase.nouns]
        known = [cursor.in_scene(Token(word)) or cursor.lexicon.is_physical(word) for word in words]
        known += [bool(each.meaning.concept or phrase.determiner) for each in phrase.qualities]
        known += [True] * (len(phrase.places) + len(phrase.facings))
        if not known:
            return all(self._is_readable(link.landmark) for link in phrase.links[:1])
        return 2 * sum(known) >= len(known)
