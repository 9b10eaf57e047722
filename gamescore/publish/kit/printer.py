"""Puts SVG on the pages of a PDF, a millimetre to a unit, with its text as real text."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from io import BytesIO
from math import atan2, degrees, hypot, radians
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from fontTools.misc.transform import Identity, Transform
from fpdf import FPDF

from gamescore.drawing.markup import Markup, h, svg
from gamescore.engine.errors import GameError, quoted
from gamescore.places import folder

POINTS = 72 / 25.4  # in a millimetre
LEADING = 1.28
_STYLES = {False: "", True: "B"}


class Printer:
    def __init__(self, title: str, language: str) -> None:
        self.pdf = pdf = FPDF(unit="mm")
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or some releases put the number of pages in place of "{nb}"
        pdf.set_title(title)
        pdf.set_lang(language)
        pdf.set_creator("gamescore")
        pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same bytes on every run
        for bold, weight in ((False, "Regular"), (True, "Bold")):
            pdf.add_font("nunito", _STYLES[bold], folder("data") / f"fonts/Nunito-{weight}.ttf")

    def check_letters(self, text: str) -> None:
        """A letter that the typeface lacks would be left out, unsaid."""
        font: Any = self.pdf.fonts["nunito"]
        if lacking := dict.fromkeys(c for c in text if ord(c) not in font.cmap and not c.isspace()):
            raise GameError(
                f"{quoted(' '.join(lacking))} cannot be printed: a kit has Latin letters only. "
                "Write it in words."
            )

    def width(self, text: str, size: float, bold: bool) -> float:
        widths: Any = self.pdf.fonts["nunito" + _STYLES[bold]].cw
        return float(sum(widths[ord(letter)] for letter in text)) * size / 1000

    def wrapped(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Lines no wider than `width`, unless one word is. A no-break space holds."""
        lines: list[str] = []
        for word in re.split(r"[ \t\r\n]+", text.replace("\u202f", "\xa0").replace(" …", "\xa0…")):
            if lines and self.width(f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return [line.replace("\xa0", " ") for line in lines]

    def page(self, width: float, height: float, drawing: Markup, bookmark: str = "") -> None:
        self.pdf.add_page(format=(width, height))
        if bookmark:
            self.pdf.start_section(bookmark)
        # fpdf2 draws the shapes. It cannot fit text to a box, so we write that on top.
        shapes = svg(width, height, Markup(re.sub(r"(?s)<text.*?</text>", "", drawing)))
        self.pdf.image(BytesIO(shapes.encode()), 0, 0, width, height)
        self._lettering(fromstring(h.g(drawing)), Identity)

    def _lettering(self, group: Element, place: Transform) -> None:
        for step, text in re.findall(r"(\w+)\((.*?)\)", group.get("transform", "")):
            numbers = [float(number) for number in text.split()]
            place = getattr(place, step)(*(map(radians, numbers) if step == "rotate" else numbers))
        for child in group:
            if child.tag == "text":
                self._write(child.text or "", place, child.attrib)
            elif child.tag == "g":
                self._lettering(child, place)

    def _write(self, text: str, place: Transform, style: Mapping[str, str]) -> None:
        size, bold = float(style["font-size"]), style.get("font-weight") == "bold"
        lines, y = [text], float(style["y"])
        if "data-width" in style:
            room = float(style["data-width"]), float(style["data-height"])
            lines, size = self._fitted(text, *room, size, bold)
            y += size * (0.35 - LEADING * (len(lines) - 1) / 2)
        pdf, turn = self.pdf, -degrees(atan2(place.xy, place.xx))
        pdf.set_font("nunito", _STYLES[bold], size * hypot(place.xx, place.xy) * POINTS)
        pdf.set_text_color(style["fill"])
        share = {"start": 0, "middle": 0.5, "end": 1}[style.get("text-anchor", "start")]
        for number, line in enumerate(lines):
            x = float(style["x"]) - share * self.width(line, size, bold)
            left, base = place.transformPoint((x, y + number * size * LEADING))
            if turn:
                with pdf.rotation(turn, left, base):
                    pdf.text(left, base, line)
            else:
                pdf.text(left, base, line)

    def _fitted(
        self, text: str, width: float, height: float, size: float, bold: bool
    ) -> tuple[list[str], float]:
        while True:
            lines = self.wrapped(text, width, size, bold)
            widest = max(self.width(line, size, bold) for line in lines)
            if widest <= width + 0.05 and size * (1 + LEADING * (len(lines) - 1)) <= height:
                return lines, size
            size *= 0.96
