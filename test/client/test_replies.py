import queue
import threading

import pytest

from rapport.client.replies import ScriptReplies
from rapport.core.conversation import Prompt
from rapport.core.speech import Utterance


def answering(callback):
    announced, sent = [], queue.SimpleQueue()
    replies = ScriptReplies(announced.append, sent.put)
    replies.use(None)
    replies.use(callback, 30.0)
    assert announced == [30.0]
    return replies, sent


@pytest.mark.parametrize(
    ("callback", "text"),
    [(str.upper, "HI THERE"), (lambda _: None, ""), (lambda _: 1 / 0, ""), (len, "")],
)
def test_every_prompt_gets_one_last_reply(callback, text):
    replies, sent = answering(callback)
    replies.on_prompt(Prompt(0.0, Utterance("  hi  there", "u")))
    reply = sent.get(timeout=60)
    assert (reply.utterance_id, reply.text, reply.last) == ("u", text, True)


def test_newer_words_wait_for_the_callback_and_alone_are_answered():
    begun, may_end = threading.Event(), threading.Event()
    replies, sent = answering(lambda words: begun.set() or (may_end.wait() and words))
    replies.on_prompt(Prompt(0.0, Utterance("one", "1")))
    assert begun.wait(60)
    replies.on_prompt(Prompt(0.0, Utterance("two", "2")))
    may_end.set()
    assert (sent.get(timeout=60).text, sent.empty()) == ("two", True)
