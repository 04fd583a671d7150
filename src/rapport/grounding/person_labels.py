"""How the robot calls people: by name, or else by stance and place."""

from collections.abc import Sequence
from dataclasses import replace

from rapport.core.things import Referent
from rapport.grounding.labels import Labeller
from rapport.grounding.people import is_person, proper_names

_MOST_LISTED = 3


class PersonLabeller(Labeller):
    """A `Labeller` for a table that may have people in it."""

    def referent(self, row: int, among: Sequence[int] = (), placed: bool = True) -> Referent:
        referent, thing = super().referent(row, among, placed), self._table.things[row]
        if not is_person(thing):
            return referent
        return replace(referent, kind="person", label=self._called(row, among))

    def question(self, rows: Sequence[int]) -> str:
        if not all(is_person(self._table.things[row]) for row in rows):
            return super().question(rows)
        labels, words = [self._called(row, rows) for row in rows], self._naming.people
        if len(rows) > _MOST_LISTED or len(set(labels)) < len(labels):
            return words.get("which") or super().question(rows)
        text = self._naming.either.format(", ".join(labels[:-1]), labels[-1])
        at = next(at for at, letter in enumerate(text) if letter.isalpha())
        return text[:at] + text[at].upper() + text[at + 1 :]

    def _called(self, row: int, among: Sequence[int]) -> str:
        things, words = self._table.things, self._naming.people
        if names := proper_names(things[row], self._lexicon):
            return names[0]
        person, rivals = words.get("person", self._noun(row)), [e for e in among if e != row]
        if not rivals:
            return person
        for stance in (each for each in things[row].states if each in words):
            if not any(stance in things[each].states for each in rivals):
                return f"{person} {words[stance]}"
        where = self._location(row)
        if not where or where in map(self._location, rivals):
            where = self._place(row, rivals)
        return f"{person} {where}".strip()
