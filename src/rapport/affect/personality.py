"""What does not change with experience: the robot's traits, and the mood that it returns to."""

import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import field_validator

from rapport.affect.rules import Share
from rapport.core.config import load_config
from rapport.core.errors import InputError
from rapport.core.files import Schema, load, suggest, validate
from rapport.core.geometry import Vec3
from rapport.core.statements import Score

TRAITS = ("laziness", "curiosity", "shyness", "obedience", "honesty")
BIG_FIVE = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")


class Personality(Schema):
    """Traits from 0 to 1. The default is friendly and diligent."""

    enabled: bool = True  # false switches all affect off, as the preset `neutral` does
    laziness: Share = 0.1  # it takes nearer things and tires sooner; from 0.6 it does not search
    curiosity: Share = 0.3  # from 0.6 it inspects new things when idle
    shyness: Share = 0.2  # it stands further off; from 0.5 it seeks no company
    obedience: Share = 0.8  # its willingness, and its tolerance of what it dislikes
    honesty: Share = 1.0  # at 0.4 or less it hides a gloomy mood, and gives excuses
    openness: Share = 0.6  # raises the default mood's arousal and dominance
    conscientiousness: Share = 0.7  # raises the default mood's dominance
    extraversion: Share = 0.6  # raises the default mood's dominance and pleasure
    agreeableness: Share = 0.65  # raises its pleasure and arousal, and lowers its dominance
    neuroticism: Share = 0.3  # raises its arousal, and lowers its pleasure

    @property
    def traits(self) -> tuple[Score, ...]:
        """The five that bear on decisions."""
        return tuple(Score(name, getattr(self, name)) for name in TRAITS)

    @property
    def default_mood(self) -> Vec3:
        """Pleasure, arousal and dominance, by ALMA's regression on the Big Five."""
        o, c, e, a, neuroticism = (2 * getattr(self, name) - 1 for name in BIG_FIVE)
        # With ALMA's own signs a neurotic robot would be the happier and calmer one.
        stability = -neuroticism
        pleasure = 0.21 * e + 0.59 * a + 0.19 * stability
        arousal = 0.15 * o + 0.30 * a - 0.57 * stability
        dominance = 0.25 * o + 0.17 * c + 0.60 * e - 0.32 * a
        return pleasure, max(-1.0, min(arousal, 1.0)), max(-1.0, min(dominance, 1.0))

    def with_traits(self, traits: Mapping[str, Any]) -> "Personality":
        """A copy with these changed. InputError for an unknown name or a value out of range."""
        try:
            given = validate(dict(traits), Personality)
        except InputError as error:
            raise InputError(f"personality: {error}") from None
        return self.model_copy(update=given.model_dump(exclude_unset=True))


PersonalitySpec = Personality | str | Mapping[str, float]


class _Presets(Schema):
    version: Literal[1]
    presets: dict[str, Personality]


class PersonalityFile(Personality):
    """A user's file: traits, which may be those of a preset with some changed."""

    version: Literal[1] = 1
    preset: str = ""  # one of `config/personalities.yaml`, which gives the traits left out

    @field_validator("preset")
    @classmethod
    def _known(cls, name: str) -> str:
        if name and name.lower() not in presets():
            raise ValueError(_no_such_preset(name))
        return name.lower()


@cache
def presets() -> Mapping[str, Personality]:
    return load_config("personalities", _Presets).presets


def personality_from(spec: PersonalitySpec) -> Personality:
    """From a preset's name, a YAML file's path, or traits.

    Traits are a mapping, or text such as "laziness=0.9,curiosity=1" or "shy,honesty=0.5".
    """
    if not isinstance(spec, str):
        return spec if isinstance(spec, Personality) else Personality().with_traits(spec)
    text = spec.strip()
    if text.lower() not in presets() and names_a_file(text):
        written = load(Path(os.path.expanduser(text)), PersonalityFile)  # noqa: PTH111 (never raises)
        traits = written.model_dump(exclude_unset=True, exclude={"version", "preset"})
        return _preset(written.preset).with_traits(traits)
    parts = re.findall(r"[^\s,;{}]+", re.sub(r"\s*[=:]\s*", "=", " ".join(text.split())))
    base = _preset(parts.pop(0) if parts and "=" not in parts[0] else "")
    traits = {}
    for part in parts:
        name, _, value = part.partition("=")
        if not value or name in traits:
            raise InputError(
                f"personality: cannot use {part[:40]!r}; give each trait once, as laziness=0.9"
            )
        traits[name] = value
    return base.with_traits(traits)


def names_a_file(text: str) -> bool:
    return "\0" not in text and ("/" in text or text.lower().endswith((".yaml", ".yml", ".json")))


def _preset(name: str) -> Personality:
    if name and name.lower() not in presets():
        raise InputError(f"personality: {_no_such_preset(name)}")
    return presets()[name.lower()] if name else Personality()


def _no_such_preset(name: str) -> str:
    if name.lower() in TRAITS + BIG_FIVE:
        return f"{name!r} is a trait; give it a value, as {name.lower()}=0.9"
    return f"there is no preset {name[:40]!r}; {suggest(name[:40].lower(), list(presets()))}"
