"""The script and the style sheet that both hosts use."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from gamescore.places import PACKAGE, folder

HERE = Path(__file__).parent


@cache
def script() -> str:
    files = [HERE / "activity.js", PACKAGE / "activities" / "code" / "editor.js"]
    return "".join(file.read_text("utf-8") for file in files)


@cache
def style() -> str:
    """The style sheet, with the typeface inside it so that nothing is fetched."""
    faces = [
        f"@font-face {{ font-family: Nunito; font-weight: {weight}; "
        f"src: url(data:font/ttf;base64,{_font(name)}); }}\n"
        for name, weight in (("Regular", 400), ("Bold", 700))
    ]
    own = [sorted((PACKAGE / part).rglob("[a-z]*.css")) for part in ("activities", "games")]
    files = [HERE / "activity.css", *own[0], *own[1]]
    sheets = [file.read_text("utf-8") for file in files]
    return "".join(faces + sheets)


def _font(name: str) -> str:
    return b64encode((folder("data") / "fonts" / f"Nunito-{name}.ttf").read_bytes()).decode()
