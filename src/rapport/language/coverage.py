"""What keeps an order from being carried out at once: words that were not read."""

from collections.abc import Iterator, Sequence

from rapport.language.spans import NEUTRAL, SpanClassifier
from rapport.language.syntax import Noun, Parsed
from rapport.language.tokens import Token

_ERRANDS = ("go", "find", "take", "bring", "follow", "guide", "say", "count")
_OF_A_PLACE = ("count", "who", "seen", "exists")
_ALSO_NOUNS = ("generic", "part", "place", "scene", "side", "line", "unit", "address")


def note_reservations(clauses: Sequence[Parsed], words: SpanClassifier) -> None:
    """Gives an order that may not be carried out at once a `topic` and the words in question."""
    orders = [each for each in clauses if each.kind == "order" and each.act != "stop"]
    wanted = [each for each in orders if each.asks_to_act]
    forgiving = all(_is_anchored(each, words) for each in wanted)
    for order in wanted:
        # What is to be checked about a thing takes nothing from going to look at it.
        judged = order.act not in ("", "inspect", "perform") and order.topic != "amount"
        if judged and (unread := _unread_in(order, words, forgiving)):
            order.topic, order.name = "unread", unread
    if all(each.kind in ("fragment", "social") for each in clauses):
        _note_on_descriptions(clauses, words)
    within = {at for order in orders for at in order.span} | words.settled
    for piece in _pieces(within, words) if wanted else ():
        order = next((each for each in wanted[::-1] if each.span.start < piece.start), wanted[0])
        if forgiving and all(_is_idle(at, words) for at in piece):
            continue
        if order.topic in ("", "unsure", "meet") and not _is_accounted(
            piece, order, clauses, words
        ):
            measured = any(words.at(at).has("unit") for at in piece) and order.act in ("go", "turn")
            measured |= order.amount is not None and words.at(piece.start).has("relation")
            order.topic, order.name = "unread" if measured else "unsure", words.words(piece)


def _note_on_descriptions(clauses: Sequence[Parsed], words: SpanClassifier) -> None:
    """A description can answer or correct, so it must not be a mere part of other talk."""
    pieces = _pieces({at for each in clauses for at in each.span}, words)
    talk = next((piece for piece in pieces if any(not words.at(at).tags for at in piece)), None)
    for clause in (each for each in clauses if each.kind == "fragment"):
        unread = [at for at in clause.span if _is_unread(at, clause, words)]
        first = words.at(clause.span.start)
        sentence = first.has("pronoun") and not first.has("determiner") and len(clause.span) > 1
        if talk or sentence or len(unread) > 1:  # one odd word is usual in a description
            clause.topic, clause.name = "unread", words.words(talk or clause.span)


def _is_anchored(order: Parsed, words: SpanClassifier) -> bool:
    """Whether it is an errand, and all that it names is known or is a person."""
    phrases = [each for each in (order.object, order.target) if each]
    if order.object and order.splits:
        phrases.append(order.object.links[order.splits[0]].landmark)
    named = [each for each in phrases if each.nouns and not each.human]
    known = all(words.cursor.in_scene(Token(each.nouns[0].word)) for each in named)
    return order.act in _ERRANDS and bool(phrases) and known and order.amount is None


def _is_idle(at: int, words: SpanClassifier) -> bool:
    token, errands = words.at(at), words.lexicon.grammar.errands
    return token.word in errands.idle or token.has("determiner", "aside")


def _unread_in(order: Parsed, words: SpanClassifier, forgiving: bool) -> str:
    """The words within an order that neither name nor describe anything."""
    unread = [at for at in order.span if at != order.verb_at and _is_unread(at, order, words)]
    unread = [at for at in unread if not (forgiving and _is_idle(at, words))]
    unread += order.unread
    return words.words(range(min(unread), max(unread) + 1)) if unread else ""


def _is_unread(at: int, order: Parsed, words: SpanClassifier) -> bool:
    token, before, lexicon = words.at(at), words.at(at - 1), words.lexicon
    if token.has("copula") and token.word != "s" and order.act not in ("find", "count"):
        said = words.tokens[order.span.start : at]  # "to take the knife is dangerous"
        return not any(each.has("relative", "comma", "and") for each in said)
    if token.tags or words.is_known(token) or order.amount is not None:
        return False
    if any(each and each.name.lower() == token.word for each in (order.object, order.target)):
        return False
    roles = (each for each in (order.object, order.target) if each and each.determiner)
    if any(each.nouns[:1] == [Noun(token.word)] and len(each.nouns) == 1 for each in roles):
        return False  # whether it names a thing is judged once that has been sought in memory
    if before.has("determiner") and words.at(at + 1).has("of") and not words.at(at + 2).tags:
        return False  # "a helping of rice"
    step = 1 if lexicon.grammar.head == "last" else -1
    head = at + step
    while not words.at(head).tags and not words.is_known(words.at(head)):
        head += step
    noun = words.at(head)
    qualifies = head != order.verb_at and (not noun.tags or noun.has(*_ALSO_NOUNS))
    if qualifies and not lexicon.is_adverb(token.word):
        return False
    if before.has("copula", "comma", "aside", "and") and lexicon.adjective(token.word).senses:
        return False  # a state: "check if the oven is hot"
    # A word that no dictionary has may be the label of something that is still to be found.
    labels = before.has("determiner", "relation", "of") or at - 1 == order.verb_at
    return not labels or (lexicon.knows(token.word) and not words.is_name(token))


def _pieces(within: set[int], words: SpanClassifier) -> Iterator[range]:
    """The stretches outside the orders, cut at each mark and "and", less their neutral ends."""
    piece: list[int] = []
    for at, token in enumerate([*words.tokens, words.at(-1)]):
        if at not in within and not token.has("end", "comma", "and"):
            piece.append(at)
            continue
        said = [each for each in piece if not _is_neutral(words.at(each), words)]
        if said:
            yield range(said[0], said[-1] + 1)
        piece = []


def _is_neutral(token: Token, words: SpanClassifier) -> bool:
    own = token.value("person") == "self" or token.word in words.lexicon.grammar.clitics
    return token.has(*NEUTRAL, "stop", "aside") or words.is_robot(token) or own


def _is_accounted(
    piece: range, order: Parsed, clauses: Sequence[Parsed], words: SpanClassifier
) -> bool:
    tokens, after = words.tokens[piece.start : piece.stop], piece.start > order.span.start
    if all(token.has("not") for token in tokens):  # it leads in to a prohibition
        return any(each.negated and 0 <= each.span.start - piece.stop < 3 for each in clauses)
    read = [c for c in clauses if c.span.start < piece.stop and c.span.stop > piece.start]
    asks = [c.kind == "question" and c.topic in _OF_A_PLACE and piece.start in c.span for c in read]
    if after and asks == [True] and not words.reports(tokens):
        return True  # "go to the kitchen and tell me who is there"
    joint = words.tokens[order.span.stop : piece.start] if after else ()
    follows_from = any(each.has("and") for each in joint) and words.is_remark(tokens)
    if follows_from or words.reports(tokens):  # "open it and I'll scream" is a warning
        return False
    if read and all(each.kind == "fragment" for each in read):
        left_over = [at for at in piece if not any(at in each.span for each in read)]
        if not all(words.at(at).has("not") for at in left_over):
            return False
        refers_back = order.object is not None and order.object.determiner == "pronoun"
        described = all(t.tags or words.is_known(t) for t in tokens)
        described = described and set(tokens[-1].tags) != {"number"}  # "go to room 5"
        measured = order.amount is not None or any(token.has("unit") for token in tokens)
        return described and (after or refers_back) and not measured
    if any(each.kind == "question" and each.topic in ("other", "why") for each in read):
        return False
    return words.is_remark(tokens) and (not after or words.is_plain(tokens))
