"""What a skill's entry asks of the world, beyond its `needs`: a tool, and its object's states."""

from rapport.core.skills import Skill
from rapport.core.statements import Clause
from rapport.core.things import ROBOT, Referent
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.state.beliefs import Beliefs


def tool_for(act: Skill, beliefs: Beliefs) -> Referent | None:
    """The one in its hand, or else the nearest that is free and whose place is known."""
    fitting = [
        thing
        for thing in (beliefs.things.values() if act.tool else ())
        if act.tool in (name.lower() for name in (thing.id, thing.type, *thing.names))
        if thing.held_by == ROBOT
        or not (thing.held_by or thing.fixed or thing.unconfirmed or thing.claimed_by)
    ]
    fitting.sort(key=lambda it: (not beliefs.holds(beliefs.referent(it)), beliefs.distance_to(it)))
    return beliefs.referent(fitting[0]) if fitting else None


def unmet_condition(
    clause: Clause, act: Skill, beliefs: Beliefs, responses: ResponseGenerator
) -> str:
    """Says why the order cannot be carried out as things are. Empty if it can."""
    if act.skill == "perform" and clause.target and clause.target.fit in ("none", "substitute"):
        return responses.wording("unseen_from_here", words=quoted(clause.target.text))
    named = {"object": clause.object, "target": clause.target} if act.server else {}
    for role, reference in named.items():
        # Nothing asks about a role that the entry lacks, and its server would be sent a guess.
        if reference and role not in act.roles and reference.fit != "sure":
            return responses.wording("unsure_of", words=quoted(reference.text))
    if act.tool and tool_for(act, beliefs) is None:
        return responses.wording("lacks_tool", words=act.tool)
    if not (clause.object and clause.object.best):
        return ""
    if clause.object.best.kind == "person" and (act.adds or act.removes or act.has):
        return responses.wording("not_to_people")
    thing, label = beliefs.thing_of(clause.object), clause.object.best.label
    states = thing.states if thing else ()
    for key, wrong in (
        ("lacks_state", [each for each in act.has if each not in states]),
        ("has_state", [each for each in act.lacks if each in states]),
    ):
        if wrong:
            words = responses.listing([responses.word(each) for each in wrong])
            return responses.wording(key, "failed", object=label, states=words)
    return ""
