"""Tells the way to a place, from where the asker stands and faces."""

import math
from dataclasses import replace
from itertools import pairwise

from rapport.core.geometry import FloorPose
from rapport.core.rooms import contains, is_room
from rapport.core.things import Referent, Thing
from rapport.decision.dialogue.recall.floor_plan import Doorway, route
from rapport.decision.dialogue.recall.phrasing import Phrasing, joined
from rapport.decision.record.spots import gap_to

_A_STEP = 1.5  # m
_WIDEST_DOORWAY = 1.8  # m
_POINTING_HEIGHT = 1.2  # m
_MOST_LEGS = 4  # that a listener can keep in mind
_SAMPLES = 50


def tell_the_way(goal: Referent, thing: Thing, words: Phrasing, guides: bool) -> str:
    """It points where they have to go first. With `guides` it adds that it could lead them."""
    view, wording = words.viewpoint, words.wording
    start = view.x, view.y
    if is_room(thing) and contains(thing, start):
        return wording("way_here", "whereabouts", object=goal.label, place=goal.whereabouts)
    first = words.room_at(start)
    last = thing if is_room(thing) else words.room_at(thing.position)
    way = route(start, first, last, words.beliefs.things.values()) if first and last else None
    if not way and gap_to(thing, start) < _A_STEP and first == last:
        label = words.responses.mention(goal)
        return wording("way_near", object=label, side=words.side(thing.position))
    told = _through_doorways(goal, thing, way, words) if way else _straight(goal, thing, words)
    return joined(told, wording("way_offer") if guides else "")


def _through_doorways(goal: Referent, thing: Thing, way: list[Doorway], words: Phrasing) -> str:
    view, wording = words.viewpoint, words.wording
    points = [(view.x, view.y), *(each.position for each in way)]
    points += [] if is_room(thing) else [thing.position[:2]]
    metres = sum(math.dist(*leg) for leg in pairwise(points))
    label = words.responses.mention(replace(goal, position=(*way[0].position, _POINTING_HEIGHT)))
    told = [wording("way_far", object=label, count=_rounded(metres))]
    for doorway in way[:_MOST_LEGS]:
        told.append(
            wording(
                "way_first" if doorway is way[0] else "way_next",
                way=wording("doorway" if doorway.width <= _WIDEST_DOORWAY else "opening"),
                side=words.side(doorway.position, view),
                place=words.in_room(doorway.room.id) or wording("next_room"),
            )
        )
        view = FloorPose(*doorway.position, doorway.heading)
    if len(way) > _MOST_LEGS:
        told.append(wording("way_further"))
    elif not is_room(thing):
        told.append(wording("way_last", object=goal.label, side=words.side(thing.position, view)))
    return joined(*told)


def _straight(goal: Referent, thing: Thing, words: Phrasing) -> str:
    """Within one room, or where it does not know the doors."""
    view, (x, y, _) = words.viewpoint, thing.position
    shares = (step / _SAMPLES for step in range(_SAMPLES + 1))
    line = [(view.x + (x - view.x) * share, view.y + (y - view.y) * share) for share in shares]
    rooms = list(dict.fromkeys(room.id for room in map(words.room_at, line) if room))
    slots = {"object": words.responses.mention(goal), "side": words.side(thing.position)}
    told = words.wording("way_straight", count=_rounded(math.dist(line[0], line[-1])), **slots)
    if len(rooms) < 2:
        return told
    inside = "" if is_room(thing) else words.in_room(rooms[-1])
    passed = words.listing([words.label(id) for id in rooms[1:-1][:_MOST_LEGS]])
    return joined(
        told,
        inside and words.wording("way_inside", place=inside),
        passed and words.wording("way_beyond", words=passed),
        words.wording("way_doors_unknown"),
    )


def _rounded(metres: float) -> str:
    return str(max(round(metres), 2))
