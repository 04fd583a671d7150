from dataclasses import replace

import pytest

from rapport.core.bodies import BodyAffect
from rapport.posture.observer import Empathy

CALM, UNSEEN = BodyAffect("b", 0.05, 0.1, 0.0, 0.9), BodyAffect("b")
SAD, GLAD = BodyAffect("b", -0.6, -0.4, -0.5, 0.9), BodyAffect("b", 0.7, 0.6, 0.3, 0.9)
ANGRY = BodyAffect("b", -0.6, 0.6, 0.5, 0.9)


def incidents(*spells):
    empathy, frames = Empathy(), [a for a, seconds in spells for _ in range(round(seconds * 10))]
    noticed = (empathy.notice("ada", affect, n / 10) for n, affect in enumerate(frames))
    return [(each.kind, each.agent, each.patient) for some in noticed for each in some]


@pytest.mark.parametrize(
    ("affect", "expected"),
    [
        (SAD, [("dejection", "", "ada")]),
        (GLAD, [("elation", "", "ada")]),
        (ANGRY, [("menace", "ada", "self")]),
        (CALM, []),
        (UNSEEN, []),
        (BodyAffect("b", -0.9, -0.9, -0.9, 0.05), []),
    ],
)
def test_a_held_bearing_is_reported_once(affect, expected):
    assert incidents((CALM, 2), (affect, 10)) == expected


def test_a_passing_pose_is_none():
    assert incidents(*[(SAD, 0.5), (CALM, 0.5), (GLAD, 0.5), (UNSEEN, 2)] * 3) == []


def test_two_glimpses_are_not_a_held_bearing():
    empathy = Empathy()
    assert not [each for now in (1.0, 1.1, 4.0, 4.1) for each in empathy.notice("ada", SAD, now)]


def test_a_bearing_that_lasts_is_felt_again():
    assert len(incidents((SAD, 70))) == 3


def test_a_threat_ends_when_calm_is_seen_and_not_when_sight_is_lost():
    assert [each[0] for each in incidents((ANGRY, 2), (UNSEEN, 5), (ANGRY, 2))] == ["menace"]
    assert [each[0] for each in incidents((ANGRY, 2), (CALM, 2))] == ["menace", "menace_over"]


def test_the_less_plain_a_posture_is_the_longer_it_must_last():
    slight = replace(SAD, pleasure=-0.45)
    assert not incidents((SAD, 2.5)) and incidents((SAD, 3.5))
    assert not incidents((slight, 9)) and incidents((slight, 11))


def test_a_walker_may_watch_the_floor_for_a_while():
    empathy = Empathy()
    assert not [each for n in range(80) for each in empathy.notice("ada", SAD, n / 10, True)]


def test_someone_who_is_not_on_guard_is_no_menace():
    empathy = Empathy()
    assert not any(empathy.notice("ada", ANGRY, n / 10, harmless=True) for n in range(200))


def test_arms_that_are_not_seen_to_keep_still_are_no_menace():
    assert not incidents((replace(ANGRY, confidence=0.6), 20))
