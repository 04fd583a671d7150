"""The `chat` node: asks a language model what to say, where the rules have no answer."""

from typing import Any

from rcl_interfaces.msg import SetParametersResult

from rapport.chat.completion import Completions
from rapport.chat.models import check_server, open_model
from rapport.core.conversation import Prompt, Reply
from rapport.ros.io.chat import chat_timeout
from rapport.ros.runtime.node import RapportNode, run_node

_POLL = 0.05  # s
# Simulated time passes in such steps while the model writes, and no faster than real time.
_STEP = 0.2  # s


class ChatNode(RapportNode):
    """Streams a model's answer to the latest prompt, a sentence at a time."""

    def __init__(self, **options: Any) -> None:
        super().__init__("chat", **options)
        self.add_on_set_parameters_callback(_refuse_secrets)
        server = self.parameter(
            "chat_server", "", "An OpenAI-compatible server's address, or a plugin's name."
        )
        model = self.parameter("chat_model", "", "The name of the model on that server.")
        self._completions = Completions(open_model(server, model), chat_timeout(self))
        self._publish_reply = self.output("chat/reply", Reply)
        self.listen("chat/prompt", Prompt, self._on_prompt)

    def tick(self, now: float) -> float | None:
        for reply in self._completions.take(now, _STEP if self.lockstep else 0.0):
            self._publish_reply(reply)
            if reply.problem:
                self.complain("language model", reply.problem)
        return now + (_STEP if self.lockstep else _POLL) if self._completions.busy else None

    def close(self) -> None:
        self._completions.cancel()

    def _on_prompt(self, prompt: Prompt) -> None:
        if prompt.utterance.text.strip():
            self._completions.begin(prompt, self.now())
        else:
            self._completions.cancel()


def _refuse_secrets(parameters: list[Any]) -> Any:
    """Runs before ROS announces a parameter's value to all."""
    for parameter in parameters:
        if parameter.name == "chat_server" and parameter.value not in ("''", '""'):
            check_server(str(parameter.value))
    return SetParametersResult(successful=True)


def main() -> None:
    run_node(ChatNode)
