"""`rapport language`: list the languages, or get the words of one."""

from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.support.output import JsonFlag, Record, run_batch


def language(
    code: Annotated[str | None, typer.Argument(help="The language to get, such as it.")] = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", help="Take it from a copy of NLTK's omw-1.4, zipped or not."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the languages, or get one's words from the Open Multilingual Wordnet."""
    from rapport.language import omw
    from rapport.language.grammar import available_languages, grammar_of, language_code

    def work(written: str) -> tuple[Record, str]:
        each = language_code(written)
        grammar = grammar_of(each)
        if code and grammar.wordnet != "eng" and (source or not omw.locate(each)):
            omw.install(each, source)
        ready = grammar.wordnet == "eng" or omw.locate(each) is not None
        status = "ready" if ready else f"get it with `rapport language {each}`"
        record = {"language": each, "name": grammar.name, "ready": ready}
        return record, f"{each}  {grammar.name:10} {status}"

    run_batch([code] if code else available_languages(), work, as_json)
