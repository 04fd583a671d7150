"""The `rapport` command. Each subcommand imports its heavy libraries only when it runs."""

import io
import sys

import typer

from rapport.cli import (
    camera,
    chat,
    concept,
    dashboard,
    devices,
    doctor,
    forget,
    gesture,
    hear,
    language,
    launch,
    play,
    record,
    replay,
    report,
    robot,
    score,
    setup,
    study,
    tags,
    train,
    understand,
    watch,
)
from rapport.cli.support.output import printable
from rapport.core.errors import RapportError

app = typer.Typer(
    help="Speak and point, and a robot does it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command(cls=chat.ChatCommand)(chat.chat)
for command in (
    play.demo,
    play.play,
    dashboard.dashboard,
    record.record,
    replay.replay,
    report.report,
    understand.understand,
    hear.hear,
    score.score,
    watch.watch,
    tags.tags,
    gesture.gesture,
    concept.concept,
    language.language,
    forget.forget,
    devices.devices,
    setup.setup,
    doctor.doctor,
    launch.launch,
):
    app.command()(command)
app.add_typer(camera.app, name="camera")
app.add_typer(robot.app, name="robot")
app.add_typer(train.app, name="train")
app.add_typer(study.app, name="study")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the locale may lack someone's letters
    try:
        app()
    except RapportError as error:
        sys.exit(printable(f"error: {error}"))
