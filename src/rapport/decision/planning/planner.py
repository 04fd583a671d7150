"""From an order and the present beliefs to a list of tasks. It is run again after each task."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapport.core.rooms import contains
from rapport.core.skills import Skill, skill_named
from rapport.core.statements import Clause, Reference, Step
from rapport.core.tasks import Abilities, Task
from rapport.core.things import ROBOT, SPEAKER, Referent, Thing
from rapport.decision.skills.conditions import tool_for
from rapport.decision.state.agenda import Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs, is_solid, width

SIDES = ("left", "right")  # the directions in which it can set a thing down
SCAN: Plan = (PlanStep(Task("scan")),)  # a search from where it stands

_LEAST_GAP = 1.5  # m at which a retreat ends, unless the order says how far
_STEP_BACK = 0.5  # m that it adds to a gap that is wider already
_HIDING_SIZE = 0.5  # m: anything wider can hide something
_HIDING_PLACES = 2


def plan_order(clause: Clause, act: Skill, beliefs: Beliefs) -> Plan:
    """The last step completes the order, unless the hand cannot feel whether it has."""
    thing = beliefs.located(clause.object.best if clause.object else None)
    target = beliefs.located(clause.target.best if clause.target else None)
    steps = [*_achieve("holding", tool_for(act, beliefs), None, beliefs)]
    steps += [step for need in act.needs for step in _achieve(need, thing, target, beliefs)]
    done = Step(clause.act, _step_id(thing), _step_id(target))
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


def places_to_look(reference: Reference, beliefs: Beliefs) -> list[Plan]:
    """Where a missing thing may be, likeliest first: where it was said to be, here, or hidden."""
    said = [each for each in reference.locations if each.landmarks and not each.negated]
    said = [each for each in said if not beliefs.is_unconfirmed(each.landmarks[0])]
    big = sorted(beliefs.things.values(), key=lambda thing: -width(thing))
    named = []
    for place, relation in ((each.landmarks[0], each.relation) for each in said):
        if (room := beliefs.room_of(place)) is None:
            named.append(_scan_at(place, relation))
            continue
        big = [thing for thing in big if contains(room, thing.position)]
        if not beliefs.is_at(place):
            named.append(_scan_at(place, "in"))
    return [*named, SCAN, *_looks_behind(big, beliefs)]


def places_to_check(claim: Thing, beliefs: Beliefs) -> list[Plan]:
    """Where a claimed thing should be, and behind whatever could hide it there."""
    gaps = ((t, math.dist(t.position[:2], claim.position[:2])) for t in beliefs.things.values())
    screens = [thing for thing, gap in gaps if gap < width(thing) / 2 + claim.position_error]
    return [_scan_at(Referent("spot", position=claim.position)), *_looks_behind(screens, beliefs)]


def _step_id(referent: Referent | None) -> str:
    if referent is None:
        return ""
    return SPEAKER if referent.kind == "person" and referent.id != ROBOT else referent.id


def _scan_at(place: Referent, relation: str = "") -> Plan:
    return PlanStep(Task("go", target=place, relation=relation)), PlanStep(Task("scan"))


def _looks_behind(things: list[Thing], beliefs: Beliefs) -> list[Plan]:
    screens = [thing for thing in things if width(thing) > _HIDING_SIZE and is_solid(thing)]
    return [_scan_at(beliefs.referent(thing), "behind") for thing in screens[:_HIDING_PLACES]]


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
        aim = (thing or target) if "object" in act.roles else (target or thing)
        if aim and clause.relation == "away_from":
            return Task("retreat", target=aim, amount=_gap_after(aim, clause.amount, beliefs))
        return Task(act.skill, target=aim, relation=clause.relation if aim is target else "")
    for_person = act.to_person if target and target.kind == "person" else ""
    skill, state = for_person or act.skill, act.state or clause.state
    return Task(skill, object=thing, target=target, relation=clause.relation, state=state)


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
