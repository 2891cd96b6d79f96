"""A campaign's list of missions."""

from functools import partial

import pygame

from game.assault.modes.campaign import Campaign, MissionRecord, campaign_progress
from game.assault.rules.level import Level, load_level
from game.assault.view import mission_flow
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, INK, MUTED, PAPER
from game.engine.scene import Back, Loading
from game.engine.widgets.menu import ROW_HEIGHT, Item
from game.engine.widgets.page import MARGIN, MENU_TOP, SIDE

from . import cards
from .sky_page import SkyPage

WIDTH, TEXT_SIZE = 470, 23
ROWS = 12  # a longer campaign scrolls


class CampaignPage(SkyPage):
    def __init__(self, context: Context, campaign: Campaign, back: Back) -> None:
        self._campaign, self._progress = campaign, campaign_progress(context.profile)
        progress, missions = self._progress, campaign.missions
        self.levels: list[Level] = [load_level(context.content, name) for name in missions]

        def item(number: int, level: Level) -> Item:
            is_open = progress.is_open(campaign, missions[number])
            again = partial(Loading, CampaignPage, context, campaign, back)
            flow = mission_flow.MissionFlow(context, level, again, campaign, number)
            hint = level.brief if is_open else "Win more of the missions before it to open this one."
            return Item(f"{number + 1}   {level.name}", flow.brief, hint, enabled=is_open)

        won, medals = len(progress.won(campaign)), progress.medals(campaign)
        kicker = f"{won} of {len(missions)} missions  ·  {medals} of {2 * len(missions)} medals"
        items = [item(number, level) for number, level in enumerate(self.levels)]
        super().__init__(context, campaign.title, items, back, kicker, WIDTH, TEXT_SIZE, ROWS)
        self.menu.index = missions.index(progress.next_mission(campaign) or missions[0])

    def draw_side(self, canvas: pygame.Surface) -> None:
        records, missions = self._progress.records, self._campaign.missions
        name, level = missions[self.menu.index], self.levels[self.menu.index]
        for row, number in enumerate(self.menu.shown()):
            y = MENU_TOP + (row + 0.5) * round(TEXT_SIZE * ROW_HEIGHT) + 2
            if record := records.get(missions[number]):
                text.place(
                    canvas, cards.medal(self.art, cards.TIME, record.time_medal, 30), (MARGIN + WIDTH - 70, y)
                )
                text.place(
                    canvas,
                    cards.medal(self.art, cards.DAMAGE, record.damage_medal, 30),
                    (MARGIN + WIDTH - 38, y),
                )
        below = cards.draw_board_card(self.art, canvas, self.shown or level)
        record = records.get(name, MissionRecord())
        cards.draw_medals(self.art, canvas, level, (record.time_medal, record.damage_medal), below.midleft)
        if name in records:
            score = text.write(
                canvas, f"{record.score:,}", below.midright, 30, GOLD, "BoldItalic", "midright"
            )
            text.write(canvas, "BEST", (score.left - 8, below.centery + 3), 17, MUTED, "SemiBold", "midright")
        if not self._progress.is_open(self._campaign, name):
            board = shapes.rounded(cards.PREVIEW, INK, 1, 190)
            text.write(canvas, "LOCKED", canvas.blit(board, SIDE).center, 48, PAPER, "BoldItalic", "center")
