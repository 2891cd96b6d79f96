"""The screens between stages, on which the player picks one of a row of cards."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from itertools import chain

import pygame

from game.assault.modes.run import state
from game.assault.modes.run.gear import synergies, upgrades
from game.assault.modes.run.plan import load_plan
from game.assault.modes.run.state import Run
from game.assault.modes.score import MissionResult
from game.assault.rules.level import Level
from game.assault.view.board import unit_sprites
from game.assault.view.board.level_preview import THREE_QUARTERS, preview
from game.assault.view.board.unit_animation import draw_figure
from game.assault.view.menus import cards
from game.assault.view.menus.sky_page import draw_sky
from game.assault.view.play.hud import draw_health
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out, lerp
from game.engine.graphics.theme import GOLD, MUTED, PAPER, TEAL, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.page import MARGIN, draw_heading
from game.engine.widgets.prompts import Row, prompt_row

from . import pieces

INPUT_DELAY_FRAMES = 15  # so that a button still being mashed chooses nothing
ROW = pygame.Rect(MARGIN, 164, WIDTH - 2 * MARGIN, 412)
SYNERGY_TOP = 352  # px, on a card
GAP, LIFT, PADDING = 24, 10, 20  # px
GEAR_TOP = 588
PREVIEW_HEIGHT = 284


class CardChoice(Scene):
    """`choose` is given the run as the chosen card leaves it."""

    title = ""

    def __init__(
        self,
        context: Context,
        run: Run,
        cleared: MissionResult | None,
        choose: Callable[[Run], Scene],
        back: Back,
    ) -> None:
        self._context, self._art, self._run = context, context.art("assault"), run
        self._cleared, self._choose, self._back = cleared, choose, back
        self._gear, self._health = pieces.gear_of(context.content, run), state.health_of(context.content, run)
        self._outcomes = self.outcomes()
        width = (ROW.width + GAP) // max(2, len(self._outcomes))
        left = ROW.centerx - (width * len(self._outcomes) - GAP) // 2
        self._rects = [
            ROW.move_to(left=left + n * width, width=width - GAP) for n in range(len(self._outcomes))
        ]
        self._cards = [shapes.blank_panel(rect.size) for rect in self._rects]
        for number, card in enumerate(self._cards):
            self.paint(number, card)
        self._lifts = [0.0] * len(self._cards)
        self.index = self._age = 0

    @abstractmethod
    def outcomes(self) -> list[Run]: ...

    @abstractmethod
    def paint(self, number: int, card: pygame.Surface) -> None: ...

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        audio, mouse, before = self._context.audio, inputs.mouse, self.index
        pointed = next((n for n, rect in enumerate(self._rects) if rect.collidepoint(mouse.at)), None)
        self.index = (self.index + inputs.menu_step[0]) % len(self._cards)
        if pointed is not None and (mouse.moved or mouse.clicked):
            self.index = pointed
        if self.index != before:
            audio.play("move")
        self._lifts = [lerp(lift, number == self.index, 0.3) for number, lift in enumerate(self._lifts)]
        if self._age < INPUT_DELAY_FRAMES:
            return self
        if inputs.cancelled:
            audio.play("back")
            return self._back()
        if Control.CONFIRM in inputs.pressed or (mouse.clicked and pointed is not None):
            chosen = self._outcomes[self.index]
            audio.play("upgrade" if chosen.upgrades != self._run.upgrades else "confirm")
            return self._choose(chosen)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        art, run = self._art, self._run
        draw_sky(art, canvas, load_plan(art.content).act(run.stage).setting, self._age)
        draw_heading(canvas, self.title, f"Stage {run.stage - 1} cleared  ·  {run.score:,} points")
        pieces.draw_track(art, canvas, run, pygame.Rect(ROW.right - 480, 100, 466, 30))
        draw_health(canvas, ROW.right, 14, *self._health)
        if result := self._cleared:
            text.write(canvas, "MEDALS", (ROW.right - 490, 44), 17, MUTED, "SemiBold", "midleft")
            for place, (kind, has) in enumerate(
                ((cards.TIME, result.time_medal), (cards.DAMAGE, result.damage_medal))
            ):
                text.place(canvas, cards.medal(art, kind, has, 44), (ROW.right - 410 + 48 * place, 48))
        for number, (card, rect) in enumerate(zip(self._cards, self._rects, strict=True)):
            risen = rect.move(
                0, 60 * (1 - ease_out((self._age - 3 * number) / 14)) - LIFT * self._lifts[number]
            )
            canvas.blit(card, risen)
            if number == self.index:
                pygame.draw.rect(canvas, GOLD, risen.inflate(4, 4), 4, shapes.PANEL_RADIUS + 2)
        self._draw_gear(canvas)
        rows: list[Row] = [
            ((Control.LEFT, Control.RIGHT), "Look"),
            (Control.CONFIRM, "Take"),
            (Control.BACK, "Save and leave"),
        ]
        prompt_row(canvas, self._context, rows)

    def _draw_gear(self, canvas: pygame.Surface) -> None:
        pitch = min(pieces.TILE + 6, ROW.width // len(self._gear))
        for number, gear in enumerate(self._gear):
            tile = pygame.Rect(ROW.left + number * pitch, GEAR_TOP, pieces.TILE, pieces.TILE)
            pieces.draw_tile(self._art, canvas, gear.icon, tile)
        named = "  ·  ".join(gear.title for gear in self._gear)
        text.write(canvas, text.fit(named, ROW.width, 18), (ROW.left, GEAR_TOP + pieces.TILE + 2), 18, MUTED)


class UpgradeChoice(CardChoice):
    title = "Take an upgrade"

    def outcomes(self) -> list[Run]:
        names = state.upgrades_on_offer(self._art.content, self._run)
        return [state.with_upgrade(self._run, name) for name in names]

    def paint(self, number: int, card: pygame.Surface) -> None:
        known, name, x = upgrades(self._art.content), self._outcomes[number].upgrades[-1], card.width // 2
        upgrade, room = known[name], card.width - 2 * PADDING
        shapes.shine(card, (x, 112), 110, TEAL, 0.5)
        text.place(card, unit_sprites.gear_icon(self._art, upgrade.icon, (190, 130)), (x, 112))
        title = text.fit(upgrade.title.upper(), room, 40, "BoldItalic")
        text.write(card, title, (x, 200), 40, GOLD, "BoldItalic", "midtop")
        text.paragraph(card, upgrade.text, (x, 256), room, 24, PAPER, anchor="midtop")
        for pair, synergy in synergies(self._art.content, self._outcomes[number].upgrades).items():
            if name in pair:
                partner = known[pair[pair[0] == name]].title
                words = text.fit(f"WITH YOUR {partner.upper()}", room, 18, "SemiBold")
                text.write(card, words, (x, SYNERGY_TOP), 18, GOLD, "SemiBold", "midtop")
                text.write(
                    card, text.fit(synergy.text, room, 20), (x, SYNERGY_TOP + 20), 20, TEAL, anchor="midtop"
                )
                break


class RouteChoice(CardChoice):
    title = "Choose your way"

    def outcomes(self) -> list[Run]:
        self._routes = state.routes(self._art.content, self._run)
        return [state.with_route(self._run, number) for number in range(len(self._routes))]

    def paint(self, number: int, card: pygame.Surface) -> None:
        (offer, level), art = self._routes[number], self._art
        card.blit(preview(art, level, (card.width - 16, PREVIEW_HEIGHT)), (8, 8))
        y, right = PREVIEW_HEIGHT + 14, card.width - PADDING
        title = text.write(card, level.name.upper(), (PADDING, y), 32, GOLD, "BoldItalic")
        goal = "A boss. Its escort keeps coming." if level.boss else cards.OBJECTIVES[level.objective]
        goal = text.fit(goal, right - title.right - 12, 20)
        text.write(card, goal, (right, title.centery + 2), 20, PAPER, anchor="midright")
        self._paint_squad(card, level, card.height - 16)
        tile = pygame.Rect(right - 56, y + 46, 56, 56)
        pieces.draw_tile(art, card, offer.reward.icon, tile)
        text.write(card, offer.reward.title.upper(), (tile.left - 10, tile.top), 24, TEAL, "Bold", "topright")
        text.write(card, offer.reward.text, (tile.left - 10, tile.top + 29), 19, PAPER, anchor="topright")

    def _paint_squad(self, card: pygame.Surface, level: Level, bottom: int) -> None:
        """Of a boss's endless escort, only those that come with it."""
        waves = level.waves[:1] if level.boss else level.waves
        squad = Counter(chain((spawn.kind for spawn in level.enemies), *waves))
        shown = [(kind, count) for kind, count in squad.items() if not level.ruleset.classes[kind].harmless]
        pitch = min(78, 350 // len(shown))
        for place, (kind, count) in enumerate(shown):
            x, figure = PADDING + 16 + place * pitch, unit_sprites.figure_for(self._art, kind)
            size = round(36 / unit_sprites.figure(self._art, figure).scale)
            draw_figure(
                self._art, card, figure, unit_sprites.UnitPose.STAND, THREE_QUARTERS, (x, bottom - 4), size
            )
            text.write(card, f"×{count}", (x + 24, bottom + 10), 22, PAPER, "Bold", "bottomleft", shadow=True)
