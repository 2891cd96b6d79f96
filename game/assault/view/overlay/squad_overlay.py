"""The overlay: which enemy it explains, its panel, and what it marks on the board."""

from collections import deque

import pygame

from game.assault.cpu.callouts import load_callouts
from game.assault.cpu.turn_report import TurnReport
from game.assault.rules.grid import squared_distance
from game.assault.rules.state import Mission
from game.assault.view.board import icons, telegraphs
from game.assault.view.board.camera import BoardCamera
from game.assault.view.board.unit_animation import PLAYER, AnimatedUnit, AnimatedUnits
from game.assault.view.play.layout import PANEL
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp, ease_in_out
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import EMBER, GOLD, INK, MUTED, PAPER, WIDTH
from game.engine.input.controls import Control, Input

from . import board_marks, panel, wording

SLIDE_FRAMES = 14
FOLLOW_FRAMES = 150  # on one enemy, before the overlay moves on by itself
POINTING_REACH = 1.2  # tiles


class SquadOverlay:
    def __init__(self, context: Context, locked: bool | None) -> None:
        self._art = context.art("assault")
        self._context, self._locked = context, locked
        self._callouts = load_callouts(context.content)
        self.enemy = 0
        self.inspecting = False
        self._picked = False
        self._frames_on_enemy = 0
        self._slide = float(context.settings.overlay)
        self._report: TurnReport | None = None
        self._solve_times: deque[float] = deque(maxlen=panel.CHARTED_TURNS)
        self._solved = self._greedy = 0
        self._last_counted = -1
        self._panel = opaque(PANEL.size)
        panel.clear(self._panel)
        self._painted: object = None
        self._wanted: object = None

    @property
    def shown(self) -> float:
        return ease_in_out(self._slide)

    def note(self, report: TurnReport | None) -> None:
        if report is None or report is self._report:
            return
        self._report = report
        self._solve_times.append(report.ms)
        if report.decisions and report.turn > self._last_counted:  # a replay may show a turn twice
            self._last_counted = report.turn
            self._greedy += report.method == "greedy"
            self._solved += report.method != "greedy"

    def pick(self, inputs: Input, mission: Mission, camera: BoardCamera) -> None:
        """The directions go through the squad, and the mouse points at one of it."""
        again = inputs.repeated
        turn = bool(again & {Control.RIGHT, Control.DOWN}) - bool(again & {Control.LEFT, Control.UP})
        self.cycle(turn, mission)
        self.point(inputs, mission, camera)

    def cycle(self, by: int, mission: Mission) -> None:
        ids = [enemy.id for enemy in mission.enemies]
        if by and self.enemy in ids:
            self._choose(ids[(ids.index(self.enemy) + by) % len(ids)])

    def point(self, inputs: Input, mission: Mission, camera: BoardCamera) -> None:
        if mission.enemies and (inputs.mouse.moved or inputs.mouse.clicked):
            pointer = pygame.Vector2(camera.place_at(inputs.mouse.at))
            nearest = min(mission.enemies, key=lambda enemy: pointer.distance_to(enemy.tile))
            if pointer.distance_to(nearest.tile) < POINTING_REACH:
                self._choose(nearest.id)

    def _choose(self, id: int) -> None:
        if id != self.enemy:
            self._context.audio.play("move")
        self.enemy, self._picked = id, True

    def step(self, mission: Mission) -> None:
        self._slide = clamp(self._slide + (1 if self._context.settings.overlay else -1) / SLIDE_FRAMES)
        if self._slide:
            self._follow(mission)
            self._repaint(mission)

    def _follow(self, mission: Mission) -> None:
        """Stay with an enemy that the player picked; otherwise drift to whichever matters most."""
        self._frames_on_enemy += not self.inspecting
        alive = mission.enemy(self.enemy) is not None
        if mission.enemies and (not alive or (self._frames_on_enemy > FOLLOW_FRAMES and not self._picked)):
            nearest = min(
                mission.enemies, key=lambda enemy: squared_distance(enemy.tile, mission.player.tile)
            )
            chargers = [id for id in (self._report.routes if self._report else ()) if mission.enemy(id)]
            self.enemy = next(iter(chargers), mission.player.target or nearest.id)
            self._picked, self._frames_on_enemy = False, 0

    def _repaint(self, mission: Mission) -> None:
        report, enemy = self._report, mission.enemy(self.enemy)
        wanted = report and report.turn, self.enemy, self.inspecting, self._context.devices.using_pad()
        # One frame late, so that it never shares a frame with the planner.
        settled, self._wanted = wanted == self._wanted, wanted
        if report and settled and wanted != self._painted:
            self._painted = wanted
            id, kind = (enemy.id, enemy.kind) if enemy else (0, "")
            times = tuple(self._solve_times)
            content = panel.PanelContent(
                report, times, self._solved, self._greedy, self._locked, id, kind, self.inspecting
            )
            panel.paint(self._panel, self._context, content)

    def draw_panel(self, canvas: pygame.Surface) -> None:
        if self._slide:
            canvas.blit(self._panel, PANEL.move(round((1 - self.shown) * (WIDTH - PANEL.left)), 0))

    def draw_tags(
        self, canvas: pygame.Surface, camera: BoardCamera, actors: AnimatedUnits, mission: Mission
    ) -> None:
        """The plan; each enemy's number, with an eye if it is in sight; and the picked one's payoffs."""
        if not self._context.settings.overlay:
            return
        canvas.set_clip(camera.window if camera.scrolls else None)
        if self._report:
            board_marks.draw_ways(canvas, camera, mission, self._report)
            board_marks.draw_plan(canvas, camera, actors, self._report)
        chosen = actors.by_id.get(self.enemy) if self.enemy != PLAYER else None
        if chosen and not self.inspecting:
            text.place(canvas, icons.halo(self._art, camera.tile), chosen.feet(camera))
        tags, eye = [], icons.eye(self._art, 16)
        for actor in actors.in_view(camera):
            if actor.id != PLAYER:
                x, y = actor.feet(camera)
                number = icons.label(
                    self._art, str(actor.id), 16, GOLD if actor is chosen else PAPER if actor.seen else MUTED
                )
                tags.append((number, (x - 10 - number.width, y - 8)))
                tags += [(eye, (x + 11, y - 3))] * actor.seen
        canvas.fblits(tags)
        if chosen and self.inspecting:
            self._draw_payoffs(canvas, camera, chosen)
        canvas.set_clip(None)

    def _draw_payoffs(self, canvas: pygame.Surface, camera: BoardCamera, actor: AnimatedUnit) -> None:
        if not self._report or not (reasons := self._report.reasons(self.enemy, self._callouts)):
            return
        x, y = actor.place
        text.place(
            canvas,
            icons.brackets(self._art, round(camera.tile * 1.2), GOLD, 0.1),
            telegraphs.chest(camera, (x, y)),
        )
        for move, payoff in wording.open_moves(reasons).items():
            dx, dy = move.step
            chosen = move is reasons.move
            at = camera.centre(
                (x + 1.3 * dx, y + (1.2 * dy if dy > 0 else 1.55 * dy if dy else 0 if dx else 0.4))
            )
            cell = text.place(
                canvas,
                shapes.rounded((36, 20), EMBER if chosen else INK, 5, 240, GOLD if chosen else MUTED),
                at,
            )
            text.write(
                canvas, wording.number(payoff), cell.center, 16, INK if chosen else PAPER, "Bold", "center"
            )
