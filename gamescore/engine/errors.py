"""The errors that a user can cause."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from gamescore.places import PACKAGE
from gamescore.text.messages import Message, _, joined


class GameError(ValueError):
    """Something a user can put right. `str()` is English; an activity translates `message`."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
        self.template = message.template if isinstance(message, Message) else message
        self.values = message.values if isinstance(message, Message) else {}

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the user's own lines and the advice, with none of our source."""
        from traceback import FrameSummary, extract_tb

        frames: list[FrameSummary] = []
        error: BaseException | None = self
        while error:
            frames += extract_tb(error.__traceback__)
            error = error.__cause__
        lines = [
            f"Line {frame.lineno}{f', in {frame.name}()' * frame.name.isidentifier()}:"
            f"\n    {frame.line}"
            for frame in frames
            if frame.line and not _is_library(frame.filename)
        ]
        return [*list(dict.fromkeys(lines))[-4:], f"\x1b[1m{type(self).__name__}:\x1b[0m {self}"]


def _is_library(filename: str) -> bool:
    path = Path(filename)
    homes = PACKAGE, Path(difflib.__file__).parent  # ours, and Python's own
    return any(map(path.is_relative_to, homes)) or "-packages" in filename


class IllegalMove(GameError):
    """A move that the rules forbid. The message names the rule."""


def quoted(value: object, longest: int = 60) -> str:
    """A user's value, short enough to stand in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        text = f"a huge {type(value).__name__}"
    return text if len(text) <= longest else text[: longest - 1] + "…"


def returned(complaint: str, value: object) -> GameError:
    """A method of a pupil's game has given the wrong kind of thing."""
    return GameError(joined([complaint, _("Is `return` missing?") if value is None else ""]))


def words_of(error: BaseException) -> str:
    """Our own message, which can be translated, or else Python's words."""
    return error.message if isinstance(error, GameError) else str(error)


def suggestion(wrong: object, choices: Iterable[str]) -> str:
    """What to write in place of a name that is not one of the choices."""
    names = list(choices)
    near = isinstance(wrong, str) and difflib.get_close_matches(wrong[:60].lower(), names, n=1)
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
