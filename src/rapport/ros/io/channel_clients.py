"""Goals and calls to a robot's own servers. Each gets one Outcome, unless it is withdrawn."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient

from rapport.core.tasks import Outcome, Status
from rapport.ros.runtime.calls import action_channels
from rapport.ros.runtime.node import LATCHED_QUEUE, RapportNode

OnOutcome = Callable[[Outcome], None]

_DISCOVERY = 10.0  # s after the start in which a server may not have been found yet
_LONGEST_DETAIL = 200
# rclpy refuses by default, and then gives no error code.
_REFUSED = (CancelGoal.Response.ERROR_NONE, CancelGoal.Response.ERROR_REJECTED)


@dataclass(eq=False)
class _Goal:
    message: Any
    seconds: float  # that it may take, once accepted
    deadline: float
    sent: bool = False
    handle: Any = None
    feedback: Any = None
    cancelling: bool = False  # asked of a server that has not gone away since


class ChannelClient:
    """A client of one of the robot's actions, services or topics.

    One goal at a time. A new one takes the place of the last, which is no longer answered.
    On simulated time nothing is lost or late, so a server always counts as there.
    """

    def __init__(
        self, node: RapportNode, name: str, patience: float, on_outcome: OnOutcome
    ) -> None:
        self._node, self._name, self._on_outcome = node, name, on_outcome
        self._patience = patience
        self._now = node.now if node.lockstep else time.monotonic
        self._found_by = self._now() + _DISCOVERY
        self._goal: _Goal | None = None
        self._free_at = -math.inf  # for the next goal

    @property
    def ready(self) -> bool:
        return self._node.lockstep or self._is_served()

    @property
    def waiting(self) -> bool:
        return self._goal is not None

    @property
    def settled(self) -> bool:
        """No withdrawn goal may still be running on a server within reach."""
        return True

    def send(self, message: Any, seconds: float = 0.0) -> None:
        self._goal = _Goal(message, seconds, self._now() + self._patience)
        self.check()

    def withdraw(self) -> None:
        self._goal = None

    def check(self) -> None:
        """A server that hangs or dies sends nothing, so this is called now and then."""
        goal, now = self._goal, self._now()
        if goal is None:
            return
        lack = self._lack()
        if lack and (goal.sent or now > self._found_by):
            self._give_up("no_server", lack)
        elif not lack and not goal.sent and now >= self._free_at:
            goal.sent, goal.deadline = True, now + self._patience
            self._transmit(goal)
        elif goal.sent and now > goal.deadline:
            self._give_up("timed_out", "did not answer in time")

    def _is_served(self) -> bool:
        raise NotImplementedError

    def _lack(self) -> str:
        """Why no goal can be carried out now, or nothing."""
        return "" if self.ready else "has no server; start the node that provides it"

    def _transmit(self, goal: _Goal) -> None:
        raise NotImplementedError

    def _give_up(self, status: Status, why: str) -> None:
        self.withdraw()
        self._on_outcome(self._failure(status, why))

    def _failure(self, status: Status, why: str) -> Outcome:
        return Outcome(status, detail=f"{self._name} {why}"[:_LONGEST_DETAIL])

    def _await_reply(self, future: Any, work: Callable[[Any], None]) -> None:
        """On simulated time, the node's turn lasts until the reply has come."""
        reply = self._node.pace.expect_reply()
        future.add_done_callback(lambda _: reply(self._guarded(work, future)))

    def _guarded(self, work: Callable[[Any], None], future: Any) -> Callable[[], None]:
        return partial(self._node.guarded, self._name, lambda: work(future.result()))

    def _end(self, goal: _Goal, outcome: Outcome) -> None:
        if goal is self._goal:
            self._goal = None
            self._on_outcome(outcome)


class RobotActionClient(ChannelClient):
    """Sends goals to an action. `read` gives the outcome that a result tells of, if it does.

    With `spacing`, a goal waits so many seconds after the server has answered the last one.
    With `must_cancel`, a server that refuses to cancel a goal is told of as `unstoppable`.
    """

    def __init__(
        self,
        node: RapportNode,
        name: str,
        action_type: Any,
        patience: float,
        on_outcome: OnOutcome,
        read: Callable[[Any], Outcome | None] = lambda _: None,
        spacing: float = 0.0,
        must_cancel: bool = False,
    ) -> None:
        super().__init__(node, name, patience, on_outcome)
        self._client, self._read = ActionClient(node, action_type, name), read
        self._spacing, self._must_cancel = spacing, must_cancel
        self._live: list[_Goal] = []  # sent, and not known to have ended
        self._unwanted: list[_Goal] = []  # until their cancellation is confirmed
        self._goals, self._cancels, self._results = action_channels(node, name)
        node.pace.listen(self._results)
        node.peers.append(self._is_served)

    @property
    def feedback(self) -> Any:
        """The last of the running goal, or None. Simulated time does not wait for it."""
        return self._goal and self._goal.feedback

    @property
    def waiting(self) -> bool:
        return super().waiting or any(goal.handle is not None for goal in self._unwanted)

    @property
    def settled(self) -> bool:
        return not (self._unwanted and self.ready)

    def withdraw(self) -> None:
        """Earlier goals too: if the server refused the last, it still runs the one before."""
        self._goal, live, self._live = None, self._live, []
        self._unwanted = [*self._unwanted[-8:], *live]
        self._cancel_unwanted()

    def check(self) -> None:
        self._cancel_unwanted()
        super().check()

    def _is_served(self) -> bool:
        return bool(self._client.server_is_ready())

    def _transmit(self, goal: _Goal) -> None:
        def on_feedback(message: Any) -> None:
            goal.feedback = message.feedback

        self._live = [*self._live[-8:], goal]
        if self._spacing:
            self._free_at = goal.deadline
        sent = self._client.send_goal_async(goal.message, on_feedback)
        self._await_reply(sent, partial(self._on_response, goal))

    def _on_response(self, goal: _Goal, handle: Any) -> None:
        self._free_at = self._now() + self._spacing
        if not handle.accepted:
            self._forget(goal)
            if goal is self._goal:
                self._give_up("rejected", "refused the goal")
            return
        goal.handle, goal.deadline = handle, self._now() + goal.seconds + self._patience
        pace, result = self._node.pace, handle.get_result_async()
        pace.sent(self._goals)
        work = self._guarded(partial(self._on_result, goal), result)
        order = handle.stamp.sec * 10**9 + handle.stamp.nanosec
        result.add_done_callback(lambda _: pace.arrive(self._results, work, order))
        self._cancel_unwanted()

    def _on_result(self, goal: _Goal, got: Any) -> None:
        self._forget(goal)
        words = getattr(got.result, "error_string", "") or getattr(got.result, "error_msg", "")
        code = getattr(got.result, "error_code", 0)
        code = code if isinstance(code, int) else 0  # MoveIt's is a message, in which 1 is success
        outcome = Outcome("done")
        if got.status != GoalStatus.STATUS_SUCCEEDED or code:
            why = words or (f"error code {code}" if code else "see its server's log")
            outcome = self._failure("aborted", f"gave up: {why}")
        told = self._read(got.result)
        self._end(goal, told if told and told.status != "done" else outcome)

    def _cancel_unwanted(self) -> None:
        """A server that was out of reach still runs its goal, so it is asked when it is back."""
        for goal in self._unwanted:
            reachable = goal.handle is not None and self.ready
            if reachable and not goal.cancelling:
                self._cancel(goal)
            goal.cancelling = reachable

    def _cancel(self, goal: _Goal) -> None:
        def on_response(response: Any) -> None:
            if response.goals_canceling:
                self._node.pace.sent(self._cancels)
            elif self._must_cancel and goal in self._unwanted and response.return_code in _REFUSED:
                fix = "give it a cancel callback that accepts"
                self._on_outcome(self._failure("unstoppable", f"refused to cancel; {fix}"))
            self._forget(goal)

        self._await_reply(goal.handle.cancel_goal_async(), on_response)

    def _forget(self, goal: _Goal) -> None:
        self._live = [each for each in self._live if each is not goal]
        self._unwanted = [each for each in self._unwanted if each is not goal]


class ServiceClient(ChannelClient):
    """Calls a service. It has failed if its response has a `success` that is false."""

    def __init__(
        self, node: RapportNode, name: str, kind: Any, patience: float, on_outcome: OnOutcome
    ) -> None:
        super().__init__(node, name, patience, on_outcome)
        self._client = node.create_client(kind, name)
        self._request_type = kind.Request
        node.peers.append(self._is_served)

    def _is_served(self) -> bool:
        return bool(self._client.service_is_ready())

    def _transmit(self, goal: _Goal) -> None:
        def on_response(response: Any) -> None:
            refusal = self._failure("rejected", f"refused: {getattr(response, 'message', '')}")
            self._end(goal, Outcome("done") if getattr(response, "success", True) else refusal)

        goal.deadline += goal.seconds
        request = self._request_type() if goal.message is None else goal.message
        self._await_reply(self._client.call_async(request), on_response)


class TopicClient(ChannelClient):
    """Publishes commands. A topic never answers, but it shows whether anyone listens."""

    def __init__(
        self, node: RapportNode, name: str, kind: Any, patience: float, on_outcome: OnOutcome
    ) -> None:
        super().__init__(node, name, patience, on_outcome)
        self._publisher = node.create_publisher(kind, name, LATCHED_QUEUE if node.lockstep else 10)
        self._channel = node.resolve_topic_name(name)

    def _is_served(self) -> bool:
        return bool(self._publisher.get_subscription_count())

    def _transmit(self, goal: _Goal) -> None:
        self._publisher.publish(goal.message)
        self._node.pace.sent(self._channel)
        self._goal = None
