"""Give ONNX Runtime a BERT or RoBERTa encoder in the form that it runs fastest.

The graph is written with the fused operators that ONNX Runtime's transformer optimiser
aims for. An exported graph reaches them only where the optimiser knows the exporter's
patterns, and a miss would flatter whatever is measured beside it.
"""

from pathlib import Path

import onnx
import onnxruntime
import torch
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import PreTrainedModel

RUNTIME = f"ONNX Runtime {onnxruntime.__version__}"
FUSED = {"Attention", "BiasGelu", "EmbedLayerNormalization", "SkipLayerNormalization"}


class Graph:
    """The nodes and weights of a graph that is being built."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: str | torch.Tensor, **attributes: float) -> str:
        """Add a node whose inputs are names or weights, and give the name of its output."""
        name = f"{operator}{len(self.nodes)}"
        names = []
        for value in inputs:
            if isinstance(value, str):
                names.append(value)
            else:
                names.append(f"weight{len(self.weights)}")
                self.weights.append(numpy_helper.from_array(value.detach().contiguous().numpy(), names[-1]))
        outputs = [name, name + ".mask"] if operator == "EmbedLayerNormalization" else [name]
        domain = "com.microsoft" if operator in FUSED else ""
        self.nodes.append(helper.make_node(operator, names, outputs, name, None, domain, None, **attributes))
        return name


def build(model: PreTrainedModel, shape: tuple[int, int]) -> onnx.ModelProto:
    """Build the graph from the ids of an unpadded batch to its last hidden states."""
    config, embeddings, graph = model.config, model.embeddings, Graph()
    if config.model_type not in ("bert", "roberta"):
        raise SystemExit(f"the benchmark takes BERT, MiniLM and RoBERTa checkpoints, not {config.model_type}")

    def project_and_norm(x: str, skip: str, dense: torch.nn.Linear, norm: torch.nn.LayerNorm) -> str:
        x = graph.add("MatMul", x, dense.weight.T)
        return graph.add("SkipLayerNormalization", x, skip, norm.weight, norm.bias, dense.bias, epsilon=norm.eps)

    first_position = config.pad_token_id + 1 if config.model_type == "roberta" else 0
    x = graph.add(
        "EmbedLayerNormalization",
        "ids",
        torch.zeros(shape, dtype=torch.int32),
        embeddings.word_embeddings.weight,
        embeddings.position_embeddings.weight[first_position:],
        embeddings.token_type_embeddings.weight,
        embeddings.LayerNorm.weight,
        embeddings.LayerNorm.bias,
        epsilon=config.layer_norm_eps,
    )
    for layer in model.encoder.layer:
        parts = (layer.attention.self.query, layer.attention.self.key, layer.attention.self.value)
        weight, bias = torch.cat([part.weight for part in parts]).T, torch.cat([part.bias for part in parts])
        attended = graph.add("Attention", x, weight, bias, num_heads=config.num_attention_heads)
        x = project_and_norm(attended, x, layer.attention.output.dense, layer.attention.output.LayerNorm)
        inner = graph.add("MatMul", x, layer.intermediate.dense.weight.T)
        inner = graph.add("BiasGelu", inner, layer.intermediate.dense.bias)
        x = project_and_norm(inner, x, layer.output.dense, layer.output.LayerNorm)

    ids = helper.make_tensor_value_info("ids", onnx.TensorProto.INT32, shape)
    states = helper.make_tensor_value_info(x, onnx.TensorProto.FLOAT, (*shape, config.hidden_size))
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [ids], [states], graph.weights),
        ir_version=8,
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
    )


def int8_session(graph: onnx.ModelProto, threads: int, scratch: Path) -> onnxruntime.InferenceSession:
    """Quantise a graph's products to dynamic int8, and open it with every optimisation on."""
    path = scratch / "int8.onnx"
    quantize_dynamic(
        graph,
        path,
        op_types_to_quantize=["MatMul", "Attention"],
        per_channel=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
