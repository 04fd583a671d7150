"""A noun phrase up to its first link. People describe loosely, so details may come in any order."""

from dataclasses import replace

from rapport.core.statements import Determiner, Meaning, Score
from rapport.language.facings import read_facing
from rapport.language.lexicon import css_colour
from rapport.language.people import is_human, name_at
from rapport.language.places import read_depth, read_place
from rapport.language.syntax import Cursor, Noun, Phrase, Quality
from rapport.language.tokens import Token

_MAX_COUNT = 1000
_QUALIFIER = 0.75  # the weight of a noun that is not the main one
_ANYBODY: dict[str, Determiner] = {"anyone": "indefinite", "everyone": "all"}
_DETAILS = (
    "place", "utmost", "ordinal", "orientation", "facing", "generic", "part", "most", "more",
)  # fmt: skip


def starts_phrase(cursor: Cursor, ahead: int = 0) -> bool:
    token = cursor.peek(ahead)
    if token.has("determiner", "pronoun", "person", "number", "generic", "part"):
        return True
    if token.has("place", "utmost", "ordinal", "scene", "side") and not token.has("relation"):
        return True
    return not token.tags and not cursor.is_verb(ahead)


def opens_errand(cursor: Cursor) -> bool:
    """ "... tell Kim" and "... count the cups", whose verbs are no skill's."""
    errands = cursor.lexicon.grammar.errands
    verbs = errands.tell + errands.let + errands.say + errands.greet + errands.count
    length = cursor.match(verbs) or _finds_out(cursor)
    return bool(length) and not cursor.in_scene(cursor.peek())


def _finds_out(cursor: Cursor) -> bool:
    length = cursor.match(cursor.lexicon.grammar.errands.find_out)
    return bool(length) and cursor.peek(length).has("question")


def _ends_phrase(cursor: Cursor) -> bool:
    return bool(cursor.is_verb() or name_at(cursor) or opens_errand(cursor))


def is_gesture(token: Token) -> bool:
    """Things sit, stand and lie too."""
    return token.value("stance") == "raised_hand"


class NominalReader:
    """Reads one phrase up to its first link."""

    def __init__(self, cursor: Cursor, statement: bool, landmark: bool = False) -> None:
        self.cursor = cursor
        self.statement = statement
        self.landmark = landmark
        self.phrase = Phrase(start=cursor.peek().start)
        self.runs: list[list[str]] = [[]]  # content words; "of" starts a new run
        self.degree = ""
        self.part = ""

    def read(self) -> Phrase:
        cursor, phrase = self.cursor, self.phrase
        if not (self._read_person() or self._read_pro_form()):
            while not cursor.done and self._read_one():
                pass
            self._sort_words()
            phrase.human |= any(is_human(noun.word, cursor) for noun in phrase.nouns[:1])
        phrase.end = cursor.offset
        return phrase

    @property
    def _begun(self) -> bool:
        phrase = self.phrase
        return bool(any(self.runs) or phrase.describes or phrase.generic)

    @property
    def _has_noun(self) -> bool:
        return any(self._as_adjective(word) is None for run in self.runs for word in run)

    @property
    def _lacks_whole(self) -> bool:
        """As "a slice" does, before "from the loaf"."""
        return bool(self.part) and not self._has_noun

    def _read_person(self) -> bool:
        """A name, "someone" or "everyone"."""
        cursor, phrase, kind = self.cursor, self.phrase, self.cursor.peek().value("person")
        phrase.name = name_at(cursor)
        if not (phrase.name or kind in _ANYBODY):
            return False
        phrase.human, phrase.determiner = True, _ANYBODY.get(kind)
        phrase.nouns.append(Noun(cursor.take().word))
        return True

    def _read_pro_form(self) -> bool:
        token, phrase = self.cursor.peek(), self.phrase
        if token.has("determiner") and starts_phrase(self.cursor, 1):
            after = self.cursor.peek(1)
            if not (token.has("pronoun", "person") and after.has("determiner", "person")):
                return False
        if token.has("pronoun"):
            phrase.determiner, phrase.plural = "pronoun", token.value("pronoun") == "many"
        elif token.has("person"):
            phrase.person = token.value("person")
        elif token.has("spot"):
            phrase.spot, phrase.deictic = token.value("spot"), token
        else:
            return False
        self.cursor.take()
        return True

    def _read_one(self) -> bool:
        cursor, phrase, token = self.cursor, self.phrase, self.cursor.peek()
        begun, opening = self._begun, not (self._begun or self.landmark)
        relative = token.has("relative") and phrase.determiner is not None
        someone = bool(self.runs[-1]) and is_human(self.runs[-1][-1], cursor)
        if token.has("stance") and (not begun or (phrase.generic and is_gesture(token))):
            phrase.stances.append(cursor.take().value("stance"))
            phrase.human = phrase.generic
        elif someone and token.has("naming") and name_at(cursor, 1, expected=True):
            cursor.take()
            phrase.name = name_at(cursor, expected=True)
            cursor.take()
        elif someone and token.has("stance"):
            return False
        elif not token.tags or self._is_scene_word(token):
            if (self._has_noun or phrase.generic) and _ends_phrase(cursor):
                return False
            self._add_word(cursor.take())
        elif token.has("determiner") and not begun and not relative:
            self._add_determiner(cursor.take())
        elif token.has("number") and not begun and not self._is_generic_one(token):
            if cursor.peek(1).has("unit") or not float(token.value("number")) >= 0.5:
                return False
            phrase.count = min(int(float(cursor.take().value("number"))), _MAX_COUNT)
            phrase.determiner = phrase.determiner or "indefinite"
        elif self.landmark and begun and token.has("facing", "orientation"):
            return False  # that is said of the thing sought, not of its landmark
        elif (
            read_depth(cursor, phrase, opening)
            or read_facing(cursor, phrase)
            or read_place(cursor, phrase, begun)
        ):
            pass
        elif token.has("generic", "part"):
            phrase.generic |= token.has("generic")
            phrase.plural |= token.has("generic") and cursor.lexicon.is_plural(token.word)
            self.part = token.word if token.has("part") else self.part
            cursor.take()
        elif token.has("more", "most", "least"):
            self.degree = "least" if token.has("least") else "" if token.has("aside") else "most"
            cursor.take()
        elif token.has("of") or (token.value("relation") == "from" and self._lacks_whole):
            return self._read_of()
        elif token.has("aside", "scene", "side") and not token.has("copula", "relation"):
            alone = not (self._begun or cursor.peek(1).has("part", "of"))
            room = "room" in cursor.lexicon.english(token.word) and not phrase.generic
            if token.has("scene", "side") and (alone or room):  # "the big room" is no big thing
                self._add_word(token)
            cursor.take()
        else:
            return self._read_joiner(token)
        return True

    def _is_scene_word(self, token: Token) -> bool:
        """A function word may be the name of something here: a "top", a "picture", a "robot"."""
        if not token.has("scene", "side", "part", "address", "unit", "line", "place", "social"):
            return False
        cursor = self.cursor
        if token.has("social") and not token.has("place"):
            return bool(self.phrase.determiner) and not self._has_noun
        last = bool(cursor.peek(1).tags) and not cursor.peek(1).has("generic", "line", "side", "of")
        return cursor.in_scene(token) and (last or not token.has("place"))

    def _is_generic_one(self, token: Token) -> bool:
        return token.has("generic") and bool(self.phrase.determiner or self.phrase.other)

    def _add_determiner(self, token: Token) -> None:
        phrase, value = self.phrase, token.value("determiner")
        phrase.mine |= token.has("mine")
        phrase.yours |= token.has("yours")
        phrase.generic |= token.has("generic")
        phrase.other |= value in ("other", "another")
        if value == "deictic":
            phrase.determiner, phrase.deictic = "deictic", token
        elif value == "all":
            phrase.determiner = "all"
        elif phrase.determiner is None and value != "other":
            phrase.determiner = "definite" if value == "definite" else "indefinite"

    def _add_word(self, token: Token) -> None:
        adjective = self.cursor.lexicon.adjective(token.word)
        if adjective.concept and (self.degree or self.cursor.lexicon.degree(token.word)):
            self.phrase.qualities.append(Quality(adjective, True, self.degree == "least"))
        else:
            self.runs[-1].append(token.word)
        self.degree = ""

    def _read_of(self) -> bool:
        """Goes on in "a slice of the bread" and "the smaller of the two", but not at a link."""
        cursor, phrase = self.cursor, self.phrase
        after = cursor.peek(cursor.past(1, "determiner"))
        definite = cursor.peek(1).value("determiner") in ("definite", "deictic")
        if after.has("scene") and not cursor.in_scene(after):
            cursor.at += cursor.past(1, "determiner") + 1
            return True
        links = definite and self._has_noun and not after.has("number")
        if links or not starts_phrase(cursor, 1):
            return False
        cursor.take()
        phrase.count = phrase.count or int(not self._has_noun and phrase.determiner != "all")
        cursor.skip("determiner", "number", "pronoun")
        if self._has_noun and not self.part:
            self.runs.append([])
        return True

    def _read_joiner(self, token: Token) -> bool:
        """Commas and "and" between adjectives, and the "s" of "Ann's"."""
        cursor = self.cursor
        after, restart = cursor.peek(1), cursor.past(0, "restart", "comma")
        if token.word == "s" and self._has_noun and not after.tags:
            self.runs = [[]]
        elif token.has("restart") and self._begun and starts_phrase(cursor, restart):
            self._restart(restart)
            return True
        elif token.has("comma") and after.has("restart") and self._begun:
            pass
        elif token.value("particle") == "off" and self._is_colour_next():
            pass  # "the off white fan"
        elif token.has("not") and not self._has_noun and self.phrase.determiner and not after.tags:
            denied = cursor.lexicon.adjective(after.word)
            self.phrase.qualities.append(Quality(replace(denied, negated=True)))
            cursor.take()
        elif not (token.has("comma", "and", "or") and not self._has_noun and self._continues()):
            return False
        cursor.take()
        return True

    def _is_colour_next(self) -> bool:
        lexicon, word = self.cursor.lexicon, self.cursor.peek(1).word
        begun = self.phrase.determiner in ("definite", "indefinite") or self._begun
        return (
            begun
            and not (self._has_noun or self.phrase.generic)
            and word in lexicon.concepts.colours
        )

    def _continues(self) -> bool:
        after = self.cursor.peek(1)
        begun = self._begun or self.phrase.determiner in ("definite", "indefinite")
        more = after.has(*_DETAILS) or not after.tags
        return begun and more and not self.cursor.is_verb(1, opening=True)

    def _restart(self, length: int) -> None:
        """ "The red, I mean the blue cup": what comes next replaces the like of it."""
        self._sort_words()
        self.cursor.at += length
        earlier, phrase = (
            self.phrase,
            NominalReader(self.cursor, self.statement, self.landmark).read(),
        )
        phrase.nouns = phrase.nouns or earlier.nouns
        phrase.determiner = phrase.determiner or earlier.determiner
        vars(earlier).update(vars(phrase))
        self.runs = [[]]

    def _sort_words(self) -> None:
        """Decides which content words are adjectives, and which noun is the main one."""
        cursor, phrase, lexicon = self.cursor, self.phrase, self.cursor.lexicon
        if self._lacks_whole and not phrase.generic:
            self.runs[0].append(self.part)
        for number, run in enumerate(self.runs):
            ordered = run if lexicon.grammar.head == "first" else run[::-1]
            meanings = [self._as_adjective(word) for word in ordered]
            nouns = [w for w, m in zip(ordered, meanings, strict=True) if m is None]
            if not nouns and ordered and self._is_also_noun(ordered[0]):
                nouns, meanings = ordered[:1], meanings[1:]
            phrase.qualities += [Quality(meaning) for meaning in meanings[::-1] if meaning]
            nouns.sort(key=lambda word: not (cursor.in_scene(Token(word)) or lexicon.noun(word)))
            for rank, word in enumerate(nouns):
                main = rank == 0 and number == 0
                phrase.nouns.append(Noun(word, 1.0 if main else _QUALIFIER))
                phrase.plural |= main and lexicon.is_plural(word)

    def _as_adjective(self, word: str) -> Meaning | None:
        cursor, lexicon = self.cursor, self.cursor.lexicon
        meaning = lexicon.adjective(word)
        named = cursor.in_scene(Token(word))
        if meaning.concept:
            exact = meaning.scores[0].value >= 0.9
            return meaning if exact or not named else None
        if named:
            return None
        if lexicon.dictionary is None and word.isalpha() and css_colour(word):
            return Meaning(word, concept=word, scores=(Score(word, 1.0),))
        return meaning if meaning.senses and not lexicon.is_physical(word) else None

    def _is_also_noun(self, word: str) -> bool:
        """ "The orange" is a fruit, where "the orange one" and a bare "orange" are colours."""
        phrase, lexicon = self.phrase, self.cursor.lexicon
        if phrase.generic:
            return False
        if self.cursor.in_scene(Token(word)):
            return True
        adjective = lexicon.adjective(word)
        shade = adjective.concept in lexicon.concepts.colours and adjective.scores[0].value < 0.9
        if not (phrase.determiner and adjective.concept):
            edible = (shade or not adjective.concept) and lexicon.is_food(word)  # "bring me wine"
            return edible or bool(phrase.determiner and lexicon.noun(word))
        lamp = adjective.concept == "light"
        indefinite = phrase.determiner == "indefinite" and lexicon.is_mostly_noun(word)
        return lexicon.is_physical(word) and (shade or lamp or indefinite)
