"""The file in which what the robot has learnt of its poses outlasts a restart."""

from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from rapport.affect.rules import Share, Signed
from rapport.core.files import Schema, Text
from rapport.core.store import Store
from rapport.posture.self_model import MAX_SAMPLES, Distribution, PoseExample, PoseModel, SelfModel

MAX_POSES = 5000

_Samples = Annotated[
    tuple[tuple[Share, Signed, Signed, Signed], ...], Field(max_length=MAX_SAMPLES)
]


class KeptDistribution(Schema):
    """A `Distribution`, as it is saved."""

    ticks: float = Field(gt=0)
    mean: tuple[Signed, Signed, Signed]
    variance: tuple[Share, Share, Share]


class KeptPoses(Schema):
    """poses.json. `blended` has the samples of each example of a pose: a weight and three axes."""

    still: dict[Text, KeptDistribution] = Field(default={}, max_length=MAX_POSES)
    blended: dict[Text, tuple[_Samples, ...]] = Field(default={}, max_length=MAX_POSES)


def poses_store(folder: Path) -> Store[KeptPoses]:
    return Store(folder / "poses.json", KeptPoses)


def kept(model: SelfModel) -> KeptPoses:
    still, blended = {}, {}
    for name, learnt in model.lived.items():
        if isinstance(learnt, Distribution):
            mean, variance = np.round([learnt.mean, learnt.variance], 6).tolist()
            still[name] = KeptDistribution(ticks=learnt.ticks, mean=mean, variance=variance)
        else:
            blended[name] = tuple(np.round(each.samples, 4).tolist() for each in learnt)
    return KeptPoses(still=still, blended=blended)


def recall(model: SelfModel, poses: KeptPoses) -> None:
    models: dict[str, PoseModel] = {
        name: Distribution(each.ticks, np.array(each.mean), np.array(each.variance))
        for name, each in poses.still.items()
    }
    for name, examples in poses.blended.items():
        models[name] = [PoseExample(samples) for samples in examples]
    model.recall(models)
