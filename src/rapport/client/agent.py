"""A robot as the body of an outside agent: the facade, with plain data out and stricter guards."""

import threading
import time
from collections import deque
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from std_msgs.msg import String

from rapport.client.floor import Floor
from rapport.client.orders import Result
from rapport.client.precedence import Precedence
from rapport.client.robot import Order, Robot, RobotError
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.tasks import Stop
from rapport.ros.runtime.node import LATCHED, QUEUED

Data = dict[str, Any]

MAX_TEXT = 500  # characters
MAX_EVENTS = 100
MAX_THINGS = 100
EVENTS = (
    *("heard", "said", "did", "stopped", "alert", "hurt", "fled", "felt", "named", "touched"),
    *("bumped", "problem"),
)

_LATCH = 0.5  # s for a hold that is in force to be told
_LAST_STOP = 1.0  # s; a host kills its server about two seconds after it has left
_EVENT_FIELDS = ("event", "text", "kind", "act", "object", "target", "name", "about")
_THING_FIELDS = ("id", "type", "names", "colour", "states", "held_by", "fixed", "claimed_by")
_STOPPED = (
    "someone has stopped the robot, and only a person can end that, by giving it an order; "
    "you may still use say, look and wait"
)
_NOT_YOURS = "the robot has asked a person something, and only they may answer; wait, and try again"


class Agent:
    """One agent's use of a robot, one order at a time. Any thread may call it.

    With `replies_within` seconds, it answers people's talk in the robot's place.
    """

    def __init__(self, robot: Robot, replies_within: float = 0.0) -> None:
        self._robot, self._node = robot, robot._node
        self._precedence = precedence = Precedence(self._is_own)
        self._events: deque[Data] = deque(maxlen=MAX_EVENTS)
        self._dropped = self._stops = 0
        self._order: Order | None = None  # until it is stopped, or its end has been told
        self._last: Result | None = None  # unless it was stopped since
        self._lock = threading.Lock()  # for the events
        self._ordering, self._saying = threading.Lock(), threading.Lock()
        self.floor = Floor(self._want_reply, replies_within) if replies_within else None
        if self.floor:
            robot.reply_with(self.floor.wait_for_reply, replies_within)
        robot.subscribe(self._on_event, *EVENTS)
        self._node._listen(
            "stop", Stop, lambda stop: precedence.on_stop(stop, time.monotonic()), QUEUED
        )
        self._node._node.create_subscription(
            String, "hold", lambda kind: precedence.on_hold(kind.data, time.monotonic()), LATCHED
        )
        time.sleep(_LATCH)

    def say(self, text: str, language: str) -> bool:
        if not self._saying.acquire(blocking=False):
            raise InputError("your last line is still being said; wait for that call, or stop")
        try:
            return self._robot.say(text, language=language)
        finally:
            self._saying.release()

    def begin(self, text: str, point: Sequence[str], language: str, answers: bool) -> Order:
        """Returns once the robot has heard the order, or the answer to its question."""
        if not self._ordering.acquire(blocking=False):
            raise InputError("another order is being given; give one at a time")
        try:
            stops = self._stops
            self._check_turn(answers)
            if self.floor:
                self.floor.own_words = text
            self._order = order = self._robot.begin(text, point=point, language=language)
            # A stop that came meanwhile may have been ahead of the order.
            if stops != self._stops or self._precedence.is_stopped(time.monotonic()):
                self.stop()
            return order
        except RobotError:  # it may yet take the order in
            with suppress(RobotError):
                self.stop(_LAST_STOP)
            raise
        finally:
            self._ordering.release()

    def outcome(self, order: Order) -> Data:
        """How the order stands. Its end is told once, here or among the events."""
        result = order.wait(0)
        with self._lock:
            if self._order is order and result.status != "timeout":
                self._order, self._last = None, result
        return _outcome(result)

    def stop(self, timeout: float = 5.0) -> bool:
        self._precedence.on_act(time.monotonic())
        self._stops, self._order, self._last = self._stops + 1, None, None
        return self._robot.stop(timeout)

    def leave(self) -> None:
        """Stops what the agent has set going. What people have ordered since is left to go on."""
        last = self._last or Result("done")
        lasting = last.status == "question" or any(s.act == "follow" for s in last.understood)
        lasting &= self._is_own(self._intention.utterance_id) or self._intention.activity != "idle"
        if lasting or self._node.has_open_orders or self._saying.locked():
            with suppress(RobotError):
                self.stop(_LAST_STOP)

    def has_news(self, names: Collection[str]) -> bool:
        self._robot._check()
        self._note_end()
        with self._lock:
            return any(
                each["event"] in (*names, "order_ended", "reply_wanted") for each in self._events
            )

    def take_news(self) -> Data:
        with self._lock:
            news = {"events": list(self._events), "dropped": self._dropped}
            self._events.clear()
            self._dropped = 0
        return news

    def surroundings(self, type: str) -> Data:
        things = [each for each in self._robot.things.values() if type.lower() in each.type.lower()]
        things.sort(key=lambda thing: -thing.last_seen)
        return {
            "things": [
                _filled(thing, _THING_FIELDS)
                | {"position": None if thing.unconfirmed else _rounded(thing.position)}
                for thing in things[:MAX_THINGS]
            ],
            "things_left_out": max(len(things) - MAX_THINGS, 0),
            "people": [
                _filled(person, ("id", "name")) | {"position": _rounded(person.position)}
                for person in self._node.knowledge.people[:MAX_THINGS]
            ],
            "activity": self._intention.activity,
            "stopped_by_someone": self._precedence.is_stopped(time.monotonic()),
        }

    def feelings(self) -> Data:
        state = self._robot.feelings
        strongest = sorted(state.emotions, key=lambda each: -each.intensity)[:MAX_EVENTS]
        return {
            "has_feelings": state.enabled,
            "mood": _rounded(asdict(state.mood)),
            "emotions": [_filled(each, ("name", "intensity", "about")) for each in strongest],
            "relationships": [_rounded(asdict(each)) for each in state.relationships[:MAX_THINGS]],
        }

    @property
    def _intention(self) -> Intention:
        return self._node.intention or Intention()

    def _is_own(self, utterance_id: str) -> bool:
        return utterance_id.startswith(f"{self._node._name}-")

    def _check_turn(self, answers: bool) -> None:
        self._note_end()
        if self._precedence.is_stopped(now := time.monotonic()):
            raise InputError(_STOPPED)
        if self._order:
            raise InputError("your last order is still being carried out; wait for it, or stop")
        if self._precedence.awaits_another(self._intention, now):
            raise InputError(_NOT_YOURS)
        if answers and not (self._last is not None and self._last.status == "question"):
            raise InputError("the robot has asked you nothing; use order")
        self._precedence.on_act(now)

    def _note_end(self) -> None:
        if (order := self._order) and order.finished:
            self._add({"event": "order_ended"} | self.outcome(order))

    def _on_event(self, event: Event) -> None:
        self._precedence.on_event(event, time.monotonic())
        if self.floor and event.event in ("heard", "stopped"):
            self.floor.withdraw()
        if not (event.event == "heard" and self._is_own(event.utterance_id)):
            self._add(_filled(event, _EVENT_FIELDS))

    def _want_reply(self, words: str) -> None:
        self._add({"event": "reply_wanted", "text": words[:MAX_TEXT]})

    def _add(self, event: Data) -> None:
        with self._lock:
            self._dropped += len(self._events) == MAX_EVENTS
            self._events.append(event)


def _outcome(result: Result) -> Data:
    understood, did = (
        [_filled(step, ("act", "object", "target", "direction", "negated")) for step in steps]
        for steps in (result.understood, result.did)
    )
    status = "working" if result.status == "timeout" else result.status
    return {"status": status, "reply": result.reply, "understood": understood, "did": did}


def _filled(record: object, fields: Sequence[str]) -> Data:
    return {name: _rounded(value) for name in fields if (value := getattr(record, name))}


def _rounded(value: Any) -> Any:
    """Short enough for a model to read."""
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return [_rounded(each) for each in value]
    if isinstance(value, str):
        return value[:MAX_TEXT]
    return round(value, 2) if isinstance(value, float) else value
