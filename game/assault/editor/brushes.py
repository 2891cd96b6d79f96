"""The editor's brushes and their icons."""

from typing import NamedTuple

import pygame

from game.assault.rules.level import Setting, Sign
from game.assault.rules.ruleset import load_ruleset
from game.assault.view.board import objective_sprites, tool_sprites, unit_sprites
from game.assault.view.board.level_preview import THREE_QUARTERS
from game.engine.graphics import text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import transparent

from ..view.scenery import tiles

ALONE = tiles.Edges(True, True, True, True)


class Brush(NamedTuple):
    sign: str
    name: str
    note: str


@baked
def brushes(art: Art) -> tuple[Brush, ...]:
    classes = [
        Brush(
            kind.sign, name.capitalize(), unit_sprites.figure(art, unit_sprites.figure_for(art, name)).habit
        )
        for name, kind in load_ruleset(art.content).classes.items()
        if kind.sign
    ]
    return (
        Brush(Sign.WALL, "Wall", "Stops steps, sight and shots."),
        Brush(Sign.FLOOR, "Floor", "Clears a tile."),
        Brush(Sign.PIT, "Pit", "Stops steps only. Shove enemies in."),
        Brush(Sign.PLAYER, "Player", "Where you start."),
        *classes,
        Brush(Sign.GATE, "Gate", "Waves come in here."),
        Brush(Sign.RELAY, "Relay", "Hold: stay near it to upload."),
        Brush(Sign.CORE, "Core", "Collect: stand on it to take it."),
        Brush(Sign.EXIT, "Exit", "Collect: opens with the last core."),
        Brush(Sign.BARREL, "Barrel", "Stops steps. Blows up when hit."),
        Brush(Sign.CRATE, "Crate", "A wall, until it is broken."),
        Brush(Sign.DOOR, "Door", "Shuts behind the player for a while."),
    )


@baked
def icon(art: Art, sign: str, setting: Setting, tile: int) -> pygame.Surface:
    """The picture of a brush. Draw it with its bottom edge on a tile's bottom edge."""
    match sign:
        case Sign.WALL:
            return tiles.wall(art, setting, tile, 0, ALONE)
        case Sign.FLOOR:
            return tiles.floor(art, setting, tile, 0)
        case Sign.PIT:
            return tiles.pit(art, setting, tile, ALONE)
        case Sign.BARREL:
            return tool_sprites.barrel(art, tile)
        case Sign.CRATE:
            return tool_sprites.crate(art, tile)
        case Sign.DOOR:
            return tool_sprites.door(art, tile, tool_sprites.DOOR_STAGES)
        case Sign.GATE:
            return objective_sprites.gate(art, tile)
        case Sign.RELAY:
            return objective_sprites.relay(art, tile)
        case Sign.CORE:
            return objective_sprites.core(art, tile)
        case Sign.EXIT:
            return objective_sprites.exit_pad(art, tile, is_open=True)
    name = (
        "player"
        if sign == Sign.PLAYER
        else unit_sprites.figure_for(art, load_ruleset(art.content).enemy_signs[sign])
    )
    figure, (left, top) = unit_sprites.sprite(
        art, name, unit_sprites.UnitPose.STAND, unit_sprites.heading(THREE_QUARTERS), tile
    )
    image = transparent((2 * tile, 2 * tile))
    text.place(image, figure, (tile + left, 1.82 * tile + top), "topleft")
    return image
