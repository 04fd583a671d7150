"""`rapport replay`: a bag's inputs through the mind again."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.support import options
from rapport.cli.support.output import JsonFlag, print_json, say, tell
from rapport.cli.support.transcript import EventPrinter, event_record, in_words
from rapport.core.events import Event
from rapport.tools.recording.replay_body import RecordedBody

if TYPE_CHECKING:
    from rapport.tools.recording.topics import Run

_MOST_SHOWN = 40


def replay(
    bag: options.Bag,
    personality: Annotated[
        str | None, typer.Option(help="See what this preset, file or traits would have done.")
    ] = None,
    namespace: options.RobotInBag = None,
    verbose: options.Verbose = False,
    as_json: JsonFlag = False,
) -> None:
    """Run a bag's inputs through the mind again, and compare its decisions and emotions.

    Without --personality, the exit status is 1 if they differ.
    """
    from rapport.affect.personality import personality_from
    from rapport.ros.launcher.graph import run_graph
    from rapport.tools.recording.replayer import NEEDED, Replayer, mind_nodes

    personality_from(personality or "")
    run = options.open_run(bag, NEEDED, namespace)
    body = RecordedBody(run.values("task", "outcome"))
    transcript, events = EventPrinter(as_json), list[Event]()
    transcript.count_from(run.origin)
    with tempfile.TemporaryDirectory(prefix="rapport-replay-") as folder:
        nodes = mind_nodes(run, Path(folder), personality, tell)
        part = partial(Replayer, run=run, body=body)
        with run_graph(nodes, (), part, run.bag.start, verbose=verbose) as graph:
            while not any(event.event == "finished" for event in events[-20:]):
                transcript.show(news := graph.poll(), realtime=False)
                events += news
    if not _compare(run, events, body, as_json) and personality is None:
        raise typer.Exit(1)


def _compare(run: "Run", events: Sequence[Event], body: RecordedBody, as_json: bool) -> bool:
    from rapport.tools.recording.comparison import compared, differences
    from rapport.tools.recording.settings import has_character

    recorded = compared(event for _, event in run.values("events"))
    wordings = has_character(run.bag.notes.get(f"{run.namespace}/decision", ""))
    if not wordings:
        tell("The bag is from a release with other wordings, so only the kinds of reply count.")
    found, start = differences(recorded, compared(events), wordings), run.origin
    if as_json:
        listed = [
            {"only_in": "recording" if each.recorded else "replay"}
            | {"t": round(each.event.stamp - start, 3)}
            | event_record(each.event)
            for each in found
        ]
        print_json({"event": "compared", "recorded": len(recorded), "differences": listed})
    elif not found:
        print(f"\nThe same as recorded: all {len(recorded)} decisions and emotions.")
    else:
        print(f"\n{len(found)} differences (- only recorded, + only replayed):")
        for each in found[:_MOST_SHOWN]:
            sign, time = "-" if each.recorded else "+", each.event.stamp - start
            say(f"{sign} {time:6.1f}  {in_words(each.event)}")
        if len(found) > _MOST_SHOWN:
            print("...and more; --json lists all.")
        if body.strayed:
            time, task = body.strayed
            aim = " ".join(each.id for each in (task.object, task.target) if each)
            say(
                f"From {time - start:.1f} s its body acts otherwise ({task.skill} {aim}), "
                "while people and things stay as recorded, so later events are only a guess."
            )
    return not found
