"""Model files, mostly from the Hugging Face Hub: fetched once, then used without the network."""

import http.client
import logging
import sys
import tempfile
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rapport.core.atomic import make_folder
from rapport.core.errors import SetupError

MAX_ARCHIVE_BYTES = 8 * 2**30  # packed, and unpacked
MAX_ARCHIVE_FILES = 10_000

_PATIENCE = 20.0  # s of silence from a server


def fetch(repo: str, name: str) -> Path:
    """The file `name` of the repository `repo`. A download shows a bar if stderr is a terminal."""
    import huggingface_hub
    from huggingface_hub import constants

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


def fetch_archive(url: str, folder: Path) -> Path:
    """The ZIP file at `url`, unpacked as `folder`, which is there whole or not at all."""

    def fill(draft: Path) -> None:
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            _download(url, Path(work, "packed"))
            _unpack(Path(work, "packed"), draft)

    try:
        return make_folder(folder, fill)
    except urllib.error.HTTPError as error:
        cause = f"the server answers {error.code}; check the name"
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        cause = "it is cut short, or not a plain ZIP file; try again"
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = f"{getattr(error, 'reason', error)}; or unpack it yourself as {folder}"
    raise SetupError(f"cannot download {url}: {cause}")


def _download(url: str, path: Path) -> None:
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with urllib.request.urlopen(url, timeout=_PATIENCE) as reply, path.open("wb") as file, bar:
        size = int(reply.headers.get("Content-Length", 0))
        task = bar.add_task("Downloading a model", total=size or None)
        while block := reply.read(2**16):
            bar.advance(task, file.write(block))
            _check_archive_size(max(size, file.tell()), 1)


def _unpack(packed: Path, folder: Path) -> None:
    """`zipfile` makes no links, and writes no more than an entry declares."""
    with zipfile.ZipFile(packed) as archive:
        entries = archive.infolist()
        _check_archive_size(sum(entry.file_size for entry in entries), len(entries))
        if any(name.startswith("/") or ".." in name.split("/") for name in archive.namelist()):
            raise ValueError("it names files outside its own folder")
        archive.extractall(folder)


def _check_archive_size(size: int, files: int) -> None:
    if size > MAX_ARCHIVE_BYTES or files > MAX_ARCHIVE_FILES:
        limits = f"{MAX_ARCHIVE_BYTES // 2**30} GiB and {MAX_ARCHIVE_FILES} files"
        raise ValueError(f"it is past the limits of {limits}")


def _cause_and_fix(error: BaseException) -> str:
    from huggingface_hub import constants, errors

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
