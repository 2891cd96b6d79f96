"""The list of ghosts, and the card that describes one."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, MUTED, PAPER, SLOT, TEAL, VIOLET
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.overlay import meter, rank_pips, section
from game.engine.widgets.page import MENU_TOP, Page
from game.fight.cpu.ghost_file import Ghost
from game.fight.ghosts import worker
from game.fight.ghosts.description import habit_words
from game.fight.ghosts.folder import StoredGhost, ghost_files, stored_ghosts
from game.fight.ghosts.learning import kit_of
from game.fight.roster import roster
from game.fight.view.widgets.sides import face_card

CARD = pygame.Rect(640, MENU_TOP - 40, 570, 468)
FACE_SIZE = (150, 144)
MENU_WIDTH = 520
LOOK_TICKS = 30  # between looks for a ghost that has arrived or changed
EXPLANATION = (
    "A ghost plays as one person does. Each fighter that you play has one, which learns from your buttons"
    " after every match.\n\nFight it to see your own habits from the other side, or send it to a friend."
    "\n\nTo meet a friend’s, drop their .ghost file on this window, or put it in your saves folder."
)


def _face(context: Context, fighter: str) -> pygame.Surface:
    return face_card(context.art("fight"), fighter, 0, FACE_SIZE, VIOLET)


def draw_ghost_card(canvas: pygame.Surface, context: Context, ghost: Ghost) -> None:
    shapes.panel(canvas, CARD)
    inner, kit = CARD.inflate(-56, -44), kit_of(context.content, ghost)
    x = text.place(canvas, _face(context, kit.key), inner.topleft, "topleft").right + 16
    room = inner.right - x
    text.write(canvas, text.fit(ghost.title, room, 36, "Bold"), (x, inner.y - 4), 36, PAPER, "Bold")
    rounds = f"{ghost.rounds:,} round{'' if ghost.rounds == 1 else 's'}"
    text.write(canvas, text.fit(f"{kit.name}, learned from {rounds}", room, 22), (x, inner.y + 42), 22, MUTED)
    rating = f"plays as well as rank {ghost.rating:.1f}" if ghost.rating else "not rated"
    rank_pips(canvas, x, section(canvas, x, inner.y + 84, room, "Rating", rating), room, ghost.rating or 0)
    y = section(canvas, inner.x, inner.y + 164, inner.width, "Its player’s habits", "how often") + 2
    if not ghost.habits:
        text.write(canvas, "None has shown yet.", (inner.x, y), 22, MUTED)
    for habit in ghost.habits:
        when, what = habit_words(habit, kit)
        canvas.fill(SLOT, (inner.x, y, inner.width, 1))
        text.write(canvas, when, (inner.x, y + 4), 21, MUTED)
        text.write(canvas, text.fit(what, 176, 22, "SemiBold"), (inner.x + 156, y + 3), 22, PAPER, "SemiBold")
        share = habit.times / habit.total
        meter(canvas, (inner.x + 340, y + 14, 76, 7), share, EMBER if share >= 0.6 else TEAL)
        text.write(
            canvas, f"{habit.times} of {habit.total}", (inner.right, y + 5), 19, MUTED, anchor="topright"
        )
        y += 34


class GhostList(Page):
    def __init__(self, context: Context, choose: Callable[[StoredGhost, Back], Scene], back: Back) -> None:
        super().__init__(context, "Ghosts", [Item("")], back, "Fight", MENU_WIDTH, 28, 9)
        self._choose, self._age = choose, 0
        self._ghosts: list[StoredGhost] = []
        for fighter in roster(context.content):
            _face(context, fighter)
        self._refresh()

    def _refresh(self) -> Scene:
        """List them anew, with the same one selected."""
        selected = self._ghosts[self.menu.index].path if self._ghosts else None
        self._files, self._ghosts = ghost_files(self.context.saves), stored_ghosts(self.context.saves)
        empty = Item("No ghosts yet", self.back, "Finish a match, and your first will be here.")
        self.menu.items = [self._item(stored) for stored in self._ghosts] or [empty]
        self.menu.index = next((n for n, stored in enumerate(self._ghosts) if stored.path == selected), 0)
        return self

    def _item(self, stored: StoredGhost) -> Item:
        fighter = kit_of(self.context.content, stored.ghost).name
        if stored.own:
            label, hint = (
                "Your ghost",
                "It learns after each match. To add a friend’s, drop it on this window.",
            )
        else:
            label, hint = stored.ghost.name, text.fit(f"From the file {stored.path.name}", 1100, 22)
        return Item(label, partial(self._choose, stored, self._refresh), hint, lambda: fighter)

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        self.context.audio.music("menu")
        if self._age % LOOK_TICKS == 0 and ghost_files(self.context.saves) != self._files:
            self._refresh()
        return super().step(inputs)

    def draw_side(self, canvas: pygame.Surface) -> None:
        if self._ghosts:
            draw_ghost_card(canvas, self.context, self._ghosts[self.menu.index].ghost)
        else:
            panel = CARD.move_to(y=MENU_TOP, height=282)
            shapes.panel(canvas, panel)
            text.paragraph(canvas, EXPLANATION, (panel.x + 28, panel.y + 24), panel.width - 56, 24)
        if worker.is_learning():
            text.write(
                canvas, "Your ghost is learning…", (CARD.right, CARD.y - 8), 22, GOLD, anchor="bottomright"
            )


class GhostPage(Page):
    """What can be done with one ghost."""

    def __init__(self, context: Context, ghost: Ghost, items: Sequence[Item], back: Back) -> None:
        super().__init__(
            context, text.fit(ghost.name.upper(), 550, 68, "BoldItalic"), items, back, "Ghosts", MENU_WIDTH
        )
        self._ghost = ghost

    def step(self, inputs: Input) -> Scene:
        self.context.audio.music("menu")
        return super().step(inputs)

    def draw_side(self, canvas: pygame.Surface) -> None:
        draw_ghost_card(canvas, self.context, self._ghost)
