from hypothesis import given
from hypothesis import strategies as st

from rapport.core.lockstep import Schedule, Turn, TurnReport


def started(listens):
    schedule = Schedule(listens)
    for node, channels in listens.items():
        schedule.report(TurnReport(node, tuple(channels)))
    return schedule


def test_nothing_runs_until_every_node_has_reported():
    schedule = Schedule(["a", "b"])
    schedule.report(TurnReport("a", wake=0.0))
    assert schedule.next_turn() is None
    assert schedule.awaited == ["b"]


def test_the_clock_waits_for_messages_and_then_jumps():
    schedule = Schedule(["a", "b"])
    schedule.report(TurnReport("a", wake=1.0))
    schedule.report(TurnReport("b", listens=("x",)))
    assert schedule.next_turn() == ("a", Turn(1.0))
    assert schedule.next_turn() is None
    schedule.report(TurnReport("a", sent=("x", "unheard", "x"), wake=1800.0))
    assert schedule.next_turn() == ("b", Turn(1.0, ("x", "x")))
    schedule.report(TurnReport("b"))
    assert schedule.next_turn() == ("a", Turn(1800.0))


def test_a_report_out_of_turn_is_ignored():
    schedule = started({"a": [], "b": ["x"]})
    schedule.report(TurnReport("a", sent=("x",)))
    schedule.report(TurnReport("stranger", wake=0.0))
    assert schedule.next_turn() is None


@given(st.lists(st.tuples(st.lists(st.sampled_from("xy"), max_size=3), st.floats(0, 100))))
def test_every_message_is_delivered_once_and_at_the_time_it_was_sent(turns):
    listens = {"a": "x", "b": "xy", "c": ""}
    schedule = Schedule(listens)
    for node, channels in listens.items():
        schedule.report(TurnReport(node, tuple(channels), wake=0.0))
    expected, delivered, times = [], [], []
    while next_turn := schedule.next_turn():
        node, turn = next_turn
        sent, wake = turns.pop() if turns else ([], None)
        times.append(turn.now)
        delivered += [(node, channel, turn.now) for channel in turn.deliveries]
        expected += [(n, c, turn.now) for c in sent for n in listens if c in listens[n]]
        schedule.report(TurnReport(node, sent=tuple(sent), wake=wake))
    assert sorted(delivered) == sorted(expected)
    assert times == sorted(times)
