"""`python -m tests.fight.rules.combos` runs a finer combo search, mid-ring and in the corner."""

from game.fight.rules.state import LIFE_POINT
from game.lab.combos import best_combos
from tests.fight.rules.ring import KITS
from tests.fight.shipped import RULES

if __name__ == "__main__":
    widest = max(KITS, key=lambda kit: kit.width)
    for kit in KITS:
        for place in ("mid-ring", "corner"):
            found, most_hits = best_combos(kit, widest, RULES, place == "corner", stride=6, grain=50)
            routes, best = {combo.route[1:] for combo in found if len(combo.route) > 1}, max(found)
            print(f"{kit.name}, {place}: {len(routes)} routes, at most {most_hits} hits;", end=" ")
            print(f"{best.damage / LIFE_POINT:.1f} life from", *best.moves, flush=True)
