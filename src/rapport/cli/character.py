"""`rapport character`: import a spreadsheet of answers, and list what was left unanswered."""

from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.support.output import JsonFlag, say, show, tell
from rapport.core.errors import InputError
from rapport.core.store import default_memory_dir

app = typer.Typer(help="Give the robot answers and routines, and check them.", no_args_is_help=True)


@app.command("import")
def import_sheet(
    sheet: Annotated[Path, typer.Argument(help="A CSV, Excel or OpenDocument file.")],
    out: Annotated[Path, typer.Option(help="The new character file.")],
    name: Annotated[str, typer.Option(help="What the robot is called.")] = "",
) -> None:
    """Make a character file from a spreadsheet with the columns `question` and `answer`."""
    import yaml

    from rapport.core.character import ANY_LANGUAGE, Character, load_character
    from rapport.core.files import validate
    from rapport.core.question_sheet import SUFFIXES

    if sheet.suffix.lower() not in SUFFIXES:
        raise InputError(f"{sheet} is no spreadsheet; save it as one of: {', '.join(SUFFIXES)}")
    answers = [
        {"topic": a.topic, "asked_as": list(a.examples), "say": list(a.say[ANY_LANGUAGE])}
        for a in load_character(sheet).answers
    ]
    character = {"version": 1, **({"name": name} if name else {}), "answers": answers}
    validate(character, Character)
    try:
        with out.open("x", encoding="utf-8") as file:
            yaml.safe_dump(character, file, allow_unicode=True, sort_keys=False, width=100)
    except FileExistsError:
        raise InputError(
            f"{out} exists; choose another name, or write `answers: {sheet.name}` in it"
        ) from None
    except OSError as error:
        raise InputError(f"{out}: {error.strerror}") from None
    say(f"{out} has {len(answers)} answers. Try them with `rapport chat --character {out}`.")


@app.command()
def check(
    character: Annotated[Path, typer.Argument(help="A character file.")],
    scene: Annotated[Path | None, typer.Option(help="The things that its routines name.")] = None,
    lang: Annotated[str, typer.Option(help="The language of texts that name none.")] = "en",
    gestures: Annotated[Path | None, typer.Option(help="A file of your own gestures.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a character file, and read each phrase and order of its routines as the robot would."""
    from rapport.core.character import load_character
    from rapport.core.scene import load_scene
    from rapport.decision.dialogue.responses import check_wordings
    from rapport.decision.skills.checking import routine_faults
    from rapport.grounding.interpreter import Interpreter

    check_wordings(own := load_character(character))
    things = load_scene(scene).things() if scene else None
    faults = list(routine_faults(own, Interpreter(lang, (), gestures), lang, things))
    for fault in faults:
        show({"fault": fault}, fault, as_json)
    if faults:
        raise typer.Exit(1)
    tell(f"{character} is sound. Answers: {len(own.answers)}. Routines: {len(own.routines)}.")


@app.command()
def unanswered(
    character: Annotated[
        Path | None, typer.Argument(help="A character file: what it now answers is left out.")
    ] = None,
    memory: Annotated[
        Path | None,
        typer.Option(help="The robot's memory folder.", show_default=str(default_memory_dir())),
    ] = None,
    lang: Annotated[str, typer.Option(help="The language that people speak to it.")] = "en",
    as_json: JsonFlag = False,
) -> None:
    """List the questions that the robot could not answer, the commonest first."""
    from rapport.world.storage import things_store

    store = things_store(memory or default_memory_dir())
    try:
        kept = store.read()
    except InputError as error:
        raise InputError(f"{store.path} {error}") from None
    if kept is None:
        raise InputError(f"there is no {store.path}; give --memory as the robot was given it")
    questions = sorted(kept.unanswered, key=lambda each: -kept.unanswered[each])
    for question in _still_open(questions, character, lang) if character else questions:
        times = kept.unanswered[question]
        show({"question": question, "times": times}, f"{times:4}  {question}", as_json)
    if not questions:
        tell("No question has been left unanswered.")


def _still_open(questions: list[str], character: Path, language: str) -> list[str]:
    from rapport.core.character import load_character
    from rapport.core.speech import Utterance
    from rapport.core.statements import LISTED
    from rapport.grounding.interpreter import Interpreter
    from rapport.grounding.topics import TopicReader
    from rapport.world.memory import Memory

    topics, interpreter = TopicReader(load_character(character)), Interpreter(language)
    read = (topics.read(interpreter.interpret(Utterance(each), Memory())) for each in questions)
    answered = (any(clause.topic == LISTED for clause in each.clauses) for each in read)
    return [each for each, done in zip(questions, answered, strict=True) if not done]
