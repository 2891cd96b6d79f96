"""Shows the last three seconds of a lost mission again, and says what ended it."""

from typing import NamedTuple

import pygame

from game.assault.rules.events import AttackLanded, Burned
from game.assault.rules.ruleset import Weapon
from game.assault.rules.state import Attack
from game.assault.simulation import SIMULATION, MissionFrame, MissionTimeline
from game.assault.view.board import icons
from game.assault.view.board.renderer import BoardRenderer
from game.assault.view.board.telegraphs import chest
from game.assault.view.board.unit_animation import PLAYER
from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import EMBER, GOLD, INK, PAPER, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import Row, prompt_row
from game.frame_rate import STEPS_PER_SECOND
from game.timeline import Timeline

from . import hud, layout
from .mission_view import MissionView
from .sounds import play_sounds

RECAP_FRAMES = 3 * STEPS_PER_SECOND
SLOW_FRAMES = 45  # the last, which play at half speed
HOLD_FRAMES = 110  # on the last picture
ATTACKS = {Weapon.BLOW: "blow", Weapon.SHOT: "shot", Weapon.GRENADE: "grenade"}
ADVICE = {
    Weapon.BLOW: "A shot or a shove spoils a blow, and a step dodges it.",
    Weapon.SHOT: "Step off the red line, or put a wall between you.",
    Weapon.GRENADE: "They throw those at a player who stands still.",
}


class Verdict(NamedTuple):
    attack: Attack
    cause: str
    advice: str


def verdict(timeline: MissionTimeline) -> Verdict:
    """What took the last health of a mission that is lost."""
    end = timeline.state.frames_played
    before = timeline.state_at(end - 1)
    events = SIMULATION.step(before.copy(), timeline.recording.inputs[end - 1])
    for event in events:
        if isinstance(event, Burned):
            advice = f"A {ATTACKS[event.attack.weapon]} leaves them for a moment. Go round, or dash across."
            return Verdict(event.attack, "You stepped into flames", advice)
    attack = [event.attack for event in events if isinstance(event, AttackLanded) and event.hit][-1]
    if not (owner := timeline.state_at(attack.marked_at + 1).enemy(attack.owner)):
        cause = f"A {ATTACKS[attack.weapon]} got you" if attack.owner else "A barrel blew up beside you"
        return Verdict(attack, cause, "The red tiles show how far it reaches.")
    article = "An" if owner.kind[0] in "aeiou" else "A"
    cause = f"{article} {owner.kind.replace('_', ' ')}'s {ATTACKS[attack.weapon]} got you"
    advice = ADVICE[attack.weapon]
    if attack.crossfire:
        cause, advice = f"{cause}, in crossfire", "From two sides an attack comes sooner, and covers more."
    if before.player.moved_at >= attack.marked_at and before.player.came_from not in attack.tiles:
        advice = "It was aimed at where you were going."
    if before.player.dash_at <= before.frame:
        advice += " Your dash was ready."
    return Verdict(attack, cause, advice)


class DefeatRecap:
    """It lies over the mission, and does not change it."""

    def __init__(self, context: Context, timeline: MissionTimeline, view: MissionView) -> None:
        self._context, self._camera = context, view.board.camera
        self.verdict = verdict(timeline)
        end = timeline.state.frames_played
        self._start = timeline.state_at(max(0, end - RECAP_FRAMES))
        self._inputs = timeline.recording.inputs[self._start.frame : end]
        self._sky = hud.shaded_sky(context.art("assault"), self._start.level.setting)
        self._rewind()
        self.open = True

    def _rewind(self) -> None:
        context, self._age, self._held = self._context, 0, 0
        self.timeline = Timeline(SIMULATION, self._start.copy())
        self.timeline.listeners.append(self._show_events)
        self._board = BoardRenderer(context.art("assault"), context.settings, self._start, self._camera)
        self._board.follow(PLAYER, layout.WINDOW)

    def _show_events(self, frame: MissionFrame) -> None:
        for event in frame.events:
            self._board.effects.show(event, frame.state)
        if not frame.state.outcome:
            play_sounds(self._context, self._camera, frame)

    def step(self, inputs: Input) -> None:
        # Not sooner, since on a pad this is the button that the player was firing with.
        if self._held and Control.OPTION in inputs.pressed:
            self._rewind()
        self._age += 1
        left = len(self._inputs) - self.timeline.frame
        self._held += not left
        if left > SLOW_FRAMES or self._age % 2:
            if left:
                self.timeline.record(self._inputs[self.timeline.frame])
            self._board.step(self.timeline.state)
        self._board.follow(PLAYER, layout.WINDOW)
        skipped = {Control.CONFIRM, Control.BACK, Control.PAUSE} & inputs.pressed or inputs.mouse.clicked
        self.open = self._held < HOLD_FRAMES and not skipped

    def draw(self, canvas: pygame.Surface) -> None:
        camera, art, (attack, cause, advice) = self._camera, self._context.art("assault"), self.verdict
        canvas.blit(self._sky)
        self._board.draw(canvas, self.timeline.state)
        actor = self._board.actors.by_id.get(attack.owner) if attack.owner else None
        at = chest(camera, actor.place if actor else attack.origin)
        if camera.window.collidepoint(at):
            text.place(canvas, icons.brackets(art, round(camera.tile * 1.7), GOLD, 0.12), at)
        canvas.fill(INK, (0, 0, WIDTH, layout.WINDOW.top - 8))
        text.write(canvas, cause.upper(), (WIDTH // 2, 26), 38, EMBER, "BoldItalic", "center")
        text.write(canvas, advice, (WIDTH // 2, 61), 22, PAPER, anchor="center")
        left = layout.hud_column(layout.WINDOW).left
        text.write(canvas, "THE LAST THREE SECONDS", (left, hud.BAR_Y - 1), 18, GOLD, "SemiBold", "midleft")
        meter(canvas, (left + 210, hud.BAR_Y - 4, 440, 8), self.timeline.frame / len(self._inputs), GOLD)
        rows: list[Row] = [(Control.CONFIRM, "Go on"), (Control.OPTION, "Again")]
        prompt_row(canvas, self._context, rows if self._held else rows[:1], (left + 700, hud.BAR_Y))
