"""The parameter that the `chat` node and the mind must agree on."""

from rapport.ros.runtime.node import RapportNode


def chat_timeout(node: RapportNode) -> float:
    return node.parameter(
        "chat_timeout", 8.0, "Seconds that a language model may take for each sentence.", (0.5, 100)
    )
