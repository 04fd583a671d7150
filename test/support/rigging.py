"""Writes an actor's motion as BVH, in the manner of one studio's rig or another."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation
from support.actors import JOINTS, SIDES, between

Y_UP = ((0, 1, 0), (0, 0, 1), (1, 0, 0))  # from forward, left and up to the file's x, y and z
Z_UP = ((0, 1, 0), (-1, 0, 0), (0, 0, 1))
Y_UP_FACING_BACK = ((0, -1, 0), (0, 0, 1), (-1, 0, 0))

_TRUNK = ("hips", "spine", "chest", "neck", "head", "nape")
_LIMBS = ("collar", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
_ARM = ("shoulder", "elbow", "wrist", "fingers")
_FOLLOWS = {"upper": "shoulder", "fore": "elbow", "nape": "neck"}
_FITTED = {"neck": -0.28, "nape": 0.09, "head": 0.21}  # rad of pitch, in everyone that CMU fitted


@dataclass(frozen=True)
class Style:
    """In `limbs`, # stands for the side. `rest` is T, A, hanging, or the axis of every bone."""

    trunk: str = "Hips,Spine,Spine1,Neck,Head"
    limbs: str = "#Shoulder,#Arm,#ForeArm,#Hand,#UpLeg,#Leg,#Foot"
    sides: tuple[str, str] = ("Left", "Right")
    prefix: str = ""
    unit: float = 100.0  # in a metre
    axes: tuple = Y_UP
    rest: str = "T"
    order: str = "ZXY"
    rate: float = 30.0
    positions: str = ""  # in every joint's channels: "whole" offsets, or "changes" in them
    calibration: int = 0  # frames of a T pose at the start
    twists: tuple[str, ...] = ()  # names of joints halfway along the upper arm and the forearm
    head_bias: float = 0.0  # rad by which the head is tipped at rest
    bare_head: bool = False  # with an end site of no length
    cmu: bool = False  # collar bones from the neck's base, longer than the forearm; a neck in two
    fitted: bool = False  # with the kink that CMU's fit puts in that neck

    def name(self, joint):
        side, _, part = joint.rpartition("_")
        if not side:
            return self.prefix + self.trunk.split(",")[_TRUNK.index(part)]
        name = [*self.limbs.split(","), *self.twists][[*_LIMBS, "upper", "fore"].index(part)]
        return self.prefix + name.replace("#", self.sides[side == "right"])


def write_bvh(actor, style, seconds=2.0):
    axes, joints = np.array(style.axes, dtype=float), _joints(style)
    rest = {name: _rest(name, style) for name in joints}
    offsets = {
        name: style.unit * axes @ rest[parent].apply(offset) if parent else np.zeros(3)
        for name, (parent, offset) in joints.items()
    }
    offsets["crown"] *= not style.bare_head
    t_pose = {name: _rest(name, Style()) for name in JOINTS}
    stamps = np.arange(0, seconds, 1 / style.rate)
    frames = [t_pose] * style.calibration + [actor.turns(t) for t in stamps]
    places = [np.zeros(3)] * style.calibration + [
        frames[-1]["hips"].apply((actor.pace * t, 0, 0)) for t in stamps
    ]
    lines, columns = ["HIERARCHY"], []

    def in_world(name):
        turns = Rotation.concatenate([frame[_followed(name)] for frame in frames])
        bias = Rotation.from_euler("y", style.fitted * _FITTED.get(name, 0.0))
        return turns * bias * rest[name].inv()

    def describe(name):
        parent = joints[name][0]
        children = [each for each in joints if joints[each][0] == name]
        title = f"{'JOINT' if parent else 'ROOT'} {style.name(name)}" if children else "End Site"
        lines.extend([title, "{", "OFFSET {:.6f} {:.6f} {:.6f}".format(*offsets[name])])
        if children:
            channels = [f"{axis}rotation" for axis in style.order]
            if style.positions or not parent:
                channels = ["Xposition", "Yposition", "Zposition", *channels]
                own = np.tile(offsets[name] * (style.positions == "whole"), (len(frames), 1))
                columns.append(own if parent else style.unit * np.add(places, (0, 0, 1)) @ axes.T)
            lines.append(f"CHANNELS {len(channels)} {' '.join(channels)}")
            turn = in_world(parent).inv() * in_world(name) if parent else in_world(name)
            turn = Rotation.from_matrix(axes @ turn.as_matrix() @ axes.T)
            columns.append(turn.as_euler(style.order, degrees=True))
        for child in children:
            describe(child)
        lines.append("}")

    describe("hips")
    lines += ["MOTION", f"Frames: {len(frames)}", f"Frame Time: {1 / style.rate:.7f}"]
    lines += [" ".join(f"{value:.5f}" for value in row) for row in np.hstack(columns)]
    return "\n".join(lines) + "\n"


def _followed(name):
    side, bar, part = name.rpartition("_")
    return side + bar + _FOLLOWS.get(part, part)


def _joints(style):
    joints = dict(JOINTS)
    if style.cmu:
        base, half = ("chest", (0, 0, 0.16)), (0, 0, 0.08)
        joints |= {"neck": base, "nape": ("neck", half), "head": ("nape", half)}
        for side, sign in SIDES.items():
            joints[f"{side}_collar"] = base
            joints[f"{side}_shoulder"] = (f"{side}_collar", (0, sign * 0.21, 0))
            joints[f"{side}_wrist"] = (f"{side}_elbow", (0, 0, -0.15))
    for side in SIDES if style.twists else ():
        for twist, below in ((f"{side}_upper", f"{side}_elbow"), (f"{side}_fore", f"{side}_wrist")):
            parent, half = joints[below][0], np.divide(joints[below][1], 2)
            joints[twist], joints[below] = (parent, half), (twist, half)
    return joints


def _rest(name, style):
    """How a joint is turned when the file's rotations are zero."""
    side, _, part = _followed(name).rpartition("_")
    if style.rest in "xyz":
        bone = next((offset for parent, offset in JOINTS.values() if parent == name), (0, 0, -1))
        return between(bone, np.array(style.axes)["xyz".index(style.rest)])
    if part in _ARM:
        raised = {"T": 90, "A": 45, "hanging": 0}[style.rest]
        return Rotation.from_euler("x", SIDES[side] * raised, degrees=True)
    return Rotation.from_euler("y", style.head_bias * (part == "head"))


_SHORT = {"sides": ("L", "R")}
_NAMELESS = {"trunk": "a,b,c,d,e,p", "limbs": "f#,g#,h#,i#,j#,k#,m#", "sides": ("1", "2")}
_ANATOMICAL = "#Collar,#Shoulder,#Elbow,#Wrist,#Hip,#Knee,#Ankle"
_CMU = "Hips,LowerBack,Spine1,Neck,Head,Neck1"
STYLES = {
    "HumanIK": Style(twists=("#ArmRoll", "#ForeArmRoll"), prefix="Character1_", rate=24),
    "CMU": Style(
        _CMU, unit=17.7, order="ZYX", rate=120, calibration=1, cmu=True, fitted=True
    ),
    "CMU for 3ds Max": Style(_CMU, _ANATOMICAL, rest="hanging", cmu=True, fitted=True),
    "CMU, retargeted onto": Style(_CMU, cmu=True, bare_head=True),
    "ASF": Style(
        "root,lowerback,thorax,lowerneck,head,upperneck",
        "#clavicle,#humerus,#radius,#hand,#femur,#tibia,#foot",
        ("l", "r"), twists=("#twist", "#wrist"), cmu=True, fitted=True,
    ),
    "head tipped at rest": Style(calibration=1, head_bias=-0.3),
    "mirrored names": Style(sides=("Right", "Left")),
    "Mixamo": Style(prefix="mixamorig:", order="XYZ"),
    "Rokoko": Style(
        "Hips,Spine1,Spine4,Neck,Head", "#Shoulder,#Arm,#ForeArm,#Hand,#Thigh,#Shin,#Foot",
        unit=1, calibration=3, order="YXZ", rate=100,
    ),
    "Xsens": Style("Hips,Chest,Chest4,Neck,Head", _ANATOMICAL, order="YXZ", rate=60),
    "Perception Neuron": Style(positions="whole", order="YXZ", rate=125),
    "Vicon": Style(axes=Z_UP, unit=1000, positions="changes", prefix="Actor 1:", rest="y"),
    "Bandai": Style(
        "Hips,Spine,Chest,Neck,Head",
        "Shoulder_#,UpperArm_#,LowerArm_#,Hand_#,UpperLeg_#,LowerLeg_#,Foot_#",
        **_SHORT, rest="x", positions="whole", bare_head=True,
    ),
    "Biped": Style(
        "Pelvis,Spine,Spine2,Neck,Head",
        "# Clavicle,# UpperArm,# Forearm,# Hand,# Thigh,# Calf,# Foot",
        **_SHORT, prefix="Bip01 ", unit=39.4, axes=Z_UP, rest="x", calibration=1,
    ),
    "Kinect": Style(
        "SpineBase,SpineMid,SpineShoulder,Neck,Head",
        "Clavicle#,Shoulder#,Elbow#,Wrist#,Hip#,Knee#,Ankle#",
        unit=1, axes=Y_UP_FACING_BACK, rest="hanging", rate=15,
    ),
    "Daz": Style(
        "hip,abdomen,chest,neck,head", "#Collar,#ShldrBend,#ForearmBend,#Hand,#Thigh,#Shin,#Foot",
        ("l", "r"), twists=("#ShldrTwist", "#ForearmTwist"), rest="A",
    ),
    "SMPL": Style(
        "pelvis,spine1,spine3,neck,head", _ANATOMICAL.lower(), ("left_", "right_"), unit=1, rate=20
    ),
    "Unreal": Style(
        "pelvis,spine_01,spine_03,neck_01,head",
        "clavicle_#,upperarm_#,lowerarm_#,hand_#,thigh_#,calf_#,foot_#",
        ("l", "r"), axes=Z_UP, rest="A",
    ),
    "run together": Style(limbs=_ANATOMICAL.upper(), sides=("L", "R"), rest="z"),
    "nameless": Style(**_NAMELESS, twists=("n#", "o#")),
    "nameless CMU": Style(**_NAMELESS, cmu=True, fitted=True),
    "nameless, bones along x": Style(**_NAMELESS, rest="x", axes=Z_UP),
}  # fmt: skip
