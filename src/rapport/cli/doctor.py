"""`rapport doctor`: checks the installation and a live robot, and says what to fix."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.support.options import checked_namespace
from rapport.cli.support.output import JsonFlag, print_json, printable
from rapport.core.errors import InputError, SetupError
from rapport.tools.doctor.findings import Finding

if TYPE_CHECKING:
    from rapport.robot.wiring import Wiring
    from rapport.tools.doctor.needs import Need

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red"}


def doctor(
    robot: Annotated[
        str | None, typer.Option(metavar="PROFILE", help="Also check this live robot.")
    ] = None,
    base: Annotated[str, typer.Option(help="As for robot.launch.xml.")] = "",
    manipulation: Annotated[str, typer.Option(help="As for robot.launch.xml.")] = "",
    namespace: Annotated[str, typer.Option(help="As for robot.launch.xml.")] = "",
    seconds: Annotated[float, typer.Option(min=1, max=600, help="How long to listen.")] = 5.0,
    installation: Annotated[bool, typer.Option(help="Check the installation.")] = True,
    as_json: JsonFlag = False,
) -> None:
    """Check the installation and a live robot, and say what to fix. It never moves the robot.

    The exit status is 1 if a check fails; warnings leave it 0.
    """
    from rapport.cli.support.checkup import check_installation
    from rapport.robot.profile import load_profile

    if robot is None and (base or manipulation or namespace or not installation):
        raise InputError("these options need --robot PROFILE")
    namespace = checked_namespace(namespace)
    wiring = None if robot is None else load_profile(robot).wiring.chosen(base, manipulation)
    findings = [_shown(each, as_json) for each in (check_installation() if installation else ())]
    if wiring is not None:
        findings += [_shown(each, as_json) for each in _check_robot(wiring, namespace, seconds)]
    failed, warned = (sum(f.level == level for f in findings) for level in ("fail", "warn"))
    if not as_json:
        print(f"\n{len(findings) - failed - warned} ok, {warned} to look at, {failed} failed.")
    if failed:
        raise typer.Exit(1)


def _check_robot(wiring: "Wiring", namespace: str, seconds: float) -> Iterator[Finding]:
    from rapport.tools.doctor.diagnosis import diagnose
    from rapport.tools.doctor.needs import needs_of

    try:
        from rapport.ros.runtime.optional import is_installed
        from rapport.tools.doctor.node import survey_robot
    except ImportError as error:
        yield Finding("fail", "robot", f"cannot listen: {error}", "mend the installation first")
        return
    needs = needs_of(wiring, namespace)
    yield from _check_packages(needs)
    needs = [n.by_topic() if n.has_topic and not is_installed(n.types[0]) else n for n in needs]
    yield from diagnose(wiring, needs, survey_robot(needs, seconds))


def _check_packages(needs: Sequence["Need"]) -> Iterator[Finding]:
    from rapport.ros.runtime.optional import interface

    told = set()
    for need in sorted(needs, key=lambda need: (need.level != "fail", need.has_topic)):
        try:
            interface(need.types[0], need.name)
        except SetupError as error:
            if (package := need.types[0].partition("/")[0]) not in told:
                told.add(package)
                text, _, fix = str(error).partition(": ")
                if need.has_topic:
                    text += ", so its topic is used, which reports no failure"
                    yield Finding("warn", package, text, fix)
                else:
                    yield Finding(need.level, package, text, fix)


def _shown(finding: Finding, as_json: bool) -> Finding:
    if as_json:
        print_json(asdict(finding))
    else:
        level = typer.style(f"{finding.level:<5}", fg=_COLOURS[finding.level])
        fix = f"\n      fix: {finding.fix}" if finding.fix else ""
        typer.echo(f"{level} {printable(f'{finding.check}: {finding.text}{fix}')}")
    return finding
