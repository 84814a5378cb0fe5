"""Plays the lines in lines.toml against a chat server, and counts what the check accepted and rejected."""

import argparse
import json
import statistics
import subprocess
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def play(command: list[str], game: str, npc: str, lines: list[str]) -> Iterator[Json]:
    """Each turn, with how long it took and what the model wrote in it."""
    with subprocess.Popen([*command, "--game", game], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:

        def ask(op: str, **fields: str) -> Json:
            assert program.stdin and program.stdout
            print(json.dumps({"op": op, "npc": npc, "player": "player", **fields}), file=program.stdin, flush=True)
            response: Json = json.loads(program.stdout.readline())
            if "error" in response:
                raise SystemExit(response["error"]["message"])
            return response

        for line in lines:
            start = time.monotonic()
            turn = ask("say", text=line)
            seconds = time.monotonic() - start
            yield {"game": game, "line": line, "reply": turn["reply"], "seconds": seconds, "drafts": ask("why").get("drafts", [])}


def summarise(turns: list[Json]) -> None:
    for game in dict.fromkeys(turn["game"] for turn in turns):
        played = [turn for turn in turns if turn["game"] == game]
        times = [turn["seconds"] for turn in played if turn["drafts"]]
        print(f"\n{game}: {len(times)} of {len(played)} turns used the model, in a median of {statistics.median(times or [0]):.1f} s")
        drafts = [draft for turn in played for draft in turn["drafts"]]
        for use in dict.fromkeys(draft["use"] for draft in drafts):
            verdicts = Counter(draft.get("fault", "accepted") for draft in drafts if draft["use"] == use)
            print(f"  {use}: {verdicts.total()} texts; " + ", ".join(f"{count} {name}" for name, count in verdicts.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags, such as --seed, go to the program.")
    parser.add_argument("--program", required=True)
    parser.add_argument("--url", required=True)
    parser.add_argument("--log", type=Path, required=True, help="where each turn is written, as JSON Lines")
    parser.add_argument("--lines", type=Path, default=Path(__file__).with_name("lines.toml"))
    parser.add_argument("--only", action="append", metavar="GAME")
    arguments, flags = parser.parse_known_args()
    command = [arguments.program, "rpc", "--memory", ":memory:", "--llm-url", arguments.url, "--llm-timeout", "120", *flags]
    turns = []
    with arguments.log.open("w") as log:
        for game, script in tomllib.loads(arguments.lines.read_text()).items():
            if arguments.only and game not in arguments.only:
                continue
            for turn in play(command, game, script["npc"], script["lines"]):
                turns.append(turn)
                print(json.dumps(turn), file=log, flush=True)
                print(f"> {turn['line']}  ({turn['seconds']:.1f} s)")
                for draft in turn["drafts"]:
                    print(f"  {draft['use']}: {json.dumps(draft['text'])}\n    {draft.get('reason', 'accepted')}")
                print(f"  said: {json.dumps(turn['reply'])}", flush=True)
    summarise(turns)


if __name__ == "__main__":
    main()
