"""Draws gestures on the simulated robot, to be judged by eye.

    python bench/gesture_pictures.py moods wave --out docs/images/moods.png
    python bench/gesture_pictures.py strokes --out docs/images/gestures.png
    python bench/gesture_pictures.py keys salute --gestures mine.yaml --out salute.png

It also names each gesture whose arms pass through the body, in any mood.
"""

import argparse
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.self_contact import SelfContact

from rapport.core.errors import InputError
from rapport.core.feelings import Mood
from rapport.expression.faces import load_faces
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS, STAND
from rapport.expression.repertoire import load_repertoire
from rapport.robot.profile import load_profile
from rapport.sim.portrait import BACKDROP, Portrait

SIDE, ACROSS, TURN = 200, 8, -0.2


def rows_to_draw(kind, graph, names):
    """Rows of (label, pose, mood)."""

    def stroke(name, mood):
        return graph.frames(name, mood)[graph.verbs[name].stroke].body

    if kind == "moods":
        corners = EXAMPLE_MOODS[-2::-1]
        return [[(f"{n}, {m.octant}", stroke(n, m), m) for m in corners] for n in (STAND, *names)]
    if kind == "keys":
        return [[(key.pose, key.body, Mood()) for key in graph.frames(n, Mood())] for n in names]
    cells = [(name, stroke(name, Mood()), Mood()) for name in names]
    return [cells[start : start + ACROSS] for start in range(0, len(cells), ACROSS)]


def draw(rows, profile):
    backdrop = tuple(round(255 * share) for share in BACKDROP)
    sheet = Image.new("RGB", (SIDE * max(map(len, rows)), SIDE * len(rows)), backdrop)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(16)
    with Portrait(SIDE, SIDE) as portrait:
        for down, row in enumerate(rows):
            for across, (label, pose, mood) in enumerate(row):
                rgb = portrait.render(profile.to_joints(pose), load_faces().of_mood(mood), TURN)
                sheet.paste(Image.fromarray(rgb), (across * SIDE, down * SIDE))
                pen.text(((across + 0.5) * SIDE, down * SIDE + 4), label, "black", font, "ma")
    return sheet.quantize(128, dither=Image.Dither.NONE)


def report_contacts(graph, names, profile):
    checker = SelfContact()
    for name in names:
        for mood in EXAMPLE_MOODS:
            stand = graph.stand(mood)
            poses = (stand, *(key.body for key in graph.frames(name, mood)), stand)
            if contact := checker.deepest_along(profile.to_joint_path(poses)):
                links = " and ".join(contact.links)
                print(f"{name}, {mood.octant}: {links} overlap by {1000 * contact.depth:.0f} mm")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("kind", choices=("moods", "strokes", "keys"))
    parser.add_argument("names", nargs="*", help="gestures; all of them, if none is given")
    parser.add_argument("--gestures", type=Path, action="append", default=[], help="a file of more")
    parser.add_argument("--robot", default="sim", choices=("sim", "pepper"), help="whose limits")
    parser.add_argument("--out", type=Path, required=True, help="a PNG file")
    options = parser.parse_args()
    try:
        repertoire, profile = load_repertoire(*options.gestures), load_profile(options.robot)
        names = options.names or list(repertoire.gestures)
        report_contacts(repertoire.graph, names, profile)
        sheet = draw(rows_to_draw(options.kind, repertoire.graph, names), profile)
        sheet.save(options.out, "PNG", optimize=True)
    except (InputError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
