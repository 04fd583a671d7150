"""`rapport train gestures`: learns from a corpus, and says how well."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.support.output import JsonFlag, print_json, progress_bar, say
from rapport.core.errors import InputError

if TYPE_CHECKING:
    from rapport.expression.gestures.cross_validation import Figure

app = typer.Typer(help="Learn from your own data.", no_args_is_help=True)

_SHOWN_NAMES = 8


@app.command()
def gestures(
    files: Annotated[
        list[Path],
        typer.Argument(help="JSON Lines, marked-up .txt, or .vcd scenes and their folders."),
    ],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Save the model here.")],
    captions: Annotated[
        list[Path] | None, typer.Option(help="The scenes' closecaption file, if it is not near.")
    ] = None,
    bins: Annotated[
        Path | None, typer.Option(help="Sorts names into gestures; by default FOLDER/bins.yaml.")
    ] = None,
    folds: Annotated[int, typer.Option(min=0, max=20, help="For the table; 0 skips it.")] = 10,
    lang: Annotated[str, typer.Option(help="The language of the corpus.")] = "en",
    as_json: JsonFlag = False,
) -> None:
    """Learn gestures and facial expressions, and compare the learner with the baselines."""
    from rapport.expression.gestures import encoder, paper, storage
    from rapport.expression.gestures.bins import bins_file, load_bins
    from rapport.expression.gestures.corpus import read_corpus
    from rapport.expression.gestures.cross_validation import cross_validate
    from rapport.expression.gestures.cues import language_code
    from rapport.expression.gestures.training import train
    from rapport.expression.repertoire import load_repertoire

    if folds == 1:
        raise InputError("one fold leaves nothing to learn from; give 2 or more, or 0")
    corpus = read_corpus(files, captions or ())
    examples, encode = corpus.examples, cache(encoder.encode)
    sorting = bins or bins_file(out)
    binning = load_bins(sorting)
    storage.save(train(examples, language_code(lang), encode), out, sorting)
    counts = paper.frequencies(examples)
    playable = set(load_repertoire().gestures)
    unbinned = [n for n, _ in counts.most_common() if not playable & {n, binning.gesture(n)}]
    if as_json:
        sizes = {"lines": len(examples), "names": len(counts), "uncaptioned": corpus.uncaptioned}
        print_json({"model": str(out), **sizes, "unbinned": unbinned})
    else:
        say(f"Learnt {len(counts)} gestures from {len(examples)} lines, into {out}")
        if corpus.uncaptioned:
            print(f"Speech events left out for want of a caption: {corpus.uncaptioned}")
        if unbinned:
            more = ", ..." if len(unbinned) > _SHOWN_NAMES else ""
            listed = ", ".join(unbinned[:_SHOWN_NAMES]) + more
            fix = f"to play them, edit {bins_file(out)}"
            say(f"Names in no bin: {len(unbinned)} ({listed}); {fix}")
    sys.stdout.flush()
    if not folds:
        return
    if not paper.is_installed():
        print(f"The table lacks some rows, since {paper.MISSING}", file=sys.stderr)
    with progress_bar() as progress:
        task = progress.add_task("Cross-validating", total=folds)
        figures = cross_validate(examples, binning, encode, folds, lambda: progress.advance(task))
    if as_json:
        for figure in figures:
            print_json(asdict(figure))
    else:
        print(_table(figures, min(folds, len(examples))))


def _table(figures: Sequence["Figure"], folds: int) -> str:
    if not figures:
        return "There are too few lines for a table."
    lines = []
    for labels in dict.fromkeys(each.labels for each in figures):
        lines += [
            "",
            f"{f'{labels.capitalize()}, {folds} folds':36}{'subset':^16}{'best guess':>13}",
        ]
        lines.append(" " * 34 + f"{'raw':>8}{'binned':>8}" * 2)
        its = [each for each in figures if each.labels == labels]
        for raw, binned in zip(its[::2], its[1::2], strict=True):
            cells = (raw.subset, binned.subset, raw.best_guess, binned.best_guess)
            lines.append(f"{raw.method:34}" + "".join(f"{cell:8.1%}" for cell in cells))
    return "\n".join(lines)
