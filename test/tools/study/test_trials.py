"""Marking trials, keeping them, and what is measured of them."""

import csv

import pytest

from rapport.core.bodies import BodyAffect, BodyAffects
from rapport.core.errors import InputError, SetupError
from rapport.core.events import Event
from rapport.core.feelings import AffectState, Mood
from rapport.core.files import validate
from rapport.core.speech import Line, SpokenLine, Utterance
from rapport.core.statements import Clause, Statement
from rapport.tools.study.design import Study
from rapport.tools.study.export import COLUMNS, rows_of, write_csv
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.measures import Log, measure
from rapport.tools.study.records import Attempt
from rapport.tools.study.sitting import prepare
from rapport.tools.study.trials import Trials

FETCH = {"name": "fetch", "goal": [{"act": "take"}, {"act": "go"}], "time_limit": 60, "script": []}
WRITTEN = {
    "name": "s",
    "conditions": {"a": {}, "b": {"gaze": "off"}},
    "trials": [FETCH, {"name": "chat", "script": []}],
}
STUDY = validate(WRITTEN, Study)


@pytest.fixture
def data(tmp_path):
    return DataFolder(tmp_path / "data")


@pytest.fixture
def trials(data):
    return Trials(STUDY, data.enrol(STUDY, "p1", False, None), "a")


def test_a_trial_succeeds_once_its_goal_is_reached_and_the_robot_is_quiet(trials):
    trials.on_event(Event("did", 1.0, act="take"))  # before the trial
    trials.mark("start", "", "", 2.0)
    for stamp, act in ((3.0, "go"), (4.0, "look"), (5.0, "take")):
        assert trials.running.reached_at is None
        trials.on_event(Event("did", stamp, act=act))
    trials.pass_time(100.0, quiet=False)
    trials.pass_time(101.0, quiet=True)
    done = Attempt(trial="fetch", start=2, end=101, status="success", ended_by="goal", reached_at=5)
    assert trials.attempts == [done]
    assert (trials.state.trial, trials.state.number, trials.state.total) == ("chat", 2, 4)


def test_a_deed_after_the_time_limit_is_too_late(trials):
    trials.mark("start", "", "", 0.0)
    for act in ("take", "go"):
        trials.on_event(Event("did", 61.0, act=act))
    assert [(a.status, a.ended_by, a.end) for a in trials.attempts] == [
        ("failure", "time_limit", 60)
    ]


def test_a_verdict_can_be_mended_and_a_trial_skipped_or_repeated(trials):
    for now, kind in enumerate(("start", "failure", "success", "skip")):
        trials.mark(kind, "", "", now)
    trials.mark("start", "fetch", "", 9.0)
    assert [(a.trial, a.status, a.end) for a in trials.attempts] == [
        ("fetch", "success", 1.0),
        ("chat", "skipped", 3.0),
        ("fetch", "interrupted", None),
    ]
    trials.mark("end", "", "", 10.0)
    assert not trials.over
    trials.mark("start", "", "", 11.0)
    assert trials.over


def test_a_mark_that_does_not_fit_changes_nothing(trials):
    for kind, trial, advice in (("success", "", "start it first"), ("start", "fech", "'fetch'")):
        with pytest.raises(InputError, match=advice):
            trials.mark(kind, trial, "", 1.0)
    trials.mark("start", "", "", 1.0)
    for kind, trial in (("start", ""), ("success", "chat")):
        with pytest.raises(InputError, match="end it first"):
            trials.mark(kind, trial, "", 2.0)
    assert trials.attempts == [Attempt(trial="fetch", start=1.0)]


@pytest.mark.parametrize(
    "given", ["../p", "/tmp/p", "..", ".", "a/b", "", "-x", "p\n", "é", "p" * 41]
)
def test_an_id_cannot_leave_the_data_folder(data, given):
    with pytest.raises(InputError, match="no participant's id"):
        data.enrol(STUDY, given, False, None)


def test_a_link_in_the_data_folder_is_not_followed(data, tmp_path):
    DataFolder(tmp_path / "other").enrol(STUDY, "p1", False, None)
    data.path.mkdir()
    (data.path / "p1").symlink_to(tmp_path / "other" / "p1")
    with pytest.raises(InputError, match="is a link"):
        data.existing_home("p1")


def test_nobody_is_overwritten_and_an_erased_slot_is_filled_again(data):
    slots = [data.enrol(STUDY, name, name == "pilot", None).slot for name in ("p1", "pilot", "p2")]
    with pytest.raises(InputError, match="never overwritten"):
        data.enrol(STUDY, "P1", False, None)
    with data.claim("p1"), pytest.raises(SetupError, match="being run now"), data.claim("P1"):
        pass
    data.erase(data.home("p1"))
    assert [*slots, data.enrol(STUDY, "p3", False, None).slot] == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("simulated", "carry_over", "resumed", "next_condition"),
    [
        (False, False, "own", "stated"),
        (False, True, "own", "own"),
        (True, False, "stated", "stated"),
    ],
)
def test_a_sitting_starts_from_the_right_memory(
    data, tmp_path, simulated, carry_over, resumed, next_condition
):
    (tmp_path / "things.json").write_text("stated")
    study = validate(WRITTEN | {"memory": tmp_path, "carry_over": carry_over}, Study)

    def memory(participant, block):
        sitting = prepare(data, study, participant, participant.blocks[block])
        return sitting, data.folder_of(participant, sitting) / "memory" / "things.json"

    sitting, path = memory(first := data.enrol(study, "p1", simulated, None), 0)
    path.write_text("own")
    attempts = (
        Attempt(trial="fetch", start=0, end=1, status="success"),
        Attempt(trial="chat", start=2),
    )
    first = first.with_sitting(sitting.model_copy(update={"attempts": attempts}))
    assert first.trials_left(first.blocks[0]) == (("fetch", "chat") if simulated else ("chat",))
    assert [memory(first, block)[1].read_text() for block in (0, 1)] == [resumed, next_condition]
    assert memory(data.enrol(study, "p2", simulated, None), 0)[1].read_text() == "stated"


def heard(end, id, kind="order", **clause):
    return end, Statement(Utterance("", id, end - 1, end), (Clause(kind, **clause),) * bool(kind))


def test_the_figures_of_a_trial():
    replies = [
        (5.0, "question", "early"),
        (12.5, "not_understood", "u1"),
        (15.0, "question", "u2"),
        (16.2, "report", "u2"),  # of the order before, and so no reply
        (18.0, "refusal", "u3"),
        (20.5, "chat", "wizard-say-2"),
    ]
    log = Log(
        events=[
            *((t, Event("said", kind=kind, utterance_id=id)) for t, kind, id in replies),
            (13.0, Event("wizard", kind="transcript", utterance_id="u1")),
            (19.0, Event("wizard", kind="veto")),
            (19.5, Event("wizard_refused", kind="approve")),
            (31.0, Event("wizard", kind="say")),
        ],
        statements=[
            heard(12.0, "u1", ""),
            heard(13.0, "wizard-transcript-1"),
            heard(14.0, "u2"),
            heard(16.0, "u3", correction=True),
            heard(20.0, "u4", "question"),
            heard(25.0, "u5"),
        ],
        lines=[(t, SpokenLine(t, t + 1, Line("", k, utterance_id=id))) for t, k, id in replies],
        affects=[
            (0.0, AffectState(0.0, True, Mood(0.8))),
            (15.0, AffectState(15.0, True, Mood(-0.4, octant="hostile"))),
            (40.0, AffectState(40.0, True, Mood(1.0))),
        ],
        readings=[
            (t, BodyAffects(t, (BodyAffect("b", p),))) for t, p in ((9, 1), (11, 0), (12, -0.5))
        ],
    )
    attempt = Attempt(
        trial="t", start=10, end=30, status="success", reached_at=28, misunderstandings=(21, 22)
    )
    assert measure(log, attempt) == pytest.approx(
        {"task_time": 18, "duration": 20, "utterances": 5, "participant_questions": 1}
        | {"questions_asked": 1, "misunderstandings": 3, "refusals": 1, "replies": 4}
        | {"reply_time_mean": 1.0, "reply_time_median": 0.75, "reply_time_max": 2.0}
        | {"interventions": 2, "vetoes": 1, "mood_at_end": "hostile"}
        | {"mood_pleasure": -0.1, "mood_arousal": 0, "mood_dominance": 0}
        | {"read_pleasure": -0.25, "read_arousal": None, "read_dominance": None}
    )


def test_the_table_has_every_planned_trial_and_no_formula(data, tmp_path):
    participant = data.enrol(STUDY, "007", False, None)
    attempt = Attempt(trial="fetch", start=0, end=2, status="failure", notes=("=1+1;@A1",))
    sitting = prepare(data, STUDY, participant, participant.blocks[0])
    participant = participant.with_sitting(sitting.model_copy(update={"attempts": (attempt,)}))
    write_csv(tmp_path / "t.csv", COLUMNS, rows_of(data, participant, lambda _: Log()))
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines()))
    assert [row["status"] for row in rows] == ["failure"] + ["not_run"] * 3
    shown = ("participant", "success", "task_time", "mood_pleasure", "notes")
    assert [rows[0][name] for name in shown] == ["007", "0", "2.0", "", "'=1+1;'@A1"]


def test_a_table_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="give another place"):
        write_csv(tmp_path / "file" / "t.csv", COLUMNS, [])
