"""OpenAI's Whisper as a `Recogniser`, through faster-whisper.

The vocabulary acts three times: as the prompt, as a bonus when hypotheses are ranked, and as a
source of further hypotheses, which Whisper scores against the sound like its own.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from rapport.core.errors import InputError, SetupError
from rapport.core.speech import Transcript, Word
from rapport.hearing.recogniser import MAX_SECONDS, RATE, Samples
from rapport.hearing.vocabulary import Vocabulary, plain_words
from rapport.hearing.whisper_files import model_folder
from rapport.language.cues import command_phrases

DEFAULT_MODEL = "openai/whisper-base"

_WINDOW_FRAMES = 3000
_PROMPT_TOKENS = 220  # Whisper was trained with at most 223
_COMMAND_TOKENS = 90  # of those, kept for the command words
_BEAMS = 5
_TOKENS_A_SECOND = 8  # about twice as many as brisk speech needs
_REPAIRS = 4  # near misses scored in each round
_REPAIR_ROUNDS = 2
_EXPECTED_BONUS = 3.0  # log odds of an expected word over an unexpected one


@dataclass(frozen=True)
class _Context:
    """All that follows from a language and a vocabulary."""

    tokenizer: Tokenizer
    vocabulary: Vocabulary
    prompt: list[int]


@dataclass(frozen=True)
class _Hypothesis:
    text: str
    words: tuple[Word, ...]
    score: float


class Whisper:
    """`model` is `openai/whisper-*`, or a folder in Transformers' or CTranslate2's format."""

    def __init__(self, model: str = DEFAULT_MODEL, threads: int = 2) -> None:
        if threads < 1:
            raise InputError(f"{threads} threads: use at least 1")
        folder = model_folder(model)
        try:
            self._whisper = WhisperModel(str(folder), "cpu", 0, "int8", cpu_threads=threads)
        except Exception as error:  # the tokenizer's library raises nothing narrower
            cause = " ".join(str(error).split())[:100]
            raise SetupError(f"{folder}: damaged model ({cause}); delete or replace it") from None
        self._context = lru_cache(maxsize=2)(self._new_context)

    def transcribe(
        self, samples: Samples, language: str, vocabulary: Sequence[str]
    ) -> list[Transcript]:
        """See `Recogniser`. The robot's command words are always favoured."""
        seconds = len(samples) / RATE
        if seconds > MAX_SECONDS:
            raise InputError(f"{seconds:.0f} s of sound: give at most {MAX_SECONDS:g} s at once")
        context = self._context(language, tuple(vocabulary))
        samples = np.nan_to_num(samples, posinf=0.0, neginf=0.0)
        if seconds < 0.1 or not samples.any():
            return []
        encoded = self._encode(samples)
        texts, self.nospeech = self._decode(encoded, seconds, context)
        if not texts:
            return []
        ranked = self._score(texts, encoded, seconds, context)
        self.first = ranked
        for _ in range(_REPAIR_ROUNDS):
            best = ranked[0]
            tried = {_wording(h.text) for h in ranked}
            misses = [
                t for t in context.vocabulary.near_misses(best.text) if _wording(t) not in tried
            ]
            ranked = sorted(
                [*ranked, *self._score(misses[:_REPAIRS], encoded, seconds, context)],
                key=lambda h: -h.score,
            )
            if ranked[0] is best:
                break
        self.ranked = ranked
        return [
            Transcript(h.text, float(np.mean([w.confidence for w in h.words])), h.words)
            for h in ranked[:4]
        ]

    def _new_context(self, language: str, phrases: tuple[str, ...]) -> _Context:
        if language not in self._whisper.supported_languages:
            raise InputError(f"this speech model has no language '{language}': use a code like en")
        tokenizer = Tokenizer(
            self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", language
        )
        commands = list(command_phrases(language))
        reserved = _listed(Vocabulary(commands).covering(), tokenizer, _COMMAND_TOKENS)
        names = _listed(Vocabulary(phrases).covering(), tokenizer, _PROMPT_TOKENS - len(reserved))
        listing = [*reserved, *names][:-1] + tokenizer.encode(".")
        prompt = self._whisper.get_prompt(tokenizer, listing, without_timestamps=True)
        return _Context(tokenizer, Vocabulary([*phrases, *commands]), prompt)

    def _encode(self, samples: Samples) -> Any:
        levelled = samples * (0.5 / max(float(np.abs(samples).max()), 0.005))
        features = self._whisper.feature_extractor(levelled, padding=RATE // 10)
        # The last frame is silence. Repeating it equals padding the sound, and is much quicker.
        padding = (0, 0), (0, _WINDOW_FRAMES - features.shape[1])
        return self._whisper.encode(np.pad(features, padding, mode="edge"))

    def _decode(self, encoded: Any, seconds: float, context: _Context) -> tuple[list[str], float]:
        most = 8 + math.ceil(seconds * _TOKENS_A_SECOND)
        (result,) = self._whisper.model.generate(
            encoded,
            [context.prompt],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            max_length=most + max(most, len(context.prompt)),  # at most half may be new
            return_no_speech_prob=True,
            suppress_tokens=[-1, *context.tokenizer.non_speech_tokens],
        )
        texts: dict[str, str] = {}
        for tokens in result.sequences_ids:
            text = " ".join(context.tokenizer.decode(tokens).split())
            if _wording(text):
                texts.setdefault(_wording(text), text)
        return list(texts.values()), result.no_speech_prob

    def _score(
        self, texts: Sequence[str], encoded: Any, seconds: float, context: _Context
    ) -> list[_Hypothesis]:
        hypotheses = []
        for text in texts:
            tokenizer = context.tokenizer
            pieces = [tokenizer.encode(f" {word}") for word in text.split()]
            tokens = [token for piece in pieces for token in piece]
            (aligned,) = self._whisper.model.align(
                encoded, context.prompt[:-1], [tokens], int(seconds * 100)
            )
            logs = np.log(np.maximum(aligned.text_token_probs, 1e-12))
            rows, frames = np.array(aligned.alignments).T
            edges = np.cumsum([0, *map(len, pieces)])
            times = frames[np.searchsorted(rows, edges).clip(max=len(rows) - 1)] / 50
            words = tuple(
                Word(
                    word,
                    float(times[i]),
                    float(times[i + 1]),
                    math.exp(logs[edges[i] : edges[i + 1]].mean()),
                )
                for i, word in enumerate(text.split())
            )
            score = float(logs.sum()) - _EXPECTED_BONUS * context.vocabulary.strangeness(text)
            hypotheses.append(_Hypothesis(text, words, score))
        return sorted(hypotheses, key=lambda h: -h.score)


def _wording(text: str) -> str:
    return " ".join(plain_words(text))


def _listed(phrases: Iterable[str], tokenizer: Tokenizer, room: int) -> list[int]:
    tokens: list[int] = []
    for phrase in phrases:
        more = tokenizer.encode(f" {re.sub('[<|>]', ' ', phrase)},")
        if len(tokens) + len(more) > room:
            break
        tokens += more
    return tokens
