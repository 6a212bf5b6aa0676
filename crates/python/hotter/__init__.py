"""A solver and coach for Semantle, Cemantix, Pimantle, Contexto, Proximity and NYT Connections.

>>> game = hotter.Game("contexto")
>>> game.paste("boat 23\\nship 35")
>>> game.advice().guess
"""

from ._board import Board
from ._errors import Error, InputError, ModelError
from ._game import Game, Referee, play
from ._model import Model
from ._native import VERSION as __version__
from ._replies import (
    Advice,
    BoardAdvice,
    BoardReview,
    Candidate,
    Clue,
    Group,
    Hint,
    Note,
    Odds,
    Playout,
    Review,
)

__all__ = [
    "Advice",
    "Board",
    "BoardAdvice",
    "BoardReview",
    "Candidate",
    "Clue",
    "Error",
    "Game",
    "Group",
    "Hint",
    "InputError",
    "Model",
    "ModelError",
    "Note",
    "Odds",
    "Playout",
    "Referee",
    "Review",
    "__version__",
    "play",
]
