"""Everything that is shown, in layers, and how long each part of it stays."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Generic, TypeVar

from rapport.core.bodies import Bodies, Body, BodyAffect, BodyAffects, Pointing
from rapport.core.events import Event
from rapport.core.feelings import AffectState
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.speech import SpokenLine, Utterance
from rapport.core.statements import Reference, Statement
from rapport.core.things import ROBOT, Knowledge, Percepts, Thing, ViewCone
from rapport.expression.markup import plain_text
from rapport.grounding.settings import load_settings
from rapport.tools.event_words import addressee_words
from rapport.tools.rviz import cones, people, things
from rapport.tools.rviz.colours import GREY, TEAL, WHITE
from rapport.tools.rviz.mood import MoodCube
from rapport.tools.rviz.shapes import Shape, above

T = TypeVar("T")
Layer = tuple[Shape, ...]

LAYERS = ("things", "candidates", "view", "people", "pointing", "speech", "mood")

# Seconds for which each stays without news.
_SIGHT = 3.0
_WORDS = 5.0
_CANDIDATES = 30.0

_EYE_HEIGHT = 1.2  # m, until a view cone tells
_ON_THE_ROBOT = 0.5  # m from its axis
_LIST_RISE = 2.3  # m above the eyes, clear of the cube
_CUBE_RISE = 1.5  # m above the eyes, clear of a speech bubble


class _Expiring(Generic[T]):
    """Values by name, each until its time. Past `most`, the oldest goes."""

    def __init__(self, most: int, on_change: Callable[[], None]) -> None:
        self._most, self._on_change = most, on_change
        self._held: dict[str, tuple[T, float, float]] = {}

    @property
    def values(self) -> dict[str, T]:
        return {name: held[0] for name, held in self._held.items()}

    @property
    def ends(self) -> list[float]:
        return [until for _, _, until in self._held.values()]

    def put(self, name: str, value: T, now: float, seconds: float) -> None:
        self._held[name] = value, now, now + seconds
        self._on_change()
        if len(self._held) > self._most:
            del self._held[min(self._held, key=lambda each: self._held[each][1])]

    def expire(self, now: float) -> None:
        """All go when the clock is set back."""
        for name, (_, since, until) in list(self._held.items()):
            if not since <= now < until:
                del self._held[name]
                self._on_change()


class MarkerLayers:
    """Keeps the shapes of each layer. Tell it what happens, and then ask for the `changes`."""

    def __init__(self) -> None:
        self.knowledge = Knowledge()  # without the things whose place is unconfirmed
        self._unplaced: list[Thing] = []
        self._cube = MoodCube()
        self._usual_cone = load_settings().pointing.cone
        self._pose, self._eye_height = FloorPose(), _EYE_HEIGHT
        self._expiring: list[_Expiring[Any]] = []
        self._references: _Expiring[list[Reference]] = self._held_for("candidates", 1)
        self._views: _Expiring[ViewCone] = self._held_for("view", 4)
        self._bodies: _Expiring[tuple[Body, ...]] = self._held_for("people", 1)
        self._reads: _Expiring[BodyAffect] = self._held_for("people", 2 * people.MAX_BODIES)
        self._pointings: _Expiring[Pointing] = self._held_for("pointing", 6)
        self._said: _Expiring[str] = self._held_for("speech", 1)
        self._heard: _Expiring[Utterance] = self._held_for("speech", 4)
        self._addressed: _Expiring[Event] = self._held_for("speech", 4)
        self._stale = set(LAYERS)
        self._drawn: dict[str, Layer] = {}

    def on_knowledge(self, knowledge: Knowledge) -> None:
        self._unplaced = [thing for thing in knowledge.things if thing.unconfirmed]
        placed = tuple(thing for thing in knowledge.things if not thing.unconfirmed)
        self.knowledge = replace(knowledge, things=placed)
        self._stale |= {"things", "candidates", "people", "speech"}

    def start_afresh(self) -> None:
        """The world's coordinates have broken: what is fleeting goes, and the rest is sent anew."""
        for each in self._expiring:
            each.expire(math.inf)
        self._stale, self._drawn = set(LAYERS), {}

    def on_affect(self, affect: AffectState) -> None:
        if affect.attitudes != self._cube.affect.attitudes:
            self._stale |= {"things", "candidates"}
        self._cube.feel(affect)
        self._stale.add("mood")

    def on_pose(self, pose: FloorPose) -> None:
        if pose != self._pose:
            self._pose = pose
            self._stale |= {"speech", "mood"}
            if len(self.knowledge.things) > things.MAX_THINGS or self._unplaced:
                self._stale.add("things")

    def on_percepts(self, percepts: Percepts, now: float) -> None:
        if percepts.view:
            self._views.put(percepts.source, percepts.view, now, _SIGHT)
            x, y, z = percepts.view.origin
            if math.dist((x, y), self._eyes[:2]) < _ON_THE_ROBOT:
                self._eye_height = max(self._eye_height, round(z, 1))

    def on_bodies(self, bodies: Bodies, now: float) -> None:
        self._bodies.put("", bodies.bodies[: people.MAX_BODIES], now, _SIGHT)

    def on_body_affect(self, affects: BodyAffects, now: float) -> None:
        for read in affects.bodies[: people.MAX_BODIES]:
            self._reads.put(read.body_id, read, now, _SIGHT)

    def on_pointing(self, pointing: Pointing, now: float) -> None:
        self._pointings.put(pointing.id, pointing, now, _SIGHT)

    def on_statement(self, statement: Statement, now: float) -> None:
        if references := things.references_of(statement):  # so a "why?" leaves them in sight
            self._references.put("", references, now, _CANDIDATES)
        self.on_utterance(statement.utterance, now)  # grounding may prefer another transcript

    def on_utterance(self, utterance: Utterance, now: float) -> None:
        self._heard.put(utterance.speaker_id, utterance, now, _WORDS)

    def on_event(self, event: Event, now: float) -> None:
        if event.event == "addressed":
            self._addressed.put(event.utterance_id, event, now, _WORDS)

    def on_line(self, spoken: SpokenLine, now: float) -> None:
        lasts = min(max(spoken.end - now, 0.0), max(spoken.end - spoken.stamp, 0.0) + 1)
        self._said.put(ROBOT, plain_text(spoken.line), now, lasts + _WORDS / 2)

    def due(self, now: float) -> float | None:
        """When there may next be changes, if nothing more happens."""
        ends = (end for each in self._expiring for end in each.ends)
        return now if self._stale else min(ends, default=None)

    def changes(self, now: float) -> dict[str, Layer]:
        """The whole of each layer that looks different from the last time."""
        for each in self._expiring:
            each.expire(now)
        stale, self._stale = self._stale, set()
        drawn = {
            name: tuple(shape for shape in self._draw(name) if not shape.is_empty)
            for name in LAYERS
            if name in stale
        }
        changed = {name: layer for name, layer in drawn.items() if layer != self._drawn.get(name)}
        self._drawn |= changed
        return changed

    @property
    def _eyes(self) -> Vec3:
        return self._pose.x, self._pose.y, self._eye_height

    def _held_for(self, layer: str, most: int) -> _Expiring[Any]:
        self._expiring.append(_Expiring(most, lambda: self._stale.add(layer)))
        return self._expiring[-1]

    def _draw(self, layer: str) -> Iterator[Shape]:
        known, affect = self.knowledge.things, self._cube.affect
        match layer:
            case "things":
                yield from things.draw_things(things.nearest(known, self._eyes), affect)
                yield from things.list_unplaced(self._unplaced, above(self._eyes, _LIST_RISE))
            case "candidates":
                for references in self._references.values.values():
                    yield from things.draw_candidates(references, known, affect)
            case "view":
                for view in self._views.values.values():
                    yield from cones.draw_view(view)
            case "people":
                yield from self._draw_people()
            case "pointing":
                for pointing in self._pointings.values.values():
                    near = things.nearest(known, pointing.origin)
                    yield from cones.draw_pointing(pointing, near, self._usual_cone)
            case "speech":
                yield from self._draw_speech()
            case "mood":
                yield from self._cube.draw(above(self._eyes, _CUBE_RISE))

    def _draw_people(self) -> Iterator[Shape]:
        bodies, reads = self._bodies.values.get("", ()), self._reads.values
        for body in bodies:
            yield from people.draw_body(body, reads.get(body.id))
        for person in self.knowledge.people[: people.MAX_BODIES]:
            if all(body.id != person.body_id for body in bodies):
                yield from people.draw_remembered(person)
        yield from people.draw_robots_affect(self.knowledge.things, [*reads.values()])

    def _draw_speech(self) -> Iterator[Shape]:
        for text in self._said.values.values():
            yield from people.draw_bubble("robot", self._eyes, text, TEAL)
        latest = {self._speaker_at(name): each for name, each in self._heard.values.items()}
        for eyes, heard in latest.items():
            text = f"{heard.text} ..." if heard.partial else heard.text
            judged = self._addressed.values.get(heard.id)
            faint = heard.partial or (judged and judged.kind == "aside")
            note = addressee_words(judged) if judged else ""
            yield from people.draw_bubble("heard", eyes, text, GREY if faint else WHITE, note)

    def _speaker_at(self, speaker: str) -> Vec3:
        for thing in self.knowledge.things if speaker else ():
            if thing.id == speaker:  # another robot
                return above(thing.position, things.size_of(thing)[2] / 2)
        known = sorted(self.knowledge.people, key=lambda person: person.id != speaker)
        return known[0].position if known else (self._pose.x + 1.5, self._pose.y, 1.6)
