"""An online match being fought. It cannot be paused."""

from collections import deque

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, HEIGHT, INK, MUTED, PAPER, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm
from game.fight.ghosts.worker import teach
from game.fight.online.real_time import PeerRunner
from game.fight.online.rollback import RollbackMatch
from game.fight.replay import verdict
from game.fight.view.input_mapping import FightInputMapper
from game.fight.view.match_view import MatchView
from game.frame_rate import STEPS_PER_SECOND

WAIT_SHOWN_AFTER = STEPS_PER_SECOND // 2  # ticks
FIGURES_EVERY = STEPS_PER_SECOND // 2  # ticks, so that they can be read
STRIP = pygame.Rect(0, 0, 560, 30).move_to(midbottom=(WIDTH // 2, HEIGHT - 6))
NOTICE = pygame.Rect(0, 0, 560, 76).move_to(center=(WIDTH // 2, 236))


class OnlineMatchScreen(Scene):
    def __init__(self, context: Context, runner: PeerRunner, match: RollbackMatch, after: Back) -> None:
        """`after` gives the next screen, whether the match was finished or broken off."""
        self._context, self._runner, self._peer, self._after = context, runner, runner.peer, after
        self.match, replay = match, match.session.replay
        self.view = MatchView(context, replay.setup, replay.tags, first_player=match.side)
        self.view.cut_to_match(match.confirmed.state.copy())
        self._mapper = FightInputMapper()
        self._question: Confirm | None = None
        self._depths: deque[int] = deque([0], maxlen=STEPS_PER_SECOND)  # of the rollback in each recent tick
        self._rollbacks = self._age = self._held_for = 0
        self._figures: list[tuple[str, str]] = []
        self._saved = False

    @property
    def pace(self) -> float:
        return self._peer.pace

    def step(self, inputs: Input) -> Scene:
        asking = self._step_question(inputs)
        held = self._mapper.buttons(inputs, asking)
        with self._runner.lock:
            if not self._age:
                self._peer.begin()
            self._runner.step(0 if asking else held)
            update, done = self.match.feed.take(), self.match.over or self._peer.ended
            self._note_figures()
        self.view.cancel(update.cancelled)
        for frame in update.confirmed:
            self.view.on_confirmed(frame)
        if update.match:
            self.view.hear(update.events)
            self.view.step(update.match)
        self._held_for = 0 if update.match else self._held_for + 1
        self._age += 1
        if done:
            self._save()
            return self._after()
        return self

    def _step_question(self, inputs: Input) -> bool:
        """Return whether the controls are the question's."""
        if self._question and self._question.open:
            self._question.step(inputs)
            return True
        if Control.PAUSE in inputs.pressed:
            self._context.audio.play("pause")
            detail = "An online match cannot be paused: it is still going on."
            self._question = Confirm(self._context, "Leave the match?", detail, "Leave", self._runner.leave)
        return False

    def _note_figures(self) -> None:
        match, peer = self.match, self._peer
        self._depths.append(match.last_rollback if match.rollbacks > self._rollbacks else 0)
        self._rollbacks = match.rollbacks
        if self._age % FIGURES_EVERY == 0:
            self._figures = [
                ("PING", f"{1000 * peer.ping.seconds:.0f} ms"),
                ("DELAY", f"{match.delay} f"),
                ("ROLLBACK", f"{max(self._depths)} f"),
                ("MATCHES", f"{peer.score[0]} – {peer.score[1]}"),
            ]

    def draw(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas)
        shapes.box(canvas, STRIP, INK, alpha=190)
        for place, (label, value) in enumerate(self._figures):
            width = text.width(label, 17, "SemiBold") + 8 + text.width(value, 20, "Bold")
            x = STRIP.x + STRIP.width * (place + 0.5) / len(self._figures) - width / 2
            x = text.write(canvas, label, (x, STRIP.centery), 17, MUTED, "SemiBold", "midleft").right
            text.write(canvas, value, (x + 8, STRIP.centery - 1), 20, PAPER, "Bold", "midleft")
        if self._held_for > WAIT_SHOWN_AFTER:
            shapes.panel(canvas, NOTICE)
            words = text.fit(f"Waiting for {self._peer.their_name}…", NOTICE.width - 40, 36, "Bold")
            text.write(canvas, words, NOTICE.center, 36, GOLD, "Bold", "center")
        if self._question:
            self._question.draw(canvas)

    def leave(self) -> None:
        self._context.audio.crowd(0)
        if not self._saved:  # the game is quitting
            self._runner.leave()
            self._save()

    def _save(self) -> None:
        ending = self.match.confirmed.state
        if ending.fought and not self._saved:
            context, replay, side = self._context, self.match.replay(), self.match.side
            if self.match.over and not self._peer.make_bot:
                replay.profiles = ("", context.profile.name) if side else (context.profile.name, "")
                teach(context.content, context.saves, replay, side)
            summary = f"Online with {self._peer.their_name}: {verdict(ending)}"
            context.saves.replays.add(replay.header(summary), replay)
        self._saved = True
