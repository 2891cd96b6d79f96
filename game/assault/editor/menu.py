"""The editor's menus: its commands, and the choice between versions of a level."""

from collections.abc import Sequence

from game.assault.rules.level import Level
from game.assault.view.menus.sky_page import SkyPage
from game.engine.context import Context
from game.engine.scene import Back
from game.engine.widgets.menu import Item

from .toolbar import Command


class EditorMenu(SkyPage):
    """The side panel's commands, for keys and pads."""

    def __init__(
        self, context: Context, level: Level, file_name: str, commands: Sequence[Command], back: Back
    ) -> None:
        items = [Item("Resume", back), *(_item(command, back) for command in commands)]
        self.levels = [level] * len(items)
        super().__init__(context, "Editor", items, back, file_name, size=30, rows=len(items))


class VersionChooser(SkyPage):
    def __init__(
        self, context: Context, reason: str, choices: Sequence[tuple[Item, Level | None]], back: Back
    ) -> None:
        self.levels = [level for _, level in choices]
        super().__init__(context, "Which version?", [item for item, _ in choices], back, reason, 500, 30)


def _item(command: Command, back: Back) -> Item:
    state = "" if command.lit is None else "On" if command.lit else "Off"
    return Item(
        command.label, lambda: command.run() or back(), command.hint, lambda: state, enabled=command.enabled
    )
