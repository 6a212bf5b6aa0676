"""Replies as objects. The fields are those of the command's JSON."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

Json = dict[str, Any]
T = TypeVar("T")


def made(kind: type[T], reply: Json, **given: Any) -> T:
    """A dataclass from the fields of `reply` that it has, apart from those `given`."""
    return kind(**{each.name: reply.get(each.name) for each in fields(kind)} | given)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float

    def __repr__(self) -> str:
        return f"Candidate({self.word!r}, {self.probability:.3g})"


@dataclass(frozen=True)
class Note:
    """Something that was set aside, looks wrong, or was read another way than it stands."""

    kind: str
    text: str
    word: str = field(repr=False)
    line: int | None = field(repr=False)


@dataclass(frozen=True)
class Advice:
    """`guess` is None once the game is won. `remaining` equally likely words would leave as much doubt."""

    guess: str | None
    probability: float
    candidates: list[Candidate]
    remaining: int
    own_model: float | None
    solved: str | None
    notes: list[Note]
    model: str
    language: str

    def __repr__(self) -> str:
        if self.solved:
            return f"<Advice: solved, {self.solved!r}>"
        return f"<Advice: try {self.guess!r} ({self.probability:.1%}), about {self.remaining} left>"


@dataclass(frozen=True)
class Hint:
    rung: str
    text: str
    unsure: bool = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Review:
    """What cannot be known is None. `steps` is empty where the order of play is unknown."""

    summary: list[str]
    secret: str | None
    count: int
    steps: list[Json] = field(repr=False)
    findable_after: int | None = field(repr=False)
    skill: float | None = field(repr=False)
    luck: float | None = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(self.summary)


@dataclass(frozen=True)
class Clue:
    """What a referee says of a guess. `str(clue)` is a line to paste."""

    word: str
    value: str
    score: float | None = field(repr=False)
    won: bool = field(repr=False)
    refused: bool = field(repr=False)

    def __str__(self) -> str:
        return f"{self.word} {self.value}"


@dataclass(frozen=True)
class Playout:
    """A game that the solver played. Each round has its `clue`, `probability`, `remaining` and `secret_rank`."""

    secret: str
    won: bool
    guesses: list[str]
    rounds: list[Json] = field(repr=False)


@dataclass(frozen=True)
class Group:
    tiles: list[str]
    colour: str
    reason: str
    probability: float
    found: bool = field(repr=False)


@dataclass(frozen=True)
class BoardAdvice:
    """`guess` is empty once the board is cleared. `groups` is the likeliest solution."""

    guess: list[str]
    probability: float
    reason: str | None
    win_chance: float
    groups: list[Group]
    red_herrings: list[Json]

    def __repr__(self) -> str:
        return f"<BoardAdvice: try {', '.join(self.guess)} ({self.probability:.0%}): {self.reason}>"


@dataclass(frozen=True)
class Odds:
    correct: float
    one_away: float
    wrong: float
    win_chance: float


@dataclass(frozen=True)
class BoardReview:
    summary: list[str]
    status: str
    skill: float = field(repr=False)
    luck: float = field(repr=False)
    turns: list[Json] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(self.summary)
