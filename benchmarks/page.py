"""The page's API under load: 32 players at once."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from generated import other_game
from harness import PAGE, Row, peak_megabytes, serving

PLAYERS, TURNS = 32, 8


def run() -> Iterator[Row]:
    lines = other_game(PLAYERS * TURNS).read_text().splitlines()
    games = [lines[start : start + TURNS] for start in range(0, len(lines), TURNS)]
    with serving() as server:
        play = partial(server.play, {"game": "semantle", "advice": True})
        for crowd in range(1, 11):
            with ThreadPoolExecutor(PLAYERS) as pool:
                times = [turn for game in pool.map(play, games) for turn in game]
            if crowd in (1, 10):
                task = f"Peak memory after {crowd * PLAYERS} games, 32 at once"
                yield Row(task, PAGE, peak_megabytes(server.pid), unit="MB")
        yield Row("A turn among 32 games at once, median", PAGE, statistics.median(times))
