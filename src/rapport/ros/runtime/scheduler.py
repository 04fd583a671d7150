"""When a node's work runs: as it comes, or in the turns of simulated time."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from rclpy.qos import DurabilityPolicy, QoSProfile
from rosgraph_msgs.msg import Clock

from rapport.core.errors import RapportError
from rapport.core.lockstep import Schedule, Turn, TurnReport
from rapport.ros.runtime.messages import from_message, message_type, to_message, to_time
from rapport.ros.runtime.throttle import Throttle, Work, steady_timer

Tick = Callable[[float], float | None]

REPORTS_TOPIC = "/turn_reports"
# Kept for late joiners, so that discovery cannot lose a turn or a report.
TURN_QOS = QoSProfile(depth=16, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_PATIENCE = 300.0  # real seconds for one turn


def earliest(*times: float | None) -> float | None:
    """The next of some wake times, where None is never."""
    return min((time for time in times if time is not None), default=None)


class Scheduler(Protocol):
    """Decides when a node handles its inputs and ticks.

    A channel is a topic, or one direction of an action, by its full name.
    """

    def now(self) -> float: ...

    def listen(self, channel: str) -> None:
        """Declares an input. All are declared before `begin`."""
        return

    def begin(self, work: Work) -> None:
        """The node is set up; `work` comes before any input."""

    def arrive(self, channel: str, work: Work, sent_at: int = 0) -> None:
        """An input has come, and `work` handles it."""

    def sent(self, channel: str) -> None:
        """An output has gone."""
        return

    def expect_reply(self) -> Callable[[Work], None]:
        """A request has gone. Call the result once, with the work that handles the reply."""


class RealTime(Scheduler):
    """Handles inputs as they come, and ticks after each."""

    def __init__(self, node: Any, tick: Tick, rest: Callable[[], float]) -> None:
        self._node = node
        self._tick = tick
        self.throttle = Throttle(node, self._run, rest)
        if node.get_parameter("use_sim_time").value:
            self._alarm = node.create_timer(1.0, self._on_alarm)
        else:  # a timer on the system's clock would sleep for as long as that is set back
            self._alarm = steady_timer(node, 1.0, self._on_alarm)
        self._alarm.cancel()
        self._set_for: float | None = None

    def now(self) -> float:
        return float(self._node.get_clock().now().nanoseconds / 1e9)

    def begin(self, work: Work) -> None:
        self._run(work)

    def arrive(self, channel: str, work: Work, sent_at: int = 0) -> None:
        self.throttle.run(work)

    def expect_reply(self) -> Callable[[Work], None]:
        return self.throttle.run

    def _on_alarm(self) -> None:
        self._alarm.cancel()
        self._set_for = None
        self.throttle.run(lambda: None)

    def _run(self, work: Work) -> None:
        work()
        wake = self._tick(self.now())
        if wake == self._set_for:  # setting a timer costs a round of the executor
            return
        self._set_for = wake
        if wake is None:
            self._alarm.cancel()
        else:
            self._alarm.timer_period_ns = max(int((wake - self.now()) * 1e9), 10**6)
            self._alarm.reset()


class Lockstep(Scheduler):
    """Holds inputs back until the node's turn, and then reports what the turn sent."""

    def __init__(self, node: Any, tick: Tick) -> None:
        self._name = node.get_fully_qualified_name()
        self._tick = tick
        self._now = 0.0
        self._listens: list[str] = []
        self._inbox: defaultdict[str, list[tuple[int, Work]]] = defaultdict(list)
        self._turn: Turn | None = None
        self._first_work: Work | None = None
        self._sent: list[str] = []
        self._open_requests: deque[list[Work]] = deque()  # each gets the work of its reply
        self._reports = node.create_publisher(message_type(TurnReport), REPORTS_TOPIC, TURN_QOS)
        node.create_subscription(message_type(Turn), "~/turn", self._on_turn, TURN_QOS)

    def now(self) -> float:
        return self._now

    def listen(self, channel: str) -> None:
        self._listens.append(channel)

    def begin(self, work: Work) -> None:
        self._first_work = work
        self._reports.publish(to_message(TurnReport(self._name, tuple(self._listens), wake=0.0)))

    def arrive(self, channel: str, work: Work, sent_at: int = 0) -> None:
        self._inbox[channel].append((sent_at, work))
        self._take_turn()

    def sent(self, channel: str) -> None:
        self._sent.append(channel)

    def expect_reply(self) -> Callable[[Work], None]:
        """Replies are handled in the order of their requests, whichever comes first."""
        answer: list[Work] = []
        self._open_requests.append(answer)

        def on_reply(work: Work) -> None:
            answer.append(work)
            while self._open_requests and self._open_requests[0]:
                self._open_requests[0][0]()
                self._open_requests.popleft()
            self._end_turn()

        return on_reply

    def _on_turn(self, message: Any) -> None:
        self._turn = from_message(message, Turn)
        self._take_turn()

    def _take_turn(self) -> None:
        turn = self._turn
        if turn is None:
            return
        if any(len(self._inbox[c]) < turn.deliveries.count(c) for c in set(turn.deliveries)):
            return
        self._turn, self._now = None, turn.now
        if self._first_work:
            self._first_work()
            self._first_work = None
        inbox, self._inbox = self._inbox, defaultdict(list)
        for queue in inbox.values():
            queue.sort(key=lambda item: item[0])  # a topic may have several publishers
        for channel in turn.deliveries:
            inbox[channel].pop(0)[1]()
        for queue in inbox.values():  # from outside the schedule, such as `ros2 topic pub`
            for _, work in queue:
                work()
        self._end_turn()

    def _end_turn(self) -> None:
        if self._open_requests:
            return
        wake = self._tick(self._now)
        if self._open_requests:
            return
        if wake is not None:  # a hair late, so that rounding never wakes a node too soon
            wake = max(wake, self._now) + 1e-6
        sent, self._sent = tuple(self._sent), []
        self._reports.publish(to_message(TurnReport(self._name, sent=sent, wake=wake)))


class Conductor:
    """Gives out turns to the nodes with these full names, and publishes the simulated clock."""

    def __init__(self, host: Any, nodes: Sequence[str], start: float = 0.0) -> None:
        self._schedule = Schedule(nodes, start)
        self._clock_time = -1.0
        self._heard_at = time.monotonic()
        self._clock = host.create_publisher(Clock, "/clock", 1)
        self._turns = {
            node: host.create_publisher(message_type(Turn), f"{node}/turn", TURN_QOS)
            for node in nodes
        }
        host.create_subscription(message_type(TurnReport), REPORTS_TOPIC, self._on_report, TURN_QOS)

    def check(self) -> None:
        """Raises if simulated time can no longer advance."""
        awaited = self._schedule.awaited
        if not awaited:
            raise RapportError("the run is stuck: no node has anything left to do")
        if self._clock_time >= 0 and time.monotonic() - self._heard_at > _PATIENCE:
            raise RapportError(f"the node {awaited[0]} has not answered for {_PATIENCE:.0f} s")

    def _on_report(self, message: Any) -> None:
        self._heard_at = time.monotonic()
        self._schedule.report(from_message(message, TurnReport))
        if next_turn := self._schedule.next_turn():
            node, turn = next_turn
            if turn.now > self._clock_time:
                self._clock_time = turn.now
                self._clock.publish(Clock(clock=to_time(turn.now)))
            self._turns[node].publish(to_message(turn))
