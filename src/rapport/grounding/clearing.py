"""What "clear the table" is to take away."""

from dataclasses import replace

import numpy as np

from rapport.core.statements import Location, Reference
from rapport.grounding.people import who_fits
from rapport.grounding.references import Resolver
from rapport.language.syntax import Phrase

_GAP = 0.15  # m between a top and the underside of what counts as on it
_WIDE = 0.5  # m; anything narrower is itself what "clear the cups" takes away


def things_to_clear(phrase: Phrase, resolver: Resolver) -> Reference:
    """All the loose things on or in what the phrase names, which is then their one location."""
    table = resolver.table
    named = resolver.resolve(replace(phrase, unlike=[]))
    rows = table.rows(each.id for each in named.chosen)
    holders = [row for row in rows if table.fixed[row] or table.sizes[row, :2].max() >= _WIDE]
    if not holders and (phrase.plural or phrase.generic or named.best):
        return resolver.resolve(phrase, ("movable", "loose"))
    if named.fit != "sure":
        return named
    within = np.zeros(len(table), bool)
    for row in holders:
        offsets, half = table.positions - table.positions[row], table.sizes[row] / 2
        low = offsets[:, 2] - table.sizes[:, 2] / 2 <= half[2] + _GAP
        # What stands on the floor under a table is not on it.
        high = offsets[:, 2] >= (-np.inf if table.rooms[row] else 0.0)
        within |= (np.abs(offsets[:, :2]) <= half[:2]).all(axis=1) & low & high
    within &= ~(table.fixed | table.attached | table.unconfirmed) & (who_fits(Phrase(), table) == 0)
    within[holders] = False
    for spared in phrase.unlike:
        kept = resolver.resolve(replace(spared, determiner="all"))
        within[table.rows(each.id for each in kept.chosen)] = False
    chosen = tuple(resolver.labeller.referent(int(row)) for row in np.flatnonzero(within))
    place = Location("in" if table.rooms[holders[0]] else "on", named.text, named.chosen)
    fit = "sure" if chosen else "none"
    return Reference(
        named.text, locations=(place,), determiner="all", count=len(chosen), fit=fit, chosen=chosen
    )
