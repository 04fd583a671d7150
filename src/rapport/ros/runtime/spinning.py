"""For the nodes of tools and scripts, which live inside another program."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.utilities import get_rmw_implementation_identifier


def middleware() -> str:
    return str(get_rmw_implementation_identifier())


@contextmanager
def private_node(name: str, namespace: str = "") -> Iterator[Any]:
    """A node in a ROS context of its own, which leaves the program's signals and logging alone."""
    context = rclpy.Context()
    context.init(args=[], initialize_logging=False)
    try:
        quiet = {"enable_rosout": False, "start_parameter_services": False}
        node = rclpy.create_node(name, context=context, namespace=f"/{namespace}", **quiet)
        yield node
        node.destroy_node()
    finally:
        context.try_shutdown()


@contextmanager
def spinning(node: Any, interval: float, after: Callable[[], None] = lambda: None) -> Iterator[Any]:
    """Spins a node in a thread, and yields its executor.

    `after` runs in that thread after each callback, and at least every `interval` seconds.
    """
    executor, closing = SingleThreadedExecutor(context=node.context), threading.Event()
    executor.add_node(node)

    def spin() -> None:
        while not closing.is_set() and node.context.ok():
            try:
                executor.spin_once(interval)
                after()
            except Exception as error:  # such as text that is not UTF-8, or rqt's Ctrl-C
                if node.context.ok():
                    node.get_logger().warning(repr(error), throttle_duration_sec=5.0)

    thread = threading.Thread(target=spin, name="rapport-ros", daemon=True)
    thread.start()
    try:
        yield executor
    finally:
        closing.set()
        thread.join()
        executor.shutdown()
