"""Replies to what is neither an order nor a question about the room."""

from dataclasses import dataclass, replace

from rapport.core.conversation import SpeakingStyle
from rapport.core.names import is_nameless
from rapport.core.speech import ReplyKind
from rapport.core.statements import LISTED, Clause, Statement, lacks_answer, tells_of_a_thing
from rapport.core.wall_clock import local_time
from rapport.decision.dialogue.feelings import FeelingWords
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.outputs import Outbox
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.beliefs import Interlocutors

_REPEATS_WITHIN = 180.0  # s after the question before
# For each part of the style: the factor of one step, and its limits.
_STEPS = {"volume": (1.4, 0.25, 2.0), "pace": (1.15, 0.6, 1.6)}


def is_talk(statement: Statement) -> bool:
    """Whether words alone would answer it: it is no order, stop, name or call for help."""
    return not any(map(_needs_the_rules, statement.clauses))


def is_unanswered(statement: Statement) -> bool:
    """Whether it is talk, to which the rules have nothing to say."""
    said = [each for each in statement.clauses if each.kind != "social" or each.topic == LISTED]
    return is_talk(statement) and all(map(_is_beyond, said or statement.clauses))


def _needs_the_rules(clause: Clause) -> bool:
    if clause.kind == "condition":
        return True
    if clause.kind == "order":
        return bool(clause.act) or clause.negated
    if clause.kind == "fragment":
        return clause.correction or any(r and r.best for r in (clause.object, clause.target))
    if clause.kind == "statement":
        return clause.topic in ("name", "disclosure") or tells_of_a_thing(clause)
    if clause.topic == LISTED:
        return clause.name in ("forget_me", "repeat", *_STEPS)
    return clause.topic in ("help", "introduction", "never_mind")


def _is_beyond(clause: Clause) -> bool:
    if clause.kind == "question":
        return lacks_answer(clause)
    return clause.kind != "social" or clause.topic == "remark"


@dataclass
class SmallTalk:
    """Answers the character's topics, and what people tell and ask about themselves."""

    _agenda: Agenda
    _people: Interlocutors
    _feelings: FeelingWords
    _responses: ResponseGenerator
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._style, self._styled_by = SpeakingStyle(), ""
        self._heard_at = self._heard_before = -_REPEATS_WITHIN
        self._private = ""  # the last line that told of someone's own affairs
        self._asked_for_name: set[str] = set()

    def on_heard(self, clauses: list[Clause], person: str, now: float) -> None:
        """What a visitor has asked for ends with their visit."""
        self._heard_before, self._heard_at = self._heard_at, now
        leaves = any(each.topic == "farewell" for each in clauses)
        asker = self._people.find(self._styled_by)
        gone = leaves if person == self._styled_by else asker is None
        if gone and is_nameless(asker.id if asker else self._styled_by):
            self._set_style(SpeakingStyle(), "")
        self._asked_for_name &= set() if leaves else {person}

    def on_topic(self, clause: Clause, person: str, now: float) -> None:
        responses, topic = self._responses, clause.name
        kind: ReplyKind = "answer" if clause.kind == "question" else "chat"
        if topic == "repeat":
            self._repeat(person)
        elif topic in _STEPS:
            self._restyle(topic, clause.state, person)
        elif text := responses.answer_to(topic) or self._worked_out(topic, person, now):
            responses.say_text(kind, responses.varied(text))
        elif clause.kind == "question":
            responses.say_text("answer", responses.ignorance())

    def on_disclosures(self, clauses: list[Clause], person: str) -> None:
        wording = self._responses.wording
        kept = [each for each in clauses if each.state != "secret"]
        words = self._responses.listing([each.name for each in kept])
        parts = [wording("disclosed", words=words)] if kept else []
        if len(kept) < len(clauses):
            parts.append(wording("disclosed_secret"))
        elif kept[0].state == "for_now" and person not in self._asked_for_name:
            self._asked_for_name.add(person)
            parts.append(wording("disclosed_unnamed"))
        self._say_privately("chat", " ".join(parts))

    def on_recall(self, clause: Clause) -> None:
        words = self._responses.listing(clause.name.splitlines())
        self._say_privately("answer", self._responses.wording("recalled", "untold", words=words))

    def _say_privately(self, kind: ReplyKind, text: str) -> None:
        self._responses.say_text(kind, text)
        self._private = text

    def _worked_out(self, topic: str, person: str, now: float) -> str:
        wording, word = self._responses.wording, self._responses.word
        match topic:
            case "time" | "date":
                at = local_time(now)
                numbers = {"hour": at.hour, "hour12": at.hour % 12 or 12, "day": at.day}
                return wording(
                    topic,
                    **{name: str(value) for name, value in numbers.items()},
                    minute=f"{at.minute:02}",
                    half="am" if at.hour < 12 else "pm",
                    weekday=word("weekdays").split()[at.weekday()],
                    month=word("months").split()[at.month - 1],
                    year=str(at.year),
                )
            case "likes_me":
                return self._feelings.liking(person)
            case "trusts_me":
                return self._feelings.trust(person)
            case "forget_me":
                return wording("forgotten")
            case "doing":
                order = self._agenda.orders[0].clause.text if self._agenda.orders else ""
                return wording("doing", "doing_nothing", order=quoted(order))
        return ""

    def _repeat(self, person: str) -> None:
        last = self._responses.last_reply
        stale = bool(last and last[0].utterance_id) and (
            abs(self._heard_at - self._heard_before) > _REPEATS_WITHIN
        )
        if (
            not last
            or stale
            or any(e.text == self._private and e.addressee_id != person for e in last)
        ):
            self._responses.say("answer", "nothing_to_repeat")
        else:
            self._responses.say_again()

    def _restyle(self, part: str, way: str, person: str) -> None:
        step, least, most = _STEPS[part]
        if way not in ("up", "down", "normal"):
            self._responses.say("question", f"ask_{part}")
            return
        before: float = getattr(self._style, part)
        wanted = {"up": before * step, "down": before / step, "normal": 1.0}[way]
        after = round(min(max(wanted, least), most), 3)
        self._set_style(replace(self._style, **{part: after}), person)
        limit = "_limit" if after == before and way != "normal" else ""
        text = self._responses.wording(f"{part}_{way}{limit}", "style_normal")
        self._responses.say_text("answer", text, repeatable=False)

    def _set_style(self, style: SpeakingStyle, person: str) -> None:
        if style != self._style:
            self._outbox.request(style)
        self._style, self._styled_by = style, person
