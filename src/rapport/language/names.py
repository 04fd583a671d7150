"""The names that the parser knows: of things, and of people."""

from collections.abc import Collection, Iterable, Mapping

from rapport.core.names import person_id


class KnownNames(dict[str, None]):
    """The types and names of things and people, and each word of them, in a fixed order.

    `people` has each person's name as it is written, by its lower-case words.
    """

    def __init__(self, things: Iterable[str], people: Iterable[str]) -> None:
        self.people: dict[str, str] = {}
        for name in people:
            if words := name.lower().replace("-", " ").split():
                self.people.setdefault(words[0], name.split()[0])
                self.people |= {" ".join(words): name, person_id(name).replace("_", " "): name}
        super().__init__(dict.fromkeys([*self.people, *things]))


def people_among(names: Collection[str]) -> Mapping[str, str]:
    return names.people if isinstance(names, KnownNames) else {}
