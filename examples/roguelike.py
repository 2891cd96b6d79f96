"""A dungeon in which a squad attacks a party of three, through doors (+), a swamp (,) and over a moat (~).

Orcs (o) fight hand to hand and archers (a) shoot. The portcullis (=) rises on turn 5, and the game is saved
and loaded on turn 10.
"""

import json
from dataclasses import replace
from math import inf

import numpy as np

from ai.squad import Board, Npc, Planner, Role

DUNGEON = """
##############################
#o.....#.......#.............#
#.o....+..,,,..+....#........#
#......#.,,,,,.#....#...@....#
#a.....#.,,,,,.#.......@.....#
####.###..,,,..#..##....@....#
#......#.......=.............#
#.o.a..#########~~~~~~~~~~~~~#
#...............~~~~~~~~~~~~~#
#.o..........................#
##############################
"""
ROLES = {"o": Role(), "a": Role(reach=(2, 6))}
signs = np.array([list(row) for row in DUNGEON.split()])


def tiles_of(sign: str) -> list[tuple[int, int]]:
    return [(x, y) for y, x in np.argwhere(signs == sign).tolist()]


def board_now() -> Board:
    """Monsters can open a door, so it is floor that blocks sight. That takes a turn, as wading does."""
    return Board(
        walls=np.isin(signs, ["#", "~", "="]),
        clear=~np.isin(signs, ["#", "+"]),
        costs=np.where(np.isin(signs, [",", "+"]), 2, 1),
        diagonals=True,
    )


def show(title: str) -> None:
    picture = signs.copy()
    for npc in monsters:
        picture[npc.tile[::-1]] = "a" if npc.role is ROLES["a"] else "o"
    for hero in party:
        picture[hero[::-1]] = "@"
    print(title, *map("".join, picture), sep="\n")


party = dict.fromkeys(tiles_of("@"), 20)  # each hero's hit points
starts = [(tile, role) for sign, role in ROLES.items() for tile in tiles_of(sign)]
monsters = [Npc(number, tile, role) for number, (tile, role) in enumerate(starts)]
signs[np.isin(signs, ["@", *ROLES])] = "."
planner = Planner(board_now(), budget_ms=inf)  # a turn-based game can wait a few milliseconds
show("The start")

for number in range(1, 100):
    if number == 5:
        signs[signs == "="] = "."
        planner.board = planner.board.changed((15, 6), wall=False)
    if number == 10:
        saved = json.dumps({"squad": planner.snapshot()})
        planner = Planner(board_now(), budget_ms=inf)
        planner.restore(json.loads(saved)["squad"])

    turn = planner.plan(party.keys(), monsters)
    monsters = []
    for npc, move, targets in zip(turn.npcs, turn.moves, turn.in_reach, strict=True):
        x, y = npc.tile
        monsters.append(replace(npc, stunned=move.step != (0, 0) and signs[y, x] in ",+"))
        if signs[y, x] == "+":
            signs[y, x] = "'"
            planner.board = planner.board.changed(npc.tile, wall=False)
        if targets:
            party[targets[0]] -= 1

    if turn.charge_starts:
        show(f"Turn {number}: {len(turn.breaking_cover)} break cover")
    party = {hero: life for hero, life in party.items() if life > 0}
    if not party:
        show(f"Turn {number}: the last hero falls")
        break

assert not party
