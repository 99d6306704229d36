"""Tuning the sentence encoder without replacing it: a small side path around each linear layer.

A layer's output `y` becomes `y + tuned * (x @ down @ up)`, which is known as LoRA. `tuned` is a new
input of the model, so with 0 it is the hub's model still, and both share one copy of the weights.
"""

from pathlib import Path

import numpy as np

WEIGHTS = Path(__file__).with_suffix(".npz")  # written by `make tune`


def with_side_paths(model: Path) -> bytes:
    """The weights are named for their layer: `layer.0.output.dense.down`."""
    # Imported here, since the result is kept on disk and this takes 30 MB.
    import onnx
    from onnx.helper import make_node, make_tensor_value_info

    with np.load(WEIGHTS) as file:
        whole, weights = onnx.load(model), dict(file)
    graph = whole.graph
    nodes = {node.name: node for node in graph.node}
    graph.input.append(make_tensor_value_info("tuned", onnx.TensorProto.FLOAT, []))
    for name, array in weights.items():
        graph.initializer.append(onnx.numpy_helper.from_array(array.astype(np.float32), name))
    for layer in sorted({name.rpartition(".")[0] for name in weights}):
        path = "/encoder/" + layer.replace(".", "/").replace("/", ".", 1)
        x = nodes[f"{path}/MatMul_quant"].input[0].removesuffix("_quantized")
        outputs = nodes[f"{path}/Add"].output
        y, outputs[0] = outputs[0], f"{layer}.plain"
        side_path = (
            make_node("MatMul", [x, f"{layer}.down"], [f"{layer}.low"]),
            make_node("Mul", [f"{layer}.low", "tuned"], [f"{layer}.gated"]),
            make_node("MatMul", [f"{layer}.gated", f"{layer}.up"], [f"{layer}.change"]),
            make_node("Add", [f"{layer}.plain", f"{layer}.change"], [y]),
        )
        graph.node.extend(side_path)  # ONNX Runtime sorts the nodes itself
    return bytes(whole.SerializeToString())
