#!/usr/bin/env python3
"""An Empire bot that walks its armies at random and storms any city beside them.

    satrap match empire "cmd:python3 examples/empire_bot.py" idle --rounds 100
"""
import json
import random
import sys
from typing import Any

Message = dict[str, Any]

STEPS = {"n": (-1, 0), "ne": (-1, 1), "e": (0, 1), "se": (1, 1), "s": (1, 0), "sw": (1, -1), "w": (0, -1), "nw": (-1, -1)}
# Values of the `ground` layer. A seat's cities are CITY plus its number.
LAND, NEUTRAL, CITY = 2, 5, 6


def send(message: Message) -> None:
    print(json.dumps(message), flush=True)


def command(view: Message, line: str) -> Message:
    """Gives one command, brings the view's map up to date, and returns the reply."""
    send({"command": line})
    reply: Message = json.loads(sys.stdin.readline())
    for layer, cells in reply["changes"].get("cells", {}).items():
        for square, value in cells:
            view["layers"][layer][square] = value
    return reply


def play(view: Message, dice: random.Random) -> None:
    ground, marks, own_city = view["layers"]["ground"], view["layers"]["marks"], CITY + view["seat"]
    for army in view["entities"]["piece"]:
        around = {way: army["place"] + down * view["columns"] + right for way, (down, right) in STEPS.items()}
        cities = [way for way, square in around.items() if NEUTRAL <= ground[square] != own_city]
        open_land = [way for way, square in around.items() if ground[square] == LAND and marks[square] == 0]
        if ways := cities or open_land:
            command(view, f"step {army['number']} {dice.choice(ways)}")


def main() -> None:
    dice = random.Random(1)
    for line in sys.stdin:
        turn = json.loads(line)
        if "winner" in turn:
            return
        play(turn["view"], dice)
        send({"end": True})


if __name__ == "__main__":
    main()
