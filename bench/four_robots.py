"""Four robots that know nothing at first learn to read each other by watching themselves.

    python bench/four_robots.py [--minutes 30] [--runs 3] [--plot docs/images/four_robots.png]

Each has the real emotion engine and pose graph, and a personality of its own. They meet in pairs,
and praise, thank, insult or hurt each other. A robot sees another only as noisy joint angles.
"""

import argparse
import random
from collections import deque
from pathlib import Path

import numpy as np

from rapport.affect.engine import Affect
from rapport.core.feelings import Incident
from rapport.expression.repertoire import load_repertoire
from rapport.posture.self_model import SelfModel
from rapport.robot.profile import load_profile

TICK = 0.5  # s
JOINT_NOISE = 0.02  # rad
PERSONALITIES = (
    "extraversion=0.9,agreeableness=0.9",
    "extraversion=0.9,agreeableness=0.1",
    "extraversion=0.1,agreeableness=0.8",
    "extraversion=0.2,agreeableness=0.2,neuroticism=0.9",
)
KIND, UNKIND = ("praise", "thanks", "touch"), ("insult", "harm", "threat")
AXES = ("pleasure", "arousal", "dominance")


class Robot:
    def __init__(self, name, personality, repertoire, chance):
        self.name, self.repertoire, self.chance = name, repertoire, chance
        self.affect, self.model = Affect(personality), SelfModel(repertoire)
        self.poses = deque()  # still to be gone through, one a tick
        self.talk = [n for n, v in repertoire.gestures.items() if self._is_blended(v)]

    def play(self, verb):
        self.poses = deque(key.pose for key in self.repertoire.graph.verbs[verb].keys)

    def meet(self, other, now):
        """It treats the other as it feels, mostly."""
        pleasure = self.affect.state(now).mood.pleasure
        kinds = KIND if self.chance.random() < 0.5 + 0.3 * pleasure else UNKIND
        self.play(self.chance.choice(self.talk))
        for emotion in other.affect.feel(Incident(self.chance.choice(kinds), self.name), now):
            if reaction := self.repertoire.reaction(emotion.name, emotion.intensity):
                other.play(reaction)

    def tick(self, now):
        """Moves on, watches itself, and returns its pose and what it truly feels."""
        if not self.poses:
            self.play(self.chance.choice(("stand", "idle", "move")))
        state = self.affect.state(now)
        pose = self.repertoire.graph.poses[self.poses.popleft()]
        felt = np.clip(self.model.felt_in(pose.name, state.mood, state.emotions), -1, 1)
        self.model.observe(pose.name, pose.weights(state.mood), felt, TICK / 0.1)
        return pose.at(state.mood), felt

    def _is_blended(self, verb):
        return self.repertoire.graph.poses[verb.keys[0].pose].blended


def run(minutes, seed):
    """For each minute and axis: the mean error of the learners, a practised model, and a guess."""
    repertoire, profile = load_repertoire(), load_profile("sim")
    chance, practised = random.Random(seed), SelfModel.practised()
    robots = [Robot(f"r{n}", each, repertoire, chance) for n, each in enumerate(PERSONALITIES)]
    errors = [[] for _ in range(minutes)]
    for tick in range(int(minutes * 60 / TICK)):
        now = tick * TICK
        if chance.random() < TICK / 4:
            one, other = chance.sample(robots, 2)
            one.meet(other, now)
        shown = [robot.tick(now) for robot in robots]
        watcher, watched = chance.sample(range(len(robots)), 2)
        body, truth = shown[watched]
        joints = {n: a + chance.gauss(0, JOINT_NOISE) for n, a in profile.to_joints(body).items()}
        readings = (
            each.read(profile.to_body(joints)) for each in (robots[watcher].model, practised)
        )
        guesses = [[getattr(reading, axis) for axis in AXES] for reading in readings]
        errors[int(now // 60)].append(np.abs(np.array([*guesses, [0, 0, 0]]) - truth))
    return np.array([np.mean(minute, axis=0) for minute in errors])


def plot(errors, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.4), dpi=100, layout="constrained")
    axes, minutes = figure.subplots(), np.arange(errors.shape[1]) + 0.5
    styles = (("learning from nothing", "C0-"), ("practised", "C2--"), ("always neutral", "C7:"))
    for runs, (label, style) in zip(errors.mean(axis=3).transpose(2, 0, 1), styles, strict=True):
        axes.plot(minutes, runs.mean(axis=0), style, label=label)
        axes.fill_between(minutes, runs.min(axis=0), runs.max(axis=0), fc=style[:2], alpha=0.12)
    axes.set(xlabel="minutes together", ylabel="mean error on an axis from -1 to 1", ylim=0)
    axes.set_title("Four robots read each other's affect from joint angles")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, ncols=3, loc="lower center")
    figure.savefig(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--plot", type=Path, default=Path("four_robots.png"))
    arguments = parser.parse_args()
    errors = np.array([run(arguments.minutes, seed) for seed in range(arguments.runs)])
    print(f"{'minutes':>9} {'learning':>9} {'practised':>10} {'neutral':>8}")
    for start, end in ((0, 1), (1, 5), (5, 15), (15, arguments.minutes)):
        if start < (end := min(end, arguments.minutes)):
            means = errors[:, start:end].mean(axis=(0, 1, 3))
            print("{:>9} {:9.3f} {:10.3f} {:8.3f}".format(f"{start}-{end}", *means))
    plot(errors, arguments.plot)
    print(f"Wrote {arguments.plot}")


if __name__ == "__main__":
    main()
