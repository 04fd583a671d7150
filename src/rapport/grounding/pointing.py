"""Pointing as a cone: which pointing goes with which word, and how well it fits each thing."""

from collections.abc import Sequence

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.geometry import Vec3, vec3
from rapport.core.speech import Utterance
from rapport.grounding.settings import PointingSettings
from rapport.language.tokens import Token
from rapport.world.pointings import TentativePointing
from rapport.world.table import Floats, ThingTable

_REACH = 6.0  # m; where a ray that never comes down is taken to end
_MAX_TIED = 8


def likelihoods(pointing: Pointing, table: ThingTable, settings: PointingSettings) -> Floats:
    """From 0 to 1 for each thing, by its Mahalanobis distance from the ray."""
    direction = np.array(pointing.direction) / np.linalg.norm(pointing.direction)
    across = np.linalg.svd(direction[None])[2][1:]  # two unit vectors across the ray
    cone = across @ _covariance(pointing, settings) @ across.T
    variances, axes = np.linalg.eigh(cone)
    variances, across = variances.clip(min=0.02**2), axes.T @ across
    offsets = table.positions - pointing.origin
    distance = np.linalg.norm(offsets, axis=1).clip(min=0.05)
    sideways = offsets @ across.T
    length = np.linalg.norm(sideways, axis=1)
    angles = sideways * (np.arctan2(length, offsets @ direction) / (length + 1e-12))[:, None]
    extent = (table.sizes / 4) ** 2 @ (across.T**2)
    error = settings.origin_error**2 + table.errors**2
    sharp = variances + (error / distance**2)[:, None]
    spread = sharp + extent / distance[:, None] ** 2
    squared = (angles**2 / spread).sum(axis=1)
    squared[(length < 1e-9) & (offsets @ direction < 0)] = np.inf
    squared[table.unconfirmed] = np.inf
    # Nobody points at the room that they stand in.
    squared[table.rooms & (np.abs(offsets) <= table.sizes / 2)[:, :2].all(axis=1)] = np.inf
    # A large thing is easy to hit by chance; and real errors have heavier tails than a Gaussian.
    return np.asarray((sharp / spread).prod(axis=1) ** 0.5 * (1 + squared / 12) ** -7)


def _covariance(pointing: Pointing, settings: PointingSettings) -> Floats:
    given = np.array(pointing.covariance, dtype=float)
    if given.size == 9 and np.isfinite(given).all() and given[::4].sum() > 0:
        matrix = given.reshape(3, 3).clip(-10, 10)
        return np.asarray((matrix + matrix.T) / 2)
    return np.eye(3) * settings.cone**2


def spot_of(pointing: Pointing, table: ThingTable) -> Vec3:
    """Where the ray meets the top of a thing, or else the floor."""
    origin = np.array(pointing.origin)
    direction = np.array(pointing.direction) / np.linalg.norm(pointing.direction)
    if direction[2] < -1e-6:
        reaches = (table.positions[:, 2] + table.sizes[:, 2] / 2 - origin[2]) / direction[2]
        hits = origin[:2] + reaches[:, None] * direction[:2]
        on_top = (np.abs(hits - table.positions[:, :2]) <= table.sizes[:, :2] / 2).all(axis=1)
        reaches = reaches[on_top & (reaches > 0) & ~(table.held | table.rooms | table.unconfirmed)]
        reach = reaches.min() if len(reaches) else -origin[2] / direction[2]
        if 0 < reach <= 2 * _REACH:
            return vec3(origin + reach * direction)
    x, y, _ = origin + _REACH * direction
    return vec3((x, y, 0.0))


def tie(
    words: Sequence[Token],
    utterance: Utterance,
    pointings: Sequence[Pointing],
    settings: PointingSettings,
    preference: Sequence[float],
) -> tuple[dict[int, Pointing], list[Pointing]]:
    """The pointing of each deictic word, by its index, and those made with no such word.

    Each pointing goes to one word, in order. `preference` settles ties between words.
    """
    began, ended = utterance.stamp, max(utterance.stamp, utterance.end)
    timed = bool(utterance.words)
    slack = settings.word_gap if timed else settings.typed_gap
    if timed:
        began, ended = utterance.words[0].start, utterance.words[-1].end
    during = [each for each in pointings if _gap(each, began, ended, settings) <= slack]
    if not timed and len(words) > max(len(during), 1) and during:
        earlier = [p for p in pointings if p.start <= during[-1].start]
        during = [p for p in earlier if _gap(p, began, ended, settings) <= settings.typed_history]
    during = during[-_MAX_TIED:]
    gains = np.zeros((len(words), len(during)))
    for row, word in enumerate(words):
        for column, pointing in enumerate(during):
            if timed:
                gap = _gap(pointing, *_time_of(word, utterance), settings)
                gains[row, column] = 2 - gap / slack if gap <= slack else -1
            else:
                gains[row, column] = 1 + 0.001 * column
        gains[row] += 0.05 * preference[row]
    # Of the many readings of a doubtful arm, the clearest is worth a moment's mistiming.
    gains += [min(p.confidence, 0.9) if isinstance(p, TentativePointing) else 0.0 for p in during]
    pairs = dict(_in_order(gains))
    untied = [each for column, each in enumerate(during) if column not in pairs.values()]
    within = slack / 2 if timed else slack
    spare = [each for each in untied if _gap(each, began, ended, settings) <= within]
    return {row: during[column] for row, column in pairs.items()}, spare


def _gap(pointing: Pointing, start: float, end: float, settings: PointingSettings) -> float:
    """Seconds between a pointing and a span of time. One left "ongoing" goes stale too."""
    held_until = pointing.end + (settings.typed_history if pointing.ongoing else 0.0)
    return max(pointing.start - end, start - held_until, 0.0)


def _time_of(token: Token, utterance: Utterance) -> tuple[float, float]:
    text, at = utterance.text.lower(), 0
    for word in utterance.words:
        written = word.text.strip().lower()
        found = text.find(written, at)
        at = found + len(written) if found >= 0 else at + len(written) + 1
        if at >= token.end:
            return word.start, word.end
    return utterance.words[-1].start, utterance.words[-1].end


def _in_order(gains: Floats) -> list[tuple[int, int]]:
    """The pairs of rows and columns of most gain that do not cross."""
    nothing: tuple[float, list[tuple[int, int]]] = (0.0, [])
    best = [nothing] * (gains.shape[1] + 1)
    for row, line in enumerate(gains):
        above, best = best, [nothing]
        for column, gain in enumerate(line):
            paired = (above[column][0] + gain, [*above[column][1], (row, column)])
            best.append(max(above[column + 1], best[-1], paired, key=lambda each: each[0]))
    return best[-1][1]
