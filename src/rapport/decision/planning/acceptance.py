"""Whether the robot is willing to carry out an order, and what it says as it takes one on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapport.core.errands import Message, message_of
from rapport.core.feelings import Incident
from rapport.core.skills import ROLES, Role, Skill, skill_named
from rapport.core.statements import Clause, Step
from rapport.core.things import ROBOT, Referent, Thing
from rapport.core.wants import Effect
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import IMPORTANCE, Outbox
from rapport.decision.state.agenda import Agenda, AgendaItem
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament

_FRIGHTENING = 0.15  # the aversion from which an order frightens


@dataclass
class Acceptance:
    """Accepts or refuses an order, by what the robot feels about the things in it."""

    _effects: Sequence[Effect]
    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState

    def is_tolerable(self, order: AgendaItem, act: Skill) -> bool:
        """It keeps away from what it shuns, unless the order would put an end to the cause."""
        if not act.approaches or order.clause.relation == "away_from":
            return True
        step = Step(order.clause.act, _best(order, "object").id, _best(order, "target").id)
        for referent, thing in self._things_of(order, act):
            afterwards = _after(step, thing, self._effects)
            remedied = thing.id != step.object and not self._temperament.shuns(afterwards)
            feared = self._temperament.feared_states(thing)
            needed = is_protective(order.clause) and not feared  # a grievance, but no danger now
            excused = remedied or needed or self._beliefs.holds(referent)
            if self._temperament.shuns(thing) and not excused:
                states = self._responses.listing([self._responses.word(state) for state in feared])
                self._outbox.report(Incident("sight", object=thing.id, states=thing.states))
                label = self._responses.mention(referent)
                self.refuse(order, "refuse_state", "refuse_thing", object=label, states=states)
                return False
        return True

    def refuse(self, order: AgendaItem, *keys: str, **slots: str) -> None:
        self._discourse.focus_on(order.clause)
        given = self._agenda.given_with(order)
        self._agenda.drop([o for o in given if o is order or not is_protective(o.clause)])
        keys = ("refuse_excuse",) if self._temperament.hides_feelings else keys
        self._responses.say("refusal", *keys, **slots)
        self._discourse.reason = self._responses.last_text

    def _things_of(self, order: AgendaItem, act: Skill) -> list[tuple[Referent, Thing]]:
        things = self._beliefs.things
        referents = [_best(order, role) for role in roles_in_use(order, act)]
        return [(each, things[each.id]) for each in referents if each.id in things]

    def accept(self, order: AgendaItem, act: Skill) -> None:
        if order.accepted:
            return
        things = [thing for _, thing in self._things_of(order, act)]
        order.accepted = True
        self._outbox.report(*(Incident("sight", object=t.id, states=t.states) for t in things))
        self._outbox.hope_for(order.id, things[0].id if things else "", 0.7, IMPORTANCE)
        untouched = [thing for thing in things if thing.held_by != ROBOT]
        worst = max(untouched, key=self._temperament.aversion, default=None)
        aversion = self._temperament.aversion(worst) if worst else 0.0
        afraid = aversion >= _FRIGHTENING
        if worst and afraid:
            threat = Incident("threat", object=worst.id, goal=order.id, likelihood=0.6)
            self._outbox.report(replace(threat, magnitude=aversion))
        self.announce(order, reluctant=afraid and not self._temperament.hides_feelings)

    def announce(self, order: AgendaItem, reluctant: bool = False) -> None:
        clause, responses = order.clause, self._responses
        if not order.is_part:  # "them" still stands for all the things
            self._discourse.focus_on(clause)
        if order.announced:
            return
        order.announced = True
        things = {role: _best(order, role) for role in ROLES}
        slots: dict[str, str] = {
            role: thing.label if self._beliefs.holds(thing) else responses.mention(thing)
            for role, thing in things.items()
            if thing.kind == "object"
        }
        for role, person in things.items():
            if person.kind == "person" and not self._beliefs.is_same(person, order.speaker):
                slots[f"{role}_person"] = person.label
        if clause.object and len(clause.object.chosen) > 1:
            slots.pop("object", "")
        if clause.relation == "away_from":  # not "I'm going to the stove"
            slots.pop("target", "")
        keys = ("accept_reluctantly",) if reluctant else ()
        own = f"accept_{clause.act}"
        kind = (message_of(clause) or Message("", "greeting")).kind
        related = f"{own}_{clause.relation}"
        details = [f"{own}_{kind}", related, f"{related}_unnamed", f"{own}_person"]
        if len(slots) == 1 and all(each.kind == "person" for each in things.values()):
            details.append(f"{own}_among")  # the speaker and one other
        act = skill_named(clause.act)
        usual = "accept_in_place" if act.server and not act.needs else "accept"  # not "on my way"
        responses.say("accept", *keys, *details, own, usual, "accept", **slots)


def is_protective(order: Clause) -> bool:
    """Whether it is an order to back off, to let go, or to switch something off."""
    backs = order.direction == "backward" and not order.target
    return {
        "always": True,
        "backing_off": backs or order.relation == "away_from",
        "without_target": order.target is None,
        "switching_off": order.state == "off",
    }.get(skill_named(order.act).protective, False)


def _after(step: Step, thing: Thing, effects: Sequence[Effect]) -> Thing:
    """The thing as it will be once the step is done."""
    for effect in effects:
        if effect.changes == thing.id and effect.follows(step.act, step.object, step.target):
            thing = replace(thing, states=effect.applied_to(thing.states))
    return thing


def _best(order: AgendaItem, role: Role) -> Referent:
    return order.best(role) or Referent("spot")


def roles_in_use(order: AgendaItem, act: Skill) -> list[Role]:
    """Those that the act requires, and a destination where it has use for one."""
    if order.clause.direction and act.by_direction:
        return [role for role in act.roles if order.reference(role)]
    optional: list[Role] = ["target"] if order.clause.target and "at_target" in act.needs else []
    return list(dict.fromkeys([*act.roles, *optional]))
