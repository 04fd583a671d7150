"""Small URDFs, built from chains of joints."""

from dataclasses import dataclass, replace

X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)


@dataclass(frozen=True)
class J:
    """A joint, at `at` from the one before it. Its child link has the same name."""

    name: str
    at: tuple = (0, 0, 0)
    axis: tuple = Z
    limits: tuple | None = (-1.5, 1.5)
    kind: str = "revolute"
    mimic: tuple | None = None  # joint and multiplier
    parent: str | None = None


def end(name, at):
    return J(name, at, kind="fixed")


def chain(parent, *joints):
    parents = [parent, *(joint.name for joint in joints)]
    return [replace(joint, parent=above) for joint, above in zip(joints, parents, strict=False)]


def pair(parent, *joints):
    """The chain as "left_...", and its mirror image as "right_..."."""

    def mirrored(joint):
        (x, y, z), (a, b, c) = joint.at, joint.axis
        return replace(joint, name=f"right_{joint.name}", at=(x, -y, z), axis=(-a, b, -c))

    lefts = (replace(joint, name=f"left_{joint.name}") for joint in joints)
    return chain(parent, *lefts) + chain(parent, *map(mirrored, joints))


def urdf(joints, yaw=0.0, names=None, extra=""):
    """The chains hang from "base", which is turned by `yaw`. `names` renames joints and links."""

    def name(old):
        return (names or {}).get(old, old)

    def text(numbers):
        return " ".join(map(str, numbers))

    parts = [
        '<link name="root"/><link name="base"/><joint name="turn" type="fixed">'
        f'<parent link="root"/><child link="base"/><origin rpy="0 0 {yaw}"/></joint>'
    ]
    for joint in joints:
        kind = joint.kind if joint.limits else "continuous"
        limit = '<limit lower="{}" upper="{}" velocity="2"/>'.format(*joint.limits or (0, 0))
        mimic = (
            joint.mimic and f'<mimic joint="{name(joint.mimic[0])}" multiplier="{joint.mimic[1]}"/>'
        )
        parts.append(
            f'<link name="{name(joint.name)}"/>'
            f'<joint name="{name(joint.name)}" type="{kind}">'
            f'<parent link="{name(joint.parent)}"/><child link="{name(joint.name)}"/>'
            f'<origin xyz="{text(joint.at)}"/><axis xyz="{text(joint.axis)}"/>'
            f"{limit if joint.limits else ''}{mimic or ''}</joint>"
        )
    return '<robot name="mine">\n' + "\n".join(parts) + f"\n{extra}</robot>"
