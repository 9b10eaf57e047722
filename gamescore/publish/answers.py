"""Takes the answers out of sight in a notebook's code, however its questions are written."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from nbformat import NotebookNode

from gamescore.engine.errors import GameError, quoted
from gamescore.work.answer_key import seal

WITHHELD = "gives_answer"  # in a cell's metadata: a page leaves its code out
Signature = tuple[Sequence[str], Sequence[str]]  # the arguments by place, and those to seal
_MAY_TELL = (
    "its code may give an answer away, so a page leaves the code out, and a pupil's notebook "
    'folds it. An answer that is written in lesson.question itself, as answer="1/5", is sealed'
)
_MAGIC = re.compile(r"(?m)^([ \t]*)[%!].*")  # a line that is IPython's, not Python's
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def hide_answers(
    cells: Sequence[NotebookNode],
    sealed: Mapping[str, Signature],
    say: Callable[[NotebookNode, str], None],
) -> None:
    """Seal what can be sealed. Code that may still give an answer away is withheld."""
    asking = _Asking(sealed)
    sealers = [_Sealer(cell.source, asking) for cell in cells]
    answers = {name for sealer in sealers for name in sealer.names}
    for cell, sealer in zip(cells, sealers, strict=True):
        cell.source, tree = sealer.sealed, sealer.tree
        if sealer.open or _bound(tree, True) & answers or _bound(tree, False) & sealer.reads:
            say(cell, _MAY_TELL)
            cell.metadata[WITHHELD] = True
            cell.metadata["jupyter"] = {**cell.metadata.get("jupyter", {}), "source_hidden": True}


class _Asking:
    """The names under which a notebook knows the functions that take an answer."""

    def __init__(self, sealed: Mapping[str, Signature]) -> None:
        self.functions = {name.rpartition(".")[2]: each for name, each in sealed.items()}
        self.modules = {"lesson"}
        self.imported: dict[str, Signature] = {}
        self.helpers: set[str] = set()  # the author's own, which pass an answer on

    def signature(self, node: ast.AST) -> Signature | None:
        if isinstance(node, ast.Attribute) and _last_name(node.value) in self.modules:
            return self.functions.get(node.attr)
        return self.imported.get(node.id) if isinstance(node, ast.Name) else None

    def learn(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.ImportFrom(module="gamescore.lesson"):
                    for alias in node.names:
                        for name, signature in self.functions.items():
                            if alias.name in (name, "*"):
                                self.imported[alias.asname or name] = signature
                case ast.alias("lesson" | "gamescore.lesson", str(name)):
                    self.modules.add(name)
                case ast.Assign([ast.Name(name)], value) if _last_name(value) in self.modules:
                    self.modules.add(name)
                case ast.Assign([ast.Name(name)], value) if same := self.signature(value):
                    self.imported[name] = same
                case ast.Assign([ast.Name(name)], ast.Call(args=[first, *_])):  # as with partial
                    if self.signature(first):
                        self.helpers.add(name)
                case ast.Assign([ast.Name(name)], ast.Lambda()) | ast.FunctionDef(name):
                    if any(self.signature(part) or self.helps(part) for part in ast.walk(node)):
                        self.helpers.add(name)

    def helps(self, node: ast.AST) -> bool:
        """Whether it is a call that we cannot seal, and that may be given an answer."""
        if not isinstance(node, ast.Call) or self.signature(node.func):
            return False
        named = any(each.arg == "answer" for each in node.keywords)
        return named or _called(node) in self.helpers

    def mentioned(self, text: str) -> bool:
        names = [*self.imported, *(rf"{m}\.{f}" for m in self.modules for f in self.functions)]
        return bool(re.search(rf"\b({'|'.join(names)})\s*\(", text))


def _tree(source: str, asking: _Asking) -> ast.Module:
    with suppress(SyntaxError, ValueError):
        return ast.parse(source)
    unread = "\n".join(found[0] for found in _MAGIC.finditer(source))
    try:
        tree = ast.parse(_MAGIC.sub(r"\1pass", source))
    except (SyntaxError, ValueError):
        tree, unread = ast.Module([], []), source
        for line in source.splitlines():  # its imports still count
            with suppress(SyntaxError, ValueError):
                tree.body += ast.parse(line).body
    asking.learn(tree)
    for line in filter(asking.mentioned, unread.splitlines()):
        raise GameError(
            "A cell with a question must be plain Python, or its answer cannot be hidden. "
            f"Look at the cell with {quoted(line.strip())}."
        )
    return tree


def _last_name(node: ast.AST) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _called(node: ast.AST) -> str:
    return _last_name(node.func) if isinstance(node, ast.Call) else ""


def _bound(tree: ast.Module, literally: bool) -> set[str]:
    """The names that a cell gives values to; if `literally`, only values that can be read off."""
    places: list[ast.AST] = [tree]
    if literally:
        places = [
            node
            for node in ast.walk(tree)
            if isinstance(node, ast.Assign | ast.AnnAssign)
            and node.value
            and not _names(node.value)
        ]
    return {
        node.id
        for place in places
        for node in ast.walk(place)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }


def _names(node: ast.AST) -> set[str]:
    """The variables that it reads."""
    functions = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and n not in functions}


class _Sealer:
    """Rewrites one cell."""

    def __init__(self, source: str, asking: _Asking) -> None:
        self.source, self.tree, self.asking = source, _tree(source, asking), asking
        asking.learn(self.tree)
        self.open = any(map(asking.helps, ast.walk(self.tree)))  # an answer may be left as it is
        self.names: set[str] = set()  # the variables that hold an answer
        self.reads: set[str] = set()  # those that one is worked out from
        self.sealed = self._sealed()

    def _sealed(self) -> str:
        data = self.source.encode()  # ast counts columns in bytes
        starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]
        found = sorted(self._calls(self.tree, False), key=lambda c: (c[0].lineno, c[0].col_offset))
        for call, signature, nested in reversed(found):
            start = starts[call.lineno] + call.col_offset
            end = starts[call.end_lineno or 0] + (call.end_col_offset or 0)
            data = data[:start] + self._rewritten(call, signature, nested).encode() + data[end:]
        return data.decode()

    def _calls(self, node: ast.AST, nested: bool) -> Iterator[tuple[ast.Call, Signature, bool]]:
        """Each, and whether it is inside a function, whose variables `eval` might not find."""
        if isinstance(node, ast.Call) and (signature := self.asking.signature(node.func)):
            yield node, signature, nested
            return
        for child in ast.iter_child_nodes(node):
            yield from self._calls(child, nested or isinstance(node, _SCOPES))

    def _text(self, node: ast.AST) -> str:
        return ast.get_source_segment(self.source, node) or ""

    def _rewritten(self, call: ast.Call, signature: Signature, nested: bool) -> str:
        """An f-string is sealed as a pattern, and what fills it follows the key."""
        by_place, sealed = signature
        given = [
            *zip(by_place, call.args, strict=False),
            *((k.arg, k.value) for k in call.keywords),
        ]
        if len(call.args) > len(by_place) or any(isinstance(a, ast.Starred) for a in call.args):
            self.open = True
            return self._text(call)
        secrets: dict[str, Any] = {}
        patterns: dict[str, str] = {}
        fill: list[str] = []
        arguments, veiled = [], False
        for place, (name, value) in enumerate(given):
            if name and name in sealed and _is_literal(value):
                secrets[name] = ast.literal_eval(value)
            elif name and name in sealed and isinstance(value, ast.JoinedStr):
                patterns[name] = "".join(_pattern(part, fill) for part in value.values)
            elif name in sealed or name is None:
                self.open |= nested or name is None
                self.reads |= _names(value)
                if isinstance(value, ast.Name | ast.Subscript | ast.Dict):
                    self.names |= _names(value)
                code = (
                    self._text(value) if nested or isinstance(value, ast.Name) else _veiled(value)
                )
                arguments.append(f"{name}={code}" if name else f"**{code}")
                veiled = True
            else:
                named = f"{name}=" if place or not call.args else ""
                arguments.append(f"{named}{self._text(value)}")
        if secrets or patterns:
            arguments.append(f"key={_key(secrets, patterns, fill)}")
        elif not veiled:
            return self._text(call)
        return f"{self._text(call.func)}(\n" + "".join(f"    {each},\n" for each in arguments) + ")"


def _key(secrets: dict[str, Any], patterns: dict[str, str], fill: list[str]) -> str:
    try:
        key = seal(secrets | ({"patterns": patterns} if patterns else {}))
    except TypeError:
        raise GameError(
            f"A question's answers must be text or numbers, not {quoted(secrets)}."
        ) from None
    return f'("{key}", {", ".join(fill)})' if fill else f'"{key}"'


def _veiled(node: ast.expr) -> str:
    """Code that must still be run, such as 1/5, in a form that cannot be read at a glance."""
    return f'eval(bytes.fromhex("{ast.unparse(node).encode().hex()}"))'


def _pattern(part: ast.expr, fill: list[str]) -> str:
    if isinstance(part, ast.Constant):
        return str(part.value).replace("{", "{{").replace("}", "}}")
    alone = ast.JoinedStr([part])
    readable = not _names(part) and not any(map(_called, ast.walk(part)))
    fill.append(_veiled(alone) if readable else ast.unparse(alone))
    return f"{{{len(fill) - 1}}}"


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True
