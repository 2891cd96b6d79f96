"""Menu items that show one setting, and change and save it at once."""

from game.engine.context import Context
from game.engine.widgets.menu import Item


def _set(context: Context, name: str, value: object) -> None:
    setattr(context.settings, name, value)
    context.saves.save_settings()


def switch(context: Context, label: str, name: str, hint: str) -> Item:
    return Item(
        label,
        hint=hint,
        value=lambda: "On" if getattr(context.settings, name) else "Off",
        change=lambda _: _set(context, name, not getattr(context.settings, name)),
    )


def percentage(context: Context, label: str, name: str, hint: str, stops: range = range(0, 101, 10)) -> Item:
    def now() -> int:
        return int(getattr(context.settings, name))

    def change(turn: int) -> None:
        """Go to the next stop; the file may hold a value between two."""
        _set(context, name, next((stop for stop in stops[::turn] if (stop - now()) * turn > 0), now()))

    return Item(label, hint=hint, value=lambda: f"{now()}%", change=change, meter=lambda: now() / 100)
