"""What a robot that lacks wheels or hands does in place of a plan, and what it says of it."""

from dataclasses import dataclass, replace

from rapport.core.skills import skill_named
from rapport.core.tasks import Abilities, Task
from rapport.core.things import Referent
from rapport.decision.state.agenda import Plan, PlanStep


@dataclass(frozen=True)
class FallbackPlan:
    """What is done instead, if anything, and the key of the reply. It confirms no order."""

    excuse: str
    about: Referent | None
    plan: Plan = ()


def fallback_for(plan: Plan, abilities: Abilities) -> FallbackPlan | None:
    """None if the robot can reach the plan's end."""
    last = plan[-1].task
    skill = skill_named(last.skill)
    able = abilities.hands == "grasp" or (abilities.hands == "hold" and skill.assisted)
    if skill.uses == "hand" and not able:
        thing = last.object or last.target
        shown = PlanStep(Task("go", target=thing)), PlanStep(Task(skill.fallback, target=thing))
        if not (thing and skill.fallback):
            return FallbackPlan("failed", None)
        excuse = "no_hands" if abilities.hands == "none" else "clumsy_hands"
        return FallbackPlan(excuse, thing, fit_to(shown, abilities))
    if skill.uses == "wheels" and not abilities.drives:
        if not (last.target and skill.fallback):
            return FallbackPlan("cannot_drive", None)
        instead = PlanStep(replace(last, skill=skill.fallback))
        return FallbackPlan("no_wheels", last.target, (instead,))
    return None


def fit_to(plan: Plan, abilities: Abilities) -> Plan:
    """Without wheels, it tries from where it stands."""
    return plan if abilities.drives else tuple(step for step in plan if step.task.skill != "go")


def help_needed(task: Task, abilities: Abilities) -> str:
    """The key of what it asks of a person, where its hand can only hold. Empty otherwise."""
    if abilities.hands != "hold" or not skill_named(task.skill).assisted:
        return ""
    return f"help_{task.skill}"
