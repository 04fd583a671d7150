"""`rapport forget`: erases a person, or everything, from the robot's memory files."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rapport.cli.support.output import say
from rapport.core.errors import InputError, SetupError
from rapport.core.feelings import Forget
from rapport.core.store import (
    InUseError,
    Model,
    NewerError,
    Store,
    default_memory_dir,
    save_together,
)

if TYPE_CHECKING:
    from rapport.world.storage import KeptThings


def forget(
    person: Annotated[str, typer.Argument(help="The name or id of the person to forget.")] = "",
    everything: Annotated[
        bool,
        typer.Option(
            "--everything",
            help="Forget all objects, names, feelings, people, reminders and events.",
        ),
    ] = False,
    memory: Annotated[
        Path | None,
        typer.Option(help="The robot's memory folder.", show_default=str(default_memory_dir())),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Make the robot forget a person, or everything."""
    from rapport.affect.keeping import feelings_store
    from rapport.decision.record.entries import past_store
    from rapport.decision.schedule.storage import schedule_store
    from rapport.posture.storage import poses_store
    from rapport.world.storage import things_store

    request = Forget(person.strip(), everything)
    if bool(request.person) == everything:
        raise InputError("name one person, or give --everything")
    folder = (memory or default_memory_dir()).expanduser()
    if not folder.is_dir():
        if memory:
            raise InputError(f"{folder} is not a folder; give the nodes' `memory` parameter")
        print(f"There is nothing to forget: {folder} does not exist.")
        return
    things = things_store(folder)
    others: list[Store[Any]] = [feelings_store(folder), past_store(folder), schedule_store(folder)]
    stores: list[Store[Any]] = [*others, things, poses_store(folder)]
    with ExitStack() as claims:
        for store in stores:
            _claim(store, request)
            claims.callback(store.release)
        if not everything:
            _forget_person(things, others, request)
            return
        if not yes:
            typer.confirm(f"Erase all that the robot remembers in {folder}?", abort=True)
        for store in stores:
            store.erase()
    print(f"Forgot everything in {folder}.")


def _claim(store: Store[Any], request: Forget) -> None:
    try:
        store.claim()
    except InUseError:
        name = request.person if request.person.replace("-", "_").isidentifier() else "ID"
        message = "{everything: true}" if request.everything else f"{{person: {name}}}"
        raise SetupError(
            f"a running robot holds {store.path}; end it first, or tell it on its `forget` "
            f"topic: ros2 topic pub --times 3 forget rapport_ros/msg/Forget '{message}'"
        ) from None


def _forget_person(things: "Store[KeptThings]", others: list[Store[Any]], request: Forget) -> None:
    """Works out every change before it makes any, so that a failure leaves all as it was.

    The content of each of the `others` has a method `without`.
    """
    from rapport.affect.keeping import Memories
    from rapport.world import storage
    from rapport.world.memory import Memory

    redactions: dict[Path, bytes] = {}
    changes, people = {}, {}
    for store in others:
        content = _read(store, request, redactions)
        if content and (left := content.without(request)) != content:
            changes[store.path] = store.encode(left)
        if isinstance(content, Memories):
            people = {each.id: each.id for each in content.relationships}
    if kept := _read(things, request, redactions):
        storage.recall(memory := Memory(), kept)
        people |= memory.people.names
        before = storage.kept(memory)
        storage.forget(memory, request)
        if (after := storage.kept(memory)) != before:
            changes[things.path] = things.encode(after)
    if not (changes or redactions):
        known = ", ".join(list(people.values())[-20:]) or "nobody"
        raise InputError(
            f"nothing is remembered of {request.person[:40]!r} in {things.path.parent}; "
            f"the robot has feelings about: {known}"
        )
    save_together(changes | redactions)
    for store in (things, *others):
        store.discard_draft()
    say(f"Forgot {request.person}.")
    for path in redactions:
        say(f"{path} is not usable as memory, so only the name was taken out of it.")


def _read(store: Store[Model], request: Forget, redactions: dict[Path, bytes]) -> Model | None:
    """None if the file is missing or damaged. Adds its unusable files to `redactions`."""
    model, damaged = None, False
    try:
        model = store.read()
    except NewerError as error:
        raise InputError(
            f"{store.path} {error}, so nothing was forgotten; run `rapport forget` of that version"
        ) from None
    except InputError:
        damaged = True
    redactions |= store.redacted_copies(request.person, damaged)
    return model
