"""Runs the installed `rapport` command as a user does."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

RAPPORT = str(Path(sys.executable).with_name("rapport"))
# Where `make test` puts the packages of test/interfaces.
INTERFACES = sysconfig.get_path("purelib", "posix_prefix", {"base": f"{sys.prefix}/interfaces"})
THOROUGH = bool(os.environ.get("RAPPORT_THOROUGH"))  # what a plain `make test` has no time for


def thorough(cost):
    """Marks a test that only RAPPORT_THOROUGH=1 runs."""
    return pytest.mark.skipif(not THOROUGH, reason=f"needs RAPPORT_THOROUGH=1: {cost}")


def run(*arguments, stdin="", env=None, timeout=800):
    command = [RAPPORT, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, env=env, capture_output=True, text=True, timeout=timeout
    )


def without_interfaces():
    """What to change in the environment for a process to lack test/interfaces, as a user's does."""
    path = os.environ["PYTHONPATH"].split(os.pathsep)
    return {"PYTHONPATH": os.pathsep.join(each for each in path if each != INTERFACES)}


def without_images(folder):
    """Options for a story in which nobody needs to be seen: pictures are most of a run's cost."""
    path = folder / "no_images.yaml"
    path.write_text("simulator:\n  ros__parameters:\n    head_images: false\n")
    return "--params", path


def events_of(result):
    assert result.returncode == 0, result.stderr + result.stdout[-2000:]
    events = [json.loads(line) for line in result.stdout.splitlines()]
    assert not [event for event in events if event["event"] == "problem"]
    return events


def story_of(events, *names):
    keys = ("event", "kind", "act", "object", "target")
    return [" ".join(filter(None, map(e.get, keys))) for e in events if e["event"] in names]
