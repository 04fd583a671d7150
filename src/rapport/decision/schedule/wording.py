"""How the robot speaks of what waits."""

import re
from dataclasses import dataclass, replace

from rapport.core.speech import ReplyKind
from rapport.core.wall_clock import local_time
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.schedule.entries import Entry
from rapport.language.time_words import Sentence, time_words

_LOST = "..."  # for words that an edited file lacks: no reply has an empty slot
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


def reflected(text: str, language: str, own: bool = True) -> str:
    """In the listener's terms: "my pills" are "your pills". `own` is that they said it."""
    words = time_words(language)
    table, text = words.own_words if own else words.sent_words, " ".join(text.split())
    if not table:
        return text
    listed = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
    pattern = rf"(?<![\w'])(?!her\W*$)(?:{listed})(?![\w'])"
    plain = text.replace("\u2019", "'")
    return re.sub(pattern, lambda m: table.get(m[0].lower(), m[0]), plain, flags=re.IGNORECASE)


def _lower(words: str) -> str:
    return words[:1].lower() + words[1:]


@dataclass
class ScheduleWording:
    """Words entries, in the language of whoever is addressed."""

    responses: ResponseGenerator

    def tell(self, entry: Entry, kind: ReplyKind, *keys: str, to: str = "", **slots: str) -> None:
        """Of its own accord, and in the entry's language."""
        before = self.responses.addressed
        self.address(entry, to)
        self.responses.say(kind, *keys, **slots)
        self.responses.addressed = before

    def reply(self, entry: Entry, kind: ReplyKind, *keys: str, **slots: str) -> None:
        """As an answer to the words that gave the entry."""
        self.responses.address(entry.utterance)
        self.responses.say(kind, *keys, **slots)

    def address(self, entry: Entry, to: str = "") -> None:
        self.responses.addressed = replace(entry.utterance, id="", speaker_id=to or entry.speaker)

    def what(self, entry: Entry) -> str:
        if reminder := entry.reminder:
            words = self._linked(entry, reflected(reminder.text, entry.language))
            keys = "what_reminder_for", "what_reminder", "what_reminder_bare"
            return self.responses.wording(*keys, name=quoted(reminder.name), words=words)
        return quoted(reflected(entry.what, entry.language)) or _LOST * bool(entry.orders)

    def describe(self, entry: Entry, now: float) -> str:
        """ "in 10 minutes: bring you the cup"."""
        when = " ".join(filter(None, (self._when(entry, now), self._own(entry, entry.guard_words))))
        if when and entry.orders and entry.trigger.mode in ("wait", "until"):
            return _lower(self.responses.wording("what_then", when=when, words=self.what(entry)))
        return ": ".join(filter(None, (when, self.what(entry))))

    def remind(self, entry: Entry, to: str, late: bool, now: float) -> None:
        assert entry.reminder is not None
        before, reminder = self.responses.addressed, entry.reminder
        self.address(entry, to)
        words = self._linked(entry, reflected(reminder.text, entry.language, not reminder.name))
        sender = quoted(entry.speaker_name) or self.responses.word("someone")
        keys = ("reminder_sent", "reminder_sent_bare") if reminder.name else ()
        text = self.responses.wording(*keys, "reminder", "reminder_bare", words=words, name=sender)
        if late and entry.due is not None:
            text += " " + self.responses.wording("reminder_late", when=self._clock(entry.due, now))
        self.responses.say_text("report", text)
        self.responses.addressed = before

    def fact(self, entry: Entry) -> tuple[str, bool]:
        """The guard's words without their "if", and whether that was an "unless"."""
        said = Sentence(entry.guard_words, entry.language)
        unless = said.past("unless", 0)
        words = said.between(unless or said.past("if", 0), len(said))
        return self._own(entry, words, leads=False) or _LOST, bool(unless)

    def _own(self, entry: Entry, words: str, leads: bool = True) -> str:
        return quoted(reflected(_lower(words) if leads else words, entry.language))

    def _linked(self, entry: Entry, text: str) -> str:
        link = f"link_{entry.reminder.link if entry.reminder else ''}"
        lead = self.responses.word(link) if self.responses.knows(link) else ""
        return text and f"{lead} {text}".strip()

    def _when(self, entry: Entry, now: float) -> str:
        trigger, wording = entry.trigger, self.responses.wording
        if entry.due is not None and trigger.mode == "when":
            if trigger.kind == "clock" or entry.due <= now:
                return self._clock(entry.due, now)
            return wording("time_in", words=self._duration(entry.due - now))
        if entry.due is not None and trigger.kind == "clock":
            return f"{self._own(entry, entry.trigger_words)} ({self._clock(entry.due, now)})"
        return "" if trigger.mode == "last" else self._own(entry, entry.trigger_words)

    def _duration(self, seconds: float) -> str:
        left = round(seconds) if seconds < 150 else 60 * round(seconds / 60)
        parts = []
        for unit, length in _UNITS:
            count, left = divmod(left, length)
            if count:
                key = f"time_{unit}_one" if count == 1 else f"time_{unit}"
                parts.append(self.responses.wording(key, count=str(count)))
        return self.responses.listing(parts[:2]) or self.responses.wording("time_seconds_one")

    def _clock(self, due: float, now: float) -> str:
        at, word = local_time(due + 0.5), self.responses.word
        ahead = (at.date() - local_time(now).date()).days
        day = {0: "", 1: word("tomorrow")}.get(ahead, word("weekdays").split()[at.weekday()])
        return self.responses.wording(
            "time_on_day",
            "time_at",
            day=day,
            hour=str(at.hour),
            hour12=str(at.hour % 12 or 12),
            minute=f"{at.minute:02}",
            half="am" if at.hour < 12 else "pm",
        )
