"""Train the two forests that weigh the aligner's candidates, on the sets in benches/sets/training."""

import argparse
import json
import os
import random
import re
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).parent.parent.parent
sys.path.append(str(ROOT / "benches/accuracy"))

from asking import is_right  # type: ignore[import-not-found]

Json = dict[str, Any]
Floats = NDArray[np.float64]

# What src/answering/forest.rs takes for a score of 1.
UNIT = 4096
TREES = {"open": 600, "closed": 350}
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


@dataclass
class Example:
    """A question, and its candidates that no veto struck out."""

    source: str
    item: int
    ask: Json
    forest: str
    texts: list[str]
    agrees: list[list[int]]
    features: NDArray[np.int16]
    rights: NDArray[np.bool_]


def trial(row: Json, others: list[list[str]], rng: random.Random) -> tuple[Json, int]:
    """Most items are told among other talk, so that the forests learn to pass it by. Returns the item's place in it."""
    passages = [("", lines) for lines in rng.sample(others, rng.choice([0, 0, 0, 3, 8]))]
    place = rng.randint(0, len(passages))
    is_impersonal = [not re.search(r"(?i)\b(i|im|ive|me|my|mine|myself|we|us|our)\b", ask["q"]) for ask in row["asks"]]
    is_overheard = sum(is_impersonal) >= 3 and rng.random() < 0.12
    if is_overheard:
        row["asks"] = list(compress(row["asks"], is_impersonal))
    passages.insert(place, ("Odo" if is_overheard else "", row["told"]))
    if rng.random() < 0.5:
        passages.append(("Marrin", [line for lines in rng.sample(others, 8) for line in lines]))
    return {"passages": passages, "questions": [ask["q"] for ask in row["asks"]]}, place


def examples(paths: list[Path], program: list[str]) -> list[Example]:
    rows = [(path.stem, json.loads(line)) for path in paths for line in path.read_text().splitlines()]
    rng, others = random.Random(1), [row["told"] for _, row in rows if len(row["told"]) > 1]
    # Players also ask of things that they never spoke of.
    strays = [ask["q"] for _, row in rows if len(row["told"]) > 1 for ask in row["asks"]]
    for _, row in rows:
        row["asks"].append({"q": rng.choice(strays), "kind": "stray", "any": []})
    trials = [trial(row, [it for it in rng.sample(others, 20) if it is not row["told"]], rng) for _, row in rows]
    requests = ["".join(json.dumps(it) + "\n" for it, _ in trials[at : at + 300]) for at in range(0, len(trials), 300)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        output = "".join(pool.map(lambda request: subprocess.check_output(program, input=request, text=True), requests))
    found = []
    for item, ((source, row), (_, place), line) in enumerate(zip(rows, trials, output.splitlines(), strict=True)):
        for ask, weighed in zip(row["asks"], json.loads(line), strict=True):
            kept = {at: it for at, it in enumerate(weighed["candidates"]) if not it["vetoed"]}
            places = {at: new for new, at in enumerate(kept)}
            rights = [it["passage"] == place and is_right(ask, it["core"].lower()) for it in kept.values()]
            found.append(
                Example(
                    source,
                    item,
                    ask,
                    "closed" if weighed["wanted"] == "Verdict" else "open",
                    [it["text"] for it in kept.values()],
                    [[places[at] for at in it["agrees"] if at in places] for it in kept.values()],
                    np.array([it["features"] for it in kept.values()], dtype=np.int16),
                    np.array(rights, dtype=bool),
                )
            )
    return found


def train(found: list[Example], forest: str) -> lightgbm.Booster:
    """Make the right candidates likely, in a softmax over a question's candidates and "unknown", which scores 0."""
    found = [it for it in found if it.forest == forest and it.texts]
    question = np.repeat(np.arange(len(found)), [len(it.texts) for it in found])
    rights = np.concatenate([it.rights for it in found])

    def objective(scores: Floats, _: lightgbm.Dataset) -> tuple[Floats, Floats]:
        odds = np.exp(scores)
        chances = odds / (1 + np.bincount(question, odds))[question]
        targets = odds * rights / np.maximum(np.bincount(question, odds * rights), 1e-30)[question]
        return chances - targets, np.maximum(chances * (1 - chances), 1e-6)

    data = lightgbm.Dataset(np.concatenate([it.features for it in found]).astype(np.float32), rights)
    return lightgbm.train(SETTINGS | {"objective": objective}, data, TREES[forest])


def packed(node: Json) -> list[list[int]]:
    if "leaf_value" in node:
        return [[-1, round(node["leaf_value"] * UNIT), 0, 0]]
    lower, upper = packed(node["left_child"]), packed(node["right_child"])
    return [[node["split_feature"], int(np.floor(node["threshold"])), len(lower) + 1, 0], *lower, *upper]


def write(booster: lightgbm.Booster, path: Path) -> None:
    trees = [packed(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    for tree in trees:
        tree[0][3] = len(tree)
    path.write_bytes(b"".join(struct.pack("<4h", *node) for tree in trees for node in tree))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(ROOT / "target/release/examples/candidates"))
    found = examples(sorted((ROOT / "benches/sets/training").glob("*.jsonl")), [parser.parse_args().program])
    for forest in TREES:
        write(train(found, forest), ROOT / f"lexicon/frames/{forest}.forest")


if __name__ == "__main__":
    main()
