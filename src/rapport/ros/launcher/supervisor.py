"""Keeps a launch file's nodes running, and passes on what they print."""

import os
import select
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from rapport.core.errors import RapportError
from rapport.ros.launcher.launch_files import NodeSpec
from rapport.ros.launcher.processes import Process, ending, start_node, stop_all

_POLL = 0.25  # s
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 30.0  # s before a node that keeps dying is started again
_SETTLED = 60.0  # s of life after which a death is taken for a first one
_LONGEST_LINE = 2**16  # bytes

Show = Callable[[str, str], None]  # takes who speaks, and a line


def supervise(nodes: Sequence[NodeSpec], show: Show, stopping: Callable[[], object]) -> None:
    """Runs until `stopping` is true. Raises if a node refuses to start, or if none is left."""
    with tempfile.TemporaryDirectory(prefix="rapport-") as folder:
        supervised = [
            _SupervisedNode(node, Path(tempfile.mkdtemp(dir=folder)), show) for node in nodes
        ]
        try:
            while not stopping():
                for each in supervised:
                    each.check()
                if all(each.gone for each in supervised):
                    raise RapportError("every node has ended")
                pipes = [each.pipe for each in supervised if each.pipe is not None]
                select.select(pipes, [], [], _POLL)
        finally:
            stop_all([each.process for each in supervised if each.process])
        for each in supervised:
            each.relay()


class _SupervisedNode:
    """One node, and each process that runs it in turn."""

    def __init__(self, node: NodeSpec, folder: Path, show: Show) -> None:
        self._node, self._folder, self._show = node, folder, show
        self._name = node.full_name.lstrip("/")
        self.process: Process | None = None
        self.pipe: int | None = None
        self.gone = False
        self._starts = 0
        self._starts_at = 0.0
        self._pause = _FIRST_PAUSE
        self._unfinished = b""
        self._last_line = ""

    def check(self) -> None:
        if self.process:
            status = self.process.poll()
            self.relay()
            if status is not None:
                self._ended(status)
        elif not self.gone and time.monotonic() >= self._starts_at:
            self._start()

    def relay(self) -> None:
        if self.pipe is None:
            return
        try:
            block = os.read(self.pipe, _LONGEST_LINE)
        except BlockingIOError:
            return
        *lines, self._unfinished = (self._unfinished + block).split(b"\n")
        if not block or len(self._unfinished) > _LONGEST_LINE:
            lines, self._unfinished = [*lines, self._unfinished], b""
        if not block:
            self._close_pipe()
        for line in filter(None, (each.decode(errors="replace").rstrip() for each in lines)):
            self._last_line = line
            self._show(self._name, line)

    def _start(self) -> None:
        self.pipe, their_end = os.pipe()
        os.set_blocking(self.pipe, False)
        try:
            self.process = start_node(self._node, self._folder, their_end)
        finally:
            os.close(their_end)
        self._starts += 1
        self._starts_at = time.monotonic()
        self._show(self._name, f"started as process {self.process.pid}")

    def _ended(self, status: int) -> None:
        self.process = None
        self._close_pipe()
        refusal = self._last_line.removeprefix("error: ")
        if self._starts == 1 and refusal != self._last_line:  # it would only refuse again
            raise RapportError(f"the {self._name} node cannot start: {refusal}")
        self.gone = not self._node.respawn
        if self.gone:
            self._show(self._name, ending(self._name, status))
            return
        if time.monotonic() - self._starts_at > _SETTLED:
            self._pause = _FIRST_PAUSE
        pause = max(self._pause, self._node.respawn_delay)
        self._show(self._name, f"{ending(self._name, status)}, and starts again in {pause:g} s")
        self._starts_at = time.monotonic() + pause
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _close_pipe(self) -> None:
        if self.pipe is not None:
            os.close(self.pipe)
            self.pipe = None
