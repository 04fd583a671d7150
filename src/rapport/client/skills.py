"""A script's functions, each served as the action of a skill, in a thread of its own."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rapport_ros.action import Perform
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from rapport.core.errors import InputError
from rapport.core.servers import FUNCTIONS
from rapport.core.tasks import Outcome, Task
from rapport.core.things import Referent
from rapport.ros.runtime.messages import from_message, to_message

THREAD = "rapport-skill"

_LAST_CALL_ENDS = 2.0  # s that a call waits for the one before it, which was told to end
_LONGEST_DETAIL = 200

_log = logging.getLogger("rapport")


@dataclass(frozen=True)
class SkillCall:
    """What a skill's function is given. Positions are in metres, in the `odom` frame."""

    skill: str
    object: Referent | None = None  # with its `id`, `label` and `position`
    target: Referent | None = None
    _ended: threading.Event = field(default_factory=threading.Event, repr=False)

    @property
    def cancelled(self) -> bool:
        """True after a stop, a cancel or the skill's `timeout`: the function should return."""
        return self._ended.is_set()

    def wait(self, seconds: float) -> bool:
        """Sleeps, but wakes at once if it is cancelled. True if the whole time has passed."""
        return not self._ended.wait(seconds)


SkillFunction = Callable[[SkillCall], object]


class FunctionServer:
    """Calls never overlap. One that does not end when it is told to fails those after it."""

    def __init__(self, node: Any, executor: Any, name: str, function: SkillFunction) -> None:
        self._node, self._executor, self._function = node, executor, function
        self._action = f"{FUNCTIONS}/{name}"
        self._running = threading.Lock()
        self._calls: dict[bytes, SkillCall] = {}
        self._server = ActionServer(
            node,
            Perform,
            self._action,
            self._execute,
            callback_group=ReentrantCallbackGroup(),
            handle_accepted_callback=self._on_goal,
            cancel_callback=self._on_cancel,
            result_timeout=30,
        )

    @property
    def is_wanted(self) -> bool:
        """Whether the robot's driver has been found to have a skill that names it."""
        status = self._node.resolve_topic_name(f"{self._action}/_action/status")
        return bool(self._node.count_subscribers(status))

    @property
    def busy(self) -> bool:
        return bool(self._calls)

    def cancel(self) -> None:
        for call in list(self._calls.values()):
            call._ended.set()

    def destroy(self) -> None:
        self.cancel()
        self._server.destroy()

    def _on_goal(self, handle: Any) -> None:
        self.cancel()
        try:
            task = from_message(handle.request.task, Task)
            self._calls[bytes(handle.goal_id.uuid)] = SkillCall(
                task.skill, task.object, task.target
            )
        except InputError as error:
            _log.warning("%s was sent a bad task: %s", self._action, error)
        handle.execute()

    def _on_cancel(self, handle: Any) -> Any:
        if call := self._calls.get(bytes(handle.goal_id.uuid)):
            call._ended.set()
        return CancelResponse.ACCEPT

    async def _execute(self, handle: Any) -> Any:
        id, outcome = bytes(handle.goal_id.uuid), Outcome("failed", detail="the task is bad")
        if call := self._calls.get(id):
            ending = Future()
            threading.Thread(
                target=self._run, args=(call, ending), name=THREAD, daemon=True
            ).start()
            outcome = await ending
        if outcome.status == "done":
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        self._calls.pop(id, None)
        return Perform.Result(outcome=to_message(outcome))

    def _run(self, call: SkillCall, ending: Any) -> None:
        outcome = Outcome("failed", detail=f"the last call of {self._action} has not returned")
        if self._running.acquire(timeout=_LAST_CALL_ENDS):
            try:
                outcome = self._outcome_of(call)
            finally:
                self._running.release()
        self._executor.create_task(ending.set_result, outcome)  # in the node's thread

    def _outcome_of(self, call: SkillCall) -> Outcome:
        try:
            if not call.cancelled and self._function(call) is False and not call.cancelled:
                return Outcome("failed", detail=f"{self._action} returned False")
        except (Exception, SystemExit) as error:
            _log.exception("the function of %s failed, and so has its order", self._action)
            return Outcome("failed", detail=f"{self._action} raised {error!a}"[:_LONGEST_DETAIL])
        return Outcome("cancelled" if call.cancelled else "done")
