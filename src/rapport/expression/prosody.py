"""How mood colours the voice."""

from rapport.core.feelings import Mood

_BY_AROUSAL = 0.2
_BY_PLEASURE = 0.08
_STEP = 0.05  # finer than a listener can tell; a drifting mood then reuses cached lines


def pace_of(mood: Mood) -> float:
    """The pace for `Voice.speak`: 1 when neutral, 0.7 when bored or sad, 1.3 when elated."""
    arousal, pleasure = (max(-1.0, min(axis, 1.0)) for axis in (mood.arousal, mood.pleasure))
    return round(1 + _STEP * round((_BY_AROUSAL * arousal + _BY_PLEASURE * pleasure) / _STEP), 2)
