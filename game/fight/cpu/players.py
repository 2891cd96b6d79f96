"""Computer players, by the names that the command line takes."""

from functools import cache
from pathlib import Path
from random import Random

from msgspec import Struct

from ai.adaptive import RANKS, FairController, RankController, ValueNetwork, ValueTable
from ai.fighter import AdaptiveFighter, Bot, PaperFighter, RankedFighter, SoftmaxFighter, TableFighter
from ai.fighter import choices as c
from ai.fighter.adaptive import Character, PlayerModel
from ai.fighter.table_fighter import GAINS
from game.content import Content
from game.errors import BadInput
from game.fight.roster import ALL_ROUNDER
from game.fight.rules.frame_data import Kit

from .bots.catalogue import catalogue, generated, repeater
from .bots.style import ATTACK_HABITS, BY_HABIT
from .bots.tricks import TRICKS
from .difficulty import ADAPTATIONS, CLOSE_ANSWERED_LEAD, Adapting, controller_for
from .ghost_file import is_ghost_file, read_ghost
from .table_file import NETWORK, PAPER, names_in, read_network, read_table, shipped_tables
from .user_bots import UserBot

LONGEST_TAG = 40  # characters

_table, _network, _names = cache(read_table), cache(read_network), cache(names_in)


class _Character(Struct, forbid_unknown_fields=True):
    likes: dict[str, float] = {}
    saves_for_super: float = 0.4


def adaptive_fighter(
    content: Content,
    kit: Kit,
    controller: FairController,
    seed: int | None = None,
    player: PlayerModel | None = None,
    tables: Path | None = None,
) -> AdaptiveFighter:
    network = _network(tables or shipped_tables(content))
    fighter = AdaptiveFighter(network, controller, seed, character(content, kit.key), player)
    if controller.adaptation == ADAPTATIONS["close"]:
        fighter.answered_lead = CLOSE_ANSWERED_LEAD
    return fighter


def shipped_network(content: Content) -> ValueNetwork:
    return _network(shipped_tables(content))


def baseline_table(content: Content, fighter: str, tables: Path | None = None) -> ValueTable:
    """The table fighter's values. A fighter who has none borrows the all-rounder's."""
    path = tables or shipped_tables(content)
    name = fighter if fighter != PAPER and fighter in _names(path) else ALL_ROUNDER
    return _table(path, name, len(c.BASIC_CHOICES)).copy()


def make_player(
    content: Content,
    name: str,
    kit: Kit,
    seed: int | None = None,
    tables: Path | None = None,
    adapting: Adapting = "fair",
) -> Bot:
    if name.rpartition(":")[0].endswith(".py"):
        return UserBot(name)
    if is_ghost_file(name):
        return read_ghost(Path(name).expanduser()).player(seed)
    kind, _, detail = ("rank:1" if name.lower() == "best" else name.lower()).partition(":")
    if kind == "rank":
        if not (detail.isdecimal() and len(detail) < 3 and 1 <= int(detail) <= RANKS):
            raise BadInput(f"{name!r}: a rank is a whole number from 1 to {RANKS}, as in rank:4")
        return _ranked(content, kit, controller_for(adapting, band=(int(detail), int(detail))), seed, tables)
    if kind == "style" and detail.isdecimal() and len(detail) < 10:
        return generated(int(detail), Random(seed))
    if kind == "repeat" and detail in ATTACK_HABITS:
        return repeater(content, detail, Random(seed))
    if not detail:
        if kind == "adaptive":
            return _ranked(content, kit, controller_for(adapting), seed, tables)
        if kind == "table":
            return TableFighter(baseline_table(content, kit.key, tables), RankController(band=(1, 1)), seed)
        if kind in ("paper", "softmax"):
            table = _table(tables or shipped_tables(content), PAPER, len(PaperFighter.choices)).copy()
            return (PaperFighter if kind == "paper" else SoftmaxFighter)(table, seed=seed)
        if kind in TRICKS:
            return TRICKS[kind]()
        if kind in catalogue(content):
            return catalogue(content)[kind](Random(seed))
    agents = ("adaptive", "best", "rank:N", "table", "paper", "softmax")
    files = ("FILE.ghost", "path/to/bot.py:ClassName")
    names = (*agents, *catalogue(content), *TRICKS, "style:N", "repeat:MOVE", *files)
    raise BadInput(f"there is no bot called {name!r}; choose from {', '.join(names)}")


def player_tag(name: str) -> str:
    """What the HUD calls the player of that name. A bot from a file goes by its class."""
    if is_ghost_file(name):
        return read_ghost(Path(name).expanduser()).title
    return name.rpartition(".py:")[2][:LONGEST_TAG]


def _ranked(
    content: Content, kit: Kit, controller: FairController, seed: int | None, tables: Path | None
) -> RankedFighter:
    """A file with no network holds only tables, so the table fighter plays them."""
    if tables and NETWORK not in _names(tables):
        own = RankController(controller.level, band=controller.band, gains=GAINS)
        return TableFighter(baseline_table(content, kit.key, tables), own, seed)
    return adaptive_fighter(content, kit, controller, seed, tables=tables)


def character(content: Content, fighter: str) -> Character:
    written = content.merged("fight/characters.toml", _Character).get(fighter, _Character())
    for name, liking in written.likes.items():
        if name not in BY_HABIT or not 0 < liking <= 1000:
            cause = (
                f"{fighter} likes {name!r}; give one of {', '.join(BY_HABIT)} a number above 0, up to 1000"
            )
            raise content.fault("fight/characters.toml", cause, fighter, "likes", name)
    return Character(
        {BY_HABIT[name]: liking for name, liking in written.likes.items()}, written.saves_for_super
    )
