"""Ends a process in order when a signal comes."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def caught_signals() -> Iterator[list[int]]:
    """Collects SIGINT, SIGTERM and SIGHUP, which would else end the process at once."""
    signals: list[int] = []
    numbers = [signal.SIGINT, signal.SIGTERM]
    # A terminal that closes hangs up on all nodes at once, and the robot must still be halted.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        numbers.append(signal.SIGHUP)
    with ExitStack() as stack:
        for number in numbers:
            before = signal.signal(number, lambda received, _: signals.append(received))
            stack.callback(signal.signal, number, before)
        yield signals
