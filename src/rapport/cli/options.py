"""The options of the commands that run the simulator."""

from pathlib import Path
from typing import Annotated

import typer


def _existing_file(help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(help=help_text, exists=True, dir_okay=False)
    return option


Video = Annotated[Path | None, typer.Option(help="Save a captioned MP4 video here.")]
Language = Annotated[str, typer.Option("--lang", help="The language that the person speaks.")]
Concepts = Annotated[Path | None, _existing_file("A file of your own concepts.")]
Params = Annotated[Path | None, _existing_file("A ROS parameter file for the nodes.")]
Personality = Annotated[
    str | None,
    typer.Option(
        help="A preset, a file, or traits such as laziness=0.9. Overrides the scenario's."
    ),
]
Memory = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", file_okay=False, help="Keep memories here from run to run."),
]
Join = Annotated[
    bool, typer.Option("--join", help="Use this shell's ROS domain, so that ROS tools see the run.")
]
Verbose = Annotated[bool, typer.Option("--verbose", help="Show the nodes' logs.")]


def launch_arguments(
    scenario: Path,
    video: Path | None,
    language: str,
    concepts: Path | None,
    params: Path | None,
    personality: str,
    memory: Path | None,
) -> dict[str, str]:
    from rapport.affect.personality import personality_from

    personality_from(personality)  # a slip is told at once, and not by a node that fails to start
    paths = {"scenario": scenario, "video": video, "concepts": concepts, "params_file": params}
    paths["memory"] = memory
    given = {name: str(path.absolute()) for name, path in paths.items() if path}
    return given | {"language": language, "personality": personality}
