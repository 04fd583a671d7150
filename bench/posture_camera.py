"""Affect read through a camera, on rendered bodies: python bench/posture_camera.py [PART...]

people: postures, and poses that must read as neutral, over looks, distances and directions.
walkers: portrait videos of masked people at known paces, read as `rapport watch` reads them.
robot: the simulated robot in known moods, through the camera and from its joint angles.
self_model: what the self-model adds, for robots that run Rapport and people who pose as it does.
"""

import itertools
import math
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import av
import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support import pointing_cases
from support.actors import SIDES, Actor
from support.studio import FOCAL, LENS, Studio, camera_pose

from rapport.cli.watch import Viewer
from rapport.core.bodies import BodyAffect
from rapport.core.feelings import Mood
from rapport.expression.repertoire import load_repertoire
from rapport.posture.reader import BodyReader, affect_of, load_weights
from rapport.posture.self_model import SelfModel
from rapport.robot.profile import load_profile
from rapport.sim.figure import Bearing, skeleton_of
from rapport.sim.figure_shapes import FigureArm, FigurePart, FigureSkeleton
from rapport.sim.portrait import Portrait
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.people.landmarks import native_logs_hidden
from rapport.vision.watcher import Frame, Watcher

PORTRAIT_LENS = Intrinsics(1129, 1129, 319.5, 239.5, 640, 480)  # 24 degrees high
PACES = (0.6, 0.9, 1.2, 1.6)
HEADINGS = {"towards": math.pi, "aslant": 0.8 * math.pi, "across": math.pi / 2, "away": 0.0}


def axes(affect: BodyAffect) -> np.ndarray:
    return np.array([affect.pleasure, affect.arousal, affect.dominance], dtype=float)


def read_held(frame: Frame, watcher: Watcher, model: SelfModel) -> np.ndarray:
    """After half a second of one picture."""
    watcher.reset()
    reader, affect = BodyReader(model), BodyAffect()
    for stamp in np.arange(6) / 10:
        bodies, _ = watcher.see(replace(frame, stamp=stamp))
        for body in bodies.bodies[:1]:
            affect = reader.see_body(body, stamp, bodies.frame)
    return axes(affect)


def people(watcher: Watcher, model: SelfModel) -> None:
    readings = defaultdict(list)
    with closing(Studio()) as studio:
        for case in pointing_cases.random_cases(np.random.default_rng(0), 60, 110):
            frame = Frame(0.0, *studio.render(case.skeleton, case.camera), LENS, case.camera)
            readings[case.kind].append(read_held(frame, watcher, model))
    print(f"{'':14} read    pleasure (least, most)   arousal  dominance")
    for kind, rows in readings.items():
        known = np.array([row for row in rows if np.isfinite(row).all()])
        (p, a, d), low, high = np.median(known, axis=0), known[:, 0].min(), known[:, 0].max()
        count = f"{len(known)}/{len(rows)}"
        print(f"{kind:14} {count:7} {p:+.2f} ({low:+.2f}, {high:+.2f}) {a:+9.2f} {d:+9.2f}")


def figure(
    actor: Actor, t: float, start: np.ndarray, looks: pointing_cases.Looks
) -> FigureSkeleton:
    at = actor.points(t)
    floor = at["hips"] * (1, 1, 0)
    at = {name: point + start + (looks.size - 1) * floor for name, point in at.items()}
    turn = {name: each.as_matrix() for name, each in actor.turns(t).items()}
    arms = []
    for side, sign in SIDES.items():
        hand = FigurePart(
            at[f"{side}_wrist"], turn[f"{side}_wrist"] @ [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]
        )
        arms.append(FigureArm(sign, at[f"{side}_shoulder"], at[f"{side}_elbow"], hand, "open"))
    return FigureSkeleton(
        FigurePart(at["hips"] * (1, 1, 0), turn["hips"]),
        FigurePart(at["hips"] - (0, 0, 0.03), turn["hips"]),
        FigurePart((at["left_shoulder"] + at["right_shoulder"]) / 2, turn["chest"]),
        FigurePart(at["head"] + turn["head"] @ (0.09, 0, 0.05), turn["head"]),
        tuple(arms),
        *(0.0, 0.0, 0.0, looks, False),
        tuple((at[f"{side}_knee"], at[f"{side}_ankle"]) for side in SIDES),
    )


def film(path: Path, actor: Actor, studio: Studio, random: np.random.Generator) -> None:
    """360 by 480, with noise and a grey patch on the face. The walk's middle is 5 m away."""
    looks, camera = pointing_cases.random_looks(random), camera_pose()
    way = 3.0 if abs(math.sin(actor.heading)) > 0.9 else 4.0
    start = (5, 0, 0) - way / 2 * np.array([math.cos(actor.heading), math.sin(actor.heading), 0])
    with av.open(str(path), "w") as container:
        stream = container.add_stream("mpeg4", rate=10, bit_rate=2_000_000)
        stream.width, stream.height = 360, 480
        for t in np.arange(0, way / actor.pace / looks.size, 0.1):
            skeleton = figure(actor, t, start, looks)
            rgb = studio.render(skeleton, camera)[0] + random.normal(0, 3, (480, 640, 1))
            face = skeleton.in_world(skeleton.head.at(-0.04, 0, -0.02))
            x, y, z = (face - camera[:3, 3]) @ camera[:3, :3]
            rows, columns = np.ogrid[:480, :640]
            off = np.hypot(columns - LENS.cx - FOCAL * x / z, rows - LENS.cy - FOCAL * y / z)
            rgb[off < 0.09 * FOCAL / z] = 128
            picture = rgb[:, 140:500].clip(0, 255).astype(np.uint8)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        container.mux(stream.encode())


def walkers() -> None:
    random, read = np.random.default_rng(0), []
    print(f"arousal at m/s {' '.join(f'{pace:5}' for pace in PACES)}")
    with closing(Studio()) as studio, closing(Viewer()) as viewer:
        for name, heading in HEADINGS.items():
            for pace in PACES:
                with tempfile.TemporaryDirectory() as folder:
                    film(Path(folder, "walk.mp4"), Actor(pace, heading), studio, random)
                    tally, _ = viewer.view(Path(folder, "walk.mp4"))
                read.append((pace, axes(affect_of(tally))[1] if tally else math.nan))
            print(f"{name:14} {' '.join(f'{arousal:+.2f}' for _, arousal in read[-len(PACES) :])}")
    pairs = [(p - q) * (a - b) > 0 for (p, a), (q, b) in itertools.combinations(read, 2) if p != q]
    print(f"{sum(pairs)} of {len(pairs)} pairs are in the order of their paces")


def robot(watcher: Watcher, model: SelfModel) -> None:
    random, profile, graph = np.random.default_rng(0), load_profile("sim"), load_repertoire().graph
    moods, routes = random.uniform(-1, 1, (40, 3)), defaultdict(list)
    with Portrait(640, 480) as portrait:
        for mood in moods:
            joints = profile.to_joints(graph.stand(Mood(*mood)))
            routes["JointState"].append(axes(BodyReader(model).see_joints(profile, joints, 0.0)))
            rgb = portrait.render(joints, turn=random.uniform(-0.6, 0.6), whole=True)
            routes["camera"].append(read_held(Frame(0.0, rgb, None, PORTRAIT_LENS), watcher, model))
    routes["always neutral"] = [np.zeros(3)] * len(moods)
    print(f"{'':14} read    mean error in pleasure, arousal, dominance")
    for route, rows in routes.items():
        errors = np.abs(rows - moods)[np.isfinite(rows).all(axis=1)]
        means = " ".join(f"{error:.2f}" for error in errors.mean(axis=0)) if errors.size else ""
        print(f"{route:14} {len(errors):2}/{len(moods)}   {means}")


def self_model(watcher: Watcher, model: SelfModel) -> None:
    random, graph, readers = np.random.default_rng(0), load_repertoire().graph, defaultdict(list)
    moods, blended = random.uniform(-1, 1, (40, 3)), [p for p in graph.poses.values() if p.blended]
    with closing(Studio()) as studio:
        for mood in (Mood(*point) for point in moods):
            pose, gesture = graph.stand(mood), blended[random.integers(len(blended))].at(mood)
            for name in ("sim", "pepper", "nao", "ari", "tiago"):
                profile, reader = load_profile(name), BodyReader(model)
                reader.kindred = True
                for start, shown in enumerate((pose, gesture)):
                    joints = {
                        k: random.normal(v, 0.02) for k, v in profile.to_joints(shown).items()
                    }
                    for stamp in start + np.arange(3) / 5:
                        reader.see_joints(profile, joints, stamp)
                readers[name].append(reader)
            (person, camera), arm = pointing_cases.random_view(random), pose.left
            arms = [(arm.upper, arm.fore)] * 2
            bearing = Bearing(*arms, lean=pose.lean, nod=pose.lean + pose.head_pitch, smile=0)
            pictures = studio.render(skeleton_of(person, bearing), camera)
            readers["people"].append(reader := BodyReader(model))
            for body in watcher.see_still(Frame(0.0, *pictures, LENS, camera))[0].bodies[:1]:
                for stamp in np.arange(4) / 5:
                    reader.see_body(body, stamp)
    shipped, clear = load_weights(), np.abs(moods) >= 0.3
    print(f"{'':8} mean error and right signs, with the self-model and without")
    for name, some in readers.items():
        line = f"{name:8}"
        for weights in (shipped, shipped.model_copy(update={"self_model": {}})):
            read = np.nan_to_num([axes(affect_of(each.whole, weights=weights)) for each in some])
            line += f" {np.abs(read - moods).mean():5.2f} {(read * moods > 0)[clear].mean():4.0%}"
        print(line)


def main() -> None:
    with native_logs_hidden():
        watcher, model = Watcher(), SelfModel.practised()
    parts = {
        "people": lambda: people(watcher, model),
        "walkers": walkers,
        "robot": lambda: robot(watcher, model),
        "self_model": lambda: self_model(watcher, model),
    }
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    with closing(watcher):
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
