"""The units that a question can show in any language. data/languages/answers/ reads them back."""

from collections.abc import Callable

from gamescore.text.messages import Figure, _n, joined, spoken, translated

COUNTED: dict[str, Callable[[float, str], str]] = {
    "seconds": lambda count, n: _n("{n} second", "{n} seconds", count, n=n),
    "minutes": lambda count, n: _n("{n} minute", "{n} minutes", count, n=n),
    "hours": lambda count, n: _n("{n} hour", "{n} hours", count, n=n),
    "days": lambda count, n: _n("{n} day", "{n} days", count, n=n),
    "weeks": lambda count, n: _n("{n} week", "{n} weeks", count, n=n),
    "months": lambda count, n: _n("{n} month", "{n} months", count, n=n),
    "years": lambda count, n: _n("{n} year", "{n} years", count, n=n),
    "decades": lambda count, n: _n("{n} decade", "{n} decades", count, n=n),
    "centuries": lambda count, n: _n("{n} century", "{n} centuries", count, n=n),
    "points": lambda count, n: _n("{n} point", "{n} points", count, n=n),
    "games": lambda count, n: _n("{n} game", "{n} games", count, n=n),
    # Translators: deals of cards
    "deals": lambda count, n: _n("{n} deal", "{n} deals", count, n=n),
    # Translators: turns in a game
    "turns": lambda count, n: _n("{n} turn", "{n} turns", count, n=n),
    "moves": lambda count, n: _n("{n} move", "{n} moves", count, n=n),
    # Translators: ways in which something can be done
    "ways": lambda count, n: _n("{n} way", "{n} ways", count, n=n),
    "rules": lambda count, n: _n("{n} rule", "{n} rules", count, n=n),
    "players": lambda count, n: _n("{n} player", "{n} players", count, n=n),
    "cups": lambda count, n: _n("{n} cup", "{n} cups", count, n=n),
    "tiles": lambda count, n: _n("{n} tile", "{n} tiles", count, n=n),
    "cards": lambda count, n: _n("{n} card", "{n} cards", count, n=n),
    "dogs": lambda count, n: _n("{n} dog", "{n} dogs", count, n=n),
    "pegs": lambda count, n: _n("{n} peg", "{n} pegs", count, n=n),
    # Translators: lily pads, on which a frog hops
    "pads": lambda count, n: _n("{n} pad", "{n} pads", count, n=n),
    "hops": lambda count, n: _n("{n} hop", "{n} hops", count, n=n),
    # Translators: squares of a board
    "squares": lambda count, n: _n("{n} square", "{n} squares", count, n=n),
    # Translators: a factor, as in 4 times as many
    "times": lambda count, n: _n("{n} time", "{n} times", count, n=n),
    "chance": lambda count, n: _n("{n} chance", "{n} chances", count, n=n),
    "million games": lambda count, n: _n("{n} million games", "{n} million games", count, n=n),
}
_SEVERAL = 5  # a count that takes the plain plural in every language


def counted(number: str, count: float, unit: str) -> str:
    """A number, which is written the English way, with its unit. A teacher's own stays as it is."""
    if unit in COUNTED:
        return COUNTED[unit](count, Figure(number))
    if unit in ("", "%"):
        return Figure(f"{number} {unit}".strip())
    singular = count == 1 and spoken() == "en"
    return joined([Figure(number), unit.removesuffix("s") if singular else unit])


def unit_name(unit: str) -> str:
    """As it stands after a number, in the language being spoken."""
    return translated(COUNTED[unit](_SEVERAL, "")).strip() if unit in COUNTED else unit
