"""How a squad behaved, judged only by where its NPCs stood and whether they were seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from math import atan2, degrees

from ai.squad import FAR, Board, Move, Tile, Turn

MAX_TURNS = 200


@dataclass(frozen=True)
class Conduct:
    arrived: bool
    """Against a still player, as many as fit ended beside it. Against a walker, one got beside it."""
    turns: int
    together: bool
    """Every NPC's last unbroken run in sight began in the same turn."""
    charge_turn: int
    span: float
    """The degrees round the player that the squad spanned as the first of those runs began."""
    turns_seen_before: float
    """For each NPC, before that."""


def against_still(turns: Iterable[Turn]) -> Conduct:
    played, room = [], 0
    for turn in islice(turns, MAX_TURNS):
        played.append(turn)
        room = room or min(len(turn.tiles), _room(turn))
        if arrived := _beside(turn) == room:
            break
    return _judged(played, arrived)


def against_walker(turns: Iterable[Turn]) -> Conduct:
    """A walker breaks sight by itself, so here the charge that counts is the first to leave the posts."""
    played = []
    for turn in islice(turns, MAX_TURNS):
        played.append(turn)
        if arrived := _beside(turn) > 0:
            break
    return _judged(played, arrived)


def span(player: Tile, tiles: Sequence[Tile]) -> float:
    bearings = sorted(degrees(atan2(y - player[1], x - player[0])) for x, y in tiles)
    return 360 - max(later - earlier for earlier, later in pairwise([*bearings, bearings[0] + 360]))


def _judged(played: list[Turn], arrived: bool) -> Conduct:
    sightings = list(zip(*(turn.seen for turn in played), strict=True))
    run_starts = [
        max((index + 1 for index, seen in enumerate(npc) if not seen), default=0) for npc in sightings
    ]
    first = min(*run_starts, len(played) - 1)
    return Conduct(
        arrived,
        len(played),
        together=max(run_starts) == first,
        charge_turn=first + 1,
        span=span(played[first].game.situation.player, played[first].tiles),
        turns_seen_before=sum(sum(npc[:first]) for npc in sightings) / len(sightings),
    )


def _beside(turn: Turn) -> int:
    player = turn.game.situation.player
    return sum(move.apply(player) in turn.tiles for move in Move)


def _room(turn: Turn) -> int:
    """The tiles beside the player that the squad can get to without walking through the player."""
    situation = turn.game.situation
    walls = situation.board.walls.copy()
    walls[situation.player[::-1]] = True
    board = Board(walls)
    sides = filter(board.is_floor, (move.apply(situation.player) for move in Move))
    return sum(any(board.distances(side)[y, x] < FAR for x, y in turn.tiles) for side in sides)
