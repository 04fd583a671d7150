"""Answers to questions, from what the robot remembers and the scores behind its choices."""

from rapport.core.statements import Clause, Reference
from rapport.core.things import Referent
from rapport.decision.beliefs import Beliefs
from rapport.decision.replies import Speaker, quoted

_MOST_LISTED = 3


def answer(question: Clause, choice: Reference | None, beliefs: Beliefs, speaker: Speaker) -> str:
    """`choice` is the reference that the robot last acted on, for "why?"."""
    reference = question.object or Reference()
    things = reference.rivals or reference.chosen
    if reference.fit == "substitute":
        things = ()
    topic, words = question.topic, quoted(reference.text)
    if topic == "abilities":
        return speaker.wording("abilities")
    if topic == "why":
        return _why(choice, speaker)
    if topic == "holding":
        return speaker.wording("holding", "holding_nothing", object=_label(reference.best))
    if topic == "count":
        return speaker.wording("count" if things else "count_none", count=str(len(things)))
    if topic not in ("where", "exists", "what", "state"):
        return speaker.wording("no_answer")
    if not things:
        return speaker.wording("unseen", "no_answer", words=words)
    if topic == "what":
        choices = [thing.label for thing in things[:_MOST_LISTED]]
        return speaker.wording("what_it_is", object=f" {speaker.word('or')} ".join(choices))
    if topic == "state":
        return " ".join(describe_states(t, beliefs, speaker) for t in things[:_MOST_LISTED])
    places = [
        speaker.wording("whereabouts", "seen", object=thing.label, place=thing.whereabouts)
        for thing in things[:_MOST_LISTED]
    ]
    return " ".join([speaker.wording("yes"), *places] if topic == "exists" else places)


def describe_states(referent: Referent, beliefs: Beliefs, speaker: Speaker) -> str:
    thing = beliefs.things.get(referent.id)
    states = speaker.listing([speaker.word(state) for state in thing.states] if thing else [])
    return speaker.wording("states", "no_states", "done", object=referent.label, states=states)


def _label(referent: Referent | None) -> str:
    return referent.label if referent else ""


def _why(choice: Reference | None, speaker: Speaker) -> str:
    if choice is None or choice.best is None:
        return speaker.wording("why_nothing")
    slots = {"object": choice.best.label, "words": quoted(choice.text)}
    winner = next((c for c in choice.candidates if c.referent.id == choice.best.id), None)
    runner_up = next((c for c in choice.candidates if c is not winner), None)
    if winner and runner_up:
        theirs = {axis.name: axis.value for axis in runner_up.axes}
        leads = {a.name: a.weight * (a.value - theirs.get(a.name, a.value)) for a in winner.axes}
        best = max(leads.values(), default=0.0)
        names = [name for name, lead in leads.items() if lead > 0 and lead >= best / 3]
        slots["reasons"] = speaker.listing([speaker.word(f"axis_{name}") for name in names])
    return speaker.wording("why", "why_only", "why_nothing", **slots)
