"""Joins a preposition to a phrase."""

import re

from rapport.language.grammar import Naming


def related(naming: Naming, relation: str, landmark: str) -> str:
    """ "Sul tavolo" for `on` and "il tavolo"."""
    text = naming.relations[relation].format(landmark)
    for apart, joined in naming.contractions.items():
        text = re.sub(rf"\b{re.escape(apart)}(?:(?<=')|\b)", joined, text, count=1)
    return text
