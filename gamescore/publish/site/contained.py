"""An author's HTML, made to fetch nothing, run nothing and change nothing outside its cell."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from soupsieve import SelectorSyntaxError

from gamescore.drawing.markup import Markup, h
from gamescore.engine.errors import quoted
from gamescore.publish.site.trees import parsed
from gamescore.text.messages import _

LARGEST_MB = 20  # of a file that goes inside a page
# The classes and ids by which the page's own script and style find their parts.
_CLASSES = re.compile("after|aside|bar|cards|cell|edition|folded|hero|notice|slider|step|teacher")
_IDS = re.compile("again|back|clear|keep|leave|lesson|next|place|project|sure|theme")
_ELSEWHERE = re.compile(r"(?i)[a-z][a-z\d+.-]+:|//")
_FETCHES = re.compile(
    r"""(?i)[^;]*(url\((?!\s*['"]?(data:|#))[^)]*\)|position\s*:\s*fixed)[^;]*;?"""
)


class Surroundings(NamedTuple):
    folder: Path  # the notebook's
    attachments: Mapping[str, Mapping[str, str]]
    pages: Collection[str]  # the notebooks that are exported with it
    note: Callable[[str], None]


def contained(html: str, around: Surroundings) -> Markup:
    tree = parsed(html)
    _apply_styles(tree, around.note)
    for tag in tree.select("script, link, iframe, object, embed"):
        _leave_out(tag, around.note)
    for tag in tree.select("*"):
        _calm(tag, around.note)
    for tag in tree.select("a[href]"):
        _link(tag, around)
    for tag in tree.select("img, image, video, audio, source, track"):
        _embed(tag, around)
    for table in tree.select("table"):  # a wide one scrolls by itself, by keyboard too
        own_colours = table.select("[style*=background]")
        table.wrap(
            tree.new_tag(
                "div", tabindex="0", attrs={"class": "wide" + " paper" * bool(own_colours)}
            )
        )
    return Markup(tree)


def _apply_styles(tree: BeautifulSoup, note: Callable[[str], None]) -> None:
    """Each rule is written on the elements that it selects, so it reaches no others."""
    rules: list[tuple[list[int], str, list[Tag]]] = []
    for sheet in tree.select("style"):
        css = re.sub(r"(?s)/\*.*?\*/", "", sheet.extract().text)
        if sheet.has_attr("scoped") and ".dataframe" in css:  # the page has pandas' usual style
            continue
        css, lost = re.subn(r"@[^{};]*(;|\{([^{}]|\{[^{}]*\})*\})", "", css)
        before = len(rules)
        for selectors, declared in re.findall(r"([^{}]+)\{([^{}]*)\}", css):
            for selector in re.split(r",(?![^(]*\))", selectors):
                weight = [selector.count("#"), len(re.findall(r"[.:\[]", selector))]
                try:
                    if selected := tree.select(selector):
                        rules.append((weight, " ".join(declared.split()), selected))
                except (SelectorSyntaxError, NotImplementedError):
                    lost += 1
        if lost or ":hover" in css or (css.strip() and len(rules) == before):
            note(
                "some of its style sheet is left out: only plain rules for its own output are kept"
            )
    for _weight, declared, tags in sorted(rules, key=lambda rule: rule[0])[::-1]:  # strongest first
        for tag in tags:
            tag["style"] = f"{declared.rstrip(';')};{tag.get('style', '')}"


def _leave_out(tag: Tag, note: Callable[[str], None]) -> None:
    address = str(tag.get("src") or tag.get("data") or "")
    if tag.name in ("script", "link"):
        note("a script or style sheet that it loads is left out")
        tag.extract()
    else:
        note(f"the page inside it, {quoted(address, 60)}, is only linked to")
        tag.replace_with(parsed(h.a(address, href=address)))


def _calm(tag: Tag, note: Callable[[str], None]) -> None:
    for name in list(tag.attrs):
        if name.startswith("on"):
            note("a script or style sheet that it loads is left out")
        if name.startswith("on") or name in (
            "srcset",
            "poster",
            "background",
            "data-work",
            "data-cell",
        ):
            del tag[name]
    if _FETCHES.search(style := str(tag.get("style", ""))):
        note("a background picture, or a fixed place on the screen, is left out of its style")
        tag["style"] = _FETCHES.sub("", style)
        if not tag["style"]:
            del tag["style"]
    if classes := tag.get_attribute_list("class"):
        tag["class"] = " ".join(name + "-" * bool(_CLASSES.fullmatch(name)) for name in classes)
    if _IDS.fullmatch(str(tag.get("id"))):
        tag["id"] = f"{tag['id']}-"


def _link(tag: Tag, around: Surroundings) -> None:
    address = str(tag["href"]).strip()
    place, mark, anchor = address.partition("#")
    anchor += "-" * bool(_IDS.fullmatch(anchor))
    path = Path(unquote(place.partition("?")[0]))
    if re.match("(?i)https?:|mailto:|tel:|data:|//", address):
        return
    if not place:
        tag["href"] = mark + anchor
    elif path.suffix == ".ipynb" and path.stem in around.pages:
        tag["href"] = f"{quote(path.stem)}.html{mark}{anchor}"
    elif path.suffix == ".ipynb":  # which has the answers in it
        around.note("its links to notebooks that are not in this export are plain text")
        tag.unwrap()
    elif path.anchor or ".." in path.parts:
        around.note(f"its link to {path} is plain text, as that is outside the notebook's folder")
        tag.unwrap()
    elif data := _carried(address, around, "the linked file"):
        tag["href"], tag["download"] = data, path.name
    else:
        tag.unwrap()


def _embed(tag: Tag, around: Surroundings) -> None:
    name = next((name for name in ("src", "href", "xlink:href") if tag.get(name)), None)
    if name is None or (address := str(tag[name]).strip()).startswith("data:"):
        return
    what = "picture" if tag.name in ("img", "image") else "recording"
    if data := _carried(address, around, f"the {what}", only=("image/", "video/", "audio/")):
        tag[name] = data
        return
    words = _in_place_of(what, str(tag.get("alt") or ""))
    linked = re.match("(?i)https?:", address) and not tag.find_parent("a")
    whole = tag.find_parent(["video", "audio"]) or tag
    if whole.parent:
        whole.replace_with(parsed(h.a(words, href=address) if linked else h.i(words)))


def _in_place_of(what: str, alt: str) -> str:
    if what == "picture":
        return _("[picture: {description}]", description=alt) if alt else _("[picture]")
    # Translators: stands for a sound or a film that the page could not carry
    return _("[recording: {description}]", description=alt) if alt else _("[recording]")


def _carried(address: str, around: Surroundings, what: str, only: tuple[str, ...] = ("",)) -> str:
    """A data: address, or nothing and a note of why."""
    name = unquote(address.partition("#")[0].partition("?")[0])
    cause = "is not a file on this computer"
    if address.startswith("attachment:"):
        cause, name = "is not attached to this cell", address.removeprefix("attachment:")
        kinds = around.attachments.get(unquote(name)) or around.attachments.get(name) or {}
        for kind, data in kinds.items():
            packed = b64encode(data.encode()).decode() if "<" in data else data  # SVG may be text
            return f"data:{kind};base64,{packed}"
    elif not _ELSEWHERE.match(address):
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        with suppress(OSError, ValueError):
            path = around.folder / name
            if path.stat().st_size > LARGEST_MB * 1e6:
                cause = f"is larger than {LARGEST_MB} MB"
            elif not kind.startswith(only):
                cause = "is not of a kind that a page shows"
            elif path.is_file():
                return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"
    around.note(f"{what} {name} {cause}, so it is left out")
    return ""
