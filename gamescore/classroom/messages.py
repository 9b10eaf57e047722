"""What a device may say, and how much. The parser raises GameError alone."""

import json
import unicodedata
from typing import Any

from gamescore.engine import GameError
from gamescore.text.messages import (
    LANGUAGES,
    _,
)

LARGEST_MESSAGE = 1_000_000  # bytes
LARGEST_WORK = 2_000_000  # bytes, for one device and lesson
MOST_DEVICES = 200  # in a class
MOST_LINES = 8  # open at once by one device
MOST_STRANGERS = 200  # lines from one address that have not joined yet
RATE, BURST = 40, 400  # messages from one line: in a second, and at once
LONGEST_NAME = 40
LONGEST_TEXT = 200

_HELLO: dict[str, dict[str, type]] = {
    "join": {"code": str, "name": str, "school": str, "lesson": str, "language": str},
    "resume": {"token": str, "lesson": str, "language": str},
    "teach": {"key": str, "lesson": str, "language": str},
}
_ANYONE: dict[str, dict[str, type]] = {"work": {"n": int, "work": dict}, "table": {"event": dict}}
ALLOWED: dict[str, dict[str, dict[str, type]]] = {
    "stranger": _HELLO,
    "pupil": _ANYONE | {"sit": {"table": int}, "begin": {}, "stand": {}, "replace": {"seat": int}},
    "teacher": _ANYONE
    | {
        "lift": {"on": bool},
        "door": {"on": bool},
        "pause": {"device": int, "on": bool},
        "rename": {"device": int, "name": str},
        "remove": {"device": int},
        "groups": {"whole": bool},
        "clear": {},
        "watch": {"table": int},
        "end": {},
        "delete": {},
    },
}


def parsed(text: str | bytes, role: str) -> tuple[str, dict[str, Any]]:
    """What is to be done, and exactly the fields that it takes."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    match message:
        case {"do": str(action)} if action in ALLOWED[role]:
            shape = ALLOWED[role][action]
            fields = {name: message.get(name) for name in shape}
            if "language" in fields and fields["language"] not in list(LANGUAGES):
                fields["language"] = "en"  # it named none, or one that a later release has
            if all(type(fields[name]) is kind for name, kind in shape.items()):
                return action, {name: _checked(value) for name, value in fields.items()}
    raise GameError(_("The class did not understand this device."))


def _checked(value: Any) -> Any:
    if isinstance(value, int) and not 0 <= value < 2**50:
        raise GameError(_("The class did not understand this device."))
    if isinstance(value, str):
        kept = (" " if unicodedata.category(c)[0] == "C" else c for c in value[:LONGEST_TEXT])
        return " ".join("".join(kept).split())
    return value
