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
from gamescore.engine.errors import words_of
from gamescore.text.messages import _, joined, translated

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
    # Translators: this and the next kinds of value stand for {kind}, as in "this is {kind}"
    "int": _("a number"),
    "float": _("a number with a decimal point"),
    "str": _("text"),
    "list": _("a list"),
    "tuple": _("a tuple (a list that cannot change)"),
    "dict": _("a dictionary"),
    "bool": _("True or False"),
    "range": _("a range"),
    "NoneType": "None",
}

# Each pair is a pattern and its advice. The first that fits is used. "{1}" is its first group.
_BY_LINE = [  # for a line that Python cannot read, with its texts emptied
    (rf"(?i)^(?!(?-i:{_OPENERS}|return|import)\b)({_OPENERS}|return|import)\b(?! *=)",
     _("Write `{word}` in small letters. Python treats capitals as different letters.",
       word="{1}")),
    (r"^(else +if|elseif|elsif)\b",
     _("Python writes `{word}` as one short word: elif", word="{1}")),
    (r"^else\b *[^: ].*:$",
     _("`else` takes no test. Write `else:` alone, or use `elif` with a test.")),
    (r"^elif *:", _("`elif` needs a test. For all the other cases, write `else:`")),
    (r"^print +[^(=]", _('print needs round brackets, like this: print("hello")')),
    (r"^(if|elif|while)\b.*[^=!<>]=(>|<)", _("Put the = second: {sign}=", sign="{2}")),
    (r"^(if|elif|while)\b[^(]*[^=!<>]=[^=]",
     _("To ask whether two things are equal, write == with two signs. One = gives a name a "
       "value.")),
    (r"<>|≠|=/=|!==", _("For `is not equal to`, write !=")),
    (r"===", _("To ask whether two things are equal, write == with just two signs.")),
    (r"[≤≥]", _("Write <= for ≤, and >= for ≥.")),
    (r"&&|\|\|", _("Python uses words here: `and`, `or`.")),
    (r"\b(and|or) *[<>=!]",
     _("Each side of `{word}` must be a whole test, like this: n > 1 {word} n < 5", word="{1}")),
    (r"(\w+) *\+\+$", _("To add one, write: {name} = {name} + 1", name="{1}")),
    (r"[×·]|[\w)] x [\w(]", _("To multiply, use a star: 3 * 4")),
    (r"÷|^print\([\w ]+:[\w ]+\)$", _("To divide, use a slash: 12 / 4")),
    (r"\d *% *($|[):,])", _("Python has no per cent sign. Write 50 % as 0.5")),
    (r"^//", _("A note for people starts with # in Python.")),
    (r"^(if|elif)\b.*\bthen\b", _("Python has no `then`. End the line with a colon :")),
    (r"^(for\b(?!.*\bin\b)|repeat\b|for .* in range +\w|for .* in .* to )",
     _("A loop starts like this: for turn in range(10):")),
    (r"^def +\w+ *:?$", _("A function needs round brackets after its name: def my_function():")),
    (r"^def +\w+ +\w+", _("A name cannot have a space in it. Join the words with _")),
    (r"^(function|define|func) +\w+", _("A function starts with the word `def`.")),
    (r"^(let|var|int|set) +(\w+) *=",
     _("Leave out `{word}`. Start the line with the name: {name} = ...", word="{1}", name="{2}")),
    (rf"^({'|'.join(keyword.kwlist)}) *=[^=]",
     _("`{word}` is one of Python's own words. Choose another name.", word="{1}")),
    (rf"^({_OPENERS})\b[^:]*$",
     _("A line that starts with `{word}` must end with a colon :", word="{1}")),
    (r"^\d+[A-Za-z_]\w* *=", _("A name cannot start with a digit. Start it with a letter.")),
    (r"^(?!return\b)[^\W\d]\w*([ -][^\W\d]\w*)+ *=[^=]",
     _("A name cannot have a space or a dash in it. Join the words with _ like this: my_score")),
    (r"\b(\d+)([A-Za-z]\w*)",
     _("To multiply, write the star: {number} * {name}", number="{1}", name="{2}")),
    (rf"^(?!({_OPENERS})\b)\w+ *\(.*\) *:$",
     _("To make a function, start the line with `def`. To use one, take away the colon.")),
]  # fmt: skip
_BY_GRAMMAR = [  # for what Python says of such a line
    (r"expected an indented block.* line (\d+)",
     _("Line {number} ends with a colon, so the line under it must start with four more "
       "spaces.", number="{1}")),
    (r"unexpected indent",
     _("This line has too many spaces at its start. Line it up with the line above. If it "
       "belongs inside that line, that line must end with a colon.")),
    (r"unindent|tabs and spaces",
     _("The spaces at the start of this line do not fit. Line it up with an earlier line. Use "
       "four spaces for each step in.")),
    (r"unterminated|f-string: expecting",
     _("A text has no end. Put the same quotation mark at both ends. If it has ' inside, put "
       '" at the ends.')),
    (r"'(.)' was never closed",
     _("This line opens a bracket {bracket} and never closes it. Count them.", bracket="{1}")),
    (r"unmatched '(.)'",
     _("This line has one bracket {bracket} too many, or its first half is missing.",
       bracket="{1}")),
    (r"parenthesis '(.)' does not match opening parenthesis '(.)'",
     _("The bracket {opening} is closed by {closing}. Brackets come in pairs: ( ) and [ ].",
       closing="{1}", opening="{2}")),
    (r"'return' outside",
     _("`return` works only inside a function. Move this line in with spaces, so that it is "
       "under `def`. To show a value, use print(...).")),
    (r"'(break|continue)' (outside|not properly)",
     _("`{word}` works only inside a loop. Move it in.", word="{1}")),
    (r"leading zeros",
     _("Leave out the 0 at the start of the number. A decimal has a point: 0.05")),
    (r"invalid character '(.)'",
     _("Python does not know the sign {sign}. Take it away, or type it again.", sign="{1}")),
]  # fmt: skip
_BY_GRAMMAR_LAST = [
    (r"forgot a comma",
     _("Something is missing between two things: a comma, or a sign such as +. Words to print "
       "need quotation marks around them.")),
    (r"cannot assign to",
     _("The name goes on the left of =, and its value on the right: total = 3 + 4")),
    (r"expected ':'", _("This line must end with a colon, and have nothing after it.")),
    (r"", _("Python cannot read this line. Check spelling, colons, brackets and quotes.")),
]  # fmt: skip
_BY_ERROR = [  # for "Kind: what Python says"
    (r"^(TypeError|AttributeError).*NoneType",
     _("A value here is None, which means nothing. Does a function lack its `return`? append, "
       "sort and shuffle give None, so use them with no = sign.")),
    (r"^TypeError: (Random.)?choice\(\) takes",
     _("Put the things to choose from in square brackets: random.choice([1, 2, 3])")),
    (r"^TypeError.*(type '\w+'|(function|method)' object) is not subscriptable",
     _("Use a function with round brackets ( ), not square ones.")),
    (r"unsupported operand.*'builtin_function_or_method'",
     _("Give each function its list in round brackets, like this: max(my_list)")),
    (r"^TypeError.*(['\" ])(function|method|builtin_function_or_method)\b",
     _("A function is named here but not used. Put round brackets after its name, like this: "
       "roll()")),
    (r"'module' object is not callable",
     _("Say which of its functions you want, with a dot, like this: random.randint(1, 6)")),
    (r"can only concatenate list|unsupported operand.*\+=?: '(list' and 'int|int' and 'list)",
     _("A list and a number cannot be added. To put a number in a list, write "
       "my_list.append(3). To add up a list, write sum(my_list).")),
    (r"can only concatenate str|unsupported operand.*'str'|multiply sequence by non-int of type "
     "'str",
     _("This mixes text and a number. A number has no quotation marks. To print both, put a "
       'comma between them: print("Total", 5)')),
    (r"not supported between.*'str'",
     _("This compares text with a number. Take the quotation marks off the number.")),
    (r"(unsupported operand|not supported between).*'(list|tuple|range)'|concatenate tuple",
     _("This uses a whole list where one number is needed. Try sum(...), len(...) or one "
       "item. A decimal has a point, not a comma: 0.5")),
    (r"'(int|float)' object is not iterable",
     _("This needs a list, but has one number. To repeat 10 times, write: for turn in "
       "range(10): To make a list, use square brackets: [3, 4]")),
    (r"'(list|tuple|dict)' object is not callable",
     _("To get an item, use square brackets: my_list[0]. If you meant a function, you have "
       "given its name to something else: choose another name for that.")),
    (r"'(\w+)' object is not callable",
     _("Python takes a name before ( for a function, but this one is {kind}. Have you used a "
       "name such as sum, max or print for a value? Choose another. To multiply, write the "
       "star: 2 * (3 + 4)", kind="{kind}")),
    (r"'(\w+)' object is not subscriptable",
     _("Square brackets pick from a list, but this is {kind}.", kind="{kind}")),
    (r"object of type '(\w+)' has no len",
     _("This needs a list, but has {kind}. A list looks like [3, 4].", kind="{kind}")),
    (r"'(list|tuple)' object cannot be interpreted",
     _("This needs a number, but has a list. To go through a list, write: for item in "
       "my_list:")),
    (r"'(\w+)' object cannot be interpreted as an integer",
     _("This needs a whole number, but has {kind}. int(...) makes a whole number.", kind="{kind}")),
    (r"indices must be integers",
     _("Put a whole number in the square brackets. The first item is 0.")),
    (r"(\w+)\(\) missing \d+ required.*: (.*)",
     _("{function}(...) needs more in its brackets. Give it a value for {names}.",
       function="{1}", names="{2}")),
    (r"(\w+)\(\) takes .* given|(\w+) expected .* arguments?, got",
     _("The brackets hold the wrong number of values. Give as many as the function takes: if "
       "it is yours, look at its `def` line.")),
    (r"'(tuple|str)' object does not support item assignment",
     _("This is {kind}, so one item cannot be changed. Make a new one, or use a list.",
       kind="{kind}")),
    (r"^UnboundLocalError.*'(\w+)'",
     _("{name} has no value yet inside this function. Give it one at the function's start: "
       "{name} = 0", name="{1}")),
    (r"^IndexError.*empty",
     _("The list is empty, so there is nothing to choose. Put items in it first.")),
    (r"^IndexError",
     _("This asks for an item that is not there. The first item is number 0, so the last of 5 "
       "items is number 4.")),
    (r"^KeyError: (.*)",
     _("The dictionary has nothing under {key}. Check the spelling, or put it in first.",
       key="{1}")),
    (r"^ZeroDivisionError", _("This divides by zero. Is a count still 0, or a list still empty?")),
    (r"^RecursionError",
     _("This function calls itself for ever. Should this line be outside the function, with "
       "no spaces at its start?")),
    (r"empty range", _("Put the smaller number first, like this: random.randint(1, 6)")),
    (r"invalid literal for int|could not convert string",
     _("This text is not a number in digits.")),
    (r"^(ValueError|StatisticsError).*(empty|at least one)",
     _("The list is empty. Put items in it first.")),
    (r"values to unpack|cannot unpack",
     _("Put as many names on the left of = as values on its right.")),
    (r"^ModuleNotFoundError.*'(pandas|numpy|matplotlib)",
     _("{library} works only in JupyterLab. Here, use lists, bar_chart(...) and "
       "dot_plot(...).", library="{1}")),
    (r"^(ModuleNotFound|Import)Error",
     _("Python cannot find this. Check its spelling: import random")),
    (r"^(Memory|Overflow)Error", _("A number or a list has grown too big. Try a smaller number.")),
    (r"^SystemExit", _("This line ends the program too early. Take it away.")),
    (r"",
     _("Python could not do this line. Print its values on the line above, to see what they "
       "are.")),
]  # fmt: skip


def explained(error: BaseException, code: str) -> dict[str, Any]:
    """The `mistake` in the language being spoken and, if it is in the pupil's code, its `line`."""
    cause = error
    if error.__cause__ and _line_of(error.__cause__):  # a strategy's error comes wrapped
        cause = error.__cause__
    number, lines = _line_of(cause), code.split("\n")
    said = cause.msg if isinstance(cause, SyntaxError) else words_of(cause)
    if isinstance(cause, SyntaxError) and cause.filename == YOUR_CODE:
        number = min(cause.lineno or 1, len(code.rstrip().split("\n")))
        words = [_unreadable(lines, number, said), python_says(said)]
    elif isinstance(cause, GameError):
        words = [said]
    else:
        earlier = (slip for slip in behind_an_error(code, said) if slip[0] < (number or 0))
        number, advice = next(earlier, (number, _advice(cause, code)))
        words = [advice, python_says(said[:300] or type(cause).__name__)]
    if number is None or number > len(lines):
        return {"mistake": translated(joined(words, "\n"))}
    where = at_line(number, lines[number - 1])
    return {"mistake": translated(joined([where, *words], "\n")), "line": number}


def at_line(number: object, code: str) -> str:
    return _("Line {number}: {code}", number=number, code=code.strip())


def python_says(words: str) -> str:
    return _("Python says: {words}", words=words)


def _line_of(error: BaseException) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    numbers = [number for frame, number in frames if frame.f_code.co_filename == YOUR_CODE]
    return numbers[-1] if numbers else None


def _first(rules: Iterable[tuple[str, str]], text: str) -> str:
    for pattern, advice in rules:
        if found := re.search(pattern, text):
            groups = [found[0], *found.groups("")]
            kind = _KINDS.get(groups[-1], _("something else"))
            return translated(advice).format(*groups, kind=translated(kind))
    return ""


def _unreadable(lines: list[str], number: int, said: str) -> str:
    line = _TEXT_OR_COMMENT.sub(lambda found: '""' if found[1] else "", lines[number - 1]).strip()
    sign = "invalid character" in said
    advice = (not sign and _first(_BY_GRAMMAR, said)) or _first(_BY_LINE, line[:200])
    if not advice and (found := re.match(r"(else|elif)\b.*:$", line)):
        spaces = re.split(r"\S", lines[number - 1])[0]
        level = [each for each in lines[: number - 1] if re.match(rf"{spaces}[^\s#]", each)]
        if level and re.match(r"\s*else\b", level[-1]):
            return _("`else` comes last, and only once. Put every `elif` and its lines above it.")
        return _(
            "`{word}` must be exactly under its `if`, with the same spaces before it. The "
            "lines between them need four more spaces.",
            word=found[1],
        )
    return advice or _first(_BY_GRAMMAR + _BY_GRAMMAR_LAST, said)


def _advice(error: BaseException, code: str) -> str:
    if type(error) is NameError and error.name:
        return _unknown_name(error.name, code, error)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        names = [name for name in dir(error.obj) if not name.startswith("_")]
        if isinstance(error.obj, State) and hasattr(error.obj.game, error.name):
            return _("It belongs to the game, so write self.game.{name}", name=error.name)
        if isinstance(error.obj, Game | State):
            names = [*error.obj._fields, "but"]
        if isinstance(error.obj, list) and error.name in ("add", "push"):
            return _("To put an item in a list, write .append(...)")
        if error.name in ("length", "len", "size", "sum", "max", "min"):
            function = error.name if error.name in ("sum", "max", "min") else "len"
            return _("Write it the other way round: {function}(my_list)", function=function)
        if near := _nearest(error.name, names):
            return _("Did you mean .{other}?", other=near)
        if kind := _KINDS.get(type(error.obj).__name__):
            lacks = _(
                "The value before the dot is {kind}, which has no .{name}.",
                kind=kind,
                name=error.name,
            )
            start = _("A list starts like this: results = []") if error.name == "append" else ""
            return joined([lacks, start])
        return _(
            "There is no .{name} here. You can use: {names}.",
            name=error.name,
            names=", ".join(names[:30]),
        )
    return _first(_BY_ERROR, f"{type(error).__name__}: {error}")


def _nearest(name: str, names: Iterable[str]) -> str:
    known = {each.lower(): each for each in names if each != name}
    return next((known[near] for near in get_close_matches(name.lower(), known, 1, 0.7)), "")


def _unknown_name(name: str, code: str, error: BaseException) -> str:
    frame, number = list(traceback.walk_tb(error.__traceback__))[-1]
    if not name.strip("_"):
        return _(
            "{name} is a blank for you to fill in. Take it away, and write your own code there.",
            name=name,
        )
    if name in _MODULES:
        return _("Add this line at the top of your code: import {name}", name=name)
    if hasattr(frame.f_locals.get("self"), name):
        return _("Write self.{name}, because it belongs to this state or game.", name=name)
    for line, function in _given_values(name, code):
        if function and function != frame.f_code.co_name:
            return _(
                "{name} is known only inside the function {function}. Give it a value "
                "here too, with {name} = ..., or `return` it from the function.",
                name=name,
                function=function,
            )
        if line == number:
            return _(
                "{name} has no value yet. Give it one on an earlier line, such as: {name} = 0",
                name=name,
            )
        if line > number:
            return _(
                "{name} is made on line {line}, which is too late. Python reads from the top.",
                name=name,
                line=line,
            )
        return _(
            "Line {line} never ran, so {name} has no value. Give it one before that line.",
            line=line,
            name=name,
        )
    if name == "append":
        return _("Put the list's name and a dot first, like this: my_list.append(3)")
    if re.fullmatch(r"[Oo]+", name):
        return _("{name} is a letter. For zero, type the digit 0.", name=name)
    if name in ("odd", "even"):
        return _(
            "Python does not know {name}. n % 2 is 1 when n is odd, and 0 when n is even.",
            name=name,
        )
    if name in _FROM_MODULES["statistics"] and not re.search(rf"\b{name} *\(", code):
        return _("{name} has no value yet. Work it out on an earlier line: {name} = ...", name=name)
    for module, functions in _FROM_MODULES.items():
        if name in functions:
            return _(
                "Write {module}.{name}, and have this line at the top: import {module}",
                module=module,
                name=name,
            )
    usual = [each for each in dir(builtins) if each.islower() or each in ("True", "False", "None")]
    names = [*usual, *frame.f_globals, *frame.f_locals]
    if near := _nearest(name, (each for each in names if not each.startswith("_"))):
        return _(
            "Python does not know {name}. Check its spelling and capitals. Did you mean {other}?",
            name=name,
            other=near,
        )
    return _(
        "Python does not know {name}. Check its spelling, or give it a value first. If it "
        'is text, put it in quotation marks: "{name}"',
        name=name,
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
