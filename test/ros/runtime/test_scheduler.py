from support.rig import Rig

from rapport.ros.runtime.node import RapportNode


class Asker(RapportNode):
    """Makes two requests in its turn at 1 s, and notes the order in which it deals with replies."""

    def __init__(self, **options):
        super().__init__("asker", **options)
        self.replies, self.handled = [], []

    def tick(self, now):
        if now == 1.0 and not self.replies:
            self.replies = [self.pace.expect_reply(), self.pace.expect_reply()]
            self.create_timer(0.01, self.answer_backwards)

    def answer_backwards(self):
        if not self.handled:
            self.replies[1](lambda: self.handled.append("second"))
            self.replies[0](lambda: self.handled.append("first"))


class Lab(Rig):
    def __init__(self, context, parameters):
        super().__init__(context, Asker, {}, {}, parameters)


def test_on_simulated_time_replies_do_not_race(start):
    lab = start(lockstep=True)
    lab.turn(1.0)
    assert lab.node.handled == ["first", "second"]
