"""A question's answer, wrapped so that a glance at the cell does not give it away.

It is no lock. Pupils' notebooks store these keys, so the format (base64 of JSON) stays as it is.
"""

import base64
import json
from collections.abc import Mapping
from typing import Any

from gamescore.engine.errors import GameError
from gamescore.text.messages import _

Key = str | tuple[str, ...]  # alone, or followed by the texts that fill its patterns


def seal(secrets: Mapping[str, object]) -> str:
    text = json.dumps(dict(secrets), ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(text.encode()).decode("ascii")


def unseal(key: Key) -> dict[str, Any]:
    try:
        sealed, *fill = (key,) if isinstance(key, str) else key
        secrets: dict[str, Any] = json.loads(base64.b64decode(sealed, validate=True))
        for name, pattern in secrets.pop("patterns", {}).items():
            secrets[name] = pattern.format(*fill)
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
        raise GameError(
            _("This question's key has been changed. Undo the change, or copy the cell afresh.")
        ) from None
    return secrets
