"""The `rapport` command. Each subcommand imports its heavy libraries only when it runs."""

import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli import chat, play
from rapport.cli.support.output import printable
from rapport.core.config import CONFIG_VARIABLE, use_config
from rapport.core.errors import RapportError
from rapport.core.extras import lacking

# In the order of the help. A command's module has a function of its name, and a group's an `app`.
_COMMANDS = """play dashboard record replay report understand hear score watch tags gesture concept
    language forget devices setup doctor launch mcp"""
_GROUPS = "camera character robot train study"

app = typer.Typer(
    help="Speak and point, and a robot does it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _configure(
    config: Annotated[
        Path | None,
        typer.Option(envvar=CONFIG_VARIABLE, help="Your own skills, settings, words and replies."),
    ] = None,
) -> None:
    if config:
        use_config(config)


app.command(cls=chat.ChatCommand)(chat.chat)
app.command()(play.demo)
for name in _COMMANDS.split():
    app.command()(getattr(import_module(f"rapport.cli.{name}"), name))
for name in _GROUPS.split():
    app.add_typer(import_module(f"rapport.cli.{name}").app, name=name)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the locale may lack someone's letters
    try:
        app()
    except RapportError as error:
        sys.exit(printable(f"error: {error}"))
    except ModuleNotFoundError as error:
        sys.exit(printable(f"error: {lacking(error.name or 'a library')}"))
