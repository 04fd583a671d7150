"""What a speech engine must do to serve a `Listener`."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from rapport.core.speech import Transcript

RATE = 16_000
MAX_SECONDS = 25.0

Samples = NDArray[np.float32]


class Recogniser(Protocol):
    def transcribe(
        self, samples: Samples, language: str, vocabulary: Sequence[str]
    ) -> Sequence[Transcript]:
        """The ways to hear one utterance, likeliest first; none if it holds no words.

        `samples` are mono, at `RATE`, and last at most `MAX_SECONDS`. Word times count from the
        first sample. `vocabulary` is favoured, earlier phrases first, and forbids nothing.
        """
        ...
