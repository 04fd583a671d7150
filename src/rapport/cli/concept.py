"""`rapport concept`: list a word's senses, and write the chosen ones into a concept file."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.support.output import JsonFlag, say, show
from rapport.core.errors import InputError


class _Kind(str, Enum):
    VERB = "verb"
    PREDICATE = "predicate"
    COLOUR = "colour"
    NOUN = "noun"


def concept(
    word: Annotated[str, typer.Argument(help="A word, or a phrase such as 'pick up'.")],
    pick: Annotated[
        str, typer.Option(help="The senses to write, by their numbers in the list: 1,3.")
    ] = "",
    out: Annotated[Path, typer.Option(help="The concept file to add to.")] = Path("concepts.yaml"),
    name: Annotated[str, typer.Option(help="The concept's name, if not the word.")] = "",
    kind: Annotated[
        _Kind | None, typer.Option(help="What it is, if not as the senses suggest.")
    ] = None,
    lang: Annotated[str, typer.Option(help="The language of the word.")] = "en",
    as_json: JsonFlag = False,
) -> None:
    """List a word's senses with glosses and translations; --pick writes some to a concept file."""
    from rapport.language import glossary

    entries = glossary.look_up(word, lang)
    if pick:
        from rapport.language import authoring

        senses = [entries[number - 1].sense for number in _numbers(pick, len(entries))]
        name = (name or word).strip().lower()
        section = authoring.write_concept(out, name, senses, kind.value if kind else "")
        record = {"file": str(out), "section": section, "concept": name, "senses": senses}
        text = f"{out}: added {', '.join(senses)} to '{name}' under {section}"
        show(record, text, as_json)
        return

    for number, entry in enumerate(entries, 1):
        used = f"   [concept: {entry.concept}]" if entry.concept else ""
        lines = [f"{number:3}  {entry.sense}: {entry.gloss}{used}"]
        lines += [f"       {code}: {', '.join(words)}" for code, words in entry.words.items()]
        show({"number": number, **vars(entry)}, "\n".join(lines), as_json)
    if not as_json:
        say(f"To keep some: rapport concept '{word}' --pick 1,2 --out FILE")


def _numbers(pick: str, most: int) -> list[int]:
    parts = pick.replace(",", " ").split()
    if not parts or not set(parts) <= {str(number) for number in range(1, most + 1)}:
        raise InputError(f"--pick takes numbers from 1 to {most}, such as 1,2; not {pick[:40]!r}")
    return list(dict.fromkeys(map(int, parts)))
