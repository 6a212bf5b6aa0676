"""Prints the headline table, or one for each area that is named: a row a task, a column an interface."""

import importlib
import sys

from harness import INTERFACES, SCRATCH, Row

AREAS = ["hunt", "page", "package", "connections", "vectors", "study", "training"]
HEADLINE_AREAS = ["hunt", "connections", "vectors", "study", "training"]


def figure(value: float) -> str:
    return f"{value:,.{0 if value >= 10 else 1}f}"


def shown(value: float, unit: str) -> str:
    return f"{figure(1000 * value)} ms" if unit == "s" and value < 1 else f"{figure(value)} {unit}"


def cell(row: Row) -> str:
    return shown(row.ours, row.unit) + ("" if row.peer is None else f" ({figure(row.peer / row.ours)}×)")


def table(rows: list[Row]) -> str:
    interfaces = [interface for interface in INTERFACES if any(row.interface == interface for row in rows)]
    lines = [["Task", *interfaces, "Peer"], ["---"] * (len(interfaces) + 2)]
    for task in dict.fromkeys(row.task for row in rows):
        own = {row.interface: row for row in rows if row.task == task}
        peers = {f"{shown(row.peer, row.unit)} {row.peer_name}": () for row in own.values() if row.peer is not None}
        lines.append([task, *(cell(own[name]) if name in own else "" for name in interfaces), "; ".join(peers)])
    return markdown(lines)


def headline_table(rows: list[Row]) -> str:
    lines = [["Task", "hotter", "Peer"], ["---"] * 3]
    for row in rows:
        lines.append([row.task, cell(row), "" if row.peer is None else f"{shown(row.peer, row.unit)}, {row.peer_name}"])
    return markdown(lines)


def markdown(lines: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    named = AREAS if sys.argv[1:] == ["all"] else sys.argv[1:]
    if unknown := [area for area in named if area not in AREAS]:
        sys.exit(f"{unknown[0]} is not one of all, {', '.join(AREAS)}")
    if not named:
        print(headline_table([row for area in HEADLINE_AREAS for row in importlib.import_module(area).headline()]))
    for area in named:
        print(f"\n## {area.capitalize()}\n\n{table(list(importlib.import_module(area).run()))}", flush=True)


if __name__ == "__main__":
    main()
