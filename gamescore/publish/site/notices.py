"""What a page's scripts say. They find it, translated, on the page's notice."""

import json

from gamescore.drawing.markup import Markup, h
from gamescore.text.messages import _, translated

_WORDS = {
    "refused": _("This browser will not keep your work. Save it before you close the page."),
    "returning": _("Bringing back your work…"),
    "starting": _("Starting the games… Your click is kept."),
    "stopped": _("The games have stopped. Reload the page to carry on."),
    "crashed": _(
        "Last time this browser stopped while starting the games, so they are shown as pictures. "
        "You can still read everything."
    ),
    "tryAgain": _("Try the games again"),
    "blocked": _(
        "This website's security settings block the games, so they are shown as pictures. "
        "You can still read everything. To play, ask your teacher for the lesson as a file."
    ),
    # Translators: “assets” is a folder's name, and stays as it is
    "missing": _(
        "This page cannot find the games, so they are shown as pictures. "
        "You can still read everything. To play, keep it in its folder, beside “assets”."
    ),
    "tooOld": _(
        "This browser cannot start the games, so they are shown as pictures. You can still read "
        "everything. They need Safari 16.4, Chrome 112, Firefox 113 or newer."
    ),
    # Translators: a step is one screenful of a lesson on the projector
    "step": _("Step {step} of {steps}", step="{step}", steps="{steps}"),
    "namedStep": _(
        "Step {step} of {steps}: {title}", step="{step}", steps="{steps}", title="{title}"
    ),
}


def notice() -> Markup:
    words = {name: translated(text) for name, text in _WORDS.items()}
    return h.p(class_="notice", role="status", data_words=json.dumps(words, ensure_ascii=False))
