"""An executor that takes a message for a fraction of the CPU that rclpy's own spends on it.

For each message, rclpy's builds a wait set twice, and a task. With a robot's joint states and
odometry streaming, that is most of what an idle node does. This one keeps its wait set, and calls
plain subscriptions, timers and guards itself. Everything else it hands to rclpy's.
"""

import inspect
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import Any

from rclpy.exceptions import InvalidHandle
from rclpy.executors import ShutdownException, SingleThreadedExecutor, TimeoutException
from rclpy.guard_condition import GuardCondition
from rclpy.impl.implementation_singleton import rclpy_implementation as native
from rclpy.waitable import NumberOfEntities

_WARNINGS_INTERVAL = 5.0  # s between looks for warnings of incompatible peers
_MAX_BACKLOG = 100  # messages of one unhurried subscription in one round


class LeanExecutor(SingleThreadedExecutor):
    """Entities may come and go in callbacks, but no other thread may destroy one.

    A subscription may have a function `unhurried`. While that holds, as it always may for a
    stream of poses, the subscription is read before any other work, and else every `rest` seconds.
    One with a `pause` is left alone for that long after each such reading.
    All that is read so at one time is read within one `batch`.
    """

    def __init__(
        self,
        *,
        context: Any = None,
        batch: Callable[[], AbstractContextManager[None]] = nullcontext,
        rest: Callable[[], float] = lambda: 0.25,
    ) -> None:
        super().__init__(context=context)
        self._batch, self._rest = batch, rest
        self._doorbell = GuardCondition(callback=None, callback_group=None, context=self.context)
        self._watch: _Watch | None = None
        self._changed = True  # the nodes' entities
        self._unfinished: list[Any] = []  # tasks
        self._unsettled = False  # rclpy's executor may have more to do at once
        self._delegated_at = time.monotonic()
        self._rest_until = 0.0

    def wake(self) -> None:
        self._changed = True
        super().wake()
        self._doorbell.trigger()

    def add_node(self, node: Any) -> Any:
        self._changed = True
        return super().add_node(node)

    def remove_node(self, node: Any) -> None:
        self._changed = True
        super().remove_node(node)

    def create_task(self, *arguments: Any, **options: Any) -> Any:
        task = super().create_task(*arguments, **options)
        self._unfinished.append(task)
        self._unsettled = True
        self._doorbell.trigger()
        return task

    def spin_once(self, timeout_sec: float | None = None) -> None:
        """Handles one input of each entity that is ready."""
        if self._changed or self._watch is None:
            self._changed = False
            self._watch = _Watch(self, self._doorbell)
        patience = _WARNINGS_INTERVAL if timeout_sec is None or timeout_sec < 0 else timeout_sec
        rest = self._rest_until - time.monotonic()
        patience = 0 if self._unsettled else min(patience, rest) if rest > 0 else patience
        works, others_ready = self._watch.wait(patience, resting=rest > 0)
        if works or others_ready or self._unsettled:
            self._catch_up(self._watch)
            self._rest_until = 0.0  # this work may go on to wait for the stream's next message
        elif time.monotonic() >= self._rest_until and self._catch_up(self._watch):
            self._rest_until = time.monotonic() + self._rest()
        for work in works:
            work()
        overdue = time.monotonic() - self._delegated_at > _WARNINGS_INTERVAL
        if others_ready or overdue or self._unsettled or self._unfinished:
            self._delegate()

    def _catch_up(self, watch: "_Watch") -> bool:
        with self._batch():
            return watch.catch_up()

    def _delegate(self) -> None:
        """One whole round of rclpy's executor, without waiting."""
        self._unsettled, self._delegated_at = False, time.monotonic()
        with suppress(TimeoutException, ShutdownException):
            while True:
                handler, entity, _ = self.wait_for_ready_callbacks(timeout_sec=0)
                handler()
                handler.result()  # raises what the callback raised
                if entity is not None and not handler.done():  # a coroutine, which holds its group
                    self._unfinished.append(handler)
                    self._changed = True
                    handler.add_done_callback(lambda _: self.wake())
                if handler.done() and self._unfinished:  # it may have ended what a task awaits
                    self._unsettled = True
        for task in [task for task in self._unfinished if task.done() or task.cancelled()]:
            self._unfinished.remove(task)


class _Watch:
    """A wait set for the entities that the nodes have now."""

    def __init__(self, executor: Any, doorbell: Any) -> None:
        def listed(kind: str) -> list[Any]:
            found = (each for node in executor.get_nodes() for each in getattr(node, kind))
            return [each for each in found if each.callback_group.can_execute(each)]

        self._waitables = [each for each in listed("waitables") if not _only_warns(each)]
        kinds = ("subscriptions", "guards", "timers", "clients", "services")
        subscriptions, guards, timers, clients, services = map(listed, kinds)
        sizes = NumberOfEntities(
            len(subscriptions), len(guards) + 1, len(timers), len(clients), len(services)
        )
        for waitable in self._waitables:
            sizes += waitable.get_num_entities()
        self._streams = {each: _taker(each) for each in subscriptions if hasattr(each, "unhurried")}
        self._paused_until: dict[Any, float] = {}
        self._set = wait_set = native.WaitSet(
            sizes.num_subscriptions,
            sizes.num_guard_conditions,
            sizes.num_timers,
            sizes.num_clients,
            sizes.num_services,
            sizes.num_events,
            executor.context.handle,
        )
        # In the order in which rclpy handles them. None leaves the work to rclpy's executor.
        groups: list[tuple[str, list[Any], Any]] = [
            ("timer", timers, lambda timer: partial(_ring, timer)),
            ("subscription", subscriptions, _taker),
            ("guard_condition", guards, lambda guard: guard.callback),
            ("client", clients, None),
            ("service", services, None),
        ]
        self._adders = [partial(wait_set.add_guard_condition, doorbell.handle)]
        self._works: list[tuple[str, dict[int, Callable[[], Any] | None]]] = []
        for kind, entities, work_of in groups:
            add = getattr(wait_set, f"add_{kind}")
            self._adders += [
                partial(add, each.handle) for each in entities if each not in self._streams
            ]
            works = {each.handle.pointer: _work(executor, each, work_of) for each in entities}
            self._works += [(kind, works)] if works else []

    def wait(self, seconds: float, resting: bool) -> tuple[list[Callable[[], Any]], bool]:
        """The work that is ready, and whether there is some for rclpy's executor."""
        self._set.clear_entities()
        for add in self._adders:
            add()
        unhurried = set()
        for stream in self._streams:
            if stream.unhurried():
                unhurried.add(stream.handle.pointer)
            if not (resting and stream.handle.pointer in unhurried):
                self._set.add_subscription(stream.handle)
        for waitable in self._waitables:
            waitable.add_to_wait_set(self._set)
        self._set.wait(int(seconds * 1e9))
        ready = [
            works[pointer]
            for kind, works in self._works
            for pointer in self._set.get_ready_entities(kind)
            if pointer in works and pointer not in unhurried
        ]
        others = None in ready or any(each.is_ready(self._set) for each in self._waitables)
        return [work for work in ready if work], others

    def catch_up(self) -> bool:
        """Reads the unhurried subscriptions, and tells whether any had a message."""
        streamed = False
        for stream, take in self._streams.items():
            if time.monotonic() < self._paused_until.get(stream, 0.0) and stream.unhurried():
                streamed = True  # else its waiting message would end every wait at once
                continue
            for _ in range(_MAX_BACKLOG):
                if not (stream.unhurried() and take()):
                    break
                streamed = True
                if pause := getattr(stream, "pause", 0.0):
                    self._paused_until[stream] = time.monotonic() + pause
        return streamed


def _only_warns(waitable: Any) -> bool:
    """Each subscription has two such handlers, and waiting on them doubles the cost of a wait."""
    return "INCOMPATIBLE" in getattr(getattr(waitable, "event_type", None), "name", "")


def _work(executor: Any, entity: Any, work_of: Any) -> Callable[[], Any] | None:
    if work_of and not inspect.iscoroutinefunction(entity.callback):
        return work_of(entity)  # type: ignore[no-any-return]
    if isinstance(entity, GuardCondition):  # a wait uses its trigger up
        return partial(executor.create_task, entity.callback)
    return None


def _ring(timer: Any) -> None:
    try:
        if not timer.is_ready():  # an earlier callback of this round may have reset it
            return
        timer.handle.call_timer()
    except InvalidHandle:
        return
    timer.callback()


def _taker(subscription: Any) -> Callable[[], bool]:
    try:
        inspect.signature(subscription.callback).bind(None)
        wanted = 1
    except TypeError:
        wanted = 2  # the message's details too

    def take() -> bool:
        try:
            with subscription.handle:
                taken = subscription.handle.take_message(subscription.msg_type, subscription.raw)
        except InvalidHandle:
            return False
        if taken is not None:
            subscription.callback(*taken[:wanted])
        return taken is not None

    return take
