"""What the robot says of how it feels, of why, and of the person whom it is talking to."""

from dataclasses import dataclass

from rapport.core.feelings import STRANGERS_TRUST, Emotion
from rapport.core.names import is_nameless
from rapport.core.things import ROBOT
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament

_FAINT = 0.1  # an emotion below this is not worth a mention
_LIKING = ((0.25, "likes_much"), (0.05, "likes"), (-0.1, "likes_so_far"), (-1.0, "likes_not"))
_TRUST = ((STRANGERS_TRUST + 0.05, "trusts"), (0.6, "trusts_so_far"), (0.0, "trusts_not"))


@dataclass
class FeelingWords:
    """Words the robot's real affect. One that hides its feelings says that all is well."""

    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator

    def describe(self) -> str:
        """Its strongest emotion, unless its mood is the stronger."""
        wording, affect = self._responses.wording, self._temperament.affect
        if not affect.enabled or self._temperament.hides_feelings:
            return wording("feeling_fine" if affect.enabled else "feeling_nothing")
        emotion = self._strongest()
        if emotion is None or emotion.intensity < -affect.mood.pleasure / 2:
            return wording(f"mood_{affect.mood.octant}", "feeling_fine")
        return wording("feeling", emotion=self._responses.word(f"emotion_{emotion.name}"))

    def explain(self, asker: str) -> str:
        emotion = None if self._temperament.hides_feelings else self._strongest()
        if emotion is None:
            return self._responses.wording("no_reason")
        cause = emotion.cause
        keys = [f"because_{cause.kind}"]
        if cause.patient == asker:
            keys = [f"because_of_your_{cause.kind}"]
        elif cause.patient != ROBOT:
            keys = [f"because_{cause.kind}_of_another"]
        elif cause.agent == asker:
            keys.insert(0, f"because_your_{cause.kind}")
        label, name = self._beliefs.labels.get(cause.object, ""), self._name_of(cause.patient)
        return self._responses.wording(*keys, "no_reason", object=label, name=name, goal=cause.goal)

    def liking(self, asker: str) -> str:
        return self._graded(self._temperament.affect.relationship(asker).liking, _LIKING)

    def trust(self, asker: str) -> str:
        return self._graded(self._temperament.affect.relationship(asker).trust, _TRUST)

    def _graded(self, value: float, grades: tuple[tuple[float, str], ...]) -> str:
        if self._temperament.hides_feelings:
            grades = grades[:-1]
        key = next((key for least, key in grades if value >= least), grades[-1][1])
        return self._responses.wording(key)

    def _strongest(self) -> Emotion | None:
        felt = (each for each in self._temperament.affect.emotions if each.intensity >= _FAINT)
        return max(felt, key=lambda emotion: emotion.intensity, default=None)

    def _name_of(self, id: str) -> str:
        """Empty for a stranger, whose id is not for saying."""
        if (person := self._beliefs.interlocutors.find(id)) and person.name:
            return person.name
        return "" if is_nameless(id) else id.replace("_", " ").title()
