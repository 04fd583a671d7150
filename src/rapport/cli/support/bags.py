"""What the commands that read a bag's images or sound share."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.bags.options import BagOptions
from rapport.cli.support.output import Record, tell

if TYPE_CHECKING:
    from rapport.bags.reader import BagReader

ImageTopic = Annotated[
    str, typer.Option(metavar="TOPIC", help="A bag's colour images; default: the likeliest.")
]
DepthTopic = Annotated[
    str, typer.Option(metavar="TOPIC", help="A bag's depth, or none; default: that camera's.")
]
AudioTopic = Annotated[
    str, typer.Option(metavar="TOPIC", help="A bag's sound; default: the likeliest.")
]
AudioFormat = Annotated[
    str,
    typer.Option(
        metavar='"RATE CHANNELS FORMAT"',
        help='Of raw sound in a bag that does not tell it, such as "48000 2 S16LE".',
    ),
]


def read_input(
    path: Path, options: BagOptions, work: "Callable[[Path | BagReader], tuple[Record, str]]"
) -> tuple[Record, str]:
    """Does `work` on a file, or on a bag, whose topics and warnings then join the result."""
    from rapport.bags.paths import is_bag

    if not is_bag(path):
        return work(path)
    from rapport.bags.reader import BagReader

    with closing(BagReader(path, options)) as bag:
        record, text = work(bag)
    for warning in bag.warnings:
        tell(f"warning: {path}: {warning}")
    about = {"topics": bag.used, "warnings": bag.warnings}
    return record | about, f"{text}\n  [{bag.describe()}]"
