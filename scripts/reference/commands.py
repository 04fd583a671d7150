"""commands.md: every subcommand of `rapport`, with its arguments and options."""

import inspect
from collections.abc import Iterator
from enum import EnumMeta
from pathlib import Path
from typing import Any

import typer
from pages import NOTES, code, codes, link, prose, table

from rapport.cli.main import app

_KINDS = {int: "N", float: "NUMBER", Path: "PATH"}


def page() -> Iterator[str]:
    commands = dict(_commands("rapport", typer.main.get_command(app)))
    helps = {name: prose(inspect.cleandoc(each.help or "")) for name, each in commands.items()}
    yield NOTES["introductions"]["commands"]
    summaries = ([link(name), text.split("\n\n")[0]] for name, text in helps.items())
    yield table(["Command", "What it does"], summaries)
    for name, command in commands.items():
        shown = [each for each in command.params if not each.hidden]
        arguments = [_argument(each) for each in shown if each.param_type_name == "argument"]
        options = ["[OPTIONS]"] if len(arguments) < len(shown) else []
        yield f"## {name}\n\n```sh\n{' '.join([name, *options, *arguments])}\n```\n\n{helps[name]}"
        yield table(["Argument", "Default", "Meaning"], map(_row, shown))


def _commands(name: str, command: Any) -> Iterator[tuple[str, Any]]:
    if not hasattr(command, "commands"):
        yield name, command
    for word, each in getattr(command, "commands", {}).items():
        if not each.hidden:
            yield from _commands(f"{name} {word}", each)


def _argument(parameter: Any) -> str:
    name = (parameter.metavar or parameter.name).upper().strip("[].")
    name += "..." if parameter.nargs == -1 else ""
    return str(name if parameter.required else f"[{name}]")


def _row(parameter: Any) -> list[str]:
    hint = parameter.type_descriptor.annotation
    choices = [*hint] if isinstance(hint, EnumMeta) else []
    if parameter.param_type_name == "argument":
        usage = _argument(parameter).strip("[]")
    else:
        usage = " / ".join([*parameter.opts, *parameter.secondary_opts])
        if not parameter.is_flag:
            usage += f" {parameter.metavar or _KINDS.get(hint, parameter.name.upper())}"
    default = parameter.show_default if isinstance(parameter.show_default, str) else None
    default = default or (None if parameter.default is False else parameter.default)
    meaning = [prose(parameter.help), f"One of {codes(choices)}." if choices else ""]
    low, high = parameter.min, parameter.max
    if low is not None:
        meaning.append(f"From {low:g}." if high is None else f"From {low:g} to {high:g}.")
    if parameter.multiple and parameter.param_type_name == "option" and "epeat" not in meaning[0]:
        meaning.append("It may be repeated.")
    return [code(usage), "required" if parameter.required else code(default), " ".join(meaning)]
