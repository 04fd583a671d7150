"""The `speech` node: audio in, timed words out."""

from dataclasses import replace

from std_msgs.msg import Bool

from rapport.core.speech import Audio, Utterance
from rapport.core.tasks import Stop
from rapport.core.things import Knowledge
from rapport.hearing.listener import Listener
from rapport.hearing.whisper import DEFAULT_MODEL, Whisper
from rapport.language.cues import is_stop
from rapport.nodes.base import LATCHED, RapportNode, run_node


class SpeechNode(RapportNode):
    def __init__(self) -> None:
        super().__init__("speech")
        model = self.parameter("model", DEFAULT_MODEL, "An openai/whisper-* name, or a folder.")
        threads = self.parameter("threads", 2, "CPU threads for recognition.")
        self._language = self.parameter("language", "en", "The language that people speak.")
        self._listener = Listener(Whisper(model, threads), self._language)
        self._hearing = False
        self._publish_utterance = self.output("utterance", Utterance)
        self._publish_stop = self.output("stop", Stop)
        self._publish_hearing = self.output("hearing", Bool, LATCHED)
        self.listen("audio", Audio, lambda audio: self._send(self._listener.feed(audio)))
        self.listen("knowledge", Knowledge, lambda k: self._listener.expect(k.vocabulary), LATCHED)

    def tick(self, now: float) -> float | None:
        wake = self._listener.wake_at
        if wake is not None and now >= wake:
            self._send(self._listener.flush(now))
        if self._hearing != self._listener.hearing:
            self._hearing = self._listener.hearing
            self._publish_hearing(Bool(data=self._hearing))
        return self._listener.wake_at

    def _send(self, utterances: list[Utterance]) -> None:
        for heard in utterances:
            utterance = replace(heard, id=self.new_id())
            self._publish_utterance(utterance)
            if is_stop(utterance.text, self._language):
                self._publish_stop(Stop(utterance.stamp, self.get_name(), utterance.id))


def main() -> None:
    run_node(SpeechNode)
