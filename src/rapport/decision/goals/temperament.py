"""What the robot's feelings and traits mean for its choices."""

from rapport.core.feelings import AffectState
from rapport.core.speech import Utterance
from rapport.core.statements import Score
from rapport.core.things import PERSON, Thing
from rapport.decision.settings import TemperamentSettings

_WITHOUT_AFFECT = {"obedience": 1.0, "honesty": 1.0}  # and none of any other trait


class Temperament:
    def __init__(self, settings: TemperamentSettings) -> None:
        self._settings = settings
        self._affect = AffectState()

    @property
    def affect(self) -> AffectState:
        return self._affect

    @affect.setter
    def affect(self, affect: AffectState) -> None:
        self._affect = affect if affect.enabled else AffectState()

    def trait(self, name: str) -> float:
        values = (trait.value for trait in self._affect.traits if trait.name == name)
        return min(max(next(values, _WITHOUT_AFFECT.get(name, 0.0)), 0.0), 1.0)

    def is_very(self, trait: str) -> bool:
        return self.trait(trait) >= self._settings.marked_trait

    @property
    def hides_feelings(self) -> bool:
        return self.trait("honesty") <= 1 - self._settings.marked_trait

    @property
    def tone(self) -> str:
        pleasure = self._affect.mood.pleasure
        if pleasure < self._settings.gloomy_below and not self.hides_feelings:
            return "gloomy"
        return "cheerful" if pleasure > self._settings.cheerful_above else ""

    @property
    def grounding_weights(self) -> tuple[Score, ...]:
        """Laziness makes near things attractive: hardly at first, and then above their colour."""
        weight = round(self._settings.lazy_closeness * self.trait("laziness") ** 4, 2)
        return (Score("closeness", weight=weight),) if weight >= 0.05 else ()

    def aversion(self, thing: Thing) -> float:
        attitudes = self._affect.attitudes_to(thing.id, thing.states)
        return min(max(-sum(attitude.value for attitude in attitudes), 0.0), 1.0)

    def shuns(self, thing: Thing) -> bool:
        settings = self._settings
        tolerance = settings.tolerance + settings.obedient_tolerance * self.trait("obedience")
        return self.aversion(thing) > tolerance

    def feared_states(self, thing: Thing) -> list[str]:
        attitudes = self._affect.attitudes_to(thing.id, thing.states)
        return [each.name for each in attitudes if each.kind == "state" and each.value < 0]

    def willingness(self, person: str) -> float:
        liking = self._settings.liking_sway * self._affect.relationship(person).liking
        mood = self._settings.mood_sway * self._affect.mood.pleasure
        return min(max(self.trait("obedience") + liking + mood, 0.0), 1.0)

    def obeys(self, person: str) -> bool:
        return self.willingness(person) >= self._settings.least_willingness

    def credits(self, claim: Thing) -> bool:
        return claim.confidence >= self._settings.least_trust


def speaker_of(utterance: Utterance) -> str:
    return utterance.speaker_id or PERSON
