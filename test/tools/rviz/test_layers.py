"""The picture, as a viewer shows its markers."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.viewer import Viewer, xyz

from rapport.core.bodies import Bodies, Body, BodyAffect, BodyAffects, Landmark, Pointing
from rapport.core.events import Event
from rapport.core.feelings import AffectState, Attitude, Mood
from rapport.core.geometry import FloorPose
from rapport.core.speech import Line, SpokenLine, Utterance
from rapport.core.statements import Candidate, Clause, Reference, Score, Statement
from rapport.core.things import Knowledge, Percepts, Person, Referent, Thing, ViewCone
from rapport.tools.rviz.layers import MarkerLayers
from rapport.tools.rviz.marker_messages import marker_array
from rapport.tools.rviz.mood import SIDE, TRAIL_POINTS
from rapport.tools.rviz.things import MAX_THINGS

CUP = Thing("cup", "cup", (1.0, 0.0, 0.7), colour="blue")
MUG = Thing("o2", "mug", (1.0, 1.0, 0.7), colour="blue")
PERSON = Person("person", (2.2, 0.0, 1.6), body_id="body_1")


class Screen(MarkerLayers):
    def __init__(self, *things):
        super().__init__()
        self._viewer = Viewer()
        self.on_knowledge(Knowledge(things=things, people=(PERSON,)))

    def at(self, now):
        for layer, shapes in self.changes(now).items():
            self._viewer.show(layer, marker_array(shapes, "odom"))
        return self._viewer


def taking(*scores, text="the cup"):
    candidates = tuple(Candidate(Referent(id=id), score) for id, score in scores)
    meant = Reference(text, fit="sure", chosen=(candidates[0].referent,), candidates=candidates)
    return Statement(Utterance(f"take {text}"), (Clause("order", act="take", object=meant),))


def test_things_fade_with_doubt_and_a_claim_is_a_ghost():
    claim = Thing("claim_1", "ball", (0.0, 2.0, 0.1), claimed_by="person", confidence=0.7)
    seen = Screen(CUP, replace(MUG, confidence=0.3), claim).at(0)
    sure, unsure = (seen.at("things", each.position).color.a for each in (CUP, MUG))
    assert sure == 1 and seen.at("claimed", claim.position).color.a < unsure < 0.5
    assert seen.texts("labels") == ["cup", "o2: blue mug", "ball?\nsays person"]


def test_attitudes_tint_things_also_by_their_states():
    screen = Screen(CUP, replace(MUG, states=("hot",)))
    assert screen.at(0).at("things", CUP.position).color.b == 1
    attitudes = Attitude("object", "cup", 0.6), Attitude("state", "hot", -0.6)
    screen.on_affect(AffectState(enabled=True, attitudes=attitudes))
    liked, disliked = (screen.at(1).at("things", each.position).color for each in (CUP, MUG))
    assert liked.g > max(liked.r, liked.b) and disliked.r > max(disliked.g, disliked.b)
    assert "hot\ndislikes 0.60" in screen.at(1).texts("labels")[1]


def test_what_is_forgotten_goes_with_its_score():
    screen = Screen(CUP, MUG)
    screen.on_statement(taking(("cup", 0.9), ("o2", 0.3)), 0)
    chosen, other = screen.at(0).markers("rings")
    assert chosen.scale.x > other.scale.x and chosen.color != other.color
    assert screen.at(0).texts("scores") == ['"the cup" 0.90', '"the cup" 0.30']
    screen.on_knowledge(Knowledge(things=(MUG,)))
    assert screen.at(1).texts("scores") == ['"the cup" 0.30']
    assert screen.at(1).texts("labels") == ["o2: blue mug"]


def test_only_the_nearest_of_very_many_things_are_drawn():
    screen = Screen(*(Thing(f"t{n}", "t", (n / 10, 0.0, 0.0)) for n in range(2000)))
    screen.on_pose(FloorPose(200.0, 0.0))
    labels = screen.at(0).texts("labels")
    assert len(labels) == MAX_THINGS and "t1999" in labels and "t0" not in labels


def test_the_pointing_cone_is_an_ellipse_of_two_standard_deviations():
    screen, origin = Screen(), (0.0, 0.0, 1.5)
    covariance = tuple(np.diag([0.0, 0.2**2, 0.05**2]).ravel())
    screen.on_pointing(Pointing(origin, (1.0, 0.0, 0.0), covariance), 0)
    x, y, z = (np.array([xyz(p) for p in screen.at(0).markers("cone")[0].points]) - origin).T
    assert np.arctan2(y, x).max() == pytest.approx(0.4)
    assert np.arctan2(z, x).max() == pytest.approx(0.1)


def test_a_person_is_a_skeleton_while_seen_and_then_a_memory():
    screen = Screen()
    marks = [("left_shoulder", 1.4, 1.0), ("left_elbow", 1.1, 1.0), ("left_hip", 0.9, 0.1)]
    landmarks = tuple(Landmark(name, 0, 0, (2.2, 0, z), seen) for name, z, seen in marks)
    screen.on_bodies(Bodies(0, (Body("body_1", PERSON.position, landmarks=landmarks),)), 0)
    screen.on_body_affect(BodyAffects(0, (BodyAffect("body_1", -0.62, None, -0.01),)), 0)
    arm, guessed, _ = screen.at(0).markers("skeletons")
    assert [point.z for point in arm.points] == [1.1, 1.4] and guessed.color.a < arm.color.a
    assert screen.at(0).texts() == ["body_1\nP -0.6 D +0.0"]
    assert screen.at(screen.due(0)).texts() == ["person\nout of view"]
    assert screen.due(10) is None


def test_bubbles_show_words_as_they_are_and_then_go():
    screen = Screen()
    screen.on_utterance(Utterance("¿Dónde está\t<b>{wave}</b> 杯?"), 0)
    screen.on_line(SpokenLine(0, 8, Line("{wave} Here " + "and there " * 100, markup=True)), 0)
    assert screen.at(0).texts("heard") == ["Donde esta <b>{wave}</b> ??"]
    (said,) = screen.at(7).texts("robot")
    assert said.startswith("Here and") and said.endswith("...") and said.count("\n") == 3
    assert not screen.at(7).markers("heard") and not screen.at(20).markers("robot")


def test_a_clock_that_is_set_back_leaves_nothing_behind():
    screen = Screen()
    screen.on_percepts(Percepts(0, (), view=ViewCone((0, 0, 1), (1, 0, 0), 0.5, 8)), 100)
    assert screen.at(100).markers("view") and not screen.at(1).markers("view")


def test_the_mood_moves_in_its_cube_and_leaves_a_trail_of_bounded_length():
    screen = Screen()
    assert not screen.at(0).markers("cube")
    for step in range(1000):
        screen.on_affect(AffectState(enabled=True, mood=Mood(math.sin(step / 9), 0, 0)))
    screen.on_affect(AffectState(enabled=True, mood=Mood(-1, 0.5, 0, "anxious")))
    seen = screen.at(1)
    centre = np.mean([xyz(point) for point in seen.markers("cube")[0].points], axis=0)
    at = xyz(seen.markers("mood")[1].pose.position)
    assert at - centre == pytest.approx((-SIDE / 2, SIDE / 4, 0))
    newest, *_, oldest = trail = seen.markers("trail")
    assert xyz(newest.points[-1]) == at and oldest.color.a < newest.color.a
    assert sum(len(part.points) for part in trail) == 2 * TRAIL_POINTS
    assert seen.texts("mood") == ["mood: anxious"]


def test_what_has_not_changed_is_not_sent_again():
    screen = Screen(CUP)
    screen.at(0)
    screen.on_knowledge(Knowledge(5, (replace(CUP, last_seen=5),), (PERSON,)))
    assert screen.changes(5) == {}


numbers = st.sampled_from([0.0, 1.0, -1.0, 1e-30, 1e12, -1e12]) | st.floats(-3, 3)
triples = st.tuples(numbers, numbers, numbers)
words = st.sampled_from(["", " ", "\n", "\u0301", "rgb(999,0,0)"]) | st.text(max_size=20)


@given(triples, triples, numbers, words, st.tuples(*[numbers] * 9))
def test_no_message_gives_a_marker_that_rviz_rejects(at, way, number, text, covariance):
    thing = Thing(text, text, at, (text,), text, size=way, states=(text,), confidence=number)
    screen = Screen(thing, replace(thing, rgb=way), replace(thing, claimed_by=text))
    attitudes = (Attitude("object", text, number),)
    screen.on_affect(AffectState(0, True, Mood(*way, text), attitudes=attitudes))
    screen.on_statement(taking((text, number), text=text), 0)
    screen.on_percepts(Percepts(0, (), view=ViewCone(at, way, number, number)), 0)
    screen.on_pointing(Pointing(at, way, covariance), 0)
    screen.on_bodies(Bodies(0, (Body(text, at),)), 0)
    screen.on_body_affect(BodyAffects(0, (BodyAffect(text, *way),)), 0)
    screen.on_line(SpokenLine(0, number, Line(text)), 0)
    assert screen.at(0).markers("things")


def test_an_aside_is_shown_with_its_score():
    screen = Screen()
    screen.on_utterance(Utterance("shall we go?", "u1"), 1.0)
    values = Score("score", 0.02), Score("face", 0.0), Score("name", 0.5)
    screen.on_event(Event("addressed", kind="aside", utterance_id="u1", values=values), 1.0)
    (text,) = [shape.text for shape in screen.changes(1.0)["speech"] if shape.text]
    assert text == "shall we go?\naside 0.02: face 0.00"
