"""Weapons and upgrades. Each is a change to the rules, written as data."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, to_builtins

from game.assault.rules.ruleset import Ruleset, Trigger, load_ruleset
from game.content import Content
from game.errors import did_you_mean

Title = Annotated[str, Meta(min_length=1, max_length=24)]
Sentence = Annotated[str, Meta(max_length=140)]


class RuleChange(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The tables are laid out as the ruleset is."""

    set: dict[str, Any] = {}
    add: dict[str, Any] = {}
    triggers: tuple[Trigger, ...] = ()


class Gear(RuleChange, frozen=True, kw_only=True):
    title: Title
    text: Sentence
    icon: str = "star"


class Gun(Gear, frozen=True, kw_only=True):
    medals: Annotated[int, Meta(ge=0)] = 0  # that unlock it; so does any win


class Synergy(RuleChange, frozen=True, kw_only=True):
    """What two upgrades do together, besides what each does."""

    text: Sentence


class Upgrade(Gear, frozen=True, kw_only=True):
    needs: dict[str, Any] = {}  # it is offered only while the rules have these values, or one of a list
    synergies: dict[str, Synergy] = {}  # by the other upgrade's name


G = TypeVar("G", bound=Gear)


def weapons(content: Content) -> dict[str, Gun]:
    return _load(content, "assault/weapons.toml", Gun)


def upgrades(content: Content) -> dict[str, Upgrade]:
    return _load(content, "assault/upgrades.toml", Upgrade)


def synergies(content: Content, held: Collection[str]) -> dict[tuple[str, str], Synergy]:
    """Those of which both upgrades are `held`."""
    return {
        (name, other): synergy
        for name, upgrade in upgrades(content).items()
        for other, synergy in upgrade.synergies.items()
        if name in held and other in held
    }


def _load(content: Content, file: str, kind: type[G]) -> dict[str, G]:
    """Raises BadInput."""
    found, ruleset = content.merged(file, kind), load_ruleset(content)
    for name, gear in found.items():
        try:
            _changed(ruleset, gear)
            if isinstance(gear, Upgrade):
                fits(ruleset, gear)
                for synergy in gear.synergies.values():
                    _changed(ruleset, synergy)
        except ValueError as error:
            raise content.fault(file, f"{name}: {error}".replace("`$.", "`"), name) from None
    return found


def changed(ruleset: Ruleset, changes: Iterable[RuleChange]) -> Ruleset:
    """A change that would take a number past its limit, on top of those before it, is left out."""
    for change in changes:
        try:
            ruleset = _changed(ruleset, change)
        except ValidationError:
            continue
    return ruleset


def fits(ruleset: Ruleset, upgrade: Upgrade) -> bool:
    """Whether it has what it needs, and would change something."""
    met = [
        table[key] in (wanted if isinstance(wanted, list) else [wanted])
        for table, key, wanted in _places(to_builtins(ruleset), upgrade.needs)
    ]
    return all(met) and changed(ruleset, [upgrade]) != ruleset


def _changed(ruleset: Ruleset, change: RuleChange) -> Ruleset:
    rules = to_builtins(ruleset)
    for table, key, value in _places(rules, change.set):
        table[key] = value
    for table, key, value in _places(rules, change.add):
        if not (isinstance(value, int) and isinstance(table[key], int)):
            raise ValueError(f"only a whole number can be added, and only to one: see {key}")
        table[key] += value
    rules["triggers"] = [*rules["triggers"], *to_builtins(change.triggers)]
    return convert(rules, Ruleset)


def _places(rules: Any, values: dict[str, Any]) -> Iterable[tuple[dict[str, Any], str, Any]]:
    """For each value, however deep: the table of `rules` that it belongs in, and its key there."""
    for key, value in values.items():
        if not isinstance(rules, dict) or key not in rules:
            advice = did_you_mean(key, rules if isinstance(rules, dict) else ())
            raise ValueError(f"no rule is called {key!r}{advice}")
        yield from _places(rules[key], value) if isinstance(value, dict) else [(rules, key, value)]
