"""Pose sheets and strips of frames, for looking at Fight's art: `python -m game.lab.poses FOLDER`."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, NamedTuple

import pygame
import typer
from pygame import Surface

from game.engine.context import offscreen_context
from game.engine.graphics import text
from game.engine.graphics.art import Art
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import EDGE, INK, PAPER, RED, SIZE, WIDTH
from game.fight.roster import kit_named, load_rules, roster
from game.fight.rules.frame_data import NORMAL_NAMES, Box, Kit
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse, script_for
from game.fight.view.arena import Arena, MenuFighter, StageView, stage_names
from game.fight.view.arena.camera import FLOOR_Y, View
from game.fight.view.arena.fighters.attack_animation import attack_cels
from game.fight.view.arena.fighters.clips import clip_poses, walk_cycle
from game.fight.view.arena.fighters.pose import Pose
from game.fight.view.arena.fighters.pose_library import load_poses
from game.fight.view.arena.fighters.sprite import FighterSprite, Floor
from game.fight.view.arena.fighters.sprite_painter import Lighting, SpritePainter
from game.lab.offscreen import save, sheet
from game.saves.settings import Settings

CELL = (480, 520)
CELL_ORIGIN = complex(240, 500)
BACKDROP = (122, 112, 140)


class ScriptedFight(NamedTuple):
    """A few seconds of a fight: each side's input script, and how they start."""

    first: str
    second: str = ""
    gap: int = 260
    life: int | None = None  # the second fighter's


SCRIPTS = {
    "jump-in": ScriptedFight(
        "up+forward*4 wait*26 strong_kick wait*28 strong_punch wait*16 special wait*80", gap=340
    ),
    "knock-out": ScriptedFight("strong_kick wait*170", gap=200, life=100),
    "cross-over": ScriptedFight("up+forward*4 wait*64", gap=130),
    "parry": ScriptedFight("wait*6 down+throw wait*60", "strong_punch", gap=200),
    "early-rise": ScriptedFight("down+strong_kick wait*100", "wait*20 up*50", gap=160),
}
# What has to come before a move.
LEAD_INS = {
    "air_special": "up+forward*4 wait*14",
    "follow_up": "forward+special wait*14",
    "high_finish": "forward+special wait*14 special wait*24",
    "low_finish": "forward+special wait*14 special wait*24",
}


def scripts(kit: Kit) -> dict[str, ScriptedFight]:
    """Those above, and one for each move that is more than a plain blow."""
    return SCRIPTS | {
        key: ScriptedFight(
            f"{LEAD_INS.get(key, '')} {script_for(key, kit)} wait*{move.frames + move.hold_frames + 60}",
            gap=move.box.far + (260 if move.dive or (move.shot_speed and not move.trap_frames) else 30),
        )
        for key, move in kit.moves.items()
        if move.launch or not (move.parry or key.endswith(NORMAL_NAMES))
    }


def pose_sheet(art: Art, fighter: str, palette: int = 0) -> Surface:
    """Each attack's wind-up, contact (with its hit box) and follow-through, then each clip's key poses.

    The stances and walks have the hurt box.
    """
    figure = FighterSprite(SpritePainter(art, fighter, palette, 1.0, Lighting()), Floor())
    return sheet([_cell(figure, *entry) for entry in _key_poses(art, fighter)], columns=12, scale=0.6)


def strip(
    art: Art, script: ScriptedFight, fighters: tuple[str, str], stage: str, every: int = 5
) -> list[Surface]:
    """Every few frames of a script, as the arena draws them."""
    fight = new_fight(
        kit_named(art.content, fighters[0]),
        kit_named(art.content, fighters[1]),
        load_rules(art.content),
        gap=script.gap * PIXEL,
    )
    fight.p1.mana = fight.rules.full_mana
    fight.p2.life = script.life or fight.p2.life
    arena, frames = Arena(art, stage, fighters, Settings()), []
    for frame, buttons in enumerate(zip_longest(parse(script.first), parse(script.second, -1), fillvalue=0)):
        arena.step(fight, step(fight, buttons))
        if frame % every == 0:
            frames.append(opaque(SIZE))
            arena.draw(frames[-1])
    return frames


def roster_picture(art: Art) -> Surface:
    picture = opaque(SIZE)
    StageView(art, stage_names(art.content)[0]).draw(picture)
    for place, kit in enumerate(roster(art.content).values()):
        x = WIDTH * (place + 0.6) / (len(roster(art.content)) + 0.2)
        MenuFighter(art, kit.key, scale=1.45, facing=1 if x < WIDTH / 2 else -1).draw(
            picture, (x, FLOOR_Y - 14)
        )
        text.write(
            picture, kit.name.upper(), (x, FLOOR_Y + 32), 44, PAPER, "BoldItalic", "center", shadow=True
        )
    return picture


def _key_poses(art: Art, fighter: str) -> Iterator[tuple[str, Pose, Box | None]]:
    for key, move in kit_named(art.content, fighter).moves.items():
        cels = attack_cels(art, fighter, move)
        yield f"{key}: wind-up", cels[max(0, move.startup - 2)].pose, None
        for pose in {cel.strike: cel.pose for cel in cels if cel.strike}.values():
            yield move.name, pose, move.box
        yield "follow-through", cels[move.startup + move.active + move.recovery // 2].pose, None
    kit, library, seen = kit_named(art.content, fighter), load_poses(art, fighter), set()
    standing, crouching = (
        Box(-kit.width // 2, kit.width // 2, 0, top) for top in (kit.height, kit.crouch_height)
    )
    for name, speed in (("walk", kit.walk_speed), ("walk back", -kit.back_speed)):
        cycle = walk_cycle(art, fighter, speed / PIXEL)
        yield from ((name, cycle[quarter * len(cycle) // 4], standing) for quarter in range(4))
    hurt = {"idle": standing, "block": standing, "crouch": crouching, "block_low": crouching}
    for name, clip in library.clips.items():
        for pose in map(library.pose, clip.keys):
            if pose not in seen and pose in clip_poses(art, fighter, name):
                seen.add(pose)
                yield name, pose, hurt.get(name)


def _cell(figure: FighterSprite, label: str, pose: Pose, box: Box | None) -> Surface:
    cell, view = opaque(CELL), View(CELL_ORIGIN, 1.0)
    cell.fill(BACKDROP)
    cell.fill(EDGE, (0, CELL_ORIGIN.imag, *CELL))
    figure.reset()
    figure.set_pose(pose, pose.facing(1))
    figure.move(0j)
    figure.draw(cell, view)
    if box:
        pygame.draw.rect(
            cell, RED, (view.point(complex(box.near, box.top)), (box.far - box.near, box.top - box.bottom)), 2
        )
    text.write(cell, label, (8, 2), 26, INK)
    return cell


def main(folder: Path, only: Annotated[str, typer.Option(help="One fighter's key.")] = "") -> None:
    """Draw the roster, and every fighter's pose sheet and strips, into FOLDER."""
    art = offscreen_context().art("fight")
    save(roster_picture(art), folder / "roster.png")
    fighters, stages = list(roster(art.content)), stage_names(art.content)
    for place, fighter in enumerate(fighters):
        if only not in ("", fighter):
            continue
        save(pose_sheet(art, fighter), folder / f"{fighter}-poses.png")
        for name, script in scripts(kit_named(art.content, fighter)).items():
            frames = strip(art, script, (fighter, fighters[place - 1]), stages[place % len(stages)])
            save(sheet(frames, columns=6, scale=0.35), folder / f"{fighter}-{name}.png")


if __name__ == "__main__":
    typer.run(main)
