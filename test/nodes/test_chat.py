"""The real chat node in real time, with a server on loopback."""

import pytest
from support.chat_server import ChatServer, endless
from support.rig import Rig

from rapport.core.conversation import Prompt, Reply
from rapport.core.errors import InputError
from rapport.core.speech import Utterance
from rapport.nodes.chat import ChatNode

pytest.importorskip("openai", reason="needs openai, from the extra `chat`")


class Lab(Rig):
    def __init__(self, context, parameters):
        super().__init__(
            context, ChatNode, {Prompt: "chat/prompt"}, {Reply: "chat/reply"}, parameters
        )


def test_newer_words_end_a_reply_that_is_still_being_written(start):
    answers = {"one": endless(" ", pause=0.01, start="First. "), "two": "Second."}
    with ChatServer(answers.get) as server:
        lab = start(chat_server=server.url, chat_model="m", chat_timeout=100.0)
        replies = lab.got["chat/reply"]
        lab.until(lambda: lab.node.count_subscribers(f"{lab.space}/chat/reply"))
        lab.send(Prompt(0.0, Utterance("one", "1")))
        lab.until(lambda: replies)
        lab.send(Prompt(0.0, Utterance("two", "2")))
        lab.until(lambda: replies[-1].last and server.hung_up.is_set())
    assert [(r.utterance_id, r.text) for r in replies] == [
        ("1", "First."),
        ("2", "Second."),
        ("2", ""),
    ]


def test_an_address_with_a_password_never_becomes_a_parameter(start, monkeypatch):
    announced = []
    monkeypatch.setattr("rclpy.publisher.Publisher.publish", lambda _, m: announced.append(str(m)))
    with pytest.raises(InputError, match="RAPPORT_CHAT_KEY"):
        start(chat_server="http://me:secret@127.0.0.1/v1", chat_model="m")
    assert announced
    assert "secret" not in "".join(announced)
