"""What the class sees of a league: the race, the places, and a game between the top two."""

from collections.abc import Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, button
from gamescore.activities.league.league import ENDLESS, Entry, Job, League, Report, fault_in
from gamescore.activities.league.season import HOUSE, Place
from gamescore.activities.replay import Replay
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import Figure, _, _n, joined, translated

SLIPS = _("The league guards against slips, not cheats: read the winner's code.")
REPLAY_LASTS, QUICKEST_MOVE, SLOWEST_MOVE = 40_000, 500, 1400  # milliseconds


class Scoreboard(Activity):
    """The last entry is the lab's starting code, as a mark to beat."""

    kind = "league"
    running = True  # the replay

    def __init__(
        self, league: League, entries: Sequence[Entry], opponent: str, naming: bool
    ) -> None:
        self.league, self.entries, self.opponent, self.naming = league, entries, opponent, naming
        self.title = _("The {game} league", game=league.game.title)
        self.replays: list[tuple[Sequence[int], Replay]] = []
        self._finals = 0
        self._wanted: list[Any] = []  # the games to show, until they have been played

    def jobs(self, workers: int) -> list[Job]:
        final = {"games": self._wanted, "careful": True, "shown": True}
        jobs = [final] if self._wanted else self.league.jobs(workers)
        return [job | {"language": self.language} for job in jobs]

    def take_reports(self, jobs: Sequence[Job], reports: Sequence[Report]) -> None:
        if jobs[0]["shown"]:
            self._show_final(jobs[0], reports[0])
        elif self.league.places is None:  # else it was stopped meanwhile
            self.league.take(jobs, reports)
            if self.league.places is not None:
                self.say(self._headline())

    def _show_final(self, job: Job, report: Report) -> None:
        self._wanted, self.replays, self.running = [], [], True
        if fault := fault_in(report):
            self.problem = _(
                "{name} could not finish that game. {cause}",
                name=self._name(fault[0]),
                cause=fault[1],
            )
        elif "lost" in report or "trouble" in report:
            self.problem = _(
                "That game could not be finished. {cause}", cause=report.get("trouble", ENDLESS)
            )
        else:
            self.replays = [
                (table, Replay("", self.league.game, deal, moves, (), ()))
                for (deal, table), moves in zip(job["games"], report["results"], strict=True)
            ]

    # Events

    def on_stop(self, event: Event) -> None:
        self.league.end()
        self.say(self._headline())

    def on_more(self, event: Event) -> None:
        self.league.carry_on()

    def on_swap(self, event: Event) -> None:
        self.league.begin(not self.league.season.each_other)

    def on_names(self, event: Event) -> None:
        self.naming = not self.naming

    def on_final(self, event: Event) -> None:
        top = sorted((place.entry for place in self.league.places or ()), key=self._is_starter)
        self._wanted = self.league.final(top, self._finals)
        self._finals += 1

    def on_table(self, event: Event) -> None:
        self.replays = []

    def on_pause(self, event: Event) -> None:
        self.running = not self.running

    def on_go(self, event: Event) -> None:
        self.running = False
        for _table, replay in self.replays:
            replay.on_go(event)

    def on_tick(self, event: Event) -> None:
        for _table, replay in self.replays if self.running else ():
            states, moves = replay.match.states, replay.match.moves
            hidden = [*(states[n].conceals(move) for n, move in enumerate(moves)), False]
            replay.shown = min(len(moves), replay.shown + 1)
            while hidden[replay.shown - 1] and hidden[replay.shown]:  # there is nothing to watch
                replay.shown += 1

    def next_tick(self) -> int | None:
        shown, last = self._moves()
        if self.running and shown < last:
            return max(QUICKEST_MOVE, min(SLOWEST_MOVE, REPLAY_LASTS // last))
        return None

    # Drawing

    def _is_starter(self, entry: int) -> bool:
        return entry == len(self.entries) - 1

    def _name(self, entry: int) -> str:
        if entry == HOUSE:
            return _("Computer")
        return self.entries[entry].name if self.naming else self.entries[entry].alias

    def _moves(self) -> tuple[int, int]:
        shown = max((replay.shown for _, replay in self.replays), default=0)
        return shown, max((len(replay.match.moves) for _, replay in self.replays), default=0)

    def _headline(self) -> str:
        places = self.league.places
        if places is None:
            return _("Playing…")
        top = [self._name(place.entry) for place in places if place.best == 1]
        if len(places) < 2:
            return _("There is nothing to compare.")
        if len(top) == 1 and self._is_starter(places[0].entry):
            return _("The starting code is still unbeaten!")
        if len(top) == 1:
            return _("The winner: {name}!", name=top[0])
        if len(top) == len(places):
            return _("Too close to call: all are level.")
        if len(top) > 3:
            return _n(
                "Too close to call: {n} is level at the top.",
                "Too close to call: {n} are level at the top.",
                len(top),
            )
        return _("Level at the top: {names}", names=joined(top, " · "))

    def attributes(self) -> dict[str, object]:
        ended = self.league.places is not None
        return {"data_deals": self.league.season.deals, "data_over": ended}

    def body(self) -> Markup:
        finalists = [self._name(entry) for table, _ in self.replays for entry in table]
        versus = _("The top table") if len(finalists) > 2 else joined(finalists)
        if len(finalists) == 2:
            # Translators: versus
            versus = _("{first} v {second}", first=finalists[0], second=finalists[1])
        top = h.header(
            h.div(h.p(self.title, class_="gs-kicker"), h.h1(versus or self._headline())),
            button(_("Hide names") if self.naming else _("Show names"), "names", class_="gs-quiet"),
            button(_("Close"), "close", class_="gs-quiet gs-close"),
        )
        return together(top, self._final() if self.replays else [self._table(), self._side()])

    def _table(self) -> Markup:
        season, places = self.league.season, self.league.places
        rows = places or [Place(entry, season.score(entry), 0, 0) for entry in season.order()]
        most = max((row.score for row in rows), default=0) or 1
        lines, leaders = [], self._leaders()
        for at, row in enumerate(rows):
            apart = all(each.worst <= at for each in rows[:at])  # from every row above it
            looks = {
                "gs-leader": row.entry in leaders,
                "gs-cut": places and at and apart,
                "gs-starter": self._is_starter(row.entry),
            }
            place = f"{row.best}–{row.worst}" if row.best < row.worst else row.best or ""
            lines.append(
                h.li(
                    h.b(place, class_="gs-place"),
                    h.span(self._name(row.entry), class_="gs-entrant"),
                    h.span(h.i(style=f"width:{100 * row.score / most:.1f}%"), class_="gs-lane"),
                    h.b(Figure(f"{100 * row.score:.1f} %") if season.deals else ""),
                    class_=" ".join(name for name, has in looks.items() if has) or None,
                    style=f"--at:{at}",
                    data_key=row.entry,
                )
            )
        if not places:  # each keeps its element, so that it slides past the others
            lines = [line for _, line in sorted(zip(rows, lines, strict=True))]
        return h.div(
            h.ul(lines, style=f"--rows:{max(1, len(rows))}"),
            class_="gs-ladder",
            tabindex=0,
            role="group",
            aria_label=_("Standings"),
        )

    def _leaders(self) -> list[int]:
        """Nobody leads where all are level."""
        places = self.league.places or []
        top = [place.entry for place in places if place.best == 1]
        return top if len(top) < len(places) else []

    def _side(self) -> Markup:
        league, season = self.league, self.league.season
        games = season.deals * season.seats
        whom = _(
            "All play the same deals from every seat, against '{opponent}'.", opponent=self.opponent
        )
        if season.each_other:
            whom = _("All play the same deals from every seat, against each other.")
        how = _("The bars show games won.")
        if season.seats > 1:
            how = joined([whom, _("A draw shares the win.")])
        if league.places is None:
            bar = h.progress(value=league.progress, aria_label=_("The league so far"))
            controls = [bar, button(_("Stop"), "stop", data_key="main")]
        else:
            controls = self._choices()
        level = next((each for each in league.places or () if each.best < each.worst), None)
        return h.div(
            h.p(
                _bold(
                    _n("{n} game each", "{n} games each", games, n=_marked(Figure(f"{games:,}")))
                ),
                class_="gs-count",
            ),
            controls,
            self.problem_note(),
            h.p(league.trouble, class_="gs-problem", hidden=not league.trouble),
            level
            and h.p(
                _bold(
                    _(
                        "{places} means level with others: with other luck it could come in "
                        "any of those places.",
                        places=_marked(f"{level.best}–{level.worst}"),
                    )
                )
            ),
            self._left_out(),
            h.p(how, " ", SLIPS, class_="gs-soft gs-small-print"),
            class_="gs-beside",
        )

    def _choices(self) -> list[Markup]:
        season, places = self.league.season, self.league.places
        watch = _("Watch the top two") if season.seats < 3 else _("Watch the top table")
        other = (
            _("Play '{opponent}' instead", opponent=self.opponent)
            if season.each_other
            else _("Play each other")
        )
        choices = [
            (places, button(watch, "final", class_="gs-main", data_key="main")),
            (season.playing, button(_("Play more games"), "more")),
            (season.playing and season.seats > 1, button(other, "swap", class_="gs-quiet")),
        ]
        return [choice for offered, choice in choices if offered]

    def _left_out(self) -> Markup | None:
        out = [
            h.details(h.summary(self._name(entry)), h.pre(cause), data_key=entry)
            for entry, cause in self.league.out.items()
        ]
        return h.div(h.b(_("Left out (click for why)")), out, class_="gs-note") if out else None

    def _final(self) -> Markup:
        boards, (shown, last) = [], self._moves()
        both = translated(_("{pupil} and {partner}", pupil="", partner=""))
        for table, replay in self.replays:
            names = map(self._name, table)  # a board's sentences are about one player
            replay.names = tuple(
                _("Team {name}", name=name) if both in name else name for name in names
            )
            over = replay.shown == len(replay.match.moves)
            told = h.figcaption(replay.told(), class_="gs-over" if over else None)
            boards.append(h.figure(replay.seats(), replay.drawing(), told))
        going = self.running and shown < last
        side = h.div(
            h.p(
                _bold(_("Move {number} of {last}", number=_marked(shown), last=last)),
                class_="gs-count",
            ),
            # Translators: "Play", "Back", "Next" and "End" are the buttons of a replay
            button(
                _("Pause") if going else _("Play"), "pause", enabled=shown < last, data_key="main"
            ),
            h.div(
                button(_("Back"), "go", "back", enabled=shown > 0),
                button(_("Next"), "go", "next", enabled=shown < last),
                button(_("End"), "go", "end", enabled=shown < last),
                class_="gs-row",
            ),
            button(_("Another game"), "final"),
            button(_("Back to the league"), "table"),
            h.p(
                _("One game proves little, and counts for nothing."),
                class_="gs-soft gs-small-print",
            ),
            class_="gs-beside",
        )
        return together(h.div(boards, class_="gs-final"), side)


def _marked(value: object) -> str:
    return joined(["\0", value, "\0"], "")


def _bold(sentence: str) -> Markup:
    """With its `_marked` value in bold, wherever the language puts it."""
    parts = translated(sentence).split("\0")
    return together(h.b(part) if place % 2 else part for place, part in enumerate(parts))
