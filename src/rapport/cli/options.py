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
Join = Annotated[
    bool, typer.Option("--join", help="Use this shell's ROS domain, so that ROS tools see the run.")
]
Verbose = Annotated[bool, typer.Option("--verbose", help="Show the nodes' logs.")]


def launch_arguments(
    scenario: Path, video: Path | None, language: str, concepts: Path | None, params: Path | None
) -> dict[str, str]:
    paths = {"scenario": scenario, "video": video, "concepts": concepts, "params_file": params}
    given = {name: str(path.absolute()) for name, path in paths.items() if path}
    return given | {"language": language}
