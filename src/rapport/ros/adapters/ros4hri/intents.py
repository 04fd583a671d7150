"""ROS4HRI's intents, and the robot's expression, in and out."""

import json
from functools import partial
from typing import Any

from rapport_ros.action import Say

from rapport.core.events import Event
from rapport.core.feelings import AffectState, Mood
from rapport.core.motion import Face, Motion
from rapport.core.speech import Line, Utterance
from rapport.core.statements import Statement, steps_of
from rapport.core.tasks import Stop
from rapport.core.things import Knowledge
from rapport.ros.adapters.ros4hri.ids import OURS, THEIRS, hri, marked
from rapport.ros.adapters.ros4hri.intent_mapping import intents_of, meaning_of, roles_in
from rapport.ros.runtime.calls import ActionCaller
from rapport.ros.runtime.messages import finite, to_message
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.runtime.optional import interface
from rapport.ros.runtime.parts import Part

_INTENT = "hri_actions_msgs/msg/Intent"
_FROM_INTENT = f"{THEIRS}intent-"
_EXPRESSION = "/robot_face/expression"
_THEIR_LABELS = {"afraid": "scared", "thinking": "confused"}
_MOODS = {  # how the body shows each of Expression's labels
    Mood(0.7, 0.5, 0.4): "happy excited",
    Mood(0.3, 0.8, -0.3): "surprised amazed",
    Mood(-0.6, 0.6, 0.6): "angry furious annoyed",
    Mood(-0.6, 0.6, -0.6): "scared horrified vulnerable pleading confused embarrassed",
    Mood(-0.5, -0.3, 0.5): "disgusted skeptical suspicious",
    Mood(-0.6, -0.5, -0.5): "sad despaired guilty disappointed rejected",
    Mood(-0.2, -0.8, -0.2): "bored tired asleep",
}


class IntentsIn(Part):
    """Turns `/intents` into utterances, statements, stops, motions and lines."""

    def __init__(self, node: RapportNode, language: str) -> None:
        self._node, self._language, self._known = node, language, Knowledge()
        kind = interface(_INTENT, "taking intents")
        self._voice = ActionCaller(node, "say", Say)
        self._outputs: dict[type, Any] = {
            Utterance: node.output("utterance", Utterance),
            Statement: node.output("statement", Statement),
            Stop: node.output("stop", Stop),
            Motion: node.output("motion", Motion),
            Line: lambda line: self._voice.send(Say.Goal(line=to_message(line)), lambda _: None),
        }
        node.listen("knowledge", Knowledge, partial(setattr, self, "_known"), LATCHED)
        node.listen("/intents", kind, self._on_intent)

    def _on_intent(self, intent: Any) -> None:
        stops = intent.intent == intent.STOP_ACTIVITY  # however broken its data
        if f'"via": "{OURS}"' in intent.data:
            return
        now, name = self._node.now(), _FROM_INTENT + self._node.new_id()
        blank = Utterance("", name, now, now, self._language)
        meaning = meaning_of(
            intent.intent, {} if stops else roles_in(intent.data), self._known, blank
        )
        if isinstance(meaning, Statement):
            self._node.report(Event("understood", steps=steps_of(meaning), utterance_id=name))
        self._outputs[type(meaning)](meaning)


class IntentsOut(Part):
    """Publishes what was understood on `/intents`."""

    def __init__(self, node: RapportNode) -> None:
        self._kind = interface(_INTENT, "sending intents")
        self._publish = node.output("/intents", self._kind)
        node.listen("statement", Statement, self._on_statement)

    def _on_statement(self, statement: Statement) -> None:
        utterance, kind = statement.utterance, self._kind
        if utterance.id.startswith(_FROM_INTENT):
            return
        for name, roles in intents_of(statement):
            intent = kind(intent=name, data=json.dumps(roles | {"via": OURS}), priority=128)
            intent.source, intent.confidence = kind.UNKNOWN_AGENT, utterance.confidence
            intent.modality = kind.MODALITY_SPEECH if utterance.words else kind.MODALITY_OTHER
            self._publish(intent)


class ExpressionIn(Part):
    """The body shows another node's expression in place of its mood, until a neutral one."""

    def __init__(self, node: RapportNode) -> None:
        self._publish = node.output("motion", Motion)
        node.listen(_EXPRESSION, hri("Expression"), self._on_expression)

    def _on_expression(self, shown: Any) -> None:
        if shown.header.frame_id == OURS:
            return
        mood = next((m for m, labels in _MOODS.items() if shown.expression in labels.split()), None)
        valence, arousal = (
            _within(finite(x, "expression")) for x in (shown.valence, shown.arousal)
        )
        if valence or arousal:
            mood = Mood(valence, arousal, mood.dominance if mood else 0.0)
        self._publish(Motion(mood=mood))


class ExpressionOut(Part):
    """Publishes the face's label, with the mood's valence and arousal."""

    def __init__(self, node: RapportNode) -> None:
        self._face, self._affect = Face(), AffectState()
        self._told = "neutral", 0.0, 0.0
        self._publish = node.output(_EXPRESSION, hri("Expression"), LATCHED)
        node.listen("face", Face, partial(setattr, self, "_face"), LATCHED)
        node.listen("affect", AffectState, partial(setattr, self, "_affect"), LATCHED)

    def tick(self, now: float) -> float | None:
        label, mood = self._face.expression, self._affect.mood
        valence, arousal = (round(_within(each), 1) for each in (mood.pleasure, mood.arousal))
        label = _THEIR_LABELS.get(label, label)
        if (label, valence, arousal) != self._told:
            self._told = label, valence, arousal
            shown = hri("Expression")(expression=label, valence=valence, arousal=arousal)
            shown.confidence = 1.0
            self._publish(marked(shown, now))
        return None


def _within(axis: float) -> float:
    return min(max(axis, -1.0), 1.0)
