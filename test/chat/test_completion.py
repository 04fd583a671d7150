"""The real client, against a server on loopback that misbehaves, and against a real one."""

import logging
import os
import socket
import time

import pytest
from support.chat_server import ChatServer, dying, endless, hanging, raw

from rapport.chat.completion import Completions
from rapport.chat.models import KEY_VARIABLE, open_model
from rapport.core.conversation import Exchange, Prompt
from rapport.core.errors import InputError, SetupError
from rapport.core.speech import Utterance
from rapport.tools.doctor.chat import check_model

pytest.importorskip("openai", reason="needs openai, from the extra `chat`")

KEY = "sk-made-up-for-this-test"
PROMPT = Prompt(0.0, Utterance("hello", "u"), "You are Ada.", (Exchange("a", "b"), Exchange("c")))


@pytest.fixture(autouse=True)
def key(monkeypatch, request):
    if "real_server" not in request.node.name:
        monkeypatch.setenv(KEY_VARIABLE, KEY)


def ask(server, model="m", prompt=PROMPT):
    completions, replies = Completions(open_model(server, model), 100.0), []
    completions.begin(prompt, time.monotonic())
    while completions.busy:
        replies += completions.take(time.monotonic(), wait=0.1)
    assert [each.last for each in replies] == [False] * (len(replies) - 1) + [True]
    return [each.text for each in replies[:-1]], replies[-1]


def test_it_sends_the_prompt_and_gives_sentences_and_the_order():
    with ChatServer(lambda _: "Oh dear. Poor you!\nORDER: bring me tea") as server:
        said, last = ask(server.url)
    assert (said, last.order, last.problem) == (["Oh dear.", "Poor you!"], "bring me tea", "")
    ((headers, body),) = server.requests
    assert headers["Authorization"] == f"Bearer {KEY}"
    assert body.keys() == {"model", "messages", "stream", "temperature"}
    assert body["messages"][0]["content"].startswith("You are Ada.")
    assert [each["content"] for each in body["messages"][1:]] == ["a", "b", "hello"]


def test_a_model_that_takes_no_temperature_is_asked_without():
    with ChatServer(lambda _: None) as server:
        server.answer = lambda _: (
            raw(b"{}", 400) if "temperature" in server.requests[-1][1] else "Hi."
        )
        assert ask(server.url)[0] == ["Hi."]


def test_what_is_set_for_another_server_is_not_used(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE)
    with ChatServer(lambda _: "Hi.") as named, ChatServer(lambda _: "No.") as other:
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: ambient")
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        assert ask(named.url)[0] == ["Hi."]
        named.answer = lambda _: raw(b"", 307, Location=f"{other.url}/chat/completions")
        assert "status 307" in ask(named.url)[1].problem
        with pytest.raises(InputError, match="both a server and a model"):
            open_model("", "m")
    assert not other.requests
    assert "ambient" not in str(named.requests[0][0])
    assert os.environ["OPENAI_API_KEY"] == "ambient"


def endless_line(handler):
    handler.begin()
    while True:
        handler.wfile.write(b"x" * 500_000)


_ECHO = b'{"error": {"message": "bad key {key}"}}'
FAULTS = {
    "401": (raw(_ECHO, 401), [], KEY_VARIABLE),
    "429": (raw(_ECHO, 429), [], "quota"),
    "500": (raw(_ECHO, 500), [], "status 500"),
    "error in the stream": (raw(b"data: " + _ECHO + b"\n\n"), [], "reports an error"),
    "a web page": (raw(b"<html>{key}</html>"), [], "no stream"),
    "no JSON": (raw(b"data: {key}\n\n"), [], "no stream"),
    "no text": (raw(b"data: \xff\xfe\n\n"), [], "no stream"),
    "other JSON": (raw(b'data: {"choices": [{"delta": {"content": 7}}]}\n\n'), [], "no stream"),
    "a list": (raw(b"data: [1]\n\n"), [], "no stream"),
    "no reply": (lambda handler: None, [], "cannot be reached"),
    "dying": (dying("It is sunny. And then"), ["It is sunny."], "broke off"),
    "dying in an order": (dying("Yes.\nORDER: bring me the red"), ["Yes."], "broke off"),
    "the key as a reply": (f"Well. It is {KEY}. Yes.", ["Well."], "has the key"),
    "only thoughts": ("<think>Hm.</think>", [], "nothing that can be said"),
    "an endless line": (endless_line, [], "no end"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_told_without_the_key(fault, caplog):
    answer, sentences, problem = FAULTS[fault]
    with caplog.at_level(logging.INFO), ChatServer(lambda _: answer) as server:
        said, last = ask(server.url)
    assert (said, last.order, len(server.requests)) == (sentences, "", 1)
    assert problem in last.problem
    assert KEY not in last.problem + caplog.text


def test_an_absent_server_is_told_also_by_the_doctor():
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        finding = check_model(f"http://127.0.0.1:{unserved.getsockname()[1]}/v1", "m")
    assert (finding.level, finding.text) == ("fail", "the server cannot be reached")
    with ChatServer(lambda _: "Hi.") as server:
        assert "m began to answer" in check_model(server.url, "m").text


@pytest.mark.parametrize("answer", [hanging, endless("x", pause=0.01)], ids=["hangs", "trickles"])
def test_a_slow_server_is_given_up(answer):
    with ChatServer(lambda _: answer) as server:
        completions = Completions(open_model(server.url, "m"), 8.0)
        completions.begin(PROMPT, 0.0)
        assert not completions.take(7.9, wait=0.1)
        (last,) = completions.take(8.0)
        completions.cancel()
    assert last.last
    assert "no sentence in 8 s" in last.problem


def test_it_hangs_up_on_an_endless_reply_and_on_one_that_is_withdrawn():
    with ChatServer(lambda _: endless("And more. ", pause=0.001)) as server:
        assert ask(server.url)[0] == ["And more."] * 4
        assert server.hung_up.wait(60)
    with ChatServer(lambda _: endless(" ", pause=0.01, start="Well. ")) as server:
        completions = Completions(open_model(server.url, "m"), 8.0)
        completions.begin(PROMPT, 0.0)
        assert completions.take(0.0, wait=60)[0].text == "Well."
        completions.cancel()
        assert server.hung_up.wait(60)


@pytest.mark.parametrize(
    "server",
    ["http://me:secret@127.0.0.1/v1", "http://127.0.0.1/v1?key=secret", "secret", "http://[secret"],
)
def test_a_bad_address_is_refused_and_not_repeated(server):
    with pytest.raises(InputError, match="chat server") as refusal:
        open_model(server, "m")
    assert "secret" not in str(refusal.value)


def test_a_missing_client_is_a_clear_error(monkeypatch):
    monkeypatch.setattr("rapport.core.extras.installed", lambda _: False)
    with pytest.raises(SetupError, match="needs openai"):
        open_model("http://127.0.0.1/v1", "m")


def test_a_package_can_offer_a_model(tmp_path, monkeypatch):
    (tmp_path / "parrot.py").write_text(
        "class Parrot:\n"
        "    def __init__(self, name): self.name = name\n"
        "    async def stream(self, messages):\n"
        "        yield f\"{self.name} says {messages[-1]['content']}. \"\n"
        "        raise OSError('secret')\n"
    )
    (info := tmp_path / "parrot-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: parrot\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[rapport.chat_models]\nparrot = parrot:Parrot\n")
    monkeypatch.syspath_prepend(tmp_path)
    said, last = ask("parrot", "Polly")
    assert (said, last.problem.split(";")[0]) == (["Polly says hello."], "OSError")


@pytest.mark.skipif(
    not os.environ.get("RAPPORT_TEST_CHAT_SERVER"),
    reason="needs a real server: set RAPPORT_TEST_CHAT_SERVER and RAPPORT_TEST_CHAT_MODEL",
)
def test_a_real_server_answers():
    server, model = (os.environ[f"RAPPORT_TEST_CHAT_{each}"] for each in ("SERVER", "MODEL"))
    question = Prompt(0.0, Utterance("What is the capital of France?"), "You are a robot.")
    said, last = ask(server, model, question)
    assert said or last.order
    assert not last.problem
    assert "check the model's name" in ask(server, "no-such-model")[1].problem
