"""Slips that Python accepts. They are only likely causes, told once something has gone wrong."""

import ast
import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from gamescore.text.messages import _

Slips = Iterator[tuple[int, str]]  # a line's number, and advice


def behind_an_error(code: str, said: str) -> Slips:
    """Lines that made the bad value which a later line tripped on."""
    nodes, lines = list(ast.walk(_tree(code))), code.split("\n")
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Assign(value=ast.Tuple()) if "'tuple'" in said:
                if found := re.search(r"= *(\d{1,3}(,\d{3})+) *$", lines[node.lineno - 1]):
                    plain = found[1].replace(",", "")
                    yield (
                        node.lineno,
                        _("Write a big number with no commas: {number}", number=plain),
                    )
            case ast.Assign(
                value=ast.Call(func=ast.Attribute(attr="append" | "sort" | "shuffle" as verb))
            ) if "NoneType" in said:
                alone = ast.unparse(node.value)
                yield (
                    node.lineno,
                    _(
                        "{method} changes the list itself. Write it with no =: {code}",
                        method=verb,
                        code=alone,
                    ),
                )
            case ast.Call(func=ast.Attribute(attr="append"), args=[ast.Name(id=name)]) if (
                name in functions and "'function'" in said
            ):
                advice = _("Give the function its value in round brackets: {name}(...)", name=name)
                yield node.lineno, advice


def behind_a_wrong_result(code: str, varied: Collection[str], called: bool, chatty: bool) -> Slips:
    """The check changed the `varied` names, `called` a function, or found too much printed."""
    tree = _tree(code)
    yield from _idle_lines(tree, code)
    yield from _misplaced_lines(tree)
    for outer in tree.body:
        if called and isinstance(outer, ast.FunctionDef):
            for line in _prints(outer):
                yield (
                    line,
                    _("print only shows a value. A function gives its answer with `return`."),
                )
        if chatty and isinstance(outer, ast.For | ast.While):
            for line in _prints(outer):
                yield (
                    line,
                    (
                        _(
                            "This is inside the loop, so it prints again and again. To print once, "
                            "put it after the loop, with no spaces before it."
                        )
                    ),
                )
    yield from _numbers_for_names(tree, varied)
    for outer in tree.body:
        if isinstance(outer, ast.FunctionDef) and not called and outer.name not in _read(tree):
            yield (
                outer.lineno,
                _("Nothing uses this function. To use it, write {name}(...)", name=outer.name),
            )


def _idle_lines(tree: ast.Module, code: str) -> Slips:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.BinOp() | ast.Compare() as value):
                written = ast.unparse(value)
                yield (
                    node.lineno,
                    (
                        _(
                            "Python works this out, then forgets it. To show it, write "
                            "print({code}). To keep it, put a name and one = before it.",
                            code=written,
                        )
                    ),
                )
            case ast.Expr(value=ast.Attribute(attr=name)):
                yield (
                    node.lineno,
                    _("This does nothing without round brackets: {name}(...)", name=name),
                )
            case ast.Call(func=ast.Name(id="print"), args=[*_, ast.Constant(value=str(text))]):
                names = set(re.findall(r"[^\W\d]\w*", text))
                if names and names <= _written(tree) and re.search(r"\w *[-+*/] *\w", text):
                    yield node.lineno, _("To work this out, take away the quotation marks.")
    for number, line in enumerate(code.split("\n"), 1):
        if re.fullmatch(r"\s*#\s*[\w.]+\(.*\)\s*", line):
            yield (
                number,
                _("Python skips a line that starts with #. Take away the # and its space."),
            )


def _misplaced_lines(tree: ast.Module) -> Slips:
    for node in ast.walk(tree):
        body = getattr(node, "body", None)
        for first, then in pairwise(body if isinstance(body, list) else []):
            match first, then:
                case ast.Return(), _:
                    yield (
                        then.lineno,
                        (
                            _(
                                "This never runs, because the `return` on line {line} ends "
                                "the function. Put it above that line.",
                                line=first.lineno,
                            )
                        ),
                    )
                case ast.If(test=ast.Compare(left=a)), ast.If(test=ast.Compare(left=b)) if (
                    then.orelse and ast.dump(a) == ast.dump(b)
                ):
                    yield (
                        then.lineno,
                        (
                            _(
                                "Each `if` starts a new choice, and `else` belongs only to "
                                "the last one. For one choice, write `elif` in place of every "
                                "`if` but the first."
                            )
                        ),
                    )
                case ast.For(body=inside), ast.If() | ast.Expr() if not _prints(then):
                    unused = {name for each in inside for name in _written(each)} - _read(first)
                    if unused & _read(then):
                        yield (
                            then.lineno,
                            (
                                _(
                                    "This is after the loop, so it runs only once. To put it "
                                    "in the loop, move it in by four spaces."
                                )
                            ),
                        )
    for loop in tree.body:
        if isinstance(loop, ast.For) and "random" not in _read(loop):
            for above in tree.body[: tree.body.index(loop)]:
                picks = isinstance(above, ast.Assign) and "random" in _read(above)
                if picks and _written(above) & _read(loop) - _read(loop.iter):
                    yield (
                        above.lineno,
                        (
                            _(
                                "This picks only once, so the loop has the same value every "
                                "time. Move it inside the loop."
                            )
                        ),
                    )


def _numbers_for_names(tree: ast.Module, varied: Collection[str]) -> Slips:
    names = {}
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=value)):
                if name in varied:
                    names[value] = name
    for node in ast.walk(tree):
        match node:
            case (
                ast.BinOp(op=ast.Div(), right=ast.Constant(value=value))
                | ast.Compare(ops=[ast.GtE()], comparators=[ast.Constant(value=value)])
                | ast.Call(
                    func=ast.Name(id="range") | ast.Attribute(attr="randint"),
                    args=[*_, ast.Constant(value=value)],
                )
            ) if value in names:
                yield (
                    node.lineno,
                    (
                        _(
                            "The check tries other values of {name}. Use names here: write "
                            "{name} in place of {value}.",
                            name=names[value],
                            value=repr(value),
                        )
                    ),
                )


def _tree(code: str) -> ast.Module:
    try:
        return ast.parse(code.replace("\r", " "))  # so that only \n ends a line
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def _prints(node: ast.AST) -> list[int]:
    return [n.lineno for n in ast.walk(node) if isinstance(n, ast.Name) and n.id == "print"]


def _read(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is ast.Load}


def _written(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
