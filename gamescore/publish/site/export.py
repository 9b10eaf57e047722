"""`gamescore export`. All is made in memory first, so a failure leaves the last site whole."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from gamescore.engine import GameError
from gamescore.places import folder
from gamescore.publish.kit import COURSE_PAGES
from gamescore.publish.site import pages, running, runtime
from gamescore.publish.site.cells import Lesson
from gamescore.publish.site.destination import Destination
from gamescore.publish.site.languages import folders, usually
from gamescore.publish.site.making import Kits, Workshop, finished
from gamescore.publish.site.running import Edition
from gamescore.registry import GAMES


class Wishes(NamedTuple):
    teacher: bool = False
    single_file: bool = False
    zip: bool = False
    play: bool = True
    runtime: Path | None = None
    papers: Sequence[str] = ("A4", "Letter")  # of the print kits
    languages: Sequence[str] = ()
    fresh: bool = False  # reuse nothing of an earlier export


def export_site(notebooks: Sequence[Path], out: Path, wishes: Wishes) -> None:
    paths = found(notebooks)
    games = [] if wishes.single_file else [kind() for kind in GAMES.values()]
    _check_names(paths, ["index", *map(pages.play_name, games)] if games else [])
    if wishes.single_file and len(wishes.languages) > 1:
        raise GameError(
            "A single file holds one language. Export once for each, with an --out of its own; "
            "or leave out --single-file, for a site with a language menu."
        )
    names = [f"{path.stem}.html" for path in paths]
    named = wishes.single_file and out.suffix == ".html" and len(paths) == 1
    if named:
        out, names = out.parent, [out.name]
    destination = Destination(out, wishes.teacher, wishes.zip, not wishes.single_file, named)
    places = folders(wishes.languages).values() or [""]
    expected = names if wishes.single_file else [*names, "index.html"]
    destination.check([place + name for place in places for name in expected])
    editions = _editions(paths, wishes)

    script = runtime.script(runtime.pyodide(wishes.runtime)) if wishes.play else ""
    printed = [*(game.name for game in games), *COURSE_PAGES] if games else []
    kits = {
        name: {paper: f"print/{name}_{paper.lower()}.pdf" for paper in wishes.papers}
        for name in printed
    }
    lessons, drawn = _made(editions, printed, wishes)

    within = folders(list(editions))
    files = {
        within[language] + kits[name][paper]: pdf
        for (language, paper), own in drawn.items()
        for name, pdf in own.pdfs.items()
    }
    texts = {}
    if not wishes.single_file:
        texts = {pages.STYLE: pages.style(), pages.CREDITS: _credits()}
        texts |= {pages.RUNTIME: script} if script else {}
    kind = wishes.teacher, wishes.play, wishes.single_file
    for language, place in within.items():
        site = pages.Site(lessons[language], games, kits, *kind, script, language, within)
        texts |= {place + name: page for name, page in site.pages(names).items()}
    files |= {name: text.encode(errors="replace") for name, text in texts.items()}

    for news in destination.write(files):
        print(news)
    size = sum(map(len, files.values())) / 1e6
    print(f"Done, {size:.1f} MB. Open {out / ('index.html' if games else names[0])}")


def _editions(paths: Sequence[Path], wishes: Wishes) -> dict[str, list[Edition]]:
    """For each language. With none asked for, each notebook keeps its own."""
    say = cache(print)  # each note once, however many languages meet it
    if not wishes.languages:
        own = [running.read(path, wishes.teacher, say) for path in paths]
        return {mode(each.language for each in own): own}
    return {
        language: [running.read(path, wishes.teacher, say, language) for path in paths]
        for language in wishes.languages
    }


def found(given: Sequence[Path]) -> list[Path]:
    """A folder stands for the notebooks in it, and a lesson's bare name for that lesson."""
    course = folder("notebooks")
    paths = []
    for path in given or [course]:
        ours = course / f"{path.name.removesuffix('.ipynb')}.ipynb"
        if path.is_dir():
            paths += sorted(path.glob("[!.]*.ipynb")) or [path / "*.ipynb"]
        else:
            paths.append(
                ours if not path.exists() and len(path.parts) == 1 and ours.exists() else path
            )
    return paths


def _check_names(paths: Sequence[Path], reserved: Sequence[str]) -> None:
    taken = set(reserved)
    for path in paths:
        if path.stem.lower() in taken:
            raise GameError(f"Two pages would be called {path.stem}.html. Rename {path}.")
        taken.add(path.stem.lower())


def _made(
    editions: Mapping[str, Sequence[Edition]], printed: Sequence[str], wishes: Wishes
) -> tuple[dict[str, list[Lesson]], dict[tuple[str, str], Kits]]:
    """Each language's lessons, and its kits on each paper. It says what was not made afresh."""
    wanted = [(language, each) for language, own in editions.items() for each in own]
    print(f"Making {len(wanted)} lesson{'s' * (len(wanted) != 1)}…", flush=True)
    lessons: dict[str, list[Lesson]] = {language: [] for language in editions}
    linked = [] if wishes.single_file else [each.path.stem for _, each in wanted]
    say, reused = cache(print), 0
    with Workshop(wishes.teacher, wishes.fresh) as workshop:
        runs = [workshop.run(each) for _, each in wanted]
        drawings = {
            (language, paper): workshop.draw(printed, paper, language)
            for language in editions
            for paper in wishes.papers
        }
        for number, (run, (language, each)) in enumerate(zip(runs, wanted, strict=True), 1):
            reused += (unchanged := finished(run))
            with usually(each.language):
                lessons[language].append(Lesson(each.notebook, each.path, linked, wishes.play))
            name = each.path.name + f" ({language})" * (len(editions) > 1)
            print(
                f"[{number}/{len(wanted)}] {name}: {'reused' if unchanged else 'run'}", flush=True
            )
            for note in lessons[language][-1].notes:
                say(f"  {note}")
        kits = {key: finished(drawing) for key, drawing in drawings.items()}
    reused_kits = sum(each.reused for each in kits.values())
    if reused or reused_kits:
        print(
            f"Unchanged, so reused: the outputs of {reused} of {len(wanted)} lessons, and "
            f"{reused_kits} of {len(printed) * len(kits)} print kits. "
            "gamescore export --fresh makes everything again."
        )
    return lessons, kits


def _credits() -> str:
    """The sources and licences of all that a page carries."""
    data = folder("data")
    notices = [*data.glob("*/README.md"), *data.glob("*/licences/*"), *data.glob("*/OFL.txt")]
    python = (
        f"These pages carry Pyodide {runtime.VERSION} under the Mozilla Public License "
        "2.0, with Python under the PSF License. Part of Python's library is left out or "
        "compiled; nothing else is changed. Their source and licences are at "
        "https://github.com/pyodide/pyodide. The course itself is under the MIT licence."
    )
    parts = [
        f"=== {p.relative_to(data).as_posix()}\n\n{p.read_text('utf-8')}"
        for p in sorted(notices)
        if not runtime.is_litter(p)
    ]
    return "\ufeff" + "\n\n".join([python, *parts])  # the mark tells a browser that it is UTF-8
