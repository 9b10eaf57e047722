"""How a table of sheets is understood: each column's role, and the sheets in its rows."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from gamescore.activities.results.preview import LEFT_OUT, Preview
from gamescore.engine.errors import GameError, quoted
from gamescore.games.tomapant.board import HEADINGS
from gamescore.games.tomapant.grammar import read
from gamescore.games.tomapant.sheets import Entry, checked_entry, whose
from gamescore.games.tomapant.spelling import bare, is_blank, language_code, same, spelled
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.reading import Row, Sheet, read_source
from gamescore.text.messages import (
    _,
    joined,
    spoken,
)

NEEDED = ("player", "letter", *CATEGORIES)
ROLES: dict[str, str] = {
    "group": _("Group"),
    "player": _("Player"),
    "letter": _("Letter"),
    **HEADINGS,
    "total": _("Total"),
    # Translators: said of a column that is not used
    LEFT_OUT: _("Left out"),
}

# Model-written, in the course's seven languages, without their accents.
_HEADINGS = {
    "group": "group table class grup grupa masa clasa grupo groupe clase classe turma mesa ryhma "
    "luokka sinif",
    "player": "player pupil student jucator jucatorul jucatoare elev elevul jugador alumno joueur "
    "eleve jogador aluno pelaaja oppilas oyuncu ogrenci",
    "team": "team echipa equipo equipe equipa joukkue takim",
    "letter": "letter litera letra lettre kirjain harf",
    "country": "country countries tara tari pais pays maa ulke",
    "city": "city cities town oras orase ciudad ville cidade kaupunki sehir",
    "mountain": "mountain mountains munte munti montana montagne montanha vuori dag",
    "water": "water waters river apa ape agua eau vesisto vesi su",
    "plant": "plant plants planta plante kasvi bitki",
    "animal": "animal animals animale elain hayvan",
    "name": "name names nume numele prenume nombre nom prenom nome nimi isim ad",
    "total": "total points score puncte punctaj puntos pontos yhteensa pisteet toplam puan",
}
MEANINGS = {heading: role for role, text in _HEADINGS.items() for heading in text.split()}
# What the printed score sheet says beside the line at its foot.
_SIGNED = re.compile(
    "(?:nameorgroup|nombreogrupo|nomougroupe|nomeougrupo|numesaugrupa|nimitairyhma|adyadagrup)"
)
_POINTS = re.compile(r"\s+\(?(0|5|10)\)?$")  # as a pupil writes them in a cell's corner


class Understood(NamedTuple):
    table: Sheet  # with all its rows
    roles: dict[str, str]  # a column that is not here is undecided
    left_out: dict[int, str]  # why, by the row's number
    entries: list[Entry]
    problem: str = ""  # why nothing can be counted yet
    nameless: bool = False  # whether the table fails to say whose some sheets are


def read_entries(source: str | os.PathLike[str], words: str) -> tuple[list[Entry], list[str]]:
    """The sheets in a file or in pasted text, and a warning for all that was guessed or left out.

    There is nobody to ask here, so a column that may be anything is left out, and said to be.
    """
    table = read_source(source, expected=MEANINGS, language=language_code(words))
    guessed = _guessed_roles(table, words)
    unsure = [c for c in table.columns if c not in guessed and not _meaning(c)]
    found = understood(table, words, Preview(dict.fromkeys(unsure, LEFT_OUT)))
    if found.problem:
        raise GameError(found.problem)
    warnings = list(found.table.remarks)
    for column, role in found.roles.items():
        if role == LEFT_OUT and any(table.texts(column)):
            advice = " If it says who played together, call it group." * (column in unsure)
            warnings.append(f"The column {quoted(column)} is left out.{advice}")
        elif role != LEFT_OUT and MEANINGS.get(bare(column)) not in (role, "team"):
            warnings.append(f"The column {quoted(column)} is read as: {role}.")
    warnings += [f"Row {number} is left out. {why}" for number, why in found.left_out.items()]
    if found.nameless:
        warnings.append("The table has no column for the player, so the players are numbered.")
    return found.entries, warnings


def understood(
    table: Sheet,
    words: str,
    said: Preview,
    owner: tuple[str, str] = ("", ""),
    taken: Collection[str] = (),
) -> Understood:
    """Our reading, under what a person has `said`.

    `owner` is a group and a player for a table that names none. Without one, players get the
    numbers that are not `taken`.
    """
    guessed, apart = _guessed_roles(table, words), table.reasons
    # Rows of words sum nothing up, whatever their numbers come to.
    remarks = tuple(remark for remark in table.remarks if "left out" in remark)
    table = replace(table.without({}), remarks=remarks)
    # Choosing one column as the city settles that another, which we took for it, is not.
    chosen = {*said.roles.values()} - {"group"}
    rivals = {c for c in table.columns if guessed.get(c, _meaning(c)) in chosen - {LEFT_OUT}}
    roles = guessed | dict.fromkeys(rivals, LEFT_OUT) | said.roles
    if {*NEEDED, "group"} <= {*roles.values()}:
        roles = {c: LEFT_OUT for c in table.columns if not _meaning(c)} | roles
    roles = {column: roles[column] for column in table.columns if column in roles}
    places = {r: [n for n, c in enumerate(table.columns) if roles.get(c) == r] for r in ROLES}
    rows = {row.number: _entry(row, places) for row in table.rows}
    signed = {} if places["player"] else _signatures(table)
    # Translators: "It" is a row of a table
    idle: dict[int, str] = {
        n: _("It has no letter and no words.") for n, e in rows.items() if _is_idle(e)
    }
    apart = {number: why for number, why in apart.items() if len(rows[number].letter) != 1}
    left_out = said.left_out(idle | apart | dict.fromkeys(signed, _("It is the foot of a sheet.")))
    rows = {number: entry for number, entry in rows.items() if number not in left_out}
    if not places["group"]:
        rows = {number: entry._replace(group=owner[0]) for number, entry in rows.items()}
    nameless = False
    if not places["player"]:
        feet = {n: min((foot for foot in signed if foot > n), default=0) for n in rows}
        rows = {n: entry._replace(player=signed.get(feet[n], "")) for n, entry in rows.items()}
        nameless = not all(entry.player for entry in rows.values())
        rows = _numbered(rows, owner[1], taken, words)
    try:
        _check_roles(table, roles)
        return Understood(table, roles, left_out, _checked(rows, words), nameless=nameless)
    except GameError as error:
        return Understood(table, roles, left_out, [], error.message)


def headings_of(roles: Iterable[str], between: str = ", ") -> str:
    """What to write at the top of these columns. In English, a role's name is its heading."""
    return joined((role if spoken() == "en" else ROLES[role] for role in roles), between)


def _meaning(heading: str) -> str:
    """What a heading says: "Water (river, lake)", "Group number", "Player's name" or "Name2"."""
    if _SIGNED.match(bare(heading)):
        return "player"
    parts = spelled(re.split(r"[(/]", heading)[0], "en")
    found = {MEANINGS.get(part.rstrip("0123456789"), "") for part in parts} - {""}
    if len(found) > 1:
        found -= {"name", "letter"}  # "Country name", "A city with the letter"
    return found.pop() if len(found) == 1 else ""


def _guessed_roles(table: Sheet, words: str) -> dict[str, str]:
    """The roles that we are sure of, from each heading and from the cells under it."""
    claims: dict[str, list[str]] = {}
    roles = {}
    for column in table.columns:
        if any(table.texts(column)) or _meaning(column):
            claims.setdefault(_meaning(column), []).append(column)
        else:
            roles[column] = LEFT_OUT
    others = claims.pop("", [])
    claims.setdefault("group" if "player" in claims else "player", []).extend(
        claims.pop("team", ())
    )
    letters = table.texts(claims["letter"][0]) if "letter" in claims else []
    for role, columns in claims.items():
        doubtful = len(columns) > 1 or (role == "name" and not claims.get("player"))
        if role in CATEGORIES and doubtful and letters:
            # A form's own "Name" is who filled it in. The answers start with the round's letter.
            fitting = [c for c in columns if _fits(table.texts(c), letters, role, words)]
            if len(fitting) != 1:
                continue
            rest = [column for column in columns if column not in fitting]
            signs = role == "name" and len(rest) == 1 and not claims.get("player")
            roles |= dict.fromkeys(rest, "player" if signs else LEFT_OUT) | {fitting[0]: role}
        elif len(columns) == 1 or role == "group":  # a class and a table together make a group
            roles |= dict.fromkeys(columns, role)
        elif len(plain := [column for column in columns if bare(column) in MEANINGS]) == 1:
            roles |= dict.fromkeys(columns, LEFT_OUT) | {plain[0]: role}
    if {*NEEDED} <= {*roles.values()}:
        roles |= {
            c: LEFT_OUT for c in others if claims.get("group") or not _may_be_groups(table, c)
        }
    return roles


def _fits(cells: list[str], letters: list[str], category: str, words: str) -> bool:
    """Whether at least half of the words in a column start with their row's letter."""
    fitting = [
        bare(letter) in bare(read(cell, category, words).initials)
        for cell, letter in zip(cells, letters, strict=True)
        if len(bare(letter)) == 1 and not is_blank(cell)
    ]
    return 2 * sum(fitting) >= len(fitting)


def _may_be_groups(table: Sheet, column: str) -> bool:
    """Whether a column sorts the rows into sets. Times, addresses and notes do not."""
    cells = Counter(table.texts(column))
    return 1 < len(cells) < len(table.rows) and 2 * cells[""] < len(table.rows)


def _check_roles(table: Sheet, roles: Mapping[str, str]) -> None:
    undecided = [column for column in table.columns if column not in roles]
    for role in (*NEEDED, "total"):
        claimed = [c for c in table.columns if roles.get(c, _meaning(c)) == role]
        if len(claimed) > 1:
            first, second = map(quoted, claimed[:2])
            raise GameError(
                _(
                    "The columns {first} and {second} both mean {heading}. Keep one.",
                    first=first,
                    second=second,
                    heading=headings_of([role]),
                )
            )
    if names := [column for column in undecided if _meaning(column) == "name"]:
        raise GameError(
            _(
                "Is the column {column} the players, or the names that they wrote? Few of "
                "them start with the round's letter. A table needs both: player and name.",
                column=quoted(names[0]),
            )
        )
    if missing := [role for role in NEEDED[1:] if role not in roles.values()]:
        raise GameError(
            _(
                "The table has no column for: {missing}. Its first row should be: {headings}.",
                missing=headings_of(missing),
                headings=headings_of(NEEDED),
            )
        )
    if undecided:
        asked = _("What is in the column {column}?", column=quoted(undecided[0]))
        if "player" in roles.values():
            raise GameError(joined([asked, _("It may be who played together.")]))
        raise GameError(joined([asked, _("It may be the players.")]))


def _entry(row: Row, places: Mapping[str, list[int]]) -> Entry:
    group, player, letter, *written, total = (
        " ".join(row.cells[place] for place in places[role]).strip()
        for role in ("group", *NEEDED, "total")
    )
    return Entry(group, player, letter, tuple(_POINTS.sub("", word) for word in written), total)


def _is_idle(entry: Entry) -> bool:
    """A heading for a group, a note in the margin, or a line that adds up the ones above."""
    cells = [cell for cell in (entry.letter, *entry.words) if cell]
    return all(cell.isdigit() or MEANINGS.get(bare(cell)) == "total" for cell in cells)


def _signatures(table: Sheet) -> dict[int, str]:
    """The name at the foot of each printed score sheet, by its row."""
    signed = {}
    for number, cells in table.rows:
        label, *after = [part.strip() for cell in cells for part in cell.split(":") if part.strip()]
        if _SIGNED.fullmatch(bare(label)):
            signed[number] = after[0] if after and MEANINGS.get(bare(after[0])) != "total" else ""
    return signed


def _numbered(
    rows: Mapping[int, Entry], name: str, taken: Collection[str], words: str
) -> dict[int, Entry]:
    """With no names, the second row with some letter is the second player's, and so on."""
    numbers = (f"Player {n}" for n in range(1, len(rows) + len(taken) + 1))
    names = [name] * bool(name) + [free for free in numbers if same(free) not in taken]
    met: Counter[tuple[str, str]] = Counter()
    named = dict(rows)
    for number, entry in rows.items():
        if not entry.player:
            played = same(entry.group), "".join(spelled(entry.letter, words))  # Turkish I is not İ
            named[number] = entry._replace(player=names[met[played]])
            met[played] += 1
    return named


def _checked(rows: Mapping[int, Entry], words: str) -> list[Entry]:
    entries: list[Entry] = []
    met: dict[tuple[str, str, str], int] = {}
    for number, written in rows.items():
        try:
            entry = checked_entry(written, words)
        except GameError as error:
            raise GameError(
                _("Row {number}: {problem}", number=number, problem=error.message)
            ) from None
        if (first := met.setdefault(whose(entry), number)) != number:
            raise GameError(
                _(
                    "Rows {first} and {second} are both {player} with the letter "
                    "{letter}. Delete one, or give the two players different names or groups.",
                    first=first,
                    second=number,
                    player=quoted(entry.player),
                    letter=entry.letter,
                )
            )
        entries.append(entry)
    if not entries:
        raise GameError(_("The table has no sheets. Add a row for each player and letter."))
    ungrouped = [number for (group, *_rest), number in met.items() if not group]
    if 0 < len(ungrouped) < len(met):
        raise GameError(
            _("Row {number} has no group, but other rows have. Write it in.", number=ungrouped[0])
        )
    return entries
