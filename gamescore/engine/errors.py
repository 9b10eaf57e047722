"""The errors that a user can cause."""

from collections.abc import Iterable
from difflib import get_close_matches

from gamescore.text.messages import Message, _


class GameError(ValueError):
    """Something a user can put right. `str()` is English; an activity translates `message`."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
        self.template = message.template if isinstance(message, Message) else message
        self.values = message.values if isinstance(message, Message) else {}


class IllegalMove(GameError):
    """A move that the rules forbid. The message names the rule."""


def quoted(value: object, longest: int = 60) -> str:
    """A user's value, short enough to stand in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        text = f"a huge {type(value).__name__}"
    return text if len(text) <= longest else text[: longest - 1] + "…"


def suggestion(wrong: object, choices: Iterable[str]) -> str:
    """What to write in place of a name that is not one of the choices."""
    names = list(choices)
    near = get_close_matches(wrong[:60].lower(), names, n=1) if isinstance(wrong, str) else []
    listed = ", ".join(map(repr, names))
    if near:
        return _("Did you mean {name}? The choices are {names}.", name=repr(near[0]), names=listed)
    return _("The choices are {names}.", names=listed)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """The value as an int, if it is a whole number in range. numpy's integers count."""
    if hasattr(value, "__index__") and not isinstance(value, bool):
        try:
            number = int(value.__index__())
        except TypeError:  # an array
            pass
        else:
            if low <= number <= high:
                return number
    raise GameError(
        _(
            "{name} must be a whole number from {low} to {high}, not {value}.",
            name=name,
            low=low,
            high=high,
            value=quoted(value),
        )
    )
