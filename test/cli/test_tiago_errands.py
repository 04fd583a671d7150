"""The shipped day of errands, through the real nodes. bench/errands_day.py plays all of it."""

import yaml
from support.commands import thorough
from support.errands_day import DAY, OUTCOMES, play

from rapport.sim.scenario import load_scenario


def test_each_of_the_thirty_errands_has_an_outcome_to_check():
    assert [step.mark for step in load_scenario(DAY).script if step.mark] == list(OUTCOMES)
    assert len(OUTCOMES) == 30


@thorough("minutes of driving and pictures")
def test_tiago_runs_errands_among_three_people_and_guides_one_to_the_kitchen(tmp_path):
    day = yaml.safe_load(DAY.read_text())
    day["scene"] = str(DAY.parent / day["scene"])
    day["script"] = day["script"][: day["script"].index({"mark": "count people"})]
    (path := tmp_path / "morning.yaml").write_text(yaml.safe_dump(day))
    assert play("tiago", path) == {name: [] for name in list(OUTCOMES)[:19]}
