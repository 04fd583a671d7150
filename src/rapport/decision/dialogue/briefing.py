"""What a language model is told of the robot, the room and the person who speaks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rapport.core.character import in_language
from rapport.core.statements import Statement
from rapport.core.things import Thing
from rapport.decision.dialogue.feelings import FeelingWords
from rapport.decision.dialogue.offers import Offers
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.state.beliefs import Beliefs

MAX_ANSWERS = 4
MAX_THINGS = 20

_LANGUAGES = {"en": "English", "es": "Spanish", "fr": "French", "it": "Italian"}


@dataclass
class Briefing:
    """Words it in English, but for what the robot itself would say. It names nobody else."""

    _beliefs: Beliefs
    _responses: ResponseGenerator
    _feelings: FeelingWords
    _offers: Offers

    def for_(self, statement: Statement, person: str) -> str:
        character, language = self._responses.character, statement.utterance.language or "en"
        name = self._responses.name_of(person)
        lines = [
            f"You are {character.name}, a robot." if character.name else "You are a robot.",
            character.about,
            f"How you feel, in your own words: {self._feelings.describe()}",
            *self._nearest_answers(statement, language, name),
            self._room(),
            f"The orders that you can carry out: {', '.join(self._offers.orders(language))}.",
            f"You are talking with {name or 'someone whose name you do not know'}, "
            f"in {_LANGUAGES.get(language, f'the language with the code {language}')}.",
        ]
        return "\n".join(filter(None, lines))

    def _nearest_answers(self, statement: Statement, language: str, person: str) -> Iterator[str]:
        character = self._responses.character
        answers = {each.topic: each for each in character.answers if each.say}
        scores = (score for clause in statement.clauses for score in clause.verb.scores)
        ranked = (s.name for s in sorted(scores, key=lambda s: -s.value) if s.name in answers)
        for topic in list(dict.fromkeys(ranked))[:MAX_ANSWERS]:
            answer = answers[topic]
            said = (in_language(answer.say, language) or next(iter(answer.say.values())))[0]
            said = said.replace("{name}", character.name).replace("{person}", person)
            yield f"Question: {quoted(answer.examples[0])} Your answer: {said}"

    def _room(self) -> str:
        beliefs = self._beliefs
        seen = (thing for thing in beliefs.things.values() if not thing.claimed_by)
        kinds = Counter(map(_described, sorted(seen, key=beliefs.distance_to)))
        listed = [f"{kind} ({n} of them)" if n > 1 else kind for kind, n in kinds.items()]
        held = beliefs.things.get(beliefs.holding.id) if beliefs.holding else None
        room = f"The things around you: {', '.join(listed[:MAX_THINGS]) or 'none that you know'}."
        return f"{room} You are holding: {_described(held)}." if held else room


def _described(thing: Thing) -> str:
    states = f" ({', '.join(thing.states)})" if thing.states else ""
    return quoted(f"{thing.colour} {thing.type}{states}")
