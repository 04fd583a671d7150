"""What people have told the robot about themselves."""

from rapport.language.disclosures import Disclosure

MAX_DISCLOSURES = 100  # of one person
_MAX_PEOPLE = 600


class Biographies:
    """Each person's disclosures by their id, the latest last. Past a limit, the oldest go."""

    def __init__(self) -> None:
        self.told: dict[str, tuple[Disclosure, ...]] = {}

    def add(self, person: str, *disclosures: Disclosure) -> None:
        keyed: dict[str, Disclosure] = {}
        for each in (*self.told.pop(person, ()), *disclosures):
            keyed.pop(each.key, None)
            keyed[each.key] = each
        if keyed:
            self.told[person] = tuple(keyed.values())[-MAX_DISCLOSURES:]
        self.told = dict([*self.told.items()][-_MAX_PEOPLE:])

    def reassign(self, former: str, person: str) -> None:
        self.add(person, *self.told.pop(former, ()))

    def forget(self, person: str) -> None:
        self.told.pop(person, None)
