from __future__ import annotations

import json
import os
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _native
from ._errors import InputError
from ._model import Model, ModelChoice, key_of, listed
from ._replies import Advice, Candidate, Clue, Hint, Json, Note, Playout, Review, made


class Game:
    """A game of "semantle", "cemantix", "cemantle", "pimantle", "contexto" or "proximity", with the solver's help.

    By default the guesses decide the language, and the model is the game's own if that is installed. The other
    keywords are the command's options of the same names.
    """

    def __init__(
        self,
        game: str,
        *,
        model: ModelChoice = None,
        language: str | None = None,
        speak: str | None = None,
        strategy: str = "auto",
        order_only: bool = False,
        horizon: int | None = None,
        words: Iterable[str] | None = None,
        steepness: float | None = None,
        seed: int = 0,
    ) -> None:
        settings = {"speak": speak, "strategy": strategy, "order_only": order_only, "horizon": horizon}
        self._model = model  # A model in memory lasts only as long as its object.
        self._native = _native.Game(*_request(game, model, language, words, steepness=steepness, seed=seed, **settings))

    @classmethod
    def load(cls, path: str | os.PathLike[str], **keywords: Any) -> Game:
        """A game that `save`, the prompt or the page wrote. The keywords are those of `Game`."""
        text = Path(path).read_text("utf-8-sig")
        try:
            name = json.loads(text)["game"]
        except (ValueError, LookupError, TypeError):
            raise InputError(f"{path} is not a saved game") from None
        game = cls(name, **keywords)
        game.paste(text)
        return game

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game, in place of any file that is there."""
        _native.write(path, self._native.saved())

    def paste(self, text: str | Clue) -> list[Note]:
        """Adds a guess such as "river 21.55", a copied table or an order such as "sea > lake"."""
        return self._act(paste=str(text))

    def refuse(self, word: str) -> None:
        """Says that the game did not accept a word."""
        self._act(refuse=word)

    def remove(self, word: str) -> None:
        self._act(remove=word)

    def undo(self) -> None:
        self._native.undo()

    def advice(self) -> Advice:
        reply = json.loads(self._native.ask(True, 0, False, None))
        candidates = [made(Candidate, candidate) for candidate in reply["candidates"]]
        return made(Advice, reply, candidates=candidates, notes=_notes(reply))

    def hints(self, count: int = 1, secret: str | None = None) -> list[Hint]:
        """The first `count` of five hints. The fifth is the answer. They are true of the `secret`, if it is given."""
        return [made(Hint, hint) for hint in json.loads(self._native.ask(False, count, False, secret)).get("hints", [])]

    def review(self, secret: str | None = None) -> Review:
        return made(Review, json.loads(self._native.ask(False, 0, True, secret)))

    @property
    def guesses(self) -> list[Json]:
        """Each guess as it was read, with its `word` and its `score` or `place`."""
        return list(json.loads(self._native.saved())["clues"])

    def __repr__(self) -> str:
        saved = json.loads(self._native.saved())
        return f"<Game of {saved['game']}, guesses: {len(saved['clues'])}>"

    def _act(self, **action: str) -> list[Note]:
        return _notes(json.loads(self._native.act(json.dumps(action))))


class Referee:
    """Knows a secret, which is drawn if it is not given, and answers guesses by a game's rules."""

    def __init__(
        self,
        game: str,
        *,
        secret: str | None = None,
        seed: int | None = None,
        model: ModelChoice = None,
        language: str | None = None,
        words: Iterable[str] | None = None,
        horizon: int | None = None,
    ) -> None:
        request = _request(game, model, language, words, secret=secret, practice=_drawn(seed), horizon=horizon)
        self._game, self._native = game, _native.Referee(*request)

    @property
    def secret(self) -> str:
        return self._native.secret()

    def judge(self, guess: str) -> Clue:
        return made(Clue, json.loads(self._native.judge(guess)))

    def __repr__(self) -> str:
        return f"<Referee of {self._game}>"


def play(
    game: str,
    *,
    secret: str | None = None,
    seed: int | None = None,
    model: ModelChoice = None,
    game_model: ModelChoice = None,
    language: str | None = None,
    strategy: str = "auto",
    order_only: bool = False,
    words: Iterable[str] | None = None,
    steepness: float | None = None,
) -> Playout:
    """Has the solver play with `model` against a referee that scores with `game_model`, for at most 1,000 guesses."""
    settings = {"strategy": strategy, "order_only": order_only, "steepness": steepness, "seed": seed or 0}
    practice = {"secret": secret, "practice": _drawn(seed), "game_model": key_of(game_model)}
    playout, secret = json.loads(_native.watch(*_request(game, model, language, words, **settings, **practice)))
    return made(Playout, playout, secret=secret, guesses=[round["clue"]["word"] for round in playout["rounds"]])


def _request(
    game: str, model: ModelChoice, language: str | None, words: Iterable[str] | None, **rest: Any
) -> tuple[str, list[str] | None]:
    game = game.lower()
    language = language or ("en" if game == "cemantle" else model.language if isinstance(model, Model) else None)
    request = {"game": game, "model": key_of(model), "language": language, **rest}
    return json.dumps(request), None if words is None else listed(words)


def _drawn(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else seed % 2**32


def _notes(reply: Json) -> list[Note]:
    return [made(Note, note) for note in reply["notes"]]
