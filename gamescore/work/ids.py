"""What an activity's entry is called."""

import json
import re
from collections.abc import Container, Sequence
from hashlib import sha256
from itertools import count

from gamescore.engine.errors import GameError, quoted
from gamescore.places import folder


def checked_id(id: object) -> str:
    if not (isinstance(id, str) and re.fullmatch(r"\w[\w .-]{0,59}", id)):
        raise GameError(
            f'An id is a short name of letters, digits and hyphens, such as id="first-bet", '
            f"not {quoted(id)}."
        )
    return id


def fingerprint(*texts: object) -> str:
    return sha256("|".join(map(str, texts)).encode(errors="replace")).hexdigest()[:12]


def id_from(key: Sequence[str]) -> str:
    """For an activity that is given none: its kind and its text."""
    return f"{key[0]}-{fingerprint(*key)[:8]}"


def numbered(id: str, taken: Container[str]) -> str:
    """The id itself, or for a second activity with the same one, id-2."""
    ids = (id if number == 1 else f"{id}-{number}" for number in count(1))
    return next(each for each in ids if each not in taken)


def former_places(lesson: str) -> dict[str, str]:
    """Where a page kept each of a course lesson's activities before there were ids, by id.

    Those places were made from the wording of that time, so the list is never edited.
    """
    places = json.loads((folder("data") / "former_places.json").read_bytes())
    return dict(places.get(lesson, {}))
