"""Label the corpora with spaCy, in the ranker's tokens, tags and relations."""

import argparse
import json
import re
import subprocess
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import spacy
from spacy.tokens import Doc
from spacy.tokens import Token as SpacyToken

import chat
import corpora
import treebank
from augment import untidy
from treebank import Sentence, Token

DATA = Path(__file__).parent.parent / "data"
SETS = Path(__file__).parent.parent.parent / "benches/sets"
LABELS = tomllib.loads((DATA / "labels.toml").read_text())
TAGS = {penn: tag for tag, members in LABELS["tags"].items() for penn in members}
RELATIONS = {label: relation for relation, members in LABELS["relations"].items() for label in members}
VERBS = {"verb", "present", "third", "past", "participle", "gerund", "modal"}


def convert(doc: Doc) -> Sentence:
    with doc.retokenize() as retokenizer:
        for match in re.finditer(r"\w+(-\w+)+", doc.text):
            span = doc.char_span(*match.span())
            if span is not None and len(span) > 1:
                retokenizer.merge(span, attrs={"TAG": "JJ" if span.root.dep_ == "amod" else span.root.tag_})
    return _split_splices(_tidy_punctuation([_convert_token(token) for token in doc]))


def _convert_token(token: SpacyToken) -> Token:
    text = LABELS["spellings"].get(token.lower_, token.lower_)
    tag, relation = TAGS.get(token.tag_, "other"), RELATIONS.get(token.dep_, "other")
    if re.fullmatch(r"[.?!]", text):
        tag = "punctuation"
    elif re.fullmatch(r"[-,;:().]+", text):
        text, tag = ",", "punctuation"
    elif tag == "genitive":
        text = "'s"
    elif tag == "preposition" and relation == "marker":
        tag = "subordinator"
    elif tag in ("preposition", "to") and relation in ("dative", "preposition"):
        tag = relation = "preposition"
    return Token(text, token.text[0].isupper(), tag, token.head.i, relation)


def _tidy_punctuation(sentence: Sentence) -> Sentence:
    """Keep one comma between words and one mark at the end, and no quotes."""
    sentence = treebank.without(sentence, {i for i, token in enumerate(sentence) if not token.text.strip("'`\" ")})
    last_word = max((i for i, token in enumerate(sentence) if token.tag != "punctuation"), default=-1)
    dropped = set()
    for index, token in enumerate(sentence):
        if token.tag == "punctuation":
            follows_word = index > 0 and sentence[index - 1].tag != "punctuation"
            if not follows_word or (token.text == ",") == (index > last_word):
                dropped.add(index)
    return treebank.without(sentence, dropped)


def _split_splices(sentence: Sentence) -> Sentence:
    """spaCy hangs "I came" from "saw" in "I came, I saw". Make it a root."""

    def is_spliced(index: int, token: Token) -> bool:
        head = sentence[token.head]
        return token.relation == "clause" and index < token.head and head.relation == "root" and head.tag in VERBS

    return [replace(t, head=i, relation="root") if is_spliced(i, t) else t for i, t in enumerate(sentence)]


def label(model: str, texts: Iterable[str]) -> Iterator[Sentence]:
    nlp = spacy.load(model, exclude=["ner", "lemmatizer", "attribute_ruler"])
    distinct = sorted(set(texts), key=lambda text: (len(text), text))
    return filter(None, map(convert, nlp.pipe(distinct, batch_size=128)))


def respelled(program: str, folder: str, *, questions: bool) -> list[str]:
    """The lines or the questions of our own sets, a sentence at a time and with their slang put right."""
    rows = [json.loads(line) for path in sorted((SETS / folder).glob("*.jsonl")) for line in path.open()]
    asked = [ask["q"].rstrip("?") + "?" for row in rows for ask in row["asks"]]
    told = [line for row in rows for line in row["told"]]
    request = "".join(json.dumps(text) + "\n" for text in (asked if questions else told))
    output = subprocess.run([program], input=request, stdout=subprocess.PIPE, text=True, check=True).stdout
    sentences = [sentence for line in output.splitlines() for sentence in json.loads(line)]
    return [re.sub(r"\bi\b", "I", sentence) for sentence in sentences]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sources", type=Path, required=True, help="the folder that fetch-sources.sh filled")
    parser.add_argument("--corpora", type=Path, required=True, help="nltk_data's corpora folder")
    parser.add_argument("--out", type=Path, required=True, help="files that are already here are kept")
    parser.add_argument("--teacher", default="en_core_web_lg", help="labels the training text")
    parser.add_argument("--referee", default="en_core_web_trf", help="labels our own sets and the test text")
    parser.add_argument("--program", default="target/release/examples/candidates", help="puts slang right")
    args = parser.parse_args()

    parts: dict[str, Callable[[], Iterable[str]]] = {
        "train-informal": lambda: corpora.masc(args.corpora, informal=True),
        "train-formal": lambda: corpora.masc(args.corpora, informal=False),
        "train-wordnet": lambda: corpora.wordnet_examples(args.sources / "wn/usr/share/wordnet"),
        "train-novels": lambda: corpora.novels(args.corpora),
        "train-chat": lambda: chat.generate(DATA / "chat.grammar", count=60_000),
        "train-told": lambda: respelled(args.program, "training", questions=False),
        "train-asked": lambda: respelled(args.program, "training", questions=True),
        "test-told": lambda: respelled(args.program, "held-out", questions=False),
        "test-asked": lambda: respelled(args.program, "held-out", questions=True),
        "test-chat": lambda: (DATA / "chat-test.txt").read_text().splitlines(),
        "test-informal": lambda: list(corpora.masc(args.corpora, informal=True, held_out=True))[::2],
    }
    args.out.mkdir(parents=True, exist_ok=True)
    for name, texts in parts.items():
        path = args.out / f"{name}.tsv"
        if not path.exists():
            is_refereed = name.startswith("test") or name.endswith(("told", "asked"))
            sentences = list(label(args.referee if is_refereed else args.teacher, texts()))
            treebank.write(path, sentences)
            print(f"{name}: {len(sentences)} sentences, {sum(map(len, sentences))} tokens", flush=True)
        if name.startswith("test"):
            treebank.write(args.out / f"{name}-untidy.tsv", map(untidy, treebank.read(path)))


if __name__ == "__main__":
    main()
