"""Cells that a teacher might write, which a page must show as JupyterLab does."""

from base64 import b64encode
from io import BytesIO

from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image


def png(width):
    """A picture that is known by its width."""
    packed = BytesIO()
    Image.new("RGB", (width, 20), "teal").save(packed, "png")
    return packed.getvalue()


FILES = {"tray.png": png(31), "two cups.png": png(32), "sheet.pdf": b"%PDF-1.4 a worksheet"}
_PASTED = {"image.png": {"image/png": b64encode(png(33)).decode()}}
_TEXTS = {
    "pictures": '<img src=tray.png width=60> <img alt="more > less" src="two cups.png"> after',
    "a link": "Print [the sheet](sheet.pdf), or see https://example.invalid/cups.",
    "bars in a table": "| when | chance |\n|:-:|--:|\n| missed once | $P(R|M)$ |\n| `a\\|b` | 2 |",
    "a ragged table": "Before\n| a | b |\n|---|---|\n| 1 |\n| 2 | 3\n\nAfter",
    "a quoted table": "> a | b\n> -|-\n> *1* | $|x|$",
    "aligned": r"$$\begin{aligned} 2x &= 12 \\ x &= 6 \end{aligned}$$",
    "eqnarray": r"\begin{eqnarray} y &=& 30 \\ z &=& 5 \end{eqnarray}",
    "align": r"\begin{align} p &= \frac{1}{5} \label{p} \\ q &= 1 - p \nonumber \end{align}",
    "gather": r"\begin{gather} a = 1 \\ b = 2 \end{gather} \begin{equation}c=3\end{equation}",
    "cases": r"$$s = \begin{cases} 12 & \text{if $n<2$} \\ 0 & \text{else} \end{cases}$$",
    "a definition": r"$\newcommand{\mean}[1]{\mathbb{E}[#1]} \def\cups{5}$ Defined.",
    "its use": r"$\mean{S} = 30 / \cups$",
    "maths in a box": '<div class="alert alert-warning">\nIt is $\\frac{2}{7}$ or so.\n</div>',
    "less than": r"$\text{when x<y, stop}$ and $a<b \not= c$, $a*b*c$, $x_1 + y_1$, \\(k^2\\) end",
    "dollars": "`$a$` costs \\\\$5.\n\n```python\nprice = '$3 or $4'\n```",
    "an open comment": "Seen <b>here</b>\n\n<!-- mend this",
    "open details": "<details open><summary>Hint</summary>\n\nCount in fives.",
    "stray ends": "</div></section></main>Still <i>inside",
    "no end tags": "<table><tr><td>1<td>2<tr><td>3<td>4</table><ul><li><div>x<li>y</ul>",
    "the page's names": '## next\n\n<div class="slider step notice" id="lesson">Mine</div>',
    "a style": "<style>p { display: none }</style>\n\n~~Old~~ new\n\n- [x] done",
}
_CODE = {
    "colours": r'print("\x1b[31mlost\x1b[0m <b>"); print("10 %\rdone"); print("ab\bc")',
    "order": 'print("first"); display(Markdown("**second** $x^2$")); print("third")',
    "styler": 'pd.DataFrame({"rings": [2, 9]}).style.highlight_max(color="yellow")',
    "frame": 'pd.DataFrame({"$n^2$": [1, 4]})',
    "latex": r'Latex(r"Half is $\frac{1}{2}$, a * b * c")',
    "a style sheet": 'HTML("<style>.mine b {color: red} b {color: blue}</style>'
    '<p class=mine><b class=x>red</b></p>")',
    "an image widget": 'w.Image(value=open("tray.png", "rb").read())',
    "tabs": 'w.Tab([w.Label("Seven."), w.Label("Look again.")], titles=["Result", "Clue"], '
    "selected_index=1)",
    "a hidden widget": 'w.VBox([w.HTML("<b>On</b>"), w.Label("Off", layout={"display": "none"})])',
    "an output widget": 'out = w.Output()\nwith out:\n    print("caught")\nout',
}
IMPORTS = (
    "import ipywidgets as w\nimport pandas as pd\nfrom IPython.display import HTML, Latex, Markdown"
)


def cells():
    pasted = new_markdown_cell("Ours: ![tray](attachment:image.png)", attachments=_PASTED)
    return {
        "imports": new_code_cell(IMPORTS),
        "pasted": pasted,
        **{name: new_markdown_cell(text) for name, text in _TEXTS.items()},
        **{name: new_code_cell(code) for name, code in _CODE.items()},
        "the end": new_markdown_cell("The last cell."),
    }
