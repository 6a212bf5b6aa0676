"""What every benchmark shares: the binary, a scratch folder, timers and the result row."""

import json
import os
import random
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
HOTTER = ROOT / "target" / "release" / "hotter"
SCRATCH = ROOT / "target" / "benchmarks"
ENVIRONMENT = {**os.environ, "HOTTER_HOME": str(SCRATCH / "home")}

INTERFACES = LIBRARY, COMMAND, PROTOCOL, PAGE, PYTHON = "Library", "Command", "Line protocol", "Page", "Python"

Json = dict[str, Any]


class Row(NamedTuple):
    """One measurement, where lower is better, beside a peer's from the same run if there is one."""

    task: str
    interface: str
    ours: float
    peer: float | None = None
    peer_name: str = ""
    unit: str = "s"


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median wall time of `work`. If it is repeated at all, it is repeated for half a second at least."""
    # After its own work, numpy's BLAS keeps its threads spinning for a moment.
    time.sleep(0.2 if repeats > 1 else 0)
    times: list[float] = []
    while len(times) < repeats or repeats > 1 and sum(times) < 0.5:
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def hotter(*arguments: str | Path, text: str = "") -> str:
    """Runs the binary to its end and returns its output."""
    done = subprocess.run(
        [HOTTER, *arguments], input=text, capture_output=True, text=True, env=ENVIRONMENT, check=False
    )
    if done.returncode:
        raise RuntimeError(f"hotter {arguments}: {done.stderr}")
    return done.stdout


def peak_megabytes(pid: int) -> float:
    """The most memory that a running process has held. Linux only."""
    fields = Path(f"/proc/{pid}/status").read_text().split()
    return int(fields[fields.index("VmHWM:") + 1]) / 1024


class Conversation:
    """A process that speaks the line protocol."""

    def __init__(self, child: "subprocess.Popen[str]") -> None:
        self.child = child

    def say(self, line: str | None) -> Json:
        """Sends a line, if any, and reads one reply."""
        assert self.child.stdin and self.child.stdout
        if line is not None:
            print(line, file=self.child.stdin, flush=True)
        reply: Json = json.loads(self.child.stdout.readline())
        return reply

    def say_all(self, lines: list[str]) -> list[Json]:
        """Sends lines that fit in a pipe all at once, and reads a reply to each."""
        return [self.say("\n".join(lines)), *(self.say(None) for _ in lines[1:])]


@contextmanager
def conversation(*arguments: str | Path) -> Iterator[Conversation]:
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    command = [HOTTER, *arguments, "--jsonl"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=quiet, text=True, env=ENVIRONMENT) as child:
        try:
            yield Conversation(child)
        finally:
            child.kill()


class Server:
    """The page's API, on loopback."""

    def __init__(self, url: str, pid: int) -> None:
        self.url, self.pid, self.random = url, pid, random.Random(0)
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(self, path: str, body: Json) -> Json:
        """Any status but 200 raises, which ends the benchmark."""
        request = urllib.request.Request(
            f"{self.url}api/{path}", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        with self.opener.open(request, timeout=120) as response:
            reply: Json = json.load(response)
            return reply

    def fresh_seconds(self, path: str, request: Json) -> float:
        """The median time for a pasted game, whose lines are shuffled each time so that no work is reused."""
        lines = request["action"]["paste"].splitlines()
        orders = (self.random.sample(lines, len(lines)) for _ in range(3))
        requests = (request | {"action": {"paste": "\n".join(order)}} for order in orders)
        return statistics.median(seconds(partial(self.post, path, shuffled)) for shuffled in requests)

    def play(self, request: Json, pastes: list[str]) -> list[float]:
        """The seconds for each paste of one guessing game."""
        saved, times = None, []
        for text in pastes:
            started = time.perf_counter()
            saved = self.post("hunt", {**request, "saved": saved, "action": {"paste": text}})["saved"]
            times.append(time.perf_counter() - started)
        return times


@contextmanager
def serving() -> Iterator[Server]:
    command: list[str | Path] = [HOTTER, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as child:
        try:
            assert child.stdout
            yield Server(child.stdout.readline().split()[3], child.pid)
        finally:
            child.kill()
