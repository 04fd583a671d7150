"""Stands in for a language model and a script in a replay, with the replies that they gave."""

from dataclasses import replace

from rapport.core.conversation import Prompt, Reply
from rapport.ros.runtime.node import RapportNode
from rapport.tools.recording.topics import Run

_MOMENT = 5e-7


class RecordedAnswerer:
    """Gives each reply as long after its prompt as it came then, however soon that is asked now."""

    def __init__(self, node: RapportNode, run: Run, prompts: str, replies: str) -> None:
        self._node, self._publish = node, node.output(replies, Reply)
        self._asked = [(time, each.utterance) for time, each in run.values(prompts)]
        self._replies = run.values(replies)
        self._due: list[tuple[float, Reply]] = []
        node.listen(prompts, Prompt, self._on_prompt)

    def tick(self, now: float) -> float | None:
        while self._due and self._due[0][0] <= now + _MOMENT:
            self._publish(self._due.pop(0)[1])
        return self._due[0][0] if self._due else None

    def _on_prompt(self, prompt: Prompt) -> None:
        """By its words, since those that came without an id get another one now."""
        words, now = prompt.utterance, self._node.now()
        same = [each for each in self._asked if words.text and each[1].text == words.text]
        self._due = []
        if same:
            then, asked = min(same, key=lambda each: abs(each[1].stamp - words.stamp))
            self._due = [
                (now + time - then, replace(reply, utterance_id=words.id))
                for time, reply in self._replies
                if reply.utterance_id == asked.id
            ]
