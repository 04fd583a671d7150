"""The OCC model: which emotions an incident brings, and how strong they are before mood counts."""

from typing import NamedTuple

from rapport.affect.rules import Rule, Verdict
from rapport.core.feelings import Incident
from rapport.core.things import ROBOT

MAX_PROSPECTS = 100
PROSPECT_SECONDS = 1800.0
_ILL_WILL = -0.2  # it wishes everyone well whom it likes at least this much

# By whether the act is its own, and whether it is good: the emotion, and its compound.
_OF_ACTS = {
    (True, True): ("pride", "gratification"),
    (True, False): ("shame", "remorse"),
    (False, True): ("admiration", "gratitude"),
    (False, False): ("reproach", "anger"),
}
# By whether it wishes the other well, and whether their fortune is good.
_OF_FORTUNES = {
    (True, True): "happy_for",
    (True, False): "pity",
    (False, True): "resentment",
    (False, False): "gloating",
}
_OF_OUTCOMES = {
    ("hope", "confirmed"): "satisfaction",
    ("hope", "disconfirmed"): "disappointment",
    ("fear", "confirmed"): "fears_confirmed",
    ("fear", "disconfirmed"): "relief",
}


class Appraisal(NamedTuple):
    """An emotion that an incident calls for. `goal` tells one hope or fear from another."""

    name: str
    intensity: float
    about: str
    goal: str = ""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.name, "" if self.goal else self.about, self.goal


def of_event(incident: Incident, rule: Rule, liking: float, faintest: float) -> list[Appraisal]:
    """For what has happened and who did it. `liking` is for the patient, if that is another."""
    desirability = rule.desirability * incident.magnitude
    worth = rule.praiseworthiness * incident.magnitude if incident.agent else 0.0
    own_act, well_wished = incident.agent == ROBOT, liking >= _ILL_WILL
    if incident.patient == ROBOT:
        about = incident.object or incident.agent or ROBOT
        fortune = Appraisal("joy" if desirability > 0 else "distress", abs(desirability), about)
    else:
        concern = (1 + (liking if well_wished else -liking)) / 2
        name = _OF_FORTUNES[well_wished, desirability > 0]
        fortune = Appraisal(name, abs(desirability) * concern, incident.patient)
    simple, compound = _OF_ACTS[own_act, worth > 0]
    appraisals = [fortune, Appraisal(simple, abs(worth), incident.agent)]
    concerned = incident.patient == ROBOT or (own_act and well_wished)
    if concerned and desirability * worth > 0 and min(fortune.intensity, abs(worth)) >= faintest:
        appraisals.append(Appraisal(compound, (fortune.intensity + abs(worth)) / 2, incident.agent))
    return appraisals


def of_object(thing: str, appeal: float) -> Appraisal:
    return Appraisal("love" if appeal > 0 else "hate", min(abs(appeal), 1.0), thing)


def of_prospect(incident: Incident, rule: Rule) -> Appraisal:
    intensity = abs(rule.desirability) * incident.magnitude * incident.likelihood
    name = "hope" if rule.desirability > 0 else "fear"
    return Appraisal(name, intensity, incident.object or incident.agent or ROBOT, incident.goal)


class Prospects:
    """The hopes and fears whose outcome is open. They are remembered after the feeling fades."""

    def __init__(self) -> None:
        self._open: dict[tuple[str, str, str], tuple[Appraisal, float]] = {}

    def open(self, prospect: Appraisal, time: float) -> list[Appraisal]:
        """Returns those that it displaces: an earlier estimate, or the oldest of too many."""
        displaced = [self._open.pop(prospect.key)[0]] if prospect.key in self._open else []
        self._open[prospect.key] = prospect, time
        if len(self._open) > MAX_PROSPECTS:
            displaced.append(self._open.pop(next(iter(self._open)))[0])
        return displaced

    def settle(
        self, incident: Incident, rule: Rule, time: float
    ) -> tuple[list[Appraisal], list[Appraisal]]:
        """The hopes and fears that the incident ends, and the emotions that take their place."""
        ended, outcomes = [], []
        for key, (prospect, since) in list(self._open.items()):
            verdict = rule.hope if prospect.name == "hope" else rule.fear
            if verdict and _is_outcome(incident, prospect, verdict):
                del self._open[key]
                ended.append(prospect)
                name = _OF_OUTCOMES.get((prospect.name, verdict))
                if name and time - since <= PROSPECT_SECONDS:
                    outcomes.append(Appraisal(name, prospect.intensity, prospect.about))
        return ended, outcomes


def _is_outcome(incident: Incident, prospect: Appraisal, verdict: Verdict) -> bool:
    same_object = prospect.about in (incident.object or ROBOT, incident.object or incident.agent)
    if not (incident.goal and prospect.goal):
        return same_object and bool(incident.object or not prospect.goal)
    # Being hurt by the thing that it feared confirms the fear, whatever it was doing.
    came_true = (prospect.name, verdict) == ("fear", "confirmed") and bool(incident.object)
    return incident.goal == prospect.goal or (came_true and same_object)
