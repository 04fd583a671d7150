"""What every command prints: readable text by default, JSON Lines with --json."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

import typer

from rapport.core.errors import InputError
from rapport.core.statements import Step

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON Lines and nothing else.")]
Record = dict[str, Any]
Item = TypeVar("Item")


def printable(text: str) -> str:
    """People's words may hold control characters, which must not reach a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "\ufffd" for c in text)


def tell(text: str) -> None:
    """On standard error, which leaves the output to results."""
    print(printable(text), file=sys.stderr, flush=True)


def say(text: str) -> None:
    print(printable(text), flush=True)


def print_json(record: Record) -> None:
    print(json.dumps(record, allow_nan=False), flush=True)


def show(record: Record, text: str, as_json: bool) -> None:
    """Prints a result in one of its two forms. The text of an error goes to standard error."""
    if as_json:
        print_json(record)
    else:
        (tell if "error" in record else say)(text)


def progress_bar() -> Any:
    """A rich Progress on standard error, which shows only at a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def rounded(values: Iterable[float], digits: int = 3) -> list[float]:
    return [round(float(value), digits) for value in values]


def step_record(step: Step) -> Record:
    """`act`, `object` and `target` are always there; the rest only where they say something."""
    extras = {
        "spot": step.spot and rounded(step.spot),
        "state": step.state,
        "direction": step.direction,
        "count": step.count if step.count != 1 else None,
        "negated": step.negated,
    }
    record = {"act": step.act, "object": step.object or None, "target": step.target or None}
    return record | {name: value for name, value in extras.items() if value}


def run_batch(
    items: Iterable[Item], work: Callable[[Item], tuple[Record, str]], as_json: bool
) -> None:
    """Prints one result for each item, in order. `work` gives it as a record and as text.

    An `InputError` takes the place of its item's result, and makes the exit status 1.
    """
    failed = False
    for item in items:
        try:
            record, text = work(item)
        except InputError as error:
            failed = True
            record, text = {"error": str(error)}, f"error: {error}"
        show(record, text, as_json)
    if failed:
        raise typer.Exit(1)
