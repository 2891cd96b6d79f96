"""The campaign's list of missions."""

from functools import cache

import pygame

from game.assault.modes.campaign import CAMPAIGN, MissionRecord, campaign_progress
from game.assault.rules.level import Level, load_level
from game.assault.view import mission_flow
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, INK, MUTED, PAPER
from game.engine.scene import Back
from game.engine.widgets.menu import ROW_HEIGHT, Item
from game.engine.widgets.page import MARGIN, MENU_TOP, SIDE

from . import cards
from .sky_page import SkyPage

WIDTH, TEXT_SIZE = 470, 23


@cache
def shipped(name: str) -> Level:
    return load_level(name)


class CampaignPage(SkyPage):
    def __init__(self, context: Context, back: Back) -> None:
        self._progress = progress = campaign_progress(context.profile)

        def item(number: int, name: str) -> Item:
            level, is_open = shipped(name), progress.is_open(name)
            outing = mission_flow.MissionFlow(context, level, lambda: CampaignPage(context, back), name)
            hint = level.brief if is_open else "Win more of the missions before it to open this one."
            return Item(f"{number}   {level.name}", outing.brief, hint, enabled=is_open)

        won = sum(name in progress.records for name in CAMPAIGN)
        kicker = f"{won} of {len(CAMPAIGN)} missions  ·  {progress.medals} of {2 * len(CAMPAIGN)} medals"
        items = [item(number, name) for number, name in enumerate(CAMPAIGN, 1)]
        super().__init__(context, "Campaign", items, back, kicker, WIDTH, TEXT_SIZE, len(items))
        self.menu.index = CAMPAIGN.index(progress.next_mission or CAMPAIGN[0])

    @property
    def board(self) -> Level:
        return shipped(CAMPAIGN[self.menu.index])

    def draw_side(self, canvas: pygame.Surface) -> None:
        records, name = self._progress.records, CAMPAIGN[self.menu.index]
        for number, record in enumerate(map(records.get, CAMPAIGN)):
            y = MENU_TOP + (number + 0.5) * round(TEXT_SIZE * ROW_HEIGHT) + 2
            if record:
                text.place(canvas, cards.medal(cards.TIME, record.time_medal, 30), (MARGIN + WIDTH - 70, y))
                text.place(
                    canvas, cards.medal(cards.DAMAGE, record.damage_medal, 30), (MARGIN + WIDTH - 38, y)
                )
        below = cards.draw_board_card(canvas, self.shown or self.board)
        record = records.get(name, MissionRecord())
        cards.draw_medals(canvas, shipped(name), (record.time_medal, record.damage_medal), below.midleft)
        if name in records:
            score = text.write(
                canvas, f"{record.score:,}", below.midright, 30, GOLD, "BoldItalic", "midright"
            )
            text.write(canvas, "BEST", (score.left - 8, below.centery + 3), 17, MUTED, "SemiBold", "midright")
        if not self._progress.is_open(name):
            board = shapes.rounded(cards.PREVIEW, INK, 1, 190)
            text.write(canvas, "LOCKED", canvas.blit(board, SIDE).center, 48, PAPER, "BoldItalic", "center")
