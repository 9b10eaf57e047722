"""HTML as a tree that, written out again, closes all that it opens and nothing else."""

import warnings
from html import unescape

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

# These mean something to the page around a cell, or never end.
_RENAMED = dict.fromkeys(("main", "header", "footer", "section", "dialog", "form"), "div")
_RENAMED |= dict.fromkeys(("plaintext", "xmp", "listing"), "pre")
_NEVER_SHOWN = "meta, base, head > title, template, noscript, noembed, noframes, frameset, frame"
# An end tag may be left out: the next tag of its family ends it, unless a new list is between.
_FAMILIES = {
    ("li",): ("ul", "ol"),
    ("dt", "dd"): ("dl",),
    ("td", "th"): ("table",),
    ("tr",): ("table",),
    ("thead", "tbody", "tfoot"): ("table",),
    ("table",): ("td", "th"),
    ("button",): (),
    ("select",): (),
}


def parsed(html: str) -> BeautifulSoup:
    # To a browser <![ begins a comment. The last comment ends one that was left open.
    html = html.replace("<![", "<!-[") + "<!---->"
    with warnings.catch_warnings(action="ignore"):  # that it looks like XML
        tree = BeautifulSoup(html, "html.parser")
    for node in list(tree.descendants):
        if isinstance(node, PreformattedString):  # comments and declarations
            node.extract()
    for tag in tree.select(_NEVER_SHOWN):
        tag.extract()
    for tag in tree.select("html, head, body"):
        tag.unwrap()
    for tag in tree.select("textarea, title"):  # a browser reads no tags in them
        tag.string = unescape(tag.decode_contents())
    for tag in tree.select("*"):
        tag.name = _RENAMED.get(tag.name, tag.name)
        _end_the_one_before(tag)
    return tree


def _end_the_one_before(tag: Tag) -> None:
    for family, lists in _FAMILIES.items():
        before = tag.name in family and tag.find_parent([*family, *lists])
        if before and before.name in family:
            before.insert_after(tag, *list(tag.next_siblings))
