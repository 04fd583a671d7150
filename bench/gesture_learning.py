"""The gesture learner beside its baselines, on made-up corpora shaped like a game's.

python bench/gesture_learning.py [CORPORA]

Characters have their own animations and turns of phrase. Scenes have a topic and a few
favourite animations, some lines recur, longer lines have more gestures, and some names say what
they show. No animator made these, so the figures compare methods and predict nothing.
"""

import random
import sys
import time
from collections import Counter
from functools import cache
from statistics import mean

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from rapport.core.speech import Line
from rapport.expression.gestures import encoder, paper
from rapport.expression.gestures.chooser import Chooser
from rapport.expression.gestures.examples import Example, GestureMark, read_marked_lines
from rapport.expression.gestures.storage import shipped_corpus
from rapport.expression.gestures.training import train
from rapport.language import wordnet

TRAINED, TESTED = 640, 320
HABITS = (
    "comrade,listen now", "sir,with respect", "my dear,I dare say", "pal,you know", "chief,roger",
    "mate,no kidding", "child,mark my words", "doctor,in theory", "buddy,like", "captain,aye",
)  # fmt: skip
TOPICS = (
    "reactor core coolant", "bridge river crossing", "train rails wagon", "medic wound bandage",
    "radio signal antenna", "tunnel cave mine", "rifle ammo grenade", "gate lock keycard",
    "boat harbour sail", "lab sample microscope", "prison cell guard", "truck fuel engine",
    "camp tent fire", "tower sniper roof", "food rations water", "computer code virus",
)  # fmt: skip


@cache
def plain_sentences() -> list[str]:
    """WordNet's examples of verbs: thousands of short sentences that show no gesture."""
    verbs = wordnet.reader().all_synsets("v")
    return [text for verb in verbs for text in verb.examples() if 2 < len(text.split()) < 10]


def corpus(rng: random.Random, size: int) -> list[Example]:
    telling = read_marked_lines(shipped_corpus())
    rng.shuffle(telling)
    lines: list[Example] = []
    while len(lines) < size:
        who = int(len(HABITS) * rng.random() ** 1.2)
        topic = [*rng.choice(TOPICS).split(), *rng.choice(TOPICS).split()[:1]]
        favourites = [animation(rng, who) for _ in range(3)]
        scene = str(len(lines))
        for _ in range(rng.randint(1, 12)):
            if lines and rng.random() < 0.08:
                again = rng.choice(lines)
                names = [
                    m.name if rng.random() < 0.6 else animation(rng, who) for m in again.gestures
                ]
                text = f"{rng.choice(('Oh,', 'Hey,', ''))} {again.text}"
                lines.append(example(text, names, again.scene))
                continue
            parts = [telling.pop()] if rng.random() < 0.5 else []
            texts = [each.text for each in parts] + rng.sample(
                plain_sentences(), rng.randint(0, 1) + (not parts)
            )
            words = " ".join(texts).split()
            for share, choices in ((0.6, HABITS[who].split(",")), (0.7, topic), (0.5, topic)):
                if rng.random() < share:
                    words.insert(rng.randrange(len(words)), rng.choice(choices))
            meant = [name for part in parts for name in sorted(part.names) if rng.random() < 0.5]
            names = [f"{rng.choice(('G', 'G', f'c{who}'))}_{name}" for name in meant]
            for _ in range(rng.randint(1, 1 + len(words) // 4)):
                names.append(rng.choice(favourites) if rng.random() < 0.55 else animation(rng, who))
            lines.append(example(" ".join(words), names, scene))
    return lines[:size]


def animation(rng: random.Random, who: int) -> str:
    owner = "b" if rng.random() < 0.15 else f"c{who}"
    return f"{owner}_layer{int(32 * rng.random() ** 2):02}"


def example(text: str, names: list[str], scene: str) -> Example:
    return Example(
        text=text, gestures=[GestureMark(name=n) for n in dict.fromkeys(names)], scene=scene
    )


def by_neighbours(known: list[Example], texts: list[str], count: int = 10) -> list[str]:
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    rows = vectorizer.fit_transform([each.text for each in known])
    guesses = []
    for cosines in (vectorizer.transform(texts) @ rows.T).toarray():
        votes: Counter[str] = Counter()
        for at in np.argsort(-cosines)[:count]:
            votes.update(dict.fromkeys(sorted(known[at].names), cosines[at] ** 2))
        guesses.append(votes.most_common(1)[0][0])
    return guesses


def hits(known: list[Example], unseen: list[Example]) -> dict[str, float]:
    texts = [each.text for each in unseen]
    counts = paper.frequencies(known)
    model = train(known, encode=encode)
    bayes = paper.assign(known, texts, {"": paper.USER_STUDY})[""]
    guesses = {
        "commonest": [counts.most_common(1)[0][0]] * len(texts),
        "paper": [max(sorted(names), key=counts.__getitem__) for names, _, _ in bayes],
        "neighbours": by_neighbours(known, texts),
        "default": [
            model.gestures.names[model.guess(text.split(), encode).gestures.argmax()]
            for text in texts
        ],
    }
    return {
        method: mean(name in each.names for name, each in zip(names, unseen, strict=True))
        for method, names in guesses.items()
    }


encode = cache(encoder.encode)


def main(corpora: int) -> None:
    results: dict[str, list[dict[str, float]]] = {"unseen lines": [], "unseen scenes": []}
    for seed in range(corpora):
        rng = random.Random(seed)
        lines = corpus(rng, TRAINED + TESTED)
        results["unseen scenes"].append(hits(lines[:TRAINED], lines[TRAINED:]))
        kept = sorted(rng.sample(range(len(lines)), TRAINED))
        unseen = [each for at, each in enumerate(lines) if at not in kept]
        results["unseen lines"].append(hits([lines[at] for at in kept], unseen))
        print(f"corpus {seed}: {len(paper.frequencies(lines[:TRAINED]))} names in {TRAINED} lines")
    for split, each in results.items():
        cells = (f"{method} {mean(one[method] for one in each):.1%}" for method in each[0])
        print(f"{split:14}", "   ".join(cells))

    examples = read_marked_lines(shipped_corpus())
    began = time.process_time()
    train(examples)
    print(f"training the shipped model: {time.process_time() - began:.1f} s of CPU")
    chooser = Chooser()
    for name, work in (
        ("choosing for a sentence", lambda text: chooser.choose(Line(text))),
        ("its encoder alone", lambda text: encoder.encode(text.split())),
    ):
        began = time.thread_time()
        for each in examples[-200:]:
            work(each.text)
        print(f"{name}: {(time.thread_time() - began) / 200 * 1000:.1f} ms of CPU")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4)
