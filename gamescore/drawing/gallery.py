"""Games side by side, each with its picture, name and country."""

from collections.abc import Mapping
from urllib.parse import quote

from gamescore.drawing import palette
from gamescore.drawing.board import board_of
from gamescore.drawing.card import card_of
from gamescore.drawing.markup import Markup, h, image, svg
from gamescore.engine import Game, GameError
from gamescore.play.checks import checked_game
from gamescore.text.messages import translated

WIDTH = 184  # of a picture: four fit across a lesson
# Inline, and only what JupyterLab leaves in a notebook that is not yet trusted.
_TILE = (
    f"display:inline-block;vertical-align:top;width:{WIDTH}px;margin:0 8px 8px 0;padding:6px;"
    f"box-sizing:content-box;border:1px solid {palette.LINE};border-radius:12px;"
    f"background-color:{palette.PAPER};color:{palette.INK};text-align:center;font-size:15px"
)


class Gallery:
    """Plain HTML, so that it shows before any cell has been run."""

    def __init__(self, games: Mapping[str, Game]) -> None:
        if not isinstance(games, Mapping):
            raise GameError('Give each game its link, as in {"my_lesson.ipynb": gs.Yuzuk()}.')
        self._games = {str(link): checked_game(game) for link, game in games.items()}
        self._tiles = [_tile(link, game) for link, game in self._games.items()]

    def __repr__(self) -> str:
        return "\n".join(
            f"{translated(game.title)} ({translated(card_of(game).country)})"
            for game in self._games.values()
        )

    def _repr_html_(self) -> str:
        return str(h.div(self._tiles))


def _tile(link: str, game: Game) -> Markup:
    card = card_of(game)
    # Covers differ in shape, so each is centred on the same piece of felt.
    felt = h.rect(width=640, height=440, rx=24, fill=palette.FELT)
    picture = svg(640, 440, felt, board_of(game).cover(game))
    name = h.span(game.title, style=f"display:block;font-weight:bold;color:{palette.TEAL}")
    # The style is not on the link, which an export rewrites or removes.
    linked = h.a(image(picture, card.aim or game.title, WIDTH), name, href=quote(link))
    return h.div(linked, card.country, style=_TILE)
