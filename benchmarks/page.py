"""The page's API on loopback: one player, then 32 at once."""

import json
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from generated import other_game
from harness import ENVIRONMENT, HOTTER, Json, Row, peak_megabytes, seconds

PLAYERS, TURNS = 32, 8
BOARD = "oak elm ash pine cod trout pike sole oboe cello flute horn foot base snow meat".replace(" ", "\n")


def post(url: str, path: str, body: Json) -> Json:
    """Any status but 200 raises, which ends the benchmark."""
    request = urllib.request.Request(
        f"{url}api/{path}", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as response:
        reply: Json = json.load(response)
        return reply


def paste(url: str, text: str) -> None:
    """The two requests between a paste and its advice."""
    game = post(url, "detect", {"text": text})["games"][0]
    post(url, game if game == "connections" else "hunt", {"game": game, "action": {"paste": text}, "advice": True})


def play(url: str, lines: list[str], player: int) -> list[float]:
    state: Json = {"game": "semantle", "advice": True}
    times = []
    for line in lines[player * TURNS : (player + 1) * TURNS]:
        started = time.perf_counter()
        state["saved"] = post(url, "hunt", {**state, "action": {"paste": line}})["saved"]
        times.append(time.perf_counter() - started)
    return times


def run() -> Iterator[Row]:
    with subprocess.Popen(
        [HOTTER, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True, env=ENVIRONMENT
    ) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[3]
            for guesses in (3, 30, 100, 1000):
                text = other_game(guesses).read_text()
                yield Row(f"Paste of {guesses:,} guesses to advice", "page", seconds(partial(paste, url, text), 7))
            yield Row("Paste of a board to advice", "page", seconds(partial(paste, url, BOARD), 7))
            lines = other_game(PLAYERS * TURNS).read_text().splitlines()
            for crowd in range(1, 5):
                with ThreadPoolExecutor(PLAYERS) as pool:
                    times = [turn for game in pool.map(partial(play, url, lines), range(PLAYERS)) for turn in game]
                if crowd in (1, 4):
                    yield Row(
                        f"Peak memory after {crowd * PLAYERS} games, 32 at once",
                        "page",
                        peak_megabytes(server.pid),
                        unit="MB",
                    )
            yield Row("A turn among 32 games at once, median", "page", statistics.median(times))
        finally:
            server.kill()
