"""Fits config/posture.yaml: python bench/posture_fit.py RATINGS FOLDER... [--write]

RATINGS is a file of cases as for bench/posture.py, with rated animations of Pepper.
Each FOLDER has BVH files and a labels.tsv. Its lines give a file, one of the STYLES below, and the
actor, who by default is the part of the file's name before "_". Other styles are passed over.
Give only data whose licence lets a fit be shipped, and name it in SOURCES.
Figures are cross-validated: no actor, animation or rendered person is on both sides of a split.
"""

import argparse
import itertools
import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from posture import CLEAR_GAP, cases_in
from posture_cases import NEUTRAL, Clip, held, photographed, walkers
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold

from rapport.core.errors import RapportError
from rapport.core.feelings import AXES
from rapport.core.files import read_text
from rapport.core.paths import config_path
from rapport.posture.mocap.recordings import read_bvh, read_joint_log
from rapport.posture.reader import BodyReader, Tally, Weights, affect_of, evidence_of
from rapport.posture.self_model import SelfModel
from rapport.robot.profile import load_profile

SOURCES = """\
#   REBL-Pepper (Marmpena, Lim and Dahl 2018): CC BY 4.0
#   ReActIdle (Atxa Landa et al. 2025): MIT
#   mocap.cs.cmu.edu, which was created with funding from NSF EIA-0196217
#   rendered people, and jointed ones who walk at the robot's own tempos
"""
STYLES = {  # model-labelled
    "walk": NEUTRAL,
    "idle": NEUTRAL,
    "slow walk": (0, -0.3, 0),
    "brisk walk": (0, 0.4, 0),
    "run/jog": (0, 0.7, math.nan),
    "angry": (-0.6, 0.6, 0.5),
    **dict.fromkeys(("happy", "joy"), (0.7, 0.5, 0.3)),
    **dict.fromkeys(("sad", "depressed"), (-0.7, -0.5, -0.6)),
}
# So few bodies cannot be left to choose the signs. On each axis, a weight with + or - starts where
# its cue alone would give a marked reading. One with ? starts at 0, and may only rise.
CUES = {
    "self_model": {
        "own_pleasure": ("?00", "how the robot itself felt in the nearest of its own poses"),
        "own_arousal": ("0?0", ""),
        "own_dominance": ("00+", ""),
    },
    "bearing": {
        "head_low": ("-00", "a lowered face"),
        "slump": ("---", "a bowed head and trunk"),
        "averted": ("-00", "a robot's head turned aside"),
    },
    "expansion": {
        "wide": ("?0+", "both elbows out"),
        "arms_up": ("+++", "both hands above the head"),
        "guard": ("-++", "both forearms raised and still, with the elbows out"),
    },
    "speed": {
        "speed": ("?++", "of hands and head"),
        "gait": ("?+?", "a walker's pace"),
        "charge": ("-0+", "leaning into a fast walk"),
    },
    "smoothness": {"abruptness": ("0+0", "a gesture's frequency")},
}
_SIGNS = {cue: signs for part in CUES.values() for cue, (signs, _) in part.items()}
_SIGN, _PRIOR = {"+": 1, "-": -1, "?": 1, "0": 0}, {"+": 0.5, "-": 0.5, "?": 0.0, "0": 0.0}
_PENALTY = 0.1
_FRAMES = 250  # of a recording
_FEWEST = 20  # a source with fewer clips counts for less
_FOLDS = 5
_CLEAR = 0.3  # a label from which its sign is scored
_MARKED = 0.4


@dataclass(frozen=True)
class Sample:
    source: str
    group: str
    label: tuple[float, ...]
    tally: Tally


def animations(path: Path) -> Iterator[Clip]:
    for case in cases_in(path):
        label = tuple(case.expect.rated.get(axis, math.nan) for axis in AXES)
        frames = read_joint_log(path.parent / case.file, load_profile("pepper"))
        yield Clip(case.file, case.file, label, frames)


def captures(folder: Path) -> Iterator[Clip]:
    for line in read_text(folder / "labels.tsv").splitlines():
        name, style, actor, *_ = *line.split("\t"), "", ""
        if style in STYLES:
            group = f"{folder.name} {actor or name.partition('_')[0]}"
            yield Clip(style, group, STYLES[style], read_bvh(folder / name)[:_FRAMES])


def sample_of(source: str, clip: Clip, model: SelfModel) -> Sample:
    reader = BodyReader(model)
    for stamp, sighting in clip.frames:
        reader.see(sighting, stamp)
    return Sample(source, clip.group, clip.label, reader.whole)


def fit(samples: Sequence[Sample], without: str = "") -> Weights:
    """Ridge regression with fixed signs, in which each source counts alike."""
    means = [each.tally.means() for each in samples]
    kinds = [(each.source, each.label[0] == 0) for each in samples]
    shares = np.array([1 / max(kinds.count(each), _FEWEST) for each in kinds])
    shown = np.array([[each.get(cue, 0.0) for cue in _SIGNS] for each in means])
    evidence = np.array([evidence_of(each.tally) for each in samples])
    labels = np.arctanh(np.clip([each.label for each in samples], -0.9, 0.9))
    columns = []
    for axis, (label, sure) in enumerate(zip(labels.T, evidence.T, strict=True)):
        marks = ["0" if cue in CUES.get(without, ()) else row[axis] for cue, row in _SIGNS.items()]
        signs, priors = np.array([(_SIGN[mark], _PRIOR[mark]) for mark in marks]).T
        known = np.isfinite(label)
        # One made-up body for each cue draws its weight towards the prior.
        bodies = np.vstack([(shown * signs * sure[:, None])[known], np.eye(len(signs))])
        ridge = Ridge(1e-9, fit_intercept=False, positive=True, tol=1e-8)
        ridge.fit(bodies, [*label[known], *priors], [*shares[known], *[_PENALTY] * len(signs)])
        columns.append(ridge.coef_ * signs)
    rows = dict(zip(_SIGNS, (np.round(columns, 3).T + 0.0).tolist(), strict=True))
    parts = {part: {cue: rows[cue] for cue in CUES[part] if part != without} for part in CUES}
    return Weights.model_validate(parts)


def cross_validated(samples: Sequence[Sample], without: str = "") -> np.ndarray:
    """Each sample's reading by the weights that were fitted without its group."""
    readings = np.empty((len(samples), len(AXES)))
    for train, test in GroupKFold(_FOLDS).split(samples, groups=[each.group for each in samples]):
        weights = fit([samples[index] for index in train], without)
        for index in test:
            affect = affect_of(samples[index].tally, weights=weights)
            readings[index] = [getattr(affect, axis) or 0.0 for axis in AXES]
    return readings


def scores(labels: np.ndarray, readings: np.ndarray) -> str:
    pairs = itertools.combinations(range(len(labels)), 2)
    gaps = np.array([(labels[a] - labels[b], readings[a] - readings[b]) for a, b in pairs])
    ordered = (gaps[:, 0] * gaps[:, 1] > 0)[np.abs(gaps[:, 0]) >= CLEAR_GAP]
    signed = (labels * readings > 0)[np.abs(labels) >= _CLEAR]
    false = (readings[:, 0] <= -_MARKED)[labels[:, 0] == 0]
    shares = (f"{each.sum():5}/{each.size:<5}" for each in (signed, ordered, false))
    return f"{np.nanmean(np.abs(labels - readings)):5.3f} {' '.join(shares)}"


def report(samples: Sequence[Sample]) -> None:
    labels, sources = np.array([s.label for s in samples]), np.array([s.source for s in samples])
    for without in ("", "self_model"):
        readings = cross_validated(samples, without)
        print(f"{without and 'no ' + without:14} error  right signs  pairs in order  falsely sad")
        for source in dict.fromkeys(sources):
            print(f"{source:14} {scores(labels[sources == source], readings[sources == source])}")


def text_of(weights: Weights) -> str:
    text = f"""\
# What each cue of a body says about its affect, as [pleasure, arousal, dominance]. A reading is the
# hyperbolic tangent of the weighted sum, less where there is doubt. Every body is first converted
# to the joint angles of a standard adult. bench/posture_fit.py writes this file, from:
{SOURCES}version: 1
"""
    for part, table in weights.parts.items():
        text += f"{part}:\n"
        for cue, row in table.items():
            meaning = CUES[part][cue][1]
            text += f"  {cue}: [{', '.join(f'{w:g}' for w in row)}]{meaning and '  # ' + meaning}\n"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("ratings", type=Path)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments, model = parser.parse_args(), SelfModel.practised()
    sources = {
        "pepper": animations(arguments.ratings),
        **{folder.name: captures(folder) for folder in arguments.folders},
        "walkers": walkers(),
        "rendered": itertools.starmap(held, photographed()),
    }
    try:
        read = [sample_of(name, clip, model) for name, clips in sources.items() for clip in clips]
    except RapportError as error:
        sys.exit(f"error: {error}")
    samples = [each for each in read if each.tally.means()]
    report(samples)
    print(text := text_of(fit(samples)))
    if arguments.write:
        config_path("posture.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
