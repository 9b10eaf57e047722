"""The comments and texts in a box's code, which differ from one language to the next."""

import re
from collections.abc import Mapping

_TEXT_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*""")


def texts_in(code: str) -> list[str]:
    """What stands between quotation marks, in order."""
    return [found[1:-1] for found in _TEXT_OR_COMMENT.findall(code) if found]


def alike(code: str, other: str) -> bool:
    """Whether they differ at most in comments and texts, as two translations do."""
    return _TEXT_OR_COMMENT.sub("", code).split() == _TEXT_OR_COMMENT.sub("", other).split()


def reworded(code: str, texts: Mapping[str, str]) -> str:
    """The code with some of its texts in place of others."""

    def one(found: re.Match[str]) -> str:
        text = (found[1] or "")[1:-1]
        return repr(texts[text]) if text and text in texts else found[0]

    return _TEXT_OR_COMMENT.sub(one, code)
