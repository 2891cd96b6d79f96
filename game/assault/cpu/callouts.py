"""Putting the term that decided a move into words: a call-out for the board, a sentence for the overlay."""

from functools import cache

from msgspec import Struct

import assets
from ai.squad import Move


class Words(Struct, frozen=True):
    why: str
    calls: tuple[str, ...] = ()


class Phrases(Struct, frozen=True):
    """By the deciding term."""

    waiting: dict[str, Words]
    moving: dict[str, Words]
    charging: dict[str, Words]


@cache
def phrase_book() -> Phrases:
    return assets.load("assault/words.toml", Phrases)


def words_for(term: str, move: Move, stage: str) -> Words:
    phrases = phrase_book()
    if move is Move.WAIT:
        table = phrases.waiting
    else:
        table = phrases.charging if stage == "charging" and term in phrases.charging else phrases.moving
    return table.get(term) or Words(f"Its best move, mostly for {term.replace('_', ' ')}.")


def sentence(term: str, move: Move, stage: str, exposed: int) -> str:
    """`exposed` counts those in sight after the move, and is 0 if this enemy is not among them."""
    why = words_for(term, move, stage).why
    if stage == "charging" and move is not Move.WAIT and exposed > 1:
        return f"{why} With {exposed} in sight, each takes 1/{exposed} of the risk."
    return why
