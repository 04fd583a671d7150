"""The `voice` node: serves the Say action, to the loudspeaker and to a topic."""

from collections import deque
from dataclasses import replace

from rapport_ros.action import Say

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.speech import Audio, Line, SpokenLine
from rapport.core.tasks import Stop, StopFilter
from rapport.expression.loudspeaker import Loudspeaker
from rapport.expression.voice import DEFAULT_VOICE, Voice
from rapport.nodes.base import RapportNode, run_node
from rapport.nodes.calls import Job, serve_action
from rapport.nodes.messages import from_message

MAX_WAITING_LINES = 50


class VoiceNode(RapportNode):
    def __init__(self) -> None:
        super().__init__("voice")
        self._voice = Voice(self.parameter("voice", DEFAULT_VOICE, "A Piper voice, or its file."))
        audible = self.parameter("loudspeaker", True, "Play the voice, where there is a device.")
        self._loudspeaker = Loudspeaker.open() if audible and not self.lockstep else None
        self._waiting: deque[tuple[Job, Line]] = deque()
        self._speaking: tuple[Job, SpokenLine] | None = None
        self._next_word = 0
        self._stops = StopFilter()
        self._publish_audio = self.output("voice/audio", Audio)
        self._publish_line = self.output("voice/line", SpokenLine)
        self.listen("stop", Stop, self._on_stop)
        serve_action(self, "say", Say, self._on_goal, self._drop)

    def tick(self, now: float) -> float | None:
        if self._speaking and now >= self._speaking[1].end:
            self._speaking[0].finish(Say.Result(finished=True), succeeded=True)
            self._speaking = None
        while self._waiting and not self._speaking:
            job, line = self._waiting.popleft()
            self._speaking = self.guarded("say", lambda: (job, self._speak(line)))  # noqa: B023
            if not self._speaking:
                self._drop(job)
        return self._follow_words(*self._speaking, now) if self._speaking else None

    def close(self) -> None:
        if self._loudspeaker:
            self._loudspeaker.stop()

    def _on_goal(self, job: Job) -> None:
        if len(self._waiting) >= MAX_WAITING_LINES:
            raise InputError(f"{MAX_WAITING_LINES} lines are waiting already; send fewer")
        self._waiting.append((job, from_message(job.goal.line, Line)))

    def _on_stop(self, stop: Stop) -> None:
        if self._stops.is_new(stop):
            lines = [*self._waiting]
            if self._speaking:
                lines.append((self._speaking[0], self._speaking[1].line))
            for job, line in lines:
                if not stop.utterance_id or line.utterance_id != stop.utterance_id:
                    self._drop(job)

    def _drop(self, job: Job) -> None:
        job.finish(Say.Result(finished=False), succeeded=False)
        self._waiting = deque(each for each in self._waiting if each[0] is not job)
        if self._speaking and self._speaking[0] is job:
            self._speaking = None
            self.close()

    def _speak(self, line: Line) -> SpokenLine:
        spoken, audio = self._voice_now(line)
        if self._loudspeaker:
            self._loudspeaker.play(audio)
        self._next_word = 0
        self.report(Event("said", text=line.text, kind=line.kind, utterance_id=line.utterance_id))
        self._publish_line(spoken)
        self._publish_audio(audio)
        return spoken

    def _voice_now(self, line: Line) -> tuple[SpokenLine, Audio]:
        audio, words = self._voice.speak(line.text)
        start = self.now()  # synthesis takes a while, and the sound begins after it
        timed = tuple(replace(w, start=w.start + start, end=w.end + start) for w in words)
        return SpokenLine(start, start + audio.duration, line, timed), replace(audio, stamp=start)

    def _follow_words(self, job: Job, spoken: SpokenLine, now: float) -> float:
        for word in spoken.words[self._next_word :]:
            if word.start > now:
                return word.start
            job.feedback(Say.Feedback(word=self._next_word))
            self._next_word += 1
        return spoken.end


def main() -> None:
    run_node(VoiceNode)
