"""The `speech` node: audio in, timed words out."""

from dataclasses import replace

from std_msgs.msg import Bool

from rapport.core.speech import Audio, SpokenLine, Utterance
from rapport.core.tasks import Stop
from rapport.core.things import Knowledge
from rapport.hearing.engines import DEFAULT_ENGINE, open_engine
from rapport.hearing.gate import Gate
from rapport.hearing.listener import Listener
from rapport.language.cues import is_stop
from rapport.nodes.base import LATCHED, RapportNode, run_node


class SpeechNode(RapportNode):
    def __init__(self) -> None:
        super().__init__("speech")
        engine = self.parameter("engine", DEFAULT_ENGINE, "whisper or vosk.")
        model = self.parameter("model", "", "A model's name or folder; empty for the default.")
        threads = self.parameter("threads", 2, "CPU threads for recognition.")
        self._language = self.parameter("language", "en", "The language that people speak.")
        self._wake_name = self.parameter("wake_name", "", "Attend only when called so, or empty.")
        self._listener = Listener(open_engine(engine, model, threads), self._language)
        self._listener.expect([self._wake_name])
        self._gate = Gate(self._language, self._wake_name)
        self._hearing = False
        self._id = ""  # of the utterance whose partial results have gone out
        self._publish_utterance = self.output("utterance", Utterance)
        self._publish_stop = self.output("stop", Stop)
        self._publish_hearing = self.output("hearing", Bool, LATCHED)
        self.listen("audio", Audio, self._on_audio)
        self.listen("knowledge", Knowledge, self._on_knowledge, LATCHED)
        self.listen("voice/line", SpokenLine, self._gate.on_line)
        self.listen("voice/audio", Audio, self._gate.on_voice)
        self.listen("stop", Stop, lambda _: self._gate.on_silenced(self.now()))

    def tick(self, now: float) -> float | None:
        wake = self._listener.wake_at
        if wake is not None and now >= wake:
            self._send(self._listener.flush(now))
        if self._hearing != self._listener.hearing:
            self._hearing = self._listener.hearing
            self._publish_hearing(Bool(data=self._hearing))
        return self._listener.wake_at

    def _on_audio(self, audio: Audio) -> None:
        self._send(self._listener.feed(self._gate.clean(audio)))

    def _on_knowledge(self, knowledge: Knowledge) -> None:
        self._listener.expect([self._wake_name, *knowledge.vocabulary])

    def _send(self, utterances: list[Utterance]) -> None:
        for heard in utterances:
            name = self._id or self.new_id()
            self._id = name if heard.partial else ""
            if utterance := self._gate.admit(replace(heard, id=name)):
                self._publish_utterance(utterance)
                if not utterance.partial and is_stop(utterance.text, self._language):
                    self._publish_stop(Stop(utterance.stamp, self.get_name(), utterance.id))


def main() -> None:
    run_node(SpeechNode)
