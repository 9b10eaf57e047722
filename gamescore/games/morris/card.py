"""The rule card of Nine Men's Morris."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name=_("Nine Men's Morris"),
    country=_("England"),
    aim=_("Make lines of three, and capture until the other player has only two counters."),
    source=(
        _("Each player has nine counters. Take turns to place one on a free point."),
        _("When all are placed, take turns to slide one along a line to the next free point."),
        _("Three of your counters on one line make a mill. Capture one of the other colour."),
        _("Once sliding has begun, a counter in a mill is safe."),
        _("You may open a mill and close it again."),
        _("A player with only two counters loses."),
    ),
    ours=(
        _("Mills are safe while placing too. If every counter is in a mill, any may be captured."),
        _("Two mills at once capture only one counter."),
        _("A player who cannot move loses."),
        _("After 100 slides in a row with no capture, it is a draw."),
        _("Flying is an extra rule: with three counters left, move to any free point."),
    ),
)
