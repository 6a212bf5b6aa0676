"""Connections: the first guess from process start, later turns, and whole games."""

import json
import statistics
import time
from collections.abc import Iterator

from harness import ROOT, SCRATCH, Row, conversation, hotter, seconds

EXAMPLES = ROOT / "crates" / "connections" / "examples" / "boards"
# Mistakes leave the most solutions open, so they make the slowest turns.
VERDICTS = ["wrong", "wrong", "one away", "correct"]
REPEATS = 3


def run() -> Iterator[Row]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    board = SCRATCH / "connections-board.txt"
    times: dict[str, list[float]] = {"first guess, from process start": [], "later turn": [], "hint": [], "review": []}
    for puzzle in json.loads((EXAMPLES / "puzzles.json").read_text()) * REPEATS:
        board.write_text("\n".join(sorted(tile for group in puzzle["answers"] for tile in group["members"])))
        started = time.perf_counter()
        with conversation("connections", board) as game:
            for line in [None, "hint", *VERDICTS, "review"]:
                reply = game.say(line)
                if "error" in reply:
                    raise RuntimeError(f"{puzzle['id']}: {reply['error']}")
                task = "later turn" if line in VERDICTS else line or "first guess, from process start"
                times[task].append(time.perf_counter() - started)
                started = time.perf_counter()
    for task, taken in times.items():
        yield Row(f"Connections: {task}", "line protocol", statistics.median(taken))

    in_progress = EXAMPLES / "in-progress.txt"
    advice = seconds(lambda: hotter("connections", in_progress), repeats=9)
    yield Row("Connections: advice on a game in progress", "command line", advice)
    game_time = seconds(lambda: hotter("play", "connections", "--auto", "--board", "8"), repeats=9)
    yield Row("Connections: a whole practice game", "command line", game_time)
