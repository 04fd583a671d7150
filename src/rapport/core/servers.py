"""What serves a skill of a lab's own, and what it is sent."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from rapport.core.files import PlacedError, Schema, suggest
from rapport.core.geometry import ODOM_FRAME
from rapport.core.tasks import Task

PERFORM, TRIGGER = "rapport_ros/action/Perform", "std_srvs/srv/Trigger"
FUNCTIONS = "skills"  # the namespace in which a script's functions are served
GESTURE_ACTION = "play_gesture"  # served by the gesture node

_SLOT = re.compile(r"\{([A-Za-z_][\w.]*)\}")
_PARTS = ("", ".label", ".position", ".x", ".y", ".z")
SLOTS = ("skill", "state", "frame", *(r + part for r in ("object", "target") for part in _PARTS))


def _matching(pattern: str, fix: str) -> AfterValidator:
    def check(value: str) -> str:
        if value and not (len(value) <= 200 and re.fullmatch(pattern, value, re.ASCII)):
            raise ValueError(fix)
        return value

    return AfterValidator(check)


_WORD = r"[A-Za-z_]\w*"
_RosName = Annotated[str, _matching(rf"/?{_WORD}(/{_WORD})*", "give a ROS name, as in arm/water")]
_Function = Annotated[str, _matching(_WORD, "give the name of the function alone")]
_Type = Annotated[
    str, _matching(r"[a-z]\w*/(action|srv)/[A-Z]\w*", f"give a full name, as in {TRIGGER}")
]


class Served(Schema):
    """The keys of a skill that name its server."""

    action: _RosName = ""  # the ROS action that does it
    service: _RosName = ""  # or the ROS service, which no stop can interrupt
    function: _Function = ""  # or the name of a script's function, given to `Robot.skill`
    type: _Type = ""  # of the action or service; by default Perform, or std_srvs/srv/Trigger
    # The fields of the goal or request. A text may have slots: {object} (an id), {object.label},
    # {object.position}, {object.x}, .y and .z, the same for target, {frame}, {skill} and {state}.
    goal: dict[str, Any] = Field(default_factory=dict)
    timeout: float = Field(default=120.0, ge=1, le=86400)  # s after which its server is given up

    @property
    def server(self) -> str:
        """The ROS name of its action or service. Empty if it has neither."""
        return self.action or self.service or (self.function and f"{FUNCTIONS}/{self.function}")

    @property
    def server_type(self) -> str:
        return self.type or (TRIGGER if self.service else PERFORM)

    @model_validator(mode="after")
    def _one_server(self) -> "Served":
        given = [key for key in ("action", "service", "function") if getattr(self, key)]
        if len(given) > 1:
            raise PlacedError(f"it has both `{given[0]}` and `{given[1]}`; keep one", given[1])
        for key in ("type", "goal"):
            if getattr(self, key) and not (self.action or self.service):
                raise PlacedError(f"`{key}` belongs to an `action` or a `service`; give one", key)
        kind: Literal["srv", "action"] = "srv" if self.service else "action"
        if f"/{kind}/" not in self.server_type:
            raise PlacedError(f"`{given[0]}` needs a type with /{kind}/ in its name", "type")
        if self.goal and not self.type:
            raise PlacedError("give the `type` whose fields these are", "goal")
        try:
            filled(self.goal, Task(""))
        except KeyError as error:
            slot = error.args[0][:60]
            raise PlacedError(f"no slot {{{slot}}}; {suggest(slot, SLOTS)}", "goal") from None
        return self


def filled(template: Any, task: Task) -> Any:
    """With the task's values in its slots. A slot that stands alone keeps its value's type.

    What is put in is never read again, so a thing's name can hold no slot.
    """
    if isinstance(template, dict):
        return {key: filled(value, task) for key, value in template.items()}
    if isinstance(template, list):
        return [filled(each, task) for each in template]
    if not isinstance(template, str):
        return template
    values = _values_of(task)
    if alone := _SLOT.fullmatch(template):
        return values[alone[1]]
    return _SLOT.sub(lambda slot: str(values[slot[1]]), template)


def _values_of(task: Task) -> dict[str, Any]:
    values: dict[str, Any] = {"skill": task.skill, "state": task.state, "frame": ODOM_FRAME}
    for role, it in (("object", task.object), ("target", task.target)):
        place = dict(zip("xyz", map(float, it.position if it else (0, 0, 0)), strict=True))
        parts = (it.id, it.label) if it else ("", "")
        values |= zip((role + p for p in _PARTS), (*parts, place, *place.values()), strict=True)
    return values
