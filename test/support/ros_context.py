"""A ROS context that leaves nothing behind in its domain, which the next test may be given."""

import gc
from contextlib import contextmanager

import rclpy
from rclpy.node import Node


@contextmanager
def own_context():
    context = rclpy.Context()
    context.init()
    try:
        yield context
    finally:
        destroy_nodes(context)
        context.try_shutdown()


def destroy_nodes(context):
    """Shutting down spares them: until collected, they hand out their latched messages."""
    for node in [each for each in gc.get_objects() if issubclass(type(each), Node)]:
        if getattr(node, "_context", None) is context:  # one that failed to start may have none
            for waitable in list(node.waitables):  # destroy_node() spares actions
                waitable.destroy()
            node.destroy_node()
