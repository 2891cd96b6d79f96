"""Retakes the README's animation and picture of Fight: `python -m game.lab.readme_pictures docs/images`."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame
import typer
from PIL import Image

from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.fight.roster import kit_named, load_rules
from game.fight.rules.frame_data import HOLDS, Move
from game.fight.rules.match import Setup
from game.fight.rules.state import FULL_LIFE
from game.fight.view.arena.move_kinds import is_special
from game.fight.view.flow.single_match import MatchOptions, match
from game.fight.view.screens.match import MatchScreen
from game.frame_rate import STEPS_PER_SECOND
from game.lab.offscreen import OffscreenGame, save

FRAMES = 7 * STEPS_PER_SECOND  # of play in the animation
EVERY = 3  # frames
ANIMATION_SIZE = (768, 432)
SPARK_FRAMES = 2  # from a hit until its spark is at its best


def _start(first: str, second: str, seed: int, overlay: bool) -> OffscreenGame:
    context = offscreen_context()
    context.settings.overlay = overlay
    kits = kit_named(context.content, first), kit_named(context.content, second)
    setup = Setup(kits, "bullring", load_rules(context.content))
    return OffscreenGame(
        lambda _: match(context, setup, Quit, MatchOptions(bot="expert", seed=seed)), context
    )


class SeenHit(NamedTuple):
    frame: int
    move: Move
    clear: bool  # it is a blow between two fighters on the floor, who leave the overlay whole


def _hits(game: OffscreenGame) -> list[SeenHit]:
    """Play the first round."""
    hits, lives = [], [FULL_LIFE, FULL_LIFE]
    for frame in count():
        if not isinstance(screen := game.play("wait").scene, MatchScreen):
            continue
        fight = screen.session.match.fight
        clear = all(len(one.solid_rects) > 1 for one in screen.view.overlays) and not (
            fight.p1.y or fight.p2.y
        )
        for body, life in zip(fight.fighters, lives, strict=True):
            if body.life < life and body.combo and (move := body.struck_by):
                hits.append(SeenHit(frame, move, clear and not (move.shot_speed or move.guard in HOLDS)))
        lives = [body.life for body in fight.fighters]
        if fight.outcome:
            break
    return hits


def main(folder: Path, first: str = "sola", second: str = "toro", seed: int = 1) -> None:
    """A bot plays a round against the adaptive opponent, and its most varied seconds go into FOLDER."""
    hits = _hits(_start(first, second, seed, overlay=True))

    def variety(start: int) -> int:
        moves = {move.name: move for frame, move, _ in hits if 20 < frame - start < FRAMES - 50}
        return sum(1 + 2 * is_special(move) + 4 * (move.key == "super") for move in moves.values())

    start = max(range(hits[-1].frame), key=variety)
    game, pictures = _start(first, second, seed, overlay=False).play(f"wait*{start}"), []
    for _ in range(FRAMES // EVERY):
        small = pygame.transform.smoothscale(game.play(f"wait*{EVERY}").still(), ANIMATION_SIZE)
        pictures.append(Image.frombytes("RGB", ANIMATION_SIZE, pygame.image.tobytes(small, "RGB")))
    folder.mkdir(parents=True, exist_ok=True)
    duration = 1000 * EVERY // STEPS_PER_SECOND
    pictures[0].save(
        folder / "play.webp", save_all=True, append_images=pictures[1:], duration=duration, quality=35
    )
    frame, move, _ = max(hits, key=lambda hit: (hit.clear, hit.move.damage))
    game = _start(first, second, seed, overlay=True).play(f"wait*{frame + 1 + SPARK_FRAMES}")
    save(game.still(), folder / "fight.png")
    typer.echo(f"The picture shows {move.name}.")


if __name__ == "__main__":
    typer.run(main)
