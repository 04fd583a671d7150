"""Converts and loads the models that run on ONNX Runtime."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rapport.core.atomic import make_folder
from rapport.core.errors import SetupError


def open_session(file: Path | str, threads: int = 1) -> Any:
    """An `onnxruntime.InferenceSession` on the CPU."""
    import onnxruntime  # slow to import, and most commands run no network

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = False  # or the longest input would hold its memory for good
    options.enable_mem_pattern = False  # shapes seldom repeat
    # Threads that spin while they wait would take the cores from the other nodes.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])


@contextmanager
def loading(fault: str, fix: str) -> Iterator[None]:
    """Raises SetupError for any other error in the block."""
    try:
        yield
    except SetupError:
        raise
    except Exception as error:  # the model libraries' errors share no narrower base
        raise SetupError(f"{fault} ({' '.join(str(error).split())[:100]}); {fix}") from None


def convert_once(folder: Path, convert: Callable[[Path], None], fault: str, fix: str) -> Path:
    """Returns `folder`, whole or not at all. `fault` and `fix` are for weights that are damaged."""
    with loading(fault, fix):
        try:
            return make_folder(folder, convert)
        except OSError as error:
            room = "set RAPPORT_CACHE to a folder with room"
            raise SetupError(f"cannot write {folder}: {error.strerror}; {room}") from None
