"""An utterance as clauses. No tagger is used: the lexicon and the scene choose among readings."""

from collections.abc import Collection
from dataclasses import replace

from rapport.core.statements import Meaning
from rapport.language.accounting import note_reservations
from rapport.language.discourse import Discourse
from rapport.language.force import with_force
from rapport.language.introductions import Introductions
from rapport.language.lexicon import Lexicon
from rapport.language.motions import read_measured_motion
from rapport.language.orders import read_order
from rapport.language.phrases import read_links, read_phrase, starts_phrase
from rapport.language.reading import Reader
from rapport.language.stretches import Stretches
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.tokens import Token, is_stop_at

_MAX_CLAUSES = 24
_BARE_QUESTIONS = ("holding", "abilities", "own_name")


class Parser:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._reader = Reader(lexicon)
        self._introductions = Introductions(lexicon)

    def parse(
        self, text: str, names: Collection[str], people: Collection[str] = ()
    ) -> list[Parsed]:
        """`names` are the types and names of known things, and each word of them. `people` are
        the ids of people whose names are known."""
        if own := self._introductions.find(text, people):
            # Blanks, not a cut, so that the other words keep their places.
            text = text[: own.start] + ".".ljust(own.end - own.start) + text[own.end :]
        cursor = Cursor(self._reader.read(text, names), self.lexicon, names)
        words = Stretches(cursor, text, people)
        found = with_force(_Clauses(cursor, text).read(), words)
        note_reservations(found, words)
        clauses = Discourse(text, self.lexicon.concepts).joined(found)
        if rest := clauses[_MAX_CLAUSES:]:
            clauses = [*clauses[: _MAX_CLAUSES - 1], _unread(rest, text)]
        if own:
            at = sum(clause.start < own.start for clause in clauses)
            clauses.insert(
                at, Parsed("social", own.start, own.end, topic="introduction", name=own.name)
            )
        return clauses


def _unread(clauses: list[Parsed], text: str) -> Parsed:
    start, end = clauses[0].start, clauses[-1].end
    return Parsed("order", start, end, topic="unread", name=text[start:end])


def _is_article(token: Token) -> bool:
    """ "Call the police" gives no name, where "call this Rex" does."""
    return token.value("determiner") in ("definite", "indefinite") and not token.has("pronoun")


class _Clauses:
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
        return self.clauses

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
        if is_stop_at(cursor.tokens, cursor.at) and self._may_stop():
            return self._read_stop()
        if not token.has("request") and (motion := read_measured_motion(cursor)):
            return motion
        if token.has("idiom"):
            cursor.take()
            return self._statement(Phrase(), "other")
        if self._is_lone_no():
            cursor.take()
            return Parsed("social", topic="no")
        if token.has("social") and not self._is_detail(token):
            if token.has("urging") and (cursor.is_verb(1, True) or not cursor.peek(1).tags):
                return None  # "help me find it"
            if token.has("not") and cursor.is_verb(cursor.past(1, "pronoun", "person"), True):
                return None
            return Parsed("social", topic=cursor.take().value("social"))
        if token.has("request") and not self._is_question(token):
            return None
        if token.has("filler") and cursor.is_verb(cursor.past(1, "comma"), opening=True):
            return None  # "first take the cup"
        if token.has("wish"):
            return self._read_wish()
        if token.has("want", "subject"):
            return self._read_about_speaker()
        if token.has("relative") and token.has("question") and self._is_mid_sentence():
            while not cursor.done and not cursor.peek().has("end", "comma", "request", "please"):
                cursor.take()
            return None
        if token.has("question") and not (token.has("exists") and "?" not in self.text):
            return self._read_question()
        if token.has("exists"):
            cursor.take()
            return self._statement(read_phrase(cursor), "exists")
        if (
            token.has("naming")
            and cursor.peek(1).has("determiner", "pronoun")
            and cursor.peek(2).word
            and (cursor.peek(3).word.isalpha() or not _is_article(cursor.peek(1)))
        ):
            return self._read_naming()
        if self._read_leading_pronoun():
            return None
        asked = self.requested and not token.tags and cursor.lexicon.verb(token.word).senses
        if (asked or cursor.is_verb(opening=True)) and not self._is_vocative():
            return read_order(cursor, self.pronouns)
        inverted = not (self.clauses or cursor.peek(-1).has("person"))
        if token.has("copula") and starts_phrase(cursor, 1) and inverted:
            return self._read_yes_no_question()
        if token.has("and", "comma", "end", "please", "address", "correction", "copula", "not"):
            return None
        if self._is_vocative() or token.value("person") == "self":
            cursor.take()
            return None
        return self._read_description()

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

    def _is_question(self, token: Token) -> bool:
        return token.has("question") and not self.cursor.is_verb(1, opening=True)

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
        verb = Meaning(token.word, concept="bring")
        clause = Parsed("order", act="bring", verb=verb, object=wanted, relation="to", wished=True)
        clause.target = Phrase(person="speaker")
        if wanted.person:  # "I need you in the kitchen"
            return self._statement(wanted.links[0].landmark if wanted.links else wanted, "other")
        return clause

    def _read_own_plan(self) -> Parsed:
        """What the speaker means to do is no order, but "I need to find my keys" invites help."""
        plan = read_order(self.cursor, [])
        if plan.act == "find":
            plan.wished, plan.topic = True, "unsure"
            return plan
        remark = self._statement(plan.object or plan.target or Phrase(), "other")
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
        if cursor.is_verb():
            return self._statement(Phrase(), "other")
        topic = read_phrase(cursor)
        return self._statement(topic, "other")

    def _read_question(self) -> Parsed:
        cursor = self.cursor
        clause = Parsed("question", act="ask", topic=cursor.take().value("question"))
        if clause.topic in _BARE_QUESTIONS:
            return clause
        while not cursor.done and not cursor.peek().has("end"):
            start = cursor.at
            if clause.object is None and self._is_asked_about():
                clause.object = read_phrase(cursor, statement=True)
            elif clause.object is not None and cursor.peek().has("relation"):
                read_links(cursor, clause.object)
            if cursor.peek().has("and", "comma") and cursor.is_verb(1, opening=True):
                break
            cursor.at += cursor.at == start
        subject = clause.object
        if clause.topic == "what" and subject is None:
            clause.topic = "other"
        elif clause.topic == "what" and subject and replace(subject, links=[]).empty:
            clause.topic = "seen"  # "what is on the table"
        if clause.topic == "seen":
            clause.object = replace(subject or Phrase(), generic=True)
        return clause

    def _is_asked_about(self) -> bool:
        cursor, token = self.cursor, self.cursor.peek()
        if token.has("person") or not (starts_phrase(cursor) or token.has("relation")):
            return False
        return (
            bool(token.tags) or cursor.in_scene(token) or cursor.lexicon.is_mostly_noun(token.word)
        )

    def _read_yes_no_question(self) -> Parsed:
        cursor = self.cursor
        cursor.take()
        subject = read_phrase(cursor, statement=True)
        clause = self._statement(subject, "state")
        states = [each for each in subject.qualities if self._state_of(each.meaning)]
        if cursor.peek().value("particle") in ("on", "off"):
            clause.state = cursor.take().value("particle")
        elif states:
            subject.qualities.remove(states[-1])
            clause.state = self._state_of(states[-1].meaning)
        clause.kind, clause.act = "question", "ask"
        clause.topic = "state" if clause.state else "where" if clause.splits else "what"
        return clause

    def _state_of(self, meaning: Meaning) -> str:
        predicate = self.cursor.lexicon.concepts.predicates.get(meaning.concept)
        return predicate.state if predicate else "" if meaning.concept else meaning.word

    def _read_naming(self) -> Parsed | None:
        """ "Call this Rex", "call the red cup my mug"."""
        cursor = self.cursor
        cursor.take()
        end = 0
        while not cursor.peek(end).has("end", "comma", "and", "please"):
            end += 1
        if end < 2:
            return None
        later = [at for at in range(1, end) if cursor.peek(at).has("determiner")]
        cut = later[-1] if later else end - 1
        if cursor.peek().has("pronoun") or (cursor.peek().has("determiner") and end == 2):
            cut = 1
        tokens = cursor.tokens[cursor.at : cursor.at + cut]
        subject = read_phrase(Cursor(tokens, cursor.lexicon, cursor.names))
        name = self.text[cursor.peek(cut).start : cursor.peek(end - 1).end]
        cursor.at += end
        return Parsed("statement", act="tell", topic="name", object=subject, name=name)

    def _read_description(self) -> Parsed | None:
        """A statement about a thing, or a bare description or place."""
        cursor = self.cursor
        start = cursor.at
        phrase = read_phrase(cursor, statement=True)
        if cursor.at == start or phrase.empty:
            return None
        if cursor.peek().has("copula"):
            return self._read_predication(phrase)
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

    def _is_readable(self, phrase: Phrase) -> bool:
        cursor = self.cursor
        known = [
            cursor.in_scene(Token(noun.word)) or cursor.lexicon.is_physical(noun.word)
            for noun in phrase.nouns
        ]
        known += [
            bool(each.meaning.concept) or bool(phrase.determiner) for each in phrase.qualities
        ]
        known += [True] * (len(phrase.places) + len(phrase.facings))
        if not known:
            return all(self._is_readable(link.landmark) for link in phrase.links[:1])
        return 2 * sum(known) >= len(known)

    def _read_predication(self, subject: Phrase) -> Parsed | None:
        cursor = self.cursor
        cursor.skip("copula", "aside")
        negated = cursor.skip("not")
        if cursor.peek().has("social") or subject.person:
            return None
        named = cursor.skip("naming")
        first = cursor.peek()
        if first.value("particle") in ("on", "off") and not starts_phrase(cursor, 1):
            clause = self._statement(subject, "state")
            clause.state, clause.negated = cursor.take().value("particle"), negated
            return clause
        said = read_phrase(cursor)
        clause = Parsed("statement", act="tell", topic="other", object=subject, negated=negated)
        pointed = subject.determiner == "deictic" and not said.links
        if named or (said.nouns and (said.mine or pointed)):
            clause.topic, clause.name = "name", self.text[first.start : said.end]
        elif said.spot:
            clause.topic, clause.target, clause.relation = "located", said, "to"
        elif said.links and not said.nouns and not said.generic:
            link, *rest = said.links
            landmark = replace(link.landmark, links=[*link.landmark.links, *rest])
            clause.topic, clause.target, clause.relation = "located", landmark, link.relation
        elif said.describes:
            clause.topic = "state"
            states = [
                self._state_of(each.meaning) or each.meaning.concept for each in said.qualities
            ]
            clause.state = next(iter(states), "")
        clause.remark = said
        return clause

    def _statement(self, subject: Phrase, topic: str) -> Parsed:
        clause = Parsed("statement", act="tell", topic=topic)
        if not subject.empty:
            clause.object = subject
            clause.splits = [
                at for at, link in enumerate(subject.links) if link.relation not in ("of", "with")
            ][:1]
        return clause
