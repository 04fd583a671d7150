"""Where to look for a thing or a person, likeliest first."""

import math

from rapport.core.errands import SURVEYS, means_person, name_in
from rapport.core.rooms import contains, is_room, is_wall, room_of
from rapport.core.statements import Clause, Location, Reference
from rapport.core.tasks import FOR_PEOPLE, Task
from rapport.core.things import Referent, Thing
from rapport.decision.state.agenda import Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs, is_solid, width

SCAN: Plan = (PlanStep(Task("scan")),)  # a search from where it stands
PEOPLE_SCAN: Plan = (PlanStep(Task("scan", state=FOR_PEOPLE)),)

_HIDING_SIZE = 0.5  # m: anything wider can hide something
_HIDING_PLACES = 2
_MOST_ROOMS = 6  # that it searches beside the one that it is in


def places_to_look(reference: Reference, beliefs: Beliefs) -> list[Plan]:
    """For a thing: where it was said to be, here, hidden, or else in another room."""
    said = _locations(reference, beliefs)
    rooms = [room for each in said if (room := beliefs.room_of(each.landmarks[0]))]
    big = sorted(beliefs.things.values(), key=lambda thing: -width(thing))
    for room in rooms or filter(None, [beliefs.room]):
        big = [thing for thing in big if contains(room, thing.position)]
    further = [] if said or reference.best else _other_rooms(beliefs)
    return [*_scans_at(said, beliefs), SCAN, *_looks_behind(big, beliefs), *further]


def places_to_meet(reference: Reference, beliefs: Beliefs, last_room: str = "") -> list[Plan]:
    """For a person. One with a name may have moved on, so every room is tried."""
    said = _locations(reference, beliefs)
    if not said and (room := beliefs.room_of(Referent("object", last_room))):
        said = [Location("in", "", (beliefs.referent(room),))]
    places = [*_scans_at(said, beliefs), SCAN]
    if name_in(reference) or not said:
        places += _other_rooms(beliefs, *(each.landmarks[0].position for each in said[:1]))
    return [(*way[:-1], *PEOPLE_SCAN) for way in places]


def places_to_check(claim: Thing, beliefs: Beliefs) -> list[Plan]:
    """Where a claimed thing should be, and behind whatever could hide it there."""
    gaps = ((t, math.dist(t.position[:2], claim.position[:2])) for t in beliefs.things.values())
    screens = [thing for thing, gap in gaps if gap < width(thing) / 2 + claim.position_error]
    return [_scan_at(Referent("spot", position=claim.position)), *_looks_behind(screens, beliefs)]


def place_to_survey(question: Clause, beliefs: Beliefs, drives: bool) -> Plan:
    """What is left to do before a question about a place can be answered from sight."""
    meant = question.object or Reference()
    place = next((each.landmarks[0] for each in _locations(meant, beliefs)), None)
    if place is None and question.topic not in SURVEYS:
        place = meant.best
    whole = place is None or beliefs.room_of(place)
    look = SCAN if whole else (PlanStep(Task("look", target=place)),)
    look = PEOPLE_SCAN if means_person(meant) else look
    if place is None or beliefs.is_at(place) or not drives:
        return look
    return PlanStep(Task("go", target=place)), *look


def _locations(reference: Reference, beliefs: Beliefs) -> list[Location]:
    said = [each for each in reference.locations if each.landmarks and not each.negated]
    return [each for each in said if not beliefs.is_unconfirmed(each.landmarks[0])]


def _scans_at(said: list[Location], beliefs: Beliefs) -> list[Plan]:
    scans = []
    for place, relation in ((each.landmarks[0], each.relation) for each in said):
        if beliefs.room_of(place) is None:
            scans.append(_scan_at(place, relation))
        elif not beliefs.is_at(place):
            scans.append(_scan_at(place, "in"))
    return scans


def _other_rooms(beliefs: Beliefs, start: tuple[float, ...] = ()) -> list[Plan]:
    """A round from `start`, or from where it stands, always to the nearest that is left."""
    at = start or (beliefs.pose.x, beliefs.pose.y)
    seen = room_of(at, beliefs.things.values())
    rooms = [t for t in beliefs.things.values() if is_room(t) and t is not seen]
    rooms = [each for each in rooms if not (each.unconfirmed or each.claimed_by)]
    scans: list[Plan] = []
    while rooms and len(scans) < _MOST_ROOMS:
        gaps = [math.dist(at[:2], room.position[:2]) for room in rooms]
        nearest = rooms.pop(gaps.index(min(gaps)))
        scans.append(_scan_at(beliefs.referent(nearest), "in"))
        at = nearest.position
    return scans


def _scan_at(place: Referent, relation: str = "") -> Plan:
    return PlanStep(Task("go", target=place, relation=relation)), PlanStep(Task("scan"))


def _looks_behind(things: list[Thing], beliefs: Beliefs) -> list[Plan]:
    screens = [thing for thing in things if width(thing) > _HIDING_SIZE and is_solid(thing)]
    screens = [thing for thing in screens if not is_wall(thing)]
    return [_scan_at(beliefs.referent(thing), "behind") for thing in screens[:_HIDING_PLACES]]
