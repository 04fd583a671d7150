"""`rapport mcp`: lends the robot to an outside agent, over the Model Context Protocol."""

import os
import threading
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.support import options
from rapport.cli.support.output import tell
from rapport.core.conversation import MAX_SCRIPT_TIMEOUT
from rapport.core.errors import InputError, RapportError, SetupError
from rapport.core.extras import installed

_STDOUT, _STDERR = 1, 2


def mcp(
    namespace: Annotated[str, typer.Option(help="The robot's ROS namespace.")] = "",
    replies: Annotated[
        float,
        typer.Option(
            min=0,
            max=MAX_SCRIPT_TIMEOUT,
            metavar="SECONDS",
            help="Let the agent answer people's talk in the robot's place, within this time.",
        ),
    ] = 0,
    simulated: Annotated[
        bool,
        typer.Option("--simulated", help="Simulate; --scene, --character and --robot imply it."),
    ] = False,
    scene: Annotated[Path | None, typer.Option(help="A scene file; default: the rocket.")] = None,
    character: options.Character = None,
    robot: options.Robot = None,
    language: options.Language = "en",
    memory: options.Memory = None,
    join: options.Join = False,
    verbose: options.Verbose = False,
) -> None:
    """Serve a running or simulated robot to an MCP agent, on standard input and output."""
    if not installed("mcp"):
        raise SetupError(
            "this needs the mcp package, which is not installed; add it with "
            "`pip install 'mcp>=2,<3'`, or install Rapport with its extra `mcp`"
        )
    simulated = simulated or bool(scene or character or robot)
    if not simulated and (memory or join or language != "en"):
        raise InputError("--lang, --memory and --join are for a simulated robot; add --simulated")
    if scene and not scene.is_file():
        raise InputError(f"there is no file {scene}; give a scene's full path")
    # The middleware logs to standard output. While it serves, the MCP library diverts that itself.
    wire = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    from rapport.client.agent import Agent
    from rapport.client.robot import Robot
    from rapport.ros.runtime.signals import caught_signals

    try:
        from rapport.client.mcp_server import server_for
    except ImportError as error:
        raise SetupError(f"{error}; this needs version 2: `pip install 'mcp>=2,<3'`") from None
    if simulated:
        body = Robot.simulated(
            scene, robot=robot, character=character, language=language, memory=memory,
            namespace=namespace, join=join, verbose=verbose,
        )  # fmt: skip
    else:
        body = Robot(namespace)
    with body, caught_signals() as signals:
        agent = Agent(body, replies)
        server, ended = server_for(agent), threading.Event()

        def serve() -> None:
            os.dup2(wire, _STDOUT)
            try:
                server.run()
                ended.set()
            finally:
                os.dup2(_STDERR, _STDOUT)

        tell(f"Serving the robot on ROS domain {body.domain}. Ctrl-C ends it.")
        # In a thread, since a read of standard input cannot be interrupted.
        (thread := threading.Thread(target=serve, daemon=True)).start()
        while thread.is_alive() and not signals:
            thread.join(0.05)
        agent.leave()
    if not (signals or ended.is_set()):
        raise RapportError("the connection to the agent has failed; see above")
