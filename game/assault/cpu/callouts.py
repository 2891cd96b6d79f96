"""Puts the term that decided a move into words: a call-out for the board, and a sentence for the overlay."""

from msgspec import Struct

from ai.squad import Move
from game.content import Content


class TermWords(Struct, frozen=True):
    why: str
    calls: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()  # the calls of an enemy with no squadmate left


class Callouts(Struct, frozen=True):
    """By the deciding term."""

    waiting: dict[str, TermWords]
    moving: dict[str, TermWords]
    charging: dict[str, TermWords]

    def words(self, term: str, move: Move, stage: str) -> TermWords:
        if move is Move.WAIT:
            table = self.waiting
        else:
            table = (
                self.charging if stage in ("charging", "hunting") and term in self.charging else self.moving
            )
        return table.get(term) or TermWords(f"Its best move, mostly for {term.replace('_', ' ')}.")

    def sentence(self, term: str, move: Move, stage: str, exposed: int) -> str:
        """`exposed` counts those in sight after the move, and is 0 if this enemy is not among them."""
        why = self.words(term, move, stage).why
        if stage == "charging" and move is not Move.WAIT and exposed > 1:
            return f"{why} {exposed} in sight share the risk."
        return why


def load_callouts(content: Content) -> Callouts:
    return content.load("assault/words.toml", Callouts)
