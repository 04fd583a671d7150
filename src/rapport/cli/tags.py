"""`rapport tags`: a sheet of tags for things, and of name badges."""

import itertools
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.support.output import JsonFlag, print_json, say
from rapport.core.errors import InputError

if TYPE_CHECKING:
    from rapport.vision.objects.tag_file import TagFile

_SHEET = Path("tags.pdf")
_FIRST_BLANK = 100  # well clear of the numbers of a file that grows


def tags(
    things: Annotated[
        list[str] | None,
        typer.Argument(metavar="[THING... | FILE]", help="What to tag, or a tag file to print."),
    ] = None,
    badge: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Add a person's name badge.")
    ] = None,
    blank: Annotated[
        int | None, typer.Option(min=0, max=100, help="Add tags to be named by showing them.")
    ] = None,
    scene: Annotated[Path | None, typer.Option(help="Add the tags of this scene's things.")] = None,
    placing: Annotated[
        bool, typer.Option("--placing", help="Add the large tag for `rapport camera place`.")
    ] = False,
    size: Annotated[
        float | None, typer.Option(help="The black square's side in metres. [default: 0.07]")
    ] = None,
    paper: Annotated[str, typer.Option(help="a4, letter or a3.")] = "a4",
    out: Annotated[Path, typer.Option(help="The PDF. A new tag file is put beside it.")] = _SHEET,
    as_json: JsonFlag = False,
) -> None:
    """Make a sheet of tags to print, for things and for people's name badges."""
    from rapport.core.scene import load_scene
    from rapport.vision.objects.camera_pose import PLACING_SIZE
    from rapport.vision.objects.sheet import TagLabel, sheet
    from rapport.vision.objects.tag_file import load_tags
    from rapport.vision.objects.tags import PLACING_TAG

    things, names = things or [], badge or []
    if out.suffix.lower() != ".pdf":
        raise InputError(f"{out}: the sheet is a PDF, which keeps its size; end the name in .pdf")
    files = [each for each in things if Path(each).suffix.lower() in (".yaml", ".yml", ".json")]
    source, text = Path(files[0]) if files else None, ""
    if (source or scene) and (len(things) > len(files[:1]) or names or size):
        raise InputError("a file gives all things, badges and sizes; add them there")
    if things != files or names or size:
        listed, text = _new_file(things, names, size)
        source = out.with_suffix(".yaml")
        if source.exists():  # tags that are already stuck on things depend on it
            raise InputError(
                f"{source} exists; add to it and run `rapport tags {source}`, or give another --out"
            )
    else:
        listed = load_tags(source, load_scene(scene) if scene else None)
    labels = [TagLabel(each.tag, listed.side_of(each), each.caption) for each in listed.tags]
    free = (n for n in range(_FIRST_BLANK, PLACING_TAG) if listed.entry(n) is None)
    count = blank if blank is not None else 0 if labels or placing else 4
    labels += [TagLabel(number, listed.tag_size) for number in itertools.islice(free, count)]
    if placing:
        labels.append(TagLabel(PLACING_TAG, PLACING_SIZE, "rapport camera place"))
    if not labels:
        raise InputError("there is nothing to print; name things, or give --badge or --blank")
    pdf, pages = sheet(labels, listed.family, paper)
    try:
        out.write_bytes(pdf)
        if source and text:
            source.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    if as_json:
        printed = [{"tag": e.number, "size": e.side, "caption": e.caption} for e in labels]
        print_json({"sheet": str(out), "file": source and str(source), "tags": printed})
        return
    counts = f"{_counted(len(labels), 'tag')} on {_counted(pages, 'page')}"
    say(f"{out}: {counts}. Print it at 100%, and keep the white border of each.")
    if source:
        say(f"Start the robot with {shlex.quote(f'tags:={source.absolute()}')}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}s" if count > 1 else f"1 {noun}"


def _described(words: str) -> dict[str, str]:
    """A "red box" has a colour; "orange juice" is a kind of its own."""
    from rapport.language import wordnet
    from rapport.language.lexicon import css_colour

    first, _, rest = words.strip().partition(" ")
    if rest and css_colour(first.lower()) and not wordnet.senses(words.strip(), "n"):
        return {"type": rest, "colour": first.lower()}
    return {"type": words}


def _new_file(things: list[str], names: list[str], size: float | None) -> "tuple[TagFile, str]":
    import yaml

    from rapport.core.files import validate
    from rapport.core.scene import TAG_SIZE
    from rapport.vision.objects.tag_file import TagFile

    if not all(each.strip() for each in (*things, *names)):
        raise InputError("a name is empty; for a tag without one, give --blank 1")
    entries = [*map(_described, things), *({"person": each} for each in names)]
    numbered = [{"tag": number} | entry for number, entry in enumerate(entries, 1)]
    data = {"version": 1, "tag_size": TAG_SIZE if size is None else size, "tags": numbered}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return validate(data, TagFile), text
