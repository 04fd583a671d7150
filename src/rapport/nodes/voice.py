"""The `voice` node: serves the Say action, with Piper, a plugin or a robot's own voice."""

from collections import deque
from dataclasses import dataclass
from typing import Any

from rapport_ros.action import Say
from std_msgs.msg import Float32, String

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.feelings import AffectState
from rapport.core.speech import Audio, Line, SpokenLine
from rapport.core.tasks import Stop, StopFilter
from rapport.expression.markup import plain_text
from rapport.expression.prosody import pace_of
from rapport.expression.tts.delivery import Delivery, OwnVoice, Recital, SpokenPhrase, cut_short
from rapport.expression.tts.loudspeaker import Loudspeaker
from rapport.expression.tts.voices import Voices, parse_voices
from rapport.ros.io.hold import HoldKeeper
from rapport.ros.runtime.calls import Job, serve_action
from rapport.ros.runtime.messages import from_message
from rapport.ros.runtime.node import LATCHED, RapportNode, run_node

MAX_WAITING_LINES = 50

_NOTICE = 0.3  # seconds by which a piece is sent before it sounds
_RESERVE = 2.0  # seconds of sound that should be left when work on the next piece begins
_LATE_START = 0.03  # seconds from making a piece that is overdue to its sound
_LONGEST_WAIT = 30.0  # seconds for a robot's own voice; for more, the clock was set back
_UNHEARD = "nothing listens, so nothing is said; start the robot's driver, or set speech_topic"


@dataclass
class _Speaking:
    job: Job
    delivery: Delivery | Recital
    sent_until: float = 0.0
    held: Audio | SpokenPhrase | None = None  # kept back so that a stop can still prevent it
    next_word: int = 0


class VoiceNode(RapportNode):
    """Says lines in the order that they came, and falls silent at a stop."""

    def __init__(self, **options: Any) -> None:
        super().__init__("voice", **options)
        language = self.parameter("language", "en", "The language of lines that name none.")
        voice = self.parameter("voice", "", "A Piper voice, its file, or a plugin as NAME:OPTION.")
        others = self.parameter("voices", "", "Voices by language: it=NAME, fr=FILE.")
        self._lead = self.parameter(
            "lead", 0.25, "Seconds from voice/line to the sound: 0 to 2.", (0, 2)
        )
        audible = self.parameter("loudspeaker", True, "Play the voice, where there is a device.")
        chosen = parse_voices(others) | ({language: voice} if voice else {})
        self._voices: Voices | OwnVoice
        self._loudspeaker: Loudspeaker | None = None
        if own := self._open_own_voice():
            self._voices = own
        else:
            self._voices = Voices(language, chosen, self.get_logger().warning)
            self._voices.of().speak("Ready.")  # a model's first run is its slowest
            self._loudspeaker = Loudspeaker.open() if audible and not self.lockstep else None
        self._quiet_at = 0.0  # when its own voice will have said all that it was sent
        self._waiting: deque[tuple[Job, Line, str]] = deque()
        self._speaking: _Speaking | None = None
        self._last_stamp = -1.0
        self._speech_pace = 1.0
        self._stops = StopFilter()
        self._publish_audio = self.output("voice/audio", Audio)
        self._publish_line = self.output("voice/line", SpokenLine)
        self.listen("stop", Stop, self._on_stop)
        self._hold = HoldKeeper(self)  # in case the mind and the driver die together
        self.listen("affect", AffectState, self._on_affect, LATCHED)
        serve_action(self, "say", Say, self._on_goal, self._drop)

    def start(self) -> None:
        self._tell_talking(0.0)

    def tick(self, now: float) -> float | None:
        """Synthesises one piece at most, so that a stop is heard between pieces."""
        speaking = self._speaking
        if speaking and not (spoken := speaking.delivery.spoken).partial and now >= spoken.end:
            self._send_held(speaking)
            speaking.job.finish(Say.Result(finished=True), succeeded=True)
            speaking = self._speaking = None
        if speaking:
            job, wake = speaking.job, self.guarded("say", lambda: self._go_on(speaking, now))
        elif self._waiting:
            job, line, text = self._waiting.popleft()
            wake = self.guarded("say", lambda: self._begin(job, line, text))
        else:
            return None
        if wake is None:
            self._drop(job)
        return now if wake is None else wake

    def close(self) -> None:
        if self._loudspeaker:
            self._loudspeaker.close()

    def _open_own_voice(self) -> OwnVoice | None:
        naoqi = self.wiring.bridge == "naoqi"
        topic = self.parameter(
            "speech_topic", "", "The robot's own voice: /speech with NAOqi. none uses Piper."
        )
        rate = self.parameter("speech_rate", 15.0, "Characters a second of the robot's own voice.")
        self._speech_topic = topic or ("/speech" if naoqi else "none")
        if self._speech_topic == "none":
            return None
        self._publish_text = self.output(self.checked_topic(self._speech_topic), String)
        self._publish_talking = self.output("voice/uncancellable", Float32, LATCHED)
        return OwnVoice(rate, naoqi)

    def _tell_talking(self, until: float) -> None:
        """The robot's own voice drowns a stop, so the driver waits for so many seconds."""
        if isinstance(self._voices, OwnVoice):
            self._publish_talking(Float32(data=max(until - self.now(), 0.0)))

    def _on_affect(self, state: AffectState) -> None:
        self._speech_pace = pace_of(state.mood) if state.enabled else 1.0

    def _on_goal(self, job: Job) -> None:
        if len(self._waiting) >= MAX_WAITING_LINES:
            raise InputError(f"{MAX_WAITING_LINES} lines are waiting already; send fewer")
        line = from_message(job.goal.line, Line)
        self._waiting.append((job, line, plain_text(line)))

    def _on_stop(self, stop: Stop) -> None:
        if self._stops.is_new(stop):
            lines = [(job, line) for job, line, _ in self._waiting]
            if self._speaking:
                lines.append((self._speaking.job, self._speaking.delivery.spoken.line))
            for job, line in lines:
                if not stop.utterance_id or line.utterance_id != stop.utterance_id:
                    self._drop(job)

    def _drop(self, job: Job) -> None:
        if self._speaking and self._speaking.job is job:
            if self._loudspeaker:
                self._loudspeaker.stop()
            end = max(self.now(), self._quiet_at)
            self._publish_line(cut_short(self._speaking.delivery.spoken, end))
            self._tell_talking(self._quiet_at)
            self._speaking = None
        job.finish(Say.Result(finished=False), succeeded=False)
        self._waiting = deque(each for each in self._waiting if each[0] is not job)

    def _begin(self, job: Job, line: Line, text: str) -> float:
        delivery: Delivery | Recital
        if isinstance(self._voices, OwnVoice):
            delivery = Recital(self._voices, line, text, self._speech_pace, self._new_stamp())
            first = None
            self._tell_talking(delivery.spoken.end)
            if not self.count_subscribers(self.resolve_topic_name(self._speech_topic)):
                self.complain(self._speech_topic, _UNHEARD)
        else:
            delivery = Delivery(self._voices.of(line.language), line, text, self._speech_pace)
            first = delivery.next_piece(self._new_stamp)
        self._speaking = _Speaking(job, delivery, held=first)
        self.report(Event("said", text=text, kind=line.kind, utterance_id=line.utterance_id))
        self._publish_line(delivery.spoken)
        self._send_held(self._speaking)
        return self.now()

    def _new_stamp(self) -> float:
        """A stamp names a line, so one that replaces another in the same instant gets its own."""
        stamp = self.now() + self._lead
        if self._quiet_at and 0 < self._quiet_at + _NOTICE - stamp < _LONGEST_WAIT:
            stamp = self._quiet_at + _NOTICE
        taken = stamp <= self._last_stamp < stamp + 1  # further ahead, the clock was set back
        self._last_stamp = self._last_stamp + 1e-3 if taken else stamp
        return self._last_stamp

    def _go_on(self, speaking: _Speaking, now: float) -> float:
        if now >= _time_to_send(speaking):
            self._send_held(speaking)
        if speaking.delivery.has_more and not speaking.held:
            speaking.held = speaking.delivery.next_piece(lambda: self.now() + _LATE_START)
            if isinstance(speaking.held, Audio):
                self._publish_line(speaking.delivery.spoken)
        return min(_time_to_send(speaking), _follow_words(speaking, now))

    def _send_held(self, speaking: _Speaking) -> None:
        piece, speaking.held = speaking.held, None
        if isinstance(piece, SpokenPhrase):
            self._quiet_at = piece.stamp + piece.duration
            if piece.text:
                self._publish_text(String(data=piece.text))
        elif piece:
            if self._loudspeaker:
                self._loudspeaker.play(piece, piece.stamp - max(speaking.sent_until, self.now()))
            speaking.sent_until = piece.stamp + piece.duration
            self._publish_audio(piece)


def _time_to_send(speaking: _Speaking) -> float:
    spoken = speaking.delivery.spoken
    if not speaking.held:
        return spoken.end
    due = speaking.held.stamp - _NOTICE
    return min(due, spoken.end - _RESERVE) if spoken.partial else due


def _follow_words(speaking: _Speaking, now: float) -> float:
    spoken = speaking.delivery.spoken
    for word in spoken.words[speaking.next_word :]:
        if word.start > now:
            return word.start
        speaking.job.feedback(Say.Feedback(word=speaking.next_word))
        speaking.next_word += 1
    return spoken.end


def main() -> None:
    run_node(VoiceNode)
