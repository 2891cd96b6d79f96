from game.saves import open_saves
from tests.engine.harness import Harness
from tests.menus.monkey import Monkey


def test_a_monkey_finds_no_crash_and_no_dead_end_on_any_screen():
    with Harness(saves=open_saves()) as harness:
        monkey = Monkey(harness, seed=1)
        for screen in monkey.screens:
            monkey.visit(screen, frames=40)
            monkey.find_the_way_out()
        assert len(monkey.visited) >= 12
