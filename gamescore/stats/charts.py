"""matplotlib figures in the course's style, each with its finding in words.

They are made without pyplot, whose global state is not safe in a widget's callback.
"""

from base64 import b64encode
from contextlib import suppress
from functools import cache
from io import BytesIO
from textwrap import fill
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, fontManager, get_font
from matplotlib.text import Text
from matplotlib.ticker import Formatter, ScalarFormatter, StrMethodFormatter
from PIL import Image

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, h
from gamescore.engine import GameError
from gamescore.places import folder
from gamescore.text.messages import _, spoken
from gamescore.text.numbers import rewritten

SHOWN_DPI, DRAWN_DPI = 100, 160
LETTERS_AN_INCH = 9  # of a title


@cache
def _set_style() -> None:
    for font in sorted((folder("data") / "fonts").glob("[!.]*.ttf")):
        fontManager.addfont(font)
    mpl.rc("font", family=["Nunito", "DejaVu Sans"], size=12)
    mpl.rc("text", color=palette.INK)
    mpl.rc("lines", linewidth=2.2)
    mpl.rc("legend", frameon=False)
    mpl.rc("grid", color=palette.LINE, linewidth=0.7)
    mpl.rc("xtick", color=palette.GREY, labelcolor=palette.INK)
    mpl.rc("ytick", color=palette.GREY, labelcolor=palette.INK)
    mpl.rc("axes.spines", top=False, right=False)
    mpl.rc(
        "axes",
        edgecolor=palette.GREY,
        labelcolor=palette.INK,
        axisbelow=True,
        titlesize=12,
        prop_cycle=cycler(color=palette.SERIES),
    )


def _fonts_for(text: str) -> list[str]:
    """This computer's fonts for the letters that ours lack, such as Chinese ones."""
    unusual = (letter for letter in text if letter > "\u0500")
    return list(dict.fromkeys(filter(None, map(_font_with, unusual))))


@cache
def _font_with(letter: str) -> str:
    if get_font(findfont("DejaVu Sans")).get_char_index(ord(letter)):
        return ""
    for font in sorted(fontManager.ttflist, key=lambda font: ("Sans" not in font.name, font.name)):
        with suppress(OSError, RuntimeError):
            is_boxes = "lastresort" in font.name.lower().replace(" ", "")
            if not is_boxes and get_font(font.fname).get_char_index(ord(letter)):
                return font.name
    return ""


def chart(
    title: str, x: str = "", y: str = "", *, size: tuple[float, float] = (7.4, 3.9), panels: int = 1
) -> Any:
    """Empty matplotlib axes, or a list of `panels` side by side. The title states the finding."""
    _set_style()
    figure = Figure(figsize=size, layout="constrained", facecolor="white")
    wrapped = fill(title, int(size[0] * LETTERS_AN_INCH))
    figure.suptitle(wrapped, x=0.012, ha="left", fontsize=14.5, fontweight="bold")
    axes = [figure.add_subplot(1, panels, place + 1, xlabel=x) for place in range(panels)]
    axes[0].set_ylabel(y)
    return axes if panels > 1 else axes[0]


class _LocalTicks(Formatter):
    """Another formatter's numbers, in a language's way."""

    def __init__(self, english: Formatter, language: str) -> None:
        self.english, self.language = english, language

    def __call__(self, x: float, pos: int | None = None) -> str:
        return rewritten(self.english(x, pos), self.language)

    def set_locs(self, locs: list[float]) -> None:
        self.english.set_locs(locs)

    def get_offset(self) -> str:
        return rewritten(self.english.get_offset(), self.language)


class Picture:
    """A finished figure."""

    def __init__(self, figure: Figure, alt: str) -> None:
        self.figure, self.alt = figure, alt
        self.width, self.height = (round(inches * SHOWN_DPI) for inches in figure.get_size_inches())
        for axes in figure.axes:
            for axis in (axes.xaxis, axes.yaxis):
                if isinstance(
                    usual := axis.get_major_formatter(), ScalarFormatter | StrMethodFormatter
                ):
                    axis.set_major_formatter(_LocalTicks(usual, spoken()))
            axes.get_xticklabels(), axes.get_yticklabels()  # makes the labels
        for text in figure.findobj(Text):
            # A name with $ in it is not a formula. The labels of a log scale are.
            text.set_parse_math(r"\mathdefault" in text.get_text() or not text.get_text())
            if fonts := _fonts_for(text.get_text()):
                text.set_fontfamily([*text.get_fontfamily(), *fonts])
        drawn, packed = BytesIO(), BytesIO()
        figure.savefig(drawn, format="png", dpi=DRAWN_DPI, pil_kwargs={"compress_level": 0})
        # A chart has few colours, and with a palette it is a third of the size.
        Image.open(drawn).convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(
            packed, "png"
        )
        self.png = b64encode(packed.getvalue()).decode()

    def as_html(self) -> Markup:
        return h.img(
            src=f"data:image/png;base64,{self.png}",
            alt=self.alt,
            width=self.width,
            height=self.height,
            style="max-width:100%;height:auto",
        )

    def bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        about = {"image/png": {"alt": self.alt, "width": self.width}}
        return {"image/png": self.png, "text/plain": self.alt}, about

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        publish_display_data(*self.bundle())
        # JupyterLab drops an image's alt text, so it is offered underneath too.
        words = h.details(
            h.summary(h.small(_("The chart in words"))), self.alt, class_="gs-in-words"
        )
        publish_display_data({"text/html": str(words), "text/plain": ""})


def show(axes: Axes | list[Axes], alt: str) -> Picture:
    """The finished chart. `alt` says what it shows, for someone who cannot see it."""
    figure = getattr(axes[0] if isinstance(axes, list) else axes, "figure", None)
    if not isinstance(figure, Figure) or not isinstance(alt, str) or not alt.strip():
        raise GameError('Write lesson.show(ax, "what the chart shows"), with ax from lesson.chart.')
    return Picture(figure, f"{alt} {figure.get_label()}".strip())
