"""Fight's own menus: the player's fighter stands beside them, with the belt and the records."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import MUTED, PAPER
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import ROW_HEIGHT, Item
from game.engine.widgets.overlay import section
from game.engine.widgets.page import MARGIN, Page
from game.fight.modes.belts import standing
from game.fight.modes.records import Bests, Picks, Rating
from game.fight.roster import ALL_ROUNDER, roster
from game.fight.view.arena import MenuFighter, accent
from game.fight.view.widgets.result_cards import PADDING, BeltCard, rating_note

BELT = pygame.Rect(920, 168, 290, 238)
RECORDS = pygame.Rect(BELT.x, BELT.bottom + 10, BELT.width, 152)
TEXT_SIZE, MENU_HEIGHT = 34, 424
GESTURES = ("stand_fast_punch", "stand_strong_kick", "stand_strong_punch", "stand_fast_kick")
SETTLED = 10**4  # an age at which a card has stopped moving


class FighterPage(Page):
    """A page on which the fighter strikes a blow as the selection moves."""

    feet = (900, 620)

    def __init__(
        self,
        context: Context,
        title: str,
        items: Sequence[Item],
        back: Back,
        kicker: str = "",
        words: str = "",
    ) -> None:
        """`words` go under the menu."""
        size = min(TEXT_SIZE, int(MENU_HEIGHT / ROW_HEIGHT / len(items)))  # so that none is out of sight
        super().__init__(context, title, items, back, kicker, 520 if words else 400, size, len(items))
        self._art = context.art("fight")
        picked = Picks.of(context.profile).fighters[0]
        self._figure = MenuFighter(
            self._art, picked if picked in roster(context.content) else ALL_ROUNDER, scale=1.45, facing=-1
        )
        self._words = words

    def step(self, inputs: Input) -> Scene:
        self.context.audio.music("menu")
        index, following = self.menu.index, super().step(inputs)
        if self.menu.index != index:
            self._figure.play(GESTURES[self.menu.index % len(GESTURES)])
        self._figure.step()
        return following

    def draw_side(self, canvas: pygame.Surface) -> None:
        shapes.shine(
            canvas, (self.feet[0], self.feet[1] - 220), 300, accent(self._art, self._figure.fighter), 0.4
        )
        self._figure.draw(canvas, self.feet)
        text.paragraph(canvas, self._words, (MARGIN + 26, self.menu.bottom + 28), 520, 26, PAPER)


class FightMenu(FighterPage):
    feet = (730, 596)

    def __init__(self, context: Context, items: Sequence[Item], back: Back) -> None:
        super().__init__(context, "Fight", items, back, context.profile.name)
        profile = context.profile
        now, bests, history = (
            standing(context.content, Rating.of(profile)),
            Bests.of(profile),
            profile.history("fight"),
        )
        self._belt = BeltCard(now, now, rating_note(now))
        self._records = {
            "Matches won": f"{history.won:,} of {history.played:,}",
            "Arcade score": f"{bests.arcade_score:,}",
            "Arcade champions": bests.champions_among(roster(context.content)),
            "Survival wins": f"{bests.survival_wins:,}",
        }

    def draw_side(self, canvas: pygame.Surface) -> None:
        super().draw_side(canvas)
        shapes.panel(canvas, BELT)
        self._belt.draw(self._art, canvas, BELT, SETTLED)
        shapes.panel(canvas, RECORDS)
        inner = RECORDS.inflate(-2 * PADDING, -28)
        y = section(canvas, inner.x, inner.y, inner.width, "Records")
        for label, value in self._records.items():
            text.write(canvas, label, (inner.x, y), 20, MUTED)
            text.write(canvas, value, (inner.right, y), 20, PAPER, "SemiBold", "topright")
            y += 25
