"""`rapport robot`: list the robots, draft a profile from a URDF, and check one."""

import io
import math
import shlex
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.support.output import JsonFlag, Record, run_batch, say, show, tell
from rapport.core.errors import InputError, RapportError
from rapport.core.extras import require

if TYPE_CHECKING:
    from rapport.robot.profile import Profile

app = typer.Typer(help="List, draft and check the profiles of robots.", no_args_is_help=True)

_XacroArguments = Annotated[
    list[str] | None, typer.Argument(metavar="[NAME:=VALUE]...", help="A xacro file's arguments.")
]


@app.command("list")
def list_robots(as_json: JsonFlag = False) -> None:
    """List the shipped profiles, and what each robot can do."""
    from rapport.robot.profile import load_profile
    from rapport.robot.wiring import profile_names

    run_batch(profile_names(), lambda name: _described(load_profile(name)), as_json)


@app.command()
def new(
    urdf: Annotated[Path, typer.Argument(help="The robot's URDF, or its xacro file.")],
    arguments: _XacroArguments = None,
    out: Annotated[
        Path | None, typer.Option(help="A new file to write; else it is printed.")
    ] = None,
    facing: Annotated[
        float | None,
        typer.Option(help="Degrees to the left from the root link's x to its front; else found."),
    ] = None,
) -> None:
    """Draft a profile: head and arms are found from the joints' places, and guesses are marked."""
    from rapport.core.files import load
    from rapport.robot.checking import check_anatomy
    from rapport.robot.drafting.draft import Draft
    from rapport.robot.profile import load_profile
    from rapport.robot.profile_file import ProfileFile
    from rapport.robot.urdf_file import read_urdf

    if facing is not None and not abs(facing) <= 360:
        raise InputError(f"--facing is {facing}; give degrees from -360 to 360")
    source = read_urdf(urdf, arguments or ())
    with _about(urdf):
        draft = Draft(source, None if facing is None else math.radians(facing))
    text = draft.text
    with tempfile.TemporaryDirectory() as folder:
        _write_new(trial := Path(folder, f"{(out or urdf).stem}.yaml"), text.encode(), "--out")
        with _about(urdf):
            profile, file = load_profile(trial), load(trial, ProfileFile)
    for fault in check_anatomy(profile, file, source).faults:
        tell(f"warning: {fault}")
    if out is None:
        print(text, end="")
        return
    _write_new(out, text.encode(), "--out")
    say(f"{_described(profile)[1]}\n{draft.facing_line}")
    for reason, joints in draft.left_out.items():
        say(f"left out: {', '.join(joints)}: {reason}")
    again = shlex.join([str(out), "--urdf", str(urdf), *(arguments or ())])
    say(f"Settle each CHECK in {out}, then run: rapport robot check {again}")
    own = [] if arguments else ["--urdf", str(urdf)]  # `chat` takes no xacro arguments
    say(f"See it move before the robot does: rapport chat --robot {shlex.join([str(out), *own])}")


@app.command()
def check(
    robot: Annotated[str, typer.Argument(help="A robot's name, or its profile.")],
    arguments: _XacroArguments = None,
    urdf: Annotated[
        Path | None, typer.Option(help="Its URDF or xacro file, to check against and to draw.")
    ] = None,
    picture: Annotated[
        Path | None, typer.Option(help="A new PNG file for the drawing; else a temporary one.")
    ] = None,
    gestures: Annotated[Path | None, typer.Option(help="A file of your own gestures.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a profile's joints, play every gesture in every mood with no robot, and draw it."""
    from rapport.core.files import load
    from rapport.expression.motion.dry_run import review
    from rapport.expression.repertoire import load_repertoire
    from rapport.robot.checking import check_anatomy
    from rapport.robot.profile import load_profile
    from rapport.robot.profile_file import ProfileFile
    from rapport.robot.urdf_file import read_urdf
    from rapport.robot.wiring import profile_path

    if arguments and not urdf:
        raise InputError(f"{arguments[0]!r} is for a xacro file; give that with --urdf")
    if picture and (picture.exists() or picture.suffix.lower() != ".png"):
        raise InputError(f"--picture is {picture}; give a file that ends in .png and is not there")
    profile, file = load_profile(robot), load(profile_path(robot), ProfileFile)
    source = read_urdf(urdf, arguments or ()) if urdf else None
    with _about(urdf or robot):
        anatomy = check_anatomy(profile, file, source)
    found = review(profile, load_repertoire(*[gestures] if gestures else []))
    found.faults[:0] = anatomy.faults
    record, summary = _described(profile)
    replaced = [a if a == b else f"{a} (as {b})" for a, b in found.replaced.items()]
    lines = [summary, f"makes: {', '.join(found.made) or 'none'}"]
    lines += [f"without arms: {', '.join(replaced)}"] if replaced else []
    lines += [f"leaves out: {', '.join(found.left_out)}"] if found.left_out else []
    for side, miss in anatomy.misses.items():
        lines.append(
            f"By the URDF, its {side} arm points within {miss} degrees of where it is sent."
        )
    lines += [f"fault: {fault}" for fault in found.faults]
    if not found.faults:
        clear = ", and clear of its body" if profile.shape else ""
        lines.append(f"In every mood, every gesture keeps within the limits{clear}.")
    if profile.pointers and not profile.shape:
        lines.append("It has no `shape`, so nothing keeps its arms out of its body.")
    record |= vars(found) | {"misses": anatomy.misses}
    if picture or not as_json:
        record["picture"], notes = _draw(robot, urdf, arguments or (), picture)
        lines += notes
    show(record, "\n".join(lines), as_json)
    if found.faults:
        raise typer.Exit(1)


def _draw(
    robot: str, urdf: Path | None, arguments: Sequence[str], picture: Path | None
) -> tuple[str | None, list[str]]:
    """The picture's path, and lines about it. A check holds without one."""
    try:
        for library in ("mujoco", "trimesh") if urdf else ("mujoco",):
            require(library)
        from rapport.sim.description import describe
        from rapport.sim.drawing.own_urdf import UrdfSource
        from rapport.sim.pose_sheet import pose_sheet

        described = describe(robot, urdf and UrdfSource(urdf, arguments, as_rods=True))
        pose_sheet(described).save(png := io.BytesIO(), "PNG")
    except RapportError as error:
        return None, [f"The drawing was left out: {error}"]
    picture = picture or Path(tempfile.mkdtemp(prefix="rapport-"), f"{described.profile.name}.png")
    _write_new(picture, png.getvalue(), "--picture")
    notes = [f"note: {warning}" for warning in described.warnings]
    return str(picture), [*notes, f"See that each pose is as its caption says: {picture}"]


@contextmanager
def _about(path: Path | str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _described(profile: "Profile") -> tuple[Record, str]:
    abilities, parts = profile.wiring.abilities, profile.parts
    has = [part for part in ("head", "torso") if part in parts]
    has += [f"{side} arm" for side in profile.pointers]
    has += [f"{side} antenna" for side in ("left", "right") if profile.makes(f"{side}_antenna")]
    drives = profile.wiring.base is not None or not profile.wiring.controllers
    hands = {"grasp": "grasps", "hold": "holds what it is handed", "none": "holds nothing"}
    does = f"{'moves about' if drives else 'stays in place'}, {hands[abilities.hands]}"
    record = {"robot": profile.name, "parts": has, "drives": drives, "hands": abilities.hands}
    return record, f"{profile.name}: {', '.join(has)}; {does}"


def _write_new(path: Path, content: bytes, option: str) -> None:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise InputError(f"{path} exists already; remove it, or give another {option}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; give another {option}") from None
