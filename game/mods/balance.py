"""Tries a mod's fighter: its best combo, and its strength against the shipped fighters."""

from collections.abc import Iterator

from game.content import Content
from game.fight.cpu.players import make_player
from game.fight.roster import load_rules, roster
from game.fight.rules.frame_data import Kit
from game.fight.rules.state import LIFE_POINT
from game.lab.combos import LOOP_HITS, MOST_DAMAGE, SearchTooLong, best_combo
from game.lab.spar import series

FAIR_SHARES = (0.3, 0.7)  # of the rounds


def check_combos(content: Content, kit: Kit) -> str:
    """A line on the best combo. Raises BadInput if it is past the limit."""
    file = content.file(f"fighters/{kit.key}.toml")
    widest = max(roster(Content()).values(), key=lambda foe: foe.width)
    try:
        found = [
            best_combo(kit, widest, load_rules(content), cornered, stride=10, grain=80)
            for cornered in (True, False)
        ]
    except SearchTooLong:
        key = max(kit.moves, key=lambda key: kit.moves[key].hit_stun)
        cause = f"{kit.name} has too many combos to try them all. Shorten the longest hit_stun"
        raise file.fault(cause, ("moves", key, "hit_stun")) from None
    best, hits = max(found, key=lambda each: (each[1] >= LOOP_HITS, each[0]))
    words = f"{best.damage / LIFE_POINT:.1f} life, from {', '.join(dict.fromkeys(best.moves)) or 'no move'}"
    if hits >= LOOP_HITS:
        key = max(best.moves, key=best.moves.count)
        cause = f"{kit.name} has a combo that need never end ({words}). Shorten a hit_stun, or add push"
        raise file.fault(cause, ("moves", key))
    if best.damage > MOST_DAMAGE:
        key = max(best.moves, key=lambda key: kit.moves[key].damage)
        cause = f"{kit.name}'s best combo takes {words}. The limit is {MOST_DAMAGE // LIFE_POINT}"
        raise file.fault(cause, ("moves", key, "damage"))
    return f"Best combo: {words}. The limit is {MOST_DAMAGE // LIFE_POINT}."


def strength(content: Content, kit: Kit, rounds: int, seed: int) -> Iterator[str]:
    """Lines on how it fares against each shipped fighter, with both sides at rank 1."""
    wins = {}
    for foe in roster(Content()).values():
        players = make_player(content, "best", kit, 2 * seed), make_player(content, "best", foe, 2 * seed + 1)
        leads = [played.lead for played in series(players, (kit, foe), load_rules(content), rounds)]
        wins[foe.name] = sum(1 if lead > 0 else 0.5 * (lead == 0) for lead in leads)
        yield f"Against {foe.name}: won {wins[foe.name]:g} of {rounds} rounds."
    yield verdict(wins, rounds)


def verdict(wins: dict[str, float], rounds: int) -> str:
    """`wins` are out of `rounds` against each foe."""
    share, (low, high) = sum(wins.values()) / rounds / len(wins), FAIR_SHARES
    start = f"Strength: {share:.0%} of the rounds"
    if not low <= share <= high:
        return f"{start}, so it is {'weaker' if share < low else 'stronger'} than the shipped fighters."
    luck = 0.5 / rounds**0.5  # one standard error of a pairing's share
    lopsided = [
        f"too {'weak' if won < rounds / 2 else 'strong'} against {foe}"
        for foe, won in wins.items()
        if not low - luck <= won / rounds <= high + luck
    ]
    if lopsided:
        return f"{start}, but lopsided: it is {' and '.join(lopsided)}."
    return f"{start}, so it is about as strong as the shipped fighters."
