"""The guessing games through every interface, beside the published methods in numpy."""

import shutil
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import peers
from generated import (
    LARGE,
    LEXICON,
    MODELS,
    Model,
    install,
    library_seconds,
    other_game,
    own_game,
    secret_of,
    unit_matrix,
)
from harness import (
    COMMAND,
    LIBRARY,
    PAGE,
    PROTOCOL,
    SCRATCH,
    Row,
    Server,
    conversation,
    hotter,
    peak_megabytes,
    seconds,
    serving,
)

GUESSES = (3, 100, 1000)
RANKED = 30_418


def turn_seconds(lines: list[str], *arguments: str) -> list[float]:
    with conversation(*arguments) as talk:
        talk.say(None)
        return [seconds(partial(talk.say, line)) for line in lines]


def paste_rows(
    task: str, game: Path, model: Model, library: float, server: Server, peer: tuple[float, str]
) -> Iterator[Row]:
    name, (load, _) = model.install(), peers.gensim_load(model.file())
    yield Row(task, LIBRARY, library, *peer)
    ours = seconds(partial(hotter, "semantle", game, "--model", name, "--json"), 5)
    yield Row(task, COMMAND, ours, peer[0] + load, "with gensim's load")
    request = {"game": "semantle", "model": name, "action": {"paste": game.read_text()}, "advice": True}
    yield Row(task, PAGE, seconds(partial(server.post, "hunt", request), 5), *peer)


def own_rows(model: Model, server: Server) -> Iterator[Row]:
    """The model is the game's own, so the answer is known and checked."""
    games = {guesses: own_game(model.words, guesses) for guesses in GUESSES}
    timings, matrix = library_seconds(model.install(), *games.values()), model.candidates()
    for guesses, game in games.items():
        if secret_of(model.words) not in hotter("semantle", game, "--model", model.install()).split()[:2]:
            raise RuntimeError(f"{game} was not solved")
        task, peer = f"Paste {guesses:,}, {model.title}, the game's own", peers.trilateration_seconds(matrix, guesses)
        yield from paste_rows(task, game, model, timings[str(game)], server, (peer, "trilateration"))


def other_rows(model: Model, server: Server) -> Iterator[Row]:
    """The scores come from another model, which is the most work."""
    name, games, matrix = model.install(), {guesses: other_game(guesses) for guesses in GUESSES}, model.candidates()
    timings, lines = library_seconds(name, *games.values()), games[1000].read_text().splitlines()
    turns = turn_seconds(lines, "semantle", "--model", name)
    for guesses, game in games.items():
        peer = (peers.sigmoid_seconds(matrix, guesses), "the sigmoid update")
        yield from paste_rows(f"Paste {guesses:,}, {model.title}", game, model, timings[str(game)], server, peer)
        task, first = f"Turn {guesses:,}, {model.title}", max(guesses - 5, 1)
        yield Row(task, PROTOCOL, statistics.median(turns[first:guesses]), *peer)
        state = {"game": "semantle", "model": name, "advice": True}
        yield Row(
            task,
            PAGE,
            statistics.median(server.play(state, ["\n".join(lines[:first]), *lines[first:guesses]])[1:]),
            *peer,
        )

    paste = {"game": "semantle", "model": name, "action": {"paste": games[100].read_text()}}
    for feature, flag, wanted in (("hints", "--hint=5", 5), ("review", "--review", True)):
        task = f"{feature.capitalize()} on 100 guesses, {model.title}"
        yield Row(task, LIBRARY, timings[f"{feature} {games[100]}"])
        yield Row(task, COMMAND, seconds(partial(hotter, "semantle", games[100], "--model", name, flag), 3))
        yield Row(task, PAGE, seconds(partial(server.post, "hunt", {**paste, feature: wanted}), 3))
    ours = seconds(partial(server.post, "hunt", {**paste, "picture": True}), 3)
    yield Row(f"Picture of 100 guesses, {model.title}", PAGE, ours)


def start_rows() -> Iterator[Row]:
    yield Row("Start to first advice, built-in", COMMAND, seconds(lambda: hotter("semantle", "--json"), 21))
    with conversation("semantle", other_game(3)) as talk:
        talk.say(None)
        yield Row("Peak memory for three guesses, built-in", PROTOCOL, peak_megabytes(talk.child.pid), unit="MB")


def tuned_peer_rows() -> Iterator[Row]:
    peer, lines = peers.new_pairs_seconds(unit_matrix(LARGE), 100), other_game(100).read_text().splitlines()
    for strategy in ("auto", "sigmoid"):
        ours = statistics.median(
            turn_seconds(lines, "semantle", "--model", install(LARGE), "--strategy", strategy)[-5:]
        )
        yield Row(f"Turn 100, 155,000 words, {strategy}", PROTOCOL, ours, peer, "numpy, new pairs only")


def rank_rows() -> Iterator[Row]:
    model = install(RANKED)
    shutil.rmtree(SCRATCH / "home" / "cache" / "neighbours", ignore_errors=True)
    ours = seconds(lambda: hotter("proximity", "--model", model, "--json"))
    peer = peers.neighbour_table_seconds(unit_matrix(RANKED))
    yield Row("Neighbour table, 30,418 words", COMMAND, ours, peer, "numpy's product and partition")
    for kind, values in (("Cold", ["cold"] * 30), ("Ranked", [str(rank) for rank in range(95, 5, -3)])):
        lines = [f"{word} {value}" for word, value in zip(LEXICON[200:], values, strict=False)]
        turns = turn_seconds(lines, "proximity", "--model", model)
        yield Row(f"{kind} turn with that table, median of 30", PROTOCOL, statistics.median(turns))
        yield Row(f"{kind} turn with that table, the slowest", PROTOCOL, max(turns))


def run() -> Iterator[Row]:
    yield from start_rows()
    for model in MODELS:
        model.install()
        with serving() as server:
            yield from other_rows(model, server)
            if model.is_generated:
                yield from own_rows(model, server)
    yield from tuned_peer_rows()
    yield from rank_rows()
