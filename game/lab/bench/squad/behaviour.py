"""How a squad behaved on one board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import atan2, degrees

from ai.squad import FAR, Board, Move, Stage, Turn

MAX_TURNS = 200


@dataclass(frozen=True)
class SquadBehaviour:
    arrived: bool
    together: bool
    charge_turn: int
    span: float
    """The degrees round the player that the squad spanned as the charge began."""


def against_still(turns: Iterable[Turn]) -> SquadBehaviour:
    """Arrived: as many as fit are beside the player.

    Together: every NPC's last unbroken run in sight began in the same turn.
    """
    played, room = [], 0
    for turn in islice(turns, MAX_TURNS):
        played.append(turn)
        room = room or min(len(turn.tiles), room_beside(turn))
        if arrived := beside(turn) == room:
            break
    sightings = zip(*(turn.seen for turn in played), strict=True)
    runs = [max((number for number, seen in enumerate(npc, 1) if not seen), default=0) for npc in sightings]
    first = min(*runs, len(played) - 1)
    return SquadBehaviour(arrived, max(runs) == first, first + 1, span(played[first]))


def against_walker(turns: Iterable[Turn]) -> SquadBehaviour:
    """Arrived: all have charged, and one is beside the player.

    A walker makes and breaks sight by itself, so together means that the first to leave a post had all
    who were gathering with it.
    """
    first = None
    for number, turn in enumerate(islice(turns, MAX_TURNS), 1):
        if first is None and turn.charge_starts:
            first = SquadBehaviour(False, len(turn.breaking_cover) == turn.gathered > 1, number, span(turn))
        if arrived := beside(turn) > 0 and set(turn.stages) == {Stage.CHARGING}:
            break
    return replace(first or SquadBehaviour(False, False, number, span(turn)), arrived=arrived)


def span(turn: Turn) -> float:
    player = turn.game.situation.player
    bearings = sorted(degrees(atan2(y - player[1], x - player[0])) for x, y in turn.tiles)
    return 360 - max(later - earlier for earlier, later in pairwise([*bearings, bearings[0] + 360]))


def beside(turn: Turn) -> int:
    player = turn.game.situation.player
    return sum(move.apply(player) in turn.tiles for move in Move)


def room_beside(turn: Turn) -> int:
    """The tiles beside the player that the squad can get to without walking through the player."""
    situation = turn.game.situation
    walls = situation.board.walls.copy()
    walls[situation.player[::-1]] = True
    board = Board(walls)
    sides = filter(board.is_floor, (move.apply(situation.player) for move in Move))
    return sum(any(board.distances(side)[y, x] < FAR for x, y in turn.tiles) for side in sides)
