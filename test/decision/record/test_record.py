"""What the record notes, its bounds, its file, and forgetting."""

import json
import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.cli.forget import forget
from rapport.core.errors import SetupError
from rapport.core.events import Event
from rapport.core.feelings import Forget
from rapport.core.speech import Line
from rapport.core.tasks import Stop, Task
from rapport.core.things import Knowledge, Person, Referent, Thing
from rapport.decision.record import entries
from rapport.decision.record.entries import MAX_AGE, SOMEBODY, Deed, Past, past_store
from rapport.decision.record.keeping import RecordKeeper
from rapport.decision.record.record import Record
from rapport.decision.state.beliefs import Beliefs

TABLE = Thing("table", "table", (0, 0, 0.35), size=(1, 1, 0.7), fixed=True)
SHELF = Thing("shelf", "shelf", (4, 0, 0.35), size=(1, 1, 0.7), fixed=True)
CUP = Thing("cup", "cup", (0, 0, 0.75))


class Witness:
    """A record, fed as the mind feeds it."""

    def __init__(self, folder=None, now=1.0):
        self.beliefs, self.now = Beliefs(), now
        self.record = Record(self.beliefs)
        self.keeper = RecordKeeper(folder, self.record)
        self.see(TABLE, SHELF, CUP)

    def see(self, *things, people=(), after=10.0):
        self.now += after
        seen = tuple(replace(each, last_seen=self.now) for each in things)
        present = tuple(
            Person(id, (4.0, 1.0, 1.6), last_seen=self.now, name=id.title() * ("_" not in id))
            for id in people
        )
        knowledge = Knowledge(self.now, things=seen, people=present)
        self.beliefs.update(knowledge)
        self.record.on_knowledge(knowledge, self.now)

    def serve(self, person):
        """It brings them the cup, at the shelf."""
        self.see(TABLE, SHELF, CUP, people=[person])
        task = Task("give", object=Referent(id="cup"), target=Referent("person", person))
        did = Event("did", act="bring", object="cup", target=person, utterance_id=str(self.now))
        self.record.on_outputs([task, did])

    def save(self):
        self.keeper.save(self.now)

    def close(self):
        self.keeper.close(self.now)


def on_disk(folder):
    return "".join(path.read_text() for path in folder.iterdir()).lower()


def moved(thing, by):
    return replace(thing, position=(thing.position[0] + by, *thing.position[1:]))


@pytest.mark.parametrize(
    ("sights", "moves"),
    [
        ([(TABLE, SHELF, moved(CUP, 4))], [("table", "shelf", "")]),
        ([(TABLE, SHELF, moved(CUP, 0.2)), (TABLE, SHELF, moved(CUP, -0.2))], []),
        ([(TABLE, SHELF, replace(moved(CUP, 1.5), position_error=0.8))], []),
        ([(TABLE, SHELF, moved(CUP, 4)), (TABLE, SHELF, CUP)], []),
        ([tuple(moved(each, 4) for each in (TABLE, SHELF, CUP))], []),
        ([(TABLE, SHELF, replace(moved(CUP, 4), claimed_by="kim"))], []),
        (
            [(TABLE, SHELF, replace(CUP, held_by="self")), (TABLE, SHELF, moved(CUP, 4))],
            [("table", "shelf", "self")],
        ),
    ],
    ids=["moved", "noise", "unsure", "there and back", "new origin", "hearsay", "carried"],
)
def test_what_counts_as_a_move(sights, moves):
    witness = Witness()
    for things in sights:
        witness.see(*things, after=1.0)
    noted = witness.record.past.moves
    assert [(each.before.landmark, each.after.landmark, each.by) for each in noted] == moves


def test_it_is_as_old_after_a_restart_on_another_clock(tmp_path):
    first = Witness(tmp_path, now=5000.0)
    first.serve("kim")
    first.see(TABLE, SHELF, after=600)
    first.close()
    second = Witness(tmp_path, now=1.0)
    deed, kim = second.record.past.deeds[0], second.record.past.people[0]
    assert (deed.target, kim.name, kim.spot.landmark) == ("kim", "Kim", "shelf")
    assert 599 < second.now - deed.at < 900
    second.close()


def test_no_stranger_and_no_words_reach_the_disk(tmp_path):
    witness = Witness(tmp_path)
    witness.serve("stranger_3")
    led = Event("did", act="guide", object="stranger_3", target="shelf")
    witness.record.on_outputs([led, Line("I couldn't say that the code is 4711.", "cannot")])
    witness.close()
    kept = past_store(tmp_path).read()
    assert [(d.object, d.target) for d in kept.deeds] == [("cup", SOMEBODY), (SOMEBODY, "")]
    assert [each.words for each in kept.setbacks] == [""] and not kept.people
    assert "stranger" not in on_disk(tmp_path)


def test_a_change_waits_for_its_turn_and_a_forgetting_does_not(tmp_path):
    (tmp_path / "past.json.aside-1").write_text("Kim was here")
    witness = Witness(tmp_path)
    witness.serve("kim")
    witness.save()
    witness.serve("sam")
    witness.save()
    assert '"sam"' not in on_disk(tmp_path) and witness.now < witness.keeper.due_at
    witness.record.forget(Forget("Kim"))
    witness.save()
    assert "kim" not in on_disk(tmp_path) and '"sam"' in on_disk(tmp_path)
    assert witness.keeper.due_at is None
    witness.record.forget(Forget(everything=True))
    witness.close()
    assert on_disk(tmp_path) == ""


def test_someone_forgotten_is_not_noted_again_until_they_have_been_away():
    witness = Witness()
    witness.serve("kim")
    witness.record.forget(Forget("kim"))
    witness.serve("kim")
    assert "kim" not in witness.record.past.model_dump_json()
    witness.see(TABLE)
    witness.serve("kim")
    assert [each.id for each in witness.record.past.people] == ["kim"]


def test_forget_me(talk):
    talk.say("I am Sam", "bring me the banana")
    assert talk.mind.record.past.deeds[-1].people == ("sam",)
    talk.say("forget me")
    assert '"sam"' not in talk.mind.record.lasting().model_dump_json()


def test_the_command_reaches_the_file(tmp_path):
    witness = Witness(tmp_path)
    witness.serve("kim")
    witness.serve("sam")
    with pytest.raises(SetupError, match="running robot"):
        forget("Kim", memory=tmp_path)
    witness.close()
    forget("Kim", memory=tmp_path)
    assert "kim" not in on_disk(tmp_path) and '"sam"' in on_disk(tmp_path)
    forget(everything=True, memory=tmp_path, yes=True)
    assert on_disk(tmp_path) == ""


def test_a_forgetting_that_cannot_be_written_is_tried_again(tmp_path):
    witness = Witness(tmp_path)
    witness.serve("kim")
    witness.save()
    (draft := tmp_path / "past.json.new").mkdir()
    witness.record.forget(Forget("kim"))
    with pytest.raises(SetupError, match="cannot save"):
        witness.save()
    witness.save()  # too soon
    draft.rmdir()
    witness.keeper.save(witness.keeper.due_at)
    assert "kim" not in on_disk(tmp_path)
    witness.close()


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"version": 1, "content": {"deeds": [{"at": 1',
        '{"version": 1, "content": {"deeds": [{"at": NaN, "errand": 1, "act": "go"}]}}',
        '{"version": 1, "content": {"people": [{"at": 1e300, "id": "a", "name": "A"}]}}',
        '{"version": 1, "content": {"moves": 3}}',
        '{"version": 2, "content": {}}',
    ],
)
def test_an_unusable_file_is_set_aside(tmp_path, text):
    (tmp_path / "past.json").write_text(text)
    witness = Witness(tmp_path)
    witness.serve("kim")
    witness.close()
    assert "past.json.aside-1" in witness.keeper.problem
    assert (tmp_path / "past.json.aside-1").read_text() == text
    assert json.loads((tmp_path / "past.json").read_text())["version"] == 1


def test_what_has_grown_too_old_leaves_the_file(tmp_path):
    old, new = Deed(time.time() - MAX_AGE - 60, 1, "open"), Deed(time.time(), 2, "close")
    past_store(tmp_path).save(Past(deeds=(old, new)))
    witness = Witness(tmp_path)
    witness.save()
    assert [each.act for each in past_store(tmp_path).read().deeds] == ["close"]
    witness.close()


_STEP = st.tuples(
    st.sampled_from(["serve", "meet", "move", "swap", "stop"]),
    st.integers(0, 6),
    st.sampled_from([0.0, 7.0, 7.0, 3000.0, MAX_AGE / 2, -500.0]),
)


@given(steps=st.lists(_STEP, min_size=20, max_size=60))
def test_whatever_happens_it_stays_within_its_bounds(steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(entries, "MAX_ENTRIES", 3)
        witness = Witness(now=1e6)
        for what, number, seconds in steps:
            witness.now += seconds
            person = f"stranger_{number}" if number % 2 else f"guest{number}"
            if what == "serve":
                witness.serve(person)
            elif what == "stop":
                witness.record.on_stop(Stop(), witness.now)
            else:
                cup = replace(CUP, id=f"cup{number}") if what == "swap" else moved(CUP, number)
                witness.see(TABLE, SHELF, cup, people=[person] if what == "meet" else [])
            kept = witness.record.lasting()
            assert all(len(each) <= 3 for _, each in (*witness.record.past, *kept))
            assert all(witness.now - entry.at <= MAX_AGE for _, each in kept for entry in each)
            assert "stranger" not in kept.model_dump_json()
