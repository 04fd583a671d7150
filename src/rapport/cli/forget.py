"""`rapport forget`: erases a person, or everything, from the robot's memory files."""

from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.output import printable, tell
from rapport.core.errors import InputError, SetupError
from rapport.core.feelings import Forget
from rapport.core.files import Schema
from rapport.core.names import person_id
from rapport.core.store import InUseError, Store, default_memory_dir

_FEELINGS, _THINGS, _POSES = "feelings.json", "things.json", "poses.json"


def forget(
    person: Annotated[str, typer.Argument(help="The name or id of the person to forget.")] = "",
    everything: Annotated[
        bool,
        typer.Option("--everything", help="Forget all objects, names, attitudes and people."),
    ] = False,
    memory: Annotated[
        Path | None,
        typer.Option(help="The robot's memory folder.", show_default=str(default_memory_dir())),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Make the robot forget a person, or everything."""
    request = Forget(person.strip(), everything)
    if bool(request.person) == everything:
        raise InputError("name one person, or give --everything")
    folder = (memory or default_memory_dir()).expanduser()
    if not folder.is_dir():
        if memory:
            raise InputError(f"{folder} is not a folder; give the nodes' `memory` parameter")
        print(f"There is nothing to forget: {folder} does not exist.")
        return
    # These are only locked and erased, so any schema will do.
    files = [Store(folder / name, Schema) for name in (_FEELINGS, _THINGS, _POSES)]
    _refuse_if_running(files, request)
    if everything:
        if not yes:
            typer.confirm(f"Erase all that the robot remembers in {folder}?", abort=True)
        for file in files:
            file.erase()
        print(f"Forgot everything in {folder}.")
    else:
        _forget_person(folder, files, request)


def _refuse_if_running(files: list[Store[Schema]], request: Forget) -> None:
    for file in files:
        try:
            file.claim()
        except InUseError:
            name = request.person if request.person.replace("-", "_").isidentifier() else "ID"
            message = "{everything: true}" if request.everything else f"{{person: {name}}}"
            raise SetupError(
                f"a running robot holds {file.path}; end it first, or tell it on its `forget` "
                f"topic: ros2 topic pub --times 3 forget rapport_ros/msg/Forget '{message}'"
            ) from None
        file.release()


def _forget_person(folder: Path, files: list[Store[Schema]], request: Forget) -> None:
    from rapport.affect.keeping import Memories, feelings_store
    from rapport.grounding.keeping import forget_in

    before = _contents(files)
    with feelings_store(folder) as feelings:
        memories = feelings.load() or Memories()
        if memories.without(request) != memories:
            feelings.save(memories.without(request))
        names = forget_in(folder, request) if folder / _THINGS in before else []
    if feelings.problem:
        tell(f"warning: {feelings.problem}")
    for copy in (copy for file in files for copy in file.copies()):
        tell(f"warning: {copy} was set aside, and may still name them")
    after = _contents(files)
    if all(before.get(path) == content for path, content in after.items()):
        people = {each.id: each.id for each in memories.relationships}
        people |= {person_id(name): name for name in names}
        known = ", ".join(list(people.values())[-20:]) or "nobody"
        raise InputError(
            f"nothing is remembered of {request.person[:40]!r} in {folder}; "
            f"the robot has feelings about: {known}"
        )
    print(printable(f"Forgot {request.person}."))


def _contents(files: list[Store[Schema]]) -> dict[Path, bytes]:
    try:
        return {file.path: file.path.read_bytes() for file in files if file.path.exists()}
    except OSError as error:
        raise SetupError(f"cannot read {error.filename}: {error.strerror}") from None
