class Error(Exception):
    """Anything that hotter refuses. The game is as it was before."""


class InputError(Error, ValueError):
    """A paste, a move or a setting is at fault."""


class ModelError(Error):
    """A model is missing or damaged."""
