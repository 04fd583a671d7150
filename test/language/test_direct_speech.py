import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errands import Message
from rapport.language.direct_speech import direct_speech


@pytest.mark.parametrize(
    ("kind", "words", "direct"),
    [
        ("question", "if she wants tea", "do you want tea"),
        ("question", "whether he has seen my keys", "have you seen my keys"),
        ("question", "if he has a pen", "do you have a pen"),
        ("question", "if she's coming", "are you coming"),
        ("question", "if she's finished her work", "have you finished your work"),
        ("question", "what time he usually goes", "what time do you usually go"),
        ("question", "where she studies", "where do you study"),
        ("question", "how many she can carry", "how many can you carry"),
        ("question", "if she still watches him", "do you still watch him"),
        ("question", "if he took my mug", "you took my mug"),
        ("question", "what we are having", "what are we having"),
        ("question", "if the door is open", "is the door open"),
        ("question", "her name", "your name"),
        ("question", "if Anna said that she is late", "if Anna said that she is late"),
        ("question", "do you want tea?", "do you want tea"),
        ("request", "to call me", "please call me"),
        ("request", "not to wait", "please don't wait"),
        ("statement", "she called", "she called"),
    ],
)
def test_words_are_put_as_their_sender_would_say_them(kind, words, direct):
    assert direct_speech(Message(words, kind), "en") == direct


@given(st.text(max_size=80), st.sampled_from(["question", "request"]))
def test_the_end_of_a_message_is_kept(words, kind):
    text = f"if she likes {words} tea"
    assert direct_speech(Message(text, kind), "en").endswith(" tea")
    assert direct_speech(Message(text, kind), "it") == text
