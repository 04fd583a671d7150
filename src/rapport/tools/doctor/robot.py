"""Checks a live robot against its profile."""

from collections.abc import Iterator, Sequence

from rapport.core.errors import SetupError
from rapport.robot.control.joint_groups import by_topics
from rapport.robot.wiring import Wiring
from rapport.ros.runtime.distributions import check_distribution
from rapport.ros.runtime.network import chosen_network
from rapport.ros.runtime.optional import interface
from rapport.tools.doctor.diagnosis import diagnose
from rapport.tools.doctor.findings import Finding
from rapport.tools.doctor.needs import DEPTH, Need, needs_of
from rapport.tools.doctor.safeguards import motion_findings, network_finding
from rapport.vision.camera.images import info_topic


def check_robot(wiring: Wiring, namespace: str, seconds: float) -> Iterator[Finding]:
    try:
        from rapport.tools.doctor.node import survey_robot
    except ImportError as error:
        yield Finding("fail", "robot", f"cannot listen: {error}", "mend the installation first")
        return
    try:
        if warning := check_distribution(wiring.ros_distro, chosen_network().closed):
            yield Finding("warn", "ROS distribution", *warning.split("; ", 1))
    except SetupError as error:
        text, fix = str(error).split("; ", 1)
        yield Finding("fail", "ROS distribution", f"{text}, so the doctor keeps out", fix)
        return
    needs = needs_of(wiring, namespace)
    yield from _check_packages(wiring, needs)
    survey = survey_robot(wiring, needs, seconds)
    if wiring.other_depth and DEPTH not in survey.streams:  # the nodes then read that
        renamed = wiring.model_copy(update={"topics": _with_depth(wiring, wiring.other_depth)})
        others = needs_of(renamed, namespace)
        if any(need.key == DEPTH and need.name in survey.published for need in others):
            needs, survey = others, survey_robot(wiring, others, seconds)
    yield network_finding(chosen_network(), wiring, survey)
    yield from diagnose(wiring, needs, survey)
    yield from motion_findings(wiring, survey)


def _with_depth(wiring: Wiring, topic: str) -> dict[str, str]:
    kept = {str(ours): name for ours, name in wiring.topics.items() if ours != info_topic(DEPTH)}
    return kept | {DEPTH: topic}


def _check_packages(wiring: Wiring, needs: Sequence[Need]) -> Iterator[Finding]:
    told = set()
    for need in sorted(needs, key=lambda need: need.level != "fail"):
        try:
            interface(need.types[0], need.name)
        except SetupError as error:
            if (package := need.types[0].partition("/")[0]) not in told:
                told.add(package)
                text, _, fix = str(error).partition(": ")
                if need.key == "controllers" and by_topics(wiring) != wiring:
                    fix += "; or launch with controllers:=topics, which report no failure"
                yield Finding(need.level, package, text, fix)
