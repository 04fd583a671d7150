"""Answers questions about the past from the record. It names only whom it has seen do a thing."""

from datetime import timedelta
from itertools import groupby

from rapport.core.skills import skill_named
from rapport.core.statements import Clause, Reference
from rapport.core.things import ROBOT, Referent
from rapport.core.wall_clock import clock_time, local_time
from rapport.decision.dialogue.recall.phrasing import Phrasing, joined
from rapport.decision.dialogue.responses import quoted
from rapport.decision.record.entries import SOMEBODY, WITH, Deed, Move, Setback, Sighting
from rapport.decision.record.spots import spot_of

_MOST_DEEDS = 4
_MOST_THINGS = 2


def day_of(day: str, now: float) -> tuple[float, float]:
    """From when to when `today` or `yesterday` runs, on the clock that shows `now`."""
    midnight = local_time(now).replace(hour=0, minute=0, second=0, microsecond=0)
    start = midnight - timedelta(days=1 if day == "yesterday" else 0)
    return clock_time(start, now), clock_time(start + timedelta(days=1), now)


class PastAnswers:
    """For one question."""

    def __init__(self, question: Clause, words: Phrasing) -> None:
        self._question, self._words, self._wording = question, words, words.wording
        self._past = words.record.past

    def answer(self) -> str:
        match self._question.topic:
            case "last_deed":
                return self._last_deed()
            case "deeds":
                return self._deeds()
            case "stop_reason" | "trouble":
                return self._setback()
        reference = self._question.object or Reference()
        found = () if reference.fit == "substitute" else reference.rivals or reference.chosen
        things = [each for each in found if each.kind == "object"] or self._lost(reference)
        if not things:
            return self._words.responses.ignorance(quoted(reference.text))
        if self._question.topic == "last_seen":
            return joined(*map(self._last_seen, things[:_MOST_THINGS]))
        ids = {each.id: each for each in things}
        moves = [each for each in self._past.moves if each.thing in ids]
        return self._of_moves(moves, ids[moves[-1].thing] if moves else things[0])

    def _last_deed(self) -> str:
        deeds, setbacks = self._past.deeds, self._past.setbacks
        last = [each for each in deeds if each.errand == deeds[-1].errand]
        since = [s for s in setbacks if s.cause != "told" and not (last and s.at <= last[-1].at)]
        if not last:
            return joined(self._wording("did_nothing"), *map(self._cause, since[-1:]))
        when = "" if self._words.is_recent(last[-1].at) else self._words.ago(last[-1].at)
        told = self._wording("did_then", "did", words=self._listed(last), when=when)
        return joined(told, *map(self._cause, since[-1:]))

    def _deeds(self) -> str:
        day = self._question.state or "today"
        start, end = day_of(day, self._words.record.now)
        deeds = _outcomes([each for each in self._past.deeds if start <= each.at <= end])
        if not deeds:
            return self._wording("did_nothing_then", when=self._wording(day))
        key = "did_then" if len(deeds) <= _MOST_DEEDS else "did_many"
        slots = {"when": self._wording(day), "count": str(len(deeds))}
        return self._wording(key, words=self._listed(deeds), **slots)

    def _listed(self, deeds: list[Deed]) -> str:
        """The last few. The same deed with one thing after another is told once."""
        runs = [[*run] for _, run in groupby(_outcomes(deeds), _kind_of)][-_MOST_DEEDS:]
        return self._words.listing([*dict.fromkeys(map(self._deed, runs))])

    def _deed(self, run: list[Deed]) -> str:
        """A verb phrase, such as "put the cup and the plate on the table"."""
        words, deed = self._words, run[0]

        def called(id: str) -> str:
            return id and (words.name(id) if id in (*deed.people, ROBOT) else words.label(id))

        labels = [*dict.fromkeys(called(each.object) for each in run)]
        if (more := len(labels) - _MOST_DEEDS) > 0:
            labels[_MOST_DEEDS:] = [self._wording("more_things", count=str(more))]
        thing, target = words.listing(labels), called(deed.target)
        relation = deed.relation if deed.relation in ("on", "in") else "near"
        verb = next(iter(skill_named(deed.act).plain_verbs), deed.act.replace("_", " "))
        slots = {
            "object": thing,
            "target": target,
            "place": words.beside(relation, Referent(id=deed.target, label=target)),
            "act": joined(verb, thing or target),
            "state": deed.state.replace("_", " "),
        }
        asker = "_you" if deed.people == (words.asker,) else ""
        variants = (f"_{deed.state}", asker, "", "_unplaced", "_unnamed")
        keys = (f"deed_{deed.act}{each}" for each in variants if each != "_")
        return self._wording(*keys, "deed", **slots)

    def _setback(self) -> str:
        deeds, setbacks = self._past.deeds, self._past.setbacks
        if thing := self._question.object:  # "why didn't you take the vase"
            ids, noun = {each.id for each in thing.chosen}, thing.noun.word
            about = [s for s in setbacks if s.object in ids or not noun or noun in s.words.lower()]
            return self._cause(about[-1]) if about else self._words.responses.ignorance()
        if self._question.topic == "trouble":
            setbacks = tuple(each for each in setbacks if each.cause != "told") or setbacks
            return self._cause(setbacks[-1]) if setbacks else self._wording("no_trouble")
        if setbacks and not (deeds and deeds[-1].at > setbacks[-1].at):
            return self._cause(setbacks[-1])
        return self._wording("had_finished", "had_no_order", words=self._listed(list(deeds[-1:])))

    def _cause(self, setback: Setback) -> str:
        key, thing = f"setback_{setback.cause}", setback.object
        slots = {"words": setback.words, "object": thing and self._words.label(thing)}
        return self._wording(key, f"{key}_unnamed", when=self._words.ago(setback.at), **slots)

    def _of_moves(self, moves: list[Move], thing: Referent) -> str:
        words, topic = self._words, self._question.topic
        label = words.label(thing.id)
        if topic == "put_place":
            own = [each for each in moves if each.by == ROBOT]
            if not own:
                return joined(self._wording("not_handled", object=label), self._last_seen(thing))
            later = [each for each in moves if each.at > own[-1].at]
            return joined(*map(self._move, (own[-1], *later[-1:])))
        if not moves:
            return joined(self._wording("not_moved", object=label), self._last_seen(thing))
        if topic == "mover":
            return self._move(moves[-1])
        last = moves[-1]
        slots = {"place": words.place(last.before), "when": words.ago(last.since)}
        return self._wording("was_before", "was_elsewhere", object=label, **slots)

    def _move(self, move: Move) -> str:
        words, wording = self._words, self._wording
        if move.by == ROBOT:
            after, before = words.places(move.after, move.before)
        else:
            before, after = words.places(move.before, move.after)
        slots = {
            "object": words.label(move.thing),
            "before": before if move.before != move.after else "",
            "after": after,
            "when": words.ago(move.at),
        }
        if move.by == ROBOT and move.after.relation == WITH:
            holder = move.after.landmark
            key = (
                "i_hold" if holder == ROBOT else "i_gave_you" if holder == words.asker else "i_gave"
            )
            return wording(key, name=words.name(holder), **slots)
        if move.by == ROBOT:
            return wording("i_moved", "i_moved_to", "i_moved_unplaced", **slots)
        if move.by and move.by != SOMEBODY:
            key = "you_moved" if move.by == words.asker else "seen_moving"
            told = wording(key, name=words.name(move.by), **slots)
        else:
            told = wording("stranger_moved" if move.by else "mover_unseen", **slots)
        keys = "moved", "moved_to", "moved_from", "moved_unplaced"
        return joined(told, wording(*keys, since=words.ago(move.since), **slots))

    def _last_seen(self, referent: Referent) -> str:
        words, label = self._words, self._words.label(referent.id)
        things = words.beliefs.things
        if (thing := things.get(referent.id)) is None:
            lost = self._sighting(referent.id)
            at, place = (lost.at, words.place(lost.spot)) if lost else (None, "")
        elif thing.claimed_by:
            return self._wording(
                "hearsay", "unseen", object=label, place=referent.whereabouts, words=label
            )
        elif thing.held_by == ROBOT:
            return self._wording("holding", object=label)
        else:
            spot = spot_of(thing.position, things.values(), thing.id)
            at = words.record.last_seen(thing)
            place = "" if thing.unconfirmed else words.place(spot) or referent.whereabouts
        keys = "thing_seen", "thing_seen_unplaced"
        return self._wording(*keys, object=label, place=place, when=words.ago(at))

    def _sighting(self, id: str) -> Sighting | None:
        return next((each for each in self._past.things if each.id == id), None)

    def _lost(self, reference: Reference) -> list[Referent]:
        """Things of that type that have gone from the memory, the latest first."""
        word, things = reference.noun.word, self._words.beliefs.things
        forms = {word, word.removesuffix("s"), word.removesuffix("es"), f"{word}s"} if word else ()
        lost = (each for each in reversed(self._past.things) if each.id not in things)
        return [Referent(id=e.id) for e in lost if e.name.lower().rpartition(" ")[2] in forms]


def _kind_of(deed: Deed) -> tuple[object, ...]:
    return deed.act, deed.target, deed.relation, deed.state, deed.people, bool(deed.object)


def _outcomes(deeds: list[Deed]) -> list[Deed]:
    """Without the picking up of what it then carried somewhere."""
    carried = {(d.errand, d.object) for d in deeds if "holding" in skill_named(d.act).needs}
    return [d for d in deeds if d.act != "take" or (d.errand, d.object) not in carried]
