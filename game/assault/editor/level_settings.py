"""The page for a level's settings: its name, objective, size, waves and hints."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.assault.rules.level import MAX_SIDE, MAX_WAVES, Level, Objective, Setting, parse_wave, wave_text
from game.assault.rules.level.parse_settings import MAX_HINTS, MAX_NUMBER, MAX_TEXT
from game.assault.rules.ruleset import GadgetKind
from game.assault.view.menus.cards import OBJECTIVES
from game.assault.view.menus.sky_page import SkyPage
from game.engine.context import Context
from game.engine.graphics.easing import clamp
from game.engine.scene import Back
from game.engine.widgets.dialog import TextEntry
from game.engine.widgets.menu import Item

from .draft import Draft, resized

SMALLEST_SIDE = 4
SECONDS_STEP = 5


class LevelSettingsPage(SkyPage):
    def __init__(self, context: Context, draft: Draft, back: Back) -> None:
        self._draft = draft
        # Sizes are cut from the board as it was, so that shrinking and growing again loses nothing.
        self._before_resize = draft.level
        super().__init__(context, "Level details", self._items(), back, "Editor", 500, 26, 11)

    @property
    def selected(self) -> Level:
        return self._draft.level

    def _items(self) -> list[Item]:
        level = self._draft.level
        waves = [wave_text(wave) for wave in level.waves]
        return [
            self._text_item("Name", "name", "What the menu and the HUD call it."),
            self._text_item("Brief", "brief", "A line or two, shown before the mission."),
            self._choice_item("objective", list(Objective), OBJECTIVES[level.objective]),
            self._choice_item("setting", list(Setting), "Changes only the look."),
            self._size_item("Width", 0),
            self._size_item("Height", 1),
            *self._list_items(
                "wave",
                waves,
                partial(parse_wave, ruleset=level.ruleset),
                MAX_WAVES,
                "Such as: 2 rushers, gunner. Waves need a gate.",
            ),
            self._choice_item("gadget", list(GadgetKind), "What the player carries."),
            Item(
                "Friendly fire",
                hint="An enemy's attack also hurts its squadmates.",
                value=lambda: "On" if level.friendly_fire else "Off",
                change=lambda _: self._set(friendly_fire=not level.friendly_fire),
            ),
            self._number_item("wave_seconds", SECONDS_STEP, 1, "The longest wait for the next wave."),
            self._number_item(
                "hold_seconds", SECONDS_STEP, 1, "How long the upload takes, if the objective is hold."
            ),
            self._number_item("par_seconds", SECONDS_STEP, 1, "Finish within this for the time medal."),
            self._number_item("par_damage", 1, 0, "Take no more than this for the damage medal."),
            *self._list_items(
                "hint", level.hints, str, MAX_HINTS, "Shown during play. {fire} stands for its key."
            ),
        ]

    def _set(self, **fields: Any) -> None:
        self._draft.change(replace(self._draft.level, **fields))
        self.menu.items = self._items()

    def _ask(self, title: str, start: str, accept: Callable[[str], None]) -> None:
        self.dialog = TextEntry(
            self.context, title, start, lambda words: accept(" ".join(words.split())), MAX_TEXT
        )

    def _text_item(self, label: str, field: str, hint: str) -> Item:
        current = getattr(self._draft.level, field)
        return Item(
            label,
            lambda: self._ask(label, current, lambda new: self._set(**{field: new})),
            hint,
            lambda: current,
        )

    def _choice_item(self, field: str, choices: Sequence[str], hint: str) -> Item:
        current = getattr(self._draft.level, field)

        def change(by: int) -> None:
            self._set(**{field: choices[(choices.index(current) + by) % len(choices)]})

        return Item(field, hint=hint, value=current.capitalize, change=change)

    def _number_item(self, field: str, step: int, least: int, hint: str) -> Item:
        current = getattr(self._draft.level, field)

        def change(by: int) -> None:
            self._set(**{field: int(clamp((current // step + by) * step, least, MAX_NUMBER))})

        return Item(field.replace("_", " "), hint=hint, value=lambda: str(current), change=change)

    def _size_item(self, label: str, axis: int) -> Item:
        size = [self._draft.level.width, self._draft.level.height]

        def change(by: int) -> None:
            size[axis] = int(clamp(size[axis] + by, min(size[axis], SMALLEST_SIDE), MAX_SIDE))
            self._set(rows=resized(self._before_resize, *size).rows)

        hint = f"Up to {MAX_SIDE} tiles. A board too large for the screen scrolls."
        return Item(label, hint=hint, value=lambda: str(size[axis]), change=change)

    def _list_items(
        self, noun: str, lines: Sequence[str], read: Callable[[str], object], most: int, hint: str
    ) -> list[Item]:
        """An item for each line, and one to add another. An emptied line is taken out."""
        field = noun + "s"

        def item(number: int, label: str, current: str, hint: str) -> Item:
            def accept(new: str) -> None:
                old = getattr(self._draft.level, field)
                self._set(**{field: (*old[:number], *([read(new)] if new else []), *old[number + 1 :])})

            return Item(
                label,
                lambda: self._ask(f"{noun.capitalize()} {number + 1}", current, accept),
                hint,
                lambda: current,
            )

        items = [
            item(n, f"{noun} {n + 1}", line, f"{hint} Empty it to take it out.")
            for n, line in enumerate(lines)
        ]
        return items + [item(len(lines), f"Add a {noun}", "", hint)] * (len(lines) < most)
