"""Connections: the first guess from process start, later turns, and whole games."""

import json
import statistics
import time
from collections.abc import Iterator
from functools import partial

from generated import library_seconds
from harness import COMMAND, LIBRARY, PAGE, PROTOCOL, ROOT, SCRATCH, Json, Row, conversation, hotter, seconds, serving

EXAMPLES = ROOT / "crates" / "connections" / "examples" / "boards"
# Mistakes leave the most solutions open, so they make the slowest turns.
VERDICTS = ["wrong", "wrong", "one away", "correct"]


def headline() -> Iterator[Row]:
    first_guess = partial(hotter, "connections", EXAMPLES / "fresh.txt", "--json")
    yield Row("Start to first Connections guess", COMMAND, seconds(first_guess, 9))


def run() -> Iterator[Row]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    board = SCRATCH / "connections-board.txt"
    times: dict[str, list[float]] = {"first guess, from process start": [], "later turn": [], "hint": [], "review": []}
    for puzzle in json.loads((EXAMPLES / "puzzles.json").read_text()):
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
        yield Row(task.capitalize(), PROTOCOL, statistics.median(taken))
    game_time = seconds(lambda: hotter("play", "connections", "--auto", "--board", "8"), repeats=9)
    yield Row("A whole practice game", COMMAND, game_time)

    in_progress = EXAMPLES / "in-progress.txt"
    timings, paste = library_seconds("connections", in_progress), {"action": {"paste": in_progress.read_text()}}
    features: dict[str, tuple[str, Json]] = {
        "advice": ("--json", {"advice": True}),
        "hint": ("--hint", {"hints": 1}),
        "review": ("--review", {"review": True}),
    }
    with serving() as server:
        for feature, (flag, wanted) in features.items():
            task = f"Paste a game in progress, to its {feature}"
            yield Row(task, LIBRARY, timings[feature])
            yield Row(task, COMMAND, seconds(partial(hotter, "connections", in_progress, flag), 9))
            yield Row(f"{task}, again", PAGE, seconds(partial(server.post, "connections", paste | wanted), 9))
