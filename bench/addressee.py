"""Measures whether the robot can tell who is spoken to.

    python bench/addressee.py [--cases N] [--seed N]     rendered people; seed 0 was tuned on
    python bench/addressee.py --photos FOLDER --labels FILE

Each line of the labels is {"file": "a.jpg", "nose": [u, v], "yaw": 30}: where the nose is, in
shares of the picture, and the degrees by which the face is turned from the camera to the right.
"""

import argparse
import json
import math
import random
import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import cv2
import numpy as np
from support.studio import LENS, Studio, camera_pose

from rapport.core.events import Event
from rapport.core.geometry import FloorPose, bearing, wrap_angle
from rapport.core.speech import Utterance
from rapport.core.things import Percepts, Thing
from rapport.grounding.addressing import Addressing
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.pipeline import Understanding
from rapport.sim.company import looks_of
from rapport.sim.figure import PersonPose
from rapport.vision.people.face_direction import BY_MESH, FaceReader, head_yaw
from rapport.vision.people.landmarks import NOSE, SHOULDERS
from rapport.vision.people.models import load_models
from rapport.vision.people.tracker import everyone
from rapport.vision.watcher import Frame, Watcher

# None has a name or any other hint in it, so only the senses can tell.
LINES = ("go to the table", "take the cup", "where is the cup?", "thank you", "what time is it?")
KINDS = {  # whether it is said to the robot
    "to the robot, in company": True,
    "to the robot, alone": True,
    "alone, looking at the thing": True,
    "in company, pointing at the thing": True,
    "aside, listener in view": False,
    "aside, listener out of view": False,
}
TOWARDS = 35  # degrees within which a face counts as turned to the camera


def place(rng, least, most):
    reach, angle = rng.uniform(1.4, 3.8), rng.choice((-1, 1)) * rng.uniform(least, most)
    return reach * math.cos(angle), reach * math.sin(angle)


def figure(rng, at, number):
    looks = replace(looks_of(number), size=rng.uniform(0.9, 1.08))
    return PersonPose(FloorPose(*at, bearing(at, (0, 0))), looks=looks)


def judged(kind, rng, studio, watcher, interpreter):
    while True:
        hidden = "out of view" in kind
        at, other = place(rng, 0, 0.5), place(rng, *((0.8, 1.5) if hidden else (0, 0.55)))
        if math.dist(at, other) > 0.8 and abs(bearing((0, 0), at) - bearing((0, 0), other)) > 0.25:
            break
    cup, table = ((rng.uniform(-1, 4), rng.uniform(-3, 3), 0.7) for _ in range(2))
    known = Understanding(interpreter, Addressing("", ()))
    known.perceive(Percepts(0.0, (Thing("cup", "cup", cup), Thing("table", "table", table))))
    speaker = figure(rng, at, rng.randrange(3))
    company = [] if "alone" in kind else [figure(rng, other, rng.randrange(3, 6))]
    target = other if "aside" in kind else cup if "looking" in kind else (0, 0)
    turn = wrap_angle(bearing(at, target) - speaker.stance.yaw) * rng.uniform(0.8, 1.0)
    turn += rng.gauss(0, 0.12)
    # A neck turns by 70 degrees at most.
    share = max(rng.uniform(0.1, 0.9), 1 - 1.2 / max(abs(turn), 0.01))
    points = "pointing" in kind
    camera, stamp = camera_pose(height=rng.uniform(1.0, 1.5)), 1.0
    watcher.reset()
    for part, frames in ((0.0, 25), (0.33, 1), (0.66, 1), (1.0, 8)):
        pose = replace(speaker, turn=part * turn, trunk_share=share)
        pose = replace(speaker, point_at=cup, raised=part) if points else pose
        rgb, depth = studio.render([pose, *company], camera)
        for _ in range(frames):
            stamp += 0.1
            bodies, pointings = watcher.see(Frame(stamp, rgb, depth, LENS, camera))
            known.memory.see(bodies)
            for pointing in pointings:
                known.memory.note_pointing(pointing)
    text = "take that" if points else "take the cup" if "looking" in kind else rng.choice(LINES)
    heading = bearing((0, 0), at) + rng.gauss(0, 0.08)
    direction = math.cos(heading), math.sin(heading), 0.0
    said = Utterance(text, "u", stamp - 0.4, stamp, "en", direction=direction)
    events = (each for each in known.hear(said, stamp) if isinstance(each, Event))
    return next(each.kind for each in events if each.event == "addressed")


def rendered(cases, seed):
    rng, tools = random.Random(seed), (Studio(), Watcher(), Interpreter("en"))
    counts = {kind: Counter(judged(kind, rng, *tools) for _ in range(cases)) for kind in KINDS}
    print(f"{'':36}answered  asked first  ignored")
    for kind, count in counts.items():
        print(f"{kind:36}{count['robot']:8}{count['doubtful']:13}{count['aside']:9}")
    for ours, title, right in (
        (True, "addressed lines answered", "robot"),
        (False, "asides ignored", "aside"),
    ):
        total = sum((counts[kind] for kind in KINDS if KINDS[kind] == ours), Counter())
        share, doubted = (total[name] / total.total() for name in (right, "doubtful"))
        print(f"{title}: {share:.0%}, and {doubted:.0%} in doubt; answering everything: {ours:.0%}")


def photographs(folder, labels):
    models, readings, spent, missed = load_models(), defaultdict(list), [], 0
    for label in map(json.loads, labels.read_text().splitlines()):
        path = next(folder.rglob(label["file"]))
        rgb = cv2.cvtColor(cv2.imread(str(path)), cv2.COLOR_BGR2RGB)
        nose = np.multiply(label["nose"], rgb.shape[1::-1])
        gaps = [(math.dist(each.pixels[NOSE], nose), each) for each in everyone(models, rgb)]
        gap, body = min(gaps, key=lambda pair: pair[0], default=(math.inf, None))
        if gap > 0.05 * max(rgb.shape):
            missed += 1
            continue
        began = time.process_time()
        yaw, confidence, _ = FaceReader().yaw(models, rgb, body, 0.0)
        spent += [time.process_time() - began] * (confidence == BY_MESH)
        across = body.shape[SHOULDERS[0]] - body.shape[SHOULDERS[1]]
        chest = math.atan2(across[2], across[0])
        for name, read in (("face", yaw), ("pose's head alone", head_yaw(body)), ("chest", chest)):
            readings[name].append((math.degrees(read), label["yaw"]))
    print(
        f"{len(readings['face'])} faces, and {missed} not found; the mesh read {len(spent)}", end=""
    )
    print(f", in {1000 * np.median(spent):.1f} CPU ms each" if spent else "")
    for name, pairs in readings.items():
        read, true = np.array(pairs).T
        errors, towards = np.abs((read - true + 180) % 360 - 180), np.abs(true) < TOWARDS
        agrees = (np.abs(read) < TOWARDS) == towards
        print(
            f"{name:18} mean error {errors.mean():4.1f} degrees; "
            f"right on {agrees[towards].sum()} of {towards.sum()} turned to the camera, "
            f"and {agrees[~towards].sum()} of {(~towards).sum()} turned away"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--cases", type=int, default=25, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--photos", type=Path)
    parser.add_argument("--labels", type=Path)
    options = parser.parse_args()
    if bool(options.photos) != bool(options.labels):
        parser.error("give --photos and --labels together")
    if options.photos:
        photographs(options.photos, options.labels)
    else:
        rendered(options.cases, options.seed)
