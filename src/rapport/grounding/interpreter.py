"""From an utterance to a statement about remembered things."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rapport.core.errands import means_person
from rapport.core.room_topics import COMPARISONS
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Context, Reference, Statement
from rapport.core.things import Referent
from rapport.grounding.clearing import things_to_clear
from rapport.grounding.colours import Colours
from rapport.grounding.deixis import tie_pointings
from rapport.grounding.kinds import SURE, Kinds
from rapport.grounding.people import names_known, phrases_in
from rapport.grounding.pointing import likelihoods
from rapport.grounding.references import Resolver
from rapport.grounding.room_facts import with_room_facts
from rapport.grounding.scores import Tools
from rapport.grounding.scoring import Scorer
from rapport.grounding.settings import load_settings
from rapport.grounding.showing import place_unknown, teach
from rapport.language.concepts import load_concepts
from rapport.language.counting import as_question
from rapport.language.discourse import description_of
from rapport.language.grammar import language_code
from rapport.language.introductions import is_likely_name
from rapport.language.lexicon import Lexicon
from rapport.language.parser import Parser
from rapport.language.performances import gesture_words
from rapport.language.syntax import Parsed, Phrase
from rapport.language.tokens import MAX_TEXT, normalised
from rapport.world.memory import Memory

_NO_CONTEXT = Context()
_MAX_WEIGHT = 50.0
_MAX_NAME = 60  # characters
_PLAIN_RELATIONS = {
    "above": "on", "nearest": "near", "between": "near", "for": "to", "from": "in", "of": "in",
}  # fmt: skip
_LONGEST_GUESS = 6  # words


class Interpreter:
    """Parses an utterance, and ties its phrases to the things in a memory.

    `language` is used for utterances that name none. `concept_files` add to the shipped ones.
    Raises `InputError` for an unknown language or a bad file, and `SetupError` for missing data.
    """

    def __init__(
        self, language: str = "en", concept_files: Sequence[Path] = (), gestures: Path | None = None
    ) -> None:
        self._language, self._gestures = language_code(language), gestures
        self._concepts = load_concepts(concept_files)
        self._settings = load_settings()
        self._colours = Colours(self._concepts)
        self._languages: dict[str, tuple[Parser, Tools]] = {}
        self._load(self._language)

    def _load(self, language: str) -> tuple[Parser, Tools]:
        if language not in self._languages:
            lexicon = Lexicon(language, self._concepts, self._gestures)
            gesture_words(language, self._gestures)  # so that a bad file is told at the start
            tools = Tools(lexicon, Kinds(lexicon), self._colours, self._settings)
            self._languages[language] = Parser(lexicon), tools
        return self._languages[language]

    def interpret(
        self,
        utterance: Utterance,
        memory: Memory,
        context: Context = _NO_CONTEXT,
        description_act: str = "",
    ) -> Statement:
        """Changes nothing. With a `description_act`, a bare description is an order to do that."""
        language = utterance.language or self._language
        language = language if language in self._languages else language_code(language)
        parser, tools = self._load(language)
        utterance = replace(utterance, text=normalised(utterance.text), language=language)
        stamp = max(utterance.stamp, utterance.end)
        if len(utterance.text) > MAX_TEXT:
            problem = f"the text is longer than the limit of {MAX_TEXT} characters"
            return Statement(utterance, stamp=stamp, problem=problem)
        parsed = parser.parse(
            utterance.text, names_known(memory, tools.lexicon), memory.people.names
        )
        if parsed and (context.among or description_act):
            parsed[0] = _as_answer(parsed[0])
        if description_act:
            _take_as_order(parsed, description_act)
        weights = self._settings.weights | {
            each.name: min(each.weight, _MAX_WEIGHT)
            for each in context.weights
            if math.isfinite(each.weight) and each.weight >= 0
        }
        phrases = [p for c in parsed for root in (c.object, c.target) for p in phrases_in(root)]
        people = any(each.human or each.person == "other" for each in phrases)
        people |= any(each.kind == "person" for each in context.among)
        scorer = Scorer(tools, memory, weights, utterance, with_people=people)
        tie_pointings(parsed, utterance, memory, scorer)
        resolver = Resolver(scorer, utterance.text, context)
        clauses: list[Clause] = []
        for before, each in zip((None, *parsed), parsed, strict=False):
            if before and clauses[-1].kind == "statement" and each.kind == "order":
                _refer_to_unknown(each, before.object, clauses[-1].object)
            clause = self._ground(each, resolver)
            clauses.append(with_room_facts(clause, resolver.labeller, memory.people.names))
        return Statement(utterance, tuple(clauses), stamp)

    def learn(self, statement: Statement, memory: Memory) -> bool:
        """Applies "this is my mug" and "call this Rex". True if the memory changed."""
        learnt = False
        for clause in _teachings(statement):
            named = clause.object.best if clause.object and clause.object.fit == "sure" else None
            if thing := memory.things.get(named.id) if named else None:
                tools = self._tools_for(statement)
                learnt |= teach(thing, clause.name, statement.utterance, memory, tools)
        return learnt

    def place_shown(self, statement: Statement, memory: Memory) -> Statement:
        """Remembers each unknown thing that is shown, and makes it what its clause speaks of."""
        clauses = list(statement.clauses)
        for clause in _teachings(statement):
            tools = self._tools_for(statement)
            if (id := place_unknown(clause, statement.utterance, memory, tools)) and clause.object:
                shown = Referent("object", id, memory.things[id].position, clause.name)
                text = clause.object.text
                sure = Reference(text, determiner="deictic", fit="sure", chosen=(shown,))
                clauses[clauses.index(clause)] = replace(clause, object=sure)
        return replace(statement, clauses=tuple(clauses))

    def _tools_for(self, statement: Statement) -> Tools:
        return self._load(statement.utterance.language or self._language)[1]

    def _ground(self, parsed: Parsed, resolver: Resolver) -> Clause:
        as_question(parsed)
        thing, target, relation = _split(parsed, resolver)
        verbs = self._concepts.verbs
        verb = verbs.get(parsed.act) or verbs.get(parsed.verb.concept)
        answer = parsed.kind == "fragment" or bool(resolver.context.among)
        subject: Reference | None = None
        if resolver.fetched and parsed.act in ("bring", "put"):
            resolver.remember(resolver.fetched)  # "take the cup, go to the hall and put it down"
        if parsed.topic == "holding":
            subject = _held(resolver)
        elif thing is not None and parsed.act == "clear":
            subject = things_to_clear(thing, resolver)
        elif thing is not None:
            listing = parsed.topic == "what" and bool(thing.links) and not thing.determiner
            listing |= parsed.topic in ("count", "exists", "seen", *COMPARISONS)
            counted = parsed.kind in ("question", "condition") and listing
            if parsed.topic == "name" and parsed.remark:
                thing = _narrowed(thing, parsed.remark, resolver.scorer)
            subject = resolver.resolve(thing, verb.prefers if verb else (), (), answer, counted)
        place = None
        if target is not None:
            # Of two cups, "put the cup next to the cup" leaves the other; of one, it leaves none.
            taken = [each.id for each in subject.chosen] if subject else []
            place = resolver.resolve(target, taken=taken, answer=parsed.kind == "fragment")
            resolver.place = place.best or resolver.place
        if subject and not means_person(subject):
            resolver.fetched = subject if parsed.act in ("take", "find") else None
        if mentioned := subject or place:
            resolver.remember(mentioned)
            if parsed.topic == "other" and not place:
                resolver.place = mentioned.best or resolver.place
        if parsed.kind == "order" and parsed.topic in ("", "unsure") and not parsed.negated:
            _reserve(parsed, ((thing, subject), (target, place)), resolver.scorer.tools.lexicon)
        elif parsed.kind == "fragment" and not parsed.topic:
            _reserve_description(parsed, subject or place, resolver.text)
        return Clause(
            kind=parsed.kind,
            text=resolver.text[parsed.start : parsed.end],
            act=parsed.act,
            topic=parsed.topic,
            verb=parsed.verb,
            object=parsed.message.as_reference() if parsed.message else subject,
            target=place,
            relation=_PLAIN_RELATIONS.get(relation, relation),
            state=parsed.state,
            direction=parsed.direction,
            amount=parsed.amount,
            name=parsed.name[:_MAX_NAME],
            negated=parsed.negated,
            correction=parsed.correction,
        )


def _teachings(statement: Statement) -> list[Clause]:
    return [each for each in statement.clauses if each.topic == "name" and not each.negated]


def _as_answer(clause: Parsed) -> Parsed:
    """ "It is the purple one" only describes."""
    about_it = clause.object is not None and clause.object.determiner == "pronoun"
    if not (about_it and clause.remark and clause.remark.describes and clause.remark.determiner):
        return clause
    return Parsed("fragment", clause.start, clause.end, object=description_of(clause))


def _take_as_order(clauses: list[Parsed], act: str) -> None:
    spoken = [clause for clause in clauses if clause.kind != "social"]
    if not spoken or any(clause.kind == "order" for clause in spoken):
        return
    first = spoken[0]
    if first.kind == "fragment" and first.amount is None and (first.object or len(spoken) == 1):
        first.object, first.target, first.relation = description_of(first), None, ""
        first.kind, first.act, first.topic, first.name = "order", act, "", ""


def _held(resolver: Resolver) -> Reference | None:
    rows = np.flatnonzero(resolver.table.held)
    chosen = tuple(resolver.labeller.referent(int(row)) for row in rows)
    return Reference(count=len(chosen), fit="sure", chosen=chosen) if chosen else None


def _narrowed(subject: Phrase, name: Phrase, scorer: Scorer) -> Phrase:
    """In "this is my mug", "this" is a mug if one lies where the speaker points."""
    if subject.nouns:
        return subject
    narrowed = replace(subject, nouns=name.nouns)
    named = scorer.tools.kinds.scores(name.nouns, scorer.table) >= SURE
    if pointing := scorer.pointings.get(subject):
        scorer.pointings[narrowed] = pointing
        pointed = likelihoods(pointing, scorer.table, scorer.tools.settings.pointing)
        return narrowed if pointed[named].max(initial=0) > 0.2 * pointed.max(initial=0) else subject
    return narrowed if named.any() and not len(scorer.focus) else subject


def _split(parsed: Parsed, resolver: Resolver) -> tuple[Phrase | None, Phrase | None, str]:
    """The object, the target and its relation. In "put the book on the chair on the table", the
    first place describes the book if it is there already, and is the destination if not."""
    thing = parsed.object
    if thing is None or not parsed.splits:
        return thing, parsed.target, parsed.relation
    at = parsed.splits[0]
    for later in parsed.splits[1:]:
        if not resolver.scorer.is_already(replace(thing, links=thing.links[:at]), thing.links[at]):
            break
        at = later
    link = thing.links[at]
    link.landmark.links += thing.links[at + 1 :]
    link.landmark.end = thing.end
    thing.links, thing.end = thing.links[:at], len(resolver.text[: link.start].rstrip())
    return thing, link.landmark, link.relation


def _refer_to_unknown(order: Parsed, phrase: Phrase | None, found: Reference | None) -> None:
    """In "I lost my ring, find it" the "it" stands for a thing that is still to be found."""
    if not (phrase and phrase.nouns and found and found.fit == "none") or phrase.human:
        return
    it = order.object
    if it and (it.determiner == "pronoun" or it.generic) and not (it.describes or it.deictic):
        order.object = replace(phrase, links=it.links or phrase.links)
    elif it is None and order.target and order.target.spot == "there":
        order.target = phrase


def _reserve(
    order: Parsed, roles: Sequence[tuple[Phrase | None, Reference | None]], lexicon: Lexicon
) -> None:
    """Only plain words about a plain thing start a search, and "take a chance" does not."""
    for phrase, reference in roles:
        if not (phrase and reference and phrase.nouns) or phrase.human or phrase.text:
            continue
        noun, missing = phrase.nouns[0].word, reference.fit in ("none", "substitute")
        if missing and "stop" in lexicon.grammar.function_words.get(order.verb.word, ()):
            order.topic = order.topic or "unsure"  # "stop the arm" must not set the robot going
        if missing and order.act == "point":
            order.topic = order.topic or "unsure"  # "show me the money"
        if phrase.yours and order.act != "go":  # it is said to someone who owns things
            order.topic = order.topic or "unsure"
        if not missing or is_likely_name(noun, ()):
            continue
        if lexicon.knows(noun) and not lexicon.noun(noun):  # in no sense is it a thing
            order.topic, order.name = "unread", reference.text
        elif order.indirect or not _is_plain(phrase, reference, lexicon):
            order.topic = order.topic or "unsure"


def _reserve_description(fragment: Parsed, found: Reference | None, text: str) -> None:
    """Many words about nothing that it knows are other talk, and no answer or correction."""
    if found and found.fit == "none" and len(text.split()) > _LONGEST_GUESS:
        fragment.topic, fragment.name = "unread", found.text


def _is_plain(phrase: Phrase, reference: Reference, lexicon: Lexicon) -> bool:
    """ "My ring" and "a spoon" are things. "A break" and "va a scuola" may not be about any."""
    concrete = lexicon.is_concrete(phrase.nouns[0].word)
    if lexicon.dictionary is None:
        return concrete or phrase.determiner in ("definite", "deictic")
    return reference.fit == "substitute" or bool(concrete and phrase.determiner)
