"""Texts in a user's file that may be given for each language."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from rapport.core.config import LanguageCode

ANY_LANGUAGE = "any"


def _by_language(value: Any) -> Any:
    """One text or a list of them stands for every language."""
    given = value if isinstance(value, dict) else {ANY_LANGUAGE: value}
    return {
        code: each if isinstance(each, list | tuple) else [each] for code, each in given.items()
    }


_Sentences = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=1000)], ...], Field(min_length=1)
]
ByLanguage = Annotated[dict[LanguageCode, _Sentences], BeforeValidator(_by_language)]


def in_language(texts: dict[str, tuple[str, ...]], language: str) -> tuple[str, ...]:
    return texts.get(language) or texts.get(ANY_LANGUAGE, ())


def nearest_language(texts: dict[str, tuple[str, ...]], language: str) -> str:
    """The code of the texts to use for that language: its own, any, or else the first given."""
    return next((code for code in (language, ANY_LANGUAGE, *texts) if code in texts), "")
