"""Which emotions each incident brings, and about whom."""

import math

import pytest

from rapport.affect.engine import Affect
from rapport.affect.rules import EMOTIONS
from rapport.core.errors import InputError
from rapport.core.feelings import Incident
from rapport.core.paths import config_path

LIVE = Incident("state", "ada", object="wire", states=("live",))
SHOCK = Incident("harm", object="wire")
HOPE = Incident("prospect", goal="fetch", likelihood=0.7)
FEAR = Incident("threat", goal="fetch", object="wire", likelihood=0.7)
SUCCESS = Incident("success", "self", goal="fetch")
RIVAL = Incident("insult", "bo")
BO_SUCCEEDS = Incident("success", "bo", "bo", goal="fetch")
OWN_SUCCESS = "joy:self pride:self gratification:self"

STORIES = [
    ([LIVE], ""),
    ([SHOCK], "distress:wire"),
    ([LIVE, SHOCK], "distress:wire reproach:ada anger:ada"),
    ([LIVE, Incident("harm", "bo", object="wire")], "distress:wire reproach:bo anger:bo"),
    ([Incident("harm", "self")], "distress:self shame:self remorse:self"),
    ([Incident("harm", patient="bo")], "pity:bo"),
    ([Incident("harm", "ada", "bo")], "pity:bo reproach:ada"),
    ([Incident("harm", "self", "bo")], "pity:bo shame:self remorse:self"),
    ([RIVAL, Incident("harm", patient="bo")], "gloating:bo"),
    ([HOPE, BO_SUCCEEDS], "happy_for:bo admiration:bo"),
    ([RIVAL, BO_SUCCEEDS], "resentment:bo admiration:bo"),
    ([Incident("praise", "ada")], "joy:ada admiration:ada gratitude:ada"),
    ([Incident(" Touch")], "joy:self"),
    ([Incident("politeness", "ada")], ""),
    ([RIVAL], "distress:bo reproach:bo anger:bo"),
    ([Incident("claim_true", "ada", object="key")], "joy:key"),
    ([Incident("claim_false", "ada")], "distress:ada reproach:ada anger:ada"),
    ([HOPE], "hope:self"),
    ([FEAR], "fear:wire"),
    ([SUCCESS], OWN_SUCCESS),
    ([HOPE, SUCCESS], f"{OWN_SUCCESS} satisfaction:self"),
    ([HOPE, SUCCESS, SUCCESS], OWN_SUCCESS),
    ([FEAR, SUCCESS], f"{OWN_SUCCESS} relief:wire"),
    ([HOPE, Incident("success", "self", goal="other")], OWN_SUCCESS),
    ([HOPE, Incident("failure", goal="fetch")], "distress:self disappointment:self"),
    ([Incident("failure", "self")], "distress:self shame:self remorse:self"),
    ([FEAR, SHOCK], "distress:wire fears_confirmed:wire"),
    ([FEAR, Incident("harm", goal="fetch")], "distress:self fears_confirmed:wire"),
    ([FEAR, Incident("harm", object="wire", goal="x")], "distress:wire fears_confirmed:wire"),
    ([FEAR, Incident("harm", object="pin")], "distress:pin"),
    ([HOPE, FEAR, Incident("abandoned", goal="fetch")], ""),
    ([Incident("sight", object="wire")], ""),
    ([LIVE, SHOCK, Incident("sight", object="rail", states=("live",))], "hate:rail"),
    ([Incident("progress", object="fin"), Incident("sight", object="fin")], "love:fin"),
    ([Incident("setback", object="fin")], "distress:fin"),
    ([Incident("fulfilled", goal="launch")], "joy:self"),
    ([Incident("need", goal="rest")], "distress:self"),
    ([Incident("need_met", goal="rest")], "joy:self"),
    ([Incident("insult", "bo", magnitude=-3)], ""),
]


@pytest.mark.parametrize(("incidents", "expected"), STORIES)
def test_the_last_incident_brings_these_emotions(incidents, expected):
    affect = Affect()
    felt = [affect.feel(incident, now) for now, incident in enumerate(incidents)][-1]
    assert [f"{emotion.name}:{emotion.about}" for emotion in felt] == expected.split()


def test_the_stories_cover_all_22_emotions():
    named = {word.split(":")[0] for _, expected in STORIES for word in expected.split()}
    assert named == set(EMOTIONS)
    assert len(named) == 22


@pytest.mark.parametrize("outcome", ["success", "failure", "abandoned"])
def test_hope_and_fear_end_with_their_outcome(outcome):
    affect = Affect()
    for incident in (HOPE, FEAR, Incident("prospect", goal="other")):
        affect.feel(incident, 0)
    affect.feel(Incident(outcome, goal="fetch"), 1)
    left = [(e.name, e.cause.goal) for e in affect.state(1).emotions if e.name in ("hope", "fear")]
    assert left == [("hope", "other")]


def test_a_hope_that_has_faded_is_still_satisfied():
    affect = Affect()
    affect.feel(HOPE, 0)
    assert not affect.state(300).emotions
    assert affect.feel(SUCCESS, 300)[-1].name == "satisfaction"


def test_a_new_estimate_replaces_the_old_one():
    affect = Affect()
    (great,) = affect.feel(FEAR, 0)
    (slight,) = affect.feel(Incident("threat", goal="fetch", likelihood=0.07), 0)
    assert slight.intensity == pytest.approx(great.intensity / 10)
    assert affect.state(0).emotions == (slight,)


def test_an_emotion_halves_in_its_half_life_and_knows_its_cause():
    affect = Affect()
    affect.feel(LIVE, 0)
    anger = affect.feel(SHOCK, 5)[-1]
    assert anger.cause == Incident("harm", "ada", object="wire", states=("live",), stamp=5)
    later = affect.state(5 + anger.half_life).emotions[0]
    assert (later.name, later.intensity) == ("anger", pytest.approx(anger.intensity / 2))


def test_mood_colours_an_appraisal():
    def strength(personality, kind):
        return Affect(personality).feel(Incident(kind, "ada"), 0)[0].intensity

    assert strength("grumpy", "insult") > strength("friendly", "insult")
    assert 0 < strength("grumpy", "praise") < strength("friendly", "praise")


@pytest.mark.parametrize(
    ("incident", "message"),
    [
        (Incident("insullt"), "did you mean 'insult'"),
        (Incident(""), "use one of"),
        (Incident("harm", magnitude=math.nan), "magnitude"),
        (Incident("threat", likelihood=math.inf), "likelihood"),
        (Incident("harm", object="x" * 201), "too long"),
        (Incident("harm", states=tuple(map(str, range(65)))), "at most 64"),
    ],
)
def test_a_bad_incident_is_refused_and_changes_nothing(incident, message):
    affect = Affect()
    with pytest.raises(InputError, match=message):
        affect.feel(incident, 0)
    assert affect.state(0) == Affect().state(0)


def test_a_users_rules_add_to_the_shipped_ones(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text("version: 1\nkinds:\n  Gift: {desirability: 0.7, praiseworthiness: 0.5}\n")
    affect = Affect(appraisal=path)
    assert affect.feel(Incident("gift", "ada"), 0)[-1].name == "gratitude"
    assert "harm" in affect.kinds
    assert "gift" not in Affect().kinds


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{desireability: 1}", "did you mean 'desirability'"),
        ("{liking: 7}", "less than or equal to 1"),
        ("{prospective: true}", "give a desirability"),
    ],
)
def test_a_mistake_in_a_rule_is_placed(tmp_path, rule, message):
    path = tmp_path / "rules.yaml"
    path.write_text(f"version: 1\nkinds:\n  gift: {rule}\n")
    with pytest.raises(InputError, match=f"rules.yaml:3: .*{message}"):
        Affect(appraisal=path)


def test_a_users_emotion_table_is_used_and_must_be_whole(tmp_path):
    path, shipped = tmp_path / "emotions.yaml", config_path("emotions.yaml").read_text()
    path.write_text(shipped.replace("half_life: 15", "half_life: 99"))
    assert Affect(emotions=path).feel(RIVAL, 0)[-1].half_life == 99
    path.write_text(shipped.replace("  anger:", "#"))
    with pytest.raises(InputError, match="missing ones: anger"):
        Affect(emotions=path)
