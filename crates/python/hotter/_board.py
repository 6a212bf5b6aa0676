from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import _native
from ._errors import InputError
from ._model import ModelChoice, key_of, listed
from ._replies import BoardAdvice, BoardReview, Group, Hint, Json, Odds, made


class Board:
    """A game of NYT Connections, from its sixteen tiles or any text that the command reads."""

    _state: Json

    def __init__(self, text: str | Sequence[str], *, model: ModelChoice = None, purple_first: bool = False) -> None:
        self._start(model, purple_first, action={"paste": text if isinstance(text, str) else json.dumps(list(text))})

    @classmethod
    def practice(cls, seed: int = 0, *, model: ModelChoice = None, purple_first: bool = False) -> Board:
        """One of the built-in puzzles. It is its own referee, through `guess`."""
        board = cls.__new__(cls)
        board._start(model, purple_first, practice=seed % 2**32)
        return board

    @classmethod
    def load(cls, path: str | os.PathLike[str], **keywords: Any) -> Board:
        return cls(Path(path).read_text("utf-8-sig"), **keywords)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game, in place of any file that is there."""
        _native.write(path, json.dumps(self._state["saved"]))

    @property
    def tiles(self) -> list[str]:
        """Those still in play."""
        return list(self._state["tiles"])

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        return str(self._state["status"])

    @property
    def mistakes_left(self) -> int:
        return int(self._state["mistakes_left"])

    def record(self, tiles: Sequence[str], verdict: str, colour: str | None = None) -> None:
        """Gives the game's verdict on four tiles: "correct", "one away" or "wrong"."""
        self._ask(action={"record": {"tiles": listed(tiles), "verdict": verdict, "colour": colour}})

    def guess(self, tiles: Sequence[str]) -> str:
        """In practice, plays four tiles and gives the verdict."""
        return str(self._ask(action={"guess": listed(tiles)})["latest"]["verdict"])

    def undo(self) -> None:
        if not self._state["turns"]:
            raise InputError("there is no verdict to take back")
        self._ask(action={"remove": len(self._state["turns"]) - 1})

    def advice(self) -> BoardAdvice:
        advice = self._ask(advice=True)["advice"]
        groups = [made(Group, group, reason=group["reason"]["text"]) for group in advice["solutions"][0]["groups"]]
        return made(BoardAdvice, advice, groups=groups, reason=advice["reason"] and advice["reason"]["text"])

    def hints(self, count: int = 1, about: str | None = None) -> list[Hint]:
        """The first `count` hints about a tile, a colour or four tiles, or else about the easiest group."""
        return [made(Hint, hint) for hint in self._ask(hints=count, about={"text": about} if about else None)["hints"]]

    def odds(self, tiles: Sequence[str]) -> Odds:
        return made(Odds, self._ask(odds=listed(tiles))["odds"])

    def review(self) -> BoardReview:
        return made(BoardReview, self._ask(review=True)["review"])

    def __repr__(self) -> str:
        return f"<Board: {self.status}, {len(self.tiles)} tiles, mistakes left: {self.mistakes_left}>"

    def _start(self, model: ModelChoice, purple_first: bool, **request: Any) -> None:
        self._native, self._model, self._purple_first = _native.Board(), model, purple_first
        self._ask(**request)

    def _ask(self, **request: Any) -> Json:
        settings = {"model": key_of(self._model), "purple_first": self._purple_first}
        state: Json = json.loads(self._native.ask(json.dumps(settings | request)))
        self._state = state
        return state
