"""Who is here, who spoke, and what they are called. No face or voice is kept."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from rapport.core.bodies import Body, Pointing
from rapport.core.errands import Stance
from rapport.core.events import Intention
from rapport.core.geometry import FloorPose, Vec3, wrap_angle
from rapport.core.names import person_id, stranger_id, stranger_number, written
from rapport.core.speech import Utterance
from rapport.core.tasks import FOR_PEOPLE
from rapport.core.things import PERSON, SPEAKER, Badge, Introduction, Person, Thing, ViewCone
from rapport.world.attention import Attention, along, engagement
from rapport.world.escort import Escort, Trail, companion_in
from rapport.world.sightlines import EdgeFilter, are_rooms_apart, is_hidden
from rapport.world.tracks import CREDIBLE, IN_VIEW, STILL_THERE, PersonTrack, match

MAX_PRESENT = 40
MAX_NAMES = 500

Welcome = Literal["new", "known", "taken"]

_SETTLED = 10  # frames of one body, after which it keeps the id "person"
_COMPANY = 20  # frames with two bodies, which show that more than one person comes here
_PASSING = 30.0  # s for which someone who never spoke is remembered out of view
_LEFT_BEHIND = 120.0  # s, likewise, if it is the robot that has turned away
_OFF_TRAIL = 1.2  # m from the robot's way, where nobody stands who has just come after it
_POINTS = 0.5  # s since a pointing was last reported
_LINGERING = 6.0  # s after leaving, in which their body's id may still come back
_TURN = 60.0  # s for which the robot stays with whoever spoke last
_CLOCK_JUMP = 5.0  # s
_SLIP = 20.0  # s in which a second name corrects the first
_VOICE_AT = 2.0, 1.6  # m: how far off and how high an unseen speaker is taken to be
_BADGE_REACH = 0.5, 1.0  # m from the eyes: along the floor, and down
_NOTABLE_MOVE = 0.15  # m
_NOTABLE_TURN = 0.5  # rad


class People:
    """Tracks the people present, and chooses whom the robot deals with.

    While the robot has only ever met one person, whoever comes is "person". Once it knows of
    `several`, each newcomer is a stranger with a new id, until they give a name.

    `shared` says that it has dealt with several, which is worth keeping over a restart.
    `things` is a live view of the memory's, which may hide people.
    """

    def __init__(self, things: Mapping[str, Thing] | None = None) -> None:
        self._things = {} if things is None else things
        self._trail, self._edges = Trail(), EdgeFilter()
        self._escort: Escort | None = None
        self._looks_round = False  # for people, so that a new body is no sign that anyone moved
        self.names: dict[str, str] = {}  # by id, the latest last
        self.several = self.shared = False
        self.focus: PersonTrack | None = None
        self.tracks: list[PersonTrack] = []
        self.latest = -math.inf  # the stamp of the newest frame
        self._attention = Attention()
        self._became: dict[str, str] = {}
        self._strangers = 0
        self._person_spoke = False
        self._last_named: tuple[PersonTrack, float] | None = None
        self._published: tuple[Person, ...] = ()
        self._published_stances: list[frozenset[Stance]] = []

    @property
    def present(self) -> list[PersonTrack]:
        """Whom the robot deals with comes first."""
        here = [t for t in self.tracks if t.credible and not t.has_left(self.latest)]
        others = sorted((t for t in here if t is not self.focus), key=lambda t: -t.known_at)
        return [self.focus, *others] if self.focus else others

    def snapshot(self) -> tuple[Person, ...]:
        return tuple(person for track in self.present if (person := track.as_person()))

    def take_change(self) -> bool:
        """Whether anyone has come, gone, been named, or changed place or stance since last true."""
        people, before = self.snapshot(), {each.id: each for each in self._published}
        same = len(people) == len(before) and all(_alike(p, before.get(p.id)) for p in people)
        stances = [t.stances for t in sorted(self.present, key=lambda t: t.id) if t.position]
        same &= stances == self._published_stances
        if same and [p.id for p in people[:1]] == [p.id for p in self._published[:1]]:
            return False
        self._published, self._published_stances = people, stances
        return True

    def shift(self, transform: FloorPose) -> None:
        """The world's coordinates have changed by this."""
        self._trail.shift(transform)
        for track in self.tracks:
            track.shift(transform)

    def accompany(self, id: str, leads: bool = True) -> None:
        """The robot leads this person from now on, or else follows them. With no id, nobody."""
        track = self.find(PERSON if id == SPEAKER else id) if id else None
        self._escort = Escort(track, leads) if track else None

    def follow_intention(self, intention: Intention) -> None:
        """Learns from the robot's plan whom it leads or follows, and when it seeks people."""
        if (walk := companion_in(intention)) is not None:
            self.accompany(*walk)
        self._looks_round = any(
            (task.skill, task.state) == ("scan", FOR_PEOPLE) for task in intention.plan[:1]
        )

    def find(self, id: str) -> PersonTrack | None:
        """Also by the id that they had before they gave their name."""
        id = self._became.get(id, id)
        return next((track for track in self.tracks if track.id == id), None)

    def are_apart(self, first: PersonTrack, second: PersonTrack) -> bool:
        """Whether they are known to be two people, and not one who was lost and found."""
        seen_with_others = min(first.together, second.together) >= CREDIBLE
        return first is not second and (self.several or seen_with_others)

    def see(
        self,
        bodies: Sequence[Body],
        stamp: float,
        robot: FloorPose,
        view: ViewCone | None,
        pointings: Sequence[Pointing],
    ) -> None:
        if stamp < self.latest - _CLOCK_JUMP:
            self.latest, self._attention, self._trail = stamp, Attention(), Trail()
            for track in self.tracks:
                track.restart_at(stamp)
        seconds, self.latest = max(stamp - self.latest, 0.0), max(self.latest, stamp)
        self._trail.add(robot, stamp)
        bodies = self._edges.keep(bodies[:MAX_PRESENT], stamp)
        matched = match(self.tracks, bodies, stamp)
        missed = [track for track in self.tracks if track not in matched.values()]
        pointers = {p.body_id for p in pointings if p.ongoing and stamp - p.end < _POINTS}
        for row, body in enumerate(bodies):
            matched[row] = track = matched.get(row) or self._newcomer()
            track.see(body, stamp, robot, len(bodies) == 1, body.id in pointers)
        escort, others = self._escort, [body.position for body in bodies]
        if escort and escort.track in missed:
            missed.remove(escort.track)  # their place is empty, because they are on their way
            escort.miss(stamp, robot)
        for track in missed:
            at = track.position
            screened = bool(view and at and others and is_hidden(at, view, (), others))
            track.miss(stamp, robot, view, expected=not screened)
            if view:  # while it follows others, a tracker spends less on the search for more
                track.glance(stamp, seconds / (1 + 2 * len(bodies)), view, self._is_hidden)
        if escort and (found := escort.among(self.tracks, self._trail, stamp)):
            row = next(row for row, track in matched.items() if track is found)
            self._remove(found)
            matched[row] = escort.track
            escort.track.see(bodies[row], stamp, robot, len(bodies) == 1)
        attended = self._attention.choose(bodies, pointings, stamp)
        if self._looks_round and self.focus and self.focus.position:
            company = any(t.credible and t is not self.focus for t in matched.values())
            if company and not self.focus.has_left(stamp):
                self._tell_apart()
        elif attended:
            track = matched[bodies.index(attended)]
            if not (self._is_bystander(track) or self._is_someone_else(track)):
                self._attend(track)
        if sum(track.together >= _COMPANY for track in matched.values()) > 1:
            self._tell_apart()
        self._let_go(robot)

    def hear(
        self,
        utterance: Utterance,
        robot: FloorPose,
        heading: float | None,
        pointers: Collection[PersonTrack],
    ) -> PersonTrack:
        """The speaker, to whom the robot now turns. `heading` is the sound's, in the world."""
        in_view = [t for t in self.present if self.latest - t.seen_at <= IN_VIEW]
        if sum(track.together >= CREDIBLE for track in in_view) > 1:
            self._tell_apart()
        given = utterance.speaker_id
        if given and (track := self.find(given)) is None and given != PERSON:
            track = self._add(PersonTrack(self._became.get(given, given)))
            track.name = self.names.get(track.id, "")
        elif not given or track is None:
            track = self._speaker(robot, heading, pointers, utterance.stamp)
        track.spoke.append((utterance.stamp, utterance.end))
        self._person_spoke |= track.id == PERSON
        self.shared |= track.id != PERSON and track.sightings > 0
        unplaced = given in ("", PERSON) and not (self.focus and self.focus.position)
        if track.position or unplaced:
            self.focus = track
        self._let_go(robot)
        return track

    def turn_back(self, focus: PersonTrack | None) -> None:
        """The last words were not for the robot, which stays with whom it dealt with before."""
        if focus in self.tracks:
            self.focus = focus

    def name(
        self, track: PersonTrack, name: str, now: float
    ) -> tuple[Welcome, Introduction | None]:
        """With the introduction, if what they have done so far is to go with them."""
        id, former = person_id(name), track.id
        namesake = self.find(id)
        if namesake and namesake is not track:
            if self._is_in_view(namesake) and track.position:
                return "taken", None
            self._remove(namesake)
        welcome: Welcome = "known" if id in self.names else "new"
        last = self._last_named
        slip = last is not None and last[0] is track and 0 <= now - last[1] < _SLIP and id != former
        if slip:
            self.names.pop(former, None)
        carried = slip or not track.name
        self.names[id] = self.names.pop(id, written(name))
        self.names = dict([*self.names.items()][-MAX_NAMES:])
        track.id, track.name = id, self.names[id]
        self._last_named = (track, now) if welcome == "new" and carried else None
        self._tell_apart()
        self.shared = True
        if id == former or not carried:
            return welcome, None
        self._became = {old: id if new == former else new for old, new in self._became.items()}
        if not slip:
            self._became = dict([*self._became.items(), (former, id)][-MAX_PRESENT:])
        return welcome, Introduction(now, former, id)

    def wearer(self, badge: Badge) -> PersonTrack | None:
        """Whoever has newly shown it. A badge names them once, so a name that they say stands."""
        across, down = _BADGE_REACH
        gaps = [
            (math.dist(t.position[:2], badge.position[:2]), t)
            for t in self.tracks
            if t.position and t.credible and abs(badge.stamp - t.seen_at) < 2 * IN_VIEW
            if -0.3 < t.position[2] - badge.position[2] < down
        ]
        gap, track = min(gaps, key=lambda pair: pair[0], default=(math.inf, None))
        if track is None or gap > across:
            return None
        id, (worn, seen_at) = person_id(badge.name), track.badge
        if id != worn and abs(badge.stamp - seen_at) < _LINGERING:
            return None  # they hold a second one
        track.badge = id, badge.stamp
        return track if id not in (worn, track.id) else None

    def count_past(self, ids: Collection[str]) -> None:
        """Feelings may outlast this process: their `ids` are other people's."""
        taken = [number for id in ids if (number := stranger_number(id)) is not None]
        self._strangers = max([self._strangers, *taken])
        for track in self.tracks:
            if stranger_number(track.id) in taken and not track.spoke:
                track.id = self._new_id()
        if taken:
            self._tell_apart()

    def dismiss(self, track: PersonTrack) -> None:
        """Takes them to have gone, although no camera has shown it. Their name stays known."""
        self._remove(track)

    def forget(self, id: str) -> bool:
        """False if nobody was known by that id."""
        track, name = self.find(id), self.names.pop(id, None)
        if track:
            self._remove(track)
        self._became = {old: new for old, new in self._became.items() if new != id}
        return bool(track or name)

    def forget_all(self) -> None:
        for id in [*self.names, *(track.id for track in self.tracks)]:
            self.forget(id)
        self.several = self.shared = self._person_spoke = False

    def _speaker(
        self, robot: FloorPose, heading: float | None, pointers: Collection[PersonTrack], now: float
    ) -> PersonTrack:
        here = {t: 1.0 for t in self.present if self._may_speak(t)}
        if heading is not None:
            here = along(list(here), robot, heading) or {self._unseen_speaker(robot, heading): 1.0}
        elif not self.several and self.focus:
            return self.focus
        if not here:
            return self._newcomer()
        track = max(here, key=lambda each: here[each] * engagement(each, robot, pointers, now))
        unseen = track.heard_from and self.focus and self._is_in_view(self.focus)
        if unseen or self._is_someone_else(track):
            self._tell_apart()
        elif not self.several:
            self._attend(track)
        return track

    def _may_speak(self, track: PersonTrack) -> bool:
        if track.position is None:
            return track is self.focus
        stale = self.latest - track.known_at > STILL_THERE
        return not (self.several and (stale or track.has_left(self.latest)))

    def _unseen_speaker(self, robot: FloorPose, heading: float) -> PersonTrack:
        reach, height = _VOICE_AT
        at: Vec3 = robot.x + reach * math.cos(heading), robot.y + reach * math.sin(heading), height
        track = self._newcomer()
        track.position, track.heard_from = at, (robot.x, robot.y, 0.0)
        return track

    def _attend(self, track: PersonTrack) -> None:
        person, focus = self.find(PERSON), self.focus
        if not self.several and person is not track:
            settled = person is not None and (person.spoke or person.sightings >= _SETTLED)
            if not (person and settled and self._person_spoke and self.are_apart(person, track)):
                if person:
                    person.id = self._new_id()
                    if not self.are_apart(person, track):
                        self.tracks.remove(person)
                track.id, self.focus = PERSON, track
                return
        talking = focus and focus.spoke and self.latest - focus.spoke[-1][1] < _TURN
        if focus and focus.position is None and not track.spoke and focus.id != track.id:
            track.id, track.name, track.spoke = focus.id, focus.name, focus.spoke
            self._remove(focus)  # the first body in view is that of whoever has been typing
        elif focus and talking and not focus.has_left(self.latest):
            return
        if track.credible or self.focus is None:
            self.focus = track

    def _is_bystander(self, track: PersonTrack) -> bool:
        escort = self._escort
        return escort is not None and escort.track is self.focus and track is not self.focus

    def _is_someone_else(self, track: PersonTrack) -> bool:
        """The robot has just left "person" in one room, and come upon this one in another."""
        person = None if self.several else self.find(PERSON)
        if not (person and person.spoke and person.position and track.position):
            return False
        if track is person or track.heard_from or self.latest - person.seen_at > _LEFT_BEHIND:
            return False
        if person.has_left(self.latest) or not person.was_left(track.seen_from):
            return False
        apart = are_rooms_apart(person.position, track.position, self._things)
        return apart and self._trail.gap(track.position, person) > _OFF_TRAIL

    def _is_hidden(self, track: PersonTrack, view: ViewCone) -> bool:
        others = (t.position for t in self.tracks if t.position and t.in_view)
        return not track.position or is_hidden(track.position, view, self._things.values(), others)

    def _tell_apart(self) -> None:
        """If "person" has not spoken, nothing shows that they are the one of earlier days."""
        self.several = True
        if not self._person_spoke:
            for track in (each for each in self.tracks if each.id == PERSON):
                track.id = self._new_id()

    def _is_in_view(self, track: PersonTrack) -> bool:
        return track.sightings > 0 and self.latest - track.seen_at <= IN_VIEW

    def _newcomer(self) -> PersonTrack:
        first = not (self.several or self.find(PERSON))
        return self._add(PersonTrack(PERSON if first else self._new_id()))

    def _add(self, track: PersonTrack) -> PersonTrack:
        self.tracks.append(track)
        return track

    def _new_id(self) -> str:
        self._strangers += 1
        return stranger_id(self._strangers)

    def _remove(self, track: PersonTrack) -> None:
        self.tracks.remove(track)
        if self.focus is track:
            self.focus = None
        if self._escort and self._escort.track is track:
            self._escort = None

    def _let_go(self, robot: FloorPose) -> None:
        for track in list(self.tracks):
            patience = _LEFT_BEHIND if track.was_left(robot) else _PASSING
            escorted = self._escort is not None and self._escort.track is track
            patience = STILL_THERE if track.spoke or track.name or escorted else patience
            patience = patience if track.credible else IN_VIEW
            away = self.latest - track.known_at > patience and track is not self.focus
            left = track.has_left(self.latest - _LINGERING)
            if (away or left) and (self.several or track.id != PERSON):
                self._remove(track)
        by_worth = sorted(self.tracks, key=lambda t: (t is self.focus, bool(t.name), t.known_at))
        for track in by_worth[:-MAX_PRESENT]:
            self._remove(track)


def _alike(now: Person, before: Person | None) -> bool:
    if before is None or math.dist(before.position, now.position) >= _NOTABLE_MOVE:
        return False
    turn = 0.0 if now.yaw is None or before.yaw is None else wrap_angle(now.yaw - before.yaw)
    return abs(turn) < _NOTABLE_TURN and before.body_id == now.body_id
