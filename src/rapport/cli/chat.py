"""`rapport chat`: type to the simulated robot."""

import os
import re
import select
import sys
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli import options
from rapport.cli.output import JsonFlag, printable
from rapport.cli.transcript import Transcript
from rapport.core.events import Event
from rapport.core.paths import config_path

if TYPE_CHECKING:
    from rapport.cli.simulation import Simulation

_POINTED = re.compile(r"(?<!\S)@([\w.-]*\w)")


def chat(
    scene: Annotated[Path | None, typer.Option(help="A scene file; default: the rocket.")] = None,
    video: options.Video = None,
    language: options.Language = "en",
    concepts: options.Concepts = None,
    params: options.Params = None,
    personality: options.Personality = None,
    memory: options.Memory = None,
    join: options.Join = False,
    verbose: options.Verbose = False,
    as_json: JsonFlag = False,
) -> None:
    """Type to the simulated robot. `take this @nozzle` also points at the object with that id."""
    from rapport.cli.setup import fetch_models
    from rapport.cli.simulation import simulate
    from rapport.sim.scenario import load_scenario

    scene = scene or config_path("scenes", "rocket.yaml")
    story = load_scenario(scene)
    ids = [entry.id for entry in story.scene.objects]
    arguments = options.launch_arguments(scene, video, language, concepts, params)
    arguments |= options.robot_arguments(story, personality, memory)
    fetch_models()
    names = " or ".join(robot.name.title() for robot in story.robots if len(story.robots) > 1)
    greeting = (
        f"In the room: {', '.join(ids[:40]) or 'nothing'}.\n"
        + (f"To choose a robot, begin with its name: {names}.\n" if names else "")
        + f"Type an order. To point as well, add an id: take this @{ids[0] if ids else 'ID'}. "
        "Ctrl-D ends the chat.\nStarting the robot..."
    )
    print(printable(greeting), file=sys.stderr)
    with simulate(arguments, realtime=True, join=join, verbose=verbose) as simulation:
        _converse(simulation, Transcript(as_json))


class _Keyboard:
    """Lines from standard input, without blocking."""

    def __init__(self) -> None:
        self.lines: deque[str] = deque()
        self.ended = False
        self._partial = b""

    def read(self) -> None:
        if self.ended or not select.select([sys.stdin], [], [], 0)[0]:
            return
        data = os.read(sys.stdin.fileno(), 65536)
        self.ended = not data
        *whole, self._partial = (self._partial + (data or b"\n")).split(b"\n")
        texts = (line.decode("utf-8-sig", errors="replace").strip() for line in whole)
        self.lines.extend(filter(None, texts))


def _converse(simulation: "Simulation", transcript: Transcript) -> None:
    """At a terminal a line goes at once, so that "stop" works. From a pipe it waits its turn."""
    from rapport.sim.scenario import Cue

    keyboard, console, typed = _Keyboard(), simulation.console, sys.stdin.isatty()
    ready = False
    awaited: Event | None = Event("ready")  # the last thing that the robot has to catch up with
    while True:
        for event in simulation.poll():
            transcript.show(event)
            ready |= event.event == "ready"
            if event.event == "heard":
                awaited = event
            elif (
                event.event in ("ready", "problem", "said") and awaited and not awaited.utterance_id
            ):
                awaited = None
        transcript.catch_up()
        if awaited and awaited.utterance_id and console.has_taken_in(awaited.utterance_id):
            awaited = None
        quiet = awaited is None and not console.busy
        keyboard.read()
        if keyboard.lines and ready and (typed or quiet):
            line = keyboard.lines.popleft()
            words = " ".join(_POINTED.sub("", line).split())
            console.send_cue(Cue(say=words, point=tuple(_POINTED.findall(line))))
            awaited = Event("cue") if words else None
        elif keyboard.ended and (typed or (quiet and not keyboard.lines)):
            return
