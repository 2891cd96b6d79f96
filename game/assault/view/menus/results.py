"""The screen after a mission."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.assault.session import MissionSession
from game.assault.view.play.mission_view import MissionView
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out, overshoot
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import EMBER, GOLD, MUTED, PAPER, SIZE, TEAL
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.chart import Series, chart, legend
from game.engine.widgets.menu import INSET, Item, Menu
from game.engine.widgets.page import HINT_TOP, MARGIN, MENU_TOP, SIDE, draw_heading
from game.engine.widgets.prompts import prompt_row

from . import cards

INPUT_DELAY_FRAMES = 20  # so that a button still being mashed chooses nothing
COUNT_FRAMES = 40
MEDAL_FRAMES = (46, 66)  # when each is shown
MEDAL_SIZE, POP_FRAMES = 72, 12
PADDING = 28


@dataclass(frozen=True)
class ResultsContent:
    title: str
    kicker: str
    items: Sequence[Item]  # Back chooses the last
    score: int
    news: str = ""
    moves_rank: bool = False


class MissionResults(Scene):
    def __init__(
        self, context: Context, session: MissionSession, view: MissionView, content: ResultsContent
    ) -> None:
        self._art = context.art("assault")
        self._context, self._session, self._content = context, session, content
        self._result = session.result()
        self._medals = self._result.time_medal, self._result.damage_medal
        self._behind = opaque(SIZE)
        view.draw_board(self._behind)
        shapes.dim(self._behind, 0.72)
        self.menu = Menu(context, content.items, (MARGIN, MENU_TOP))
        self._age = 0

    @property
    def resting(self) -> bool:
        return self._age > MEDAL_FRAMES[-1] + POP_FRAMES

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        audio = self._context.audio
        audio.music("menu")
        if self._content.score and self._age < COUNT_FRAMES and self._age % 4 == 0:
            audio.play("tally")
        if any(has and self._age == shown for has, shown in zip(self._medals, MEDAL_FRAMES, strict=True)):
            audio.play("medal")
        if self._age < INPUT_DELAY_FRAMES:
            inputs = Input()
        if Control.BACK in inputs.pressed and (leave := self._content.items[-1].choose):
            audio.play("back")
            return leave() or self
        return self.menu.step(inputs) or self

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._behind)
        draw_heading(canvas, self._content.title, self._content.kicker)
        self.menu.draw(canvas)
        text.paragraph(canvas, self.menu.current.hint, (MARGIN + INSET, HINT_TOP), 1100, 22, GOLD)
        shapes.panel(canvas, SIDE)
        card = SIDE.inflate(-2 * PADDING, -PADDING)
        self._draw_score(canvas, card)
        self._draw_medals(canvas, card)
        self._draw_teamwork(canvas, card)
        prompt_row(
            canvas,
            self._context,
            [(Control.CONFIRM, "Choose"), (Control.BACK, self._content.items[-1].label)],
        )

    def _draw_score(self, canvas: pygame.Surface, card: pygame.Rect) -> None:
        result, content = self._result, self._content
        text.write(canvas, "SCORE", card.topleft, 18, MUTED, "SemiBold")
        text.write(canvas, content.news.upper(), card.topright, 20, TEAL, "Bold", "topright")
        counted = round(content.score * ease_out(self._age / COUNT_FRAMES))
        text.write(canvas, f"{counted:,}", (card.left, card.top + 14), 72, GOLD, "ExtraBoldItalic")
        facts = (
            ("TIME", cards.minutes(result.seconds)),
            ("HITS", str(result.damage)),
            ("KILLS", str(result.kills)),
        )
        for number, (name, value) in enumerate(facts):
            x = card.right - (len(facts) - 1 - number) * 84
            text.write(canvas, name, (x, card.top + 34), 17, MUTED, "SemiBold", "topright")
            text.write(canvas, value, (x, card.top + 52), 36, PAPER, "Bold", "topright")

    def _draw_medals(self, canvas: pygame.Surface, card: pygame.Rect) -> None:
        terms = cards.medal_terms(self._session.mission.level)
        for number, (kind, words) in enumerate(terms.items()):
            since = self._age - MEDAL_FRAMES[number]
            has = self._medals[number] and since >= 0
            x, y = card.left + number * card.width // 2 + MEDAL_SIZE // 2, card.top + 160
            if has:
                shapes.shine(canvas, (x, y - 6), MEDAL_SIZE, GOLD, 0.4)
            size = round(MEDAL_SIZE * (2 - overshoot(since / POP_FRAMES))) if has else MEDAL_SIZE
            text.place(canvas, cards.medal(self._art, kind, has, size), (x, y))
            title = f"{kind.capitalize()} medal{'' if self._medals[number] else ' missed'}"
            text.write(canvas, title, (x + 44, y - 32), 24, PAPER if has else MUTED, "Bold")
            text.write(canvas, words, (x + 44, y - 3), 19, MUTED)

    def _draw_teamwork(self, canvas: pygame.Surface, card: pygame.Rect) -> None:
        session, y = self._session, card.top + 216
        text.write(canvas, "THE SQUAD'S TEAMWORK", (card.left, y), 18, MUTED, "SemiBold")
        text.write(
            canvas, f"mean rank {self._result.rank:.1f} of 13", (card.right, y), 18, PAPER, anchor="topright"
        )
        series = [
            Series([-lead for lead in session.lead_history], -1, 1, TEAL, "your lead", "line"),
            Series(session.rank_history, 13, 1, EMBER, "their rank, best at the top", "steps"),
        ]
        chart(canvas, (card.left, y + 26, card.width, 104), series, rule=0.5)
        y = legend(canvas, card.left, y + 134, series)
        if session.switched:
            words = "The planner was switched, so this sets no records."
        elif session.locked:
            words = f"Their rank is locked at {session.rank:.0f}. Better ranks multiply the score."
        elif not self._content.moves_rank:
            words = "Only the game's own missions change their rank."
        else:
            words = f"Their rank is now {session.level_rank:.0f}, unless the next mission sets a harder one."
        text.write(canvas, words, (card.left, y + 2), 20, GOLD)
