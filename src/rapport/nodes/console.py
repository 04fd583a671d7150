"""The node inside the `rapport` command: it collects events, sends cues and keeps time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions

from rapport.core.events import Event, Intention
from rapport.nodes.base import LATCHED, RapportNode
from rapport.nodes.conductor import Conductor
from rapport.sim.scenario import Cue

_POLL = 0.05  # s


class Console(RapportNode):
    def __init__(self, conducted: Sequence[str]) -> None:
        lockstep = Parameter("lockstep", value=bool(conducted))
        super().__init__("console", parameter_overrides=[lockstep], use_global_arguments=False)
        self.intention = Intention()
        self.send_cue = self.output("cue", Cue)
        self._events: list[Event] = []
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)
        everyone = [*conducted, self.get_fully_qualified_name()]
        self._conductor = Conductor(self, everyone) if conducted else None
        self.listen("events", Event, lambda event: self._events.append(event))
        if not conducted:
            self.listen("intention", Intention, self._on_intention, LATCHED)

    def poll(self) -> list[Event]:
        """Works for a moment, and returns the events that came."""
        if self._conductor:
            self._conductor.check()
        self._spinner.spin_once(_POLL)
        events, self._events = self._events, []
        return events

    def _on_intention(self, intention: Intention) -> None:
        self.intention = intention


@contextmanager
def open_console(conducted: Sequence[str] = ()) -> Iterator[Console]:
    """`conducted` are the full names of the nodes on simulated time; none means real time."""
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        console = Console(conducted)
        console.begin()
        yield console
        console.destroy_node()
    finally:
        rclpy.try_shutdown()
