"""Model files from the Hugging Face Hub: fetched once, then used without the network."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import huggingface_hub
from huggingface_hub import constants, errors

from rapport.core.errors import SetupError


def fetch(repo: str, name: str) -> Path:
    """The file `name` of the repository `repo`. A download shows a bar if stderr is a terminal."""
    try:
        cached = huggingface_hub.try_to_load_from_cache(repo, name)
        if isinstance(cached, str):
            return Path(cached)
        with _without_warnings():
            # Asked first since it fails at once: a download retries for half a minute.
            url = huggingface_hub.hf_hub_url(repo, name)
            huggingface_hub.get_hf_file_metadata(url, timeout=constants.HF_HUB_ETAG_TIMEOUT)
            return Path(huggingface_hub.hf_hub_download(repo, name))
    except Exception as error:  # the Hub's client lets its HTTP library's own errors through
        raise SetupError(f"cannot download {name} of {repo}: {_cause_and_fix(error)}") from None


def _cause_and_fix(error: BaseException) -> str:
    for link in (error, error.__cause__):
        if getattr(getattr(link, "response", None), "status_code", None) in (401, 403, 404):
            return f"{constants.ENDPOINT} does not offer it; check the name"
    if isinstance(error, errors.HFValidationError):
        return "that is not a repository's name; write it as owner/model"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}; set HF_HOME to a folder with room to write"
    if constants.HF_HUB_OFFLINE:
        return "HF_HUB_OFFLINE is set; unset it for one run"
    return (
        f"no answer from {constants.ENDPOINT}; connect once, "
        f"or copy {constants.HF_HUB_CACHE} from a machine that has it"
    )


@contextmanager
def _without_warnings() -> Iterator[None]:
    """The client logs every retry, which would bury the one line that explains a failure."""
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
