"""What a robot that lacks wheels or hands does in place of a plan, and what it says of it."""

from dataclasses import dataclass, replace

from rapport.core.tasks import Abilities, Task
from rapport.core.things import Referent
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.planning.planner import Plan, PlanStep

_DRIVING = ("go", "move", "retreat")
_CARRYING = ("take", "put", "give")
_HANDLING = (*_CARRYING, "plug", "unplug", "set")


@dataclass(frozen=True)
class FallbackPlan:
    """`excuse` is a reply's key. The plan may be empty, and confirms no order."""

    excuse: str
    about: Referent | None
    plan: Plan = ()


def makeshift_for(plan: Plan, abilities: Abilities) -> FallbackPlan | None:
    """None if the robot can reach the plan's end."""
    last = plan[-1].task
    if last.skill in _HANDLING and not _can_handle(last.skill, abilities):
        thing = last.object or last.target
        shown = [Task("go", target=thing)] * abilities.drives + [Task("point", target=thing)]
        excuse = "no_hands" if abilities.hands == "none" else "clumsy_hands"
        return FallbackPlan(excuse, thing, tuple(map(PlanStep, shown)) if thing else ())
    if last.skill == "go" and last.target and not abilities.drives:
        return FallbackPlan("no_wheels", last.target, (PlanStep(replace(last, skill="look")),))
    if last.skill in _DRIVING and not abilities.drives:
        return FallbackPlan("cannot_drive", None)
    return None


def fitted(plan: Plan, abilities: Abilities) -> Plan:
    """Without wheels, it tries from where it stands."""
    return plan if abilities.drives else tuple(step for step in plan if step.task.skill != "go")


def request_for(task: Task, abilities: Abilities) -> str:
    """The key of what it asks of a person, where its hand can only hold. Empty otherwise."""
    if abilities.hands != "hold" or task.skill not in _CARRYING:
        return ""
    return f"help_{task.skill}"


def describe(abilities: Abilities, speaker: ResponseGenerator) -> str:
    if abilities == Abilities():
        return speaker.wording("abilities")
    wheels = "able_drive" if abilities.drives else "able_stay"
    return f"{speaker.wording(wheels)} {speaker.wording(f'able_{abilities.hands}')}"


def _can_handle(skill: str, abilities: Abilities) -> bool:
    return abilities.hands == "grasp" or (abilities.hands == "hold" and skill in _CARRYING)
