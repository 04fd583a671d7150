"""What passes between robots in one room: their words, their fortunes, and any stop."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from rapport.core.feelings import Incident
from rapport.core.speech import SpokenLine, Utterance
from rapport.core.tasks import Stop
from rapport.expression.markup import plain_text
from rapport.ros.runtime.node import RapportNode
from rapport.ros.simulation.topics import topic
from rapport.sim.witnessing import witnessed

T = TypeVar("T")

_RELAYED = "relay"  # the source of a stop that is passed on


class Relay:
    """Passes messages between robots, and to all from the simulator's `utterance` and `stop`."""

    def __init__(self, node: RapportNode, robots: Sequence[str]) -> None:
        def outputs(name: str, kind: type[T]) -> dict[str, Callable[[T], None]]:
            return {robot: node.output(topic(robot, name), kind) for robot in robots}

        self._node, self._robots = node, robots
        self._utterances = outputs("utterance", Utterance)
        self._incidents = outputs("incident", Incident)
        self._stops = outputs("stop", Stop)
        self._spoken_stops: deque[float] = deque(maxlen=16)
        self._line_stamps: dict[str, float] = {}
        node.listen("utterance", Utterance, partial(self._pass_on_words, ""))
        node.listen("stop", Stop, partial(self._pass_on_stop, ""))
        for robot in robots:
            node.listen(topic(robot, "voice/line"), SpokenLine, partial(self._on_line, robot))
            for name in ("incident", "incident/own"):
                node.listen(topic(robot, name), Incident, partial(self._on_incident, robot))
            node.listen(topic(robot, "stop"), Stop, partial(self._pass_on_stop, robot))

    def _others(self, robot: str) -> list[str]:
        return [other for other in self._robots if other != robot]

    def _on_line(self, robot: str, spoken: SpokenLine) -> None:
        if self._line_stamps.get(robot) != spoken.stamp:  # else more words of the same line
            self._line_stamps[robot] = spoken.stamp
            text, language = plain_text(spoken.line), spoken.line.language
            self._pass_on_words(robot, Utterance(text, language=language, speaker_id=robot))

    def _pass_on_words(self, robot: str, utterance: Utterance) -> None:
        utterance = replace(utterance, id=utterance.id or self._node.new_id())
        for other in self._others(robot):
            self._utterances[other](utterance)

    def _on_incident(self, robot: str, incident: Incident) -> None:
        for other in self._others(robot):
            if seen := witnessed(incident, robot, other):
                self._incidents[other](seen)

    def _pass_on_stop(self, robot: str, stop: Stop) -> None:
        """Each robot may hear one spoken stop under an id of its own, but at the same time."""
        spoken = bool(stop.utterance_id and stop.stamp)
        if stop.source == _RELAYED or (spoken and stop.stamp in self._spoken_stops):
            return
        if spoken:
            self._spoken_stops.append(stop.stamp)
        for other in self._others(robot):
            self._stops[other](replace(stop, source=_RELAYED))
