from dataclasses import replace

from rapport.core.tasks import Outcome, Task
from rapport.core.things import Referent
from rapport.tools.recording.replay_body import RecordedBody

GO, TAKE = Task("go", "1", target=Referent(id="clip")), Task("take", "2", Referent(id="clip"))
HURT = Outcome("hurt", "2", "clip")
HISTORY = [(1.0, GO), (4.0, Outcome("done", "1")), (4.0, TAKE), (6.0, HURT)]


def test_the_same_task_ends_as_it_did_whatever_its_id():
    body = RecordedBody(HISTORY)
    assert body.begin(replace(TAKE, id="x"), 4.0) == (6.0, replace(HURT, task_id="x"))
    assert not body.was_spared(6.0) and body.strayed is None


def test_another_task_succeeds_and_spares_the_robot_the_harm():
    body, other = RecordedBody(HISTORY), replace(TAKE, object=Referent(id="cup"))
    assert body.begin(other, 4.0)[1].status == "done"
    assert body.was_spared(6.0) and body.strayed == (4.0, other)
