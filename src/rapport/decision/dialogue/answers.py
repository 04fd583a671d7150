"""Answers to questions: from memory, from the scores behind a choice, and from what is felt."""

from rapport.core.feelings import Emotion
from rapport.core.names import is_nameless
from rapport.core.statements import Clause, Reference
from rapport.core.things import ROBOT, Referent
from rapport.decision.blackboard import Blackboard
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.planning.fallback import describe

_MOST_LISTED = 3
_MOST_SEEN = 8
_FAINT = 0.1  # an emotion below this is not worth a mention


def answer(question: Clause, mind: Blackboard) -> str:
    speaker, reference = mind.speaker, question.object or Reference()
    things = () if reference.fit == "substitute" else reference.rivals or reference.chosen
    topic, listed = question.topic, things[:_MOST_LISTED]
    if topic == "abilities":
        return describe(mind.abilities, speaker)
    if topic == "holding":
        return speaker.wording(
            "holding", "holding_nothing", object=things[0].label if things else ""
        )
    if topic == "count":
        return speaker.wording("count" if things else "count_none", count=str(len(things)))
    if topic == "seen":
        labels = list(dict.fromkeys(thing.label for thing in things))[:_MOST_SEEN]
        return speaker.wording("sighted", "count_none", object=speaker.listing(labels))
    if topic not in ("where", "exists", "what", "state"):
        return speaker.wording("no_answer")
    if not things:
        return speaker.wording("unseen", "no_answer", words=quoted(reference.text))
    if topic == "what":
        choices = f" {speaker.word('or')} ".join(map(speaker.mention, listed))
        return speaker.wording("what_it_is", "no_answer", object=choices)
    if topic == "state":
        return " ".join(describe_states(thing, mind) for thing in listed)
    return " ".join(_describe_place(thing, mind) for thing in listed)


def describe_states(referent: Referent, mind: Blackboard) -> str:
    thing, speaker = mind.beliefs.things.get(referent.id), mind.speaker
    states = speaker.listing([speaker.word(state) for state in thing.states] if thing else [])
    label = speaker.mention(referent)
    return speaker.wording("states", "no_states", "done", object=label, states=states)


def explain_choice(choice: Reference, speaker: ResponseGenerator) -> str:
    """Names the axes on which the chosen thing beat the runner-up."""
    best = choice.best or Referent()
    slots = {"object": speaker.mention(best), "words": quoted(choice.text)}
    winner = next((c for c in choice.candidates if c.referent.id == best.id), None)
    runner_up = next((c for c in choice.candidates if c is not winner), None)
    if winner and runner_up:
        theirs = {axis.name: axis.value for axis in runner_up.axes}
        leads = {a.name: a.weight * (a.value - theirs.get(a.name, a.value)) for a in winner.axes}
        most = max(leads.values(), default=0.0)
        names = [f"axis_{name}" for name, lead in leads.items() if lead > 0 and lead >= most / 3]
        slots["reasons"] = speaker.listing([speaker.word(n) for n in names if speaker.knows(n)])
    return speaker.wording("why", "why_only", "why_nothing", **slots)


def describe_feeling(asker: str, mind: Blackboard) -> tuple[str, str]:
    """How the robot feels, and the answer to a "why?" after that."""
    speaker, affect = mind.speaker, mind.temperament.affect
    if not affect.enabled:
        return speaker.wording("feeling_nothing"), speaker.wording("no_reason")
    if mind.temperament.hides_feelings:
        return speaker.wording("feeling_fine"), speaker.wording("no_reason")
    mood = speaker.wording("mood", mood=speaker.word(f"mood_{affect.mood.octant}"))
    strongest = max(affect.emotions, key=lambda emotion: emotion.intensity, default=None)
    if strongest is None or strongest.intensity < _FAINT:
        return mood, speaker.wording("no_reason")
    feeling = speaker.wording("feeling", emotion=speaker.word(f"emotion_{strongest.name}"))
    return f"{feeling} {mood}", _explain_emotion(strongest, asker, mind)


def _explain_emotion(emotion: Emotion, asker: str, mind: Blackboard) -> str:
    cause = emotion.cause
    keys = [f"because_{cause.kind}", "no_reason"]
    if cause.patient == asker:
        keys = [f"because_of_your_{cause.kind}", "no_reason"]
    elif cause.patient != ROBOT:
        keys = [f"because_{cause.kind}_of_another", "no_reason"]
    elif cause.agent == asker:
        keys.insert(0, f"because_your_{cause.kind}")
    label = mind.beliefs.labels.get(cause.object, "")
    name = _name_of(cause.patient, mind)
    return mind.speaker.wording(*keys, object=label, name=name, goal=cause.goal)


def _name_of(id: str, mind: Blackboard) -> str:
    """Empty for a stranger, whose id is not for saying."""
    if (person := mind.beliefs.company.find(id)) and person.name:
        return person.name
    return "" if is_nameless(id) else id.replace("_", " ").title()


def _describe_place(referent: Referent, mind: Blackboard) -> str:
    thing = mind.beliefs.things.get(referent.id)
    keys = ("hearsay",) if thing and thing.claimed_by else ("whereabouts", "seen")
    slots = {"object": mind.speaker.mention(referent), "place": referent.whereabouts}
    return mind.speaker.wording(*keys, "no_answer", **slots)
