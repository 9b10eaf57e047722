"""A game's rules beside its picture, in any of the languages."""

from typing import Any

from gamescore.activities.activity import Activity, checked_language
from gamescore.drawing.board import board_of
from gamescore.drawing.card import card_of
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import Game
from gamescore.play.checks import checked_game
from gamescore.text.messages import _, speaking


class RuleCard(Activity):
    kind = "rules"

    def __init__(self, game: Game, language: str = "en") -> None:
        self.card, self.title = card_of(checked_game(game)), game.title
        self.game, self.language = game, checked_language(language)

    def _parts(self) -> tuple[Markup, Markup, Markup, Markup]:
        card = self.card
        alt = _("A game of {game}.", game=self.title)
        return (
            image(board_of(self.game).cover(self.game), alt, 400),
            h.div(h.p(h.b(card.source_heading)), h.ol(map(h.li, card.source))),
            h.div(h.p(h.b(card.ours_heading)), h.ul(map(h.li, card.ours)), class_="gs-ours"),
            h.p(h.small(card.credit), class_="gs-soft"),
        )

    def body(self) -> Markup:
        picture, source, ours, credit = self._parts()
        title = h.div(
            h.p(self.card.country, class_="gs-kicker"), h.p(self.card.own_name, class_="gs-title")
        )
        return together(
            h.div(title, self.language_menu(), class_="gs-row gs-apart"),
            h.p(self.card.aim),
            h.div(picture, source, class_="gs-pair"),
            ours,
            credit,
        )

    def still(self) -> Markup:
        card = self.card
        with speaking(self.language):
            return h.div(
                h.p(h.b(card.own_name), " (", card.country, "). ", card.aim), self._parts()
            )

    def save(self) -> Any:
        return self.language

    def restore(self, saved: Any) -> None:
        self.language = checked_language(saved)
