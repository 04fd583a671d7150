"""The questions that the robot could not answer, for its owner. Not who asked, nor when."""

from rapport.core.names import mentions
from rapport.world.table import plain

MAX_UNANSWERED = 500
_LONGEST = 200  # characters


class Unanswered:
    """`counts` has how often each was asked, the latest last. Past the limit, the rarest go."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}

    def add(self, question: str) -> None:
        text = " ".join(question.split())[:_LONGEST]
        same = next((each for each in self.counts if plain(each) == plain(text)), text)
        count = self.counts.pop(same, 0)
        if len(self.counts) >= MAX_UNANSWERED:
            del self.counts[min(self.counts, key=self.counts.__getitem__)]
        self.counts[same] = count + 1

    def forget(self, person: str) -> None:
        """Drops those that name them."""
        self.counts = {text: n for text, n in self.counts.items() if not mentions(text, person)}
