"""Finds a Piper voice and loads it so that it times its phonemes and repeats exactly."""

import json
import re
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import try_to_load_from_cache
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from piper import PiperConfig, PiperVoice
from piper.patch_voice_with_alignment import add_alignment_output

from rapport.core.downloads import fetch
from rapport.core.errors import SetupError

_REPO = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_THREADS = 2  # fixed, since the order of a sum, and so its last bit, may depend on the count
_NOISE_LENGTH = 262_139  # a prime, so that no two rows of a tensor get the same noise


def voice_files(name: str) -> tuple[Path, Path]:
    """The model and its settings, downloaded if the voice is given by name."""
    if name.endswith(".onnx"):
        model, settings = (Path(name + suffix).expanduser() for suffix in ("", ".json"))
        for file in (model, settings):
            if not file.is_file():
                raise SetupError(f"{file}: no such file; a voice is an .onnx with its .onnx.json")
        return model, settings
    path = _hub_path(name)
    return fetch(_REPO, path), fetch(_REPO, f"{path}.json")


def is_downloaded(name: str) -> bool:
    """Whether a named voice can be loaded without the network."""
    paths = (_hub_path(name) + suffix for suffix in ("", ".json"))
    return all(isinstance(try_to_load_from_cache(_REPO, path), str) for path in paths)


def _hub_path(name: str) -> str:
    if not (parts := _NAME.fullmatch(name)):
        raise SetupError(
            f"no voice '{name}': give an .onnx file, or a name such as en_US-ljspeech-medium"
        )
    locale, language, speaker, quality = parts.groups()
    return f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"


def load_voice(name: str) -> PiperVoice:
    model_file, settings_file = voice_files(name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _THREADS
    options.enable_cpu_mem_arena = False  # or one long line would hold its memory for good
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        config = PiperConfig.from_dict(json.loads(settings_file.read_bytes()))
        model = onnx.load_model_from_string(model_file.read_bytes())
        if len(model.graph.output) == 1:
            add_alignment_output(model)
        _freeze_noise(model.graph)
        session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
    except Exception as error:  # protobuf's and onnxruntime's errors share no narrower base
        cause = " ".join(str(error).split())[:100]
        raise SetupError(f"{model_file}: not a Piper voice ({cause}); fetch it again") from None
    return PiperVoice(session, config)


def _freeze_noise(graph: onnx.GraphProto) -> None:
    """Makes each random node read from a fixed table.

    The voice needs its noise to sound alive. A seed would not do: the generator moves on with
    each line, so a line would depend on those before it.
    """
    constants: dict[str, NDArray[np.generic]] = {
        "noise/table": np.random.RandomState(0).standard_normal(_NOISE_LENGTH).astype(np.float32),
        "noise/length": np.array(_NOISE_LENGTH, np.int64),
        "noise/zero": np.array(0, np.int64),
        "noise/one": np.array(1, np.int64),
    }
    graph.initializer.extend(numpy_helper.from_array(v, name) for name, v in constants.items())
    for index, node in reversed(list(enumerate(graph.node))):
        if node.op_type == "RandomNormalLike":
            lookup = _noise_lookup(node.input[0], node.output[0])
            del graph.node[index]
            for step in reversed(lookup):
                graph.node.insert(index, step)


def _noise_lookup(like: str, output: str) -> list[onnx.NodeProto]:
    size, count, places, flat, shape = (f"{output}/noise{step}" for step in range(5))
    return [
        helper.make_node("Size", [like], [size]),
        helper.make_node("Range", ["noise/zero", size, "noise/one"], [count]),
        helper.make_node("Mod", [count, "noise/length"], [places]),
        helper.make_node("Gather", ["noise/table", places], [flat]),
        helper.make_node("Shape", [like], [shape]),
        helper.make_node("Reshape", [flat, shape], [output]),
    ]
