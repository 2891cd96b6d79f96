"""Assault's own menu."""

import math
from functools import partial

import pygame

from ai.adaptive.rank import RANKS
from game.assault.modes.campaign import campaign_progress, campaigns, lasting_rank
from game.assault.rules.ruleset import load_ruleset
from game.assault.view.board import icons, unit_sprites
from game.assault.view.board.unit_animation import BREATH_FRAMES, draw_figure
from game.assault.view.board.unit_sprites import UnitPose
from game.assault.view.run.start_page import RunPage
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, MUTED, PAPER, TEAL, WELL
from game.engine.scene import Back, Loading, Scene
from game.engine.widgets import overlay
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE
from game.saves.rank_lock import locked_rank, turn_lock

from . import cards
from .campaign import CampaignPage
from .level_lists import OwnPage, PaperPage, new_level
from .sky_page import SkyPage

LINE_UP_TILE = 92  # px


class AssaultMenu(SkyPage):
    def __init__(self, context: Context, back: Back, index: int = 0) -> None:
        def again() -> Scene:
            return AssaultMenu(context, back, self.menu.index)

        settings = context.settings
        self._progress, self._rank = campaign_progress(context.profile), lasting_rank(context.profile)
        self._campaigns = campaigns(context.content)
        items = [
            Item(
                campaign.title, partial(Loading, CampaignPage, context, campaign, again), campaign.description
            )
            for campaign in self._campaigns
        ]
        items += [
            Item(
                "The run",
                lambda: RunPage(context, again),
                "New stages every time, upgrades, three bosses and one life.",
            ),
            Item(
                "The paper's boards",
                lambda: Loading(PaperPage, context, again),
                "Where the Nash squad first took cover.",
            ),
            Item(
                "Your levels", lambda: Loading(OwnPage, context, again), "Play and change what you have made."
            ),
            Item(
                "Editor", lambda: new_level(context, again), "Paint a new board and watch the squad solve it."
            ),
            Item(
                "Pace",
                hint="At tactical pace, time moves only when you do.",
                value=lambda: "Tactical" if settings.tactical_pace else "Real time",
                change=self._change_pace,
            ),
            Item(
                "Teamwork",
                hint="The squad meets you at your level, or stays at one rank: 1 is the best, 13 the worst.",
                value=lambda: f"Rank {rank}" if (rank := locked_rank(context.saves, "assault")) else "Adapts",
                change=lambda by: turn_lock(context.saves, "assault", by),
            ),
        ]
        super().__init__(context, "Assault", items, back, "You against a squad that plans together")
        self.menu.index = index

    def _change_pace(self, _: int) -> None:
        self.context.settings.tactical_pace = not self.context.settings.tactical_pace
        self.context.saves.save_settings()

    def draw_side(self, canvas: pygame.Surface) -> None:
        shapes.panel(canvas, SIDE.move_to(height=390))
        line_up = pygame.Rect(SIDE.left + 14, SIDE.top + 14, SIDE.width - 28, 236)
        shapes.box(canvas, line_up, WELL, 8)
        kinds = [name for name, kind in load_ruleset(self.context.content).classes.items() if kind.sign]
        self._draw_figure(canvas, "player", 0, (line_up.left + 66, line_up.bottom - 44))
        for number, kind in enumerate(kinds, 1):
            x = line_up.left + 150 + (line_up.width - 160) * (number - 0.5) / len(kinds)
            self._draw_figure(canvas, kind, number, (x, line_up.bottom - 44))
        x, y, width = line_up.left + 10, line_up.bottom + 18, line_up.width // 2 - 34
        campaign = self._campaigns[self.menu.index if self.menu.index < len(self._campaigns) else 0]
        won, medals = len(self._progress.won(campaign)), self._progress.medals(campaign)
        below = overlay.section(
            canvas,
            x,
            y,
            width,
            text.fit(campaign.title, width // 2, 17),
            f"{won} of {len(campaign.missions)}",
        )
        overlay.meter(canvas, (x, below + 2, width, 10), won / len(campaign.missions), TEAL)
        medal = text.place(
            canvas, cards.medal(self.art, cards.TIME, medals > 0, 40), (x, below + 28), "topleft"
        )
        words = f"{medals} of {2 * len(campaign.missions)} medals"
        text.write(canvas, words, (medal.right + 8, medal.centery - 4), 22, PAPER, anchor="midleft")
        x, rank = line_up.centerx + 24, locked_rank(self.context.saves, "assault") or self._rank
        below = overlay.section(canvas, x, y, width, "Their teamwork", f"rank {rank:.0f} of {RANKS}")
        overlay.rank_pips(canvas, x, below, width, rank)

    def _draw_figure(self, canvas: pygame.Surface, kind: str, number: int, feet: tuple[float, float]) -> None:
        name, color = (unit_sprites.figure_for(self.art, kind), EMBER) if number else (kind, TEAL)
        shapes.shine(canvas, (feet[0], feet[1] - 50), 80, color, 0.3)
        text.place(canvas, icons.ground_shadow(self.art, LINE_UP_TILE * 3 // 4, None), feet)
        pose = UnitPose.BREATHE if (self.age + 11 * number) // BREATH_FRAMES % 2 else UnitPose.STAND
        draw_figure(self.art, canvas, name, pose, math.radians(112 if number else 22), feet, LINE_UP_TILE)
        words = kind.upper() if number else "YOU"
        text.write(
            canvas, words, (feet[0], feet[1] + 28), 17, MUTED if number else TEAL, "SemiBold", "center"
        )
