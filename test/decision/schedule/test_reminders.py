"""Reminders, and the file that keeps what waits."""

import json

import pytest
from support.commands import thorough
from support.household import Household
from support.languages import needs_words
from support.waiting import passes, say_in, waiting

from rapport.cli.forget import forget
from rapport.core.feelings import Forget
from rapport.decision.schedule.storage import ScheduleKeeper


def keeper(talk, folder):
    return ScheduleKeeper(folder, talk.mind.schedule.table)


def saved(talk, folder):
    kept = keeper(talk, folder)
    return lambda: kept.close(talk.now) or folder / "schedule.json"


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [("en", "remind me in thirty seconds to take my pills", "to take your pills"),
     ("en", "in thirty seconds, remind me that tea is at five", "tea is at five"),
     ("en", "can you remind me to take the banana in 30 secs, please?", "to take the banana."),
     ("en", "set a timer for thirty seconds", "reminder that you asked for"),
     ("it", "ricordami tra trenta secondi di chiamare Anna", "chiamare Anna"),
     ("es", "recuérdame en treinta segundos que llame a Ana", "llame a Ana"),
     ("fr", "rappelle-moi dans trente secondes d'appeler Anne", '"appeler Anne')],
)  # fmt: skip
def test_a_reminder_is_said_when_due_and_is_never_an_order(talk, language, text, words):
    say_in(talk, needs_words(language), text)
    talk.lines.clear()
    assert passes(talk, 28).said == ""
    assert passes(talk, 4).said.count(words) == 1
    assert (talk.skills, waiting(talk)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "remind me to eat",
        "remind me on May 5th at eight to eat",
        "remind me to eat next week at six",
    ],
)
def test_a_time_that_is_missing_or_unread_is_asked_for(talk, text):
    assert talk.say(text).kinds == ["question"]
    assert "In 5 minutes: remind you to eat" in talk.say("five minutes").said


def test_it_owns_up_to_not_repeating(talk):
    assert "only do that once" in talk.say("remind me every day at eight to eat").said


def test_one_that_may_be_meant_for_another_needs_a_yes(talk):
    assert not waiting(talk.say("Sarah, remind me at eight to eat"))
    assert waiting(talk.say("yes"))


def test_a_stop_does_not_lose_a_reminder(talk):
    talk.say("remind me in ten seconds to eat").stop()
    assert "A reminder is due" in passes(talk, 20).lines[-1].text
    assert "remind you to eat" in talk.say("resume").lines[-1].text


def test_one_that_nobody_was_seen_to_hear_is_said_again(talk):
    passes(talk.say("remind me in two minutes to eat"), 200).lines.clear()
    assert "to eat. That was due at 12:02 pm" in talk.say("hello").said
    assert not waiting(talk)


def test_reminders_are_private_and_can_be_for_another(interpreter):
    home = Household(interpreter)
    home.meet("k", (0.5, 1.5), "Kim")
    home.tell("remind me at six to buy the ring").tell("remind Kim in 20 seconds to take her pills")
    home.tell("what reminders do I have?", "k")
    assert "ring" not in home.said_to("kim")
    assert "Sam asked me to remind you to take your pills" in passes(home, 25).said_to("kim")
    assert len(waiting(home.tell("cancel my reminders", "k"))) == 1


def test_after_a_restart_it_reminds_but_asks_before_it_moves(new_talk, tmp_path):
    close = saved(first := new_talk(), tmp_path)
    first.say("remind me in 20 seconds to eat", "take the banana in 30 seconds")
    close()
    saved(talk := new_talk(), tmp_path)
    talk.now = first.now + 5
    talk.think()
    assert "remind you to eat" in passes(talk, 30).said
    assert (talk.kinds[-1], talk.skills) == ("question", [])
    assert talk.say("yes").did == ["take banana"]


def test_a_signal_from_before_a_restart_needs_a_yes_too(new_talk, tmp_path):
    close = saved(first := new_talk(), tmp_path)
    first.say("when I say go, take the banana")
    close()
    saved(talk := new_talk(), tmp_path)
    assert (talk.say("go").kinds, talk.skills) == (["question"], [])


@pytest.fixture(scope="module")
def content(new_talk, tmp_path_factory):
    close = saved(talk := new_talk(), tmp_path_factory.mktemp("memory"))
    talk.hear("remind me at six to buy the ring", "sam")
    talk.hear("take the banana in ten seconds", "kim")
    return close().read_text()


@pytest.mark.parametrize(
    "spoil",
    [lambda text: text[:80], lambda text: text.replace('"version": 1', '"version": 2'),
     lambda text: text.replace('"kind": "clock"', '"kind": "sundial"'),
     lambda text: text.replace('"seconds": 10.0', '"seconds": NaN')],
)  # fmt: skip
def test_a_bad_file_is_set_aside(talk, tmp_path, content, spoil):
    (tmp_path / "schedule.json").write_text(spoil(content))
    assert "schedule.json.aside-1" in keeper(talk, tmp_path).problem
    assert not waiting(talk)


@thorough("a conversation for each")
@pytest.mark.parametrize(
    "change",
    [{"language": "xx"}, {"orders": {"7": "take"}}, {"text": ""}, {"guard_at": -3}, {"after": 2},
     {"due": None}, {"routine": "gone"}, {"trigger": {"kind": "clock", "day": "never"}}],
)  # fmt: skip
def test_an_entry_that_makes_no_sense_moves_nothing(talk, tmp_path, content, change):
    whole = json.loads(content)
    whole["content"]["entries"][1] |= change
    (tmp_path / "schedule.json").write_text(json.dumps(whole))
    saved(talk, tmp_path)
    talk.think()
    assert passes(talk, 20).say("what is waiting?").skills == []
    assert "answer" in talk.kinds


def test_the_forget_command_reaches_the_file(tmp_path, content):
    (path := tmp_path / "schedule.json").write_text(content)
    forget("Sam", memory=tmp_path)
    assert ("ring" in path.read_text(), "banana" in path.read_text()) == (False, True)
    forget(everything=True, memory=tmp_path, yes=True)
    assert not path.exists()


def test_forget_me_reaches_the_file(talk, tmp_path, content):
    (tmp_path / "schedule.json").write_text(content)
    close = saved(talk, tmp_path)
    talk.hear("forget me", "sam")
    assert "ring" not in close().read_text()
    talk.mind.schedule.table.forget(Forget(everything=True))
    assert not waiting(talk)
