import pytest

from rapport.core.errors import InputError
from rapport.core.paths import config_path
from rapport.sim.director import Director
from rapport.sim.scenario import ScriptStep, load_scenario

HEAD = """\
scene:
  objects:
    - {id: clip, type: clip, position: [0.8, 0.6, 0.7]}
script:
  - say: hello
"""


def read(tmp_path, text):
    (tmp_path / "story.yaml").write_text(text)
    return load_scenario(tmp_path / "story.yaml")


@pytest.mark.parametrize("path", sorted(config_path("scenarios").glob("*.yaml")), ids=str)
def test_shipped_scenarios_load(path):
    assert load_scenario(path).script


def test_a_style_and_a_move_become_cues(tmp_path):
    steps = "  - {point: clip, style: relaxed}\n  - set: {object: clip, position: [1, 2, 0]}\n"
    _, pointing, move = (step.cue() for step in read(tmp_path, HEAD + steps).script)
    assert pointing.point_style == "relaxed"
    assert (move.set_object, move.set_position) == ("clip", (1, 2, 0))


def test_yes_and_no_are_words(tmp_path):
    script = read(tmp_path, HEAD + "  - say: no\n  - say: Yes\n  - say: 3\n").script
    assert [step.say for step in script] == ["hello", "no", "Yes", "3"]


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("- say: that\n    point: clap", r":7: .*no object 'clap'; did you mean 'clip'"),
        ("- set: {object: cup, states: []}", r":6: .*no object 'cup'"),
        ("- sya: hello", r":6: .*did you mean 'say'"),
        ("- say: hello\n    wait: 1", r":6: .*both 'say' and 'wait'"),
        ("- after: 1", r":6: .*nothing to do"),
        ("- wait: -1", r":6: .*greater than or equal to 0"),
        ("- audio: missing.wav", r":6: .*missing.wav"),
        ("- say: that\n    style: relaxed", r":6: .*give 'point' or 'spot' too"),
        ("- set: {object: clip, states: [hot], position: [1, 1, 1]}", r":6: .*two steps"),
        ("- posture: flying", r":6: .*'dejected'"),
    ],
)
def test_a_bad_step_gets_file_line_and_cause(tmp_path, step, expected):
    with pytest.raises(InputError, match="story.yaml" + expected):
        read(tmp_path, f"{HEAD}  {step}\n")


def begin_times(script, is_quiet, replies=()):
    director, times = Director([ScriptStep(**step) for step in script]), []
    for tenth in range(300):
        now = tenth / 10
        if now in replies:
            director.on_reply(now)
        if director.update(now, is_quiet(now)):
            times.append(now)
    assert director.finished
    return times


def test_a_step_waits_for_quiet():
    times = begin_times([{"say": "a"}, {"say": "b"}], lambda now: not 0.5 <= now < 10)
    assert times == pytest.approx([0.4, 10.4], abs=0.11)


def test_after_counts_from_the_first_reply_and_interrupts():
    script = [{"say": "a"}, {"say": "b", "after": 0.5}]
    times = begin_times(script, lambda now: not 0.5 <= now < 10, replies=(2.0, 2.2))
    assert times == pytest.approx([0.4, 2.5], abs=0.11)


def test_a_wait_delays_the_next_step():
    times = begin_times([{"wait": 20}, {"say": "a"}], lambda now: True)
    assert times[1] - times[0] == pytest.approx(20, abs=0.11)


def test_a_personality_becomes_a_launch_argument(tmp_path):
    (tmp_path / "mine.yaml").write_text("preset: shy")
    for given, text in [
        ("grumpy", "grumpy"),
        ("{Laziness: 0.9, curiosity: 1}", "laziness=0.9,curiosity=1.0"),
        ("mine.yaml", str(tmp_path / "mine.yaml")),
    ]:
        assert read(tmp_path, f"{HEAD}personality: {given}").personality == text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("personality: grumpi", "did you mean 'grumpy'"),
        ("personality: {lazyness: 1}", "did you mean 'laziness'"),
        ("personality: [shy]", "give traits"),
        ("personality: absent.yaml", "absent.yaml"),
        ("robots: [{name: a}, {name: b}, {name: c}]", "2 robots at most"),
        ("robots: [{name: Ada}, {name: ada}]", "taken"),
        ("robots: [{name: clip}]", "taken"),
        ("robots: [{name: self}]", "reserved"),
        ("robots: [{name: R2-D2}]", "one word"),
        ("robots: [{name: ada, position: [2, 0]}]", "of the person"),
        ("robots: [{name: ada, position: 2}]", "give x and y"),
        ("battery: 50", "less than or equal to 1"),
    ],
)
def test_a_bad_robot_gets_file_line_and_cause(tmp_path, line, expected):
    with pytest.raises(InputError, match=f"story.yaml:6: .*{expected}"):
        read(tmp_path, HEAD + line)


def test_robots_take_the_scenarios_defaults_and_free_places(tmp_path):
    robots = "robots: [{name: Ada}, {name: bob, personality: shy, battery: 1, position: [0, 0]}]"
    ada, bob = read(tmp_path, f"{HEAD}personality: lazy\nbattery: 0.5\n{robots}").cast()
    assert (ada.name, ada.personality, ada.battery, ada.position) == (
        "ada",
        "lazy",
        0.5,
        (0, 1.5, 0),
    )
    assert (bob.personality, bob.battery, bob.pose.yaw) == ("shy", 1, 0)
    assert ada.pose.yaw == pytest.approx(-0.598, abs=1e-3)
