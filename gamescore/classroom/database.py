"""The live class's SQLite database, format 1. Whatever a method has written outlasts a kill."""

import json
import secrets
import sqlite3
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from gamescore.engine import GameError
from gamescore.text.messages import (
    _,
)
from gamescore.work import file
from gamescore.work.entries import Work

FORMAT = 1
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
CODE_LENGTH = 6
TEACHER = 0  # in place of a device's number
_TABLES = f"""
BEGIN;
CREATE TABLE class (
    id TEXT PRIMARY KEY, name TEXT UNIQUE, code TEXT UNIQUE, key TEXT, port INTEGER,
    door INTEGER, lifted TEXT);
CREATE TABLE device (
    number INTEGER PRIMARY KEY AUTOINCREMENT, class TEXT REFERENCES class ON DELETE CASCADE,
    token TEXT UNIQUE, name TEXT, school TEXT, renamed INTEGER, paused INTEGER);
CREATE TABLE work (
    class TEXT REFERENCES class ON DELETE CASCADE, device INTEGER, lesson TEXT, work TEXT,
    PRIMARY KEY (class, device, lesson));
CREATE TABLE game (
    class TEXT REFERENCES class ON DELETE CASCADE, number INTEGER, lesson TEXT, game TEXT,
    PRIMARY KEY (class, number));
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@dataclass
class Settings:
    id: str
    name: str
    code: str
    key: str  # the teacher's
    port: int  # the last one used, so that devices find the class and their storage again
    door: bool  # whether new devices may join
    lifted: list[str]  # the lessons whose curtain is up


@dataclass
class Device:
    number: int
    token: str  # a SHA-256 of what the device holds
    name: str
    school: str
    renamed: bool = False
    paused: bool = False


class Database:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / "class.sqlite"
        self.path.touch(mode=0o600)
        self._sql = sqlite3.connect(self.path, isolation_level=None, timeout=1)
        try:
            for setting in (
                "locking_mode = EXCLUSIVE",
                "journal_mode = WAL",
                "synchronous = NORMAL",
            ):
                self._sql.execute(f"PRAGMA {setting}")
            self._sql.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            (found,) = self._sql.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise GameError(
                    _("A newer gamescore wrote {path}. Upgrade to open it.", path=self.path)
                )
            self._sql.executescript("BEGIN IMMEDIATE; COMMIT" if found else _TABLES)
        except sqlite3.Error as error:
            if "locked" in str(error):
                raise GameError(
                    _("The class in {folder} is open already. End that first.", folder=folder)
                ) from None
            raise GameError(
                _("{path} cannot be opened: {cause}.", path=self.path, cause=error)
            ) from None

    def close(self) -> None:
        self._sql.close()

    def settings(self, name: str) -> Settings:
        """Those of the class with this name, which is made if it is new."""
        if row := self._sql.execute("SELECT * FROM class WHERE name = ?", [name]).fetchone():
            return Settings(*row[:5], bool(row[5]), json.loads(row[6]))  # type: ignore[call-arg]
        code = "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))
        new = Settings(secrets.token_hex(4), name, code, secrets.token_urlsafe(32), 0, True, [])
        self._sql.execute("INSERT INTO class VALUES (?, ?, ?, ?, ?, ?, '[]')", astuple(new)[:-1])
        return new

    def keep_settings(self, settings: Settings) -> None:
        values = [settings.port, settings.door, json.dumps(settings.lifted), settings.id]
        self._sql.execute("UPDATE class SET port = ?, door = ?, lifted = ? WHERE id = ?", values)

    def delete(self, id: str) -> None:
        self._sql.execute("DELETE FROM class WHERE id = ?", [id])
        self._sql.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def devices(self, id: str) -> list[Device]:
        asked = "SELECT number, token, name, school, renamed, paused FROM device WHERE class = ?"
        rows = self._sql.execute(asked, [id])
        return [Device(n, t, name, school, bool(r), bool(p)) for n, t, name, school, r, p in rows]

    def new_device(self, id: str, token: str, name: str, school: str) -> Device:
        asked = "INSERT INTO device VALUES (NULL, ?, ?, ?, ?, 0, 0)"
        number = self._sql.execute(asked, [id, token, name, school]).lastrowid
        return Device(number or 0, token, name, school)

    def keep_device(self, device: Device) -> None:
        values = [device.name, device.renamed, device.paused, device.number]
        self._sql.execute(
            "UPDATE device SET name = ?, renamed = ?, paused = ? WHERE number = ?", values
        )

    def remove_device(self, number: int) -> None:
        self._sql.execute("DELETE FROM work WHERE device = ?", [number])
        self._sql.execute("DELETE FROM device WHERE number = ?", [number])

    def works(self, id: str, lesson: str) -> dict[int, Work]:
        asked = "SELECT device, work FROM work WHERE class = ? AND lesson = ? ORDER BY device"
        return {device: file.read(text) for device, text in self._sql.execute(asked, [id, lesson])}

    def keep_work(self, id: str, device: int, lesson: str, text: str) -> None:
        self._sql.execute("REPLACE INTO work VALUES (?, ?, ?, ?)", [id, device, lesson, text])

    def games(self, id: str, lesson: str) -> dict[int, Any]:
        asked = "SELECT number, game FROM game WHERE class = ? AND lesson = ? ORDER BY number"
        return {number: json.loads(text) for number, text in self._sql.execute(asked, [id, lesson])}

    def new_game(self, id: str, lesson: str) -> int:
        asked = "SELECT 1 + coalesce(max(number), 0) FROM game WHERE class = ?"
        number: int = self._sql.execute(asked, [id]).fetchone()[0]
        self.keep_game(id, number, lesson, None)
        return number

    def keep_game(self, id: str, number: int, lesson: str, game: object) -> None:
        self._sql.execute(
            "REPLACE INTO game VALUES (?, ?, ?, ?)", [id, number, lesson, json.dumps(game)]
        )
