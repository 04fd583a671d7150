"""How well a listener hears recordings whose words are known."""

import re
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

from rapport.hearing.audio.recordings import read_audio
from rapport.hearing.clips import Clip
from rapport.hearing.listener import Listener
from rapport.language.grammar import available_languages, grammar_of

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and kanji, which are scored one by one
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+(?:'[^\W_]+)*")


def score_clips(listener: Listener, clips: Iterable[Clip], language: str) -> dict[str, Any]:
    """Word errors and seconds of work, as `rapport score --json --misses` prints them."""
    count = words = errors = 0
    sound = work = 0.0
    misses = []
    for clip in clips:
        audio, began = read_audio(clip.recording), time.perf_counter()
        heard = " ".join(utterance.text for utterance in listener.hear_recording(audio))
        work, sound = work + time.perf_counter() - began, sound + audio.duration
        said = comparable_words(clip.text, language)
        wrong = Levenshtein.distance(said, comparable_words(heard, language))
        count, words, errors = count + 1, words + len(said), errors + wrong
        if wrong:
            misses.append({"audio": str(clip.recording), "text": clip.text, "heard": heard})
    return {
        "recordings": count,
        "right": count - len(misses),
        "words": words,
        "errors": errors,
        "word_error_rate": round(errors / words, 4) if words else None,
        "seconds_each": round(work / max(count, 1), 3),
        "real_time_factor": round(work / sound, 3) if sound else None,
        "misses": misses,
    }


def comparable_words(text: str, language: str) -> list[str]:
    """Without what engines merely write differently: case, punctuation, contractions, digits."""
    words = _WORD.findall(unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'"))
    respellings = _respellings(language)
    spelt = " ".join(respellings.get(word, word) for word in words)
    with suppress(ValueError):  # a language whose numbers text2num does not read
        spelt = alpha2digit(spelt, language, threshold=0)
    return spelt.split()


@cache
def _respellings(language: str) -> dict[str, str]:
    if language not in available_languages():
        return {}
    return {word: whole for word, whole in grammar_of(language).splits.items() if "'" in word}
