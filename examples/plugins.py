"""A recogniser and a voice, to list under the entry points of a package of your own."""

import numpy as np

from rapport.core.speech import Audio, Transcript


class Sphinx:
    def __init__(self, model, threads, language, warn):
        from pocketsphinx import Decoder

        self.decoder = Decoder(samprate=16000)

    def begin(self, language, vocabulary):  # an utterance starts
        self.sound = b""
        return self

    def add(self, samples):  # mono float32 at 16 kHz; returns the words so far, if any
        self.sound += (samples * 32767).astype("<i2").tobytes()
        return ""

    def result(self):  # likeliest first; asked at each pause
        self.decoder.start_utt()
        self.decoder.process_raw(self.sound, full_utt=True)
        self.decoder.end_utt()
        best = self.decoder.hyp()
        return [Transcript(best.hypstr)] if best else []


class Hum:
    def __init__(self, option):  # "220", of hum:220
        self.hertz = float(option or 440)

    def synthesise(self, text, pace):
        times = np.arange(0, 0.06 * len(text) / pace, 1 / 16000)
        return Audio(0.0, 16000, 0.3 * np.sin(2 * np.pi * self.hertz * times)), []
