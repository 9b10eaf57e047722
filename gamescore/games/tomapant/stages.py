"""What ŢOMAPANT's table shows at each stage of a round."""

from collections.abc import Mapping, Sequence
from random import Random

from gamescore.activities.activity import button
from gamescore.activities.table.screen import log
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, h, together
from gamescore.games.tomapant.board import BOARD, HEADINGS, icon, points
from gamescore.games.tomapant.card import SCORING
from gamescore.games.tomapant.guessing import SheetsView
from gamescore.games.tomapant.lists import LISTED_LANGUAGES
from gamescore.games.tomapant.moves import calls, suggestions
from gamescore.games.tomapant.rules import Tomapant
from gamescore.games.tomapant.words import CATEGORIES, LONGEST_WORD, likely_meant
from gamescore.text.messages import LANGUAGES, _, joined

RIVALS_SHOWN = 8
_TIMERS = {"normal": _("Normal"), "slow": _("Slow"), "off": _("Off")}


def _press(text: str, key: str, main: bool = True, **data: object) -> Markup:
    return h.button(text, type="button", class_="gs-main" if main else None, data_key=key, **data)


def letter_tiles(letters: str, used: Sequence[str]) -> Markup:
    """The alphabet, with a wave running through the letters that may still come."""
    tiles = [
        h.s(letter, class_="gs-tile")
        if letter in used
        else h.span(letter, class_="gs-tile", style=f"animation-delay:{place / len(letters):.2f}s")
        for place, letter in enumerate(letters)
    ]
    return h.div(tiles, class_="gs-alphabet", aria_hidden="true")


def legend() -> Markup:
    columns = [h.li(icon(category), HEADINGS[category]) for category in CATEGORIES]
    return h.ul(columns, class_="gs-paper gs-legend")


def alphabet(view: SheetsView) -> Markup:
    letters = "".join(move.letter for move in calls(view.game.words))
    return h.div(
        letter_tiles(letters, [past.letter for past in view.history]),
        _press(_("Stop!"), "alphabet", data_move="stop", data_focus=True),
        legend(),
        class_="gs-desk gs-waiting",
    )


def handover(ready: Markup) -> Markup:
    """The letter is not shown yet, so that nobody has longer to think."""
    tile = h.span("?", class_="gs-tile gs-large", aria_hidden="true")
    return h.div(tile, ready, class_="gs-desk gs-waiting")


def desk(
    scene: Scene[SheetsView],
    typed: Sequence[str],
    which: str,  # differs from sheet to sheet, so that no typed text lingers
    clock: Markup | None,
    filled: Mapping[int, int],
    racing: bool,
) -> Markup:
    """The pupil's own sheet. Of the computer's sheets it shows only how many cells are filled."""
    view = scene.view
    lines = [
        h.label(
            h.span(icon(category), HEADINGS[category]),
            h.input(
                name=f"word {category}",
                value=word,
                lang=view.game.words,
                maxlength=LONGEST_WORD,
                autocomplete="off",
                autocorrect="off",
                spellcheck="false",
                enterkeyhint="next",
                data_key=f"{category} {which}",
                data_live="type",
                data_enter="",
                data_focus=category == CATEGORIES[0],
            ),
        )
        for category, word in zip(CATEGORIES, typed, strict=True)
    ]
    stop = h.div(
        h.small(_("Only a full sheet stops the other players.") if racing else ""),
        _press(_("Stop!"), "stop", data_move="stop"),
        class_="gs-stop",
    )
    # Any of them may call stop, so in a large game the ones nearest to it are shown.
    leaders = sorted(sorted(filled, key=lambda seat: -filled[seat])[:RIVALS_SHOWN])
    rivals = [_rival(scene.names[seat], filled[seat]) for seat in leaders]
    if filled and view.game.words not in LISTED_LANGUAGES:
        rivals = [h.li(_("The computer knows no words in this language."))]
    aside = h.div(
        h.span(view.letter, class_="gs-tile gs-large"),
        clock,
        h.ul(rivals, class_="gs-rivals") if rivals else None,
        class_="gs-aside",
    )
    language = LANGUAGES.get(view.game.words, view.game.words)
    named = h.p(joined([_("Language of the words"), language], ": "), class_="gs-kicker")
    sheet = h.div(named, lines, stop, class_="gs-paper gs-lines")
    return h.div(aside, sheet, class_="gs-desk gs-writing", data_key=f"desk {which}")


def _rival(name: str, filled: int) -> Markup:
    cells = [h.i(class_="gs-filled" if n < filled else None) for n in range(len(CATEGORIES))]
    return h.li(h.span(name), h.b(f"{filled}/{len(cells)}"), h.span(cells, class_="gs-cells"))


def spelt_right(view: SheetsView) -> str | None:
    """The known word that the one being voted on is probably a misspelling of."""
    if not view.doubts:
        return None
    category, _thing, word = view.doubts[0]
    return likely_meant(word, category, view.letter or "", view.game.words)


def news(text: str, cut_short: bool) -> Markup:
    """A pupil who is cut short is still typing, so the focus comes here and not to a button."""
    key = "cut short" if cut_short else None
    return h.p(text, class_="gs-latest", tabindex=-1, data_key=key, data_focus=cut_short)


def banner(scene: Scene[SheetsView], phase: str, latest: Markup, status: str) -> Markup:
    return h.div(
        h.div(latest, h.p(status, class_="gs-status", tabindex=-1, data_rest=True)),
        _next_step(scene, phase),
        class_=f"gs-banner gs-race {'gs-over' if scene.view.over else 'gs-go'}",
        data_in_view=True,
    )


def _next_step(scene: Scene[SheetsView], phase: str) -> Markup | None:
    """The buttons that go on from a set of open sheets."""
    view = scene.view
    if phase == "marks" and not view.over:
        return _press(_("Next round"), "next", data_ready=True, data_focus=True)
    if phase != "vote":
        return None
    meant = spelt_right(view)
    return h.div(
        _press(_("Accept"), "accept", data_move="accept", data_focus=True),
        _press(_("Reject"), "reject", main=False, data_move="reject"),
        button(_("It means {word}", word=meant), "correct") if meant else None,
        class_="gs-row",
    )


def best_sheets(scene: Scene[SheetsView]) -> str:
    totals = [sum(sheet) for sheet in scene.view.history[-1].points]
    top = max(totals)
    best = [name for name, total in zip(scene.names, totals, strict=True) if total == top]
    names = joined([*best[:4], "…" * (len(best) > 4)], ", ")
    return _("Best this round: {names} ({points}).", names=names, points=points(top))


def clue(view: SheetsView, cell: str, rng: Random) -> str:
    category = cell if cell in CATEGORIES else None
    moves = suggestions(view.game.words, category, view.letter) if category else ()
    return BOARD.hint(view.but(category=category, moves=moves), rng)[1]


def rounds_so_far(scene: Scene[SheetsView]) -> Markup:
    lines = [
        h.li(
            joined([past.letter, " · ".join(str(sum(sheet)) for sheet in past.points)], ": "),
        )
        for past in reversed(scene.view.history)
    ]
    return log(_("Rounds"), h.ol(lines, reversed=True) if lines else h.p(SCORING, class_="gs-soft"))


def menu(caption: str, choices: Mapping[str, str], now: str, **more: object) -> Markup:
    options = [h.option(text, value=v, selected=v == now) for v, text in choices.items()]
    return h.label(caption, h.select(options, **more))


def timer_menu(now: str) -> Markup:
    timer = menu(_("Timer"), _TIMERS, now, data_live="timer", data_key="timer")
    return h.div(timer, class_="gs-inline", data_key="timer menu")


def game_menu(game: Tomapant) -> Markup:
    """The two options that depend on each other: a language has only so many letters."""
    rounds = {str(n): str(n) for n in range(1, len(calls(game.words)) + 1)}
    languages = {game.words: game.words} | LANGUAGES
    return together(
        menu(_("Rounds"), rounds, str(game.rounds), name="rounds", data_live="draft"),
        menu(_("Language of the words"), languages, game.words, name="words", data_live="draft"),
    )
