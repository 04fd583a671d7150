"""`rapport study`: run participants, export their trials, render videos, and erase someone."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.chat import Camera, ChatCommand, Microphone
from rapport.cli.support import options
from rapport.cli.support.output import (
    JsonFlag,
    print_json,
    progress_bar,
    say,
    show,
    tell,
)
from rapport.cli.support.transcript import EventPrinter
from rapport.core.errors import InputError, RapportError
from rapport.core.studies import StudyState
from rapport.ros.launcher.arguments import check_devices
from rapport.tools.disk import writing

if TYPE_CHECKING:
    from rapport.cli.support.chat_loop import Keyboard
    from rapport.tools.study.measures import Log
    from rapport.tools.study.node import StudyPart
    from rapport.tools.study.order import Block
    from rapport.tools.study.session import StudySession

app = typer.Typer(help="Run a user study.", no_args_is_help=True)

_HELP = "Type success, failure, skip, misunderstanding or note TEXT; or use the Wizard panel."
_DATA = Path("study-data")
_Study = Annotated[
    str, typer.Argument(help="A study's YAML file, or a shipped one's name: affect.")
]
_Data = Annotated[Path, typer.Option(metavar="FOLDER", help="Where the study's data is.")]


@app.command()
def plan(
    study: _Study,
    participants: Annotated[int, typer.Option(min=1, max=1000, help="How many to show.")] = 8,
    as_json: JsonFlag = False,
) -> None:
    """Check a study file, and show the order that each participant will get."""
    from rapport.tools.study.design import load_study, study_path
    from rapport.tools.study.order import blocks_of

    design = load_study(study_path(study))
    for slot in range(participants):
        blocks = blocks_of(design, slot)
        record = {"slot": slot + 1, "blocks": [each.model_dump() for each in blocks]}
        told = (f"{each.condition} ({', '.join(each.trials)})" for each in blocks)
        show(record, f"{slot + 1:4}  {', then '.join(told)}", as_json)


@app.command(cls=ChatCommand)
def run(
    study: _Study,
    participant: Annotated[str, typer.Option(metavar="ID", help="A code for them, not a name.")],
    data: _Data = _DATA,
    mic: Microphone = None,
    camera: Camera = None,
    live: Annotated[bool, typer.Option("--live", help="A person, who types or speaks.")] = False,
    realtime: Annotated[
        bool, typer.Option("--realtime", help="Play scripts in real time, to rehearse a wizard.")
    ] = False,
    slot: Annotated[
        int | None, typer.Option(min=1, help="Their row of `plan`; default: the first free.")
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Go on although the study has changed.")
    ] = False,
    dashboard: options.Dashboard = True,
    join: options.Join = False,
    verbose: options.Verbose = False,
    as_json: JsonFlag = False,
) -> None:
    """Run one participant, or resume one who has not finished.

    They are simulated, unless the study names a real robot or --mic, --camera or --live is given.
    """
    from rapport.cli.setup import fetch_models
    from rapport.cli.support.chat_loop import Keyboard
    from rapport.tools.study.design import SIMULATOR, load_study, study_path
    from rapport.tools.study.folder import DataFolder
    from rapport.tools.study.session import (
        RunOptions,
        StudySession,
        check_resumable,
        check_same_study,
        launch_file,
    )
    from rapport.tools.study.sitting import script_of

    design, folder = load_study(source := study_path(study)), DataFolder(data)
    if not design.trials:
        raise InputError(f"{source} has no trials; `rapport study videos` renders its videos")
    if design.robot != SIMULATOR and (mic, camera) != (None, None):
        raise InputError("--mic and --camera serve the simulator; a robot's go under `launch`")
    devices, home = check_devices(mic, camera).arguments, folder.home(participant)
    simulated = design.robot == SIMULATOR and not (live or devices)
    if simulated:
        script_of(design, participant, [trial.name for trial in design.trials])
    launch_file(design, bool(devices))
    check_same_study(folder, design, simulated, changed)
    fetch_models()
    if is_new := home.name not in folder.ids():
        folder.enrol(design, participant, simulated, slot and slot - 1)
    with folder.claim(participant):
        record = folder.load(home.name)
        if not is_new:
            check_resumable(record, simulated, slot)
        order = ", then ".join(block.condition for block in record.blocks)
        who = f"{'simulated ' if simulated else ''}participant {record.id} (slot {record.slot + 1})"
        tell(f"{'Running' if is_new else 'Resuming'} {who}: {order}. The data goes to {home}")
        how = RunOptions(devices, realtime or not simulated, dashboard, join, verbose)
        session, keyboard = StudySession(source, design, folder, record, how), Keyboard()
        try:
            with session.opened():
                for block in filter(record.trials_left, record.blocks):
                    _follow(session, block, keyboard, as_json)
        finally:
            again = "has not finished; the same command resumes."
            tell(f"\n{record.id} {'has finished.' if session.participant.finished else again}")


def _follow(session: "StudySession", block: "Block", keyboard: "Keyboard", as_json: bool) -> None:
    """Shows one condition's events, and takes the marks that the experimenter types."""
    blocks, live = session.participant.blocks, not session.participant.simulated
    place, transcript, prompted = blocks.index(block) + 1, EventPrinter(as_json), None
    if as_json:
        print_json({"event": "condition", "name": block.condition, "position": place})
    tell(f"\nCondition {place} of {len(blocks)}: {block.condition}")
    with session.sitting(block) as (graph, part):
        if not session.on_simulator:  # only the simulator says `ready`
            transcript.count_from(graph.console.now())
        while not part.trials.over:
            transcript.show(graph.poll(), session.options.realtime)
            if live and part.ready:
                if prompted != part.trials.state:
                    tell(_prompt(prompted := part.trials.state))
                keyboard.read()
                if keyboard.lines:
                    _mark(part, keyboard.lines.popleft())


def _mark(part: "StudyPart", line: str) -> None:
    kind, _, text = line.partition(" ")
    try:
        if kind.lower() == "start":
            part.mark("start", trial=text.strip())
        else:
            part.mark(kind.lower(), text=text.strip())
    except InputError as error:
        tell(f"not marked: {error}")


def _prompt(state: StudyState) -> str:
    if not state.trial:
        return "The condition's trials are done. Type start, or press Go on, to end it."
    trial = f"{state.number} of {state.total}: {state.trial}"
    if state.running:
        return f"Trial {trial} is running. {_HELP}"
    return f"Next is trial {trial}. {state.instructions}".strip() + "\nType start, or press Start."


@app.command()
def export(
    data: _Data = _DATA,
    out: Annotated[
        Path | None, typer.Option(help="The CSV file; default: trials.csv with the data.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write one table, with a row for each trial of each participant."""
    from rapport.tools.study.export import COLUMNS, rows_of, write_csv
    from rapport.tools.study.folder import EXPORT, DataFolder
    from rapport.tools.study.node import read_log

    folder, problems = DataFolder(data), list[str]()

    def read(bag: Path) -> "Log | None":
        try:
            return read_log(bag)
        except InputError as error:
            problems.append(f"{error}; its trials have no figures")
            return None

    if not folder.ids():
        raise InputError(f"{folder.path} holds no participants; give the study's folder as --data")
    participants = []
    for name in folder.ids():
        try:
            participants.append(folder.load(name))
        except InputError as error:
            problems.append(f"{error}; they are left out")
    participants.sort(key=lambda each: (each.simulated, each.slot))
    rows = [row for each in participants for row in rows_of(folder, each, read)]
    path = out or folder.path / EXPORT
    if path.suffix.lower() != ".csv":  # a slip must not replace a recording
        raise InputError(f"{path} is no .csv file; give --out a name that ends so")
    if out and out.parent.is_dir():
        folder.note_export(out)  # first, so that there is none that an erasure does not know of
    write_csv(path, COLUMNS, rows)
    for row in rows if as_json else ():
        print_json({name: row.get(name) for name in COLUMNS})
    tell(f"{len(rows)} trials of {len(participants)} participants are in {path}")
    if unfinished := [each.id for each in participants if not each.finished]:
        tell(f"Not finished: {', '.join(unfinished)}")
    if problems:
        raise RapportError("\nerror: ".join(problems))


@app.command()
def videos(
    study: _Study,
    out: Annotated[Path, typer.Option(help="A new folder for them.")] = Path("study-videos"),
    key: Annotated[
        Path | None, typer.Option(help="A new CSV file; default: beside the folder.")
    ] = None,
) -> None:
    """Render the study's lines in each condition, under blinded names, with a key."""
    from rapport.expression.markup import parse
    from rapport.expression.tts.voices import Voices
    from rapport.tools.recording.table import as_text
    from rapport.tools.study.design import load_study, study_path
    from rapport.tools.study.export import FORMAT, write_csv
    from rapport.tools.study.sitting import software_version
    from rapport.tools.study.videos import render, takes_of

    design, out = load_study(source := study_path(study)), out.resolve()
    key = (key or out.with_name(f"{out.name}-key.csv")).resolve()
    if not design.videos.lines:
        raise InputError(f"{source} has no lines to render; add `videos: {{lines: [...]}}`")
    if out in key.parents:
        raise InputError("the key would be among the videos; give --key a place outside them")
    if key.exists() or (out.exists() and not (out.is_dir() and not any(out.iterdir()))):
        taken = key if key.exists() else out
        raise InputError(f"{taken} exists, and is never overwritten; give another --out or --key")
    voice, takes = Voices(design.language, {}, tell).of(), takes_of(design)
    rows = [
        vars(take)
        | {"text": as_text(parse(design.videos.lines[take.line - 1].text).text)}
        | {"seed": design.seed, "software": software_version(), "format": FORMAT}
        for take in takes
    ]
    with writing(out, "another --out"):
        out.mkdir(parents=True, exist_ok=True)
    write_csv(key, list(rows[0]), rows)  # first, since videos without their key are worthless
    with progress_bar() as progress:
        bar = progress.add_task("Rendering", total=len(takes))
        render(design, out, voice, lambda _: progress.advance(bar))
    tell(f"{len(takes)} videos are in {out}. Keep their key from the raters: {key}")


@app.command()
def erase(
    participant: Annotated[str, typer.Argument(metavar="ID")],
    data: _Data = _DATA,
    export: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="An export that was copied or moved; may be repeated."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Remove all that is held of a participant, recordings included, after listing it."""
    from rich.filesize import decimal

    from rapport.tools.study.erasure import purged_exports
    from rapport.tools.study.export import write_tables
    from rapport.tools.study.folder import EXPORT, DataFolder

    folder = DataFolder(data)
    home = folder.existing_home(participant)
    with folder.claim(participant):
        noted = folder.exports()
        files = [each for each in (folder.path / EXPORT, *noted) if each.exists()]
        tables = list(purged_exports(folder, home.name, [*files, *(export or ())]))
        say(f"Held of {home.name} in {folder.path}:")
        for path in sorted(each for each in home.rglob("*") if not each.is_dir()):
            say(f"{decimal(path.lstat().st_size):>12}  {path.relative_to(folder.path)}")
        for table in tables:
            say(f"{table.rows:7} rows  {table.path}")
        for path in (each for each in noted if each not in files):
            tell(f"warning: the export {path} is gone; if it was moved, give it as --export")
        if not (yes or typer.confirm("Erase all this for good?")):
            raise RapportError("nothing was erased")
        write_tables({table.path: table.content for table in tables})
        folder.erase(home)
    print("Erased. Copies that are not listed above, such as backups, are untouched.")
