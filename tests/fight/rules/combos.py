"""`python -m tests.fight.rules.combos` runs the combo search finely, against every opponent."""

from game.fight.rules.state import LIFE_POINT
from game.lab.combos import best_combo
from tests.fight.rules.ring import KITS
from tests.fight.shipped import RULES

if __name__ == "__main__":
    for kit in KITS:
        for place in ("mid-ring", "corner"):
            found = [
                best_combo(kit, foe_kit, RULES, place == "corner", stride=1, grain=8) for foe_kit in KITS
            ]
            best, most_hits = max(combo for combo, _ in found), max(hits for _, hits in found)
            damage = f"{best.damage / LIFE_POINT:.1f} life"
            print(f"{kit.name}, {place}: at most {most_hits} hits; {damage} from", *best.moves, flush=True)
