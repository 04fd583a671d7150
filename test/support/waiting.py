"""For tests of what the robot does later."""

from rapport.core.speech import Utterance


def passes(talk, seconds):
    """Time goes by, and the body does whatever it is given."""
    end = talk.now + seconds
    while talk.now < end:
        talk.wait(min(talk.mind.wake_at or end, end) - talk.now)
        talk.work()
    return talk


def waiting(talk):
    return talk.mind.schedule.table.waiting


def say_in(talk, language, text):
    talk.now += 1
    talk._take_in(Utterance(text, f"u{talk.now}", talk.now, talk.now, language))
    talk.work()
