"""What is lost when another tracker's 18 flat points stand in for our own pointing node."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.pointing_cases import random_cases
from support.studio import LENS, Studio, error_degrees

from rapport.vision.people.keypoints import from_image, keypoints_of
from rapport.vision.watcher import Frame, Watcher

POINTINGS, OTHERS = 30, 15


def main() -> None:
    errors: dict[str, list[float]] = {}
    false: dict[str, int] = {}
    with closing(Studio()) as studio, closing(Watcher()) as watcher:
        for case in random_cases(np.random.default_rng(0), POINTINGS, OTHERS):
            rgb, depth = studio.render(case.skeleton, case.camera)
            bodies, pointings = watcher.see_still(Frame(0.0, rgb, depth, LENS, case.camera))
            rays = {"our own, with depth": next(iter(pointings + watcher.candidates), None)}
            view = Frame(0.0, rgb, depth, LENS, case.camera, "")
            for name, each in (("with depth", view), ("without", replace(view, depth=None))):
                points = [np.array(keypoints_of(body)) for body in bodies.bodies[:1]]
                sighting = from_image("", points[0], each) if points else None
                rays[f"skeleton2d, {name}"] = sighting and sighting[1]
            for name, ray in rays.items():
                false[name] = false.get(name, 0) + bool(ray and not case.target)
                if ray and case.target:
                    miss = error_degrees(ray.origin, ray.direction, case.target)
                    errors.setdefault(name, []).append(miss)
    for name, misses in errors.items():
        print(
            f"{name}: {len(misses)} of {POINTINGS} found, median error {np.median(misses):.0f} "
            f"degrees; {false[name]} of {OTHERS} other poses taken for pointing"
        )


if __name__ == "__main__":
    main()
