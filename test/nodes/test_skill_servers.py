"""The real driver, on a stand-in for hardware, with real servers for a lab's skills."""

import pytest
from nav2_msgs.action import NavigateToPose
from rapport_ros.action import Perform
from rapport_ros.msg import Outcome as OutcomeMessage
from rapport_ros.msg import Percepts as PerceptsMessage
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_srvs.srv import SetBool, Trigger
from support import driver_lab
from support.commands import thorough

from rapport.core.config import CONFIG_VARIABLE
from rapport.core.errors import InputError
from rapport.core.tasks import Stop
from rapport.core.things import Knowledge, Percepts, Referent, Thing
from rapport.decision.dialogue.responses import load_replies
from rapport.ros.io import channel_clients
from rapport.ros.io.skill_clients import _set_fields
from rapport.ros.runtime.messages import from_message
from rapport.world.memory import Memory

LAB = """
skills:
  water: {verb: water, roles: [object], service: pump, adds: watered, removes: dry}
  light: {verb: illumine, service: light, type: std_srvs/srv/SetBool, goal: {data: true}}
  dance: {verb: dance, action: dance}
  sing: {verb: sing, action: sing}
  linger: {verb: linger, action: dance, timeout: 1}
  fly: {verb: fly, action: fly, type: absent_msgs/action/Fly}
  visit:
    verb: visit
    roles: [object]
    action: visit
    type: nav2_msgs/action/NavigateToPose
    goal: {pose: {header: {frame_id: "{frame}"}, pose: {position: "{object.position}"}}}
"""
PLANT = Thing("fern", "plant", (0.6, 0.0, 0.5), states=("dry",), position_error=0.05, last_seen=1)
FERN = Referent("object", "fern", PLANT.position)


@pytest.fixture(scope="module")
def lab(context, tmp_path_factory):
    load_replies("en")  # before the lab's skills could get into what is cached
    (path := tmp_path_factory.mktemp("lab") / "lab.yaml").write_text(LAB)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(CONFIG_VARIABLE, str(path))
        patch.setattr(channel_clients, "_DISCOVERY", 0.0)
        lab = driver_lab.Lab(context, {})
        yield lab
        lab.close()


def found(lab, skill, there=True):
    lab.until(lambda: lab.node._controllers.clients[f"skill {skill}"]._client.ready == there)


@pytest.fixture
def dance(lab):
    """A server that never ends a goal by itself."""
    goals, ending = [], Future()

    async def execute(goal):
        goals.append(goal)
        await ending
        return Perform.Result()

    server = ActionServer(
        lab.robot, Perform, "dance", execute,
        cancel_callback=lambda _: CancelResponse.ACCEPT, callback_group=ReentrantCallbackGroup(),
    )  # fmt: skip
    found(lab, "dance")
    yield server, goals
    if server in lab.robot.waitables:
        server.destroy()
    found(lab, "dance", there=False)


def test_on_hardware_nothing_is_pretended(lab):
    assert [lab.do(each).status for each in ("dance", "light", "fly")] == ["no_server"] * 3


def test_a_service_changes_the_memory_only_if_it_succeeds(lab):
    answers, told, memory = [False, True], [], Memory()
    memory.perceive(Percepts(1.0, (PLANT,), "camera"))
    lab.node._driver.on_knowledge(Knowledge(things=(PLANT,)))
    lab.robot.create_subscription(PerceptsMessage, "percepts", told.append, 10)
    lab.robot.create_service(Trigger, "pump", lambda *_: Trigger.Response(success=answers.pop(0)))
    found(lab, "water")
    assert lab.do("water", object=FERN).status == "failed" and not told
    assert lab.do("water", object=FERN).status == "done"
    memory.perceive(from_message(lab.until(lambda: told)[0], Percepts))
    assert memory.things["fern"].states == ("watered",)


def test_any_installed_type_is_filled_from_the_entry_and_the_task(lab):
    got = []

    def switch(request, _):
        got.append(request.data)
        return SetBool.Response(success=True)

    def visit(goal):
        got.append((goal.request.pose.header.frame_id, goal.request.pose.pose.position.x))
        goal.succeed()
        return NavigateToPose.Result()

    lab.robot.create_service(SetBool, "light", switch)
    ActionServer(lab.robot, NavigateToPose, "visit", visit)
    for skill in ("light", "visit"):
        found(lab, skill)
        assert lab.do(skill, object=FERN).status == "done"
    assert got == [True, ("odom", pytest.approx(0.6))]


def test_a_stop_cancels_the_action(lab, dance):
    ending, goals = lab.begin("dance"), dance[1]
    lab.until(lambda: goals)
    assert goals[0].request.task.skill == "dance" and lab.node._driver.under_way
    lab.node._on_stop(Stop())
    assert lab.outcome(ending).status == "stopped"
    lab.until(lambda: goals[0].is_cancel_requested)


def test_a_server_that_refuses_to_cancel_is_told_of(lab):
    goals, faults, ending = [], [], Future()

    async def execute(goal):
        goals.append(goal)
        await ending

    ActionServer(lab.robot, Perform, "sing", execute, callback_group=ReentrantCallbackGroup())
    lab.robot.create_subscription(OutcomeMessage, "fault", faults.append, 10)
    found(lab, "sing")
    lab.until(lambda: lab.node.count_subscribers("fault"))
    lab.begin("sing")
    lab.until(lambda: goals)
    lab.node._on_stop(Stop())
    fault = lab.until(lambda: faults)[0]
    assert fault.status == "unstoppable" and "sing refused to cancel" in fault.detail


@thorough("waits for timeouts")
def test_a_server_that_hangs_or_goes_fails_its_task_alone(lab, dance):
    server, goals = dance
    assert lab.do("linger").status == "timed_out"
    lab.until(lambda: goals[0].is_cancel_requested)
    ending = lab.begin("dance")
    lab.until(lambda: goals[1:])
    server.destroy()
    assert lab.outcome(ending).status == "no_server"
    assert lab.do("look", direction="left").status == "done"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pos": {}}, "did you mean 'pose'"),
        ({"pose": "here"}, "is no PoseStamped"),
        ({"pose": {"pose": {"position": {"x": "far"}}}}, "give a number"),
        ({"pose": {"header": {"stamp": {"nanosec": -1}}}}, "within its range"),
    ],
)
def test_a_goal_that_does_not_fit_its_type_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        _set_fields(NavigateToPose.Goal(), fields)
