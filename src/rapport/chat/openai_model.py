"""A model on any server that speaks OpenAI's chat protocol."""

import os
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, cast

import httpx2
import openai

from rapport.chat.models import KEY_VARIABLE, ChatError, Message
from rapport.core.errors import InputError

MAX_BYTES = 4_000_000  # of one response: some 15,000 tokens, as each comes wrapped in JSON

_TEMPERATURE = 0.3  # at the protocol's default of 1, a small model rambles and invents
_NO_KEY = "none"  # the client insists on one
_SHORTEST_SECRET = 12  # characters; a shorter key, such as "ollama", may be an ordinary word
_ADDRESS = "check the address, which mostly ends in /v1"
_FIXES = {
    400: "check the model's name, and that it is one for chat",
    401: f"put the right key in the environment variable {KEY_VARIABLE}",
    403: f"check that the key in {KEY_VARIABLE} may use this model",
    404: f"check the model's name, and {_ADDRESS}",
    429: "wait, or raise your quota",
}


class OpenAIModel:
    """Sends to the named server alone, with no key but the one in RAPPORT_CHAT_KEY."""

    def __init__(self, server: str, model: str) -> None:
        self._model, self._key = model, os.environ.get(KEY_VARIABLE, "").strip()
        self._takes_temperature = True
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{KEY_VARIABLE} has characters that no key has; set it again")
        # The client would take keys and headers from these, which are meant for another server.
        ambient = {n: os.environ.pop(n) for n in list(os.environ) if n.startswith("OPENAI_")}
        try:
            transport = httpx2.AsyncClient(
                follow_redirects=False,
                trust_env=server.lower().startswith("https:"),  # a proxy could read plain HTTP
                event_hooks={"response": [_limit_size]},
            )
            self._completions = openai.AsyncOpenAI(
                base_url=server,
                api_key=self._key or _NO_KEY,
                timeout=None,  # the caller's covers a trickle too
                max_retries=0,
                http_client=transport,
            ).chat.completions
        finally:
            os.environ.update(ambient)

    async def stream(self, messages: Sequence[Message]) -> AsyncGenerator[str, None]:
        """No error has the server's own words, since servers echo keys."""
        written, ended = "", None
        try:
            async with await self._request(messages) as chunks:
                async for chunk in chunks:
                    for choice in (chunk.choices or ())[:1]:
                        piece = (choice.delta and choice.delta.content) or ""
                        written, ended = written + piece, choice.finish_reason
                        if len(self._key) >= _SHORTEST_SECRET and self._key in written:
                            raise ChatError(f"the server's reply has the key in it; {_ADDRESS}")
                        yield piece
                    if ended:
                        break
        except openai.APIStatusError as error:
            status = error.status_code
            fix = _FIXES.get(status, "read its log" if status >= 500 else _ADDRESS)
            raise ChatError(f"the server answers with status {status}; {fix}") from None
        except (openai.APIConnectionError, httpx2.TransportError):
            if not written:
                raise ChatError(f"the server cannot be reached; start it, or {_ADDRESS}") from None
        except openai.APIError:
            raise ChatError("the server reports an error in its reply; read its log") from None
        except (ValueError, TypeError, AttributeError, LookupError):
            pass  # the client does not check what it decodes
        if not (ended or written):
            raise ChatError(f"the server's reply is no stream of chat completions; {_ADDRESS}")
        if ended != "stop":
            raise ChatError("the server broke off its reply; read its log")

    async def _request(self, messages: Sequence[Message]) -> Any:
        create = partial(
            self._completions.create, model=self._model, messages=cast(Any, messages), stream=True
        )
        if self._takes_temperature:
            with suppress(openai.BadRequestError):  # as from a model that reasons
                return await create(temperature=_TEMPERATURE)
        chunks = await create()
        self._takes_temperature = False
        return chunks


async def _limit_size(response: httpx2.Response) -> None:
    response.stream = _LimitedStream(cast(httpx2.AsyncByteStream, response.stream))


class _LimitedStream(httpx2.AsyncByteStream):
    """The client would keep an endless line, or an endless error page, in memory."""

    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for data in self._stream:
            if (size := size + len(data)) > MAX_BYTES:
                raise ChatError("the server's reply has no end; choose another model")
            yield data

    async def aclose(self) -> None:
        await self._stream.aclose()
