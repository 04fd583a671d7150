"""The meaning of a sentence as a vector, alike in every language with Latin letters.

The publisher's weights are converted once, without PyTorch, to an ONNX graph with 8-bit matrices.
"""

import json
import re
import threading
from collections.abc import Callable
from functools import cache, partial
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

_VERSION = 2  # of the conversion: a new one converts again
_LAYERS, _HEADS, _WIDTH = 12, 12, 384
_MAX_PIECES = 128  # as the model was trained
_LONGEST_PIECE = 16  # characters
_MARKS = 4  # the first pieces: start, padding, end and unknown
_UNKNOWN = 3
_LATIN = re.compile("[\0-\u024f\u1e00-\u1eff\u2581]+")  # U+2581 starts a word


class SentenceEncoder:
    """Turns text into a vector with the converted model in `folder`."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_PIECES)
        self._lock = threading.Lock()
        self._pieces, self._scores = (np.load(folder / f"{n}.npy") for n in ("pieces", "scores"))
        # Mapped anew for each text: a mapping that stayed would grow to 85 MB with use.
        table = np.load(folder / "vectors.npy", mmap_mode="r")
        file = (folder / "vectors.npy").open("rb")
        self._vectors = partial(np.memmap, file, table.dtype, "r", table.offset, table.shape)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(folder / "network.onnx"), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, text: str) -> Array:
        """The text's meaning, as a vector of length 1."""
        rows = self._vectors()[self._piece_ids(text)].astype(np.float32)
        inputs = {"pieces": rows[None], "positions": np.arange(len(rows), dtype=np.int64)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _piece_ids(self, text: str) -> list[int]:
        """The tokeniser gets only the pieces that are in the text: all would take it 100 MB."""
        from tokenizers.models import Unigram

        tokenizer, listed = self._tokenizer, self._pieces[_MARKS:]
        words = tokenizer.pre_tokenizer.pre_tokenize_str(tokenizer.normalizer.normalize_str(text))
        parts = {
            word[start:end].encode()
            for word, _ in words
            for start in range(len(word))
            for end in range(start + 1, min(start + _LONGEST_PIECE, len(word)) + 1)
        }
        # Each part's place in the sorted pieces is its own or a neighbour's, which does no harm.
        places = listed.searchsorted(np.array(list(parts), listed.dtype)).clip(max=len(listed) - 1)
        ids = [*range(_MARKS), *np.unique(places) + _MARKS]
        vocabulary = [(self._pieces[id].decode(), float(self._scores[id])) for id in ids]
        with self._lock:
            tokenizer.model = Unigram(vocabulary, _UNKNOWN)
            return [ids[each] for each in tokenizer.encode(text).ids]


def encode(text: str) -> Array:
    """The text's meaning, as a vector of length 1."""
    return load_encoder().encode(text)


@cache
def load_encoder() -> SentenceEncoder:
    folder = encoder_folder()
    try:
        return SentenceEncoder(folder)
    except Exception as error:  # the three libraries' errors share no narrower base
        cause = " ".join(str(error).split())[:100]
        raise SetupError(f"cannot load {MODEL} ({cause}); delete {folder}") from None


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
    kept[_MARKS:] = sorted(kept[_MARKS:], key=lambda at: vocabulary[at][0].encode())
    scores = np.array([vocabulary[at][1] for at in kept])
    scores[_UNKNOWN] = scores.min()  # the tokeniser prices an unknown letter by the rarest piece
    np.save(folder / "pieces.npy", [vocabulary[at][0].encode() for at in kept])
    np.save(folder / "scores.npy", scores)
    settings["model"]["vocab"], settings["added_tokens"] = vocabulary[:_MARKS], []
    (folder / "tokenizer.json").write_text(json.dumps(settings))
    with safe_open(weights, framework="numpy") as tensors:
        table = tensors.get_tensor("embeddings.word_embeddings.weight")
        np.save(folder / "vectors.npy", table.astype(np.float16)[kept])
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
