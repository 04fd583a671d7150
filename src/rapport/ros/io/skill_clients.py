"""Clients of the actions and services that serve a lab's own skills."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rapport.core.errors import InputError, SetupError
from rapport.core.files import suggest
from rapport.core.servers import PERFORM, filled
from rapport.core.skills import Skill
from rapport.core.tasks import Outcome, Task
from rapport.ros.io.channel_clients import (
    ChannelClient,
    OnOutcome,
    RobotActionClient,
    ServiceClient,
)
from rapport.ros.io.hardware import confined
from rapport.ros.runtime.messages import from_message, to_message
from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.optional import interface

_ACTED_OUT = 2.0  # s that a skill takes in the simulator, where nothing serves it
_LONGEST_DETAIL = 200


class SkillClient(ChannelClient):
    """Takes a `Task`, and sends the skill's server what its entry describes.

    The simulated robot acts the skill out if there is no server, and always on simulated time,
    which cannot wait for one. A real robot never does.
    """

    def __init__(
        self, node: RapportNode, name: str, skill: Skill, patience: float, on_outcome: OnOutcome
    ) -> None:
        super().__init__(node, confined(node, skill.server), patience, on_outcome)
        self._skill, self._acts_until = skill, math.inf
        self._client: ChannelClient | None = None
        try:
            kind = interface(skill.server_type, f"the skill '{name}'")
        except SetupError as error:
            if not node.simulated:
                node.setup_problems[name] = str(error)
            return
        self._request_type = kind.Request if skill.service else kind.Goal
        try:
            self._request_for(Task(name))
        except InputError as error:
            raise InputError(f"skills: {name}: goal: {error}") from None
        if not node.lockstep:
            action = partial(RobotActionClient, read=outcome_in, must_cancel=True)
            make: Callable[..., ChannelClient] = ServiceClient if skill.service else action
            self._client = make(node, self._name, kind, patience, self._on_served)

    @property
    def waiting(self) -> bool:
        return super().waiting or bool(self._client and self._client.waiting)

    @property
    def settled(self) -> bool:
        return self._client is None or self._client.settled

    def send(self, message: Any, seconds: float = 0.0) -> None:
        self._acts_until = self._now() + _ACTED_OUT
        super().send(message, self._skill.timeout)

    def withdraw(self) -> None:
        super().withdraw()
        if self._client:
            self._client.withdraw()

    def check(self) -> None:
        goal, client = self._goal, self._client
        if goal and client and (client.ready or not self._node.simulated):
            self._goal = None
            try:
                client.send(self._request_for(goal.message), goal.seconds)
            except InputError as error:
                self._on_served(self._failure("rejected", f"cannot be sent {error}"))
        elif goal and not self._node.simulated:
            self._give_up("no_server", f"needs {self._skill.server_type}; install its package")
        elif goal and self._now() >= self._acts_until:
            self._node.get_logger().info(f"nothing serves {self._name}, so it was only acted out")
            self._end(goal, Outcome("done"))
        if client:
            client.check()

    def _request_for(self, task: Task) -> Any:
        request = self._request_type()
        if self._skill.server_type == PERFORM:
            request.task = to_message(task)
        return _set_fields(request, filled(self._skill.goal, task))

    def _on_served(self, outcome: Outcome) -> None:
        if outcome.status in ("rejected", "aborted", "failed"):  # no fault of the body's
            self._node.complain("skill", outcome.detail or f"{self._name} failed")
            outcome = replace(outcome, status="failed")
        self._on_outcome(outcome)


def outcome_in(result: Any) -> Outcome | None:
    """What an action's result tells, by Perform's `outcome` or by the usual `success`."""
    if getattr(result, "success", True) is False:
        return Outcome("failed", detail=str(getattr(result, "message", ""))[:_LONGEST_DETAIL])
    try:
        ours = isinstance(result, interface(PERFORM, "").Result)
        return from_message(result.outcome, Outcome) if ours else None
    except InputError:
        return None  # the goal's own status then tells


def _set_fields(message: Any, values: Any) -> Any:
    """Raises InputError. A field of the wrong type would end the process when it is sent."""
    types = message.get_fields_and_field_types()
    if not isinstance(values, dict):
        raise InputError(f"{values!r:.60} is no {type(message).__name__}; give: {', '.join(types)}")
    for name, value in values.items():
        if name not in types:
            raise InputError(f"no field '{name!s:.60}'; {suggest(str(name), list(types))}")
        try:
            setattr(message, name, _converted(value, types[name]))
        except (AssertionError, OverflowError, TypeError, ValueError) as error:
            raise InputError(f"{name}: {value!r:.60} is no {types[name]}: {error}") from None
    return message


def _converted(value: Any, kind: str) -> Any:
    """`kind` is as rosidl writes it: double, string<8>, int32[3], sequence<pkg/Type, 2>."""
    if kind.startswith("sequence<"):
        element, _, most = kind[len("sequence<") : -1].partition(", ")
        return _listed(value, element, 0, int(most) if most else math.inf)
    if kind.endswith("]"):
        element, _, length = kind[:-1].rpartition("[")
        return _listed(value, element, int(length), int(length))
    if "/" in kind:
        return _set_fields(interface(kind.replace("/", "/msg/"), "a goal")(), value)
    if kind == "boolean":
        if not isinstance(value, bool):
            raise ValueError("give true or false")
        return value
    if isinstance(value, bool | dict | list) or value is None:
        raise ValueError("give one number or text")
    if "string" in kind:
        if len(text := str(value)) > float(kind.partition("<")[2][:-1] or math.inf):
            raise ValueError("it is too long")
        return text
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError("give a number")
    if "int" not in kind and kind != "octet":
        return float(value)
    bits = int(kind.partition("int")[2] or 8)
    least = -(2 ** (bits - 1)) if kind.startswith("int") else 0
    if value != int(value) or not least <= value < least + 2**bits:
        raise ValueError("give a whole number within its range")
    return bytes([int(value)]) if kind == "octet" else int(value)


def _listed(value: Any, element: str, least: int, most: float) -> list[Any]:
    items = value if isinstance(value, list) else [value]
    if not least <= len(items) <= most:
        raise ValueError(f"it has {len(items)} values")
    return [_converted(each, element) for each in items]
