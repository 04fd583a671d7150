import hashlib
import json
import random
import subprocess
import sys

import numpy as np
import pytest
import safetensors.numpy
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import linear_kernel
from sklearn.naive_bayes import MultinomialNB

from rapport.core.errors import InputError
from rapport.core.speech import Line
from rapport.expression.gestures import cross_validation, paper, storage
from rapport.expression.gestures.bins import bins_file, load_bins
from rapport.expression.gestures.chooser import Chooser
from rapport.expression.gestures.encoder import encode
from rapport.expression.gestures.examples import Example, read_marked_lines
from rapport.expression.gestures.model import character_ngrams
from rapport.expression.gestures.training import train

TOPICS = {
    "G_shrug01": ["doctor", "nurse", "medicine", "hospital"],
    "hg_nod": ["dog", "cat", "horse", "rabbit"],
    "zorp": ["bread", "cheese", "soup", "apple"],
}
FRAMES = ["Tell me about the {}.", "We found a {} today.", "That {} again!"]
LINES = [
    Example(text=frame.format(word), gestures=[name], expression=["Smile2"] * (name == "zorp"))
    for name, words in TOPICS.items()
    for word in words
    for frame in FRAMES
]
MUSEUM = """
{wave}Hello, and welcome to the museum. | happy
{wave}Goodbye, and come again. | happy
This dinosaur was {big}enormous. | surprised
The whale upstairs is {big}huge. | surprised
Its eggs were {small}tiny.
This beetle is very {small}small.
{cheer}Well done, that is right! | happy
{cheer}Great, you got it! | happy
The shop closes at five.
The tour takes an hour.
"""


@pytest.fixture(scope="module")
def model():
    return train(LINES)


@pytest.fixture
def folder(model, tmp_path):
    storage.save(model, tmp_path, bins_file())
    return tmp_path


def best(model, text):
    return model.gestures.names[model.guess(text.split()).gestures.argmax()]


def test_meaning_carries_to_words_that_the_corpus_lacks(model):
    texts = ["A surgeon came.", "A puppy came.", "A sandwich came."]
    assert [best(model, text) for text in texts] == list(TOPICS)


def test_a_corpus_of_names_seen_once_still_gives_them_back():
    texts = ["Open the hatch.", "Who goes there?", "Nice weather."]
    tiny = train([Example(text=text, gestures=[f"g{n}"]) for n, text in enumerate(texts)])
    assert [best(tiny, text) for text in texts] == ["g0", "g1", "g2"]


@pytest.mark.parametrize(
    "lines",
    [
        [("Hello there", [{"name": "wave", "word": 0}])],
        [("Hello there", ["wave"]), ("Hello you", ["wave"])],
        [("Hello there", [{"name": "wave", "word": 0}]), ("It is five", [])],
        [("Hello there", [{"name": "wave", "word": 0}]), ("Yes indeed", ["nod"])],
    ],
    ids=["one line", "one name", "one gesture", "one stroke"],
)
def test_the_least_corpus_is_learnt(lines):
    tiny = train([Example(text=text, gestures=gestures) for text, gestures in lines])
    assert best(tiny, "Hello there") == "wave"
    assert tiny.guess(["Hello", "there"]).gestures.max() >= tiny.gestures.thresholds[0]
    assert np.isfinite(tiny.guess(["\N{SNOWMAN}"]).gestures).all()


def test_a_few_marked_lines_teach_a_gesture_its_word_and_keeping_still(tmp_path):
    (tmp_path / "lines.txt").write_text(MUSEUM)
    storage.save(train(read_marked_lines(tmp_path / "lines.txt")), tmp_path)
    choice = Chooser(tmp_path).choose(Line("That mammoth was gigantic."))
    assert [(each.name, each.word) for each in choice.gestures] == [("big", 3)]
    assert choice.expression == "surprised"
    assert not Chooser(tmp_path).choose(Line("The tour closes at six.")).gestures


def test_a_loaded_model_scores_a_new_line_as_scikit_learn_would(folder):
    model, words = storage.load(folder), ["We", "found", "found", "a", "zebra", "today."]
    line, known = encode(words), [each.text.split() for each in LINES]
    vectorizer = TfidfVectorizer(analyzer=character_ngrams, sublinear_tf=True).fit(known)
    cosines = linear_kernel(vectorizer.transform([words]), vectorizer.transform(known))[0]
    row = model.kernel.row(line)
    assert row == pytest.approx(model.kernel.combined(line, cosines), abs=1e-5)
    truth = np.array([[name in each.names for name in model.gestures.names] for each in LINES])
    gram = [model.kernel.row(encode(each)) for each in known]
    ridge = KernelRidge(kernel="precomputed").fit(gram, truth - truth.mean(axis=0))
    expected = ridge.predict([row])[0] + truth.mean(axis=0)
    assert model.gestures.regressions.scores(line, row)[:, 0] == pytest.approx(expected, abs=1e-4)


def test_a_model_of_version_1_opens_whole_and_is_left_as_it_was(model, tmp_path, monkeypatch):
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path / "cache"))
    numbers = safetensors.numpy.save({"gestures.trust": np.ones(24, np.float32)})
    described = {
        "version": 1,
        "encoder": "Xenova/all-MiniLM-L6-v2",
        "language": "it",
        "sha256": hashlib.sha256(numbers).hexdigest(),
        "gestures": sorted(TOPICS),
        "expressions": ["Smile2", "neutral"],
        "examples": [each.model_dump(exclude_defaults=True) for each in LINES],
    }
    files = {
        "model.json": json.dumps(described).encode(),
        "model.safetensors": numbers,
        "bins.yaml": b"gestures: {cheer: zorp}\nexpressions: {happy: smile?}",
    }
    (old := tmp_path / "old").mkdir()
    for name, content in files.items():
        (old / name).write_bytes(content)
    for _ in ("trained", "from the cache"):
        chooser = Chooser(old)
        assert (chooser.model.examples, chooser.model.language) == (model.examples, "it")
        choice = chooser.choose(Line("That cheese again!"))
        assert ([each.name for each in choice.gestures], choice.expression) == (["cheer"], "happy")
    assert len([*(tmp_path / "cache").rglob("model.json")]) == 1
    assert {file.name: file.read_bytes() for file in old.iterdir()} == files


def test_choosing_does_not_import_scikit_learn(folder):
    script = (
        "import sys, pathlib; from rapport.expression.gestures.chooser import Chooser, Line;"
        "Chooser(pathlib.Path(sys.argv[1])).choose(Line('Hello')); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, folder], text=True).split()
    assert "onnxruntime" in loaded and "sklearn" not in loaded


def test_labels_that_are_noise_are_not_trusted():
    rng = random.Random(0)
    noise = [Example(text=each.text, gestures=[rng.choice("abcdef")]) for each in LINES]
    assert train(noise).guess(["We", "found", "a", "pie", "today."]).gestures.max() < 0.5


def test_a_saved_model_answers_alike_and_plays_through_its_bins(model, folder):
    words = ["The", "nurse", "left."]
    assert storage.load(folder).guess(words).gestures == pytest.approx(model.guess(words).gestures)

    def chosen(text):
        choice = Chooser(folder).choose(Line(text))
        return [each.name for each in choice.gestures], choice.expression

    assert chosen("The nurse left.") == (["shrug"], "neutral")
    assert "zorp" not in chosen("That cheese again!")[0]
    (folder / "bins.yaml").write_text("Gestures: {Cheer: Z*}\nexpressions: {happy: smile?}")
    assert chosen("That cheese again!") == (["cheer"], "happy")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "of version 3"),
        ({"sha256": "0"}, "not the one"),
        ({"gestures": ["one"]}, "damaged"),
        ({"examples": [{"text": "a", "gestures": ["b"]}] * 2}, "damaged"),
    ],
)
def test_a_spoilt_model_is_refused(folder, change, cause):
    file = folder / storage.DESCRIPTION
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(InputError, match=cause):
        storage.load(folder)


def test_the_shipped_model_outlives_a_damaged_or_unwritable_cache(tmp_path, monkeypatch):
    corpus = tmp_path / "corpus.txt"
    corpus.write_text("{wave}Hello.\n{nod}Yes.")
    monkeypatch.setattr(storage, "shipped_corpus", lambda: corpus)
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path))
    storage.shipped.__wrapped__()
    (numbers,) = tmp_path.rglob(storage.NUMBERS)
    numbers.write_bytes(b"cut short")
    assert best(storage.shipped.__wrapped__(), "Hello.") == "wave"
    assert storage.load(numbers.parent).gestures.names == ("nod", "wave")
    monkeypatch.setenv("RAPPORT_CACHE", str(corpus))
    assert best(storage.shipped.__wrapped__(), "Yes.") == "nod"


def test_shipped_bins():
    bins = load_bins(bins_file())
    names = ["big-shrug-2", "hg_HeadShake", "hg_nod_left", "g_pointLeft", "Wave", "posture01"]
    binned = ["shrug", "shake_head", "nod", "point_away", "wave", "posture01"]
    assert [bins.gesture(name) for name in names] == binned


def test_merging_unasked_features_changes_no_probability():
    known = sparse.csr_matrix(np.random.default_rng(0).integers(3, size=(6, 8)))
    asked, labels = sparse.csr_matrix([[1, 0, 2, 0, 0, 0, 0, 0]]), [0, 1, 2, 0, 1, 0]
    plain = MultinomialNB().fit(known, labels).predict_proba(asked)
    assert paper._naive_bayes(known, labels, asked) == pytest.approx(plain)


def test_the_papers_features():
    words, tags, valences = zip(*paper.tokens("Gordon, I love Paris. Hate it!"), strict=True)
    assert words == (paper.PROPER_NAME, "i", "love", paper.PROPER_NAME, "hate", "it")
    assert tags[0] == "NNP" and tags[-1] == "PRP"
    assert valences[4] < valences[1] < valences[2]


def test_the_paper_ignores_none_and_keeps_still_by_threshold():
    still = [Example(text=f"item {n}", gestures=[]) for n in range(30)]
    moving = [Example(text="so very big", gestures=["big", "lean"])] * 10
    big, item = paper.assign(still + moving, ["very big", "item item"], {"": {"1": 1}})[""]
    assert (big[0], big[2]) == ({"big", "lean"}, True)
    assert (item[0], item[2]) == ({"big", "lean"}, False)


def test_subset_scoring_gives_nothing_for_keeping_still():
    a, ab, none = frozenset("a"), frozenset("ab"), frozenset()
    answers = [((a, True), ab), ((ab, True), a), ((a, False), a), ((a, False), none)]
    assert cross_validation.score(answers) == (2 / 4, 2 / 3)


def test_a_scene_stays_in_one_fold():
    lines = [Example(text="a", gestures=[], scene=str(n // 3)) for n in range(36)]
    folds = [left_out for _, left_out in cross_validation.folds_of(lines, 10)]
    assert sorted(at for fold in folds for at in fold) == list(range(36))
    assert sum(len({lines[at].scene for at in fold}) for fold in folds) == 12
