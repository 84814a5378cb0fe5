"""Distil a small vector for each common lemma from two teachers. `cargo xtask vectors` packs the result."""

import argparse
import re
from pathlib import Path

import spacy
import torch
from torch import Tensor
from torch.nn.functional import normalize
from transformers import AutoModel, AutoTokenizer

TEACHER = "sentence-transformers/all-mpnet-base-v2"
WORDS = 32_000
WIDTH = 96
# A word that WordNet lacks is kept only if it is among this many of the commonest forms.
COMMON = 25_000


def wordnet_lemmas(folder: Path, part: str) -> set[str]:
    lines = (folder / f"index.{part}").read_text().splitlines()
    return {line.split()[0].replace("_", " ") for line in lines if not line.startswith(" ")}


def is_inflected(word: str, lemmas: set[str]) -> bool:
    stem = re.sub(r"(e?s|ed|ing|er|est)$", "", word)
    return stem != word and any(it in lemmas for it in (stem, stem + "e", stem[:-1], stem[:-1] + "y"))


def encode(words: list[str]) -> Tensor:
    tokenizer, model = AutoTokenizer.from_pretrained(TEACHER), AutoModel.from_pretrained(TEACHER)
    tokens = tokenizer(words)["input_ids"]
    vectors = torch.zeros(len(words), model.config.hidden_size)
    with torch.no_grad():
        for length in sorted(set(map(len, tokens))):
            places = torch.tensor([at for at, ids in enumerate(tokens) if len(ids) == length])
            for batch in torch.split(places, 512):
                vectors[batch] = model(torch.tensor([tokens[at] for at in batch])).last_hidden_state.mean(1)
    return vectors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sources", type=Path, required=True, help="the folder that fetch-sources.sh filled")
    parser.add_argument("--spacy", default="en_core_web_lg", help="the name or folder of spaCy's model")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    vocab = spacy.load(args.spacy).vocab
    # The model's keys are in order of frequency.
    ranks = {vocab.strings[key]: rank for rank, key in enumerate(vocab.vectors.key2row)}
    folder = args.sources / "wn/usr/share/wordnet"
    lemmas = set().union(*(wordnet_lemmas(folder, part) for part in ("noun", "verb", "adj", "adv")))
    plain = [word for word in ranks if re.fullmatch(r"[a-z]{2,}", word)]
    words = [it for it in plain if it in lemmas or (ranks[it] < COMMON and not is_inflected(it, lemmas))][:WORDS]
    phrasal = (verb for verb in wordnet_lemmas(folder, "verb") if verb.count(" ") == 1)
    words += sorted(verb for verb in phrasal if all(ranks.get(part, COMMON) < COMMON for part in verb.split()))

    counted = torch.stack([torch.tensor(vocab.get_vector(word.split()[0])) for word in words])
    teachers = [normalize(it - it.mean(0)) for it in (normalize(counted), normalize(encode(words)))]
    joined = torch.cat(teachers, dim=1)
    axes = torch.linalg.svd(joined, full_matrices=False).Vh[:WIDTH]
    vectors = (normalize(joined @ axes.T) * 256).round().clamp(-127, 127).int().tolist()
    rows = zip(words, vectors, strict=True)
    args.out.write_text("".join(f"{w}\t{ranks[w.split()[0]]}\t{' '.join(map(str, v))}\n" for w, v in sorted(rows)))


if __name__ == "__main__":
    main()
