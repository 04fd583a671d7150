"""Drafts the profiles of real robots, and scores them against bench/drafting.yaml.

    python bench/drafting.py FOLDER... [--only NAME...] [--disguised] [--out FOLDER]

The folders hold the robots' descriptions; the labels say where each is from. A draft is right if
its head, arms and lift are the labelled ones, and the URDF bears it out. `--disguised` first gives
every joint and link a name that says nothing, and turns the robot by a quarter.
"""

import argparse
import math
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import yaml

from rapport.core.errors import InputError
from rapport.core.files import load
from rapport.robot.checking import check_anatomy
from rapport.robot.drafting.draft import Draft
from rapport.robot.kinematics import Kinematics, parse_urdf
from rapport.robot.profile import load_profile
from rapport.robot.profile_file import ARM_ANGLES, ProfileFile
from rapport.robot.urdf_file import read_urdf


def disguise(text):
    """The URDF, and each joint's true name by its new one."""
    robot, root, codes = parse_urdf(text), Kinematics(text).root, {}
    places = [("link", "name"), ("joint", "name"), ("joint/mimic", "joint")]
    for where, key in [*places, ("joint/parent", "link"), ("joint/child", "link")]:
        for element in robot.findall(where):
            element.set(key, codes.setdefault(element.get(key), f"n{len(codes)}"))
    ElementTree.SubElement(robot, "link", name="turned")
    joint = ElementTree.SubElement(robot, "joint", name="turn", type="fixed")
    ElementTree.SubElement(joint, "parent", link="turned")
    ElementTree.SubElement(joint, "child", link=codes[root])
    ElementTree.SubElement(joint, "origin", rpy=f"0 0 {math.pi / 2}")
    return ElementTree.tostring(robot, "unicode"), {new: old for old, new in codes.items()}


def judge(text, label, path, disguised):
    """What is wrong with the draft, and a remark."""
    text, names = disguise(text) if disguised else (text, {})
    try:
        draft = Draft(text)
    except InputError:
        return ["refused"] if {"yaw", "pitch", "left"} & {*label} else [], "refused"
    path.write_text(draft.text)
    file, wrong = load(path, ProfileFile), []

    def joints(*movements):
        return [names.get(j, j) for name in movements for j in file.body.get(name, ())]

    for key in ("yaw", "pitch", "roll"):
        made = joints(f"head_{key}")
        if bool(made) != (key in label) or {*made} - {*label.get(key, ())}:
            wrong.append(f"{key} is {made}")
    left, right = (joints(*ARM_ANGLES[side]) for side in ("left", "right"))
    if next(iter(left), None) != label.get("left") or len(left) != len(right):
        wrong.append(f"the arms are {left} and {right}")
    if names.get(file.lifts.eyes, file.lifts.eyes) != label.get("lift"):
        wrong.append(f"the lift is {file.lifts.eyes}")
    if not left and math.cos(draft.facing.yaw - (math.pi / 2 if disguised else 0)) < 0.99:
        wrong.append("it faces another way")
    found = check_anatomy(load_profile(path), file, text)
    facing = f"{math.degrees(draft.facing.yaw):.0f}{'' if draft.facing.sure else '?'}"
    remark = f"faces {facing}, {len(left)} joints an arm, which miss by {[*found.misses.values()]}"
    return wrong + found.faults, remark


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--only", nargs="+", help="robots, or `aside`, or `tuned` for the others")
    parser.add_argument("--disguised", action="store_true")
    parser.add_argument("--out", type=Path, help="keep the drafts in this folder")
    options = parser.parse_args()
    files = sorted(path for folder in options.folders for path in folder.rglob("*.[uUx][rRa]*"))
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, label in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text()).items():
            part = "aside" if label.get("aside") else "tuned"
            if options.only and not {name, part} & {*options.only}:
                continue
            source = next((each for each in files if each.match(label["file"])), None)
            if source is None:
                print(f"{name}: {label['file']} was not found")
                continue
            path = Path(options.out or scratch, f"{name}.yaml")
            try:
                wrong, remark = judge(read_urdf(source), label, path, options.disguised)
            except InputError as error:
                wrong, remark = [str(error)], ""
            results.append(not wrong)
            print(f"{name}: {'WRONG: ' + '; '.join(wrong) if wrong else 'right'} ({remark})")
    print(f"{sum(results)} of {len(results)} are right")


if __name__ == "__main__":
    main()
