"""What the body shows: it takes what happens and the time, and says how to move."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace

from rapport.core.bodies import Bodies
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.feelings import AffectState, Mood
from rapport.core.geometry import WORLD_FRAMES, FloorPose, Vec3
from rapport.core.motion import ChosenGesture, Face, Motion, MotorState
from rapport.core.speech import SpokenLine
from rapport.core.tasks import Outcome, Stop, StopFilter
from rapport.core.things import Knowledge, Person, Referent
from rapport.expression.faces import ExpressionSelector
from rapport.expression.motion.base_layers import EXACT, FREE, TALKING, WATCHFUL, MotionStyle
from rapport.expression.motion.choreography import MotorGoal
from rapport.expression.motion.gaze import Gaze
from rapport.expression.motion.motor import Motor
from rapport.expression.motion.pose_graph import STAND, require_known
from rapport.expression.motion.scheduling import PERK_UP, SMALL_NOD, GestureRequest, fitted
from rapport.expression.ownership import JointOwnership
from rapport.expression.performance import Performance, performed
from rapport.expression.repertoire import Repertoire
from rapport.robot.gaze import view_of
from rapport.robot.profile import Profile
from rapport.robot.trajectory import Trajectory

Output = Trajectory | Face | MotorState | Event

_MOOD_STEP = 0.06  # a smaller change of mood is not shown
_GAZE_STEP = 0.12  # rad that the speaker may move before the head follows
_FRESH = 0.1  # by which an emotion's intensity rises when it is felt anew
_DRIVING = 0.05  # m/s
# In seconds:
_GLANCE, _LINGER = 3.0, 0.6
_LATE, _LATE_IF_FORCED, _QUEUED = 0.9, 3.0, 30.0  # after which a gesture is given up
_BETWEEN_REACTIONS = 4.0
_FROZEN = 0.8  # after a stop, before a limb that was gesturing sinks
_STOP_ANSWERED = 2.0
_RENEW = 0.05  # after a performance, before a task takes its parts back
_IN_VIEW = 2.0  # for which a body's place goes before the memory's


@dataclass(frozen=True)
class Switches:
    """What the animator may move, and for how long it idles.

    `gestures` includes posture and breathing, which end `restless` s after anything happens.
    While the robot knows of nobody around, they end after `alone` s, if that is sooner.
    """

    gestures: bool = True
    gaze: bool = True
    restless: float = math.inf
    alone: float = math.inf


@dataclass(frozen=True)
class _Halt:
    at: float
    utterance_id: str
    gesturing: frozenset[str]


class Animator:
    """Turns lines, feelings and tasks into joint trajectories and a face, without ROS.

    Tell it what happens, then call `update`, and again at `wake_at`. Times are seconds on one
    clock, joints are in radians or metres, and places are metres in the world frame.
    """

    def __init__(
        self, profile: Profile, repertoire: Repertoire, switches: Switches | None = None
    ) -> None:
        self._parts, self._repertoire = frozenset(profile.parts), repertoire
        self._profile = profile
        self._switches = switches or Switches()
        self._gaze, self._ownership = Gaze(profile), JointOwnership(profile.gripping_side)
        self._motor = Motor(profile, repertoire.graph, self._gaze)
        self._faces, self._stops = ExpressionSelector(), StopFilter()
        self._own_mood, self._asked = Mood(), Motion()
        self._intensities: dict[tuple[str, str], float] = {}
        self._places: dict[str, Vec3 | None] = {}  # None for what is only a rumour
        self._people: Sequence[Person] = ()
        self._bodies: dict[str, tuple[float, Vec3]] = {}  # when and where each was last seen
        self._line: SpokenLine | None = None
        self._halt: _Halt | None = None
        self._face: Face | None = None
        self._hearing = self._driving = self._company = self._group = False
        self._active_at = self._reacted_at = self._now = -math.inf
        self._reaction = ""
        self._feeling = True
        self._performance: Performance | None = None
        self._outcome: Outcome | None = None
        self.wake_at: float | None = None

    @property
    def mood(self) -> Mood:
        """The mood that it shows: one that was asked for, else its own."""
        return self._asked.mood or self._own_mood

    @property
    def unmeasured(self) -> list[str]:
        return self._motor.unmeasured

    def on_joints(self, joints: Mapping[str, float], stamp: float, now: float) -> None:
        self._motor.measure(joints, stamp, now)
        self._gaze.measure(joints)

    def on_base(self, base: FloorPose, speed: float) -> None:
        before, self._driving = self._gaze.base, speed > _DRIVING
        if math.dist((base.x, base.y, base.yaw), (before.x, before.y, before.yaw)) > 0.02:
            self._gaze.base = base
            self._motor.reaim()

    def on_knowledge(self, knowledge: Knowledge) -> None:
        self._company, self._group = bool(knowledge.people), len(knowledge.people) > 1
        self._places = {t.id: None if t.unconfirmed else t.position for t in knowledge.things}
        self._places |= {each.id: each.position for each in knowledge.people}
        self._ownership.see(knowledge.things, self._gaze)
        if self._switches.gaze:
            self._gaze.see(knowledge.people)
        self._people = knowledge.people
        self._motor.clearance.see_things(knowledge.things)

    def on_bodies(self, bodies: Bodies, now: float) -> None:
        """The memory tells too late of someone who steps close."""
        if bodies.frame in WORLD_FRAMES:
            self._bodies |= {each.id: (now, each.position) for each in bodies.bodies}

    def on_intention(self, intention: Intention, now: float) -> None:
        ownership, task = self._ownership, next(iter(intention.plan), None)
        if task == ownership.task:
            return
        if task is None:
            facing = ownership.ends_facing_someone or self.unmeasured
            self._gaze.resting = None if facing else view_of(self._motor.pose(now))
        else:
            self._halt = None
            self._gaze.glance(None, now)
        ownership.task, self._active_at = task, now
        self._motor.renew()

    def on_affect(self, affect: AffectState, now: float) -> None:
        self._feeling = affect.enabled
        mood = affect.mood if affect.enabled else Mood()
        change = math.dist(astuple(mood)[:3], astuple(self._own_mood)[:3])
        if change >= _MOOD_STEP or not affect.enabled:
            self._own_mood = mood
        before = self._intensities
        self._intensities = {(each.name, each.about): each.intensity for each in affect.emotions}
        for emotion in sorted(affect.emotions, key=lambda each: -each.intensity):
            if emotion.intensity >= before.get((emotion.name, emotion.about), 0.0) + _FRESH:
                self._faces.feel(emotion, now)
                name = self._repertoire.reaction(emotion.name, emotion.intensity)
                if name and now >= self._reacted_at + _BETWEEN_REACTIONS:
                    self._reacted_at, self._reaction = now, name
                    self._request(GestureRequest(name, now + 2 * _LATE, "reaction"), now)

    def on_line(
        self, spoken: SpokenLine, gestures: Sequence[ChosenGesture], expression: str, now: float
    ) -> None:
        """A line with the last one's stamp is that one, with more words or cut short."""
        last, halt = self._line, self._halt
        known = len(last.words) if last and last.stamp == spoken.stamp else None
        if known is None:
            self._motor.forget(lambda request: request.word is not None, now)
            answers_another = halt and spoken.line.utterance_id not in ("", halt.utterance_id)
            if halt and (now > halt.at + _STOP_ANSWERED or answers_another):
                self._halt = None
        elif not spoken.partial:
            self._motor.forget(
                lambda request: bool(request.word and request.word[0] > spoken.end), now
            )
        self._line, self._active_at = spoken, max(spoken.end, now)
        self._faces.say(expression if self._feeling else "neutral", spoken.end + _LINGER)
        if spoken.line.addressee_id:
            self._gaze.address(spoken.line.addressee_id)
        if not self._hearing:
            self._gaze.glance(None, spoken.end + _LINGER)
        just_made = self._reaction if now < self._reacted_at + _BETWEEN_REACTIONS else ""
        for each in gestures:
            fresh = each.name != just_made or each.score >= 1
            if fresh and (known or 0) <= each.word < len(spoken.words):
                word, forced = spoken.words[each.word], each.score >= 1
                expires = word.start + (_LATE_IF_FORCED if forced else _LATE)
                span, size, target = (word.start, word.end), each.size, each.target
                request = GestureRequest(each.name, expires, "gesture", span, size, target, forced)
                self._request(request, now)

    def on_motion(self, motion: Motion, now: float) -> None:
        """Raises InputError, and changes nothing, if it cannot be shown."""
        verbs = self._repertoire.graph.verbs
        for name, kind in ((motion.gesture, "gesture"), (motion.posture, "posture")):
            known = [verb.name for verb in verbs.values() if verb.kind == kind]
            if name:
                require_known(name, known, kind)
        if motion.gesture and verbs[motion.gesture].aimed and not self._located(motion.target):
            raise InputError(f"{motion.gesture} needs a target; give a known id, or a position")
        if motion.gesture and not fitted(
            GestureRequest(motion.gesture, now), self._repertoire, self._profile
        ):
            fix = f"`rapport robot check {self._profile.name}` lists those that it can make"
            raise InputError(f"this robot has no parts for {motion.gesture}; {fix}")
        self._asked, self._halt, self._active_at = motion, None, max(self._active_at, now)
        if motion.gesture:
            self._request(GestureRequest(motion.gesture, now + _QUEUED, target=motion.target), now)

    def perform(self, name: str, now: float) -> Outcome | None:
        """Returns why it cannot make the gesture. Otherwise `take_outcome` tells its end."""
        self._outcome = None
        self.end_performance(now)
        if not self._switches.gestures:
            return Outcome("unsupported", detail="gestures are switched off")
        if self.unmeasured:
            return Outcome("no_feedback", detail=f"joint states lack {self.unmeasured[0]}")
        request = performed(name, self._repertoire, self._profile, self._ownership.laden, now)
        if isinstance(request, Outcome):
            return request
        self._motor.request(request)
        self._performance, self._ownership.performing = Performance(request, self._motor), True
        self._halt, self._active_at = None, max(self._active_at, now)
        return None

    def take_outcome(self) -> Outcome | None:
        outcome, self._outcome = self._outcome, None
        return outcome

    def end_performance(self, now: float) -> None:
        if self._performance:
            self._performance.cancel(now)
        self._performance, self._ownership.performing = None, False

    def on_glance(self, point: Vec3, now: float) -> None:
        if self._switches.gaze and not self._hearing:
            self._gaze.glance(point, now + _GLANCE)

    def on_hearing(self, hearing: bool, now: float) -> None:
        if hearing == self._hearing:
            return
        self._hearing, self._active_at = hearing, max(self._active_at, now)
        speaking_until = self._line.end if self._line else now
        self._gaze.glance(None, math.inf if hearing else max(now, speaking_until) + 2 * _LINGER)
        if hearing:
            self._motor.release({"head"}, now, aiming=True)
        halted = self._halt and now < self._halt.at + _STOP_ANSWERED
        if self._switches.gaze and not (halted or self._group):  # who may be talking to each other
            self._motor.request(
                GestureRequest(PERK_UP if hearing else SMALL_NOD, now + _LATE, "sign")
            )

    def on_stop(self, stop: Stop, now: float) -> bool:
        """False for a copy of a stop that has come already."""
        if new := self._stops.is_new(stop):
            sinking = self._halt.gesturing if self._halt else frozenset()
            self._halt = _Halt(now, stop.utterance_id, self._motor.halt(now) | sinking)
            self.end_performance(now)
        return new

    def update(self, now: float) -> list[Output]:
        if now < self._now:
            self._set_back(now)
        self._now = now
        outputs: list[Output] = [*self._motor.due(now)]
        wakes = [*self._faces.changes_at]
        if not self.unmeasured:
            self._make_room(now)
            goal = self._goal(now)
            if goal != self._motor.goal or now >= self._motor.renew_at:
                if trajectory := self._motor.plan(goal, now):
                    outputs.append(trajectory)
                outputs += self._motor.due(now)
            wakes += (self._motor.wake_at, self._gaze.changes_at)
            wakes += [self._halt.at + _FROZEN] if self._halt else []
        if self._performance and (outcome := self._performance.outcome(now)):
            self.end_performance(now)
            self._outcome = outcome
            wakes.append(now + _RENEW)
        wakes += [self._performance.wake_at] if self._performance else []
        if (face := self._faces.face(self.mood, self._hearing, now)) != self._face:
            self._face = face
            outputs.append(replace(face, stamp=now))
        self.wake_at = min((time for time in wakes if now < time < math.inf), default=None)
        return outputs

    def _set_back(self, now: float) -> None:
        """The clock was set back, so nothing may go on waiting for a time of the old one."""
        self._motor.set_back(now)
        self._gaze.glance(None, math.inf if self._hearing else now)
        self._faces, self._line = ExpressionSelector(), None
        self._active_at, self._reacted_at = now, -math.inf
        self._halt = replace(self._halt, at=now) if self._halt else None

    def _make_room(self, now: float) -> None:
        seen = {id: at for id, at in self._bodies.items() if 0 <= now - at[0] < _IN_VIEW}
        remembered = (each.position for each in self._people if each.body_id not in seen)
        self._motor.clearance.see_people([*remembered, *(place for _, place in seen.values())])
        self._bodies = seen
        self._motor.make_room(now)

    def _request(self, request: GestureRequest, now: float) -> None:
        verb = self._repertoire.gestures.get(request.name)
        if verb and self._switches.gestures and not (self._halt or self._performance):
            target = self._located(request.target) if verb.aimed else None
            request = replace(request, target=target)
            behind = target is not None and self._gaze.out_of_aim(target.position)
            made = fitted(request, self._repertoire, self._profile, behind)
            if made and (target or not verb.aimed):
                self._active_at = max(self._active_at, now)
                instead = fitted(request, self._repertoire, self._profile, arms_in=True)
                grace = made.expires - request.expires  # for a slow arm to rise in
                late = request.word and max(request.word[0] - now, 0.0) < grace
                if instead and late and request.forced and not target:
                    # The arm is worth the wait, and the head marks the word meanwhile.
                    self._motor.request(instead)
                    instead = None
                self._motor.request(made if made.armless else replace(made, instead=instead))

    def _located(self, target: Referent | None) -> Referent | None:
        """Where it is known to be now. One that is unknown and has no position is nowhere."""
        if target and target.id in self._places:
            place = self._places[target.id]
            return replace(target, position=place) if place else None
        return target if target and any(target.position) else None

    def _goal(self, now: float) -> MotorGoal:
        switches, ownership, halt = self._switches, self._ownership, self._halt
        wanted = self._parts
        if not switches.gestures:
            wanted = wanted & {"head"} if switches.gaze else frozenset()
        owned = wanted - ownership.taken
        borrowed = False
        restless = switches.restless if self._company else min(switches.restless, switches.alone)
        busy = ownership.task or self._hearing or math.isinf(restless)
        restless_until = math.inf if busy else self._active_at + restless
        if halt:
            owned &= halt.gesturing if now >= halt.at + _FROZEN else frozenset()
            borrowed = "head" not in owned and now >= halt.at + _FROZEN
        if halt or not switches.gestures:
            restless_until = -math.inf
        looks = switches.gaze and not self._hearing
        postured = switches.gestures and not halt
        return MotorGoal(self._style(now, owned), owned, borrowed, restless_until, looks, postured)

    def _style(self, now: float, owned: frozenset[str]) -> MotionStyle:
        view, last = self._gaze.view(now), self._motor.goal
        if last and self._halt:
            return replace(last.style, verb=STAND)
        near = last and "head" in last.owned and view.angle_to(last.style.view) < _GAZE_STEP
        if last and (near or "head" not in owned):
            view = replace(last.style.view, fixed=view.fixed)
        if not self._switches.gestures:
            return MotionStyle(STAND, Mood(), view, EXACT)
        talking = self._line and now < self._line.end + _LINGER and not self._hearing
        head_limits = EXACT if view.fixed else TALKING if talking else WATCHFUL
        if self._asked.mood or self._asked.posture:
            head_limits = FREE
        usual = "move" if self._driving else STAND if self._hearing else "idle"
        return MotionStyle(self._asked.posture or usual, self.mood, view, head_limits)
