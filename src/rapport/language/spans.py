"""What a span of words around an order is: a name, a time, a report or a remark."""

import re
from collections.abc import Collection, Sequence

from rapport.core.names import person_id
from rapport.language import wordnet
from rapport.language.introductions import is_likely_name
from rapport.language.lexicon import css_colour
from rapport.language.syntax import Cursor
from rapport.language.tokens import END, Token

# Words that may stand around an order and leave it what it is.
NEUTRAL = (
    "please",
    "address",
    "request",
    "social",
    "and",
    "or",
    "comma",
    "end",
    "correction",
    "filler",
)
_UNFINISHED = ("copula", "relation", "relative", "subject", "want", "whether", "of", "not")
_SPEAKS = ("subject", "wish", "want", "exists", "copula")


class SpanClassifier:
    """Classifies the words and spans of one utterance.

    `people` are the ids of those whose names are known.
    """

    def __init__(self, cursor: Cursor, text: str, people: Collection[str]) -> None:
        self.cursor, self.text, self.people = cursor, text, people
        self.tokens, self.lexicon = cursor.tokens, cursor.lexicon
        self.settled: set[int] = set()  # the tokens of orders that were taken back
        self.punctuated = bool(re.search(r"[,;:.!?]", text))

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else END

    def words(self, span: range) -> str:
        return self.text[self.tokens[span.start].start : self.tokens[span.stop - 1].end]

    def around(self, index: int, *bounds: str) -> range:
        """The tokens on both sides of this one, up to those of the classes `bounds`."""
        start = stop = index
        while not self.at(start - 1).has("end", *bounds):
            start -= 1
        while not self.at(stop).has("end", *bounds):
            stop += 1
        return range(start, stop)

    def is_known(self, token: Token) -> bool:
        """Whether a content word can name or describe something in a room."""
        lexicon = self.lexicon
        if self.cursor.in_scene(token) or lexicon.is_physical(token.word):
            return True
        if lexicon.dictionary and lexicon.noun(token.word):  # whose senses come in no order
            return True
        return bool(lexicon.adjective(token.word).concept or css_colour(token.word))

    def is_robot(self, token: Token) -> bool:
        return token.word in self.lexicon.grammar.cues.get("robots", ())

    def is_name(self, token: Token) -> bool:
        return not token.tags and is_likely_name(token.word, self.people)

    def is_acquaintance(self, token: Token) -> bool:
        return person_id(token.word) in self.people or (
            self.is_person(token) and self.cursor.in_scene(token)
        )

    def is_person(self, token: Token) -> bool:
        """Whether someone could be called by this word: "Tom", "nurse"."""
        if token.tags or self.is_robot(token):
            return False
        senses = list(self.lexicon.noun(token.word))[:1]
        human = senses and wordnet.field(senses[0]) == "noun.person"
        return self.is_name(token) or bool(human and not self.lexicon.adjective(token.word).senses)

    def is_time(self, index: int) -> bool:
        """Whether the word sets a time or a condition."""
        token, before, after = self.at(index), self.at(index - 1), self.at(index + 1)
        if token.has("when") and token.has("relation"):  # "as far as" in "go until the door"
            place = after.has("determiner") and self.cursor.in_scene(self.at(index + 2))
            return not (place and self.at(index + 3).has(*NEUTRAL))
        if token.has("when", "time"):
            return True
        if token.has("number") and not token.has("generic", "determiner"):  # "at eight"
            before = self.at(index - 2) if before.has("determiner") else before
            counts = not after.tags or after.has("unit", "generic", "of", "more", "line", "number")
            return before.has("relation") and not before.has("of") and not counts
        if token.has("ordinal") and token.word[0].isdigit():  # "on the 10th"
            dated = self.at(index - 2).value("relation") == "on" and before.has("determiner")
            return dated and after.has(*NEUTRAL, "of") and not self.at(index + 2).has("determiner")
        if token.tags or self.cursor.in_scene(token) or self.lexicon.verb(token.word).concept:
            return False
        qualifies = not after.tags and self.is_known(after) and self.lexicon.grammar.head == "last"
        # An occasion has no article, where a place has one: "at teatime", but "look at flowers".
        follows_verb = self.lexicon.verb(self.at(index - 2).word).concept
        occasion = before.value("particle") == "at" and not (follows_verb or self.is_name(token))
        return (occasion or self.lexicon.is_time(token.word)) and not qualifies

    def reports(self, tokens: Sequence[Token]) -> bool:
        """Whether there is a verb of saying, thinking or supposing among them."""
        listed = self.lexicon.grammar.cues.get("reporting", ())
        return any(
            token.word in listed or (not token.tags and self._is_said(token)) for token in tokens
        )

    def _is_said(self, token: Token) -> bool:
        senses = self.lexicon.verb(token.word).senses[:1]
        if self.lexicon.dictionary or self.lexicon.is_command_form(token.word):
            return False
        verbal = senses and wordnet.field(senses[0]) == "verb.communication"
        return bool(verbal) and not self.is_known(token)

    def is_remark(self, tokens: Sequence[Token]) -> bool:
        """Whether they are a whole statement or question of their own, as "I am thirsty" is."""
        if not tokens or self.is_unfinished(tokens):
            return False
        return tokens[0].has("question") or any(token.has(*_SPEAKS) for token in tokens)

    def is_unfinished(self, tokens: Sequence[Token]) -> bool:
        """Whether what comes next belongs to them, as it does to "the rule is"."""
        last = tokens[-1]
        return last.has(*_UNFINISHED) and not last.has("particle", "place", "determiner", "social")

    def is_plain(self, tokens: Sequence[Token]) -> bool:
        """Whether a remark speaks only of things, or of how the speaker is."""
        for before, token in zip((END, *tokens), tokens, strict=False):
            if token.has("not") or (not token.tags and not self._is_plain_word(before, token)):
                return False
        return True

    def _is_plain_word(self, before: Token, token: Token) -> bool:
        if self.is_known(token) or before.has("subject", "want", "wish"):
            return True
        fields = {wordnet.field(sense) for sense in self.lexicon.all_senses(token.word)}
        felt = bool(fields & {"noun.state", "noun.feeling"})
        return felt or bool(self.lexicon.adjective(token.word).senses)
