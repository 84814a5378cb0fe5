"""Train and write the forests that src/language/forest.rs reads, and read the sets that they are trained on."""

import argparse
import json
import os
import re
import struct
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).parent.parent.parent

Json = dict[str, Any]
Floats = NDArray[np.float64]
# The features of some rivals, a row for each, and which of them are right.
Choice = tuple[NDArray[np.int16], NDArray[np.bool_]]

# What follows a word that refers to an earlier one: "he{tobin}".
MARK = re.compile(r"\{([^{}]*)\}")
# What the engine takes for a score of 1.
UNIT = 4096
SETTINGS = {
    "learning_rate": 0.09,
    "num_leaves": 31,
    "min_data_in_leaf": 25,
    "min_sum_hessian_in_leaf": 1.5,
    "feature_fraction": 0.3,
    "lambda_l2": 8.0,
    "extra_trees": True,
    "max_bin": 63,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 1,
    "verbose": -1,
}


def program(description: str | None) -> str:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--program", default=str(ROOT / "target/release/examples/candidates"))
    return str(parser.parse_args().program)


def items() -> list[Json]:
    """Each has its set's name as `source`, its lines as they were written as `marked`, and without marks as `told`."""
    paths = sorted((ROOT / "benches/sets/training").glob("*.jsonl"))
    rows = [json.loads(line) | {"source": path.stem} for path in paths for line in path.read_text().splitlines()]
    return [row | {"marked": row["told"], "told": [MARK.sub("", line) for line in row["told"]]} for row in rows]


def responses(command: str, requests: list[Any]) -> Iterator[Any]:
    lines = [json.dumps(it) + "\n" for it in requests]
    batches = ["".join(lines[at : at + 200]) for at in range(0, len(lines), 200)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for output in pool.map(lambda batch: subprocess.check_output([command], input=batch, text=True), batches):
            yield from map(json.loads, output.splitlines())


def features(rows: list[str]) -> NDArray[np.int16]:
    values = np.frombuffer(bytes.fromhex("".join(rows)), dtype=">i2").astype(np.int16)
    return values.reshape(len(rows), -1) if rows else values


def train(choices: list[Choice], trees: int, settings: Json) -> lightgbm.Booster:
    """Make the right candidates likely, in a softmax over each choice's candidates and "none", which scores 0."""
    choices = [it for it in choices if len(it[1])]
    choice = np.repeat(np.arange(len(choices)), [len(rights) for _, rights in choices])
    rights = np.concatenate([rights for _, rights in choices])

    def objective(scores: Floats, _: lightgbm.Dataset) -> tuple[Floats, Floats]:
        odds = np.exp(scores)
        chances = odds / (1 + np.bincount(choice, odds))[choice]
        targets = odds * rights / np.maximum(np.bincount(choice, odds * rights), 1e-30)[choice]
        return chances - targets, np.maximum(chances * (1 - chances), 1e-6)

    data = lightgbm.Dataset(np.concatenate([rows for rows, _ in choices], dtype=np.float32), rights)
    return lightgbm.train(SETTINGS | settings | {"objective": objective}, data, trees)


def packed(node: Json) -> list[list[int]]:
    if "leaf_value" in node:
        return [[-1, round(node["leaf_value"] * UNIT), 0, 0]]
    lower, upper = packed(node["left_child"]), packed(node["right_child"])
    return [[node["split_feature"], int(np.floor(node["threshold"])), len(lower) + 1, 0], *lower, *upper]


def write(booster: lightgbm.Booster, name: str) -> None:
    trees = [packed(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    for tree in trees:
        tree[0][3] = len(tree)
    nodes = (struct.pack("<4h", *node) for tree in trees for node in tree)
    (ROOT / f"lexicon/frames/{name}.forest").write_bytes(b"".join(nodes))
