"""Slips that Python accepts. They are only likely causes, told once something has gone wrong."""

import ast
import re
from collections.abc import Collection, Iterator
from itertools import pairwise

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
                    yield node.lineno, f"Write a big number with no commas: {plain}"
            case ast.Assign(
                value=ast.Call(func=ast.Attribute(attr="append" | "sort" | "shuffle" as verb))
            ) if "NoneType" in said:
                alone = ast.unparse(node.value)
                yield node.lineno, f"{verb} changes the list itself. Write it with no =: {alone}"
            case ast.Call(func=ast.Attribute(attr="append"), args=[ast.Name(id=name)]) if (
                name in functions and "'function'" in said
            ):
                advice = f"Give the function its value in round brackets: {name}(...)"
                yield node.lineno, advice


def behind_a_wrong_result(code: str, varied: Collection[str], called: bool, chatty: bool) -> Slips:
    """The check changed the `varied` names, `called` a function, or found too much printed."""
    tree = _tree(code)
    yield from _idle_lines(tree, code)
    yield from _misplaced_lines(tree)
    for outer in tree.body:
        if called and isinstance(outer, ast.FunctionDef):
            for line in _prints(outer):
                yield line, "print only shows a value. A function gives its answer with `return`."
        if chatty and isinstance(outer, ast.For | ast.While):
            for line in _prints(outer):
                yield line, (
                    "This is inside the loop, so it prints again and again. "
                    "To print once, put it after the loop, with no spaces before it."
                )  # fmt: skip
    yield from _numbers_for_names(tree, varied)
    for outer in tree.body:
        if isinstance(outer, ast.FunctionDef) and not called and outer.name not in _read(tree):
            yield outer.lineno, f"Nothing uses this function. To use it, write {outer.name}(...)"


def _idle_lines(tree: ast.Module, code: str) -> Slips:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.BinOp() | ast.Compare() as value):
                written = ast.unparse(value)
                yield node.lineno, (
                    f"Python works this out, then forgets it. To show it, write print({written}). "
                    "To keep it, put a name and one = before it."
                )  # fmt: skip
            case ast.Expr(value=ast.Attribute(attr=name)):
                yield node.lineno, f"This does nothing without round brackets: {name}(...)"
            case ast.Call(func=ast.Name(id="print"), args=[*_, ast.Constant(value=str(text))]):
                names = set(re.findall(r"[^\W\d]\w*", text))
                if names and names <= _written(tree) and re.search(r"\w *[-+*/] *\w", text):
                    yield node.lineno, "To work this out, take away the quotation marks."
    for number, line in enumerate(code.split("\n"), 1):
        if re.fullmatch(r"\s*#\s*[\w.]+\(.*\)\s*", line):
            yield number, "Python skips a line that starts with #. Take away the # and its space."


def _misplaced_lines(tree: ast.Module) -> Slips:
    for node in ast.walk(tree):
        body = getattr(node, "body", None)
        for first, then in pairwise(body if isinstance(body, list) else []):
            match first, then:
                case ast.Return(), _:
                    yield then.lineno, (
                        f"This never runs, because the `return` on line {first.lineno} ends the "
                        "function. Put it above that line."
                    )  # fmt: skip
                case ast.If(test=ast.Compare(left=a)), ast.If(test=ast.Compare(left=b)) if (
                    then.orelse and ast.dump(a) == ast.dump(b)
                ):
                    yield then.lineno, (
                        "Each `if` starts a new choice, and `else` belongs only to the last one. "
                        "For one choice, write `elif` in place of every `if` but the first."
                    )  # fmt: skip
                case ast.For(body=inside), ast.If() | ast.Expr() if not _prints(then):
                    unused = {name for each in inside for name in _written(each)} - _read(first)
                    if unused & _read(then):
                        yield then.lineno, (
                            "This is after the loop, so it runs only once. "
                            "To put it in the loop, move it in by four spaces."
                        )  # fmt: skip
    for loop in tree.body:
        if isinstance(loop, ast.For) and "random" not in _read(loop):
            for above in tree.body[: tree.body.index(loop)]:
                picks = isinstance(above, ast.Assign) and "random" in _read(above)
                if picks and _written(above) & _read(loop) - _read(loop.iter):
                    yield above.lineno, (
                        "This picks only once, so the loop has the same value every time. "
                        "Move it inside the loop."
                    )  # fmt: skip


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
                yield node.lineno, (
                    f"The check tries other values of {names[value]}. "
                    f"Use names here: write {names[value]} in place of {value!r}."
                )  # fmt: skip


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
