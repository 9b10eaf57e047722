"""The `gamescore` command.

Each command is a function in COMMANDS. Its docstring is its help; it adds its arguments and
returns what to run, which imports its own code so that the other commands start fast.
"""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from gamescore.engine.errors import GameError
from gamescore.text.messages import (
    LANGUAGES,
    speaking,
    translated,
)

Run = Callable[[Namespace], None]
INTERRUPTED = 130  # what a shell reports after Ctrl-C


def lab(parser: ArgumentParser) -> Run:
    """Copy the lessons into a folder and open JupyterLab there."""
    parser.usage = "%(prog)s [DIR] [--language CODE] [--copy-only] [-- JUPYTERLAB OPTIONS]"
    parser.add_argument(
        "folder", metavar="DIR", type=Path, nargs="?", default="lessons", help="default: lessons"
    )
    parser.add_argument(
        "--language",
        metavar="CODE",
        default="",
        help="en, es, fi, fr, pt, ro or tr; it is remembered",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")

    def run(given: Namespace) -> None:
        from gamescore.publish.lab import run_lab

        run_lab(given.folder.expanduser(), given.copy_only, given.passed_on, given.language)

    return run


def _add_languages(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        metavar="CODE",
        action="append",
        default=[],
        help="en, es, fi, fr, pt, ro or tr; several, as ro,fi; or all "
        "(default: en, or the notebook's own)",
    )


def export(parser: ArgumentParser) -> Run:
    """Make pages that play with no server and no network."""
    parser.add_argument(
        "notebooks", metavar="NOTEBOOK", type=Path, nargs="*", help="default: the whole course"
    )
    parser.add_argument("--out", metavar="DIR", type=Path, default="site", help="default: site")
    parser.add_argument("--runtime", metavar="DIR", type=Path, help="a folder with Pyodide in it")
    _add_languages(parser)
    for flag, meaning in {
        "--teacher": "the teacher's edition, with notes and answers",
        "--single-file": "each lesson as one file that needs nothing else",
        "--zip": "also pack it all, as DIR.zip",
        "--no-play": "pictures in place of boards; needs no Pyodide",
        "--fresh": "reuse nothing from an earlier export",
    }.items():
        parser.add_argument(flag, action="store_true", help=meaning)

    def run(given: Namespace) -> None:
        from gamescore.publish.site.export import Wishes, export_site
        from gamescore.publish.site.languages import chosen

        wishes = Wishes(
            given.teacher,
            given.single_file,
            given.zip,
            not given.no_play,
            given.runtime,
            languages=chosen(given.language),
            fresh=given.fresh,
        )
        export_site([path.expanduser() for path in given.notebooks], given.out.expanduser(), wishes)

    return run


def print_kits(parser: ArgumentParser) -> Run:
    """Write a PDF for each game: its rule card, worksheet and pieces; a glossary and a test."""
    parser.add_argument(
        "games", metavar="GAME", nargs="*", help="a game, glossary or test; default: all"
    )
    parser.add_argument("--out", metavar="DIR", type=Path, default="print", help="default: print")
    parser.add_argument("--paper", type=str.lower, default="a4", help="a4 (the default) or letter")
    parser.add_argument("--language", default="en", help="en (default), es, fi, fr, pt, ro or tr")
    parser.add_argument("--large", action="store_true", help="large print")
    parser.add_argument("--teacher", action="store_true", help="add the plans and answers")

    def run(given: Namespace) -> None:
        from gamescore.publish.kit import write_kits

        wishes = given.paper, given.language, given.large, given.teacher
        write_kits(given.games, given.out.expanduser(), *wishes)

    return run


def score(parser: ArgumentParser) -> Run:
    """Rank a class's ŢOMAPANT sheets."""
    parser.add_argument("file", metavar="FILE", type=Path, help="a .csv, .txt or .xlsx table")
    parser.add_argument("--words", default="en", help="the language of the answers (default: en)")
    parser.add_argument(
        "--overrule",
        metavar="WORD",
        action="append",
        default=[],
        help="refuse a word that counts, or allow one that does not; may be repeated",
    )
    parser.add_argument("--csv", metavar="OUT", type=Path, help="write each word's points here")

    def run(given: Namespace) -> None:
        from gamescore.games.tomapant.report import report

        csv = given.csv and given.csv.expanduser()
        print(report(given.file.expanduser(), given.words, given.overrule, csv))

    return run


def collect(parser: ArgumentParser) -> Run:
    """Make the mark book from handed-in files, folders and zips."""
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="+")
    parser.add_argument("--csv", metavar="OUT", type=Path, help="write a row for each pupil here")
    parser.add_argument(
        "--lesson", metavar="NOTEBOOK", type=Path, action="append", help="a lesson of your own"
    )

    def run(given: Namespace) -> None:
        from gamescore.collecting import collect

        print(collect(given.paths, given.lesson, given.csv and given.csv.expanduser()))

    return run


def live_class(parser: ArgumentParser) -> Run:
    """Open a live class, which pupils join with a code."""
    parser.add_argument(
        "notebooks", metavar="LESSON", type=Path, nargs="*", help="default: the whole course"
    )
    parser.add_argument("--name", action="append", help="the class, such as 7B; may be repeated")
    parser.add_argument(
        "--folder", type=Path, default="live class", help="where it is kept (default: live class)"
    )
    parser.add_argument(
        "--host", default="0.0.0.0", help="127.0.0.1 keeps it to this computer (default: all)"
    )
    parser.add_argument("--port", type=int, help="default: the last one used, or 8765")
    parser.add_argument("--address", default="", help="where pupils find it, behind a proxy")
    _add_languages(parser)
    parser.add_argument("--with-parent", action="store_true", help=SUPPRESS)

    def run(given: Namespace) -> None:
        from gamescore.classroom.server import Wishes, run_class
        from gamescore.publish.site.languages import chosen

        where = given.host, given.port, given.address
        wishes = Wishes(
            given.folder.expanduser(),
            given.name or ["class"],
            *where,
            given.with_parent,
            chosen(given.language),
        )
        run_class([path.expanduser() for path in given.notebooks], wishes)

    return run


COMMANDS: dict[str, Callable[[ArgumentParser], Run]] = {
    "lab": lab,
    "export": export,
    "print": print_kits,
    "score": score,
    "collect": collect,
    "class": live_class,
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may have no Ţ
            stream.reconfigure(errors="replace")
    given = _parse(list(sys.argv[1:] if arguments is None else arguments))
    try:
        given.run(given)
        sys.stdout.flush()
    except GameError as error:
        # A desk that has started a class shows this, so it is in the class's first language.
        asked = given.language if getattr(given, "with_parent", False) else []
        with speaking(asked[0] if asked and asked[0] in LANGUAGES else "en"):
            return _fail(translated(error.message))
    except BrokenPipeError:  # as in `gamescore score FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        path = error.filename2 or error.filename
        return _fail(f"{error.strerror}: {path}" if path else str(error))
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to start again.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(prog="gamescore", description="Eight games from eight countries.")
    parser.set_defaults(run=lambda given: parser.print_help())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        own = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        own.set_defaults(run=command(own))
    # argparse would take the first word after -- for DIR.
    end = (
        arguments.index("--") if arguments[:1] == ["lab"] and "--" in arguments else len(arguments)
    )
    return parser.parse_args(arguments[:end], Namespace(passed_on=arguments[end + 1 :]))


def _fail(cause: str) -> int:
    print(f"gamescore: {cause}", file=sys.stderr)
    return 1
