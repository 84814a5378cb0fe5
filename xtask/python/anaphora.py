"""Train the forest that picks antecedents, on the references that are marked in benches/sets/training."""

import re
from difflib import SequenceMatcher

import numpy as np

import forest
from forest import MARK, Choice, Json

TREES = 150
SETTINGS = {"learning_rate": 0.16, "num_leaves": 20, "min_data_in_leaf": 15, "feature_fraction": 0.4, "lambda_l2": 5.0}
WORD = re.compile(rf"(\w+(?:-\w+)*)(?:'\w*)?(?:{MARK.pattern})?")


def marks(lines: list[str], words: list[str]) -> dict[int, str]:
    """The antecedent that is given for each of the engine's words. It has respelled them, so "hes" is two."""
    typed = WORD.findall(" ".join(lines).lower())
    found = {}
    matcher = SequenceMatcher(None, [word for word, _ in typed], words, autojunk=False)
    for kind, start, end, first, last in matcher.get_opcodes():
        for at, (word, mark) in enumerate(typed[start:end]):
            places = [first + at] if kind == "equal" else [it for it in range(first, last) if words[it][:2] == word[:2]]
            if mark and places:
                found[places[0]] = re.split(r"[ ']", mark)[-2 if "'" in mark else -1]
    return found


def choices(row: Json, read: Json) -> list[Choice]:
    words, found = read["words"], []
    given = marks(row["marked"], words)
    spoken = {it["word"] for it in read["anaphors"] if not it["is_dropped"]}
    for anaphor in read["anaphors"]:
        at = anaphor["word"]
        # A dropped subject is marked on its verb, or on a word beside that.
        places = [it for it in (at, at - 1, at + 1, at - 2) if it not in spoken] if anaphor["is_dropped"] else [at]
        mark = next((given[it] for it in places if it in given), None)
        entities = [mentions for mentions, _ in anaphor["antecedents"]]
        rights = [any(mark in (words[it], f"{words[it]}s") for it in mentions) for mentions in entities]
        if mark is None or any(rights):
            found.append((forest.features([it for _, it in anaphor["antecedents"]]), np.array(rights, dtype=bool)))
    return found


def examples(program: str) -> list[list[Choice]]:
    """By item. In a set that has marks, a word with none refers to nothing."""
    rows = forest.items()
    marked = {row["source"] for row in rows if row["marked"] != row["told"]}
    rows = [row for row in rows if row["source"] in marked]
    reads = forest.responses(program, [row["told"] for row in rows])
    return [choices(row, read) for row, read in zip(rows, reads, strict=True)]


def main() -> None:
    found = [choice for item in examples(forest.program(__doc__)) for choice in item]
    forest.write(forest.train(found, TREES, SETTINGS), "antecedent")


if __name__ == "__main__":
    main()
