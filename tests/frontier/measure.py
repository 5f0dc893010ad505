#!/usr/bin/env python3
"""Sets the best two-system shuttle that it can find against Frontier's AI trader.

    python3 tests/frontier/measure.py [SATRAP]

It tunes the shuttle on one seed, a setting at a time, and then scores both on other seeds.
"""
import json
import statistics
import subprocess
import sys
from functools import cache
from pathlib import Path

SATRAP = sys.argv[1] if len(sys.argv) > 1 else "satrap"
FRONTIER = ("--mod", "frontier")
SHUTTLE = (*FRONTIER, "--mod", str(Path(__file__).parent / "shuttle"))
TUNING_SEED = 100
SEEDS = range(1, 9)
PAIRS_OF_EACH_SORT = 4
ARMS = "pod,beam,shields,military"
CHOICES = {
    "restraint": ["0", "50", "100", "200", "400"],
    "best-tier": ["1", "2", "3", "4"],
    "wants": ["none", "floor", "injectors", "pod,beam", ARMS, ARMS + ",armour,cabin,licence"],
}


def last_reply(*arguments: str, commands: str = "") -> dict:
    done = subprocess.run([SATRAP, *arguments, "--json"], input=commands, capture_output=True, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


@cache
def worth(seed: int, *flags: str) -> int:
    return last_reply("match", "elite", "default", "--seed", str(seed), *flags)["scores"][0]


def shuttle(seed: int, settings: dict[str, str]) -> int:
    return worth(seed, *SHUTTLE, *(word for name, value in settings.items() for word in (f"--{name}", value)))


def promising_pairs() -> list[str]:
    """The best few of those with no lawless end, with one, and with two."""
    pairs = last_reply("elite", *SHUTTLE, commands="pairs\n")["output"][0]["rows"]
    sorts = ([pair["between"] for pair in pairs if pair["lawless"] == lawless] for lawless in range(3))
    return [pair for sort in sorts for pair in sort[:PAIRS_OF_EACH_SORT]]


def tuned() -> dict[str, str]:
    best = {"between": "", "restraint": "100", "best-tier": "2", "wants": ARMS}
    for name, values in {"between": promising_pairs(), **CHOICES}.items():
        scores = {value: shuttle(TUNING_SEED, {**best, name: value}) for value in values}
        best[name] = max(scores, key=scores.get)
        print(name, scores, flush=True)
    return best


def main() -> None:
    settings = tuned()
    print("The best shuttle:", settings)
    shuttles = [shuttle(seed, settings) for seed in SEEDS]
    traders = [worth(seed, *FRONTIER) for seed in SEEDS]
    for name, scores in (("shuttle", shuttles), ("trader", traders)):
        print(name, scores, "mean", round(statistics.mean(scores)))
    print(f"The shuttle earns {sum(shuttles) / sum(traders):.0%} of what the trader does.")


if __name__ == "__main__":
    main()
