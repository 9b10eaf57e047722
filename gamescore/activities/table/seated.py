"""One seat's screen at a table that is shared across devices. It never changes hands."""

from collections.abc import Mapping
from typing import Any, ClassVar

from gamescore.activities.activity import button
from gamescore.activities.table.room import Room
from gamescore.activities.table.screen import Screen
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, h
from gamescore.text.messages import _


class Seated(Screen):
    """With no seat it is the teacher's, who sees what an onlooker does."""

    room_kind: ClassVar[type[Room]] = Room
    actions: ClassVar[set[str]] = {"move", "pick", "describe", "language"}  # no Undo, no Hint
    for_a_whole_class: ClassVar[bool] = False

    def __init__(self, room: Room, seat: int | None, language: str | None = None) -> None:
        Screen.__init__(self, room, seat, language)

    def handle(self, message: Mapping[str, Any]) -> None:
        if str(message.get("do")) in self.actions:
            super().handle(message)

    def play(self, move: object) -> None:
        if self.seat is not None:
            self.room.take(self.seat, move)

    def buttons(self, scene: Scene[Any], *more: object) -> Markup:
        return h.div(button(_("Describe the position"), "describe", class_="gs-on-focus"))

    def menus(self, *more: object) -> Markup:
        return Screen.menus(self)
