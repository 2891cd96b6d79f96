from types import SimpleNamespace

from ai.squad import Npc, Stage
from game.assault.rules.step import start
from game.lab.bench.squad import missions
from game.lab.bench.squad.mission_trial import Observer
from tests.assault.shipped import (
    parse,
)


def watch(tiles):
    """One enemy stands on each of these tiles for a turn."""
    mission, observer = start(parse("P......E")), Observer(certify=False)
    turn = SimpleNamespace(charge_starts=False, npcs=[Npc(1, (7, 0))], stages=[Stage.MOVING])
    for x in tiles:
        if mission.enemies[0].tile != (x, 0):
            mission.enemies[0].move((x, 0), mission.frame, 1)
        observer.watch(mission, turn)
        mission.frame += 20
    return observer.stuck, observer.dithered


def test_the_observer_catches_sticking_and_dithering():
    assert watch([7, 6, 5, 5, 5, 4, 3, 2]) == (set(), set())
    assert watch([7] * 50) == ({1}, set())
    assert watch([7, 6, 6] * 3) == (set(), {1})


def test_the_benchmark_fills_every_table(monkeypatch):
    monkeypatch.setattr(missions, "load_level", lambda content, name: parse("P..X..E\n...X..E\n......E"))
    monkeypatch.setattr(missions, "generate", lambda content, seed, stage: parse("P....E"))
    tables = list(missions.run(0, None, quick=True))
    assert len(tables) == 6
    assert all(table.rows for table in tables)
