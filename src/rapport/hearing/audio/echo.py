"""Finds the robot's voice in the microphone's stream, and takes it out."""

import math
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from rapport.core.speech import Audio
from rapport.hearing.audio.echo_filter import (
    HOP_SECONDS,
    LOOK_AHEAD,
    LOOK_BACK,
    OVERLAP,
    EchoCanceller,
    find_lag,
)
from rapport.hearing.audio.resampling import Resampler, mono
from rapport.hearing.recogniser import Samples

# Seconds. The stamps of a microphone may run a little early.
EARLIEST_ECHO = -0.15
LATEST_ECHO = 1.25
TAIL = 0.6

_JOINED = 0.05  # pieces of the voice that are this close are one sound
_LONGEST_SOUND = 120.0
_BREAK = 0.3  # a larger jump in the microphone's stamps starts a new stream
_STEP = 0.1  # between searches for an echo
_COMPARED = 1.5  # of the microphone's sound, in each search
_RECHECK = 0.5  # between searches, once it is found
_HOLD_FROM, _HOLD_UNTIL = -0.1, 0.6  # around the moment when an echo is expected
_FEWEST_FRAMES, _MOST_FRAMES = 4, 7  # for each fit
_REMEMBERED_FRAMES = round(60 / HOP_SECONDS)


def _nothing() -> Samples:
    return np.zeros(0, np.float32)


@dataclass(eq=False)
class _Sound:
    """An unbroken stretch of the voice. Each has its own delay, as each is played anew."""

    stamp: float
    end: float
    rate: int
    samples: Samples = field(default_factory=_nothing)
    delay: float | None = None

    def may_echo(self, start: float, end: float) -> bool:
        return self.stamp + EARLIEST_ECHO < end and start < self.end + LATEST_ECHO + TAIL


class EchoRemover:
    """Finds and cancels the voice's echo. Until it finds one, the sound passes untouched."""

    def __init__(self) -> None:
        self._sounds: deque[_Sound] = deque(maxlen=16)
        self._stream: _Stream | None = None
        self._muted: deque[float] = deque(maxlen=_REMEMBERED_FRAMES)  # times of frames

    def on_voice(self, audio: Audio) -> None:
        samples = mono(audio)[: round(_LONGEST_SOUND * audio.rate)]
        last = self._sounds[-1] if self._sounds else None
        if not (
            last
            and last.rate == audio.rate
            and abs(audio.stamp - last.end) < _JOINED
            and last.end - last.stamp < _LONGEST_SOUND
        ):
            last = _Sound(audio.stamp, audio.stamp, audio.rate)
            self._sounds.append(last)
        last.samples = np.concatenate([last.samples, samples])
        last.end += len(samples) / audio.rate

    def cut_short(self, end: float) -> None:
        """What was sounding at `end` went no further."""
        for sound in self._sounds:
            if sound.stamp < end + _JOINED and sound.end > end:
                sound.end = max(end, sound.stamp)
                sound.samples = sound.samples[: round((sound.end - sound.stamp) * sound.rate)]

    def has_sound(self, start: float, end: float) -> bool:
        return bool(self._between(start, end))

    def delay(self, start: float, end: float) -> float | None:
        """How late the microphone heard what the voice said from `start` to `end`, if it did."""
        return next((s.delay for s in self._between(start, end) if s.delay is not None), None)

    def echo_seconds(self, start: float, end: float) -> float:
        """For how much of this time the microphone had an echo, and no other voice."""
        return HOP_SECONDS * sum(start <= time <= end for time in self._muted)

    def clean(self, audio: Audio) -> Audio:
        stream = self._stream
        if stream and not stream.goes_on_with(audio):
            stream = self._stream = None
        start = stream.now if stream else audio.stamp
        end = start + len(audio.samples) / max(audio.rate, 1)
        if not any(sound.may_echo(start - _STEP, end + _COMPARED) for sound in self._sounds):
            self._stream = None
            return audio
        mono(audio)  # refuses a malformed chunk
        self._stream = stream or _Stream(audio, self._sounds, self._muted)
        return self._stream.clean(audio)

    def _between(self, start: float, end: float) -> list[_Sound]:
        return [s for s in self._sounds if s.stamp < end - _JOINED and s.end > start + _JOINED]


class _Stream:
    """An unbroken run of the microphone's sound.

    Places in it are counts of samples, since stamps jitter by more than an echo's fit can bear.
    """

    def __init__(self, first: Audio, sounds: deque[_Sound], muted: deque[float]) -> None:
        self._origin, self._rate, self._last_stamp = first.stamp, first.rate, first.stamp
        self._sounds, self._muted = sounds, muted
        self._converted: dict[_Sound, tuple[Resampler, int, Samples]] = {}
        self._onsets: dict[_Sound, int] = {}  # where the echo of each begins
        self._next_look: dict[_Sound, int] = {}
        self._heard, self._cleaned = _nothing(), _nothing()
        self._first = self._end = self._sent = 0  # the first two bound the buffers
        self._canceller: EchoCanceller | None = None
        self._frame = self._settled = 0  # the next frame, and the first with all its overlaps
        self._overlap = _nothing()

    @property
    def now(self) -> float:
        return self._time(self._end)

    def goes_on_with(self, audio: Audio) -> bool:
        steady = audio.stamp == self._last_stamp or abs(audio.stamp - self.now) < _BREAK
        return audio.rate == self._rate and steady

    def clean(self, audio: Audio) -> Audio:
        self._last_stamp = audio.stamp
        samples, sent = mono(audio), self._sent
        step = self._count(_STEP)
        steps = (self._advance(samples[at : at + step]) for at in range(0, len(samples), step))
        out = np.concatenate([_nothing(), *steps])
        if self._sent == self._end and np.array_equal(out, samples):
            return audio
        return Audio(
            self._time(sent), self._rate, out, direction=audio.direction, frame=audio.frame
        )

    def _advance(self, samples: Samples) -> Samples:
        stale = max(min(self._end - self._count(2 * _COMPARED), self._sent) - self._first, 0)
        self._heard = np.concatenate([self._heard[stale:], samples])
        self._cleaned = np.concatenate([self._cleaned[stale:], samples])
        self._first, self._end = self._first + stale, self._end + len(samples)
        self._convert()
        for sound in self._converted:
            self._look_for(sound)
        ready = max(min(self._cancel(), self._held_from()), self._sent)
        out = self._cleaned[self._sent - self._first : ready - self._first]
        self._sent = ready
        return out

    def _convert(self) -> None:
        """Brings the sounds that may be audible to the microphone's rate."""
        before, self._converted = self._converted, {}
        for sound in self._sounds:
            if sound.may_echo(self.now, self.now):
                new = Resampler(sound.rate, self._rate), 0, _nothing()
                resampler, taken, samples = before.get(sound, new)
                if taken < len(sound.samples):
                    samples = np.concatenate([samples, resampler.push(sound.samples[taken:])])
                samples = samples[: self._count(sound.end - sound.stamp)]
                self._converted[sound] = resampler, len(sound.samples), samples
        self._onsets = {s: at for s, at in self._onsets.items() if s in self._converted}
        self._next_look = {s: at for s, at in self._next_look.items() if s in self._converted}

    def _look_for(self, sound: _Sound) -> None:
        if self._end < self._next_look.get(sound, 0):
            return
        known = self._onsets.get(sound)
        self._next_look[sound] = self._end + self._count(_STEP if known is None else _RECHECK)
        heard = self._heard[-self._count(_COMPARED) :]
        start = self._end - len(heard)
        first = start - self._place(sound.stamp + LATEST_ECHO)
        length = len(heard) + self._count(LATEST_ECHO - EARLIEST_ECHO)
        lag = find_lag(heard, _cut(self._converted[sound][2], first, length), self._rate)
        if lag is None:
            return
        onset = start - first - lag
        if known is None or abs(onset - known) > self._count(HOP_SECONDS):
            self._onsets[sound] = onset
            sound.delay = self._time(onset) - sound.stamp
            self._begin_cancelling(onset if known is None else max(onset, self._sent))

    def _begin_cancelling(self, place: int) -> None:
        """It may go back over sound that has been passed on, to learn from it and to judge it."""
        if self._canceller:
            place = min(place, self._frame)
        self._canceller = EchoCanceller(self._rate)
        lap = (OVERLAP - 1) * self._canceller.hop
        self._frame = max(min(place, self._end) - 2 * lap, self._first)
        self._settled = self._frame + lap
        self._overlap = np.zeros(lap, np.float32)

    def _cancel(self) -> int:
        """Returns the place up to which the sound is final."""
        ends = (onset + len(self._converted[sound][2]) for sound, onset in self._onsets.items())
        until = max(ends, default=-math.inf) + self._count(TAIL)
        while self._canceller and self._frame < until:
            frames = (self._end - self._frame) // self._canceller.hop - OVERLAP + 1
            if frames < _FEWEST_FRAMES:
                return self._frame
            self._cancel_frames(self._canceller, min(frames, _MOST_FRAMES))
        self._canceller = None
        return self._end

    def _cancel_frames(self, canceller: EchoCanceller, count: int) -> None:
        hop, start = canceller.hop, self._frame
        length = (count + OVERLAP - 1) * hop
        played = np.zeros(length + (LOOK_BACK + LOOK_AHEAD) * hop, np.float32)
        for sound, onset in self._onsets.items():
            played += _cut(self._converted[sound][2], start - LOOK_BACK * hop - onset, len(played))
        out, voiced = canceller.clean(self._heard[start - self._first :][:length], played)
        out[: len(self._overlap)] += self._overlap
        self._overlap, self._frame = out[count * hop :], start + count * hop
        begin = min(max(start, self._settled), self._frame)
        final = out[begin - start : count * hop]
        self._cleaned[begin - self._first : self._frame - self._first] = final
        middles = self._time(start) + (np.arange(count) + OVERLAP / 2) * hop / self._rate
        while self._muted and self._muted[-1] > middles[0] - HOP_SECONDS / 2:
            self._muted.pop()
        self._muted.extend(middles[~voiced].tolist())

    def _held_from(self) -> int:
        """If the last sound had an echo, the next one's is awaited, so that none gets through."""
        delay = None
        for sound in self._sounds:
            if delay is not None and sound.delay is None:
                due = sound.stamp + delay
                if due + _HOLD_FROM < self.now < due + _HOLD_UNTIL:
                    return self._place(due + _HOLD_FROM)
            if sound.end > sound.stamp:
                delay = sound.delay
        return self._end

    def _count(self, seconds: float) -> int:
        return round(seconds * self._rate)

    def _place(self, time: float) -> int:
        return self._count(time - self._origin)

    def _time(self, place: int) -> float:
        return self._origin + place / self._rate


def _cut(samples: Samples, first: int, length: int) -> Samples:
    """A stretch of the samples, with silence beyond their ends."""
    out = np.zeros(length, np.float32)
    there = samples[max(first, 0) : max(first + length, 0)]
    out[max(-first, 0) :][: len(there)] = there
    return out
