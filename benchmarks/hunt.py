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

GUESSES = (3, 100, 3000)
TURNS_TIMED = 9
LANGUAGES = ["en", "fr", "es", "pt"]
RANKED = 30_418


def turn_seconds(lines: list[str], *arguments: str) -> list[float]:
    with conversation(*arguments) as talk:
        talk.say(None)
        return [seconds(partial(talk.say, line)) for line in lines]


def turn_row(model: Model, guesses: int, *flags: str) -> Row:
    """The last few turns of a game of so many guesses. numpy would need gigabytes for a much longer one."""
    lines, earlier = other_game(guesses).read_text().splitlines(), max(guesses - TURNS_TIMED, 1)
    ours = turn_seconds(lines[earlier:], "semantle", str(other_game(earlier)), "--model", model.install(), *flags)
    peer = peers.new_pairs_seconds(model.candidates(), guesses) if guesses <= 100 else None
    task = ", ".join([f"Turn {guesses:,}", model.title, *flags[1:]])
    return Row(task, PROTOCOL, statistics.median(ours), peer, "numpy's sigmoid update")


def paste_rows(
    task: str, game: Path, model: Model, library: float, server: Server, peer: float | None = None
) -> Iterator[Row]:
    """The peer is given its vectors and numbers ready, so only the library is set beside it."""
    name = model.install()
    yield Row(task, LIBRARY, library, peer, "numpy's trilateration")
    yield Row(task, COMMAND, seconds(partial(hotter, "semantle", game, "--model", name, "--json"), 5))
    request = {"game": "semantle", "model": name, "action": {"paste": game.read_text()}, "advice": True}
    yield Row(task, PAGE, server.fresh_seconds("hunt", request))


def own_rows(model: Model, server: Server) -> Iterator[Row]:
    """The model is the game's own, so the answer is known and checked."""
    games = {guesses: own_game(model.words, guesses) for guesses in GUESSES}
    timings, matrix = library_seconds(model.install(), *games.values()), model.candidates()
    for guesses, game in games.items():
        if secret_of(model.words) not in hotter("semantle", game, "--model", model.install()).split()[:2]:
            raise RuntimeError(f"{game} was not solved")
        task, peer = f"Paste {guesses:,}, {model.title}, the game's own", peers.trilateration_seconds(matrix, guesses)
        yield from paste_rows(task, game, model, timings[str(game)], server, peer)


def other_rows(model: Model, server: Server) -> Iterator[Row]:
    """The scores come from another model, which is the most work."""
    name, games = model.install(), {guesses: other_game(guesses) for guesses in GUESSES}
    timings, lines = library_seconds(name, *games.values()), games[max(GUESSES)].read_text().splitlines()
    for guesses, game in games.items():
        yield from paste_rows(f"Paste {guesses:,}, {model.title}", game, model, timings[str(game)], server)
        turn, first = turn_row(model, guesses), max(guesses - TURNS_TIMED, 1)
        state = {"game": "semantle", "model": name, "advice": True}
        through_page = server.play(state, ["\n".join(lines[:first]), *lines[first:guesses]])[1:]
        yield from (turn, turn._replace(interface=PAGE, ours=statistics.median(through_page)))

    paste = {"game": "semantle", "model": name, "action": {"paste": games[100].read_text()}}
    for feature, flag, wanted in (("hints", "--hint=5", 5), ("review", "--review", True)):
        task = f"{feature.capitalize()} on 100 guesses, {model.title}"
        yield Row(task, LIBRARY, timings[f"{feature} {games[100]}"])
        yield Row(task, COMMAND, seconds(partial(hotter, "semantle", games[100], "--model", name, flag), 3))
        yield Row(task, PAGE, server.fresh_seconds("hunt", {**paste, feature: wanted}))
    ours = server.fresh_seconds("hunt", {**paste, "picture": True})
    yield Row(f"Picture of 100 guesses, {model.title}", PAGE, ours)


def start_seconds(language: str) -> float:
    return seconds(partial(hotter, "contexto", "--language", language, "--json"), 11)


def start_rows() -> Iterator[Row]:
    yield from (Row(f"Start to first advice, {language}", COMMAND, start_seconds(language)) for language in LANGUAGES)
    with conversation("semantle", other_game(3)) as talk:
        talk.say(None)
        yield Row("Peak memory for three guesses, built-in", PROTOCOL, peak_megabytes(talk.child.pid), unit="MB")


def table_row() -> Row:
    model = install(RANKED)
    shutil.rmtree(SCRATCH / "home" / "cache" / "neighbours", ignore_errors=True)
    ours = seconds(lambda: hotter("proximity", "--model", model, "--json"))
    return Row(
        f"Neighbour table of {RANKED:,} words",
        COMMAND,
        ours,
        peers.neighbour_table_seconds(unit_matrix(RANKED)),
        "numpy",
    )


def rank_rows() -> Iterator[Row]:
    yield table_row()
    model = install(RANKED)
    for kind, values in (("Cold", ["cold"] * 30), ("Ranked", [str(rank) for rank in range(95, 5, -3)])):
        lines = [f"{word} {value}" for word, value in zip(LEXICON[200:], values, strict=False)]
        turns = turn_seconds(lines, "proximity", "--model", model)
        yield Row(f"{kind} turn with that table, median of 30", PROTOCOL, statistics.median(turns))
        yield Row(f"{kind} turn with that table, the slowest", PROTOCOL, max(turns))


def headline() -> Iterator[Row]:
    yield Row("Start to first advice, in the slowest language", COMMAND, max(map(start_seconds, LANGUAGES)))
    yield turn_row(MODELS[0], 100)._replace(task="The hundredth turn", peer_name="numpy")
    yield Row("Paste 3,000 guesses", COMMAND, seconds(partial(hotter, "semantle", other_game(3000), "--json"), 3))
    yield Row("Review 100 guesses", COMMAND, seconds(partial(hotter, "semantle", other_game(100), "--review"), 3))
    game = own_game(LARGE, 3)
    ours, peer = library_seconds(install(LARGE), game)[str(game)], peers.trilateration_seconds(unit_matrix(LARGE), 3)
    yield Row(f"Solve three exact scores among {LARGE:,} words", LIBRARY, ours, peer, "numpy")
    yield table_row()


def run() -> Iterator[Row]:
    yield from start_rows()
    for model in MODELS:
        model.install()
        with serving() as server:
            yield from other_rows(model, server)
            if model.is_generated:
                yield from own_rows(model, server)
    yield from (turn_row(MODELS[0], 100, "--strategy", strategy) for strategy in ("sigmoid", "halfspace"))
    yield from rank_rows()
