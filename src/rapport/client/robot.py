"""One robot, for Python scripts. docs/extending.md describes it."""

import atexit
import inspect
import math
import re
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from rapport.client.callbacks import EventCallbacks
from rapport.client.node import NEEDED, ClientNode
from rapport.client.orders import OrderTracker, Result, gesture_result
from rapport.client.replies import Replier
from rapport.client.skills import THREAD, SkillFunction
from rapport.client.skills import SkillCall as SkillCall
from rapport.core.bodies import Pointing
from rapport.core.config import CONFIG_VARIABLE
from rapport.core.conversation import MAX_SCRIPT_TIMEOUT
from rapport.core.errors import InputError, RapportError, SetupError
from rapport.core.events import Event
from rapport.core.feelings import AffectState, Mood
from rapport.core.files import suggest
from rapport.core.geometry import vec3
from rapport.core.paths import config_path
from rapport.core.speech import Line
from rapport.core.things import Thing
from rapport.expression.markup import plain_text
from rapport.ros.launcher.arguments import (
    chat_arguments,
    checked_namespace,
    launch_arguments,
    robot_arguments,
)
from rapport.ros.launcher.launch_files import read_launch_file, shipped_launch_file
from rapport.ros.launcher.processes import NodeProcesses, run_nodes
from rapport.ros.runtime.network import (
    NETWORK_VARIABLE,
    OPEN,
    environment,
    is_cyclone,
    joining_network,
    unannounced_settings,
)
from rapport.ros.runtime.spinning import middleware

Target = str | Sequence[float]  # a thing's id, or x, y and z

_STOP_AGAIN = 5.0  # s
_READY_WITHIN = 20.0  # s from the simulator's first look
_POLL = 0.02  # s
_CHECK = 1.0  # s between looks at whether the robot is still there
_FOUND_WITHIN = 5.0  # s for a client of the robot to be discovered
_PATIENCE = 30.0  # s for what should take a moment


class RobotError(RapportError):
    """No robot is there, or it has gone."""


class Order:
    """Something said to the robot, which it may still be working on."""

    def __init__(self, robot: "Robot", tracker: OrderTracker) -> None:
        self._robot, self._tracker = robot, tracker

    @property
    def finished(self) -> bool:
        self._robot._check()
        return self._tracker.result is not None

    def wait(self, timeout: float | None = 120.0) -> Result:
        """After a `timeout` the robot goes on: wait again, or stop it."""
        self._robot._until(lambda: self._tracker.result is not None, timeout)
        result = self._tracker.result
        return self._tracker.so_far() if result is None else result


class Robot:
    """Connects to a running robot. Use it in a `with`, or `close` it. Any thread may call it."""

    def __init__(self, namespace: str = "", timeout: float | None = 20.0) -> None:
        self._open(ExitStack(), namespace, None, {}, timeout)

    @classmethod
    def simulated(
        cls,
        scene: str | Path | None = None,
        *,
        robot: str | Path | None = None,
        urdf: str | Path | None = None,
        character: str | Path | None = None,
        personality: str | None = None,
        language: str = "en",
        memory: str | Path | None = None,
        params: str | Path | None = None,
        config: str | Path | None = None,
        chat_server: str = "",
        chat_model: str = "",
        chat_timeout: float | None = None,
        namespace: str = "",
        join: bool = False,
        verbose: bool = False,
        timeout: float | None = 600.0,
    ) -> "Robot":
        """Starts the simulated robot, in real time, and ends it on `close`.

        `robot` is a profile's name or path, and `urdf` a file to draw it from.
        `chat_server` and `chat_model` name a language model, as for `rapport play`.
        It has a ROS domain of its own on this computer, or with `join` the environment's.
        """
        from rapport.sim.scenario import load_scenario

        path = Path(scene or config_path("scenes", "rocket.yaml"))
        own = str(Path(config).expanduser().absolute()) if config else ""
        with environment({CONFIG_VARIABLE: own} if own else {}):  # its skills know more states
            scenario = load_scenario(path)
        if len(scenario.cast()) > 1:
            raise InputError(f"{path} has two robots; launch them, and use Robot(NAME) for each")
        if not join and middleware() != "rmw_fastrtps_cpp" and not is_cyclone():
            raise SetupError(f"a private domain needs DDS, not {middleware()}; use join=True")
        files = (Path(each) if each else None for each in (params, character))
        arguments = launch_arguments(path, None, language, None, *files)
        folder, drawn_from = (Path(each) if each else None for each in (memory, urdf))
        arguments |= robot_arguments(scenario, personality, folder, robot, drawn_from)
        arguments |= chat_arguments(chat_server, chat_model, chat_timeout)
        arguments["namespace"] = checked_namespace(namespace)
        if own:
            arguments["config"] = own
        client, stack = cls.__new__(cls), ExitStack()
        nodes = read_launch_file(shipped_launch_file("sim"), arguments)
        processes, added = stack.enter_context(run_nodes(nodes, join=join, verbose=verbose))
        reaching = {name: value for name, value in added.items() if name.startswith("ROS_")}
        # A process reads Fast DDS's profile once, and ours would bind the script's own nodes too.
        # So ROS's own limit applies to this context, and Rapport adds none.
        reaching |= added if join else unannounced_settings() | {NETWORK_VARIABLE: OPEN}
        client._open(stack, namespace, processes, reaching, timeout)
        return client

    @property
    def mood(self) -> Mood:
        return self.feelings.mood

    @property
    def feelings(self) -> AffectState:
        """The mood, emotions, attitudes, relationships and traits."""
        self._check()
        return self._node.affect

    @property
    def things(self) -> dict[str, Thing]:
        """What it remembers, by id."""
        self._check()
        return {thing.id: thing for thing in self._node.knowledge.things}

    @property
    def domain(self) -> int:
        """The ROS_DOMAIN_ID with which other programs reach it."""
        return self._node.domain

    def say(
        self, text: str, *, markup: bool = False, language: str = "", wait: bool = True
    ) -> bool:
        """The robot says it, with gestures of its choice, or those of the markup: "Hi {wave}".

        Returns whether it was said to its end; without `wait`, whether it was queued.
        """
        line = Line(_words(text), language=language, markup=markup)
        plain_text(line)  # raises for bad markup
        self._check()
        before = self._node.recent[-1] if self._node.recent else None
        said = self._node.say(line, wait)
        self._until(said.done, None)
        for event in reversed(self._node.recent.copy()):
            if event is before:
                break
            if event.event == "problem" and event.text.startswith(("say: ", "voice/line: ")):
                raise InputError(event.text.partition(": ")[2])
        return bool(said.result())

    def order(
        self,
        text: str,
        *,
        point: Sequence[Target] | str = (),
        language: str = "",
        timeout: float | None = 120.0,
        quiet: bool = False,
    ) -> Result:
        """Says something to the robot as a person would, and waits for what comes of it.

        `point` has a thing's id or a position for each "this" and "there", in order.
        A `quiet` order is neither accepted nor reported aloud; questions and failures are spoken.
        """
        return self.begin(text, point=point, language=language, quiet=quiet).wait(timeout)

    def answer(
        self,
        text: str,
        *,
        point: Sequence[Target] | str = (),
        timeout: float | None = 120.0,
        quiet: bool = False,
    ) -> Result:
        """Answers a result's question. The new result is that of the order that led to it."""
        return self.order(text, point=point, quiet=quiet, timeout=timeout)

    def begin(
        self,
        text: str,
        *,
        point: Sequence[Target] | str = (),
        language: str = "",
        quiet: bool = False,
    ) -> Order:
        """Like `order`, but returns as soon as the robot has heard it."""
        _words(text)
        if threading.current_thread().name == THREAD:
            raise InputError("an order would wait for this very skill to end; use a routine")
        self._check()
        targets = [point] if isinstance(point, str) else point
        for pointing in [self._pointing_at(target) for target in targets]:
            self._expect(self._node.point(pointing).done, "grounding does not answer")
        tracker = self._node.order(text, language, quiet)
        try:
            self._expect(lambda: tracker.taken_in, "the robot does not take in what is said")
        except RobotError:
            self._node.abandon(tracker)
            raise
        return Order(self, tracker)

    def gesture(self, name: str, timeout: float | None = 60.0) -> Result:
        """Plays one gesture with no words, and waits for its end.

        Its status is `cannot` if this body lacks the parts or the room, and `stopped` while a
        person's stop is in force.
        """
        self._check()
        if not (isinstance(name, str) and name.isprintable()):
            raise InputError(f"{name!a:.40} is no gesture's name; see `rapport gesture --list`")
        if self._node.hold in ("spoken", "button"):
            return Result("stopped", "someone has stopped the robot, and an order must end that")
        self._expect(lambda: self._node.may_gesture, "the gesture node does not answer")
        played = self._node.gesture(name)
        self._until(lambda: played.done() or not self._node.may_gesture, timeout)
        if not played.done():
            return Result("timeout" if self._node.may_gesture else "cannot")
        return gesture_result(played.result())

    def skill(self, function: SkillFunction, name: str = "") -> SkillFunction:
        """Serves the skill whose entry has `function:` and this function's name. A decorator.

        It is called in a thread of its own with a `SkillCall`, and fails if it raises or returns
        False. It may use `say` and `gesture`, and should return once `call.cancelled` is true.
        """
        if not callable(function) or inspect.iscoroutinefunction(function):
            raise InputError("skill takes a plain function of one argument, not an async one")
        name = name or getattr(function, "__name__", "")
        if not re.fullmatch(r"[A-Za-z_]\w{0,199}", name, re.ASCII) or name in self._node.functions:
            raise InputError(f"{name!r:.60} is taken, or is no name; give another as `name`")
        self._check()
        opened = self._node.serve(name, function)
        self._expect(opened.done, "the script's node does not answer")
        if not self._until(lambda: opened.result().is_wanted, _FOUND_WITHIN):
            self._node.withdraw(name)
            fix = f"add `function: {name}` to a skill in its configuration, and start it again"
            raise InputError(f"the robot has no skill for this function; {fix}")
        return function

    def stop(self, timeout: float = 5.0) -> bool:
        """Halts body and voice, and drops all orders. True once the body has confirmed it."""
        if self._node.closed:
            self._check()
        stops, deadline = [self._node.stop()], time.monotonic() + timeout

        def confirmed() -> bool:
            recent = self._node.recent.copy()
            return any(e.event == "stopped" and e.utterance_id in stops for e in recent)

        # A flood of events can push the confirmation out of its queue. A second stop is harmless.
        while not self._until(confirmed, min(deadline - time.monotonic(), _STOP_AGAIN)):
            if time.monotonic() >= deadline:
                return False
            stops.append(self._node.stop())
        return True

    def subscribe(self, callback: Callable[[Event], object], *names: str) -> Callable[[], None]:
        """Calls back with each event, or those named. Returns the function that ends this."""
        return self._callbacks.add(callback, names)

    def reply_with(self, callback: Replier | None, timeout: float = 3.0) -> None:
        """Answers talk in the robot's place: the callback gets the words, and returns the reply.

        The robot answers by itself if that is None, or takes more than `timeout` seconds. Orders
        and stops never come here. Give None as the callback to end this.
        """
        if not (callback is None or callable(callback)):
            raise InputError("reply_with takes a function of the words, or None")
        if not 0 < timeout <= MAX_SCRIPT_TIMEOUT:
            raise InputError(f"the timeout is {timeout}; give up to {MAX_SCRIPT_TIMEOUT:g} seconds")
        self._check()
        self._expect(lambda: self._node.may_reply, "the robot does not listen for replies")
        self._node.reply_with(callback, float(timeout))

    def close(self) -> None:
        """A robot that was only connected to goes on with what it is doing."""
        self._stack.close()

    def __enter__(self) -> "Robot":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        """A script that fails or is interrupted does not leave its orders running."""
        with closing(self), suppress(RobotError):
            if kind and not self._node.closed and self._node.has_open_orders:
                self.stop(timeout=_CHECK / 2)

    def _open(
        self,
        stack: ExitStack,
        namespace: str,
        processes: NodeProcesses | None,
        reaching: dict[str, str],
        timeout: float | None,
    ) -> None:
        with stack:
            self._processes, self._callbacks = processes, EventCallbacks()
            self._connected, self._checked_at = False, 0.0
            # A private domain only looks open from here, and has no other computers to warn of.
            warn = NETWORK_VARIABLE not in reaching
            with environment(reaching), joining_network(warn=warn) as self._network:
                self._node = node = ClientNode(checked_namespace(namespace), self._callbacks.tell)
            stack.callback(node.close)
            stack.callback(self._callbacks.close)

            lacking_at = time.monotonic()

            def ready() -> bool:
                nonlocal lacking_at
                if node.missing():
                    lacking_at = time.monotonic()
                    return False
                told = any(e.event == "ready" for e in node.recent.copy())
                # The event is lost if the simulator has not yet discovered this node.
                return not processes or told or time.monotonic() > lacking_at + _READY_WITHIN

            if not self._until(ready, timeout):
                raise RobotError(self._absence(namespace, timeout))
            self._connected = True
            atexit.register(self.close)
            stack.callback(atexit.unregister, self.close)
            self._stack = stack.pop_all()

    def _absence(self, namespace: str, timeout: float | None) -> str:
        missing, others = self._node.missing(), self._node.other_robots()
        place = f"in '/{namespace.strip('/')}' on ROS domain {self._node.domain} after {timeout} s"
        if self._processes or not set(missing) >= set(NEEDED):
            waits = ", ".join(missing or ["simulator"])
            return f"the robot {place} still lacks: {waits}; give a longer timeout, or see its logs"
        if others:
            return f"no robot {place}; there is one in {', '.join(others)}: give that namespace"
        return (
            f"no robot {place}; launch one, or use Robot.simulated(). "
            f"Network: {self._network.summary}"
        )

    def _pointing_at(self, target: Target) -> Pointing:
        from rapport.tools.rviz.clicks import aim, thing_at

        known = self.things
        things = [thing for thing in known.values() if not thing.unconfirmed]
        if isinstance(target, str):
            if target not in known:
                raise InputError(f"the robot knows no '{target}'; {suggest(target, [*known])}")
            if known[target].unconfirmed:
                raise InputError(f"the place of '{target}' is unconfirmed; have the robot find it")
            return aim(known[target].position, things, known[target])
        try:
            at = vec3(target)
        except (TypeError, ValueError):
            raise InputError("point takes a list of ids and (x, y, z) positions") from None
        return aim(at, things, thing_at(at, things))

    def _check(self) -> None:
        if self._node.closed:
            raise RobotError("this Robot is closed; make a new one")
        if time.monotonic() - self._checked_at < _CHECK:
            return
        try:
            if self._processes:
                self._processes.check()
        except RapportError as error:
            raise RobotError(str(error)) from None
        if self._connected and (gone := self._node.gone()):
            raise RobotError(f"the robot has gone: nothing is heard of {', '.join(gone)}")
        self._checked_at = time.monotonic()

    def _until(self, condition: Callable[[], object], timeout: float | None) -> bool:
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        while not condition():
            self._check()
            if not time.monotonic() < deadline:
                return False
            time.sleep(_POLL)
        return True

    def _expect(self, condition: Callable[[], object], otherwise: str) -> None:
        if not self._until(condition, _PATIENCE):
            raise RobotError(f"{otherwise} after {_PATIENCE:.0f} s; see the robot's logs")


def _words(text: str) -> str:
    if not (isinstance(text, str) and text.strip()):
        raise InputError(f"there is nothing to say in {text!r:.40}; give some text")
    return text
