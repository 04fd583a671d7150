"""From an order and the present beliefs to a list of tasks. It is run again after each task."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapport.core.skills import Skill, skill_named
from rapport.core.statements import Clause, Step
from rapport.core.tasks import Abilities, Task
from rapport.core.things import ROBOT, SPEAKER, Referent
from rapport.decision.skills.conditions import tool_for
from rapport.decision.state.agenda import AgendaItem, Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs

BACK = "back"  # the relation of "put it back"
SIDES = ("left", "right")  # the directions in which it can set a thing down

_LEAST_GAP = 1.5  # m at which a retreat ends, unless the order says how far
_STEP_BACK = 0.5  # m that it adds to a gap that is wider already


def plan_order(order: AgendaItem, act: Skill, beliefs: Beliefs) -> Plan:
    """The last step completes the order, unless the hand cannot feel whether it has."""
    clause = order.clause
    thing, target = beliefs.located(order.best("object")), beliefs.located(order.best("target"))
    steps = [*_achieve("holding", tool_for(act, beliefs), None, beliefs)]
    steps += [step for need in act.needs for step in _achieve(need, thing, target, beliefs)]
    done = Step(clause.act, step_id(thing, order, beliefs), step_id(target, order, beliefs))
    steps.append(PlanStep(_completing_task(clause, act, thing, target, beliefs), done))
    return tuple(PlanStep(step.task) if beliefs.is_unfelt(step.task) else step for step in steps)


def contradicts_skill(clause: Clause, act: Skill) -> bool:
    """Whether the act's skill would do something else than the words ask."""
    if skill_named(act.skill).uses == "gaze" and clause.relation == "away_from":
        return True
    if act.skill == "turn" and clause.direction:  # "turn the radio up", "turn left at the door"
        return bool(clause.object or clause.target) and clause.relation != "to"
    placed = "at_target" in act.needs and not (clause.target or act.default_target)
    return placed and clause.direction not in ("", "down", *SIDES)


def ignores_amount(clause: Clause, act: Skill) -> bool:
    """Whether the order has an amount for which its skill has no use."""
    if clause.amount is None or (act.skill == "go" and clause.relation == "away_from"):
        return False
    return act.by_direction not in ("move", "turn") or bool(clause.object or clause.target)


def step_id(referent: Referent | None, order: AgendaItem, beliefs: Beliefs) -> str:
    """In a step, whoever gave the order is "speaker"."""
    if referent is None or referent.kind != "person" or referent.id == ROBOT:
        return referent.id if referent else ""
    return SPEAKER if beliefs.is_same(referent, order.speaker) else beliefs.id_of(referent)


def watch_speaker(speaker: Referent, distance: float) -> Plan:
    """Faces the speaker for long enough to see where they point."""
    attend = Task("attend", target=speaker, amount=distance)
    return PlanStep(attend, unasked=True), PlanStep(Task("look", target=speaker), unasked=True)


def _achieve(
    need: str, thing: Referent | None, target: Referent | None, beliefs: Beliefs
) -> Iterator[PlanStep]:
    if need == "free_hand" and beliefs.holding and not beliefs.holds(thing):
        yield PlanStep(Task("put", object=beliefs.holding))
    elif need == "at_object" and thing and not beliefs.holds(thing) and not beliefs.is_at(thing):
        yield PlanStep(Task("go", target=thing))
    elif need == "at_target" and target and not beliefs.is_at(target):
        yield PlanStep(Task("go", target=target))
    elif need == "holding" and thing and not beliefs.holds(thing):
        yield from _achieve("free_hand", thing, target, beliefs)
        yield from _achieve("at_object", thing, target, beliefs)
        yield PlanStep(Task("take", object=thing), Step("take", thing.id))


def _gap_after(aim: Referent, amount: float | None, beliefs: Beliefs) -> float:
    """A retreat's amount is the gap at its end, which must be wider than the present one."""
    thing = beliefs.things.get(aim.id)
    gap = beliefs.distance_to(thing) if thing else beliefs.distance_from(aim.position)
    return max(gap + _STEP_BACK, _LEAST_GAP) if amount is None else gap + amount


def _completing_task(
    clause: Clause, act: Skill, thing: Referent | None, target: Referent | None, beliefs: Beliefs
) -> Task:
    if act.by_direction and not (thing or target):
        return Task(act.by_direction, direction=clause.direction, amount=clause.amount)
    sent = skill_named(act.skill)
    if sent.uses in ("wheels", "gaze") and not sent.server:  # they handle nothing, and have an aim
        aim = (thing or target) if act.roles[-1:] == ("object",) else (target or thing)
        if aim and clause.relation == "away_from":
            return Task("retreat", target=aim, amount=_gap_after(aim, clause.amount, beliefs))
        return Task(act.skill, target=aim, relation=clause.relation if aim is target else "")
    for_person = act.to_person if target and target.kind == "person" else ""
    skill, state = for_person or act.skill, act.state or clause.state
    relation = "to" if clause.relation == BACK else clause.relation
    return Task(skill, object=thing, target=target, relation=relation, state=state)


@dataclass(frozen=True)
class FallbackPlan:
    """What a robot without wheels or hands does instead, and its excuse. It confirms no order."""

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
        why = "_forbidden" if abilities.forbidden_to_drive else ""
        if not (last.target and skill.fallback):
            return FallbackPlan(f"cannot_drive{why}", None)
        instead = PlanStep(replace(last, skill=skill.fallback))
        return FallbackPlan(f"no_wheels{why}", last.target, (instead,))
    return None


def fit_to(plan: Plan, abilities: Abilities) -> Plan:
    """Without wheels, it tries from where it stands."""
    return plan if abilities.drives else tuple(step for step in plan if step.task.skill != "go")
