"""A question's answer, wrapped so that a glance at the cell does not give it away.

It is no lock. Pupils' notebooks store these keys, so the format (base64 of JSON) stays as it is.
"""

import base64
import json
from collections.abc import Mapping
from typing import Any

from gamescore.engine.errors import GameError


def seal(secrets: Mapping[str, object]) -> str:
    text = json.dumps(dict(secrets), ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(text.encode()).decode("ascii")


def unseal(key: str) -> dict[str, Any]:
    try:
        secrets = json.loads(base64.b64decode(key, validate=True))
    except (ValueError, TypeError, RecursionError):
        secrets = None
    if not isinstance(secrets, dict):
        raise GameError(
            "This question's key has been changed. Undo the change, or copy the cell afresh."
        )
    return secrets
