"""After a match: who won, how the opponent's rank moved, the coach's tips, and what next."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, PAPER, WELL, WIDTH, Color
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Loading, Scene
from game.engine.widgets.menu import Item, Menu
from game.engine.widgets.prompts import prompt_row
from game.fight.modes.session import MatchSession
from game.fight.view.arena import MenuFighter, StageView
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.result_cards import COUNT_FROM, COUNT_TICKS, Card, counted
from game.fight.view.widgets.sides import COLORS, costumes

from .coach import CoachPage
from .replay_viewer import rerun
from .result_panels import CARD, CHART, COACH, MENU, coached_side, coaching, panels, plot_area

TITLE_AT = (205, 88)
NAME_PX = 240
FEET = (195, 640)
INPUT_DELAY_TICKS = 20  # a pad's last kick is not a choice
SLIDE_TICKS = 16


class MatchResults(Scene):
    def __init__(
        self,
        context: Context,
        session: MatchSession,
        items: Sequence[Item],
        back: Back | None,
        card: Card | None = None,
    ) -> None:
        """`items` come before "Watch replay". `back` is for the Back control, where that loses nothing."""
        self._context, self._session, self._back, self._card = context, session, back, card
        self._art = context.art("fight")
        match = session.match
        self._coached = card is not None  # only the first side ever has a belt or a score
        self._side = 0 if self._coached else match.winner or 0
        self._stage = StageView(self._art, match.setup.stage, _shade())
        self._figure = MenuFighter(self._art, *costumes(match.setup)[self._side], scale=1.15)
        self._figure.play("idle" if match.winner is None else "win" if match.winner == self._side else "lose")
        replay = Item("Watch replay", lambda: rerun(context, session.replay, lambda: self))
        rows = [*items[:-1], replay, items[-1]]
        self.menu = Menu(context, rows, (MENU.x + 28, MENU.centery - len(rows) * 21), MENU.width - 48, 27)
        self._panels = panels(session, self._coached)
        self._age = 0

    def step(self, inputs: Input) -> Scene:
        audio, winner = self._context.audio, self._session.match.winner
        self._age += 1
        audio.music("menu")
        if self._age == 1:
            audio.play("draw" if winner is None else "win" if winner == self._side else "lose")
            self._stage.rouse(float(winner == self._side))
        if self._card and 0 < self._age - COUNT_FROM < COUNT_TICKS / 2 and self._age % 4 == 0:
            audio.play("tally", strength=0.5)
        if self._card and self._card.sound and self._age == COUNT_FROM + COUNT_TICKS // 2:
            audio.play(self._card.sound)
        self._stage.step()
        self._figure.step()
        if self._age < INPUT_DELAY_TICKS:
            return self
        if Control.OPTION in inputs.pressed or (inputs.mouse.clicked and COACH.collidepoint(inputs.mouse.at)):
            audio.play("confirm")
            side = coached_side(self._session, self._coached)
            tips = coaching(self._session, side)
            return Loading(CoachPage, self._context, self._session.replay, side, tips, lambda: self)
        if Control.BACK in inputs.pressed:
            audio.play("back")
            if self._back:
                return self._back()
            self.menu.index = len(self.menu.items) - 1
        return self.menu.step(inputs) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.draw(canvas)
        self._figure.draw(canvas, FEET)
        self._draw_title(canvas)
        for number, (image, rect) in enumerate(self._panels):
            away = 1 - ease_out((self._age + 2 - number * 2) / SLIDE_TICKS)
            canvas.blit(image, rect.move(round(away * (WIDTH - CHART.x)), 0))
        if self._age >= INPUT_DELAY_TICKS:
            plot = plot_area(self._panels[0][1])
            canvas.fill(WELL, plot.move(round(plot.width * counted(self._age)), 0).clip(plot))
            self.menu.draw(canvas)
            prompt_row(
                canvas,
                self._context,
                [(Control.OPTION, "Show me")],
                (COACH.right - 16, COACH.y + 24),
                "midright",
            )
            if self._card:
                self._card.draw(self._art, canvas, CARD, self._age)
        prompt_row(canvas, self._context, [(Control.CONFIRM, "Choose")], (24, HEIGHT - 30))

    def _draw_title(self, canvas: pygame.Surface) -> None:
        match = self._session.match
        words, color = self._verdict()
        entered = ease_out(self._age / 10)
        stamp(
            canvas,
            lettering(self._art, words, 84 if len(words) < 10 else 68, color),
            TITLE_AT,
            2.2 - 1.2 * entered,
            entered,
        )
        if match.setup.rounds_to_win > 1:
            score = f"{match.wins[self._side]} – {match.wins[1 - self._side]}"
            text.place(
                canvas,
                lettering(self._art, score, 48),
                (TITLE_AT[0], TITLE_AT[1] + 70),
                alpha=counted(self._age + 10),
            )

    def _verdict(self) -> tuple[str, Color]:
        match = self._session.match
        if match.winner is None:
            return "DRAW", PAPER
        if self._coached:
            return ("YOU LOSE", EMBER) if match.winner else ("YOU WIN", GOLD)
        name = text.fit(match.setup.kits[match.winner].name.upper(), NAME_PX, 68, "BlackItalic")
        return f"{name} WINS", COLORS[match.winner]


def _shade() -> pygame.Surface:
    return shapes.gradient(
        (WIDTH, HEIGHT), ((0, (215, 205, 220)), (0.3, (150, 135, 170)), (1, (70, 60, 100))), True
    )
