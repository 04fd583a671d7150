"""Spares a node most of the messages of fast streams.

rclpy's executor spends about a millisecond on each message, which is most of what an idle node
does. It leaves out the subscriptions of a callback group that cannot execute. Their messages
then wait in the middleware, which keeps the newest, up to the subscription's depth.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType

Work = Callable[[], None]

_MAX_ROUNDS = 100  # of one catching up, so that a flood cannot hold other work back


def steady_timer(node: Any, seconds: float, callback: Callable[[], object]) -> Any:
    """A timer on a clock that nobody sets or simulates."""
    return node.create_timer(seconds, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))


class _Gate(ReentrantCallbackGroup):
    def __init__(self, is_closed: Callable[[], bool]) -> None:
        super().__init__()
        self._is_closed = is_closed

    def can_execute(self, entity: Any) -> bool:
        return not self._is_closed()


class Throttle:
    """Reads streams in batches, `rest()` seconds apart. `run` does some work, and then ticks.

    In each of its rounds the executor takes one message of every subscription, and runs guard
    conditions after that. So a guard condition can tell when a batch is complete.
    """

    def __init__(self, node: Any, run: Callable[[Work], None], rest: Callable[[], float]) -> None:
        self._run, self._rest = run, rest
        self._end_of_round = node.create_guard_condition(self._on_end_of_round)
        self._timer = steady_timer(node, 1.0, self._on_rested)
        self._timer.cancel()
        self._resting = self._states_resting = self._has_states = False
        self._deferred: deque[Work] = deque()
        self._rounds = 0  # of the batch that is being read
        self._got_any = self._may_have_more = False

    def group(self, unhurried: bool | Callable[[], bool]) -> Any:
        """The callback group for a stream that may wait while a function says so, or for a state.

        A state, such as a pose, may always wait, but is also read before any other work.
        """
        if callable(unhurried):
            return _Gate(lambda: self._resting and unhurried())
        self._has_states = True
        return _Gate(lambda: self._states_resting)

    def take(self, work: Work, queued: bool) -> None:
        """Handles a message of one of these groups. `queued` says that more may be waiting."""
        work()
        self._got_any = True
        self._may_have_more |= queued
        self._catch_up()

    def run(self, work: Work) -> None:
        """Runs any other work, in order, once the states are up to date."""
        if self._has_states and (self._states_resting or self._rounds):
            self._deferred.append(work)
            self._states_resting = False
            self._catch_up()
        else:
            self._run(work)

    def _catch_up(self) -> None:
        if not self._rounds:
            self._rounds = 1
            self._end_of_round.trigger()

    def _on_rested(self) -> None:
        self._timer.cancel()
        self._resting = self._states_resting = False
        self._catch_up()

    def _on_end_of_round(self) -> None:
        more, self._may_have_more = self._may_have_more, False
        if more and self._rounds < _MAX_ROUNDS:
            self._rounds += 1
            self._end_of_round.trigger()
            return
        got_any, self._got_any, self._rounds = self._got_any, False, 0
        # Other work may go on to wait for a state's next message, so they do not rest after it.
        rest_states = got_any and not self._deferred
        if rest_states:
            self._run(lambda: None)
        while self._deferred:
            self._run(self._deferred.popleft())
        self._states_resting = rest_states
        if got_any and not self._resting:
            self._resting = True
            self._timer.timer_period_ns = int(self._rest() * 1e9)
            self._timer.reset()
