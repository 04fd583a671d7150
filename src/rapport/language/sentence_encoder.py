"""The meaning of a sentence as a vector, alike in every language with Latin letters.

The publisher's weights are converted once, without PyTorch, to an ONNX graph with 8-bit matrices.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rapport.core.atomic import make_folder
from rapport.core.downloads import fetch
from rapport.core.errors import SetupError
from rapport.core.paths import cache_dir

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

Array = NDArray[np.float32]

_VERSION = 1  # of the conversion: a new one converts again
_LAYERS, _HEADS, _WIDTH = 12, 12, 384
_MAX_PIECES = 128  # as the model was trained
_LATIN = re.compile("[\0-\u024f\u1e00-\u1eff\u2581]+")  # U+2581 starts a word


def encode(text: str) -> Array:
    """The text's meaning, as a vector of length 1."""
    tokenizer, pieces, session = load_encoder()
    rows = pieces[tokenizer.encode(text).ids].astype(np.float32)
    positions = np.arange(len(rows), dtype=np.int64)
    mean = session.run(None, {"pieces": rows[None], "positions": positions})[0][0].mean(axis=0)
    return np.asarray(mean / np.linalg.norm(mean), np.float32)


@cache
def load_encoder() -> tuple[Any, NDArray[np.float16], Any]:
    """The tokeniser, each word piece's vector, and the network."""
    import onnxruntime
    from tokenizers import Tokenizer

    folder = encoder_folder()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        pieces = np.load(folder / "pieces.npy", mmap_mode="r")
        session = onnxruntime.InferenceSession(
            str(folder / "network.onnx"), options, providers=["CPUExecutionProvider"]
        )
    except Exception as error:  # the three libraries' errors share no narrower base
        cause = " ".join(str(error).split())[:100]
        raise SetupError(f"cannot load {MODEL} ({cause}); delete {folder}") from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_PIECES)
    return tokenizer, pieces, session


def encoder_folder() -> Path:
    """The converted model, which is there whole or not at all. The first call downloads it."""
    from safetensors import SafetensorError

    folder = cache_dir() / "sentences" / f"{MODEL.partition('/')[2]}-onnx-{_VERSION}"
    if folder.is_dir():
        return folder
    weights, tokenizer = fetch(MODEL, "model.safetensors"), fetch(MODEL, "tokenizer.json")
    try:
        make_folder(folder, lambda draft: _convert(weights, tokenizer, draft))
    except OSError as error:
        fix = "set RAPPORT_CACHE to a folder with room"
        raise SetupError(f"cannot write {folder}: {error.strerror}; {fix}") from None
    except (SafetensorError, KeyError, ValueError) as error:
        raise SetupError(f"{MODEL} is damaged ({error}); delete {weights.parents[2]}") from None
    return folder


def _convert(weights: Path, tokenizer: Path, folder: Path) -> None:
    from safetensors import safe_open

    # The other scripts are half of the vocabulary, and so of the memory and the time to load.
    settings = json.loads(tokenizer.read_bytes())
    vocabulary = settings["model"]["vocab"]
    kept = [at for at, (piece, _) in enumerate(vocabulary) if _LATIN.fullmatch(piece)]
    settings["model"]["vocab"] = [vocabulary[at] for at in kept]
    settings["added_tokens"] = []  # the marks of start, end and unknown come first, and stay there
    (folder / "tokenizer.json").write_text(json.dumps(settings))
    with safe_open(weights, framework="numpy") as tensors:
        table = tensors.get_tensor("embeddings.word_embeddings.weight")
        np.save(folder / "pieces.npy", table.astype(np.float16)[kept])
        (folder / "network.onnx").write_bytes(_bert_graph(tensors.get_tensor))


def _bert_graph(weight: Callable[[str], Array]) -> bytes:
    """BERT in ONNX Runtime's fused operators: from `pieces` at `positions` to their states."""
    from onnx import TensorProto, helper, numpy_helper

    inputs = [
        helper.make_tensor_value_info("pieces", TensorProto.FLOAT, [1, "length", _WIDTH]),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["length"]),
    ]
    graph = helper.make_graph([], "bert", inputs, [])

    def op(kind: str, *given: Any, domain: str = "com.microsoft", **attributes: Any) -> str:
        """Adds a node, whose inputs are arrays or earlier nodes' names. Returns its name."""
        name = f"node{len(graph.node)}"
        names = [each if isinstance(each, str) else f"{name}.{i}" for i, each in enumerate(given)]
        for each, known_as in zip(given, names, strict=True):
            if not isinstance(each, str):
                graph.initializer.append(numpy_helper.from_array(each, known_as))
        graph.node.append(helper.make_node(kind, names, [name], domain=domain, **attributes))
        return name

    def linear(x: str, name: str) -> str:
        matrix = weight(f"{name}.weight").T
        scales = np.abs(matrix).max(axis=0) / np.float32(127)
        # Unsigned: signed weights overflow on processors that have AVX2 but no VNNI.
        whole = (np.round(matrix / scales) + 128).astype(np.uint8)
        zero = np.array(128, np.uint8)
        return op("DynamicQuantizeMatMul", x, whole, scales, zero, weight(f"{name}.bias"))

    def add_and_norm(x: str, y: str, name: str) -> str:
        gain, shift = weight(f"{name}.LayerNorm.weight"), weight(f"{name}.LayerNorm.bias")
        return op("SkipLayerNormalization", x, y, gain, shift, epsilon=1e-12)

    places = weight("embeddings.position_embeddings.weight")[None, :_MAX_PIECES]
    places = places + weight("embeddings.token_type_embeddings.weight")[0]
    x = add_and_norm("pieces", op("Gather", places, "positions", domain="", axis=1), "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
        parts = [linear(x, f"{layer}.attention.self.{each}") for each in ("query", "key", "value")]
        mixed = op("MultiHeadAttention", *parts, num_heads=_HEADS)
        x = add_and_norm(
            x, linear(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output"
        )
        hidden = op("Gelu", linear(x, f"{layer}.intermediate.dense"))
        x = add_and_norm(x, linear(hidden, f"{layer}.output.dense"), f"{layer}.output")
    graph.output.append(helper.make_tensor_value_info(x, TensorProto.FLOAT, None))
    opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())
