from types import SimpleNamespace

import pytest

from ai.squad import Npc, Stage
from game.assault.rules.enemy_attacks import attack_at_tile
from game.assault.rules.step import start
from game.lab.bench.squad import intervals, missions
from game.lab.bench.squad.fairness import has_way_out
from game.lab.bench.squad.mission_trial import Observer
from tests.assault.shipped import (
    parse,
)


def watch(tiles):
    """One enemy stands on each of these tiles for a turn."""
    mission, observer = start(parse("P......E")), Observer()
    turn = SimpleNamespace(
        charge_starts=False, why_greedy="chosen", npcs=[Npc(1, (7, 0))], stages=[Stage.MOVING]
    )
    for x in tiles:
        if mission.enemies[0].tile != (x, 0):
            mission.enemies[0].move((x, 0), mission.frame, 1)
        observer.watch(mission, turn, ())
        mission.frame += 20
    return observer.stuck, observer.dithered


def test_the_observer_catches_sticking_and_dithering():
    assert watch([7, 6, 5, 5, 5, 4, 3, 2]) == (set(), set())
    assert watch([7] * 50) == ({1}, set())
    assert watch([7, 6, 6] * 3) == (set(), {1})


def test_the_benchmark_fills_every_table(monkeypatch):
    monkeypatch.setattr(
        missions, "load_level", lambda content, name: parse("par seconds: 4\nP..X..E\n...X..E\n......E")
    )
    monkeypatch.setattr(missions, "generate", lambda content, seed, stage: parse("par seconds: 4\nP....E"))
    tables = list(missions.run(0, None, quick=True))
    assert len(tables) == 9
    assert all(table.rows for table in tables)


@pytest.mark.parametrize(
    ("drawing", "used", "escapes"),
    [
        ("SP.", "dash shove", True),
        ("SP", "dash", True),
        ("SP", "dash shove", False),
        (".SP", "shove", True),
        ("EP", "dash shove", True),
    ],
)
def test_the_search_finds_a_step_a_shove_a_dash_or_a_shot_only_if_there_is_one(drawing, used, escapes):
    mission = start(parse(drawing))
    mission.attacks.append(attack := attack_at_tile(mission, mission.enemies[0], mission.player.tile, False))
    mission.enemies[0].rooted_until = mission.enemies[0].attack_at = 99
    for tool in used.split():
        setattr(mission.player, f"{tool}_at", 999)
    assert has_way_out(mission, attack) == escapes


@pytest.mark.parametrize(("ends_at", "came"), [(2, 1), (9, 0)])
def test_the_observer_tells_whether_a_charge_came(ends_at, came):
    mission, observer = start(parse("P........E\n.........E")), Observer()
    npcs = [Npc(enemy.id, enemy.tile) for enemy in mission.enemies]
    for starts in (True, False):
        turn = SimpleNamespace(
            charge_starts=starts, why_greedy="chosen", npcs=npcs, stages=[Stage.HUNTING] * 2
        )
        observer.watch(mission, turn, (1, 2))
        mission.enemies[0].tile = ends_at, 0
    assert (observer.announced, observer.came) == (1, came)


def test_intervals():
    assert intervals.ratio([([2, 4], [1, 2]), ([8, 8], [1, 1])]) == "4.00 (4.00–4.00)"
    assert intervals.percent(8, 10) == "80.0 (49.0–94.3)"
    assert intervals.mean([1, 3]) == "2.0 ± 2.0"
