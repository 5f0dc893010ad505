"""A bot that keeps its view up to date from changes alone, and exits if that ever differs from a fresh view.

Its arguments are commands to try each turn. `{piece}` stands for each of its pieces, and `{way}` for a direction.
"""
import json
import random
import sys


def say(**message):
    print(json.dumps(message), flush=True)


def ask(**message):
    say(**message)
    return json.loads(sys.stdin.readline())


def name(entity):
    return str(entity["owner"]), entity["number"]


def apply(view, changes):
    for kind, gone in changes.pop("gone", {}).items():
        view["entities"][kind] = [it for it in view["entities"][kind] if name(it) not in map(name, gone)]
    for kind, new in changes.pop("entities", {}).items():
        view["entities"][kind] = [it for it in view["entities"][kind] if name(it) not in map(name, new)] + new
    for layer, cells in changes.pop("cells", {}).items():
        for square, value in cells:
            view["layers"][layer][square] = value
    view["layers"].update(changes.pop("layers", {}))
    view.update(changes)


def in_order(view):
    return {**view, "entities": {kind: sorted(all, key=name) for kind, all in view["entities"].items()}}


def main():
    dice, view, changed = random.Random(1), None, 0
    for line in sys.stdin:
        turn = json.loads(line)
        if view is None:
            view = turn["view"]
        else:
            apply(view, turn["changes"])
        for command in sys.argv[1:]:
            for piece in list(view["entities"]["piece"]) if "{piece}" in command else [{}]:
                way = dice.choice(["n", "ne", "e", "se", "s", "sw", "w", "nw"])
                changes = ask(command=command.format(piece=piece.get("number"), way=way))["changes"]
                changed += bool(changes)
                apply(view, changes)
        assert ask(ask="changes")["changes"] == {}
        assert in_order(ask(ask="view")["view"]) == in_order(view)
        say(end=True, next="changes")
    with open("changed", "w") as file:
        file.write(str(changed))


main()
