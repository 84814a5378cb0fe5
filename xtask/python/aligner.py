"""Train the two forests that weigh the aligner's candidates, on the sets in benches/sets/training."""

import random
import re
import sys
from dataclasses import dataclass
from itertools import compress

import lightgbm
import numpy as np
from numpy.typing import NDArray

import forest
from forest import Json

sys.path.append(str(forest.ROOT / "benches/accuracy"))

from asking import is_right  # type: ignore[import-not-found]

TREES = {"open": 600, "closed": 350}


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


def examples(program: str) -> list[Example]:
    rows, rng = forest.items(), random.Random(1)
    others = [row["told"] for row in rows if len(row["told"]) > 1]
    # Players also ask of things that they never spoke of.
    strays = [ask["q"] for row in rows if len(row["told"]) > 1 for ask in row["asks"]]
    for row in rows[::2]:
        row["asks"].append({"q": rng.choice(strays), "kind": "stray", "any": []})
    trials = [trial(row, [it for it in rng.sample(others, 20) if it is not row["told"]], rng) for row in rows]
    responses, found = forest.responses(program, [request for request, _ in trials]), []
    for item, (row, (_, place), response) in enumerate(zip(rows, trials, responses, strict=True)):
        for ask, weighed in zip(row["asks"], response, strict=True):
            kept = {at: it for at, it in enumerate(weighed["candidates"]) if not it["vetoed"]}
            places = {at: new for new, at in enumerate(kept)}
            rights = [it["passage"] == place and is_right(ask, it["core"].lower()) for it in kept.values()]
            found.append(
                Example(
                    row["source"],
                    item,
                    ask,
                    "closed" if weighed["wanted"] == "Verdict" else "open",
                    [it["text"] for it in kept.values()],
                    [[places[at] for at in it["agrees"] if at in places] for it in kept.values()],
                    forest.features([it["features"] for it in kept.values()]),
                    np.array(rights, dtype=bool),
                )
            )
    return found


def train(found: list[Example], name: str) -> lightgbm.Booster:
    return forest.train([(it.features, it.rights) for it in found if it.forest == name], TREES[name], {})


def main() -> None:
    found = examples(forest.program(__doc__))
    for name in TREES:
        forest.write(train(found, name), name)


if __name__ == "__main__":
    main()
