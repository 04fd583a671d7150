"""`rapport report`: a bag as a picture and a table."""

from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.support import options
from rapport.cli.support.output import say
from rapport.core.atomic import OWNER_ONLY, write_files
from rapport.tools.disk import writing


def report(
    bag: options.Bag,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Where to write; default: beside the bag.")
    ] = None,
    namespace: options.RobotInBag = None,
) -> None:
    """Write a bag's timeline as a picture, and its events as a CSV table."""
    from rapport.tools.recording.table import event_table
    from rapport.tools.recording.timeline import draw_timeline

    run = options.open_run(bag, ("events", "affect"), namespace)
    events = [event for _, event in run.values("events")]
    states = [state for _, state in run.values("affect")]
    bag = bag.resolve()
    name = (bag.name if bag.is_dir() else bag.stem) + run.namespace.replace("/", "-")
    folder = out or bag.parent
    picture, table = folder / f"{name}-timeline.png", folder / f"{name}-events.csv"
    files = {
        table: event_table(events, run.origin),
        picture: draw_timeline(events, states, run.origin, run.bag.end),
    }
    with writing(folder, "another --out"):
        folder.mkdir(parents=True, exist_ok=True)
        write_files(files, OWNER_ONLY)
    say(f"{len(events)} events in {run.bag.end - run.bag.start:.0f} s")
    say(f"Timeline: {picture}\nTable: {table}")
