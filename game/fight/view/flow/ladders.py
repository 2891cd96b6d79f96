"""The modes that are a run of matches: Arcade and Survival."""

from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene, behind_wipe
from game.engine.widgets.menu import Item
from game.fight.cpu.ghost_file import Ghost
from game.fight.modes import opponents
from game.fight.modes.history import record_result
from game.fight.modes.ladders import Arcade, Survival, ladder_config, story
from game.fight.modes.records import Bests
from game.fight.modes.session import MatchSession
from game.fight.roster import roster
from game.fight.rules.match import Setup
from game.fight.rules.state import LIFE_POINT
from game.fight.view.screens.arcade_ending import Ending
from game.fight.view.screens.character_select import CharacterSelect
from game.fight.view.screens.match import MatchScreen
from game.fight.view.screens.next_opponent import NextOpponent, Rung
from game.fight.view.screens.results import MatchResults
from game.fight.view.widgets.result_cards import ScoreCard

from .single_match import COUNTS_AS_LOSS, belt_tag, fresh_seed, new_session

SURVIVAL_RUNGS = 5  # shown at a time


def _band_words(band: tuple[float, float]) -> str:
    return f"Rank {band[0]:g}" if band[0] == band[1] else f"Ranks {band[0]:g}–{band[1]:g}"


def _session(context: Context, run: Arcade | Survival, tag: str) -> MatchSession:
    seed = fresh_seed()
    if isinstance(run, Arcade) and (ghost := run.ghost_on(run.rung)):
        foe = opponents.ComputerPlayer(ghost.player(seed), 1)
        return new_session(context, run.setup, (None, foe), (tag, ghost.title), seed)
    foe = opponents.banded(context.content, context.profile, run.setup, run.band, seed)
    return new_session(context, run.setup, (None, foe), (tag, _band_words(run.band)), seed)


@behind_wipe
def choose_arcade(context: Context, back: Back, ghost: Ghost | None = None) -> Scene:
    def begin(setup: Setup) -> Scene:
        arcade = Arcade(context.content, setup.kits[0], fresh_seed(), ghost=ghost)
        return ArcadeRun(context, arcade, back).next_opponent()

    bests = Bests.of(context.profile)
    rows = (
        ("Opponents", str(len(ladder_config(context.content).bands))),
        ("Continues", str(ladder_config(context.content).continues)),
        (
            "Your champions",
            bests.champions_among(roster(context.content)),
        ),
    )
    record = ScoreCard("Your best score", bests.arcade_score, rows)
    return CharacterSelect(context, "Arcade", ["Your fighter"], begin, back, record=record)


class ArcadeRun:
    def __init__(self, context: Context, arcade: Arcade, back: Back) -> None:
        self._context, self.arcade, self._back = context, arcade, back
        self._best = Bests.of(context.profile).arcade_score

    @behind_wipe
    def next_opponent(self) -> Scene:
        arcade = self.arcade
        rungs = [
            Rung(arcade.foes[rung].key, "Ghost" if arcade.ghost_on(rung) else _band_words(band))
            for rung, band in enumerate(arcade.bands)
        ]
        place = "the final" if arcade.in_the_final else f"{arcade.rung + 1} of {len(rungs)}"
        heading, setup = (f"Arcade · {place}", f"Score {arcade.score:,}"), arcade.setup
        ghost, taunt, stakes = arcade.ghost_on(arcade.rung), "", ""
        if arcade.in_the_final:
            final = ladder_config(arcade.content).final
            taunt = f"{ghost.name} taught me." if ghost else story(arcade.content, setup.kits[1]).final
            stakes = f"First to {final.rounds_to_win} · full mana for both · points × {final.score_times}"
        ladder = rungs, arcade.rung
        return NextOpponent(self._context, setup, heading, ladder, self._play, self._back, taunt, stakes)

    @behind_wipe
    def _play(self) -> Scene:
        session = _session(self._context, self.arcade, f"Score {self.arcade.score:,}")
        items = [Item("Give up", self._back, f"End this run. {COUNTS_AS_LOSS}")]
        opening = "The final" if self.arcade.in_the_final else ""
        return MatchScreen(self._context, session, self.settle, items, "Arcade", opening, ranked=True)

    def settle(self, session: MatchSession) -> Scene:
        context, arcade, before = self._context, self.arcade, self.arcade.score
        earned = arcade.points(session)
        arcade.settle(session)
        record_result(context.profile, session, arcade.score - before)
        Bests(arcade.score, frozenset([arcade.kit.key] * arcade.cleared)).merge(context.profile)
        record = arcade.score > self._best
        if session.match.winner == 0:
            rows = tuple((words, f"+{points:,}") for words, points in earned.items())
            onward = (
                Item("The ending", self.ending) if arcade.cleared else Item("Next fight", self.next_opponent)
            )
            card = ScoreCard("Score", arcade.score, rows, before, record)
            return Loading(MatchResults, context, session, [onward, Item("Leave", self._back)], None, card)
        rows = (
            ("Opponents beaten", f"{arcade.rung} of {len(arcade.foes)}"),
            ("Continues left", str(arcade.continues)),
        )
        if arcade.continues:
            onward, label = Item("Continue", self._continue), "Score"
            rows += (("A continue costs", "half your score"),)
        else:
            onward, label = (
                Item("New run", lambda: choose_arcade(context, self._back, arcade.ghost)),
                "Game over",
            )
        card = ScoreCard(label, arcade.score, rows, arcade.score, record)
        return Loading(MatchResults, context, session, [onward, Item("Leave", self._back)], None, card)

    def _continue(self) -> Scene:
        self.arcade.use_continue()
        return self.next_opponent()

    @behind_wipe
    def ending(self) -> Scene:
        arcade = self.arcade
        rows = (
            ("Continues used", str(ladder_config(arcade.content).continues - arcade.continues)),
            ("Best before this run", f"{self._best:,}"),
        )
        card = ScoreCard("Final score", arcade.score, rows, record=arcade.score > self._best)
        return Ending(self._context, arcade.kit, card, self._back)


@behind_wipe
def choose_survival(context: Context, back: Back) -> Scene:
    def begin(setup: Setup) -> Scene:
        return SurvivalRun(
            context, Survival(context.content, setup.kits[0], fresh_seed()), back
        ).next_opponent()

    rows = (
        ("Each fight", "one round"),
        ("Each win heals", f"{ladder_config(context.content).survival_healing} life"),
        ("First opponent", _band_words((ladder_config(context.content).survival_ranks[0],) * 2)),
    )
    record = ScoreCard("Your most wins", Bests.of(context.profile).survival_wins, rows)
    return CharacterSelect(context, "Survival", ["Your fighter"], begin, back, record=record)


class SurvivalRun:
    def __init__(self, context: Context, survival: Survival, back: Back) -> None:
        self._context, self.survival, self._back = context, survival, back
        self._best = Bests.of(context.profile).survival_wins

    @behind_wipe
    def next_opponent(self) -> Scene:
        survival = self.survival
        first = max(0, survival.wins - SURVIVAL_RUNGS // 2)
        numbers = range(first, first + SURVIVAL_RUNGS)
        rungs = [Rung(survival.foe(number).key, f"Rank {survival.rank(number):g}") for number in numbers]
        heading = (
            f"Survival · fight {survival.wins + 1}",
            f"Your life {max(1, survival.life // LIFE_POINT)}",
        )
        return NextOpponent(
            self._context, survival.setup, heading, (rungs, survival.wins - first), self._play, self._back
        )

    @behind_wipe
    def _play(self) -> Scene:
        session = _session(self._context, self.survival, belt_tag(self._context))
        items = [Item("Give up", self._back, f"End this run, keeping its wins. {COUNTS_AS_LOSS}")]
        return MatchScreen(
            self._context,
            session,
            self.settle,
            items,
            "Survival",
            f"Opponent {self.survival.wins + 1}",
            ranked=True,
        )

    def settle(self, session: MatchSession) -> Scene:
        context, survival = self._context, self.survival
        survival.settle(session)
        record_result(context.profile, session)
        Bests(survival_wins=survival.wins).merge(context.profile)
        if survival.life:
            return self.next_opponent()
        rows = (("Stopped by", _band_words(survival.band)), ("Best before this run", str(self._best)))
        card = ScoreCard("Opponents beaten", survival.wins, rows, record=survival.wins > self._best)
        again = Item(
            "Try again",
            SurvivalRun(
                context, Survival(context.content, survival.kit, fresh_seed()), self._back
            ).next_opponent,
        )
        return Loading(MatchResults, context, session, [again, Item("Leave", self._back)], self._back, card)
