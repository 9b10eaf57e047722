"""A beginner's mistake in plain words: the pupil's own line, and what to do about it."""

import ast
import builtins
import keyword
import re
import traceback
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from gamescore.activities.code.slips import behind_an_error
from gamescore.engine import Game, GameError, State

YOUR_CODE = "<your code>"
_OPENERS = "if|elif|else|for|while|def|class"
_TEXT_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*')|#.*""")
_MODULES = ("random", "math", "statistics")
_FROM_MODULES = {
    "random": ("randint", "choice", "shuffle", "sample", "randrange"),
    "math": ("sqrt", "pi", "floor", "ceil"),
    "statistics": ("mean", "median", "mode"),
}
_KINDS = {
    "int": "a number",
    "float": "a number with a decimal point",
    "str": "text",
    "list": "a list",
    "tuple": "a tuple (a list that cannot change)",
    "dict": "a dictionary",
    "bool": "True or False",
    "range": "a range",
    "NoneType": "None",
}

# Each pair is a pattern and its advice. The first that fits is used, and {1} is its first group.
_BY_LINE = [  # for a line that Python cannot read, with its texts emptied
    (rf"(?i)^(?!(?-i:{_OPENERS}|return|import)\b)({_OPENERS}|return|import)\b(?! *=)",
     "Write `{1}` in small letters. Python treats capitals as different letters."),
    (r"^(else +if|elseif|elsif)\b", "Python writes `{1}` as one short word: elif"),
    (r"^else\b *[^: ].*:$",
     "`else` takes no test. Write `else:` alone, or use `elif` with a test."),
    (r"^elif *:", "`elif` needs a test. For all the other cases, write `else:`"),
    (r"^print +[^(=]", 'print needs round brackets, like this: print("hello")'),
    (r"^(if|elif|while)\b.*[^=!<>]=(>|<)", "Put the = second: {2}="),
    (r"^(if|elif|while)\b[^(]*[^=!<>]=[^=]",
     "To ask whether two things are equal, write == with two signs. One = gives a name a value."),
    (r"<>|≠|=/=|!==", "For `is not equal to`, write !="),
    (r"===", "To ask whether two things are equal, write == with just two signs."),
    (r"[≤≥]", "Write <= for ≤, and >= for ≥."),
    (r"&&|\|\|", "Python uses words here: `and`, `or`."),
    (r"\b(and|or) *[<>=!]", "Each side of `{1}` must be a whole test, like this: n > 1 {1} n < 5"),
    (r"(\w+) *\+\+$", "To add one, write: {1} = {1} + 1"),
    (r"[×·]|[\w)] x [\w(]", "To multiply, use a star: 3 * 4"),
    (r"÷|^print\([\w ]+:[\w ]+\)$", "To divide, use a slash: 12 / 4"),
    (r"\d *% *($|[):,])", "Python has no per cent sign. Write 50 % as 0.5"),
    (r"^//", "A note for people starts with # in Python."),
    (r"^(if|elif)\b.*\bthen\b", "Python has no `then`. End the line with a colon :"),
    (r"^(for\b(?!.*\bin\b)|repeat\b|for .* in range +\w|for .* in .* to )",
     "A loop starts like this: for turn in range(10):"),
    (r"^def +\w+ *:?$", "A function needs round brackets after its name: def my_function():"),
    (r"^def +\w+ +\w+", "A name cannot have a space in it. Join the words with _"),
    (r"^(function|define|func) +\w+", "A function starts with the word `def`."),
    (r"^(let|var|int|set) +(\w+) *=", "Leave out `{1}`. Start the line with the name: {2} = ..."),
    (rf"^({'|'.join(keyword.kwlist)}) *=[^=]",
     "`{1}` is one of Python's own words. Choose another name."),
    (rf"^({_OPENERS})\b[^:]*$", "A line that starts with `{1}` must end with a colon :"),
    (r"^\d+[A-Za-z_]\w* *=", "A name cannot start with a digit. Start it with a letter."),
    (r"^(?!return\b)[^\W\d]\w*([ -][^\W\d]\w*)+ *=[^=]",
     "A name cannot have a space or a dash in it. Join the words with _ like this: my_score"),
    (r"\b(\d+)([A-Za-z]\w*)", "To multiply, write the star: {1} * {2}"),
    (rf"^(?!({_OPENERS})\b)\w+ *\(.*\) *:$",
     "To make a function, start the line with `def`. To use one, take away the colon."),
]  # fmt: skip
_BY_GRAMMAR = [  # for what Python says of such a line
    (r"expected an indented block.* line (\d+)",
     "Line {1} ends with a colon, so the line under it must start with four more spaces."),
    (r"unexpected indent", "This line has too many spaces at its start. Line it up with the line "
     "above. If it belongs inside that line, that line must end with a colon."),
    (r"unindent|tabs and spaces", "The spaces at the start of this line do not fit. Line it up "
     "with an earlier line. Use four spaces for each step in."),
    (r"unterminated|f-string: expecting", "A text has no end. Put the same quotation mark at both "
     "ends. If it has ' inside, put \" at the ends."),
    (r"'(.)' was never closed", "This line opens a bracket {1} and never closes it. Count them."),
    (r"unmatched '(.)'", "This line has one bracket {1} too many, or its first half is missing."),
    (r"parenthesis '(.)' does not match opening parenthesis '(.)'",
     "The bracket {2} is closed by {1}. Brackets come in pairs: ( ) and [ ]."),
    (r"'return' outside", "`return` works only inside a function. Move this line in with spaces, "
     "so that it is under `def`. To show a value, use print(...)."),
    (r"'(break|continue)' (outside|not properly)", "`{1}` works only inside a loop. Move it in."),
    (r"leading zeros", "Leave out the 0 at the start of the number. A decimal has a point: 0.05"),
    (r"invalid character '(.)'",
     "Python does not know the sign {1}. Take it away, or type it again."),
]  # fmt: skip
_BY_GRAMMAR_LAST = [
    (r"forgot a comma", "Something is missing between two things: a comma, or a sign such as +. "
     "Words to print need quotation marks around them."),
    (r"cannot assign to",
     "The name goes on the left of =, and its value on the right: total = 3 + 4"),
    (r"expected ':'", "This line must end with a colon, and have nothing after it."),
    (r"", "Python cannot read this line. Check spelling, colons, brackets and quotes."),
]  # fmt: skip
_BY_ERROR = [  # for "Kind: what Python says"
    (r"^(TypeError|AttributeError).*NoneType", "A value here is None, which means nothing. Does a "
     "function lack its `return`? append, sort and shuffle give None, so use them with no = sign."),
    (r"^TypeError: (Random.)?choice\(\) takes",
     "Put the things to choose from in square brackets: random.choice([1, 2, 3])"),
    (r"^TypeError.*(type '\w+'|(function|method)' object) is not subscriptable",
     "Use a function with round brackets ( ), not square ones."),
    (r"unsupported operand.*'builtin_function_or_method'",
     "Give each function its list in round brackets, like this: max(my_list)"),
    (r"^TypeError.*(['\" ])(function|method|builtin_function_or_method)\b",
     "A function is named here but not used. Put round brackets after its name, like this: roll()"),
    (r"'module' object is not callable",
     "Say which of its functions you want, with a dot, like this: random.randint(1, 6)"),
    (r"can only concatenate list|unsupported operand.*\+=?: '(list' and 'int|int' and 'list)",
     "A list and a number cannot be added. To put a number in a list, write my_list.append(3). "
     "To add up a list, write sum(my_list)."),
    (r"can only concatenate str|unsupported operand.*'str'|multiply sequence by non-int of type "
     "'str",
     "This mixes text and a number. A number has no quotation marks. To print both, put a comma "
     'between them: print("Total", 5)'),
    (r"not supported between.*'str'",
     "This compares text with a number. Take the quotation marks off the number."),
    (r"(unsupported operand|not supported between).*'(list|tuple|range)'|concatenate tuple",
     "This uses a whole list where one number is needed. Try sum(...), len(...) or one item. "
     "A decimal has a point, not a comma: 0.5"),
    (r"'(int|float)' object is not iterable",
     "This needs a list, but has one number. To repeat 10 times, write: for turn in range(10): "
     "To make a list, use square brackets: [3, 4]"),
    (r"'(list|tuple|dict)' object is not callable",
     "To get an item, use square brackets: my_list[0]. If you meant a function, you have given "
     "its name to something else: choose another name for that."),
    (r"'(\w+)' object is not callable",
     "Python takes a name before ( for a function, but this one is {kind}. Have you used a name "
     "such as sum, max or print for a value? Choose another. To multiply, write the star: 2 * (3 "
     "+ 4)"),
    (r"'(\w+)' object is not subscriptable",
     "Square brackets pick from a list, but this is {kind}."),
    (r"object of type '(\w+)' has no len",
     "This needs a list, but has {kind}. A list looks like [3, 4]."),
    (r"'(list|tuple)' object cannot be interpreted",
     "This needs a number, but has a list. To go through a list, write: for item in my_list:"),
    (r"'(\w+)' object cannot be interpreted as an integer",
     "This needs a whole number, but has {kind}. int(...) makes a whole number."),
    (r"indices must be integers",
     "Put a whole number in the square brackets. The first item is 0."),
    (r"(\w+)\(\) missing \d+ required.*: (.*)",
     "{1}(...) needs more in its brackets. Give it a value for {2}."),
    (r"(\w+)\(\) takes .* given|(\w+) expected .* arguments?, got",
     "The brackets hold the wrong number of values. Give as many as the function takes: if it is "
     "yours, look at its `def` line."),
    (r"'(tuple|str)' object does not support item assignment",
     "This is {kind}, so one item cannot be changed. Make a new one, or use a list."),
    (r"^UnboundLocalError.*'(\w+)'",
     "{1} has no value yet inside this function. Give it one at the function's start: {1} = 0"),
    (r"^IndexError.*empty",
     "The list is empty, so there is nothing to choose. Put items in it first."),
    (r"^IndexError", "This asks for an item that is not there. The first item is number 0, so the "
     "last of 5 items is number 4."),
    (r"^KeyError: (.*)",
     "The dictionary has nothing under {1}. Check the spelling, or put it in first."),
    (r"^ZeroDivisionError", "This divides by zero. Is a count still 0, or a list still empty?"),
    (r"^RecursionError", "This function calls itself for ever. Should this line be outside the "
     "function, with no spaces at its start?"),
    (r"empty range", "Put the smaller number first, like this: random.randint(1, 6)"),
    (r"invalid literal for int|could not convert string", "This text is not a number in digits."),
    (r"^(ValueError|StatisticsError).*(empty|at least one)",
     "The list is empty. Put items in it first."),
    (r"values to unpack|cannot unpack",
     "Put as many names on the left of = as values on its right."),
    (r"^ModuleNotFoundError.*'(pandas|numpy|matplotlib)",
     "{1} works only in JupyterLab. Here, use lists, bar_chart(...) and dot_plot(...)."),
    (r"^(ModuleNotFound|Import)Error",
     "Python cannot find this. Check its spelling: import random"),
    (r"^(Memory|Overflow)Error", "A number or a list has grown too big. Try a smaller number."),
    (r"^SystemExit", "This line ends the program too early. Take it away."),
    (r"",
     "Python could not do this line. Print its values on the line above, to see what they are."),
]  # fmt: skip


def explained(error: BaseException, code: str) -> dict[str, Any]:
    """The `mistake` in words and, if it is in the pupil's code, its `line`."""
    cause = error
    if error.__cause__ and _line_of(error.__cause__):  # a strategy's error comes wrapped
        cause = error.__cause__
    number, lines = _line_of(cause), code.split("\n")
    said = cause.msg if isinstance(cause, SyntaxError) else str(cause)
    if isinstance(cause, SyntaxError) and cause.filename == YOUR_CODE:
        number = min(cause.lineno or 1, len(code.rstrip().split("\n")))
        words = [_unreadable(lines, number, said), f"Python says: {said}"]
    elif isinstance(cause, GameError):
        words = [said]
    else:
        earlier = (slip for slip in behind_an_error(code, said) if slip[0] < (number or 0))
        number, advice = next(earlier, (number, _advice(cause, code)))
        words = [advice, f"Python says: {said[:300] or type(cause).__name__}"]
    if number is None or number > len(lines):
        return {"mistake": "\n".join(words)}
    where = f"Line {number}: {lines[number - 1].strip()}"
    return {"mistake": "\n".join([where, *words]), "line": number}


def _line_of(error: BaseException) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    numbers = [number for frame, number in frames if frame.f_code.co_filename == YOUR_CODE]
    return numbers[-1] if numbers else None


def _first(rules: Iterable[tuple[str, str]], text: str) -> str:
    for pattern, advice in rules:
        if found := re.search(pattern, text):
            groups = [found[0], *found.groups("")]
            return advice.format(*groups, kind=_KINDS.get(groups[-1], "something else"))
    return ""


def _unreadable(lines: list[str], number: int, said: str) -> str:
    line = _TEXT_OR_COMMENT.sub(lambda found: '""' if found[1] else "", lines[number - 1]).strip()
    sign = "invalid character" in said
    advice = (not sign and _first(_BY_GRAMMAR, said)) or _first(_BY_LINE, line[:200])
    if not advice and (found := re.match(r"(else|elif)\b.*:$", line)):
        spaces = re.split(r"\S", lines[number - 1])[0]
        level = [each for each in lines[: number - 1] if re.match(rf"{spaces}[^\s#]", each)]
        if level and re.match(r"\s*else\b", level[-1]):
            return "`else` comes last, and only once. Put every `elif` and its lines above it."
        return (
            f"`{found[1]}` must be exactly under its `if`, with the same spaces before it. "
            "The lines between them need four more spaces."
        )
    return advice or _first(_BY_GRAMMAR + _BY_GRAMMAR_LAST, said)


def _advice(error: BaseException, code: str) -> str:
    if type(error) is NameError and error.name:
        return _unknown_name(error.name, code, error)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        names = [name for name in dir(error.obj) if not name.startswith("_")]
        if isinstance(error.obj, State) and hasattr(error.obj.game, error.name):
            return f"It belongs to the game, so write self.game.{error.name}"
        if isinstance(error.obj, Game | State):
            names = [*error.obj._fields, "but"]
        if isinstance(error.obj, list) and error.name in ("add", "push"):
            return "To put an item in a list, write .append(...)"
        if error.name in ("length", "len", "size", "sum", "max", "min"):
            function = error.name if error.name in ("sum", "max", "min") else "len"
            return f"Write it the other way round: {function}(my_list)"
        if near := _nearest(error.name, names):
            return f"Did you mean .{near}?"
        if kind := _KINDS.get(type(error.obj).__name__):
            start = " A list starts like this: results = []" * (error.name == "append")
            return f"The value before the dot is {kind}, which has no .{error.name}.{start}"
        return f"There is no .{error.name} here. You can use: {', '.join(names[:30])}."
    return _first(_BY_ERROR, f"{type(error).__name__}: {error}")


def _nearest(name: str, names: Iterable[str]) -> str:
    known = {each.lower(): each for each in names if each != name}
    return next((known[near] for near in get_close_matches(name.lower(), known, 1, 0.7)), "")


def _unknown_name(name: str, code: str, error: BaseException) -> str:
    *_, (frame, number) = traceback.walk_tb(error.__traceback__)
    if not name.strip("_"):
        return f"{name} is a blank for you to fill in. Take it away, and write your own code there."
    if name in _MODULES:
        return f"Add this line at the top of your code: import {name}"
    if hasattr(frame.f_locals.get("self"), name):
        return f"Write self.{name}, because it belongs to this state or game."
    for line, function in _given_values(name, code):
        if function and function != frame.f_code.co_name:
            return (
                f"{name} is known only inside the function {function}. "
                f"Give it a value here too, with {name} = ..., or `return` it from the function."
            )
        if line == number:
            return f"{name} has no value yet. Give it one on an earlier line, such as: {name} = 0"
        if line > number:
            return f"{name} is made on line {line}, which is too late. Python reads from the top."
        return f"Line {line} never ran, so {name} has no value. Give it one before that line."
    if name == "append":
        return "Put the list's name and a dot first, like this: my_list.append(3)"
    if re.fullmatch(r"[Oo]+", name):
        return f"{name} is a letter. For zero, type the digit 0."
    if name in ("odd", "even"):
        return f"Python does not know {name}. n % 2 is 1 when n is odd, and 0 when n is even."
    if name in _FROM_MODULES["statistics"] and not re.search(rf"\b{name} *\(", code):
        return f"{name} has no value yet. Work it out on an earlier line: {name} = ..."
    for module, functions in _FROM_MODULES.items():
        if name in functions:
            return f"Write {module}.{name}, and have this line at the top: import {module}"
    usual = [each for each in dir(builtins) if each.islower() or each in ("True", "False", "None")]
    names = [*usual, *frame.f_globals, *frame.f_locals]
    if near := _nearest(name, (each for each in names if not each.startswith("_"))):
        return f"Python does not know {name}. Check its spelling and capitals. Did you mean {near}?"
    return (
        f"Python does not know {name}. Check its spelling, or give it a value first. "
        f'If it is text, put it in quotation marks: "{name}"'
    )


def _given_values(name: str, code: str) -> Iterator[tuple[int, str]]:
    """Each line that gives the name a value, and the function that it is in. Outer ones first."""
    try:
        statements = ast.parse(code).body
    except SyntaxError:  # it ran only once its quotation marks were straightened
        return
    for statement in sorted(statements, key=lambda each: isinstance(each, ast.FunctionDef)):
        inside = statement.name if isinstance(statement, ast.FunctionDef) else ""
        if isinstance(statement, ast.FunctionDef | ast.ClassDef) and statement.name == name:
            yield statement.lineno, ""
        if not isinstance(statement, ast.ClassDef):
            for node in ast.walk(statement):
                match node:
                    case ast.Name(id=found, ctx=ast.Store()) | ast.arg(arg=found) if found == name:
                        yield node.lineno, inside
