"""What a "don't", a "cancel" or a "no" does to the motion that is under way."""

from collections.abc import Sequence

from rapport.core.statements import Clause
from rapport.decision.dialogue.prohibitions import forbids, is_banned
from rapport.decision.goals.agenda import Agenda
from rapport.decision.goals.autonomous import AutonomousGoals
from rapport.decision.outputs import Running


def call_off(
    clauses: Sequence[Clause], running: Running | None, agenda: Agenda, urges: AutonomousGoals
) -> bool:
    """True if the running task must end. The dialogue has dropped the orders that were named."""
    bans = [c for c in clauses if c.kind == "order" and c.negated and c.act != "stop"]
    topics = {clause.topic for clause in clauses}
    cancels = "never_mind" in topics or topics == {"no"}
    unfollows = cancels or any(
        c.act in ("go", "follow") or forbids(c, Clause("order")) for c in bans
    )
    if unfollows:
        urges.leader = None
    if running is None:
        return False
    if order := running.order:
        if any(is_banned(ban, running.task.target) for ban in bans):  # a place on the way
            agenda.drop(agenda.with_it(order))
        ends = order not in agenda.orders
    else:
        ends = unfollows or (bool(bans) and running.goal != "follow")
    if ends:
        urges.call_off(running.goal)
    return ends
