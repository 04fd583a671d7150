import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.posture.mocap.joint_log import parse_joint_log
from rapport.robot.kinematics import JointLimits

JOINTS = {"HeadPitch": JointLimits(-0.7, 0.6, 9.0), "HeadYaw": JointLimits(-2.1, 2.1, 7.0)}
LOG = [(0.0, {"HeadPitch": 0.1, "HeadYaw": -0.5}), (0.5, {"HeadPitch": 0.25, "HeadYaw": -0.5})]


@pytest.mark.parametrize(
    "text",
    [
        "time,HeadPitch,HeadYaw\n0,0.1,-0.5\n0.5,0.25,-0.5\n",
        "Take 3;;\n\nTime (s);head_pitch;HEAD YAW\n0;0,1;-0,5\n;;\n0,5;0,25;-0,5",
        '"HeadYaw", "note", "time", "HeadPitch"\n-.5, "a, b", 1700000000, 1e-1\n,,1700000000.5,.25',
        "time\tHeadPitch\tHeadYaw\tWheel\n0\t0.1\t\N{MINUS SIGN}0.5\t99\n0.5\t0.25\tNaN\t99",
    ],
)
def test_logs_as_they_are_saved(text):
    assert parse_joint_log(text, JOINTS) == LOG


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("time,Elbow\n0,1", "such as HeadPitch"),
        ("time,HeadYaw\n", "no rows"),
        ("time,HeadYaw,headyaw\n0,1,1", "two columns"),
        ("time,HeadYaw\n0,1\n1,left", "line 3: HeadYaw is 'left'"),
        ("time,HeadYaw\n0,45", "line 2: HeadYaw is 45.*degrees.*radians"),
        ("time,HeadPitch\n0,0\n1,-5", "line 3: HeadPitch is -5.*degrees.*radians"),
        ("time,HeadPitch,HeadYaw (deg)\n0,0,1", r"HeadYaw \(deg\)' is in degrees.*radians"),
        ("time,head_yaw_deg\n0,1", "is in degrees"),
        ("time,HeadYaw [°]\n0,1", "is in degrees"),
        ("time,HeadYaw\n0,0,5", "more cells"),
        ("time,HeadYaw\n1,0\n0,0", "line 3: the time goes back"),
        ("time,HeadYaw\n0,0\n40000,0", "in seconds"),
        ("time,HeadYaw\n,0", "time is missing"),
    ],
)
def test_a_bad_log_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_joint_log(text, JOINTS)


@settings(derandomize=True, deadline=None)
@given(st.text('0123456789.,;"-e\n inf', max_size=40))
def test_any_rows_are_read_or_refused(rows):
    try:
        log = parse_joint_log("time,HeadYaw\n" + rows, JOINTS)
    except InputError:
        return
    assert log == sorted(log, key=lambda row: row[0])
    assert all(abs(angles["HeadYaw"]) <= 7 for _, angles in log)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("t," * 50_000, "two columns"), ("t,HeadYaw\n" + "0,0\n" * 10**6, "limit of 1000000 rows")],
    ids=["columns", "rows"],
)
def test_a_huge_log_is_refused_at_once(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_joint_log(text, JOINTS)
