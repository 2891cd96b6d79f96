"""Where a run is set up or resumed, beside the best runs so far."""

import re
import time
from datetime import UTC, datetime

import pygame
from msgspec.structs import replace

from game.assault.modes.run import records
from game.assault.modes.run.gear import weapons
from game.assault.modes.run.plan import load_plan
from game.assault.modes.run.state import SEEDS, Run, daily_seed, health_of
from game.assault.view.board.unit_sprites import gear_icon
from game.assault.view.menus.sky_page import SkyPage
from game.assault.view.mission_flow import fresh_seed
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import FAINT, GOLD, MUTED, PAPER, TEAL, WELL
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm, TextEntry
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE
from game.errors import BadInput

from .flow import RunFlow

COLUMNS = {
    "SCORE": 140,
    "STAGE": 210,
    "KILLS": 274,
    "WEAPON": 390,
    "TIER": 474,
    "SEED": 562,
}  # right edges, px
ROW_HEIGHT = 27
LOADOUT = SIDE.move_to(height=116)
TABLE = SIDE.move_to(top=LOADOUT.bottom + 8, height=SIDE.height - LOADOUT.height - 8)


class RunPage(SkyPage):
    def __init__(self, context: Context, back: Back) -> None:
        content, profile = context.content, context.profile
        self.records = records.run_records(profile)
        self._guns, self._tiers = weapons(content), load_plan(content).tiers
        self._open_guns = {name for name, gun in self._guns.items() if records.is_unlocked(profile, gun)}
        self._medals, self._old_scores = records.medals_earned(profile), records.endless_scores(profile)
        last = self.records.latest or Run()
        weapon = last.weapon if last.weapon in self._open_guns else next(iter(self._guns))
        self.setup = Run(fresh_seed(), weapon, min(last.tier, len(self._tiers) - 1))
        self.shows_endless = bool(self._old_scores and not self.records.best)
        self.context = context
        super().__init__(context, "The run", self._items(), back, "Assault")

    def _items(self) -> list[Item]:
        items, setup = [], self.setup
        if run := self.records.unfinished:
            health, whole = health_of(self.context.content, run)
            hint = f"Stage {run.stage}, with {health} of {whole} health and {run.score:,} points."
            items.append(Item("Continue", lambda: self._play(run), hint))
        is_open = setup.weapon in self._open_guns and setup.tier <= self.records.tiers_won
        today = datetime.now(UTC).date()
        stages = load_plan(self.context.content).stages
        tier_hint = self._tiers[setup.tier].text
        if setup.tier > self.records.tiers_won:
            tier_hint = f"Win as {self._tiers[setup.tier - 1].title} to unlock it. {tier_hint}"
        items += [
            Item(
                "New run",
                lambda: self._start(self.setup.seed),
                f"{stages} stages on one life, and an upgrade after each."
                if is_open
                else "That choice is locked.",
                enabled=is_open,
            ),
            Item(
                "Daily run",
                lambda: self._start(daily_seed(today)),
                f"Everyone has the same seed on {today} (UTC): {daily_seed(today)}.",
                enabled=is_open,
            ),
            Item("Weapon", None, "Medals and wins unlock more.", self._weapon_name, self._turn_weapon),
            Item("Tier", None, tier_hint, self._tier_name, self._turn_tier),
            Item(
                "Seed",
                self._ask_seed,
                "The same seed gives anyone the same stages.",
                lambda: str(self.setup.seed),
            ),
        ]
        if self._old_scores:
            hint = "Endless came before the run. Its scores are kept."
            items.append(
                Item("Scores", None, hint, lambda: "Endless" if self.shows_endless else "Runs", self._flip)
            )
        return items

    def _weapon_name(self) -> str:
        return self._guns[self.setup.weapon].title

    def _tier_name(self) -> str:
        return self._tiers[self.setup.tier].title + " (locked)" * (self.setup.tier > self.records.tiers_won)

    def _turn_weapon(self, by: int) -> None:
        names = list(self._guns)
        self.setup = replace(self.setup, weapon=names[(names.index(self.setup.weapon) + by) % len(names)])
        self.menu.items = self._items()

    def _turn_tier(self, by: int) -> None:
        self.setup = replace(self.setup, tier=(self.setup.tier + by) % len(self._tiers))
        self.menu.items = self._items()

    def _flip(self, _: int) -> None:
        self.shows_endless = not self.shows_endless

    def _start(self, seed: int) -> Scene | None:
        def begin() -> Scene:
            return self._play(replace(self.setup, seed=seed, started=time.time()))

        if not (run := self.records.unfinished):
            return begin()
        detail = f"The run on stage {run.stage} ends. Its score is kept."
        self.dialog = Confirm(self.context, "Start a new run?", detail, "Start", begin)
        return None

    def _play(self, run: Run) -> Scene:
        return RunFlow(self.context, run, lambda: RunPage(self.context, self.back)).resume()

    def _ask_seed(self) -> None:
        self.dialog = TextEntry(self.context, "Seed", "", self._take_seed)

    def _take_seed(self, words: str) -> None:
        if not re.fullmatch("[0-9]+", words := words.strip()) or int(words) >= SEEDS:
            raise BadInput(f"A seed is a whole number from 0 to {SEEDS - 1}.")
        self.setup = replace(self.setup, seed=int(words))

    def draw_side(self, canvas: pygame.Surface) -> None:
        self._draw_weapon(canvas)
        shapes.panel(canvas, TABLE)
        for name, right in COLUMNS.items():
            text.write(canvas, name, (TABLE.left + right, TABLE.top + 10), 17, MUTED, "SemiBold", "topright")
        rows = self.table()
        for place in range(records.HIGH_SCORES):
            row = pygame.Rect(
                TABLE.left + 14, TABLE.top + 36 + place * ROW_HEIGHT, TABLE.width - 28, ROW_HEIGHT
            )
            if place % 2 == 0:
                shapes.box(canvas, row, WELL)
            text.write(
                canvas, str(place + 1), (row.left + 28, row.centery), 19, MUTED, "BoldItalic", "midright"
            )
            values, color = (
                (rows[place], PAPER if place else GOLD) if place < len(rows) else ("–" * len(COLUMNS), FAINT)
            )
            for value, right in zip(values, COLUMNS.values(), strict=True):
                words = text.fit(value, 104, 20, "SemiBold")
                text.write(
                    canvas, words, (TABLE.left + right, row.centery - 1), 20, color, "SemiBold", "midright"
                )

    def table(self) -> list[tuple[str, ...]]:
        if self.shows_endless:
            return [
                (f"{each.score:,}", str(each.stage), str(each.kills), "–", "Endless", str(each.seed))
                for each in self._old_scores
            ]
        return [
            (
                f"{run.score:,}",
                "Won " * run.won + str(run.stage),
                str(run.kills),
                self._guns[run.weapon].title if run.weapon in self._guns else run.weapon,
                self._tiers[min(run.tier, len(self._tiers) - 1)].title,
                str(run.seed),
            )
            for run in self.records.best
        ]

    def _draw_weapon(self, canvas: pygame.Surface) -> None:
        gun, is_open = self._guns[self.setup.weapon], self.setup.weapon in self._open_guns
        shapes.panel(canvas, LOADOUT)
        at, x = (LOADOUT.left + 104, LOADOUT.centery), LOADOUT.left + 206
        shapes.shine(canvas, at, 56, TEAL, 0.5 * is_open)
        text.place(canvas, gear_icon(self.art, gun.icon, (168, 84)), at, alpha=1 if is_open else 0.35)
        text.write(
            canvas, gun.title.upper(), (x, LOADOUT.top + 10), 30, GOLD if is_open else MUTED, "BoldItalic"
        )
        if not is_open:
            words = f"LOCKED: {self._medals} OF {gun.medals} MEDALS"
            text.write(canvas, words, (LOADOUT.right - 18, LOADOUT.top + 19), 18, TEAL, "Bold", "topright")
        text.paragraph(canvas, gun.text, (x, LOADOUT.top + 50), LOADOUT.right - x - 14, 20)
