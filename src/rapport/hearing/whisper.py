"""OpenAI's Whisper as a `Recogniser`, through faster-whisper.

The vocabulary acts three times: as the prompt, as a bonus when hypotheses are ranked, and as a
source of further hypotheses, which Whisper scores against the sound like its own.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from rapport.core.errors import InputError, SetupError
from rapport.core.speech import Transcript, Word
from rapport.hearing.artefacts import recites, without_loop
from rapport.hearing.recogniser import MAX_SECONDS, RATE, Samples
from rapport.hearing.vocabulary import Vocabulary, plain_words
from rapport.hearing.whisper_files import model_folder
from rapport.language.cues import available_languages, command_phrases, deictic_words

DEFAULT_MODEL = "openai/whisper-base"

_WINDOW_FRAMES = 3000
_PROMPT_TOKENS = 220  # Whisper was trained with at most 223
_COMMAND_TOKENS = 90  # the most of those that the command words may take
_BEAMS = 5
_TOKENS_A_SECOND = 10  # over twice what brisk speech needs
_DOUBTED = 0.7  # a word with less confidence may be repaired
_REPAIRS = 3  # near misses scored in each round
_REPAIR_ROUNDS = 2
_EXPECTED_BONUS = 3.0  # log odds of an expected word over an unexpected one
_ALTERNATIVES = 3


@dataclass(frozen=True)
class _Context:
    """All that follows from a language and a vocabulary."""

    tokenizer: Tokenizer
    vocabulary: Vocabulary
    prompt: list[int]


@dataclass(frozen=True)
class _Alignment:
    words: tuple[Word, ...]
    log_probability: float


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

    def begin(self, language: str, vocabulary: Sequence[str]) -> "_Recognition":
        return _Recognition(self, language, vocabulary)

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
        sound = _Sound(self._whisper, self._encode(samples), seconds, context)
        found = sound.search()
        if not found:
            return []
        return _transcripts(_repaired(found, sound, context.vocabulary), sound)

    def _new_context(self, language: str, phrases: tuple[str, ...]) -> _Context:
        if language not in self._whisper.supported_languages:
            raise InputError(f"this speech model has no language '{language}': use a code like en")
        multilingual = self._whisper.model.is_multilingual
        tokenizer = Tokenizer(self._whisper.hf_tokenizer, multilingual, "transcribe", language)
        commands = []
        if language in available_languages():
            commands = [*command_phrases(language), *sorted(deictic_words(language))]
        orders = _listed(commands, tokenizer, _COMMAND_TOKENS)
        names = _listed(Vocabulary(phrases).covering(), tokenizer, _PROMPT_TOKENS - len(orders))
        prompt = self._whisper.get_prompt(tokenizer, orders + names, without_timestamps=True)
        return _Context(tokenizer, Vocabulary([*phrases, *commands]), prompt)

    def _encode(self, samples: Samples) -> object:
        levelled = samples * (0.5 / max(float(np.abs(samples).max()), 0.005))
        features = self._whisper.feature_extractor(levelled, padding=RATE // 10)
        # The last frame is silence. Repeating it equals padding the sound, and is much quicker.
        padding = (0, 0), (0, _WINDOW_FRAMES - features.shape[1])
        return self._whisper.encode(np.pad(features, padding, mode="edge"))


class _Recognition:
    def __init__(self, whisper: Whisper, language: str, vocabulary: Sequence[str]) -> None:
        self._whisper, self._language, self._vocabulary = whisper, language, vocabulary
        self._sound: list[Samples] = []

    def add(self, samples: Samples) -> str:
        self._sound.append(samples)
        return ""

    def result(self) -> list[Transcript]:
        samples = np.concatenate(self._sound)
        return self._whisper.transcribe(samples, self._language, self._vocabulary)


class _Sound:
    """One encoded utterance, and what the decoder says of it."""

    def __init__(self, whisper: WhisperModel, encoded: object, seconds: float, context: _Context):
        self._whisper = whisper
        self._encoded = encoded
        self._seconds = seconds
        self._tokenizer = context.tokenizer
        self._prompt = context.prompt
        self._aligned: dict[str, _Alignment] = {}
        self.speech_probability = 0.0  # known after the search

    def search(self) -> dict[str, float]:
        """Texts with their log probabilities. If the prompt leads only astray, it is left out."""
        if found := self._search(self._prompt):
            return found
        self._prompt = self._whisper.get_prompt(self._tokenizer, [], without_timestamps=True)
        return self._search(self._prompt)

    def align(self, text: str) -> _Alignment:
        """Forces the text on the decoder, for its probability and the times of its words."""
        if text not in self._aligned:
            self._aligned[text] = self._align(text.split())
        return self._aligned[text]

    def _search(self, prompt: list[int]) -> dict[str, float]:
        """Empty if every hypothesis ran away or recited the prompt."""
        most = min(8 + math.ceil(self._seconds * _TOKENS_A_SECOND), _PROMPT_TOKENS)
        (result,) = self._whisper.model.generate(
            self._encoded,
            [prompt],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            max_length=most + max(most, len(prompt)),  # at most half of the length may be new
            return_scores=True,
            return_no_speech_prob=True,
            suppress_tokens=[-1, *self._tokenizer.non_speech_tokens],
        )
        self.speech_probability = 1.0 - result.no_speech_prob
        recital = self._tokenizer.decode(prompt)
        # One length for all, or a hypothesis that leaves words out would win by being short.
        length = len(result.sequences_ids[0])
        spellings: dict[str, str] = {}
        found: dict[str, float] = {}
        for tokens, mean in zip(result.sequences_ids, result.scores, strict=True):
            text = " ".join(self._tokenizer.decode(tokens).split())
            if len(tokens) >= most - 1:
                text = without_loop(text)
            if _wording(text) and not recites(text, recital):
                text = spellings.setdefault(_wording(text), text)
                found[text] = float(np.logaddexp(found.get(text, -np.inf), mean * length))
        return found

    def _align(self, written: Sequence[str]) -> _Alignment:
        pieces = [self._tokenizer.encode(f" {word}") for word in written]
        (result,) = self._whisper.model.align(
            self._encoded,
            self._prompt[:-1],  # the last token, which turns timestamps off, is added for us
            [[token for piece in pieces for token in piece]],
            int(self._seconds * self._whisper.frames_per_second),
        )
        logs = np.log(np.maximum(result.text_token_probs, 1e-12))
        tokens, frames = np.array(result.alignments).T
        edges = np.cumsum([0, *map(len, pieces)])
        steps = np.searchsorted(tokens, edges).clip(max=len(tokens) - 1)
        times = (frames[steps] * self._whisper.time_precision).tolist()
        words = tuple(
            Word(word, times[i], times[i + 1], math.exp(logs[edges[i] : edges[i + 1]].mean()))
            for i, word in enumerate(written)
        )
        return _Alignment(words, float(logs.sum()))


def _repaired(found: dict[str, float], sound: _Sound, vocabulary: Vocabulary) -> dict[str, float]:
    """The hypotheses and the near misses of the best, each scored with the vocabulary's bonus."""
    first = max(found, key=found.__getitem__)
    scores = {text: p + _EXPECTED_BONUS * vocabulary.gain(first, text) for text, p in found.items()}
    for _ in range(_REPAIR_ROUNDS):
        best = max(scores, key=scores.__getitem__)
        aligned = sound.align(best)
        doubted = [word.confidence < _DOUBTED for word in aligned.words]
        tried = set(map(_wording, scores))
        misses = vocabulary.near_misses(best.split(), doubted)
        for text in [miss for miss in misses if _wording(miss) not in tried][:_REPAIRS]:
            loss = aligned.log_probability - sound.align(text).log_probability
            scores[text] = scores[best] - loss + _EXPECTED_BONUS * vocabulary.gain(best, text)
    return scores


def _transcripts(scores: dict[str, float], sound: _Sound) -> list[Transcript]:
    """The best text, and its close rivals, whose confidence is in proportion to its own."""
    best, *rivals = sorted(scores, key=lambda text: -scores[text])
    words = sound.align(best).words
    confidence = sound.speech_probability * float(np.mean([word.confidence for word in words]))
    odds = {text: math.exp(scores[text] - scores[best]) for text in rivals[:_ALTERNATIVES]}
    return [
        Transcript(best, confidence, words),
        *(Transcript(text, confidence * share) for text, share in odds.items() if share > 0.05),
    ]


def _wording(text: str) -> str:
    return " ".join(plain_words(text))


def _listed(phrases: Iterable[str], tokenizer: Tokenizer, room: int) -> list[int]:
    """As many phrases as fit, as one sentence. Bars go, or a name could be a control token."""
    tokens: list[int] = []
    for phrase in phrases:
        more = tokenizer.encode(f" {phrase.replace('|', ' ')},")
        if len(tokens) + len(more) > room:
            break
        tokens += more
    return tokens and tokens[:-1] + tokenizer.encode(".")
