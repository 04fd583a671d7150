"""`rapport mcp`, with the real MCP client and the real simulated robot."""

import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from itertools import count
from unittest import mock

import anyio
import pytest
from support.commands import RAPPORT, run, thorough

from rapport import Robot
from rapport.core.paths import config_path
from rapport.core.speech import Utterance

mcp = pytest.importorskip("mcp", reason="needs the extra `mcp`")

SCENE = """
objects:
  - {id: orange_clip, type: clip, colour: orange, position: [0.9, 0.0, 0.78]}
  - {id: purple_clip, type: clip, colour: purple, position: [-6.0, 0.0, 0.78]}
"""
FAR = "go to the purple clip"
SLOW = thorough("a simulated robot in real time")
_serial = count()


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    (path := tmp_path_factory.mktemp("mcp") / "scene.yaml").write_text(SCENE)
    return path


@pytest.fixture(scope="module")
def robot(scene):
    # Fast DDS reads its profile once, and the other tests of this process need this one.
    profile = {"FASTRTPS_DEFAULT_PROFILES_FILE": str(config_path("local_only.xml"))}
    with (
        mock.patch.dict(os.environ, profile | {"ROS_LOG_DIR": str(scene.parent)}),
        Robot.simulated(scene, personality="neutral") as robot,
    ):
        yield robot


def reaching(robot):
    domain = {"ROS_DOMAIN_ID": str(robot.domain), "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
    return os.environ | domain


def person_says(robot, text):
    robot._node._publish(Utterance(text, f"microphone-{next(_serial)}"))


def watch(robot, name):
    seen = []
    robot.subscribe(seen.append, name)
    return seen


async def until(condition):
    with anyio.fail_after(60):
        while not condition():
            await anyio.sleep(0.05)


@asynccontextmanager
async def agent(env, *arguments):
    """Yields a function that calls a tool, and gives its data or the text of its error."""
    command = mcp.StdioServerParameters(command=RAPPORT, args=["mcp", *arguments], env=dict(env))
    async with mcp.Client(command) as client:

        async def call(name, **given):
            result = await client.call_tool(name, given)
            return result.content[0].text if result.is_error else result.structured_content

        call.tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        yield call


def test_without_the_package_the_error_names_the_fix():
    hidden = "import sys; sys.modules['mcp'] = None; from rapport.cli.main import main; main()"
    result = subprocess.run([sys.executable, "-c", hidden, "mcp"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert "pip install 'mcp>=2,<3'" in result.stderr


def test_a_missing_scene_is_told_on_standard_error_alone():
    result = run("mcp", "--scene", "nowhere.yaml")
    assert (result.returncode, result.stdout) == (1, "") and "nowhere.yaml" in result.stderr


@SLOW
def test_an_agent_uses_a_robot_that_the_server_simulates(scene):
    async def story():
        async with agent(os.environ, "--scene", str(scene)) as call:
            assert " ".join(call.tools) == "look feelings wait say stop order answer"
            things = (await call("look", type="clip"))["things"]
            assert {each["colour"] for each in things} == {"orange", "purple"}
            assert (await call("feelings"))["has_feelings"]
            assert await call("say", text="Hi {wave") == {"finished": True}
            said = [e["text"] for e in (await call("wait", timeout=0))["events"] if "text" in e]
            assert "Hi {wave" in said
            assert "at most 500" in await call("say", text="a" * 501)
            assert "less than or equal to 120" in await call("wait", timeout=1e9)
            assert "knows no 'cup'" in await call("order", text="take this", point=["cup"])
            assert "asked you nothing" in await call("answer", text="yes")
            assert (await call("order", text="look at that clip please"))["status"] == "question"
            done = await call("answer", text="the orange one")
            assert done["did"] == [{"act": "look", "object": "orange_clip"}]

    anyio.run(story)


@SLOW
def test_stop_is_served_while_an_order_waits_and_a_cancel_stops_too(robot):
    async def story():
        said, stopped, results = watch(robot, "said"), watch(robot, "stopped"), []

        async def order():
            results.append(await call("order", text=FAR))

        async with agent(reaching(robot)) as call:
            async with anyio.create_task_group() as group:
                group.start_soon(order)
                await until(lambda: said)
                assert "still being carried out" in await call("order", text="turn left")
                assert await call("stop") == {"confirmed": True}
            assert results[0]["status"] == "stopped"
            said.clear(), stopped.clear()
            async with anyio.create_task_group() as group:
                group.start_soon(order)
                await until(lambda: said)
                group.cancel_scope.cancel()
            await until(lambda: stopped)

    anyio.run(story)


@SLOW
def test_a_persons_stop_and_a_persons_question_are_theirs(robot):
    async def story():
        async with agent(reaching(robot)) as call:
            assert (await call("order", text=FAR, timeout=0))["status"] == "working"
            person_says(robot, "stop")
            events = []
            while not any(each["event"] == "order_ended" for each in events):
                events += (await call("wait"))["events"]
            assert [each["text"] for each in events if each["event"] == "heard"] == ["stop"]
            await call("stop")
            assert "only a person can end that" in await call("order", text=FAR)
            said = watch(robot, "said")
            person_says(robot, "look at the purple clip")
            await until(lambda: any(each.kind == "question" for each in said))  # "shall I go on?"
            assert "only a person" in await call("answer", text="go ahead")
            did = watch(robot, "did")
            person_says(robot, "go ahead")
            await until(lambda: did)
            said.clear()
            person_says(robot, "look at that clip")
            await until(lambda: any(each.kind == "question" for each in said))
            await call("look")
            assert "only they may answer" in await call("order", text="the orange one")
            person_says(robot, "never mind")

    anyio.run(story)
    assert robot.stop()


@SLOW
def test_it_may_answer_in_the_robots_place(robot):
    async def story():
        async with agent(reaching(robot), "--replies", "30") as call:
            assert "nobody waits" in await call("reply", text="Hello")
            assert (await call("order", text="what is your name?", timeout=20))["status"] == "done"
            said, events = watch(robot, "said"), []
            person_says(robot, "what is the capital of Peru?")
            while not any(each["event"] == "reply_wanted" for each in events):
                events += (await call("wait"))["events"]
            await call("reply", text="It is Lima.")
            await until(lambda: said)
            assert [each.text for each in said] == ["It is Lima."]

    anyio.run(story)


@SLOW
@pytest.mark.parametrize("ending", ["end of input", "signal"])
def test_what_it_ordered_is_stopped_when_it_goes_and_the_output_is_all_protocol(robot, ending):
    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    order = {"name": "order", "arguments": {"text": FAR, "timeout": 0}}
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([RAPPORT, "mcp"], env=reaching(robot), text=True, **pipes) as server:

        def send(method, **rest):
            print(json.dumps({"jsonrpc": "2.0", "method": method} | rest), file=server.stdin)
            server.stdin.flush()
            return json.loads(server.stdout.readline())["result"] if "id" in rest else None

        assert send("initialize", id=1, params=hello)["serverInfo"]["name"] == "rapport"
        send("notifications/initialized")
        assert send("tools/call", id=2, params=order)["structuredContent"]["status"] == "working"
        stopped = watch(robot, "stopped")
        server.send_signal(signal.SIGTERM) if ending == "signal" else server.stdin.close()
        assert (server.stdout.read(), server.wait(60)) == ("", 0)
    anyio.run(until, lambda: stopped)
