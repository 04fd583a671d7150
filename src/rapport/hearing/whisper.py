"""OpenAI's Whisper as a `Recogniser`.

The vocabulary acts three times: as the prompt, as a bonus when hypotheses are ranked, and as a
source of further hypotheses, which Whisper scores against the sound like its own.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rapport.core.errors import InputError, SetupError
from rapport.core.speech import Transcript
from rapport.hearing.artefacts import recites, without_loop
from rapport.hearing.recogniser import MAX_SECONDS, RATE, Samples
from rapport.hearing.vocabulary import Vocabulary, wording
from rapport.hearing.whisper_files import model_folder
from rapport.hearing.whisper_model import Tokens, TokenTree, WhisperModel
from rapport.hearing.whisper_search import beam_search, timed_words
from rapport.language.cues import available_languages, command_phrases, deictic_words

DEFAULT_MODEL = "openai/whisper-base"

_PROMPT_TOKENS = 220  # Whisper was trained with at most 223
_COMMAND_TOKENS = 90  # the most of those that the command words may take
_MOST_TOKENS = 200  # of a text; with the prompt they must fit the decoder's 448 places
_TOKENS_A_SECOND = 10  # over twice what brisk speech needs
_DOUBTED = 0.7  # a word with less confidence may be repaired
_REPAIRS = 3  # near misses scored in each round
_REPAIR_ROUNDS = 2
_EXPECTED_BONUS = 3.0  # log odds of an expected word over an unexpected one
_PARTIAL_SECONDS = 1.3  # of new sound between partial results
_ALTERNATIVES = 3
_LEAST_ODDS = 0.05  # of an alternative against the best


@dataclass(frozen=True)
class _Context:
    """All that follows from a language and a vocabulary."""

    vocabulary: Vocabulary
    prompts: tuple[Tokens, ...]  # to be tried in turn


class Whisper:
    """`model` is `openai/whisper-*`, or a folder in Transformers' format."""

    def __init__(self, model: str = DEFAULT_MODEL, threads: int = 2) -> None:
        if threads < 1:
            raise InputError(f"{threads} threads: use at least 1")
        folder = model_folder(model)
        try:
            self._model = WhisperModel(folder, threads)
        except Exception as error:  # its libraries raise nothing narrower
            cause = " ".join(str(error).split())[:100]
            raise SetupError(f"{folder}: damaged model ({cause}); delete it") from None
        self._context = lru_cache(maxsize=2)(self._new_context)

    def begin(self, language: str, vocabulary: Sequence[str]) -> "_Recognition":
        """See `Recogniser`. The robot's command words are always favoured."""
        return _Recognition(self._model, self._context(language, tuple(vocabulary)))

    def transcribe(
        self, samples: Samples, language: str, vocabulary: Sequence[str]
    ) -> list[Transcript]:
        """One whole utterance."""
        recognition = self.begin(language, vocabulary)
        recognition.add(samples)
        return recognition.result()

    def _new_context(self, language: str, phrases: tuple[str, ...]) -> _Context:
        commands = []
        if language in available_languages():
            commands = [*command_phrases(language), *sorted(deictic_words(language))]
        orders = self._listed(commands, _COMMAND_TOKENS)
        names = self._listed(Vocabulary(phrases).covering(), _PROMPT_TOKENS - len(orders))
        prompts = self._model.prompt(language, orders + names), self._model.prompt(language)
        return _Context(Vocabulary([*phrases, *commands]), prompts)

    def _listed(self, phrases: Iterable[str], room: int) -> Tokens:
        """As many phrases as fit, as one sentence."""
        tokens: Tokens = ()
        for phrase in phrases:
            more = self._model.tokens(f" {phrase},")
            if len(tokens) + len(more) > room:
                break
            tokens += more
        return tokens and tokens[:-1] + self._model.tokens(".")


class _Recognition:
    def __init__(self, model: WhisperModel, context: _Context) -> None:
        self._model, self._context = model, context
        self._samples: Samples = np.zeros(0, np.float32)
        self._found: list[Transcript] = []
        self._decoded = 0  # samples

    def add(self, samples: Samples) -> str:
        """Whisper does not stream, so all the sound is decoded afresh now and then."""
        self._samples = np.concatenate([self._samples, np.nan_to_num(samples, posinf=0, neginf=0)])
        due = len(self._samples) - self._decoded >= _PARTIAL_SECONDS * RATE
        found = self.result() if due else []
        return found[0].text if found else ""

    def result(self) -> list[Transcript]:
        if self._decoded < len(self._samples):
            self._found, self._decoded = self._decode(self._samples), len(self._samples)
        return self._found

    def _decode(self, samples: Samples) -> list[Transcript]:
        seconds = len(samples) / RATE
        if seconds > MAX_SECONDS:
            raise InputError(f"{seconds:.0f} s of sound: give at most {MAX_SECONDS:g} s at once")
        if seconds < 0.1 or not samples.any():
            return []
        sound = self._model.encode(samples)
        most = min(8 + math.ceil(seconds * _TOKENS_A_SECOND), _MOST_TOKENS)
        for prompt in self._context.prompts:  # a prompt that leads only astray is left out
            tree = TokenTree(self._model, sound, prompt)
            if found := self._search(tree, self._model.text(prompt), most):
                return self._transcripts(tree, self._repaired(tree, found))
        return []

    def _search(self, tree: TokenTree, recital: str, most: int) -> dict[str, float]:
        """Texts with their log probabilities; none if all ran away or recited the prompt."""
        found: dict[str, float] = {}
        for tokens, score in beam_search(self._model, tree, most).items():
            text = " ".join(self._model.text(tokens).split())
            if len(tokens) >= most:
                text = without_loop(text)
            if wording(text) and not recites(text, recital):
                found.setdefault(text, score)
        return found

    def _repaired(self, tree: TokenTree, found: dict[str, float]) -> dict[str, float]:
        """The hypotheses and the near misses of the best, with the vocabulary's bonus."""
        vocabulary = self._context.vocabulary
        first = max(found, key=found.__getitem__)
        scores = {t: p + _EXPECTED_BONUS * vocabulary.gain(first, t) for t, p in found.items()}
        for _ in range(_REPAIR_ROUNDS):
            best = max(scores, key=scores.__getitem__)
            words = timed_words(self._model, tree, best.split())
            tried = set(map(wording, scores))
            misses = vocabulary.near_misses(best.split(), [w.confidence < _DOUBTED for w in words])
            misses = [miss for miss in misses if wording(miss) not in tried][:_REPAIRS]
            tokens = {text: self._model.tokens(f" {text}") for text in (best, *misses)}
            tree.grow(tokens.values())
            logs = {text: sum(tree.log_probabilities(each)) for text, each in tokens.items()}
            for text in misses:
                bonus = _EXPECTED_BONUS * vocabulary.gain(best, text)
                scores[text] = scores[best] + logs[text] - logs[best] + bonus
            if max(scores.values()) == scores[best]:
                break
        return scores

    def _transcripts(self, tree: TokenTree, scores: dict[str, float]) -> list[Transcript]:
        """The best text, and its close rivals, whose confidence is in proportion to its own."""
        best = max(scores, key=scores.__getitem__)
        odds = {text: math.exp(score - scores[best]) for text, score in scores.items()}
        close = [text for text in odds if odds[text] > _LEAST_ODDS]
        texts = sorted(close, key=lambda text: -odds[text])[: 1 + _ALTERNATIVES]
        words = {text: timed_words(self._model, tree, text.split()) for text in texts}
        confidence = tree.speech_probability * float(np.mean([w.confidence for w in words[best]]))
        return [Transcript(text, confidence * odds[text], words[text]) for text in texts]
