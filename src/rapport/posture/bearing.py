"""How low one person usually carries their head."""

_PRIOR = 20.0  # s of watching that what is known of people in general is worth
_MEMORY = 120.0  # s
_GREATEST_PULL = 0.1  # rad: a marked posture pulls no harder than a slight one
_LIMITS = -0.15, 0.6  # rad


class UsualBearing:
    """Follows the median, so a slight stoop is usual in two minutes, and a slump takes ten.

    `lowered` is in radians below the head of people in general.
    """

    def __init__(self) -> None:
        self.lowered = 0.0
        self._watched = _PRIOR

    def learn(self, lowered: float, seconds: float) -> None:
        self._watched = min(self._watched + seconds, _MEMORY)
        pull = min(max(lowered - self.lowered, -_GREATEST_PULL), _GREATEST_PULL)
        least, most = _LIMITS
        self.lowered = min(max(self.lowered + pull * seconds / self._watched, least), most)
