"""The shipped day of errands, through the real nodes."""

from support.commands import thorough
from support.errands_day import DAY, OUTCOMES, faults_of_the_day

from rapport.sim.scenario import load_scenario


def test_each_of_the_thirty_errands_has_an_outcome_to_check():
    assert [step.mark for step in load_scenario(DAY).script if step.mark] == list(OUTCOMES)
    assert len(OUTCOMES) == 30


@thorough("minutes of driving and pictures")
def test_a_day_of_errands():
    assert faults_of_the_day("sim") == []
