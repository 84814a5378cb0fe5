"""Train the ranker on what label.py wrote, and write its weights for `cargo xtask ranker pack`."""

import argparse
import gc
import json
import random
import time
from collections import Counter, defaultdict
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import treebank
from augment import Augmenter
from library import Library
from network import Network
from treebank import Sentence

# For each part of the treebank: how much of it an epoch sees, and how much of that has words swapped.
MIXTURE = {
    "informal": (2.0, 0.2),
    "formal": (1.0, 0.15),
    "wordnet": (1.0, 0.15),
    "novels": (0.5, 0.2),
    "chat": (0.5, 0.6),
    "told": (3.0, 0.25),
    "asked": (3.0, 0.3),
    "terse": (6.0, 1.0),
}
TERSE_TAGS = {"noun", "plural", "name", "present", "third", "past", "punctuation"}
MAX_TOKENS = 40
BATCH_TOKENS = 1000
LEARNING_RATE = 6e-3
WEIGHT_DECAY = 0.03
DROPOUT = 0.1
MIN_FEATURE_COUNT = 3
# A word seen this often has its identity hidden half the time, and a commoner word less.
WORD_DROPOUT = 2.0


class Encoder:
    """Turns sentences into tensors. A word and whether it has a capital make one numbered spelling."""

    def __init__(self, library: Library, counts: Counter[str], extra_words: set[str]) -> None:
        words = sorted(counts.keys() | extra_words)
        self._numbers = {word: 2 * index for index, word in enumerate(words)}
        self._tags = {tag: index for index, tag in enumerate(library.tags)}
        self._relations = {relation: index for index, relation in enumerate(library.relations)}

        spellings = library.features(words)
        seen: Counter[int] = Counter()
        for word, number in self._numbers.items():
            for feature in {*spellings[number], *spellings[number + 1]}:
                seen[feature] += counts[word]
        self.features = sorted(feature for feature, count in seen.items() if count >= MIN_FEATURE_COUNT)

        row = {feature: index for index, feature in enumerate(self.features)}
        width = max(map(len, spellings))
        self._rows = torch.tensor([[row.get(f, -1) for f in fs] + [-1] * (width - len(fs)) for fs in spellings])
        hiding = [WORD_DROPOUT / (WORD_DROPOUT + counts[word]) for word in words]
        self._hiding = torch.tensor(hiding).repeat_interleave(2)

    def batches(self, sentences: list[Sentence]) -> list[Tensor]:
        """Sentences of equal length, as spelling, tag and attachment by sentence and token."""
        by_length: defaultdict[int, list[int]] = defaultdict(list)
        for sentence in sentences:
            numbers = by_length[len(sentence)]
            for token in sentence:
                attachment = token.head * len(self._relations) + self._relations[token.relation]
                numbers += (self._numbers[token.text] + token.capitalised, self._tags[token.tag], attachment)
        return [
            batch
            for length, numbers in by_length.items()
            for batch in torch.split(torch.tensor(numbers).view(-1, length, 3), BATCH_TOKENS // length)
        ]

    def rows(self, spellings: Tensor) -> Tensor:
        """The embedding numbers of each token's features, with some identities hidden."""
        rows = self._rows[spellings]
        rows[..., 0].masked_fill_(torch.rand(spellings.shape) < self._hiding[spellings], -1)
        return rows


def draw_epoch(parts: dict[str, list[Sentence]], augmenter: Augmenter, rng: random.Random) -> list[Sentence]:
    lines = []
    for name, (share, swap_rate) in MIXTURE.items():
        drawn = rng.sample(parts[name] * max(1, round(share)), int(share * len(parts[name])))
        lines += augmenter.augment(drawn, swap_rate)
    rng.shuffle(lines)
    return lines


def loss(network: Network, encoder: Encoder, batch: Tensor) -> Tensor:
    spellings, tags, attachments = batch.unbind(-1)
    tag_scores, attachment_scores = network(encoder.rows(spellings), DROPOUT)
    tag_loss = cross_entropy(tag_scores.flatten(0, 1), tags.flatten(), reduction="sum")
    attachment_loss = cross_entropy(attachment_scores.flatten(0, 1), attachments.flatten(), reduction="sum")
    return (tag_loss + attachment_loss) / BATCH_TOKENS


def is_terse(sentence: Sentence) -> bool:
    """Whether a clause has no function word to show its shape. With other words, "Mary sells cars" is hard."""
    is_open_class = all(token.tag in TERSE_TAGS for token in sentence[1:])
    return is_open_class and sentence[0].tag != "pronoun" and any(token.relation == "subject" for token in sentence)


def read_parts(folder: Path) -> dict[str, list[Sentence]]:
    """The training sentences, less any that are also in a test file."""

    def words(sentence: Sentence) -> tuple[str, ...]:
        return tuple(token.text for token in sentence if token.tag != "punctuation")

    held_out = {words(sentence) for path in folder.glob("test-*.tsv") for sentence in treebank.read(path)}
    parts = {path.stem.removeprefix("train-"): treebank.read(path) for path in sorted(folder.glob("train-*.tsv"))}
    parts["terse"] = [sentence for sentence in parts["chat"] if is_terse(sentence)]
    return {
        name: [s for s in part if len(s) <= MAX_TOKENS and words(s) not in held_out] for name, part in parts.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--treebank", type=Path, required=True, help="the folder that label.py filled")
    parser.add_argument("--xtask", type=Path, default=Path("target/release/xtask"))
    parser.add_argument("--epochs", type=int, default=15)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    # Tokens are many and hold no cycles, so the collector would only spend time looking at them.
    gc.disable()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    rng = random.Random(1)

    library = Library(args.xtask)
    parts = read_parts(args.treebank)
    augmenter = Augmenter(library, rng)
    counts = Counter(token.text for part in parts.values() for sentence in part for token in sentence)
    encoder = Encoder(library, counts, augmenter.vocabulary())
    network = Network(len(encoder.features), len(library.tags), len(library.relations))
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)

    for epoch in range(args.epochs):
        start, total = time.monotonic(), 0.0
        batches = encoder.batches(draw_epoch(parts, augmenter, rng))
        rng.shuffle(batches)
        for step, batch in enumerate(batches):
            progress = (epoch + step / len(batches)) / args.epochs
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(progress / 0.02, 1 - progress)
            optimiser.zero_grad()
            batch_loss = loss(network, encoder, batch)
            torch.autograd.backward(batch_loss)
            optimiser.step()
            total += batch_loss.item()
        network.clamp_embeddings()
        print(f"epoch {epoch + 1}: loss {total / len(batches):.3f} in {time.monotonic() - start:.0f} s", flush=True)
    args.out.write_text(json.dumps(network.export(encoder.features)))


if __name__ == "__main__":
    main()
