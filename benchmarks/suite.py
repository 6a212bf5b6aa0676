"""Runs the benchmarks of each area, and prints a Markdown table for each."""

import importlib
import sys

from harness import SCRATCH, Row

AREAS = ["vectors", "hunt", "page", "connections", "study", "training"]


def shown(value: float, unit: str) -> str:
    if unit == "s" and value < 1:
        value, unit = 1000 * value, "ms"
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def line(row: Row) -> str:
    peer = (
        ["", ""]
        if row.peer is None
        else [f"{shown(row.peer, row.unit)}, {row.peer_name}", f"{row.peer / row.ours:,.1f}"]
    )
    return "| " + " | ".join([row.task, row.interface, shown(row.ours, row.unit), *peer]) + " |"


def main() -> None:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    for area in sys.argv[1:] or AREAS:
        if area not in AREAS:
            sys.exit(f"{area} is not one of {', '.join(AREAS)}")
        print(f"\n## {area.capitalize()}\n\n| Task | Through | hotter | Peer | Peer ÷ hotter |\n|---|---|---|---|---|")
        for row in importlib.import_module(area).run():
            print(line(row), flush=True)


if __name__ == "__main__":
    main()
