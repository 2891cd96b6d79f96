"""Computer players, by the names that the command line takes."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from ai.adaptive import RANKS, RankController, ValueTable
from ai.fighter import AdaptiveFighter, Bot, PaperFighter, SoftmaxFighter
from ai.fighter.adaptive import GAINS
from game.content import Content
from game.errors import BadInput
from game.fight.rules.frame_data import Kit

from .bots.catalogue import catalogue, generated
from .table_file import PAPER, read_table, shipped_entry, shipped_tables
from .user_bots import UserBot

NEW_PLAYER_LEVEL = 8.0
CHALLENGE_MARGINS = {"gentle": -0.07, "even": 0.0, "fierce": 0.06}  # the lead that the opponent aims for

_loaded = cache(read_table)


def adaptive_fighter(
    content: Content,
    kit: Kit,
    seed: int | None = None,
    level: float = NEW_PLAYER_LEVEL,
    margin: float = 0.0,
    band: tuple[float, float] = (1, RANKS),
    learned: bytes | None = None,
    tables: Path | None = None,
) -> AdaptiveFighter:
    """`learned` is what an earlier one's `learner.table.changes().to_bytes()` gave."""
    name = kit.key if tables else shipped_entry(content, kit.key)
    table = _loaded(tables or shipped_tables(content), name, len(AdaptiveFighter.choices)).copy()
    if learned:
        with suppress(ValueError):  # without its lessons it is still a whole opponent
            table.adopt(ValueTable.from_bytes(learned))
    return AdaptiveFighter(table, RankController(level, margin, band, GAINS), seed)


def make_player(
    content: Content, name: str, kit: Kit, seed: int | None = None, tables: Path | None = None
) -> Bot:
    if name.rpartition(":")[0].endswith(".py"):
        return UserBot(name)
    kind, _, number = ("rank:1" if name.lower() == "best" else name.lower()).partition(":")
    if kind == "rank":
        if not (number.isdecimal() and len(number) < 3 and 1 <= int(number) <= RANKS):
            raise BadInput(f"{name!r}: a rank is a whole number from 1 to {RANKS}, as in rank:4")
        return adaptive_fighter(content, kit, seed, band=(int(number), int(number)), tables=tables)
    if kind == "style" and number.isdecimal() and len(number) < 10:
        return generated(int(number), Random(seed))
    if not number:
        if kind == "adaptive":
            return adaptive_fighter(content, kit, seed, tables=tables)
        if kind in ("paper", "softmax"):
            table = _loaded(tables or shipped_tables(content), PAPER, len(PaperFighter.choices)).copy()
            return (PaperFighter if kind == "paper" else SoftmaxFighter)(table, seed=seed)
        if kind in catalogue(content):
            return catalogue(content)[kind](Random(seed))
    names = (
        "adaptive",
        "best",
        "rank:N",
        "paper",
        "softmax",
        *catalogue(content),
        "style:N",
        "path/to/bot.py:ClassName",
    )
    raise BadInput(f"there is no bot called {name!r}; choose from {', '.join(names)}")
