"""Which words stand for people: names, nouns such as "woman", and "him"."""

from rapport.core.names import written
from rapport.language import wordnet
from rapport.language.grammar import unaccented
from rapport.language.introductions import is_likely_name
from rapport.language.names import people_among
from rapport.language.syntax import Cursor, Phrase
from rapport.language.tokens import Token


def name_at(cursor: Cursor, ahead: int = 0, expected: bool = False) -> str:
    """The person's name that stands here, as it is written.

    Where a person is `expected`, any word that no dictionary has is a name too.
    """
    token, lexicon = cursor.peek(ahead), cursor.lexicon
    after, next_but_one = cursor.peek(ahead + 1), cursor.peek(ahead + 2)
    if token.tags or (after.word == "s" and not next_but_one.tags):  # "Kim's cup"
        return ""
    if known := people_among(cursor.names).get(token.word):
        return known
    if cursor.in_scene(token) or not token.word.isalpha() or len(token.word) < 2:
        return ""
    if is_likely_name(token.word, ()):
        other = lexicon.verb(token.word).concept or lexicon.adjective(token.word).senses
        qualifies = not after.tags and cursor.in_scene(after) and lexicon.is_physical(token.word)
        named = expected or not (other or qualifies or lexicon.is_time(token.word))
    else:
        named = expected and not (lexicon.all_senses(token.word) and _is_common(token, cursor))
    return written(token.word) if named else ""


def _is_common(token: Token, cursor: Cursor) -> bool:
    """WordNet has the names of the famous, too."""
    senses = cursor.lexicon.all_senses(token.word)
    return not all(wordnet.part_of_speech(s) == "n" and wordnet.is_individual(s) for s in senses)


def is_human(word: str, cursor: Cursor, expected: bool = False) -> bool:
    """Whether a noun means just anybody. Where a person is `expected`, "the nurse" does too."""
    lexicon = cursor.lexicon
    if unaccented(word) in lexicon.grammar.spelt(lexicon.grammar.errands.people):
        return True
    senses = list(lexicon.noun(word))[:1] if expected else []
    return any(wordnet.field(sense) == "noun.person" for sense in senses)


def as_person(phrase: Phrase, cursor: Cursor) -> bool:
    """Makes a person of a phrase that stands where one is expected, if it can be one."""
    if phrase.determiner == "pronoun" and (phrase.plural or cursor.lexicon.grammar.clitics):
        phrase.determiner, phrase.person = None, "other"  # "them", and the "la" of "seguila"
    elif phrase.nouns and not phrase.human:
        word = phrase.nouns[0].word
        alone = Cursor([Token(word)], cursor.lexicon, cursor.names)
        if not phrase.determiner and len(phrase.nouns) == 1:
            phrase.name = name_at(alone, expected=True)
        phrase.human = bool(phrase.name) or is_human(word, cursor, expected=True)
    return phrase.is_someone
