"""Writes ONNX graphs. Import it late: only the conversion of a model needs it."""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import GraphProto, TensorProto, helper, numpy_helper, save

RUNTIME_OPS = "com.microsoft"  # the domain of ONNX Runtime's own operators


class GraphWriter:
    """Adds to an ONNX graph, by default a new one. Values are known by their names."""

    def __init__(self, graph: GraphProto | None = None) -> None:
        self._graph = graph or helper.make_graph([], "network", [], [])

    def input(self, name: str, kind: type = np.float32, rank: int = 1) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._graph.input.append(helper.make_tensor_value_info(name, element, [None] * rank))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Adds a node, whose inputs are names or constants. Returns its output's name."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        name = f"written/node{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def constant(self, value: Any) -> str:
        name = f"written/constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def save(self, file: Path) -> None:
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(RUNTIME_OPS, 1)]
        save(helper.make_model(self._graph, opset_imports=opsets, ir_version=9), file)
