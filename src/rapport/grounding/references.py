"""From a phrase's scores to a choice: sure, ambiguous, a substitute, or nothing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

import numpy as np

from rapport.core.errands import NAME, SOMEONE, means_person
from rapport.core.statements import Candidate, Context, Fit, Location, Meaning, Reference
from rapport.core.things import ROBOT, SPEAKER, UNCONFIRMED, Referent
from rapport.grounding.colours import UNKNOWN
from rapport.grounding.kinds import SURE
from rapport.grounding.ownership import ANOTHERS
from rapport.grounding.people import as_anybody, is_there
from rapport.grounding.person_labels import PersonLabeller
from rapport.grounding.pointing import spot_of
from rapport.grounding.scores import Scored
from rapport.grounding.scoring import Scorer
from rapport.language.concepts import Preference
from rapport.language.syntax import Phrase
from rapport.world.pointings import TentativePointing
from rapport.world.table import Floats, Rows, plain

_MAX_CHOSEN = 50
_MAX_RIVALS = 20
_UNLIKELY = 0.3  # for a thing that the act or the conversation speaks against
_HOLDS = 0.55  # from here a relation is true, not just the best there is
_TIE_BREAKERS = ("closeness", "confidence", "guess")
_ALSO_POINTED = 0.4  # of the best thing's score for the pointing


class Resolver:
    """Resolves the phrases of one utterance, and carries "it" and "there" between its clauses."""

    def __init__(self, scorer: Scorer, text: str, context: Context) -> None:
        self.scorer = scorer
        self.labeller = PersonLabeller(scorer)
        self.table = scorer.table
        self.text = text
        self.context = context
        self.place = context.place
        self.antecedent: Reference | None = None
        self.fetched: Reference | None = (
            None  # what an order has sent it for, until it names another
        )
        scorer.focus = self.table.rows(each.id for each in context.focus)
        scorer.offered = self.table.rows(each.id for each in context.among)
        if not len(scorer.focus):
            scorer.focus = np.flatnonzero(self.table.held)

    def remember(self, reference: Reference) -> None:
        if not (means_person(reference) or any(each.kind != "object" for each in reference.chosen)):
            self.antecedent = reference
            self.scorer.focus = self.table.rows(each.id for each in reference.chosen)

    def resolve(
        self,
        phrase: Phrase,
        prefers: Sequence[Preference] = (),
        taken: Sequence[str] = (),
        answer: bool = False,
        every: bool = False,
    ) -> Reference:
        """`taken` cannot be chosen. An `answer` is sought among an open question's choices first.
        `every` chooses all that match."""
        if phrase.either:
            options = [replace(phrase, either=[], determiner="indefinite")]
            options += [
                replace(e, determiner="indefinite", links=phrase.links) for e in phrase.either
            ]
            found = [self.resolve(each, prefers, taken, answer, every) for each in options]
            best = min(found, key=lambda each: get_args(Fit).index(each.fit))
            return replace(best, text=self._words(phrase))
        if phrase.human or phrase.person == "other":
            return self._resolve_person(phrase, answer, every)
        if phrase.person or phrase.spot:
            return self._resolve_pro_form(phrase)
        if self._is_anaphoric(phrase):
            return self._resolve_pronoun(phrase, taken)
        scored = self._score(phrase, prefers, taken, answer)
        if every:  # what was last spoken of is no likelier to be among them
            scored.axes["context"] = np.ceil(scored.axes["context"])
        reference = self._choose(phrase, scored, every)
        for other in phrase.also:
            other = other if other.nouns else replace(other, also=[], nouns=phrase.nouns)
            chosen = [*taken, *(each.id for each in reference.chosen)]
            reference = _joined(reference, self.resolve(other, prefers, chosen))
        return reference

    def _words(self, phrase: Phrase) -> str:
        return phrase.text or self.text[phrase.start : phrase.end]

    def _resolve_person(self, phrase: Phrase, answer: bool, every: bool) -> Reference:
        table, allowed = self.table, np.ones(len(self.table))
        if phrase.person:
            earlier = [each for each in self.context.focus if each.kind == "person"]
            earlier = [each for each in earlier if each.id not in (SPEAKER, self.scorer.speaker)]
            if len(rows := table.rows(each.id for each in earlier)):
                allowed = np.isin(self.scorer.boxes.rows, rows) * 1.0
            pointing = self.scorer.pointings.get(phrase)
            phrase = as_anybody(phrase)
            self.scorer.pointings |= {phrase: pointing} if pointing else {}
        if not phrase.name:
            allowed[table.rows([] if every else [self.scorer.speaker])] = 0
            for link in phrase.links:
                allowed *= is_there(table, link, self.scorer.rows_of(link.landmark))
        barred = [table.things[row].id for row in np.flatnonzero(allowed == 0)]
        scored = self._score(phrase, (), barred, answer)
        if "location" in scored.axes and (phrase.name or every):  # Kim is Kim, wherever she is
            scored.axes["location"] = np.ones(len(table))
        reference = self._choose(phrase, scored, every)
        noun = replace(reference.noun, concept=SOMEONE)
        reference = replace(
            reference,
            noun=Meaning(phrase.name, concept=NAME) if phrase.name else noun,
            predicates=tuple(Meaning(each, concept=each) for each in phrase.stances),
            count=len(reference.chosen) if every else reference.count,
            fit="sure" if reference.fit == "substitute" else reference.fit,
        )
        for other in phrase.also:
            reference = _joined(reference, self.resolve(other))
        return replace(reference, determiner="pronoun", question="") if phrase.again else reference

    def _resolve_pro_form(self, phrase: Phrase) -> Reference:
        scorer = self.scorer
        naming = scorer.tools.lexicon.grammar.naming
        referent: Referent | None = None
        if phrase in scorer.pointings:
            spot = spot_of(scorer.pointings[phrase], self.table)
            referent = Referent("spot", "", spot, naming.spot)
        elif phrase.person == "speaker" or phrase.spot == "here":
            referent = Referent("person", SPEAKER, scorer.view.position, naming.speaker)
        elif phrase.person == "self":
            robot = scorer.robot
            referent = Referent("person", ROBOT, (robot.x, robot.y, 0.0), naming.robot)
        elif phrase.spot:
            referent = self.place
        return Reference(
            self._words(phrase),
            determiner="deictic" if phrase.spot else "pronoun",
            fit="sure" if referent else "none",
            chosen=(referent,) if referent else (),
        )

    def _is_anaphoric(self, phrase: Phrase) -> bool:
        if phrase.determiner == "pronoun":
            return not (phrase.describes and len(self.scorer.focus) == 0)
        bare = not (phrase.describes or phrase.links or phrase.unlike or phrase.other)
        if not bare or self.context.among:
            return False
        if phrase.determiner == "indefinite":  # "I'd like a beer, bring me one"
            return self.antecedent is not None
        unpointed = phrase.determiner == "deictic" and phrase not in self.scorer.pointings
        return unpointed and (len(self.scorer.focus) > 0 or self.antecedent is not None)

    def _resolve_pronoun(self, phrase: Phrase, taken: Sequence[str]) -> Reference:
        text = self._words(phrase)
        if self.antecedent and not any(each.id in taken for each in self.antecedent.chosen):
            return replace(self.antecedent, text=text, determiner="pronoun", question="")
        unresolved = Reference(text, determiner="pronoun")
        barred = {*taken, *self.context.excluded}
        focus = self.table.rows(each.id for each in self.context.focus)
        for option in (focus, np.flatnonzero(self.table.held)):
            if rows := [int(row) for row in option if self.table.things[row].id not in barred]:
                chosen = tuple(map(self.labeller.referent, rows if phrase.plural else rows[:1]))
                return replace(unresolved, count=len(chosen), fit="sure", chosen=chosen)
        if phrase in self.scorer.pointings:
            return self._choose(phrase, self._score(phrase, (), taken, False), False)
        return unresolved

    def _score(
        self, phrase: Phrase, prefers: Sequence[Preference], taken: Sequence[str], answer: bool
    ) -> Scored:
        table, scorer = self.table, self.scorer
        allowed = np.ones(len(table))
        allowed[table.rows((*taken, *self.context.excluded))] = 0
        if phrase.other:
            allowed[scorer.focus] = 0
        given = {"role": self._role(phrase, prefers), "context": allowed * self._familiar(phrase)}
        among = scorer.offered
        scored = scorer.score(phrase, given)
        if answer and len(among):
            choices = np.isin(scorer.boxes.rows, among)
            within = scorer.score(phrase, given | {"context": allowed * choices})
            outside = scored.total(("context", "role")) * (allowed > 0)
            inside = within.total(("role",))
            if scored.pointed:  # a pointing may go to a thing that was not offered
                offered = outside[among].max() >= 0.15 * outside.max()
            else:
                offered = inside.max() >= 0.4 * outside.max()
            scored = within if offered and inside.max() > 0 else scored
        scored.axes["confidence"] = table.confidence
        scored.axes["closeness"] = self._closeness(scored)
        return scored

    def _role(self, phrase: Phrase, prefers: Sequence[Preference]) -> Floats:
        table = self.table
        against = {
            "movable": table.fixed,
            "loose": table.attached,
            "attached": ~table.attached & table.attached.any(),
            "not_held": table.held,
            "held": ~table.held & table.held.any() & (phrase not in self.scorer.pointings),
        }
        role = np.ones(len(table))
        for preference in prefers:
            role[against[preference]] *= 0.6 if preference.endswith("held") else _UNLIKELY
        return role

    def _familiar(self, phrase: Phrase) -> Floats:
        """ "The orange one" is most likely of the kind last spoken of; "my mug", one so named."""
        table, kinds = self.table, self.table.kinds
        words = f" {plain(self._words(phrase))} "
        called = [any(" " in n and f" {n} " in words for n in names) for _, names in kinds.distinct]
        if any(called):
            return kinds.spread([1.0 if each else _UNLIKELY for each in called])
        recent = [*self.scorer.focus, *table.rows([self.place.id] if self.place else [])]
        if phrase.nouns or not recent or phrase in self.scorer.pointings:
            return np.ones(len(table))
        types = {kinds.distinct[kinds.codes[row]][0] for row in recent}
        return kinds.spread([1.0 if kind in types else 0.5 for kind, _ in kinds.distinct])

    def _closeness(self, scored: Scored) -> Floats:
        robot, types = self.scorer.robot, scored.axes["type"]
        offsets = self.table.positions[:, :2] - (robot.x, robot.y)
        reach = np.where(self.table.unconfirmed, UNCONFIRMED, np.linalg.norm(offsets, axis=1)) + 0.5
        named = (types >= SURE) & (scored.total() > 0)
        if not named.any():
            return np.asarray(reach.min(initial=np.inf) / reach)
        closeness = (reach[named].min() / reach).clip(max=1)
        # However lazy the robot, being near does not make a banana an apple.
        return np.where(named, closeness, np.minimum(closeness, closeness[named].min()))

    def _choose(self, phrase: Phrase, scored: Scored, every: bool) -> Reference:
        total = scored.total()
        order = np.argsort(-total, kind="stable")[: np.count_nonzero(total)]
        reference = self._described(phrase, scored, order, total)
        unpointed = phrase.determiner == "deictic" and not scored.pointed and not phrase.describes
        if not len(order) or (unpointed and not phrase.links and not self.context.among):
            return reference
        best = int(order[0])
        if phrase.nouns:
            self.labeller.prefer(phrase.nouns[0].word, best)
        equals = [int(row) for row in self._equals(phrase, scored, order)[:_MAX_CHOSEN]]
        fit = self._fit(phrase, scored, best)
        elsewhere = phrase.links and scored.axes.get("location", total * 0)[best] < _HOLDS
        if every and (fit == "substitute" or elsewhere):
            return replace(reference, count=0)
        many = phrase.plural and not phrase.count and phrase.determiner != "indefinite"
        if every or phrase.determiner == "all" or many:
            rows = equals[: phrase.count or None]
        else:
            named = order[scored.axes["type"][order] >= min(SURE, scored.axes["type"][best])]
            rows = [int(row) for row in named[: min(max(phrase.count, 1), _MAX_CHOSEN)]]
        if any(self._fit(phrase, scored, row) == "substitute" for row in rows):
            fit = "substitute"  # the second of "two red cups" may be blue
        chosen = tuple(self.labeller.referent(row) for row in rows)
        reference = replace(reference, fit=fit, chosen=chosen, count=phrase.count or len(rows))
        doubtful = len(equals) > len(rows) or self._is_guess(phrase, best)
        if fit == "sure" and doubtful and phrase.determiner != "indefinite":
            rivals = equals[:_MAX_RIVALS]
            referents = tuple(self.labeller.referent(row, rivals) for row in rivals)
            question = self.labeller.question(rivals)
            return replace(reference, fit="ambiguous", rivals=referents, question=question)
        return reference

    def _is_guess(self, phrase: Phrase, best: int) -> bool:
        """Only a tentative pointing speaks for it: "this" may as well be what the hand holds."""
        scorer = self.scorer
        backed = phrase.describes or best in scorer.focus or best in scorer.offered
        return isinstance(scorer.pointings.get(phrase), TentativePointing) and not backed

    def _equals(self, phrase: Phrase, scored: Scored, order: Rows) -> Rows:
        """The best candidate and those that the words and the pointing do not set apart from it."""
        ratio = self.scorer.tools.settings.rival_ratio
        merit = scored.total((*_TIE_BREAKERS, "type"))[order]
        types = scored.axes["type"][order]
        # A thing that has the very name said has no rival in one that has a near name.
        as_well_named = types >= (0.99 if types[0] == 1 else 0.85 * types[0])
        as_good = (merit >= ratio * merit[0]) & (ratio * merit <= merit[0])
        # An arm that aims between two things leaves it open. A click has no body, and is exact.
        if scored.pointed and self.scorer.pointings[phrase].body_id:
            along = scored.axes["pointing"][order]
            worded = scored.total((*_TIE_BREAKERS, "type", "pointing"))[order]
            as_good |= (worded >= ratio * worded[0]) & (along >= _ALSO_POINTED * along[0])
        return np.asarray(order[as_well_named & as_good])

    def _fit(self, phrase: Phrase, scored: Scored, best: int) -> Fit:
        wrong_colour = "colour" in scored.axes and scored.axes["colour"][best] < 0.8 * UNKNOWN
        anothers = "owner" in scored.axes and scored.axes["owner"][best] <= ANOTHERS
        other_kind = scored.axes["type"][best] < SURE
        elsewhere = self.scorer.is_in_another_room(best, scored)
        return "substitute" if wrong_colour or anothers or other_kind or elsewhere else "sure"

    def _described(self, phrase: Phrase, scored: Scored, order: Rows, total: Floats) -> Reference:
        noun = Meaning()
        if phrase.nouns:
            word = phrase.nouns[0].word
            concept = plain(self.table.things[order[0]].type) if len(order) else ""
            noun = Meaning(word, tuple(self.scorer.tools.lexicon.noun(word)), concept)
        locations = [Location(each.side or "rank", negated=each.negated) for each in phrase.places]
        for link in phrase.links:
            found = tuple(self.labeller.referent(int(r)) for r in scored.landmarks.get(link, ()))
            words = self._words(link.landmark)
            locations.append(Location(link.relation, words, found, link.negated))
        rows = order[: self.scorer.tools.settings.candidates].tolist()
        candidates = tuple(
            Candidate(self.labeller.referent(row, placed=False), float(total[row]), scored.of(row))
            for row in rows
        )
        return Reference(
            self._words(phrase),
            noun,
            tuple(quality.meaning for quality in phrase.qualities),
            tuple(locations),
            phrase.determiner or "definite",
            max(phrase.count, 1),
            candidates=candidates,
        )


def _joined(first: Reference, second: Reference) -> Reference:
    """ "The cup and the plate": the less certain of the two decides the fit."""
    if not second.chosen:
        return replace(first, count=first.count + second.count)
    order = ("sure", "substitute", "ambiguous")
    doubtful = max((first, second) if first.chosen else (second,), key=lambda r: order.index(r.fit))
    return replace(
        first,
        count=first.count + second.count,
        chosen=first.chosen + second.chosen,
        fit=doubtful.fit,
        rivals=doubtful.rivals,
        question=doubtful.question,
    )
