"""Reads and sets the emotion node's traits, which are its parameters."""

import math
from collections import deque
from collections.abc import Callable
from typing import Any

from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.parameter import Parameter, parameter_value_to_python

from rapport.affect.personality import BIG_FIVE, TRAITS

_NAMES = TRAITS + BIG_FIVE
_PATIENCE = 5  # requests that may be open, before the oldest is given up


class TraitClient:
    """A client of the emotion node's parameters.

    `on_traits` gets them all, or none while the node is away. Only `change` is thread-safe.
    """

    def __init__(self, node: Any, on_traits: Callable[[dict[str, float]], None]) -> None:
        self._on_traits = on_traits
        self._getter = node.create_client(GetParameters, "emotion/get_parameters")
        self._setter = node.create_client(SetParameters, "emotion/set_parameters")
        self._changes: deque[tuple[str, float]] = deque(maxlen=200)
        self._open: deque[tuple[Any, Any]] = deque()

    def change(self, name: str, value: float) -> None:
        self._changes.append((name, value))

    def send_changes(self) -> None:
        changes = dict(self._changes.popleft() for _ in range(len(self._changes)))
        if changes and self._setter.service_is_ready():
            parameters = [Parameter(n, value=v).to_parameter_msg() for n, v in changes.items()]
            self._call(self._setter, SetParameters.Request(parameters=parameters))

    def ask(self) -> None:
        if self._getter.service_is_ready():
            request = GetParameters.Request(names=_NAMES)
            self._call(self._getter, request).add_done_callback(self._on_answer)
        else:
            self._on_traits({})

    def _call(self, client: Any, request: Any) -> Any:
        self._open.append((client, client.call_async(request)))
        if len(self._open) > _PATIENCE:
            caller, future = self._open.popleft()
            caller.remove_pending_request(future)
        return self._open[-1][1]

    def _on_answer(self, future: Any) -> None:
        values = zip(_NAMES, map(parameter_value_to_python, future.result().values), strict=False)
        self._on_traits(
            {n: float(v) for n, v in values if isinstance(v, int | float) and math.isfinite(v)}
        )
