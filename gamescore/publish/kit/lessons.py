"""Each game's lesson on paper, with its answers. Its numbers come from where the notebook's do.

These are kept out of the games' folders, which every pupil's page carries.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from math import prod, sqrt
from statistics import fmean, median
from typing import Any

from gamescore.activities.results.simulated import SharingClasses, SimulatedClasses
from gamescore.drawing.markup import at, h, label, together
from gamescore.drawing.printout import FAINT, frame
from gamescore.games.rooster import pieces
from gamescore.games.rooster.advice import Advice, fitting
from gamescore.games.yuzuk.printout import RESULTS
from gamescore.play.match import Match
from gamescore.publish.kit.compare import Ask, Figure, PaperLesson, figure
from gamescore.publish.kit.glossary import WORDS
from gamescore.registry import GAMES
from gamescore.text.messages import _, joined

SEATS = [_("Player {number}", number=n) for n in (1, 2, 3, 4)]
MIXED = _("In the model, everything is mixed at random.")


@cache
def paper_lesson(name: str) -> PaperLesson:
    return _LESSONS[name](GAMES[name]())


def _classes(frequencies: Mapping[Any, Any]) -> SimulatedClasses:
    return SimulatedClasses({float(v): float(frequencies[v]) for v in sorted(frequencies)})


def _nearest(value: float, *choices: float) -> int:
    return min(range(len(choices)), key=lambda n: abs(choices[n] - value))


def _listed(parts: Iterable[object]) -> str:
    return joined(parts, "; ")


def _yuzuk(game: Any) -> PaperLesson:
    points = [*game.points, 0]
    worth = fmean(points)
    return PaperLesson(
        _("Pupils find an expected value by playing and by reasoning."),
        _("Each group needs five cups and a ring or coin."),
        MIXED,
        _classes(Counter(points)),
        (24, 48, 72, 96, 144),
        [
            _("Think of the five cups in the order that you lift them. Any may hide the ring."),
            [[_("Result"), *RESULTS], [_("Counts as"), *points], [_("Probability")]],
            Ask(_("Fill in the probabilities."), joined([f"1/{len(points)}"] * 5, "; "), 0),
            Ask(
                _("Multiply each result by its probability, and add. This is the expected value."),
                f"({' + '.join(map(str, points))}) × 1/{len(points)} = {worth:g}",
            ),
            Ask(
                _("A friend says that a turn is worth 7.5 points. What did they forget?"),
                _("The turns that earn 0."),
            ),
        ],
        _nearest(worth, 4.5, 6, 7.5, 9),
    )


def _dominoes(game: Any) -> PaperLesson:
    def dealt(players: int) -> int:
        return sum(map(len, type(game)(players=players).start(0).hands))

    def out_of_28(places: int) -> str:
        return f"{places}/28 = {Fraction(places, 28)}"

    def somebody(players: int) -> Ask:
        text = _(
            "Now {players} people take {tiles} tiles each. "
            "What is the probability that somebody has it? And that nobody has it?",
            players=players,
            tiles=dealt(players) // players,
        )
        return Ask(text, _listed(map(out_of_28, (dealt(players), 28 - dealt(players)))))

    nobody = 1 - dealt(2) / 28
    places = [frame(6 + n % 14 * 12.2, 1 + n // 14 * 13, 9, 11, 1.2) for n in range(28)]
    return PaperLesson(
        _("Pupils find a probability by counting, and use its complement."),
        _("Each pair needs 28 dominoes."),
        MIXED,
        _classes({0: 1 - nobody, 1: nobody}),
        (40, 80, 120, 160, 200),
        [
            _("A deal puts 28 tiles in 28 places. The double six is equally likely to be in each."),
            Figure(28, together(places)),
            Ask(
                _("Shade the places in two hands. What is the probability that nobody has it?"),
                out_of_28(28 - dealt(2)),
            ),
            somebody(3),
            somebody(4),
        ],
        _nearest(1 / nobody, 28, 7, 4, 2),
        share=True,
    )


def _chacha(game: Any) -> PaperLesson:
    def shares(trial: str, seat: str) -> Counter[float]:
        """How often this seat got each part of a win. The column "13" counts ties of 1 and 3."""
        found: Counter[float] = Counter()
        for row in game.stored_results("winners"):
            for winners in filter(str.isdigit, row if row["trial"] == trial else ()):
                found[(seat in winners) / len(winners)] += row[winners]
        return found

    def rate(found: Counter[float]) -> tuple[float, float]:
        mean = sum(part * times for part, times in found.items()) / found.total()
        squares = sum((part - mean) ** 2 * times for part, times in found.items())
        return 100 * mean, 200 * sqrt(squares) / found.total()

    seats = [shares("our deck", seat) for seat in "1234"]
    rates = [rate(each) for each in (*seats, shares("thinker", "1"))]
    cells = [joined(map(figure, each), " ± ") for each in rates]
    first, *_others, last, thinker = (mean for mean, _margin in rates)
    return PaperLesson(
        _("Pupils learn that a small sample cannot show a small advantage."),
        _(
            "Each group of four needs the boxed game. Without it, roll a die 20 times: 1 to 4 is "
            "the winner, and on 5 or 6 roll again. That game is fair, yet some seat comes top."
        ),
        _("In the model, the game is perfectly fair."),
        _classes(sum(seats, Counter())),
        (10, 14, 20, 40, 140),
        [
            Ask(
                _("In one class, Player 1 gets 7 wins from 20 games. What does this show?"),
                _("We cannot tell yet: a fair game can easily give that."),
            ),
            _(
                "A computer played {games} games at random, with our guess at the cards. "
                "Then one player thought hard, in every seat in turn. ± shows the room for luck.",
                games=figure(seats[0].total(), 0),
            ),
            [["", *SEATS, _("Thinker")], [_("Wins in 100 games"), *cells]],
            Ask(
                _("A fair share is 25. How many wins does going first add? And thinking?"),
                _listed([figure(first - 25), figure(thinker - 25)]),
            ),
        ],
        0 if first > last else 1,
        share=True,
    )


def _tomapant(game: Any) -> PaperLesson:
    letters = [move.letter for move in game.start().moves]
    tables: dict[str, list[list[float]]] = {letter: [] for letter in letters}
    one_round = type(game)(players=4, rounds=1)
    for seed in range(2500):
        match, letter = Match(one_round, seed), letters[seed % len(letters)]
        match.play(f"letter {letter}")
        tables[letter].append(list(match.finish("obvious").state.scores))
    totals = [total for played in tables.values() for table in played for total in table]
    counts, usual = Counter(totals), median(totals)
    percent = {total: 100 * counts[total] / len(totals) for total in range(0, 71, 5)}
    bars = [
        at(
            6 + 2.4 * total,
            31,
            h.rect(x=-4.5, y=-tall, width=9, height=tall, fill="#cfe3e2", stroke="none")
            if tall > 0.05
            else None,
            h.path(d="M-6 0h12", stroke=FAINT, stroke_width=0.3),
            label(0, -tall - 2.2, figure(percent[total]), 3.2, font_weight="normal"),
            label(0, 3, total, 3.6),
        )
        for total in percent
        for tall in [25 * percent[total] / max(percent.values())]
    ]
    return PaperLesson(
        _("Pupils describe a distribution by its middle and its spread."),
        _("The whole class plays the same two letters, with two minutes to write for each."),
        _("In the model, computer players like obvious English words, and are sometimes stuck."),
        SharingClasses(dict(counts), tables, 2),
        (16, 32, 48, 56, 72),
        [
            joined(
                joined([word, WORDS[word]], ": ") for word in (_("Median"), _("Mode"), _("Range"))
            ),
            Ask(
                _("From your dot plot, find the class's median, mode and range."),
                _("These depend on the class. Range = highest − lowest."),
            ),
            _(
                "The totals of {sheets} computer sheets. Above each bar is its share, in %.",
                sheets=figure(len(totals), 0),
            ),
            Figure(39, together(bars)),
            Ask(
                _("What is the computer's median? What share of its sheets earn 50 or more?"),
                f"{usual:g}; {100 * fmean(total >= 50 for total in totals):.0f} %",
            ),
            Ask(
                _("Join another four, and score one column again. What happens, and why?"),
                _("Points can only fall: with more players, more words are shared."),
            ),
        ],
        _nearest(usual, 25, 40, 55, 65),
    )


def _cinquillo(game: Any) -> PaperLesson:
    rows = [
        row for row in game.but(players=4).stored_results("twins") if row["plan"] == "keep fives"
    ]
    seats: list[Counter[str]] = [Counter() for _seat in SEATS]
    for row in rows:
        seats[row["seat"]].update({end: row[end] for end in ("both", "helped", "hurt", "neither")})
    kept, plain = (
        [round(100 * (seat["both"] + seat[end]) / seat.total(), 1) for seat in seats]
        for end in ("helped", "hurt")
    )
    gains = [a - b for a, b in zip(kept, plain, strict=True)]
    no_tip = (seats[2]["both"] + seats[2]["hurt"]) / seats[2].total()
    return PaperLesson(
        _("Pupils learn that a fair test changes only one thing."),
        _("Each group of four needs the kit's cards, or ordinary ones without 8s, 9s and 10s."),
        _("In the model, the tip does nothing."),
        _classes({0: 1 - no_tip, 1: no_tip}),
        (8, 14, 20, 30, 40),
        [
            Ask(
                _(
                    "In a first test, the computer's Keeper always began, and won {wins} games in "
                    "100. A fair share is 25. Does this show that the tip works?",
                    wins=figure(kept[0]),
                ),
                _("No: the Keeper also played first, so two things were different."),
            ),
            _(
                "In a twin test, it played {deals} deals twice: with the tip, and without.",
                deals=figure(sum(seat.total() for seat in seats), 0),
            ),
            [
                [_("Wins in 100 games"), *SEATS],
                [_("With the tip"), *map(figure, kept)],
                [_("Without the tip"), *map(figure, plain)],
                [_("Gain")],
            ],
            Ask(
                _("Fill in each gain. It may be below 0. What is the mean gain?"),
                _listed([*map(figure, gains), joined([_("Mean"), figure(fmean(gains), 2)], ": ")]),
            ),
        ],
        _nearest(fmean(gains), 0, 0.5, 5, 15),
        share=True,
    )


def _advised(advice: Advice, grid: Any) -> tuple[Any, ...]:
    return next(moves for rule in advice.rules if (moves := fitting(grid, rule)))


def _rooster(game: Any) -> PaperLesson:
    def advice(fourth: str, *last: str) -> Advice:
        return Advice(["win", "block", "triangle", fourth, "middle", *last])

    def lost(plan: Advice, seat: int, grid: Any) -> int:
        if grid.over:
            return seat not in grid.winners and len(grid.winners) == 1
        moves = _advised(plan, grid) if grid.player == seat else grid.moves
        return sum(lost(plan, seat, grid.play(move)) for move in moves)

    def x_wins(grid: Any) -> Fraction:
        if grid.over:
            return Fraction(list(grid.winners) == [0])
        moves = _advised(plans[0], grid)
        return sum((x_wins(grid.play(move)) for move in moves), Fraction()) / len(moves)

    orders, start = (("side", "corner"), ("corner", "side")), game.start()
    plans = [advice(rule, *o) for rule in ("block triangle", "stop triangles") for o in orders]
    losses = [[lost(plan, seat, start) for plan in plans] for seat in (0, 1)]
    chance = x_wins(start)
    grids = [
        at(
            35 + 55 * n,
            16,
            pieces.grid(),
            [
                at(x * pieces.CELL, y * pieces.CELL, pieces.mark(letter))
                for x, y, letter in ((0, 0, "X"), (0, -1, "O"), (*side, "X"))
            ],
            scale=0.09,
        )
        for n, side in enumerate([(-1, 0), (0, 1), (1, 0)])
    ]
    heads = [
        joined([reading, word], ": ") for reading in "AB" for word in (_("sides"), _("corners"))
    ]
    return PaperLesson(
        _("Pupils learn that one lost game disproves a claim, but a proof needs every branch."),
        _("Each pair needs a page of grids."),
        _("In the model, both players follow the advice exactly."),
        _classes({0: 1 - chance, 1: chance}),
        (24, 48, 72, 90, 108),
        [
            Ask(
                _(
                    "X takes the middle, and O a side. X now has three equally likely branches. "
                    "Finish each by the advice: O is next. What is the probability that X wins?"
                ),
                str(chance),
            ),
            Figure(34, together(grids)),
            _(
                "A computer checked every branch. It read rule 4 in two ways. A: take a square "
                "where they could make a triangle. B: move so that no triangle can work. "
                "It also tried corners before sides, as the advice is given in Portuguese."
            ),
            [[_("Games lost"), *heads], ["X", *losses[0]], ["O", *losses[1]]],
            Ask(
                _("Who can lose with the advice as printed? How can it be mended?"),
                _("Only O. With reading B and corners before sides, it never loses."),
            ),
        ],
        (losses[0][0] > 0) + 2 * (losses[1][0] > 0),
        share=True,
    )


def _solitaire(game: Any) -> PaperLesson:
    chance = {row["pegs"]: row["chance_ending"] for row in game.stored_results("cross")}
    places = game.layout.holes
    colour = {hole: "ABC"[(x + y) % 3] for hole, (x, y) in places.items()}
    start = Counter(colour[hole] for hole in colour if hole != game.layout.empty)
    left, top = (min(place[axis] for place in places.values()) for axis in (0, 1))
    paint = {"A": "#fff", "B": "#e4e0d8", "C": "#b9d3d2"}
    board = [
        at(
            14.5 * (x - left - 3),
            14.5 * (y - top - 3),
            h.circle(r=6.6, fill=paint[colour[hole]], stroke=FAINT, stroke_width=0.6),
            label(0, 0, colour[hole], 8),
        )
        for hole, (x, y) in places.items()
    ]
    few = (4, 3, 2, 1)
    odds = [figure(float(f"{1 / chance[pegs]:.2g}"), 0) for pegs in few]
    return PaperLesson(
        _("Pupils tell what is rare from what is impossible."),
        _("Each pair needs the cross and 32 counters."),
        _("In the model, every jump is chosen at random."),
        _classes({pegs: p for pegs, p in chance.items() if p}),
        (10, 20, 30, 45, 60),
        [
            [[_("Pegs left"), *few], [_("By luck, about 1 game in"), *odds]],
            Ask(
                _("A computer never left one peg in 3,000 random games. Is it impossible?"),
                _("No, only rare: 3,000 games are far too few."),
            ),
            Ask(
                _(
                    "At the start, {a} pegs are on A, {b} on B and {c} on C. Make five jumps, and "
                    "write the three counts after each. Which are odd, and which even? "
                    "On which letter must a last peg stand, and why?",
                    a=start["A"],
                    b=start["B"],
                    c=start["C"],
                ),
                _(
                    "On A. Every jump changes all three counts by one, so B and C are both odd or "
                    "both even. At the end the counts are 1, 0 and 0, so B and C are the zeros."
                ),
                4,
                together(board),
            ),
        ],
        _nearest(1 / chance[1], 400, 40_000, 40_000_000),
    )


def _morris(game: Any) -> PaperLesson:
    rows = [row for row in game.stored_results("depths") if not row["rules_of_thumb"]]
    depths = (1, 2, 3)

    def games(depth: int, opponent: str) -> list[Any]:
        return [row for row in rows if (row["depth"], row["opponent"]) == (depth, opponent)]

    won = {
        opponent: [100 * fmean(row["won"] for row in games(n, opponent)) for n in depths]
        for opponent in ("random", "greedy")
    }
    taken = [[r["early_captures"] for r in games(n, "greedy") if r["seat"] == 0] for n in depths]
    enough = [next(n for n in depths if each[n - 1] >= 85) for each in won.values()]
    choices = range(24, 19, -1)
    return PaperLesson(
        _("Pupils see that each turn of looking ahead multiplies the work."),
        _("Each pair needs a board and 18 counters. The Blocker picks points with eyes shut."),
        _("In the model, a computer looks three turns ahead: mine, yours, mine."),
        _classes(Counter(taken[-1])),
        (10, 20, 30, 45, 60),
        [
            Ask(
                _("Show a trap that beats the Blocker: one counter that makes two threats."),
                _("For example: two opposite corners of a square, and then a corner between them."),
                0,
            ),
            Ask(
                _(
                    "The first counter has 24 points to choose from, and the next has 23. "
                    "In how many ways can two counters be placed? Three? Five?"
                ),
                _listed(figure(prod(choices[:n]), 0) for n in (2, 3, 5)),
            ),
            _(
                "The computer played at least {games} games for each number below.",
                games=min(len(games(n, opponent)) for n in depths for opponent in won),
            ),
            [
                [_("Turns looked ahead"), *depths],
                [_("Wins against random moves (%)"), *(figure(n) for n in won["random"])],
                [_("Wins against the Blocker (%)"), *(figure(n) for n in won["greedy"])],
            ],
            Ask(
                _("How far must it look to win about 9 games in 10 against each opponent?"),
                _listed(enough),
            ),
        ],
        _nearest(enough[0], 1, 2, 3, 5),
    )


_LESSONS: dict[str, Callable[[Any], PaperLesson]] = {
    "yuzuk": _yuzuk,
    "dominoes": _dominoes,
    "chacha": _chacha,
    "tomapant": _tomapant,
    "cinquillo": _cinquillo,
    "rooster": _rooster,
    "solitaire": _solitaire,
    "morris": _morris,
}
