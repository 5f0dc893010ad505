#!/usr/bin/env python3
"""An Empire bot that walks its armies at random and storms any city beside them.

    satrap match empire "cmd:python3 examples/empire_bot.py" idle --rounds 100
"""
import json
import random
import sys
from typing import Any

STEPS = {"n": (-1, 0), "ne": (-1, 1), "e": (0, 1), "se": (1, 1), "s": (1, 0), "sw": (1, -1), "w": (0, -1), "nw": (-1, -1)}
# Values of the `ground` layer, from scripts/empire/rules/board.rhai.
LAND, NEUTRAL, CITY = 2, 5, 6


def command(line: str) -> dict[str, Any]:
    """Gives one command, and returns its reply."""
    print(json.dumps({"command": line}), flush=True)
    return json.loads(sys.stdin.readline())


def play(view: dict[str, Any], dice: random.Random) -> None:
    ground, targets = view["layers"]["ground"], (NEUTRAL, CITY + 1 - view["seat"])
    for army in view["entities"]["piece"]:
        around = {way: ground[army["place"] + down * view["columns"] + right] for way, (down, right) in STEPS.items()}
        ways = [way for way in around if around[way] in targets] or [way for way in around if around[way] == LAND]
        if ways:
            command(f"step {army['number']} {dice.choice(ways)}")


def main() -> None:
    dice = random.Random(1)
    while line := sys.stdin.readline():
        play(json.loads(line)["view"], dice)
        print(json.dumps({"end": True}), flush=True)


if __name__ == "__main__":
    main()
