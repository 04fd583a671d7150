"""How near to their words strokes land on the simulated joints, and what planning costs."""

import argparse
import random
import re
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml
from rich.console import Console
from rich.progress import track
from rich.table import Table

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.self_contact import SelfContact

from rapport.affect.mood import mood_of
from rapport.core.feelings import AffectState
from rapport.core.motion import Motion
from rapport.core.paths import config_path
from rapport.core.speech import Line
from rapport.core.things import Referent
from rapport.expression.gestures.chooser import Chooser
from rapport.expression.gestures.storage import shipped_corpus
from rapport.expression.motion.base_layers import TALKING, BaseLayers, MotionStyle
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS
from rapport.expression.motion.scheduling import Choreographer, GestureRequest
from rapport.expression.prosody import pace_of
from rapport.expression.repertoire import load_repertoire
from rapport.expression.voice import Voice
from rapport.robot.gaze import GazeAngles
from rapport.robot.profile import load_profile
from rapport.sim.rehearsal import LEAD, Rehearsal

PROFILE, REPERTOIRE = load_profile("sim"), load_repertoire()
MOODS = [mood_of((0.6 * m.pleasure, 0.6 * m.arousal, 0.6 * m.dominance)) for m in EXAMPLE_MOODS]
TOLERANCE = 0.1  # s
REACHED = 0.08  # rad from the stroke's pose, on every joint


def lines(count, rng):
    """Half are the robot's own replies, and half are from the corpus of everyday sentences."""
    english = yaml.safe_load(config_path("languages", "en.yaml").read_text())
    replies = [text for texts in english["replies"]["lines"].values() for text in texts]
    replies = [text for text in replies if not re.search(r"\{(?!object\})", text)]
    for text in rng.sample(replies, min(count // 2, len(replies))):
        place = rng.uniform(0.5, 2.5), rng.uniform(-2, 2), rng.uniform(0.1, 1.2)
        cup = Referent("object", "cup", place, "the red cup")
        yield Line(text.format(object=cup.label), "answer", mentions=(cup,) * ("{" in text))
    rows = [row for row in shipped_corpus().read_text().splitlines() if row[:1] not in ("", "#")]
    for row in rng.sample(rows, count - count // 2):
        yield Line(re.sub(r"\{.*?\}| \|.*", "", row))


def stroke_poses(gesture, mood):
    """For either arm: the joints that make the gesture, and where they are at its stroke."""
    layers = BaseLayers(
        PROFILE, REPERTOIRE.graph, MotionStyle("idle", mood, GazeAngles(), TALKING), 0.0, 0.0
    )
    maker = Choreographer(REPERTOIRE.graph, layers, Gaze(PROFILE), PROFILE.parts, True)
    request = GestureRequest(gesture.name, 0.0, size=gesture.size, target=gesture.target)
    for side in maker.sides(request):
        play = maker.draft(request, side)
        pose = dict(zip(PROFILE.joints, play.steps[play.stroke].joints, strict=True))
        yield {name: pose[name] for part in play.required for name in PROFILE.parts[part]}


def landing(history, gesture, mood, word):
    """When the joints first came to the stroke's pose, or infinity if they never did."""
    near = [(t, joints) for t, joints in history if word.start - 0.5 < t < word.end + 2.0]
    found = []
    for pose in stroke_poses(gesture, mood):
        gaps = np.array([max(abs(joints[n] - at) for n, at in pose.items()) for _, joints in near])
        for at in np.flatnonzero(gaps < REACHED)[:1]:
            while at + 1 < len(gaps) and gaps[at + 1] < gaps[at] - 0.002:
                at += 1
            found.append(near[at][0])
    return min(found, default=np.inf)


def misses(landed, word):
    """Seconds from the word as a whole, and from its start."""
    return max(word.start - landed, landed - word.end, 0.0), abs(landed - word.start)


def started_at_its_word(stage, gesture, mood, word):
    stage.run(2.0)
    (word,) = stage.say([replace(word, start=0.0, end=word.end - word.start)], [], lead=0.0).words
    stage.animator.on_motion(Motion(gesture.name, target=gesture.target), stage.now)
    stage.history.clear()
    stage.run(2.0)
    return misses(landing(stage.history, replace(gesture, size=1.0), mood, word), word)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=120)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--lead", type=float, default=LEAD, help="s from a line to its sound")
    options = parser.parse_args()
    voice, chooser, contact = Voice(), Chooser(playable=REPERTOIRE.gestures), SelfContact()
    chooser.choose(Line("This warms it up."))
    stage, alone = Rehearsal(), Rehearsal()
    ours, baseline, costs, depths, played = [], [], [], [], 0
    for n, line in enumerate(track(list(lines(options.lines, random.Random(options.seed))))):
        mood = MOODS[n % len(MOODS)]
        for each in (stage, alone):
            each.animator.on_affect(AffectState(enabled=True, mood=mood), each.now)
        stage.run(1.5)
        stage.history.clear()
        stage.events.clear()
        _, words = voice.speak(line.text, pace=pace_of(mood))
        began = time.thread_time()
        gestures = chooser.choose(line, mood).gestures
        chosen = time.thread_time()
        spoken = stage.say(words, gestures, lead=options.lead)
        stage.update()
        costs.append((chosen - began, time.thread_time() - chosen))
        stage.run(spoken.end - stage.now + 2.0)
        played += len(stage.events)
        deepest = contact.deepest_along([joints for _, joints in stage.history])
        depths.append(deepest.depth if deepest else 0.0)
        for gesture in gestures:
            word = spoken.words[gesture.word]
            ours.append(misses(landing(stage.history, gesture, mood, word), word))
            baseline.append(started_at_its_word(alone, gesture, mood, word))
    report(ours, baseline, np.array(costs) * 1000, np.array(depths), played)


def report(ours, baseline, costs, depths, played):
    strokes = Table("", "within 100 ms of the word", "of its start", "median from its start")
    strokes.title = f"{len(ours)} gestures in {len(costs)} lines; one not played is a miss"
    for name, rows in (("Rapport", ours), ("started at its word", baseline)):
        shares = (np.array(rows) <= TOLERANCE + 1e-6).mean(axis=0)
        median = 1000 * np.median(np.array(rows)[:, 1])
        strokes.add_row(name, *(f"{share:.1%}" for share in shares), f"{median:.0f} ms")
    planning = Table("CPU time for a line", "median", "95th percentile")
    for name, times in (
        ("choice", costs[:, 0]),
        ("trajectory", costs[:, 1]),
        ("both", costs.sum(1)),
    ):
        planning.add_row(name, *(f"{each:.1f} ms" for each in np.percentile(times, (50, 95))))
    Console().print(strokes, planning)
    print(f"{played} of {len(ours)} were played.")
    touching = int((depths > 0.01).sum())
    print(f"In {touching} lines, limbs overlapped by over 1 cm; at most by {depths.max():.3f} m.")


if __name__ == "__main__":
    main()
