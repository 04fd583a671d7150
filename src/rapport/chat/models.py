"""What a chat model must do, and opening the one that the owner has named."""

import re
from collections.abc import AsyncGenerator, Sequence
from typing import Literal, Protocol, TypedDict
from urllib.parse import urlsplit

from rapport.core.errors import InputError, RapportError
from rapport.core.extras import require
from rapport.core.plugins import load_plugin, plugin_names

PLUGINS = "rapport.chat_models"
KEY_VARIABLE = "RAPPORT_CHAT_KEY"


class ChatError(RapportError):
    """A model gave no answer. The text is logged and recorded, so it must hold no secret."""


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class ChatModel(Protocol):
    """A package offers one as an entry point in `rapport.chat_models`.

    That is called with the model's name, and `chat_server` chooses it by the entry point's.
    """

    def stream(self, messages: Sequence[Message]) -> AsyncGenerator[str, None]:
        """Yields the reply in pieces of any size. It may be cancelled at any time."""


def open_model(server: str, model: str) -> ChatModel:
    """Contacts nothing yet."""
    check_choice(server, model)
    if not _is_address(server):
        return load_plugin(PLUGINS, server)(model)  # type: ignore[misc, no-any-return]
    from rapport.chat.openai_model import OpenAIModel

    return OpenAIModel(server, model)


def check_choice(server: str, model: str) -> None:
    if not (server and model.strip()):
        raise InputError(
            "a language model needs both a server and a model's name; give --chat-server and "
            "--chat-model, or launch with chat_server:= and chat_model:="
        )
    check_server(server)
    if _is_address(server):
        require("openai")


def check_server(server: str) -> None:
    """No error repeats it, since a key may have been put there."""
    if not server or server in plugin_names(PLUGINS):
        return
    if re.search("[@?#]", server):
        raise InputError(
            "the chat server's address has a user, a password or a query, which logs would show; "
            f"take that out, and put the key in the environment variable {KEY_VARIABLE}"
        )
    if not _is_address(server):
        plugins = "".join(f", or {name}" for name in plugin_names(PLUGINS))
        raise InputError(
            f"the chat server is no address; give one such as http://localhost:11434/v1{plugins}"
        )


def _is_address(server: str) -> bool:
    try:
        parts = urlsplit(server)
        reachable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(reachable) and server.isprintable() and " " not in server
