"""A game's rules beside its picture, in any of the languages, and the same rules in Python."""

from typing import Any

from gamescore.activities.activity import Activity, chosen_formerly, language_or_none
from gamescore.drawing import listing
from gamescore.drawing.board import board_of
from gamescore.drawing.card import card_of
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import Game, GameError
from gamescore.play.checks import checked_game
from gamescore.text.messages import _, speaking


class RuleCard(Activity):
    kind = "rules"

    def __init__(
        self, game: Game, language: str | None = None, *, own_python: str | None = None
    ) -> None:
        self.card, self.title = card_of(checked_game(game)), game.title
        self.game, self.language = game, language
        self.own_python = listing.own_rules(game) if own_python is None else own_python
        if self.own_python:  # a page cannot look up a notebook's source, so its recipe brings it
            self.arguments[1]["own_python"] = self.own_python

    def _parts(self) -> tuple[Markup, Markup, Markup | None, Markup | None]:
        card = self.card
        alt = _("A game of {game}.", game=self.title)
        ours = h.div(h.p(h.b(card.ours_heading)), h.ul(map(h.li, card.ours)), class_="gs-ours")
        return (
            image(board_of(self.game).cover(self.game), alt, 400),
            h.div(h.p(h.b(card.source_heading)), h.ol(map(h.li, card.source))),
            ours if card.ours else None,
            h.p(h.small(card.credit), class_="gs-soft") if card.credit else None,
        )

    def _in_python(self) -> Markup | None:
        """A game that changes one of ours shows the changes first."""
        heading = _("These rules in Python")
        sources = [("", self.own_python), listing.our_rules(self.game) or ("", "")]
        listings = [
            h.figure(
                h.figcaption(h.code(name, translate="no")) if name else None,
                # It scrolls, so the keyboard must be able to reach it.
                h.pre(h.code(listing.coloured(source), lang="en", translate="no"), tabindex=0),
            )
            for name, source in sources
            if source
        ]
        return h.details(h.summary(heading), listings, class_="gs-python") if listings else None

    def body(self) -> Markup:
        card = self.card
        picture, source, ours, credit = self._parts()
        country = h.p(card.country, class_="gs-kicker") if card.country else None
        title = h.div(country, h.p(card.own_name, class_="gs-title"))
        return together(
            h.div(title, self.language_menu(), class_="gs-row gs-apart"),
            h.p(card.aim) if card.aim else None,
            h.div(picture, source, class_="gs-pair"),
            ours,
            self._in_python(),
            credit,
        )

    def still(self) -> Markup:
        card = self.card
        country = [" (", card.country, ")"] if card.country else None
        with speaking(self.language):
            return h.div(h.p(h.b(card.own_name), country, ". ", card.aim), self._parts())

    def save(self) -> dict[str, str | None]:
        return {"language": self.chosen_language}

    def restore(self, saved: Any) -> None:
        if not (isinstance(saved, dict) and "language" in saved):
            raise GameError("This was not saved by a rule card.")
        self.chosen_language = language_or_none(saved["language"])

    def carried_over(self, old: Any) -> dict[str, Any]:
        return {"language": chosen_formerly(old)}
