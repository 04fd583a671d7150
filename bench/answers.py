"""How well and how fast a question finds its answer: python bench/answers.py [-v]

The baseline takes the topic whose examples' mean vector is nearest, with the same examples and the
multilingual model. It is given the threshold that suits each set of cases best.
"""

import itertools
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from rapport.core.character import Answer, Character, shipped_answers
from rapport.core.speech import Utterance
from rapport.core.things import Thing
from rapport.grounding.alarms import heeded
from rapport.grounding.interpreter import Interpreter
from rapport.grounding.topics import TopicReader
from rapport.language.matcher import vector
from rapport.language.sentence_encoder import encode, encoder_folder
from rapport.language.topic_words import topic_words
from rapport.language.vector_cache import cached_vectors
from rapport.world.memory import Memory

NONE = "none"
THINGS = [Thing(n, n, (1.0, at, 0.7)) for at, n in enumerate(("cup", "book", "phone"))]
NAMES = (
    "Darwin", "Curie", "Newton", "Galileo", "Turing", "Lovelace", "Faraday", "Kepler", "Tesla",
    "Pasteur", "Mendel", "Euler", "Gauss", "Planck", "Bohr", "Fermi", "Volta", "Hubble", "Franklin",
    "Noether", "Archimedes", "Edison", "Marconi", "Hopper", "Maxwell",
)  # fmt: skip
KINDS = (
    "cafe", "library", "gallery", "shop", "laboratory", "garden", "theatre", "clinic", "gym",
    "workshop",
)  # fmt: skip
# Two examples, and then another way to ask.
QUESTIONS = {
    "place": ("where is the {}", "how do I get to the {}", "I'm looking for the {}"),
    "hours": ("when does the {} open", "what are the hours of the {}", "is the {} still open"),
    "phone": ("what's the phone number of the {}", "how do I call the {}", "can I ring the {}"),
    "head": ("who runs the {}", "who is the manager of the {}", "who's in charge of the {}"),
}


class Case(NamedTuple):
    text: str
    language: str
    topic: str  # with its state, as in "volume up"


class NearestMean:
    def __init__(self, character: Character) -> None:
        examples: dict[str, list[str]] = {}
        for code in ("en", "it", "es", "fr"):
            for answer in shipped_answers(code):
                examples.setdefault(answer.topic, []).extend(answer.examples)
            words = topic_words(code)
            finer = {f"{t} {s}": x for t, states in words.states.items() for s, x in states.items()}
            for topic, texts in (finer | words.social).items():
                examples.setdefault(topic, []).extend(texts)
        examples |= {answer.topic: list(answer.examples) for answer in character.answers}
        texts = [text.lower() for each in examples.values() for text in each]
        file = encoder_folder() / "examples-multilingual.safetensors"
        starts = np.cumsum([0, *map(len, examples.values())])[:-1]
        sums = np.add.reduceat(cached_vectors(texts, encode, file), starts)
        self.topics, self.means = list(examples), sums / np.linalg.norm(sums, axis=1)[:, None]

    def nearest(self, text: str) -> tuple[str, float]:
        cosines = self.means @ encode(text.lower())
        return self.topics[int(cosines.argmax())], float(cosines.max())


def written(sections: dict[str, dict[str, str]]) -> Iterator[Case]:
    for language, topics in sections.items():
        for topic, texts in topics.items():
            yield from (Case(text, language, topic) for text in texts.split(", "))


def campus() -> tuple[Character, list[Case]]:
    """1,000 answers that are all near twins, and questions of which a fifth have none."""
    chance = random.Random(0)
    places = [f"{name} {kind}" for name, kind in itertools.product(NAMES, KINDS)]
    answers = [
        Answer(topic=f"{place} {what}", asked_as=[f.format(place) for f in forms[:2]], say="Yes.")
        for place in places
        for what, forms in QUESTIONS.items()
    ]
    unlisted = [f"{name} {kind}" for name in NAMES for kind in ("pool", "bank", "chapel")]
    unlisted += [f"{name} {kind}" for name in ("Mozart", "Dante", "Picasso") for kind in KINDS]
    cases = []
    for place in [*chance.sample(places, 80), *chance.sample(unlisted, 20)]:
        what = chance.choice(list(QUESTIONS))
        topic = f"{place} {what}" if place in places else NONE
        cases.append(Case(QUESTIONS[what][2].format(place), "en", topic))
    return Character(answers=answers), cases


def tally(found: list[str], cases: list[Case]) -> str:
    right = sum(topic == case.topic for topic, case in zip(found, cases, strict=True))
    wrong = sum(topic not in (case.topic, NONE) for topic, case in zip(found, cases, strict=True))
    return f"{right / len(cases):6.1%} right, {wrong / len(cases):5.1%} a wrong answer"


def speed(seconds: list[float]) -> str:
    return "median {:.0f} ms, 95% within {:.0f} ms".format(*1000 * np.percentile(seconds, [50, 95]))


def measure(title: str, character: Character, cases: list[Case], interpreter: Interpreter) -> None:
    """Times are the processor's, for the choice alone: the parse is done for any utterance."""
    reader, baseline = TopicReader(character), NearestMean(character)
    found, seconds, nearest, plain_seconds = [], [], [], []
    for case in cases:
        reader.prepare(case.language)
        utterance = Utterance(case.text, language=case.language)
        statement = heeded(interpreter.interpret(utterance, Memory(THINGS)), "still")
        vector.cache_clear()
        began = time.thread_time()
        clauses = reader.read(statement).clauses
        between = time.thread_time()
        nearest.append(baseline.nearest(case.text))
        seconds.append(between - began)
        plain_seconds.append(time.thread_time() - between)
        matched = (c for c in clauses if c.kind in ("question", "social") and c.verb.concept)
        found.append(next((f"{c.verb.concept} {c.state}".strip() for c in matched), NONE))
        if "-v" in sys.argv and found[-1] != case.topic:
            print(f"    {case.text}: {found[-1]}, not {case.topic}")
    plain = max(
        ([topic if score >= least else NONE for topic, score in nearest] for _, least in nearest),
        key=lambda topics: sum(t == case.topic for t, case in zip(topics, cases, strict=True)),
    )
    print(f"{title}, {len(cases)} cases")
    print(f"  Rapport       {tally(found, cases)}; {speed(seconds)}")
    print(f"  nearest mean  {tally(plain, cases)}; {speed(plain_seconds)}", flush=True)


def main() -> None:
    data = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    museum, interpreter = Character(answers=data["answers"]), Interpreter()
    aside = list(written(data["aside"]))
    measure("1,000 answers", *campus(), interpreter)
    measure("A museum, tuned on", museum, list(written(data["tuning"])), interpreter)
    measure("Set aside, English", museum, [c for c in aside if c.language == "en"], interpreter)
    measure("Set aside, it, es, fr", museum, [c for c in aside if c.language != "en"], interpreter)


if __name__ == "__main__":
    main()
