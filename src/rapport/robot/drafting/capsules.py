"""The `shape` of a drafted profile: the URDF's axes, and capsules of a guessed girth."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import yaml

from rapport.core.files import validate
from rapport.core.vectors import Array
from rapport.robot.drafting.anatomy import Anatomy
from rapport.robot.drafting.arms import ELBOW
from rapport.robot.drafting.yaml_text import flow, name_of, number, numbers
from rapport.robot.joint_tree import Hinge, Z
from rapport.robot.profile_file import ShapeEntry
from rapport.robot.shape import CollisionShape

_GIRTHS = (0.6, 0.5, 0.4, 0.3, 0.2, 0.1)  # shares of the way from the midline to a shoulder
_ROOM = 0.01  # m between an arm at rest and the body


def shape_lines(body: Anatomy, rest: Mapping[str, float], on_a_table: bool) -> list[str]:
    """With the stoutest body that leaves room for the arms at `rest`."""
    own = (body.tree.by_name[name] for name in rest)
    lifts = {lift.joint for lift in body.lifts.values() if abs(lift.gain) != 1}
    carried = [*body.neck, *(hinge for arm in body.arms.values() for hinge in arm.joints)]
    chains = {*carried, *(above for hinge in carried for above in body.tree.above(hinge))}
    hinges = {hinge for hinge in own if hinge in chains} - lifts
    axes = ["  axes:", *_axes(body, hinges)] if hinges else []
    if not body.arms:
        return ["shape:  # the URDF's axes", *axes] if axes else []
    for girth in _GIRTHS:
        lines = [*axes, *_capsules(body, hinges, girth, on_a_table)]
        shape = CollisionShape(validate(yaml.safe_load("\n".join(lines)), ShapeEntry), rest)
        if shape.nearest({})[0] > _ROOM:
            return ["shape:  # CHECK: every radius is a guess; measure them", *lines]
    return ["shape:  # CHECK: add capsules, because nothing keeps the arms out of the body", *axes]


def _on(hinges: set[Hinge], chain: Sequence[Hinge], key: str) -> dict[str, str]:
    """Names the last of the chain that has an axis."""
    names = [name_of(hinge.name) for hinge in chain if hinge in hinges]
    return {key: names[-1]} if names else {}


def _axes(body: Anatomy, hinges: set[Hinge]) -> Iterator[str]:
    for hinge in (hinge for limb in body.tree.limbs for hinge in limb if hinge in hinges):
        entry = _on(hinges, body.tree.above(hinge), "parent") | {"axis": numbers(hinge.axis)}
        entry |= {} if hinge.slides else {"at": numbers(hinge.at)}
        yield f"    {name_of(hinge.name)}: {flow(entry)}"


def _capsules(body: Anatomy, hinges: set[Hinge], share: float, on_a_table: bool) -> Iterator[str]:
    def capsule(name: str, chain: Sequence[Hinge], ends: Sequence[Array], radius: float) -> str:
        entry = _on(hinges, chain, "joint")
        entry |= dict(zip(("start", "end"), map(numbers, ends), strict=False))
        return f"    {name}: {flow(entry | {'radius': number(max(radius, 0.002))})}"

    tree, arm = body.tree, next(iter(body.arms.values()))
    shoulders = [each.shoulder.at for each in body.arms.values()]
    centred = shoulders if shoulders[1:] else [hinge.at for hinge in body.neck[:1]] or [0 * Z]
    middle = np.mean(centred, axis=0)[1]
    chest = np.array([arm.shoulder.at[0], middle, arm.shoulder.at[2]])
    girth = share * abs(arm.shoulder.at[1] - middle)
    yield "  trunk:"
    ends = [chest - down * Z for down in (girth / 2, max(min(arm.span, chest[2]), girth))]
    yield capsule("chest", tree.above(arm.joints[0]), ends, girth)
    for neck in body.neck[-1:]:
        yield capsule("head", [*tree.above(neck), neck], [neck.at + 0.7 * girth * Z], girth)
    if on_a_table:
        yield capsule("floor", [], [-5 * Z], 5)
    for side, arm in body.arms.items():
        start, way = arm.elbow.at, arm.forearm
        if ELBOW not in arm.drives:  # its outer half, since its root touches the chest
            start, way = start + way / 2, way / 2
        yield f"  {side}:"
        chain = [*tree.above(arm.elbow), arm.elbow]
        yield capsule("forearm", chain, (start, start + way), 0.4 * girth)
