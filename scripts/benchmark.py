"""Measure the Go encoder beside ONNX Runtime and PyTorch: same model, threads and token ids.

    python scripts/benchmark.py [--model NAME] [--threads N] [--rounds N]

The two sides take turns, and each keeps its best round. Run it on an idle machine.

For a sequence's class, ethos computes the last layer for the first token only, which gives
the same answer for less work. In the rows for every token both sides do the same sums.
"""

import argparse
import logging
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# torch goes before onnxruntime, which would load a system libstdc++ that conda's torch finds too old.
import torch
import transformers
from torch import nn

import onnx_graph
from reference import locate

# These match internal/nn/encoder/benchmark_test.go.
BATCH, LENGTH, CLASSES, RANK, RATE = 32, 48, 3, 8, 1e-5
INFERENCE_STEPS, TRAINING_STEPS = 10, 2

Step = Callable[[], object]


@dataclass
class Row:
    """One comparison: a Go benchmark, and how to set up its peer."""

    title: str
    benchmark: str
    peer: str
    prepare: Callable[[], Step]
    steps: int


class LoRA(nn.Module):
    """A frozen linear layer with a low-rank adapter."""

    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Linear(base.in_features, RANK, bias=False)
        self.up = nn.Linear(RANK, base.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        y: torch.Tensor = self.base(x) + self.up(self.down(x))
        return y


def load(folder: Path) -> transformers.PreTrainedModel:
    """Load the bare encoder. Evaluation mode turns off dropout, and leaves gradients on."""
    return transformers.AutoModel.from_pretrained(folder, dtype=torch.float32, add_pooling_layer=False).eval()


def token_ids(vocabulary: int) -> torch.Tensor:
    """Give the batch: ids spread over the vocabulary, none of them padding."""
    return (5 + torch.arange(BATCH * LENGTH) * 7919 % (vocabulary - 5)).reshape(BATCH, LENGTH)


def onnx_inference(folder: Path, threads: int, scratch: Path) -> Step:
    """Set up int8 inference, and check that it computes the model."""
    model = load(folder)
    ids = token_ids(model.config.vocab_size)
    session = onnx_graph.int8_session(onnx_graph.build(model, (BATCH, LENGTH)), threads, scratch)
    feed = {"ids": ids.int().numpy()}
    with torch.inference_mode():
        states = torch.from_numpy(session.run(None, feed)[0])
        likeness = torch.cosine_similarity(states, model(ids).last_hidden_state, dim=-1).mean().item()
    if likeness < 0.9:
        raise SystemExit(f"ONNX Runtime's int8 states are not PyTorch's: their mean cosine is {likeness:.3f}")
    print(f"ONNX Runtime's int8 states have a mean cosine of {likeness:.3f} with PyTorch's fp32")
    return lambda: session.run(None, feed)


def torch_training(folder: Path, *, lora: bool = False, every_token: bool = False) -> Step:
    """Set up a step of forward, backward, clipping and fused AdamW."""
    model = load(folder)
    ids, width = token_ids(model.config.vocab_size), model.config.hidden_size
    if lora:
        model.requires_grad_(False)
        for name, module in list(model.named_modules()):
            if isinstance(module, nn.Linear):
                model.set_submodule(name, LoRA(module))
    pooler = [] if every_token else [nn.Linear(width, width), nn.Tanh()]
    head = nn.Sequential(*pooler, nn.Linear(width, CLASSES))
    labels = torch.arange(BATCH * LENGTH if every_token else BATCH) % CLASSES
    tuned = [p for p in (*model.parameters(), *head.parameters()) if p.requires_grad]
    optimiser = torch.optim.AdamW(tuned, lr=RATE, fused=True)

    def step() -> None:
        states = model(ids).last_hidden_state
        logits = head(states.flatten(0, 1) if every_token else states[:, 0])
        nn.functional.cross_entropy(logits, labels).backward()
        nn.utils.clip_grad_norm_(tuned, 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()

    return step


def peer_speed(step: Step, steps: int) -> float:
    """Give tokens a second, after one step to warm up."""
    step()
    start = time.perf_counter()
    for _ in range(steps):
        step()
    return steps * BATCH * LENGTH / (time.perf_counter() - start)


def our_speed(binary: Path, row: Row, folder: Path, threads: int) -> float:
    """Give the tokens a second of a Go benchmark, which also warms up with one step."""
    pattern = "/".join(f"^{part}$" for part in row.benchmark.split("/"))
    result = subprocess.run(
        [binary, "-test.run=^$", f"-test.bench={pattern}", f"-test.benchtime={row.steps}x"],
        env=os.environ | {"ETHOS_BENCHMARK_MODEL": str(folder), "GOMAXPROCS": str(threads)},
        capture_output=True,
        text=True,
        check=False,
    )
    found = re.search(r"([\d.]+) tokens/s", result.stdout)
    if result.returncode or not found:
        raise SystemExit(f"{row.benchmark} failed:\n{result.stdout}{result.stderr}")
    return float(found[1])


def compare(folder: Path, threads: int, rounds: int, scratch: Path) -> None:
    """Print a row for each comparison."""
    binary, root = scratch / "encoder.test", Path(__file__).resolve().parent.parent
    subprocess.run(["go", "test", "-c", "-o", binary, "./internal/nn/encoder"], cwd=root, check=True)
    # ONNX Runtime is spared the small head: one graph serves both of its rows.
    infer = onnx_inference(folder, threads, scratch)
    ort, pytorch = onnx_graph.RUNTIME, f"PyTorch {torch.__version__}"

    def inference(title: str, name: str) -> Row:
        return Row(f"int8 inference, {title}", f"BenchmarkInfer/{name}", ort, lambda: infer, INFERENCE_STEPS)

    def training(title: str, name: str, **options: bool) -> Row:
        return Row(
            f"fp32 {title}",
            f"BenchmarkTrain/{name}",
            pytorch,
            lambda: torch_training(folder, **options),
            TRAINING_STEPS,
        )

    print(f"\n{'tokens a second':42}{'ethos':>8}{'peer':>8}{'ratio':>8}")
    for row in (
        inference("a sequence's class", "sequence"),
        inference("every token", "tokens"),
        training("full fine-tuning, a sequence's class", "sequence"),
        training("full fine-tuning, every token", "tokens", every_token=True),
        training(f"LoRA of rank {RANK}, a sequence's class", "lora", lora=True),
    ):
        step, ours, theirs = row.prepare(), 0.0, 0.0
        for _ in range(rounds):
            ours = max(ours, our_speed(binary, row, folder, threads))
            theirs = max(theirs, peer_speed(step, row.steps))
        print(f"{row.title:42}{ours:8,.0f}{theirs:8,.0f}{ours / theirs:7.2f}x  {row.peer}", flush=True)


def main() -> None:
    """Run the comparisons."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2", help="a name or a folder")
    parser.add_argument("--threads", type=int, default=os.process_cpu_count(), help="default: every core")
    parser.add_argument("--rounds", type=int, default=3, help="default: 3")
    args = parser.parse_args()
    if args.threads < 1 or args.rounds < 1:
        parser.error("--threads and --rounds must be at least 1")
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(args.threads)
    print(f"{args.model}, batches of {BATCH} x {LENGTH} tokens, {args.threads} threads, best of {args.rounds}")
    with tempfile.TemporaryDirectory() as scratch:
        compare(locate(args.model), args.threads, args.rounds, Path(scratch))


if __name__ == "__main__":
    main()
