"""Bots that users write."""

import json
import sys
from textwrap import dedent

import pytest

from game.cli import main
from game.fight.cpu.user_bots import UserBot

ACT = "class Bot:\n  def act(self, seen): "
WORKS = ACT + "return Action.STAND\n"


@pytest.fixture(autouse=True)
def import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def spar(tmp_path, capsys):
    """Runs `spar` with this source as the agent. Gives the exit status, the output and the errors."""

    def spar(source, name="bot.py:Bot", fights=1):
        (tmp_path / "bot.py").write_text("from ai.fighter import Action\n" + dedent(source), encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["spar", "idle", "--agent", str(tmp_path / name), "--fights", str(fights), "--json"])
        return stop.value.code, *capsys.readouterr()

    return spar


def test_a_bot_fights_keeps_its_memory_and_prints_beside_the_results(spar):
    source = """
        print("loading")
        class Bot:
            rounds = 0
            def act(self, seen):
                if seen.frame == 0:
                    self.rounds += 1
                    print("round", self.rounds)
                return Action.STRONG_PUNCH if Action.STRONG_PUNCH in seen.in_reach else Action.APPROACH
    """
    status, out, err = spar(source, fights=2)
    assert not status and err.splitlines() == ["loading", "round 1", "round 2"]
    assert [json.loads(line)["life"] for line in out.splitlines()] == [[100, 0]] * 2


def test_a_bot_may_be_a_dataclass_import_its_neighbours_and_ask_to_hear_of_the_round(spar, tmp_path):
    (tmp_path / "bot_neighbour.py").write_text("LATE = 0", encoding="utf-8")
    source = """
        from dataclasses import dataclass
        from bot_neighbour import LATE
        @dataclass
        class Bot:
            reaction_frames: "int" = LATE
            evaluations: int = 0
            def act(self, seen): return Action.STAND
            def evaluate(self, seen): self.evaluations += 1
            def end_round(self, my_life, foe_life): print(self.evaluations, my_life, foe_life)
    """
    status, _, err = spar(source)
    assert not status and err == "54 100.0 100.0\n"


@pytest.mark.parametrize(("attribute", "late"), [("", 15), ("reaction_frames = 0", 0)])
def test_reaction_frames_default_to_15_and_may_be_0(tmp_path, attribute, late):
    (tmp_path / "bot.py").write_text(f"{WORKS}  {attribute}", encoding="utf-8")
    assert UserBot(f"{tmp_path / 'bot.py'}:Bot").reaction_frames == late


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (WORKS, "absent.py:Bot", "there is no bot file"),
        (WORKS, "bot.py:Other", "no class 'Other'"),
        (WORKS, "bot.py:", "no class ''"),
        (WORKS, "bot.py", "path/to/bot.py:ClassName"),
        ("class Bot: pass", "bot.py:Bot", "with an act method"),
        ("class Bot(:", "bot.py:Bot", "SyntaxError: invalid syntax (bot.py, line 2)"),
        ("import no_such_module", "bot.py:Bot", "bot.py, line 2: ModuleNotFoundError"),
        ("raise SystemExit", "bot.py:Bot", "bot.py, line 2: SystemExit"),
        (WORKS + "  def __init__(self, skill): pass", "bot.py:Bot", "argument: 'skill'"),
        (WORKS + "  reaction_frames = -1", "bot.py:Bot", "reaction_frames must be a whole number"),
        (WORKS + "  reaction_frames = '9'", "bot.py:Bot", "not '9'"),
        (WORKS + "  reaction_frames = property(lambda _: 1 / 0)", "bot.py:Bot", "line 4: ZeroDivisionError"),
        (ACT + "pass", "bot.py:Bot", "act returned None"),
        (ACT + "return 'JUMP'", "bot.py:Bot", "act returned 'JUMP'"),
        (ACT + "return Action.KICK", "bot.py:Bot", "bot.py, line 3: AttributeError"),
        (ACT + "raise ValueError('two\\nlines')", "bot.py:Bot", "line 3: ValueError: two lines"),
        (ACT + "raise SystemExit(0)", "bot.py:Bot", "line 3: SystemExit: 0"),
    ],
)
def test_a_faulty_bot_gives_one_clear_line(spar, source, name, cause):
    status, out, err = spar(source, name)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
