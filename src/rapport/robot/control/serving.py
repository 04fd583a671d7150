"""The skills that another node carries out: a lab's own, and a gesture on request."""

from dataclasses import replace

from rapport.core.servers import GESTURE_ACTION
from rapport.core.skills import skill_named
from rapport.core.tasks import Task
from rapport.core.things import Percepts
from rapport.robot.control.commands import Delegate
from rapport.robot.control.context import SkillContext
from rapport.robot.control.looking import look
from rapport.robot.control.manipulation import await_news
from rapport.robot.control.tasks import TaskError, Ticks
from rapport.robot.wiring import SIM_GRASPING

SKILL_CHANNEL = "skill "  # then the skill's name; no ROS name has a space


def serve(context: SkillContext, task: Task) -> Ticks:
    """The joints keep still for the server, unless it asks for a gesture itself."""
    skill = skill_named(task.skill)
    yield from context.wait_for_quiet()  # the server may drive
    context.phase = "handling"
    context.outbox += context.joints.halt(context.now)
    context.deadline = context.now + skill.timeout
    yield from context.request(Delegate(SKILL_CHANNEL + task.skill, task))
    context.deadline = context.now + context.limits.task_timeout
    if context.wiring.is_simulated:  # whose room must change too, or the robot would see otherwise
        yield from context.request(Delegate(SIM_GRASPING, task))
    if task.object is None:
        return
    id = task.object.id
    if not (yield from await_news(context, id, lambda it: skill.is_shown_by(it.states))):
        thing = context.surroundings.things[id]
        changed = replace(thing, states=skill.applied_to(thing.states), last_seen=0.0)
        context.outbox.append(Percepts(0.0, (changed,)))  # with no source, no camera overrules it
        yield from await_news(context, id, lambda it: skill.is_shown_by(it.states))


def perform(context: SkillContext, task: Task) -> Ticks:
    """The gesture node makes the gesture that `state` names, and says when it is over."""
    if task.target:
        yield from look(context, task)
    context.joints.claimed.clear()
    try:
        yield from context.request(Delegate(GESTURE_ACTION, task))
    except TaskError as error:
        if error.status != "not_found":  # which would send the robot looking round
            raise
        raise TaskError("unsupported", error.detail) from None
