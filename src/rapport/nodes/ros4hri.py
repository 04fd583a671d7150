"""The `ros4hri` node: REP-155 in and out, so that a lab can swap in nodes of its own."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rapport.core.errors import InputError
from rapport.core.files import suggest
from rapport.ros.adapters.ros4hri.bodies import BodiesIn, BodiesOut
from rapport.ros.adapters.ros4hri.engagement import EngagementOut
from rapport.ros.adapters.ros4hri.ids import hri
from rapport.ros.adapters.ros4hri.intents import (
    ExpressionIn,
    ExpressionOut,
    ExpressionSkill,
    IntentsIn,
    IntentsOut,
)
from rapport.ros.adapters.ros4hri.say_skill import SaySkill
from rapport.ros.adapters.ros4hri.speech import RobotSpeaking, SpeechIn, SpeechOut
from rapport.ros.runtime.node import run_node
from rapport.ros.runtime.parts import CompositeNode, Part

_CHANNELS = ("speech", "bodies", "intents", "expression", "engagement")


class Ros4hriNode(CompositeNode):
    """Translates the chosen channels between ROS4HRI's topics and ours."""

    def __init__(self, **options: Any) -> None:
        super().__init__("ros4hri", **options)
        hri("IdsList")
        language = self.parameter("language", "en", "The language of speech that names none.")
        taken = self.parameter(
            "hri_inputs",
            "speech bodies intents skills",
            "Any of speech, bodies, intents, expression and skills; or none.",
        )
        sent = self.parameter(
            "hri_outputs",
            " ".join(_CHANNELS),
            "Any of speech, bodies, intents, expression and engagement; or none.",
        )
        parts: dict[str, tuple[Callable[[Any], Part], ...]] = {  # in, and out
            "speech": (partial(SpeechIn, language=language), partial(SpeechOut, language=language)),
            "bodies": (BodiesIn, BodiesOut),
            "intents": (partial(IntentsIn, language=language), IntentsOut),
            "expression": (ExpressionIn, ExpressionOut),
        }
        inputs = _channels("hri_inputs", taken, (*parts, "skills"))
        makers = [parts[each][0] for each in inputs if each in parts]
        makers += [SaySkill, ExpressionSkill] if "skills" in inputs else []
        outputs = _channels("hri_outputs", sent, _CHANNELS)
        makers += [parts[each][1] for each in outputs if each in parts]
        makers += [EngagementOut] if "engagement" in outputs else []
        self.make_parts([RobotSpeaking, *makers])


def _channels(parameter: str, text: str, known: tuple[str, ...]) -> list[str]:
    names = set(text.lower().replace(",", " ").split()) - {"none"}
    for name in sorted(names - set(known)):
        raise InputError(f"{parameter} has '{name[:40]}'; {suggest(name[:40], known)}")
    return [each for each in known if each in names]


def main() -> None:
    run_node(Ros4hriNode)
