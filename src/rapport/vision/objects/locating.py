"""Where a detection or a tag is: by the depth image, else by what it stands on, or its size."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from rapport.core.geometry import Vec3, vec3
from rapport.core.things import Thing
from rapport.core.vectors import Array, Mask
from rapport.vision.objects import kinds
from rapport.vision.objects.colour import colour_at, colour_in
from rapport.vision.objects.detector import ObjectDetection
from rapport.vision.objects.segmentation import PointCloud, depth_noise, rim_of
from rapport.vision.objects.sighting import (
    AIM_ERROR,
    ObjectExtent,
    ObjectSighting,
    level_axes,
    measured,
    spread,
    thickness,
    world_size,
)
from rapport.vision.objects.tag_file import TagEntry
from rapport.vision.objects.tags import Tag, tag_poses
from rapport.vision.objects.view import Box, PosedImage

_FURNITURE = 0.7  # m: anything longer may have a top that holds other things
_SIZE_SPREAD = 0.3  # how much things of one kind differ from their usual size
_GUESSED_DISTANCE = 2.0  # m
_FEWEST_POINTS = 8
_POINTED_WITHIN = math.radians(10)
_SHOWN_SIZES = (0.025, 0.6)  # m


def locate_detections(
    view: PosedImage, detections: Iterable[ObjectDetection], furniture: Sequence[Thing] | None = ()
) -> list[tuple[ObjectSighting, Box]]:
    """Each thing once, with its box in the picture. People are left out.

    With None for the `furniture`, not even the floor is known.
    """
    kept = _distinct(view, detections)
    found = []
    for each in kept:
        usual, box = kinds.usual_size(each.label), each.box
        inner = tuple(o.box for o in kept if _area(o.box) < 0.7 * _area(box))
        mask = _points_in(view.cloud, box, usual) if view.cloud else None
        if view.cloud and mask is not None:
            solid = measured(view, mask, usual, box=box)
            rgb = _colour_of(view, view.cloud, mask)
        else:
            solid = _by_plane_or_size(view, box, usual, furniture)
            rgb = colour_in(view.rgb, box, view.white, inner)
        if kinds.is_vessel(each.label):
            rgb = colour_at(view.rgb, _lower_front(box), view.white)
        thing = Thing("", each.label, (0, 0, 0), rgb=rgb, confidence=each.score)
        found.append((solid.sighting_of(thing, view.stamp), box))
    if view.cloud:
        return found
    return [(_under_its_load(view, sighting, box, found), box) for sighting, box in found]


def locate_tag(view: PosedImage, tag: Tag, side: float) -> tuple[ObjectExtent, Array] | None:
    """The middle of the tag itself, and the direction in which it faces."""
    if not (poses := tag_poses(tag.corners, side, view.lens)):
        return None
    pose, depth = view.pose @ poses[0], float(poses[0][2, 3])
    ray = (pose[:3, 3] - view.eye) / depth
    along = depth * math.hypot(0.7 / tag.side, 0.03)  # of the corners, and of the focal length
    if view.cloud:
        face = view.cloud.points[view.cloud.within(tag.outline(1.2)) & view.cloud.valid]
        if len(face) >= _FEWEST_POINTS:  # the corners alone hardly tell its two tilts apart
            pose = min((view.pose @ each for each in poses), key=lambda p: np.std(face @ p[:3, 2]))
        readings = view.cloud.depth[view.cloud.within(tag.outline(0.7)) & view.cloud.valid]
        if len(readings):
            depth = float(np.median(readings))
            along = depth_noise(depth)
    covariance = spread(AIM_ERROR * depth, along * float(np.linalg.norm(ray)), ray)
    return ObjectExtent(view.eye + ray * depth, None, covariance), pose[:3, 2]


def locate_tagged(
    view: PosedImage, tags: Sequence[Tag], entry: TagEntry, side: float
) -> ObjectSighting | None:
    """The thing that bears these copies of one tag."""
    tag = max(tags, key=lambda each: each.side)
    if (located := locate_tag(view, tag, side)) is None:
        return None
    usual, cloud = entry.size or kinds.usual_size(entry.type), view.cloud
    mask = _segment_under(cloud, tag, usual) if cloud else None
    rgb = None
    if cloud and mask is not None:
        solid = measured(view, mask, usual, cloud.within(tag.outline(1.3)))
        for each in tags:
            mask = mask & ~cloud.within(each.outline(1.5))
        near = mask & cloud.within(tag.outline(1.9))  # and so not at its fattened outline
        mask = near if near.sum() >= _FEWEST_POINTS else mask
        rgb = colour_at(view.rgb, cloud.pixels(mask), tag.white)
    else:
        solid = _behind_tag(view, *located, usual, known=entry.size is not None)
        if usual and sorted(usual)[1] > 1.7 * side:  # enough of the thing shows around the paper
            ring = tag.outline(1.6)
            edges = np.linspace(ring, np.roll(ring, 1, axis=0), 12).reshape(-1, 2)
            rgb = colour_at(view.rgb, edges, tag.white)
    word = entry.colour if isinstance(entry.colour, str) else ""
    rgb = entry.colour if isinstance(entry.colour, tuple) else None if word else rgb
    thing = Thing(entry.thing_id, entry.type, (0, 0, 0), entry.names, word, rgb, fixed=entry.fixed)
    return replace(solid, size=entry.size or solid.size).sighting_of(thing, view.stamp)


def locate_pointed(view: PosedImage, origin: Vec3, direction: Vec3) -> ObjectSighting | None:
    """Whatever stands out of the depth image where someone points."""
    cloud = view.cloud
    mask = cloud.nearest_to_ray(origin, direction, _POINTED_WITHIN, _SHOWN_SIZES) if cloud else None
    if cloud is None or mask is None:
        return None
    rgb = _colour_of(view, cloud, mask)
    thing = Thing("", kinds.UNNAMED, (0, 0, 0), rgb=rgb, confidence=0.7)
    return measured(view, mask, None).sighting_of(thing, view.stamp)


def locate_box(
    label: str, score: float, pose: Array, size: Vec3, stamp: float
) -> ObjectSighting | None:
    """A 3D detection. `pose` is its box's, in the world."""
    if not (type := kinds.type_of(label)):
        return None
    extents = vec3(np.abs(pose[:3, :3]) @ np.abs(size)) if any(size) else None
    solid = ObjectExtent(pose[:3, 3], extents, spread(0.03 + 0.05 * max(extents or (0.2,))))
    return solid.sighting_of(Thing("", type, (0, 0, 0), confidence=score), stamp)


def coloured(view: PosedImage, sighting: ObjectSighting) -> ObjectSighting:
    """With the colour that the picture shows in its place, unless something is in front."""
    thing = sighting.thing
    pixel, depth = view.project(thing.position)
    size = thing.size or kinds.usual_size(thing.type) or (0.05, 0.05, 0.05)
    half = np.array([min(size[:2]), size[2]]) / 2 * view.lens.fx / max(float(depth), 1e-3)
    box = (*(pixel - half), *(pixel + half))
    if depth < 0.1 or view.cuts((*pixel, *pixel)):
        return sighting
    if view.cloud:
        readings = view.cloud.depth[view.cloud.within(_corners(box)) & view.cloud.valid]
        if len(readings) and np.median(readings) < depth - max(size) - thing.position_error:
            return sighting
    return replace(sighting, thing=replace(thing, rgb=colour_in(view.rgb, box, view.white)))


def _under_its_load(
    view: PosedImage,
    sighting: ObjectSighting,
    box: Box,
    found: Sequence[tuple[ObjectSighting, Box]],
) -> ObjectSighting:
    """A table that fills the picture says nothing of its distance, but the things on it do."""
    thing, usual = sighting.thing, kinds.usual_size(sighting.thing.type)
    load = [
        (other.thing.position, other.thing.size)
        for other, (left, _, right, bottom) in found
        if other.thing.size and max(other.thing.size) < _FURNITURE
        if box[0] < (left + right) / 2 < box[2] and box[1] < bottom < box[3]
    ]
    if not (load and usual and kinds.is_surface(thing.type) and thing.size is None):
        return sighting
    x, y, _ = np.mean([position for position, _ in load], axis=0)
    top = min(position[2] - size[2] / 2 for position, size in load)
    size = world_size(level_axes(view.pose[:3, 2]), (usual[1], usual[0], usual[2]))
    solid = ObjectExtent(np.array([x, y, top - size[2] / 2]), size, spread(0.3))
    return solid.sighting_of(thing, view.stamp)


def _colour_of(view: PosedImage, cloud: PointCloud, mask: Mask) -> Vec3 | None:
    """In depth a thing is fattened, so the mask takes in some of what is behind it."""
    return colour_at(view.rgb, cloud.pixels(mask), view.white, cloud.pixels(rim_of(mask)))


def _area(box: Sequence[float]) -> float:
    return max(box[2] - box[0], 0.0) * max(box[3] - box[1], 0.0)


def _lower_front(box: Box) -> Array:
    shares = np.stack(np.meshgrid(np.linspace(0.3, 0.7, 12), np.linspace(0.62, 0.88, 12)), axis=-1)
    return np.asarray(box[:2] + shares.reshape(-1, 2) * np.subtract(box[2:], box[:2]))


def _corners(box: Sequence[float] | Array) -> Array:
    return np.array([(box[0], box[1]), (box[2], box[1]), (box[2], box[3]), (box[0], box[3])])


def _distinct(view: PosedImage, detections: Iterable[ObjectDetection]) -> list[ObjectDetection]:
    """Detectors often give one thing two boxes, or two labels."""
    kept: list[ObjectDetection] = []
    limits = [view.lens.width - 1, view.lens.height - 1] * 2
    for each in sorted(detections, key=lambda each: -each.score):
        left, top, right, bottom = map(float, np.clip(each.box, 0, limits))
        each = ObjectDetection(kinds.type_of(each.label), each.score, (left, top, right, bottom))
        usable = each.label and min(right - left, bottom - top) >= 2
        if usable and not any(_are_one(each, other) for other in kept):
            kept.append(each)
    return kept


def _are_one(first: ObjectDetection, second: ObjectDetection) -> bool:
    one, other = first.box, second.box
    shared = _area([*map(max, one[:2], other), *map(min, one[2:], other[2:])])
    overlap = shared / (_area(one) + _area(other) - shared)
    return overlap > (0.55 if kinds.kind_of(first.label) == kinds.kind_of(second.label) else 0.85)


def _points_in(cloud: PointCloud, box: Box, usual: Vec3 | None) -> Mask | None:
    """Those of the thing, without its support, the wall behind it, or what hides a corner."""
    inside = cloud.within(_corners(box))
    width, height = box[2] - box[0], box[3] - box[1]
    core = cloud.within(_corners(np.add(box, np.array([width, height, -width, -height]) / 5)))
    if (core & cloud.valid).sum() < max(0.3 * core.sum(), 4):  # glass, or out of range
        return None
    if usual and max(usual) > _FURNITURE:
        mask = inside & cloud.valid & (cloud.solid | (cloud.points[..., 2] > 0.1))
    else:
        totals = np.bincount(cloud.segments.ravel())
        boxed = np.bincount(cloud.segments[inside], minlength=len(totals))
        central = np.bincount(cloud.segments[core], minlength=len(totals))
        scores = (central + 0.25 * boxed) * np.sqrt(boxed / np.maximum(totals, 1))
        scores[0] = 0
        mask = inside & (cloud.segments == scores.argmax())
        if not scores.any() or mask.sum() < max(0.06 * inside.sum(), _FEWEST_POINTS):
            mask = core & cloud.valid  # it lies flat
    if mask.sum() < 4:
        return None
    depth = float(np.median(cloud.depth[mask & core if (mask & core).any() else mask]))
    span = depth * float(np.ptp(np.argwhere(inside), axis=0).max()) / cloud.lens.fx
    mask = mask & (np.abs(cloud.depth - depth) <= 0.75 * span + 2 * depth_noise(depth))
    return mask if mask.sum() >= 4 else None


def _segment_under(cloud: PointCloud, tag: Tag, usual: Vec3 | None) -> Mask | None:
    """None if the thing lies flat, or cannot be told from what it touches."""
    label = int(np.bincount(cloud.segments[cloud.within(tag.corners)], minlength=1).argmax())
    mask = cloud.segments == label
    if not label or mask.sum() < _FEWEST_POINTS or cloud.is_cut(mask):
        return None
    extent = np.ptp(cloud.points[mask], axis=0).max()
    return mask if extent <= (2.2 * max(usual) if usual else _SHOWN_SIZES[1]) else None


def _behind_tag(
    view: PosedImage, tag: ObjectExtent, normal: Array, usual: Vec3 | None, known: bool
) -> ObjectExtent:
    """The tag is taken to be in the middle of the thing's top or side."""
    size = usual or (0.1, 0.1, 0.1)
    axes = level_axes(-normal if view.cloud else tag.centre - view.eye)  # depth settles its tilt
    if normal[2] > 0.75:
        inward, depth = -axes[2], min(size[2], max(float(tag.centre[2]), 0.0))
    else:
        inward, depth = axes[0], (size[0] + size[1]) / 2 if max(size) < 0.4 else min(size[:2])
    doubt = spread((0.1 if known else 0.15 if usual else 0.4) * max(size), 0.15 * depth, inward)
    return ObjectExtent(tag.centre + inward * depth / 2, None, tag.covariance + doubt)


def _by_plane_or_size(
    view: PosedImage, box: Box, usual: Vec3 | None, furniture: Sequence[Thing] | None
) -> ObjectExtent:
    middle = (box[0] + box[2]) / 2
    ray, foot = view.rays([(middle, (box[1] + box[3]) / 2), (middle, box[3])])
    axes = level_axes(ray)
    rise = abs(float(ray[2] / np.linalg.norm(ray)))
    run = math.sqrt(max(1 - rise**2, 0.0))
    wide, tall = (box[2] - box[0]) / view.lens.fx, (box[3] - box[1]) / view.lens.fy
    depth, doubt = _GUESSED_DISTANCE, 0.75
    if usual:
        breadth = (usual[0] + usual[1]) / 2
        shown = math.hypot(0.35 * breadth + 0.65 * max(usual[:2]), usual[2] * run + breadth * rise)
        depth = shown / math.hypot(wide, tall)
        doubt = 2 * _SIZE_SPREAD if view.cuts(box) else _SIZE_SPREAD
    grounded = furniture is not None and box[3] < view.lens.height - 3
    for reach, reach_doubt in _supports(view.eye, foot, furniture or ()) if grounded else ():
        reach += thickness(wide * reach, usual) / 2 * run
        if not usual or (abs(math.log(reach / depth)) < 1.5 * doubt and reach_doubt < doubt):
            # A thing of an unknown size may as well stand on a shelf that is not known.
            depth, doubt = reach, math.hypot(reach_doubt, 0.06 if usual else 0.3)
            break
    width = wide * depth
    deep = thickness(width, usual)
    height = max((tall * depth - deep * rise) / max(run, 0.3), 0.3 * min(tall * depth, width))
    size = None if view.cuts(box) or doubt > 0.7 else world_size(axes, (deep, width, height))
    across = math.hypot(AIM_ERROR * depth, (0.3 if view.cuts(box) else 0.08) * max(width, height))
    along = doubt * depth * float(np.linalg.norm(ray))
    return ObjectExtent(view.eye + ray * depth, size, spread(across, along, ray))


def _supports(eye: Array, ray: Array, furniture: Sequence[Thing]) -> list[tuple[float, float]]:
    """Where a ray meets a top or the floor, nearest first: the depth, and its relative error."""
    fall = -float(ray[2])
    if fall < 0.05:
        return []
    tops = [0.0]
    for thing in furniture:
        if thing.size:
            top = thing.position[2] + thing.size[2] / 2
            offset = (eye + ray * (eye[2] - top) / fall - thing.position)[:2]
            if (np.abs(offset) <= np.divide(thing.size[:2], 2) + 0.05).all():
                tops.append(top)
    drops = sorted(float(eye[2]) - top for top in tops if eye[2] - top > 0.05)
    return [(drop / fall, math.hypot(2 * AIM_ERROR / fall, 0.02 / drop)) for drop in drops]
