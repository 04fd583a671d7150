"""What the parser finds, before any of it is tied to a thing. The parser fills these in place."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from rapport.core.errands import Message
from rapport.core.statements import ClauseKind, Determiner, Meaning
from rapport.language.grammar import unaccented
from rapport.language.lexicon import Lexicon
from rapport.language.names import people_among
from rapport.language.tokens import END, Token

# Classes of function word that hold verbs too: "hand me", "set it down", "back up".
_ALSO_VERBS = ("facing", "direction", "stop", "place", "side", "part", "line", "naming", "unit")
_LONGEST_MATCH = 5  # tokens
_ADVERBS = ("up", "down", "over", "away", "off", "back")


@dataclass(frozen=True)
class Noun:
    """A noun of a phrase. `weight` is 1 for the main one, and less for one that qualifies it."""

    word: str
    weight: float = 1.0


@dataclass(frozen=True)
class Quality:
    """An adjective of a phrase."""

    meaning: Meaning
    utmost: bool = False  # "the biggest", "the bigger"
    reversed: bool = False  # "the least big"


@dataclass(frozen=True)
class Place:
    """A part of the scene. `rank` counts from that side, and `line` says if rows or columns."""

    side: str
    utmost: bool = False
    rank: int = 0
    line: str = ""
    negated: bool = False


@dataclass(eq=False)
class Phrase:
    """A noun phrase. `start` and `end` are offsets in the text."""

    start: int = 0
    end: int = 0
    determiner: Determiner | None = None
    count: int = 0  # 0 where no number was said
    plural: bool = False
    generic: bool = False  # "one", "thing"
    other: bool = False
    mine: bool = False
    yours: bool = False
    person: str = ""  # speaker, self or other
    human: bool = False  # a person who is named or described
    name: str = ""  # a person's, as it is written
    stances: list[str] = field(default_factory=list)
    again: bool = False  # it repeats a person who was spoken of earlier in the utterance
    text: str = ""  # for one that is implied, and so has no words in the text
    spot: str = ""  # here or there
    deictic: Token | None = None
    nouns: list[Noun] = field(default_factory=list)
    qualities: list[Quality] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    facings: list[tuple[str, bool]] = field(default_factory=list)  # each with whether it is negated
    links: list["Link"] = field(default_factory=list)
    unlike: list["Phrase"] = field(default_factory=list)
    also: list["Phrase"] = field(default_factory=list)  # "the cup and the plate"
    either: list["Phrase"] = field(default_factory=list)  # "the cup or the mug"

    @property
    def is_someone(self) -> bool:
        return self.human or self.person in ("speaker", "other")

    @property
    def describes(self) -> bool:
        return bool(self.nouns or self.qualities or self.places or self.facings)

    @property
    def empty(self) -> bool:
        refers = self.generic or self.human or self.person or self.spot or self.other or self.count
        alone = self.determiner in ("deictic", "pronoun", "all", "indefinite")
        return not (self.describes or refers or alone or self.links or self.unlike)

    def absorb(self, remark: "Phrase") -> None:
        """Adds what a later remark says of the same thing."""
        weight = 0.75 if self.nouns else 1.0
        self.nouns += [Noun(noun.word, noun.weight * weight) for noun in remark.nouns]
        self.qualities += remark.qualities
        self.places += remark.places
        self.facings += remark.facings
        self.links += remark.links
        self.unlike += remark.unlike
        self.other |= remark.other
        self.deictic = self.deictic or remark.deictic
        self.end = max(self.end, remark.end)


@dataclass(eq=False)
class Link:
    """A relation to a landmark. In a chain of links, each may describe any phrase before it."""

    relation: str
    landmark: Phrase
    start: int = 0
    negated: bool = False
    describing: bool = False  # "that is on": never a destination
    goal: bool = False  # said with "to" or "into"


@dataclass(eq=False)
class Parsed:
    """A clause. The first of `splits` that the scene allows is the link that names its target."""

    kind: ClauseKind
    start: int = 0
    end: int = 0
    span: range = range(0)  # its tokens
    act: str = ""
    topic: str = ""
    verb: Meaning = field(default_factory=Meaning)
    object: Phrase | None = None
    target: Phrase | None = None
    splits: list[int] = field(default_factory=list)
    relation: str = ""
    state: str = ""
    direction: str = ""
    amount: float | None = None
    name: str = ""
    negated: bool = False
    correction: bool = False
    wished: bool = False  # "I want ..."
    planned: bool = False  # "I am going to ..."
    indirect: bool = False  # a wish or advice, which may well be meant for someone else
    asks: str = (
        ""  # the topic of a question that sends the robot to look, and so is read as an order
    )
    verb_at: int = -1  # the index of its verb's token
    unread: list[int] = field(default_factory=list)  # those of tokens that it found no use for
    message: Message | None = None  # of a `say` or `remind`
    remark: Phrase | None = None  # what a statement says of its object

    @property
    def asks_to_act(self) -> bool:
        """Whether it is an order, and neither a stop nor a prohibition."""
        return self.kind == "order" and self.act != "stop" and not self.negated


class Cursor:
    """A position in the tokens, with what the lexicon and the scene say of them."""

    def __init__(self, tokens: Sequence[Token], lexicon: Lexicon, names: Collection[str]) -> None:
        self.tokens = list(tokens)
        self.lexicon = lexicon
        self.names = names
        self.at = 0

    def peek(self, ahead: int = 0) -> Token:
        index = self.at + ahead
        return self.tokens[index] if 0 <= index < len(self.tokens) else END

    def take(self) -> Token:
        token = self.peek()
        self.at += 1
        return token

    def skip(self, *classes: str) -> bool:
        start = self.at
        while not self.done and self.peek().has(*classes):
            self.at += 1
        return self.at > start

    def past(self, ahead: int, *classes: str) -> int:
        """The first offset from `ahead` whose token has none of the classes."""
        while self.peek(ahead).has(*classes) and self.peek(ahead) is not END:
            ahead += 1
        return ahead

    def match(self, phrases: Collection[str], ahead: int = 0) -> int:
        """How many tokens the longest of the phrases has that stands here, or 0."""
        words = [unaccented(self.peek(ahead + at).word) for at in range(_LONGEST_MATCH)]
        spelt = self.lexicon.grammar.spelt(tuple(phrases))
        lengths = range(_LONGEST_MATCH, 0, -1)
        return next((n for n in lengths if words[n - 1] and " ".join(words[:n]) in spelt), 0)

    @property
    def done(self) -> bool:
        return self.at >= len(self.tokens)

    @property
    def offset(self) -> int:
        """Where in the text the last token taken ends."""
        return self.tokens[min(self.at, len(self.tokens)) - 1].end if self.at else 0

    def in_scene(self, token: Token) -> bool:
        return any(form in self.names for form in self.lexicon.english(token.word))

    def past_adjectives(self, ahead: int) -> int:
        """The first offset from `ahead` that is no colour, size or state."""
        while not (token := self.peek(ahead)).tags and not self.in_scene(token):
            if not self.lexicon.adjective(token.word).concept:
                break
            ahead += 1
        return ahead

    def is_verb(self, ahead: int = 0, opening: bool = False) -> bool:
        """Whether the word is an order's verb here. `opening`: a clause may well start with it."""
        token, after = self.peek(ahead), self.peek(ahead + 1)
        lexicon = self.lexicon
        if token.tags and not (opening and token.has(*_ALSO_VERBS)):
            return False
        verb = lexicon.verb(token.word)
        if not verb.senses or token.word in people_among(self.names):
            return False
        takes_object = after.has("determiner", "pronoun", "person") and not after.has("relative")
        takes_object |= after.word in people_among(self.names)
        takes_object |= after.has("relative") and not self.peek(ahead + 2).has("copula")
        if token.tags:
            acts = verb.concept and (token.has("facing") or after.value("particle") in _ADVERBS)
            usual = verb.concept or token.has("side", "part", "line", "naming")
            alone = token.has("naming") and not after.tags
            verbal = bool(acts or alone or (usual and takes_object))
            return verbal and lexicon.is_command_form(token.word)
        if not lexicon.is_command_form(token.word):
            return opening and bool(verb.concept) and (takes_object or after.has("particle"))
        nominal = self.in_scene(token) or lexicon.adjective(token.word).concept
        if verb.concept:
            follows = after.has("particle", "direction", "relation", "spot")
            if opening:
                return takes_object or not nominal or not after.tags or after.has("particle")
            verbal = not lexicon.is_mostly_noun(token.word) or not after.has("relation")
            verbal |= after.value("relation") in ("to", "into")
            follows |= not after.tags and verb.scores[0].value == 1 and self.in_scene(after)
            return takes_object or (follows and not nominal and verbal)
        return opening and (takes_object or not (nominal or lexicon.is_mostly_noun(token.word)))
