"""A file of its own, so that the two days of errands can run side by side."""

from support.commands import thorough
from support.errands_day import faults_of_the_day


@thorough("minutes of driving and pictures")
def test_a_day_of_errands_on_tiago():
    assert faults_of_the_day("tiago") == []
