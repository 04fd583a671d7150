"""Checks a language model, by asking it as the `chat` node would."""

import time

from rapport.chat.completion import Completions
from rapport.chat.models import open_model
from rapport.core.conversation import Prompt, Reply
from rapport.core.errors import RapportError
from rapport.core.speech import Utterance
from rapport.tools.doctor.findings import Finding

_CHECK = "language model"
_PATIENCE = 100.0  # s; the server may have to load it first
_BRISK = 4.0  # s


def check_model(server: str, model: str) -> Finding:
    """Sends a greeting, and nothing of the robot's."""
    try:
        completions = Completions(open_model(server, model), _PATIENCE)
    except RapportError as error:
        return _failure(str(error))
    start, replies = time.monotonic(), list[Reply]()
    completions.begin(Prompt(0.0, Utterance("Hello!"), "You are a robot."), start)
    while not replies:
        replies = completions.take(time.monotonic(), wait=0.5)
    completions.cancel()
    if replies[0].problem:
        return _failure(replies[0].problem)
    seconds = time.monotonic() - start
    text = f"{model} began to answer in {seconds:.1f} s"
    if seconds > _BRISK:
        fix = "try again, now that it is loaded; then choose a smaller one, or raise chat_timeout"
        return Finding("warn", _CHECK, text, fix)
    return Finding("ok", _CHECK, text)


def _failure(problem: str) -> Finding:
    text, _, fix = problem.partition("; ")
    return Finding("fail", _CHECK, text, fix)
