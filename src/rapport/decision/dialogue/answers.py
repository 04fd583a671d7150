"""Answers to questions: from memory, from the scores behind a choice, and from what is felt."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rapport.core.errands import means_person
from rapport.core.room_topics import COMPARISONS, PAST_TOPICS
from rapport.core.skills import skill_table
from rapport.core.statements import Clause, Reference, lacks_answer
from rapport.core.tasks import Abilities
from rapport.core.things import ROBOT, Referent
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.feelings import FeelingWords
from rapport.decision.dialogue.recall.directions import tell_the_way
from rapport.decision.dialogue.recall.past import PastAnswers, day_of
from rapport.decision.dialogue.recall.people import PeopleAnswers
from rapport.decision.dialogue.recall.phrasing import Phrasing, is_plural, joined, preferring
from rapport.decision.dialogue.recall.room import RoomAnswers
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.record.record import Record
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament

_MOST_LISTED = 3
_OF_A_PLACE = ("where", "exists", "room", "way", "last_seen", "whereabouts")
_BESIDE = 1.5  # m


@dataclass
class Answers:
    """Words the answer to a question."""

    _abilities: Abilities
    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator
    _discourse: DiscourseState
    _record: Record

    def __post_init__(self) -> None:
        self.feelings = FeelingWords(self._beliefs, self._temperament, self._responses)

    def answer(self, question: Clause, asker: str) -> str:
        wording, reason = self._responses.wording, self._discourse.reason
        able = self._abilities
        match question.topic:
            case "feeling":
                self._discourse.reason = self.feelings.explain(asker)
                return self.feelings.describe()
            case "why_feeling":
                return self.feelings.explain(asker)
            case "why" if reason == Reference() and len(question.text.split()) > 1:
                return self._responses.ignorance()
            case "why":
                return reason if isinstance(reason, str) else self._explain_choice(reason)
            case "own_name":
                return wording("your_name", "your_name_unknown", name=quoted(question.name))
            case "abilities" if able.drives and able.hands == "grasp":
                return f"{wording('abilities')} {self._responses.added_abilities(able)}".strip()
            case "abilities":
                stays = "able_stay_forbidden" if able.forbidden_to_drive else "able_stay"
                wheels = "able_drive" if able.drives else stays
                own = self._responses.added_abilities(able)
                return f"{wording(wheels)} {wording(f'able_{able.hands}')} {own}".strip()
        reference = question.object or Reference()
        words = Phrasing(question, asker, self._beliefs, self._record, self._responses)
        if told := self._of_people(question, words):
            return told
        if question.topic in PAST_TOPICS:
            return PastAnswers(question, words).answer()
        if lacks_answer(question):
            sought = question.topic in _OF_A_PLACE and reference.noun.word
            unseen = self._responses.ignorance(quoted(reference.text) if sought else "")
            return joined(unseen, RoomAnswers(question, words).caveat() if sought else "")
        if question.topic == "distance" and reference.best:
            return self._describe_distance(reference.best, asker)
        return self._of_the_room(question, words)

    def _of_people(self, question: Clause, words: Phrasing) -> str:
        """Empty for a question that is not about where someone is."""
        people, reference = PeopleAnswers(words), question.object or Reference()
        match question.topic:
            case "who":
                return people.who(question)
            case "everyone":
                return people.everyone()
            case "met":
                return people.met(*day_of(question.state, self._record.now))
        if (
            question.topic == "what"
            and means_person(reference)
            and reference.determiner == "indefinite"
        ):
            return self._responses.ignorance()  # "is anyone listening" is nothing that it can see
        if question.topic not in _OF_A_PLACE:
            return ""
        if reference.best and (reference.best.id == ROBOT or words.is_asker(reference.best)):
            return RoomAnswers(question, words).room()
        if means_person(reference) or (not reference.best and people.knows_of(reference)):
            return people.where(reference, timed=question.topic == "last_seen")
        return ""

    def _of_the_room(self, question: Clause, words: Phrasing) -> str:
        room, reference = RoomAnswers(question, words), question.object or Reference()
        thing, topic = self._beliefs.thing_of(reference), question.topic
        if topic in COMPARISONS:
            return room.comparison()
        if answer := {"count": room.count, "seen": room.contents, "colour": room.colour}.get(topic):
            return answer()
        placed = thing and not (thing.unconfirmed or thing.claimed_by or thing.held_by)
        if topic == "way" and reference.best and thing and placed:
            guide = skill_table().get("guide")
            guides = self._abilities.drives and guide is not None and guide.enabled
            return tell_the_way(reference.best, thing, words, guides)
        told = (room.room() if topic == "room" else "") or self._describe_things(topic, reference)
        return joined(told, room.caveat() if topic in _OF_A_PLACE else "")

    def _describe_distance(self, thing: Referent, asker: str) -> str:
        known, person = self._beliefs.things.get(thing.id), self._beliefs.person(asker)
        if not known or known.claimed_by or known.unconfirmed:
            return self._describe_place(thing)
        pose = self._beliefs.pose
        metres = math.dist(thing.position[:2], person.position[:2] if person else (pose.x, pose.y))
        key = "distance_short" if metres < _BESIDE else "distance"
        label = self._responses.mention(thing)
        return self._responses.wording(key, object=label, count=str(round(metres)))

    def _describe_things(self, topic: str, reference: Reference) -> str:
        responses, wording = self._responses, self._responses.wording
        things = () if reference.fit == "substitute" else reference.rivals or reference.chosen
        listed = things[:_MOST_LISTED]
        if topic == "holding" and (unfelt := self._beliefs.maybe_holding):
            return wording("holding_unsure", "holding_unsure_unnamed", object=unfelt.label)
        if topic == "holding":
            return wording("holding", "holding_nothing", object=things[0].label if things else "")
        if not things:
            return responses.ignorance()
        if topic == "what":
            choices = f" {responses.word('or')} ".join(map(responses.mention, listed))
            return wording("what_it_is", "no_answer", object=choices)
        if topic == "state":
            return " ".join(describe_states(thing, self._beliefs, responses) for thing in listed)
        return " ".join(map(self._describe_place, listed))

    def _describe_place(self, referent: Referent) -> str:
        thing = self._beliefs.things.get(referent.id)
        keys: Sequence[str] = (
            ("hearsay",) if thing and thing.claimed_by else ("whereabouts", "seen")
        )
        if thing and is_plural(thing, referent.label) and keys[0] == "whereabouts":
            keys = preferring(("whereabouts_plural", *keys), "whereabouts", self._responses)
        if self._beliefs.is_unconfirmed(referent):
            keys = ("place_unsure",)
        label = self._responses.mention(referent)
        return self._responses.wording(*keys, "no_answer", object=label, place=referent.whereabouts)

    def _explain_choice(self, choice: Reference) -> str:
        """Names the axes on which the chosen thing beat the runner-up."""
        responses, best = self._responses, choice.best or Referent()
        slots = {"object": responses.mention(best), "words": quoted(choice.text)}
        winner = next((c for c in choice.candidates if c.referent.id == best.id), None)
        runner_up = next((c for c in choice.candidates if c is not winner), None)
        if winner and runner_up:
            other = {axis.name: axis.value for axis in runner_up.axes}
            leads = {a.name: a.weight * (a.value - other.get(a.name, a.value)) for a in winner.axes}
            most = max(leads.values(), default=0.0)
            keys = [f"axis_{name}" for name, lead in leads.items() if lead > 0 and lead >= most / 3]
            words = [responses.word(key) for key in keys if responses.knows(key)]
            slots["reasons"] = responses.listing(words)
        return responses.wording("why", "why_only", "why_nothing", **slots)


def describe_states(referent: Referent, beliefs: Beliefs, responses: ResponseGenerator) -> str:
    thing = beliefs.things.get(referent.id)
    states = responses.listing([responses.word(state) for state in thing.states] if thing else [])
    label = responses.mention(referent)
    return responses.wording("states", "no_states", "done", object=label, states=states)
