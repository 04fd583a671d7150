"""A small BERT's weights as an ONNX graph with 8-bit matrices, written without PyTorch."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

MAX_PIECES = 128  # of one text

_LAYERS, _HEADS = 12, 12


def write_bert(weight: Callable[[str], Array], file: Path) -> None:
    """BERT in ONNX Runtime's fused operators: from `pieces` at `positions` to their states."""
    from rapport.core.graph_writer import RUNTIME_OPS, GraphWriter

    graph = GraphWriter()
    op = partial(graph.op, domain=RUNTIME_OPS)

    def linear(x: str, name: str) -> str:
        matrix = weight(f"{name}.weight").T
        scales = np.abs(matrix).max(axis=0) / np.float32(127)
        # Unsigned: signed weights overflow on processors that have AVX2 but no VNNI.
        whole = (np.round(matrix / scales) + 128).astype(np.uint8)
        return op("DynamicQuantizeMatMul", x, whole, scales, np.uint8(128), weight(f"{name}.bias"))

    def add_and_norm(x: str, y: str, name: str) -> str:
        gain, shift = weight(f"{name}.LayerNorm.weight"), weight(f"{name}.LayerNorm.bias")
        return op("SkipLayerNormalization", x, y, gain, shift, epsilon=1e-12)

    places = weight("embeddings.position_embeddings.weight")[None, :MAX_PIECES]
    places = places + weight("embeddings.token_type_embeddings.weight")[0]
    placed = graph.op("Gather", places, graph.input("positions", np.int64), axis=1)
    x = add_and_norm(graph.input("pieces", rank=3), placed, "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
        parts = [linear(x, f"{layer}.attention.self.{each}") for each in ("query", "key", "value")]
        mixed = op("MultiHeadAttention", *parts, num_heads=_HEADS)
        x = add_and_norm(
            x, linear(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output"
        )
        hidden = op("Gelu", linear(x, f"{layer}.intermediate.dense"))
        x = add_and_norm(x, linear(hidden, f"{layer}.output.dense"), f"{layer}.output")
    graph.output("states", x)
    graph.save(file)
