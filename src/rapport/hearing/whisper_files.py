"""Finds a Whisper model, and converts OpenAI's weights for faster-whisper without PyTorch."""

import fcntl
import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from rapport.core.downloads import fetch
from rapport.core.errors import SetupError
from rapport.core.paths import cache_dir

_SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED_FILES = ("config.json", "tokenizer.json", "model.bin")
_TIMESTAMP_STEP = 0.02


def model_folder(model: str) -> Path:
    """A folder that faster-whisper loads, for a name on the Hub or a folder of either format."""
    folder = Path(model).expanduser()
    if model and folder.is_dir():
        if all((folder / name).is_file() for name in _CONVERTED_FILES):
            return folder
        if missing := [name for name in _SOURCE_FILES if not (folder / name).is_file()]:
            raise SetupError(f"{model}: not a Whisper model; it lacks {', '.join(missing)}")
        return _converted(_fingerprint(folder), folder)
    if not model.startswith("openai/whisper-") or model.count("/") != 1:
        raise SetupError(
            f"no speech model '{model}': give a folder, or a name such as openai/whisper-base"
        )
    return _converted(model.removeprefix("openai/"), model)


def _fingerprint(folder: Path) -> str:
    weights = (folder / "model.safetensors").resolve()
    identity = (weights, weights.stat().st_size, weights.stat().st_mtime_ns)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]


def _converted(name: str, source: Path | str) -> Path:
    target = cache_dir() / "whisper" / f"{name}-int8"
    if target.is_dir():
        return target
    files = {
        file: source / file if isinstance(source, Path) else fetch(source, file)
        for file in _SOURCE_FILES
    }
    # The lock dies with its process, and the target appears whole or not at all.
    draft = target.with_name(f"{target.name}.draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.with_name(f"{target.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not target.is_dir():
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                _convert(files, draft)
                draft.rename(target)
    except OSError as error:
        raise SetupError(
            f"cannot write {target}: {error.strerror}; set RAPPORT_CACHE to a folder with room"
        ) from None
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise SetupError(
            f"{files['model.safetensors'].parent}: not a whole Whisper model ({error}); "
            "fetch it again"
        ) from None
    return target


def _convert(files: Mapping[str, Path], folder: Path) -> None:
    shape = json.loads(files["config.json"].read_bytes())
    decoding = json.loads(files["generation_config.json"].read_bytes())
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    with safe_open(files["model.safetensors"], framework="numpy") as tensors:
        _Weights(tensors).fill(spec)
    spec.register_vocabulary(_tokens(files["tokenizer.json"], shape["vocab_size"]))
    spec.config.alignment_heads = decoding["alignment_heads"]
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(decoding.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")
    features = {"feature_size": shape["num_mel_bins"]}
    (folder / "preprocessor_config.json").write_text(json.dumps(features))


def _tokens(tokenizer_file: Path, count: int) -> list[str]:
    """Every token by its id. Older tokenizer files leave out the timestamps, which come last."""
    try:
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
    except Exception as error:  # the library raises nothing narrower
        raise ValueError(f"{tokenizer_file.name}: {error}") from None
    listed = tokenizer.get_vocab_size()
    timestamps = (f"<|{step * _TIMESTAMP_STEP:.2f}|>" for step in range(count - listed))
    return [*(tokenizer.id_to_token(index) or "" for index in range(listed)), *timestamps]


class _Weights:
    """Copies tensors, named as Transformers names them, into CTranslate2's layers."""

    def __init__(self, tensors: Any) -> None:
        self._tensors = tensors

    def fill(self, spec: WhisperSpec) -> None:
        self._affine(spec.encoder.conv1, "encoder.conv1")
        self._affine(spec.encoder.conv2, "encoder.conv2")
        self._stack(spec.encoder, "encoder")
        self._stack(spec.decoder, "decoder")
        embeddings = self._read("decoder.embed_tokens.weight")
        spec.decoder.embeddings.weight = embeddings
        spec.decoder.projection.weight = embeddings  # Whisper ties its output to its input

    def _stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self._read(f"{name}.embed_positions.weight")
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            prefix = f"{name}.layers.{index}"
            self._attention(layer.self_attention, f"{prefix}.self_attn")
            if hasattr(layer, "attention"):
                self._attention(layer.attention, f"{prefix}.encoder_attn")
            self._norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self._affine(layer.ffn.linear_0, f"{prefix}.fc1")
            self._affine(layer.ffn.linear_1, f"{prefix}.fc2")

    def _attention(self, block: Any, name: str) -> None:
        """CTranslate2 fuses the projections that read the same input."""
        query, key, value, out = (f"{name}.{part}_proj" for part in ("q", "k", "v", "out"))
        if len(block.linear) == 2:
            self._affine(block.linear[0], query, key, value)
        else:
            self._affine(block.linear[0], query)
            self._affine(block.linear[1], key, value)
        self._affine(block.linear[-1], out)
        self._norm(block.layer_norm, f"{name}_layer_norm")

    def _affine(self, layer: Any, *names: str) -> None:
        weights = [self._read(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32)  # keys have no bias
            if name.endswith("k_proj")
            else self._read(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        layer.weight, layer.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, layer: Any, name: str) -> None:
        layer.gamma = self._read(f"{name}.weight")
        layer.beta = self._read(f"{name}.bias")

    def _read(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._tensors.get_tensor(f"model.{name}"), np.float32)
