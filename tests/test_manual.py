"""The library's manual against the library: its samples run, and it leaves out no public call."""

import dataclasses
import inspect
import os
import re
from enum import Enum
from pathlib import Path
from unittest.mock import patch

import pytest

from ai import adaptive, fighter, nash, squad
from ai.fighter import ghost

PAGES = sorted(Path(__file__).parents[1].glob("docs/library*.md"))
SAMPLE = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
QUOTED = re.findall(r"`([^`\n]+)`", SAMPLE.sub("", MANUAL))

PUBLIC = [
    (name, getattr(part, name)) for part in (adaptive, fighter, ghost, nash, squad) for name in part.__all__
]
# A user is given these, and never makes one.
RECORDS = (fighter.FighterView, fighter.MoveData, fighter.Observation, fighter.Reach, fighter.Sighting)
GIVEN = (
    *(*RECORDS, fighter.Bot, fighter.Decision, fighter.RankedFighter, nash.Equilibrium, nash.OutOfTime),
    *(squad.Explanation, squad.Others, squad.Situation, squad.Turn, squad.TurnGame),
)
# Methods that are there for the library's other modules.
INTERNAL = {
    squad.Board: {"forget", "neighbours", "search", "seen_by", "span"},
    squad.TurnGame: {"fix", "payoffs", "settled", "shares", "subgame", "table"},
    ghost.Policy: {"layers"},
}


def public_calls():
    for name, thing in PUBLIC:
        if inspect.isfunction(thing):
            yield name, thing
        elif inspect.isclass(thing) and thing.__module__.startswith("ai."):
            if thing not in GIVEN and not issubclass(thing, Enum):
                yield name, thing
            for method, call in vars(thing).items():
                hidden = method.startswith("_") or method in INTERNAL.get(thing, ())
                if inspect.isfunction(call := getattr(call, "__func__", call)) and not hidden:
                    yield method, call


def documented_parameters(name):
    for quoted in QUOTED:
        if match := re.fullmatch(rf"{name}\((.*)\)", quoted):
            yield re.findall(r"(?:^|, )([a-z_]+)", match[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_a_pages_samples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8").replace("evenodds_ai", "ai")
    samples = list(SAMPLE.finditer(text))
    assert samples
    names = {}
    with patch.dict(os.environ):  # importing PettingZoo changes the sound driver
        for sample in samples:
            padding = "\n" * text.count("\n", 0, sample.start(1))  # so that errors give the page's line
            exec(compile(padding + sample[1], page, "exec"), names)


def test_every_call_has_its_signature():
    missing = [
        call.__qualname__
        for name, call in public_calls()
        if [each for each in inspect.signature(call).parameters if each not in ("self", "cls")]
        not in documented_parameters(name)
    ]
    assert missing == []


def test_every_call_is_in_a_sample():
    code = "\n".join(SAMPLE.findall(MANUAL))
    unused = {name for name, _ in public_calls() if not re.search(rf"\b{name}[(.]", code)}
    assert unused == set()


def test_every_name_and_all_that_a_bot_is_told_is_mentioned():
    names = {name for name, _ in PUBLIC}
    names |= {field.name for record in RECORDS for field in dataclasses.fields(record)}
    for kind in (fighter.Action, fighter.Aftermath, fighter.Deed, fighter.Stance, fighter.Window):
        names |= set(kind.__members__)
    assert names - set(re.findall(r"\w+", " ".join(QUOTED + SAMPLE.findall(MANUAL)))) == set()
