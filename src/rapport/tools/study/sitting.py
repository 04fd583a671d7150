"""Prepares a sitting's folder: the memory that it starts from, and all that it runs with."""

import hashlib
import json
import platform
import shutil
import subprocess
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

import rapport
from rapport.core.config import standalone_text
from rapport.core.errors import InputError
from rapport.core.files import read_text
from rapport.core.paths import share_dir
from rapport.robot.wiring import profile_path
from rapport.sim.scenario import ScriptStep
from rapport.tools.disk import writing
from rapport.tools.study.design import Study, StudyCondition
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.order import Block
from rapport.tools.study.records import Participant, Sitting

BAG, MEMORY, SCENARIO = "bag", "memory", "scenario.json"
SWITCHES = ("emotion", "gesture", "gaze", "empathy")

# What an experimenter may reword between participants, and paths, whose contents count instead.
_NOT_DIGESTED: Any = {
    **dict.fromkeys(("lines", "videos", "memory", "params", "conditions", "robot"), True),
    "trials": {"__all__": {"instructions", "script", "scripts"}},
}


def digest_of(study: Study) -> str:
    """Changes with whatever bears on the robot, the trials or their order."""
    conditions = [
        (name, each.traits.model_dump(), each.model_dump(exclude={"personality"}))
        for name, each in study.conditions.items()
    ]
    memories = sorted(study.memory.glob("*.json")) if study.memory else []
    files = [read_text(path) for path in filter(None, (study.params, *memories))]
    written = study.model_dump(mode="json", exclude=_NOT_DIGESTED, exclude_defaults=True)
    whole = [written, conditions, files, profile_path(study.robot).stem]
    if own := json.loads(standalone_text()):
        whole.append(own)
    return hashlib.sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()[:12]


@cache
def software_version() -> str:
    """With the commit, if it runs from a checkout."""
    if (share_dir() / ".git").exists():
        command = ["git", "-C", str(share_dir()), "describe", "--always", "--dirty", "--exclude=*"]
        with suppress(OSError, subprocess.SubprocessError):
            commit = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            return f"{rapport.__version__}+{commit.strip()}"
    return rapport.__version__


def script_of(study: Study, participant: str, trials: Sequence[str]) -> list[ScriptStep]:
    """Each trial's steps, between the marks that begin and end it."""
    steps = []
    for name in trials:
        if (script := study.trial(name).script_of(participant)) is None:
            raise InputError(
                f"the trial '{name}' has no script for a simulated participant; add one, "
                "or run a person with --mic, --camera or --live"
            )
        steps += [ScriptStep(mark=f"start {name}"), *script, ScriptStep(mark=f"end {name}")]
    return steps


def prepare(data: DataFolder, study: Study, participant: Participant, block: Block) -> Sitting:
    if (condition := study.conditions.get(block.condition)) is None:
        raise InputError(f"the study has no condition '{block.condition}' any more; put it back")
    trials = participant.trials_left(block)
    script = script_of(study, participant.id, trials) if participant.simulated else None
    folder = data.new_sitting(participant)
    with writing(folder, "another --data"):
        _write_json(folder / SCENARIO, study.scenario(script))
        for name in (f"{MEMORY}-at-start", MEMORY):
            (folder / name).mkdir()
            if source := _memory_source(data, study, participant, block):
                for path in source.glob("*.json"):
                    shutil.copyfile(path, folder / name / path.name)
    return Sitting(
        folder=folder.name,
        condition=block.condition,
        settings=_settings(condition),
        began=datetime.now().astimezone().isoformat(timespec="seconds"),
        software=software_version(),
        digest=digest_of(study),
    )


def keep_configuration(
    folder: Path, source: Path, study: Study, nodes: Mapping[str, Sequence[Path | dict[str, Any]]]
) -> None:
    """`nodes` are each node's parameter files and values, of which a later one wins."""
    parameters = {
        node: [{"file": read_text(each)} if isinstance(each, Path) else each for each in sources]
        for node, sources in nodes.items()
    }
    configuration = {
        "version": 1,
        "rapport": software_version(),
        "python": platform.python_version(),
        "system": platform.platform(),
        "study": study.model_dump(mode="json", by_alias=True),
        "profile": read_text(profile_path(study.robot)),
        "parameters": parameters,
        "config": json.loads(standalone_text()),
        "packages": dict(sorted((str(d.name), d.version) for d in metadata.distributions())),
    }
    shipped = (path for part in ("config", "launch") for path in (share_dir() / part).rglob("*"))
    with writing(folder, "another --data"):
        _write_json(folder / "configuration.json", configuration)
        shutil.copyfile(source, folder / "study.yaml")
        with zipfile.ZipFile(
            folder / "shipped.zip", "x", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as archive:
            for path in sorted(shipped):
                archive.write(path, path.relative_to(share_dir()))


def _memory_source(
    data: DataFolder, study: Study, participant: Participant, block: Block
) -> Path | None:
    """The study's own, unless the robot is to remember this participant."""
    remembered = [
        sitting
        for sitting in participant.sittings
        if sitting.attempts
        and (
            not participant.simulated if sitting.condition == block.condition else study.carry_over
        )
    ]
    return data.folder_of(participant, remembered[-1]) / MEMORY if remembered else study.memory


def _settings(condition: StudyCondition) -> dict[str, int | str]:
    settings: dict[str, int | str] = {name: int(getattr(condition, name)) for name in SWITCHES}
    settings["emotion"] = int(condition.traits.enabled)
    personality = condition.personality.rpartition("/")[2] or "friendly"
    return settings | {"personality": personality, "wizard": condition.wizard}


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=1, ensure_ascii=False), encoding="utf-8")
