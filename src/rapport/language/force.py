"""The force of a clause: whether a verb orders, forbids, is only mentioned or is taken back.

A verb gives an order only where nothing leads up to it but politeness, another order, or a remark
that is complete in itself. So a way to report, suppose or ask needs no entry in any list.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Literal

from rapport.language.spans import NEUTRAL, SpanClassifier
from rapport.language.syntax import Parsed
from rapport.language.tokens import END, Token

_Force = Literal["order", "doubtful", "prohibition", "mention"]


def with_force(clauses: Sequence[Parsed], words: SpanClassifier) -> list[Parsed]:
    """The clauses, with each order marked for what it is, or made a statement if it is none."""
    last: Parsed | None = None
    mentioned = -1  # where the last verb stands that was only mentioned
    parts: list[Parsed] = []  # descriptions that turn out to be part of such a sentence
    for clause in clauses:
        if clause.kind == "social" and clause.topic in ("insult", "praise"):
            clause.topic = _aimed(clause, words)
        elif clause.kind == "social" and clause.topic == "help" and not _is_cried(clause, words):
            clause.topic = "remark"
        elif clause.kind == "statement" and clause.topic == "name":
            clause.negated |= any(token.has("not") for token in _lead(clause, 0, words))
        if clause.kind != "order" or clause.act == "stop":
            mentioned = clause.span.start if clause.planned else mentioned
            continue
        sentence = words.around(clause.span.start)
        follows = last if last and last.span.start in sentence else None
        start = follows.span.stop if follows else _after_stops(clauses, clause, sentence)
        force = _force(clause, range(start, clause.span.start), mentioned >= start, words)
        if follows and _is_complement(clause, follows, words):
            force = "mention"
        aside = force == "mention" or _is_said_of_another(clause, sentence, words)
        if aside and clause.asks:  # it is a question all the same, but sends the robot nowhere
            clause.topic = "unsure"
            continue
        if aside:
            _demote(clause, words.at(sentence.stop).word == "?")
            mentioned = clause.span.start
            parts += [c for c in clauses if c.kind == "fragment" and c.span.start in sentence]
            continue
        if force == "doubtful" and clause.topic in ("", "meet"):
            clause.topic = "unsure"
        clause.negated |= force == "prohibition"
        if follows and follows.negated:
            clause.negated |= _is_in_scope(clause, start, sentence, words)
        last = clause
    return [each for each in clauses if each not in parts]


def _is_complement(clause: Parsed, earlier: Parsed, words: SpanClassifier) -> bool:
    """Whether it belongs to a supposition or a plan of the speaker's that stands before it.

    So do the last verbs of "don't imagine you take it" and "I'll find my key and open the door".
    """
    between = words.tokens[earlier.span.start : clause.span.start]
    if any(each.has("comma", "request", "please") for each in between):
        return False
    joined = any(each.has("and") for each in between)
    return earlier.planned or (words.reports(between[:1]) and not joined)


def _after_stops(clauses: Sequence[Parsed], order: Parsed, sentence: range) -> int:
    ends = [each.span.stop for each in clauses if each.act == "stop"]
    return max([sentence.start, *(end for end in ends if end <= order.span.start)])


def _lead(clause: Parsed, start: int, words: SpanClassifier) -> Sequence[Token]:
    """The words just before the verb that may lead in to an order."""
    at, clitics = clause.span.start, words.lexicon.grammar.clitics
    while at > start:
        token = words.at(at - 1)
        own = token.word in clitics or token.value("person") == "self" or words.is_robot(token)
        if token.has("end") or not (own or token.has(*NEUTRAL, "not")):
            break
        at -= 1
    return words.tokens[at : clause.span.start]


def _force(clause: Parsed, span: range, after_mention: bool, words: SpanClassifier) -> _Force:
    lead = _lead(clause, span.start, words)
    before = words.tokens[span.start : span.stop - len(lead)]
    joints = [at for at, token in enumerate(lead) if token.has("comma")]
    near = lead[joints[-1] + 1 :] if joints else lead
    asking = (t for t in lead if t.has("please", "address", "request"))
    asked = any(not token.has("advice", "urging") for token in asking)
    told = bool(near) and near[-1].value("person") == "self" and not words.lexicon.grammar.clitics
    clause.indirect = _is_indirect(clause, near, words)
    if any(token.has("not") for token in near):
        return "prohibition" if not before or joints or _is_about_robot(before, lead) else "mention"
    if clause.wished and any(token.has("urging") for token in near):
        return "mention"  # "do we need tickets?"
    if not before:
        return "doubtful" if told or _is_unlike_an_order(clause, lead, words) else "order"
    separate = bool(joints) or asked or clause.wished
    if not separate and any(t.has("not") for t in before) and _is_about_robot(before, lead):
        return "prohibition"
    if words.reports(before) and not (separate and any(token.has("when") for token in before)):
        return "mention"
    if all(token.has(*NEUTRAL) for token in before[:-1]) and not before[-1].tags:
        # "Tom, take the knife". A name that it does not know may be what they call the robot.
        return "mention" if words.is_acquaintance(before[-1]) else "doubtful"
    if words.is_unfinished(before):
        return "mention"
    if separate:
        doubtful = told or (after_mention and not asked) or _is_unlike_an_order(clause, lead, words)
        return "doubtful" if doubtful else "order"
    if any(words.is_time(at) for at in span):
        told |= len(before) > 1 and before[-2].has("subject")  # "we always take it"
        return "mention" if told else "order"  # "if you take it", but "if it rains close it"
    if not any(token.tags for token in before):
        return "doubtful"  # perhaps only a word that was misheard
    if not (lead or after_mention) and _runs_on(before, words):
        return "order"
    thing = words.is_known(before[-1]) or any(each.has("determiner") for each in before[-2:-1])
    after_thing = len(before) > 2 and thing and not words.is_person(before[-1])
    left_over = not words.at(span.start - 1).has("end") and not words.is_remark(before)
    return "doubtful" if left_over or (after_thing and not lead) else "mention"


def _is_indirect(clause: Parsed, lead: Sequence[Token], words: SpanClassifier) -> bool:
    """A wish, advice, a verb that only resembles a skill, or "let's" said by an ending."""
    if clause.wished or any(token.has("advice") for token in lead):
        return True
    # A dictionary that cannot rank a verb's senses matches many a verb by a rare one.
    far = bool(words.lexicon.dictionary) and any(s.value < 1 for s in clause.verb.scores[:1])
    return far or clause.verb.word.endswith(words.lexicon.grammar.cues.get("together", ()))


def _is_unlike_an_order(clause: Parsed, lead: Sequence[Token], words: SpanClassifier) -> bool:
    """As "taking the knife" and "take the knife?" are."""
    if clause.wished or clause.amount or any(token.has("request") for token in lead):
        return False
    if not words.lexicon.is_command_form(clause.verb.word):
        return True
    sentence = words.around(clause.span.start)
    polite = any(words.at(at).has("request", "please", "social") for at in sentence)
    for_speaker = any(token.value("person") == "speaker" for token in lead)  # "mi porti ...?"
    return words.at(sentence.stop).word == "?" and not (polite or for_speaker)


def _runs_on(before: Sequence[Token], words: SpanClassifier) -> bool:
    """Unpunctuated text may go straight on after a remark: "i am cold close the door"."""
    stative = any(token.has("copula", "exists", "wish", "state", "idiom") for token in before)
    described = all(t.tags or words.is_known(t) or t is before[-1] for t in before)
    ended = not before[-1].tags or before[-1].has("spot", "pronoun", "idiom")
    ended &= before[-1].word not in words.lexicon.grammar.cues.get("modals", ())
    remark = stative and described and ended and not words.is_person(before[-1])
    return remark and not words.punctuated


def _is_about_robot(before: Sequence[Token], lead: Sequence[Token]) -> bool:
    """ "You must not" and "it is not safe to" forbid. "I cannot" and "he does not" do not."""
    tokens = (*before, *lead)
    if any(token.has("question") for token in before[:1]):
        return False
    you = any(token.value("person") == "self" or token.has("advice") for token in tokens)
    return you or not any(token.has("subject") for token in tokens)


def _is_in_scope(clause: Parsed, start: int, sentence: range, words: SpanClassifier) -> bool:
    """ "Don't" reaches over "and", "or" and the commas of a list, but not over "but"."""
    joint = words.tokens[start : clause.span.start]
    if any(token.has("contrast", "please", "request", "correction") for token in joint):
        return False
    listed = any(token.has("or") for token in words.tokens[start : sentence.stop])
    return listed or any(token.has("and") for token in joint)


def _is_said_of_another(clause: Parsed, sentence: range, words: SpanClassifier) -> bool:
    """ "Take the knife, Tom" and "take the knife, she said"."""
    rest = words.tokens[clause.span.start + 1 : sentence.stop]
    unconditional = list(takewhile(lambda token: not token.has("when"), rest))
    tells = words.lexicon.grammar.errands.tell
    for at, (joint, verb) in enumerate(pairwise(unconditional)):
        if joint.has("and") and verb.word in tells:  # "... and tell me" reports nothing
            del unconditional[at:]
            break
    if clause.act and not clause.negated and words.reports(unconditional):
        return True
    said = [END, *(token for token in rest if not token.has("please")), END]
    for before, token, after in zip(said, said[1:], said[2:], strict=False):
        after_thing = words.cursor.in_scene(before) and not words.is_person(before)
        set_off = before.has("comma") and words.is_person(token)
        if after.has("comma", "end") and (set_off or (after_thing and words.is_name(token))):
            return True
    return False


def _demote(clause: Parsed, asked: bool) -> None:
    plain = Parsed("statement", clause.start, clause.end, clause.span, "tell", "other")
    plain.object = clause.object or clause.target
    if asked:
        plain.kind, plain.act = "question", "ask"
    vars(clause).update(vars(plain))


def _aimed(remark: Parsed, words: SpanClassifier) -> str:
    """The topic of an insult or praise, which counts where it is for the robot and not denied."""
    piece = words.around(remark.span.start, "comma", "and")
    before = words.tokens[piece.start : remark.span.start]
    others = [words.at(at) for at in piece if at not in remark.span]
    if any(token.has("not") for token in before):
        return "remark"
    if any(each.value("person") == "self" or each.has("address", "yours") for each in others):
        return remark.topic
    if subject := next((token for token in before if token.has("subject")), None):
        return "self_blame" if remark.topic == "insult" and not subject.has("third") else "remark"
    about_a_thing = any(not token.tags and words.is_known(token) for token in others)
    return "remark" if about_a_thing else remark.topic


def _is_cried(call: Parsed, words: SpanClassifier) -> bool:
    """Whether a call for help stands by itself, unlike "can I help you" and "emergency exit"."""
    piece = words.around(call.span.start, "comma", "and")
    others = (words.at(at) for at in piece if at not in call.span)
    return all(each.has(*NEUTRAL) or each.value("person") in ("other", "anyone") for each in others)


def without_retracted(clauses: Sequence[Parsed], words: SpanClassifier) -> list[Parsed]:
    """ "Never mind" withdraws all orders before it. "No" with a new order withdraws the last."""
    kept: list[Parsed] = []
    for at, clause in enumerate(clauses):
        orders = [c for c in kept if c.asks_to_act]
        if not (orders and clause.kind == "social" and clause.topic in ("no", "never_mind")):
            kept.append(clause)
            continue
        sequel = next((each for each in clauses[at + 1 :] if each.kind != "social"), clause)
        named = sequel.kind == "fragment" and words.is_name(words.at(sequel.span.start))
        if sequel.kind == "fragment" and not named:  # "no, the green one", but not "no, Peter"
            sequel.correction = True
            continue
        withdrawn = orders[-1:] if sequel.kind == "order" and clause.topic == "no" else orders
        kept = [each for each in kept if each not in withdrawn]
        words.settled.update(index for each in withdrawn for index in each.span)
        if sequel.kind == "order":
            sequel.correction = False  # it corrects these words, not an order that is running
        else:
            kept.append(Parsed("social", clause.start, clause.end, clause.span, topic="never_mind"))
    return kept
