"""Notices that things have been moved, and tells that from noise in their positions."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from rapport.core.rooms import is_room
from rapport.core.things import PERSON, ROBOT, Thing
from rapport.decision.record.entries import SOMEBODY, WITH, Move, Spot
from rapport.decision.record.spots import spot_of

_LEAST_MOVE = 0.4  # m, beyond the errors
_LEAST_AT_ONE_LANDMARK = 1.0  # m: odometry drifts, and a cup's table drifts with it
_ONE_MOVE = 5.0  # s between the sightings of a thing that is being carried, or is settling
_MANY = 3  # things


@dataclass
class _Rest:
    """A thing as it was when it came to its place, or into its holder's hand."""

    thing: Thing
    seen_at: float
    holder: str = ""


class MoveDetector:
    """Compares each snapshot of the memory with where things last came to rest."""

    def __init__(self) -> None:
        self._rests: dict[str, _Rest] = {}

    def reset(self) -> None:
        """Earlier positions no longer compare with later ones."""
        self._rests = {}

    def rename(self, new_id: Callable[[str], str]) -> None:
        """Gives another id to whoever holds something."""
        for rest in self._rests.values():
            rest.holder = rest.holder and new_id(rest.holder)

    def update(self, things: Mapping[str, Thing], recipient: str, now: float) -> list[Move]:
        """`recipient` is whom the robot is handing something to, if anyone."""
        before, self._rests, changed = self._rests, {}, []
        for thing in things.values():
            if thing.unconfirmed or thing.claimed_by or thing.type == "person":
                continue
            rest = before.get(thing.id)
            if rest and rest.thing.held_by == thing.held_by and not _is_away(thing, rest.thing):
                rest.seen_at, self._rests[thing.id] = thing.last_seen, rest
                continue
            handed = rest is not None and rest.holder == ROBOT and recipient
            holder = thing.held_by and (recipient if handed else _seen_holder(thing))
            self._rests[thing.id] = _Rest(thing, thing.last_seen, holder)
            changed += [(rest, thing)] if rest else []
        if _is_shift([t for rest, t in changed if not (rest.holder or t.held_by)], things):
            return []
        return [move for pair in changed for move in self._moves(*pair, before, things, now)]

    def _moves(
        self,
        rest: _Rest,
        thing: Thing,
        earlier: Mapping[str, _Rest],
        things: Mapping[str, Thing],
        now: float,
    ) -> Iterator[Move]:
        old, holder = rest.thing, self._rests[thing.id].holder
        if thing.fixed or is_room(thing):
            return
        before, after = (
            Spot(WITH, held) if held else spot_of(each.position, things.values(), thing.id)
            for each, held in ((old, rest.holder), (thing, holder))
        )
        if not (rest.holder or holder):
            near = math.dist(old.position, thing.position) < _LEAST_AT_ONE_LANDMARK
            same = bool(before.landmark) and before.landmark == after.landmark
            if (near and same) or _is_mistaken(thing, earlier):
                return
        # Whoever was handed a thing may have passed it on, out of sight.
        put_by = "" if old.held_by == PERSON else rest.holder
        by = ROBOT if put_by == ROBOT else holder or put_by
        yield Move(now, thing.id, before, after, by, rest.seen_at or None)


def with_move(moves: tuple[Move, ...], move: Move) -> tuple[Move, ...]:
    """Picking up and putting down are one move. A jump there and straight back is none."""
    last = next((each for each in reversed(moves) if each.thing == move.thing), None)
    if last is None:
        return (*moves, move)
    carried = bool(move.by) and last.by == move.by and last.after == Spot(WITH, move.by)
    goes_on = not move.by and move.at - last.at < _ONE_MOVE and last.after.relation != WITH
    if not (carried or (goes_on and not last.by)):
        return (*moves, move)
    others = tuple(each for each in moves if each is not last)
    whole = replace(last, at=move.at, after=move.after)
    return others if goes_on and whole.before == whole.after else (*others, whole)


def _seen_holder(thing: Thing) -> str:
    return SOMEBODY if thing.held_by == PERSON else thing.held_by


def _is_away(thing: Thing, old: Thing) -> bool:
    if thing.held_by or thing.position == old.position:
        return False
    leeway = _LEAST_MOVE + 2 * math.hypot(thing.position_error, old.position_error)
    return math.dist(thing.position, old.position) > leeway


def _is_shift(jumped: list[Thing], things: Mapping[str, Thing]) -> bool:
    """Furniture does not jump, nor does nearly everything at once: the coordinates have."""
    fixed = sum(each.fixed for each in jumped)
    if fixed and 2 * fixed >= sum(each.fixed for each in things.values()):
        return True
    return len(jumped) >= _MANY and 2 * len(jumped) > len(things)


def _is_mistaken(thing: Thing, earlier: Mapping[str, _Rest]) -> bool:
    """Whether it is now where its like was, so that two tracks have been merged or swapped."""
    others = (rest.thing for id, rest in earlier.items() if id != thing.id and not rest.holder)
    alike = (each for each in others if (each.type, each.colour) == (thing.type, thing.colour))
    return bool(thing.position_error) and any(not _is_away(thing, each) for each in alike)
