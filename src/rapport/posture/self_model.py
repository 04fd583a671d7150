"""Reads another body by how the robot itself has felt in the same pose.

An affect is an array of pleasure, arousal and dominance.
"""

import bisect
import copy
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from rapport.affect.rules import load_dynamics
from rapport.core.bodies import BodyAffect
from rapport.core.errors import InputError
from rapport.core.feelings import Emotion, Mood
from rapport.core.motion import BodyPose
from rapport.core.vectors import Array
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS, mood_weights
from rapport.expression.repertoire import Repertoire, load_repertoire
from rapport.posture.matching import PoseMatcher

_PRACTICE_MOODS = 200
_PRACTICE_TICKS = 100.0  # of each reaction to each emotion
_PRACTICE_INTENSITY = 0.8
_STRANGE = 0.8  # the distance from the nearest pose at which confidence is down to 0.37
_SETTLED_AFTER = 20.0  # ticks

Sample = tuple[float, float, float, float]  # a blend weight, and the affect that was felt at it

MAX_SAMPLES = 32  # of each example

_LEAST_SAMPLES = 8  # for edges to be drawn
_LEAST_SPREAD = 0.05  # of the weights, for a line to be drawn at all
_CONVERGED = 0.25  # the gap between the edges at a weight of 1


@dataclass
class Distribution:
    """For a pose that is not blended: the mean and variance over all ticks spent in it."""

    ticks: float = 0.0
    mean: Array = field(default_factory=lambda: np.zeros(3))
    variance: Array = field(default_factory=lambda: np.zeros(3))

    def add(self, affect: Array, ticks: float = 1.0) -> None:
        self.ticks += ticks
        share, offset = ticks / self.ticks, affect - self.mean
        self.mean = self.mean + share * offset
        self.variance = (1 - share) * (self.variance + share * offset**2)


class PoseExample:
    """For one example of a blended pose: the affect that it would show on its own."""

    def __init__(self, samples: Iterable[Sample] = ()) -> None:
        self.samples: list[Sample] = sorted(samples)
        self._value: Array | None = None

    def add(self, weight: float, affect: Array) -> None:
        """Keeps the samples as far apart in weight as it can, so that a long mood evicts none."""
        sample = (weight, float(affect[0]), float(affect[1]), float(affect[2]))
        at = bisect.bisect_left(self.samples, (weight,))
        if at < len(self.samples) and self.samples[at][0] == weight:
            self.samples[at] = sample
        else:
            self.samples.insert(at, sample)
        if len(self.samples) > MAX_SAMPLES:
            weights = [each[0] for each in self.samples]
            inner = range(1, len(weights) - 1)
            del self.samples[min(inner, key=lambda i: weights[i + 1] - weights[i - 1])]
        self._value = None

    @property
    def value(self) -> Array:
        if self._value is None:
            table = np.array(self.samples or [(0.0, 0.0, 0.0, 0.0)])
            self._value = np.array([_at_full_weight(table[:, 0], axis) for axis in table.T[1:]])
        return self._value


PoseModel = Distribution | list[PoseExample]


def _at_full_weight(weights: Array, values: Array) -> float:
    """Where the upper and lower edge meet; if they do not, where the line of best fit ends."""
    if np.ptp(weights) < _LEAST_SPREAD:
        return float(values.mean())
    if len(weights) >= _LEAST_SAMPLES:
        top, bottom = _upper_edge(weights, values), -_upper_edge(weights, -values)
        if abs(top - bottom) <= _CONVERGED:
            return float(np.clip((top + bottom) / 2, -1, 1))
    offsets = weights - weights.mean()
    slope = offsets @ values / (offsets @ offsets)
    return float(np.clip(values.mean() + slope * (1 - weights.mean()), -1, 1))


def _upper_edge(weights: Array, values: Array) -> float:
    """At a weight of 1, the line that lies on top of all samples and closest to them.

    That line is the chord that is highest at their mean weight.
    """
    centre = weights.mean()
    left, right = weights <= centre, weights > centre
    slopes = (values[right] - values[left, None]) / (weights[right] - weights[left, None])
    heights = values[left, None] + slopes * (centre - weights[left, None])
    best = np.unravel_index(heights.argmax(), heights.shape)
    return float(heights[best] + slopes[best] * (1 - centre))


class SelfModel:
    """Maps a pose to what the robot has felt in it. `lived` has the poses it saw itself in."""

    def __init__(self, repertoire: Repertoire | None = None) -> None:
        self._repertoire = repertoire or load_repertoire()
        self._poses = self._repertoire.graph.poses
        self._matcher = PoseMatcher(self._repertoire.graph)
        self._practice: dict[str, PoseModel] = {}
        self.lived: dict[str, PoseModel] = {}

    @classmethod
    def practised(cls, repertoire: Repertoire | None = None) -> "SelfModel":
        """One that has gone through its poses in every mood, and so reads others from the start."""
        model = cls(repertoire)
        model._practise()
        return model

    def observe(self, pose: str, weights: Sequence[float], felt: Array, ticks: float = 1.0) -> None:
        """The robot was in this pose, with these blend weights, and felt so."""
        if pose not in self._poses:
            raise InputError(f"no pose '{pose[:60]}'; give both nodes the same gestures file")
        count = len(self._poses[pose].examples)
        if len(weights) != count or not all(0 <= weight <= 1 + 1e-6 for weight in weights):
            raise InputError(f"pose '{pose}' takes {count} weights from 0 to 1")
        if pose not in self.lived:
            self.lived[pose] = copy.deepcopy(self._practice.get(pose)) or _blank(count)
        _add(self.lived[pose], weights, np.clip(felt, -1, 1), ticks)

    def felt_in(self, pose: str, mood: Mood, emotions: Iterable[Emotion] = ()) -> Array:
        """What a pose shows: the mood, and in a reaction also the emotion that set it off."""
        known = self._poses.get(pose)
        if known and not known.blended:
            for emotion in emotions:
                reaction = self._repertoire.reactions.get(emotion.name)
                if reaction and reaction.gesture == known.verb:
                    return _point(mood) + _pull(emotion.name, emotion.intensity)
        return _point(mood)

    def read(self, body: BodyPose) -> BodyAffect:
        """The affect that the robot would have in this pose."""
        match = self._matcher.match(body)
        model = self.lived.get(match.pose) or self._practice.get(match.pose)
        if model is None:
            return BodyAffect("", 0.0, 0.0, 0.0, pose=match.pose)
        if isinstance(model, Distribution):
            agreement = 1 - math.sqrt(model.variance.mean())
            affect, trust = model.mean, agreement * min(model.ticks / _SETTLED_AFTER, 1.0)
        else:
            affect = np.array(match.weights) @ [each.value for each in model]
            trust = len(model[-1].samples) / MAX_SAMPLES
        pleasure, arousal, dominance = affect.tolist()
        confidence = trust * math.exp(-((match.distance / _STRANGE) ** 2))
        return BodyAffect("", pleasure, arousal, dominance, confidence, match.pose)

    def recall(self, models: dict[str, PoseModel]) -> None:
        """Takes up saved models. Those of poses that have since changed in kind start afresh."""
        for name, model in models.items():
            pose = self._poses.get(name)
            if not pose or len(pose.examples) == (len(model) if isinstance(model, list) else 1):
                self.lived[name] = model

    def _practise(self) -> None:
        # A mood gives the same weights in every blended pose, so one rehearsal serves them all.
        blended = _blank(len(EXAMPLE_MOODS))
        random = np.random.default_rng(0)
        scattered = np.clip(random.normal(0, 0.7, (_PRACTICE_MOODS, 3)), -1, 1).tolist()
        for mood in (*(Mood(*point) for point in scattered), *EXAMPLE_MOODS):
            _add(blended, mood_weights(mood), _point(mood), 1.0)
        for name, pose in self._poses.items():
            self._practice[name] = blended if pose.blended else self._practised_reaction(pose.verb)

    def _practised_reaction(self, verb: str) -> Distribution:
        """A pose that no emotion sets off is struck in any mood, and says nothing."""
        reactions = self._repertoire.reactions
        pulls = [_pull(e, _PRACTICE_INTENSITY) for e in reactions if reactions[e].gesture == verb]
        distribution = Distribution()
        for felt in pulls or [_point(mood) / 2 for mood in EXAMPLE_MOODS]:
            distribution.add(felt, _PRACTICE_TICKS)
        return distribution


def _blank(examples: int) -> PoseModel:
    return [PoseExample() for _ in range(examples)] if examples > 1 else Distribution()


def _add(model: PoseModel, weights: Sequence[float], felt: Array, ticks: float) -> None:
    if isinstance(model, Distribution):
        model.add(felt, ticks)
    else:
        for example, weight in zip(model, weights, strict=True):
            example.add(weight, felt)


def _point(mood: Mood) -> Array:
    return np.array([mood.pleasure, mood.arousal, mood.dominance])


def _pull(emotion: str, intensity: float) -> Array:
    known = load_dynamics(None).emotions.get(emotion)
    direction = np.array(known.pad if known else (0.0, 0.0, 0.0))
    return np.asarray(direction * intensity / (np.abs(direction).max() or 1.0))
