import numpy as np
import pytest

from rapport.vision.people.tracker import Appearance, Identities


def person(x, y, shade=0.5):
    return Appearance(np.array([x, y, 1.4]), np.array([1.0, 0, 0]), np.full((3, 3), shade))


@pytest.mark.parametrize("hidden", [0, 3, 6])
def test_people_dressed_alike_are_told_apart_by_their_courses(hidden):
    identities = Identities()
    for step in range(-12, 13):
        seen = [person(2.5, step / 10), person(3.0, -step / 10)][: 1 if abs(step) < hidden else 2]
        assert identities.name(seen, step / 10) == ["body_1", "body_2"][: len(seen)]


def test_people_who_swap_places_unseen_are_told_apart_by_their_clothes():
    identities = Identities()
    identities.name([person(2, 0.5, 0.2), person(2, -0.5, 0.7)], 0.0)
    identities.name([], 0.1)
    assert identities.name([person(2, 0.5, 0.7), person(2, -0.5, 0.2)], 3.0) == ["body_2", "body_1"]


def test_a_change_of_light_keeps_an_id_but_a_stranger_does_not_inherit_one():
    identities = Identities()
    assert identities.name([person(2, 0, 0.2)], 0.0) == identities.name([person(2, 0, 0.7)], 0.1)
    identities.name([], 0.2)
    assert identities.name([person(2, 0, 0.9)], 2.0) == ["body_2"]
