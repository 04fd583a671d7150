"""What a robot that lacks wheels or hands does in place of a plan, and what it says of it."""

from dataclasses import dataclass, replace

from rapport.core.tasks import Abilities, Task
from rapport.core.things import Referent
from rapport.decision.state.agenda import Plan, PlanStep

_DRIVING = ("go", "move", "retreat")
_CARRYING = ("take", "put", "give")
_HANDLING = (*_CARRYING, "plug", "unplug", "set")


@dataclass(frozen=True)
class FallbackPlan:
    """What is done instead, if anything, and the key of the reply. It confirms no order."""

    excuse: str
    about: Referent | None
    plan: Plan = ()


def fallback_for(plan: Plan, abilities: Abilities) -> FallbackPlan | None:
    """None if the robot can reach the plan's end."""
    last = plan[-1].task
    if last.skill in _HANDLING and not _can_handle(last.skill, abilities):
        thing = last.object or last.target
        shown = PlanStep(Task("go", target=thing)), PlanStep(Task("point", target=thing))
        excuse = "no_hands" if abilities.hands == "none" else "clumsy_hands"
        return FallbackPlan(excuse, thing, fit_to(shown, abilities) if thing else ())
    if last.skill == "go" and last.target and not abilities.drives:
        return FallbackPlan("no_wheels", last.target, (PlanStep(replace(last, skill="look")),))
    if last.skill in _DRIVING and not abilities.drives:
        return FallbackPlan("cannot_drive", None)
    return None


def fit_to(plan: Plan, abilities: Abilities) -> Plan:
    """Without wheels, it tries from where it stands."""
    return plan if abilities.drives else tuple(step for step in plan if step.task.skill != "go")


def help_needed(task: Task, abilities: Abilities) -> str:
    """The key of what it asks of a person, where its hand can only hold. Empty otherwise."""
    if abilities.hands != "hold" or task.skill not in _CARRYING:
        return ""
    return f"help_{task.skill}"


def _can_handle(skill: str, abilities: Abilities) -> bool:
    return abilities.hands == "grasp" or (abilities.hands == "hold" and skill in _CARRYING)
