"""Study files, and the order that they give to participants."""

from collections import Counter
from itertools import pairwise

import pytest

from rapport.core.errors import InputError
from rapport.core.files import validate
from rapport.tools.study.design import Study, load_study, study_path
from rapport.tools.study.order import balanced_latin_square, blocks_of, seed_of
from rapport.tools.study.sitting import digest_of
from rapport.tools.study.videos import takes_of


def study(conditions="abc", trials="xy", **more):
    written = {"conditions": dict.fromkeys(conditions), "trials": [{"name": t} for t in trials]}
    return validate({"name": "s"} | written | more, Study)


@pytest.mark.parametrize("size", range(1, 10))
def test_each_item_has_each_place_and_each_predecessor_equally_often(size):
    rows = balanced_latin_square(size)
    times = len(rows) // size
    assert times == (2 if size % 2 and size > 1 else 1)
    assert all(sorted(row) == list(range(size)) for row in rows)
    places = Counter(place for row in rows for place in enumerate(row))
    pairs = Counter(pair for row in rows for pair in pairwise(row))
    assert list(places.values()) == [times] * size**2
    assert list(pairs.values()) == [times] * (size * (size - 1))


def test_the_order_of_trials_is_crossed_with_that_of_conditions():
    design = study("ab", trial_order="balanced")
    blocks = [
        (n, b.condition, b.trials) for s in range(4) for n, b in enumerate(blocks_of(design, s))
    ]
    assert len(set(blocks)) == len(blocks) == 8


def test_between_subjects_the_groups_stay_even_in_an_order_that_the_seed_gives():
    def groups(seed):
        design = study(design="between", seed=seed)
        return [block.condition for slot in range(12) for block in blocks_of(design, slot)]

    assert all(sorted(groups(1)[at : at + 3]) == ["a", "b", "c"] for at in (0, 3, 6, 9))
    assert groups(1) == groups(1) != groups(2)
    assert len({seed_of(study(seed=seed), slot) for seed in (1, 2) for slot in (0, 1)}) == 4


def test_the_shipped_study_switches_affect_off_and_nothing_else():
    on, off = load_study(study_path("affect")).conditions.values()
    assert (on.traits.enabled, off.traits.enabled, off.gesture, off.gaze) == (
        True,
        False,
        True,
        True,
    )


def test_only_a_change_that_bears_on_the_robot_or_the_trials_changes_the_digest():
    reworded = study(lines=["Hello"], trials=(), **{"videos": {"lines": ["Hi"]}})
    assert digest_of(reworded) == digest_of(study(trials=(), videos={"lines": ["Ho"]}))
    others = (study(), study("acb"), study(seed=1), study(trials="yx"), study(robot="pepper"))
    assert len(set(map(digest_of, others))) == len(others)


def test_each_condition_gets_each_letter_of_the_videos_equally_often():
    takes = takes_of(study(videos={"lines": ["Hello"] * 12}))
    assert list(Counter((take.file[-5], take.condition) for take in takes).values()) == [4] * 9
    assert len({(take.line, take.condition) for take in takes}) == 36


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("conditions: {a: {gestures: off}}", "2: conditions.a: .*did you mean 'gesture'"),
        ("conditions: [a, b]", "2: conditions: give each condition as"),
        ("conditions: {=SUM(A1): }", "is no name"),
        ("conditions: {a: {personality: lasy}}", "did you mean 'lazy'"),
        ("trials: [{name: t}, {name: t}]", "used twice"),
        ("trials: [{name: t, goal: {act: tak}}]", "did you mean 'take'"),
        ("trials: [{name: t, goal: {act: take, object: cup}}]", "no object 'cup'"),
        ("trials: [{name: t, script: [{point: cup}]}]", "no object 'cup'"),
        ("memory: nowhere", "holds no memory"),
        ("robot: peper", "did you mean 'pepper'"),
        ("launch: {memory: default}", "sets 'memory' itself"),
        ("lines: ['Hello {wave']", "no partner"),
        ("version: 2", "version"),
    ],
)
def test_a_slip_in_the_file_is_named(tmp_path, text, advice):
    needed = {"conditions": "conditions: {a: }", "trials": "trials: [{name: t}]"}
    needed.pop(text.partition(":")[0], None)
    (path := tmp_path / "study.yaml").write_text("\n".join(["name: s", text, *needed.values()]))
    with pytest.raises(InputError, match=advice):
        load_study(path)
